"""Open an earlier record by its reference, to look it up, change it or cancel it."""

from llmdialog.dialogue import tasks
from llmdialog.dialogue.move import Move
from llmdialog.ontology.model import Domain, Intent, Values

MOST_WRONG_REFERENCES = 5


def open_record(move: Move, intent: Intent, domain: Domain) -> bool:
    """Knowing the reference is what gives access, so wrong ones are counted."""
    state, slot = move.state, domain.slots[intent.requires[0]]
    source = domain.intents[intent.action.target]
    if state.get(slot) is None and intent in move.begun and not move.heard.rejections:
        state.put(slot, state.references.get(source.id))
    if state.get(slot) is None:
        move.ask(slot)
        return False
    if state.wrong_references >= MOST_WRONG_REFERENCES:
        tasks.end(move, intent)
        move.close("too_many_tries")
        return False
    record = move.find_record(source, str(state.get(slot)))
    if not record or (record.cancelled and intent.action.kind != "lookup"):
        state.wrong_references += record is None
        state.put(slot, None)
        move.say("no_record", "invalid_value")
        move.ask(slot)
        return False
    state.put(slot, record.reference)
    if state.loaded != record.reference and intent.action.kind != "lookup":
        other, state.loaded = state.loaded, record.reference
        move.say("record", details=move.facts(domain.name, record.arguments), cancelled=False)
        for name in intent.slots[1:] if intent.action.kind == "change" else ():
            # What is held of another record is no change to this one.
            if state.get(domain.slots[name]) is None or (other and domain.slots[name] not in move.changed):
                state.put(domain.slots[name], record.arguments.get(name))
    if intent.action.kind == "change":
        _refuse_fixed(move, intent, domain, record.arguments)
    wanted = {name: value for name, value in move.arguments(intent).items() if name != slot.name}
    if intent.action.kind == "change" and wanted == {
        k: v for k, v in record.arguments.items() if k in intent.slots
    }:
        move.close("what_to_change")
    return not move.closed


def _refuse_fixed(move: Move, intent: Intent, domain: Domain, booked: Values) -> None:
    """A new value for something that this intent cannot change would otherwise be lost in silence."""
    usable = {name for task in move.tasks if task.domain == domain.name for name in task.slots}
    for name in domain.intents[intent.action.target].slots:
        slot = domain.slots[name]
        if name not in usable and move.state.get(slot) not in (None, booked.get(name)):
            move.state.put(slot, None)
            move.say("cannot_change", label=slot)
