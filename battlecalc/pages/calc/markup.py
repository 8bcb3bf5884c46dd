"""The repeated parts of the calculator's results as HTML.

They are built here because as template loops they cost more than the calculation itself.
"""

from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from django.utils.safestring import SafeString

from battlecalc.pages.calc.steps import StepRow
from dex.web import charts
from dex.web.numbers import chance


class MoveRow(NamedTuple):
    name: str
    badge: SafeString
    tags: str  # effectiveness, hits and priority
    damage: str  # or why there is none
    luck: str
    percent: str = ""
    bar: SafeString = SafeString("")
    odds: str = ""
    danger: bool = False


def move_choices(rows: dict[str, MoveRow], chosen: str) -> SafeString:
    return _joined(
        f'<label class="move"><input type="radio" name="show" id="show-{key}" value="{key}"'
        f"{' checked' * (key == chosen)}>"
        f"<span><b>{escape(row.name)}</b> {row.badge} <small>{escape(row.tags)}</small></span>"
        f'<span class="damage"><b>{escape(row.damage)}</b> {row.percent}</span>{row.bar}'
        f"<small>{escape(row.odds)}</small>"
        f'<small class="luck{" bad" * row.danger}">{escape(row.luck)}</small></label>'
        for key, row in rows.items()
    )


def step_table(rows: Iterable[StepRow]) -> SafeString:
    return _joined(
        f'<tr class="{"starts" * row.starts}"><th scope="row">{escape(row.title)}</th>'
        f"<td>{row.sum}</td><td>{row.value}</td></tr>"
        for row in rows
    )


def roll_list(rolls: tuple[int, ...], hp: int) -> SafeString:
    """Those that knock out are in bold."""
    return _joined([f"<li><b>{roll}</b>" if roll >= hp else f"<li>{roll}" for roll in rolls])


def odds_table(on_rolls: list[float], with_everything: list[float]) -> SafeString:
    """From the first turn with a chance."""
    rows = []
    for turn, (rolls, everything) in enumerate(zip(on_rolls, with_everything, strict=True), 1):
        if rolls or everything:
            rows.append(
                f'<tr><th scope="row">{turn}</th>'
                f"<td>{charts.bar(rolls, 'muted')}</td><td>{escape(chance(rolls))}</td>"
                f"<td>{charts.bar(everything)}</td><td>{escape(chance(everything))}</td></tr>"
            )
    return _joined(rows)


def _joined(parts: Iterable[str]) -> SafeString:
    return SafeString("".join(parts))
