"""`GET` and `POST /api/v1/grid`."""

from typing import TypedDict

from django.core.paginator import Page

from battlecalc.pages.grid.form import GridForm
from battlecalc.presenters.grid import Cell, Heading
from battlecalc.presenters.grid_cells import Judgement
from battlecalc.presenters.replies import BestMove, best_move_reply
from dex.web.api import api
from dex.web.costs import Cost, costs


class CellReply(TypedDict):
    a: BestMove | None
    b: BestMove | None
    a_speed: int
    b_speed: int
    a_first_chance: float
    b_quick_kill: str | None
    b_retaliation: str | None
    a_win_chance: float
    a_faint_chance: float
    runs: int | None
    cautions: list[str]


class TeamPage(TypedDict):
    species: list[str]
    page: int
    pages: int


class GridReply(TypedDict):
    a: TeamPage
    b: TeamPage
    cells: list[list[CellReply]]
    warnings: list[str]


@costs(Cost.SIMULATION)
@api(GridForm, methods=("GET", "POST"))
def grid(form: GridForm) -> GridReply:
    """Each of team a against each of team b: `cells[row of a][column of b]`.

    A page has up to 24 of team a and 12 of team b. `ko_turn` is the first turn on which the rolls
    alone can knock out, and the two chances are for that turn. `b_quick_kill` is a priority move
    that can knock a out, and `b_retaliation` is Counter or its like. Cell `b` is the move most to
    be feared. `a_win_chance` and `a_faint_chance` are shares of `runs` battles in which both
    enter, a repeats its move and b plays by its AI, until one of the two faints or leaves. Under
    rules that have no battles they are exact sums, and `runs` is null. `cautions` are the other
    ways in which a can faint.
    """
    grid = form.grid
    rows = zip(grid.cells, grid.all_judgements(), strict=True)
    return GridReply(
        a=_team_page(grid.rows, grid.a_page),
        b=_team_page(grid.columns, grid.b_page),
        cells=[list(map(_cell, cells, judgements)) for cells, judgements in rows],
        warnings=form.warnings + form.notes,
    )


def _team_page(headings: list[Heading], page: Page) -> TeamPage:
    species = [heading.side.pokemon.species.slug for heading in headings]
    return TeamPage(species=species, page=page.number, pages=page.paginator.num_pages)


def _cell(cell: Cell, judgement: Judgement) -> CellReply:
    duel = cell.duel
    return CellReply(
        a=best_move_reply(duel.dealt),
        b=best_move_reply(duel.taken),
        a_speed=duel.speeds[0],
        b_speed=duel.speeds[1],
        a_first_chance=duel.first_chance,
        b_quick_kill=duel.quick_kill.slug if duel.quick_kill else None,
        b_retaliation=duel.retaliation.slug if duel.retaliation else None,
        a_win_chance=judgement.odds.wins,
        a_faint_chance=judgement.odds.faints,
        runs=judgement.odds.rollouts,
        cautions=judgement.cautions,
    )
