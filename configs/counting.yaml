description: first numbers, with dots to count and then words to read
title: Counting Bingo
theme: jungle
players: [Ava, Ben, Cleo, Dev]
style: child
plan: {winners: together}        # everyone wins on the same call
games:
  - {name: Count the dots, numbers: 1-12, grid: 2x3, show: dots}
  - {name: Read the words, numbers: 1-20, show: words}
