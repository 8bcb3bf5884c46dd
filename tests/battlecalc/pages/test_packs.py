"""A pack stays with a calculation, a run, a save and a played battle."""

import json
import re

import pytest

from dex.models import VisitorsPack
from dex.packs.live import forget_catalogs
from dex.packs.pack import PackKind
from tests import saves
from tests.packs import ROXANNE, kept, make_pack
from tests.pages import Visitor, links_in, live, query_of, region_of, text_of

HACK = make_pack()
RANDOMISED = HACK.replace(kind=PackKind.RANDOMISED)
CRUNCH = {"a-species": "tyranitar", "a-move1": "crunch", "b-species": "blissey"}
MUDKIP = {"key": "hand-1", "text": "Cinder\nLevel: 12\n- Tackle"}


@pytest.fixture
def pack(db):
    return kept(HACK)


def expire():
    VisitorsPack.objects.all().delete()
    forget_catalogs()


def step(client, run, **more):
    body = json.dumps({"run": run, "page": "fight", **more})
    return client.post("/run/step/", body, content_type="text/plain").json()


def send_save(client, file, pack):
    return client.post(f"/api/v1/save?pack={pack}", file, content_type="application/octet-stream")


def test_making_dark_physical_changes_crunch(api, pack):
    def rolls(pack_id):
        found = api("calc", CRUNCH | {"pack": pack_id})["a"]["moves"][0]["rolls"]
        return found[0], found[-1]

    changed = api(f"packs/{pack}", {"physical": "normal,Dark"})
    assert changed["settings"]["physical"] == ["normal", "dark"]
    assert (rolls(pack), rolls(changed["pack"])) == ((64, 76), (466, 549))


def test_a_setting_that_cannot_be_read_is_named(client, pack):
    for name, text in {"physical": "fairy", "critical_odds": "1/2", "badge_boosts": "x"}.items():
        assert list(client.get(f"/api/v1/packs/{pack}", {name: text}).json()["errors"]) == [name]


def test_a_posted_form_names_its_pack(client, pack):
    body = f"a-species=Cinder&a-move1=tackle&b-species=mew&pack={pack}"
    response = client.post("/calc/", body, content_type="application/x-www-form-urlencoded")
    assert (response.status_code, "Cinder" in text_of(response)) == (200, True)


def test_a_name_is_found_before_the_slug_that_it_was_once_the_name_of(api):
    names = [{"slug": "mew", "name": "Abra"}, {"slug": "abra", "name": "Mew"}]
    pack = kept(make_pack(tables={"species": names}))
    assert api("species/Mew", {"pack": pack})["slug"] == "abra"
    assert api("species/mew", {"pack": pack})["slug"] == "mew"


def test_a_form_that_the_game_lacks_has_a_page(client, pack):
    page = client.get("/dex/deoxys-attack/", {"pack": pack})
    assert "In Test Game it takes another form" in text_of(page)


def test_names_stay_text(client):
    name = "<i>\"'&%s"
    tables = {
        table: [{"slug": slug, "name": name}]
        for table, slug in {"species": "mewtwo", "moves": "confusion", "trainers": ROXANNE}.items()
    }
    pack = kept(make_pack(name, PackKind.RANDOMISED, tables=tables))
    paths = ("/calc/", "/grid/", "/plan/", "/dex/mewtwo/", f"/trainers/{ROXANNE}/", "/run/")
    pages = [client.get(path, {"pack": pack, "b-trainer": ROXANNE}).text for path in paths]
    for page in (*pages, step(client, {"pack": pack})["html"]):
        assert "&lt;i&gt;" in page
        assert '<i>"' not in page


def test_a_run_is_drawn_in_its_own_pack(client, pack):
    reply = step(client, {"pack": pack, "pokemon": [MUDKIP], "beaten": ["emerald-may-route-103"]})
    assert (reply["run"]["pack_name"], reply["run"]["version"]) == ("Test Game", "emerald")
    boss = step(client, reply["run"], view={"boss": ROXANNE})
    assert "Mewtwo" in boss["html"]
    addresses = re.findall(r'(?:href|data-list)="(/[^"]*)"', boss["html"])
    assert {query_of(each).get("pack") for each in (*addresses, boss["plan"])} == {pack}


def test_a_run_outlives_its_pack(client, pack):
    run = step(client, {"pack": pack, "pokemon": [MUDKIP]})["run"]
    expire()
    reply = step(client, run)
    assert reply["run"] == run
    assert "Test Game" in reply["html"]
    assert "Roxanne" not in reply["html"]
    assert list(step(client, run, action={"do": "trust"})["errors"]) == ["pack"]


def test_a_save_is_read_by_its_packs_numbers(client):
    numbers = [
        {"kind": "species", "number": "1", "means": "mew"},
        {"kind": "move", "number": "33", "means": "surf"},
    ]
    pack = kept(make_pack(tables={"save-numbers": numbers}))
    [lead] = send_save(client, saves.save([saves.record("bulbasaur")]), pack).json()["party"]
    assert (lead["species"], lead["move1"]) == ("mew", "surf")


def test_a_save_of_another_cartridge_is_refused(client, pack):
    file = saves.save([saves.record("bulbasaur")], game="firered-leafgreen")
    assert list(send_save(client, file, pack).json()["errors"]) == ["cartridge"]


def test_a_played_battle_keeps_its_pack_and_outlives_it(client, pack):
    teams = {"a-team": "Cinder\n- Swift", "b-trainer": ROXANNE, "pack": pack}
    begun = client.post("/api/v1/play", teams).json()
    page = client.get(f"/play/{begun['key']}/")
    assert begun["pack"] == pack
    assert f"/calc/?pack={pack}" in links_in(page)
    expire()
    choice = {"step": 0, "choice": "move:1"}
    assert client.post(f"/api/v1/play/{begun['key']}/choice", choice).json()["outcome"] == "a"
    page = client.get(f"/play/{begun['key']}/")
    assert "Cinder" in text_of(page)
    assert {query_of(e)["pack"] for e in links_in(page) if e.startswith("/play/?")} == {pack}


def test_a_team_cannot_go_on_into_another_game(client, pack):
    teams = {"a-team": "Cinder\n- Swift", "b-trainer": ROXANNE, "pack": pack}
    key = client.post("/api/v1/play", teams).json()["key"]
    client.post(f"/api/v1/play/{key}/choice", {"step": 0, "choice": "move:1"})
    onward = {"after": key, "b-trainer": ROXANNE}
    assert list(client.post("/api/v1/play", onward).json()["errors"]) == ["after"]
    assert client.post("/api/v1/play", onward | {"pack": pack}).status_code == 200


def test_only_a_randomised_game_marks_its_spoilers(client, pack):
    def marks(pack_id):
        reply = live(client, "/calc/", {"a-species": "mew", "b-trainer": ROXANNE, "pack": pack_id})
        return re.findall(r'data-spoils="([^"]*)"', reply.text)[-3:]

    assert marks(pack) == []
    team = f"trainer:{ROXANNE}"
    assert marks(kept(RANDOMISED)) == ["species:mew", f"{team}|{team}/species:mewtwo", team]


def test_naming_one_of_a_trainers_team_brings_that_one_out(client, pack):
    start = {"a-species": "mew", "b-trainer": "emerald-brawly-1", "pack": pack}
    form = Visitor(client, "/calc/", start).change({"b-species": "Makuhita"}).form
    assert (form["b-level"], form["b-item"]) == ("19", "Sitrus Berry")


@pytest.mark.parametrize(
    "change",
    [
        {"a-level": "9"},
        {"b-do": "faint"},
        {"b-do": "faint,out2"},
        {"b-stage_atk": "-1", "b-hp": "9"},
    ],
)
def test_a_randomised_games_link_does_not_name_a_trainers_pokemon(client, change):
    start = {"a-species": "mew", "b-trainer": "emerald-brawly-1", "pack": kept(RANDOMISED)}
    visitor = Visitor(client, "/calc/", start).change(change)
    assert not re.search("machop|meditite|b-move|b-ability", f"{visitor.link} {visitor.fight}")
    again = Visitor(client, "/calc/", visitor.link)
    assert (again.link, again.text) == (visitor.link, visitor.text)


def test_a_refused_input_does_not_lift_a_veil(client):
    query = {"a-species": "mew", "a-level": "x", "b-trainer": ROXANNE, "pack": kept(RANDOMISED)}
    assert f"trainer:{ROXANNE}" in region_of(live(client, "/calc/", query), "veils")


def test_a_run_tells_what_it_has_met(client):
    run = {"pack": kept(RANDOMISED), "pokemon": [MUDKIP], "beaten": [ROXANNE]}
    met = step(client, run | {"missed": {"hoenn-route-101": "abra"}})["met"]
    assert met == [f"trainer:{ROXANNE}", "species:mudkip", "species:abra", "species:mewtwo"]
