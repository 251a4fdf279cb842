description: four Christmas games for eight players of any age
title: Christmas Bingo
theme: christmas
players: 8                       # or names: [Gran, Grandad, Ella]
games:
  - {name: Stocking fillers, style: picture, pictures: christmas}
  - {name: Trim the tree, style: us75, prizes: [line, tree]}
  - {name: Deck the halls, style: picture, pictures: christmas, grid: 4x4, prizes: [line, full-house]}
  - name: Follow the star
    style: us75
    prizes:                      # a pattern of your own: X is a cell to cover
      - {name: The star, mask: [..X.., XXXXX, .XXX., .X.X., X...X]}
