"""The damage calculator."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from battlecalc.engine.analysis.dangers import dangers, weathers_of
from battlecalc.fight.model import OTHER_SIDE
from battlecalc.formats.paste import write_member
from battlecalc.pages.calc.doubles import doubles
from battlecalc.pages.calc.form import CalcForm
from battlecalc.pages.calc.results import calculator_results
from battlecalc.pages.fight_form.costs import light_unless_many_sets
from battlecalc.pages.fight_form.form import FightForm
from battlecalc.pages.fight_form.inputs import MySideInputs
from battlecalc.pages.fight_form.page import fight_page
from battlecalc.pages.fight_form.side_inputs import SideInputs, side_group
from battlecalc.presenters.dangers import danger_in_words
from dex.web.costs import costs
from dex.web.links import PACK, link_to, query_string
from dex.web.live import computes_only, plain_errors
from dex.web.macros import macros
from dex.web.query import request_data
from dex.web.request import catalog_for


class ExportInputs(MySideInputs):
    a: SideInputs = side_group("a")


class ExportForm(FightForm):
    inputs: ExportInputs
    sides = "a"


@costs(light_unless_many_sets)
@computes_only
def calculator(request: HttpRequest) -> HttpResponse:
    form = CalcForm.for_page(request)
    return fight_page(request, form, "calc/calc", _results, _next_foe)


def _next_foe(form: CalcForm) -> int | None:
    return form.trainers_choice.next_in


def _results(form: CalcForm) -> dict[str, Any]:
    critical, trainer = form.inputs.critical_steps, form.trainers_choice
    results = calculator_results(form.calculation, form.moves, critical, trainer)
    form.regions["ticker"] = macros("calc/ticker.jinja").ticker(results.directions)
    return {
        "results": results,
        "trainer": trainer,
        "doubles": doubles(form),
        "dangers": _dangers(form),
    }


def _dangers(form: CalcForm) -> list[str]:
    """The grid's warnings, for a fight of the story, where a loss can be for good."""
    foes = form.party("b")
    if not foes.trainer:
        return []
    weathers = weathers_of(member.pokemon for member in foes.members if not member.fainted)
    found = dangers(form.calculation, form.moves.own, form.moves.foes, weathers)
    return [danger_in_words(each) for each in found]


@costs(light_unless_many_sets)
@computes_only
def swap(request: HttpRequest) -> HttpResponse:
    """The same calculation with the sides changed over. Text that was refused goes along."""
    form = CalcForm.for_page(request)
    show = form.inputs.show and OTHER_SIDE[form.inputs.show[0]] + form.inputs.show[1:]
    return HttpResponseRedirect(link_to("/calc/", _swapped(form.link_params()) | {"show": show}))


@costs(light_unless_many_sets)
@computes_only
def onward(request: HttpRequest, question: str) -> HttpResponse:
    """Takes the calculation and its chosen move to the page that answers `question`."""
    form = CalcForm.for_page(request)
    if not form.is_valid():
        return HttpResponseRedirect(link_to("/calc/", form.link_params()))
    params: dict[str, Any] = form.fight_params()
    chosen = form.moves.chosen or "a1"
    # These pages work on my side. Only where neither side is a party, and so "mine" means little,
    # does a move that the visitor chose turn the question to the other.
    attacker = {"survive": "b", "knock-out": "a", "sequence": "a"}.get(question, chosen[0])
    has_parties = any(
        party.team or party.active.roster_id for party in (form.fight.a, form.fight.b)
    )
    if chosen[0] != attacker and form.inputs.show and not has_parties:
        params = _swapped(params)
    elif chosen[0] != attacker:
        chosen = form.moves.leading.get(attacker, f"{attacker}1")
    move = form.side(chosen[0]).moves[int(chosen[1]) - 1].move
    slug = move and move.slug
    path, asked = {
        "survive": ("/solve/", {"goal1": question, "goal1_move": slug}),
        "knock-out": ("/solve/", {"goal1": question, "goal1_move": slug}),
        "reverse": ("/reverse/", {"attacker": attacker, "move": slug}),
        "sequence": ("/sequence/", {"steps": move and f"1.{chosen[1]}"}),
        "battle": ("/battle/", {}),
    }[question]
    # The page says why, if it cannot take these rules.
    query = query_string(params | asked | {PACK: form.catalog.pack_id or None})
    return HttpResponseRedirect(f"{path}?{query}")


@costs(light_unless_many_sets)
@computes_only
def export(request: HttpRequest, side: str) -> HttpResponse:
    """One side as a paste, whatever state the rest of its page is in."""
    data = request_data(request)
    own = {"a" + name[1:]: text for name, text in data.items() if name.startswith(f"{side}-")}
    # How it stands in this battle is no part of the set, and must not stop its export.
    own = {name: text for name, text in own.items() if not name.startswith(("a-hp", "a-stage"))}
    form = ExportForm(own | {"rules": data.get("rules", "")}, catalog_for(request))
    if not form.is_valid():
        return plain_errors(form)
    as_a_set = form.fight.a.active.healed()._replace(origin="")
    return HttpResponse(write_member(as_a_set), "text/plain; charset=utf-8")


def _swapped(params: Mapping[str, Any]) -> dict[str, Any]:
    renamed = {
        OTHER_SIDE[name[0]] + name[1:] if name[:2] in ("a-", "b-") else name: text
        for name, text in params.items()
    }
    return dict(sorted(renamed.items()))
