description: word bingo for early readers, from a list in a text file
title: Sight Word Bingo
theme: spring
players: 30
style: words
words: lists/sight-words.txt     # a word a line; a csv, xlsx or ods file works too
grid: 4x4
free: none
plan: {winners: one}             # one prize, so one winner
