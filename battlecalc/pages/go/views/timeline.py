"""A battle's timeline, as a two-lane chart and as table rows.

Both are written here and not in a template, where their hundreds of cells would cost several
times as much as the nine battles.
"""

from html import escape
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from battlecalc.engine.go.battle import SECONDS_PER_TURN, Entrant, Hit, Reason, Result, State
from battlecalc.pages.go.views.common import stage_text
from dex.go.records import MAX_ENERGY, Stages
from dex.web.language import active_language

REASONS = {
    Reason.MAIN: gettext_lazy("main move"),
    Reason.DRAW_SHIELD: gettext_lazy("to draw a shield"),
    Reason.KNOCK_OUT: gettext_lazy("to knock out"),
    Reason.THREATENED: gettext_lazy("about to faint"),
}

# In pixels. A lane is a label, a plot of HP and energy, and a strip of moves under it.
_LANE_TOPS = {"a": 18, "b": 110}
_PLOT_HEIGHT = 44
_STRIP = _PLOT_HEIGHT + 14
_AXIS = 196
_READOUT = 218
_HEIGHT = 258
_OTHER = {"a": "b", "b": "a"}
_TICK_SECONDS = (1, 2, 5, 10, 20, 30, 60, 120, 300, 600)
_MOST_TICKS = 8

_SHIELD = "M0-9 8-6V0Q8 6 0 10-8 6-8 0V-6Z"
_CROSS = "M-6-6 6 6M6-6-6 6"


class Timeline(NamedTuple):
    chart: SafeString
    rows: SafeString


def timeline(a: Entrant, b: Entrant, result: Result) -> Timeline:
    drawing = _Drawing(a, b, result)
    return Timeline(SafeString(drawing.chart()), SafeString(drawing.rows()))


class _Drawing:
    def __init__(self, a: Entrant, b: Entrant, result: Result) -> None:
        language = active_language()
        self.entrants, self.result = {"a": a, "b": b}, result
        self.names = {
            side: escape(entrant.pokemon.species.name_in(language))
            for side, entrant in self.entrants.items()
        }
        self.moves = {move: escape(move.name_in(language)) for move in a.moves + b.moves if move}
        self.action = _("Turn %(turn)d · %(move)s · %(damage)d damage")
        self.standing = _("%(name)s: %(hp)d HP, %(energy)d energy")
        self.notes = [_notes(hit) for hit in result.timeline]

    def x(self, turn: float) -> str:
        return f"{100 * turn / self.result.turns:.1f}%"

    def chart(self) -> str:
        hits = "".join(map(self.hit, self.result.timeline, self.notes))
        hint = _("Point at a move, or reach it with Tab.")
        return (
            f'<svg class="timeline" height="{_HEIGHT}" role="group"'
            ' aria-labelledby="timeline-title">'
            f'<g aria-hidden="true">{self.lane("a")}{self.lane("b")}{self.axis()}'
            f'<text class="hint" y="{_READOUT + 16}">{hint}</text></g>{hits}</svg>'
        )

    def lane(self, side: str) -> str:
        """HP and energy as steps. A hit stands in the middle of its turn."""
        top, turns, full = _LANE_TOPS[side], self.result.turns, self.entrants[side].pokemon.hp
        states: list[tuple[float, State]] = [
            (hit.turn - 0.5, getattr(hit, side)) for hit in self.result.timeline
        ]
        hp = "".join([f"H{turn}V{100 - 100 * state.hp // full}" for turn, state in states])
        energy = "".join([f"H{turn}V{MAX_ENERGY - state.energy}" for turn, state in states])
        return (
            f'<g class="side-{side}"><text class="who" y="{top - 5}">{self.names[side]}</text>'
            f'<svg y="{top}" height="{_PLOT_HEIGHT}" viewBox="0 0 {turns} 100"'
            f' preserveAspectRatio="none"><path class="ground" d="M0 0H{turns}V100H0Z"/>'
            f'<path class="hp" d="M0 0{hp}H{turns}V100H0Z"/>'
            f'<path class="energy" d="M0 100{energy}H{turns}"/></svg></g>'
        )

    def axis(self) -> str:
        seconds = self.result.seconds
        step = next((s for s in _TICK_SECONDS if seconds / s <= _MOST_TICKS), _TICK_SECONDS[-1])
        return "".join(
            f'<text class="tick" x="{self.x(second / SECONDS_PER_TURN)}" y="{_AXIS}">'
            f"{second} s</text>"
            for second in range(0, int(seconds) + 1, step)
        )

    def hit(self, hit: Hit, notes: str) -> str:
        action = self.action % {
            "turn": hit.turn,
            "move": self.moves[hit.move],
            "damage": hit.damage,
        }
        a, b = (
            self.standing % {"name": self.names[side], "hp": state.hp, "energy": state.energy}
            for side, state in (("a", hit.a), ("b", hit.b))
        )
        label = f"{self.names[hit.side]}. {action}{notes and ', '}{notes}. {a}. {b}."
        return (
            f'<g class="hit go-{hit.move.type}" tabindex="0" role="img" aria-label="{label}">'
            f'{self.marks(hit)}<text y="{_READOUT}"><tspan class="side-{hit.side}">{action}</tspan>'
            f'<tspan x="0" dy="17">{a}</tspan><tspan x="0" dy="17">{b}</tspan></text></g>'
        )

    def marks(self, hit: Hit) -> str:
        """The move in its user's lane; a shield or a knock-out in its target's."""
        y, middle = _LANE_TOPS[hit.side] + _STRIP, self.x(hit.turn - 0.5)
        if hit.move.is_charged:
            marks = f'<circle cx="{middle}" cy="{y - 15}" r="8"/>'
        else:
            start, width = self.x(hit.began - 1), self.x(hit.turn - hit.began + 1)
            marks = f'<rect x="{start}" y="{y - 6}" width="{width}" height="12"/>'
        if hit.shielded or hit.knockout:
            across = _LANE_TOPS[_OTHER[hit.side]] + _PLOT_HEIGHT // 3
            shield = f'<path class="shield" d="{_SHIELD}"/>' if hit.shielded else ""
            cross = f'<path class="knockout" d="{_CROSS}"/>' if hit.knockout else ""
            marks += f'<svg x="{middle}" y="{across}">{shield}{cross}</svg>'
        return marks

    def rows(self) -> str:
        return "".join(
            [
                f'<tr{" class=chosen" if hit.reason else ""}><td class="num">{hit.turn}</td>'
                f'<td><b class="side-{hit.side}">{hit.side.upper()}</b> {self.moves[hit.move]}'
                f' <small>{notes}</small></td><td class="num">{hit.damage}</td>'
                f'<td class="num">{hit.a.hp}</td><td class="num">{hit.a.energy}</td>'
                f'<td class="num">{hit.b.hp}</td><td class="num">{hit.b.energy}</td></tr>'
                for hit, notes in zip(self.result.timeline, self.notes, strict=True)
            ]
        )


def _notes(hit: Hit) -> str:
    notes = [str(REASONS[hit.reason])] if hit.reason else []
    if hit.shielded:
        notes.append(_("shielded"))
    if hit.knockout:
        notes.append(_("knock-out"))
    if hit.reason:
        stages = (("A", hit.a.stages), ("B", hit.b.stages))
        notes += [f"{side} {stage_text(*each)}" for side, each in stages if each != Stages()]
    return escape(", ".join(notes))
