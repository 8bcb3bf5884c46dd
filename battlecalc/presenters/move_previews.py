"""What each move would do as the battle stands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields

from msgspec import structs

from battlecalc.engine.analysis import hp_ranges
from battlecalc.engine.analysis.risk import knock_outs_unanswered
from battlecalc.engine.battle import formulas, obedience
from battlecalc.engine.battle.formulas import Impact
from battlecalc.engine.battle.member import Member, Slot
from battlecalc.engine.battle.move_use import MoveUse
from battlecalc.engine.battle.moves import status_move
from battlecalc.engine.battle.moves.attacks import party_hits
from battlecalc.engine.battle.moves.perform import ATTACK_MOVES, PLAIN_ATTACK, STATUS_MOVES
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.damage.strike import Attack
from battlecalc.engine.odds.exchange import Exchange
from battlecalc.engine.opponents.attack_estimate import estimate_attack, resolve_attack
from battlecalc.presenters.narration import Narrator
from battlecalc.presenters.standing import is_idle
from dex.mechanics.attacks import COUNTS, DAMAGE_TAKEN_MOVES, traits_of
from dex.records import Move
from dex.translation import active_language

KO_TURNS = 3
_VARYING_COUNTS: dict[str, Sequence[int | None]] = {
    "magnitude": COUNTS["magnitude"],
    "present": COUNTS["present"],
    "triple-kick": (1, 2, 3),
}


@dataclass(kw_only=True)
class Effect:
    """What a move would do to one Pokémon on the field."""

    fails: bool = False
    out_of_reach: bool = False  # its target is hidden, and it misses unless it comes second
    hit_chance: float | None = None
    damage: tuple[int, int] | None = None  # of one hit that is not critical
    hits_again: bool = False
    critical_damage: int | None = None  # at most
    ko_chance: list[float] | None = None  # after 1, 2 and 3 turns of it, if nothing answers it


@dataclass
class TargetPreview(Effect):
    side: str
    member: int  # its place in the team, from 1
    name: str
    is_partner: bool  # of the move's user
    chance: float  # that the move is made at it: given that I choose it, or that a foe acts


@dataclass
class MovePreview(Effect):
    """In a double battle it is against one of its `targets`, and fails only if it does on all."""

    move: str
    name: str
    type: str | None
    pp: int | None  # None for Struggle
    max_pp: int | None
    member: int  # its user's place in the team, from 1
    choice: str | None = None  # None if it cannot be chosen
    barred_by: str = ""
    chance: float | None = None  # for a foe's: that it is picked
    targets: list[TargetPreview] = field(default_factory=list)  # in a double battle

    @property
    def is_aimed_at_partner(self) -> bool:
        return bool(self.targets) and all(target.is_partner for target in self.targets)


def preview_move(
    battle: Battle, user: Member, target: Member, move: Move, slot: Slot | None
) -> MovePreview:
    """Where an HP is a range, the damage spans it, and a knock-out's chance is for its worst."""
    previews = [(_preview(use, slot), use) for use in _uses(battle, user, target, move)]
    hits = [(each, each.damage, use) for each, use in previews if each.damage]
    if not hits:
        return next((each for each, _use in previews if not each.fails), previews[0][0])
    found, _damage, use = max(hits, key=lambda hit: hit[1][1] / max(1, hit[2].target.hp))
    amounts = [amount for _each, damage, _use in hits for amount in damage]
    found.damage = (min(amounts), max(amounts))
    if found.critical_damage:
        found.critical_damage = max(each.critical_damage or 0 for each, _use in previews)
    found.ko_chance = _ko_chances(use)
    return found


def _uses(battle: Battle, user: Member, target: Member, move: Move) -> list[MoveUse]:
    """One for each end of their HP, on which such as Flail, Blaze and Super Fang depend."""
    return [
        MoveUse(
            end,
            end.sides[user.side].team[user.place],
            end.sides[target.side].team[target.place],
            move,
        )
        for end in hp_ranges.ends(battle, user, target)
    ]


def _preview(use: MoveUse, slot: Slot | None) -> MovePreview:
    battle, user, target, move = use.battle, use.user, use.target, use.move
    pp, max_pp = (slot.pp, slot.max_pp) if slot else (None, None)
    name = move.name_in(active_language())
    found = MovePreview(move.slug, name, move.type, pp, max_pp, user.place + 1)
    if not resolve_attack(use):
        if effect := STATUS_MOVES.get(use.move.effect):
            found.fails = not status_move.would_work(use, effect)
            if effect.reach is not status_move.Reach.NOBODY:
                found.hit_chance = use.hit_chance(use.impact())
    elif move.effect not in DAMAGE_TAKEN_MOVES:
        _add_damage(found, use)
    hiding = target.volatile.hiding
    if found.hit_chance and hiding and traits_of(use.move.effect).reaches is not hiding:
        found.out_of_reach = not (use.is_locked_on and battle.mechanics.lock_on_finds_the_hidden)
        found.hit_chance *= not (found.out_of_reach and _is_surely_first(use))
    return found


def preview_on_each(
    battle: Battle, user: Member, move: Move, slot: Slot | None, chances: Mapping[int, float]
) -> MovePreview:
    """`chances` has the positions that it may be made at. With none, it is shown against a foe."""
    names = Narrator(battle).names
    hit = [battle.battlers[position] for position in chances]
    hit.sort(key=lambda target: (target.side == user.side, target.position))
    previews = [preview_move(battle, user, each, move, slot) for each in hit or [battle.foe(user)]]
    found = next((each for each in previews if not each.fails), previews[0])
    found.targets = [
        TargetPreview(
            "ab"[target.side],
            target.place + 1,
            names[target.side][target.place],
            target.side == user.side,
            chances[target.position],
            **{each.name: getattr(preview, each.name) for each in fields(Effect)},
        )
        for target, preview in zip(hit, previews, strict=False)
    ]
    return found


def worst_hit(battle: Battle, member: Member) -> int:
    """The most that one move of a foe's would take from it, short of a critical hit."""
    uses = [
        use
        for foe in battle.foes(member)
        for slot in foe.slots
        if (slot.move is foe.volatile.locked if foe.volatile.locked else slot.pp)
        and not is_idle(foe)
        for use in _uses(battle, foe, member, slot.move)
    ]
    return max(
        (_most_hits(use) * _extremes(use)[1].rolls[-1] for use in uses if resolve_attack(use)),
        default=0,
    )


def _most_hits(use: MoveUse) -> int:
    effect = use.move.effect
    return len(party_hits(use)) if effect == "beat-up" else max(traits_of(effect).hits)


def _is_surely_first(use: MoveUse) -> bool:
    is_faster = formulas.speed(use.battle, use.user) > formulas.speed(use.battle, use.target)
    can_be_overtaken = use.target.item_effect == "quick-claw"
    return use.move.priority > 0 or (use.move.priority == 0 and is_faster and not can_be_overtaken)


def _add_damage(found: MovePreview, use: MoveUse) -> None:
    prediction = estimate_attack(use, formulas.damage_cache(use.battle, use.user, use.target))
    if prediction is None or prediction.impact.block:
        found.fails = True
        return
    impact = prediction.impact
    found.type, found.hit_chance = impact.type, prediction.hit_chance
    weakest, strongest = _extremes(use)
    found.damage = (weakest.rolls[0], strongest.rolls[-1])
    found.hits_again = ATTACK_MOVES.get(use.move.effect, PLAIN_ATTACK).hits is not None
    found.critical_damage = strongest.critical_rolls[-1] if impact.critical_odds else None


def _ko_chances(use: MoveUse) -> list[float] | None:
    """Uses the calculator's odds, or plays the turns if a condition is beyond those."""
    battle, user, target = use.battle, use.user, use.target
    if target.volatile.hiding or user.volatile.locked not in (None, use.move):
        return None
    is_shielded = target.volatile.substitute or target.volatile.locked_on
    is_unusual = obedience.may_disobey(battle, user) or battle.awaits_first_hit
    if is_shielded or is_unusual or user.volatile.locked or is_idle(user):
        if not (slot := user.slot_of(use.move)):
            return None
        return knock_outs_unanswered(battle, user, user.slots.index(slot), target, KO_TURNS)
    fighters = formulas.fighter(battle, user), formulas.fighter(battle, target)
    count = len(party_hits(use)) if use.move.effect == "beat-up" else use.count
    attack, conditions = Attack(use.move, count, use.doubled()), formulas.field(battle, target)
    return Exchange.of(battle.arena.rules, conditions, *fighters, attack).ko_chances(turns=KO_TURNS)


def _extremes(use: MoveUse) -> tuple[Impact, Impact]:
    """Its weakest and its strongest hit, where those are not the same."""
    effect = use.move.effect
    counts = party_hits(use) if effect == "beat-up" else _VARYING_COUNTS.get(effect, [use.count])
    impacts = [structs.replace(use, count=count).impact() for count in counts or [None]]
    return min(impacts, key=lambda each: each.mean), max(impacts, key=lambda each: each.mean)
