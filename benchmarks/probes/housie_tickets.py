"""housie_tickets.py COUNT"""

import json
import sys
import time

from housie import generate_ticket

if __name__ == "__main__":
    started = time.perf_counter()
    # They are not kept, which spares housie the garbage collector's visits.
    for _ in range(int(sys.argv[1])):
        generate_ticket()
    print(json.dumps({"seconds": time.perf_counter() - started}))
