"""The figures of a run. Shares are from 0 to 1, and None where there was nothing to count."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean, median

import numpy as np

from llmdialog.evaluation.labels import is_right
from llmdialog.evaluation.predictions import Prediction
from llmdialog.ontology.model import DONTCARE

_RESAMPLES = 2000
_BINS = 10


@dataclass(frozen=True, kw_only=True)
class Metrics:
    dialogues: int
    turns: int
    joint_goal_accuracy: float
    joint_goal_interval: tuple[float, float]  # 95%, by a bootstrap over dialogues
    slot_precision: float | None
    slot_recall: float | None
    slot_f1: float | None
    slot_error_rate: float | None
    intent_accuracy: float | None
    invalid_output_rate: float | None
    expected_calibration_error: float | None
    model_calls_per_turn: float
    prompt_tokens_per_turn: float
    cached_tokens_per_turn: float
    completion_tokens_per_turn: float
    seconds_per_turn: float
    median_seconds_per_turn: float
    share_outside_engine: float | None
    errors_by_kind: dict[str, int]
    errors_by_slot: dict[str, int]
    stale_turns: int


def score(predictions: Sequence[Prediction]) -> Metrics:
    """The predictions are in their dialogues' order."""
    dialogues: dict[str, list[Prediction]] = defaultdict(list)
    for each in predictions:
        dialogues[each.dialogue].append(each)
    joint = np.array([[sum(not wrong_slots(p) for p in turns), len(turns)] for turns in dialogues.values()])
    right = sum(is_right(p.state.get(slot), gold) for p in predictions for slot, gold in p.gold.items())
    predicted, labelled = sum(len(p.state) for p in predictions), sum(len(p.gold) for p in predictions)
    intents = [p.intent == p.gold_intent for p in predictions if p.gold_intent]
    calls, turns = [p.completion for p in predictions if p.completion], len(predictions)
    seconds = [p.seconds for p in predictions]
    errors = [error for each in dialogues.values() for error in _new_errors(each)]
    claims = [
        (claim.probability, is_right(claim.label, p.gold.get(claim.slot, ())))
        for p in predictions
        for claim in p.claims
        if claim.label is not None and claim.probability is not None
    ]
    return Metrics(
        dialogues=len(dialogues),
        turns=turns,
        joint_goal_accuracy=int(joint[:, 0].sum()) / turns,
        joint_goal_interval=_interval(joint),
        slot_precision=_share(right, predicted),
        slot_recall=_share(right, labelled),
        slot_f1=_share(2 * right, predicted + labelled),
        slot_error_rate=_share(sum(len(wrong_slots(p)) for p in predictions), labelled),
        intent_accuracy=_share(sum(intents), len(intents)),
        invalid_output_rate=_share(sum(bool(p.errors) for p in predictions), len(calls)),
        expected_calibration_error=calibration_error(claims),
        model_calls_per_turn=len(calls) / turns,
        prompt_tokens_per_turn=sum(call.prompt_tokens for call in calls) / turns,
        cached_tokens_per_turn=sum(call.cached_tokens for call in calls) / turns,
        completion_tokens_per_turn=sum(call.completion_tokens for call in calls) / turns,
        seconds_per_turn=fmean(seconds),
        median_seconds_per_turn=median(seconds),
        share_outside_engine=_share(max(0, sum(seconds) - sum(call.seconds for call in calls)), sum(seconds)),
        errors_by_kind=dict(Counter(kind for _, kind in errors).most_common()),
        errors_by_slot=dict(Counter(slot for slot, _ in errors).most_common()),
        stale_turns=sum(p.stale for p in predictions),
    )


def wrong_slots(prediction: Prediction) -> list[str]:
    state, gold = prediction.state, prediction.gold
    return [slot for slot in {**gold, **state} if not is_right(state.get(slot), gold.get(slot, ()))]


def calibration_error(claims: Sequence[tuple[float, bool]]) -> float | None:
    """How far probability is from accuracy, on average, in ten bins of equal width."""
    gaps: dict[int, float] = defaultdict(float)
    for probability, right in claims:
        gaps[min(int(probability * _BINS), _BINS - 1)] += probability - right
    return _share(sum(map(abs, gaps.values())), len(claims))


def _share(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def _interval(joint: np.ndarray) -> tuple[float, float]:
    rng = np.random.default_rng(0)
    totals = np.array([joint[rng.integers(len(joint), size=len(joint))].sum(0) for _ in range(_RESAMPLES)])
    low, high = np.quantile(totals[:, 0] / totals[:, 1], [0.025, 0.975])
    return float(low), float(high)


def _new_errors(turns: list[Prediction]) -> Iterator[tuple[str, str]]:
    """A mistake counts once, in the turn that made it, however long it stays in the state."""
    standing: set[tuple[object, ...]] = set()
    for turn in turns:
        wrong = {(slot, turn.state.get(slot), slot in turn.gold): slot for slot in wrong_slots(turn)}
        yield from ((slot, _kind(turn, slot)) for key, slot in wrong.items() if key not in standing)
        standing = set(wrong)


def _kind(turn: Prediction, slot: str) -> str:
    predicted, gold, wrong = turn.state.get(slot), turn.gold.get(slot, ()), wrong_slots(turn)
    if DONTCARE in gold:
        return "dontcare_missed"
    if predicted == DONTCARE:
        return "dontcare_invented"
    for other in wrong:
        if is_right(predicted, turn.gold.get(other, ())) or is_right(turn.state.get(other), gold):
            return "wrong_slot"
    return "missed" if predicted is None else "wrong_value" if gold else "invented"
