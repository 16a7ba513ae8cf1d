"""An owner's labelled turns, put to use at once: a scorer of values, pooled with the model's changes."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from llmdialog.ontology.model import Assistant, Slot, Value
from llmdialog.understanding.changes import Change, Understanding, resolve
from llmdialog.understanding.context import Context
from llmdialog.understanding.demonstrations import Example
from llmdialog.understanding.evidence import Evidence, gather
from llmdialog.understanding.lexicon import Lexicon
from llmdialog.understanding.scorer_candidates import Candidate, Candidates, Cues, is_scored
from llmdialog.understanding.scorer_regression import Choice, Regression
from llmdialog.understanding.statements import Act, Statement
from llmdialog.understanding.tracker import Tracker
from llmdialog.understanding.values import Reader

MOST_EXAMPLES = 10_000
TRUST = 0.5  # what the model's log-odds still count for, however many examples there are
_HALF_WEIGHT_AT = 250  # labelled changes
_UNCLAIMED = -3.0  # the log-odds of a change that the model did not write
_UNFOUND = 0.0  # the scorer's log-odds for a change that is none of its candidates
_SUREST = 0.99
_LIKELY = 0.4


def values_set(heard: Understanding, assistant: Assistant, context: Context) -> dict[Slot, Change]:
    """Its changes, with a pick as a change to the slot that names the row."""
    pick = heard.calls.get(Act.PICK)
    if not pick or not (name := pick.among(context.offered)):
        return dict(heard.changes)
    keys = [domain.slots[domain.key] for domain in assistant.domains.values() if domain.key]
    keys = sorted(
        (key for key in keys if name in key.value_set), key=lambda key: key.domain != context.domain
    )
    return {key: Change(key, name, name, pick.probability) for key in keys[:1]} | heard.changes


class Scorer:
    def __init__(self, assistant: Assistant, examples: Sequence[Example]) -> None:
        self._assistant, self._lexicon, self._cues = assistant, Lexicon(assistant.slots()), Cues(assistant)
        self._seen: Counter[Slot] = Counter()
        if len(examples) > MOST_EXAMPLES:
            examples = Random(0).sample(examples, MOST_EXAMPLES)
        self._regression = Regression([choice for each in examples for choice in self._choices(each)])

    def look(self, context: Context, message: str) -> tuple[Reader, list[Evidence]]:
        reader = Reader(self._assistant, self._lexicon, context, message)
        return reader, gather(message, self._assistant.slots(), self._lexicon, context)

    def score(self, reader: Reader, evidence: list[Evidence]) -> dict[Slot, list[tuple[Candidate, float]]]:
        """Each slot's candidates, with their log-odds against leaving it as it is."""
        turn = Candidates(reader, evidence, self._cues)
        return {
            slot: [(each, self._regression.log_odds(turn.features(each))) for each in candidates]
            for slot, candidates in turn.by_slot.items()
        }

    def weight(self, slot: Slot) -> float:
        """From 0 to 1, by how much was seen in all and of this slot. A handful counts for next to nothing."""
        total, own = self._seen.total(), self._seen[slot]
        return total**2 / (total**2 + _HALF_WEIGHT_AT**2) * own / (own + 1)

    def _choices(self, example: Example) -> Iterator[Choice]:
        reader, evidence = self.look(example.context, example.message)
        meant = values_set(
            resolve(list(example.statements), reader, evidence), self._assistant, reader.context
        )
        turn = Candidates(reader, evidence, self._cues)
        for slot, candidates in turn.by_slot.items():
            values: list[Value | None] = [candidate.value for candidate in candidates]
            if slot not in meant:
                yield Choice([turn.features(each) for each in candidates], None)
            elif meant[slot].value in values:
                self._seen[slot] += 1
                yield Choice([turn.features(each) for each in candidates], values.index(meant[slot].value))


class ScoredTracker:
    """Another tracker, with its changes weighed against the examples. Its acts stay as they are."""

    def __init__(
        self, tracker: Tracker, assistant: Assistant, examples: Sequence[Example], *, trust: float = TRUST
    ) -> None:
        self._tracker, self._assistant, self._trust = tracker, assistant, trust
        self._scorer = Scorer(assistant, examples)
        self._labels: dict[object, set[tuple[Statement, ...]]] = defaultdict(set)
        for example in examples:
            self._labels[_situation(example.context, example.message)].add(example.statements)

    def track(self, context: Context, message: str) -> Understanding:
        reader, evidence = self._scorer.look(context, message)
        labels = self._labels.get(_situation(context, message), set())
        if len(labels) == 1:  # the owner has labelled these very words, in answer to this very question
            return replace(resolve(list(*labels), reader, evidence), tables=context.tables)
        heard = self._tracker.track(context, message)
        claimed = values_set(heard, self._assistant, context)
        scored = self._scorer.score(reader, evidence)
        changes, calls, added = dict(heard.changes), dict(heard.calls), []
        for slot in {**claimed, **scored}:
            claim = claimed.get(slot)
            if not self._scorer.weight(slot) or not is_scored(slot) or not _is_plain(claim, context):
                continue
            winner, probability = self._pooled(slot, claim, scored.get(slot, []))
            if claim and winner is claim and slot in changes:
                changes[slot] = replace(claim, probability=probability)
            elif claim and winner is claim:
                calls[Act.PICK] = replace(calls[Act.PICK], probability=probability)
            elif claim and not changes.pop(slot, None):
                del calls[Act.PICK]
            if isinstance(winner, Candidate):
                added.append(replace(winner.assign, probability=probability))
        changes |= resolve(list(added), reader, evidence).changes if added else {}
        # A task whose values have all gone to another domain was misheard too.
        emptied = {slot.domain for slot in heard.changes} - {slot.domain for slot in changes}
        return replace(
            heard,
            intents=[intent for intent in heard.intents if not (added and intent.domain in emptied)],
            changes=changes,
            calls=calls,
            rejections=[r for r in heard.rejections if r.slot in heard.changes or r.slot not in changes],
        )

    def _pooled(
        self, slot: Slot, claim: Change | None, scored: list[tuple[Candidate, float]]
    ) -> tuple[Change | Candidate | None, float]:
        """The two opinions are averaged as log-odds. None wins where no change is likely enough."""
        weight = self._scorer.weight(slot)
        share = 1 - weight * (1 - self._trust)
        options: list[tuple[Change | Candidate, float]] = [
            (each, weight * odds + share * _UNCLAIMED)
            for each, odds in scored
            if not claim or each.value != claim.value
        ]
        if claim:
            odds = next((odds for each, odds in scored if each.value == claim.value), _UNFOUND)
            options.append((claim, weight * odds + share * _log_odds(claim.probability)))
        if not options:
            return None, 0
        best, top = max(options, key=lambda option: option[1])
        probability = math.exp(top) / (1 + sum(math.exp(odds) for _, odds in options))
        needed = _LIKELY * weight if best is claim else _LIKELY
        return (best if probability >= needed else None), probability


def _situation(context: Context, message: str) -> object:
    filled = frozenset((domain, name) for domain, values in context.state.items() for name in values)
    return message.casefold().strip(" .!"), context.said, context.intent, context.offered, filled


def _is_plain(claim: Change | None, context: Context) -> bool:
    """The scorer knows nothing of bounds, of clearing a slot, or of saying its value again."""
    value: Value | None = claim.value if claim else None
    return not claim or (isinstance(value, str | int | float) and value != context.value(claim.slot))


def _log_odds(probability: float) -> float:
    probability = min(max(probability, 1 - _SUREST), _SUREST)
    return math.log(probability / (1 - probability))


def with_examples(tracker: Tracker, assistant: Assistant, examples: Sequence[Example]) -> Tracker:
    return ScoredTracker(tracker, assistant, examples) if examples else tracker
