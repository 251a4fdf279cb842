"""decode_photos.py FOLDER: Pillow decodes each photo in full, one after another."""

import json
import sys
import time
from pathlib import Path

from PIL import Image

if __name__ == "__main__":
    started = time.perf_counter()
    for path in sorted(Path(sys.argv[1]).iterdir()):
        with Image.open(path) as photo:
            photo.load()
    print(json.dumps({"seconds": time.perf_counter() - started}))
