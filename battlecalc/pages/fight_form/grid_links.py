"""The links of a match-up grid, which the grid's page and My run both draw."""

from collections.abc import Mapping
from typing import Any, NamedTuple
from zlib import crc32

from battlecalc.fight.edits import cut_to_a_party, facing_with
from battlecalc.fight.uncounted import uncounted_in
from battlecalc.pages.fight_form.team_paste import PastedTeam
from battlecalc.pages.fight_form.writing import (
    field_params,
    fight_params,
    party_params,
    side_inputs_of,
    with_implied_params,
)
from battlecalc.presenters.grid import Cell, Grid, Heading
from battlecalc.presenters.uncounted import uncounted_sentences
from dex.web.links import link_to, query_string


class GridOptions(NamedTuple):
    shows_figures: bool = False
    waits_for_verdicts: bool = False  # Otherwise the page fetches them once it shows the damage.


_AT_A_GLANCE = GridOptions()


def grid_context(
    grid: Grid, pasted: Mapping[str, PastedTeam | None] = {}, options: GridOptions = _AT_A_GLANCE
) -> dict[str, Any]:
    """For templates/grid/grid_results.jinja. `pasted` has the text that a side came from."""
    fight = grid.fight

    def side_params(side: str, heading: Heading) -> dict[str, str]:
        party = cut_to_a_party(facing_with(fight, side, heading.place).party(side))
        return party_params(party, side, fight.field.catalog, pasted.get(side))

    # A side is written once for its row or column, and not once for each cell.
    field = field_params(fight)
    rows = {row.place: side_params("a", row) for row in grid.rows}
    columns = {column.place: side_params("b", column) for column in grid.columns}

    def cell_link(cell: Cell) -> str:
        taken, calculation = cell.duel.taken, cell.duel.calculation
        is_in_danger = taken and (taken.is_lethal or taken.critical_danger)
        own = {
            "weather": calculation.field.weather,
            "a-intimidate": 1 if calculation.a.intimidate else None,
            "b-intimidate": 1 if calculation.b.intimidate else None,
            "show": f"b{taken.slot}" if taken and is_in_danger else None,
        }
        both = with_implied_params(field | rows[cell.row.place] | columns[cell.column.place], fight)
        return link_to("/calc/", both | own)

    is_judged_now = grid.is_judged and (options.waits_for_verdicts or not grid.is_played)
    is_judged_later = grid.is_judged and not is_judged_now
    return {
        "grid": grid,
        "cell_link": cell_link,
        "grid_fight": fight_params(fight, pasted),
        "uncounted": uncounted_sentences(uncounted_in(fight, is_under_way=False)),
        "shows_figures": options.shows_figures,
        "judgements": grid.all_judgements() if is_judged_now else None,
        "verdicts_query": _verdicts_query(grid, pasted, options) if is_judged_later else {},
    }


def _verdicts_query(
    grid: Grid, pasted: Mapping[str, PastedTeam | None], options: GridOptions
) -> dict[str, object]:
    """It is posted, so it can hold a team that is too long for a link."""
    fight = grid.fight_in_view
    query: dict[str, object] = dict(fight_params(fight, pasted))
    for side in "ab":
        team = side_inputs_of(fight.party(side), fight.field.catalog, pasted.get(side)).team
        if team and not team.fits_a_link:
            query[f"{side}-team"] = team.text
    query |= {"entry_abilities": int(grid.entry_abilities), "figures": int(options.shows_figures)}
    # A reply names the grid that asked for it, so that a late one cannot land in a newer grid.
    return query | {"grid_id": crc32(query_string(query).encode())}
