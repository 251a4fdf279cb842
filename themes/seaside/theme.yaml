description: Bunting, waves and a beach umbrella
colours:
  primary: "#0a6f8c"
  secondary: "#c23b1e"
  text: "#16283a"
  sky: "#eaf7fb"
  ground: "#1795b8"
  ornaments: ["#0a7d9c", "#f6b61d", "#e8553a", "#7fd1c7"]
fonts: {title: Baloo 2, text: Andika, numbers: Nunito}
frame: rounded
garland: bunting
ground: waves
art: [🦀, 🐠, 🍦, ☀️, 🐳, 🏄, 🪸, 🏖️]
cover: 🏖️
free: 🐚
