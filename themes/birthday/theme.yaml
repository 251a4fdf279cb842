description: Confetti, balloons and a cake
colours:
  primary: "#b81f69"
  secondary: "#1663b0"
  text: "#241a33"
  sky: "#fffae6"
  ground: "#27a9c4"
  ornaments: ["#ee3d8a", "#f8b91c", "#27a9c4", "#8a56d6", "#58bb4a"]
fonts: {title: Lobster, text: Andika, numbers: Nunito}
frame: bubbles
garland: confetti
ground: stripes
art: [🎁, 🥳, 🎈, 🎉, 🎊, 🌟, 🌈, ✨]
cover: 🎂
free: 🎈
