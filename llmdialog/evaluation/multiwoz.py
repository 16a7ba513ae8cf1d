"""MultiWOZ (Budzianowski et al.), as `*_dials.json` or in the original `data.json` layout."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

from llmdialog.engines.models import read_json
from llmdialog.evaluation.dataset import Dialogue, LabelledTurn, Labels, SystemTurn
from llmdialog.evaluation.multiwoz_ontology import Json, slot_id
from llmdialog.ontology.model import DONTCARE, Assistant, Slot
from llmdialog.recognisers.words import FUNCTION_WORDS, stems
from llmdialog.understanding.lexicon import Lexicon

_NOW = datetime(2018, 1, 1)  # the dialogues name weekdays, never dates
_UNSET = ("", "none", "not mentioned")
_NO_PREFERENCE = re.compile(r"do ?n ?[o']? ?t ?care")
_OFFER_LASTS = 3  # system turns
_COMMON = 5  # a word in this many names, such as "hotel", can be left out of one
RawTurn = tuple[str, str, list[tuple[str, str]]]  # the system's text, the user's, and the state after it


class MultiWoz:
    def __init__(self, assistant: Assistant) -> None:
        self._assistant = assistant
        keys = [domain.slots[domain.key] for domain in assistant.domains.values() if domain.key]
        self._names = Lexicon(keys)
        counts = Counter(stem for slot in keys for name in slot.values for stem in set(stems(name)))
        self._common = {stem for stem, count in counts.items() if count >= _COMMON}
        described = " ".join(slot.description for slot in assistant.slots())
        self._plain = set(stems(f"{described} {' '.join(FUNCTION_WORDS)}"))

    def read(self, path: Path) -> Iterator[Dialogue]:
        content: Any = read_json(path)
        if isinstance(content, dict):
            raw = [(name, _original(each["log"])) for name, each in content.items()]
        else:
            raw = [(each["dialogue_idx"], _preprocessed(each["dialogue"])) for each in content]
        for name, turns in raw:
            yield Dialogue(id=name, assistant=self._assistant, now=_NOW, turns=tuple(self._turns(turns)))

    def _turns(self, raw: Iterator[RawTurn]) -> Iterator[LabelledTurn]:
        named: list[tuple[dict[str, str], ...]] = []
        for said, message, labels in raw:
            said = _detokenised(said)
            named.append(tuple({slot.id: name} for slot, name in dict.fromkeys(self._rows_named(said))))
            offers = next(filter(None, reversed(named[-_OFFER_LASTS:])), ())
            # As in a chat, a plain yes takes the row only if it is the one just offered.
            only = offers[0] if len(named[-1]) == 1 else {}
            system = SystemTurn(text=said, offer=offers[0] if offers else {}, offers=offers, proposal=only)
            yield LabelledTurn(system=system, message=_detokenised(message), state=self._state(labels))

    def _rows_named(self, text: str) -> Iterator[tuple[Slot, str]]:
        for mention in self._names.find(text):
            words = text[mention.span.start : mention.span.end]
            said = set(stems(words))
            for slot in mention.slots if said - self._plain else ():
                names = self._names.read(slot, words)
                telling = set(stems(names[0])) - self._common if len(names) == 1 else set()
                if len(names) == 1 and (mention.whole or (telling and telling <= said)):
                    yield slot, names[0]

    def _state(self, labels: list[tuple[str, str]]) -> Labels:
        state = {}
        for name, label in labels:
            value = label.strip().lower()
            if (slot := self._assistant.slot(slot_id(name))) and value not in _UNSET:
                value = "yes" if slot.type == "boolean" and value == "free" else value
                state[slot.id] = tuple(_NO_PREFERENCE.sub(DONTCARE, value).split("|"))
        return state


def _preprocessed(turns: list[Json]) -> Iterator[RawTurn]:
    for turn in turns:
        labels = [(name, value) for each in turn["belief_state"] for name, value in each["slots"]]
        yield turn["system_transcript"], turn["transcript"], labels


def _original(log: list[Json]) -> Iterator[RawTurn]:
    """The state after a user's turn is kept on the system's turn that follows."""
    said = ""
    for user, system in zip(log[::2], log[1::2], strict=False):
        labels = [
            (f"{domain}-{'book' if part == 'book' else ''}{name}", value)
            for domain, parts in system["metadata"].items()
            for part, values in parts.items()
            for name, value in values.items()
            if isinstance(value, str)
        ]
        yield said, user["text"], labels
        said = system["text"]


def _detokenised(text: str) -> str:
    """`moderate -ly priced , please` as it was typed."""
    text = re.sub(r"(?<=\w) s\b", "'s", " ".join(text.split()))
    return re.sub(r" -(?=(?:s|ly|er)\b)| (?=[.,?!;]|n't\b|'[a-z]{1,2}\b)", "", text)
