"""count_pages.py PDF..."""

import json
import sys

import pypdfium2

if __name__ == "__main__":
    print(json.dumps({"pages": sum(len(pypdfium2.PdfDocument(path)) for path in sys.argv[1:])}))
