"""From a request to a durable turn: find where the conversation stands, answer once, store it."""

import secrets
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from llmdialog.agent import MOST_CHARACTERS, Agent
from llmdialog.dialogue.records import MOST_WRONG_REFERENCES
from llmdialog.dialogue.state import DialogueState
from llmdialog.server import marks
from llmdialog.server.errors import ApiError
from llmdialog.server.guesses import Guesses
from llmdialog.server.history import Exchange, digest, follows_trail, trail, transcript
from llmdialog.server.options import ServerOptions
from llmdialog.server.protocol import ChatRequest
from llmdialog.store import StoredTurn
from llmdialog.turn import Turn

Json = dict[str, Any]
NO_USAGE = dict.fromkeys(("model_calls", "prompt_tokens", "cached_tokens", "completion_tokens"), 0)
_QUESTIONS = ("confirm", "check", "choose", "propose", "what_to_change")  # the acts that ask for no slot


@dataclass(frozen=True)
class Caller:
    key: str  # a digest of its API key
    address: str


def check_lengths(history: Sequence[Exchange]) -> None:
    if any(len(exchange.message) > MOST_CHARACTERS for exchange in history):
        message = f"A message, or several in a row, can have at most {MOST_CHARACTERS:,} characters."
        raise ApiError(413, "message_too_long", message, "messages")


class Dialogue:
    """One request's part in its conversation."""

    def __init__(
        self, agent: Agent, request: ChatRequest, caller: Caller, options: ServerOptions, guesses: Guesses
    ) -> None:
        self._agent, self._store, self._request = agent, agent.store, request
        self._options, self._caller, self._guesses = options, caller, guesses
        *self._past, self._new = request.history
        self._replies = request.replies(agent.settings.replies)
        # Every digest begins with this, so nothing is found with another key, assistant or id.
        self.scope = digest(agent.assistant.name, caller.key, request.conversation)
        self._fingerprint = digest(
            request.idempotency_key, [(each.messages, each.reply) for each in request.history]
        )

    def answer(self) -> Json:
        """The turn record. It blocks, and returns only once the turn is stored."""
        if self._request.conversation:
            with self._store.lock(self.scope):
                return self._answer_by_id()
        parent, unseen = self._locate()
        if not parent or unseen:
            return self._take_turn(parent, unseen)
        # Answers to one confirmation take turns, so a retry finds the first result and not a spent token.
        with self._store.lock(parent.token) if parent.token else nullcontext():
            earlier = self._earlier_answer(parent)
            return _repeated(earlier) if earlier else self._take_turn(parent, [])

    def _locate(self) -> tuple[StoredTurn | None, list[Exchange]]:
        """The last turn of the history that we know, and the exchanges since."""
        past = self._past
        for end in range(len(past), max(0, len(past) - self._options.max_replay - 1), -1):
            mark = marks.find_mark(past[end - 1].reply or "")
            with self._store.turns() as turns:
                if mark is None:
                    turn = turns.find("transcript", transcript(self.scope, past[:end]))
                else:
                    turn = turns.find("mark", digest(self.scope, mark))
            if turn and follows_trail(past[:end], turn.trail):
                return turn, past[end:]
        return None, past

    def _earlier_answer(self, parent: StoredTurn) -> StoredTurn | None:
        """Only a turn that may have acted is repeated. Any other is taken again, as a branch."""
        if parent.leaf and not parent.token:
            return None
        with self._store.turns() as turns:
            earlier = turns.answer_to(parent, self._new.message)
        return earlier if earlier and (parent.token or earlier.handoff) else None

    def _answer_by_id(self) -> Json:
        request = self._request
        with self._store.turns() as turns:
            latest = turns.latest(self.scope)
            named = turns.find("transcript", transcript(self.scope, self._past)) if self._past else None
        if not latest:
            return self._take_turn(None, self._past)
        # A history may go back to an earlier turn, but a message that came mid-turn follows that turn.
        overlapped = request.arrived < latest.created
        parent = named if named and not overlapped else latest
        if latest.request == self._fingerprint:
            marked = request.idempotency_key or request.retried or (self._past and parent is latest)
            # With no history, the same words twice may well be two answers.
            done = self._agent.assistant.intent(latest.completed or "")
            acted = latest.handoff or (done and done.confirm and (overlapped or not latest.question))
            if marked or acted or self._earlier_answer(parent) == latest:
                return _repeated(latest)
        return self._take_turn(parent, [])

    def _take_turn(self, parent: StoredTurn | None, unseen: list[Exchange]) -> Json:
        unseen = [exchange for exchange in unseen if exchange.messages]
        if len(unseen) > (most := self._options.max_replay):
            message = f"This history is new to the server, which replays at most {most} turns."
            raise ApiError(413, "history_too_long", message, "messages")
        now = self._agent.local(self._options.now)
        state = DialogueState.model_validate(parent.state) if parent else DialogueState()
        replayed = []
        for exchange in unseen:
            replayed.append(self._respond(state, exchange.message, now=now, replay=True))
            state = replayed[-1].after
        if replayed:
            state.expectation.confirmation = None  # nobody was shown it, so a yes gets a read-back
        turn = self._respond(state, self._new.message, now=now, replies=self._replies)
        usage = {name: sum(each.usage[name] for each in [*replayed, turn]) for name in NO_USAGE}
        record = {**turn.to_json(), "usage": usage, "replayed": len(replayed)}
        return self._keep(turn, record, parent, unseen, now)

    def _keep(
        self, turn: Turn, record: Json, parent: StoredTurn | None, unseen: list[Exchange], now: datetime
    ) -> Json:
        said = trail(parent.trail if parent else "", [*unseen, self._new])
        before = transcript(parent.transcript if parent else self.scope, unseen)
        # Nothing random goes in but what the state holds, so a mark is as secret as its conversation.
        content = digest(parent and parent.mark, before, said, turn.after.model_dump_json(exclude={"belief"}))
        mark = int(content, 16) % 2**marks.MARK_BITS
        reply = turn.reply + self._written(mark, turn)
        confirmation = turn.after.expectation.confirmation
        stored = StoredTurn(
            assistant=self._agent.assistant.name,
            conversation=self.scope if self._request.conversation else secrets.token_hex(16),
            name=self._request.conversation,
            mark=digest(self.scope, mark),
            transcript=transcript(before, [Exchange(self._new.messages, reply)]),
            request=self._fingerprint,
            trail=said,
            message=self._new.message,
            record={**record, "reply": reply},
            state=turn.after.model_dump(mode="json", exclude_defaults=True),
            token=confirmation.token if confirmation else None,
            clock=now,
            **self._figures(turn),
        )
        with self._store.turns(write=True) as turns:
            stored = turns.add(stored, parent)
        return {**stored.record, "conversation": stored.conversation, "repeated": False}

    def _respond(self, state: DialogueState, message: str, **how: Any) -> Turn:
        """A new branch would forget wrong references, so they are counted by caller too."""
        own = state.wrong_references
        if self._guesses.spent(self._caller):
            state.wrong_references = MOST_WRONG_REFERENCES
        turn = self._agent.respond(state, message, **how)
        wrong = turn.after.wrong_references - state.wrong_references
        self._guesses.add(self._caller, wrong)
        turn.after.wrong_references = own + wrong
        return turn

    def _written(self, mark: int, turn: Turn) -> str:
        if self._request.conversation:
            return ""
        if turn.confirming:
            return marks.visible(mark)
        return marks.invisible(mark) if self._options.invisible_marks else ""

    def _figures(self, turn: Turn) -> Json:
        def task(names: Sequence[str]) -> str | None:
            intents = map(self._agent.assistant.intent, reversed(names))
            return next((intent.id for intent in intents if intent and not intent.searches), None)

        tasks, act = turn.after.frames.tasks, "confirm" if turn.confirming else "".join(turn.decision[-1:])
        waits = tasks and act in _QUESTIONS
        return {
            "task": task(tasks),
            "completed": task([action["name"] for action in turn.actions]),
            "question": turn.asks or (f"{act} {tasks[-1]}" if waits else None),
            "fallback": not {"not_understood", "out_of_scope"}.isdisjoint(turn.events),
            "handoff": "handoff" in turn.events,
        }


def _repeated(turn: StoredTurn) -> Json:
    return {**turn.record, "usage": NO_USAGE, "conversation": turn.conversation, "repeated": True}
