"""The match-up grid of a fight: each of my party who stands against each of the foe's."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from django.core.paginator import Page, Paginator

from battlecalc import labels
from battlecalc.engine.analysis.dangers import weathers_of
from battlecalc.engine.analysis.duel import Duel, duel
from battlecalc.engine.analysis.duel_odds import played_odds, summed_odds
from battlecalc.engine.battle.setup import MAX_SHARED_TEAM
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.calculation import Calculation, Side
from battlecalc.fight.circumstances import Hack
from battlecalc.fight.conversion import (
    battle_under_way,
    companions_of,
    is_double,
    partner_of,
    setup_of,
    side_of,
)
from battlecalc.fight.edits import cut_to, facing_with
from battlecalc.fight.model import Fight
from battlecalc.presenters.best_move import BestLine, best_line, move_order
from battlecalc.presenters.grid_cells import Judgement, judged
from battlecalc.presenters.move_wording import capitalised, pokemon_name
from battlecalc.presenters.party_strip import percent_left
from battlecalc.presenters.trainers_choice import trainers_choice
from dex.mechanics.attacks import SELF_FAINTING
from dex.records import Move
from dex.translation import active_language

PAGE_SIZES = {"a": 24, "b": 12}
_CELLS_PER_PART = 36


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

    @property
    def repeated(self) -> Move | None:
        """The move that mine uses. If none does damage, it is the first that it would survive."""
        if self.duel.dealt:
            return self.duel.dealt.exchange.attack.move
        moves = [each.move for each in self.row.side.attacks if each]
        return next((move for move in moves if move.effect not in SELF_FAINTING), None)

    @property
    def dealt(self) -> BestLine:
        if not self.duel.dealt and (move := self.repeated):
            return BestLine(move.name_in(active_language()), whole_percent="0%")
        return best_line(self.duel.dealt)

    @property
    def taken(self) -> BestLine:
        return best_line(self.duel.taken)

    @property
    def move_order(self) -> str:
        return capitalised(move_order(self.duel.first_chance))


class Grid:
    """The damage is quick to work out. The verdicts take battles, so they come in parts."""

    def __init__(
        self, fight: Fight, a_page: int = 1, b_page: int = 1, entry_abilities: bool = False
    ) -> None:
        self.fight, self.entry_abilities = fight, entry_abilities
        self.a_page, self.b_page = self._page("a", a_page), self._page("b", b_page)
        self.rows, self.columns = self._headings("a", self.a_page), self._headings("b", self.b_page)

    @cached_property
    def cells(self) -> list[list[Cell]]:
        """By row, then by column."""
        return [self._cells_of(row) for row in self.rows]

    @property
    def is_played(self) -> bool:
        """Under rules that have no battles, the verdicts are sums, and as quick as the damage."""
        return self.fight.rules.mechanics is not None

    @property
    def is_judged(self) -> bool:
        """Pokémon that may have been misread get no verdicts."""
        return self.fight.circumstances.hack is not Hack.UNCHECKED

    @property
    def parts(self) -> list[range]:
        """The indexes of the rows that are judged together."""
        size, rows = _CELLS_PER_PART // (len(self.columns) or 1), range(len(self.rows))
        return [rows[first : first + size] for first in rows[::size]]

    @cached_property
    def fight_in_view(self) -> Fight:
        """Of a box that takes several pages, only those on this one are there to fight."""
        fight = self.fight
        for side, page in (("a", self.a_page), ("b", self.b_page)):
            if page.has_other_pages():
                fight = fight.with_party(side, cut_to(fight.party(side), list(page)))
        return fight

    def judgements(self, part: range) -> list[list[Judgement]]:
        """Entry abilities act in a verdict, whether or not they do in the damage that is shown."""
        rows = [self._cells_of(self.rows[index]) for index in part]
        cells = [cell for row in rows for cell in row]
        entered = [duel(cell.duel.calculation.on_entry()) for cell in cells]
        fights = [self._facing(cell) for cell in cells]
        if self.is_played:
            pairs = zip(fights, cells, strict=True)
            odds = played_odds([(self._start(fight), cell.repeated) for fight, cell in pairs])
        else:
            odds = [summed_odds(each) for each in entered]
        weathers = weathers_of(member.pokemon for member in self.fight_in_view.b.members)
        in_order = (
            judged(own, own_odds, weathers, self._beside_the_foe(cell), partner_of(fight, "a"))
            for cell, own, own_odds, fight in zip(cells, entered, odds, fights, strict=True)
        )
        return [[next(in_order) for _cell in row] for row in rows]

    def all_judgements(self) -> list[list[Judgement]]:
        return [row for part in self.parts for row in self.judgements(part)]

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

    def _start(self, fight: Fight) -> Battle:
        """In mid-battle, the two that are out go on from there. Any other pair has yet to enter."""
        pair = (fight.a.out, fight.b.out)
        if self.fight.mid_battle and pair == (self.fight.a.out, self.fight.b.out):
            battle = battle_under_way(self.fight)
            if battle.is_choosing and pair == tuple(each.place for each in battle.battlers[:2]):
                return battle
        return setup_of(fight).battle(0, logged=False)

    def _page(self, side: str, number: int) -> Page:
        places = self.fight.party(side).standing
        if side == "b" and self.fight.circumstances.second_trainer and not self.fight.mid_battle:
            places = [place for place in places if place < MAX_SHARED_TEAM]
        return Paginator(places, PAGE_SIZES[side]).get_page(number)

    def _headings(self, side: str, places: Page) -> list[Heading]:
        out = self.fight.party(side).out
        return [Heading(at, self._able_side(side, at), at == out) for at in places]

    def _able_side(self, side: str, place: int) -> Side:
        """Without the moves that have no PP left."""
        member, built = self.fight.party(side).members[place], side_of(self.fight, side, place)
        spent = [
            move for move, left in zip(member.pokemon.moves, member.pp, strict=False) if left == 0
        ]
        attacks = (None if each and each.move in spent else each for each in built.attacks)
        return replace(built, attacks=tuple(attacks))

    def _cells_of(self, row: Heading) -> list[Cell]:
        return [Cell(row, column, duel(self._calculation(row, column))) for column in self.columns]

    def _beside_the_foe(self, cell: Cell) -> list[Duel]:
        """Mine against each that could stand beside the cell's foe in a double battle."""
        if not is_double(self.fight):
            return []
        others = [column.side for column in self.columns if column is not cell.column]
        sides = companions_of(self.fight, "b") or others
        return [duel(replace(cell.duel.calculation, b=side).on_entry()) for side in sides]

    def _facing(self, cell: Cell) -> Fight:
        """The fight in view, with the cell's two out."""
        fight = self.fight_in_view
        for side, page, heading in (("a", self.a_page, cell.row), ("b", self.b_page, cell.column)):
            place = page.index(heading.place) if page.has_other_pages() else heading.place
            fight = facing_with(fight, side, place)
        return fight

    def _calculation(self, row: Heading, column: Heading) -> Calculation:
        sides = row.side, column.side
        if not (row.is_out and column.is_out):
            # An Intimidate that has fired was between the two that are out.
            sides = replace(row.side, intimidate=False), replace(column.side, intimidate=False)
        calculation = Calculation(self.fight.rules, self.fight.field, *sides)
        return calculation.on_entry() if self.entry_abilities else calculation
