"""Work for the tracker: an assistant's tests, simulated users, or a data set."""

import hashlib
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from llmdialog.agent import Agent
from llmdialog.engines import Engine
from llmdialog.evaluation import Dataset, Prediction, examples_for, make_tracker, run_tracker
from llmdialog.evaluation.bench.setting import Setting
from llmdialog.evaluation.bench.trial import Counts, Item, Output, Player, Trial, Work
from llmdialog.evaluation.dataset import Dialogue, LabelledTurn, SystemTurn
from llmdialog.evaluation.labels import is_right
from llmdialog.evaluation.simulation import make_users, rehearsal, run_episode
from llmdialog.evaluation.simulation.goals import same
from llmdialog.ontology.model import Assistant
from llmdialog.store import IN_MEMORY
from llmdialog.testing.cases import Case, Step, load_cases
from llmdialog.testing.runner import differences
from llmdialog.tuning.conversations import read_examples
from llmdialog.turn import Turn
from llmdialog.understanding.demonstrations import Example
from llmdialog.understanding.tracker import Tracker

Check = tuple[bool, bool, bool]  # of one slot in one turn: it has a label, it has a value, and the two agree


def tracker_for(
    assistant: Assistant, setting: Setting, engine: Engine, examples: Sequence[Example] = ()
) -> Tracker:
    return make_tracker(
        setting.tracker, assistant, engine, setting.decoding, examples=examples, constrain=setting.constrain
    )


def open_agent(assistant: Assistant, setting: Setting, engine: Engine, cleanup: ExitStack) -> Agent:
    """It rewords nothing, so every model call is the tracker's."""
    examples, assistant = _own_examples(assistant), replace(assistant, reword=False)
    tracker = tracker_for(assistant, setting, engine, examples)
    return cleanup.enter_context(Agent(assistant, engine=engine, tracker=tracker, store=IN_MEMORY))


@lru_cache(4)
def _own_examples(assistant: Assistant) -> Sequence[Example]:
    return read_examples(assistant, assistant.examples) if assistant.examples else ()


def identity(assistant: Assistant) -> str:
    values = [slot.values for slot in assistant.slots()]  # some come from its data
    prompts = sorted(assistant.prompts.glob("*.jinja")) if assistant.prompts else []
    files = [path.read_bytes() for path in (assistant.path, *assistant.examples, *prompts) if path]
    return hashlib.sha256(repr((files, values)).encode()).hexdigest()


class TestsWork(Work):
    unit = "conversations"

    def __init__(self, assistant: Assistant, files: Iterable[Path], limit: int | None, now: datetime) -> None:
        self._assistant, self._now = assistant, now
        self._cases = [case for path in files for case in load_cases(path, assistant)][:limit]
        self.description, own = f"the conversation tests of {assistant.name}", identity(assistant)
        self.items = [Item(c.name, f"{own} {c.now or now} {c.steps}", len(c.steps)) for c in self._cases]

    def prepare(self, setting: Setting, engine: Engine, cleanup: ExitStack) -> Player:
        agent = open_agent(self._assistant, setting, engine, cleanup)
        return Player(agent.warm, lambda index: self._play(agent, self._cases[index]))

    def _play(self, shared: Agent, case: Case) -> Trial:
        """It goes on past a failure, so that every setting is timed and scored on the same turns."""
        with shared.with_store(IN_MEMORY) as agent:
            conversation = agent.conversation(now=case.now or self._now)
            turns = [conversation.send(step.user) for step in case.steps]
        steps = list(zip(case.steps, turns, strict=True))
        passed = [not any(differences(step, turn, self._assistant)) for step, turn in steps]
        checks = [self._checks(step, turn) for step, turn in steps if step.expects.get("state")]
        return _trial([step.user for step in case.steps], turns, checks, passed, all(passed))

    def _checks(self, step: Step, turn: Turn) -> list[Check]:
        checks, quiet = [], replace(turn, actions=[])
        for name, expected in step.expects["state"].items():
            domain, _, slot = name.partition(".")
            held = slot in turn.state.get(domain, {})
            right = not any(differences(Step(step.user, {"state": {name: expected}}), quiet, self._assistant))
            checks.append((held if right else expected not in (None, {"is_set": False}), held, right))
        return checks


class SimulatedWork(Work):
    unit = "conversations"

    def __init__(self, assistant: Assistant, count: int, now: datetime, seed: int) -> None:
        self._assistant, self._now, self._seed = rehearsal(assistant), now, seed
        self.description, own = f"simulated users of {assistant.name}", identity(assistant)
        self.items = [
            Item(f"user {n + 1}: {user.intent.id}", f"{own} {now} {seed} {n}", 1 + len(user.task.wants))
            for n, user in enumerate(make_users(self._assistant, range(count), now, seed=seed))
        ]

    def prepare(self, setting: Setting, engine: Engine, cleanup: ExitStack) -> Player:
        agent = open_agent(self._assistant, setting, engine, cleanup)
        return Player(agent.warm, lambda index: self._play(agent, index))

    def _play(self, shared: Agent, number: int) -> Trial:
        (user,) = make_users(self._assistant, [number], self._now, seed=self._seed)
        with shared.with_store(IN_MEMORY) as agent:
            exchanges = run_episode(agent, user).exchanges
        checks = [
            [(meant is not None, held is not None, same(meant, held)) for meant, held in each.checks]
            for each in exchanges
        ]
        success = None if user.outcome == "blocked" else user.outcome == "success"
        messages, turns = [each.message for each in exchanges], [each.turn for each in exchanges]
        return _trial(messages, turns, checks, list(map(_all_right, checks)), success)


class DatasetWork(Work):
    unit = "dialogues"

    def __init__(self, dataset: Dataset, description: str) -> None:
        self._dataset, self.description, self.examples = dataset, description, len(dataset.pool)
        pool = [each.id for each in dataset.pool]
        self.items = [Item(each.id, f"{each.turns} {pool}", len(each.turns)) for each in dataset.dialogues]

    def prepare(self, setting: Setting, engine: Engine, cleanup: ExitStack) -> Player:
        dialogues = self._dataset.dialogues
        source = replace(self._dataset, pool=self._dataset.pool[: setting.examples])
        assistants = dict.fromkeys(each.assistant for each in dialogues)
        trackers = {
            each: tracker_for(each, setting, engine, examples_for(source, each)) for each in assistants
        }

        def follow(dialogue: Dialogue) -> list[Prediction]:
            return run_tracker(replace(self._dataset, dialogues=(dialogue,)), trackers.__getitem__)

        hello = replace(dialogues[-1], turns=(LabelledTurn(system=SystemTurn(), message="hello", state={}),))
        return Player(lambda: follow(hello), lambda index: _dataset_trial(follow(dialogues[index])))


def _dataset_trial(turns: list[Prediction]) -> Trial:
    checks = [
        [(s in p.gold, s in p.state, is_right(p.state.get(s), p.gold.get(s, ()))) for s in p.gold | p.state]
        for p in turns
    ]
    return Trial(
        counts=_counts(checks, [bool(p.errors) for p in turns if p.completion]),
        turn_seconds=[p.seconds for p in turns],
        outputs=[
            Output(prompt=p.message, text=p.completion.text if p.completion else "", good=_all_right(each))
            for p, each in zip(turns, checks, strict=True)
        ],
    )


def _trial(
    messages: list[str], turns: list[Turn], checks: list[list[Check]], good: list[bool], success: bool | None
) -> Trial:
    invalid = [bool(turn.understanding.errors) for turn in turns if turn.sql is not None]
    return Trial(
        counts=_counts(checks, invalid) | {"task_success": (bool(success), success is not None)},
        turn_seconds=[turn.seconds for turn in turns],
        outputs=[
            Output(prompt=message, text=turn.sql or "", good=each)
            for message, turn, each in zip(messages, turns, good, strict=True)
        ],
    )


def _all_right(checks: list[Check]) -> bool:
    return all(right for _, _, right in checks)


def _counts(turns: list[list[Check]], invalid: list[bool]) -> Counts:
    checks = [check for turn in turns for check in turn]
    return {
        "joint_goal_accuracy": (sum(map(_all_right, turns)), len(turns)),
        "slot_f1": (2 * sum(map(all, checks)), sum(labelled + held for labelled, held, _ in checks)),
        "invalid_sql_rate": (sum(invalid), len(invalid)),
    }
