"""The assistants being served, each loaded again when its file changes."""

import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from llmdialog.agent import Agent
from llmdialog.errors import EngineError, LlmdialogError, UsageError
from llmdialog.ontology.loader import load_assistant
from llmdialog.ontology.model import Assistant
from llmdialog.server.errors import ApiError

log = logging.getLogger(__name__)
_TABLES = (".csv", ".tsv", ".xlsx")
Stamp = list[tuple[str, int, int]]


@dataclass
class Served:
    agent: Agent
    stamp: Stamp
    loaded: float = field(default_factory=time.time)
    problem: str | None = None  # why the file as it is now is not the one being served


class Roster:
    def __init__(self, assistants: Sequence[Assistant], make_agent: Callable[[Assistant], Agent]) -> None:
        check_names(assistants)
        self._make_agent = make_agent
        self.served = [Served(make_agent(assistant), _stamp(assistant.path)) for assistant in assistants]

    def find(self, name: str) -> Served:
        for served in self.served:
            if served.agent.assistant.name == name:
                return served
        names = ", ".join(served.agent.assistant.name for served in self.served)
        raise ApiError(404, "model_not_found", f"There is no such model. This server has: {names}.", "model")

    def warm(self) -> None:
        for served in self.served:
            served.agent.warm()

    def refresh(self) -> None:
        """A file with mistakes leaves the last good version in service."""
        for served in self.served:
            path = served.agent.assistant.path
            if not path or (stamp := _stamp(path)) == served.stamp:
                continue
            served.stamp = stamp
            try:
                assistant = load_assistant(path)
                check_names([assistant, *(s.agent.assistant for s in self.served if s is not served)])
                agent = self._make_agent(assistant)
                with suppress(EngineError):
                    agent.warm()
            except LlmdialogError as error:
                served.problem = str(error)
                log.error("%s was not reloaded:\n%s", path, error)
            else:
                served.agent, served.loaded, served.problem = agent, time.time(), None
                log.info("reloaded %s", path)


def check_names(assistants: Sequence[Assistant]) -> None:
    names = [assistant.name for assistant in assistants]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise UsageError(f"Two assistants are called '{twice}', and a model id must be unique.")


def _stamp(path: Path | None) -> Stamp:
    """Of the file and the tables beside it. It is empty while an editor is replacing one."""
    if not path:
        return []
    try:
        files = [path, *sorted(file for file in path.parent.iterdir() if file.suffix.lower() in _TABLES)]
        return [(file.name, (stat := file.stat()).st_mtime_ns, stat.st_size) for file in files]
    except OSError:
        return []
