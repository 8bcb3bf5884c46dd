"""The type chart with its two questions, and a type's page."""

from collections import Counter

from django.http import HttpRequest, HttpResponse
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from dex.pages.shared import matchups, tables
from dex.pages.shared.detail import detail_page
from dex.pages.shared.markup import Markup, chips, factor, markup_for, small, tone_of
from dex.pages.types.form import MOVE_SLOTS, ChartForm
from dex.records import Type
from dex.web.labels import CATEGORIES
from dex.web.live import Context, live_page


@require_safe
def chart(request: HttpRequest) -> HttpResponse:
    return live_page(request, ChartForm.for_page(request), "dex/chart", _answers, _chart)


def _chart(form: ChartForm) -> Context:
    catalog, markup = form.catalog, markup_for(form.catalog)

    def square(attacking: str, defending: str) -> str:
        value = catalog.chart.multiplier(attacking, (defending,))
        edited = any(each.edited for each in catalog.chart.matchups(attacking, (defending,)))
        css = f"{tone_of(value)} changed" if edited else tone_of(value)
        return f'<td class="{css}">{"" if value == 1 else factor(value)}</td>'

    rows = "".join(
        f'<tr><th scope="row">{markup.types(attacking)}</th>'
        f"{''.join(square(attacking, defending) for defending in catalog.types)}</tr>"
        for attacking in catalog.types
    )
    is_edited = ' changed"' in rows or any(each.edited for each in catalog.types.values())
    return {
        "columns": [markup.types(slug) for slug in catalog.types],
        "rows": SafeString(rows),
        "edited": markup.edited(is_edited),
        "slots": MOVE_SLOTS,
    }


def _answers(form: ChartForm) -> Context:
    catalog, markup, defending = form.catalog, markup_for(form.catalog), form.defending
    answers: dict[str, object] = {"markup": markup, "defending": defending}
    if defending:
        taken = matchups.damage_taken(catalog, defending, form["ability"])
        alike = (e for e in catalog.species.values() if set(e.types) == set(defending))
        answers["taken"] = markup.by_multiplier(taken, neutral=True)
        answers["alike"] = chips(map(markup.link, alike))
    if attacks := form.attacks:
        best = {slug: matchups.best_multiplier(catalog, attacks, (slug,)) for slug in catalog.types}
        covered = matchups.coverage(catalog, attacks)
        answers["best"] = markup.by_multiplier(best, neutral=True)
        answers["counts"] = Counter(tone_of(each.best) for each in covered)
        answers["walls"] = [
            (factor(value), tone_of(value), _walls(covered, value, markup))
            for value in sorted({each.best for each in covered if each.best < 1})
        ]
    return answers


def _walls(covered: list[matchups.Covered], value: float, markup: Markup) -> SafeString:
    return chips(
        f"{markup.link(species)}{small(ability and ability.name_in(markup.language))}"
        for species, best, ability in covered
        if best == value
    )


@detail_page(Type, "dex/type.html")
def one_type(request: HttpRequest, record: Type, markup: Markup) -> Context:
    catalog, slug = markup.catalog, record.slug
    return {
        "category": None if catalog.split_by_move else CATEGORIES[record.category],
        "dealt": markup.by_multiplier(matchups.damage_dealt(catalog, slug)),
        "taken": markup.by_multiplier(matchups.damage_taken(catalog, (slug,))),
        "boosters": [each for each in catalog.items.values() if each.boosted_type == slug],
        "species": chips(markup.link(e) for e in catalog.species.values() if slug in e.types),
        "moves": tables.MOVES.html((e for e in catalog.moves.values() if e.type == slug), markup),
    }
