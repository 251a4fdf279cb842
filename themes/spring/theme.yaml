description: Flowers, green hills and a chick, for spring and Easter
colours:
  primary: "#ad2f6b"
  secondary: "#2f7330"
  text: "#2b2130"
  sky: "#fff6f8"
  ground: "#8ccb6a"
  ornaments: ["#f291b7", "#f7cb45", "#a98fe0", "#6cc3e0"]
fonts: {title: Grandstander, text: Andika, numbers: Nunito}
frame: bubbles
garland: flowers
ground: hills
art: [🐇, 🌷, 🦋, 🐝, 🍃, 💐, 🌞, 🍀]
cover: 🐣
free: 🌼
