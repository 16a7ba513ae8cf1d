"""The chat in a terminal, and as lines of JSON."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from llmdialog.agent import Conversation
from llmdialog.errors import LlmdialogError
from llmdialog.testing.cases import as_test
from llmdialog.turn import Turn

_HELP = "/state  /undo  /reset  /trace  /save FILE (as a test)  /help  /quit"


def _lines() -> Iterator[str]:
    return (line.decode("utf-8-sig", errors="replace").rstrip("\r\n") for line in sys.stdin.buffer)


def json_lines(conversation: Conversation) -> int:
    """One line out for each line in. The exit status is 1 if any of them is an error."""
    status = 0
    for line in _lines():
        try:
            record = conversation.send(line).to_json()
        except LlmdialogError as error:
            record, status = {"error": str(error), "state": conversation.state.values}, 1
        print(json.dumps(record), flush=True)
    return status


class Terminal:
    def __init__(self, conversation: Conversation, *, trace: bool) -> None:
        self._conversation, self._trace = conversation, trace
        self._console = Console(markup=False, highlight=False, emoji=False)
        self._turns: list[tuple[str, dict[str, Any]]] = []

    def run(self) -> None:
        agent = self._conversation.agent
        with self._console.status("Getting ready"):
            agent.warm()
        self._say(agent.greeting())
        self._console.print(_HELP, style="dim")
        read = self._reader()
        while True:
            try:
                line = read().strip()
            except (EOFError, KeyboardInterrupt, StopIteration):
                return
            if line in ("/quit", "/exit"):
                return
            try:
                self._handle(line)
            except (LlmdialogError, OSError) as error:
                self._console.print(str(error), style="red")

    def _reader(self) -> Callable[[], str]:
        if not sys.stdin.isatty():
            return _lines().__next__
        from prompt_toolkit import PromptSession

        session: PromptSession[str] = PromptSession("you> ")  # its history stays in memory: it holds names
        return session.prompt

    def _handle(self, line: str) -> None:
        conversation = self._conversation
        match line.split(maxsplit=1):
            case []:
                pass
            case ["/state"]:
                self._console.print_json(data=conversation.state.values)
            case ["/undo"]:
                self._say(conversation.undo().reply)
                self._turns = self._turns[:-1]
            case ["/reset"]:
                conversation.reset()
                self._turns = []
                self._say(conversation.agent.greeting())
            case ["/trace"]:
                self._trace = not self._trace
                self._console.print(f"The trace is {'on' if self._trace else 'off'}.", style="dim")
            case ["/save", name] if self._turns:
                with Path(name).open("a", encoding="utf-8") as file:
                    file.write(
                        "\n"
                        + as_test(self._turns[0][0], conversation.agent.local(conversation.now), self._turns)
                    )
                self._console.print(f"Added to {name}.", style="dim")
            case [word, *_] if re.fullmatch(r"/[a-z]+", word):
                self._console.print(_HELP, style="dim")
            case _:
                turn = conversation.send(line)
                self._turns.append((line, turn.to_json()))
                if self._trace:
                    self._console.print(_trace(turn), style="dim")
                self._say(turn.reply)

    def _say(self, text: str) -> None:
        self._console.print(Text(_printable(text), style="bold cyan"))


def _printable(text: str) -> str:
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text)


def _trace(turn: Turn) -> Table:
    heard = turn.understanding
    rows = {
        "evidence": "\n".join(f"{e.words}: {', '.join(slot.id for slot in e.slots)}" for e in heard.evidence),
        "prompt": heard.prompt.strip(),
        "sql": turn.sql or "(no model call)",
        "rejected": "\n".join(" ".join(each.values()).strip() for each in turn.rejected),
        "decision": ", ".join([*(action["name"] for action in turn.actions), *turn.decision]),
        "tokens": "{prompt_tokens} in ({cached_tokens} cached), {completion_tokens} out".format(**turn.usage),
        "time": f"{turn.seconds:.2f} s",
    }
    table = Table.grid(padding=(0, 2))
    for name, text in rows.items():
        if text:
            table.add_row(name, Text(_printable(text)))
    return table
