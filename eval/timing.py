"""Time start-up, turns and the owner's commands at the usual size and at a large one.

python eval/timing.py > eval/timing.json               with the default model
python eval/timing.py --scripted                       everything but the model
"""

import argparse
import itertools
import json
import os
import platform
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from timing_shop import SCRIPT, Size, build, script_the_engine

SIZES = {"usual": Size(4, 100, 10, 24), "large": Size(50, 100_000, 5_000, 200)}
NOW = "2027-03-01T10:00"
Seconds = dict[str, float]


def timed(work: Callable[..., object], *arguments: Any, **keywords: Any) -> float:
    started = time.perf_counter()
    work(*arguments, **keywords)
    return time.perf_counter() - started


def converse(send: Callable[[str], dict[str, Any]], turns: int) -> Seconds:
    """Medians. If the conversation went as written, `bookings` has one for each round of the script."""
    by_kind, seconds, bookings = defaultdict(list), [], 0
    for kind, message, _ in itertools.islice(itertools.cycle(SCRIPT), turns):
        started = time.perf_counter()
        record = send(message)
        seconds.append(time.perf_counter() - started)
        by_kind[f"{kind} turn"].append(seconds[-1])
        bookings += any(action["name"] == "lamp.order" for action in record["actions"])
    return {
        "first turn": seconds[0],
        "later turn": statistics.median(seconds[1:]),
        "slowest later turn": max(seconds[1:]),
        "turn of the last round": statistics.median(seconds[-len(SCRIPT) :]),
        **{kind: statistics.median(each) for kind, each in by_kind.items()},
        "bookings": bookings,
    }


def library(folder: str, turns: str, flags: str) -> None:
    """Runs in a process of its own, so that imports count."""
    from datetime import datetime

    marks = [time.perf_counter()]
    from llmdialog import engines
    from llmdialog.agent import MOST_CHARACTERS, Agent
    from llmdialog.ontology.loader import load_assistant

    marks.append(time.perf_counter())
    with engines.open_engine(engines.EngineOptions(**json.loads(flags))) as engine:
        marks.append(time.perf_counter())
        assistant = load_assistant(folder)
        marks.append(time.perf_counter())
        with Agent(assistant, engine=engine, store=Path(folder, "library.db")) as agent:
            marks.append(time.perf_counter())
            agent.warm()
            marks.append(time.perf_counter())
            steps = ("import", "engine's load", "assistant's load", "agent", "warm-up")
            result = {step: end - start for step, start, end in zip(steps, marks, marks[1:], strict=False)}
            result["start-up"] = marks[-1] - marks[0]
            conversation = agent.conversation(now=datetime.fromisoformat(NOW))
            result |= converse(lambda message: conversation.send(message).to_json(), int(turns))
            prose = " ".join(message for _, message, _ in SCRIPT * 20)
            for length in (MOST_CHARACTERS // 10, MOST_CHARACTERS):
                result[f"{length}-character message"] = timed(agent.conversation().send, prose[:length])
    print(json.dumps(result))


class Runs:
    """One assistant, through each way in."""

    def __init__(self, folder: Path, turns: int, scripted: bool, flags: dict[str, Any]) -> None:
        self.folder, self.turns, self.flags = folder, turns, flags
        self.itself = [sys.executable, __file__, *["--scripted"] * scripted, "--child"]
        self.command = [*self.itself, "cli"] if scripted else [sys.executable, "-m", "llmdialog"]
        self.store = ["--store", str(folder / "served.db")]
        self.options = [str(folder), "--now", NOW, *self.store, *(f"--{k}={v}" for k, v in flags.items())]

    def library(self, turns: int | None = None) -> Seconds:
        arguments = ["library", str(self.folder), str(turns or self.turns), json.dumps(self.flags)]
        return json.loads(subprocess.check_output([*self.itself, *arguments]))

    def terminal(self) -> Seconds:
        started = time.perf_counter()
        with self._running(
            "chat", "--json", *self.options, stdin=subprocess.PIPE, stdout=subprocess.PIPE
        ) as chat:

            def send(message: str) -> dict[str, Any]:
                print(message, file=chat.stdin, flush=True)
                return json.loads(chat.stdout.readline())

            send("")  # answered without the model, once it is ready
            return {"start-up": time.perf_counter() - started} | converse(send, self.turns)

    def http(self) -> Seconds:
        import httpx

        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        client = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=600, trust_env=False)

        def healthy() -> bool:
            with suppress(httpx.ConnectError):
                return client.get("/health").is_success
            return False

        def send(message: str) -> dict[str, Any]:
            body = {
                "model": "shop",
                "conversation_id": "one",
                "messages": [{"role": "user", "content": message}],
            }
            return client.post("/v1/chat/completions", json=body).raise_for_status().json()["llmdialog"]

        started = time.perf_counter()
        with (
            self._running("serve", "--port", str(port), *self.options, stderr=subprocess.DEVNULL) as server,
            client,
        ):
            while not healthy():
                if server.poll() is not None:
                    raise SystemExit(f"The server stopped: {server.args}")
                time.sleep(0.02)
            return {"start-up": time.perf_counter() - started} | converse(send, self.turns)

    def commands(self) -> Seconds:
        commands = {
            "--help": ["--help"],
            "check": ["check", self.folder],
            "init": ["init", self.folder / "made", "--from", self.folder / "lamp.csv"],
            "export of the turns": ["store", "turns", "--format", "csv", *self.store],
            "export of the records": ["store", "records", "--format", "csv", *self.store],
        }
        plain = [sys.executable, "-m", "llmdialog"]
        return {name: timed(subprocess.check_output, [*plain, *each]) for name, each in commands.items()}

    @contextmanager
    def _running(self, *arguments: str, **pipes: Any) -> Iterator[Any]:
        with subprocess.Popen([*self.command, *arguments], text=True, **pipes) as process:
            try:
                yield process
            finally:
                process.terminate()


def measure(size: Size, scripted: bool, flags: dict[str, Any]) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        build(Path(folder), size)
        runs = Runs(Path(folder), size.turns, scripted, flags)
        runs.library(turns=2)  # fills the caches of weights and embeddings, so every start is a warm one
        ways = (runs.library, runs.terminal, runs.http, runs.commands)
        seconds = {way.__name__: {name: round(each, 4) for name, each in way().items()} for way in ways}
    return {"size": size._asdict(), **seconds}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--scripted", action="store_true", help="a script stands in for the model")
    parser.add_argument(
        "--size", nargs=4, type=int, metavar=Size._fields, help="this size, in place of the two"
    )
    for name in ("engine", "model", "adapter", "threads"):
        parser.add_argument(f"--{name}")
    parser.add_argument("--child", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.child:
        if options.scripted:
            script_the_engine()
        if options.child[0] == "library":
            return library(*options.child[1:])
        from llmdialog.cli import main as cli

        sys.argv = options.child
        return cli()
    flags = {k: v for k in ("engine", "model", "adapter", "threads") if (v := getattr(options, k))}
    sizes = {"given": Size(*options.size)} if options.size else SIZES
    machine = {
        "platform": platform.platform(),
        "cores": os.cpu_count(),
        "scripted": options.scripted,
        **flags,
    }
    results = {name: measure(size, options.scripted, flags) for name, size in sizes.items()}
    return print(json.dumps({"setup": machine, "seconds": results}, indent=1))


if __name__ == "__main__":
    main()
