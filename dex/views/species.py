"""A species' page, its sprite, and species side by side."""

from collections.abc import Callable
from html import escape

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from dex import sprites, terms
from dex.browse import matchups, sections, words
from dex.browse.markup import Markup, cell, chips, factor, markup_for, tone_of
from dex.browse.relations import relations
from dex.forms.questions import SPECIES_SLOTS, CompareForm, GameForm
from dex.records import Species
from dex.stats import Stat
from dex.uploaded_sprites import uploaded_sprite
from dex.views.pages import detail_page, tabs
from dex.web.labels import STAT_NAMES
from dex.web.live import Context, live_page
from dex.web.request import catalog_for

_A_YEAR = 365 * 24 * 3600


@detail_page(Species, "dex/species.html")
def species(request: HttpRequest, record: Species, markup: Markup) -> Context:
    catalog, related = markup.catalog, relations(markup.catalog)
    base = record.form_of or record.slug
    form = GameForm(request.GET.dict(), catalog)
    previous, following = related.neighbours.get(base, (None, None))
    forms = related.forms.get(base, ())
    held = related.wild_items_of.get(record.slug) or related.wild_items_of.get(base, ())
    sightings = related.sightings_of.get(record.slug) or related.sightings_of.get(base, ())
    return {
        "form": form,
        "previous": previous,
        "next": following,
        "sprite": markup.installed.url_of(record),
        "genus": record.genus_in(markup.language),
        "type_names": "/".join(catalog.types[t].name_in(markup.language) for t in record.types),
        "stats": sections.base_stats(record),
        "total": sum(record.base_stats),
        "abilities": [catalog.abilities[slug] for slug in record.abilities],
        "matchups": markup.by_multiplier(matchups.damage_taken(catalog, record.types)),
        "ability_matchups": [
            (ability, markup.by_multiplier(changed, neutral=True))
            for ability, changed in matchups.ability_changes(catalog, record).items()
        ],
        "family": sections.evolutions(related.family(record), markup),
        "forms": chips(f"{markup.link(e)} {markup.types(*e.types)}" for e in forms if forms[1:]),
        "facts": _facts(record, markup),
        "held": sections.wild_items(held, markup, show_holders=False),
        "places": sections.places(sightings, markup),
        "tabs": tabs(form, "game", _("All games")),
        "learnset": sections.learnset(record, form["game"], markup),
        "sets": sections.ready_sets(related.sets_of.get(record.slug, ()), markup),
        "trainers": len(related.trainers_with.get(record.slug, ())),
    }


def _facts(record: Species, markup: Markup) -> list[tuple[str, object]]:
    groups = ", ".join(
        f'<a href="/dex/?egg_group={escape(group)}">{markup.term(terms.EGG_GROUPS, group)}</a>'
        for group in record.egg_groups
    )
    growth = _("%(rate)s (%(total)s Exp. at level 100)") % {
        "rate": terms.GROWTH_RATES[record.growth],
        "total": f"{words.TOTAL_EXPERIENCE[record.growth]:,}".replace(",", "\u202f"),
    }
    return [
        (_("EV yield"), words.spread_of(record.ev_yield) or "—"),
        (_("Base experience"), record.base_exp),
        (_("Growth"), growth),
        (_("Base friendship"), record.friendship),
        (_("Gender"), words.genders_of(record)),
        (_("Egg groups"), SafeString(groups)),
        (_("Egg cycles"), record.egg_cycles),
        (_("Size"), words.size_of(record)),
    ]


@require_safe
def sprite(request: HttpRequest, slug: str) -> HttpResponse:
    record, installed = catalog_for(request).species.get(slug), sprites.installed()
    png = uploaded_sprite(slug) if record and record.has_uploaded_sprite else None
    if record and not png and (stem := installed.stem_of(record)):
        png = (sprites.folder() / f"{stem}.png").read_bytes()
    if not record or not png:
        raise Http404
    response = HttpResponse(png, content_type="image/png")
    if request.get_full_path() == installed.url_of(record):
        patch_cache_control(response, public=True, max_age=_A_YEAR, immutable=True)
    return response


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
    facts = [_facts(each, markup) for each in chosen]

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
