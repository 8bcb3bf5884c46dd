"""Species side by side."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from dex.pages.compare.form import SPECIES_SLOTS, CompareForm
from dex.pages.shared import matchups, sections
from dex.pages.shared.markup import cell, factor, markup_for, tone_of
from dex.pages.shared.species_facts import facts_of
from dex.records import Species
from dex.stats import Stat
from dex.web.labels import STAT_NAMES
from dex.web.live import Context, live_page


@require_safe
def compare(request: HttpRequest) -> HttpResponse:
    form = CompareForm.for_page(request)
    return live_page(
        request, form, "dex/compare", _comparison, lambda form: {"slots": SPECIES_SLOTS}
    )


def _comparison(form: CompareForm) -> Context:
    chosen, catalog, markup = form.species, form.catalog, markup_for(form.catalog)
    taken = [matchups.damage_taken(catalog, each.types) for each in chosen]
    changes = [matchups.ability_changes(catalog, each) for each in chosen]
    facts = [facts_of(each, markup) for each in chosen]

    def row(label: object, html: Callable[[Species], object]) -> tuple[object, SafeString]:
        return label, SafeString("".join(cell(html(each)) for each in chosen))

    def figures(label: object, read: Callable[[Species], int], bar: bool) -> tuple[object, str]:
        best = max(map(read, chosen), default=0)

        def html(each: Species) -> str:
            figure = f"<mark>{best}</mark>" if read(each) == best and chosen[1:] else read(each)
            return f"{figure}{sections.stat_bar(read(each)) if bar else ''}"

        return row(label, html)

    def stat_row(stat: Stat) -> tuple[object, str]:
        return figures(STAT_NAMES[stat], lambda each: each.base_stats[stat], bar=True)

    def matchup_row(slug: str) -> tuple[object, str]:
        cells = (
            f'<span class="factor {tone_of(plain[slug])}">×{factor(plain[slug])}</span>'
            + "".join(
                f" <small>{markup.link(ability)} ×{factor(values[slug])}</small>"
                for ability, values in changed.items()
                if slug in values
            )
            for plain, changed in zip(taken, changes, strict=True)
        )
        return markup.types(slug), SafeString("".join(map(cell, cells)))

    return {
        "markup": markup,
        "chosen": chosen,
        "rows": [
            row(_("Type"), lambda each: markup.types(*each.types)),
            row(_("Abilities"), lambda e: markup.links(catalog.abilities[s] for s in e.abilities)),
            *map(stat_row, Stat),
            figures(_("Total"), lambda each: sum(each.base_stats), bar=False),
            row(_("Catch rate"), lambda each: each.catch_rate),
        ],
        "facts": [
            (same[0][0], [value for _label, value in same]) for same in zip(*facts, strict=True)
        ],
        "matchups": [matchup_row(slug) for slug in catalog.types],
    }
