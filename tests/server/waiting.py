import re
import time


def until(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return result


def until_admitted(http, server, turns):
    until(
        lambda: re.search(
            rf"^llmdialog_turns_admitted {turns}\.0", http.get(f"{server.url}/metrics").text, re.M
        )
    )
