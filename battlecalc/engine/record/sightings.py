"""The events that a player sees, and that tell one way a turn can go from another."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from battlecalc.engine.battle.events import Event

# The game does not show these, or they follow from the others.
# fmt: off
_LEFT_OUT = frozenset({
    "withdraw", "win", "tie", "super-effective", "resisted", "hurt", "recoil", "crash",
    "revived", "experience", "level-up", "learned", "weather", "weather-end", "side-begin",
    "side-end", "activate", "perish-count", "pp-restored", "stockpile", "one-hit-ko",
})
# fmt: on
_HITS = ("damage", "substitute-damage")
_WITH_AN_AMOUNT = ("hits", "magnitude", "pp-lost")

Who = tuple[int, int]  # A side, and a place in its team.


class Sighting(NamedTuple):
    text: str  # As a record holds it: "a1-tackle", "critical-b2", "status-b2-burn".
    event: Event
    at: int  # The index of its event.

    @property
    def who(self) -> Who:
        return self.event.side, self.event.member


def sightings_of(events: Sequence[Event], *, doubles: bool) -> list[Sighting]:
    return [
        Sighting(_text(event), event, at) for at, event in _telling(events, names_targets=doubles)
    ]


def agreement(one: Sequence[str], other: Sequence[str]) -> int:
    """How many of the first are the same in both."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(one), len(other)))


def _telling(events: Sequence[Event], *, names_targets: bool) -> Iterator[tuple[int, Event]]:
    """A hit matters only where its target can be left to chance, and comes before its luck."""
    move, struck = None, set[Who]()
    for at, event in enumerate(events):
        who = (event.side, event.member)
        if event.kind == "move":
            move, struck = event, set()
        if event.kind in (*_HITS, "critical"):
            if names_targets and who not in struck:
                yield at, Event(event.turn, "damage", *who, event.hp)
            struck.add(who)
            if event.kind == "critical":
                yield at, event
        elif event.kind == "heal":
            # Only Present's is a matter of luck.
            if move and move.about == event.about and (move.side, move.member) != who:
                yield at, event
        elif event.kind == "enter":
            if at and events[at - 1].kind == "dragged-out":
                yield at, event
        elif event.kind not in _LEFT_OUT:
            yield at, event


def _text(event: Event) -> str:
    who, subject = f"{'ab'[event.side]}{event.member + 1}", event.about.rpartition(":")[2]
    amount = str(event.amount) if event.kind in _WITH_AN_AMOUNT else ""
    kind = {"move": "", "damage": "hit"}.get(event.kind, event.kind)
    return "-".join(filter(None, (kind, who, subject, amount)))
