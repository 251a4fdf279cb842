description: A tent under the stars, with mountains and fir trees
colours:
  primary: "#2c5f3c"
  secondary: "#a3480f"
  text: "#26211b"
  sky: "#fdf5e2"
  ground: "#5f9a55"
  ornaments: ["#e9a820", "#d9672b", "#3f7d8c", "#7a9a3d"]
fonts: {title: Ranchers, text: Andika, numbers: Nunito}
frame: square
garland: stars
ground: mountains
art: [🦊, 🔥, 🦉, 🌙, 🦝, 🍃, 🦫, 🐾]
cover: ⛺
free: 🔥
