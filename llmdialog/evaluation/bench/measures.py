"""Every figure that a benchmark reports: its name, how it is written, and which way is better."""

from dataclasses import dataclass
from typing import Literal

from llmdialog.evaluation.bench.setting import StudyName


@dataclass(frozen=True)
class Measure:
    title: str
    unit: Literal["share", "seconds", "rate", "score"]
    better: Literal[1, -1, 0]  # higher, lower or neither
    is_cost: bool = False

    @property
    def scale(self) -> int:
        return {"share": 100, "seconds": 1000}.get(self.unit, 1)

    @property
    def heading(self) -> str:
        return self.title + {"share": ", %", "seconds": ", ms"}.get(self.unit, "")

    def number(self, value: float | None, sign: str = "") -> str:
        """In the unit that `heading` names."""
        if value is None:
            return "-"
        scaled = value * self.scale
        decimals = 0 if abs(scaled) >= 100 else 2 if self.unit == "rate" and abs(scaled) < 10 else 1
        return f"{scaled:{sign},.{decimals}f}"

    def text(self, value: float) -> str:
        return self.number(value) + {"share": "%", "seconds": " ms"}.get(self.unit, "")


MEASURES = {
    "task_success": Measure("task success", "share", 1),
    "joint_goal_accuracy": Measure("joint goal accuracy", "share", 1),
    "slot_f1": Measure("slot F1", "share", 1),
    "invalid_sql_rate": Measure("invalid SQL", "share", -1),
    "fallback_rate": Measure("fallback rate", "share", -1),
    "slot_error_rate": Measure("slot error rate", "share", -1),
    "bleu": Measure("BLEU", "score", 1),
    "distinct_1": Measure("distinct-1", "share", 1),
    "distinct_2": Measure("distinct-2", "share", 1),
    "repetition": Measure("repetition", "share", -1),
    "words_per_reply": Measure("words", "score", 0),
    "turns_per_second": Measure("turns a second", "rate", 1, is_cost=True),
    "seconds_per_turn": Measure("time a turn", "seconds", -1, is_cost=True),
    "p50_seconds": Measure("p50", "seconds", -1, is_cost=True),
    "p95_seconds": Measure("p95", "seconds", -1, is_cost=True),
    "time_to_first_token": Measure("first token", "seconds", -1, is_cost=True),
    "prefill_seconds": Measure("prefill", "seconds", -1, is_cost=True),
    "decode_seconds": Measure("decode", "seconds", -1, is_cost=True),
    "prefill_tokens_per_second": Measure("prefill tokens/s", "rate", 1, is_cost=True),
    "decode_tokens_per_second": Measure("decode tokens/s", "rate", 1, is_cost=True),
    "tokens_per_second": Measure("output tokens/s", "rate", 1, is_cost=True),
    "cached_share": Measure("cached", "share", 1, is_cost=True),
    "kv_cache_peak": Measure("peak KV cache", "share", 0, is_cost=True),
}

# What is tested against the baseline, the most important first. Each test makes the others harder to pass.
OBJECTIVES: dict[StudyName, tuple[str, ...]] = {
    "tracking": ("task_success", "joint_goal_accuracy", "seconds_per_turn"),
    "replies": ("fallback_rate", "distinct_2", "seconds_per_turn"),
    "load": ("turns_per_second",),
}
