import pytest

from llmdialog.engines import Completion
from llmdialog.evaluation import Prediction, score
from llmdialog.evaluation.follower import Claim
from llmdialog.evaluation.labels import is_right
from llmdialog.evaluation.metrics import calibration_error


def turn(state, gold, dialogue="a", **fields):
    gold = {slot: tuple(label.split("|")) for slot, label in gold.items()}
    return Prediction(dialogue=dialogue, turn=0, state=state, gold=gold, **fields)


@pytest.mark.parametrize(
    ("predicted", "label"),
    [
        ("The Otter Lodge", "otter lodge"),
        ("guesthouse", "guest house"),
        ("wren's rest", "wrens rest"),
        ("5:15", "05:15"),
        ("yes", "True"),
        ("two", "2"),
        ("b & b", "b and b"),
        ("museums", "museum"),
    ],
)
def test_spellings_of_one_value_match(predicted, label):
    assert is_right(predicted, ["other", label])


@pytest.mark.parametrize(
    ("predicted", "label"),
    [("17:15", "05:15"), ("indian", "north indian"), ("1.5", "15"), ("yes", "dontcare"), (None, "none")],
)
def test_other_values_do_not(predicted, label):
    assert not is_right(predicted, [label])


def test_accuracy_on_known_answers():
    metrics = score(
        [
            turn({}, {}),
            turn({"x": "2"}, {"x": "1|2"}, intent="i", gold_intent="i"),
            turn({"x": "2", "y": "wrong"}, {"x": "2", "y": "right", "z": "missed"}, gold_intent="i"),
            turn({"x": "3", "w": "extra"}, {"x": "3"}, "b"),
        ]
    )
    assert (metrics.dialogues, metrics.turns, metrics.joint_goal_accuracy) == (2, 4, 0.5)
    assert (metrics.slot_precision, metrics.slot_recall, metrics.slot_f1) == (3 / 5, 3 / 5, 3 / 5)
    assert metrics.slot_error_rate == 3 / 5
    assert metrics.intent_accuracy == 0.5
    assert metrics.errors_by_kind == {"wrong_value": 1, "missed": 1, "invented": 1}
    assert metrics.invalid_output_rate is metrics.expected_calibration_error is None


def test_a_mistake_counts_once_however_long_it_stands():
    turns = [turn({"a.area": "north"}, {"b.area": "north", "b.price": "dontcare"})] * 3
    assert score(turns).errors_by_kind == {"wrong_slot": 2, "dontcare_missed": 1}


def test_the_interval_resamples_dialogues_not_turns():
    def interval(length):
        turns = [turn({}, {"x": "1"} if d % 2 else {}, str(d)) for d in range(100) for _ in range(length)]
        return score(turns).joint_goal_interval

    assert interval(1) == pytest.approx((0.4, 0.6), abs=0.011)  # 0.5 ± 1.96 * 0.05
    assert interval(9) == interval(1)


def test_calibration_on_known_answers():
    assert calibration_error([(0.75, True)] * 3 + [(0.75, False)]) == 0
    assert calibration_error([(1.0, True), (1.0, False), (0.2, False), (0.2, False)]) == pytest.approx(0.35)
    claims = [Claim("x", "1", 0.9), Claim("y", "1", 0.3), Claim("z", "1", None)]
    assert score([turn({}, {"x": "1"}, claims=claims)]).expected_calibration_error == pytest.approx(0.2)


def test_costs_are_averaged_over_all_turns():
    call = Completion(text="", prompt_tokens=100, cached_tokens=60, completion_tokens=10, seconds=1.5)
    metrics = score([turn({}, {}, completion=call, seconds=2, errors=["bad"]), turn({}, {})])
    assert (metrics.prompt_tokens_per_turn, metrics.cached_tokens_per_turn) == (50, 30)
    assert (metrics.model_calls_per_turn, metrics.invalid_output_rate) == (0.5, 1)
    assert (metrics.seconds_per_turn, metrics.share_outside_engine) == (1, 0.25)
