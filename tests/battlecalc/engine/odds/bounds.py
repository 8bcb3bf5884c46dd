"""How far each omission can move the chance of a knock-out, by the rules of the game.

Most are left to chance. A battle in which the omitted thing never happens goes as the odds say, so
the two differ by at most the chance that it has happened by that turn. Side a moves first.
"""

from dataclasses import replace

from battlecalc.engine.conditions import Status
from battlecalc.engine.odds.exchange import exchanges
from battlecalc.engine.odds.uncounted import Omission


def exchange_of(calculation):
    return exchanges(calculation.on_entry())[0][1]


def at_least_once(chance, tries):
    return 1 - (1 - chance) ** tries


def awake_after(tries):
    """A sleeper wakes on its second to fifth try to move, each as likely."""
    return min(1, max(0, tries - 1) / 4)


def side_effect(calculation, turn):
    move = calculation.a.attacks[0].move
    doubled = calculation.a.fighter.ability_effect == "serene-grace"
    chance = min(1, (move.effect_chance or 100) / 100 * (1 + doubled))
    return at_least_once(chance * exchange_of(calculation).use.hit_chance, turn)


def binding(calculation, turn):
    """At most as if the target had lost every turn's sixteenth beforehand."""
    target = calculation.b.fighter
    weakened = replace(target, hp=max(1, target.hp - turn * (target.stats.hp // 16)))
    sooner = replace(calculation, b=replace(calculation.b, fighter=weakened))
    chances = [exchange_of(each).ko_chances(turns=turn)[-1] for each in (sooner, calculation)]
    return chances[0] - chances[1]


def fatigue(calculation, turn):
    """Confusion follows the second or the third turn, and then costs half of the turns."""
    return sum(at_least_once(1 / 2, max(0, turn - length)) for length in (2, 3)) / 2


def own_status(calculation, turn):
    user = calculation.a.fighter
    if user.ability_effect == "shed-skin":
        return at_least_once(1 / 3, turn - 1)
    if user.status is Status.PARALYSIS:
        return at_least_once(1 / 4, turn)
    return awake_after(turn) if calculation.a.attacks[0].move.effect == "snore" else 0


def target_wakes(calculation, turn):
    return awake_after(turn - 1)


def contact(calculation, turn):
    """The ability must take hold, and paralysis or love must then cost a turn."""
    ability = calculation.b.fighter.ability_effect
    touches = len(exchange_of(calculation).use.blows) * turn - 1
    takes_hold = at_least_once(1 / 10 if ability == "effect-spore" else 1 / 3, touches)
    cost = {"static": 1 / 4, "cute-charm": 1 / 2}.get(ability)
    return takes_hold * (at_least_once(cost, turn - 1) if cost else 1)


def nothing(calculation, turn):
    return 0


# For each omission, the bound on a sooner knock-out and the bound on a later one. A case that needs
# more than `nothing` must bring its own reason.
BOUNDS = {
    Omission.SIDE_EFFECT: (side_effect, side_effect),
    Omission.BINDING: (binding, nothing),
    Omission.FATIGUE: (nothing, fatigue),
    Omission.OWN_STATUS: (own_status, own_status),
    Omission.TARGET_WAKES: (target_wakes, target_wakes),
    Omission.CONTACT: (contact, contact),
    # Weather and screens last five turns and a move has five PP or more, against the four played.
    Omission.WEATHER_ENDS: (nothing, nothing),
    Omission.SCREEN_ENDS: (nothing, nothing),
    Omission.PP: (nothing, nothing),
    # No attacker here is seeded, or loses enough HP to faint or to change what it does.
    Omission.OWN_LEECH_SEED: (nothing, nothing),
    Omission.OWN_HP: (nothing, nothing),
    # With a quarter of its HP or less, a target here falls to the next use, berry or no berry.
    Omission.PINCH_BERRY: (nothing, nothing),
}


def possible_chances(calculation, turn, exact):
    """The least and the most that a battle's chance can be, given the declared omissions."""
    left_out = exchange_of(calculation).uncounted(turn)
    sooner = sum(BOUNDS[each][0](calculation, turn) for each in left_out.sooner)
    later = sum(BOUNDS[each][1](calculation, turn) for each in left_out.later)
    return max(0, exact - later), min(1, exact + sooner)
