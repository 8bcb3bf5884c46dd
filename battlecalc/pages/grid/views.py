"""The match-up grid."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from battlecalc.builds import trainers_pokemon
from battlecalc.engine.duel import Duel
from battlecalc.formats.paste import PastedSet, write_paste
from battlecalc.pages.grid.form import GridForm, Member
from battlecalc.pages.shared.best import best_line, pace
from battlecalc.pages.shared.field import FIELD_PARAMS
from battlecalc.pages.shared.side import link_params_of
from battlecalc.pages.shared.wording import capitalised, pokemon_name
from dex.web.language import active_language
from dex.web.costs import Cost, costs
from dex.web.live import computes_only, live_page, plain_errors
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
    table = [
        (
            a,
            [
                _cell(each, f"{field}&{a['link']}&{b['link']}")
                for b, each in zip(heads["b"], duels, strict=True)
            ],
        )
        for a, duels in zip(heads["a"], form.duels(rows, columns), strict=True)
    ]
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


def _cell(duel: Duel, link: str) -> dict[str, Any]:
    taken, calculation, cautions = duel.taken, duel.calculation, _cautions(duel)
    own_params = {
        "weather": calculation.field.weather,
        "a-intimidate": 1 if calculation.a.intimidate else None,
        "b-intimidate": 1 if calculation.b.intimidate else None,
        "show": taken and f"b{taken.slot}",
    }
    return {
        "link": f"{link}&{query_string(own_params)}",
        "tone": "bad" if taken and taken.can_knock_out_at_once else "warn" if cautions else "good",
        "dealt": best_line(duel.dealt),
        "taken": best_line(taken),
        "cautions": cautions,
        "pace": capitalised(pace(duel.first_chance)),
    }


def _cautions(duel: Duel) -> list[str]:
    language, cautions = active_language(), []
    if duel.taken and duel.taken.critical_danger:
        cautions.append(_("Only a critical hit knocks it out"))
    if move := duel.quick_kill:
        cautions.append(
            _("%(move)s goes first and can knock it out") % {"move": move.name_in(language)}
        )
    if move := duel.retaliation:
        cautions.append(_("%(move)s returns twice the damage") % {"move": move.name_in(language)})
    return cautions
