"""A run's progress and figures, for a terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from llmdialog.evaluation.metrics import Metrics, wrong_slots
from llmdialog.evaluation.predictions import Prediction

_LOG_LINES = 10
_WORST_SLOTS = 6


@contextmanager
def showing_progress(turns: int) -> Iterator[Callable[[list[Prediction]], None]]:
    """A bar on a terminal, and a few lines in a log. Both go to standard error."""
    console, right = Console(stderr=True), list[bool]()
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("starting", total=turns)

        def advance(predictions: list[Prediction]) -> None:
            before = len(right) * _LOG_LINES // turns
            right.extend([not wrong_slots(each) for each in predictions])
            so_far = f"joint goal accuracy {sum(right) / max(1, len(right)):.1%}"
            bar.update(task, completed=len(right), description=so_far)
            if not console.is_terminal and len(right) * _LOG_LINES // turns > before:
                console.print(f"{len(right)} of {turns} turns, {so_far}")

        yield advance


def as_text(m: Metrics) -> str:
    def percent(*shares: float | None) -> str:
        return " / ".join("-" if share is None else f"{share:.1%}" for share in shares)

    def counts(errors: dict[str, int], most: int | None = None) -> str:
        return ", ".join(f"{name} {count}" for name, count in list(errors.items())[:most]) or "none"

    low, high = m.joint_goal_interval
    calibration = m.expected_calibration_error
    rows = {
        "Dialogues / turns": f"{m.dialogues} / {m.turns}",
        "Joint goal accuracy": f"{m.joint_goal_accuracy:.1%} (95% interval {low:.1%} to {high:.1%})",
        "Slot precision / recall / F1": percent(m.slot_precision, m.slot_recall, m.slot_f1),
        "Slot error rate": percent(m.slot_error_rate),
        "Intent accuracy": percent(m.intent_accuracy),
        "Invalid outputs": percent(m.invalid_output_rate),
        "Expected calibration error": "-" if calibration is None else f"{calibration:.3f}",
        "Tokens a turn": f"{m.prompt_tokens_per_turn:.0f} in ({m.cached_tokens_per_turn:.0f} cached),"
        f" {m.completion_tokens_per_turn:.0f} out",
        "Seconds a turn": f"{m.seconds_per_turn:.3f} (median {m.median_seconds_per_turn:.3f})",
        "Time outside the engine": percent(m.share_outside_engine),
        "Errors by kind": counts(m.errors_by_kind),
        "Worst slots": counts(m.errors_by_slot, _WORST_SLOTS),
    }
    if m.stale_turns:
        rows["Outputs for another prompt"] = f"{m.stale_turns} turns, so these figures are estimates"
    return "\n".join(f"{name:<30}{value}" for name, value in rows.items())
