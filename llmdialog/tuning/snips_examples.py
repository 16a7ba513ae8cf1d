"""Training turns from SNIPS (Coucke et al.), whose slots are spans of free text."""

from collections import defaultdict
from datetime import datetime
from pathlib import Path

from llmdialog.ontology.model import Action, Assistant, Domain, Intent, Slot, SlotType, spaced, sql_name
from llmdialog.understanding.context import Context
from llmdialog.understanding.demonstrations import Example
from llmdialog.understanding.statements import Assign, Begin

_TYPES: dict[str, SlotType] = dict.fromkeys(("party_size_number", "rating_value", "best_rating"), "integer")


def examples(folder: Path) -> list[tuple[Assistant, list[Example]]]:
    """One assistant for each of the set's intents."""
    files = ((folder / name).read_text("utf-8").splitlines() for name in ("label", "seq.in", "seq.out"))
    tagged = defaultdict(list)
    for label, text, tags in zip(*files, strict=True):
        spans: list[tuple[str, list[str]]] = []
        for word, tag in zip(text.split(), tags.split(), strict=True):
            if tag.startswith("B-"):
                spans.append((sql_name(spaced(tag[2:])), []))
            if tag != "O":
                spans[-1][1].append(word)
        tagged[spaced(label)].append((" ".join(text.split()), spans))
    sets = []
    for label, turns in tagged.items():
        name = label.split()[-1]
        columns = sorted({slot for _, spans in turns for slot, _ in spans})
        slots = {slot: Slot(domain=name, name=slot, type=_TYPES.get(slot, "text")) for slot in columns}
        intent = Intent(domain=name, name=label.split()[0], description=label, action=Action(kind="record"))
        domain = Domain(name=name, slots=slots, intents={intent.name: intent})
        context = Context(now=datetime(2017, 6, 1))
        labelled = [
            Example(
                context, text, (Begin(intent), *(Assign(slots[s], " ".join(words)) for s, words in spans))
            )
            for text, spans in turns
        ]
        sets.append((Assistant(name="snips", domains={name: domain}), labelled))
    return sets
