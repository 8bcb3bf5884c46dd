"""What every view asks of its request: the catalog, and whether htmx sent it."""

from django.http import HttpRequest

from dex.catalog import Catalog
from dex.catalog.live import current_catalog


def catalog_for(request: HttpRequest) -> Catalog:
    """Asks the database for the revision once, so that a reply is all of one revision."""
    if "catalog" not in vars(request):
        vars(request)["catalog"] = current_catalog()
    catalog: Catalog = vars(request)["catalog"]
    return catalog


def is_live_request(request: HttpRequest) -> bool:
    return "HTTP_HX_REQUEST" in request.META
