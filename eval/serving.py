"""With a real model: throughput and latency under load, the cost of HTTP and storage, and of a long history.

python eval/serving.py --engine llamacpp > eval/serving-llamacpp.json
"""

import argparse
import itertools
import json
import os
import platform
import queue
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from functools import partial

import numpy as np
from serving_support import Chat, Json, ServerProcess, http_client

from llmdialog.engines import EngineOptions, open_engine
from llmdialog.evaluation import engine_options_for, make_tracker
from llmdialog.ontology.loader import load_assistant
from llmdialog.testing.cases import default_files, load_cases

NOW = datetime(2027, 3, 1, 10)
TIMEOUT = 3600  # under load, a slow tracker's turns wait for minutes
EARLY = 5
Scripts = list[list[str]]


def load(server: ServerProcess, model: str, scripts: Scripts, at_once: int, conversations: int) -> Json:
    """Each client takes the next conversation, and sends each message as soon as it has the last reply."""
    waiting: queue.SimpleQueue[list[str] | None] = queue.SimpleQueue()
    for script in [*itertools.islice(itertools.cycle(scripts), conversations), *[None] * at_once]:
        waiting.put(script)

    def client(_: int) -> list[Json]:
        turns = []
        with http_client(TIMEOUT) as http:
            for script in iter(waiting.get, None):
                chat = Chat(http, server, model)
                turns += map(chat.say, script)
        return turns

    started = time.perf_counter()
    with ThreadPoolExecutor(at_once) as clients:
        turns = [turn for each in clients.map(client, range(at_once)) for turn in each]
    seconds, latencies = time.perf_counter() - started, [turn["latency"] for turn in turns]
    figures = {
        "conversations_at_once": at_once,
        "turns": len(turns),
        "turns_a_second": len(turns) / seconds,
        "p50_seconds": np.percentile(latencies, 50),
        "p95_seconds": np.percentile(latencies, 95),
        **{f"mean_{name}": statistics.mean(t["usage"][name] for t in turns) for name in turns[0]["usage"]},
    }
    if at_once == 1:  # with more, the difference is mostly waiting
        own = sum(turn["seconds"] for turn in turns)
        figures["http_and_storage_seconds"] = (sum(latencies) - own) / len(turns)
        figures["http_and_storage_share"] = (sum(latencies) - own) / own
    return {
        name: value if isinstance(value, int) else round(float(value), 4) for name, value in figures.items()
    }


def long_history(server: ServerProcess, model: str, scripts: Scripts, late: int) -> Json:
    """One conversation goes round five messages. Then each opening message is sent as its fifth turn and
    as its last, alternately, and never twice running, which the prompt cache would reward."""
    rounds = itertools.cycle([*itertools.chain(*(script[:3] for script in scripts))][:EARLY])
    probes, half = [script[0] for script in scripts], len(scripts) // 2
    with http_client(TIMEOUT) as http:
        chat = Chat(http, server, model)
        chat.say(*itertools.islice(rounds, late - 1))
        short, shifted = chat.fork(end=2 * (EARLY - 1)), probes[half:] + probes[:half]
        pairs = [(short.peek(a), chat.peek(b)) for a, b in zip(probes, shifted, strict=True)]
    early, last = (statistics.mean(turn["latency"] for turn in turns) for turns in zip(*pairs, strict=True))
    return {
        "messages_timed": len(probes),
        f"turn_{EARLY}_seconds": round(early, 4),
        f"turn_{late}_seconds": round(last, 4),
        "ratio": round(last / early, 3),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--assistant", default="bike-shop", help="Its conversation tests are the load.")
    parser.add_argument("--trackers", nargs="+", default=["sql", "json"])
    parser.add_argument("--at-once", type=int, nargs="+", default=[1, 8, 32])
    parser.add_argument("--conversations", type=int, default=16, help="At each level; at least one a client.")
    parser.add_argument("--scripts", type=int, help="Use only the first few conversation tests.")
    parser.add_argument("--turns", type=int, help="Use only the first few turns of each.")
    parser.add_argument("--late-turn", type=int, default=100, help="A multiple of 5; 0 leaves it out.")
    for name in ("engine", "model", "adapter", "base-url", "threads", "parallel"):
        parser.add_argument(f"--{name}")
    flags = parser.parse_args()
    given = {name: value for name, value in vars(flags).items() if name in EngineOptions.model_fields}
    options, assistant = EngineOptions(**given, timeout=TIMEOUT), load_assistant(flags.assistant)
    cases = [case for path in default_files(assistant) for case in load_cases(path, assistant)]
    scripts = [[step.user for step in case.steps[: flags.turns]] for case in cases][: flags.scripts]

    results: Json = {"machine": f"{platform.machine()}, {os.cpu_count()} cores", "flags": vars(flags)}
    for name in flags.trackers:
        own = options if name == "sql" else options.model_copy(update={"adapter": None})  # it writes SQL
        engine = partial(open_engine, engine_options_for(name, own))
        with (
            tempfile.TemporaryDirectory() as folder,
            ServerProcess(
                flags.assistant,
                f"{folder}/store.db",
                engine=engine,
                tracker=partial(make_tracker, name),
                now=NOW,
            ) as server,
        ):
            # Every slot of the engine gets the shared prefix before anything is timed.
            slots = min(max(flags.at_once), 4)
            load(server, assistant.name, [["Good morning"]], slots, slots)
            results[name] = []
            for at_once in flags.at_once:
                results[name].append(
                    load(server, assistant.name, scripts, at_once, max(at_once, flags.conversations))
                )
                print(name, results[name][-1], file=sys.stderr)
            if name == "sql" and flags.late_turn:
                results["long_history"] = long_history(server, assistant.name, scripts, flags.late_turn)
    results["throughput_over_json"] = {
        ours["conversations_at_once"]: round(ours["turns_a_second"] / theirs["turns_a_second"], 2)
        for ours, theirs in zip(results.get("sql", ()), results.get("json", ()), strict=False)
    }
    print(json.dumps(results, indent=2))


if __name__ == "__main__":
    main()
