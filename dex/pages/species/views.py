"""The list of species, a species' page, and its sprite."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from dex import sprites
from dex.pages.shared import matchups, sections
from dex.pages.shared.detail import detail_page, tabs
from dex.pages.shared.list_view import Listing
from dex.pages.shared.markup import Markup, chips
from dex.pages.shared.relations import relations
from dex.pages.shared.species_facts import facts_of
from dex.pages.species.form import GameForm, SpeciesList
from dex.records import Species
from dex.uploaded_sprites import uploaded_sprite
from dex.web.live import Context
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
        "facts": facts_of(record, markup),
        "held": sections.wild_items(held, markup, show_holders=False),
        "places": sections.places(sightings, markup),
        "tabs": tabs(form, "game", _("All games")),
        "learnset": sections.learnset(record, form["game"], markup),
        "sets": sections.ready_sets(related.sets_of.get(record.slug, ()), markup),
        "trainers": len(related.trainers_with.get(record.slug, ())),
    }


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


all_species = Listing(
    SpeciesList,
    gettext_lazy(
        "Every Generation 3 Pokémon, by type, ability, move, egg group, base stats and catch rate."
    ),
).as_view()
