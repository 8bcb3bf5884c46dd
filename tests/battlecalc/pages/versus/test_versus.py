import csv
import re

import pytest

from tests.calculating import params
from tests.pages import link_of, live

MEW = params(a_species="mew", a_move1="strength", a_move2="surf")


@pytest.mark.parametrize(
    ("against", "count"), [("species", 392), ("smogon", 746), ("frontier", 918)]
)
def test_one_against_all_meets_every_foe(api, against, count):
    rows = api("versus", MEW | {"against": against, "sort": "speed"})["results"]
    assert len(rows) == count
    assert [row["speed"] for row in rows] == sorted((row["speed"] for row in rows), reverse=True)


def test_defending_shows_each_foes_best_move(api):
    (row,) = api("versus", MEW | {"role": "defending", "name": "houndoom"})["results"]
    assert row["best"]["move"] == "crunch"
    assert row["best"]["target_hp"] == 341


def test_the_ranking_downloads_as_csv(client, api):
    query = MEW | {"name": "golem"}
    _header, row = csv.reader(
        client.get("/versus/csv/", query).content.decode("utf-8-sig").splitlines()
    )
    best = api("versus", query)["results"][0]["best"]
    assert row[:6] == ["Golem", "100", "126", "Surf", *map(str, best["range"])]


@pytest.mark.parametrize("query", [{"against": "OU"}, {"name": "ou"}])
def test_a_format_gives_its_sets_and_no_houndour(api, query):
    foes = [row["foe"] for row in api("versus", MEW | query)["results"]]
    assert len(foes) == 251
    assert all("-ou-" in slug for slug in foes)


@pytest.mark.parametrize(("level", "against"), [(100, "uu"), (23, None)])
def test_the_page_opens_on_my_format_if_my_level_suits_it(client, level, against):
    query = MEW | {"a-level": level, "my_format": "UU"}
    link = link_of(live(client, "/versus/", query))
    assert (link.get("against"), "my_format" in link) == (against, False)


def test_shedinja_does_not_head_the_list(api):
    rows = api("versus", MEW | {"a-move3": "flamethrower"})["results"]
    assert rows[0]["species"] != "shedinja"


def test_the_csv_has_percentages_and_short_numbers(client):
    query = MEW | {"against": "uu", "a-move1": "rock-slide", "a-move2": ""}
    text = client.get("/versus/csv/", query).content.decode("utf-8-sig")
    first = next(csv.DictReader(text.splitlines()))
    share = 100 * int(first["Most damage"]) / int(first["Target’s HP"])
    assert float(first["Most damage, %"]) == pytest.approx(share, abs=0.1)
    assert not re.search(r"\.\d{5}", text)
