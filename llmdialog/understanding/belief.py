"""How likely each value of each slot is, over turns and over a recogniser's hypotheses."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeAlias

from llmdialog.ontology.model import Slot
from llmdialog.understanding.changes import Change, Understanding

# For each slot, the probability of each value (as JSON). What is left over is "none of these".
Belief: TypeAlias = dict[str, dict[str, float]]

ACCEPT = 0.8  # below this, the reply repeats the value
SETTLED = 0.5  # below this, a value that fits two slots is asked about
CONFIRM = 0.2  # below this, the reply asks about it
REJECT = 0.05
_MOST_VALUES = 4


def update(belief: Belief, changes: Iterable[Change]) -> Belief:
    """Each change is right with its own probability. If it is not, the old belief stands."""
    new = dict(belief)
    for change in changes:
        values = {value: p * (1 - change.probability) for value, p in new.get(change.slot.id, {}).items()}
        key = json.dumps(change.value)
        values[key] = values.get(key, 0) + change.probability
        new[change.slot.id] = dict(sorted(values.items(), key=lambda item: -item[1])[:_MOST_VALUES])
    return new


def confidence(belief: Belief, slot: Slot, value: object) -> float:
    return belief.get(slot.id, {}).get(json.dumps(value), 0.0)


def combine(hypotheses: Sequence[tuple[Understanding, float]]) -> Understanding:
    """The likeliest hypothesis, with each slot's value settled by the weighted vote of all."""
    total = sum(weight for _, weight in hypotheses)
    votes: dict[tuple[Slot, str], Change] = {}
    for understanding, weight in hypotheses:
        for slot, change in understanding.changes.items():
            key = slot, json.dumps(change.value)
            earlier = votes[key].probability if key in votes else 0
            votes[key] = replace(change, probability=earlier + change.probability * weight / total)
    winners = {change.slot: change for change in sorted(votes.values(), key=lambda each: each.probability)}
    return replace(max(hypotheses, key=lambda pair: pair[1])[0], changes=winners)
