import pytest

from dex.presenters.kinds import KINDS


def test_a_species_has_its_generation_3_facts(api):
    gengar = api("species/gengar")
    assert (gengar["number"], gengar["name"], gengar["catch_rate"]) == (94, "Gengar", 45)
    assert (gengar["types"], gengar["abilities"]) == (["ghost", "poison"], ["levitate"])
    assert list(gengar["base_stats"].values()) == [60, 65, 60, 130, 75, 110]
    assert gengar["damage_taken_by_ability"] == {"levitate": {"ground": 0}}
    assert [each["method"] for each in gengar["evolutions"]] == ["level", "trade"]
    assert "perish-song" in {each["move"] for each in gengar["inherited_moves"]}


def test_curse_has_no_type_and_swift_cannot_miss(api):
    assert api("moves/curse")["type"] is None
    assert api("moves/swift")["accuracy"] is None


def test_the_chart_has_17_types(api, client):
    reply = api("types")
    assert len(reply["types"]) == 17
    assert [reply["chart"]["ghost"][t] for t in ("normal", "steel", "fire", "ghost")] == [
        0,
        0.5,
        1,
        2,
    ]
    assert client.get("/api/v1/types/%3F%3F%3F").status_code == 404


@pytest.mark.parametrize(
    "kind", [k for k in KINDS.values() if k.table != "types"], ids=lambda k: k.table
)
def test_a_list_holds_every_record(api, catalog, kind):
    slugs = [each["slug"] for each in api(kind.table)["results"]]
    assert sorted(slugs) == sorted(kind.index(catalog))
    assert api(f"{kind.table}/{slugs[-1]}")["slug"] == slugs[-1]


def test_a_list_takes_its_pages_filters(api):
    assert api("species", {"type": "ghost", "sort": "spe"})["results"][0]["slug"] == "gengar"
    assert api("trainers", {"page": 999}) == {"count": api("trainers")["count"], "results": []}


def test_the_odds_of_walking_through_a_route_add_up(api):
    encounters = api("locations/hoenn-route-119")["encounters"]
    walking = [e for e in encounters if e["method"] == "walk" and "emerald" in e["versions"]]
    assert sum(each["percent"] for each in walking) == 100


def test_an_unknown_slug_is_a_404_that_suggests_one(client):
    response = client.get("/api/v1/species/pikchu")
    assert response.status_code == 404
    assert "Did you mean pikachu?" in response.json()["errors"]["slug"][0]


def test_a_pair_of_types_can_have_an_ability(api):
    taken = api("weaknesses", {"type1": "bug", "type2": "ghost", "ability": "wonder-guard"})
    hits = {slug for slug, value in taken["damage_taken"].items() if value}
    assert hits == {"fire", "flying", "rock", "ghost", "dark"}
    assert api("weaknesses", {"type1": "fire", "type2": "fire"})["damage_taken"]["water"] == 2


def test_thunderbolt_and_ice_beam_leave_few_uncovered(api):
    uncovered = api("coverage", {"move1": "thunderbolt", "move2": "ice-beam"})["uncovered"]
    found = {each["species"]: (each["multiplier"], each["ability"]) for each in uncovered}
    assert found["magneton"] == (0.5, None)
    assert found["lanturn"] == (0.5, "volt-absorb")
    assert found["shedinja"] == (0, "wonder-guard")
    assert "swampert" not in found


def test_coverage_needs_a_damaging_move(client):
    assert "move1" in client.get("/api/v1/coverage?move1=toxic").json()["errors"]


@pytest.mark.parametrize(
    ("text", "page"),
    [
        ("mew", "/dex/mew/"),
        ("MR MIME", "/dex/mr-mime/"),
        ("nidoran♀", "/dex/nidoran-f/"),
        ("Glurak", "/dex/charizard/"),
        ("ふしぎだね", "/dex/bulbasaur/"),
        ("seisme", "/moves/earthquake/"),
        ("eartquake", "/moves/earthquake/"),
        ("pikahcu", "/dex/pikachu/"),
        ("restos", "/items/leftovers/"),
        ("levitacion", "/abilities/levitate/"),
        ("Firme", "/natures/adamant/"),
        ("Feuer", "/types/fire/"),
        ("route 119", "/locations/hoenn-route-119/"),
        ("wallace emerald", "/trainers/emerald-wallace/"),
        ("#150", "/dex/mewtwo/"),
        ("sala", "/dex/salamence/"),
    ],
)
def test_search_finds_anything_in_any_language_despite_a_typo(api, text, page):
    assert api("search", {"q": text})["results"][0]["page"] == page


@pytest.mark.parametrize("text", ["???", "zzzzzzzz", " "])
def test_search_does_not_guess_wildly(api, text):
    assert api("search", {"q": text}) == {"count": 0, "results": [], "pages": []}
