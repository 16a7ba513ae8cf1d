from random import Random

import numpy as np
import pytest
from support import NOW, ScriptedEngine

from llmdialog.ontology.model import Action, Assistant, Domain, Intent, Slot
from llmdialog.understanding.context import Context
from llmdialog.understanding.demonstrations import Example
from llmdialog.understanding.scorer import with_examples
from llmdialog.understanding.scorer_regression import Choice, Regression
from llmdialog.understanding.statements import Act, Assign, Call
from llmdialog.understanding.tracker import SqlTracker

PORTS = ("Oban", "Tiree", "Barra", "Coll", "Mull")
START, END = (Slot(domain="ferry", name=name, type="enum", values=PORTS) for name in ("start", "end"))
SEATS, NOTE = (
    Slot(domain="ferry", name="seats", type="integer"),
    Slot(domain="ferry", name="note", type="text"),
)
BOOK = Intent(domain="ferry", name="book", action=Action(kind="record"))
FERRY = Domain(name="ferry", slots={s.name: s for s in (START, END, SEATS, NOTE)}, intents={"book": BOOK})
ASSISTANT = Assistant(name="ferry", domains={"ferry": FERRY})
IDLE = Context(now=NOW)


def examples(count):
    """In this trade, "ex Oban" is from Oban."""
    rng = Random(0)
    for i in range(count):
        one, other = rng.sample(PORTS, 2)
        message, statements = rng.choice(
            [
                (f"ex {one} to {other}", (Assign(START, one), Assign(END, other))),
                (f"going to {one}", (Assign(END, one),)),
                (f"sailing ex {one}", (Assign(START, one),)),
                (f"my aunt lives in {one}", (Call(Act.CHAT),)),
            ]
        )
        yield Example(IDLE, f"{message} {'!' * i}?", statements)


def tracker_with(count):
    engine = ScriptedEngine()
    engine.logprob = -0.1
    return engine, with_examples(SqlTracker(ASSISTANT, engine), ASSISTANT, list(examples(count)))


@pytest.fixture(scope="module")
def taught():
    return tracker_with(800)


def changes(pair, message, sql):
    engine, tracker = pair
    engine.sql = sql
    return {slot.name: change for slot, change in tracker.track(IDLE, message).changes.items()}


@pytest.mark.parametrize(
    ("message", "sql", "expected"),
    [
        ("we are sailing ex Coll", "UPDATE ferry SET end='Coll';", {"start": "Coll"}),
        ("ex Mull to Oban please", "UPDATE ferry SET end='Oban';", {"start": "Mull", "end": "Oban"}),
        ("well my aunt lives in Mull", "UPDATE ferry SET end='Mull';", {}),
    ],
)
def test_many_examples_overrule_the_model(taught, message, sql, expected):
    assert {name: change.value for name, change in changes(taught, message, sql).items()} == expected


def test_agreement_is_surer_than_the_model_alone(taught):
    assert changes(taught, "we are going to Coll", "UPDATE ferry SET end='Coll';")["end"].probability > 0.95


def test_what_the_examples_never_show_is_left_to_the_model(taught):
    found = changes(taught, "3 seats, with a dog", "UPDATE ferry SET seats='3', note='with a dog';")
    assert [(c.value, round(c.probability, 2)) for c in found.values()] == [(3, 0.9), ("with a dog", 0.9)]


@pytest.mark.parametrize("count", [1, 20])
def test_a_handful_does_not_overrule_it(count):
    found = changes(tracker_with(count), "ex Mull to Oban please", "UPDATE ferry SET end='Mull';")
    assert list(found) == ["end"]
    assert (found["end"].value, found["end"].probability) == ("Mull", pytest.approx(0.9, abs=0.01))


def test_one_example_settles_its_own_words():
    engine = ScriptedEngine(lambda _: "CALL unclear;")
    example = Example(IDLE, "The big island", (Assign(END, "Mull"),))
    tracker = with_examples(SqlTracker(ASSISTANT, engine), ASSISTANT, [example])
    assert tracker.track(IDLE, "the big island!").changes[END].value == "Mull"
    assert not tracker.track(Context(now=NOW, said="From where?", asks=START), "the big island").changes


def test_the_regression_finds_known_odds():
    one, other = np.array([1], np.int32), np.array([2], np.int32)
    regression = Regression([Choice([one, other], taken) for taken in [0] * 6 + [1] + [None] * 3] * 400)
    assert np.exp([regression.log_odds(one), regression.log_odds(other)]) == pytest.approx(
        [2, 1 / 3], rel=0.1
    )
