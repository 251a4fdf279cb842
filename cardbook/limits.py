"""The largest input that cardbook accepts. Each is checked before the work it guards."""

MAX_CARDS = 1_000_000
MAX_GAMES = 1_000
MAX_ITEMS = 10_000
MAX_GRID_SIDE = 15
MAX_CONFIG_BYTES = 5_000_000
MAX_NESTING = 32
MAX_PIXELS = 250_000_000
# Two ten-frames: more dots than this are not counted at a glance.
MAX_DOTS = 20
MAX_NUMBER_IN_WORDS = 100
