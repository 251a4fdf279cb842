description: a seaside booklet each for a family of four, with ten different games
title: Seaside Bingo
subtitle: Our summer holiday
theme: seaside
players: [Mum, Dad, Ella, Tom]   # each name is printed on a cover
plan: {winners: turns}           # no ties, and everyone has a turn at winning
games:
  - {name: On the beach, colour: teal, style: picture, pictures: seaside}
  - {name: Little numbers, colour: orange, style: child}
  - {name: Four corners, colour: blue, style: us75, prizes: [corners]}
  - {name: Under the sea, colour: navy, style: picture, pictures: sea-life, grid: 4x4, prizes: [line, full-house]}
  - {name: Quick as a crab, colour: red, style: speed30}
  - {name: Eyes down, colour: green, style: uk90, cards_per_player: 3}
  - {name: Picnic time, colour: yellow, style: picture, pictures: food}
  - {name: Beach huts, colour: grey, style: uk80}
  - {name: X marks the spot, colour: purple, style: us75, prizes: [line, x]}
  - {name: The grand finale, colour: pink, style: uk90}
print: {binding: booklet}        # print on both sides, fold and staple
