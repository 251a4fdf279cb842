description: the caller reads a sum, and 4x4 cards show the answers
sums: {operations: [multiply], tables: 2-12}
grid: 4x4
per_page: 2
prizes: [line]
