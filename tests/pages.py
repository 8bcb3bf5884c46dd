"""Reading the site's HTML in tests."""

import html
import json
import re
from urllib.parse import parse_qsl, urlsplit


def text_of(response):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.content.decode())).split())


def live(client, path, query):
    """The reply to a change of a field."""
    response = client.get(path, query, headers={"HX-Request": "true"})
    assert response.status_code == 200
    return response


def patch_of(response):
    found = re.search(r'data-patch="([^"]*)"', response.content.decode())
    return json.loads(html.unescape(found[1])) if found else {}


def query_of(address):
    return dict(parse_qsl(urlsplit(html.unescape(address)).query))


def link_of(response):
    return query_of(response["HX-Replace-Url"])
