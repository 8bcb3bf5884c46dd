"""The search as JSON."""

from typing import TypedDict

from dex.pages.generic import search as finding
from dex.pages.search.form import SearchForm
from dex.pages.search.site_pages import find_pages
from dex.presenters import replies
from dex.presenters.kinds import KINDS, path_of
from dex.web.api import api
from dex.web.costs import Cost, costs


class HitReply(replies.NamedReply):
    kind: str
    page: str


class PageReply(TypedDict):
    title: str
    page: str


class SearchReply(TypedDict):
    count: int
    results: list[HitReply]
    pages: list[PageReply]


@costs(Cost.LIGHT)
@api(SearchForm)
def search(form: SearchForm) -> SearchReply:
    """Finds anything by its name in any language, and forgives a typo.

    The best 100 of `count`. `kind` is the route that has the rest: `/api/v1/<kind>/<slug>`.
    With `version`, what that one lacks comes last. `pages` are the site's own that match.
    """
    found = form.records("en")
    hits = [
        HitReply(**replies.named(each), kind=KINDS[type(each)].table, page=path_of(each))
        for each in found[: finding.MAX_RESULTS]
    ]
    pages = find_pages(form.catalog, form.inputs.q or "")
    return SearchReply(
        count=len(found),
        results=hits,
        pages=[PageReply(title=each.title, page=each.path) for each in pages],
    )
