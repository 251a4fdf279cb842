description: nine pictures, from a built-in set, emoji or your own photos
pictures: farm
grid: 3x3
per_page: 1
prizes: [full-house]
