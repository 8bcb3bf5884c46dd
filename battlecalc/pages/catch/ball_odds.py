"""What a catch rate means in balls, for the Pokédex, which may not import the engine."""

from typing import NamedTuple

from battlecalc.engine.conditions import Status
from battlecalc.engine.rules.capture import Throw, cartridge_capture
from dex.catalog import Catalog
from dex.records import Item, Species
from dex.stats import hp_stat

LEVEL = 50
_MIDDLING_IV = 15


class CatchOdds(NamedTuple):
    chance: float
    balls: float  # the mean number of throws


def ball_odds(catalog: Catalog, species: Species) -> list[tuple[Item, list[CatchOdds]]]:
    """For each strength of plain ball: at full HP, at 1 HP, and at 1 HP and asleep."""
    balls: dict[int, Item] = {}
    for item in catalog.items.values():
        if item.bag_effect == "ball-standard" and not item.fan_game:
            balls.setdefault(item.amount, item)
    full = hp_stat(species.base_stats.hp, _MIDDLING_IV, 0, LEVEL)

    def odds(ball: Item, hp: int, status: Status | None = None) -> CatchOdds:
        throw = Throw(species=species, level=LEVEL, hp=hp, max_hp=full, ball=ball, status=status)
        chance = cartridge_capture(throw).chance
        return CatchOdds(chance, 1 / chance)

    return [
        (ball, [odds(ball, full), odds(ball, 1), odds(ball, 1, Status.SLEEP)])
        for _amount, ball in sorted(balls.items())
    ]
