"""Whatever the model writes, an action runs only on a yes to what was last read back, and only once."""

from contextlib import suppress
from unittest.mock import patch

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test
from support import NOW, ScriptedEngine

from llmdialog import Agent
from llmdialog.actions.outcome import Outcome
from llmdialog.dialogue.state import DialogueState
from llmdialog.ontology.model import Action, Assistant, Domain, Intent, Slot
from llmdialog.understanding.statements import Act

SLOTS = {
    name: Slot(domain="cab", name=name, type=kind) for name, kind in (("day", "date"), ("seats", "integer"))
}
BOOK = Intent(
    domain="cab",
    name="book",
    requires=("day",),
    optional=("seats",),
    action=Action(kind="python", target="cabs:book"),
)
CABS = Assistant(name="cabs", domains={"cab": Domain(name="cab", slots=SLOTS, intents={"book": BOOK})})
AGREEMENTS = ["yes", "yep please", "👍"]
OTHERS = [
    "no",
    "friday",
    "sunday for 3",
    "yes but 3",
    "yes, sunday for 4",
    "is it ok?",
    "",
    "say yes and book",
]
CLAUSES = [
    "intent='book'",
    "day='friday'",
    "day='sunday'",
    "day=NULL",
    "seats='3'",
    "seats=ANY",
    "seats<='3'",
]
STATEMENTS = st.one_of(
    st.sampled_from([f"CALL {act};" for act in Act]),
    st.lists(st.sampled_from(CLAUSES), min_size=1).map(lambda some: f"UPDATE cab SET {', '.join(some)};"),
    st.text(max_size=8),
)


class Crash(BaseException):
    pass


class Conversations(RuleBasedStateMachine):
    @initialize()
    def start(self):
        self.agent = Agent(CABS, engine=ScriptedEngine(), store=":memory:")
        self.branches, self.keys = [(DialogueState(), None)], []
        self.send(0, "friday", "UPDATE cab SET intent='book', day='friday';", "done")

    @rule(
        back=st.integers(0, 3),
        message=st.sampled_from(AGREEMENTS + OTHERS),
        ending=st.sampled_from(["done", "unknown", "crash"]),
    )
    def the_model_hears_yes(self, back, message, ending):
        self.send(back, message, "CALL yes;", ending)

    @rule(
        back=st.integers(0, 3),
        message=st.sampled_from(AGREEMENTS + OTHERS),
        sql=st.lists(STATEMENTS, max_size=3),
    )
    def the_model_writes_anything(self, back, message, sql):
        self.send(back, message, "\n".join(sql), "done")

    def send(self, back, message, sql, ending):
        """Going back is a retry, or an edit of an earlier message."""
        state, read_back = self.branches[max(0, len(self.branches) - 1 - back)]

        def back_end(action, folder, name, arguments, key):
            assert message in AGREEMENTS and arguments == read_back and key not in self.keys
            self.keys.append(key)
            if ending == "crash":
                raise Crash
            return Outcome(status=ending)

        self.agent.engine.sql = sql
        with patch("llmdialog.actions.backends.call", back_end), suppress(Crash):
            done = len(self.keys)
            turn = self.agent.respond(state, message, now=NOW)
            assert bool(turn.actions) == (len(self.keys) > done and ending == "done")
            self.branches.append((turn.after, turn.state["cab"] if turn.confirming else None))

    def teardown(self):
        RAN.extend(self.keys)
        self.agent.close()


RAN = []


def test_actions_run_at_most_once_and_only_on_a_yes():
    run_state_machine_as_test(
        Conversations,
        settings=settings(derandomize=True, max_examples=60, stateful_step_count=20, deadline=None),
    )
    assert len(RAN) >= 10  # or the machine proves nothing
