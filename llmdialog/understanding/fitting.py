"""Where the ontology leaves a statement only one other reading, that reading. No words are ever added."""

import re
from dataclasses import replace

from llmdialog.ontology.model import NUMERIC, Intent, Slot
from llmdialog.recognisers.numbers import NUMBER
from llmdialog.recognisers.spelling import respell
from llmdialog.understanding.evidence import Evidence
from llmdialog.understanding.statements import Act, Assign, Begin, Call, Select, Statement
from llmdialog.understanding.values import Invalid, Reader

_SURE = 0.9
_GUESS = 0.3
_REFITTED = 0.75  # so that the reply says it back
_TYPED = ("date", "time", "phone", "email")


def fitted(statements: list[Statement], reader: Reader, evidence: list[Evidence]) -> list[Statement]:
    result: list[Statement] = []
    for statement in statements:
        match statement:
            case Assign() if _is_part_of_text(statement, statements, reader.message, evidence):
                continue
            case Assign() if parts := _apart_from_its_contact(statement, statements, evidence):
                result += parts
                continue
            case Assign():
                statement = _in_its_column(_counted(statement, statements, evidence), reader, evidence)
            case Select(about=Assign() as about):
                statement = replace(statement, about=_in_its_column(about, reader, evidence))
            case Call(Act.PICK, None):
                statement = _of_the_row_named(statement, reader, evidence)
            case Call(Act.YES | Act.NO) if (asked := reader.context.asks) and asked.type == "boolean":
                if not any(isinstance(each, Assign) and each.slot is asked for each in statements):
                    statement = Assign(asked, statement.act.value, probability=statement.probability)
        result.append(statement)
    return [_for_its_values(each, result, reader) if isinstance(each, Begin) else each for each in result]


def _is_part_of_text(
    assign: Assign, statements: list[Statement], message: str, evidence: list[Evidence]
) -> bool:
    """The 3 of "3 Mill Lane", or of a listed name, is no count, unless the message has another."""
    if assign.slot.type not in NUMERIC or not (isinstance(assign.operand, str) and assign.operand.isalnum()):
        return False
    rest = message
    names = {
        piece.words for piece in evidence if piece.whole and " " in piece.words and piece.slots[0].values
    }
    for each in statements:
        if isinstance(each, Assign) and isinstance(each.operand, str) and each is not assign:
            named = each.slot.type == "text" or each.operand in names
            rest = rest.replace(each.operand, " ", 1) if named else rest
    edge = r"\d" if assign.operand.isdigit() else r"\w"
    number = re.compile(rf"(?<!{edge}){assign.operand}(?!{edge})")
    return bool(number.search(message)) and not number.search(rest)


def _apart_from_its_contact(
    assign: Assign, statements: list[Statement], evidence: list[Evidence]
) -> list[Assign]:
    """Free text that runs on, past a comma, into a phone number or an email address that has a column."""
    if assign.slot.type != "text" or assign.operator != "=" or not isinstance(assign.operand, str):
        return []
    taken = {each.slot for each in statements if isinstance(each, Assign)}
    for piece in evidence:
        own = [s for s in piece.slots if s.domain == assign.slot.domain and s.type in ("phone", "email")]
        found = re.fullmatch(rf"(.*\w) ?[,;/] ?{re.escape(piece.words)}", assign.operand)
        if found and len(own) == 1:
            contact = [] if own[0] in taken else [Assign(own[0], piece.words, probability=_REFITTED)]
            return [replace(assign, operand=found[1]), *contact]
    return []


def _counted(assign: Assign, statements: list[Statement], evidence: list[Evidence]) -> Assign:
    """The model counts heads badly, so a party that it has given to one column is counted from its words."""
    parties = [
        piece
        for piece in evidence
        if assign.slot in piece.slots
        and (found := NUMBER.match(respell(piece.words).text))
        and found["party"]
    ]
    if len(parties) != 1 or not (isinstance(assign.operand, str) and assign.operand.isdigit()):
        return assign
    takers = [each for each in statements if isinstance(each, Assign) and each.slot.type == "integer"]
    typed = any(piece.words == assign.operand for piece in evidence)
    guessed = takers == [assign] and not typed and assign.probability < _SURE
    return replace(assign, operand=parties[0].words) if guessed else assign


def _in_its_column(assign: Assign, reader: Reader, evidence: list[Evidence]) -> Assign:
    """A value that only another column can hold, or a date or an email address doubtfully taken for text."""
    slot, words = assign.slot, assign.operand
    if not isinstance(words, str):
        return assign
    pieces = (piece for piece in evidence if piece.whole and piece.words.lower() == words.lower())
    fits = [other for piece in pieces for other in piece.slots]
    if not fits or slot in fits:
        return assign
    others = [other for other in fits if other.domain == slot.domain]
    if slot.type == "text":
        wanted = any(other.type == "email" and reader.context.value(other) is None for other in others)
        doubted = wanted or (slot is not reader.context.asks and assign.probability < _SURE)
        others = others if doubted and all(other.type in _TYPED for other in others) else []
    elif words.isdigit():  # half a phone number is not a count
        others = []
    elif _can_hold(slot, words, reader):  # but a listed name with a number in it is no count either
        others = [other for other in others if other.values and slot.type in NUMERIC]
    elif not others and assign.probability < _GUESS:
        others = [other for other in fits if other.name == reader.assistant.domains[other.domain].key]
    # The model doubted its own column, and that says nothing against this one.
    return Assign(others[0], words, assign.operator, _REFITTED) if len(others) == 1 else assign


def _can_hold(slot: Slot, words: str, reader: Reader) -> bool:
    try:
        reader.read(slot, words)
    except Invalid as invalid:
        return invalid.reason not in ("unknown", "malformed")
    return True


def _of_the_row_named(pick: Call, reader: Reader, evidence: list[Evidence]) -> Call:
    """A pick with no position means the first row, unless the message names another."""
    said = {
        name for piece in evidence for slot in piece.slots for name in reader.lexicon.read(slot, piece.words)
    }
    places = [place for place, name in enumerate(reader.context.offered, 1) if name in said]
    return replace(pick, position=places[0]) if len(places) == 1 else pick


def _for_its_values(begin: Begin, statements: list[Statement], reader: Reader) -> Begin:
    """A doubtful intent gives way to the one of its table that can use more of the values given with it."""
    domain = reader.assistant.domains[begin.intent.domain]
    named = [each for each in statements if isinstance(each, Begin) and each.intent.domain == domain.name]
    given = {each.slot for each in statements if isinstance(each, Assign) and each.slot.domain == domain.name}
    filters = {slot.name for slot in given if slot.column and slot.name != domain.key}
    # A search is often asked for with details of the booking to come.
    if begin.probability >= _SURE or len(named) > 1 or (begin.intent.searches and filters):
        return begin

    def uses(intent: Intent) -> int:
        return sum(bool(slot.name in intent.slots or slot.column) for slot in given)

    return replace(begin, intent=max((begin.intent, *domain.intents.values()), key=uses))
