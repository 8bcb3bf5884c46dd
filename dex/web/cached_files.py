"""Files made from the catalog. Browsers cache them by the revision in their URL."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from dex.models import Logo
from dex.translation import use_language
from dex.web.api import json_reply
from dex.web.costs import Cost, costs
from dex.web.picklists import PICKLISTS
from dex.web.request import catalog_for

_A_YEAR = 365 * 24 * 3600


@costs(Cost.LIGHT)
@require_safe
def picklist(request: HttpRequest, language: str, name: str) -> HttpResponse:
    if name not in PICKLISTS:
        raise Http404
    with use_language(language):
        catalog = catalog_for(request)
        return cached_under(catalog.revision, request, json_reply(PICKLISTS[name].options(catalog)))


@costs(Cost.LIGHT)
@require_safe
def type_colours(request: HttpRequest) -> HttpResponse:
    """An admin can add a type, and the content security policy allows no inline style."""
    types = catalog_for(request).types.values()
    rules = "".join(f".type-{each.slug}{{--type:{each.colour}}}\n" for each in types)
    response = HttpResponse(rules, content_type="text/css")
    return cached_under(catalog_for(request).revision, request, response)


@costs(Cost.LIGHT)
@require_safe
def logo(request: HttpRequest) -> HttpResponse:
    png = Logo.objects.values_list("png", flat=True).first()
    if png is None:
        raise Http404
    response = HttpResponse(bytes(png), content_type="image/png")
    return cached_under(catalog_for(request).site_catalog.revision, request, response)


def cached_under(version: str, request: HttpRequest, response: HttpResponse) -> HttpResponse:
    if request.GET.get("v") == version:
        patch_cache_control(response, public=True, max_age=_A_YEAR, immutable=True)
    return response
