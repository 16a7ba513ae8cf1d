"""One generated turn in the making: marked-up phrases become a message, its label and its context."""

import re
from dataclasses import dataclass, field, replace
from datetime import datetime
from random import Random

from llmdialog.ontology.model import Intent, Slot, Value, Values, spaced
from llmdialog.recognisers.numbers import read_number
from llmdialog.recognisers.times import Clock
from llmdialog.tuning import surfaces
from llmdialog.tuning.business import Business, Script, phrases
from llmdialog.understanding.context import Context
from llmdialog.understanding.statements import Act, Assign, Begin, Call, Keyword, Operator, Statement

_MARK = re.compile(r"\{(\w+)(<=|>=|[!~^]|=(\d\d:\d\d|[^:}]*):([^}]*))?\}")
_OPERATORS: dict[str, Operator] = {"": "=", "!": "<>", "<=": "<=", ">=": ">="}
_NOW = datetime(2026, 6, 10, 9)


def marked_slots(phrase: str) -> set[str]:
    return {mark[1] for mark in _MARK.finditer(phrase)}


@dataclass
class Draft:
    rng: Random
    business: Business
    script: Script
    context: Context = field(default_factory=lambda: Context(now=_NOW))
    state: dict[str, Values] = field(default_factory=dict)
    text: str = ""
    statements: list[Statement] = field(default_factory=list)
    mentioned: set[Slot] = field(default_factory=set)
    _used: set[str] = field(default_factory=set)

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def set_context(self, **fields: object) -> None:
        self.context = replace(self.context, state=self.state, **fields)  # type: ignore[arg-type]

    def noun(self, slot: Slot) -> str:
        return str(self.rng.choice(self.script.seed_of(slot).get("nouns") or [spaced(slot.name)]))

    def sample(self, slot: Slot, script: Script | None = None) -> tuple[str, Value]:
        """Words for a value that this turn has not used yet, and the value as the state would hold it."""
        rng, seed = self.rng, (script or self.script).seed_of(slot)
        value: Value
        if slot.values:
            strange = seed.get("unknown") and self.chance(0.06)
            pool = [str(each) for each in (seed["unknown"] if strange else slot.values)]
            value = rng.choice([each for each in pool if each not in self._used] or pool)
            self._used.add(value)
            return surfaces.listed(rng, slot, value), [value] if slot.type == "list" else value
        match slot.type:
            case "integer" | "number":
                words = surfaces.number(rng, slot)
                return words, read_number(words) or 0
            case "date":
                return surfaces.day(rng), _NOW.date().isoformat()
            case "time":
                words = surfaces.clock(rng)
                return words, f"{Clock().read(words):%H:%M}"
            case "boolean":
                return "yes", True
            case "phone":
                words = surfaces.phone(rng)
            case _:
                fill = "email" if slot.type == "email" else seed.get("fill", "company")
                words = surfaces.text(rng, fill) if isinstance(fill, str) else str(rng.choice(fill))
        return words, words

    def hold(self, slot: Slot, script: Script | None = None) -> str:
        """Put a value in the state, and give the words for it."""
        words, value = self.sample(slot, script)
        self.state.setdefault(slot.domain, {})[slot.name] = value
        return words

    def begin(self, intent: Intent) -> None:
        self.statements.append(Begin(intent))

    def act(self, act: Act, kind: str, **fills: str) -> None:
        self.add(self._filled(self.rng.choice(phrases("acts")[kind]), fills))
        self.statements.append(Call(act))

    def frame(self, kind: str, glue: str | None = None, **fills: str) -> None:
        self.add(self._filled(self.rng.choice(phrases("frames")[kind]), fills), glue)

    def _filled(self, frame: str, fills: dict[str, str]) -> str:
        fills = {"noun": "that", **fills}
        return re.sub(r"\{(v|old|other|noun|part)\}", lambda mark: fills[mark[1]], frame)

    def add(self, phrase: str, glue: str | None = None, *, labelled: bool = True) -> None:
        rng, before = self.rng, len(self.statements)
        phrase = re.sub(r"\(([^()]*\|[^()]*)\)", lambda group: rng.choice(group[1].split("|")), phrase)
        pieces: list[str] = []
        at = 0
        for mark in _MARK.finditer(phrase):
            pieces += self._sloppy(phrase[at : mark.start()]), self._mark(mark)
            at = mark.end()
        words = "".join(pieces) + self._sloppy(phrase[at:])
        words = re.sub(r"\bon (?=tom|tmr|today|tonight|(the )?day after|in \d|a week|next|this)", "", words)
        glue = rng.choice((" ", " ", " ", ", ", ", ", ". ")) if glue is None else glue
        if self.text and words.strip():
            self.text = self.text.rstrip() + (" " if self.text.rstrip()[-1:] in ".?!," else glue)
        self.text += " ".join(words.split())
        if not labelled:
            del self.statements[before:]

    def _sloppy(self, words: str) -> str:
        words = surfaces.typo(self.rng, words) if self.chance(0.05) else words
        return words.replace("'", "") if self.chance(0.35) else words

    def _mark(self, mark: re.Match[str]) -> str:
        name, sign, implied, spoken = mark[1], mark[2] or "", mark[3], mark[4]
        if name not in self.script.slots:
            return surfaces.clock(self.rng) if "time" in name else surfaces.day(self.rng)
        slot = self.script.slots[name]
        if sign == "~":
            return self.sample(slot)[0]
        self.mentioned.add(slot)
        if sign == "^":
            return self.hold(slot)
        if implied is not None:
            self.statements.append(Assign(slot, self._implied(slot, implied)))
            return spoken
        if sign == "!" and slot.type == "list" and self.context.domain == slot.domain:
            items = [self.hold(slot)]
        else:
            count = self.rng.choice((1, 1, 2, 2, 3)) if slot.type == "list" and not sign else 1
            items = [
                self.sample(slot)[0]
                for _ in range(min(count, len(slot.values) - 1 or 1) if slot.values else 1)
            ]
        self.statements += [Assign(slot, item, _OPERATORS[sign]) for item in items]
        if len(items) == 1:
            return items[0]
        last = self.rng.choice((" and ", " and ", " and ", ", ", " & ", " n ", " plus "))
        return self.rng.choice((", ", ", ", " ")).join(items[:-1]) + last + items[-1]

    def _implied(self, slot: Slot, implied: str) -> str | Slot | Keyword:
        if implied in ("ANY", "NULL"):
            if implied == "NULL":
                self.hold(slot)
            return Keyword(implied)
        domain, _, name = implied.partition(".")
        if (other := self.script.siblings.get(domain)) and name in other.slots:
            self.hold(other.slots[name], other)
            return other.slots[name]
        return implied
