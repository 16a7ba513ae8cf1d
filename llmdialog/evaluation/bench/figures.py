"""A study's plots: quality against latency, and one for each setting that was varied."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Any

from markupsafe import Markup

from llmdialog.evaluation.bench.measures import MEASURES
from llmdialog.evaluation.bench.plots import COLOURS, INK, Axis, Point, Series, plot
from llmdialog.evaluation.bench.results import CellResult, StudyResult
from llmdialog.evaluation.bench.setting import shown

_LATENCY = "seconds_per_turn"


@dataclass(frozen=True)
class KnobFigure:
    knob: str
    legend: dict[str, str]  # what else was set in each line, and its colour
    panels: list[Markup]


def overview(study: StudyResult) -> Markup:
    across, up = _LATENCY, study.objectives[0]
    series = []
    for number, cell in enumerate(study.measured, 1):
        verdicts = {each.verdict for each in cell.comparisons.values()}
        colour = COLOURS[1] if "worse" in verdicts else COLOURS[0] if number > 1 else INK
        chosen = cell.name == study.recommendation.cell
        (x, x_range), (y, y_range) = _scaled(cell, across), _scaled(cell, up)
        point = Point(x=x, y=y, x_range=x_range, y_range=y_range, mark=str(number), title=cell.name)
        name = f"{number}  {cell.name}{' (recommended)' * chosen}"
        series.append(Series(name, COLOURS[2] if chosen else colour, [point]))
    return plot(
        _axis(across, study.measured), _axis(up, study.measured), series, width=600, height=340, legend=True
    )


def by_knob(study: StudyResult) -> Iterator[KnobFigure]:
    """A line joins the cells that differ in nothing but the knob."""
    baseline = study.measured[0].setting
    for knob in study.varied:
        groups: dict[str, list[CellResult]] = defaultdict(list)
        for cell in study.measured:
            others = ((name, cell.setting[name]) for name in study.varied if name != knob)
            rest = [f"{name}={shown(value)}" for name, value in others if value != baseline[name]]
            groups[" ".join(rest) or "all else as in the baseline"].append(cell)
        lines = {name: cells for name, cells in groups.items() if len(cells) > 1}
        if not lines and any(cell.setting[knob] != baseline[knob] for cell in study.measured):
            lines = groups  # it only ever changed together with another
        if lines:
            legend = dict(zip(lines, cycle(COLOURS)))
            names = dict.fromkeys([*study.objectives, "p95_seconds" if study.name == "load" else _LATENCY])
            yield KnobFigure(knob, legend, [_panel(knob, name, lines, legend) for name in names])


def _panel(knob: str, name: str, lines: dict[str, list[CellResult]], colours: dict[str, str]) -> Markup:
    cells = [cell for line in lines.values() for cell in line]
    values = list(dict.fromkeys(map(shown, sorted((cell.setting[knob] for cell in cells), key=_order))))
    series = []
    for position, (label, line) in enumerate(lines.items()):
        nudge = (position - (len(lines) - 1) / 2) * min(0.08, 0.6 / len(lines))  # so that bars do not overlap
        points = [
            Point(x=values.index(shown(cell.setting[knob])) + nudge, y=y, y_range=y_range, title=cell.name)
            for cell in line
            for y, y_range in [_scaled(cell, name)]
        ]
        series.append(Series(label, colours[label], sorted(points, key=lambda point: point.x)))
    return plot(Axis.of_names(knob, values), _axis(name, cells), series, width=330, height=190, legend=False)


def _order(value: Any) -> tuple[float, str]:
    return (value, "") if isinstance(value, int | float) else (-float("inf"), shown(value) if value else "")


def _scaled(cell: CellResult, name: str) -> tuple[float, tuple[float, float] | None]:
    estimate, scale = cell.measures[name], MEASURES[name].scale
    interval = estimate.interval
    return estimate.value * scale, interval and (interval[0] * scale, interval[1] * scale)


def _axis(name: str, cells: Sequence[CellResult]) -> Axis:
    ends = [end for cell in cells for value, ends in [_scaled(cell, name)] for end in (value, *(ends or ()))]
    return Axis.around(MEASURES[name].heading, ends)
