"""One set against all."""

from collections import Counter
from itertools import takewhile
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse

from battlecalc.fight.model import Party
from battlecalc.pages.fight_form.page import fight_page
from battlecalc.pages.fight_form.writing import fight_params, pokemon_params
from battlecalc.pages.versus.form import SORT_TITLES, Row, VersusForm
from battlecalc.presenters.best_move import best_line, move_order
from battlecalc.presenters.move_wording import odds
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.costs import Cost, costs
from dex.web.downloads import csv_download
from dex.web.links import link_to
from dex.web.live import computes_only, plain_errors

_PAGE_SIZE = 50
_MANY_HITS = 4
_DESCENDING_FIRST = ("damage", "speed")


@costs(Cost.HEAVY)
@computes_only
def versus(request: HttpRequest) -> HttpResponse:
    return fight_page(request, VersusForm.for_page(request), "versus/versus", _results)


def _ranked(form: VersusForm) -> list[Row]:
    """Of the foes that are sure to fall at once, the sturdiest say the most, and so come first."""
    rows = form.rows()
    if form.inputs.reverse or form.inputs.sort != "ko":
        return rows
    sure = list(takewhile(lambda row: row.how_soon()[:2] == (1, -1), rows))
    return [*reversed(sure), *rows[len(sure) :]]


def _tally(rows: list[Row]) -> list[tuple[str, int]]:
    """How many foes take each number of hits, at best."""
    counts = Counter(min(row.how_soon()[0], _MANY_HITS) for row in rows)
    names = {1: "OHKO", _MANY_HITS: f"{_MANY_HITS}HKO+"}
    return [(names.get(hits, f"{hits}HKO"), count) for hits, count in sorted(counts.items())]


def _results(form: VersusForm) -> dict[str, Any]:
    ranked = _ranked(form)
    page = Paginator(ranked, _PAGE_SIZE).get_page(form.inputs.page)
    attacker = "b" if form.inputs.role == "defending" else "a"
    mine = fight_params(form.fight._replace(b=Party()), form.pasted_teams())

    def link(row: Row) -> str:
        origin = row.slug if row.slug in form.catalog.sets else None
        show = f"{attacker}{row.best.slot}" if row.best else None
        return link_to(
            "/calc/", mine | pokemon_params(row.foe, "b") | {"b-from": origin, "show": show}
        )

    rows = [
        {
            "name": row.name,
            "species": row.foe.species,
            "best": best_line(row.best),
            "speed": row.speed,
            "move_order": move_order(row.first_chance),
            "link": link(row),
        }
        for row in page
    ]
    descending = (form.inputs.sort in _DESCENDING_FIRST) != form.inputs.reverse
    columns = [
        {
            "title": title,
            "link": form.link(
                {
                    "sort": key,
                    "page": None,
                    "reverse": 1 if key == form.inputs.sort and not form.inputs.reverse else None,
                }
            ),
            "sorted": key == form.inputs.sort and ("descending" if descending else "ascending"),
        }
        for key, title in SORT_TITLES.items()
    ]
    query = form.link({"page": None})
    return {"rows": rows, "columns": columns, "page": page, "tally": _tally(ranked), "link": query}


@costs(Cost.HEAVY)
@computes_only
def versus_csv(request: HttpRequest) -> HttpResponse:
    form = VersusForm.for_api(request)
    if not form.is_valid():
        return plain_errors(form)
    header = [
        *(_("Foe"), _("Level"), _("Speed"), _("Best move"), _("Least damage"), _("Most damage")),
        *(_("Target’s HP"), _("Turns to knock out"), _("Chance on rolls"), _("Chance overall")),
        *(_("Least damage, %"), _("Most damage, %"), _("Not counted")),
    ]
    rows = map(_csv_row, form.rows())
    name = f"{form.built['a'].pokemon.species.slug}-{form.inputs.role}.csv"
    return csv_download(name, [header, *(row + [""] * (len(header) - len(row)) for row in rows)])


def _csv_row(row: Row) -> list[object]:
    cells: list[object] = [row.name, row.foe.level, row.speed]
    if not row.best:
        return cells
    exchange, verdict = row.best.exchange, row.best.verdict
    damages, max_hp = exchange.use.damage_range(), exchange.target.stats.hp
    cells += [exchange.attack.move.name_in(active_language()), *damages, max_hp]
    if verdict:
        cells += [verdict.turn, _rounded(verdict.on_rolls), _rounded(verdict.with_everything)]
    else:
        cells += ["", "", ""]
    # Rounded down as on the page, so that 100 always knocks out.
    cells += [1000 * damage // max_hp / 10 for damage in damages]
    return [*cells, odds(exchange, verdict).uncounted]


def _rounded(chance: float) -> float:
    """To four places, and 0 or 1 only when it is exactly that."""
    return chance if chance in (0, 1) else min(0.9999, max(0.0001, round(chance, 4)))
