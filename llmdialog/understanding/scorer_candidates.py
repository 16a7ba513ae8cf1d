"""The values that each slot could take in a turn, and the features that the scorer weighs."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from llmdialog.ontology.model import DONTCARE, NUMERIC, Assistant, Slot, Value
from llmdialog.recognisers.words import stems
from llmdialog.understanding.evidence import Evidence, gather
from llmdialog.understanding.lexicon import telling
from llmdialog.understanding.scorer_regression import Features, crossed, hashed
from llmdialog.understanding.statements import Assign, Keyword
from llmdialog.understanding.values import Invalid, Reader

_SENTENCE_END = re.compile(r"(?<=[.?!]) ")


@dataclass
class Candidate:
    assign: Assign
    value: Value
    source: str  # the first place where it was found: message, system, offer, state or implied
    facts: list[str] = field(default_factory=list)


def is_scored(slot: Slot) -> bool:
    """Free text and lists are left to the model."""
    return slot.type not in ("text", "list")


class Cues:
    """The words that point to a domain."""

    def __init__(self, assistant: Assistant) -> None:
        self.domains = {name: telling(f"{name} {d.label}") for name, d in assistant.domains.items()}

    def named(self, words: tuple[str, ...]) -> list[str]:
        """The domains, in the order of their mention."""
        return [name for word in words for name, cues in self.domains.items() if word in cues]


class Candidates:
    """One turn's candidates. A value that the slot already holds is no change, and so is not one."""

    def __init__(self, reader: Reader, evidence: list[Evidence], cues: Cues) -> None:
        self._reader, self._evidence, self._cues, self._context = reader, evidence, cues, reader.context
        self._heard, self._said = stems(reader.message), stems(reader.context.said)
        self._question = stems(_SENTENCE_END.split(reader.context.said)[-1])
        self._named, self._system_named = cues.named(self._heard), cues.named(self._said)
        self._implied = _owners(reader.assistant, evidence)
        slots = [slot for slot in reader.assistant.slots() if is_scored(slot) and slot.type not in NUMERIC]
        found_in_said = gather(self._context.said, slots, reader.lexicon, self._context)
        self._system_evidence = [
            piece for piece in found_in_said if piece.whole and not piece.words.isdigit()
        ]
        self._system_named += _owners(reader.assistant, self._system_evidence)
        pairs = (f"{a} {b}" for a, b in pairwise(("^", *self._heard)))
        self._words = hashed(f"user {word}" for word in dict.fromkeys(self._heard))
        self._pairs = hashed(f"user {pair}" for pair in dict.fromkeys(pairs))
        self._asked = hashed(f"system {word}" for word in dict.fromkeys(self._question))
        self._of_domain = {name: hashed(self._domain_facts(name)) for name in reader.assistant.domains}
        found: dict[Slot, dict[str, Candidate]] = defaultdict(dict)
        for new in (*self._from_message(), *self._from_elsewhere()):
            if new.value != self._context.value(new.assign.slot):
                known = found[new.assign.slot].setdefault(repr(new.value), new)
                known.facts += [] if known is new else [f"also {new.source}"]
        self.by_slot = {slot: list(each.values()) for slot, each in found.items()}

    def features(self, candidate: Candidate) -> Features:
        slot, source = candidate.assign.slot, candidate.source
        broad, narrow, own = hashed((source, f"{source} {slot.name}", f"{source} {slot.id}"))
        domain = hashed([f"domain {slot.domain}"])
        spoken = source == "message"
        return crossed(
            ((broad, narrow, own), hashed(dict.fromkeys([*candidate.facts, *self._slot_facts(slot)]))),
            ((broad, narrow, *hashed(["any"])), self._of_domain[slot.domain]),
            (domain if spoken else (*domain, broad, narrow), self._words),
            (() if spoken else (broad,), self._pairs),
            ((*domain, narrow) if spoken else (broad, narrow), self._asked),
        )

    def _domain_facts(self, name: str) -> list[str]:
        context = self._context

        def among(names: list[str]) -> str:
            return "none" if not names else "other" if name not in names else f"of {min(len(set(names)), 2)}"

        current = "none" if not context.domain else context.domain == name
        named, implied = among(self._named), among(self._implied)
        return [
            f"current {current}",
            f"named {named}",
            f"implied {implied}",
            f"current {current} named {named}",
            f"current {current} named {named} implied {implied}",
            f"named {named} system {among(self._system_named)}",
            f"current {current} begun {bool(context.state.get(name))}",
            f"current {current} system {among(self._system_named)} named {named}",
            f"named last {self._named[-1:] == [name]}",
        ]

    def _slot_facts(self, slot: Slot) -> list[str]:
        cues, held = self._reader.lexicon.cues[slot], self._context.value(slot)
        heard, asked = (not cues.isdisjoint(words) for words in (self._heard, self._question))
        rivals = [piece for piece in self._evidence if slot in piece.slots]
        return [
            "bias",
            f"holds {held if held in (None, DONTCARE) else 'a value'}",
            f"cued {heard} {asked}",
            f"cued by system {not cues.isdisjoint(self._said)}",
            f"asked {self._context.asks is slot}",
            f"mentions {min(len(rivals), 3)}",
            *(f"with {name}" for name in self._context.state.get(slot.domain, ())),
        ]

    def _read(self, slot: Slot, words: str, source: str, facts: list[str]) -> Iterator[Candidate]:
        try:
            yield Candidate(Assign(slot, words), self._reader.read(slot, words), source, facts)
        except Invalid:
            return

    def _from_message(self) -> Iterator[Candidate]:
        message = self._reader.message
        for piece in self._evidence:
            before, after = stems(message[: piece.span.start]), stems(message[piece.span.end :])
            around = _around(piece, before, after)
            nearest = self._cues.named(after[:3])[:1] or self._cues.named(before)[-1:]
            for slot in filter(is_scored, piece.slots):
                rivals = [other for other in self._evidence if slot in other.slots]
                cued = self._reader.lexicon.cues[slot]
                facts = [
                    *around,
                    f"mention {rivals.index(piece)} of {len(rivals)}",
                    f"beside its domain {nearest and nearest == [slot.domain]}",
                    f"beside its cue {not cued.isdisjoint(before[-4:])} {not cued.isdisjoint(after[:2])}",
                ]
                for candidate in self._read(slot, piece.words, "message", facts):
                    facts += self._holders(slot, candidate.value)
                    yield candidate

    def _holders(self, slot: Slot, value: Value) -> list[str]:
        return [
            f"held by {name} {'here' if domain == slot.domain else 'elsewhere'}"
            for domain, values in self._context.state.items()
            for name, held in values.items()
            if held == value and type(held) is type(value)
        ]

    def _from_elsewhere(self) -> Iterator[Candidate]:
        context, domains = self._context, self._reader.assistant.domains
        live = {context.domain, *self._named, *self._implied}
        keys = [domain.slots[domain.key] for domain in domains.values() if domain.key]
        slots = [s for s in self._reader.assistant.slots() if is_scored(s) and s.domain in live]
        for slot in keys:
            for place, name in enumerate(context.offered):
                fresh = name.casefold() in context.said.casefold()
                facts = [f"offer {place} of {min(len(context.offered), 3)}", f"just offered {fresh}"]
                yield from self._read(slot, name, "offer", facts) if name in slot.value_set else ()
        for piece in self._system_evidence:
            text = context.said
            around = _around(piece, stems(text[: piece.span.start]), stems(text[piece.span.end :]))
            for slot in (slot for slot in piece.slots if slot.domain in live):
                rivals = sum(slot in other.slots for other in self._system_evidence)
                yield from self._read(slot, piece.words, "system", [*around, f"one of {min(rivals, 3)}"])
        for slot in slots:
            yield from self._from_state(slot)
            yield Candidate(Assign(slot, Keyword.ANY), DONTCARE, "any value", self._around_cue(slot))
            for word in ("yes", "no") if slot.type == "boolean" else ():
                yield from self._read(slot, word, word, self._around_cue(slot))

    def _from_state(self, slot: Slot) -> Iterator[Candidate]:
        earlier = {**self._context.finished, **self._context.state}
        for age, (name, values) in enumerate(reversed(earlier.items())):
            for source in self._reader.assistant.domains[name].slots.values() if name != slot.domain else ():
                value = values.get(source.name)
                listed = isinstance(value, str) and value in slot.value_set
                alike = not slot.values and (source.name == slot.name or slot.type == "time")
                if value in (None, DONTCARE) or source.type != slot.type or not (listed or alike):
                    continue
                at = [i for i, word in enumerate(self._heard) if word in self._cues.domains[name]]
                facts = [f"from {source.name}", f"age {age}", f"source named {bool(at)}"]
                facts += [
                    f"source after {' '.join(self._heard[max(i - n, 0) : i])}" for i in at for n in (2, 3)
                ]
                facts += [f"source follows {word}" for i in at for word in self._heard[max(i - 3, 0) : i]]
                assert value is not None
                yield Candidate(Assign(slot, source), value, "state", facts + self._holders(slot, value))

    def _around_cue(self, slot: Slot) -> list[str]:
        at = [i for i, word in enumerate(self._heard) if word in self._reader.lexicon.cues[slot]]
        before = [f"before cue {word}" for i in at for word in self._heard[max(i - 5, 0) : i]]
        return before + [f"after cue {word}" for i in at for word in self._heard[i + 1 : i + 5]]


def _owners(assistant: Assistant, evidence: list[Evidence]) -> list[str]:
    """The domains that values point to: a row's own, or the only one that a value fits."""
    owners: list[str] = []
    for piece in (piece for piece in evidence if piece.whole):
        keys = [slot for slot in piece.slots if assistant.domains[slot.domain].key == slot.name]
        domains = {slot.domain for slot in keys or piece.slots}
        owners += domains if len(domains) == 1 else ()
    return owners


def _around(piece: Evidence, before: tuple[str, ...], after: tuple[str, ...]) -> list[str]:
    left, right = ("^", "^", *before), (*after, "$", "$")
    words = re.sub(r"\d", "0", piece.words.casefold())
    return [
        f"whole {piece.whole}",
        f"whole {piece.whole} in {min(len(words.split()), 3)} words",
        f"words {words}",
        f"left {left[-1]}",
        f"left {left[-2]} {left[-1]}",
        f"right {right[0]}",
        f"right {right[0]} {right[1]}",
        *(f"near left {word}" for word in before[-4:]),
        *(f"near right {word}" for word in after[:2]),
    ]
