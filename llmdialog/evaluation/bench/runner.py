"""Run the trials that the journal lacks, in an order that favours no setting."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import groupby, zip_longest
from time import perf_counter
from typing import TypeVar

from llmdialog.engines import Engine, EngineOptions
from llmdialog.errors import EngineError, LlmdialogError, UnsupportedSetting
from llmdialog.evaluation.bench.journal import Journal
from llmdialog.evaluation.bench.meter import Meter
from llmdialog.evaluation.bench.planning import Cell, Study
from llmdialog.evaluation.bench.trial import Player

Arm = TypeVar("Arm")
Progress = Callable[[str, int], None]  # what is being done, and how much of `remaining` has just been done


def remaining(studies: Sequence[Study], journal: Journal) -> int:
    """About how many model calls are still to be made."""
    trials = (trial for study in studies for cell in study.live for trial in study.trials(cell))
    return sum(size for key, size in trials if key not in journal.trials)


def interleaved(waiting: dict[int, list[Arm]]) -> Iterator[tuple[int, Arm]]:
    """Items come in order, again and again, and each pass gives an item to its next arm: a Latin square.

    So drift in the machine's speed falls on all arms alike. And an engine that keeps only its last prompt
    always holds that of another item, exactly as if one setting were running alone.
    """
    queues = []
    for turn, (index, arms) in enumerate(waiting.items()):
        shift = turn % max(1, len(arms))
        queues.append([(index, arm) for arm in arms[shift:] + arms[:shift]])
    return (pair for one_pass in zip_longest(*queues) for pair in one_pass if pair)


def run(
    studies: Sequence[Study],
    journal: Journal,
    open_engine: Callable[[EngineOptions], Engine],
    *,
    rounds: int = 2,
    progress: Progress = lambda *_: None,
) -> None:
    """A cell that cannot be run is marked, and the rest go on. If it is a baseline, its error is raised."""
    for study in studies:
        for cell in study.live[1:]:
            if cell.key in journal.unsupported:
                cell.status, cell.reason = "unsupported", journal.unsupported[cell.key]
    # One engine fits in memory at a time, so they take turns: A, B, B, A.
    engines = list(dict.fromkeys(cell.setting.options for study in studies for cell in study.live))
    rounds = min(rounds, *(len(study.work.items) // 2 for study in studies))
    visits = [(each, turn) for turn in range(rounds) for each in engines[:: -1 if turn % 2 else 1]]
    for options, group in groupby(visits, key=lambda visit: visit[0]):
        turns = {turn for _, turn in group}
        sittings = [
            _Sitting(
                study, options, [i for i in range(len(study.work.items)) if i % rounds in turns], journal
            )
            for study in studies
        ]
        if not (sittings := [each for each in sittings if each.cells]):
            continue
        progress(f"starting {options.engine or 'the engine'}", 0)
        try:
            engine = open_engine(options)
        except LlmdialogError as error:
            for sitting in sittings:
                for cell in sitting.cells:
                    _set_aside(sitting.study, cell, error)
            continue
        with engine:
            for sitting in sittings:
                sitting.play(engine, progress)


class _Sitting:
    """The trials of one study that one visit to an engine covers."""

    def __init__(self, study: Study, options: EngineOptions, items: list[int], journal: Journal) -> None:
        self.study, self._journal = study, journal
        arms = [(cell, seed) for cell in study.live if cell.setting.options == options for seed in cell.seeds]
        self._waiting = {
            index: [arm for arm in arms if study.trial_key(*arm, index) not in journal.trials]
            for index in items
        }
        self.cells = list(dict.fromkeys(cell for arms in self._waiting.values() for cell, _ in arms))

    def play(self, engine: Engine, progress: Progress) -> None:
        study, ready = self.study, dict[Cell, tuple[Meter, Player]]()
        with ExitStack() as cleanup:
            for cell in self.cells:
                progress(f"{study.name}: warming up {cell.name}", 0)
                with self._guarding(cell):
                    ready[cell] = self._warmed(cell, engine, cleanup)
            waiting = {
                index: [arm for arm in arms if arm[0] in ready] for index, arms in self._waiting.items()
            }
            last = perf_counter()
            for index, (cell, seed) in interleaved(waiting):
                if cell.status != "measured":
                    continue
                (meter, player), loaded = ready[cell], study.name == "load"
                with self._guarding(cell):
                    if loaded:  # slots that lay idle since an earlier trial may still hold this batch
                        meter.warm(seed, player.warm)
                    trial = meter.measure(seed, partial(player.play, index), watch_cache=loaded)
                    now = perf_counter()
                    trial.harness_seconds = 0 if loaded else max(0, now - last - sum(trial.turn_seconds))
                    self._journal.add(study.trial_key(cell, seed, index), trial)
                last = now if cell.status == "measured" else perf_counter()
                progress(study.name, study.work.items[index].size)

    def _warmed(self, cell: Cell, engine: Engine, cleanup: ExitStack) -> tuple[Meter, Player]:
        if not engine.constrains and cell.setting.constrain != self.study.cells[0].setting.constrain:
            raise UnsupportedSetting("constrain", f"{engine.name} takes no grammar, so it is always off")
        meter = Meter(engine, cell.setting)
        player = self.study.work.prepare(cell.setting, meter, cleanup)
        for seed in cell.seeds:
            meter.warm(seed, player.warm)
        return meter, player

    @contextmanager
    def _guarding(self, cell: Cell) -> Iterator[None]:
        try:
            yield
        except LlmdialogError as error:
            _set_aside(self.study, cell, error)
            if isinstance(error, UnsupportedSetting):
                self._journal.add(cell.key, cell.reason)


def _set_aside(study: Study, cell: Cell, error: LlmdialogError) -> None:
    if cell is study.cells[0]:
        raise error
    cell.status, cell.reason = "failed" if isinstance(error, EngineError) else "unsupported", str(error)
