"""What a real fight has besides its parties and its field. All of it is off unless asked for."""

from enum import StrEnum, auto
from typing import NamedTuple

from battlecalc.engine.conditions import BattleStyle
from battlecalc.fight.mid_battle import MidBattle
from dex.catalog import Catalog
from dex.records import Trainer

BADGE_COUNT = 8
NO_CAP = 0


class Hack(StrEnum):
    """My party is from a save that looks like a hack's, so it may have been misread."""

    UNCHECKED = auto()
    TRUSTED = auto()  # The player says that its Pokémon are right.


class Circumstances(NamedTuple):
    experience: bool = False
    style: BattleStyle | None = None  # None until it is known, and then played as Set.
    badges: frozenset[int] | None = None  # For obedience. With None, everyone obeys.
    first_battle: bool = False
    roamer: bool = False
    second_trainer: Trainer | None = None
    ally: Trainer | None = None
    cap: int | None = None  # The player's own level cap, or `NO_CAP`. None to go by the story.
    hack: Hack | None = None
    mid_battle: MidBattle | None = None  # `Fight.mid_battle` has it only where it fits.

    def after(self, last: Trainer | None) -> "Circumstances":
        """Without what belonged to the fight against `last`."""
        if last is None:
            return self
        badges = None if self.badges == badges_before(last) else self.badges
        return self._replace(badges=badges, first_battle=False, second_trainer=None, ally=None)

    def against(self, trainer: Trainer, catalog: Catalog) -> "Circumstances":
        """As the game has that fight. What the player has already said of their game stays."""
        return self._replace(
            experience=self.experience or self.style is None,
            style=self.style or BattleStyle.SHIFT,
            badges=badges_before(trainer) if self.badges is None else self.badges,
            first_battle=is_first_battle(trainer, catalog),
            roamer=False,
            second_trainer=catalog.trainers.get(trainer.partner or "", self.second_trainer),
            ally=catalog.trainers.get(trainer.ally or "", self.ally),
        )


def badges_before(trainer: Trainer) -> frozenset[int] | None:
    """Those of a player who takes the gyms in their usual order."""
    return frozenset(range(1, min(trainer.split, BADGE_COUNT + 1))) if trainer.split else None


def is_first_battle(trainer: Trainer, catalog: Catalog) -> bool:
    """FireRed and LeafGreen's fight in the laboratory."""
    is_kanto = catalog.games[trainer.game].base == "firered-leafgreen"
    return is_kanto and trainer.role == "rival" and trainer.location == "pallet-town"
