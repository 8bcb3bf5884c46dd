"""What a move leaves on its target that goes on hurting it."""

from collections.abc import Callable
from typing import NamedTuple

from battlecalc.engine.conditions import Status, Terrain
from battlecalc.engine.damage.residual import weather_damage
from battlecalc.engine.odds.exchange import Exchange
from battlecalc.engine.pokemon import Fighter
from dex.mechanics.abilities import STATUS_PROOF_ABILITIES, WEATHER_CANCELLERS, side_effect_percent
from dex.mechanics.attacks import side_effect_of
from dex.mechanics.conditions import HURTING_STATUSES, STATUS_PROOF_TYPES, WEATHER_PROOF_TYPES
from dex.mechanics.end_of_turn import Phase, hp_change
from dex.mechanics.status_moves import CONFUSING, INFLICTED_STATUSES, WEATHER_MOVES

_LASTING = CONFUSING | {"leech-seed", "nightmare", "curse", "perish-song", "destiny-bond"}


class Lingering(NamedTuple):
    chance: float  # that the move lands and leaves it
    loss: Callable[[Fighter], int]  # what it takes at the end of that same turn


def may_linger(effect: str, terrain: Terrain) -> bool:
    traits = side_effect_of(effect, terrain)
    return (
        effect in _LASTING
        or WEATHER_MOVES.get(effect) in WEATHER_PROOF_TYPES
        or not HURTING_STATUSES.isdisjoint((INFLICTED_STATUSES.get(effect), *traits.inflicts))
        or traits.confuses
        or traits.binds
    )


def lingering(exchange: Exchange) -> Lingering | None:
    """The lasting effect, if any, that hurts the target at the end of the move's own turn."""
    hit, target, turn_end = exchange.use.hit, exchange.target, exchange.rules.turn_end
    effect, lands = hit.strike.move.effect, exchange.use.hit_chance
    if hit.block:
        return None
    if phase := _phase_begun(exchange):
        return Lingering(lands, lambda each: hp_change(phase, each.stats.hp))
    if (weather := WEATHER_MOVES.get(effect)) and weather is not exchange.field.weather:
        abilities = (exchange.user.ability_effect, target.ability_effect)
        active = weather if WEATHER_CANCELLERS.isdisjoint(abilities) else None
        return Lingering(1.0, lambda each: weather_damage(turn_end, each, weather, active))
    status, chance = _hurting_status(exchange)
    if status and _can_get(target, status):
        return Lingering(
            lands * chance, lambda each: turn_end.status_damage(status, each.stats.hp, 1)
        )
    return None


def _phase_begun(exchange: Exchange) -> Phase | None:
    effect, target = exchange.use.hit.strike.move.effect, exchange.target
    if side_effect_of(effect, exchange.field.terrain).binds:
        return Phase.BINDING
    if effect == "leech-seed" and "grass" not in target.types:
        return Phase.LEECH_SEED
    if effect == "curse" and "ghost" in exchange.user.types:
        return Phase.CURSE
    return Phase.NIGHTMARE if effect == "nightmare" and target.status is Status.SLEEP else None


def _hurting_status(exchange: Exchange) -> tuple[Status | None, float]:
    """The poison or burn that the move may give, and its chance once the move has landed."""
    move = exchange.use.hit.strike.move
    if INFLICTED_STATUSES.get(move.effect) in HURTING_STATUSES:
        return INFLICTED_STATUSES[move.effect], 1.0
    possible = side_effect_of(move.effect, exchange.field.terrain).inflicts
    status = next((each for each in possible if each in HURTING_STATUSES), None)
    percent = side_effect_percent(move, exchange.user.ability_effect)
    if not status or exchange.target.ability_effect == "shield-dust":
        return None, 0.0
    return status, percent / 100 / len(possible)


def _can_get(target: Fighter, status: Status) -> bool:
    return (
        not target.status
        and STATUS_PROOF_TYPES[status].isdisjoint(target.types)
        and status not in STATUS_PROOF_ABILITIES.get(target.ability_effect, ())
    )
