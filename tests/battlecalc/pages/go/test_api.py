import pytest

from tests.reference import cases, differences, needs_reference

PAIR = {"a-species": "azumarill", "b-species": "altaria"}


def ivs(side, attack, defence, hp):
    return {f"{side}iv_atk": attack, f"{side}iv_def": defence, f"{side}iv_hp": hp}


@needs_reference
def test_every_reference_case(api):
    wrong = {
        case["id"]: found
        for case in cases("go-cases")
        if (found := differences(case["expect"], api("go/battle", case["query"]), 1e-6))
    }
    assert wrong == {}


def side(level, spread, cp, moves, hp_left, hp, rating):
    slots = ("fast", "charged1", "charged2")
    return {
        "level": level,
        "ivs": dict(zip(("atk", "def", "hp"), spread, strict=True)),
        "cp": cp,
        **dict(zip(slots, moves, strict=True)),
        "damage": dict(zip(slots, moves.values(), strict=True)),
        "hp_left": hp_left,
        "hp": hp,
        "rating": rating,
    }


def test_azumarill_against_altaria_with_every_default(api):
    a = side(38, (13, 13, 12), 1499, {"BUBBLE": 3, "ICE_BEAM": 98, "PLAY_ROUGH": 74}, 49, 184, 633)
    b = side(28.5, (5, 9, 12), 1494, {"PECK": 4, "MOONBLAST": 58, "SKY_ATTACK": 48}, 0, 137, 366)
    assert not differences({"winner": "a", "turns": 39, "a": a, "b": b}, api("go/battle", PAIR))


def test_shadow_swampert_against_skarmory_with_no_shields(api):
    query = {
        "a-species": "swampert_shadow",
        "b-species": "skarmory",
        "a-shields": 0,
        "b-shields": 0,
    }
    a = side(19, (5, 7, 11), 1496, {"WATER_GUN": 3, "HYDRO_CANNON": 57, "SURF": 54}, 0, 137, 500)
    b = side(
        27, (6, 9, 10), 1496, {"AIR_SLASH": 9, "BRAVE_BIRD": 123, "SKY_ATTACK": 71}, 0, 120, 500
    )
    assert not differences({"winner": "tie", "turns": 22, "a": a, "b": b}, api("go/battle", query))


def test_the_timeline_accounts_for_every_hit_point(api):
    reply = api("go/battle", PAIR)
    assert sum(hit["damage"] for hit in reply["timeline"] if hit["side"] == "b") == 184 - 49
    assert [hit["move"] for hit in reply["timeline"] if hit["shielded"]] == [
        "SKY_ATTACK",
        "ICE_BEAM",
    ]
    assert (reply["timeline"][-1]["knockout"], reply["timeline"][-1]["b"]["hp"]) == (True, 0)
    assert reply["shield_grid"][1][1]["a_rating"] == 633


def test_given_ivs_get_their_league_level_and_a_given_level_the_default_ivs(api):
    reply = api("go/battle", PAIR | ivs("a-", 0, 15, 15) | {"b-level": "20,5"})
    assert (reply["a"]["level"], reply["a"]["iv_rank"]) == (45.5, 1)
    assert (reply["b"]["level"], reply["b"]["ivs"]) == (20.5, {"atk": 5, "def": 9, "hp": 12})


def test_a_pokemon_may_have_only_its_second_charged_move_or_none(api):
    empty = {"a-charged1": "none", "b-charged1": "none", "b-charged2": "none"}
    reply = api("go/battle", PAIR | empty)
    assert (reply["a"]["charged1"], reply["a"]["damage"]) == (None, {"fast": 3, "charged2": 98})
    assert reply["b"]["damage"].keys() == {"fast"}


def test_names_in_either_language_stand_for_ids(api):
    reply = api("go/battle", PAIR | {"a-species": "Marowak (Alola) (Oscuro)", "b-fast": "picotazo"})
    assert (reply["a"]["species"], reply["b"]["fast"]) == ("marowak_alolan_shadow", "PECK")


def test_an_unlisted_move_and_a_form_change_are_allowed_with_a_warning(api):
    reply = api("go/battle", PAIR | {"a-charged1": "RETURN", "b-species": "mimikyu"})
    assert reply["a"]["charged1"] == "RETURN"
    assert ["Return" in reply["warnings"][0], "changes form" in reply["warnings"][1]] == [
        True,
        True,
    ]


@pytest.mark.parametrize(
    ("route", "query", "name", "message"),
    [
        ("battle", {"a-level": 40}, "a-level", "the highest level that fits is 38."),
        ("battle", {"a-level": "20.3"}, "a-level", "halves"),
        ("battle", {"a-level": "nan"}, "a-level", "from 1 to 51"),
        ("battle", {"b-iv_atk": 1, "b-iv_def": 1}, "b-iv_hp", "all three"),
        ("battle", {"b-species": ""}, "b-species", "required"),
        ("battle", {"b-species": "altarya"}, "b-species", "Did you mean Altaria?"),
        ("battle", {"a-fast": "ICE_BEAM"}, "a-fast", "is a charged move"),
        ("battle", {"a-fast": "none"}, "a-fast", "always has a fast move"),
        ("battle", {"a-charged2": "BUBBLE"}, "a-charged2", "is a fast move"),
        ("battle", {"a-charged1": "SURF", "a-charged2": "SURF"}, "a-charged2", "different"),
        ("battle", {"league": 500}, "league", "1500, 2500, 10000"),
        ("league", {"b-shields": 3}, "b-shields", "0, 1, 2"),
        ("ivs", {"species": "mew", "floor": 12, "page": 2}, "page", "last page is 1"),
    ],
)
def test_bad_input_names_its_field_and_cause(client, route, query, name, message):
    response = client.get(f"/api/v1/go/{route}", PAIR | query)
    assert response.status_code == 400
    assert message in response.json()["errors"][name][0]


def test_the_best_moves_rate_what_they_are_said_to(api):
    search = api("go/best-moves", PAIR)["b"]
    moves = {f"b-{slot}": search["best"][slot] for slot in ("fast", "charged1", "charged2")}
    assert api("go/battle", PAIR | moves)["b"]["rating"] == search["best"]["rating"] == 470
    assert (search["gain"], search["tried"]) == (470 - 366, search["possible"])


def test_the_league_is_every_species_once(api):
    reply = api("go/league", {"a-species": "azumarill"})
    ratings = {bout["opponent"]: bout["a_rating"] for bout in reply["results"]}
    assert (ratings["altaria"], ratings["azumarill"]) == (633, 500)
    assert "cradily_b" not in ratings
    assert reply["wins"] + reply["losses"] + reply["ties"] == len(ratings) > 1500
    assert sum(band["count"] for band in reply["histogram"]) == len(ratings)


def test_the_default_spread_has_its_place_in_the_ranking_with_its_floor(api):
    reply = api("go/ivs", {"species": "altaria", "floor": 5})
    assert (reply["count"], reply["chosen"]["rank"]) == (11**3, 64)
    assert reply["results"][-1] == reply["chosen"]


def test_the_spread_named_for_a_break_point_deals_that_damage(api):
    table = api("go/break-points", PAIR)["b"]["dealt"]
    point = next(point for point in table["points"] if point["damage"] == table["damage"] + 1)
    reply = api("go/battle", PAIR | ivs("b-", *point["best"]["ivs"].values()))
    assert (table["damage"], reply["b"]["damage"]["fast"]) == (4, 5)
