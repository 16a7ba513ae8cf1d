"""The tracking prompt: the tables, which are cached, and then the turn."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from llmdialog.ontology.model import Assistant, Domain, Intent, Slot, Value, Values, sql_name
from llmdialog.recognisers.spelling import respell
from llmdialog.recognisers.words import FUNCTION_WORDS, stems
from llmdialog.templating import environment, prompt_text
from llmdialog.understanding.context import Context
from llmdialog.understanding.evidence import Evidence
from llmdialog.understanding.statements import quote

MOST_LISTED_VALUES = 8
_MOST_HINTED_SLOTS = 3
_MOST_EARLIER = 3
_MOST_OFFERED = 3
_MOST_SYSTEM_WORDS = 48
_LONGEST_VERDICT = 3  # words


@dataclass(frozen=True)
class _Line:
    name: str
    description: str
    type: str = ""


def tables_prompt(assistant: Assistant, domains: Sequence[Domain]) -> str:
    tables = [
        {
            "name": sql_name(domain.name),
            "description": prompt_text(domain.description),
            "intents": [_intent(intent) for intent in domain.intents.values()],
            "columns": [_column(slot) for slot in domain.slots.values()],
            "info": [sql_name(column) for column in domain.info],
        }
        for domain in domains
    ]
    template = environment(assistant.prompts).get_template("tables.jinja")
    return template.render(description=prompt_text(assistant.description), tables=tables)


def turn_prompt(assistant: Assistant, context: Context, message: str, evidence: Sequence[Evidence]) -> str:
    heard = set(stems(respell(message).text)) - FUNCTION_WORDS
    known = {**context.finished, **{name: values for name, values in context.state.items() if values}}
    earlier = [
        sql_name(name) + _filled(values, set())
        for name, values in known.items()
        if name != context.domain and values
    ]
    task = ""
    if context.domain:
        task = sql_name(context.domain) + (f".{sql_name(context.intent.name)}" if context.intent else "")
        values = context.state.get(context.domain, {})
        if context.confirming and len(message.split()) > _LONGEST_VERDICT:
            heard |= _free_text(assistant.domains[context.domain], values)
        task += _filled(values, heard)
    qualify = len(assistant.domains) > 1
    template = environment(assistant.prompts).get_template("turn.jinja")
    return template.render(
        earlier=earlier[-_MOST_EARLIER:],
        task=task,
        offered=[prompt_text(name) for name in context.offered[:_MOST_OFFERED]],
        said=prompt_text(" ".join(context.said.split()[-_MOST_SYSTEM_WORDS:])),
        expects="confirm" if context.confirming else context.asks and sql_name(context.asks.name),
        message=prompt_text(message),
        hints=list(_hints(evidence, context.domain, qualify)),
    )


def _intent(intent: Intent) -> _Line:
    example = f' "{intent.examples[0]}"' if intent.examples else ""
    return _Line(sql_name(intent.name), prompt_text(intent.description + example))


def _column(slot: Slot) -> _Line:
    kind: str = slot.type
    if slot.values:
        listed = len(slot.values) <= MOST_LISTED_VALUES and sum(map(len, slot.values)) <= 80
        kind += f"({', '.join(slot.values if listed else (*slot.values[:2], '...'))})"
    return _Line(sql_name(slot.name), prompt_text(slot.description), prompt_text(kind))


def _free_text(domain: Domain, values: Values) -> set[str]:
    """A reply to the read-back may mend one word of a name or an address, and say none of the rest."""
    texts = (
        str(values[name]) for name, slot in domain.slots.items() if slot.type == "text" and name in values
    )
    return set(stems(" ".join(texts))) - FUNCTION_WORDS


def _filled(values: Values, heard: set[str]) -> str:
    """The names of the slots that are set. A value only costs tokens when the message echoes it."""
    shown = []
    for name, value in values.items():
        echoed = next((text for text in _spoken(value) if heard.intersection(stems(text))), None)
        shown.append(sql_name(name) + (f"={quote(prompt_text(echoed)[:60])}" if echoed else ""))
    return f"({', '.join(shown)})" if shown else ""


def _spoken(value: Value) -> list[str]:
    if isinstance(value, list | dict):
        return [str(item) for item in (value if isinstance(value, list) else value.values())]
    if isinstance(value, bool) or re.fullmatch(r"\d{4}-\d\d-\d\d", str(value)):
        return []
    if clock := re.fullmatch(r"(\d\d):(\d\d)", str(value)):
        return [f"{int(clock[1]) % 12 or 12}:{clock[2]}".removesuffix(":00")]
    return [str(value)]


def _hints(evidence: Sequence[Evidence], table: str | None, qualify: bool) -> Iterator[str]:
    """A table is named where the hints move to it."""
    for piece in evidence:
        domain, *others = {slot.domain for slot in piece.slots}
        moves = qualify and not others and domain != table
        table = domain if moves else table
        yield f"{sql_name(domain)}: " * moves + _clause(piece)


def _clause(evidence: Evidence) -> str:
    """As the SQL would take it, since a small model finds copying easier than reordering."""
    names = list(dict.fromkeys(sql_name(slot.name) for slot in evidence.slots))[:_MOST_HINTED_SLOTS]
    value = quote(prompt_text(evidence.words)) + ("" if evidence.whole else "?")
    if evidence.slots[0].type in ("phone", "email", "boolean"):
        value = "?"  # long and plain to see, or not in the words at all
    return f"{'/'.join(names)}={value}"
