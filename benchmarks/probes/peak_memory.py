"""peak_memory.py COMMAND...: the most that a command and all its descendants hold at one time."""

import json
import subprocess
import sys
import time
from contextlib import suppress

import psutil

_SECONDS_BETWEEN_LOOKS = 0.005


def resident_bytes(root: psutil.Process) -> int:
    """Pages that the processes share are counted for each, so this errs on the high side."""
    total = 0
    with suppress(psutil.Error):
        for process in (root, *root.children(recursive=True)):
            with suppress(psutil.Error):
                total += process.memory_info().rss
    return total


def largest_process_bytes() -> int:
    """The system's own record, which misses no brief peak but does not add processes together."""
    if sys.platform == "win32":
        return 0
    import resource

    return resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


if __name__ == "__main__":
    command = subprocess.Popen(sys.argv[1:], stdout=sys.stderr)
    watched, peak = psutil.Process(command.pid), 0
    while command.poll() is None:
        peak = max(peak, resident_bytes(watched))
        time.sleep(_SECONDS_BETWEEN_LOOKS)
    print(json.dumps({"bytes": max(peak, largest_process_bytes())}))
    sys.exit(command.returncode)
