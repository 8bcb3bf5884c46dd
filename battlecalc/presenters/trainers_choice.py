"""A trainer's next move and next Pokémon, in words."""

from collections.abc import Mapping
from typing import NamedTuple

from battlecalc.engine.analysis.levelling import levellings
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.opponents import foresight
from battlecalc.engine.opponents.foresight import Intent, Successor
from battlecalc.engine.rules import CARTRIDGE
from battlecalc.fight.conversion import battle_under_way, side_of
from battlecalc.fight.model import PARTY_SIZE, Fight
from battlecalc.presenters.move_wording import pokemon_name
from dex.records import Move
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.numbers import chance


class TrainersChoice(NamedTuple):
    by_slot: Mapping[int, str] = {}  # The chance of each move, by its slot from 1.
    notes: tuple[str, ...] = ()
    next_in: int | None = None  # An index into its team.


def trainers_choice(
    fight: Fight, finisher: Move | None, first_turn: bool = False
) -> TrainersChoice:
    """`finisher` is the move that would knock the foe out. Empty unless a trainer is choosing."""
    if not _faces_a_trainer(fight):
        return TrainersChoice()
    battle, attacks = battle_under_way(fight, first_turn=first_turn), side_of(fight, "b").attacks
    foe = battle.sides[1].team[fight.b.out]
    if battle.replacing or foe.position not in battle.waiting:
        return TrainersChoice()
    intent = foresight.intent(battle, foe.position)
    # A battle closes up empty slots and drops a move that is given twice.
    places = {slot.move.slug: place for place, slot in enumerate(intent.member.slots)}
    by_slot = {
        slot: _picks(intent.chance_of("move", places[attack.move.slug]))
        for slot, attack in enumerate(attacks, 1)
        if attack and attack.move.slug in places
    }
    notes = _instead_of_a_move(battle, intent) + _level_by_then(battle)
    successors = foresight.successors(battle, finisher, foe.position) if finisher else []
    if finisher and successors:
        notes.append(_who_comes_next(successors, finisher))
    next_in = successors[0].member.place if successors else None
    return TrainersChoice(by_slot, tuple(notes), next_in)


def _faces_a_trainer(fight: Fight) -> bool:
    """Only the cartridge's trainers choose by a known script, and only while both stand."""
    mine, foes = fight.a, fight.b
    if fight.rules is not CARTRIDGE or not foes.trainer or foes.has_guest or not mine.members:
        return False
    return len(foes.members) <= PARTY_SIZE and not (mine.active.fainted or foes.active.fainted)


def _picks(probability: float) -> str:
    if not probability:
        return _("not picked")
    whole = f"{probability:.0%}" if 0.01 <= probability <= 0.99 else chance(round(probability, 9))
    return _("picked %(chance)s") % {"chance": whole}


def _instead_of_a_move(battle: Battle, intent: Intent) -> list[str]:
    notes = []
    for choice, probability in intent.chances.items():
        facts = {"chance": chance(round(probability, 9))}
        if choice.kind == "item":
            facts["item"] = battle.arena.catalog.items[choice.item].name_in(active_language())
            notes.append(_("It uses a %(item)s, if it has one left: %(chance)s.") % facts)
        elif choice.kind == "switch":
            facts["name"] = pokemon_name(battle.sides[1].team[choice.member].own)
            notes.append(_("It switches to %(name)s: %(chance)s.") % facts)
    return notes


def _level_by_then(battle: Battle) -> list[str]:
    """Mine may have grown by the time that it meets this foe, and a level can change the choice."""
    mine, foe = battle.battlers[:2]
    if not any(each.hp for each in battle.sides[1].team[: foe.place]):
        return []
    message = _("%(name)s levels up if it beats %(foe)s first, which can change these chances.")
    return [
        message % {"name": pokemon_name(mine.own), "foe": pokemon_name(each.first_after.own)}
        for each in levellings(battle)
        if each.member is mine and each.first_after.place < foe.place
    ]


def _who_comes_next(successors: list[Successor], finisher: Move) -> str:
    names = [pokemon_name(each.member.own) for each in successors]
    if len(names) > 1:
        pairs = zip(names, successors, strict=True)
        names = [f"{name} ({chance(each.chance)})" for name, each in pairs]
    facts = {"move": finisher.name_in(active_language()), "names": " / ".join(names)}
    return _("If %(move)s knocks it out, %(names)s comes in.") % facts
