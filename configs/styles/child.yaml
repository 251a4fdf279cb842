description: nine big numbers from 1 to 20, for children
numbers: 1-20
grid: 3x3
per_page: 2
prizes: [full-house]
