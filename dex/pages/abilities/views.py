"""The list of abilities, and an ability's page."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from dex.catalog import Catalog
from dex.games.relations import relations
from dex.pages.abilities.form import AbilityList
from dex.pages.generic.detail import detail_page
from dex.pages.generic.list_view import list_page
from dex.pages.species.table import SPECIES_TABLE
from dex.records import Ability
from dex.translation import gettext as _
from dex.web.costs import Cost, costs
from dex.web.live import Context


@costs(Cost.LIGHT)
@require_safe
def all_abilities(request: HttpRequest) -> HttpResponse:
    description = _("Every ability, what it does in Generation 3, and who has it.")
    return list_page(request, AbilityList, description)


@detail_page(Ability, "dex/abilities/ability.jinja")
def ability(request: HttpRequest, record: Ability, catalog: Catalog) -> Context:
    holders = relations(catalog).species_by_ability.get(record.slug, ())
    return {
        "table": SPECIES_TABLE,
        "holders": holders,
        "user": max(holders, key=lambda each: sum(each.base_stats), default=None),
    }
