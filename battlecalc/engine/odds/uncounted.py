"""What the knock-out odds leave out, and whether it could change a given result.

A result is only called guaranteed if nothing here can delay it, and only called impossible or safe
if nothing here can hasten it. `docs/knock-out-odds.md` lists the same members of `Omission`.
"""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum
from math import ceil
from typing import NamedTuple

from msgspec import structs

from battlecalc.engine.conditions import DEF, SPD, Field, Status
from battlecalc.engine.damage import aftermath, modifiers
from battlecalc.engine.damage.residual import spikes_damage
from battlecalc.engine.damage.strike import resolve
from battlecalc.engine.odds.changes import turns_before_it_hits
from battlecalc.engine.odds.target import passive_changes
from battlecalc.engine.odds.use import Situation, use
from battlecalc.engine.pokemon import Fighter
from dex.mechanics import abilities, items
from dex.mechanics.attacks import side_effect_of, traits_of
from dex.mechanics.conditions import ATK, HURTING_STATUSES, SPA, STATUS_PROOF_TYPES
from dex.mechanics.end_of_turn import MAX_TOXIC_COUNT, Phase, share

_SLEEP_AND_FREEZE = (Status.SLEEP, Status.FREEZE)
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


class Uncounted(NamedTuple):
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
    found = [pair for pair in _Check(case, turns).omissions() if pair[1]]
    if not found:
        return _NOTHING
    return Uncounted(
        tuple(omission for omission, direction in found if direction & _SOONER),
        tuple(omission for omission, direction in found if direction & _LATER),
    )


class _Check:
    def __init__(self, case: Situation, turns: int) -> None:
        self.rules, self.field, self.turns = case.rules, case.field, turns
        self.user, self.target, self.attack, self.use = (
            case.user,
            case.target,
            case.attack,
            case.use,
        )
        self.effect = case.use.hit.strike.move.effect
        self.hits_again = turns > 1 or len(case.use.blows) > 1

    def omissions(self) -> Iterator[tuple[Omission, Direction]]:
        if self.use.blows:
            yield Omission.SIDE_EFFECT, self._side_effect()
            yield Omission.BINDING, _sooner_if(traits_of(self.effect).binds)
            yield Omission.CONTACT, self._contact()
            yield Omission.FATIGUE, _later_if(self.effect == "rampage" and self.turns > 2)
            yield Omission.PINCH_BERRY, self._pinch_berry()
            yield Omission.OWN_STATUS, self._own_status()
            yield Omission.OWN_HP, self._own_hp()
            yield Omission.SCREEN_ENDS, self._screen()
            yield Omission.PP, self._pp()
        yield Omission.TARGET_WAKES, self._target_wakes()
        yield Omission.OWN_LEECH_SEED, self._leech_seed()
        yield Omission.WEATHER_ENDS, self._weather()

    def _side_effect(self) -> Direction:
        move, target = self.use.hit.strike.move, self.target
        traits = side_effect_of(move.effect, self.field.terrain)
        attacking, defending = (ATK, DEF) if self.use.hit.strike.physical else (SPA, SPD)
        scales = self.turns > 1 and self.use.hit.by_formula
        direction = _sooner_if(scales and traits.user_stages.get(attacking, 0) > 0)
        touches_target = traits.target_stages or traits.confuses or traits.inflicts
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

    def _contact(self) -> Direction:
        ability = self.target.ability_effect
        touches = "contact" in self.use.hit.strike.move.flags and self.hits_again
        if not touches or not (ability in abilities.CONTACT_STATUSES or ability == "cute-charm"):
            return _NEITHER
        thrives = self.user.ability_effect == "guts" or self.effect == "facade"
        return _EITHER if thrives or self._reads_own_hp() else _LATER

    def _pinch_berry(self) -> Direction:
        """Those that raise a stat or the critical rate."""
        if self.turns == 1 or not self.use.hit.by_formula:
            return _NEITHER
        attacking, defending = (ATK, DEF) if self.use.hit.strike.physical else (SPA, SPD)
        own, theirs = self.user.item_effect, self.target.item_effect
        if _PINCH_BERRIES.isdisjoint((own, theirs)):
            return _NEITHER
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

    def _own_status(self) -> Direction:
        status = self.user.status
        sheds = status and self.user.ability_effect == "shed-skin" and self.turns > 1
        return (
            _EITHER
            if sheds
            else _later_if(status is Status.PARALYSIS or status in _SLEEP_AND_FREEZE)
        )

    def _own_hp(self) -> Direction:
        """The attacker may faint first, or its HP may change its damage."""
        user, least = self.user, self._least_own_hp()
        direction = _later_if(least <= 0)
        if not self.hits_again:
            return direction
        if self._reads_own_hp() and (least < user.hp or self._may_heal()):
            return _EITHER
        if abilities.PINCH_TYPES.get(user.ability_effect, "") == self.use.hit.strike.type:
            third = user.stats.hp // 3
            direction |= _sooner_if(least <= third < user.hp)
            direction |= _later_if(user.hp <= third and self._may_heal())
        return direction

    def _reads_own_hp(self) -> bool:
        return traits_of(self.effect).reads_users_hp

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
        each_turn += sum(amount for amount in self._passives(worst).values() if amount > 0)
        lost = spikes_damage(user) + each_turn * (self.turns - 1)
        if target.ability_effect == "rough-skin" and "contact" in self.use.hit.strike.move.flags:
            touches = len(self.use.blows) * self.turns - 1
            lost += touches * share(max_hp, abilities.ROUGH_SKIN_DIVISOR)
        return user.hp - lost

    def _may_heal(self) -> bool:
        user = self.user
        return user.hp < user.stats.hp and (
            traits_of(self.effect).drains
            or self.target.seeded
            or user.item_effect == "shell-bell"
            or bool(items.berry_healing(user.item_effect, user.item, user.stats.hp))
            or any(amount < 0 for amount in self._passives(user).values())
        )

    def _passives(self, fighter: Fighter) -> dict[Phase, int]:
        return dict(passive_changes(self.rules, fighter, self.field, self.use.hit.strike.weather))

    def _target_wakes(self) -> Direction:
        """It may wake or thaw before a hit, which three things care about."""
        target = self.target
        if target.status not in _SLEEP_AND_FREEZE or not self.use.blows:
            return _NEITHER
        needs_it = self.effect == "dream-eater" or (
            target.ability_effect == "flash-fire" and self.use.hit.strike.type == "fire"
        )
        return _later_if(needs_it) | _sooner_if(target.ability_effect == "marvel-scale")

    def _leech_seed(self) -> Direction:
        if not self.user.seeded:
            return _NEITHER
        if self.user.ability_effect == "liquid-ooze":
            return _SOONER
        is_worn_down = any(amount > 0 for amount in self._passives(self.target).values())
        return _later_if(self.turns > 1 or is_worn_down)

    def _screen(self) -> Direction:
        hit = self.use.hit
        screened = hit.by_formula and modifiers.is_screened(self.target, hit.strike)
        return _sooner_if(screened and self.turns > 1)

    def _weather(self) -> Direction:
        """Weather from a move may end on any turn. On the cartridge, an ability's never does."""
        weather = self.field.weather
        if not weather or self.turns == 1:
            return _NEITHER
        brought = (abilities.WEATHER_ABILITIES.get(each.ability_effect) for each in self._both)
        if weather in brought and not self.rules.ability_weather_turns:
            return _NEITHER
        if any(each.ability_effect == "forecast" for each in self._both):
            return _EITHER
        calm, clear = self.use, replace(self.field, weather=None)
        if self._reads_the_weather(clear):
            calm = use(self.rules, self.user, self.target, self.attack, clear)
        passives = self._passives(self.target)
        gains = (
            calm.usual_range[1] - self.use.usual_range[1],
            calm.hit_chance - self.use.hit_chance,
            turns_before_it_hits(self.use.hit.strike) - turns_before_it_hits(calm.hit.strike),
            -passives.get(Phase.WEATHER, 0) - passives.get(Phase.RAIN_DISH, 0),
        )
        return _sooner_if(max(gains) > 0) | _later_if(min(gains) < 0)

    def _reads_the_weather(self, clear: Field) -> bool:
        """Whether the move's damage, aim or wait could be otherwise under a clear sky."""
        strike = self.use.hit.strike
        plain = resolve(self.user, self.target, self.attack, clear, self.rules.split_by_move)
        return (
            plain != structs.replace(strike, weather=None)
            or modifiers.weather_modifiers(self.user, plain)
            != modifiers.weather_modifiers(self.user, strike)
            or turns_before_it_hits(plain) != turns_before_it_hits(strike)
            or self.rules.hit_chance(self.user, self.target, plain) != self.use.hit_chance
        )

    @property
    def _both(self) -> tuple[Fighter, Fighter]:
        return self.user, self.target

    def _pp(self) -> Direction:
        turns_per_use = 1 + turns_before_it_hits(self.use.hit.strike)
        cost = 2 if self.target.ability_effect == "pressure" else 1
        return _later_if(self.turns // turns_per_use > ceil(self.attack.move.pp / cost))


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
