"""System acts in words: a template for each, which the model may reword."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from jinja2 import TemplateError

from llmdialog.dialogue.acts import Fact, Rows, SystemAct, Template
from llmdialog.dialogue.state import naming_column
from llmdialog.ontology.model import Assistant, Domain, Intent, Row, Slot, Value, spaced
from llmdialog.replies import wording
from llmdialog.replies.rewording import Rewording, Rewriter
from llmdialog.replies.templates import compiled, source_of

# The read-back, results, and whatever an owner wrote as an answer are never reworded.
_REWORDABLE = {
    **dict.fromkeys(("found", "found_one", "found_more"), "offer"),
    "ask": "ask",
    **dict.fromkeys(("open", "anything_else"), "anything_else"),
    "propose": "suggest",
    "bye": "bye",
}
_ALTERNATIVES = "options"
_KEPT_AS_WORDS = ("question", "task", "things", "label")


@dataclass(frozen=True)
class Reply:
    text: str
    question: str  # its closing question as the template has it, which is what the tracker is shown
    rewording: Rewording | None = None


class Speaker:
    def __init__(self, assistant: Assistant, today: date) -> None:
        self._assistant, self._today = assistant, today

    def speak(self, acts: Sequence[SystemAct], rewriter: Rewriter | None = None) -> Reply:
        fields = [{name: self._worded(name, value) for name, value in act.fields.items()} for act in acts]
        for act, each in zip(acts, fields, strict=True):
            if act.name == "unknown" and self._lists(fields[-1].get("question", ""), act.fields["label"]):
                each.pop(_ALTERNATIVES, None)
        texts = [self._render(act.name, each) for act, each in zip(acts, fields, strict=True)]
        last = texts[-1] if texts else ""
        question = last if acts and acts[-1].name == "ask" else re.split(r"(?<=[.!?]) (?=[A-Z])", last)[-1]
        rewording = None
        # Only the closing act, which bounds the cost at one short call.
        if rewriter and acts and acts[-1].name in _REWORDABLE:
            held_out = {k: v for k, v in fields[-1].items() if isinstance(v, str) and k not in _KEPT_AS_WORDS}
            template = self._render(
                acts[-1].name, {**fields[-1], **{name: f"{{{name}}}" for name in held_out}}
            )
            if acts[-1].name == "ask" and "{{" in acts[-1].fields["question"][0].ask:
                template = ""  # it quotes the user's values, which the model must not see as its own words
            if template:
                rewording = rewriter.reword(_REWORDABLE[acts[-1].name], template)
                texts[-1] = re.sub(r"\{(\w+)\}", lambda m: held_out.get(m[1], m[0]), rewording.text)
        return Reply(
            " ".join(filter(None, texts)),
            question if "?" in question or acts[-1].name == "ask" else "",
            rewording,
        )

    def _lists(self, question: str, slot: Slot) -> bool:
        return all(value.casefold() in question.casefold() for value in slot.values)

    def _render(self, name: str, fields: dict[str, Any]) -> str:
        return compiled(source_of(self._assistant, name)).render(fields).strip()

    def _worded(self, name: str, field: Any) -> Any:
        match field:
            case Fact(slot, value):
                return self._value(slot, value)
            case [Fact(), *_] if name == _ALTERNATIVES:
                return wording.joined([self._value(fact.slot, fact.value) for fact in field], "or")
            case [Fact(), *_]:
                return wording.listed([self._phrase(fact.slot, fact.value) for fact in field])
            case [[Fact()], *_]:
                return wording.joined([self._worded("", facts) for facts in field], "or")
            case Slot():
                return wording.label(field)
            case Intent():
                return wording.task(field)
            case Domain():
                return wording.things(field)
            case Assistant():
                return wording.offers(field)
            case Rows(domain, rows, columns):
                return wording.joined([self._row(domain, row, columns) for row in rows])
            case Template(source, values):
                return self._owners(source, values)
            case (Slot() as slot, Domain() as domain, facts):
                values = {fact.slot.name: fact for fact in facts}
                return self._owners(slot.ask, values) if slot.ask else wording.question(slot, domain)
            case (Slot() as slot, str()):
                return wording.kind(slot)
            case (Domain() as domain, dict() as row, columns):
                return self._cells(domain, row, columns)
        return field

    def _owners(self, source: str, values: dict[str, Any]) -> str:
        worded = {name: self._worded("", value) for name, value in values.items()}
        try:
            return compiled(source).render(worded).strip()
        except (TemplateError, TypeError, ValueError, ArithmeticError):
            # An action may already have run, so the user must still hear of it.
            return self._render("done", worded) if "result" in values else source

    def _value(self, slot: Slot, value: Value) -> str:
        text = wording.value(slot, value)
        if slot.type == "date" and re.fullmatch(r"\d{4}-\d\d-\d\d", str(value)):
            days = (date.fromisoformat(str(value)) - self._today).days
            text += "" if -30 < days < 300 else f" {str(value)[:4]}"
        return text

    def _phrase(self, slot: Slot, value: Value) -> str:
        text = self._value(slot, value)
        if slot.phrase and value != "dontcare":
            return compiled(slot.phrase).render(value=text)
        return wording.phrase(slot, value, text, self._assistant.domains[slot.domain])

    def _row(self, domain: Domain, row: Row, columns: Sequence[str]) -> str:
        name, details = row.get(naming_column(domain)), self._cells(domain, row, columns)
        return f"{name} ({details})" if details else str(name)

    def _cells(self, domain: Domain, row: Row, columns: Sequence[str]) -> str:
        slots = {slot.column: slot for slot in domain.filters} | {
            k: v for k, v in domain.slots.items() if not v.column
        }
        phrases = []
        for column in columns:
            if (cell := row.get(column)) is None:
                continue
            slot = slots.get(column)
            if slot and slot.match == "=":
                phrases.append(self._phrase(slot, cell))
            else:
                plain = slot or Slot(
                    domain=domain.name, name=column, type="text", unit=domain.units.get(column, "")
                )
                phrases.append(f"{spaced(column)} {self._value(plain, cell)}")
        return ", ".join(phrases)
