"""Species side by side, as JSON."""

from dex.mechanics import matchups
from dex.pages.compare.form import CompareForm
from dex.pages.generic.api import DefenderReply, Results
from dex.presenters import replies
from dex.web.api import api
from dex.web.costs import Cost, costs


class ComparedReply(replies.SpeciesSummary, DefenderReply):
    pass


@costs(Cost.LIGHT)
@api(CompareForm)
def compare(form: CompareForm) -> Results[ComparedReply]:
    """Up to six species, in the order given."""
    compared = [
        ComparedReply(
            **replies.species(each), damage_taken=matchups.damage_taken(form.catalog, each.types)
        )
        for each in form.species
    ]
    return Results(count=len(compared), results=compared)
