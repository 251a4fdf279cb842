"""estimate_games.py CONFIG: what a build does for its expected lengths and tie warnings."""

import json
import sys
import time

from cardbook import generate, load_config
from cardbook.play.estimate import estimate, tie_warnings

if __name__ == "__main__":
    pack = generate(load_config(sys.argv[1]))
    started = time.perf_counter()
    tie_warnings(pack)
    for game in pack.games:
        estimate(game)
    print(json.dumps({"seconds": time.perf_counter() - started}))
