"""Worked examples for a model with no adapter, in the assistant's own tables."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property

from llmdialog.engines.base import Message
from llmdialog.ontology.model import Assistant, Domain, Intent, Slot, Values, spaced
from llmdialog.understanding.context import Context
from llmdialog.understanding.evidence import Evidence, gather
from llmdialog.understanding.lexicon import Lexicon
from llmdialog.understanding.prompt import turn_prompt
from llmdialog.understanding.statements import Act, Assign, Begin, Call, Select, Statement, to_sql

_RETRIEVED = 2
_NOW = datetime(2026, 1, 5, 9)
_SAMPLES = {
    "date": ("the 21st", "next monday"),
    "time": ("5pm", "9:15"),
    "phone": ("020 7946 0958", "0161 496 0321"),
    "email": ("kim@example.com", "lee@example.org"),
    "boolean": ("yes", "yes"),
}


@dataclass(frozen=True)
class Example:
    """A labelled turn."""

    context: Context
    message: str
    statements: tuple[Statement, ...]


class Demonstrations:
    def __init__(self, assistant: Assistant, lexicon: Lexicon, examples: Sequence[Example]) -> None:
        self._assistant, self._lexicon, self._examples = assistant, lexicon, examples

    def fixed(self, domains: Sequence[Domain]) -> list[Message]:
        """Made from the ontology. They are part of the cached prefix, so they cost nothing a turn."""
        examples = [example for domain in domains for example in _of_domain(domain, brief=len(domains) > 2)]
        intents = [intent for domain in domains for intent in domain.intents.values()]
        return self._messages([*examples, *_of_any_task(max(intents, key=lambda each: not each.searches))])

    def like(self, context: Context, evidence: list[Evidence]) -> list[Message]:
        """The owner's examples whose change could be this one, whatever their wording."""
        wanted = _features(context, evidence)
        ranked = sorted(self._indexed, key=lambda pair: -len(pair[0] & wanted) / (len(pair[0] | wanted) or 1))
        return self._messages([example for _, example in reversed(ranked[:_RETRIEVED])])

    @cached_property
    def _indexed(self) -> list[tuple[set[object], Example]]:
        return [(_features(example.context, self._evidence(example)), example) for example in self._examples]

    def _evidence(self, example: Example) -> list[Evidence]:
        return gather(example.message, self._assistant.slots(), self._lexicon, example.context)

    def _messages(self, examples: list[Example]) -> list[Message]:
        messages: list[Message] = []
        for example in examples:
            turn = turn_prompt(self._assistant, example.context, example.message, self._evidence(example))
            messages.append({"role": "user", "content": turn})
            messages.append({"role": "assistant", "content": to_sql(example.statements)})
        return messages


def _features(context: Context, evidence: list[Evidence]) -> set[object]:
    return {context.domain, context.asks, context.confirming, *(piece.slots[0] for piece in evidence)}


def _sample(slot: Slot, which: int) -> str:
    if slot.values:
        return slot.values[-which].lower()
    if slot.type in ("integer", "number"):
        return str(max(float(slot.minimum or 0), min(3 + which, float(slot.maximum or 9)))).removesuffix(".0")
    if slot.type in _SAMPLES:
        return _SAMPLES[slot.type][which]
    if slot.pattern or "ref" in slot.name:
        return ("QX-70316", "LT-52948")[which]
    return (
        ("48 Alder Street", "7 Mill Yard")[which]
        if "address" in slot.name
        else ("Kim Novak", "Lee Amari")[which]
    )


def _said(slot: Slot, words: str) -> str:
    lead = {"date": "on ", "time": "at ", "enum": "", "list": "with "}.get(slot.type, f"{spaced(slot.name)} ")
    if slot.type == "boolean":
        return f"with {spaced(slot.name)}"
    return f"{words} {spaced(slot.name)}" if slot.type == "integer" else lead + words


def _of_domain(domain: Domain, *, brief: bool) -> Iterator[Example]:
    idle = Context(now=_NOW)
    for intent in domain.intents.values():
        wish = f"i want to {intent.description or spaced(intent.name)}"
        slots = [domain.slots[name] for name in intent.slots]
        if not brief or not slots:
            yield Example(idle, wish, (Begin(intent),))
        if slots:
            told = [Assign(slot, _sample(slot, 0)) for slot in slots[:6]]
            words = ", ".join(_said(each.slot, str(each.operand)) for each in told)
            yield Example(idle, f"{wish}, {words}", (Begin(intent), *told))
        filled: Values = {}
        for slot in slots[: len(intent.requires)] if not intent.searches else ():
            if slot.type == "text" or not brief:
                state, words = {domain.name: dict(filled)}, _sample(slot, 1)
                asking = replace(
                    idle, state=state, domain=domain.name, intent=intent, said=slot.ask, asks=slot
                )
                yield Example(asking, words if len(filled) % 2 else f"it's {words}", (Assign(slot, words),))
            filled[slot.name] = _sample(slot, 1)
        if intent.searches and domain.key and not brief:
            yield from _of_offers(domain, intent, domain.slots[domain.key])


def _of_offers(domain: Domain, search: Intent, key: Slot) -> Iterator[Example]:
    offering = Context(
        now=_NOW, domain=domain.name, intent=search, offered=key.values[:1], said="Would you like it?"
    )
    for slot in [slot for slot in domain.filters if slot.type == "number"][:1]:
        yield Example(offering, f"what's the {spaced(slot.name)}?", (Select(domain.name, (slot.name,)),))
        yield Example(offering, "nothing over 25", (Assign(slot, "25", "<="),))
    for intent in [
        each for each in domain.intents.values() if key.name in each.requires and not each.searches
    ][:1]:
        told = Assign(
            slot := domain.slots[intent.requires[min(1, len(intent.requires) - 1)]], _sample(slot, 0)
        )
        message = f"i'll take that one, {_said(slot, str(told.operand))}"
        yield Example(offering, message, (Call(Act.PICK), Begin(intent), told))


def _of_any_task(intent: Intent) -> Iterator[Example]:
    busy = Context(now=_NOW, domain=intent.domain, intent=intent)
    confirming = replace(busy, said="Shall I go ahead?", confirming=True)
    yield Example(busy, "do you give refunds?", (Call(Act.FAQ),))
    yield Example(busy, "never mind, drop it", (Call(Act.CANCEL),))
    yield Example(busy, "who won the match?", (Call(Act.OUT_OF_SCOPE),))
    yield Example(confirming, "nope", (Call(Act.NO),))
    yield Example(confirming, "fine, thank you", (Call(Act.YES),))
    yield Example(confirming, "yeah", (Call(Act.YES),))
