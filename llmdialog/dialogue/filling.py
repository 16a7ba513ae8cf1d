"""Move the active task on: ask for what is missing, search, read back, or act."""

import secrets
from collections.abc import Iterable

from llmdialog.dialogue import browsing, records, tasks
from llmdialog.dialogue.acts import Effect, Fact
from llmdialog.dialogue.consent import is_clear_yes
from llmdialog.dialogue.move import Move
from llmdialog.dialogue.repair import MOST_OPTIONS
from llmdialog.dialogue.state import Confirmation, Proposal
from llmdialog.ontology.model import DONTCARE, Domain, Intent, Slot, Value
from llmdialog.understanding.statements import Act

_ON_RECORDS = ("lookup", "change", "cancel")


def advance(move: Move) -> None:
    if move.closed or _settle_doubts(move):
        return
    task = move.task
    if task and task.searches:
        _search(move, task, move.assistant.domains[task.domain])
    elif task:
        _fill(move, task, move.assistant.domains[task.domain])
    elif move.called(Act.NO) and "cancel" not in move.events:
        move.close("bye")
    else:
        served = move.heard.questions or "cancel" in move.events
        fresh = not (move.state.finished or served or move.called(Act.THANKS, Act.FAQ))
        move.close("open" if fresh or move.called(Act.YES, Act.RESTART) else "anything_else")


def _settle_doubts(move: Move) -> bool:
    for rejection in move.heard.rejections:
        if rejection.reason == "ambiguous" and rejection.slot not in move.changed:
            options = rejection.options[:MOST_OPTIONS]
            move.state.expectation.choices = tuple((rejection.slot.id, value) for value in options)
            move.state.expectation.proposal = None
            move.events.append("clarify")
            move.ask(rejection.slot, "which", options=[Fact(rejection.slot, value) for value in options])
            return True
    if choices := move.state.expectation.choices:
        move.close("which", "clarify", options=[[fact] for fact in _facts(move, choices)])
    elif proposal := move.state.expectation.proposal:
        move.close("check", "clarify", details=_facts(move, proposal.values.items()))
    return move.closed


def _facts(move: Move, pairs: Iterable[tuple[str, Value | None]]) -> list[Fact]:
    slots = ((move.assistant.slot(name), value) for name, value in pairs)
    return [Fact(slot, value) for slot, value in slots if slot and value is not None]


def _missing(move: Move, intent: Intent) -> Slot | None:
    state = move.state
    withdrawn = state.frames.withdrawn
    enquired = state.enquired.get(intent.domain, {}) if intent.confirm else {}
    for slot in move.slots(intent, intent.slots):
        if state.get(slot) is not None or slot.id in withdrawn:
            continue
        if slot.name in enquired:
            state.put(slot, enquired[slot.name])
        elif slot.shared:
            frames = [*state.finished.values(), *state.values.values()]
            state.put(
                slot, next((frame[slot.name] for frame in reversed(frames) if slot.name in frame), None)
            )
    for slot in move.slots(intent, intent.requires):
        value = state.get(slot)
        vague = isinstance(value, dict) or (value == DONTCARE and not _may_be_open(move, slot))
        if (value is None and (slot.default is None or slot.id in withdrawn)) or (
            vague and not intent.searches
        ):
            return slot
    for slot in move.slots(intent, intent.slots):
        if state.get(slot) is None and slot.default is not None:
            state.put(slot, slot.default)
    return None


def _may_be_open(move: Move, slot: Slot) -> bool:
    key = move.assistant.domains[slot.domain].key
    return slot.dontcare or (
        slot.dontcare is None and slot.type in ("enum", "list", "boolean") and slot.name != key
    )


def _search(move: Move, intent: Intent, domain: Domain) -> None:
    if move.called(Act.RESUME) and len(move.tasks) > 1 and not (move.begun or move.changed or move.actions):
        return _leave_search(move, intent)
    shown = any(action["name"] == intent.id for action in move.actions)
    named = (
        domain.key and domain.slots[domain.key] in move.changed and move.state.get(domain.slots[domain.key])
    )
    fresh = intent in move.begun or any(slot.domain == domain.name and slot.column for slot in move.changed)
    if not shown and not move.picked:
        if not named and (fresh or not move.state.offer) and (slot := _missing(move, intent)):
            return move.ask(slot)
        if fresh or move.expected.asks:
            browsing.offer_rows(move, domain)
    if move.closed:
        return None
    offer = move.state.offer
    if not offer or (move.called(Act.NO, Act.THANKS) and not shown):
        return _leave_search(move, intent)
    actions = (
        each for each in domain.intents.values() if not each.searches and each.action.kind not in _ON_RECORDS
    )
    booking = max(actions, key=lambda each: domain.key in each.requires, default=None)
    if not booking:
        move.state.expectation.last_call = True
        return move.close("anything_else")
    if len(offer.rows) > 1:
        return move.close("choose")
    move.state.expectation.proposal = Proposal(intent=booking.id)
    return move.close("propose", task=booking)


def _leave_search(move: Move, intent: Intent) -> None:
    if len(move.tasks) == 1:
        move.state.expectation.last_call = True
        return move.close("bye" if move.expected.last_call and move.called(Act.NO) else "anything_else")
    move.state.frames.tasks.remove(intent.id)
    move.state.offer, move.heard.calls, move.picked = None, {}, False
    tasks.resume(move)
    return advance(move)


def _fill(move: Move, intent: Intent, domain: Domain) -> None:
    state = move.state
    if intent.action.kind in _ON_RECORDS and not records.open_record(move, intent, domain):
        return None
    key = domain.slots[domain.key] if domain.key in intent.requires and domain.key else None
    if key and state.get(key) is None:
        _help_to_choose(move, intent, domain)
    if move.closed:
        return None
    slot = _missing(move, intent)
    browsing_still = move.heard.questions or move.called(Act.MORE)
    if not browsing_still and (not slot or (key and state.get(key) is not None)):
        state.offer = None
    if slot and slot is key and move.actions and state.offer:  # rows have just been listed
        return move.ask(slot, "that_one" if len(state.offer.rows) == 1 else "ask" if slot.ask else "choose")
    if slot:
        return move.ask(slot, "which_exactly" if isinstance(state.get(slot), dict) else "ask")
    if intent.confirm:
        return _confirm(move, intent)
    move.effect = Effect(intent, move.arguments(intent), secrets.token_urlsafe(16))
    return None


def _help_to_choose(move: Move, intent: Intent, domain: Domain) -> None:
    """The row is still to be named: narrow it down by what is known, or take the only one on offer."""
    offer = move.state.offer
    if domain.table and not offer and not move.actions and _wants_rows(move, domain):
        return _offer_for(move, intent, domain)
    narrowed = any(
        slot.domain == domain.name and slot.column and slot.name != domain.key for slot in move.changed
    )
    if (
        narrowed
        and not move.actions
        and not any(
            slot.column
            for slot in move.slots(intent, intent.requires)
            if slot.name != domain.key and move.state.get(slot) is None and slot.default is None
        )
    ):
        _offer_for(move, intent, domain)
    elif offer and offer.domain == domain.name and len(offer.rows) == 1 and not move.actions:
        wanted = intent in move.begun or move.called(Act.YES)
        if wanted and not move.heard.rejections:
            browsing.choose(move, domain, offer.rows[0])
    return None


def _offer_for(move: Move, intent: Intent, domain: Domain) -> None:
    for slot in move.slots(intent, intent.slots):
        if slot.column and move.state.get(slot) is None and slot.id not in move.state.frames.withdrawn:
            move.state.put(slot, slot.default)
    browsing.offer_rows(move, domain)


def _wants_rows(move: Move, domain: Domain) -> bool:
    """They point to a list that they have not been shown, or have been asked and cannot name a row."""
    asked = move.expected.asks == domain.slots[str(domain.key)].id
    no_preference = any(
        each.reason == "needs_value" and each.slot.name == domain.key for each in move.heard.rejections
    )
    stuck = asked and (move.called(Act.SKIP, Act.HELP) or "not_understood" in move.events)
    return move.called(Act.PICK, Act.MORE) or no_preference or stuck


def _confirm(move: Move, intent: Intent) -> None:
    state, last, arguments = move.state, move.expected.confirmation, move.arguments(intent)
    same = last is not None and last.intent == intent.id and last.arguments == arguments
    if last and same and _agreed(move, intent):
        move.effect = Effect(intent, arguments, last.token)
        return
    if same and move.called(Act.NO) and not move.changed:
        state.declined = True
        move.say("declined")
    elif move.changed or move.heard.changes or move.begun or move.called(Act.YES, Act.RESUME):
        state.declined = False
    if state.declined:
        move.close("what_to_change")
        return
    token = last.token if last and same else secrets.token_urlsafe(16)
    state.expectation.confirmation = Confirmation(intent=intent.id, arguments=arguments, token=token)
    move.acts = [act for act in move.acts if act.name != "noted"]  # the read-back says it all
    move.close("confirm", task=intent, details=move.facts(intent.domain, arguments))


def _agreed(move: Move, intent: Intent) -> bool:
    """The model and a check that does not rely on it must both hear a yes, and nothing else."""
    heard = move.heard
    model_heard_yes = move.called(Act.YES, Act.PICK) or heard.intents == [intent]
    other_acts = set(heard.calls) - {Act.YES, Act.PICK, Act.THANKS, Act.BYE}
    anything_else = move.changed or heard.rejections or heard.ruled_out or heard.questions or heard.errors
    doubts = other_acts or anything_else or heard.unexplained or set(heard.intents) - {intent}
    return bool(model_heard_yes and not doubts and is_clear_yes(move.message, intent))
