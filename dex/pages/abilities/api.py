"""Abilities as JSON."""

from dex.games.relations import relations
from dex.pages.abilities.form import AbilityList
from dex.pages.generic.api import Results, find, listed
from dex.presenters import replies
from dex.records import Ability
from dex.web.api import NoParameters, api
from dex.web.costs import Cost, costs
from dex.web.query import QueryForm


class AbilityReply(replies.DescribedReply):
    effect: str
    species: list[str]


def _ability(record: Ability, form: QueryForm) -> AbilityReply:
    holders = relations(form.catalog).species_by_ability.get(record.slug, ())
    slugs = [each.slug for each in holders]
    return AbilityReply(**replies.described(record), effect=record.effect, species=slugs)


@costs(Cost.LIGHT)
@api(AbilityList)
def all_abilities(form: AbilityList) -> Results[AbilityReply]:
    """Lists abilities: all that pass the filters, or with `page`, 500 at a time."""
    return listed(form, lambda record: _ability(record, form))


@costs(Cost.LIGHT)
@api()
def ability(form: NoParameters, slug: str) -> AbilityReply:
    """One ability, with the species that can have it."""
    return _ability(find(form, Ability, slug), form)
