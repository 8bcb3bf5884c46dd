"""What the last reply left in a side's form, from which the server tells what has just changed.

The server keeps nothing between requests, so each side carries this in a hidden input. A link has
no snapshot: there, nothing has changed, and a parameter that is spelled out wins.
"""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from battlecalc.engine.damage.hidden_power import hidden_power_type
from battlecalc.pages.shared.side import SideInputs
from dex.records import Named


class Snapshot(NamedTuple):
    """Each field but the last is named after a parameter, and holds its slug or number."""

    species: str
    ability: str
    move1: str
    move2: str
    move3: str
    move4: str
    hidden_power: str
    trainer: str
    slot: str
    level: str
    hp: str
    hp_percent: str
    team: str
    # The `build_of` the Pokémon as it came in. What differs from it was typed on purpose.
    loaded: str

    @classmethod
    def of(cls, side: SideInputs, loaded: str = "") -> "Snapshot":
        moves = [each.move for each in side.moves]
        records = [side.species, side.ability, *moves]
        hidden_power = side.hidden_power.slug if side.hidden_power else hidden_power_type(side.ivs)
        numbers = [str(each or "") for each in (side.level, side.hp, side.hp_percent)]
        team = side.team.digest if side.team else ""
        return cls._make(
            [
                *map(_slug, records),
                hidden_power,
                _slug(side.trainer),
                str(side.slot),
                *numbers,
                team,
                loaded,
            ]
        )

    @classmethod
    def last(cls, side: SideInputs) -> "Snapshot | None":
        parts = (side.was or "").split(",")
        return cls._make(parts) if len(parts) == len(cls._fields) else None

    def changes(self, side: SideInputs, unread: Collection[str]) -> set[str]:
        """The parameters that `side` has otherwise."""
        pairs = zip(self._fields, self, self.of(side, self.loaded), strict=True)
        return {name for name, old, new in pairs if old != new and name not in unread}


def build_of(side: SideInputs) -> str:
    """The parts of a set that a bare species says nothing about."""
    return ".".join(map(str, (side.nature.slug, side.item.slug, *side.ivs, *side.evs)))


def remembered(side: SideInputs, refused: Collection[str], loaded: str) -> SideInputs:
    """With the snapshot for the next request, in which a `refused` input keeps its old value.

    `loaded` is empty unless a Pokémon has just come in.
    """
    if side.hidden_power:  # It has set the IVs, which are the only truth.
        side = replace(side, hidden_power=None)
    was = Snapshot.last(side)
    now = Snapshot.of(side, loaded or (was.loaded if was else build_of(side)))
    if was and refused:
        now = now._replace(**{name: old for name, old in was._asdict().items() if name in refused})
    return side if now == was else replace(side, was=",".join(now))


def _slug(record: Named | None) -> str:
    return record.slug if record else ""
