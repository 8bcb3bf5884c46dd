"""The match-up grid of a fight: each of my party who stands against each of the foe's."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from django.core.paginator import Page, Paginator

from battlecalc import labels
from battlecalc.engine.analysis.dangers import weathers_of
from battlecalc.engine.analysis.duel import Duel, duel
from battlecalc.engine.calculation import Calculation, Side
from battlecalc.fight.conversion import side_of
from battlecalc.fight.edits import facing_with
from battlecalc.fight.model import Fight
from battlecalc.presenters.grid_cells import Judgement, judged
from battlecalc.presenters.move_wording import pokemon_name
from battlecalc.presenters.party_strip import percent_left
from battlecalc.presenters.trainers_choice import trainers_choice

PAGE_SIZES = {"a": 24, "b": 12}


class Heading(NamedTuple):
    place: int  # An index into its party's members.
    side: Side
    is_out: bool

    @property
    def name(self) -> str:
        return pokemon_name(self.side.pokemon)

    @property
    def state(self) -> str:
        """Its HP, status and stages, where they are not those of a fresh one."""
        fighter = self.side.fighter
        is_hurt = fighter.hp < fighter.stats.hp
        parts = [f"{percent_left(fighter.hp, fighter.stats.hp)}%"] if is_hurt else []
        parts += [str(labels.STATUSES[fighter.status])] if fighter.status else []
        stages = zip(fighter.stages, labels.STAGE_ABBREVIATIONS, strict=True)
        return " · ".join(parts + [f"{stage:+} {name}" for stage, name in stages if stage])


class Cell(NamedTuple):
    row: Heading
    column: Heading
    duel: Duel
    judgement: Judgement


class Grid:
    def __init__(
        self, fight: Fight, a_page: int = 1, b_page: int = 1, entry_abilities: bool = False
    ) -> None:
        self.fight, self.entry_abilities = fight, entry_abilities
        self.a_page, self.b_page = self._page("a", a_page), self._page("b", b_page)
        self.rows, self.columns = self._headings("a", self.a_page), self._headings("b", self.b_page)

    @cached_property
    def cells(self) -> list[list[Cell]]:
        """By row, then by column."""
        weathers = weathers_of(member.pokemon for member in self.fight.b.members)
        table = []
        for row in self.rows:
            duels = [duel(self._calculation(row, column)) for column in self.columns]
            beside = duels if self.fight.field.doubles else []
            table.append(
                [
                    Cell(
                        row,
                        column,
                        each,
                        judged(each, weathers, [d for d in beside if d is not each]),
                    )
                    for column, each in zip(self.columns, duels, strict=True)
                ]
            )
        return table

    def fight_of(self, cell: Cell) -> Fight:
        """With the cell's two out, under its weather and Intimidate."""
        calculation = cell.duel.calculation
        fight = facing_with(facing_with(self.fight, "a", cell.row.place), "b", cell.column.place)
        return fight._replace(
            field=calculation.field,
            a=fight.a.with_intimidate(calculation.a.intimidate),
            b=fight.b.with_intimidate(calculation.b.intimidate),
        )

    def picked(self, cell: Cell) -> str:
        """The chance that a trainer picks the move most to be feared, in words."""
        if not cell.duel.taken:
            return ""
        return trainers_choice(self.fight_of(cell), None).by_slot.get(cell.duel.taken.slot, "")

    def _page(self, side: str, number: int) -> Page:
        return Paginator(self.fight.party(side).standing, PAGE_SIZES[side]).get_page(number)

    def _headings(self, side: str, places: Page) -> list[Heading]:
        out = self.fight.party(side).out
        return [Heading(at, side_of(self.fight, side, at), at == out) for at in places]

    def _calculation(self, row: Heading, column: Heading) -> Calculation:
        sides = row.side, column.side
        if not (row.is_out and column.is_out):
            # An Intimidate that has fired was between the two that are out.
            sides = replace(row.side, intimidate=False), replace(column.side, intimidate=False)
        calculation = Calculation(self.fight.rules, self.fight.field, *sides)
        return calculation.on_entry() if self.entry_abilities else calculation
