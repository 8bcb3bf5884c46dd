import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dex.pages.abilities.form import AbilityList
from dex.pages.compare.form import CompareForm
from dex.pages.items.form import ItemList
from dex.pages.locations.form import LocationList
from dex.pages.moves.form import MoveList
from dex.pages.search.form import SearchForm
from dex.pages.species.form import SpeciesList
from dex.pages.trainers.form import TrainerList
from dex.pages.types.form import ChartForm
from tests.pages import links_in, patch_of, text_of

HTMX = {"HX-Request": "true"}
FORMS = {
    "/dex/": SpeciesList,
    "/moves/": MoveList,
    "/abilities/": AbilityList,
    "/items/": ItemList,
    "/locations/": LocationList,
    "/trainers/": TrainerList,
}


def listed(client, address):
    prefix = address.partition("?")[0]
    page = client.get(address, headers=HTMX).content.decode()
    return re.findall(rf'<td[^>]*>\s*<a href="{prefix}([\w-]+)/"', page)


@pytest.mark.parametrize(
    ("address", "slugs"),
    [
        ("/dex/?q=CHARM", ["charmander", "charmeleon"]),
        ("/dex/?q=%23025", ["pikachu"]),
        ("/dex/?q=bulbasuar", ["bulbasaur"]),
        ("/dex/?type=dragon&type2=ground", ["vibrava", "flygon"]),
        ("/dex/?ability=Wonder+Guard", ["shedinja"]),
        ("/dex/?egg_group=ditto", ["ditto"]),
        ("/dex/?generation=2&type=dragon", ["kingdra"]),
        ("/dex/?move=spore", ["paras", "parasect", "shroomish", "breloom"]),
        ("/dex/?min_def=200&max_spe=30", ["steelix", "shuckle"]),
        ("/dex/?max_catch_rate=0", []),
        ("/dex/?min_total=680&generation=1", ["mewtwo"]),
        ("/moves/?min_power=200&sort=power", ["explosion", "self-destruct"]),
        ("/moves/?species=ditto", ["transform"]),
        ("/moves/?type=dark&category=physical", []),
        ("/items/?q=choice&held=1", ["choice-band"]),
        ("/locations/?species=ralts", ["hoenn-route-102"]),
        ("/trainers/?q=leader+brock&species=onix", ["firered-leafgreen-leader-brock"]),
    ],
)
def test_a_list_filters(client, address, slugs):
    assert listed(client, address) == slugs


def test_stats_sort_highest_first_and_a_second_click_turns_them_round(client):
    assert listed(client, "/dex/?sort=spe")[:2] == ["deoxys-speed", "ninjask"]
    assert "?sort=spe&order=asc" in links_in(client.get("/dex/?sort=spe"))
    assert listed(client, "/dex/?sort=spe&order=asc")[0] == "shuckle"


def test_route_2_sorts_before_route_10(client):
    slugs = listed(client, "/locations/?region=kanto")
    assert slugs.index("kanto-route-2") < slugs.index("kanto-route-10")


@pytest.mark.parametrize("path", FORMS)
def test_every_column_sorts_both_ways(client, path):
    for column in FORMS[path].table.columns:
        up, down = (listed(client, f"{path}?sort={column.key}&order={o}") for o in ("asc", "desc"))
        assert up[0] != down[0], column.key


def test_the_address_holds_the_filters_in_one_spelling(client):
    response = client.get("/dex/?type=Fuego&move=Terremoto&q=", headers=HTMX)
    assert response["HX-Replace-Url"] == "/dex/?type=fire&move=earthquake"


def test_a_long_list_comes_in_pages(client):
    first, second = listed(client, "/trainers/?"), listed(client, "/trainers/?page=2")
    assert len(first) == len(second) == 100
    assert not set(first) & set(second)


def test_an_upside_down_range_is_refused_with_the_cause(client):
    response = client.get("/dex/?min_atk=100&max_atk=50")
    assert response.status_code == 400
    assert "Attack (max.) : This is below the minimum, 100." in text_of(response)


@pytest.mark.parametrize("path", FORMS)
def test_a_row_has_a_cell_for_each_heading_and_in_its_style(client, path):
    page = client.get(path, headers=HTMX).content.decode()
    first_row = re.search(r"<tr>\s*<td.*?</tr>", page, re.DOTALL)[0]
    styles = re.findall(r'<td(?: class="([^"]*)")?>', first_row)
    assert styles == [column.css for column in FORMS[path].table.columns]


@pytest.mark.parametrize(
    ("query", "is_offered"), [("sort=spe", False), ("type=fire", True), ("min_atk=lots", True)]
)
def test_the_filters_can_be_cleared_whenever_one_is_set_or_wrong(client, query, is_offered):
    link = re.search(r'<a id="clear-filters"[^>]*>', client.get(f"/dex/?{query}").content.decode())
    assert ("hidden" not in link[0]) is is_offered
    patch = patch_of(client.get(f"/dex/?{query}", headers=HTMX))
    assert patch["clear-filters"] == {"href": "/dex/", "hidden": not is_offered}


PAGES = FORMS | {
    "/types/": ChartForm,
    "/compare/": CompareForm,
    "/search/": SearchForm,
    "/search/suggestions/": SearchForm,
}
VALUES = st.text(max_size=8) | st.sampled_from(
    ["0", "1", "9999", "???", "none", "fire", "curse", "mew", "levitate", "name", "desc", "#"]
)


@pytest.mark.parametrize("path", PAGES)
@settings(max_examples=25)
@given(data=st.data())
def test_no_query_string_gives_a_500(client, path, data):
    query = data.draw(
        st.dictionaries(st.sampled_from(list(PAGES[path].params)), VALUES, max_size=3)
    )
    assert client.get(path, query).status_code in (200, 400)
