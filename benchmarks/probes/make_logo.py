"""make_logo.py FILE"""

import sys

from PIL import Image

if __name__ == "__main__":
    Image.new("RGB", (16, 16), "navy").save(sys.argv[1])
    print("{}")
