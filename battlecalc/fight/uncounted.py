"""What can happen in the real fight that a battle of this `Fight` leaves out."""

from enum import StrEnum, auto

from battlecalc.engine.battle.obedience import obedient_level
from battlecalc.engine.conditions import Terrain
from battlecalc.engine.rules import CARTRIDGE
from battlecalc.fight.model import BOOSTS, Fight
from dex.stats import MAX_LEVEL

_BY_TERRAIN = ("nature-power", "secret-power", "camouflage")
# Whether it rains here depends on the day.
_CHANGING_WEATHER = ("hoenn-route-119", "hoenn-route-123")


class Uncounted(StrEnum):
    """Stored battles keep these values."""

    LEVELS = auto()
    OBEDIENCE = auto()
    BADGE_BOOSTS = auto()
    PARTNER = auto()
    TERRAIN = auto()
    WEATHER = auto()
    EARLIER_TURNS = auto()
    UNSEEN_MOVES = auto()
    GHOST = auto()


def uncounted_in(fight: Fight, *, is_under_way: bool = False) -> list[Uncounted]:
    """Only a trainer's fight or a save state's has a real one to differ from."""
    trainer, known, mine = fight.b.trainer, fight.circumstances, fight.a.members
    mid = fight.mid_battle
    if mid and mid.is_unidentified:
        return [Uncounted.GHOST]
    if trainer is None or fight.rules is not CARTRIDGE:
        return []
    can_level = len(fight.b.standing) > 1 and any(each.pokemon.level < MAX_LEVEL for each in mine)
    may_disobey = any(each.traded and each.pokemon.level > obedient_level(()) for each in mine)
    earned = [BOOSTS[badge] for badge in known.badges or () if badge in BOOSTS]
    lacks_a_boost = not all(getattr(fight.a.badges, boost) for boost in earned)
    moves = [move for each in (*mine, *fight.b.members) for move in each.pokemon.moves]
    reads_terrain = any(move.effect in _BY_TERRAIN for move in moves)
    applies = {
        Uncounted.LEVELS: can_level and not known.experience,
        Uncounted.OBEDIENCE: may_disobey and known.badges is None,
        Uncounted.BADGE_BOOSTS: lacks_a_boost and fight.field.catalog.tuning.badge_boosts,
        Uncounted.PARTNER: trainer.partner and not known.second_trainer,
        Uncounted.TERRAIN: reads_terrain and fight.field.terrain is Terrain.BUILDING and not mid,
        Uncounted.WEATHER: trainer.location in _CHANGING_WEATHER and not (trainer.area or mid),
        Uncounted.EARLIER_TURNS: is_under_way and not mid,
        Uncounted.UNSEEN_MOVES: is_under_way and mid and mid.has_unseen_moves,
    }
    return [each for each, holds in applies.items() if holds]
