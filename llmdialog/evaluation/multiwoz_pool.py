"""MultiWOZ's training labels, made fit to learn from. Labels that are scored are never touched.

Version 2.4 corrected only dev and test. In train, a value is often labelled some turns after it was
given, or drops out and comes back.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from llmdialog.evaluation.dataset import Dialogue, LabelledTurn
from llmdialog.evaluation.labels import is_right, is_said
from llmdialog.ontology.model import DONTCARE, Assistant, Slot
from llmdialog.recognisers.words import stems
from llmdialog.understanding.lexicon import Lexicon

Changes = list[dict[str, tuple[str, ...]]]  # for each turn


def mended(dialogue: Dialogue) -> Dialogue:
    changes: Changes = [{} for _ in dialogue.turns]
    since: dict[str, int] = {}
    for at, turn in enumerate(dialogue.turns):
        for name, label in turn.state.items():
            slot = dialogue.assistant.slot(name)
            if slot and (name not in since or changes[since[name]][name] != label):
                given = _given_at(slot, label, dialogue.turns[: at + 1], changes, since.get(name, -1))
                if given is not None:
                    changes[given][name], since[name] = label, given
    turns, state = [], dict[str, tuple[str, ...]]()
    for at, turn in enumerate(dialogue.turns):
        state = state | changes[at]
        turns.append(replace(turn, state=state, intent=_announced(dialogue.assistant, turn, changes[at:])))
    return replace(dialogue, turns=tuple(turns))


def _given_at(
    slot: Slot, label: tuple[str, ...], turns: Sequence[LabelledTurn], changes: Changes, after: int
) -> int | None:
    """The turn that gave the value. None for a name that nobody has said yet."""
    last = len(turns) - 1
    if slot.type not in ("enum", "time") or DONTCARE in label:
        return last
    open_turns = range(after + 1, last + 1)
    offered = [at for at in open_turns if is_right(turns[at].system.proposal.get(slot.id), label)]
    said = [at for at in open_turns if is_said(label, turns[at].message)]
    if offered and (not said or offered[0] <= said[0]):
        return offered[0]
    if last in said or any(label in each.values() for each in changes):
        return last
    if said:
        return said[-1]
    heard = set(stems(" ".join(f"{turn.system.text} {turn.message}" for turn in turns)))
    return (
        None if slot.name == "name" and heard.isdisjoint(stems(label[0])[-2:-1] or stems(label[0])) else last
    )


def _announced(assistant: Assistant, turn: LabelledTurn, changes: Changes) -> str | None:
    """The task that a turn with no values opens: it names the domain that the next values are in."""
    coming = next(filter(None, changes), {})
    domain = assistant.domains.get(next(iter(coming), "").partition(".")[0])
    if changes[0] or not domain or stems(domain.name)[0] not in stems(turn.message):
        return None
    return max(domain.intents.values(), key=lambda intent: intent.searches).id


def unlisted_values(pool: Iterable[Dialogue], slots: Iterable[Slot]) -> dict[str, list[str]]:
    """What users asked these slots for in so many words, and no table holds: a cuisine that nobody serves."""
    found: dict[str, list[str]] = {}
    turns = [turn for dialogue in pool for turn in dialogue.turns]
    for slot in slots:
        lexicon = Lexicon([slot])
        labels = (label for turn in turns for label in turn.state.get(slot.id, ()) if label in turn.message)
        found[slot.id] = [
            label
            for label in dict.fromkeys(labels)
            if not any(is_right(label, [value]) for value in lexicon.read(slot, label))
            and slot.name not in label.split()
        ]
    return found
