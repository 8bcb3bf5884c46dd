"""The damage calculator."""

from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse

from battlecalc.forms.calc import CalcForm
from battlecalc.paste import write_set
from battlecalc.presenters.calc import calculator_results
from dex.web.live import computes_only, live_page
from dex.web.query import query_string

_OTHER_SIDE = {"a": "b", "b": "a"}


@computes_only
def calculator(request: HttpRequest) -> HttpResponse:
    return live_page(request, CalcForm.for_page(request), "calc/calc", _results)


def _results(form: CalcForm) -> dict[str, Any]:
    context = calculator_results(form.calculation, form["show"], form["critical_steps"])
    params = form.link_params() | {"show": context["chosen"] or None}
    if other := context.get("other_rules"):
        other["link"] = query_string(params | {"rules": other["slug"]})
    return context | {"link": query_string(params), "critical_steps": form["critical_steps"]}


@computes_only
def swap(request: HttpRequest) -> HttpResponse:
    """The same calculation with the sides changed over. Text that was refused goes along."""
    form = CalcForm.for_page(request)
    swapped = {
        _OTHER_SIDE[name[0]] + name[1:] if name[:2] in ("a-", "b-") else name: text
        for name, text in form.link_params().items()
    }
    swapped["show"] = _OTHER_SIDE[form["show"][0]] + form["show"][1:]
    return HttpResponseRedirect(f"{reverse('calc')}?{query_string(dict(sorted(swapped.items())))}")


@computes_only
def export(request: HttpRequest, side: str) -> HttpResponse:
    """One side as a paste."""
    form = CalcForm.for_api(request)
    if form.is_valid():
        return HttpResponse(write_set(form.built[side].pokemon), "text/plain; charset=utf-8")
    lines = (f"{form.label(name)}: {' '.join(why)}\n" for name, why in form.errors.items())
    return HttpResponse("".join(lines), "text/plain; charset=utf-8", status=400)
