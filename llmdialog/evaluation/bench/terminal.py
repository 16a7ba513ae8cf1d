"""A benchmark's plan, progress and results, for a terminal."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta

from rich import box
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn
from rich.table import Column, Table

from llmdialog.evaluation.bench.measures import MEASURES
from llmdialog.evaluation.bench.planning import Study
from llmdialog.evaluation.bench.results import CellResult, Results, StudyResult

_LOG_SECONDS = 20
_WIDTH_OF_A_LOG, _NARROW = 130, 105
_COSTS = ("p50_seconds", "p95_seconds")
_COLUMNS = {
    "tracking": ("task_success", "joint_goal_accuracy", "slot_f1", "invalid_sql_rate", *_COSTS),
    "replies": ("fallback_rate", "distinct_2", "slot_error_rate", "bleu", *_COSTS),
    "load": ("turns_per_second", "tokens_per_second", *_COSTS, "cached_share", "kv_cache_peak"),
}


def plain_console(*, stderr: bool = False) -> Console:
    """Names come from users' files, so they are never read as markup."""
    width = None if Console(stderr=stderr).is_terminal else _WIDTH_OF_A_LOG
    return Console(stderr=stderr, width=width, markup=False, emoji=False, highlight=False)


def show_plan(studies: Sequence[Study], console: Console) -> None:
    for study in studies:
        calls = sum(size for cell in study.live for _, size in study.trials(cell))
        work = f"{len(study.work.items)} {study.work.unit}, {study.work.description}"
        console.print(f"{study.name}: {work}; about {calls:,} model calls", style="bold")
        for cell in study.cells:
            seeds = f" ({len(cell.seeds)} seeds)" if cell.setting.sampled else ""
            console.print(f"  {cell.name}{f': {cell.reason}' if cell.reason else seeds}")


@contextmanager
def showing_progress(remaining: Callable[[], int]) -> Iterator[Callable[[str, int], None]]:
    """A bar on a terminal, and a line now and then in a log. Both go to standard error."""
    console = plain_console(stderr=True)
    columns = (BarColumn(), TaskProgressColumn(), TextColumn("{task.description}", markup=False))
    done, left, spent, last, logged, was_work = 0, remaining(), 0.0, time.monotonic(), -_LOG_SECONDS, False

    def advance(doing: str, amount: int) -> None:
        nonlocal done, left, spent, last, logged, was_work
        now = time.monotonic()
        spent += now - last if amount else 0  # starting an engine says nothing of its speed
        # Warming up is where cells turn out to be unsupported.
        done, left = done + amount, left - amount if was_work and amount else remaining()
        last, was_work = now, bool(amount)
        status = f"{doing}, about {timedelta(seconds=round(spent / done * left))} left" if done else doing
        bar.update(task, completed=done, total=done + left, description=status)
        if not console.is_terminal and now - logged >= _LOG_SECONDS:
            console.print(f"{done / max(1, done + left):.0%} {status}")
            logged = int(now)

    with Progress(
        *columns, console=console, transient=True, refresh_per_second=1, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("starting", total=left)
        yield advance


def show_results(results: Results, console: Console) -> None:
    for study in results.studies:
        console.print(f"\n{study.name.capitalize()}: {study.items} {study.unit}, {study.work}", style="bold")
        console.print(_table(study, narrow=console.width < _NARROW))
        for cell in study.skipped:
            console.print(f"{cell.name}: {cell.status} ({cell.reason})", soft_wrap=True)
        for note in study.notes:
            console.print(note, style="dim")
    if results.harness_overhead is not None:
        console.print(
            f"\nThe harness added {results.harness_overhead:.1%} to the engine's time.", style="dim"
        )
    console.print("\nRecommendation", style="bold")
    for study in results.studies:
        console.print(f"  {study.name}: {study.recommendation.text}", soft_wrap=True)


def _table(study: StudyResult, *, narrow: bool) -> Table:
    names = [name for name in _COLUMNS[study.name] if any(name in cell.measures for cell in study.cells)]
    names = [*names[:2], _COSTS[0]] if narrow else names
    numbers = (Column(MEASURES[name].heading, justify="right", overflow="fold") for name in names)
    longest = max(len(word) for cell in study.cells for word in cell.name.split())
    first = Column("setting", overflow="fold", min_width=min(longest, 24))
    last = Column("against the baseline", overflow="fold")
    table = Table(
        first, *numbers, last, box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, padding=(0, 1, 0, 0)
    )
    for cell in study.measured:
        figures = (_figure(cell, name, with_interval=name == study.objectives[0]) for name in names)
        style = "green" if cell.name == study.recommendation.cell else None
        table.add_row(cell.name, *figures, cell.verdict, style=style)
    return table


def _figure(cell: CellResult, name: str, *, with_interval: bool) -> str:
    number, estimate = MEASURES[name].number, cell.measures.get(name)
    if estimate and estimate.interval and with_interval:
        return f"{number(estimate.value)} ({'-'.join(map(number, estimate.interval))})"
    return number(estimate.value if estimate else None)
