import pytest

from tests.editing import load
from tests.pages import link_of, live

SALAMENCE = {"species": "salamence", "nature": "adamant", "ev_atk": 252}


def test_the_layers_add_up_to_the_stat(api):
    reply = api("stats", SALAMENCE)
    assert reply["stats"] == {"hp": 331, "atk": 405, "def": 196, "spa": 230, "spd": 196, "spe": 236}
    assert reply["layers"]["atk"] == {"base": 275, "iv": 31, "ev": 63, "ntv": 0, "nature": 36}
    assert reply["layers"]["spa"]["nature"] == -26


def test_wasted_evs_and_both_limits_are_pointed_out(api):
    reply = api("stats", SALAMENCE | {"level": 50, "ev_hp": 8, "ev_spe": 255})
    assert reply["evs"]["hp"] == {"wasted": 4, "next_point": 12}
    assert reply["evs"]["spe"] == {"wasted": 3, "next_point": None}
    assert reply["warnings"] == [
        "That is 515 EVs; the games allow 510.",
        "A stat gains nothing from EVs past 252.",
    ]


@pytest.mark.parametrize(
    ("query", "initial", "final"),
    [
        ({"species": "squirtle", "level": 52, "riv_def": 1, "ntv_def": 8}, 75, 80),
        ({"species": "squirtle", "level": 100, "riv_def": 0, "ntv_def": 6}, 135, 141),
    ],
)
def test_reloaded_adds_the_ntv_to_the_betas_stat(api, query, initial, final):
    query = query | {"rules": "reloaded"}
    assert api("stats", query | {"beta": 1})["stats"]["def"] == initial
    assert api("stats", query)["stats"]["def"] == final


def test_reloadeds_published_level_100_examples(api):
    def hp(**more):
        return api("stats", {"rules": "reloaded", "species": "diglett", "riv_hp": 1} | more)[
            "stats"
        ]["hp"]

    assert (hp(beta=1), hp(ntv_hp=6)) == (134, 140)
    assert hp(ntv_hp=10) - hp(ntv_hp=1) == 9


@pytest.mark.parametrize(
    ("path", "query", "hidden"),
    [
        ("/stats/", {"rules": "reloaded"}, "iv_atk"),
        ("/stats/", {"rules": "reloaded"}, "ev_atk"),
        ("/stats/", {"rules": "limbo"}, "ntv_atk"),
        ("/catch/", {"rules": "cartridge"}, "circle"),
        ("/ivs/", {"evs_unknown": 1}, "ev2_hp"),
        ("/ntvs/", {"ivs_unknown": 1}, "riv_hp"),
    ],
)
def test_a_hidden_field_holds_no_error_and_keeps_its_text(client, path, query, hidden):
    response = live(client, path, {"species": "mew", hidden: "lots"} | query)
    assert "HX-Retarget" not in response
    assert link_of(response)[hidden] == "lots"


@pytest.mark.parametrize(
    ("path", "opens_on"),
    [("/stats/", "reloaded"), ("/catch/", "cartridge"), ("/flee/", "cartridge")],
)
def test_a_page_opens_on_the_hosts_rules_if_it_has_them(client, settings, path, opens_on):
    for host, expected in (("limbo", "limbo"), ("reloaded", opens_on)):
        settings.OPENING_RULES = host
        response = client.get(path)
        assert response.status_code == 200
        assert f'name="rules" value="{expected}" checked' in response.content.decode()


@pytest.mark.parametrize(
    "link",
    [
        "catch/?species",
        "flee/?foe",
        "stats/?species",
        "ivs/?species",
        "ntvs/?species",
        "breed/?a-species",
    ],
)
def test_a_link_that_names_only_a_species_opens(client, link):
    for species in ("shedinja", "ditto", "deoxys-attack"):
        assert client.get(f"/{link}={species}").status_code == 200


@pytest.mark.parametrize(
    ("have", "want", "vitamins", "from_battles"),
    [(0, 252, 10, 152), (95, 252, 1, 152), (100, 252, 0, 152), (0, 36, 3, 6)],
)
def test_vitamins_stop_at_100_and_never_overshoot(api, have, want, vitamins, from_battles):
    plan = api("evs", {"ev_atk": have, "want_atk": want, "vitamins": 1})["plans"]["atk"]
    assert (plan["vitamins"], plan["from_battles"]) == (vitamins, from_battles)


def test_macho_brace_and_pokerus_each_double_the_yield(api):
    def battles(**boosts):
        foe = api("evs", {"want_hp": 252} | boosts)["plans"]["hp"]["spots"][0]["foes"][0]
        return foe["species"], foe["battles"]

    assert battles() == ("marill", 126)
    assert battles(pokerus=1) == battles(macho_brace=1) == ("marill", 63)
    assert battles(pokerus=1, macho_brace=1) == ("marill", 32)


@pytest.mark.parametrize("version", ["ruby", "emerald", "leafgreen"])
def test_the_foes_give_only_the_stat_wanted_in_places_with_battles(api, catalog, version):
    wanted = {f"want_{key}": 80 for key in ("hp", "atk", "def", "spa", "spd", "spe")}
    for key, plan in api("evs", wanted | {"version": version, "max_level": 40})["plans"].items():
        assert plan["spots"]
        for spot in plan["spots"]:
            assert "safari" not in spot["location"]
            for foe in spot["foes"]:
                given = catalog.species[foe["species"]].ev_yield
                assert given.by_key()[key] == sum(given) == foe["ev_yield"]
                assert foe["max_level"] <= 40


def test_an_edited_yield_changes_the_plan(api):
    load("species", "slug,ev_hp\nmarill,3\n")
    assert api("evs", {"want_hp": 252})["plans"]["hp"]["spots"][0]["foes"][0]["battles"] == 84


def test_a_goal_over_510_is_refused(client):
    response = client.get("/api/v1/evs", {"ev_hp": 100, "want_atk": 252, "want_spe": 252})
    assert response.json() == {"errors": {"want_spe": ["That is 604 EVs; the games allow 510."]}}


def test_the_places_differ_and_some_need_no_rod(api):
    spots = api("evs", {"want_spe": 252, "version": "firered"})["plans"]["spe"]["spots"]
    methods = [spot["method"] for spot in spots]
    assert methods.count("super-rod") == 1
    assert methods.count("walk") >= 2
    assert len({frozenset(foe["species"] for foe in spot["foes"]) for spot in spots}) == len(spots)
