description: Vines, tall grass and wild animals
colours:
  primary: "#17663f"
  secondary: "#a84a00"
  text: "#1b2618"
  sky: "#f1f9dc"
  ground: "#2f9147"
  ornaments: ["#f08a1c", "#e5407a", "#f7cf2b", "#1fa6a0"]
fonts: {title: Spicy Rice, text: Andika, numbers: Nunito}
frame: rounded
garland: vine
ground: grass
art: [🐒, 🦜, 🐘, 🦋, 🌴, 🌺, 🍌, 🌿]
cover: 🦁
free: 🐾
