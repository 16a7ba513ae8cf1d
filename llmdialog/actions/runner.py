"""The only place where a conversation changes the outside world. Each token is spent at most once."""

from collections.abc import Collection
from pathlib import Path

from llmdialog.actions import backends
from llmdialog.actions.outcome import Outcome
from llmdialog.ontology.model import DONTCARE, Action, Assistant, Domain, Intent, Values, spaced
from llmdialog.recognisers.spelling import fold
from llmdialog.store import Full, Record, Records, Store


class Runner:
    def __init__(self, assistant: Assistant, store: Store) -> None:
        self._assistant, self._store = assistant, store

    def find_record(self, intent: Intent, reference: str) -> Record | None:
        with self._store.records(self._assistant.name, write=False) as records:
            return records.find(intent.id, reference)

    def run(self, intent: Intent | None, arguments: Values, token: str) -> Outcome:
        """With no intent, it hands the conversation to a person."""
        action = intent.action if intent else self._assistant.handoff
        if action and action.kind in ("python", "http"):
            return self._call(action, intent, arguments, token)
        if not intent:
            return Outcome(status="failed")
        # A record and the spending of its token are one transaction, so a crash leaves both or neither.
        with self._store.records(self._assistant.name) as records:
            if earlier := records.spend(token):
                return _repeated(earlier)
            outcome = self._keep(records, intent, arguments)
            records.settle(token, outcome.model_dump(mode="json"))
            return outcome

    def _call(self, action: Action, intent: Intent | None, arguments: Values, token: str) -> Outcome:
        folder = self._assistant.path.parent if self._assistant.path else Path()
        name = intent.id if intent else "handoff"
        if intent and not intent.confirm:
            outcome = _tellable(backends.call(action, folder, name, arguments, token), intent)
            return Outcome(status="failed") if outcome.status == "unknown" else outcome  # it changes nothing
        # The token is spent first. After a crash in between, the outcome is unknown and is never retried.
        with self._store.records(self._assistant.name) as records:
            if earlier := records.spend(token):
                return _repeated(earlier)
        outcome = _tellable(backends.call(action, folder, name, arguments, token), intent)
        with self._store.records(self._assistant.name) as records:
            records.settle(token, outcome.model_dump(mode="json"))
        return outcome

    def _keep(self, records: Records, intent: Intent, arguments: Values) -> Outcome:
        kind = intent.action.kind
        domain = self._assistant.domains[intent.domain]
        source = intent if kind == "record" else domain.intents[intent.action.target]
        try:
            if kind == "record":
                return Outcome(status="done", result={"reference": records.add(intent, arguments).reference})
            slot, *changeable = intent.slots
            record = records.find(source.id, str(arguments[slot]))
            if not record or (record.cancelled and kind != "lookup"):
                return Outcome(status="refused", slot=slot, reason="nothing is open under that reference")
            if kind == "change":
                # A slot whose condition the change does not hold was never on offer, so it stays.
                replaced = [name for name in changeable if domain.slots[name].when.keys() <= {*changeable}]
                changed = {name: value for name, value in record.arguments.items() if name not in replaced}
                changed |= {name: value for name, value in arguments.items() if name != slot}
                if clash := _clash(domain, changed, changeable):
                    return clash
                record = records.change(source, record, changed)
            elif kind == "cancel":
                record = records.cancel(record)
        except Full as full:
            per = source.capacity.per if source.capacity else ()
            room = f"we only have room for {full.left} then" if full.left else "we are full then"
            return Outcome(status="refused", slot=per[-1] if per else None, reason=room)
        result = {"reference": record.reference, "arguments": record.arguments, "cancelled": record.cancelled}
        return Outcome(status="done", result=result)


def _clash(domain: Domain, values: Values, changeable: Collection[str]) -> Outcome | None:
    """New values must agree with those that the record keeps, which the conversation may not have seen."""
    for slot in domain.slots.values():
        for rule, other in (("be after", slot.after), ("differ from", slot.unlike)):
            mine, theirs = values.get(slot.name), values.get(other or "")
            free = [name for name in (slot.name, other) if name in changeable]
            if (
                not other
                or not free
                or any(v in (None, DONTCARE) or isinstance(v, dict) for v in (mine, theirs))
            ):
                continue
            if (mine <= theirs) if rule == "be after" else (fold(str(mine)) == fold(str(theirs))):  # type: ignore[operator]
                first, second = (each.label or spaced(each.name) for each in (slot, domain.slots[other]))
                return Outcome(
                    status="refused", slot=free[0], reason=f"the {first} has to {rule} the {second}"
                )
    return None


def _tellable(outcome: Outcome, intent: Intent | None) -> Outcome:
    """A bare False says that nothing was done. Without a `say`, other bare values need a name."""
    result = outcome.result
    if result is False and (not intent or intent.confirm):
        return Outcome(status="failed")
    rows = isinstance(result, list) and all(isinstance(row, dict) for row in result)
    if not intent or intent.say or rows or isinstance(result, dict | str | None):
        return outcome
    return Outcome(status="done", result=None if result is True and intent.confirm else {"result": result})


def _repeated(earlier: dict[str, object]) -> Outcome:
    return Outcome.model_validate({**earlier, "repeated": True})
