"""Apply what was heard: values go into frames, and tasks onto a stack."""

from collections.abc import Mapping

from llmdialog.dialogue.acts import Fact
from llmdialog.dialogue.move import Move, plain
from llmdialog.dialogue.state import Proposal
from llmdialog.ontology.model import DONTCARE, Domain, Intent, Slot, Value
from llmdialog.understanding import belief
from llmdialog.understanding.changes import Change
from llmdialog.understanding.statements import Act

_EDITS = ("change", "cancel")


def set_value(move: Move, slot: Slot, value: Value | None) -> None:
    if move.state.get(slot) != value:
        move.state.put(slot, value)
        move.changed.append(slot)


def begin(move: Move, intent: Intent) -> None:
    kept = [task.id for task in move.tasks if task is not intent and not _replaces(move, intent, task)]
    if intent is not move.task and intent.action.kind in _EDITS:
        move.state.loaded = None
    move.state.frames.tasks, move.state.declined = [*kept, intent.id], False
    move.begun.append(intent)


def _replaces(move: Move, intent: Intent, task: Intent) -> bool:
    related = task.domain == intent.domain
    if task.searches:  # it has done its work, unless it is still waiting for its turn
        return related or (task is move.task and task not in move.begun)
    # To cancel a record and to change it are alternatives.
    return related and task.action.kind in _EDITS and intent.action.kind in _EDITS and task not in move.begun


def resume(move: Move) -> None:
    """Go back to the task that was waiting, if there is one."""
    if task := move.task:
        move.say("resume", task=task)
        if task.searches:
            move.begun.append(task)


def withdraw(move: Move, slot: Slot) -> None:
    move.state.put(slot, None)
    move.state.frames.withdrawn = sorted({*move.state.frames.withdrawn, slot.id})


def end(move: Move, intent: Intent) -> None:
    """Its details leave the state, except those that an interrupted task still needs."""
    state = move.state
    state.frames.tasks = [task.id for task in move.tasks if task is not intent]
    needed = {name for task in move.tasks if task.domain == intent.domain for name in task.slots}
    for slot in move.assistant.domains[intent.domain].slots.values():
        if slot.name not in needed:
            state.put(slot, None)
            state.belief.pop(slot.id, None)
            state.frames.withdrawn = [each for each in state.frames.withdrawn if each != slot.id]
    state.enquired.pop(intent.domain, None)
    state.offer, state.listed, state.declined, state.loaded = None, None, False, None


def _take_agreed(move: Move, values: Mapping[str, Value | None]) -> None:
    changes = [Change(slot, value) for name, value in values.items() if (slot := move.assistant.slot(name))]
    move.state.belief = belief.update(move.state.belief, changes)
    for change in changes:
        set_value(move, change.slot, change.value)


def take_choice(move: Move) -> None:
    """After a question between alternatives, a position means one of them and not a row."""
    pick = move.heard.calls.pop(Act.PICK, None) if move.expected.choices else None
    if pick and pick.position and (choice := pick.among(move.expected.choices)):
        _take_agreed(move, dict([choice]))


def take_proposal(move: Move) -> None:
    if (proposal := move.expected.proposal) and move.called(Act.YES, Act.PICK, Act.MORE):
        _take_agreed(move, proposal.values)
        if (intent := move.assistant.intent(proposal.intent or "")) and not move.called(Act.MORE):
            begin(move, intent)


def take_values(move: Move) -> None:
    """By its belief, each value is accepted, repeated back, asked about or dropped."""
    state, echoed, doubted = move.state, [], []
    state.belief = belief.update(state.belief, move.heard.changes.values())
    for slot, change in move.heard.changes.items():
        sure, old = belief.confidence(state.belief, slot, change.value), state.get(slot)
        if sure < belief.CONFIRM:
            doubted += (
                [Fact(slot, change.value)]
                if sure >= belief.REJECT and change.value not in (None, old)
                else []
            )
            continue
        if sure < belief.SETTLED and (rival := _rival(move, change)) and change.value is not None:
            state.expectation.choices = (slot.id, change.value), (rival.id, change.value)
            continue
        set_value(move, slot, change.value)
        if change.value is None and old is not None:
            withdraw(move, slot)
            if not state.declined:
                move.say("dropped", label=slot)
        elif change.value not in (None, old) and (sure < belief.ACCEPT or old is not None):
            echoed.append(Fact(slot, change.value))
    echoed += _meet_conditions(move)
    state.declined = state.declined and not move.changed
    if echoed:
        move.say("noted", details=echoed)
    for ruled in move.heard.ruled_out if not move.changed else ():
        move.say("ruled_out", value=Fact(ruled.slot, ruled.value or ""))
    if doubted:
        state.expectation.proposal = Proposal(values={fact.slot.id: fact.value for fact in doubted})


def _meet_conditions(move: Move) -> list[Fact]:
    """An address asks for delivery. Left at its default of collection, the address would go unused."""
    met = []
    for slot in [each for each in move.changed if move.state.get(each) not in (None, False, DONTCARE)]:
        for name, wanted in slot.when.items():
            other = move.assistant.domains[slot.domain].slots[name]
            if other.default is None or other in move.heard.changes or other.type == "list":
                continue
            allowed = {plain(each) for each in (wanted if isinstance(wanted, list) else [wanted])}
            choices: tuple[Value, ...] = (True, False) if other.type == "boolean" else other.values
            values = [value for value in choices if plain(value) in allowed]
            if (
                len(values) == 1
                and values[0] != other.default
                and move.state.get(other) in (None, other.default)
            ):
                set_value(move, other, values[0])
                met.append(Fact(other, values[0]))
    return met


def _rival(move: Move, change: Change) -> Slot | None:
    """Another empty slot of the task that a lone, unprompted value would fit as well."""
    slot, task = change.slot, move.task
    if len(move.heard.changes) > 1 or slot.id == move.expected.asks or not task or task.domain != slot.domain:
        return None
    pieces = [piece for piece in move.heard.evidence if piece.words == change.words]
    empty = [
        each
        for each in move.slots(task, task.slots)
        if each.type == slot.type and move.state.get(each) is None and any(each in p.slots for p in pieces)
    ]
    others = [each for each in empty if each is not slot and (not each.values or change.value in each.values)]
    return others[0] if others and slot in empty else None


def take_intents(move: Move) -> None:
    move.heard.intents = [intent for intent in move.heard.intents if not _is_a_slip(move, intent)]
    for intent in reversed(move.heard.intents):  # the first one asked for is done first
        begin(move, intent)
    touched = list(dict.fromkeys(slot.domain for slot in [*move.changed, *move.heard.changes]))
    touched = touched or [
        rejection.slot.domain for rejection in move.heard.rejections if rejection.reason == "ambiguous"
    ]
    front = move.task.domain if move.task and (move.begun or move.task.domain in touched) else None
    for name in sorted(touched, key=lambda name: (name == front, -touched.index(name))):
        intent = _implied_intent(move, move.assistant.domains[name])
        if intent is not move.task:
            begin(move, intent)
    if front and move.task and move.task.domain != front:
        begin(move, next((task for task in reversed(move.tasks) if task.domain == front), move.begun[0]))
    agreed = move.expected.confirmation if move.called(Act.YES) else None
    waiting = next((task for task in move.tasks if agreed and task.id == agreed.intent), None)
    if waiting and move.task and move.task.domain != waiting.domain:
        # Such a yes runs nothing, and moving on would let them think that it had.
        move.say("later", task=move.task)
        begin(move, waiting)


def _is_a_slip(move: Move, intent: Intent) -> bool:
    """A search or a change of a record, named for values that can only be for the form under way."""
    task, given = move.task, set(move.heard.changes)
    if not task or task.searches or task.domain != intent.domain or not given:
        return False
    if any(slot.domain != task.domain or slot.name not in task.slots for slot in given):
        return False
    if intent.searches:
        return not any(slot.column or slot.name in intent.slots for slot in given)
    return intent.action.kind == "change" and intent.action.target == task.name


def _implied_intent(move: Move, domain: Domain) -> Intent:
    """The task that this turn's values belong to, where the model names none, or only a search."""
    given = {
        slot.name for slot in move.changed if slot.domain == domain.name and move.state.get(slot) is not None
    }
    open_tasks = [task for task in reversed(move.tasks) if task.domain == domain.name]
    current = open_tasks[0] if open_tasks else None
    searches = [intent for intent in domain.intents.values() if intent.searches]
    actions = sorted(
        (intent for intent in domain.intents.values() if not intent.searches),
        key=lambda intent: (-len(given.intersection(intent.slots)), intent not in open_tasks),
    )
    filters = {slot.name for slot in domain.filters} | {name for intent in searches for name in intent.slots}
    chosen = domain.key in given
    if current and not current.searches:
        stays = current in move.heard.intents or current.action.kind == "change"
        fits = stays or given & {*current.slots, *filters} or not given
        return current if fits else actions[0]
    asked_to_search = current in move.heard.intents
    if not actions or not given.intersection(actions[0].slots):
        return current or next(iter(searches or domain.intents.values()))
    offered = move.state.offer is not None and move.state.offer.domain == domain.name
    if chosen:
        books = bool(given - filters) or (
            not asked_to_search and (offered or not searches or len(open_tasks) > 1)
        )
    else:
        books = not asked_to_search and bool(given - filters) and not (searches and given & filters)
    return actions[0] if books or not searches else current or searches[0]
