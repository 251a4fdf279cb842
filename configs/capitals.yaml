description: a quiz with clues, where the caller names a country and cards show its capital
title: Capital Cities
theme: camping
players: 12
style: words
words: {file: lists/capitals.csv, column: capital, clue: country}
grid: 4x4
free: none
