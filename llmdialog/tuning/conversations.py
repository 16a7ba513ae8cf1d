"""An owner's conversation tests as examples.

A test says what should follow from a message, not what the model should write. So each turn is replayed
through the real policy with likely statements, and the first that pass the turn's checks are its label.
"""

from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path

from llmdialog.agent import Agent
from llmdialog.dialogue.state import DialogueState
from llmdialog.engines import Completion, Engine, Request
from llmdialog.errors import EngineError
from llmdialog.ontology.model import Assistant
from llmdialog.store import IN_MEMORY
from llmdialog.testing.cases import Case, Step, load_cases
from llmdialog.testing.runner import differences
from llmdialog.tuning.likely import likely_statements
from llmdialog.turn import Turn
from llmdialog.understanding.changes import Understanding, resolve
from llmdialog.understanding.context import Context
from llmdialog.understanding.demonstrations import Example
from llmdialog.understanding.evidence import Evidence, gather
from llmdialog.understanding.lexicon import Lexicon
from llmdialog.understanding.statements import Begin, Statement
from llmdialog.understanding.values import Reader


def read_conversations(assistant: Assistant, paths: Iterable[Path]) -> list[list[Example]]:
    """The turns that could be labelled, by conversation. No model is called and no action runs."""
    cases = [case for path in paths for case in load_cases(path, assistant)]
    with closing(_Labeller(assistant)) as labeller:
        return [examples for case in cases if (examples := list(labeller.examples(case)))]


def read_examples(assistant: Assistant, paths: Iterable[Path]) -> list[Example]:
    return [example for conversation in read_conversations(assistant, paths) for example in conversation]


class _NoEngine(Engine):
    name = model = "none"

    def complete(self, request: Request) -> Completion:
        raise EngineError("labelling needs no model")


class _Labeller:
    """It stands in for the agent's tracker, and understands whatever is being tried."""

    def __init__(self, assistant: Assistant) -> None:
        self._assistant, self._lexicon = assistant, Lexicon(assistant.slots())
        self._agent = Agent(assistant, engine=_NoEngine(), store=IN_MEMORY, tracker=self)
        self._trying: list[Statement] = []

    def close(self) -> None:
        self._agent.close()

    def track(self, context: Context, message: str) -> Understanding:
        return resolve(self._trying, *self._look(context, message))

    def examples(self, case: Case) -> Iterator[Example]:
        state, now = DialogueState(), self._agent.local(case.now)
        for at, step in enumerate(case.steps):
            context, message = state.context(self._assistant, now), " ".join(step.user.split())
            tries = likely_statements(case.steps[at:], *self._look(context, message))
            # The wrong statements can give the right words by chance, so the reply's words choose nothing.
            facts = Step(step.user, {k: v for k, v in step.expects.items() if not k.endswith("says")})
            passing = ((s, turn) for s in tries if (turn := self._passes(s, state, facts, context)))
            statements, turn = next(passing, ([], None))
            if not turn or self._may_be_a_booking(turn, step):
                return  # the rest of the conversation would be replayed from a wrong state
            complete = statements and _is_complete(turn.understanding, step)
            if complete and self._passes(statements, state, step, context):
                yield Example(
                    context, message, tuple(self._with_task(statements, turn, state, step, context))
                )
            state = turn.after

    def _may_be_a_booking(self, turn: Turn, step: Step) -> bool:
        """A row was named and the policy searched for it, but the test does not say that it should."""
        searched = {action["name"].partition(".")[0] for action in turn.actions}
        keys = {(name, self._assistant.domains[name].key) for name in searched}
        named = any((slot.domain, slot.name) in keys for slot in turn.understanding.changes)
        return named and "actions" not in step.expects

    def _look(self, context: Context, message: str) -> tuple[Reader, list[Evidence]]:
        reader = Reader(self._assistant, self._lexicon, context, message)
        return reader, gather(message, self._assistant.slots(), self._lexicon, context)

    def _passes(
        self, statements: list[Statement], state: DialogueState, step: Step, context: Context
    ) -> Turn | None:
        self._trying = statements
        turn = self._agent.respond(state, step.user, now=context.now, replay=True)
        intents = (self._assistant.intent(action["name"]) for action in step.expects.get("actions", ()))
        acts = any(intent and not intent.searches for intent in intents)
        if acts != ("outcome_unknown" in turn.decision):  # which is how a replay ends every action
            return None
        return turn if acts or not any(differences(step, turn, self._assistant)) else None

    def _with_task(
        self, statements: list[Statement], turn: Turn, before: DialogueState, step: Step, context: Context
    ) -> list[Statement]:
        """The policy can guess a new task from its values, but the model should name it."""
        new = [task for task in turn.after.frames.tasks[-1:] if task not in before.frames.tasks]
        intent = self._assistant.intent(new[0]) if new else None
        if not intent or Begin(intent) in statements:
            return statements
        named = [Begin(intent), *statements]
        return named if self._passes(named, before, step, context) else statements


def _is_complete(heard: Understanding, step: Step) -> bool:
    """A test need not name every value. A turn that leaves one out would teach the model to miss it."""
    used = " ".join(change.words for change in heard.changes.values())
    settled = {*(slot.id for slot in heard.changes), *step.expects.get("state", ())}
    return all(p.words in used or any(slot.id in settled for slot in p.slots) for p in heard.unexplained)
