"""Work for the engine: batches of users' first messages, several at a time."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import datetime

from llmdialog.dialogue.state import DialogueState
from llmdialog.engines import Engine
from llmdialog.evaluation.bench.setting import Setting
from llmdialog.evaluation.bench.tracking import identity, open_agent
from llmdialog.evaluation.bench.trial import Item, Player, Trial, Work
from llmdialog.evaluation.simulation import make_users, rehearsal
from llmdialog.ontology.model import Assistant


class LoadWork(Work):
    """A batch is as large as the highest concurrency, and is the same for every setting."""

    unit = "batches"

    def __init__(self, assistant: Assistant, batches: int, size: int, now: datetime, seed: int) -> None:
        self._assistant, self._now = rehearsal(assistant), now
        users = make_users(self._assistant, range(batches * size), now, seed=seed)
        # A message that came twice would be read from the cache, and one with no details often does.
        messages = [user.opening(least=1).text for user in users]
        self._batches = [messages[start : start + size] for start in range(0, len(messages), size)]
        self.description = f"simulated users' first messages to {assistant.name}, {size} to a batch"
        own = identity(assistant)
        self.items = [Item(f"batch {n}", f"{own} {now} {b}", size) for n, b in enumerate(self._batches, 1)]

    def prepare(self, setting: Setting, engine: Engine, cleanup: ExitStack) -> Player:
        agent = open_agent(self._assistant, setting, engine, cleanup)
        callers = cleanup.enter_context(ThreadPoolExecutor(setting.concurrency))

        def answer(message: str) -> float:
            return agent.respond(DialogueState(), message, now=self._now).seconds

        def warm() -> None:
            agent.warm()
            list(
                callers.map(answer, ["hello"] * setting.concurrency)
            )  # each of llama.cpp's slots has a cache

        return Player(warm, lambda index: Trial(turn_seconds=list(callers.map(answer, self._batches[index]))))
