"""Searches, offers and picks among the rows of a domain's data."""

from llmdialog.actions.search import conditions, search
from llmdialog.dialogue.acts import Fact, Rows, Template
from llmdialog.dialogue.move import Move
from llmdialog.dialogue.state import Offer, Proposal, naming_column, row_name
from llmdialog.dialogue.tasks import set_value
from llmdialog.ontology.model import DONTCARE, Domain, Intent, Row, Slot, Values, sql_name
from llmdialog.understanding.statements import Act, Call

_MOST_SHOWN = 3
_BRIEF = 16  # characters; longer cells are left out of a list, and given when asked for


def search_intent(move: Move, domain: Domain) -> Intent | None:
    intents = [*reversed(move.tasks), *domain.intents.values()]
    return next((intent for intent in intents if intent.searches and intent.domain == domain.name), None)


def filters(move: Move, domain: Domain) -> Values:
    """A row chosen earlier narrows no new search, and a row named now is wanted whatever else is set."""
    values = {slot.name: value for slot in domain.filters if (value := move.state.get(slot)) is not None}
    if domain.key and domain.slots[domain.key] in move.changed and domain.key in values:
        return {domain.key: values[domain.key]}
    return {name: value for name, value in values.items() if name != domain.key}


def offer_rows(move: Move, domain: Domain, *, order: str = "", offset: int = 0, best: bool = False) -> None:
    """Search, and say what was found or what could be changed."""
    intent, values = search_intent(move, domain), filters(move, domain)
    order = order or (intent.order if intent else "")
    limit = 1 if best else intent.page_size if intent else Intent.page_size
    matches = search(domain, values, order=order, offset=offset, limit=limit)
    visible = [visible_cells(domain, row) for row in matches.rows]
    if intent:
        move.actions.append({"name": intent.id, "arguments": values, "result": visible})
    if offset and not visible:
        return move.say("no_more")
    move.state.offer = (
        Offer(domain=domain.name, rows=visible, order=order, seen=offset + len(visible)) if visible else None
    )
    if not best:
        move.state.listed = move.state.offer.model_copy() if move.state.offer else None
    if not visible:
        return _way_forward(move, domain, values)
    if domain.key and domain.key not in values and not _chosen_still_fits(move, domain, values):
        move.state.put(domain.slots[domain.key], None)
    rows = Rows(domain, visible, _shown(domain, values, order, visible))
    if intent and intent.say:
        named = template_values(domain, visible[0])
        facts = {fact.slot.name: fact for fact in move.facts(domain.name, values)}
        return move.say(
            "say", text=Template(intent.say, {**named, **facts, "count": matches.total, "rows": rows})
        )
    if best or offset:
        return move.say("found_best" if best else "found_more", rows=rows, several=len(visible) > 1)
    if matches.total == 1:
        return move.say("found_one", rows=rows)
    return move.say("found", count=matches.total, things=domain, rows=rows, more=matches.total > len(visible))


def template_values(domain: Domain, row: Row) -> dict[str, object]:
    """A row's cells, by the name of their column or of its slot."""
    cells = ((slot, row.get(str(slot.column))) for slot in domain.filters)
    named = {
        slot.name if slot.match == "=" else sql_name(str(slot.column)): Fact(slot, cell)
        for slot, cell in cells
        if cell is not None
    }
    return {**{sql_name(column): cell for column, cell in row.items()}, **named}


def _chosen_still_fits(move: Move, domain: Domain, values: Values) -> bool:
    chosen = move.state.get(domain.slots[domain.key or ""])
    return chosen is None or bool(search(domain, {**values, str(domain.key): chosen}, limit=0).total)


def visible_cells(domain: Domain, row: Row) -> Row:
    columns = {*domain.info, *(slot.column for slot in domain.filters)}
    return {column: cell for column, cell in row.items() if column in columns}


def _shown(domain: Domain, values: Values, order: str, rows: list[Row]) -> tuple[str, ...]:
    """What tells the rows apart: not what the user has just asked for."""
    known = {each.column for each in conditions(domain, values) if each.operator == "="} | {
        naming_column(domain)
    }
    slots = sorted(domain.filters, key=lambda slot: (slot.type != "number", slot.type == "boolean"))
    brief = [each for each in domain.info if all(len(str(row.get(each))) <= _BRIEF for row in rows)]
    columns = (
        [*domain.show, order.lstrip("-")]
        if domain.show
        else [order.lstrip("-"), *(str(slot.column) for slot in slots), *brief]
    )
    shown = tuple(column for column in dict.fromkeys(columns) if column and column not in known)
    return shown if domain.show else shown[:_MOST_SHOWN]


def _way_forward(move: Move, domain: Domain, values: Values) -> None:
    values = {name: value for name, value in values.items() if value != DONTCARE}
    move.say("no_match", things=domain, details=move.facts(domain.name, values))
    intent = search_intent(move, domain)
    required = intent.requires if intent else ()
    # First give up what matters least: the optional, and what was not just asked for.
    for name in sorted(values, key=lambda name: (name in required, domain.slots[name] in move.changed)):
        rest = {other: value for other, value in values.items() if other != name}
        if count := search(domain, rest, limit=0).total:
            move.state.expectation.proposal = Proposal(values={domain.slots[name].id: DONTCARE})
            return move.close("relax", count=count, several=count > 1, label=domain.slots[name])
    return move.close("try_again")


def take_pick(move: Move) -> None:
    offer, pick = move.state.offer, move.heard.calls.get(Act.PICK)
    if pick and pick.position and _means_the_list(move, pick.position):
        offer = move.state.listed
    if not offer:
        return
    domain = move.assistant.domains[offer.domain]
    if not pick and move.called(Act.YES) and not move.expected.confirmation:
        pick = _agreed_to(move, domain, offer)
    if pick and (row := pick.among(offer.rows)):
        choose(move, domain, row)
    elif pick:
        del move.heard.calls[Act.PICK]  # there is no such row, so it was not understood


def _means_the_list(move: Move, position: int) -> bool:
    """The offer has narrowed to one row or to none, and a position points back to the list before that."""
    offer, listed, task = move.state.offer, move.state.listed, move.task
    if not listed or len(listed.rows) < 2:
        return False
    if offer:
        return offer.domain == listed.domain and len(offer.rows) == 1 and position != 1
    return bool(task and task.domain == listed.domain and not move.heard.changes)


def _agreed_to(move: Move, domain: Domain, offer: Offer) -> Call | None:
    """A yes takes the only row of a search, or the one row that it names."""
    if len(offer.rows) == 1:
        return Call(Act.PICK) if move.task and move.task.searches else None
    key = domain.slots.get(domain.key or "")
    said = [piece.words.casefold() for piece in move.heard.unexplained if key in piece.slots]
    places = [at for at, row in enumerate(offer.rows, 1) if row_name(domain, row).casefold() in said]
    return Call(Act.PICK, places[0]) if len(places) == 1 else None


def choose(move: Move, domain: Domain, row: Row) -> None:
    """Take from a row what the domain's actions need to know of it."""
    needed = {name for intent in domain.intents.values() if not intent.searches for name in intent.requires}
    if domain.key and domain.slots[domain.key] in move.heard.changes:
        return
    move.picked = True
    offer, earlier = move.state.offer, move.state.values.get(domain.name, {}).get(domain.key or "")
    _take_cells(move, row, [slot for slot in domain.filters if slot.name in {*needed, domain.key}])
    if not offer or offer.rows != [row] or earlier not in (None, row_name(domain, row)):
        move.say("picked", name=Rows(domain, [row], ()))
    if offer:
        offer.rows = [row]


def _take_cells(move: Move, row: Row, slots: list[Slot]) -> None:
    for slot in slots:
        cell = row.get(str(slot.column))
        # A limit is not the customer's value: a cabin that sleeps six does not make them six.
        if cell is not None and slot.type != "list" and slot.match == "=":
            set_value(move, slot, str(cell) if slot.type in ("enum", "text") else cell)


def check_chosen_row(move: Move) -> None:
    """A form's row and the values that describe it must agree, or one train is booked to another's town."""
    task = move.task
    if not task or task.searches or not any(s.column and s.domain == task.domain for s in move.changed):
        return
    domain = move.assistant.domains[task.domain]
    if not domain.key or domain.key not in task.requires or not (row := chosen_row(move, domain)):
        return
    key, finding = domain.slots[domain.key], search_intent(move, domain)
    describing = [
        slot
        for slot in domain.filters
        if slot is not key
        and row.get(str(slot.column)) is not None
        and (slot.type == "enum" or slot.match != "=" or (finding and slot.name in finding.slots))
    ]
    if key in move.changed:
        unsaid = [slot for slot in describing if slot not in move.heard.changes]
        _take_cells(move, row, [slot for slot in unsaid if slot.name in task.requires])
    # A row that is named now is wanted whatever was searched for, if the action is not given that too.
    binding = [
        s for s in describing if s.name in task.slots or (s in move.changed and key not in move.changed)
    ]
    chosen = {key.name: row_name(domain, row)}
    clashes = [
        Fact(slot, value)
        for slot in binding
        if (value := move.state.get(slot)) is not None
        and not search(domain, {**chosen, slot.name: value}, limit=0).total
    ]
    if clashes:
        move.acts = [act for act in move.acts if act.name not in ("noted", "picked")]
        move.say("does_not_fit", name=Rows(domain, [row], ()), details=clashes)
        move.state.put(key, None)
        move.state.offer = None
        move.changed += [fact.slot for fact in clashes]  # so that rows which do fit are offered


def chosen_row(move: Move, domain: Domain) -> Row | None:
    if not domain.key:
        return None
    chosen = move.state.get(domain.slots[domain.key])
    rows = search(domain, {domain.key: chosen}, limit=2).rows if chosen not in (None, DONTCARE) else []
    return visible_cells(domain, rows[0]) if len(rows) == 1 else None


def show_more(move: Move) -> None:
    if move.called(Act.MORE) and not move.changed and (offer := move.state.offer or move.state.listed):
        offer_rows(move, move.assistant.domains[offer.domain], order=offer.order, offset=offer.seen)
