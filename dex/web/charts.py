"""Small SVG charts. They are sized in percentages, so their text keeps its size at any width.

Colours come from the stylesheet, by tone: accent, good, warn, bad, muted, side-a, side-b,
and series-1 to series-4.
"""

from collections.abc import Sequence
from typing import NamedTuple

from dex.web.macros import macros

Ticks = Sequence[tuple[float, str]]  # Each value with its label.
Bar = Sequence[tuple[float, float, str]]  # Segments, or plain tuples, which are quicker to make.


class Segment(NamedTuple):
    start: float  # shares of the bar, 0 to 1
    end: float
    tone: str


class Series(NamedTuple):
    name: str
    values: Sequence[float]  # one for each label
    tone: str = "accent"


class Line(NamedTuple):
    name: str
    points: Sequence[tuple[float, float]]
    tone: str = "accent"


class _Box(NamedTuple):
    """A rectangle, in shares of the chart from its top left corner."""

    x: float
    y: float
    width: float
    height: float
    tone: str = ""


_BASELINE = 0.85
_PLOT = _Box(0.12, 0.05, 0.84, 0.83)


def svg_length(share: float) -> str:
    """A share as a percentage, held between none and all."""
    if share <= 0:
        return "0"
    return f"{share:.1%}" if share < 1 else "100%"


def segments(parts: Bar) -> str:
    """A horizontal bar. It is decoration: the numbers must stand beside it."""
    html: str = macros("ui/parts.jinja").segments(parts)
    return html


def bar(share: float, tone: str = "accent") -> str:
    return segments([Segment(0, share, tone)])


def columns(
    description: str, labels: Sequence[str], series: Sequence[Series], top: float | None = None
) -> str:
    """Upright bars, grouped by label. An empty label is not drawn."""
    top = top or max((value for each in series for value in each.values), default=0) or 1
    slot = 1 / max(1, len(labels))
    width = 0.8 * slot / len(series)
    boxes = []
    for index in range(len(labels)):
        for order, each in enumerate(series):
            if height := _BASELINE * each.values[index] / top:
                x = (index + 0.1) * slot + order * width
                boxes.append(_Box(x, _BASELINE - height, width, height, each.tone))
    captions = [((index + 0.5) * slot, label) for index, label in enumerate(labels) if label]
    html: str = macros("ui/charts.jinja").columns(description, boxes, captions, _BASELINE, series)
    return html


def lines(description: str, curves: Sequence[Line], x_ticks: Ticks, y_ticks: Ticks) -> str:
    """Curves on a grid. The first and last ticks of each axis bound it."""
    xs = [(_PLOT.x + _PLOT.width * _along(x_ticks, value), label) for value, label in x_ticks]
    ys = [
        (_PLOT.y + _PLOT.height * (1 - _along(y_ticks, value)), label) for value, label in y_ticks
    ]
    paths = [(curve.tone, _points(curve, x_ticks, y_ticks)) for curve in curves]
    html: str = macros("ui/charts.jinja").lines(description, _PLOT, xs, ys, paths, curves)
    return html


def _along(ticks: Ticks, value: float) -> float:
    """How far along an axis a value lies, from 0 to 1."""
    first, last = ticks[0][0], ticks[-1][0]
    return (value - first) / ((last - first) or 1)


def _points(curve: Line, x_ticks: Ticks, y_ticks: Ticks) -> str:
    """The curve in a square of 1000 units, whose origin is at the top."""
    return " ".join(
        f"{1000 * _along(x_ticks, x):.0f},{1000 * (1 - _along(y_ticks, y)):.0f}"
        for x, y in curve.points
    )
