"""What a player can choose now, each with the numbers that bear on it."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _
from msgspec import structs

from battlecalc.engine.battle import bag, choices, formulas
from battlecalc.engine.battle.formulas import Impact
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.move_use import MoveUse
from battlecalc.engine.battle.moves import status_move
from battlecalc.engine.battle.moves.attacks import party_hits
from battlecalc.engine.battle.moves.perform import ATTACK_MOVES, PLAIN_ATTACK, STATUS_MOVES
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.odds.knockout import ko_chances
from battlecalc.engine.opponents.prediction import aim, predict
from battlecalc.engine.strike import Attack
from battlecalc.engine.wild.capture import is_ball
from battlecalc.stored_battles.store import PLAYER, Played
from battlecalc.stored_battles.words import Narrator
from dex.mechanics.attacks import COUNTS, DAMAGE_TAKEN_MOVES
from dex.records import Move
from dex.web.language import active_language

KO_TURNS = 3
_VARYING_COUNTS: dict[str, Sequence[int | None]] = {
    "magnitude": COUNTS["magnitude"],
    "present": COUNTS["present"],
    "triple-kick": (1, 2, 3),
}


@dataclass
class MoveOutlook:
    """What a move would do to the other Pokémon on the field."""

    move: str
    name: str
    type: str | None
    pp: int | None  # None for Struggle
    max_pp: int | None
    choice: str | None = None  # None if it cannot be chosen
    barred_by: str = ""
    fails: bool = False
    hit_chance: float | None = None
    damage: tuple[int, int] | None = None  # of one hit that is not critical
    hits_again: bool = False
    critical_damage: int | None = None  # at most
    ko_chance: list[float] | None = None  # after 1, 2 and 3 turns of it


@dataclass
class Option:
    """A choice that is not a move."""

    choice: str
    kind: str
    name: str
    member: int | None = None  # from 1
    left: int | None = None  # in the bag
    chance: float | None = None  # of a catch or an escape
    worst_hit: int | None = None  # for a switch: the most that one ordinary hit would take


def move_outlooks(played: Played, side: int) -> list[MoveOutlook]:
    battle = played.battle
    if battle.outcome or battle.replacing:
        return []
    user, narrator = battle.battlers[side], Narrator(battle)
    named = {each: name for name, each in played.legal().items()} if side == PLAYER else {}
    outlooks = []
    for place, slot in enumerate(user.slots):
        outlook = _outlook(battle, user, slot.move, slot.pp, slot.max_pp)
        outlook.choice = named.get(Choice("move", place))
        outlook.barred_by = narrator.subject(choices.why_not(battle, user, slot))
        outlooks.append(outlook)
    if not choices.usable_slots(battle, user):
        outlooks.append(_outlook(battle, user, choices.struggle(battle), None, None))
        outlooks[-1].choice = named.get(choices.STRUGGLE)
    return outlooks


def _outlook(
    battle: Battle, user: Member, move: Move, pp: int | None, max_pp: int | None
) -> MoveOutlook:
    outlook = MoveOutlook(move.slug, move.name_in(active_language()), move.type, pp, max_pp)
    use = MoveUse(battle, user, battle.foe(user), move)
    if not aim(use):
        if effect := STATUS_MOVES.get(use.move.effect):
            outlook.fails = not status_move.would_work(use, effect)
            if effect.reach is not status_move.Reach.NOBODY:
                outlook.hit_chance = use.hit_chance(use.impact())
    elif move.effect not in DAMAGE_TAKEN_MOVES:
        _add_damage(outlook, use)
    return outlook


def _add_damage(outlook: MoveOutlook, use: MoveUse) -> None:
    battle, user, target = use.battle, use.user, use.target
    standoff = formulas.standoff(battle, user, target)
    prediction = predict(use, standoff)
    if prediction is None or prediction.impact.block:
        outlook.fails = True
        return
    impact = prediction.impact
    outlook.type, outlook.hit_chance = impact.type, prediction.hit_chance
    weakest, strongest = _extremes(use)
    outlook.damage = (weakest.rolls[0], strongest.rolls[-1])
    outlook.hits_again = ATTACK_MOVES.get(use.move.effect, PLAIN_ATTACK).hits is not None
    outlook.critical_damage = strongest.critical_rolls[-1] if impact.critical_odds else None
    volatile = target.volatile
    # The calculator's odds know none of these.
    if not (volatile.substitute or volatile.locked_on or volatile.hiding):
        fighters = formulas.fighter(battle, user), formulas.fighter(battle, target)
        count = len(party_hits(use)) if use.move.effect == "beat-up" else use.count
        attack = Attack(use.move, count, use.doubled())
        rules = battle.arena.rules
        outlook.ko_chance = ko_chances(
            rules, *fighters, attack, formulas.field(battle, target), turns=KO_TURNS
        )


def _extremes(use: MoveUse) -> tuple[Impact, Impact]:
    """Its weakest and its strongest hit, where those are not the same."""
    effect = use.move.effect
    counts = party_hits(use) if effect == "beat-up" else _VARYING_COUNTS.get(effect, [use.count])
    impacts = [structs.replace(use, count=count).impact() for count in counts or [None]]
    return min(impacts, key=lambda impact: impact.mean), max(
        impacts, key=lambda impact: impact.mean
    )


def _worst_hit(battle: Battle, member: Member) -> int:
    """The most that one hit of the foe's would take from it, short of a critical one."""
    foe = battle.foe(member)
    uses = [MoveUse(battle, foe, member, slot.move) for slot in foe.slots if slot.pp]
    return max((_extremes(use)[1].rolls[-1] for use in uses if aim(use)), default=0)


def other_options(played: Played) -> list[Option]:
    battle, names = played.battle, Narrator(played.battle).names[PLAYER]
    options = []
    for name, choice in played.legal().items():
        if choice.kind == "switch":
            worst = _worst_hit(battle, battle.sides[PLAYER].team[choice.member])
            title, place = names[choice.member], choice.member + 1
            options.append(Option(name, "switch", title, place, worst_hit=worst))
        elif choice.kind == "flee":
            chance = bag.escape_odds(battle, battle.battlers[PLAYER]).chance
            options.append(Option(name, "flee", _("Flee"), chance=chance))
        elif choice.kind == "item":
            options.append(_item_option(battle, name, choice, names[choice.member]))
    return options


def _item_option(battle: Battle, name: str, choice: Choice, taker: str) -> Option:
    side, language = battle.sides[PLAYER], active_language()
    item, left = battle.arena.catalog.items[choice.item], side.bag[choice.item]
    title = item.name_in(language)
    if is_ball(item):
        return Option(name, "ball", title, left=left, chance=bag.capture_odds(battle, item).chance)
    if bag.BAG_EFFECTS[item.bag_effect].for_anyone:
        title += f" → {taker}"
    if item.bag_effect == "restore-pp":
        title += f": {side.team[choice.member].lasting_slots()[choice.slot].move.name_in(language)}"
    return Option(name, "item", title, choice.member + 1, left)
