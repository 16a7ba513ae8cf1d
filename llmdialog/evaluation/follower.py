"""One dialogue's state as a data set keeps it: the system's turns are given, and nothing is cleared."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from llmdialog.evaluation.dataset import Conventions, Dialogue, LabelledTurn, SystemTurn
from llmdialog.evaluation.labels import label_of, value_of
from llmdialog.ontology.model import Intent, Slot, Value, Values
from llmdialog.understanding.belief import CONFIRM
from llmdialog.understanding.changes import Change, Understanding
from llmdialog.understanding.context import Context
from llmdialog.understanding.statements import Act

_UNREAD = ("unknown", "malformed", "no_such_date")


@dataclass(frozen=True, kw_only=True)
class Recalled(Context):
    """A context with the earlier turns, for the baselines that read them."""

    history: tuple[tuple[str, str], ...] = ()  # what the system said, and the user's answer


@dataclass(frozen=True)
class Claim:
    slot: str
    label: str | None  # None clears the slot
    probability: float | None  # None where the tracker gave none


class Follower:
    def __init__(self, dialogue: Dialogue, conventions: Conventions) -> None:
        self._dialogue, self._assistant, self._conventions = dialogue, dialogue.assistant, conventions
        self._values: dict[str, Values] = {}
        self._history: tuple[tuple[str, str], ...] = ()
        self._tables: tuple[str, ...] = ()
        self._domain: str | None = None
        self.labels: dict[str, str] = {}
        self.intent: Intent | None = None

    def context(self, system: SystemTurn) -> Recalled:
        return Recalled(
            now=self._dialogue.now,
            state={domain: dict(values) for domain, values in self._values.items() if values},
            domain=self._domain,
            intent=self.intent,
            said=system.text,
            asks=self._assistant.slot(system.asks or ""),
            confirming=system.confirming,
            offered=tuple(next(iter(row.values())) for row in self._rows(system)),
            tables=self._tables,
            history=self._history,
        )

    def apply(self, turn: LabelledTurn, heard: Understanding) -> list[Claim]:
        """Take in what was understood. Gives every claim in it, also those too unlikely to apply."""
        claims, touched = {}, []
        for slot, value, label, probability in self._claims(turn.system, heard):
            claims[slot] = Claim(slot.id, label, probability)
            if probability is None or probability >= CONFIRM:
                self._put(slot, value, label)
                touched.append(slot.domain)
        agreed = Act.YES in heard.calls and self._assistant.intent(turn.system.proposed_intent or "")
        intent = heard.intents[-1] if heard.intents else agreed or None
        asked = [question.domain for question in heard.questions]
        self._move_on(turn, intent, intent.domain if intent else next(reversed(asked + touched), None))
        self._tables = heard.tables
        return list(claims.values())

    def correct(self, turn: LabelledTurn) -> dict[Slot, Value | None]:
        """Take in the turn's labels instead of a prediction. Gives what they change."""
        changes: dict[Slot, Value | None] = {}
        for name in {**self.labels, **turn.state}:
            slot, spellings = self._assistant.slot(name), turn.state.get(name, ())
            if slot and self.labels.get(name) not in spellings:
                changes[slot] = value_of(slot, spellings[0]) if spellings else None
                self._put(slot, changes[slot], spellings[0] if spellings else None)
        intent = self._assistant.intent(turn.intent or "")
        intent = intent or self._intent_for([slot for slot, value in changes.items() if value is not None])
        self._move_on(turn, intent, intent.domain if intent else None)
        return changes

    def _intent_for(self, slots: list[Slot]) -> Intent | None:
        """The task that takes most of these slots: the one under way if it will do, or else a search."""
        intents = [each for slot in slots for each in self._assistant.domains[slot.domain].intents.values()]

        def fit(intent: Intent) -> tuple[int, bool, bool]:
            taken = sum(slot.domain == intent.domain and slot.name in intent.slots for slot in slots)
            return taken, intent is self.intent, intent.searches

        return max(intents, key=fit, default=None)

    def _move_on(self, turn: LabelledTurn, intent: Intent | None, domain: str | None) -> None:
        self._domain = domain or self._domain
        self.intent = intent or self.intent
        if self._domain and not (self.intent and self.intent.domain == self._domain):
            intents = self._assistant.domains[self._domain].intents.values()
            self.intent = max(intents, key=lambda each: each.searches, default=None)
        self._history += ((turn.system.text, turn.message),)

    def _claims(
        self, system: SystemTurn, heard: Understanding
    ) -> Iterator[tuple[Slot, Value | None, str | None, float | None]]:
        """The user's own words come last, so they win over what the system offered."""
        for accepted, probability in self._accepted(system, heard):
            for name, label in accepted.items():
                slot = self._assistant.slot(name)
                if slot and (accepted is system.proposal or self._is_kept(slot)):
                    yield slot, value_of(slot, label), label, probability
        for rejection in heard.rejections:
            slot = rejection.slot
            is_open = slot.id in self._conventions.open_slots and slot.values
            verbatim = self._conventions.verbatim and slot.type in ("date", "time")
            if rejection.words and rejection.reason in _UNREAD and (is_open or verbatim):
                yield slot, rejection.words, rejection.words, rejection.probability
        for change in heard.changes.values():
            yield change.slot, change.value, self._label(change), change.probability

    def _rows(self, system: SystemTurn) -> list[Mapping[str, str]]:
        """As in a chat, an offer lapses when the talk moves to another domain."""
        firsts = ((row, *next(iter(row.items()))) for row in system.rows)
        return [
            row
            for row, slot, name in firsts
            if slot.partition(".")[0] == self._domain or name.casefold() in system.text.casefold()
        ]

    def _accepted(
        self, system: SystemTurn, heard: Understanding
    ) -> Iterator[tuple[Mapping[str, str], float]]:
        if (pick := heard.calls.get(Act.PICK)) and (row := pick.among(self._rows(system))):
            yield row, pick.probability
        if yes := heard.calls.get(Act.YES):
            yield system.proposal, yes.probability

    def _is_kept(self, slot: Slot) -> bool:
        """As in a chat, a picked row gives only what the domain's actions need to know of it."""
        actions = [
            each for each in self._assistant.domains[slot.domain].intents.values() if not each.searches
        ]
        return not actions or any(slot.name in action.slots for action in actions)

    def _label(self, change: Change) -> str | None:
        if change.value is None:
            return None
        for domain, values in self._values.items() if not change.words else ():
            for name, value in values.items():
                if isinstance(value, str) and value == change.value:  # a copy keeps its source's spelling
                    return self.labels[f"{domain}.{name}"]
        return label_of(change.slot, change.value, change.words, verbatim=self._conventions.verbatim)

    def _put(self, slot: Slot, value: Value | None, label: str | None) -> None:
        values = self._values[slot.domain] = self._values.pop(slot.domain, {})  # the latest domain goes last
        if value is None or label is None:
            values.pop(slot.name, None)
            self.labels.pop(slot.id, None)
        else:
            values[slot.name], self.labels[slot.id] = value, label
