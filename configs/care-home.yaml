description: three short games in large print, on cards of nine numbers
title: Afternoon Bingo
theme: elegant
players: 12
games: 3
style: speed30                   # nine numbers from 1 to 30
prizes: [line, full-house]
wording: traditional             # the caller's familiar nicknames
print: {large: true, per_page: 1}   # no text under 18 pt, on the caller's sheets too
