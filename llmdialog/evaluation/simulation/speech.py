"""A simulated user's meaning in words, with a typist's noise."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, time
from random import Random
from typing import Literal

from llmdialog.evaluation.simulation.phrases import phrases
from llmdialog.ontology.model import Assistant, Intent, Slot, Value
from llmdialog.replies import wording
from llmdialog.replies.templates import compiled

UserAct = Literal[
    "begin", "next", "insist", "answer", "add", "change", "correct", "remove",
    "no_preference", "agree", "yes", "no", "digress",
]  # fmt: skip
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SHORTEST_MISTYPED = 5


@dataclass(frozen=True)
class Message:
    text: str
    act: UserAct
    intent: Intent | None = None
    words: Mapping[Slot, str] = field(default_factory=dict)  # how each value was put


class Speech:
    def __init__(self, assistant: Assistant, today: date, rng: Random, noise: float) -> None:
        self._assistant, self._today, self._rng, self._noise = assistant, today, rng, noise

    def say(
        self,
        act: UserAct,
        intent: Intent | None = None,
        values: Mapping[Slot, Value] | None = None,
        *,
        old: Value | None = None,
        plainly: bool = False,
    ) -> Message:
        """An answer's first value is the one asked for. `plainly` is how one speaks after being misheard."""
        values = values or {}
        words = {slot: self._words(slot, value, plainly) for slot, value in values.items()}
        details = [self._detail(slot, values[slot], said, plainly) for slot, said in words.items()]
        first = next(iter(values), None)
        if intent:
            opening = self._pick(act, task=wording.task(intent))
            if act == "begin" and intent.examples and self._rng.random() < 0.2:
                opening = self._rng.choice(intent.examples).rstrip(".?!")
            text = ", ".join([opening, *details])
        elif first and act == "answer":
            text = ", ".join([self._answer(first, values[first], words[first], plainly), *details[1:]])
        elif first and act == "change":
            # "X rather than Y" is only clear where the values show which slot they belong to.
            clear = first.type in ("enum", "date", "time") and self._is_alone(first, values[first])
            frames = [frame for frame in phrases()[act] if clear or "{details}" in frame]
            was = self._words(first, old, plainly) if old is not None else ""
            text = self._rng.choice(frames).format(details=details[0], new=words[first], old=was)
        else:
            text = self._pick(act, details=", ".join(details), label=wording.label(first) if first else "")
        return Message(text if plainly else self._noisy(text, words), act, intent, words)

    def _pick(self, name: str, **fields: str) -> str:
        return str(self._rng.choice(phrases()[name])).format(**fields)

    def _answer(self, slot: Slot, value: Value, words: str, plainly: bool) -> str:
        if plainly or isinstance(value, bool):
            return words
        return self._pick("answer_fact" if slot.type in ("text", "phone", "email") else "answer", value=words)

    def _is_alone(self, slot: Slot, value: Value) -> bool:
        others = [each for each in self._assistant.domains[slot.domain].slots.values() if each is not slot]
        if slot.type == "enum":
            return not any(value in other.values for other in others)
        return not any(other.type == slot.type for other in others)

    def _detail(self, slot: Slot, value: Value, words: str, plainly: bool) -> str:
        """The value, with whatever shows which slot it is for."""
        label, rng = wording.label(slot), self._rng
        if isinstance(value, bool):
            return self._pick("with" if value else "without", label=label)
        if plainly:
            return f"the {label} is {words}"
        if slot.phrase and rng.random() < 0.6:
            return compiled(slot.phrase).render(value=words)
        if slot.match != "=" and slot.type in ("date", "time"):
            return f"{label} {self._pick('not_before' if slot.match == '>=' else 'not_after', value=words)}"
        if slot.type in phrases()["detail"] and self._is_alone(slot, value):
            return str(rng.choice(phrases()["detail"][slot.type])).format(value=words)
        noun = label.removeprefix("number of ")
        if slot.type == "integer" and value != 1 and re.search(r"[^su]s$|people$|children$", noun):
            return f"{words} {noun}"
        return self._pick("labelled", label=label, value=words)

    def _words(self, slot: Slot, value: Value, plainly: bool) -> str:
        rng = self._rng
        if isinstance(value, list):
            return " and ".join(self._words(slot, item, plainly) for item in value)
        if isinstance(value, dict):
            return self._pick("at_most", value=wording.value(slot, value["<="]))
        if isinstance(value, bool):
            return "yes" if value else "no"
        if slot.type == "integer" and value in range(len(_NUMBERS)) and not plainly and rng.random() < 0.4:
            return _NUMBERS[int(value)]
        if not isinstance(value, str):
            return wording.value(slot, value)
        if slot.type == "date":
            return self._date(slot, date.fromisoformat(value), plainly)
        if slot.type == "time":
            return self._time(time.fromisoformat(value), plainly)
        synonyms = slot.synonyms.get(value)
        return rng.choice(synonyms) if synonyms and not plainly and rng.random() < 0.3 else value

    def _date(self, slot: Slot, day: date, plainly: bool) -> str:
        ahead = (day - self._today).days
        if plainly or not (0 < ahead < 180 or (slot.dates == "past" and -180 < ahead < 0)):
            return f"{day.day} {day:%B %Y}"
        ending = "th" if 10 < day.day < 14 else {1: "st", 2: "nd", 3: "rd"}.get(day.day % 10, "th")
        forms = [f"{day.day} {day:%B}", f"{day:%B} {day.day}{ending}", f"the {day.day}{ending} of {day:%B}"]
        forms += [f"{day:%A}"] * 3 * (1 < abs(ahead) < 7 and not slot.after)
        forms += ["tomorrow" if ahead > 0 else "yesterday"] * 6 * (abs(ahead) == 1)
        return self._rng.choice(forms)

    def _time(self, clock: time, plainly: bool) -> str:
        hour, half = clock.hour % 12 or 12, "am" if clock.hour < 12 else "pm"
        forms = [f"{hour}:{clock:%M} {half}", f"{hour}.{clock:%M}{half}"]
        forms += [f"{hour}{half}", f"{hour} {half}"] * (clock.minute == 0)
        forms += [f"{clock:%H:%M}"] * (clock.hour > 12)
        if clock.minute == 30 and clock.hour > 5:
            part = "morning" if clock.hour < 12 else "afternoon" if clock.hour < 18 else "evening"
            forms.append(f"half past {hour} in the {part}")
        return forms[0] if plainly else self._rng.choice(forms)

    def _noisy(self, text: str, words: dict[Slot, str]) -> str:
        """Only listed values are mistyped, since a mistyped name or number cannot be put right."""
        rng = self._rng
        if rng.random() < self._noise:
            exact = " ".join(said for slot, said in words.items() if not slot.values)
            found = re.finditer(rf"\b[A-Za-z]{{{_SHORTEST_MISTYPED},}}\b", text)
            if candidates := [each[0] for each in found if each[0] not in exact]:
                word = rng.choice(candidates)
                typo, pattern = _mistyped(word, rng), rf"\b{word}\b"
                text = re.sub(pattern, typo, text)
                words.update({slot: re.sub(pattern, typo, said) for slot, said in words.items()})
        if rng.random() < self._noise / 2:
            text = f"{rng.choice(phrases()['fillers'])} {text}"
        if rng.random() < self._noise and not any(slot.pattern for slot in words):
            words.update({slot: said.lower() for slot, said in words.items()})
            return text.lower()
        return text


def _mistyped(word: str, rng: Random) -> str:
    at = rng.randrange(1, len(word) - 1)
    swapped = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
    typos = (swapped, word[:at] + word[at + 1 :], word[: at + 1] + word[at:])
    return rng.choice([typo for typo in typos if typo != word])
