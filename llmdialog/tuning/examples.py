"""A labelled turn, written out through the product's own evidence and prompt code."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

from llmdialog.ontology.model import Assistant
from llmdialog.recognisers.spelling import Span
from llmdialog.recognisers.words import WORD, stems
from llmdialog.tuning.pack import Pack
from llmdialog.understanding.demonstrations import Example
from llmdialog.understanding.evidence import Evidence, gather
from llmdialog.understanding.lexicon import Lexicon
from llmdialog.understanding.prompt import tables_prompt, turn_prompt
from llmdialog.understanding.statements import Act, Assign, Begin, Call, Select, Statement, to_sql
from llmdialog.understanding.values import Invalid, Reader

_LEADING = (Act.YES, Act.NO, Act.PICK)


def lowered(example: Example) -> Example:
    def lower(statement: Statement) -> Statement:
        if isinstance(statement, Select) and statement.about:
            return replace(statement, about=lower(statement.about))  # type: ignore[arg-type]
        if isinstance(statement, Assign) and isinstance(words := statement.operand, str):
            return replace(statement, operand=words.lower()) if words in example.message else statement
        return statement

    return Example(example.context, example.message.lower(), tuple(map(lower, example.statements)))


def pack(rng: Random, assistant: Assistant, examples: Iterable[Example]) -> Pack:
    lexicon = Lexicon(assistant.slots())
    turns = []
    for example in examples:
        evidence = gather(example.message, assistant.slots(), lexicon, example.context)
        reader = Reader(assistant, lexicon, example.context, example.message)
        statements = _in_order([_copying(each, evidence, reader) for each in example.statements])
        prompt = turn_prompt(assistant, example.context, example.message, _blurred(rng, evidence, reader))
        if all(_can_be_copied(each, prompt) for each in statements):
            turns.append((prompt, to_sql(statements)))
    return Pack(tables_prompt(assistant, list(assistant.domains.values())), tuple(turns))


def _copying(statement: Statement, evidence: Sequence[Evidence], reader: Reader) -> Statement:
    """Where the evidence holds the value, the label is its words, so there is one right answer."""
    if not isinstance(statement, Assign) or not isinstance(words := statement.operand, str):
        return statement
    pieces = [piece for piece in evidence if statement.slot in piece.slots]
    if statement.slot.type not in ("text", "phone") and all(piece.words != words for piece in pieces):
        for piece in pieces:
            with suppress(Invalid):
                if reader.read(statement.slot, piece.words) == reader.read(statement.slot, words):
                    return replace(statement, operand=piece.words)
    return statement


def _can_be_copied(statement: Statement, prompt: str) -> bool:
    """A label with free text that the prompt does not show would teach the model to invent it."""
    if isinstance(statement, Assign) and statement.slot.type == "text" and isinstance(statement.operand, str):
        return set(stems(statement.operand)) <= set(stems(prompt))
    return True


def _in_order(statements: list[Statement]) -> list[Statement]:
    """A verdict, then each table's intent and values, then questions."""
    tables = [
        s.intent.domain if isinstance(s, Begin) else s.slot.domain if isinstance(s, Assign) else ""
        for s in statements
    ]

    def place(index: int) -> tuple[int, int, bool]:
        statement = statements[index]
        if tables[index]:
            return 1, tables.index(tables[index]), not isinstance(statement, Begin)
        return (0 if isinstance(statement, Call) and statement.act in _LEADING else 2), 0, False

    return list(dict.fromkeys(statements[index] for index in sorted(range(len(statements)), key=place)))


def _blurred(rng: Random, evidence: list[Evidence], reader: Reader) -> list[Evidence]:
    """Some true evidence dropped and some false added, so that recognisers can change later."""
    evidence = [piece for piece in evidence if rng.random() > 0.03]
    words = list(WORD.finditer(reader.message))
    slots = [slot for slot in reader.assistant.slots() if slot.values]
    if words and slots and rng.random() < 0.04:
        word = rng.choice(words)
        evidence.append(Evidence(Span(*word.span()), word[0], (rng.choice(slots),), rng.random() < 0.15))
    return sorted(evidence, key=lambda piece: piece.span)
