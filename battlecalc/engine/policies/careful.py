"""The default policy for my side in a rollout, which the pages call the careful player.

It attacks while that is safe, and otherwise heals or switches. It has to be quick, so it uses
rough estimates. The rollouts themselves are played by the real rules.
"""

from math import ceil

from msgspec import Struct

from battlecalc.engine.battle import bag, choices, formulas, meter, replacements, switching, targets
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.policies.attack_options import AttackOption, attack_options
from dex.mechanics.conditions import Status

_MAX_TURNS = 8  # turns
_NEGLIGIBLE = 0.004  # a chance of fainting
# The weights of a plan's cost, beside the chance of fainting at once. They were tuned on the
# fights of benchmarks/boss_fights.py.
_LATER_RISK = 0.15  # of a danger that can still be switched out of
_HP_LOSS = 0.25  # of all its HP
_LAST_HP = 2.0  # how much more the last two fifths of them count
_PER_TURN = 0.01
_GOOD_ENOUGH = 0.06  # a cost at which it looks no further
_SWITCH_BELOW = 0.8  # another's cost, as a share of the cost of staying
_SURPRISE = 0.45  # the chance that a foe picks another attack than the likely ones
_COUNTER = 0.6  # the chance that it picks Counter or Mirror Coat
_CHIP_DIVISORS = {Status.POISON: 8, Status.BURN: 8, Status.TOXIC: 5}
_HEALING_MOVES = frozenset({"heal-half", "heal-by-weather"})
_HEALING_ITEMS = frozenset({"heal-hp", "heal-all-hp", "full-restore"})


class Plan(Struct, gc=False):
    """How one of mine would fare by attacking, from now until its foe falls."""

    choice: Choice
    danger: float  # the chance that it faints before my next choice
    cost: float  # that, with later dangers and lost HP; the plan with the least is chosen


class _Threat(Struct, gc=False):
    """What the foes can do to one of mine in a turn."""

    attacks: list[AttackOption]  # of the foe that it fights
    most: int  # the most damage that any of them can do
    usual: float  # the HP that a turn is likely to cost
    other_damage: float  # of that, what a second foe and the end of the turn take

    def only(self, slots: list[int]) -> "_Threat":
        return _threat_of([each for each in self.attacks if each.slot in slots], self.other_damage)

    def knock_out_chance(self, hp: float) -> float:
        left = hp - self.other_damage
        if left <= 0:
            return 1.0
        if left > self.most:
            return 0.0
        return max([attack.knock_out_chance(left) for attack in self.attacks])


def choose(battle: Battle, position: int) -> Choice:
    """The choice is deterministic: it uses none of the battle's rolls."""
    member = battle.battlers[position]
    if battle.replacing:
        if battle.offers_free_switch:
            return _free_switch(replacements.with_next_foe_in(battle))
        return _best_switch(battle, battle.bench(position), member if member.hp else None).choice
    if choices.is_forced(member):
        return choices.CONTINUE
    plan = _plan(battle, member, choices.usable_slots(battle, member))
    if plan.cost <= _GOOD_ENOUGH and plan.danger <= _NEGLIGIBLE:
        return plan.choice
    if healing := _healing(battle, member, plan):
        return healing
    if (bench := battle.bench(position)) and not switching.is_trapped(battle, member):
        switch = _best_switch(battle, bench, member)
        if switch.cost < _SWITCH_BELOW * plan.cost:
            return switch.choice
    return plan.choice


def _free_switch(battle: Battle) -> Choice:
    """`battle` has the next foe in already."""
    member = battle.battlers[0]
    staying = _plan(battle, member, choices.usable_slots(battle, member))
    if staying.cost <= _GOOD_ENOUGH and staying.danger <= _NEGLIGIBLE:
        return choices.STAY
    switch = _best_switch(battle, battle.bench(0), None)
    return switch.choice if switch.cost < staying.cost else choices.STAY


def _best_switch(battle: Battle, bench: list[Member], leaver: Member | None) -> Plan:
    """`leaver` is the one that the foe aimed at, if the newcomer will take that attack."""
    plans, likely_slots = [], None if leaver is None else _likely_attacks(battle, leaver)
    for member in bench:
        usable = [place for place, slot in enumerate(member.slots) if slot.pp]
        plan = _plan(battle, member, usable, likely_slots)
        plan.choice = Choice("switch", member=member.place)
        plans.append(plan)
    return min(plans, key=lambda plan: plan.cost)


def _likely_attacks(battle: Battle, member: Member) -> list[int]:
    """The foe's slots that would finish it, or else its strongest."""
    attacks = attack_options(battle, battle.foe(member), member)
    finishing = [attack.slot for attack in attacks if attack.rolls[0] >= member.hp]
    strongest = max([attack.usual for attack in attacks], default=0)
    return finishing or [attack.slot for attack in attacks if attack.usual == strongest]


def _plan(
    battle: Battle, member: Member, usable: list[int], likely_slots: list[int] | None = None
) -> Plan:
    """`likely_slots` are the foe's attacks that `member` would take as it switches in."""
    battle.arena.memo.meter.ticks += meter.CAREFUL_PLAN
    foes = battle.foes(member) or [battle.foe(member)]
    attack, foe, finish = _best_attack(battle, member, foes, usable)
    threat = _threat(battle, member, foe, foes)
    is_first = attack is not None and _moves_first(battle, member, attack, foe, threat)
    turns = ceil(foe.hp / attack.per_turn) if attack else _MAX_TURNS
    turns = 1 if finish > 0.5 else min(max(turns, 2), _MAX_TURNS)
    recoil = attack.recoil_share * min(attack.usual, foe.hp) if attack else 0.0

    hp, danger, later = float(member.hp), 0.0, 0.0
    if likely_slots is not None:
        entry = threat if len(foes) > 1 else threat.only(likely_slots)
        danger = _SURPRISE * threat.knock_out_chance(hp)
        danger += (1 - _SURPRISE) * entry.knock_out_chance(hp)
        hp -= _SURPRISE * threat.usual + (1 - _SURPRISE) * entry.usual
    is_truant = foe.ability_effect == "truant"
    is_loafing = foe.volatile.loafing
    if is_truant and likely_slots is not None:  # Its turn to act comes a turn later than now.
        hp, is_loafing = member.hp if is_loafing else hp, not is_loafing
        attacks = [] if is_loafing else attack_options(battle, foe, member)
        threat = _threat_of(attacks, threat.other_damage)
    spared = finish if is_first and len(foes) == 1 else 0.0
    danger += 1.0 if recoil >= hp else (1 - spared) * threat.knock_out_chance(hp - max(0.0, recoil))
    if attack and not is_loafing and _may_be_countered(attack, foe):
        danger += _COUNTER * max(0.0, attack.knock_out_chance(hp / 2) - finish)
        recoil += _COUNTER * attack.usual * (1 - finish)
    hits = (turns + (not is_loafing)) // 2 if is_truant else turns - is_first
    for earlier in range(1, hits):
        later += threat.knock_out_chance(hp - earlier * (threat.usual + recoil))
    left = hp - hits * threat.usual - turns * recoil
    hp_loss = _worth_of_hp(member.hp / member.max_hp) - _worth_of_hp(left / member.max_hp)
    cost = danger + _LATER_RISK * min(1.0, later) + _HP_LOSS * hp_loss + _PER_TURN * turns
    return Plan(_attacking(battle, member, usable, attack, foe), danger, cost)


def _worth_of_hp(share: float) -> float:
    """Low HP counts for more, since the Pokémon must still face the next foe."""
    share = max(-1.0, min(1.0, share))
    return share + _LAST_HP * min(share, 0.4)


def _may_be_countered(attack: AttackOption, foe: Member) -> bool:
    """Whether Counter or Mirror Coat could answer it."""
    answer = "counter" if attack.is_physical else "mirror-coat"
    return any(slot.move.effect == answer for slot in foe.slots)


def _best_attack(
    battle: Battle, member: Member, foes: list[Member], usable: list[int]
) -> tuple[AttackOption | None, Member, float]:
    """The attack, whom it is for, and its chance of finishing them at once."""
    best: tuple[AttackOption | None, Member, float] = (None, foes[0], 0.0)
    best_worth = 0.0
    for foe in foes:
        is_exposed = not (foe.volatile.substitute or foe.volatile.hiding)
        for attack in attack_options(battle, member, foe):
            if attack.slot not in usable or attack.faints_user:
                continue
            finish = attack.knock_out_chance(foe.hp) if attack.hits_at_once and is_exposed else 0.0
            worth = min(1.0, attack.per_turn / (foe.hp or 1)) + finish * (2 + attack.priority / 4)
            if attack.recoil_share:
                recoil = attack.recoil_share * min(attack.usual, foe.hp)
                worth *= max(0.01, 1 - recoil / member.hp)
            if finish < 0.9 and not foe.volatile.loafing and _may_be_countered(attack, foe):
                worth /= 10 if attack.knock_out_chance(member.hp / 2) else 2
            if len(foes) > 1:
                worth *= _spread_factor(battle, member, attack)
            if worth > best_worth:
                best, best_worth = (attack, foe, finish), worth
    return best


def _spread_factor(battle: Battle, member: Member, attack: AttackOption) -> float:
    """In a double battle: more for a move that hits both foes, less if it hurts the partner."""
    move = member.slots[attack.slot].move
    if move.target == "all-others" and (partner := battle.partner(member)):
        is_harmful = any(
            each.slot == attack.slot for each in attack_options(battle, member, partner)
        )
        return 0.1 if is_harmful else 1.7
    return 1.7 if move.target in ("both-foes", "all-others") else 1.0


def _threat(battle: Battle, member: Member, foe: Member, foes: list[Member]) -> _Threat:
    other_damage = (
        member.max_hp / _CHIP_DIVISORS[member.status] if member.status in _CHIP_DIVISORS else 0
    )
    if member.volatile.seeded or member.volatile.cursed:
        other_damage += member.max_hp / (4 if member.volatile.cursed else 8)
    if member.volatile.perish == 1:
        other_damage = member.hp
    for other in foes:
        if other is not foe:
            other_damage += _usual_damage(attack_options(battle, other, member))
    if battle.weather:
        other_damage += battle.arena.rules.turn_end.weather_damage(
            battle.weather, False, member.types, member.ability_effect, member.max_hp
        )
    if member.volatile.confusion:
        other_damage += member.max_hp / 8
    threat = _threat_of(attack_options(battle, foe, member), other_damage)
    if foe.volatile.recharging or foe.volatile.loafing or min(foe.sleep_counter or [0]) > 1:
        threat.attacks, threat.most = [], 0
    return threat


def _threat_of(attacks: list[AttackOption], other_damage: float) -> _Threat:
    most = max([attack.critical_rolls[-1] for attack in attacks], default=0)
    return _Threat(attacks, most, other_damage + _usual_damage(attacks), other_damage)


def _usual_damage(attacks: list[AttackOption]) -> float:
    return max([attack.per_turn for attack in attacks if not attack.faints_user], default=0.0)


def _moves_first(
    battle: Battle, member: Member, attack: AttackOption, foe: Member, threat: _Threat
) -> bool:
    is_faster = formulas.speed(battle, member) > formulas.speed(battle, foe)
    for other in threat.attacks:
        if other.priority > 0 and other.knock_out_chance(member.hp):
            return attack.priority > 0 and is_faster
    return attack.priority > 0 or (attack.priority == 0 and is_faster)


def _attacking(
    battle: Battle, member: Member, usable: list[int], attack: AttackOption | None, foe: Member
) -> Choice:
    if not usable:
        return choices.STRUGGLE
    slot = attack.slot if attack else usable[battle.turn % len(usable)]
    if battle.arena.doubles and targets.is_aimed(member, member.slots[slot].move):
        return Choice("move", slot, target=targets.letter_for(member, foe))
    return Choice("move", slot)


def _healing(battle: Battle, member: Member, plan: Plan) -> Choice | None:
    """A healing move or item, if it gains more than the turn costs and leaves it out of danger."""
    missing = member.max_hp - member.hp
    if missing * 5 < member.max_hp * 2:
        return None
    foe = battle.foe(member)
    threat = _threat(battle, member, foe, battle.foes(member))
    if battle.sides[member.side].bag and plan.danger > _NEGLIGIBLE:
        for choice in bag.choices(battle, member):
            item = battle.arena.catalog.items[choice.item]
            if choice.member == member.place and item.bag_effect in _HEALING_ITEMS:
                gain = min(missing, item.amount) if item.bag_effect == "heal-hp" else missing
                if gain > threat.usual and threat.knock_out_chance(member.hp + gain) < plan.danger:
                    return choice
    gain = min(missing, member.max_hp // 2)
    is_faster = formulas.speed(battle, member) > formulas.speed(battle, foe)
    if gain > 1.3 * threat.usual and not threat.knock_out_chance(member.hp + gain * is_faster):
        for place in choices.usable_slots(battle, member):
            if member.slots[place].move.effect in _HEALING_MOVES:
                return Choice("move", place)
    return None
