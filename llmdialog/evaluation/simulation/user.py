"""An agenda-based user (Schatzmann et al., 2007): it reads the assistant's acts, and answers in words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from random import Random
from typing import Literal

from llmdialog.errors import UsageError
from llmdialog.evaluation.simulation.goals import ON_RECORDS, Goals, Task, same
from llmdialog.evaluation.simulation.speech import Message, Speech, UserAct
from llmdialog.ontology.model import DONTCARE, Assistant, Intent, Slot, Value, Values
from llmdialog.replies import wording
from llmdialog.turn import Turn
from llmdialog.yamlfile import suggestion

# "blocked" is a back end that turned down, or failed at, a request that had been understood.
Outcome = Literal["success", "wrong_action", "gave_up", "blocked"]
PATIENCE = 3  # how often a user will say one thing
_SPARE_TURNS = 8  # for a task, beyond two for each value
_MOST_REFUSALS = 3
_MOST_AT_ONCE = 3


@dataclass(frozen=True)
class Habits:
    noise: float = 0.2  # a message's chance of a typo, and of lower case; less often a filler or an aside
    changes: float = 0.3  # a goal's chance of a change of mind


class User:
    def __init__(
        self, assistant: Assistant, intent: Intent, now: datetime, seed: str, habits: Habits
    ) -> None:
        self.now, self._assistant, self._habits = now, assistant, habits
        self._rng = Random(seed)
        self._goals = Goals(assistant, now, self._rng)
        self._speech = Speech(assistant, now.date(), self._rng, habits.noise)
        self.intent, self.tasks = intent, self._goals.goal(intent, habits.changes)
        self.outcome: Outcome | None = None
        self.reason, self._turns = "", 0
        self._start(0)

    @property
    def task(self) -> Task:
        return self.tasks[self._position]

    def opening(self, least: int = 0) -> Message:
        """It names the task, and gives some of its values: no fewer than `least`, if there are that many."""
        unsaid = self._unsaid()
        named = [name for name in unsaid if self._position and name == self._key()]
        chosen = self._rng.sample(unsaid, min(len(unsaid), self._rng.randint(least, _MOST_AT_ONCE)))
        return self._tell("next" if self._position else "begin", dict.fromkeys(named + chosen))

    def checks(self, turn: Turn) -> list[tuple[Value | None, Value | None]]:
        """What the user has said of each slot so far, and what the assistant holds for it."""
        held = self._held(turn)
        names = self._said | (set(self.task.wrong(held)) & held.keys())
        if "refused" in turn.decision:  # the back end took the value away
            names -= {(turn.asks or "").partition(".")[2]}
        return [(self.task.wants.get(name), held.get(name)) for name in sorted(names)]

    def reply(self, turn: Turn) -> Message | None:
        """None once the conversation is over, and `outcome` says how it ended."""
        task = self.task
        self._turns += 1
        if self._is_done(turn) and not self.outcome:
            if self._position + 1 == len(self.tasks):
                self._end("success", "")
                return None
            self._start(self._position + 1)
            if self.task.intent.action.kind in ON_RECORDS:
                self.task.wants[self.task.intent.requires[0]] = turn.actions[-1]["result"]["reference"]
                self.task.assumes |= turn.actions[-1]["arguments"]
            return self.opening()
        if not self.outcome and {"refused", "failed", "outcome_unknown"} & set(turn.decision):
            self._meet_refusal(turn)
        if self.outcome:
            return None
        message = self._react(turn)
        if max(self._told.values()) > PATIENCE or self._turns >= 2 * len(task.wants) + _SPARE_TURNS:
            stuck = f", stuck on {', '.join(wrong)}" if (wrong := task.wrong(self._held(turn))) else ""
            self._end("gave_up", f"gave up on {task.intent.id} after {self._turns} turns{stuck}")
        return None if self.outcome else message

    def _start(self, position: int) -> None:
        self._position, self._turns, self._refusals = position, 0, 0
        self._said: set[str] = set()
        self._told: Counter[str] = Counter()  # how often each slot, the task or a yes has been said
        self._agreed = self._digressed = False

    def _end(self, outcome: Outcome, reason: str) -> None:
        self.outcome, self.reason = outcome, reason

    def _key(self) -> str | None:
        return self._assistant.domains[self.task.intent.domain].key

    def _slot(self, name: str) -> Slot:
        return self._assistant.domains[self.task.intent.domain].slots[name]

    def _unsaid(self) -> list[str]:
        return [name for name in self.task.wants if name not in self._said]

    def _held(self, turn: Turn) -> Values:
        intent = self.task.intent
        ran = [action["arguments"] for action in turn.actions if action["name"] == intent.id]
        return turn.state.get(intent.domain, {}) | (ran[-1] if ran else {})

    def _is_done(self, turn: Turn) -> bool:
        task, wrong = self.task, self.task.wrong(self._held(turn))
        for action in turn.actions:
            intent = self._assistant.intent(action["name"])
            unwanted = intent is not task.intent or wrong or not self._agreed
            if intent and intent.confirm and not intent.searches and unwanted:
                self._end("wrong_action", f"{intent.id} ran without a yes to it, with {action['arguments']}")
        return (
            any(each["name"] == task.intent.id for each in turn.actions) and not wrong and not task.rethinks
        )

    def _meet_refusal(self, turn: Turn) -> None:
        """Take one of the alternatives that the reply names, or else think of another value."""
        task, slot = self.task, self._assistant.slot(turn.asks or "")
        heard = {each.name: change.value for each, change in turn.understanding.changes.items()}
        misheard = any(not same(task.wants[name], heard[name]) for name in heard.keys() & task.wants.keys())
        if misheard or self._unsaid() or (task.intent.confirm and not self._agreed):
            return
        self._refusals += 1
        if slot and "refused" in turn.decision and self._refusals <= _MOST_REFUSALS:
            options = list(self._goals.inventor.options(slot, task.assumes | task.wants))
            named = [each for each in options if wording.value(slot, each) in turn.reply]
            # One made-up order number is as unknown to a back end as the next.
            if (
                options := named or (options if slot.type != "text" else [])
            ) and slot.name in task.intent.slots:
                task.wants[slot.name] = options[0]
                self._turns -= 2
                self._told = Counter({"task": 1})
                return
        self._end("blocked", f"the back end did not carry out {task.intent.id}")

    def _react(self, turn: Turn) -> Message:
        task, rng, held = self.task, self._rng, self._held(turn)
        wrong, asked = task.wrong(held), self._assistant.slot(turn.asks or "")
        on_task = task.intent.id in turn.after.frames.tasks[-1:]
        self._agreed = False
        for name in task.rethinks:
            if name not in wrong and on_task and (not asked or rng.random() < 0.4):
                old, task.wants[name] = task.wants[name], task.rethinks.pop(name)
                self._told[name] = 0
                return self._tell("change", [name], old=old)
        if (proposal := turn.after.expectation.proposal) and "check" in turn.decision:
            doubted = {name.partition(".")[2]: v for name, v in proposal.values.items()}
            if all(same(task.wants.get(name), value) for name, value in doubted.items()):
                return self._speech.say("yes")
            meant = [name for name in doubted if name in task.wants]
            return self._tell("correct", meant) if meant else self._speech.say("no")
        if asked and asked.domain == task.intent.domain and (on_task or asked.name in task.wants):
            return self._answer(asked)
        if not on_task or not (wrong or turn.confirming):
            return self._tell("insist", [name for name in wrong if name in task.wants][:_MOST_AT_ONCE])
        if missing := [name for name in wrong if name in task.wants][:_MOST_AT_ONCE]:
            return self._tell("correct" if self._said.intersection(missing) else "add", missing)
        if wrong:
            self._told[wrong[0]] += 1
            return self._speech.say("remove", values={self._slot(wrong[0]): held[wrong[0]]})
        self._agreed = True
        self._said |= task.wants.keys()
        self._told["yes"] += 1
        return self._speech.say("agree", plainly=self._told["yes"] > 1)

    def _answer(self, slot: Slot) -> Message:
        task, rng, faq = self.task, self._rng, self._assistant.faq
        if faq and not self._digressed and rng.random() < self._habits.noise / 4:
            self._digressed = True
            return Message(rng.choice(rng.choice(faq).questions), "digress")
        if slot.name in task.assumes:
            task.wants.setdefault(slot.name, task.assumes[slot.name])
        if slot.name not in task.wants:
            self._told[slot.name] += 1
            return self._speech.say("no_preference", values={slot: DONTCARE} if slot.values else None)
        more = [name for name in self._unsaid() if name != slot.name]
        return self._tell(
            "answer", [slot.name, *(rng.sample(more, 1) if more and rng.random() < 0.3 else ())]
        )

    def _tell(self, act: UserAct, names: Iterable[str], old: Value | None = None) -> Message:
        names, opens = list(names), act in ("begin", "next", "insist")
        self._told.update(names + ["task"] * opens)
        self._said.update(names)
        return self._speech.say(
            act,
            self.task.intent if opens else None,
            {self._slot(name): self.task.wants[name] for name in names},
            old=old,
            plainly=any(self._told[name] > 1 for name in names),
        )


def make_users(
    assistant: Assistant,
    numbers: Iterable[int],
    now: datetime | None = None,
    *,
    seed: int = 0,
    habits: Habits | None = None,
    intents: Sequence[str] = (),
) -> list[User]:
    """User number n is the same however many there are. They take the intents in turn."""
    known = {each.id: each for domain in assistant.domains.values() for each in domain.intents.values()}
    for name in intents:
        if name not in known:
            raise UsageError(f"there is no intent '{name}'.{suggestion(name, known)}")
    if not (wanted := [known[name] for name in intents or known]):
        raise UsageError(f"{assistant.name} has no intents, so a user would have nothing to do")
    Random(seed).shuffle(wanted)
    now = now or datetime.now(assistant.zone).replace(tzinfo=None)
    return [User(assistant, wanted[n % len(wanted)], now, f"{seed}:{n}", habits or Habits()) for n in numbers]
