"""The visitor's Pokémon as their browser sends them. See `static/js/roster.js`."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from battlecalc.engine.conditions import BattleStyle
from battlecalc.fight.circumstances import BADGE_COUNT, Hack
from dex.mechanics.conditions import Status
from dex.stats import MAX_LEVEL


class RosterEntry(Struct, frozen=True):
    id: Annotated[str, Meta(pattern=r"\A\w{1,64}\Z")]
    text: str  # one set, as a paste
    team: str = ""
    format: str = ""
    hp: Annotated[int, Meta(ge=0)] | None = None  # None if it is full
    status: Status | None = None
    hack: Hack | None = None  # Its run's.


class NextBoss(Struct, frozen=True):
    """The next boss of the visitor's run, with what the run knows of that fight."""

    trainer: str
    style: BattleStyle | None = None
    badges: frozenset[Annotated[int, Meta(ge=1, le=BADGE_COUNT)]] = frozenset()
    cap: Annotated[int, Meta(ge=0, le=MAX_LEVEL)] | None = None


def paste_of(entries: Iterable[RosterEntry], *, for_fight: bool) -> str:
    """The sets under their teams' headings. `for_fight` adds each one's HP, status and id.

    Each text is copied, not read, so that a set that the Pokédex no longer knows is kept.
    """
    blocks, last_heading = [], ""
    for entry in entries:
        heading = f"[{entry.format}] {entry.team}" if entry.format else entry.team
        if heading != last_heading:
            blocks.append(f"=== {heading} ===\n")
            last_heading = heading
        lines = [entry.text.rstrip(), *(_fight_lines(entry) if for_fight else ())]
        blocks.append("\n".join(lines) + "\n")
    return "\n".join(blocks)


def _fight_lines(entry: RosterEntry) -> Iterable[str]:
    if entry.hp is not None:
        yield f"Current HP: {entry.hp}"
    if entry.status:
        yield f"Status: {entry.status}"
    yield f"Loaded from: box-{entry.id}"
