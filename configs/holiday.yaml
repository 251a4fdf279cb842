description: a seaside booklet each for a family of four, with ten different games
title: Seaside Bingo
subtitle: Our summer holiday
theme: seaside
players: [Mum, Dad, Ella, Tom]   # each name is printed on a cover
plan: {winners: turns}           # no ties, and everyone has a turn at winning
games:
  - {name: On the beach, style: picture, pictures: seaside}
  - {name: Little numbers, style: child}
  - {name: Four corners, style: us75, prizes: [corners]}
  - {name: Under the sea, style: picture, pictures: sea-life, grid: 4x4, prizes: [line, full-house]}
  - {name: Quick as a crab, style: speed30}
  - {name: Eyes down, style: uk90, cards_per_player: 3}
  - {name: Picnic time, style: picture, pictures: food}
  - {name: Beach huts, style: uk80}
  - {name: X marks the spot, style: us75, prizes: [line, x]}
  - {name: The grand finale, style: uk90}
print: {binding: booklet}        # print on both sides, fold and staple
