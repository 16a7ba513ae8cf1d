"""One turn, top to bottom; and the public API."""

import time
from collections.abc import Sequence
from contextlib import ExitStack
from copy import copy
from datetime import datetime
from pathlib import Path
from typing import Self

from llmdialog.actions.outcome import Outcome
from llmdialog.actions.runner import Runner
from llmdialog.dialogue.acts import SystemAct
from llmdialog.dialogue.move import Move
from llmdialog.dialogue.policy import conclude, decide
from llmdialog.dialogue.state import DialogueState, Expectation
from llmdialog.engines import Completion, Decoding, Engine, EngineOptions, Settings, open_engine
from llmdialog.errors import UsageError
from llmdialog.knowledge import Knowledge
from llmdialog.ontology.loader import DEFAULT_ASSISTANT, load_assistant
from llmdialog.ontology.model import Assistant
from llmdialog.replies.generation import generate
from llmdialog.replies.rewording import Rewriter
from llmdialog.replies.speaker import Speaker
from llmdialog.store import Store
from llmdialog.turn import Turn
from llmdialog.understanding.belief import combine
from llmdialog.understanding.changes import Understanding
from llmdialog.understanding.context import Context
from llmdialog.understanding.statements import Act, Call
from llmdialog.understanding.tracker import SqlTracker, Tracker

MOST_CHARACTERS = 2000
MOST_HYPOTHESES = 10
Utterance = str | Sequence[tuple[str, float]]  # a message, or a recogniser's hypotheses with their weights


class Agent:
    """An assistant, running. It holds no conversation, so one agent serves many at once."""

    def __init__(
        self,
        assistant: Assistant | str | Path = DEFAULT_ASSISTANT,
        *,
        engine: Engine | EngineOptions | None = None,
        settings: Settings | None = None,
        store: Store | str | Path | None = None,
        tracker: Tracker | None = None,
        examples: Sequence[Path] = (),
    ) -> None:
        self.assistant = assistant if isinstance(assistant, Assistant) else load_assistant(assistant)
        self.settings = settings or Settings()
        with ExitStack() as opened:
            self.store = store if isinstance(store, Store) else Store(store)
            if self.store is not store:
                opened.callback(self.store.close)
            self.engine = engine if isinstance(engine, Engine) else opened.enter_context(open_engine(engine))
            self.tracker = tracker or self._default_tracker([*self.assistant.examples, *examples])
            self._rewriter = self._rewriter_for(self.settings.replies)
            self._knowledge = Knowledge(self.assistant)
            self._runner = Runner(self.assistant, self.store)
            self._opened = opened.pop_all()

    def respond(
        self,
        state: DialogueState,
        message: Utterance,
        *,
        now: datetime | None = None,
        replies: Decoding | None = None,
        replay: bool = False,
    ) -> Turn:
        """`state` is left as it is, and the turn's `after` follows it. A replay acts on nothing."""
        started, now = time.perf_counter(), self.local(now)
        rewriter = None if replay else self._rewriter_for(replies) if replies else self._rewriter
        state = state.fitted_to(self.assistant)
        text, heard, each = self._understand(state.context(self.assistant, now), message)
        move = self._move(state, text, heard)
        decide(move)
        if effect := move.effect:
            outcome = (
                Outcome(status="unknown")
                if replay
                else self._runner.run(effect.intent, effect.arguments, effect.token)
            )
            conclude(move, effect, outcome)
        calls = [one.completion for one in each]
        if not replay:
            calls += generate(move.acts, text, self.assistant, self.engine, replies or self.settings.replies)
        return self._reply(move, now, rewriter, calls, started)

    def undo(self, state: DialogueState, *, now: datetime | None = None) -> Turn:
        move = self._move(
            state.fitted_to(self.assistant), "", Understanding(calls={Act.UNDO: Call(Act.UNDO)})
        )
        decide(move)
        return self._reply(move, self.local(now), None, [], time.perf_counter())

    def conversation(self, *, now: datetime | None = None) -> "Conversation":
        return Conversation(self, now)

    def with_store(self, place: str | Path) -> "Agent":
        """The same agent, keeping its records somewhere else. Closing it closes only that store."""
        agent = copy(self)
        agent.store, agent._opened = Store(place), ExitStack()
        agent._opened.callback(agent.store.close)
        agent._runner = Runner(self.assistant, agent.store)
        return agent

    def greeting(self) -> str:
        acts = [SystemAct("greet", {"offers": self.assistant})]
        return Speaker(self.assistant, self.local(None).date()).speak(acts).text

    def warm(self) -> None:
        """Load and cache now what the first turn would otherwise wait for."""
        self._knowledge.warm()
        self.tracker.track(Context(now=self.local(None)), "hello")

    def local(self, now: datetime | None) -> datetime:
        """The clock in the assistant's time zone. A time with no zone is taken to be in it."""
        if now and not now.tzinfo:
            return now
        return (now or datetime.now(self.assistant.zone)).astimezone(self.assistant.zone).replace(tzinfo=None)

    def close(self) -> None:
        """Close the engine and the store, if this agent opened them."""
        self._opened.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _default_tracker(self, paths: list[Path]) -> Tracker:
        if not paths:
            return SqlTracker(self.assistant, self.engine, self.settings.tracking)
        from llmdialog.tuning.conversations import read_examples  # it replays them through an agent
        from llmdialog.understanding.scorer import with_examples

        examples = read_examples(self.assistant, paths)
        tracker = SqlTracker(self.assistant, self.engine, self.settings.tracking, examples=examples)
        return with_examples(tracker, self.assistant, examples)

    def _rewriter_for(self, decoding: Decoding) -> Rewriter | None:
        wanted = self.assistant.reword or decoding.changed().keys() - {"seed"}
        return Rewriter(self.assistant, self.engine, decoding) if wanted else None

    def _understand(
        self, context: Context, message: Utterance
    ) -> tuple[str, Understanding, list[Understanding]]:
        hypotheses = (
            [(message, 1.0)] if isinstance(message, str) else sorted(message, key=lambda pair: -pair[1])
        )
        if not 0 < len(hypotheses) <= MOST_HYPOTHESES or not hypotheses[-1][1] > 0:
            raise UsageError(f"give 1 to {MOST_HYPOTHESES} hypotheses, each with a weight above zero")
        if any(len(text) > MOST_CHARACTERS for text, _ in hypotheses):
            raise UsageError(f"a message can have at most {MOST_CHARACTERS:,} characters")
        texts = [
            " ".join(text.encode(errors="replace").decode().replace("\0", " ").split())
            for text, _ in hypotheses
        ]
        each = [
            self.tracker.track(context, text) if text else Understanding(tables=context.tables)
            for text in texts
        ]
        heard = (
            combine([(one, weight) for one, (_, weight) in zip(each, hypotheses, strict=True)])
            if each[1:]
            else each[0]
        )
        return texts[0], heard, each

    def _move(self, state: DialogueState, message: str, heard: Understanding) -> Move:
        expected, state.expectation = state.expectation, Expectation()
        return Move(
            assistant=self.assistant,
            knowledge=self._knowledge,
            find_record=self._runner.find_record,
            message=message,
            heard=heard,
            state=state,
            expected=expected,
        )

    def _reply(
        self,
        move: Move,
        now: datetime,
        rewriter: Rewriter | None,
        calls: list[Completion | None],
        started: float,
    ) -> Turn:
        reply = Speaker(self.assistant, now.date()).speak(move.acts, rewriter)
        move.state.reply = reply.text
        if move.state.expectation is not move.expected:
            move.state.expectation.said = reply.question
        completions = list(filter(None, [*calls, reply.rewording.completion if reply.rewording else None]))
        return Turn.of(move, reply.rewording, completions, time.perf_counter() - started)


class Conversation:
    """One user's conversation. A turn that raises leaves it as it was."""

    def __init__(self, agent: Agent, now: datetime | None = None) -> None:
        self.agent, self.now, self.state = agent, now, DialogueState()

    def send(self, message: Utterance) -> Turn:
        turn = self.agent.respond(self.state, message, now=self.now)
        self.state = turn.after
        return turn

    def undo(self) -> Turn:
        turn = self.agent.undo(self.state, now=self.now)
        self.state = turn.after
        return turn

    def reset(self) -> None:
        self.state = DialogueState()
