description: A picket fence, a tractor and the farm's animals
colours:
  primary: "#37722a"
  secondary: "#a8371f"
  text: "#232416"
  sky: "#f3fae6"
  ground: "#6db247"
  ornaments: ["#d9452b", "#f5bf27", "#4f9a3a", "#5aa7d6"]
fonts: {title: Bree Serif, text: Andika, numbers: Nunito}
frame: rounded
garland: bunting
ground: fence
art: [🐄, 🐖, 🐓, 🌻, 🌾, 🌞, 🦋, 🐞]
cover: 🚜
free: 🌻
