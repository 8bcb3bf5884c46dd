"""The list of species, a species' page, and its sprite."""

from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from dex import sprites
from dex.catalog import Catalog
from dex.catalog.examples import example_game
from dex.games.encounter_tables import lacks_gifts
from dex.games.relations import grouped, relations, wild_item_odds
from dex.mechanics import matchups
from dex.pages.generic.detail import detail_page, version_tabs
from dex.pages.generic.list_view import list_page
from dex.pages.generic.my_game import MyGameForm
from dex.pages.species.form import SpeciesList
from dex.records import Species
from dex.sprites.uploads import uploaded_sprite
from dex.stats import MAX_IV, MAX_USEFUL_EV, Stat, one_stat
from dex.translation import gettext as _
from dex.web.costs import Cost, costs
from dex.web.live import Context
from dex.web.request import catalog_for

_A_YEAR = 365 * 24 * 3600
_RANGE_LEVELS = (50, 100)


@costs(Cost.LIGHT)
@require_safe
def all_species(request: HttpRequest) -> HttpResponse:
    description = _(
        "Every Generation 3 Pokémon, by type, ability, move, egg group, base stats and catch rate."
    )
    return list_page(request, SpeciesList, description)


@detail_page(Species, "dex/species/species.jinja")
def species(request: HttpRequest, record: Species, catalog: Catalog) -> Context:
    related = relations(catalog)
    base = record.form_of or record.slug
    form = MyGameForm(request.GET.dict(), catalog)
    mine = form.mine
    own_form = mine.form_of(record)
    previous, following = related.neighbours.get(base, (None, None))
    held = related.wild_items_of.get(record.slug) or related.wild_items_of.get(base, ())
    seen = mine.encounters_in_any_game(record)
    trainers = related.trainers_with.get(record.slug, ())
    return {
        "form": form,
        "previous": previous,
        "following": following,
        "stats": [_stat_row(record, stat) for stat in Stat],
        "damage_taken": matchups.damage_taken(catalog, record.types),
        "ability_changes": matchups.ability_changes(catalog, record),
        "family": related.family(record),
        "forms": related.forms.get(base, ()),
        "held": wild_item_odds(mine.wild_items(held)),
        "encounters": mine.encounters(seen),
        "found_in": {version for each in seen for version in each.versions},
        "lacks_gifts": lacks_gifts(catalog, mine.games),
        "own_form": own_form,
        "own_forms": mine.forms_of(record),
        "tools_version": mine.versions[0] if mine.game else None,
        "usual_game": example_game(catalog),
        "tabs": version_tabs(mine, catalog.versions),
        "learned_by": grouped(mine.learnset(own_form.slug), lambda each: [each.method]),
        "inherited": related.inherited(own_form.slug, mine.games),
        "machines": related.machines,
        "sets": related.sets_of.get(record.slug, ()),
        "trainers": sum(each.met and mine.meets(each) for each in trainers),
    }


class StatRow(NamedTuple):
    stat: Stat
    base: int
    ranges: list[tuple[int, int]]  # The least and the most, at each of two levels.


def _stat_row(record: Species, stat: Stat) -> StatRow:
    """From no IVs or EVs and a hindering nature, to the most of each and a helpful one."""
    base = record.base_stats[stat]
    ranges = [
        (
            one_stat(stat, base, 0, 0, level, 90),
            one_stat(stat, base, MAX_IV, MAX_USEFUL_EV, level, 110),
        )
        for level in _RANGE_LEVELS
    ]
    return StatRow(stat, base, ranges)


@costs(Cost.LIGHT)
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
