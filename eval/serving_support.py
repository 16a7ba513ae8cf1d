"""What the serving benchmarks and the server's tests share: a scripted model, a server process, a client."""

import multiprocessing
import re
import signal
import sys
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, Self

import httpx

from llmdialog.engines import Completion, Engine, Request
from llmdialog.ontology.loader import load_assistant
from llmdialog.server.options import ServerOptions
from llmdialog.server.run import bind, make_server, url_of
from llmdialog.store import Store
from llmdialog.understanding.tracker import SqlTracker

Json = dict[str, Any]

ASSISTANT = """\
name: desk
description: The Quayside booking desk
handoff: {python: "actions:call"}
domains:
  room:
    slots:
      day: {type: date, ask: "Which day?"}
      people: {type: integer, minimum: 1, maximum: 9, ask: "How many people?"}
      name: {type: text, ask: "Which name?"}
    intents:
      book: {requires: [day, people, name], action: record}
  boat:
    slots:
      name: {type: text, ask: "Which name?"}
    intents:
      book: {requires: [name], action: {python: "actions:book"}, say: "Your ticket is {{ ticket }}."}
"""
# A back end with no protection of its own, so its log shows every time that it was called.
ACTIONS = """\
import secrets, time
from pathlib import Path

LOG = Path(__file__).with_name("calls.log")


def book(name):
    ticket = secrets.token_hex(4)
    with LOG.open("a") as log:
        log.write(f"{name} {ticket}\\n")
    time.sleep(0.3 if name == "Slow" else 0.002)
    return {"ticket": ticket}


def call():
    book("handoff")
"""
SCRIPT = {
    r"\ba room\b": "UPDATE room SET intent='book';",
    r"\ba boat\b": "UPDATE boat SET intent='book';",
    r"\bboat for (\w+)": r"UPDATE boat SET name='\1';",
    r"\b(tomorrow|Friday)\b": r"UPDATE room SET day='\1';",
    r"\b(\d+) people": r"UPDATE room SET people='\1';",
    r"\bunder (\w+)": r"UPDATE room SET name='\1';",
    r"^yes\b": "CALL yes;",
    r"\ba person\b": "CALL human;",
}


class ScriptedModel(Engine):
    """Writes the SQL for a few set phrases about `ASSISTANT`."""

    name = model = "scripted"
    adapted = True

    def complete(self, request: Request) -> Completion:
        said = "".join(re.findall(r"^user: (.*)", str(request.prompt), re.MULTILINE)[-1:])
        found = ((re.search(pattern, said), sql) for pattern, sql in SCRIPT.items())
        text = "\n".join(match.expand(sql) for match, sql in found if match) or "CALL unclear;"
        return Completion(text=text, prompt_tokens=100, cached_tokens=80, completion_tokens=7)


def write_assistant(folder: Path) -> Path:
    (folder / "actions.py").write_text(ACTIONS)
    (folder / "calls.log").touch()
    (path := folder / "assistant.yaml").write_text(ASSISTANT)
    return path


def back_end_calls(assistant: Path) -> list[list[str]]:
    """The name and ticket of each."""
    return [line.split() for line in assistant.with_name("calls.log").read_text().splitlines()]


class ServerProcess:
    """A real server. It is forked from one that has done its imports, so a restart is quick."""

    def __init__(
        self,
        assistant: str | Path,
        store: str | Path,
        *,
        engine: Callable[[], AbstractContextManager[Engine]] = ScriptedModel,
        tracker: Callable[..., Any] = SqlTracker,
        **options: Any,
    ) -> None:
        self._arguments = assistant, store, engine, tracker, ServerOptions(port=0, **options)
        self.start()

    def start(self) -> None:
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["llmdialog.server.run", "httpx", "sqlalchemy.dialects.sqlite"])
        ours, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs, *self._arguments))
        self.process.start()
        theirs.close()
        self.url = ours.recv()
        httpx.get(f"{self.url}/health", timeout=60, verify=False, trust_env=False).raise_for_status()

    def kill(self) -> None:
        self.process.kill()
        self.process.join()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.process.join()


def _serve(
    pipe: Connection, assistant: str, place: str, open_engine: Any, tracker: Any, options: Any
) -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with bind(options) as listener, Store(place) as store, open_engine() as engine:
        assistants = [load_assistant(assistant)]
        server = make_server(assistants, engine, store, options, tracker=lambda each: tracker(each, engine))
        listener.listen()
        pipe.send(url_of(listener))
        server.run([listener])


def http_client(timeout: float = 60) -> httpx.Client:
    """For plain HTTP on loopback, where loading certificates would only cost time."""
    return httpx.Client(timeout=timeout, verify=False, trust_env=False)


class Chat:
    """A client that knows nothing of llmdialog: it resends its history, as chat front ends do."""

    def __init__(self, http: httpx.Client, server: Any, model: str = "desk", messages: Any = ()) -> None:
        self.http, self.server, self.model, self.messages = http, server, model, list(messages)

    def post(self, text: str, headers: dict[str, str] | None = None, **body: Any) -> httpx.Response:
        body = {"model": self.model, "messages": [*self.messages, {"role": "user", "content": text}], **body}
        return self.http.post(f"{self.server.url}/v1/chat/completions", json=body, headers=headers)

    def peek(self, text: str, **extra: Any) -> Json:
        """The turn record, with the seconds that the client waited as `latency`."""
        started = time.perf_counter()
        record = self.post(text, **extra).raise_for_status().json()["llmdialog"]
        return {**record, "latency": time.perf_counter() - started}

    def say(self, *texts: str, **extra: Any) -> Json:
        for text in texts:
            record = self.peek(text, **extra)
            self.messages += [
                {"role": "user", "content": text},
                {"role": "assistant", "content": record["reply"]},
            ]
        return record

    def fork(self, start: int = 0, end: int | None = None) -> "Chat":
        return Chat(self.http, self.server, self.model, map(dict, self.messages[start:end]))
