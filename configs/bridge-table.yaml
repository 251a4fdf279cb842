description: four bridge hands from one deck, with five spades for North and no points for East
extends: bridge
players: [North, East, South, West]
games: 4
deal: once                       # no card is in two hands
player_rules:
  North: [{count: {of: spades, min: 5}}]
  East: [{sum: {max: 0}}]
