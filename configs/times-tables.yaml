description: sums for a class, where the caller reads "7 × 8" and cards show 56
title: Times Tables Bingo
theme: space
players: 30
style: sums
games:
  - {name: First tables, sums: {operations: [multiply], tables: [2, 5, 10]}, grid: 3x3, prizes: [full-house]}
  - {name: All the tables, sums: {operations: [multiply], tables: 2-12}}
  - {name: Add and take away, sums: {operations: [add, subtract], range: 1-20}}
