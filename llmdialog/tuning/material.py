"""What `tune` learns from for one assistant, and what it holds back to score."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from llmdialog.ontology.model import Assistant
from llmdialog.tuning import corpus
from llmdialog.tuning.business import seeds
from llmdialog.tuning.examples import pack
from llmdialog.tuning.own_business import own_business
from llmdialog.tuning.pack import Pack
from llmdialog.understanding.demonstrations import Example
from llmdialog.understanding.lexicon import Lexicon
from llmdialog.understanding.shortlist import Shortlist

_HELD_BACK = 0.2  # of the conversations
_MOST_SCORED = 150  # turns
_FEWEST_CONVERSATIONS = 5  # to hold any back
_GENERATED_SCORED = 60  # turns
_MOST_REPEATS = 3
_OTHER_BUSINESSES = 0.3  # for each generated turn, so that the model keeps its wider English


@dataclass(frozen=True)
class Material:
    assistant: Assistant
    packs: list[Pack]
    held_back: list[Example]
    held_back_is_generated: bool


def material(
    assistant: Assistant, conversations: Sequence[Sequence[Example]], *, generate: int, seed: int = 0
) -> Material:
    """`generate` turns are made from the ontology, beside the labelled conversations."""
    rng = Random(seed)
    rest, held_back = rng.sample(conversations, len(conversations)), list[Example]()
    for _ in range(round(len(rest) * _HELD_BACK) if len(rest) >= _FEWEST_CONVERSATIONS else 0):
        held_back += rest.pop() if len(held_back) < _MOST_SCORED else ()
    labelled = [example for conversation in rest for example in conversation]
    scored = held_back or _generated(rng, assistant, labelled, min(generate, _GENERATED_SCORED))
    # A few real turns would be lost among the generated ones.
    repeats = min(_MOST_REPEATS, max(1, generate // (2 * len(labelled) or 1)))
    examples = labelled * repeats + _generated(rng, assistant, labelled, generate)
    others = round(generate * _OTHER_BUSINESSES / corpus.TURNS_A_PACK)
    packs = [
        *_packs(rng, assistant, rng.sample(examples, len(examples))),
        *(corpus.generated_pack(rng, seeds(), []) for _ in range(others)),
    ]
    return Material(assistant, packs, scored, held_back_is_generated=not held_back)


def _generated(rng: Random, assistant: Assistant, labelled: list[Example], count: int) -> list[Example]:
    return list(islice(corpus.generated_examples(rng, own_business(assistant, labelled), []), count))


def _packs(rng: Random, assistant: Assistant, examples: list[Example]) -> Iterator[Pack]:
    """Each turn is learnt after the tables that the tracker would show for it."""
    shortlist = Shortlist(assistant, Lexicon(assistant.slots()))
    by_tables = defaultdict(list)
    for example in examples:
        by_tables[shortlist.tables(example.context, example.message)].append(example)
    for tables, group in by_tables.items():
        shown = replace(assistant, domains={name: assistant.domains[name] for name in tables})
        for at in range(0, len(group), corpus.TURNS_A_PACK):
            yield pack(rng, shown, group[at : at + corpus.TURNS_A_PACK])
