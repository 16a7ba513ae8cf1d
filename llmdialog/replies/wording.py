"""Values, and the names of things, as a person would write them."""

import re
from collections.abc import Sequence
from datetime import date, time

from llmdialog.ontology.model import DONTCARE, NUMERIC, Assistant, Domain, Intent, Slot, Value, spaced

_CURRENCIES = {"pound": "£", "gbp": "£", "£": "£", "dollar": "$", "usd": "$", "$": "$", "euro": "€", "€": "€"}
_PEOPLE = re.compile(r"\b(people|party|persons?|covers|group|diners|headcount)\b")
_IRREGULAR = {"people": "person", "children": "child", "feet": "foot"}
_KINDS = {
    "integer": "a whole number",
    "number": "a number",
    "boolean": "a yes or a no",
    "date": "a date, such as Friday or 12 April",
    "time": "a time, such as 7:30 pm",
    "phone": "a full phone number",
    "email": "an email address",
}


def joined(items: Sequence[str], word: str = "and") -> str:
    if len(items) < 2:
        return "".join(items)
    comma = "; " if any(", " in re.sub(r"\(.*?\)", "", item) for item in items) else ", "
    return f"{comma.join(items[:-1])} {word} {items[-1]}"


def listed(phrases: Sequence[str]) -> str:
    """With commas, except between a day and its time."""
    text = ""
    for before, each in zip(("", *phrases), phrases, strict=False):
        text += (
            " " if before.startswith("on ") and each.startswith("at ") else ", " if before else ""
        ) + each
    return text


def plural(noun: str) -> str:
    if noun.endswith("s") and not noun.endswith(("ss", "us")):
        return noun
    if re.search(r"[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if re.search(r"(s|x|ch|sh)$", noun) else "s")


def singular(noun: str) -> str:
    noun = _IRREGULAR.get(noun, noun)
    noun = re.sub(r"(?<=..[^aeiou])(?<!ov)(?<!ok)(?<!th)(?<!wn)ies$", "y", noun)  # but not movies or cookies
    return re.sub(r"(?:(?<=ss)|(?<=x)|(?<=[cs]h)|(?<=bus))es$|(?<=..[^sui])s$", "", noun)


def label(slot: Slot) -> str:
    words = re.sub(r"^(has|is|num|n) ", "", spaced(slot.name))
    words = re.sub(
        r"\b(ref|no|qty)$", lambda m: {"ref": "reference", "no": "number", "qty": "quantity"}[m[0]], words
    )
    if slot.type == "integer" and re.fullmatch(r"\w+[^su]s|children", words):
        words = f"number of {words}"
    return slot.label or {"phone": "phone number", "people": "number of people"}.get(words, words)


def things(domain: Domain) -> str:
    key = spaced(domain.key) if domain.key else "name"
    return plural(
        domain.label or (spaced(domain.name) if key in ("name", "title", "id") else key.removesuffix(" name"))
    )


def task(intent: Intent) -> str:
    text = intent.description.rstrip(".") or f"{spaced(intent.name)} {spaced(intent.domain)}"
    return text[0].lower() + text[1:] if text[1:2].islower() else text


def offers(assistant: Assistant) -> str:
    domains = assistant.domains.values()
    intents = [intent for domain in domains for intent in domain.intents.values()]
    if len(intents) > 5:
        intents = [next(iter(domain.intents.values())) for domain in domains][:6]
    return joined([task(intent) for intent in intents], "or")


def kind(slot: Slot) -> str:
    about = re.sub(r"^(the|a|an) ", "", slot.description)
    return _KINDS.get(slot.type) or f"the {about if label(slot) in about else label(slot)}"


def _currency(slot: Slot) -> str:
    if slot.unit:
        return slot.unit if slot.unit in "£$€¥₹" else ""
    found = re.search(r"\bin (pound|dollar|euro)s\b|\b(gbp|usd)\b|([£$€])", slot.description.lower())
    heavy = re.search(r"\b(weigh\w*|lbs?)\b", f"{slot.name} {slot.description}".lower())
    return _CURRENCIES[next(filter(None, found.groups()))] if found and not heavy else ""


def value(slot: Slot, held: Value) -> str:
    if held == DONTCARE:
        return "any"
    if isinstance(held, list):
        return joined([str(item) for item in held])
    if isinstance(held, dict):
        low, high = (value(slot, held[sign]) if sign in held else "" for sign in (">=", "<="))
        if low and high:
            return f"between {low} and {high}"
        least, most = ("at least", "up to") if slot.type in NUMERIC else ("no earlier than", "no later than")
        return f"{least} {low}" if low else f"{most} {high}"
    if isinstance(held, bool):
        return "yes" if held else "no"
    if isinstance(held, int | float):
        if sign := _currency(slot):
            return f"{sign}{held:,.2f}".removesuffix(".00")
        return f"{held:,}" if abs(held) >= 10_000 else str(held)
    if slot.type == "date" and re.fullmatch(r"\d{4}-\d\d-\d\d", held):
        day = date.fromisoformat(held)
        return f"{day:%A} {day.day} {day:%B}"
    if slot.type == "time" and re.fullmatch(r"\d\d:\d\d", held):
        clock = time.fromisoformat(held)
        return f"{clock.hour % 12 or 12}:{clock:%M} {'am' if clock.hour < 12 else 'pm'}".replace(":00", "")
    return held


def phrase(slot: Slot, held: Value, text: str, domain: Domain) -> str:
    """`text`, with what shows which detail it is: `for 2 nights`, `under the name Okoro`."""
    name, about = label(slot), f"{spaced(slot.name)} {slot.description.lower()}"
    if held == DONTCARE:
        return f"any {name}"
    if isinstance(held, bool):
        return f"{'with' if held else 'without'} {name}"
    if isinstance(held, list):
        return f"with {text}" if slot.name not in _required(domain) else text
    alone = sum(other.type == slot.type for other in domain.slots.values()) == 1
    if slot.type in ("date", "time") and alone:
        return text if isinstance(held, dict) else f"{'on' if slot.type == 'date' else 'at'} {text}"
    if slot.type in NUMERIC:
        return _amount(slot, held, text, domain)
    if re.fullmatch(r"from|origin|to|destination", name):
        return f"{'from' if name in ('from', 'origin') else 'to'} {text}"
    if slot.name == domain.key or (slot.type == "enum" and _speaks_for_itself(slot, text, domain)):
        return text
    if name in ("name", "customer", "customer name", "full name") and "pet" not in about:
        return f"under the name {text}"
    return f"{name} {text}"


def _required(domain: Domain) -> set[str]:
    return {name for intent in domain.intents.values() for name in intent.requires}


def _amount(slot: Slot, held: Value, text: str, domain: Domain) -> str:
    if _currency(slot):
        return (
            text
            if sum(bool(_currency(other)) for other in domain.slots.values()) == 1
            else f"{label(slot)} {text}"
        )
    name = re.sub(r"^(number of|num|no of) ", "", spaced(slot.name))
    unit = slot.unit or (
        "people" if _PEOPLE.search(name) else name if re.search(r"[^su]s$|children$", name) else ""
    )
    if not unit:
        return f"{label(slot)} {text}"
    lead = "for " if unit in ("people", "guests", "nights", "days", "hours", "weeks") else ""
    return f"{lead}{text} {singular(unit) if held == 1 else unit}"


def _speaks_for_itself(slot: Slot, text: str, domain: Domain) -> bool:
    shared = any(text in other.value_set for other in domain.slots.values() if other is not slot)
    return (
        not shared and not text[:1].isupper() and not text[:1].isdigit() and text not in ("yes", "no", "none")
    )


def question(slot: Slot, domain: Domain) -> str:
    """For a slot with no `ask` of its own."""
    name, about = label(slot), re.split(r"[,;(]", slot.description)[0].strip().rstrip(".?")
    name += " address" * (name == "email")
    alone = sum(other.type == slot.type for other in domain.slots.values()) == 1
    if slot.type == "boolean":
        return f"Would you like {name}?" if not about.startswith("whether") else f"Can you tell me {about}?"
    if slot.type in ("date", "time") and alone:
        return "Which day would you like?" if slot.type == "date" else "What time would you like?"
    if 1 < len(slot.values) <= 5:
        return f"Which {name} would you like: {joined(slot.values, 'or')}?"
    if slot.values:
        return f"Which {name} would you like?"
    if re.match(r"(how|when|where|who|what|which) ", about, re.I):
        return f"Can you tell me {about[0].lower()}{about[1:]}?"
    if slot.type == "integer" and (slot.unit or re.search(r"[^su]s$|people$|children$", name)):
        return f"How many {slot.unit or name.removeprefix('number of ')}?"
    if about and about[1:2].islower():
        return f"What is the {re.sub(r'^(the|a|an) ', '', about[0].lower() + about[1:])}?"
    return (
        f"What is your {name}?"
        if slot.type in ("phone", "email") or name == "name"
        else f"What is the {name}?"
    )
