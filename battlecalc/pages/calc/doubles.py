"""A double battle at a glance: each of my two against each foe, and against both at once."""

from typing import NamedTuple

from battlecalc.engine.analysis.double_target import DoubleTarget, double_target
from battlecalc.engine.analysis.duel import best_move, feared_move
from battlecalc.engine.calculation import Calculation, Side
from battlecalc.engine.odds.exchange import exchanges
from battlecalc.engine.pokemon import Pokemon
from battlecalc.fight.conversion import companions_of, partner_of
from battlecalc.pages.fight_form.form import FightForm
from battlecalc.presenters import move_wording
from battlecalc.presenters.best_move import BestLine, best_line
from dex.translation import active_language
from dex.translation import gettext as _


class Together(NamedTuple):
    moves: str
    percent: str
    verdict: str
    can_faint: bool


class Row(NamedTuple):
    pokemon: Pokemon
    against: list[tuple[BestLine, BestLine]]  # For each foe, what it deals and what it takes.
    together: Together | None


class Doubles(NamedTuple):
    foes: list[Pokemon]
    rows: list[Row]
    # By side, the slot of each member who could stand beside the one that is out instead.
    reserves: dict[str, list[tuple[int, Pokemon]]]


def doubles(form: FightForm) -> Doubles | None:
    """None in a single battle, and where neither side has a second Pokémon."""
    if not form.field.doubles:
        return None
    mine, foes = _standing(form, "a"), _standing(form, "b")
    if len(mine) == len(foes) == 1:
        return None
    reserves = {side: _reserves(form, side) for side in "ab"}
    return Doubles([foe.pokemon for foe in foes], [_row(form, own, foes) for own in mine], reserves)


def _standing(form: FightForm, letter: str) -> list[Side]:
    """Intimidate reaches both foes, so it counts as fired for the partner too."""
    out, partner = form.built[letter], partner_of(form.fight, letter)
    if partner is None:
        return [out]
    return [out, Side(partner.pokemon, partner.fighter, partner.attacks, out.intimidate)]


def _reserves(form: FightForm, letter: str) -> list[tuple[int, Pokemon]]:
    party = form.party(letter)
    if companions_of(form.fight, letter):
        return []
    return [
        (place + 1, member.pokemon)
        for place, member in enumerate(party.team)
        if place not in (party.out, party.partner) and not member.fainted
    ]


def _row(form: FightForm, own: Side, foes: list[Side]) -> Row:
    moves = [exchanges(Calculation(form.rules, form.field, own, foe)) for foe in foes]
    against = [
        (best_line(best_move(dealt)), best_line(feared_move(taken))) for dealt, taken in moves
    ]
    both = double_target(moves[0][1], moves[1][1]) if len(foes) > 1 else None
    return Row(own.pokemon, against, both and _together(both, own.fighter.stats.hp))


def _together(both: DoubleTarget, max_hp: int) -> Together:
    if both.is_lethal:
        verdict = _("They can knock it out")
    elif both.critical_danger:
        verdict = _("With a critical hit, they can knock it out")
    else:
        verdict = _("It survives their hardest hits")
    names = " + ".join(move.name_in(active_language()) for move in both.moves)
    percent = move_wording.percent_span(both.low, both.high, max_hp)
    return Together(names, percent, verdict, both.is_lethal or both.critical_danger)
