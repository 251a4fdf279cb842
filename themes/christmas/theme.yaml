description: Fairy lights, snow and a Christmas tree
colours:
  primary: "#b01e28"
  secondary: "#17603c"
  text: "#22201f"
  sky: "#e3eff9"
  ground: "#f9fcff"
  ornaments: ["#d2262f", "#f4b81f", "#23854f", "#2f7fd0"]
fonts: {title: Berkshire Swash, text: Andika, numbers: Nunito}
frame: rounded
garland: lights
ground: snow
art: [🎅, ⛄, 🎁, 🔔, 🦌, 🌲, 🎶, 🎀]
cover: 🎄
free: 🌟
