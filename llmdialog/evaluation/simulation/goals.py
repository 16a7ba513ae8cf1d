"""What a simulated user wants: a few tasks, each with values that the assistant can deliver."""

import re
from dataclasses import dataclass, field
from datetime import datetime
from random import Random

from llmdialog.errors import UsageError
from llmdialog.evaluation.simulation.values import Inventor
from llmdialog.ontology.model import DONTCARE, Assistant, Domain, Intent, Row, Slot, Value, Values
from llmdialog.ontology.table import ITEM_SEPARATOR

ON_RECORDS = ("lookup", "change", "cancel")
_TRIES = 40
_OPTIONAL = 0.4  # the chance of wanting an optional slot, or of overriding a default
_SEARCH_FIRST = 0.4
_SECOND_TASK = 0.2


@dataclass
class Task:
    intent: Intent
    wants: Values  # what the user has to get across
    assumes: Values = field(default_factory=dict)  # what the assistant may fill in unasked
    rethinks: Values = field(default_factory=dict)  # what the user will want instead, later

    def wrong(self, held: Values) -> list[str]:
        """The slots in which `held` is not what the user wants."""
        extra = {name: v for name, v in held.items() if name in self.intent.slots and v != DONTCARE}
        expected = {name: self.assumes.get(name) for name in extra} | self.wants
        return [name for name, value in expected.items() if not same(value, held.get(name))]


def same(wanted: Value | None, held: Value | None) -> bool:
    return _plain(wanted) == _plain(held)


def _plain(value: object) -> object:
    """Text is compared without case, spacing, punctuation or a leading article."""
    if isinstance(value, list):
        return sorted(map(str, map(_plain, value)))
    if isinstance(value, str):
        return re.sub(r"^(the|an?) |[^\w+#]", "", value.casefold())
    return value


class Goals:
    def __init__(self, assistant: Assistant, now: datetime, rng: Random) -> None:
        self._assistant, self._rng = assistant, rng
        self.inventor = Inventor(assistant, now, rng)
        self._shared: Values = {}  # one user has one name

    def goal(self, intent: Intent, changes: float) -> list[Task]:
        """Tasks that end in `intent`, or now and then go on to another domain."""
        domain, rng = self._assistant.domains[intent.domain], self._rng
        if intent.action.kind in ON_RECORDS:
            booking = self._task(domain.intents[intent.action.target], self._row(domain))
            return [booking, self._follow_up(intent, booking)]
        row = self._row(domain)
        tasks = [task := self._task(intent, row)]
        searches = [each for each in domain.intents.values() if each.searches]
        if searches and not intent.searches and domain.key in task.wants and rng.random() < _SEARCH_FIRST:
            tasks.insert(0, search := self._task(searches[0], row))
            task.assumes |= search.wants
            search.wants |= {name: task.wants[name] for name in search.wants.keys() & task.wants.keys()}
        if rng.random() < changes:
            self._rethink(task)
        others = [
            each
            for other in self._assistant.domains.values()
            for each in other.intents.values()
            if other is not domain
            and (each.searches or (each.confirm and each.action.kind not in ON_RECORDS))
        ]
        if others and rng.random() < _SECOND_TASK:
            second = rng.choice(others)
            tasks.append(self._task(second, self._row(self._assistant.domains[second.domain])))
        return tasks

    def free_slots(self, task: Task) -> list[Slot]:
        """Those that can change without changing the row, the other slots that apply, or who the user is."""
        domain = self._assistant.domains[task.intent.domain]
        conditions = {name for slot in domain.slots.values() for name in slot.when}
        slots = (domain.slots[name] for name in task.wants if name not in conditions)
        return [
            s for s in slots if not s.shared and s.type != "list" and (task.intent.searches or not s.column)
        ]

    def _row(self, domain: Domain) -> Row:
        if not domain.table or not (total := domain.table.search([], limit=0).total):
            return {}
        return domain.table.search([], offset=self._rng.randrange(total), limit=1).rows[0]

    def _task(self, intent: Intent, row: Row) -> Task:
        domain = self._assistant.domains[intent.domain]
        for _ in range(_TRIES):
            if task := self._attempt(intent, domain, row):
                self._shared |= {name: v for name, v in task.wants.items() if domain.slots[name].shared}
                return task
            row = self._row(domain)
        raise UsageError(
            f"no values were found that keep every rule of {intent.id}, so it cannot be simulated"
        )

    def _attempt(self, intent: Intent, domain: Domain, row: Row) -> Task | None:
        task = Task(intent, {})
        for slot in sorted((domain.slots[name] for name in intent.slots), key=lambda slot: bool(slot.when)):
            known = task.assumes | task.wants
            if not all(_holds(known.get(name), wanted) for name, wanted in slot.when.items()):
                continue
            value = self._value(intent, slot, row, known)
            needed = slot.name in intent.requires and slot.default is None
            if value is None and needed:
                return None
            implied = slot.default if slot.default is not None else self._shared.get(slot.name)
            from_row = slot.column in row and slot.default is not None and not same(value, slot.default)
            chosen = self._rng.random() < _OPTIONAL and not (intent.searches and slot.name == domain.key)
            if value is not None and (needed or from_row or chosen):
                task.wants[slot.name] = value
            elif implied is not None or (value is not None and slot.column in row):
                task.assumes[slot.name] = implied if implied is not None else value  # type: ignore[assignment]
        capacity = intent.capacity
        too_big = capacity and capacity.of and task.wants.get(capacity.of, 0) > capacity.limit  # type: ignore[operator]
        return None if too_big else task

    def _value(self, intent: Intent, slot: Slot, row: Row, known: Values) -> Value | None:
        if slot.shared and slot.name in self._shared:
            return self._shared[slot.name]
        if slot.column not in row:
            return self.inventor.value(slot, known)
        if (cell := row[str(slot.column)]) in (None, ""):
            return None
        if slot.type == "list":
            return [self._rng.choice(str(cell).split(ITEM_SEPARATOR))]
        value: Value = str(cell) if slot.type in ("enum", "text") else cell
        if (slot.values and value not in slot.value_set) or not self.inventor.allows(slot, value, known):
            return None
        budget = intent.searches and slot.type == "number" and slot.match == "="
        return {"<=": cell} if budget else value

    def _rethink(self, task: Task) -> None:
        """An action with no read-back may run before the user has had the chance."""
        if not (task.intent.confirm or task.intent.searches):
            return
        capacity = task.intent.capacity
        slots = [slot for slot in self.free_slots(task) if not isinstance(task.wants[slot.name], dict)]
        for slot in self._rng.sample(slots, len(slots)):
            first = self.inventor.value(slot, task.wants)
            if first is not None and not (capacity and slot.name == capacity.of and first > capacity.limit):  # type: ignore[operator]
                task.rethinks[slot.name], task.wants[slot.name] = task.wants[slot.name], first
                return

    def _follow_up(self, intent: Intent, booking: Task) -> Task:
        """The reference is added once the booking has been made."""
        task = Task(intent, {}, booking.assumes | booking.wants)
        if intent.action.kind == "change":
            domain = self._assistant.domains[intent.domain]
            names = self._rng.sample(intent.slots[1:], len(intent.slots) - 1)
            free = self.free_slots(booking)
            for slot in sorted((domain.slots[name] for name in names), key=lambda slot: slot not in free):
                if (value := self.inventor.value(slot, task.assumes)) is not None:
                    task.wants[slot.name] = value
                    break
        return task


def _holds(value: Value | None, wanted: Value) -> bool:
    def spellings(each: object) -> set[str]:
        texts = (str(item).lower() for item in (each if isinstance(each, list) else [each]))
        return {{"true": "yes", "false": "no"}.get(text, text) for text in texts}

    return bool(spellings(value) & spellings(wanted))
