"""Points with error bars, as SVG that needs no script, font or style sheet."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from markupsafe import Markup

# Okabe and Ito's, which colour-blind readers can tell apart.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")
INK, GREY, _GRID = "#1f2328", "#6e7781", "#e6e9ed"
_LEFT, _TOP, _BOTTOM, _RIGHT = 46, 30, 44, 18
_LINE, _CHARACTER = 17, 6.6  # the height and width of text
_LONGEST_LABEL = 64


@dataclass(frozen=True, kw_only=True)
class Point:
    x: float
    y: float
    x_range: tuple[float, float] | None = None
    y_range: tuple[float, float] | None = None
    mark: str = ""  # written beside it
    title: str = ""


@dataclass(frozen=True)
class Series:
    name: str
    colour: str
    points: Sequence[Point]


@dataclass(frozen=True)
class Axis:
    title: str
    low: float
    high: float
    ticks: dict[float, str]

    @classmethod
    def around(cls, title: str, values: Sequence[float]) -> "Axis":
        low, high = min(values), max(values)
        span = max(high - low, abs(high) / 10) or 1
        power = 10 ** math.floor(math.log10(span / 4))
        step = next(power * each for each in (1, 2, 5, 10) if span / (power * each) <= 5)
        first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
        first, last = (first, last) if first < last else (first - 1, last) if first else (0, 1)
        ticks = {n * step: f"{n * step:,.6g}" for n in range(first, last + 1)}
        return cls(title, (first - 0.15) * step, (last + 0.15) * step, ticks)

    @classmethod
    def of_names(cls, title: str, names: Sequence[str]) -> "Axis":
        return cls(title, -0.5, len(names) - 0.5, dict(enumerate(names)))

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)


def plot(x: Axis, y: Axis, series: Sequence[Series], *, width: int, height: int, legend: bool) -> Markup:
    """`width` and `height` are those of the chart. A legend adds to the width."""

    def at(across: float, up: float) -> tuple[float, float]:
        left, top = x.share(across) * (width - _LEFT - _RIGHT), (1 - y.share(up)) * (height - _TOP - _BOTTOM)
        return round(_LEFT + left, 1), round(_TOP + top, 1)

    parts = [
        _text(4, 16, y.title, "start", INK),
        _text((_LEFT + width) / 2, height - 6, x.title, "middle", INK),
    ]
    for value, label in y.ticks.items():
        parts.append(_line(at(x.low, value), at(x.high, value), _GRID))
        parts.append(_text(_LEFT - 6, at(x.low, value)[1] + 4, label, "end", GREY))
    room = max(4, int((width - _LEFT) / len(x.ticks) / _CHARACTER))
    for value, label in x.ticks.items():
        short = label if len(label) <= room else f"…{label[1 - room :]}"
        parts.append(_text(at(value, y.low)[0], height - _BOTTOM + 16, short, "middle", GREY))
    parts.append(_line(at(x.low, y.low), at(x.high, y.low), GREY))

    points = [(each.colour, point) for each in series for point in each.points]
    for colour, p in points:
        parts += [_line(at(p.x_range[0], p.y), at(p.x_range[1], p.y), colour, 0.35)] if p.x_range else []
        parts += [_line(at(p.x, p.y_range[0]), at(p.x, p.y_range[1]), colour, 0.35)] if p.y_range else []
    for each in series:
        places = [at(point.x, point.y) for point in each.points]
        parts += [_line(start, end, each.colour) for start, end in pairwise(places)]
    taken = [at(point.x, point.y) for _, point in points]
    for colour, point in points:
        parts.append(_dot(*at(point.x, point.y), colour, point.title))
        if point.mark:
            taken.append(place := _free_place(at(point.x, point.y), taken))
            parts.append(_text(place[0], place[1] + 4, point.mark, "middle", colour))

    names = [each.name[:_LONGEST_LABEL] for each in series] if legend else []
    for row, (name, each) in enumerate(zip(names, series, strict=False)):
        top = _TOP + row * _LINE
        parts += [
            _dot(width + 6, top, each.colour, each.name),
            _text(width + 16, top + 4, name, "start", INK),
        ]
    whole = width + max((round(24 + len(name) * _CHARACTER) for name in names), default=0)
    tall = max(height, _TOP + len(names) * _LINE)
    return Markup(
        '<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{0}" height="{1}" viewBox="0 0 {0} {1}"'
        ' font-family="system-ui, sans-serif" font-size="12" aria-label="{2} by {3}">'
        '<rect width="100%" height="100%" fill="white"/>{4}</svg>\n'
    ).format(whole, tall, y.title, x.title, Markup().join(parts))


def _free_place(near: tuple[float, float], taken: Sequence[tuple[float, float]]) -> tuple[float, float]:
    """Settings often tie, so a mark goes to the nearest spot that is clear."""
    turns = [(radius, math.radians(angle)) for radius in (13, 25, 37) for angle in range(-45, 315, 45)]
    spots = [(round(near[0] + r * math.cos(a), 1), round(near[1] + r * math.sin(a), 1)) for r, a in turns]
    return next((spot for spot in spots if all(math.dist(spot, other) > 11 for other in taken)), spots[0])


def _text(x: float, y: float, text: str, anchor: str, colour: str) -> Markup:
    return Markup('<text x="{}" y="{:.1f}" text-anchor="{}" fill="{}">{}</text>').format(
        x, y, anchor, colour, text
    )


def _line(start: tuple[float, float], end: tuple[float, float], colour: str, opacity: float = 1) -> Markup:
    shape = Markup('<path d="M{} {}L{} {}" stroke="{}" stroke-width="1.5" opacity="{}"/>')
    return shape.format(*start, *end, colour, opacity)


def _dot(x: float, y: float, colour: str, title: str) -> Markup:
    shape = Markup('<circle cx="{}" cy="{}" r="4.5" fill="{}" stroke="white"><title>{}</title></circle>')
    return shape.format(x, y, colour, title)
