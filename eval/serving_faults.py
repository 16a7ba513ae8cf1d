"""With a scripted model: many conversations at once, and `kill -9` during bookings. Exits 1 on a fault.

python eval/serving_faults.py --conversations 1000 --kills 100
"""

import argparse
import itertools
import json
import random
import re
import secrets
import statistics
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import psutil
from serving_support import Chat, Json, ServerProcess, back_end_calls, http_client, write_assistant

from llmdialog.store import Store

MOST_GROWTH = 1.05  # of resident memory, from the second wave to the last


def stored_names(place: str) -> dict[str, str]:
    with Store(place) as store, store.archive() as archive:
        return {record["reference"]: record["arguments"]["name"] for record in archive.records("desk")}


def crowd(assistant: Path, place: str, conversations: int, waves: int) -> Json:
    """Each client has a connection and a request in flight at the same time. Their histories are alike
    but for one message, and half of them keep only the last exchange."""
    run = secrets.token_hex(3)

    def converse(number: int) -> tuple[str, str, bool]:
        name, people = f"N{run}x{number}", number % 9 + 1
        with http_client(timeout=600) as http:
            chat, seen = Chat(http, server), []
            together.wait()
            for text in ("a room please", f"under {name}", f"{people} people", "tomorrow", "yes"):
                seen.append(chat.say(text))
                chat = chat.fork(-2) if number % 2 else chat
        booking = seen[-1]["actions"][0] if seen[-1]["actions"] else {"arguments": {}, "result": {}}
        held = [*(turn["state"].get("room", {}) for turn in seen[2:4]), booking["arguments"]]
        own = all((values.get("name"), values.get("people")) == (name, people) for values in held)
        return name, booking["result"].get("reference"), own and not any(turn["replayed"] for turn in seen)

    together, results, megabytes = threading.Barrier(conversations), [], []
    with ServerProcess(assistant, place, max_queue=conversations) as server:
        for wave in range(waves):
            with ThreadPoolExecutor(conversations) as clients:
                results += clients.map(converse, range(wave * conversations, (wave + 1) * conversations))
            megabytes.append(round(psutil.Process(server.process.pid).memory_info().rss / 2**20, 1))
    stored = {reference: name for reference, name in stored_names(place).items() if run in name}
    return {
        "conversations_at_once": conversations,
        "waves": waves,
        "mixed": sum(not own or stored.get(reference) != name for name, reference, own in results),
        "bookings": len(stored),
        "megabytes_after_each_wave": megabytes,
    }


def crashes(assistant: Path, place: str, kills: int, clients: int = 4, seed: int = 1) -> Json:
    """Clients book without pause and retry whatever fails. Half book a record, and half through a
    Python back end that would book again if it were called again."""
    rng, numbers, run = random.Random(seed), itertools.count(), secrets.token_hex(3)
    up, answered, confirming, finished = (threading.Event() for _ in range(4))
    latencies: list[float] = []
    cut_off: list[str] = []

    def insist(chat: Chat, text: str) -> Json:
        while True:
            up.wait()
            if text == "yes":
                confirming.set()
            try:
                return chat.say(text)
            except httpx.TransportError as error:
                cut_off.extend([] if isinstance(error, httpx.ConnectError) else [text])

    def book(_: int) -> list[tuple[str, str, int]]:
        answers = []
        with http_client() as http:
            while not finished.is_set():
                chat, name = Chat(http, server), f"N{run}x{(number := next(numbers))}"
                insist(
                    chat, f"a boat for {name}" if number % 2 else f"a room tomorrow, 2 people, under {name}"
                )
                booked = insist(chat, "yes")
                latencies.append(booked["latency"])
                answered.set()
                after = insist(chat, "a room please")  # were an acknowledged turn lost, it would be replayed
                answers.append((name, booked["reply"], booked["replayed"] + after["replayed"]))
        return answers

    with ServerProcess(assistant, place) as server, ThreadPoolExecutor(clients) as pool:
        jobs = [pool.submit(book, client) for client in range(clients)]
        try:
            for _ in range(kills):
                # Once the new process has answered a yes, it dies at some point in the next one.
                up.set()
                for event in (answered, confirming):
                    event.clear()
                    if not event.wait(60):
                        raise TimeoutError("the clients have stopped booking")
                time.sleep(rng.uniform(0, statistics.median(latencies)))
                up.clear()
                server.kill()
                server.start()
        finally:
            finished.set()
            up.set()
        answers = [answer for job in jobs for answer in job.result()]

    made = [
        *((name, ref) for ref, name in stored_names(place).items()),
        *map(tuple, back_end_calls(assistant)),
    ]
    told = {name: re.search(r"(?:reference|ticket) is ([\w-]+)", reply) for name, reply, _ in answers}
    return {
        "kills": kills,
        "confirmations_cut_off": cut_off.count("yes"),
        "bookings_acknowledged": sum(map(bool, told.values())),
        "told_that_the_outcome_is_unknown": sum("don't know whether" in reply for _, reply, _ in answers),
        "conversations": len(answers),
        "bookings_lost": sum((name, found[1]) not in made for name, found in told.items() if found),
        "turns_lost": sum(replayed for *_, replayed in answers),
        "doubled": sum(times > 1 for times in Counter(name for name, _ in made).values()),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--conversations", type=int, default=1000)
    parser.add_argument("--waves", type=int, default=3)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--store", help="An empty PostgreSQL database; otherwise a temporary SQLite file.")
    options = parser.parse_args()
    process = psutil.Process()
    process.rlimit(psutil.RLIMIT_NOFILE, (process.rlimit(psutil.RLIMIT_NOFILE)[1],) * 2)
    with tempfile.TemporaryDirectory() as folder:
        assistant, place = write_assistant(Path(folder)), options.store or f"{folder}/store.db"
        many = crowd(assistant, place, options.conversations, options.waves)
        killed = crashes(assistant, place, options.kills)
    print(json.dumps({"crowd": many, "crashes": killed}, indent=2))
    memory = many["megabytes_after_each_wave"]
    grew = memory[-1] > MOST_GROWTH * memory[:2][-1]
    sys.exit(grew or any([many["mixed"], killed["bookings_lost"], killed["turns_lost"], killed["doubled"]]))


if __name__ == "__main__":
    main()
