"""The figures of a simulation."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from llmdialog.evaluation.simulation.episodes import Episode
from llmdialog.evaluation.statistics import wilson_interval


@dataclass(frozen=True, kw_only=True)
class Summary:
    conversations: int
    task_success: float | None  # of those that no back end blocked
    task_success_interval: tuple[float, float] | None
    wrong_actions: int
    blocked: int
    turns: int
    turns_per_conversation: float
    turns_per_success: float | None
    fallback_rate: float
    seconds_per_turn: float
    by_intent: dict[str, tuple[int, int]]  # successes and tries

    def as_text(self) -> str:
        success = "-"
        if self.task_success is not None and self.task_success_interval:
            low, high = self.task_success_interval
            success = f"{self.task_success:.1%} (95% interval {low:.1%} to {high:.1%})"
        when_done = "" if self.turns_per_success is None else f" ({self.turns_per_success:.1f} for a success)"
        rows = {
            "Conversations / turns": f"{self.conversations} / {self.turns}",
            "Task success": success,
            **{f"  {name}": f"{won} of {tried}" for name, (won, tried) in self.by_intent.items()},
            "Wrong actions": self.wrong_actions,
            **({"Blocked by a back end": self.blocked} if self.blocked else {}),
            "Turns a conversation": f"{self.turns_per_conversation:.1f}{when_done}",
            "Fallback rate": f"{self.fallback_rate:.1%} of turns",
            "Seconds a turn": f"{self.seconds_per_turn:.3f}",
        }
        return "\n".join(f"{name:<27} {value}" for name, value in rows.items())


def summarise(episodes: Sequence[Episode]) -> Summary:
    outcomes = Counter(each.outcome for each in episodes)
    turns = [exchange.turn for each in episodes for exchange in each.exchanges]
    successes = [each for each in episodes if each.outcome == "success"]
    tried = Counter(each.intent for each in episodes if each.outcome != "blocked")
    won, total = Counter(each.intent for each in successes), tried.total()
    return Summary(
        conversations=len(episodes),
        task_success=len(successes) / total if total else None,
        task_success_interval=wilson_interval(len(successes), total) if total else None,
        wrong_actions=outcomes["wrong_action"],
        blocked=outcomes["blocked"],
        turns=len(turns),
        turns_per_conversation=len(turns) / len(episodes),
        turns_per_success=fmean(len(each.exchanges) for each in successes) if successes else None,
        fallback_rate=fmean(exchange.fell_back for each in episodes for exchange in each.exchanges),
        seconds_per_turn=fmean(turn.seconds for turn in turns),
        by_intent={name: (won[name], tried[name]) for name in sorted(tried)},
    )
