"""The careful policy's estimate of how one of mine would fare against the foes that are out.

It has to be quick, so it is rough. The rollouts themselves are played by the real rules.
"""

from math import ceil

from battlecalc.engine.battle import bag, meter
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.players import CartridgeAi
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.opponents.cartridge import items
from battlecalc.engine.policies.attack_options import AttackOption
from battlecalc.engine.policies.interface import Assessment
from battlecalc.engine.policies.matchup import BestAttack, Matchup, Matchups, Picks
from battlecalc.engine.policies.stakes import Stake
from dex.mechanics.conditions import Status
from dex.mechanics.end_of_turn import Phase, hp_change
from dex.mechanics.status_moves import USER_RAISES
from dex.records import Item

_HORIZON = 8  # Turns.
_HEALED = 0.7  # The chance that a foe which is left low enough is healed.
_NEVER = 100.0  # The turns that one takes which does no damage.
_EVERY_TURN = (1.0,) * (_HORIZON + 1)
# The parts of a cost, beside the chance of fainting. They were tuned on benchmarks/drawn_fights.py.
_HANDOVER = 0.1  # For having to leave before the foe falls.
_USUAL_RELIEF_COST = 0.25  # For leaving all of the foe's HP to the others.
_PER_TURN = 0.01
_PER_TURN_TO_SET_UP = 0.03  # Against a foe that can raise its stats.
_SETTING_UP = frozenset(USER_RAISES)
_COUNTER = 0.6  # The chance that a foe picks Counter or Mirror Coat.
_DESTINY_BOND = 0.4  # The chance that a hurt foe that moves first picks it.


class Foe:
    """One foe on the field, with what is the same about it whoever of mine faces it."""

    __slots__ = (
        *("acts", "chip", "has_destiny_bond", "hp", "is_covered", "healing"),
        *("matchups", "member", "turn_cost"),
    )

    def __init__(self, battle: Battle, member: Member) -> None:
        self.member, self.matchups = member, Matchups(battle, member)
        self.acts = _chances_to_act(member)  # On this turn, and on each of the next.
        self.hp = member.hp or 1  # When my attack lands.
        if (member.hp * 2 < member.max_hp or member.status) and (item := _item_due(battle, member)):
            self.acts = (0.0, *self.acts[1:])
            self.hp += bag.hp_restored(item, member.max_hp - member.hp)
        self.healing = _healing_in_store(battle, member)
        effects = self.matchups.effects
        self.has_destiny_bond = "destiny-bond" in effects or member.volatile.destiny_bond
        sets_up = not effects.isdisjoint(_SETTING_UP)
        self.turn_cost = _PER_TURN_TO_SET_UP if sets_up else _PER_TURN
        self.chip = chip_damage(battle, member)
        self.is_covered = bool(member.volatile.substitute or member.volatile.hiding)


def assess(
    battle: Battle,
    member: Member,
    foes: list[Foe],
    stake: Stake,
    aimed_picks: list[Picks] | None = None,
    only: Member | None = None,
    relief_cost: float = _USUAL_RELIEF_COST,
) -> Assessment:
    """With `aimed_picks`, it first switches into what each foe aims at the one that is out now."""
    battle.arena.memo.meter.ticks += meter.ASSESSMENT * len(foes)
    chip = chip_damage(battle, member)
    if len(foes) == 1:
        foe, matchup = foes[0], foes[0].matchups.of(member)
        attack, finish, _worth = _remembered_attack(battle, member, foe, matchup)
    else:
        foe, matchup, attack, finish, others = _best_of_two(battle, member, foes, only)
        chip += others
    hp, acts, entry_danger = float(member.hp), foe.acts, 0.0
    if aimed_picks is not None:
        picks = aimed_picks[foes.index(foe)]
        entry_danger = 1.0 if hp <= chip else acts[0] * matchup.danger_from(picks, hp - chip)
        hp, acts = hp - acts[0] * matchup.damage(picks) - chip, acts[1:]

    own_acts = _chances_to_act(member)
    finish *= own_acts[0]
    turns = 2 - finish
    if finish < 0.3:
        rate = foe.chip + (attack.per_turn * (own_acts[0] + own_acts[1]) / 2 if attack else 0.0)
        turns = max(turns, foe.hp / rate + 0.45) if rate else _NEVER
        if foe.healing and rate:
            # It may be left in its trainer's range, and be healed at the cost of a turn.
            lands_low = min(1.0, foe.member.max_hp / 4 / rate)
            turns += _HEALED * lands_low * max(0.0, foe.healing / rate - 1)
    is_first = attack is not None and _moves_first(attack, matchup, hp)
    hits = turns - is_first  # That it takes, with a part of one where the last is uncertain.
    recoil = member.max_hp / 10 if member.volatile.confusion else 0.0
    if attack and attack.recoil_share:
        recoil += attack.recoil_share * min(attack.usual, foe.hp)

    exposure = 0.0 if member.volatile.substitute else (hits if hits < 1 else 1.0) * acts[0]
    left = hp - chip - (recoil if recoil > 0 else 0.0)
    danger = entry_danger + (1.0 if left <= 0 else exposure and exposure * matchup.danger(left))
    if attack and acts[0] and matchup.countered[attack.is_physical]:
        danger += _COUNTER * max(0.0, attack.knock_out_chance(hp / 2) - finish)
        recoil += _COUNTER * attack.usual * (1 - finish)
    if foe.has_destiny_bond and acts[0]:
        danger += finish * _chance_of_destiny_bond(foe.member, is_first)
    danger = danger if danger < 1 else 1.0

    hp, later = hp - exposure * matchup.usual - chip - recoil, 0.0
    if hits > 1:
        rest = relief_cost * foe.hp / foe.member.max_hp
        hp, later = _later_turns(matchup, acts, hp, chip + recoil, hits, turns, stake.loss, rest)
    cost = stake.loss * danger + later
    cost += stake.haste * foe.turn_cost * (turns if turns < _HORIZON else _HORIZON)
    if hp != member.hp:
        cost += stake.value_of(member.hp / member.max_hp) - stake.value_of(hp / member.max_hp)
    slot = attack.slot if attack else None
    return Assessment(
        member, foe.member, slot, finish, matchup.is_faster, entry_danger, danger, hp, cost
    )


def _later_turns(
    matchup: Matchup,
    acts: tuple[float, ...],
    hp: float,
    drain: float,
    hits: float,
    turns: float,
    loss: float,
    relief_cost: float,
) -> tuple[float, float]:
    """The HP that it ends with, and the cost of the dangers that it stays in or of handing over."""
    cost = 0.0
    for turn in range(1, ceil(hits)):
        exposure = acts[turn] if hits - turn >= 1 else (hits - turn) * acts[turn]
        if hp - drain <= matchup.most or turn == _HORIZON - 1:
            cost += loss * (1.0 if hp <= drain else exposure * matchup.danger(hp - drain))
            handover = _HANDOVER + relief_cost * (1 - turn / turns)
            if cost > handover or turn == _HORIZON - 1:
                return hp, handover
        hp -= exposure * matchup.usual + drain
    return hp, cost


def danger_at(battle: Battle, member: Member, foes: list[Foe], hp: int) -> float:
    """The chance that it faints this turn if it has that HP, and no foe falls first."""
    left = hp - chip_damage(battle, member)
    if left <= 0 or member.volatile.substitute or not foes:
        return float(left <= 0)
    pairs = [(foe.acts[0], foe.matchups.of(member)) for foe in foes]
    usual = sum([acts * matchup.usual for acts, matchup in pairs])
    dangers = []
    for acts, matchup in pairs:
        hp_when_hit = left - usual + acts * matchup.usual
        dangers.append(acts * matchup.danger_from(matchup.picks(int(hp_when_hit)), hp_when_hit))
    return max(dangers)


def chip_damage(battle: Battle, member: Member) -> int:
    """What the end of this turn will take from it."""
    volatile, turn_end, lost = member.volatile, battle.arena.rules.turn_end, 0
    if member.status:
        lost += turn_end.status_damage(member.status, member.max_hp, volatile.toxic_count)
    if battle.weather:
        lost += turn_end.weather_damage(
            battle.weather, False, member.types, member.ability_effect, member.max_hp
        )
    if volatile.seeded:
        lost += hp_change(Phase.LEECH_SEED, member.max_hp)
    if volatile.cursed or volatile.nightmare:
        lost += hp_change(Phase.CURSE, member.max_hp)
    if volatile.binding:
        lost += hp_change(Phase.BINDING, member.max_hp)
    return member.hp if volatile.perish == 1 else lost


def _chances_to_act(member: Member) -> tuple[float, ...]:
    volatile, status = member.volatile, member.status
    is_truant = member.ability.effect == "truant"
    if not (
        status or is_truant or volatile.confusion or volatile.infatuated or volatile.recharging
    ):
        return _EVERY_TURN
    steady = 0.75 if status is Status.PARALYSIS else 1.0
    steady *= (0.7 if volatile.confusion else 1.0) * (0.5 if volatile.infatuated else 1.0)
    chances = [steady] * (_HORIZON + 1)
    if status is Status.SLEEP and (counter := member.sleep_counter):
        for turn in range(min(counter[-1] - 1, _HORIZON)):
            chances[turn] *= sum([each <= turn + 1 for each in counter]) / len(counter)
    elif status is Status.FREEZE:
        chances = [each * (1 - 0.8 ** (turn + 1)) for turn, each in enumerate(chances)]
    if is_truant:
        for turn in range(not volatile.loafing, _HORIZON + 1, 2):
            chances[turn] = 0.0
    if volatile.recharging:
        chances[0] = 0.0
    return tuple(chances)


def _item_due(battle: Battle, foe: Member) -> Item | None:
    """In a double battle that depends on its partner's choice, which a player cannot see."""
    ai = battle.sides[foe.side].played_by
    if battle.arena.doubles or not isinstance(ai, CartridgeAi) or not ai.items:
        return None
    picked = items.pick(battle, foe, ai)
    return picked[0] if picked else None


def _healing_in_store(battle: Battle, foe: Member) -> int:
    """What its trainer's next potion would give it, once it is low."""
    for slug, count in battle.sides[foe.side].bag.items():
        item = battle.arena.catalog.items.get(slug) if count else None
        if item and (healing := bag.hp_restored(item, foe.max_hp * 5 // 6)):
            return healing
    return 0


def _remembered_attack(battle: Battle, member: Member, foe: Foe, matchup: Matchup) -> BestAttack:
    if foe.is_covered or battle.arena.doubles:
        return _best_attack(battle, member, foe, matchup)
    key: object = foe.hp
    if matchup.minds_own_hp:
        key = (foe.hp, member.hp, not foe.acts[0], not member.volatile.substitute)
    found = matchup.best_attacks.get(key)
    if found is None:
        found = matchup.best_attacks[key] = _best_attack(battle, member, foe, matchup)
    return found


def _best_attack(battle: Battle, member: Member, foe: Foe, matchup: Matchup) -> BestAttack:
    best: BestAttack = (None, 0.0, 0.0)
    foe_hp = foe.hp
    for attack in matchup.attacks:
        finish, worth = 0.0, attack.per_turn / foe_hp if attack.per_turn < foe_hp else 1.0
        if foe_hp <= attack.critical_rolls[-1] and attack.hits_at_once and not foe.is_covered:
            finish = attack.knock_out_chance(foe_hp)
            worth += finish * (2 + attack.priority / 4)
        if attack.recoil_share:
            worth *= max(0.01, 1 - attack.recoil_share * min(attack.usual, foe_hp) / member.hp)
        if attack.needs_focus and foe.acts[0] and not member.volatile.substitute:
            finish, worth = 0.0, worth / 10
        if attack.locks_user:
            is_safe = member.hp > matchup.most + 2 * matchup.usual
            worth *= 0.7 if is_safe else 0.3
        if matchup.countered[attack.is_physical] and finish < 0.9 and foe.acts[0]:
            worth /= 10 if attack.knock_out_chance(member.hp / 2) else 2
        if battle.arena.doubles:
            worth *= _spread_factor(battle, member, attack)
        if worth > best[2]:
            best = (attack, finish, worth)
    return best


def _best_of_two(
    battle: Battle, member: Member, foes: list[Foe], only: Member | None
) -> tuple[Foe, Matchup, AttackOption | None, float, int]:
    """The foe to attack, how, and the damage that the other foe is likely to do meanwhile."""
    matchups = [foe.matchups.of(member) for foe in foes]
    options = [_best_attack(battle, member, *pair) for pair in zip(foes, matchups, strict=True)]
    at = max((0, 1), key=lambda each: (foes[each].member is only, options[each][2]))
    others = foes[1 - at].acts[0] * matchups[1 - at].usual
    return foes[at], matchups[at], options[at][0], options[at][1], round(others)


def _spread_factor(battle: Battle, member: Member, attack: AttackOption) -> float:
    """More for a move that hits both foes, and much less if it hurts the partner."""
    target = member.slots[attack.slot].move.target
    if target == "all-others" and (partner := battle.partner(member)):
        on_partner = Matchups(battle, partner).of(member).attacks
        if any(each.slot == attack.slot for each in on_partner):
            return 0.1
    return 1.7 if target in ("both-foes", "all-others") and len(battle.foes(member)) > 1 else 1.0


def _moves_first(attack: AttackOption, matchup: Matchup, hp: float) -> bool:
    if hp <= matchup.quickest_threat:
        return attack.priority > 0 and matchup.is_faster
    return attack.priority > 0 or (attack.priority == 0 and matchup.is_faster)


def _chance_of_destiny_bond(foe: Member, is_first: bool) -> float:
    """That knocking the foe out takes mine along."""
    if is_first:
        return float(foe.volatile.destiny_bond)
    return _DESTINY_BOND if foe.hp * 10 <= foe.max_hp * 7 else 0.0
