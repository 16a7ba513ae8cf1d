"""The record of one turn."""

from dataclasses import dataclass, field
from typing import Any

from llmdialog.dialogue.acts import Event
from llmdialog.dialogue.move import Move
from llmdialog.dialogue.state import DialogueState
from llmdialog.engines.base import Completion
from llmdialog.ontology.model import Values
from llmdialog.replies.rewording import Rewording
from llmdialog.understanding.belief import confidence
from llmdialog.understanding.changes import Understanding


@dataclass(frozen=True, kw_only=True)
class Turn:
    reply: str
    sql: str | None
    state: dict[str, Values]
    asks: str | None
    confirming: str | None
    actions: list[dict[str, Any]]
    events: list[Event]
    usage: dict[str, int]
    seconds: float
    confidence: dict[str, float]  # by `domain.slot`
    rejected: list[dict[str, str]]
    decision: list[str]  # the system acts

    # Not part of the record as JSON.
    after: DialogueState = field(repr=False)
    understanding: Understanding = field(repr=False)
    rewording: Rewording | None = field(repr=False)
    completions: list[Completion] = field(repr=False)

    @classmethod
    def of(
        cls, move: Move, rewording: Rewording | None, completions: list[Completion], seconds: float
    ) -> "Turn":
        state, heard = move.state, move.heard
        confirmation = state.expectation.confirmation
        tokens = ("prompt_tokens", "cached_tokens", "completion_tokens")
        facts = [fact for domain, values in state.values.items() for fact in move.facts(domain, values)]
        return cls(
            reply=state.reply,
            sql=heard.sql,
            state=state.values,
            asks=state.expectation.asks,
            confirming=confirmation.intent if confirmation else None,
            actions=move.actions,
            events=move.events,
            usage={"model_calls": len(completions)}
            | {n: sum(getattr(c, n) for c in completions) for n in tokens},
            seconds=round(seconds, 4),
            # A value with no belief was set by code: a default, or a row that was picked.
            confidence={f.slot.id: round(confidence(state.belief, f.slot, f.value) or 1.0, 3) for f in facts},
            rejected=[
                *(
                    {"slot": each.slot.id, "words": each.words, "reason": each.reason}
                    for each in heard.rejections
                ),
                *({"slot": "", "words": "", "reason": error} for error in heard.errors),
            ],
            decision=[act.name for act in move.acts],
            after=state,
            understanding=heard,
            rewording=rewording,
            completions=completions,
        )

    def to_json(self) -> dict[str, Any]:
        """The turn record, as `chat --json` prints it."""
        return {name: getattr(self, name) for name, spec in self.__dataclass_fields__.items() if spec.repr}
