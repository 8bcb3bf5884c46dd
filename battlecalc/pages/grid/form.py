"""The match-up grid's form: two teams."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from django.core.paginator import Page, Paginator

from battlecalc.engine.analysis.dangers import weathers_of
from battlecalc.engine.analysis.duel import Duel, duel
from battlecalc.engine.calculation import Calculation, Side
from battlecalc.pages.fight_form.team_paste import TEAM
from battlecalc.pages.grid.cells import Judgement, judged
from battlecalc.pages.shared.fight import FightForm, FightInputs
from battlecalc.pages.shared.side import SideInputs, side_group
from battlecalc.pages.shared.trainers_turn import battle_now, faces_a_trainer
from battlecalc.presenters.trainers_choice import TrainersChoice, trainers_choice
from dex.lazy_translation import gettext_lazy
from dex.mechanics.conditions import Weather
from dex.records import Move
from dex.web.inputs import param
from dex.web.params import Flag, Integer

PAGE_SIZES = {"a": 24, "b": 12}
_EXAMPLE_TEAM = """Combusken @ Oran Berry
Level: 17
- Double Kick
- Ember
- Peck

Lombre
Level: 15
- Absorb
- Astonish

Taillow
Level: 14
- Wing Attack
- Quick Attack
"""


class PlacedSide(NamedTuple):
    place: int  # An index into its party's members.
    side: Side


_PAGE = Integer(gettext_lazy("Page"), 1, 10_000, default=1)
_WHOLE_BOX = replace(TEAM, most=None)


class GridInputs(FightInputs):
    a: SideInputs = side_group("a", required=False, team=_WHOLE_BOX)
    b: SideInputs = side_group("b", required=False, team=_WHOLE_BOX)
    a_page: int = param(_PAGE, "a-page")
    b_page: int = param(_PAGE, "b-page")
    entry_abilities: bool = param(
        Flag(gettext_lazy("Intimidate and weather abilities fire on entry"))
    )
    figures: bool = param(Flag(gettext_lazy("Show the figures")))


class GridForm(FightForm):
    inputs: GridInputs
    example = {"a-team": _EXAMPLE_TEAM, "b-trainer": "emerald-roxanne-1"}
    draws_sides = False

    def clean(self) -> None:
        super().clean()
        if any((team := self.side(side).team) and not team.text for side in "ab"):
            return  # The browser is about to send the team that it kept, and the page must last.
        a_page, b_page = (self.page(side).number for side in "ab")
        self.update(replace(self.inputs, a_page=a_page, b_page=b_page))

    def page(self, side: str) -> Page:
        """Of the places of those who stand."""
        number = self.inputs.a_page if side == "a" else self.inputs.b_page
        members = self.party(side).members
        standing = [place for place, member in enumerate(members) if not member.fainted]
        return Paginator(standing, PAGE_SIZES[side]).get_page(number)

    def members(self, side: str) -> list[PlacedSide]:
        return [PlacedSide(place, self.member_side(side, place)) for place in self.page(side)]

    def duels(self, rows: list[PlacedSide], columns: list[PlacedSide]) -> list[list[Duel]]:
        if not self.inputs.entry_abilities:
            self.warn_of_unset_weather(member.side.fighter for member in rows + columns)
        return [[duel(self._calculation(a, b)) for b in columns] for a in rows]

    def _calculation(self, a: PlacedSide, b: PlacedSide) -> Calculation:
        sides = a.side, b.side
        if (a.place, b.place) != (self.party("a").out, self.party("b").out):
            # An Intimidate that has fired was between the two that are out.
            sides = replace(a.side, intimidate=False), replace(b.side, intimidate=False)
        calculation = Calculation(self.rules, self.field, *sides)
        return calculation.on_entry() if self.inputs.entry_abilities else calculation

    def picked(self, duel: Duel, foe: PlacedSide) -> str:
        """The chance that a trainer picks the move most to be feared, in words."""
        if not (duel.taken and self.inputs.figures and faces_a_trainer(self)):
            return ""
        return self._trainers_choice(duel.calculation, foe.place, None).by_slot[duel.taken.slot]

    def next_in(self, letter: str) -> int | None:
        if letter == "a" or not faces_a_trainer(self):
            return None
        finisher = duel(self.calculation).dealt
        move = finisher.exchange.attack.move if finisher else None
        return self._trainers_choice(self.calculation, self.party("b").out, move).next_in

    def _trainers_choice(
        self, pair: Calculation, out: int, finisher: Move | None
    ) -> TrainersChoice:
        foes = self.party("b")
        foes = foes._replace(out=out, partner=foes.out if foes.partner == out else foes.partner)
        return trainers_choice(battle_now(self, pair, foes, False), pair.b.attacks, finisher)

    def cells(self, duels: list[Duel]) -> list[Judgement]:
        """A row of duels in words."""
        partners = duels if self.inputs.doubles else []
        return [
            judged(each, self._foes_weathers, [other for other in partners if other is not each])
            for each in duels
        ]

    @cached_property
    def _foes_weathers(self) -> list[Weather]:
        return weathers_of(member.pokemon for member in self.party("b").members)
