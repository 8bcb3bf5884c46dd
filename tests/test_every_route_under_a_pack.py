"""Each page and API route of the URL table takes `pack`, hands it on, and never mixes two games."""

import html
import re
from functools import cache

import pytest

from dex.catalog.live import current_catalog
from dex.packs.pack import PackKind
from dex.shipped.fixture_files import fixture_rows
from tests.packs import kept, make_pack
from tests.pages import query_of
from tests.routes import routes

pytestmark = [pytest.mark.usefixtures("little_work"), pytest.mark.slow]

# These are the same for every game, or take their pack from their body.
OF_NO_PACK = (
    *("/healthz", "/language/", "/robots.txt", "/sitemap.xml", "/api/v1/openapi.json"),
    *("/api/v1/packs", "/run/step/", "/run/search/"),
)
ROUTES = {path: view for path, view in routes().items() if path not in OF_NO_PACK}
ADDRESS = re.compile(r'<[^>]*? (?:href|data-href|data-list|content)="([/?][^"]*)"[^>]*>')
NEEDS_NO_PACK = re.compile(r"/static/|/admin/|/sprites/|/api/v1/openapi|/play/[\w-]{20}")


@cache
def marked_pack(mark):
    """Every species, move and trainer has the mark at the end of its name."""
    tables = {
        table: [
            {"slug": row["slug"], "name": f"{row['name']}{mark}"}
            for row in fixture_rows(table)
            if row.get("game", "emerald") == "emerald"
        ]
        for table in ("species", "moves", "trainers")
    }
    return make_pack(f"Game {mark}", PackKind.RANDOMISED, tables=tables)


def ask(client, path, pack, **headers):
    route = getattr(ROUTES[path], "route", None)
    query = dict(route.form.opening(current_catalog())) if route else {}
    query |= {"pack": pack} if pack else {}
    response = client.get(path, query, headers=headers)
    if response.status_code == 405:
        takes_a_form = not (route and (route.text_body or route.file_body))
        body = {"data": query} if takes_a_form else {"data": "Mew", "content_type": "text/plain"}
        in_query = {"pack": pack} if pack and not takes_a_form else {}
        response = client.post(path, query_params=in_query, headers=headers, **body)
    return response


@pytest.mark.parametrize("path", ROUTES)
def test_a_route_keeps_to_its_pack(client, path):
    one, other = (kept(marked_pack(mark)) for mark in ("Qx", "Zq"))
    replies = {pack: ask(client, path, pack) for pack in (one, other, "")}
    assert len({each.status_code for each in replies.values()}) == 1
    marks = {pack: set(re.findall(r"[a-z ](Qx|Zq)\b", _words(r))) for pack, r in replies.items()}
    assert marks[one] <= {"Qx"}
    assert marks[other] <= {"Zq"}
    assert not marks[""]
    if not re.search("/go/|^/api/$", path) and "Swampert" in _words(replies[""]):
        assert "SwampertQx" in _words(replies[one])
    tags = [each["ETag"] for each in replies.values() if "ETag" in each]
    assert len(set(tags)) == len(tags)
    assert one not in replies[other].text + replies[""].text

    for reply in (replies[one], ask(client, path, one, **{"HX-Request": "true"})):
        addresses = [reply[name] for name in ("Location", "HX-Replace-Url") if name in reply]
        if "html" in reply["Content-Type"]:
            found = ADDRESS.finditer(reply.text)
            addresses += [html.unescape(m[1]) for m in found if "data-game" not in m[0]]
        lost = [each for each in addresses if query_of(each).get("pack") != one]
        assert [each for each in lost if not NEEDS_NO_PACK.match(each)] == []


def _words(reply):
    """Without the random keys of a battle or a search."""
    return re.sub(r"[\w-]{20,}", "", reply.text)


@pytest.mark.parametrize("path", ROUTES)
def test_an_unknown_pack_never_gets_the_cartridges_numbers(client, path):
    response = ask(client, path, "0123456789abcdef01234567")
    if path in ("/run/", "/run/places/"):
        assert 'data-pack="0123456789abcdef01234567"' in response.text
    else:
        assert response.status_code == 400
        assert "does not have the game" in response.text
