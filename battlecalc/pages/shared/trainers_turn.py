"""What side b's trainer will do, asked of the cartridge's own AI."""

from collections import Counter
from dataclasses import replace

from battlecalc.engine.battle import turn
from battlecalc.engine.battle.players import CartridgeAi
from battlecalc.engine.battle.setup import MAX_TEAM, Entrant, Setup, Team
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.calculation import Calculation
from battlecalc.engine.rules import CARTRIDGE
from battlecalc.pages.shared.party import Party
from battlecalc.pages.shared.sides_form import SidesForm


def faces_a_trainer(form: SidesForm) -> bool:
    """Only the cartridge's trainers choose by a known script, and only while both stand."""
    mine, foes = form.party("a"), form.party("b")
    if form.rules is not CARTRIDGE or not foes.trainer or foes.has_guest or not mine.members:
        return False
    if len(foes.members) > MAX_TEAM:
        return False
    return not (mine.members[mine.out].fainted or foes.members[foes.out].fainted)


def battle_now(form: SidesForm, pair: Calculation, foes: Party, first_turn: bool) -> Battle:
    """`pair` is the two that face each other, of whom the foe is `foes.out`. The bag is full."""
    trainer = foes.trainer
    assert trainer  # `faces_a_trainer` holds.
    a, b = pair.fighters()
    mine = [Entrant(pair.a.pokemon, a)]
    partner = form.party("a").partner if pair.field.doubles else None
    if partner is not None:
        beside = form.member_side("a", partner)
        mine.append(Entrant(beside.pokemon, beside.fighter))

    def entrant(place: int) -> Entrant:
        if place == foes.out:
            return Entrant(pair.b.pokemon, b)
        member = foes.members[place]
        if place == foes.partner and pair.field.doubles:
            return Entrant(member.overridden(), form.member_side("b", place).fighter)
        rested = Entrant.fresh(member.overridden(), pair.rules, pair.field, status=member.status)
        if member.hp is None:
            return rested
        return replace(rested, start=replace(rested.start, hp=min(member.hp, rested.start.hp)))

    ai = CartridgeAi(form.catalog.games[trainer.game].base, trainer.ai, trainer.bag)
    out = (foes.out,) if foes.partner is None else (foes.out, foes.partner)
    theirs = tuple(map(entrant, range(len(foes.members))))
    teams = Team(tuple(mine), None), Team(theirs, ai, Counter(trainer.bag), out)
    battle = Setup(pair.rules, pair.field, *teams).battle(0, logged=False)
    turn.take_up(battle, first_turn=first_turn)
    return battle
