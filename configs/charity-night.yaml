description: 200 books of six 90-ball games, for a live draw in a hall
title: Charity Bingo Night
footer: Thank you for your support   # a line for a sponsor; add `logo: ./logo.png` for theirs
players: 200
games: 6
style: uk90
print:
  binding: stack                 # cut the pile, stack the parts and staple: each game has its colour
  call_order: false              # no printed order, so nobody knows the winner beforehand
