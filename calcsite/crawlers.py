"""The sitemap and robots.txt."""

from django.contrib.sitemaps import Sitemap, views
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from dex.catalog import Catalog
from dex.presenters.kinds import KINDS, path_of
from dex.web.costs import Cost, costs
from dex.web.request import catalog_for
from dex.web.sections import offered_sections

# An address with a query is a calculation or a filter, and there is no end to those.
_DISALLOWED = ("/admin/", "/api/v1/", "/play/*/", "/plan/*/", "/search/", "/*?")
_ALLOWED = ("/sprites/", "/types.css")


class Pages(Sitemap):
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog

    def items(self) -> list[str]:
        tools = [
            page.path
            for section in offered_sections(self.catalog.site)
            for page in section.pages or (section,)
        ]
        indexes = (kind.index(self.catalog) for kind in KINDS.values())
        records = [path_of(record) for index in indexes for record in index.values()]
        return [*dict.fromkeys(tools), "/api/", "/changes/", *records]

    def location(self, item: str) -> str:
        return item


@costs(Cost.HEAVY)
@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    return views.sitemap(request, {"pages": Pages(catalog_for(request))})


@costs(Cost.LIGHT)
@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    lines = [
        "User-agent: *",
        *(f"Allow: {path}" for path in _ALLOWED),
        *(f"Disallow: {path}" for path in _DISALLOWED),
        f"Sitemap: {request.build_absolute_uri('/sitemap.xml')}",
    ]
    return HttpResponse("\n".join(lines) + "\n", content_type="text/plain")
