"""The site's pages and API routes, as its URL table lists them."""

import re

from django.contrib.admindocs.views import simplify_regex
from django.urls import URLResolver, get_resolver

# What stands for a path's `<slug>`, by the first part of the path.
SLUGS = {
    "dex": "swampert",
    "species": "swampert",
    "moves": "hidden-power",
    "abilities": "flash-fire",
    "items": "moon-stone",
    "natures": "bold",
    "types": "ghost",
    "locations": "hoenn-route-119",
    "trainers": "emerald-winona-1",
}
OTHER_ARGUMENTS = {"question": "survive", "side": "a", "panel": "leads"}
_ARGUMENT = re.compile(r"<(?:\w+:)?(\w+)>")


def every_route(patterns, prefix=""):
    for each in patterns:
        if isinstance(each, URLResolver):
            yield from every_route(each.url_patterns, prefix + str(each.pattern))
        else:
            yield simplify_regex(prefix + str(each.pattern)), each.callback


def routes():
    """The view of each path outside the admin that needs nothing stored, its arguments filled."""
    found = {}
    for path, view in every_route(get_resolver().url_patterns):
        section = path.removeprefix("/api/v1").split("/")[1]
        known = OTHER_ARGUMENTS | ({"slug": SLUGS[section]} if section in SLUGS else {})
        if section != "admin" and known.keys() >= set(_ARGUMENT.findall(path)):
            found[_ARGUMENT.sub(r"{\1}", path).format(**known)] = view
    return found


def page_paths():
    """Those that are not the JSON API's."""
    return [path for path in routes() if not path.startswith("/api/v1/")]
