"""Changes of mind, interruptions, and everything said beside the task."""

import re
import secrets

from llmdialog.dialogue import tasks
from llmdialog.dialogue.acts import Effect, Fact
from llmdialog.dialogue.consent import cancels, is_clear_yes
from llmdialog.dialogue.move import Move
from llmdialog.dialogue.state import Frames
from llmdialog.ontology.model import Intent, Slot, spaced
from llmdialog.understanding.belief import REJECT
from llmdialog.understanding.changes import Rejection
from llmdialog.understanding.statements import Act, Call

MOST_OPTIONS = 12
_OFFER_A_PERSON_AFTER = 3
_DESPITE_A_REQUEST = 0.7  # a request resembles every question about its task
_QUESTION = re.compile(r"\?|(^|[.!,] )(hows?|whats?|whos?|are|do|can)\b", re.I)  # it only picks the wording


def rewind(move: Move) -> None:
    """Start over, undo or drop the task, before any new values are taken."""
    state = move.state
    if move.called(Act.RESTART):
        state.frames, state.belief, state.enquired = Frames(), {}, {}
        state.offer, state.listed, state.declined, state.loaded = None, None, False, None
        move.say("restarted", "cancel")
    elif move.called(Act.UNDO):
        _undo(move)
    elif task := move.task:
        if _gives_up(move, task):
            tasks.end(move, task)
            move.say("kept" if task.action.kind in ("change", "cancel") else "cancelled", "cancel")
            if not move.heard.intents and not move.heard.changes:
                tasks.resume(move)
                if move.task:
                    move.heard.calls.pop(Act.NO, None)  # it was no answer to that task
    elif move.called(Act.CANCEL):
        _cancel_a_record(move)


def _undo(move: Move) -> None:
    state = move.state
    move.say("undone" if state.history else "nothing_to_undo")
    if state.history:
        state.frames = state.history.pop().model_copy(deep=True)
        state.belief, state.declined, state.loaded = {}, False, None
        if move.task and move.task.searches:  # the rows on offer were found with the values just undone
            move.begun.append(move.task)


def _gives_up(move: Move, task: Intent) -> bool:
    heard, read_back = move.heard, move.expected.confirmation is not None
    if move.called(Act.CANCEL) and read_back and cancels(task) and is_clear_yes(move.message, task):
        del heard.calls[Act.CANCEL]  # "yes, cancel it" does not call a cancellation off
        heard.calls = heard.calls or {Act.RESUME: Call(Act.RESUME)}
        return False
    corrects = any(
        slot.domain == task.domain and change.value not in (None, move.state.get(slot))
        for slot, change in heard.changes.items()
    )
    if move.called(Act.CANCEL):
        return bool(heard.intents) or not corrects  # "scrap that, 8 pm" is about the time
    if corrects or heard.intents:
        return False
    if read_back and move.called(Act.NO):
        return move.called(Act.BYE) or task.action.kind == "cancel"
    return move.state.declined and move.called(Act.NO, Act.BYE)


def _cancel_a_record(move: Move) -> None:
    """With nothing under way, it is about the reference given, or else the last booking."""
    last = list(move.state.references)[-1:]
    for domain in move.assistant.domains.values():
        for intent in domain.intents.values():
            if intent.action.kind == "cancel" and (
                f"{domain.name}.{intent.action.target}" in last
                or domain.slots[intent.requires[0]] in move.heard.changes
            ):
                return tasks.begin(move, intent)
    return move.say("cannot_cancel" if last else "nothing_to_cancel", "cancel")


def explain_rejections(move: Move) -> None:
    told: set[Slot] = set()
    for rejection in move.heard.rejections:
        unheard = rejection.reason == "unsupported" or rejection.probability < REJECT
        if unheard or rejection.reason == "ambiguous" or rejection.slot in told:
            continue
        told.add(rejection.slot)
        asking = not move.changed or "?" in move.message
        # A question about something that is not offered reads as a bad value, and may be in the FAQ.
        if rejection.reason in ("unknown", "malformed") and asking and _answered(move, expected=False):
            return
        _explain(move, rejection)


def _explain(move: Move, rejection: Rejection) -> None:
    slot = rejection.slot
    fields: dict[str, object] = {"label": slot, "words": f"“{rejection.words}”", "kind": (slot, slot.type)}
    if rejection.reason == "unknown" and len(slot.values) <= MOST_OPTIONS:
        fields["options"] = [Fact(slot, value) for value in slot.values]
    elif rejection.reason == "closed":
        fields["options"] = [Fact(slot, f"{day.title()}s") for day in slot.weekdays]
    elif rejection.reason == "out_of_range":
        ends = (("low", slot.minimum), ("high", slot.maximum))
        fields |= {name: Fact(slot, end) for name, end in ends if end is not None}
    elif rejection.options:
        slots = move.assistant.domains[slot.domain].slots
        fields |= {"first": slots[str(rejection.options[0])], "second": slots[str(rejection.options[1])]}
        if move.state.failures and slot.id == move.expected.asks:  # they insist, so the other one is wrong
            for name in {*rejection.options} - {slot.name}:
                tasks.set_value(move, slots[str(name)], None)
    move.say(rejection.reason, "invalid_value", **fields)


def _answered(move: Move, *, expected: bool) -> bool:
    question = move.message
    for change in move.heard.changes.values():  # in "Monday, and where are you?" the day is no part of it
        question = question.replace(change.words, "", 1) if change.slot.id == move.expected.asks else question
    if "faq" in move.events:
        return True
    subject = spaced(move.task.domain) if move.task else ""
    answer = move.knowledge.answer(question, expected=expected, subject=subject)
    if answer and (expected or not move.heard.intents or answer.score >= _DESPITE_A_REQUEST):
        move.answer(answer)
    return "faq" in move.events


def answer_from_knowledge(move: Move) -> None:
    quiet = not move.heard.changes and not move.acts and not move.picked
    if move.called(Act.FAQ):
        if not _answered(move, expected=True):
            move.say("no_answer", "out_of_scope")
    elif quiet and (
        move.called(Act.CHAT, Act.OUT_OF_SCOPE, Act.UNCLEAR, Act.HELP, Act.HUMAN, Act.SKIP)
        or not move.heard.calls
    ):
        _answered(move, expected=False)


def respond_to_acts(move: Move) -> None:
    asked, task = move.assistant.slot(move.expected.asks or ""), move.task
    if move.called(Act.HUMAN):
        return _hand_off(move)
    if move.changed or "faq" in move.events:
        return None
    if move.called(Act.REPEAT, Act.WAIT) and move.state.reply:
        move.state.expectation = move.expected
        if move.called(Act.WAIT):
            return move.close("wait")
        return move.close("say", text=move.state.reply)
    if move.called(Act.WHY) and asked and task:
        move.say("why", reason=asked.why, label=asked, task=task)
    elif move.called(Act.SKIP) and asked and task:
        _skip(move, asked)
    elif move.called(Act.HELP, Act.WHY):
        move.say("help", offers=move.assistant)
    elif move.called(Act.RECAP):
        _recap(move)
    elif move.called(Act.OUT_OF_SCOPE):
        move.say("out_of_scope", "out_of_scope")
        if not task:
            move.say("help", offers=move.assistant)
    elif move.called(Act.HELLO, Act.CHAT, Act.THANKS, Act.BYE):
        _small_talk(move)
    return None


def _recap(move: Move) -> None:
    """What is under way, or else the last booking."""
    details = [fact for name, values in move.state.values.items() for fact in move.facts(name, values)]
    source, reference = next(reversed(move.state.references.items()), ("", ""))
    intent = None if details or move.task else move.assistant.intent(source)
    if intent and (record := move.find_record(intent, reference)):
        move.say("record", details=move.facts(intent.domain, record.arguments), cancelled=record.cancelled)
        move.say("reference", reference=reference)
    else:
        move.say("recap", details=details)


def _skip(move: Move, slot: Slot) -> None:
    task = move.task
    if slot.dontcare or (slot.dontcare is None and task and task.searches):
        tasks.set_value(move, slot, "dontcare")
        move.say("skipped")
    else:
        move.say("cannot_skip", label=slot, task=task)


def _small_talk(move: Move) -> None:
    if move.called(Act.BYE) and (not move.expected.confirmation or "cancel" in move.events):
        move.close("bye", "chitchat")
    elif move.called(Act.BYE) and not move.called(Act.YES):
        move.say("not_yet")
    elif move.called(Act.NO) and not move.called(Act.HELLO, Act.CHAT):
        move.events.append("chitchat")  # "no thanks" wants no "you're welcome"
    elif text := move.knowledge.small_talk(move.message):
        move.say("say", "chitchat", text=text)
    elif move.called(Act.HELLO):
        move.say("hello", "chitchat")
    else:
        asked = bool(_QUESTION.search(move.message))
        move.say("chat" if move.called(Act.CHAT) else "thanks", "chitchat", asked=asked)


def _hand_off(move: Move) -> None:
    move.events.append("handoff")
    move.closed = True
    if move.assistant.handoff:
        summary = {"message": move.message, "tasks": move.state.frames.tasks, "state": move.state.values}
        move.effect = Effect(None, summary, secrets.token_urlsafe(16))  # type: ignore[arg-type]
    else:
        move.say("no_handoff")


def admit_failure(move: Move) -> None:
    """Help grows with each turn in a row that gets nowhere."""
    heard = move.heard
    ambiguous = move.state.expectation.choices or any(each.reason == "ambiguous" for each in heard.rejections)
    restated = any(move.state.get(slot) == change.value for slot, change in heard.changes.items())
    understood = (
        move.acts or move.changed or move.begun or move.closed or move.picked or restated or ambiguous
    )
    if not (understood or move.state.expectation.proposal or set(heard.calls) - {Act.UNCLEAR}):
        move.say("not_understood", "not_understood")
    stuck = not move.changed and {"not_understood", "invalid_value"} & set(move.events)
    move.state.failures = move.state.failures + 1 if stuck else 0
    asked = move.assistant.slot(move.expected.asks or "")
    if move.state.failures >= 2 and "not_understood" in move.events:
        if not asked:
            move.say("help", offers=move.assistant)
        elif asked.values:
            move.say("options", options=[Fact(asked, value) for value in asked.values[:MOST_OPTIONS]])
        else:
            move.say("expects", kind=(asked, asked.type))
    if move.state.failures >= _OFFER_A_PERSON_AFTER:
        move.say("offer_person")
