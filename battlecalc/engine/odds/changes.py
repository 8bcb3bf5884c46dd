"""What one use of a move is certain to change for the next."""

from dataclasses import replace

from msgspec import Struct, structs

from battlecalc.engine.conditions import StageChanges, Stages, Status
from battlecalc.engine.damage.strike import Attack, Strike
from battlecalc.engine.pokemon import Fighter, after_white_herb, white_herb_acts
from dex.mechanics.abilities import STATUS_PROOF_ABILITIES, color_change_type
from dex.mechanics.attacks import MAX_STREAK, ONCE_ONLY, effects_where, traits_of
from dex.mechanics.items import CURED_STATUSES
from dex.mechanics.status_moves import USER_RAISES
from dex.records import NO_ITEM, Item

STREAKS = effects_where(lambda traits: traits.streak)
SELF_DROPS = effects_where(lambda traits: min(traits.user_stages.values(), default=0) < 0)
CHANGING = frozenset(
    {*ONCE_ONLY, *STREAKS, *SELF_DROPS, "knock-off", "steal-item", "brick-break", "smelling-salts"}
)
_WHITE_HERB = "restore-stats"


class Changes(Struct, frozen=True, gc=False, cache_hash=True):
    """How the two fighters differ from the first turn. None is for what has not changed."""

    # The user.
    stages: Stages | None = None
    item: Item | None = None  # NO_ITEM once its own is used up, or the one that it stole
    user_cured: bool = False
    charge_spent: bool = False
    spent: bool = False  # a move that works once has been used
    rollout: int | None = None  # the next Rollout's place in a row
    fury_cutter: int | None = None  # the next Fury Cutter's, which other moves do not disturb
    # The target.
    item_gone: bool = False
    screens_down: bool = False
    cured: bool = False
    type: str | None = None  # by Color Change

    def of_the_target(self) -> "Changes":
        """What still holds for another attacker."""
        return Changes(
            item_gone=self.item_gone,
            screens_down=self.screens_down,
            cured=self.cured,
            type=self.type,
        )


UNCHANGED = Changes()


def turns_before_it_hits(strike: Strike) -> int:
    return traits_of(strike.move.effect).turns_before_it_hits(strike.weather)


def changed_user(changes: Changes, user: Fighter) -> Fighter:
    if not (changes.stages or changes.item or changes.user_cured or changes.charge_spent):
        return user
    return replace(
        user,
        stages=changes.stages or user.stages,
        item=changes.item or user.item,
        status=None if changes.user_cured else user.status,
        charge=user.charge and not changes.charge_spent,
    )


def changed_target(changes: Changes, target: Fighter) -> Fighter:
    if changes.item_gone:
        target = replace(target, item=NO_ITEM)
    if changes.screens_down:
        target = replace(target, reflect=False, light_screen=False)
    if changes.cured:
        target = replace(target, status=None)
    if changes.type:
        target = replace(target, types=(changes.type,))
    return target


def changed_attack(changes: Changes, attack: Attack) -> Attack:
    place = {"rollout": changes.rollout, "fury-cutter": changes.fury_cutter}.get(attack.move.effect)
    return attack._replace(n=place) if place else attack


def after_using(changes: Changes, user: Fighter, strike: Strike) -> Changes:
    """What any use changes, hit or miss. A streak is over unless `after_landing` carries it on."""
    if user.charge:
        changes = structs.replace(changes, charge_spent=True)
    if strike.move.effect in ONCE_ONLY:
        changes = structs.replace(changes, spent=True)
    if strike.move.effect in STREAKS:
        changes = _at_place(changes, strike.move.effect, 1)
    return changes


def after_each_hit(changes: Changes, target: Fighter, strike: Strike) -> Changes:
    """Color Change acts between the hits of one move."""
    types = (changes.type,) if changes.type else target.types
    new_type = color_change_type(target.ability_effect, types, strike.move.effect, strike.type)
    return structs.replace(changes, type=new_type) if new_type else changes


def after_landing(
    changes: Changes, user: Fighter, target: Fighter, strike: Strike, max_stage: int
) -> Changes:
    """`user` and `target` are as they were on the first turn."""
    effect = strike.move.effect
    if effect not in CHANGING:
        return changes
    if effect in STREAKS and user.ability_effect != "truant":  # loafing ends a streak
        after_the_last = 1 if effect == "rollout" else MAX_STREAK
        place = strike.n or 1
        return _at_place(changes, effect, place + 1 if place < MAX_STREAK else after_the_last)
    if effect in SELF_DROPS:
        drops = traits_of(effect).user_stages
        return structs.replace(
            changes, stages=_staged(changes.stages or user.stages, drops, max_stage)
        )
    if effect in ("knock-off", "steal-item"):
        return _after_taking_item(changes, user, target, steals=effect == "steal-item")
    if effect == "brick-break":
        return after_breaking_screens(changes, target)
    if effect == "smelling-salts" and target.status is Status.PARALYSIS:
        return structs.replace(changes, cured=True)
    return changes


def after_breaking_screens(changes: Changes, target: Fighter) -> Changes:
    return (
        structs.replace(changes, screens_down=True)
        if target.reflect or target.light_screen
        else changes
    )


def after_raising(changes: Changes, user: Fighter, effect: str, max_stage: int) -> Changes:
    """After Swords Dance or its like."""
    stages = _staged(changes.stages or user.stages, USER_RAISES[effect], max_stage)
    return structs.replace(changes, stages=stages)


def after_any_move(changes: Changes, user: Fighter, target: Fighter) -> Changes:
    """The user's White Herb, and either side's berry or ability that cures a status."""
    user, target = changed_user(changes, user), changed_target(changes, target)
    if white_herb_acts(user):
        changes = structs.replace(changes, stages=after_white_herb(user).stages, item=NO_ITEM)
    if _ability_cures(user):
        changes = structs.replace(changes, user_cured=True)
    elif _berry_cures(user):
        changes = structs.replace(changes, user_cured=True, item=NO_ITEM)
    if _ability_cures(target):
        changes = structs.replace(changes, cured=True)
    elif _berry_cures(target):
        changes = structs.replace(changes, cured=True, item_gone=True)
    return changes


def cures_itself(fighter: Fighter) -> bool:
    """Whether its berry or its ability is about to cure its status."""
    return fighter.status is not None and (_ability_cures(fighter) or _berry_cures(fighter))


def may_self_cure(user: Fighter, target: Fighter) -> bool:
    """Whether `after_any_move` may have something to do, now or later."""
    return user.item_effect == _WHITE_HERB or cures_itself(user) or cures_itself(target)


def _ability_cures(fighter: Fighter) -> bool:
    return fighter.status in STATUS_PROOF_ABILITIES.get(fighter.ability_effect, ())


def _berry_cures(fighter: Fighter) -> bool:
    return fighter.status in CURED_STATUSES.get(fighter.item_effect, ())


def _at_place(changes: Changes, effect: str, place: int) -> Changes:
    return (
        structs.replace(changes, rollout=place)
        if effect == "rollout"
        else structs.replace(changes, fury_cutter=place)
    )


def _after_taking_item(changes: Changes, user: Fighter, target: Fighter, steals: bool) -> Changes:
    if changes.item_gone or target.item is NO_ITEM or target.ability_effect == "sticky-hold":
        return changes
    if not steals:
        return structs.replace(changes, item_gone=True)
    has_a_free_hand = (changes.item or user.item) is NO_ITEM
    return (
        structs.replace(changes, item_gone=True, item=target.item) if has_a_free_hand else changes
    )


def _staged(stages: Stages, by: StageChanges, most: int) -> Stages:
    moved = list(stages)
    for place, change in by.items():
        moved[place] = max(-most, min(most, moved[place] + change))
    return Stages._make(moved)
