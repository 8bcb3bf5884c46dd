"""A battle's timeline, laid out for `templates/go/timeline.jinja`: a chart of two lanes."""

from collections.abc import Mapping
from typing import NamedTuple

from battlecalc.engine.go.battle import (
    SECONDS_PER_TURN,
    ChargeReason,
    GoEntrant,
    GoHit,
    GoState,
    Result,
)
from battlecalc.pages.go.views.common import stage_text
from dex.go.records import MAX_ENERGY, Stages
from dex.lazy_translation import gettext_lazy
from dex.translation import active_language
from dex.translation import gettext as _

REASONS = {
    ChargeReason.MAIN: gettext_lazy("main move"),
    ChargeReason.DRAW_SHIELD: gettext_lazy("to draw a shield"),
    ChargeReason.KNOCK_OUT: gettext_lazy("to knock out"),
    ChargeReason.THREATENED: gettext_lazy("about to faint"),
}

_TICK_SECONDS = (1, 2, 5, 10, 20, 30, 60, 120, 300, 600)
_MOST_TICKS = 8


class Lane(NamedTuple):
    side: str
    name: str
    hp_steps: str  # an SVG path's commands, in turns across and percent down
    energy_steps: str


class Mark(NamedTuple):
    """A hit, with its words and its place across the chart."""

    hit: GoHit
    move: str
    notes: str
    action: str
    a_standing: str
    b_standing: str
    start: str
    middle: str
    width: str


class Timeline:
    def __init__(
        self, a: GoEntrant, b: GoEntrant, result: Result, names: Mapping[str, str]
    ) -> None:
        language = active_language()
        self.turns, self.names = result.turns, names
        self._hits = result.timeline
        self._moves = {move: move.name_in(language) for move in a.moves + b.moves if move}
        self._action = _("Turn %(turn)d · %(move)s · %(damage)d damage")
        self._standing = _("%(name)s: %(hp)d HP, %(energy)d energy")
        self.lanes = [self._lane("a", a), self._lane("b", b)]
        self.marks = [self._mark(hit) for hit in result.timeline]
        self.ticks = self._ticks(result.seconds)

    def _x(self, turn: float) -> str:
        return f"{100 * turn / self.turns:.1f}%"

    def _lane(self, side: str, entrant: GoEntrant) -> Lane:
        """A hit stands in the middle of its turn."""
        full = entrant.pokemon.hp
        states: list[tuple[float, GoState]] = [
            (hit.turn - 0.5, getattr(hit, side)) for hit in self._hits
        ]
        hp = "".join([f"H{turn}V{100 - 100 * state.hp // full}" for turn, state in states])
        energy = "".join([f"H{turn}V{MAX_ENERGY - state.energy}" for turn, state in states])
        return Lane(side, self.names[side], hp, energy)

    def _ticks(self, seconds: float) -> list[tuple[str, int]]:
        step = next((s for s in _TICK_SECONDS if seconds / s <= _MOST_TICKS), _TICK_SECONDS[-1])
        return [
            (self._x(second / SECONDS_PER_TURN), second)
            for second in range(0, int(seconds) + 1, step)
        ]

    def _mark(self, hit: GoHit) -> Mark:
        move = self._moves[hit.move]
        return Mark(
            hit,
            move,
            _notes(hit),
            self._action % {"turn": hit.turn, "move": move, "damage": hit.damage},
            self._standing % {"name": self.names["a"], "hp": hit.a.hp, "energy": hit.a.energy},
            self._standing % {"name": self.names["b"], "hp": hit.b.hp, "energy": hit.b.energy},
            start=self._x(hit.began - 1),
            middle=self._x(hit.turn - 0.5),
            width=self._x(hit.turn - hit.began + 1),
        )


def _notes(hit: GoHit) -> str:
    notes = [str(REASONS[hit.reason])] if hit.reason else []
    if hit.is_parting_shot:
        notes.append(_("as it faints"))
    if hit.shielded:
        notes.append(_("shielded"))
    if hit.knockout:
        notes.append(_("knock-out"))
    if hit.reason:
        stages = (("A", hit.a.stages), ("B", hit.b.stages))
        notes += [f"{side} {stage_text(*each)}" for side, each in stages if each != Stages()]
    return ", ".join(notes)
