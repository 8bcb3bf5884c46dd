"""Which rules a trainer's flags give each move, and in what order."""

from functools import cache, lru_cache

from battlecalc.engine.opponents.cartridge.scoring import (
    attack_moves,
    bad_moves,
    doubles,
    hindering_moves,
    preferences,
    stat_moves,
    support_moves,
)
from battlecalc.engine.opponents.cartridge.scoring.common import Rule

BOSS_FLAGS = ("check-bad-move", "try-to-faint", "check-viability")

_VIABILITY = stat_moves.RULES | attack_moves.RULES | hindering_moves.RULES | support_moves.RULES
# In Emerald's order. A flag has one rule for all moves, or a rule for each of some effects.
_FLAGS: dict[str, Rule | dict[str, Rule]] = {
    "check-bad-move": bad_moves.judge,
    "try-to-faint": preferences.try_to_faint,
    "check-viability": _VIABILITY,
    "setup-first-turn": preferences.set_up_first,
    "risky": preferences.take_risks,
    "prefer-strongest-move": preferences.prefer_odd_moves,
    "prefer-baton-pass": preferences.prepare_baton_pass,
    "double-battle": doubles.against_a_foe,
    "hp-aware": preferences.hp_aware,
    "try-sunny-day-start": preferences.open_with_sun,
}
FLAGS = tuple(_FLAGS)
_EARLIER_ORDER = ("check-bad-move", "check-viability", "try-to-faint")
_JUDGING_THE_PARTNER = ("double-battle", "hp-aware", "try-sunny-day-start")

READING_THE_ROLLS = frozenset({preferences.try_to_faint, doubles.against_a_foe})
# Moves whose rules look up the weather, and so may read a stale register: see `view.py`.
READING_THE_WEATHER = frozenset(
    {"heal-by-weather", "weather-rain", "weather-sun", "weather-hail"}
    | {"fly", "bounce", "dig", "dive"}
)

Steps = tuple[tuple[int, Rule], ...]  # a move's place, and a rule for it


@cache
def in_order(flags: tuple[str, ...], emerald: bool, is_double: bool) -> tuple[str, ...]:
    """Only Emerald minds a partner, and it does so in every double battle."""
    order = FLAGS if emerald else tuple(dict.fromkeys((*_EARLIER_ORDER, *FLAGS)))
    minds_partner = emerald and is_double
    return tuple(
        flag for flag in order if (minds_partner if flag == "double-battle" else flag in flags)
    )


@lru_cache(maxsize=4096)
def steps(flags: tuple[str, ...], effects: tuple[str | None, ...], on_partner: bool) -> Steps:
    """Each flag goes through all the moves before the next begins. A move with no PP is None."""
    found = []
    for flag in flags:
        rules = _FLAGS[flag]
        if on_partner:
            rules = doubles.on_its_partner if flag in _JUDGING_THE_PARTNER else {}
        for place, effect in enumerate(effects):
            if effect and (rule := rules.get(effect) if isinstance(rules, dict) else rules):
                found.append((place, rule))
    return tuple(found)
