"""Answers about a row, a held value or the best match."""

from llmdialog.actions.search import search
from llmdialog.dialogue.acts import Fact, Rows
from llmdialog.dialogue.browsing import chosen_row, offer_rows, search_intent, visible_cells
from llmdialog.dialogue.move import Move
from llmdialog.dialogue.state import Offer, naming_column
from llmdialog.dialogue.tasks import begin, set_value
from llmdialog.ontology.model import Domain, Row
from llmdialog.understanding.changes import Question

_MOST_DESCRIBED = 8


def answer(move: Move) -> None:
    for question in move.heard.questions:
        _answer(move, move.assistant.domains[question.domain], question)


def _answer(move: Move, domain: Domain, question: Question) -> None:
    def column(name: str) -> str | None:
        # A row's phone number, before the customer's own slot of that name.
        return name if name in domain.info else domain.slots[name].column

    if question.order and domain.table and (order := column(question.order)):
        if question.about:
            set_value(move, question.about.slot, question.about.value)
        if not move.task and (intent := search_intent(move, domain)):
            begin(move, intent)
        return offer_rows(move, domain, order="-" * question.descending + order, best=True)
    columns = tuple(filter(None, map(column, question.columns)))
    if (
        domain.table
        and (columns or not question.columns)
        and (rows := _rows_asked_about(move, domain, question))
    ):
        others = [each for each in rows[0] if each != naming_column(domain)]  # the name is said anyway
        columns = tuple(each for each in columns if each in others) or tuple(others[:_MOST_DESCRIBED])
        for row in rows:
            known = tuple(each for each in columns if row.get(each) is not None)
            move.say(
                "describe" if known else "not_known",
                name=Rows(domain, [row], ()),
                details=(domain, row, known),
            )
        return None
    slots = [domain.slots[name] for name in question.columns if name in domain.slots]
    values = {**move.state.finished.get(domain.name, {}), **move.state.values.get(domain.name, {})}
    for intent in domain.intents.values():
        if reference := move.state.references.get(f"{domain.name}.{intent.action.target}"):
            values.setdefault(intent.requires[0], reference)
    held = [Fact(slot, values[slot.name]) for slot in slots if slot.name in values]
    answer = move.knowledge.answer(move.message, expected=not held)
    if answer and answer.sure:
        return move.answer(answer)
    if held:
        return move.say("recall", details=held)
    if slots and slots[0].values and slots[0].name != domain.key:
        return move.say("options", options=[Fact(slots[0], value) for value in slots[0].values])
    if domain.table and (columns or not question.columns):
        if not move.task and (finding := search_intent(move, domain)):
            begin(move, finding)
        return offer_rows(move, domain)
    return move.answer(answer) if answer else move.say("not_known")


def _rows_asked_about(move: Move, domain: Domain, question: Question) -> list[Row]:
    state = move.state
    if (about := question.about) and about.slot.column and about.value is not None:
        rows = [visible_cells(domain, row) for row in search(domain, {about.slot.name: about.value}).rows]
        state.offer = (
            Offer(domain=domain.name, rows=rows, seen=state.offer.seen if state.offer else 0)
            if rows
            else state.offer
        )
        return rows
    offered = state.offer.rows if state.offer and state.offer.domain == domain.name else []
    if row := chosen_row(move, domain):
        return offered if len(offered) == 1 else [row]
    booked = state.finished.get(domain.name, {}).get(domain.key or "")
    return offered or (
        [visible_cells(domain, row) for row in search(domain, {str(domain.key): booked}, limit=1).rows]
        if booked
        else []
    )
