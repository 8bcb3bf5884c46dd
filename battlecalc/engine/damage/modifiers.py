"""What multiplies the stats, the power and the damage, listed in the cartridge's order.

Every rule set draws on these lists, and rounds in its own way. Where the cartridge has a
modifier on one side of the physical and special divide only because of the types that it
concerns (weather, Thick Fat), it goes by type here, so that it also holds in a game that
splits by move.
"""

from battlecalc.engine.conditions import Field, Status, Weather
from battlecalc.engine.damage.strike import Strike
from battlecalc.engine.damage.trace import Cause, Modifier
from battlecalc.engine.pokemon import Fighter
from dex.mechanics.abilities import PINCH_TYPES, THICK_FAT_TYPES

ATTACK_DOUBLERS = frozenset({"huge-power", "pure-power"})
OPPOSITE_POLES = {"plus": "minus", "minus": "plus"}
_PHYSICAL_ITEMS = {"choice-band": (3, 2), "thick-club": (2, 1)}
_SPECIAL_ITEMS = {"soul-dew": (3, 2), "deep-sea-tooth": (2, 1), "light-ball": (2, 1)}
_PHYSICAL_DEFENSE_ITEMS = {"metal-powder": (2, 1)}
_SPECIAL_DEFENSE_ITEMS = {"soul-dew": (3, 2), "deep-sea-scale": (2, 1)}
_WEATHER_RATIOS = {
    (Weather.RAIN, "water"): (3, 2),
    (Weather.RAIN, "fire"): (1, 2),
    (Weather.SUN, "fire"): (3, 2),
    (Weather.SUN, "water"): (1, 2),
}
_BADGE = Modifier(11, 10, Cause.BADGE)


def boosts_type(user: Fighter, strike: Strike) -> bool:
    return user.item_effect == "type-power" and user.item.boosted_type == strike.type


def attack_modifiers(user: Fighter, target: Fighter, strike: Strike) -> list[Modifier]:
    found = []
    physical, ability = strike.physical, user.ability_effect
    if physical and ability in ATTACK_DOUBLERS:
        found.append(Modifier(2, 1, Cause.ABILITY, user.ability))
    if (user.badge_atk if physical else user.badge_special) and strike.tuning.badge_boosts:
        found.append(_BADGE)
    if user.item_effect:
        if boosts_type(user, strike):
            found.append(Modifier(100 + user.item.amount, 100, Cause.ITEM, user.item))
        elif ratio := (_PHYSICAL_ITEMS if physical else _SPECIAL_ITEMS).get(user.item_effect):
            found.append(Modifier(*ratio, Cause.ITEM, user.item))
    if target.ability_effect == "thick-fat" and strike.type in THICK_FAT_TYPES:
        found.append(Modifier(1, 2, Cause.ABILITY, target.ability))
    if physical:
        if ability == "hustle" or (ability == "guts" and user.status):
            found.append(Modifier(3, 2, Cause.ABILITY, user.ability))
    elif ability in OPPOSITE_POLES and (
        user.partner_plus_minus or target.ability_effect == OPPOSITE_POLES[ability]
    ):
        found.append(Modifier(3, 2, Cause.ABILITY, user.ability))
    return found


def defense_modifiers(target: Fighter, strike: Strike) -> list[Modifier]:
    found = []
    physical = strike.physical
    if (target.badge_def if physical else target.badge_special) and strike.tuning.badge_boosts:
        found.append(_BADGE)
    items = _PHYSICAL_DEFENSE_ITEMS if physical else _SPECIAL_DEFENSE_ITEMS
    if target.item_effect in items:
        found.append(Modifier(*items[target.item_effect], Cause.ITEM, target.item))
    if physical and target.status and target.ability_effect == "marvel-scale":
        found.append(Modifier(3, 2, Cause.ABILITY, target.ability))
    if physical and strike.move.effect == "explosion" and strike.tuning.explosion_halves_defense:
        found.append(Modifier(1, 2, Cause.EXPLOSION))
    return found


def power_modifiers(user: Fighter, strike: Strike, field: Field) -> list[Modifier]:
    found = []
    if field.mud_sport and strike.type == "electric":
        found.append(Modifier(1, 2, Cause.MUD_SPORT))
    if field.water_sport and strike.type == "fire":
        found.append(Modifier(1, 2, Cause.WATER_SPORT))
    if PINCH_TYPES.get(user.ability_effect, "") == strike.type and user.hp <= user.stats.hp // 3:
        found.append(Modifier(3, 2, Cause.ABILITY, user.ability))
    return found


def weather_modifiers(user: Fighter, strike: Strike) -> list[Modifier]:
    """The weather's own, then Flash Fire."""
    found = []
    if weather := strike.weather:
        if ratio := _WEATHER_RATIOS.get((weather, strike.type or "")):
            found.append(Modifier(*ratio, Cause.WEATHER))
        if strike.move.effect == "solar-beam" and weather is not Weather.SUN:
            found.append(Modifier(1, 2, Cause.WEATHER))
    if user.flash_fire and strike.type == "fire":
        found.append(Modifier(3, 2, Cause.FLASH_FIRE))
    return found


def extra_modifiers(user: Fighter, strike: Strike) -> list[Modifier]:
    found = []
    if strike.multiplier != 1:
        found.append(Modifier(strike.multiplier, 1, Cause.OWN_MULTIPLIER))
    # The listed type: Charge does nothing for an Electric Hidden Power.
    if user.charge and strike.move.type == "electric":
        found.append(Modifier(2, 1, Cause.CHARGE))
    if user.helping_hand:
        found.append(Modifier(3, 2, Cause.HELPING_HAND))
    return found


def stages_that_count(
    user: Fighter, target: Fighter, physical: bool, critical: bool
) -> tuple[int, int]:
    """The attacking and defending stages. A critical hit ignores those that would hurt it."""
    if physical:
        attack, defense = user.stages.atk, target.stages.def_
    else:
        attack, defense = user.stages.spa, target.stages.spd
    return (max(attack, 0), min(defense, 0)) if critical else (attack, defense)


def is_burn_halved(user: Fighter, strike: Strike) -> bool:
    return strike.physical and user.status is Status.BURN and user.ability_effect != "guts"


def is_screened(target: Fighter, strike: Strike) -> bool:
    screen = target.reflect if strike.physical else target.light_screen
    return screen and strike.move.effect != "brick-break"
