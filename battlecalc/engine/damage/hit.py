"""One hit of a move, under any rule set: the function that every part of the site calls."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from battlecalc.engine.conditions import Field
from battlecalc.engine.damage.immunity import Block, blocked
from battlecalc.engine.damage.special import beat_up_rolls, set_damage_rolls
from battlecalc.engine.damage.steps import NO_DAMAGE, Rolls
from battlecalc.engine.damage.strike import Attack, Strike, resolve
from battlecalc.engine.damage.trace import QUIET, Recorder, Step, Trace
from battlecalc.engine.pokemon import Fighter
from dex.mechanics.attacks import SET_DAMAGE, TYPELESS
from dex.records import Matchup

if TYPE_CHECKING:
    from battlecalc.engine.rules import RuleSet

_WITHOUT_THE_FORMULA = frozenset({*SET_DAMAGE, "beat-up"})


class Formula(NamedTuple):
    """A rule set's damage formula."""

    rolls: Callable[[Fighter, Fighter, Strike, list[Matchup], Field, bool, Trace], Rolls]
    # An optional shortcut: the usual and the critical rolls, with their common steps done once.
    both_rolls: (
        Callable[[Fighter, Fighter, Strike, list[Matchup], Field], tuple[Rolls, Rolls]] | None
    ) = None


class Hit(Struct, frozen=True, gc=False):
    strike: Strike
    rolls: Rolls  # the 85 roll first; not capped at the target's HP
    critical_rolls: Rolls  # the same as `rolls` where no critical hit can happen
    critical_chance: float
    effectiveness: float  # by the type chart alone
    block: Block | None  # why it does nothing, if so

    @property
    def by_formula(self) -> bool:
        """Whether stats and effectiveness shape its damage."""
        return bool(
            self.strike.power and not self.block and self.strike.move.effect not in SET_DAMAGE
        )


def hit(rules: "RuleSet", user: Fighter, target: Fighter, attack: Attack, field: Field) -> Hit:
    strike = resolve(user, target, attack, field, rules.split_by_move)
    matchups = matchups_for(rules, target, strike, field)
    effectiveness = 1.0
    for matchup in matchups:
        effectiveness *= matchup.halves / 2
    if not strike.power:
        return Hit(strike, NO_DAMAGE, NO_DAMAGE, 0.0, effectiveness, None)

    critical_chance = rules.critical_chance(user, target, strike)
    if block := blocked(user, target, strike, effectiveness):
        return Hit(strike, NO_DAMAGE, NO_DAMAGE, critical_chance, effectiveness, block)
    both_rolls = rules.formula.both_rolls
    if both_rolls and critical_chance and strike.move.effect not in _WITHOUT_THE_FORMULA:
        rolls, critical_rolls = both_rolls(user, target, strike, matchups, field)
    else:
        rolls = critical_rolls = _rolls(rules, user, target, strike, matchups, field, False, QUIET)
        if critical_chance:
            critical_rolls = _rolls(rules, user, target, strike, matchups, field, True, QUIET)
    return Hit(strike, rolls, critical_rolls, critical_chance, effectiveness, None)


def explain(
    rules: "RuleSet",
    user: Fighter,
    target: Fighter,
    done: Hit,
    field: Field,
    critical: bool = False,
) -> list[Step]:
    """The steps behind a hit's rolls, from running the same formula again with a recorder."""
    recorder = Recorder()
    if done.strike.power and not done.block:
        matchups = matchups_for(rules, target, done.strike, field)
        _rolls(rules, user, target, done.strike, matchups, field, critical, recorder)
    return recorder.steps


def matchups_for(rules: "RuleSet", target: Fighter, strike: Strike, field: Field) -> list[Matchup]:
    if strike.move.effect in TYPELESS:
        return []
    matchups = field.catalog.chart.matchups(strike.type, target.types)
    if target.identified:
        return [matchup for matchup in matchups if not rules.foresight_lifts(matchup)]
    return list(matchups)


def _rolls(
    rules: "RuleSet",
    user: Fighter,
    target: Fighter,
    strike: Strike,
    matchups: list[Matchup],
    field: Field,
    critical: bool,
    trace: Trace,
) -> Rolls:
    effect = strike.move.effect
    if effect in SET_DAMAGE:
        return set_damage_rolls(user, target, strike, trace)
    if effect == "beat-up":
        return beat_up_rolls(user, target, strike, critical, trace)
    return rules.formula.rolls(user, target, strike, matchups, field, critical, trace)
