"""What is valid in an assistant, but probably not what its author meant."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import combinations

from llmdialog.ontology.binding import cell_values, only_for_actions
from llmdialog.ontology.checks import Problems, bundled_replies, names_in
from llmdialog.ontology.loader import Loaded
from llmdialog.ontology.model import Assistant, Domain, Intent, Slot, sql_name
from llmdialog.ontology.sources import Data, unset_variables
from llmdialog.yamlfile import Location, suggestion

_SINGLE_BRACES = re.compile(r"(?<!\{)\{\s*(\w+)\s*\}(?!\})")


def warnings(loaded: Loaded) -> Iterator[str]:
    found = [*_replies(loaded.assistant), *_repeated_questions(loaded.assistant)]
    for domain in loaded.assistant.domains.values():
        found += _domain(("domains", domain.name), domain, loaded.data.get(domain.name))
        found += _taken_from_rows(domain, loaded.file.data["domains"][domain.name].get("slots", {}))
    yield from (loaded.file.problem(location, f"warning: {cause}") for location, cause in found)
    yield from dict.fromkeys(warning for data in loaded.data.values() for warning in data.warnings)


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))


def _template(at: Location, source: str, known: Collection[str] | None) -> Problems:
    for name in _SINGLE_BRACES.findall(source):
        yield at, f"{{{name}}} is shown as it is. A value needs two braces: {{{{ {name} }}}}"
    if known is not None:
        for name in sorted(names_in(source).difference(known)):
            yield at, f"{{{{ {name} }}}} names nothing here, so it will be blank.{suggestion(name, known)}"


def _replies(assistant: Assistant) -> Problems:
    for name, template in assistant.replies.items():
        yield from _template(("replies", name), template, sorted(names_in(bundled_replies()[name])))


def _repeated_questions(assistant: Assistant) -> Problems:
    first: dict[str, str] = {}
    for i, entry in enumerate(assistant.faq):
        for question in entry.questions:
            if first.setdefault(_words(question), entry.answer) != entry.answer:
                yield ("faq", i), f"an earlier entry gives another answer to '{question}'"


def _domain(at: Location, domain: Domain, data: Data | None) -> Problems:
    for one, other in combinations(domain.slots.values(), 2):
        if _alike(one, other):
            cause = f"{one.name} and {other.name} cannot be told apart. Give each its own `description`"
            yield (*at, "slots", other.name), cause
    for first, second in combinations(domain.intents.values(), 2):
        if first.description and _words(first.description) == _words(second.description):
            yield (*at, "intents", second.name), f"{first.name} and {second.name} have the same description"
    for slot in domain.slots.values():
        yield from _slot((*at, "slots", slot.name), slot, domain, data)
    for intent in domain.intents.values():
        yield from _intent((*at, "intents", intent.name), intent, domain)


def _taken_from_rows(domain: Domain, written: Mapping[str, Collection[str]]) -> Problems:
    for slot in domain.filters:
        if slot.type == "text" and "column" not in written[slot.name] and only_for_actions(slot, domain):
            fix = "If it is the customer's own, rename it; if not, give its `column`"
            yield (
                ("domains", domain.name, "slots", slot.name),
                f"{slot.name} is taken from the chosen row. {fix}",
            )


def _alike(one: Slot, other: Slot) -> bool:
    """One value would fit both, and only their names say which is which."""
    about = [_words(slot.description or slot.ask or slot.label) for slot in (one, other)]
    if (one.type, one.pattern, about[0]) != (other.type, other.pattern, about[1]):
        return False
    if one.values and other.values:
        return not one.value_set.isdisjoint(other.value_set)
    return one.type != "boolean" or bool(about[0])  # a boolean is spoken of by its name


def _slot(at: Location, slot: Slot, domain: Domain, data: Data | None) -> Problems:
    if not slot.column and not any(slot.name in intent.slots for intent in domain.intents.values()):
        yield at, f"no intent uses {slot.name}. Add it to `requires` or `optional`"
    if data and (unlisted := [value for value in cell_values(slot, data) if value not in slot.value_set]):
        yield at, f"the data has {_some(unlisted)}, which `values` lacks, so nobody can ask for that"
    meanings = {_words(value): value for value in slot.values} if slot.synonyms else {}
    for value, synonyms in slot.synonyms.items():
        for word in synonyms:
            if (other := meanings.setdefault(_words(word), value)) != value:
                yield (*at, "synonyms", value), f"'{word}' stands for both {other} and {value}"
    yield from _template((*at, "ask"), slot.ask, [name for name in domain.slots if name != slot.name])
    yield from _template((*at, "phrase"), slot.phrase, ["value"])


def _intent(at: Location, intent: Intent, domain: Domain) -> Problems:
    columns = domain.table.columns if domain.table else ()
    for name in intent.slots if intent.searches else ():
        if not domain.slots[name].column:
            yield at, f"{name} narrows no search, since no column has its name.{suggestion(name, columns)}"
    for position, name in enumerate(intent.requires):
        for later in domain.slots[name].when.keys() & intent.requires[position:]:
            if domain.slots[later].default is None:
                yield (*at, "requires"), f"{name} depends on {later}, so it should come after it"
    record = domain.intents[intent.action.target].slots if intent.action.kind == "change" else ()
    for name in record:
        for other in domain.slots[name].when.keys() & record:
            if (name in intent.slots) != (other in intent.slots):
                yield at, f"{name} depends on {other}, so a change should take both or neither"
    for name in unset_variables(intent.action.target) if intent.action.kind == "http" else ():
        yield (*at, "action"), f"the environment variable {name} is not set"
    yield from _template((*at, "say"), intent.say, _sayable(intent, domain))


def _sayable(intent: Intent, domain: Domain) -> list[str] | None:
    """None if it may be anything, as with what a back end returns."""
    if intent.action.kind in ("python", "http"):
        return None
    record = domain.intents.get(intent.action.target)
    slots = [*intent.slots, *(record.slots if record else ())]
    row = [*domain.info, *(name for slot in domain.filters for name in (slot.name, str(slot.column)))]
    if intent.searches:
        return [*(slot.name for slot in domain.filters), *map(sql_name, row), "count", "rows"]
    return [*slots, *(map(sql_name, row) if domain.key in slots else ()), "reference", "result", "cancelled"]


def _some(values: Iterable[str]) -> str:
    first, *rest = values
    return f"'{first}'" + (f" and {len(rest):,} more" if rest else "")
