"""Which setting to use. The baseline stays unless another is proved better."""

import shlex
from collections.abc import Sequence

from llmdialog.engines import EngineOptions, choose_engine
from llmdialog.evaluation.bench.measures import MEASURES
from llmdialog.evaluation.bench.planning import Study
from llmdialog.evaluation.bench.results import CellResult, Recommendation
from llmdialog.evaluation.bench.setting import ENGINE_KNOBS, Setting

_FIXED_IN_CHAT = ("tracker", "constrain")
_MOST_NAMED = 3


def recommend(study: Study, cells: list[CellResult], objectives: Sequence[str]) -> Recommendation:
    baseline, *others = (cell for cell in cells if cell.status == "measured")
    usual = Setting().knobs() | {"examples": baseline.setting["examples"]}

    def usable(cell: CellResult) -> bool:
        return all(cell.setting[name] == usual[name] for name in (*_FIXED_IN_CHAT, "examples"))

    if not usable(baseline):
        reason = (
            "The baseline is not the tracker that chat and serve run, so these results do not carry over."
        )
        return Recommendation(cell=None, name="the defaults", reason=reason)
    chosen, reason = baseline, "No other setting was measured."
    if winner := _best(list(filter(usable, others)), objectives, study.margin):
        chosen, reason = winner[0], f"It gave {_gain(baseline, *winner)}."
    elif any(cell.verdict == "too few to tell" for cell in others):
        reason = f"There were too few {study.work.unit} to tell the settings apart."
    elif hopeful := [
        cell for cell in others if usable(cell) and _is_promising(cell, objectives, study.margin)
    ]:
        names = "; ".join(cell.name for cell in hopeful[:_MOST_NAMED])
        reason = f"Nothing was proved better. These may be, and a larger sweep would tell: {names}."
    elif any(cell.verdict != "no real difference" for cell in others):
        reason = "No setting that chat and serve can use was proved better without a loss that matters more."
    elif others:
        reason = "No setting made a real difference."
    if (overall := _best(others, objectives, study.margin)) and not usable(overall[0]):
        reason += f" {overall[0].name} gave {_gain(baseline, *overall)}, but only eval can use it."
    summary = study.cells[0].setting.summary()
    name = f"the baseline ({summary})" if chosen is baseline else chosen.name
    return Recommendation(cell=chosen.name, name=name, reason=reason, flags=_flags(chosen))


def _best(cells: list[CellResult], objectives: Sequence[str], margin: float) -> tuple[CellResult, str] | None:
    """Objective by objective: a proved gain wins, and a cell that may have lost ground is out."""
    for name in objectives:
        gains = {cell.name: cell.comparisons[name].difference * MEASURES[name].better for cell in cells}
        if proved := [cell for cell in cells if cell.comparisons[name].verdict == "better"]:
            return max(proved, key=lambda cell: gains[cell.name]), name
        cells = [c for c in cells if "worse" not in c.comparisons[name].verdict and gains[c.name] >= -margin]
    return None


def _is_promising(cell: CellResult, objectives: Sequence[str], margin: float) -> bool:
    """By the first objective on which it seems to differ, or is more than the margin behind."""
    for name in objectives:
        each = cell.comparisons[name]
        if each.verdict != "no real difference" or each.difference * MEASURES[name].better < -margin:
            return each.verdict == "perhaps better"
    return False


def _gain(baseline: CellResult, cell: CellResult, name: str) -> str:
    measure, p_value = MEASURES[name], cell.comparisons[name].corrected_p_value
    ours, theirs = (measure.text(each.measures[name].value) for each in (cell, baseline))
    return f"{measure.title} {ours} against the baseline's {theirs} (corrected p = {p_value:.2g})"


def _flags(cell: CellResult) -> list[str]:
    usual, flags = EngineOptions(engine=choose_engine(EngineOptions())).model_dump(), []
    for name in ENGINE_KNOBS:
        value, flag = cell.setting[name], name.replace("_", "-")
        if value not in (None, usual[name]):
            flags.append(f"--no-{flag}" if value is False else f"--{flag} {shlex.quote(str(value))}")
    return flags
