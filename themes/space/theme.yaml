description: A rocket over the moon, with stars and planets
colours:
  primary: "#33308f"
  secondary: "#a82a7c"
  text: "#17163a"
  sky: "#eceafd"
  ground: "#b9b7d9"
  ornaments: ["#f5b921", "#6a5be0", "#e8559f", "#27b3c9"]
fonts: {title: Righteous, text: Nunito, numbers: Nunito}
frame: bubbles
garland: stars
ground: moon
art: [🪐, 🧑‍🚀, 🛸, 🌍, ☄️, 👽, 🛰️, 🔭]
cover: 🚀
free: 🌟
