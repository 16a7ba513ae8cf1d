"""What to do with a message, as rules in order; and what to say once an action has run."""

from collections.abc import Iterator
from itertools import islice

from llmdialog.actions.outcome import Outcome
from llmdialog.dialogue import browsing, filling, questions, repair, tasks
from llmdialog.dialogue.acts import Effect, Fact, Template
from llmdialog.dialogue.move import Move
from llmdialog.ontology.model import Intent, Row
from llmdialog.understanding.statements import Act

MOST_UNDO = 10
_MOST_ROWS = 5
RULES = (
    repair.rewind,
    tasks.take_choice,
    browsing.take_pick,
    tasks.take_proposal,
    tasks.take_values,
    tasks.take_intents,
    browsing.check_chosen_row,
    repair.explain_rejections,
    questions.answer,
    browsing.show_more,
    repair.answer_from_knowledge,
    repair.respond_to_acts,
    repair.admit_failure,
    filling.advance,
)


def decide(move: Move) -> None:
    state = move.state
    before = state.frames.model_copy(deep=True)
    state.tables = move.heard.tables
    for rule in RULES:
        rule(move)
    if state.frames != before and not move.called(Act.UNDO):
        state.history = [*state.history, before][-MOST_UNDO:]


def conclude(move: Move, effect: Effect, outcome: Outcome) -> None:
    intent, state = effect.intent, move.state
    if not intent:
        return move.say("handoff" if outcome.status == "done" else "no_handoff")
    if outcome.status == "refused":
        _refused(move, intent, outcome)
    elif outcome.status == "failed":
        move.say("failed", reason=outcome.reason)
        if not intent.confirm:
            tasks.end(move, intent)
    else:
        if outcome.status == "done":
            _done(move, intent, effect, outcome)
        else:
            move.say("outcome_unknown")
        tasks.end(move, intent)
        state.history = [] if intent.confirm else state.history  # undo stops at a booking
        if outcome.status == "done" and not intent.confirm and intent.action.kind != "lookup":
            state.enquired[intent.domain] = effect.arguments
        move.picked = False
        tasks.resume(move)
    # What was heard has been acted on, and must not be taken for an answer to what comes next.
    move.expected, move.effect, move.heard.calls = type(move.expected)(), None, {}
    if move.task:
        filling.advance(move)
    else:
        move.close("anything_else")
    move.effect = None  # at most one action a turn
    return None


def _refused(move: Move, intent: Intent, outcome: Outcome) -> None:
    slot = move.assistant.domains[intent.domain].slots.get(outcome.slot or "")
    options = [Fact(slot, value) for value in outcome.alternatives] if slot else []
    move.say("refused", "invalid_value", reason=outcome.reason.rstrip(".") + ".", options=options)
    if slot:
        tasks.withdraw(move, slot)
    elif intent.confirm:
        move.state.declined, move.changed, move.begun = True, [], []
    else:
        tasks.end(move, intent)


def _done(move: Move, intent: Intent, effect: Effect, outcome: Outcome) -> None:
    domain, result = move.assistant.domains[intent.domain], outcome.result
    fields = result if isinstance(result, dict) else {}
    external = intent.action.kind in ("python", "http")
    recorded = {} if external else fields.get("arguments", {})
    if not outcome.repeated:
        move.actions.append({"name": intent.id, "arguments": effect.arguments, "result": result})
    row = browsing.chosen_row(move, domain) or {}
    if intent.action.kind == "cancel":
        move.state.references.pop(f"{domain.name}.{intent.action.target}", None)
    else:
        move.state.finished.pop(domain.name, None)
        move.state.finished[domain.name] = {**move.state.values.get(domain.name, {}), **recorded}
    if intent.action.kind in ("record", "lookup", "change") and not fields.get("cancelled"):
        source = f"{domain.name}.{intent.action.target or intent.name}"
        move.state.references.pop(source, None)
        move.state.references[source] = fields["reference"]
    if intent.say:
        facts = move.facts(domain.name, {**recorded, **effect.arguments})
        values = browsing.template_values(domain, row) | {fact.slot.name: fact for fact in facts}
        return move.say("say", text=Template(intent.say, {**fields, **values, "result": result}))
    if intent.action.kind == "lookup":
        return move.say("record", details=move.facts(domain.name, recorded), cancelled=fields["cancelled"])
    if isinstance(result, str):
        return move.say("say", text=result)
    own = {key: value for key, value in fields.items() if key != "reference"}
    rows = list(islice(_flattened(own if fields else result), _MOST_ROWS)) if external else []
    for each in rows:
        move.say("result", details=(domain, each, tuple(each)))
    if intent.confirm or not rows:
        move.say("done" if intent.confirm else "no_rows", reference=fields.get("reference"))
    return None


def _flattened(result: object) -> Iterator[Row]:
    """A mapping's own fields, and then the mappings inside it, as in `{"count": 2, "results": [...]}`."""

    def nests(value: object) -> bool:
        return isinstance(value, dict) or (isinstance(value, list) and any(map(nests, value)))

    if isinstance(result, dict):
        if row := {
            key: value for key, value in result.items() if value not in (None, []) and not nests(value)
        }:
            yield row
        result = list(result.values())
    for inner in result if isinstance(result, list) else ():
        yield from _flattened(inner)
