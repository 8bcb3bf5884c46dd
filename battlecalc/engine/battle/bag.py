"""Items used from the bag, including balls, and fleeing."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from battlecalc.engine.battle import cures, stages, switching
from battlecalc.engine.battle.member import BENCHED, Member, Slot
from battlecalc.engine.battle.players import CartridgeAi, Choice
from battlecalc.engine.battle.state import FIELD_TURNS, Battle, Outcome, partner_position
from battlecalc.engine.conditions import STAGE_KEYS, Terrain
from battlecalc.engine.rules.capture import CARTRIDGE_BALLS, SHAKE_ROLLS, SHAKES, Capture, Throw
from battlecalc.engine.rules.flee import FLEE_ROLLS, FleeAttempt, FleeReason, FleeResult
from dex.mechanics.items import CURED_STATUSES
from dex.records import Item


class ItemUse(NamedTuple):
    battle: Battle
    item: Item
    member: Member
    slot: int = 0


class BagEffect(NamedTuple):
    apply: Callable[[ItemUse], object]
    helps: Callable[[ItemUse], object]  # an item that would do nothing cannot be chosen
    for_anyone: bool = False  # else only for the Pokémon on the field


def choices(battle: Battle, user: Member) -> list[Choice]:
    """What can be used in place of this Pokémon's move."""
    side, found = battle.sides[user.side], []
    for slug, count in side.bag.items():
        item = battle.arena.catalog.items.get(slug)
        if item is None or item.bag_effect not in BAG_EFFECTS:
            continue
        if count <= _is_taken_by_partner(battle, user, slug):
            continue
        effect = BAG_EFFECTS[item.bag_effect]
        for member in side.team if effect.for_anyone else [user]:
            slots = len(member.lasting_slots()) if item.bag_effect == "restore-pp" else 1
            found += [
                Choice("item", slot, member.place, slug)
                for slot in range(slots)
                if effect.helps(ItemUse(battle, item, member, slot))
            ]
    return found


def hp_restored(item: Item, missing: int) -> int:
    if item.bag_effect == "heal-hp":
        return min(missing, item.amount)
    return missing if item.bag_effect in ("heal-all-hp", "full-restore") else 0


def _is_taken_by_partner(battle: Battle, user: Member, slug: str) -> bool:
    choice = battle.arena.doubles and battle.positions[partner_position(user.position)].choice
    return bool(choice and choice.item == slug)


def use_item(battle: Battle, user: Member, choice: Choice) -> None:
    side = battle.sides[user.side]
    item, member = battle.arena.catalog.items[choice.item], side.team[choice.member]
    side.bag[choice.item] -= 1
    battle.log("throw-ball" if item.bag_effect in CARTRIDGE_BALLS else "use-item", member, item)
    use, effect = ItemUse(battle, item, member, choice.slot), BAG_EFFECTS[item.bag_effect]
    # The partner's item may have done the job already.
    if effect.helps(use):
        effect.apply(use)


def capture_odds(battle: Battle, ball: Item) -> Capture:
    arena, wild = battle.arena, battle.battlers[1]
    throw = Throw(
        species=wild.pokemon.species,
        level=wild.pokemon.level,
        hp=wild.hp,
        max_hp=wild.max_hp,
        ball=ball,
        status=wild.status,
        turn=battle.turn_at_hand,
        caught_before=arena.caught_before,
        underwater=arena.terrain is Terrain.UNDERWATER,
        circle=arena.circle,
        mark=arena.mark,
    )
    return arena.rules.capture(throw)


def escape_odds(battle: Battle, member: Member) -> FleeResult:
    attempt = FleeAttempt(
        speed=member.stats.spe,
        foe_speed=battle.foe(member).stats.spe,
        attempts=battle.sides[member.side].flee_attempts,
        run_away=member.ability_effect == "run-away" or battle.arena.sure_escape,
        smoke_ball=member.item_effect == "can-always-run",
        quicksilver=battle.arena.quicksilver,
        trapped=switching.is_trapped(battle, member) or battle.arena.no_escape,
        ghost="ghost" in member.types,
    )
    return battle.arena.rules.flee(attempt)


def may_flee(battle: Battle, member: Member) -> bool:
    """Whether fleeing can be chosen. The cartridge refuses it to a trapped Pokémon."""
    if not battle.arena.wild:
        return False
    if member.side == 1:
        foe = battle.sides[1].played_by
        return isinstance(foe, CartridgeAi) and foe.roams
    is_trapped = escape_odds(battle, member).reason is FleeReason.TRAPPED
    return not is_trapped or battle.mechanics.trapped_flight_costs_a_turn


def flee(battle: Battle, member: Member) -> None:
    if member.side == 1:
        escapes = not is_held(member)
    else:
        escapes = battle.chance.happens(escape_odds(battle, member).threshold, FLEE_ROLLS)
    if escapes:
        get_away(battle, member)
    else:
        battle.sides[member.side].flee_attempts += 1
        battle.log("flee-failed", member)


def is_held(roamer: Member) -> bool:
    """Once it has chosen to flee, only a move can keep it."""
    return bool(roamer.volatile.binding or roamer.volatile.cornered)


def get_away(battle: Battle, member: Member) -> None:
    battle.log("fled", member)
    battle.outcome = Outcome.FLED


def _throw(use: ItemUse) -> None:
    battle = use.battle
    threshold, wild = capture_odds(battle, use.item).threshold, battle.battlers[1]
    for shakes in range(SHAKES):
        if not battle.chance.happens(threshold, SHAKE_ROLLS):
            battle.log("broke-free", wild, use.item, shakes)
            return
    battle.log("caught", wild, use.item)
    battle.outcome = Outcome.CAUGHT


def _is_wild_battle(use: ItemUse) -> bool:
    return use.battle.arena.wild and use.member.side == 0


def _is_hurt(use: ItemUse) -> bool:
    return 0 < use.member.hp < use.member.max_hp


def _heal_all(use: ItemUse) -> None:
    use.battle.heal(use.member, use.member.max_hp, use.item)


def _cure(effect: str, use: ItemUse) -> None:
    cures.cure(use.battle, use.member, effect)


def _needs_cure(effect: str, use: ItemUse) -> bool:
    return use.member.hp > 0 and cures.would_cure(use.member, effect)


def _restore_fully(use: ItemUse) -> None:
    _heal_all(use)
    _cure("cure-status", use)


def _revive(use: ItemUse) -> None:
    member = use.member
    member.hp = max(1, min(member.max_hp, member.max_hp * use.item.amount // 100))
    use.battle.log("revived", member, use.item, member.hp)
    if member.position != BENCHED:
        switching.switch(use.battle, member.position, member.place)
        switching.trigger_entry_abilities(use.battle, [member.position])
    # A position that had nobody to send in may have someone now.
    use.battle.someone_fell = True


def _spent_slots(use: ItemUse) -> list[Slot]:
    slots = use.member.lasting_slots()
    chosen = [slots[use.slot]] if use.item.bag_effect == "restore-pp" else slots
    return [slot for slot in chosen if slot.pp < slot.max_pp]


def _restore_pp(use: ItemUse) -> None:
    use.member.unshare_slots()
    for slot in _spent_slots(use):
        cures.restore_pp(use.battle, use.member, slot, use.item.amount)


def _raises(stage: int) -> BagEffect:
    return BagEffect(
        lambda use: stages.change(use.battle, use.member, {stage: 1}),
        lambda use: stages.has_room(use.member, stage, 1),
    )


def _dire_hit(use: ItemUse) -> None:
    use.member.volatile.dire_hit = True
    use.battle.log("begin", use.member, use.item)


def _guard_spec(use: ItemUse) -> None:
    use.battle.sides[use.member.side].mist = FIELD_TURNS
    use.battle.log("side-begin", use.member, "effect:mist")


BAG_EFFECTS = {
    **dict.fromkeys(CARTRIDGE_BALLS, BagEffect(_throw, _is_wild_battle)),
    **{
        effect: BagEffect(partial(_cure, effect), partial(_needs_cure, effect), for_anyone=True)
        for effect in CURED_STATUSES
    },
    **{f"x-{key}": _raises(stage) for stage, key in enumerate(STAGE_KEYS)},
    "heal-hp": BagEffect(
        lambda use: use.battle.heal(use.member, use.item.amount, use.item), _is_hurt, True
    ),
    "heal-all-hp": BagEffect(_heal_all, _is_hurt, True),
    "full-restore": BagEffect(
        _restore_fully, lambda use: _is_hurt(use) or _needs_cure("cure-status", use), True
    ),
    "revive": BagEffect(_revive, lambda use: not use.member.hp, True),
    "restore-pp": BagEffect(_restore_pp, _spent_slots, True),
    "restore-all-pp": BagEffect(_restore_pp, _spent_slots, True),
    "dire-hit": BagEffect(_dire_hit, lambda use: not use.member.volatile.dire_hit),
    "guard-spec": BagEffect(_guard_spec, lambda use: not use.battle.sides[use.member.side].mist),
    "escape": BagEffect(lambda use: get_away(use.battle, use.member), _is_wild_battle),
}
