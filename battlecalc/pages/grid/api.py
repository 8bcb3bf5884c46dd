"""`GET` and `POST /api/v1/grid`."""

from typing import TypedDict

from battlecalc.pages.grid.form import GridForm
from battlecalc.pages.shared.replies import BestMove, best_move_reply
from dex.web.costs import Cost, costs
from dex.web.api import api


class Cell(TypedDict):
    a: BestMove | None
    b: BestMove | None
    a_speed: int
    b_speed: int
    a_first_chance: float
    b_quick_kill: str | None
    b_retaliation: str | None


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
    that can knock a out, and `b_retaliation` is Counter or its like.
    """

    def team(side: str) -> TeamPage:
        page = form.page(side)
        species = [pokemon.species.slug for pokemon in page]
        return TeamPage(species=species, page=page.number, pages=page.paginator.num_pages)

    cells = [
        [
            Cell(
                a=best_move_reply(duel.dealt),
                b=best_move_reply(duel.taken),
                a_speed=duel.speeds[0],
                b_speed=duel.speeds[1],
                a_first_chance=duel.first_chance,
                b_quick_kill=duel.quick_kill.slug if duel.quick_kill else None,
                b_retaliation=duel.retaliation.slug if duel.retaliation else None,
            )
            for duel in row
        ]
        for row in form.duels(form.members("a"), form.members("b"))
    ]
    return GridReply(a=team("a"), b=team("b"), cells=cells, warnings=form.warnings + form.notes)
