"""The search as JSON."""

from dex.pages.generic import search as finding
from dex.pages.generic.api import Results
from dex.pages.search.form import SearchForm
from dex.presenters import replies
from dex.presenters.kinds import KINDS, path_of
from dex.web.api import api
from dex.web.costs import Cost, costs


class HitReply(replies.NamedReply):
    kind: str
    page: str


@costs(Cost.LIGHT)
@api(SearchForm)
def search(form: SearchForm) -> Results[HitReply]:
    """Finds anything by its name in any language, and forgives a typo.

    The best 100 of `count`. `kind` is the route that has the rest: `/api/v1/<kind>/<slug>`.
    """
    found = finding.search(form.catalog, form.inputs.q or "", "en")
    hits = [
        HitReply(**replies.named(each), kind=KINDS[type(each)].table, page=path_of(each))
        for each in found[: finding.MAX_RESULTS]
    ]
    return Results(count=len(found), results=hits)
