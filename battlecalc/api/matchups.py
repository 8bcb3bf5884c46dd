"""`grid` and `versus`: many match-ups at once."""

from typing import TypedDict

from battlecalc.engine.duel import Best
from battlecalc.forms.grid import GridForm
from battlecalc.forms.versus import VersusForm
from dex.web.api import api


class BestMove(TypedDict):
    move: str
    range: list[int]
    target_hp: int
    ko_turn: int | None
    ko_chance_rolls_only: float | None
    ko_chance: float | None
    critical_danger: bool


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


class VersusRow(TypedDict):
    foe: str
    species: str
    level: int
    speed: int
    a_first_chance: float
    best: BestMove | None


class VersusReply(TypedDict):
    results: list[VersusRow]
    warnings: list[str]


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
                a=_best(duel.dealt),
                b=_best(duel.taken),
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


@api(VersusForm)
def versus(form: VersusForm) -> VersusReply:
    """Side a attacking, or attacked by, every species or every ready-made set."""
    results = [
        VersusRow(
            foe=row.slug,
            species=row.foe.species.slug,
            level=row.foe.level,
            speed=row.speed,
            a_first_chance=row.first_chance,
            best=_best(row.best),
        )
        for row in form.rows()
    ]
    return VersusReply(results=results, warnings=form.warnings + form.notes)


def _best(best: Best | None) -> BestMove | None:
    if not best:
        return None
    turn, on_rolls, with_everything = best.verdict or (None, None, None)
    return BestMove(
        move=best.exchange.attack.move.slug,
        range=list(best.exchange.use.damage_range()),
        target_hp=best.exchange.target.stats.hp,
        ko_turn=turn,
        ko_chance_rolls_only=on_rolls,
        ko_chance=with_everything,
        critical_danger=best.critical_danger,
    )
