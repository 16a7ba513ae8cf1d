"""A data set's labelled dialogues as examples: each turn with the statements that would give its state."""

import re
from collections.abc import Iterator, Mapping

from llmdialog.evaluation.dataset import Conventions, Dataset, Dialogue, LabelledTurn
from llmdialog.evaluation.follower import Follower
from llmdialog.evaluation.labels import is_right, is_said, label_of
from llmdialog.ontology.model import DONTCARE, Assistant, Slot, Value
from llmdialog.understanding.context import Context
from llmdialog.understanding.demonstrations import Example
from llmdialog.understanding.statements import Act, Assign, Begin, Call, Keyword, Statement


def examples_for(dataset: Dataset, assistant: Assistant) -> list[Example]:
    dialogues = (dialogue for dialogue in dataset.pool if dialogue.assistant is assistant)
    return [example for dialogue in dialogues for example in examples_of(dialogue, dataset.conventions)]


def examples_of(dialogue: Dialogue, conventions: Conventions) -> Iterator[Example]:
    follower = Follower(dialogue, conventions)
    for turn in dialogue.turns:
        context = follower.context(turn.system)
        changes = follower.correct(turn)
        statements: list[Statement] = [*_acceptance(turn, changes)]
        if follower.intent and follower.intent is not context.intent:
            statements.append(Begin(follower.intent))
        assigns = [
            Assign(slot, _operand(slot, value, turn, context, dialogue.assistant))
            for slot, value in changes.items()
        ]
        statements += sorted(assigns, key=lambda each: turn.message.find(str(each.operand)) % 10_000)
        yield Example(context, turn.message, tuple(statements or [Call(Act.CHAT)]))


def _acceptance(turn: LabelledTurn, changes: dict[Slot, Value | None]) -> Iterator[Call]:
    """A pick or a yes, if the system's values were taken over unsaid. They are removed from `changes`."""
    rows = turn.system.rows
    offers: list[tuple[Call, Mapping[str, str]]] = [
        (Call(Act.PICK, place if place > 1 else None), row) for place, row in enumerate(rows, 1)
    ]
    for call, values in (*offers, (Call(Act.YES), turn.system.proposal)):
        taken = [
            slot
            for slot in changes
            if is_right(values.get(slot.id), turn.state.get(slot.id, ()))
            and not is_said(turn.state[slot.id], turn.message)
        ]
        for slot in taken:
            del changes[slot]
        if taken:
            yield call


def _operand(
    slot: Slot, value: Value | None, turn: LabelledTurn, context: Context, assistant: Assistant
) -> str | Slot | Keyword:
    if value is None or value == DONTCARE:
        return Keyword.ANY if value else Keyword.NULL
    if slot.type == "boolean":
        return label_of(slot, value)
    spellings = [each for label in turn.state[slot.id] for each in (label, re.sub(r"^0(?=\d:)", "", label))]
    if words := _found(spellings, turn.message):
        return words
    sources = [
        other
        for other in assistant.slots()
        if other.domain != slot.domain and other.type == slot.type and context.value(other) == value
    ]
    if sources and not is_said(turn.state[slot.id], turn.message):
        return max(sources, key=lambda other: (other.name == slot.name, other.name == "name"))
    return _found(spellings, turn.system.text) or label_of(slot, value)


def _found(spellings: list[str], text: str) -> str | None:
    matches = (re.search(rf"(?<![\w:]){re.escape(each)}(?![\w:])", text, re.I) for each in spellings)
    return next((match[0] for match in matches if match), None)
