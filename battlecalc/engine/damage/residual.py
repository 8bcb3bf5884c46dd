"""HP that a `Fighter` loses outside attacks: to Spikes on entry, and to the weather."""

from battlecalc.engine.conditions import Weather
from battlecalc.engine.pokemon import Fighter
from dex.mechanics.abilities import is_grounded
from dex.mechanics.end_of_turn import SPIKES_DIVISORS, TurnEnd, share


def spikes_damage(fighter: Fighter) -> int:
    if not fighter.spikes or not is_grounded(fighter.types, fighter.ability_effect):
        return 0
    return share(fighter.stats.hp, SPIKES_DIVISORS[fighter.spikes])


def weather_damage(
    turn_end: TurnEnd, fighter: Fighter, weather: Weather | None, active: Weather | None
) -> int:
    """`active` is `weather` after Air Lock."""
    return turn_end.weather_damage(
        weather, active is None, fighter.types, fighter.ability_effect, fighter.stats.hp
    )
