"""What a move is certain to do to its own next use."""

from dataclasses import replace
from typing import NamedTuple

from battlecalc.engine.conditions import StageChanges, Stages, Status
from battlecalc.engine.pokemon import Fighter
from battlecalc.engine.strike import Attack, Strike
from dex.mechanics.attacks import MAX_STREAK, ONCE_ONLY, effects_where, traits_of
from dex.mechanics.status_moves import USER_RAISES
from dex.records import NO_ITEM

STREAKS = effects_where(lambda traits: traits.streak)
SELF_DROPS = effects_where(lambda traits: min(traits.user_stages.values(), default=0) < 0)
CHANGING = frozenset(
    {*ONCE_ONLY, *STREAKS, *SELF_DROPS, "knock-off", "steal-item", "brick-break", "smelling-salts"}
)


class Changes(NamedTuple):
    """How the two fighters differ from the first turn."""

    stages: Stages | None = None  # the user's, once they have changed
    herb_used: bool = False
    charge_spent: bool = False
    spent: bool = False  # a move that works once has been used
    streak: int | None = None  # the next hit's place in a row, once it has changed
    item_gone: bool = False  # the target's
    screens_down: bool = False
    cured: bool = False  # the target's paralysis


UNCHANGED = Changes()


def turns_before_it_hits(strike: Strike) -> int:
    return traits_of(strike.move.effect).turns_before_it_hits(strike.weather)


def changed(
    changes: Changes, user: Fighter, target: Fighter, attack: Attack
) -> tuple[Fighter, Fighter, Attack]:
    if changes.stages or changes.charge_spent:
        charge = user.charge and not changes.charge_spent
        user = replace(user, stages=changes.stages or user.stages, charge=charge)
    if changes.item_gone:
        target = replace(target, item=NO_ITEM)
    if changes.screens_down:
        target = replace(target, reflect=False, light_screen=False)
    if changes.cured:
        target = replace(target, status=None)
    return user, target, attack._replace(n=changes.streak) if changes.streak else attack


def after_using(changes: Changes, user: Fighter, strike: Strike) -> Changes:
    """Whether it hit or not. A streak is over unless `after_landing` carries it on."""
    if user.charge:
        changes = changes._replace(charge_spent=True)
    if strike.move.effect in ONCE_ONLY:
        changes = changes._replace(spent=True)
    if strike.move.effect in STREAKS:
        changes = changes._replace(streak=1)
    return changes


def after_landing(
    changes: Changes, user: Fighter, target: Fighter, strike: Strike, max_stage: int
) -> Changes:
    effect = strike.move.effect
    if effect not in CHANGING:
        return changes
    if effect in STREAKS and user.ability_effect != "truant":  # loafing ends a streak
        after_the_last = 1 if effect == "rollout" else MAX_STREAK
        place = strike.n or 1
        return changes._replace(streak=place + 1 if place < MAX_STREAK else after_the_last)
    if effect in SELF_DROPS:
        return _dropped(changes, user, effect, max_stage)
    if takes_item(effect, user, target):
        return changes._replace(item_gone=True)
    if effect == "brick-break" and (target.reflect or target.light_screen):
        return changes._replace(screens_down=True)
    if effect == "smelling-salts" and target.status is Status.PARALYSIS:
        return changes._replace(cured=True)
    return changes


def takes_item(effect: str, user: Fighter, target: Fighter) -> bool:
    takes = effect == "knock-off" or (effect == "steal-item" and user.item is NO_ITEM)
    return takes and target.item is not NO_ITEM and target.ability_effect != "sticky-hold"


def after_raising(changes: Changes, user: Fighter, effect: str, max_stage: int) -> Changes:
    """After Swords Dance or its like."""
    return changes._replace(stages=_staged(changes, user, USER_RAISES[effect], max_stage))


def _staged(changes: Changes, user: Fighter, by: StageChanges, most: int) -> Stages:
    before = enumerate(changes.stages or user.stages)
    return Stages._make(max(-most, min(most, old + by.get(place, 0))) for place, old in before)


def _dropped(changes: Changes, user: Fighter, effect: str, max_stage: int) -> Changes:
    stages = _staged(changes, user, traits_of(effect).user_stages, max_stage)
    if user.item_effect == "restore-stats" and not changes.herb_used:
        return changes._replace(
            stages=Stages._make(max(0, each) for each in stages), herb_used=True
        )
    return changes._replace(stages=stages)
