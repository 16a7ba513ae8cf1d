"""From statements to the changes that the ontology allows and the conversation supports."""

import re
from dataclasses import dataclass, field, replace

from llmdialog.engines.base import Completion
from llmdialog.ontology.model import DONTCARE, NUMERIC, ORDERED, Intent, Scalar, Slot, Value, spaced
from llmdialog.understanding.evidence import Evidence
from llmdialog.understanding.fitting import fitted
from llmdialog.understanding.rules import check_rules
from llmdialog.understanding.statements import Act, Assign, Begin, Call, Keyword, Select, Statement
from llmdialog.understanding.support import supported_words
from llmdialog.understanding.values import Invalid, Reader, Reason

MOST_ITEMS = 50
_ITSELF_A_BOUND = re.compile(
    r"\b(by|after|before|latest|earliest|until|max\w*|min\w*|budget|limit|deadline)\b"
)


@dataclass(frozen=True)
class Change:
    slot: Slot
    value: Value | None  # None clears the slot
    words: str = ""
    probability: float = 1.0


@dataclass(frozen=True)
class Rejection:
    slot: Slot
    words: str
    reason: Reason
    options: tuple[Scalar, ...] = ()
    probability: float = 1.0


@dataclass(frozen=True)
class Question:
    domain: str
    columns: tuple[str, ...] = ()
    about: Change | None = None
    order: str | None = None
    descending: bool = False


@dataclass
class Understanding:
    """What one message means, and how that was found."""

    intents: list[Intent] = field(default_factory=list)
    changes: dict[Slot, Change] = field(default_factory=dict)
    ruled_out: list[Change] = field(default_factory=list)
    rejections: list[Rejection] = field(default_factory=list)
    calls: dict[Act, Call] = field(default_factory=dict)
    questions: list[Question] = field(default_factory=list)
    evidence: list[Evidence] = field(default_factory=list)
    unexplained: list[Evidence] = field(default_factory=list)  # values that the state does not hold
    tables: tuple[str, ...] = ()
    prompt: str = ""
    sql: str | None = None
    errors: list[str] = field(default_factory=list)
    completion: Completion | None = None


def resolve(statements: list[Statement], reader: Reader, evidence: list[Evidence]) -> Understanding:
    result, statements = Understanding(evidence=evidence), fitted(statements, reader, evidence)
    for statement in statements:
        if isinstance(statement, Begin) and statement.intent not in result.intents:
            result.intents.append(statement.intent)
        elif isinstance(statement, Call):
            result.calls[statement.act] = statement
        elif isinstance(statement, Select):
            _ask(statement, reader, result)
    # Starts before ends and days before times, because each is read in the light of the last.
    assigns = [statement for statement in statements if isinstance(statement, Assign)]
    places = {assign.slot: _place(assign.slot, reader) for assign in assigns}
    for assign in sorted(assigns, key=lambda each: places[each.slot]):
        try:
            _assign(assign, _updated(reader, result), result)
        except Invalid as invalid:
            result.rejections.append(_rejection(assign, invalid))
    _enforce_rules(reader, result)
    result.unexplained = [
        piece for piece in evidence if piece.whole and not _is_held(piece, _updated(reader, result))
    ]
    return result


def _place(slot: Slot, reader: Reader) -> tuple[int, int]:
    if slot.type not in ("date", "time"):
        return 0, 0
    return 1 + (slot.type == "time"), list(reader.assistant.domains[slot.domain].slots).index(slot.name)


def _rejection(assign: Assign, invalid: Invalid) -> Rejection:
    words = assign.operand if isinstance(assign.operand, str) else ""
    return Rejection(assign.slot, words, invalid.reason, invalid.options, assign.probability)


def _updated(reader: Reader, result: Understanding) -> Reader:
    state = {domain: dict(values) for domain, values in reader.context.state.items()}
    for slot, change in result.changes.items():
        state.setdefault(slot.domain, {}).pop(slot.name, None)
        if change.value is not None:
            state[slot.domain][slot.name] = change.value
    return replace(reader, context=replace(reader.context, state=state))


def _ask(select: Select, reader: Reader, result: Understanding) -> None:
    about = None
    if select.about and isinstance(select.about.operand, str):
        try:
            words = supported_words(reader, result.evidence, select.about.slot, select.about.operand, 0)
            about = Change(select.about.slot, reader.read(select.about.slot, words), words)
        except Invalid as invalid:
            if invalid.reason != "unsupported":
                return result.rejections.append(_rejection(select.about, invalid))
    return result.questions.append(
        Question(select.domain, select.columns, about, select.order, select.descending)
    )


def _assign(assign: Assign, reader: Reader, result: Understanding) -> None:
    slot, operand, held = assign.slot, assign.operand, reader.context.value(assign.slot)
    value: Value | None
    words = ""
    if isinstance(operand, Keyword):
        value = None if operand is Keyword.NULL else DONTCARE
        if value and _needs_a_value(slot, reader):
            raise Invalid("needs_value")
    elif isinstance(operand, Slot):
        value = _copied(operand, slot, reader)
    else:
        words = supported_words(reader, result.evidence, slot, operand, assign.probability)
        if assign.operator == "<>":
            return _rule_out(slot, words, reader, result)
        value = _combined(assign, reader.read(slot, words), held, slot in result.changes)
        first = result.changes.get(slot)
        if (
            first
            and first.words
            and isinstance(first.value, str | int | float)
            and isinstance(value, str | int | float)
            and first.value != value
        ):
            # Two values for one slot, such as two dishes in one order: neither may silently win.
            del result.changes[slot]
            raise Invalid("ambiguous", (first.value, value))
    result.changes[slot] = Change(slot, value, words, assign.probability)
    return None


def _rule_out(slot: Slot, words: str, reader: Reader, result: Understanding) -> None:
    try:
        item, held = reader.read(slot, words), reader.context.value(slot)
    except Invalid:
        return  # what was never on offer needs no ruling out
    result.ruled_out.append(Change(slot, item, words))
    if isinstance(held, list) and item in held:
        result.changes[slot] = Change(slot, [each for each in held if each != item] or None, words)
    elif held == item:
        result.changes[slot] = Change(slot, None, words)


def _combined(assign: Assign, item: Scalar, held: Value | None, changed_already: bool) -> Value:
    slot = assign.slot
    if slot.type == "list":
        return list(dict.fromkeys([*(held if isinstance(held, list) else ()), str(item)]))[:MOST_ITEMS]
    if assign.operator == "=" or slot.type not in ORDERED or slot.match != "=":
        return item
    bounds = {**(held if isinstance(held, dict) else {}), assign.operator: item}
    if len(bounds) == 2 and bounds[">="] > bounds["<="]:  # type: ignore[operator]
        return {">=": bounds["<="], "<=": bounds[">="]} if changed_already else {assign.operator: item}
    # "By 5" for a slot called `arrive_by` is its value, not a bound on it.
    return item if not slot.column and _ITSELF_A_BOUND.search(spaced(slot.name)) else bounds


def _copied(source: Slot, slot: Slot, reader: Reader) -> Value:
    context = reader.context
    value = context.value(source)
    value = context.finished.get(source.domain, {}).get(source.name) if value is None else value
    if value is None or value == DONTCARE:
        raise Invalid("unsupported")
    if isinstance(value, str) and slot.type in ("enum", "text") and source.type in ("enum", "text"):
        return reader.read(slot, value)
    if slot.type != source.type or slot.type == "list":
        raise Invalid("unsupported")
    return value


def _needs_a_value(slot: Slot, reader: Reader) -> bool:
    if slot.dontcare is not None:
        return not slot.dontcare
    intent = reader.context.intent
    domain = reader.assistant.domains[slot.domain]
    if intent and intent.searches and slot.name in intent.slots:
        return False
    required = any(slot.name in each.requires for each in domain.intents.values() if not each.searches)
    return required and (slot.type not in ("enum", "list", "boolean") or slot.name == domain.key)


def _enforce_rules(reader: Reader, result: Understanding) -> None:
    """A change that is dropped brings an old value back, so the others are checked again."""
    for slot, change in reversed(result.changes.items()):
        if isinstance(change.value, str | int | float) and change.value != DONTCARE:
            try:
                check_rules(reader.assistant, slot, change.value, _updated(reader, result).context)
            except Invalid as invalid:
                result.rejections.append(Rejection(slot, change.words, invalid.reason, invalid.options))
                del result.changes[slot]
                return _enforce_rules(reader, result)
    return None


def _is_held(piece: Evidence, reader: Reader) -> bool:
    for slot in piece.slots:
        held = reader.context.value(slot)
        try:
            value = reader.read(slot, piece.words)
        except Invalid:
            continue
        if value == held or (isinstance(held, list) and value in held):
            return True
    return piece.words.lower() == "one" and piece.slots[0].type in (*NUMERIC, "time")
