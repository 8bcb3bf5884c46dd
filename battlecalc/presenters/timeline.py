"""A battle's events as a timeline: rows for a table, curves and marks for a chart, and JSON."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from math import ceil
from typing import Literal, NamedTuple, TypedDict

from battlecalc.engine.battle.events import Event, Kind
from battlecalc.engine.battle.state import Battle
from battlecalc.presenters.narration import NOTABLE, Narrator
from dex.lazy_translation import gettext_lazy
from dex.translation import gettext as _
from dex.web import charts
from dex.web.params import Label

SIDES: tuple[Literal["a", "b"], ...] = ("a", "b")

_LOST_TURNS = {
    *("asleep", "frozen", "paralysed", "loafing", "recharging", "flinched", "lovesick", "disobeys"),
}
_OPEN_A_ROW = _LOST_TURNS | {
    *("move", "enter", "withdraw", "use-item", "throw-ball", "fled", "flee-failed", "win", "tie"),
    *("move-barred", "self-hit", "no-pp", "focusing", "lands", "perish-count", "weather-end"),
    *("consume", "activate", "side-end", "experience"),
}
_GAINS = ("heal", "revived", "level-up")
_LOSSES = ("damage", "hurt", "recoil", "crash", "self-hit")


class Symbol(NamedTuple):
    glyph: str
    name: Label
    lane: int  # so that symbols of one moment do not cover each other


_MOVE = Symbol("●", gettext_lazy("Move"), 0)
_OTHER_HP = Symbol("▼", gettext_lazy("End of turn, or other HP change"), 0)
_SYMBOLS: dict[str, Symbol] = {
    "move": _MOVE,
    "critical": Symbol("★", gettext_lazy("Critical hit"), 1),
    **dict.fromkeys(("miss", "avoided"), Symbol("✕", gettext_lazy("Miss"), 1)),
    **dict.fromkeys(("status", "confused"), Symbol("◆", gettext_lazy("Status"), 1)),
    **dict.fromkeys((*_LOST_TURNS, "self-hit"), Symbol("○", gettext_lazy("Lost turn"), 0)),
    **dict.fromkeys(("hurt", "heal"), _OTHER_HP),
}


class EventReply(TypedDict):
    turn: int
    kind: Kind
    side: Literal["a", "b"]
    member: int
    about: str
    amount: int
    hp: int
    a_hp: int
    b_hp: int
    text: str


class Entry(NamedTuple):
    event: Event
    text: str
    x: float  # in turns
    totals: tuple[int, ...]  # each team's HP, afterwards
    shown_hps: tuple[int, ...]  # of the one on the field, or in a double battle of the team

    @property
    def stands_out(self) -> bool:
        return self.event.kind in NOTABLE


@dataclass
class Row:
    opens_turn: bool
    entries: list[Entry] = field(default_factory=list)

    @property
    def first(self) -> Event:
        return self.entries[0].event

    @property
    def hps(self) -> tuple[int, ...]:
        return self.entries[-1].shown_hps

    @property
    def side(self) -> str:
        return SIDES[self.first.side]


class Mark(NamedTuple):
    x: str
    y: int
    side: str
    glyph: str
    text: str


def side_names(narrator: Narrator) -> list[str]:
    return [
        names[0] if len(names) == 1 else _("Team %(letter)s") % {"letter": letter.upper()}
        for names, letter in zip(narrator.names, SIDES, strict=True)
    ]


class Timeline:
    def __init__(self, battle: Battle) -> None:
        self.battle, self.narrator = battle, Narrator(battle)
        self.side_names = side_names(self.narrator)
        self._events = battle.events or []
        self._first_hps = self._starting_hps()
        self.entries = self._entries()

    def reply(self) -> list[EventReply]:
        return [
            EventReply(
                turn=event.turn,
                kind=event.kind,
                side=SIDES[event.side],
                member=event.member + 1,
                about=event.about,
                amount=event.amount,
                hp=event.hp,
                a_hp=totals[0],
                b_hp=totals[1],
                text=text,
            )
            for event, text, _x, totals, _standing in self.entries
        ]

    def rows(self, start: int = 0) -> list[Row]:
        rows: list[Row] = []
        for entry in self.entries[start:]:
            event = entry.event
            new_turn = not rows or event.turn != rows[-1].first.turn
            stands_alone = event.kind in ("hurt", "heal") and event.about != (
                rows and rows[-1].first.about
            )
            if new_turn or stands_alone or event.kind in _OPEN_A_ROW:
                rows.append(Row(new_turn))
            rows[-1].entries.append(entry)
        return rows

    def chart(self) -> str:
        curves = []
        for number, side in enumerate(self.battle.sides):
            most = sum(member.max_hp for member in side.team)
            points = [(0.0, sum(self._first_hps[number]) / most)]
            for entry in self.entries:
                if (share := entry.totals[number] / most) != points[-1][1]:
                    points += [(entry.x, points[-1][1]), (entry.x, share)]
            points.append((self.battle.turn, points[-1][1]))
            curves.append(charts.Line(self.side_names[number], points, f"side-{SIDES[number]}"))
        shares = [(share / 100, f"{share}%") for share in (0, 25, 50, 75, 100)]
        turns = [(turn, str(turn)) for turn in self._ticks]
        return charts.lines(_("Each side’s HP, turn by turn"), curves, turns, shares)

    def marks(self) -> list[Mark]:
        """For a strip under the chart, with the chart's own margins."""
        marks = []
        for event, text, x, *_hps in self.entries:
            if symbol := _SYMBOLS.get(event.kind):
                side = 1 - event.side if event.kind in ("critical", "avoided") else event.side
                across, down = 12 + 84 * x / self._ticks[-1], 11 + 28 * side + 12 * symbol.lane
                marks.append(Mark(f"{across:.1f}%", down, SIDES[side], symbol.glyph, text))
        return marks

    def legend(self) -> list[Symbol]:
        return list(dict.fromkeys(_SYMBOLS.values()))

    @cached_property
    def _ticks(self) -> range:
        turns = max(1, self.battle.turn)
        step = next((step for step in (1, 2, 5, 10, 25) if turns <= 10 * step), 50)
        return range(0, step * ceil(turns / step) + 1, step)

    def _starting_hps(self) -> list[list[int]]:
        """Worked back from the events, since a battle may begin with anyone hurt."""
        hps = [[member.hp for member in side.team] for side in self.battle.sides]
        for event in self._events:
            change = (event.kind in _GAINS) - (event.kind in _LOSSES)
            hps[event.side][event.member] -= change * event.amount
        return hps

    def _entries(self) -> list[Entry]:
        hps = [list(team) for team in self._first_hps]
        arrivals = [event for event in reversed(self._events) if event.kind == "enter"]
        places = {event.side: event.member for event in arrivals}
        in_turn = Counter(event.turn for event in self._events)
        seen: Counter[int] = Counter()
        entries = []
        for event in self._events:
            hps[event.side][event.member] = event.hp
            if event.kind == "enter":
                places[event.side] = event.member
            seen[event.turn] += 1
            x = max(0.0, event.turn - 1 + seen[event.turn] / (in_turn[event.turn] + 1))
            totals = tuple(map(sum, hps))
            shown = totals if self.battle.arena.doubles else (hps[0][places[0]], hps[1][places[1]])
            text = self.narrator.sentence(event)
            entries.append(Entry(event, text, x, totals, shown))
        return entries
