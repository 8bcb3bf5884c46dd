"""Small SVG charts. They are sized in percentages, so their text keeps its size at any width.

Colours come from the stylesheet, by tone: accent, good, warn, bad, muted, side-a, side-b,
and series-1 to series-6.
"""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from django.utils.safestring import SafeString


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


def svg_length(share: float) -> str:
    return f"{share:.1%}" if 0 < share < 1 else "100%" if share > 0 else "0"


def segments(parts: Sequence[Segment]) -> SafeString:
    """A horizontal bar. It is decoration: the numbers must stand beside it."""
    rects = "".join(
        [
            f'<rect class="{tone}" x="{svg_length(start)}" width="{svg_length(end - start)}"/>'
            for start, end, tone in parts
            if end > start
        ]
    )
    return SafeString(f'<svg class="bar" aria-hidden="true">{rects}</svg>')


def bar(share: float, tone: str = "accent") -> SafeString:
    return segments([Segment(0, share, tone)])


def _figure(description: str, body: str, keyed: Sequence[Series | Line]) -> SafeString:
    keys = "".join(f'<span class="key {each.tone}">{escape(each.name)}</span>' for each in keyed)
    legend = f"<figcaption>{keys}</figcaption>" if len(keyed) > 1 else ""
    return SafeString(
        f'<figure class="chart"><svg role="img" aria-label="{escape(description)}">{body}</svg>'
        f"{legend}</figure>"
    )


def columns(
    description: str, labels: Sequence[str], series: Sequence[Series], top: float | None = None
) -> SafeString:
    """Upright bars, grouped by label. An empty label is not drawn."""
    top = top or max((value for each in series for value in each.values), default=0) or 1
    slot = 1 / max(1, len(labels))
    width = 0.8 * slot / len(series)
    body = ['<line class="axis" x2="100%" y1="85%" y2="85%"/>']
    for place, label in enumerate(labels):
        for order, each in enumerate(series):
            if height := 0.85 * each.values[place] / top:
                x = (place + 0.1) * slot + order * width
                body.append(
                    f'<rect class="{each.tone}" x="{svg_length(x)}" y="{svg_length(0.85 - height)}"'
                    f' width="{svg_length(width)}" height="{svg_length(height)}"/>'
                )
        if label:
            body.append(
                f'<text x="{svg_length((place + 0.5) * slot)}" y="98%">{escape(label)}</text>'
            )
    return _figure(description, "".join(body), series)


def lines(
    description: str,
    curves: Sequence[Line],
    x_ticks: Sequence[tuple[float, str]],
    y_ticks: Sequence[tuple[float, str]],
) -> SafeString:
    """Curves on a grid. The first and last ticks of each axis, (value, label), bound it."""
    left, right, top, bottom = 0.12, 0.96, 0.05, 0.88

    def share(value: float, ticks: Sequence[tuple[float, str]]) -> float:
        return (value - ticks[0][0]) / ((ticks[-1][0] - ticks[0][0]) or 1)

    body = []
    for value, label in y_ticks:
        y = svg_length(bottom - (bottom - top) * share(value, y_ticks))
        body.append(f'<line class="axis" x1="12%" x2="96%" y1="{y}" y2="{y}"/>')
        body.append(f'<text class="y" x="11%" y="{y}">{escape(label)}</text>')
    for value, label in x_ticks:
        x = svg_length(left + (right - left) * share(value, x_ticks))
        body.append(f'<text x="{x}" y="98%">{escape(label)}</text>')
    body.append(
        '<svg x="12%" y="5%" width="84%" height="83%" viewBox="0 0 1000 1000"'
        ' preserveAspectRatio="none">'
    )
    for curve in curves:
        points = " ".join(
            f"{1000 * share(x, x_ticks):.0f},{1000 * (1 - share(y, y_ticks)):.0f}"
            for x, y in curve.points
        )
        body.append(f'<polyline class="{curve.tone}" points="{points}"/>')
    return _figure(description, "".join(body) + "</svg>", curves)
