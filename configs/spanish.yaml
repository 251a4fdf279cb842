description: fruit, vegetables and numbers, with every printed word in Spanish
title: Bingo en español
theme: birthday
language: es                     # captions, number words and the caller's sheets; see `cardbook list languages`
players: 8
games:
  - {name: Frutas y verduras, style: picture, pictures: fruit-veg}
  - {name: Los números, style: child, show: words}
