"""generate_cards.py CONFIG: a first call, so the tables that it builds are timed too."""

import json
import sys
import time

from cardbook import generate, load_config

if __name__ == "__main__":
    config = load_config(sys.argv[1])
    started = time.perf_counter()
    pack = generate(config)
    seconds = time.perf_counter() - started
    print(json.dumps({"seconds": seconds, "cards": sum(len(game.cards) for game in pack.games)}))
