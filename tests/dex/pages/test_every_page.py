import re

import pytest
from django.urls import resolve

from dex.presenters.kinds import KINDS, path_of
from dex.translation import use_language
from tests.pages import links_in

pytestmark = pytest.mark.slow

LISTS = [kind.path for kind in KINDS.values()]
SAMPLES = [
    *LISTS,
    *("/dex/eevee/", "/dex/deoxys-speed/", "/moves/curse/", "/abilities/levitate/", "/items/tm26/"),
    *("/items/light-ball/", "/items/net-ball/", "/types/ghost/", "/natures/adamant/"),
    *("/locations/mt-moon/", "/trainers/emerald-roxanne-1/", "/compare/", "/search/?q=a", "/api/"),
]


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("kind", KINDS.values(), ids=lambda kind: kind.table)
def test_every_record_has_a_page_that_costs_one_query(
    kind, language, catalog, db, rf, django_assert_num_queries
):
    """Without the middleware, which the samples below go through, to keep it quick."""
    paths = [path_of(record) for record in kind.index(catalog).values()]

    def page(path):
        match = resolve(path)
        return match.func(rf.get(path), **match.kwargs)

    with use_language(language):
        for path in paths[:20]:  # A worker reads each big table once, when a page first needs it.
            page(path)
        with django_assert_num_queries(len(paths)):
            for path in paths:
                response = page(path)
                assert response.status_code == 200, path
                assert b"???" not in response.content, path


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("path", SAMPLES)
def test_a_page_has_a_title_a_description_and_no_cookie(
    path, language, client, django_assert_num_queries
):
    client.get(path)
    with django_assert_num_queries(1):
        response = client.get(path, headers={"Accept-Language": language})
    page = response.content.decode()
    assert response.status_code == 200
    assert f'<html lang="{language}">' in page
    assert re.search(r"<title>\w.* · Gen 3 Calc</title>", page)
    assert re.search(r'<meta name="description" content="[^"]{20}', page)
    assert "???" not in page
    assert not response.cookies


def test_one_link_of_each_shape_leads_to_a_page(client):
    ours = (*LISTS, "/compare/", "/calc/", "/grid/", "/versus/", "/paste/", "/play/")
    ours += ("/catch/", "/flee/", "/stats/", "/ivs/", "/evs/", "/breed/")
    by_shape = {
        re.sub(r"(?<=\w/)[\w-]+/|=[^&]*", "", href): href
        for path in SAMPLES
        for href in links_in(client.get(path))
        if href.startswith(ours)
    }
    assert len(by_shape) > 25
    assert [href for href in by_shape.values() if client.get(href).status_code != 200] == []
