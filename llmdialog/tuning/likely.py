"""The statements that could make a turn of a conversation test pass, likeliest first."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import product
from typing import Any

from llmdialog.ontology.model import DONTCARE, Slot
from llmdialog.testing.cases import Step
from llmdialog.understanding.evidence import Evidence
from llmdialog.understanding.statements import Act, Assign, Begin, Call, Keyword, Statement
from llmdialog.understanding.values import Invalid, Reader

_BARE_ANSWER = 3  # words
_ACT_OF_EVENT = {
    "faq": Act.FAQ,
    "chitchat": Act.CHAT,
    "out_of_scope": Act.OUT_OF_SCOPE,
    "not_understood": Act.UNCLEAR,
    "cancel": Act.CANCEL,
    "handoff": Act.HUMAN,
}


def likely_statements(
    steps: Sequence[Step], reader: Reader, evidence: list[Evidence]
) -> Iterator[list[Statement]]:
    """For the first of the steps. The fewest come first, so none is taken that the test does not call for."""

    def place(statement: Statement) -> int:
        words = str(statement.operand) if isinstance(statement, Assign) else ""
        return reader.message.find(words) % (len(reader.message) + 1)  # what is only implied goes last

    context, expects = reader.context, steps[0].expects
    values = list(_values(steps, reader, evidence))
    guesses = list(_guesses(values, reader, evidence))
    events = [Call(_ACT_OF_EVENT[event]) for event in expects.get("events", ()) if event in _ACT_OF_EVENT]
    unset = [slot for slot, value in _expected(steps[0], reader).items() if value is None]
    cleared = [Assign(slot, Keyword.NULL) for slot in unset if context.value(slot) is not None]
    verdicts = [[Call(act)] for act in (Act.YES, Act.NO) if context.said]
    tasks = [
        [Begin(each)] for domain in reader.assistant.domains.values() for each in domain.intents.values()
    ]
    extras: list[Sequence[Sequence[Statement]]] = [
        [cleared] * bool(cleared),
        [guesses] * bool(guesses),
        tasks,
        verdicts,
    ]
    for clear, guess, task, verdict in sorted(
        product(*([(), *each] for each in extras)), key=lambda parts: sum(map(bool, parts))
    ):
        yield [*verdict, *task, *sorted([*values, *guess], key=place), *clear, *events]


def _expected(step: Step, reader: Reader) -> dict[Slot, Any]:
    arguments = {
        f"{action['name'].partition('.')[0]}.{name}": value
        for action in step.expects.get("actions", ())
        for name, value in action.get("arguments", {}).items()
    }
    return {
        slot: value["any_of"][0] if isinstance(value, dict) and "any_of" in value else value
        for name, value in (arguments | step.expects.get("state", {})).items()
        if (slot := reader.assistant.slot(name))
    }


def _values(steps: Sequence[Step], reader: Reader, evidence: list[Evidence]) -> Iterator[Statement]:
    """What this step expects, and what this message says that only a later step checks."""
    now, wanted = _expected(steps[0], reader), dict[Slot, Any]()
    for step in reversed(steps[1:]):
        wanted |= _expected(step, reader)
    said = {slot: v for slot, v in wanted.items() if v is not None and _words(slot, v, reader, evidence)}
    taken = {_words(slot, value, reader, evidence) for slot, value in now.items()}
    said = {slot: v for slot, v in said.items() if _words(slot, v, reader, evidence) not in taken}
    for slot, value in (said | now).items():
        defaulted = value == slot.default and not _words(slot, value, reader, evidence)
        if value is not None and not defaulted and not _same(value, reader.context.value(slot)):
            yield from _statements(slot, value, reader, evidence)


def _guesses(values: list[Statement], reader: Reader, evidence: list[Evidence]) -> Iterator[Assign]:
    """Values that no step names, where only one slot can be meant."""
    given, asked = [each for each in values if isinstance(each, Assign)], reader.context.asks
    if asked and asked.type == "text" and not given and len(reader.message.split()) <= _BARE_ANSWER:
        yield Assign(asked, reader.message)
        return
    domains = {each.slot.domain for each in given} or {reader.context.domain or ""}
    for piece in evidence:
        slots = [slot for slot in piece.slots if slot.domain in domains] or list(piece.slots)
        slots = [asked] if asked and asked in slots else slots
        used = any(each.slot in slots or piece.words in str(each.operand) for each in given)
        if piece.whole and len(slots) == 1 and not used:
            yield Assign(slots[0], piece.words)


def _words(slot: Slot, value: object, reader: Reader, evidence: list[Evidence]) -> str | None:
    for piece in evidence:
        with suppress(Invalid):
            if slot in piece.slots and _same(reader.read(slot, piece.words), value):
                return piece.words
    match = re.search(rf"(?<!\w){re.escape(str(value))}(?!\w)", reader.message, re.I)
    return match[0] if match and slot.type != "boolean" else None


def _statements(slot: Slot, value: Any, reader: Reader, evidence: list[Evidence]) -> Iterator[Statement]:
    words = partial(_words, slot, reader=reader, evidence=evidence)
    context, held = reader.context, reader.context.value(slot)
    offered = [place for place, name in enumerate(context.offered, 1) if _same(name, value)]
    if value == DONTCARE:
        yield Assign(slot, Keyword.ANY)
    elif isinstance(value, bool):
        yield Assign(slot, "yes" if value else "no")
    elif isinstance(value, dict):
        yield from (
            Assign(slot, words(value[op]) or str(value[op]), op) for op in (">=", "<=") if op in value
        )
    elif isinstance(value, list):
        old = held if isinstance(held, list) else []
        yield from (Assign(slot, words(i) or i, "<>") for i in old if not any(_same(i, v) for v in value))
        yield from (Assign(slot, words(v) or str(v)) for v in value if not any(_same(i, v) for i in old))
    elif offered and not words(value):
        yield Call(Act.PICK, offered[0] if len(context.offered) > 1 else None)
    else:
        others = (o for o in reader.assistant.slots() if o.domain != slot.domain and o.type == slot.type)
        source = next((other for other in others if _same(context.value(other), value)), None)
        yield Assign(slot, words(value) or source or str(value))


def _same(one: object, other: object) -> bool:
    return one == other or str(one).casefold() == str(other).casefold()
