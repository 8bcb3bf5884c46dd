"""The damage calculator."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse

from battlecalc.engine.analysis.dangers import dangers, weathers_of
from battlecalc.formats.paste import write_member
from battlecalc.pages.calc.doubles import doubles
from battlecalc.pages.calc.form import CalcForm
from battlecalc.pages.calc.results import calculator_results
from battlecalc.pages.fight_form.costs import light_unless_many_sets
from battlecalc.pages.shared.sides_form import OneSideForm
from battlecalc.presenters.dangers import danger_in_words
from dex.web.costs import costs
from dex.web.live import computes_only, live_page, plain_errors
from dex.web.macros import macros
from dex.web.query import query_string, request_data
from dex.web.request import catalog_for

_OTHER_SIDE = {"a": "b", "b": "a"}


@costs(light_unless_many_sets)
@computes_only
def calculator(request: HttpRequest) -> HttpResponse:
    form = CalcForm.for_page(request)
    return live_page(request, form, "calc/calc", _results, lambda form: {"link": form.link()})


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
    show = form.inputs.show and _OTHER_SIDE[form.inputs.show[0]] + form.inputs.show[1:]
    link = query_string(_swapped(form.link_params()) | {"show": show})
    return HttpResponseRedirect(f"{reverse('calc')}?{link}")


@costs(light_unless_many_sets)
@computes_only
def onward(request: HttpRequest, question: str) -> HttpResponse:
    """Takes the calculation and its chosen move to the page that answers `question`."""
    form = CalcForm.for_page(request)
    if not form.is_valid():
        return HttpResponseRedirect(f"{reverse('calc')}?{form.link()}")
    chosen = form.moves.chosen or "a1"
    attacker, slot = chosen[0], int(chosen[1])
    move = form.side(attacker).moves[slot - 1].move
    slug = move and move.slug
    params: dict[str, Any] = {**form.fight_params()}
    # These pages work on side a, so the side that the question is about must become that.
    subject = {"survive": _OTHER_SIDE[attacker], "knock-out": attacker, "sequence": attacker}
    if subject.get(question) == "b":
        params = _swapped(params)
    page, asked = {
        "survive": ("solve", {"goal1": question, "goal1_move": slug}),
        "knock-out": ("solve", {"goal1": question, "goal1_move": slug}),
        "reverse": ("reverse", {"attacker": attacker, "move": slug}),
        "sequence": ("sequence", {"steps": move and f"1.{slot}"}),
        "battle": ("battle", {}),
    }[question]
    return HttpResponseRedirect(f"{reverse(page)}?{query_string(params | asked)}")


@costs(light_unless_many_sets)
@computes_only
def export(request: HttpRequest, side: str) -> HttpResponse:
    """One side as a paste, whatever state the rest of its page is in."""
    data = request_data(request)
    own = {"a" + name[1:]: text for name, text in data.items() if name.startswith(f"{side}-")}
    # How it stands in this battle is no part of the set, and must not stop its export.
    own = {name: text for name, text in own.items() if not name.startswith(("a-hp", "a-stage"))}
    form = OneSideForm(own | {"rules": data.get("rules", "")}, catalog_for(request))
    if not form.is_valid():
        return plain_errors(form)
    party = form.party("a")
    as_a_set = party.members[party.out]._replace(hp=None, status=None, origin="")
    return HttpResponse(write_member(as_a_set), "text/plain; charset=utf-8")


def _swapped(params: Mapping[str, Any]) -> dict[str, Any]:
    renamed = {
        _OTHER_SIDE[name[0]] + name[1:] if name[:2] in ("a-", "b-") else name: text
        for name, text in params.items()
    }
    return dict(sorted(renamed.items()))
