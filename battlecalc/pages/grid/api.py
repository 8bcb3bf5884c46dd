"""`GET` and `POST /api/v1/grid`."""

from typing import TypedDict

from django.core.paginator import Page

from battlecalc.engine.analysis.duel import Duel
from battlecalc.pages.grid.form import GridForm
from battlecalc.presenters.grid import Heading
from battlecalc.presenters.grid_cells import Judgement
from battlecalc.presenters.replies import BestMove, best_move_reply
from dex.web.api import api
from dex.web.costs import Cost, costs


class Cell(TypedDict):
    a: BestMove | None
    b: BestMove | None
    a_speed: int
    b_speed: int
    a_first_chance: float
    b_quick_kill: str | None
    b_retaliation: str | None
    a_win_chance: float
    a_faint_chance: float
    cautions: list[str]


class TeamPage(TypedDict):
    species: list[str]
    page: int
    pages: int


class GridReply(TypedDict):
    a: TeamPage
    b: TeamPage
    cells: list[list[Cell]]
    warnings: list[str]


@costs(Cost.HEAVY)
@api(GridForm, methods=("GET", "POST"))
def grid(form: GridForm) -> GridReply:
    """Each of team a against each of team b: `cells[row of a][column of b]`.

    A page has up to 24 of team a and 12 of team b. `ko_turn` is the first turn on which the rolls
    alone can knock out, and the two chances are for that turn. `b_quick_kill` is a priority move
    that can knock a out, and `b_retaliation` is Counter or its like. Cell `b` is the move most to
    be feared. `a_win_chance` and `a_faint_chance` hold if each side repeats one move for up to
    nine turns, and `cautions` are the other ways in which a can faint.
    """

    grid = form.grid
    return GridReply(
        a=_team_page(grid.rows, grid.a_page),
        b=_team_page(grid.columns, grid.b_page),
        cells=[[_cell(cell.duel, cell.judgement) for cell in row] for row in grid.cells],
        warnings=form.warnings + form.notes,
    )


def _team_page(headings: list[Heading], page: Page) -> TeamPage:
    species = [heading.side.pokemon.species.slug for heading in headings]
    return TeamPage(species=species, page=page.number, pages=page.paginator.num_pages)


def _cell(duel: Duel, worded: Judgement) -> Cell:
    return Cell(
        a=best_move_reply(duel.dealt),
        b=best_move_reply(duel.taken),
        a_speed=duel.speeds[0],
        b_speed=duel.speeds[1],
        a_first_chance=duel.first_chance,
        b_quick_kill=duel.quick_kill.slug if duel.quick_kill else None,
        b_retaliation=duel.retaliation.slug if duel.retaliation else None,
        a_win_chance=worded.outcome.wins,
        a_faint_chance=worded.outcome.faints,
        cautions=worded.cautions,
    )
