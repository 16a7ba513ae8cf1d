"""Training turns from SGD's labels."""

import re
from collections.abc import Iterator
from random import Random

from llmdialog.evaluation.dataset import Dialogue, LabelledTurn
from llmdialog.ontology.model import DONTCARE, Slot, Value, Values
from llmdialog.recognisers.numbers import read_number
from llmdialog.understanding.context import Context
from llmdialog.understanding.demonstrations import Example
from llmdialog.understanding.statements import Act, Assign, Begin, Call, Keyword, Select, Statement

_CALLS = {
    "AFFIRM": Act.YES,
    "AFFIRM_INTENT": Act.YES,
    "SELECT": Act.PICK,
    "NEGATE": Act.NO,
    "NEGATE_INTENT": Act.NO,
    "REQUEST_ALTS": Act.MORE,
    "GOODBYE": Act.BYE,
    "THANK_YOU": Act.THANKS,
}
_POINTS_BACK = re.compile(r"\b(there|same|that (day|date|city|place|area|time)|to the|nearby)\b", re.I)


def examples(rng: Random, dialogue: Dialogue) -> Iterator[Example]:
    assistant, domain = dialogue.assistant, None
    last: LabelledTurn | None = None
    for turn in dialogue.turns:
        state: dict[str, Values] = {}
        for name, spellings in last.state.items() if last else ():
            if slot := assistant.slot(name):
                state.setdefault(slot.domain, {})[slot.name] = _value(slot, spellings[0])
        with_acts = rng.random() < 0.6  # otherwise as plain text, which is all that some data sets have
        context = Context(
            now=dialogue.now,
            state=state,
            domain=domain,
            intent=assistant.intent(last.intent or "") if last else None,
            said=turn.system.text,
            asks=assistant.slot(turn.system.asks or "") if with_acts else None,
            confirming=turn.system.confirming and with_acts,
            offered=tuple(next(iter(row.values())) for row in turn.system.rows),
        )
        if statements := _statements(dialogue, turn, last, context):
            yield Example(context, turn.message, tuple(statements))
        last, domain = turn, turn.intent.partition(".")[0] if turn.intent else domain


def _value(slot: Slot, label: str) -> Value:
    if slot.type == "boolean":
        return label == "True"
    return read_number(label) or 0 if slot.type == "integer" else label


def _statements(
    dialogue: Dialogue, turn: LabelledTurn, last: LabelledTurn | None, context: Context
) -> list[Statement] | None:
    assistant, before = dialogue.assistant, last.state if last else {}
    acts = {act for act, _ in turn.acts}
    informed = {name for act, name in turn.acts if act in ("INFORM", "SELECT")}
    assigns = []
    for name, spellings in turn.state.items():
        slot = assistant.slot(name)
        if slot and name in informed:
            if (operand := _operand(slot, spellings, turn)) is None:
                return None
            assigns.append(Assign(slot, operand))
        elif slot and name not in before and "INFORM_INTENT" in acts and _POINTS_BACK.search(turn.message):
            sources = [assistant.slot(other) for other, held in before.items() if set(held) & set(spellings)]
            if sources and sources[0] and sources[0].domain != slot.domain and slot.type != "boolean":
                assigns.append(Assign(slot, sources[0]))
    assigns.sort(key=lambda assign: turn.message.find(str(assign.operand)) % 10_000)
    statements: list[Statement] = [*assigns]
    if "INFORM_INTENT" in acts and (intent := assistant.intent(turn.intent or "")):
        statements.insert(0, Begin(intent))
    if asked := [name.partition(".") for act, name in turn.acts if act == "REQUEST"]:
        statements.append(Select(asked[0][0], tuple(column for _, _, column in asked)))
    # Taking an offer always counts. The other acts only count when nothing else is said.
    calls = [call for act, call in _CALLS.items() if act in acts and (call != Act.PICK or context.offered)]
    if {Act.NO, Act.THANKS} <= set(calls):
        calls = [Act.NO]
    if calls and (calls[0] in (Act.YES, Act.PICK) or not statements):
        statements.insert(0, Call(calls[0]))
    return statements


def _operand(slot: Slot, spellings: tuple[str, ...], turn: LabelledTurn) -> str | Keyword | None:
    if spellings[0] == DONTCARE:
        return Keyword.ANY
    if slot.type == "boolean":
        return "yes" if spellings[0] == "True" else "no"
    if slot.type in ("enum", "integer"):
        return spellings[0]
    for text in (turn.message, turn.system.text):
        if said := [spelling for spelling in spellings if spelling in text]:
            return max(said, key=len)
    return None
