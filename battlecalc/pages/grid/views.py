"""The match-up grid."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from battlecalc.engine.duel import Duel
from battlecalc.pages.grid.form import GridForm, Member
from battlecalc.pages.shared.field import FIELD_PARAMS
from battlecalc.pages.shared.side import link_params_of
from battlecalc.pages.shared.wording import pokemon_name
from dex.web.costs import Cost, costs
from dex.web.live import computes_only, live_page
from dex.web.query import query_string


@costs(Cost.HEAVY)
@computes_only
def grid(request: HttpRequest) -> HttpResponse:
    return live_page(request, GridForm.for_page(request), "grid/grid", _results)


def _results(form: GridForm) -> dict[str, Any]:
    rows, columns = form.members("a"), form.members("b")
    linked = form.link_params()
    field = query_string(
        {name: text for name, text in linked.items() if name in FIELD_PARAMS and name != "weather"}
    )
    heads = {
        side: [_head(form, side, each) for each in members]
        for side, members in (("a", rows), ("b", columns))
    }
    table = []
    for a, duels in zip(heads["a"], form.duels(rows, columns), strict=True):
        links = [
            _link(each, f"{field}&{a['link']}&{b['link']}")
            for b, each in zip(heads["b"], duels, strict=True)
        ]
        table.append((a, list(zip(form.cells(duels), links, strict=True))))
    return {
        "columns": heads["b"],
        "rows": table if columns else [],
        "a_page": form.page("a"),
        "b_page": form.page("b"),
        "trainer_link": (trainer := form.teams["b"].trainer) and f"b-trainer={trainer.slug}",
        "battle_link": form.link({"a-page": None, "b-page": None, "entry_abilities": None}),
    }


def _head(form: GridForm, side: str, member: Member) -> dict[str, Any]:
    pokemon = member.side.pokemon
    flags = form.team_inputs(side).badges.as_state()
    link = link_params_of(pokemon, side) | {
        f"{side}-{name}": "1" for name, on in flags.items() if on
    }
    if trainer := form.teams[side].trainer:
        link |= {f"{side}-trainer": trainer.slug, f"{side}-slot": str(member.place)}
    return {"name": pokemon_name(pokemon), "pokemon": pokemon, "link": query_string(link)}


def _link(duel: Duel, base: str) -> str:
    calculation = duel.calculation
    own_params = {
        "weather": calculation.field.weather,
        "a-intimidate": 1 if calculation.a.intimidate else None,
        "b-intimidate": 1 if calculation.b.intimidate else None,
        "show": f"b{duel.taken.slot}" if duel.taken else None,
    }
    return f"{base}&{query_string(own_params)}"
