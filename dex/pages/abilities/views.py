"""The list of abilities, and an ability's page."""

from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from dex.pages.abilities.form import AbilityList
from dex.pages.shared import tables
from dex.pages.shared.detail import detail_page
from dex.pages.shared.list_view import Listing
from dex.pages.shared.markup import Markup
from dex.pages.shared.relations import relations
from dex.records import Ability
from dex.web.live import Context


@detail_page(Ability, "dex/ability.html")
def ability(request: HttpRequest, record: Ability, markup: Markup) -> Context:
    holders = relations(markup.catalog).species_by_ability.get(record.slug, ())
    return {
        "species": tables.SPECIES.html(holders, markup),
        "user": max(holders, key=lambda each: sum(each.base_stats), default=None),
    }


all_abilities = Listing(
    AbilityList, gettext_lazy("Every ability, what it does in Generation 3, and who has it.")
).as_view()
