"""Natures as JSON."""

from dex.pages.generic.api import Results, find
from dex.presenters import replies
from dex.records import Nature
from dex.web.api import NoParameters, api
from dex.web.costs import Cost, costs


@costs(Cost.LIGHT)
@api()
def all_natures(form: NoParameters) -> Results[replies.NatureReply]:
    """Lists natures."""
    natures = [replies.nature(each) for each in form.catalog.natures.values()]
    return Results(count=len(natures), results=natures)


@costs(Cost.LIGHT)
@api()
def nature(form: NoParameters, slug: str) -> replies.NatureReply:
    """One nature."""
    return replies.nature(find(form, Nature, slug))
