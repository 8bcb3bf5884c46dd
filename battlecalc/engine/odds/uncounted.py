"""What the knock-out odds leave out, and whether it could change a given result.

A result is only called guaranteed if nothing here can delay it, and only called impossible or safe
if nothing here can hasten it. `docs/knock-out-odds.md` lists the same members of `Omission`.
"""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from math import ceil

from msgspec import Struct, structs

from battlecalc.engine.conditions import DEF, SPD, Status
from battlecalc.engine.damage import aftermath, modifiers
from battlecalc.engine.damage.residual import spikes_damage
from battlecalc.engine.odds.changes import turns_before_it_hits
from battlecalc.engine.odds.situation import Situation
from battlecalc.engine.odds.target import Passives, passive_changes, total_loss
from battlecalc.engine.odds.use import use
from battlecalc.engine.pokemon import Fighter
from dex.mechanics import abilities, items
from dex.mechanics.attacks import side_effect_of, traits_of
from dex.mechanics.conditions import ATK, HURTING_STATUSES, SPA, STATUS_PROOF_TYPES
from dex.mechanics.end_of_turn import MAX_TOXIC_COUNT, Phase, share

_SLEEP_AND_FREEZE = (Status.SLEEP, Status.FREEZE)
_OF_THE_WEATHER = (Phase.WEATHER, Phase.RAIN_DISH)
_PINCH_BERRIES = frozenset({*items.STAT_BERRIES, "random-stat-up", "critical-up"})


class Omission(StrEnum):
    SIDE_EFFECT = "side-effect"
    BINDING = "binding"
    PINCH_BERRY = "pinch-berry"
    TARGET_WAKES = "target-wakes"
    OWN_STATUS = "own-status"
    OWN_HP = "own-hp"
    OWN_LEECH_SEED = "own-leech-seed"
    CONTACT = "contact"
    FATIGUE = "fatigue"
    WEATHER_ENDS = "weather-ends"
    SCREEN_ENDS = "screen-ends"
    PP = "pp"


# The directions in which an omission can move a knock-out. An `enum.Flag` is slow to combine.
Direction = int
_NEITHER, _SOONER, _LATER, _EITHER = 0b00, 0b01, 0b10, 0b11
_OMISSIONS = tuple(Omission)


class Uncounted(Struct, frozen=True):
    sooner: tuple[Omission, ...] = ()  # the true chance may be higher than the one given
    later: tuple[Omission, ...] = ()  # it may be lower

    @property
    def all(self) -> tuple[Omission, ...]:
        if not (self.sooner or self.later):
            return ()
        return tuple(each for each in _OMISSIONS if each in self.sooner or each in self.later)


_NOTHING = Uncounted()


def uncounted(case: Situation, turns: int) -> Uncounted:
    """What could change the chance that the target is down by the end of turn `turns`."""
    check, found = _Check(case, turns), _NOTHING
    for omission, direction_of in _CHECKS if case.use.blows else _CHECKS_WITHOUT_A_HIT:
        if direction := direction_of(check):
            found = Uncounted(
                (*found.sooner, omission) if direction & _SOONER else found.sooner,
                (*found.later, omission) if direction & _LATER else found.later,
            )
    return found


class _Check:
    """Each check first asks what most often rules it out, since most results have no omission."""

    def __init__(self, case: Situation, turns: int) -> None:
        self.case, self.rules, self.turns = case, case.rules, turns
        self.user, self.target, self.use = case.user, case.target, case.use
        self.strike = case.use.hit.strike
        self.effect = self.strike.move.effect
        self.traits = traits_of(self.effect)
        self.hits_again = turns > 1 or len(case.use.blows) > 1

    def side_effect(self) -> Direction:
        traits, target = side_effect_of(self.effect, self.case.field.terrain), self.target
        touches_target = traits.target_stages or traits.confuses or traits.inflicts
        if not (touches_target or traits.user_stages):
            return _NEITHER
        attacking, defending = (ATK, DEF) if self.strike.physical else (SPA, SPD)
        scales = self.turns > 1 and self.use.hit.by_formula
        direction = _sooner_if(scales and traits.user_stages.get(attacking, 0) > 0)
        if not touches_target or target.ability_effect == "shield-dust":
            return direction
        guarded = defending in abilities.GUARDED_STAGES.get(target.ability_effect, ())
        direction |= _sooner_if(scales and defending in traits.target_stages and not guarded)
        direction |= _sooner_if(traits.confuses and target.ability_effect != "own-tempo")
        if statuses := [each for each in traits.inflicts if _may_get(target, each)]:
            direction |= _sooner_if(not HURTING_STATUSES.isdisjoint(statuses))
            backfires = target.ability_effect in ("marvel-scale", "synchronize")
            direction |= _EITHER if backfires and self.turns > 1 else _NEITHER
        return direction

    def binding(self) -> Direction:
        return _SOONER if self.traits.binds else _NEITHER

    def fatigue(self) -> Direction:
        return _LATER if self.effect == "rampage" and self.turns > 2 else _NEITHER

    def contact(self) -> Direction:
        ability = self.target.ability_effect
        touches = "contact" in self.strike.move.flags and self.hits_again
        if not touches or not (ability in abilities.CONTACT_STATUSES or ability == "cute-charm"):
            return _NEITHER
        thrives = self.user.ability_effect == "guts" or self.effect == "facade"
        return _EITHER if thrives or self.traits.reads_users_hp else _LATER

    def pinch_berry(self) -> Direction:
        """Those that raise a stat or the critical rate."""
        own, theirs = self.user.item_effect, self.target.item_effect
        has_one = own in _PINCH_BERRIES or theirs in _PINCH_BERRIES
        if not (has_one and self.turns > 1 and self.use.hit.by_formula):
            return _NEITHER
        attacking, defending = (ATK, DEF) if self.strike.physical else (SPA, SPD)
        steals = self.effect == "steal-item" and not own
        mine = theirs if steals else own
        helps = items.STAT_BERRIES.get(mine) == attacking or mine in (
            "random-stat-up",
            "critical-up",
        )
        item = self.target.item if steals else self.user.item
        low = helps and items.is_in_a_pinch(item, self._least_own_hp(), self.user.stats.hp)
        guards = items.STAT_BERRIES.get(theirs) == defending or theirs == "random-stat-up"
        return _sooner_if(low) | _later_if(guards)

    def own_status(self) -> Direction:
        if not (status := self.user.status):
            return _NEITHER
        if self.user.ability_effect == "shed-skin" and self.turns > 1:
            return _EITHER
        return _later_if(status is Status.PARALYSIS or status in _SLEEP_AND_FREEZE)

    def own_hp(self) -> Direction:
        """The attacker may faint first, or its HP may change its damage."""
        user, least = self.user, self._least_own_hp()
        direction = _later_if(least <= 0)
        if not self.hits_again:
            return direction
        if self.traits.reads_users_hp and (least < user.hp or self._may_heal()):
            return _EITHER
        if abilities.PINCH_TYPES.get(user.ability_effect, "") == self.strike.type:
            third = user.stats.hp // 3
            direction |= _sooner_if(least <= third < user.hp)
            direction |= _later_if(user.hp <= third and self._may_heal())
        return direction

    def _least_own_hp(self) -> int:
        """A bound on the attacker's HP as it makes its last hit."""
        user, target, max_hp = self.user, self.target, self.user.stats.hp
        if not self.hits_again:
            return user.hp - spikes_damage(user)
        dealt = min(target.stats.hp, self.use.critical_range[1])
        each_turn = aftermath.recoil(self.effect, user.ability_effect, dealt)
        if aftermath.oozes(self.effect, target.ability_effect):
            each_turn += aftermath.drain(self.effect, dealt)
        if self.effect == "crash-on-miss" and self.use.hit_chance < 1:
            each_turn += self.rules.crash_damage(dealt, max_hp, target.stats.hp)
        if target.seeded and target.ability_effect == "liquid-ooze":
            each_turn += target.stats.hp // 8 + 1
        worst = user
        if user.status is Status.TOXIC:
            worst = replace(user, toxic_count=min(MAX_TOXIC_COUNT, user.toxic_count + self.turns))
        each_turn += total_loss(self._passives(worst))
        lost = spikes_damage(user) + each_turn * (self.turns - 1)
        if target.ability_effect == "rough-skin" and "contact" in self.strike.move.flags:
            touches = len(self.use.blows) * self.turns - 1
            lost += touches * share(max_hp, abilities.ROUGH_SKIN_DIVISOR)
        return user.hp - lost

    def _may_heal(self) -> bool:
        user = self.user
        return user.hp < user.stats.hp and (
            self.traits.drains
            or self.target.seeded
            or user.item_effect == "shell-bell"
            or bool(items.berry_healing(user.item_effect, user.item, user.stats.hp))
            or any(amount < 0 for _phase, amount in self._passives(user))
        )

    def _passives(self, fighter: Fighter) -> Passives:
        return passive_changes(self.rules, fighter, self.case.field, self.strike.weather)

    def target_wakes(self) -> Direction:
        """It may wake or thaw before a hit, which three things care about."""
        target = self.target
        if target.status not in _SLEEP_AND_FREEZE:
            return _NEITHER
        needs_it = self.effect == "dream-eater" or (
            target.ability_effect == "flash-fire" and self.strike.type == "fire"
        )
        return _later_if(needs_it) | _sooner_if(target.ability_effect == "marvel-scale")

    def leech_seed(self) -> Direction:
        if not self.user.seeded:
            return _NEITHER
        if self.user.ability_effect == "liquid-ooze":
            return _SOONER
        return _later_if(self.turns > 1 or total_loss(self.case.passives()))

    def screen(self) -> Direction:
        screened = self.turns > 1 and modifiers.is_screened(self.target, self.strike)
        return _SOONER if screened and self.use.hit.by_formula else _NEITHER

    def weather(self) -> Direction:
        """Weather from a move may end on any turn. On the cartridge, an ability's never does."""
        weather = self.case.field.weather
        if not weather or self.turns == 1:
            return _NEITHER
        own, theirs = self.user.ability_effect, self.target.ability_effect
        brought = abilities.WEATHER_ABILITIES.get(own), abilities.WEATHER_ABILITIES.get(theirs)
        if weather in brought and not self.rules.ability_weather_turns:
            return _NEITHER
        if "forecast" in (own, theirs):
            return _EITHER
        gains: list[float] = [
            -amount for phase, amount in self.case.passives() if phase in _OF_THE_WEATHER
        ]
        if self._reads_the_weather():
            clear = replace(self.case.field, weather=None)
            calm = use(self.rules, self.user, self.target, self.case.attack, clear)
            gains += (
                calm.usual_range[1] - self.use.usual_range[1],
                calm.hit_chance - self.use.hit_chance,
                turns_before_it_hits(self.strike) - turns_before_it_hits(calm.hit.strike),
            )
        return _sooner_if(max(gains) > 0) | _later_if(min(gains) < 0) if gains else _NEITHER

    def _reads_the_weather(self) -> bool:
        """Whether the move's damage, aim or wait could be otherwise under a clear sky."""
        plain = structs.replace(self.strike, weather=None)
        return (
            self.effect == "weather-ball"
            or self.traits.instant_in is not None
            or modifiers.weather_modifiers(self.user, plain)
            != modifiers.weather_modifiers(self.user, self.strike)
            or self.rules.hit_chance(self.user, self.target, plain) != self.use.hit_chance
        )

    def pp(self) -> Direction:
        uses = self.turns // (1 + self.traits.turns_before_it_hits(self.strike.weather))
        cost = 2 if self.target.ability_effect == "pressure" else 1
        return _LATER if uses > ceil(self.case.attack.move.pp / cost) else _NEITHER


_Checks = tuple[tuple[Omission, Callable[[_Check], Direction]], ...]
_CHECKS_WITHOUT_A_HIT: _Checks = (
    (Omission.OWN_LEECH_SEED, _Check.leech_seed),
    (Omission.WEATHER_ENDS, _Check.weather),
)
_CHECKS: _Checks = (
    (Omission.SIDE_EFFECT, _Check.side_effect),
    (Omission.BINDING, _Check.binding),
    (Omission.CONTACT, _Check.contact),
    (Omission.FATIGUE, _Check.fatigue),
    (Omission.PINCH_BERRY, _Check.pinch_berry),
    (Omission.OWN_STATUS, _Check.own_status),
    (Omission.OWN_HP, _Check.own_hp),
    (Omission.SCREEN_ENDS, _Check.screen),
    (Omission.PP, _Check.pp),
    (Omission.TARGET_WAKES, _Check.target_wakes),
    *_CHECKS_WITHOUT_A_HIT,
)


def _may_get(fighter: Fighter, status: Status) -> bool:
    """A status that it has may pass or be cured, so only poison and a burn rule another out."""
    if fighter.status in HURTING_STATUSES and fighter.ability_effect != "shed-skin":
        return fighter.status in items.CURED_STATUSES.get(fighter.item_effect, ())
    if status in abilities.STATUS_PROOF_ABILITIES.get(fighter.ability_effect, ()):
        return False
    proof_types = STATUS_PROOF_TYPES.get(status, frozenset())
    return proof_types.isdisjoint(fighter.types) or fighter.ability_effect == "color-change"


def _sooner_if(condition: object) -> Direction:
    return _SOONER if condition else _NEITHER


def _later_if(condition: object) -> Direction:
    return _LATER if condition else _NEITHER
