"""The policy's working copy of one turn."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Protocol

from llmdialog.dialogue.acts import Effect, Event, Fact, SystemAct
from llmdialog.dialogue.state import DialogueState, Expectation
from llmdialog.knowledge import Answer
from llmdialog.ontology.model import Assistant, Intent, Slot, Values
from llmdialog.store import Record
from llmdialog.understanding.changes import Understanding
from llmdialog.understanding.statements import Act


class Facts(Protocol):
    def answer(self, message: str, *, expected: bool, subject: str = "") -> Answer | None: ...
    def small_talk(self, message: str) -> str | None: ...


@dataclass(kw_only=True)
class Move:
    """The policy only reads the outside world. What it wants done, it leaves in `effect`."""

    assistant: Assistant
    knowledge: Facts
    find_record: Callable[[Intent, str], Record | None]
    message: str
    heard: Understanding
    state: DialogueState
    expected: Expectation  # what the last reply asked; `state.expectation` is what this one asks

    acts: list[SystemAct] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    actions: list[dict[str, Any]] = field(default_factory=list)
    changed: list[Slot] = field(default_factory=list)
    begun: list[Intent] = field(default_factory=list)
    picked: bool = False
    effect: Effect | None = None
    closed: bool = False  # the reply is complete, so no question follows

    def say(self, name: str, /, event: Event | None = None, **fields: Any) -> None:
        self.acts.append(SystemAct(name, fields))
        if event and event not in self.events:
            self.events.append(event)

    def close(self, name: str, /, event: Event | None = None, **fields: Any) -> None:
        self.say(name, event, **fields)
        self.closed = True

    def ask(self, slot: Slot, act: str = "ask", **fields: Any) -> None:
        self.state.expectation.asks = slot.id
        facts = self.facts(slot.domain, self.state.values.get(slot.domain, {}))
        self.close(act, question=(slot, self.assistant.domains[slot.domain], facts), label=slot, **fields)

    def answer(self, found: Answer) -> None:
        if not found.sure:
            self.say("nearest_answer")
        self.say("answer", "faq", text=found.text, source=found.source)

    def called(self, *acts: Act) -> bool:
        return any(act in self.heard.calls for act in acts)

    @property
    def task(self) -> Intent | None:
        tasks = self.state.frames.tasks
        return self.assistant.intent(tasks[-1]) if tasks else None

    @property
    def tasks(self) -> list[Intent]:
        return [intent for task in self.state.frames.tasks if (intent := self.assistant.intent(task))]

    def slots(self, intent: Intent, names: Iterable[str]) -> list[Slot]:
        """Those that apply, given the values of the others."""
        domain = self.assistant.domains[intent.domain]

        def holds(name: str, wanted: object) -> bool:
            value = self.state.get(domain.slots[name])
            value = domain.slots[name].default if value is None else value
            held = value if isinstance(value, list) else [value]
            return any(
                plain(a) == plain(b) for a in held for b in (wanted if isinstance(wanted, list) else [wanted])
            )

        slots = (domain.slots[name] for name in names)
        return [slot for slot in slots if all(holds(name, wanted) for name, wanted in slot.when.items())]

    def arguments(self, intent: Intent) -> Values:
        slots = self.slots(intent, intent.slots)
        return {slot.name: value for slot in slots if (value := self.state.get(slot)) is not None}

    def facts(self, domain: str, values: Values) -> list[Fact]:
        slots = self.assistant.domains[domain].slots
        return [Fact(slots[name], value) for name, value in values.items() if name in slots]


def plain(value: object) -> str:
    return {"true": "yes", "false": "no"}.get(text := str(value).lower(), text)
