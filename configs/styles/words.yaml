description: your own words on a 5x5 card with a free centre
grid: 5x5
free: centre
per_page: 1
prizes: [line]
