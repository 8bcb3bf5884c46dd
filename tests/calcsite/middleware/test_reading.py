"""What holds for every public GET: its headers, and that it stores nothing."""

import gzip
import re

import pytest
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext
from django.urls import URLResolver, get_resolver

from calcsite.middleware import etags
from calcsite.middleware.etags import NEVER_STORED
from dex import sprites
from dex.catalog.live import current_catalog
from dex.models import Move
from tests.packs import kept, make_pack

CALC = "/api/v1/calc?a-species=mew&a-move1=pound&b-species=mew"
_INDEXES = {"dex": "species", "sprites": "species"}


def public_routes(patterns=None, prefix="/"):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        path = prefix + str(each.pattern)
        if path.startswith("/admin/"):
            continue
        if isinstance(each, URLResolver):
            yield from public_routes(each.url_patterns, path)
        else:
            route = getattr(each.callback, "route", None)
            yield pytest.param(path, dict(route.form.example) if route else {}, id=path)


def address_of(path, client):
    """With a real value for each argument."""
    path = re.sub(r"\(\?P<name>[^)]*\)", "species", path)
    path = re.sub(r"\(\?P<\w+>\[?([a-z]+)[^)]*\)", r"\1", path)
    path = re.sub(r"[\^$\\]", "", path)
    if "key>" in path:
        begun = client.post("/api/v1/play", {"a-team": "Mew\n- Pound", "b-species": "mew"}).json()
        return re.sub("<.*>", begun["watch_key" if "watch" in path else "key"], path)
    if "pack>" in path:
        return re.sub("<.*>", kept(make_pack()), path)
    path = path.replace("<slug:panel>", "leads")
    if "slug>" in path:
        kind = path.removeprefix("/api/v1").split("/")[1]
        return re.sub(
            "<.*>", next(iter(getattr(current_catalog(), _INDEXES.get(kind, kind)))), path
        )
    return path


@pytest.mark.parametrize(("path", "query"), list(public_routes()))
def test_reading_sets_no_cookie_writes_nothing_and_can_be_revalidated(
    client, little_work, path, query
):
    address = address_of(path, client)
    with CaptureQueriesContext(connection) as queries:
        response = client.get(address, query)
    assert response.status_code in (200, 302, 400, 405) or path.endswith(".png")
    assert not response.cookies
    assert all(each["sql"].startswith("SELECT") for each in queries)
    assert "unsafe" not in response["Content-Security-Policy"]
    if "html" in response["Content-Type"]:
        inline = r"<script(?![^>]*(?: src=|application/json))|<style|<[^>]* (?:style|on\w+)=\""
        assert not re.search(inline, response.content.decode())
    if address.startswith(NEVER_STORED):
        assert "no-store" in response["Cache-Control"]
        assert "ETag" not in response
    elif response.status_code == 200:
        assert response["Cache-Control"] == "no-cache"
        again = client.get(address, query, headers={"If-None-Match": response["ETag"]})
        assert (again.status_code, again["ETag"]) == (304, response["ETag"])


def test_a_calculation_and_its_revalidation_each_cost_one_query(client, django_assert_num_queries):
    tag = client.get(CALC)["ETag"]
    with django_assert_num_queries(2):
        assert client.get(CALC).status_code == 200
        assert client.get(CALC, headers={"If-None-Match": tag}).content == b""


def test_an_edit_a_release_and_new_sprites_each_end_a_cached_reply(client, monkeypatch):
    changes = (
        lambda: Move.objects.filter(slug="pound").update(power=80),
        lambda: monkeypatch.setattr(etags, "release", lambda: "next"),
        lambda: monkeypatch.setattr(sprites, "installed", lambda: sprites.Installed("new", set())),
    )
    for change in changes:
        tag = client.get(CALC)["ETag"]
        change()
        assert client.get(CALC, headers={"If-None-Match": tag}).status_code == 200


def test_a_fragment_another_language_and_another_query_are_not_the_cached_page(client):
    page = client.get("/calc/")
    assert {"HX-Request", "Cookie", "Accept-Language"} <= set(page["Vary"].split(", "))
    cached = {"If-None-Match": page["ETag"]}
    for other in ({"HX-Request": "true"}, {"Accept-Language": "es"}):
        assert client.get("/calc/", headers=cached | other).status_code == 200
    assert client.get("/calc/?a-level=5", headers=cached).status_code == 200
    client.post("/language/", {"language": "es"})
    assert client.get("/calc/", headers=cached).status_code == 200


@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}])
def test_a_reply_is_compressed_only_for_those_who_ask(client, headers):
    plain = client.get("/calc/", headers=headers)
    packed = client.get("/calc/", headers=headers | {"Accept-Encoding": "gzip, br"})
    assert gzip.decompress(packed.content) == plain.content
    assert int(packed["Content-Length"]) == len(packed.content) < len(plain.content) / 2
    assert (packed["Content-Encoding"], packed["Vary"]) == ("gzip", plain["Vary"])


def test_a_file_under_its_revision_stays_immutable(client):
    response = client.get("/types.css", {"v": current_catalog().revision})
    assert "immutable" in response["Cache-Control"]


@pytest.mark.parametrize("address", [CALC, "/calc/", "/play/"])
def test_a_database_that_is_away_gives_a_503(client, address):
    def fail(*details):
        raise OperationalError("away")

    with connection.execute_wrapper(fail):
        response = client.get(address)
    assert (response.status_code, response["Retry-After"]) == (503, "5")
    assert b"does not answer" in response.content
