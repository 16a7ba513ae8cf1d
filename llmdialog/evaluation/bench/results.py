"""What a benchmark found. `results.json` is this, as it stands."""

from typing import Any, Literal

from pydantic import BaseModel

from llmdialog.engines import Settings
from llmdialog.evaluation.bench.measures import MEASURES
from llmdialog.evaluation.bench.planning import Status
from llmdialog.evaluation.bench.setting import StudyName
from llmdialog.evaluation.bench.trial import Output

# "Perhaps" is a difference that its own interval shows, but the corrected test does not prove.
Verdict = Literal[
    "better", "worse", "perhaps better", "perhaps worse", "no real difference", "too few to tell"
]


class Estimate(BaseModel):
    value: float
    interval: tuple[float, float] | None = None  # 95%


class Comparison(BaseModel):
    """With the baseline, on the same items."""

    difference: float
    interval: tuple[float, float]  # 95%, not corrected
    p_value: float
    corrected_p_value: float = 1
    verdict: Verdict = "no real difference"


class CellResult(BaseModel):
    name: str
    status: Status
    reason: str = ""
    setting: dict[str, Any]
    seeds: list[int] = []
    engine: str = ""
    model: str = ""
    turns: int = 0
    measures: dict[str, Estimate] = {}
    comparisons: dict[str, Comparison] = {}

    @property
    def verdict(self) -> str:
        found = [
            f"{'perhaps ' * ('perhaps' in each.verdict)}{'higher' if each.difference > 0 else 'lower'}"
            f" {MEASURES[name].title}"
            for name, each in self.comparisons.items()
            if each.verdict.endswith(("better", "worse"))
        ]
        return ", ".join(found) or next((each.verdict for each in self.comparisons.values()), "")


class Sample(BaseModel):
    """One input, and what each measured cell wrote for it under each of its seeds."""

    prompt: str
    outputs: dict[str, list[Output]]


class Recommendation(BaseModel):
    cell: str | None  # None leaves the product's defaults
    name: str
    reason: str
    flags: list[str] = []  # for what a settings file cannot say

    @property
    def text(self) -> str:
        return f"{self.name}. {self.reason}" + (f" Also give: {' '.join(self.flags)}" if self.flags else "")


class StudyResult(BaseModel):
    name: StudyName
    work: str
    unit: str
    items: int
    baseline: str
    varied: list[str]
    objectives: list[str]
    cells: list[CellResult]
    samples: list[Sample]
    notes: list[str]
    recommendation: Recommendation

    @property
    def measured(self) -> list[CellResult]:
        return [cell for cell in self.cells if cell.status == "measured"]

    @property
    def skipped(self) -> list[CellResult]:
        return [cell for cell in self.cells if cell.status != "measured"]

    def measure_names(self, *, costs: bool) -> list[str]:
        had = {name for cell in self.cells for name in cell.measures}
        return [name for name, measure in MEASURES.items() if name in had and measure.is_cost == costs]


class Results(BaseModel):
    finished: str
    hardware: dict[str, Any]
    versions: dict[str, str]
    seeds: list[int]
    harness_overhead: float | None  # time between turns, as a share of the engine's
    settings: Settings
    studies: list[StudyResult]
