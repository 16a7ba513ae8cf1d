"""Apply what was heard: values go into frames, and tasks onto a stack."""

from collections.abc import Mapping

from llmdialog.dialogue.acts import Fact
from llmdialog.dialogue.move import Move
from llmdialog.dialogue.state import Proposal
from llmdialog.ontology.model import Domain, Intent, Slot, Value
from llmdialog.understanding import belief
from llmdialog.understanding.changes import Change
from llmdialog.understanding.statements import Act


def set_value(move: Move, slot: Slot, value: Value | None) -> None:
    if move.state.get(slot) != value:
        move.state.put(slot, value)
        move.changed.append(slot)


def begin(move: Move, intent: Intent) -> None:
    # A search has done its work once something else takes over.
    kept = [task.id for task in move.tasks if task is not intent and not task.searches]
    move.state.frames.tasks = [*kept, intent.id]
    move.begun.append(intent)


def end(move: Move, intent: Intent) -> None:
    """Its details leave the state, except those that an interrupted task still needs."""
    state = move.state
    state.frames.tasks = [task.id for task in move.tasks if task is not intent]
    needed = {name for task in move.tasks if task.domain == intent.domain for name in task.slots}
    for slot in move.assistant.domains[intent.domain].slots.values():
        if slot.name not in needed:
            state.put(slot, None)
            state.belief.pop(slot.id, None)
    state.offer, state.declined, state.loaded = None, False, None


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
        if change.value is None and old is not None and not state.declined:
            move.say("dropped", label=slot)
        elif change.value not in (None, old) and (sure < belief.ACCEPT or old is not None):
            echoed.append(Fact(slot, change.value))
    if echoed:
        move.say("noted", details=echoed)
    for ruled in move.heard.ruled_out if not move.changed else ():
        move.say("ruled_out", value=Fact(ruled.slot, ruled.value or ""))
    if doubted:
        state.expectation.proposal = Proposal(values={fact.slot.id: fact.value for fact in doubted})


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
        fits = current in move.heard.intents or given & {*current.slots, *filters} or not given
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
