"""Run a command until it exits or our standard input closes, then stop all that it started.

The kernel closes the pipe however its owner dies, so a `kill -9` leaves no server holding a GPU.
This file is run as a script, and imports only the standard library.
"""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

GRACE_SECONDS = 10


def supervise(command: list[str]) -> int:
    child = subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True)
    done = threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: done.set())

    def owner_gone() -> None:
        os.read(0, 1)
        done.set()

    threading.Thread(target=owner_gone, daemon=True).start()
    while child.poll() is None and not done.wait(0.1):
        pass
    child.terminate()
    with suppress(subprocess.TimeoutExpired):
        child.wait(GRACE_SECONDS)
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(child.pid, signal.SIGKILL)
    return child.wait()


if __name__ == "__main__":
    sys.exit(supervise(sys.argv[1:]))
