description: Fine rules and laurel in navy and gold, for weddings and care homes
colours:
  primary: "#23324f"
  secondary: "#7d6220"
  text: "#1d2230"
  sky: "#fcfaf4"
  ground: "#b3934a"
  ornaments: ["#b3934a", "#23324f", "#8da184"]
fonts: {title: Playfair Display, text: Nunito, numbers: Nunito}
frame: double
garland: flourish
ground: none
cover: 💐
