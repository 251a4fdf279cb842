description: Cobwebs, crooked rooftops and a friendly pumpkin
colours:
  primary: "#58298a"
  secondary: "#ad4300"
  text: "#1f1629"
  sky: "#fff0dc"
  ground: "#34204d"
  ornaments: ["#f47d16", "#7d43b8", "#7db52e"]
fonts: {title: Spicy Rice, text: Andika, numbers: Nunito}
frame: square
garland: web
ground: rooftops
art: [👻, 🐈‍⬛, 🦇, 🌙, 🍂, ⭐, 🧡, 🍁]
cover: 🎃
free: 🎃
