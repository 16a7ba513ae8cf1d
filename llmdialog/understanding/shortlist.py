"""Which tables the model sees. A small assistant shows all; a large one, a list that seldom changes."""

import math
from collections import Counter, defaultdict

from llmdialog.ontology.model import Assistant, Domain, spaced
from llmdialog.recognisers.words import FUNCTION_WORDS, stems
from llmdialog.understanding.context import Context
from llmdialog.understanding.lexicon import Lexicon

MOST_TABLES = 6
_SHORTLIST = 4


class Shortlist:
    def __init__(self, assistant: Assistant, lexicon: Lexicon) -> None:
        self._names, self._lexicon = tuple(assistant.domains), lexicon
        self._weights: dict[str, dict[str, float]] = defaultdict(dict)
        for domain in assistant.domains.values():
            for weight, text in _texts(domain):
                for stem in set(stems(text)) - FUNCTION_WORDS:
                    self._weights[stem].setdefault(domain.name, weight)

    def tables(self, context: Context, message: str) -> tuple[str, ...]:
        if len(self._names) <= MOST_TABLES:
            return self._names
        scores: dict[str, float] = defaultdict(float)
        mentions = [{slot.domain: 1.0 for slot in mention.slots} for mention in self._lexicon.find(message)]
        for weights in (*(self._weights.get(stem, {}) for stem in set(stems(message))), *mentions):
            for name, weight in weights.items():
                scores[name] += weight * math.log(len(self._names) / len(weights))
        ranked = [name for name, score in Counter(scores).most_common(_SHORTLIST) if score > 0]
        needed = [name for name in (context.domain, *ranked[:1]) if name]
        last = [name for name in context.tables if name in self._names]
        # A new list means a new prefix, which the engine has to read in full.
        chosen = last if last and set(needed) <= set(last) else [*needed, *ranked, *last, *self._names]
        kept = list(dict.fromkeys(chosen))[:_SHORTLIST]
        return tuple(name for name in self._names if name in kept)


def _texts(domain: Domain) -> list[tuple[float, str]]:
    intents, slots = domain.intents.values(), domain.slots.values()
    return [
        (3, f"{spaced(domain.name)} {domain.label}"),
        (2, " ".join([domain.description, *(f"{i.description} {' '.join(i.examples)}" for i in intents)])),
        (0.5, " ".join(f"{spaced(slot.name)} {slot.description}" for slot in slots)),
    ]
