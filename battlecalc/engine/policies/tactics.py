"""What a move is good for in a plan, by its effect, and whether a step applies now."""

from enum import Enum, auto
from functools import lru_cache

from battlecalc.engine.battle import bag, choices, stages
from battlecalc.engine.battle.last_move import GUARD_EFFECTS
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.move_use import MoveUse
from battlecalc.engine.battle.moves.perform import STATUS_MOVES, is_blocked_by_soundproof
from battlecalc.engine.battle.moves.status_move import Reach, would_work
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.policies.attack_options import attack_options
from battlecalc.engine.policies.interface import Judgement
from battlecalc.engine.policies.plan import PlanStep, When
from dex.mechanics.attacks import SELF_FAINTING, traits_of
from dex.mechanics.conditions import ATK, DEF, EVA, STAGE_KEYS, Status
from dex.mechanics.status_moves import TARGET_DROPS, USABLE_ASLEEP, USER_RAISES
from dex.records import Move

SURE = 0.9  # A chance of a knock-out that a plan counts on.
_RAISED_STATS = {effect: next(iter(changes)) for effect, changes in USER_RAISES.items()}
_RAISED_STATS |= {"minimize": EVA, "defense-curl": DEF, "belly-drum": ATK, "curse": ATK}
# The share of its HP that a move gives its user at once, or costs it.
_HEALING = {"heal-half": 0.5, "heal-by-weather": 0.5, "rest": 1.0, "wish": 0, "pain-split": 0}
_HP_COSTS = {"substitute": 0.25, "belly-drum": 0.5}


class Tactic(Enum):
    """In the order in which a plan usually puts them."""

    HEAL = auto()
    AFFLICT = auto()  # Sleep, Leech Seed, Encore and all else that is done to the foe.
    SUPPORT = auto()  # A screen, the weather, Substitute and all else that is not.
    LOWER = auto()
    RAISE = auto()
    GUARD = auto()
    ATTACK = auto()


_OUTLASTS_THE_FOE = (Tactic.HEAL, Tactic.SUPPORT, Tactic.RAISE)


def tactic_of(member: Member, move: Move) -> Tactic:
    return _tactic(move, "ghost" in member.types)


@lru_cache(maxsize=2048)
def _tactic(move: Move, is_ghost: bool) -> Tactic:
    effect = move.effect
    if move.power and effect not in STATUS_MOVES:
        is_sure_drop = traits_of(effect).target_stages and move.effect_chance in (0, 100)
        return Tactic.LOWER if is_sure_drop else Tactic.ATTACK
    if effect == "curse" and is_ghost:
        return Tactic.AFFLICT
    for tactic, effects in (
        (Tactic.HEAL, _HEALING),
        (Tactic.LOWER, TARGET_DROPS),
        (Tactic.RAISE, _RAISED_STATS),
        (Tactic.GUARD, GUARD_EFFECTS),
    ):
        if effect in effects:
            return tactic
    is_at_the_foe = effect in STATUS_MOVES and STATUS_MOVES[effect].reach is not Reach.NOBODY
    return Tactic.AFFLICT if is_at_the_foe else Tactic.SUPPORT


def changed_stat(move: Move) -> int:
    """The stage that is counted for a move that raises or lowers."""
    if move.effect in _RAISED_STATS:
        return _RAISED_STATS[move.effect]
    return next(iter(TARGET_DROPS.get(move.effect) or traits_of(move.effect).target_stages), ATK)


def would_help(battle: Battle, member: Member, foe: Member, slot: int) -> bool:
    """Whether the move would do anything, if it were made now."""
    move = member.slots[slot].move
    tactic = tactic_of(member, move)
    use = MoveUse(battle, member, member if move.target == "user" else foe, move)
    if move.effect in USABLE_ASLEEP:
        return member.status is Status.SLEEP
    if is_blocked_by_soundproof(use):
        return False
    if tactic is Tactic.LOWER and stages.is_guarded(battle, foe, changed_stat(move)):
        return False
    if tactic is Tactic.GUARD:
        return not member.volatile.guarded_last and not _is_idle(foe)
    if effect := STATUS_MOVES.get(move.effect):
        return would_work(use, effect)
    return not move.power or not use.impact().block


def attempt(step: PlanStep, judgement: Judgement, foe: Member) -> tuple[Choice, float] | None:
    """If the step applies: its choice, and the chance that its user faints this turn."""
    battle, staying = judgement.battle, judgement.staying()
    member = staying.member
    if member.hp * 100 <= step.above * member.max_hp:
        return None
    can_finish = staying.finish >= SURE and staying.target is foe
    is_nearly_over = can_finish and sum([each.hp > 0 for each in battle.sides[foe.side].team]) == 1
    if step.when is When.ITEM:
        choice = None if is_nearly_over else _x_item(battle, member, step)
        return (choice, judgement.danger_at(member.hp)) if choice else None
    if step.slot >= len(member.slots):
        return None
    move = member.slots[step.slot].move
    tactic = tactic_of(member, move)
    is_needless = is_nearly_over or (can_finish and tactic not in _OUTLASTS_THE_FOE)
    if is_needless and step.when is not When.FINISH:
        return None
    if not _is_due(step, tactic, battle, member, foe):
        return None
    if choices.why_unusable(battle, member, member.slots[step.slot]):
        return None
    if not would_help(battle, member, foe, step.slot):
        return None
    danger = _danger(step, tactic, judgement, foe)
    choice = choices.move_at(battle, member, step.slot, foe)
    return None if danger is None else (choice, danger)


def _is_due(step: PlanStep, tactic: Tactic, battle: Battle, member: Member, foe: Member) -> bool:
    if step.when is When.STAGE:
        stat = changed_stat(member.slots[step.slot].move)
        if tactic is Tactic.RAISE:
            return member.volatile.stages[stat] < step.amount
        return foe.volatile.stages[stat] > -step.amount
    if step.when is When.HP:
        return member.hp * 100 <= step.amount * member.max_hp
    if step.when is When.TURNS:
        return min(member.volatile.turns_out, foe.volatile.turns_out) <= step.amount
    if step.when is When.FINISH:
        options = attack_options(battle, member, foe, [step.slot])
        return any(each.knock_out_chance(foe.hp) >= SURE for each in options)
    return True


def _danger(step: PlanStep, tactic: Tactic, judgement: Judgement, foe: Member) -> float | None:
    """None for Dig or Fly against Truant, on the turn on which it would dodge nothing."""
    staying = judgement.staying()
    member, hp = staying.member, staying.member.hp
    move = member.slots[step.slot].move
    if move.effect in SELF_FAINTING:
        return 1.0
    if tactic is Tactic.GUARD:
        return judgement.danger_at(hp, is_hit=False)
    if foe.ability_effect == "truant" and traits_of(move.effect).hides:
        dodges = staying.is_faster != foe.volatile.loafing
        return judgement.danger_at(hp, is_hit=False) if dodges else None
    if step.slot == staying.slot or step.when is When.FINISH:
        return staying.danger
    hp -= int(_HP_COSTS.get(move.effect, 0) * member.max_hp)
    if not staying.is_faster:
        return judgement.danger_at(hp)
    hp = min(member.max_hp, hp + int(_HEALING.get(move.effect, 0) * member.max_hp))
    danger = judgement.danger_at(hp, is_hit=move.effect != "substitute")
    return danger * (1 - (move.accuracy or 100) / 100) if move.effect == "sleep" else danger


def _x_item(battle: Battle, member: Member, step: PlanStep) -> Choice | None:
    if member.volatile.stages[step.slot] >= step.amount:
        return None
    effect, items = f"x-{STAGE_KEYS[step.slot]}", battle.arena.catalog.items
    usable = bag.choices(battle, member)
    return next((each for each in usable if items[each.item].bag_effect == effect), None)


def _is_idle(foe: Member) -> bool:
    return foe.volatile.recharging > 0 or (foe.volatile.loafing and foe.ability_effect == "truant")
