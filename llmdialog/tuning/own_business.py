"""An owner's assistant as a business for the generator, with phrases made from its own names and examples."""

import re
from collections.abc import Sequence

from llmdialog.ontology.model import NUMERIC, Assistant, Domain, Intent, Slot, spaced, sql_name
from llmdialog.tuning.business import Business, Script, Seed, phrases
from llmdialog.understanding.demonstrations import Example
from llmdialog.understanding.lexicon import Lexicon
from llmdialog.understanding.statements import Assign

_WISH = "(i want to|i'd like to|I need to|can i|Could I|I'm looking to|help me)"
_FILLS = {
    "code": r"ref\w*|code|number|id",
    "address": r"address|street",
    "city": r"city|town|location|place",
    "person": r"name|who",
}
_LEADS = {"date": "(on|for|)", "time": "(at|for|around)", "list": "(with|and|plus)", "enum": "(the|a|)"}
_ENOUGH_VALUES = 5


def own_business(assistant: Assistant, examples: Sequence[Example]) -> Business:
    lexicon = Lexicon(assistant.slots())
    scripts = [_script(domain, examples, lexicon) for domain in assistant.domains.values()]
    questions = [_plain(question) for entry in assistant.faq for question in entry.questions]
    return Business(assistant, scripts, questions or phrases("acts")["faq"], [])


def _script(domain: Domain, examples: Sequence[Example], lexicon: Lexicon) -> Script:
    slots = {sql_name(name): slot for name, slot in domain.slots.items()}
    seed = {
        "slots": {name: _slot(slot, domain, examples) for name, slot in slots.items()},
        "intents": {name: _intent(intent, lexicon) for name, intent in domain.intents.items()},
        "info": {column: _questions(spaced(column)) for column in domain.info},
    }
    return Script(domain, seed, slots, dict(domain.intents), {})


def _intent(intent: Intent, lexicon: Lexicon) -> Seed:
    # An example that holds a value would teach the model to pass that value over.
    own = [
        _plain(text) for text in intent.examples if not any(lexicon.find(text)) and not re.search(r"\d", text)
    ]
    wish = _plain(intent.description or f"{spaced(intent.name)} {spaced(intent.domain)}")
    openings = [*own, f"{_WISH} {wish}", wish]
    return {"open": openings, "say": openings}


def _slot(slot: Slot, domain: Domain, examples: Sequence[Example]) -> Seed:
    noun, mark = _plain(slot.label or spaced(slot.name)), f"{{{sql_name(slot.name)}}}"
    parts = [f"(the|my|) {noun} (is|) {mark}"]
    if slot.type == "boolean":
        ways = {"yes": ("with", "i need", "it must have"), "no": ("no", "without", "i don't want")}
        parts = [f"{mark[:-1]}={word}:{lead} {noun}}}" for word, leads in ways.items() for lead in leads]
    elif slot.type in NUMERIC:
        parts += [f"(for|) {mark} {noun}"] * 2
    elif slot.type in _LEADS and (
        slot.values or sum(s.type == slot.type for s in domain.slots.values()) == 1
    ):
        parts += [f"{_LEADS[slot.type]} {mark}"] * 3
    return {
        "nouns": [noun],
        "ask": [slot.ask] if slot.ask else [],
        "parts": parts,
        "questions": _questions(noun) if slot.column and slot.name != domain.key else [],
    } | (
        {}
        if slot.values
        else {"fill": _fill(slot, examples)}
        if slot.type in ("text", "enum", "list")
        else {}
    )


def _fill(slot: Slot, examples: Sequence[Example]) -> str | list[str]:
    """The values that the owner's conversations give, if they are enough, or else a kind to invent."""
    assigns = (each for example in examples for each in example.statements if isinstance(each, Assign))
    given = list(dict.fromkeys(a.operand for a in assigns if a.slot is slot and isinstance(a.operand, str)))
    kinds = (
        kind
        for text in (spaced(slot.name), slot.description.lower())
        for kind, words in _FILLS.items()
        if re.search(rf"\b({words})\b", text)
    )
    kind = "code" if slot.pattern else next(kinds, "")
    return kind or (given if len(given) >= _ENOUGH_VALUES else "company")


def _questions(noun: str) -> list[str]:
    return [f"(what's|what is|tell me|and) (the|its) {_plain(noun)}(?|)"]


def _plain(text: str) -> str:
    """Without the characters that the generator reads as mark-up."""
    return " ".join(re.sub(r"[(){}|]", " ", text).split())
