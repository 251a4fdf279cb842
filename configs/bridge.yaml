description: not bingo at all, but bridge hands of 13 cards, to deal to rules of your own
title: Bridge Hands
theme: elegant
players: 4
style: words
words: lists/bridge-deck.csv     # 52 cards, with suits as tags and high-card points
grid: 13x1
free: none
sorted: true
prizes: [full-house]
# Each hand comes from a full deck. Extend this config with rules, as bridge-table does:
#   rules: [{sum: {min: 15, max: 17}}, {count: {of: hearts, min: 4}}]
