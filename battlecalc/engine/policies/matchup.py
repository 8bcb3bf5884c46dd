"""What one of mine and one foe can do to each other, worked out once for each state of the two."""

from collections.abc import Hashable
from math import ceil

from msgspec.structs import replace

from battlecalc.engine.battle import choices, formulas, meter
from battlecalc.engine.battle.member import BENCHED, Member
from battlecalc.engine.battle.move_use import MoveUse
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.opponents.attack_estimate import circumstances, is_cacheable
from battlecalc.engine.opponents.cartridge.estimate import is_ranked
from battlecalc.engine.policies.attack_options import (
    AttackOption,
    attack_options,
    may_attack,
)
from dex.records import Move

Moves = tuple[Move | None, ...]  # By slot, with None for one that cannot be chosen.
Picks = list[float]  # The chance that the foe picks each of its slots.
# An attack, its chance of finishing the foe at once, and what it is worth.
BestAttack = tuple[AttackOption | None, float, float]

# How likely a trainer is to pick a move, beside its strongest attack.
_NEARLY_AS_STRONG = 0.85
_WEAKER_ATTACK = 0.03
_UNRANKED_ATTACK = 0.7
_STATUS_MOVE = 0.06
_EXPLOSION_WHILE_HEALTHY = 0.1
_PASSES_UP_A_KNOCK_OUT = 0.05


class Matchup:
    __slots__ = (
        *("_broken", "_dangers", "_highest_roll", "_picks", "_usual_picks"),
        *("attacks", "best_attacks", "countered", "minds_own_hp"),
        *("is_faster", "most", "quickest_threat", "threats", "usual"),
    )

    def __init__(
        self,
        attacks: list[AttackOption],
        threats: list[AttackOption],
        foes_moves: Moves,
        is_faster: bool,
        is_foe_hurt: bool,
    ) -> None:
        self.attacks = [each for each in attacks if not each.faints_user]
        self.threats, self.is_faster = threats, is_faster
        self.most = max([each.critical_rolls[-1] for each in threats], default=0)
        self.quickest_threat = max(
            [each.critical_rolls[-1] for each in threats if each.priority > 0], default=0
        )
        effects = [move.effect for move in foes_moves if move]
        # Whether the foe can return a special attack, and a physical one.
        self.countered = ("mirror-coat" in effects, "counter" in effects)
        self.minds_own_hp = any(self.countered) or any(
            each.recoil_share or each.locks_user or each.needs_focus for each in self.attacks
        )
        self.best_attacks: dict[object, BestAttack] = {}  # By the HP that they depend on.
        self._broken = [each.slot for each in threats if each.needs_focus and self.attacks]
        self._highest_roll = max([each.rolls[-1] for each in threats], default=0)
        self._usual_picks = _usual_picks(threats, foes_moves, is_foe_hurt)
        # The HP that a turn of attacking is likely to cost mine.
        self.usual = self.damage(self._while_attacked(self._usual_picks))
        self._dangers: dict[int, float] = {}
        self._picks: dict[int, Picks] = {}

    def picks(self, hp: int) -> Picks:
        """A trainer nearly always picks one of the attacks that it reckons will knock mine out."""
        if hp > self._highest_roll:
            return self._usual_picks
        if hp not in self._picks:
            self._picks[hp] = self._picks_within_range(hp)
        return self._picks[hp]

    def _picks_within_range(self, hp: int) -> Picks:
        finishing = [0.0] * len(self._usual_picks)
        for threat in self.threats:
            if not threat.faints_user:
                finishing[threat.slot] = threat.share_of_rolls(hp)
        if not (seen := max(finishing) * (1 - _PASSES_UP_A_KNOCK_OUT)):
            return self._usual_picks
        scale = seen / sum(finishing)
        pairs = zip(finishing, self._usual_picks, strict=True)
        return [scale * share + (1 - seen) * usual for share, usual in pairs]

    def danger(self, hp: float) -> float:
        """The chance that the foe knocks mine out on a turn in which both attack."""
        if hp > self.most:
            return 0.0
        whole = int(hp)
        found = self._dangers.get(whole)
        if found is None:
            found = self._dangers[whole] = self.danger_from(
                self._while_attacked(self.picks(whole)), whole
            )
        return found

    def danger_from(self, picks: Picks, hp: float) -> float:
        if hp <= 0:
            return 1.0
        if hp > self.most:
            return 0.0
        danger = 0.0
        for threat in self.threats:
            if hp <= threat.critical_rolls[-1]:
                danger += picks[threat.slot] * threat.knock_out_chance(hp)
        return danger

    def damage(self, picks: Picks) -> float:
        damage = 0.0
        for threat in self.threats:
            damage += picks[threat.slot] * threat.per_turn
        return damage

    def _while_attacked(self, picks: Picks) -> Picks:
        """Without the Focus Punches that my attack breaks."""
        if not self._broken:
            return picks
        return [0.0 if at in self._broken else share for at, share in enumerate(picks)]


def _usual_picks(threats: list[AttackOption], moves: Moves, is_foe_hurt: bool) -> Picks:
    weights = [_STATUS_MOVE if move and not move.power else 0.0 for move in moves]
    ranked = [each for each in threats if (move := moves[each.slot]) and is_ranked(move)]
    strongest = max([each.top_of_one_hit for each in ranked], default=0)
    for threat in threats:
        if threat.faints_user and not is_foe_hurt:
            weights[threat.slot] = _EXPLOSION_WHILE_HEALTHY
        elif threat not in ranked:
            weights[threat.slot] = _UNRANKED_ATTACK
        else:
            lead = threat.top_of_one_hit / strongest - _NEARLY_AS_STRONG
            weights[threat.slot] = max(_WEAKER_ATTACK, lead / (1 - _NEARLY_AS_STRONG))
    total = sum(weights) or 1.0
    return [weight / total for weight in weights]


class Matchups:
    """Looks up the match-ups of any of mine with one foe, as the battle stands."""

    __slots__ = ("_battle", "_is_hurt", "_known", "_latest", "_moves", "effects", "foe")

    def __init__(self, battle: Battle, foe: Member) -> None:
        self._battle, self.foe = battle, foe
        self._moves, self._is_hurt = _usable_moves(battle, foe), foe.hp * 2 <= foe.max_hp
        key = (
            _key(battle, foe, self._moves),
            formulas.field_key(battle, foe),
            battle.arena.doubles and formulas.field_key(battle, battle.foe(foe)),
        )
        known: _Known | None = battle.arena.memo.get(key)
        if known is None:
            known = (frozenset(move.effect for move in self._moves if move), {})
            formulas.remember(battle.arena, key, known)
        self.effects, self._known = known
        self._latest: tuple[Member, Matchup] | None = None

    def of(self, member: Member) -> Matchup:
        if self._latest is None or self._latest[0] is not member:
            self._latest = (member, self._look_up(member))
        return self._latest[1]

    def _look_up(self, member: Member) -> Matchup:
        battle, foe = self._battle, self.foe
        moves = _usable_moves(battle, member)
        key = _key(battle, member, moves)
        found = self._known.get(key)
        if found is None:
            own, foes = _changeable(moves, foe), _changeable(self._moves, member)
            found = _Changeable(own, foes) if own or foes else self._work_out(member, foe, moves)
            self._known[key] = found
        return found if isinstance(found, Matchup) else self._as_things_stand(found, member, moves)

    def _as_things_stand(self, found: "_Changeable", member: Member, moves: Moves) -> Matchup:
        battle, foe = self._battle, self.foe
        member = _with_rounded_hp(member) if found.reads_own_hp else member
        foe = _with_rounded_hp(foe) if found.reads_foes_hp else foe
        state = (
            *[circumstances(MoveUse(battle, member, foe, move)) for move in found.own],
            *[circumstances(MoveUse(battle, foe, member, move)) for move in found.foes],
            found.may_explode and self._is_hurt,
        )
        matchup = found.matchups.get(state)
        if matchup is None:
            matchup = found.matchups[state] = self._work_out(member, foe, moves)
        return matchup

    def _work_out(self, member: Member, foe: Member, moves: Moves) -> Matchup:
        battle = self._battle
        battle.arena.memo.meter.ticks += meter.NEW_MATCHUP
        return Matchup(
            attack_options(battle, member, foe, _slots(moves)),
            attack_options(battle, foe, member, _slots(self._moves)),
            self._moves,
            is_faster=formulas.speed(battle, member) > formulas.speed(battle, foe),
            is_foe_hurt=self._is_hurt,
        )


class _Changeable:
    """For a pair with attacks that depend on more than the key, such as Flail or Fake Out."""

    def __init__(self, own: list[Move], foes: list[Move]) -> None:
        self.own, self.foes = own, foes
        self.reads_own_hp, self.reads_foes_hp = _is_hp_read(own, foes), _is_hp_read(foes, own)
        self.may_explode = any(move.effect == "explosion" for move in foes)
        self.matchups: dict[Hashable, Matchup] = {}  # By those attacks' circumstances.


# The effects of the foe's usable moves, and its match-ups by the key of mine.
_Known = tuple[frozenset[str], dict[Hashable, Matchup | _Changeable]]


def _usable_moves(battle: Battle, member: Member) -> Moves:
    """For one that is locked into a move, that move alone."""
    locked, moves = member.volatile.locked, []
    is_free = member.position == BENCHED or choices.is_unrestricted(battle, member)
    for slot in member.slots:
        if locked:
            is_usable = slot.move is locked
        else:
            is_usable = slot.pp > 0 if is_free else not choices.why_unusable(battle, member, slot)
        moves.append(slot.move if is_usable else None)
    return tuple(moves)


def _key(battle: Battle, member: Member, moves: Moves) -> Hashable:
    volatile = member.volatile
    is_special_target = bool(volatile.hiding or volatile.locked_on)
    return (formulas.key_fields(battle, member, False), moves, is_special_target)


def _slots(moves: Moves) -> list[int]:
    return [place for place, move in enumerate(moves) if move]


def _changeable(moves: Moves, target: Member) -> list[Move]:
    return [move for move in moves if move and may_attack(move) and not is_cacheable(move, target)]


def _is_hp_read(made: list[Move], taken: list[Move]) -> bool:
    """Of a Pokémon that makes and takes these attacks."""
    return any(move.effect in formulas.READS_USERS_HP for move in made) or any(
        move.effect in formulas.READS_TARGETS_HP for move in taken
    )


def _with_rounded_hp(member: Member) -> Member:
    """Up to a whole number of twelfths, so that more states share a match-up."""
    twelfths = ceil(member.hp * 12 / member.max_hp)
    return replace(member, hp=ceil(member.max_hp * twelfths / 12))
