"""Our tracker with the language model removed: the same evidence and checks, read by word matching."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from llmdialog.ontology.model import NUMERIC, ORDERED, Assistant, Intent, Slot, spaced
from llmdialog.recognisers.words import FUNCTION_WORDS, stems
from llmdialog.understanding.changes import Understanding, resolve
from llmdialog.understanding.context import Context
from llmdialog.understanding.evidence import Evidence, gather
from llmdialog.understanding.lexicon import Lexicon
from llmdialog.understanding.scorer_candidates import Cues
from llmdialog.understanding.statements import Act, Assign, Begin, Call, Keyword, Operator, Statement
from llmdialog.understanding.values import Reader

_SURE = 0.85
_YES = re.compile(
    r"^\W*(y|ye[ahsp]*|yup|sure|ok\w*|correct|right|perfect|great|fine|please do|go ahead)\b"
    r"|\b(sounds?|that'?s|that is|is) (good|great|right|fine|correct|perfect)\b|\bworks\b",
    re.I,
)
_NO = re.compile(r"^\W*(n|no+|nope|nah|wrong|not)\b", re.I)
_ANY = re.compile(
    r"\b(any(thing|where)?|whatever|whichever|no preference|(n'?t|not) (care|matter|mind))\b", re.I
)
_NEGATED = re.compile(r"\b(no|not|without|\w+n'?t (want|need))( \w+)? $", re.I)
_AT_MOST = re.compile(r"\b(under|below|less than|at most|up to|max\w*|no more than|before) \W?$", re.I)
_AT_LEAST = re.compile(r"\b(over|above|more than|at least|min\w*|after) \W?$", re.I)
_LEAD_IN = re.compile(r"^((my|the) \w+ is|\w+'s|it is|its|i am|i'?m|this is|under|to|at|in|for|from) ", re.I)
_POSITION = re.compile(r"\b(?:(first)|(second)|(third)|(last)|(?:book|take|reserve) (?:it|that))\b", re.I)
_ACTS = {
    Act.CANCEL: re.compile(r"\b(cancel|never ?mind|forget it|stop)\b", re.I),
    Act.RESTART: re.compile(r"\b(start (over|again)|restart)\b", re.I),
    Act.HUMAN: re.compile(r"\b(human|real person|(speak|talk) to)\b", re.I),
    Act.MORE: re.compile(r"\b(others?|else|more)\b", re.I),
    Act.BYE: re.compile(r"\b(good)?bye\b", re.I),
    Act.THANKS: re.compile(r"\b(thanks?|cheers)\b", re.I),
    Act.HELLO: re.compile(r"^\W*(hi|hello|hey)\W*$", re.I),
    Act.FAQ: re.compile(r"\?|^(what|when|where|how|do you|are you)\b", re.I),
}


class NoModelTracker:
    def __init__(self, assistant: Assistant) -> None:
        self._assistant, self._lexicon, self._cues = assistant, Lexicon(assistant.slots()), Cues(assistant)
        self._described = {
            intent: set(stems(spaced(f"{intent.name} {intent.description} {' '.join(intent.examples)}")))
            - (FUNCTION_WORDS - {"book"})
            for domain in assistant.domains.values()
            for intent in domain.intents.values()
        }
        self._spread = Counter(word for words in self._described.values() for word in words)

    def track(self, context: Context, message: str) -> Understanding:
        evidence = gather(message, self._assistant.slots(), self._lexicon, context)
        if context.asks and context.asks.type == "text":  # a number is then part of the answer
            evidence = [p for p in evidence if not p.words.isdigit() or context.asks in p.slots]
        intent = self._intent(context, message, evidence)
        domain = intent.domain if intent else context.domain
        statements: list[Statement] = [Begin(intent)] if intent else []
        statements += self._assigns(replace(context, domain=domain), message, evidence)
        statements += self._answer(context, message, statements)
        return resolve(statements, Reader(self._assistant, self._lexicon, context, message), evidence)

    def _intent(self, context: Context, message: str, evidence: list[Evidence]) -> Intent | None:
        heard = set(stems(message))
        named = self._cues.named(stems(message))
        if context.asks and not named and (context.asks.type == "text" or evidence):
            return None

        def likeness(intent: Intent) -> float:
            fits = [p for p in evidence if any(slot.domain == intent.domain for slot in p.slots)]
            return (
                2 * (intent.domain in named)
                + sum(1 / self._spread[word] for word in heard & self._described[intent])
                + sum(0.5 / len({slot.domain for slot in piece.slots}) for piece in fits if piece.whole)
                + 0.9 * (intent.domain == context.domain)
                + 0.2 * (intent is context.intent)
                + 0.1 * intent.searches
            )

        best = max(self._described, key=likeness, default=None)
        return best if best and best is not context.intent and likeness(best) > 0.3 else None

    def _assigns(self, context: Context, message: str, evidence: list[Evidence]) -> Iterator[Assign]:
        taken: set[Slot] = set()
        for piece in evidence:
            before = message[: piece.span.start]
            beside = {*stems(before)[-3:], *stems(message[piece.span.end :])[:2]}
            slots = [
                slot
                for slot in piece.slots
                if context.domain in (None, slot.domain) and (slot not in taken or slot.type == "list")
            ]
            if not slots or not (piece.whole or context.asks in slots):
                continue
            slot = max(
                slots,
                key=lambda slot: (
                    not beside.isdisjoint(self._lexicon.cues[slot]),
                    slot is context.asks,
                    context.value(slot) is None,
                ),
            )
            operator = _operator(slot, before)
            taken |= {slot} if operator == "=" else set()
            yield Assign(slot, piece.words, operator, _SURE)
        for slot in self._assistant.domains[context.domain].slots.values() if context.domain else ():
            for word in re.finditer(r"\w+", message) if slot.type == "boolean" else ():
                if slot not in taken and stems(word[0])[0] in self._lexicon.cues[slot]:
                    taken.add(slot)
                    yield Assign(
                        slot, "no" if _NEGATED.search(message[: word.start()]) else "yes", "=", _SURE
                    )

    def _answer(self, context: Context, message: str, found: list[Statement]) -> list[Statement]:
        """What the message says to the open question, beyond the values that were `found`."""
        asked, yes, no = context.asks, _YES.search(message), _NO.search(message)
        if asked and all(each.slot is not asked for each in found if isinstance(each, Assign)):
            if asked.type == "boolean" and (yes or no):
                return [Assign(asked, "yes" if yes else "no", "=", _SURE)]
            if _ANY.search(message):
                return [Assign(asked, Keyword.ANY, "=", _SURE)]
        if context.offered and not context.confirming and (place := _POSITION.search(message)):
            return [Call(Act.PICK, (None, 1, 2, 3, -1)[place.lastindex or 0], _SURE)]
        if yes and not asked:
            return [Call(Act.PICK if context.offered and not context.confirming else Act.YES, None, _SURE)]
        if found:
            return []
        if act := next((act for act, pattern in _ACTS.items() if pattern.search(message)), None):
            return [Call(act)]
        if asked and asked.type == "text" and not no:
            return [Assign(asked, _LEAD_IN.sub("", message).strip(" .!") or message, "=", _SURE)]
        return [Call(Act.NO if no else Act.UNCLEAR)]


def _operator(slot: Slot, before: str) -> Operator:
    if slot.type in ORDERED and _AT_MOST.search(before):
        return "<="
    if slot.type in ORDERED and _AT_LEAST.search(before):
        return ">="
    return "<>" if slot.type not in NUMERIC and _NEGATED.search(before) else "="
