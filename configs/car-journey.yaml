description: things to spot from the window, as a list of emoji
title: Are We There Yet? 🚗
theme: camping
players: [Ella, Tom]
style: picture
grid: 4x4
prizes: [line, full-house]
# Any emoji is a picture. A photo works too (./gran.jpg), and so does {label: our car, image: 🚙}.
pictures: [🚌, 🚚, 🚜, 🚓, 🚑, 🚒, 🏍️, 🚲, 🚂, ✈️, 🚁, ⛵, 🚦, ⛽, 🏗️, 🌉, ⛪, 🏰, 🏭, ⛺, 🐄, 🐑, 🐎, 🐕, 🐦, 🌳, 🌈, 🌧️]
