from copy import copy
from datetime import timedelta
from fractions import Fraction

import pytest
from django.core.management import call_command
from django.utils import timezone

from battlecalc.models import BattleData, StoredBattle
from battlecalc.storage import store
from battlecalc.storage.frozen_catalog import FrozenCatalog, freeze, thaw
from battlecalc.storage.store import PlayedBattle
from dex.catalog import Catalog
from dex.catalog.live import current_catalog
from dex.models import Move, Species
from dex.records import Tuning

TEAM = "Combusken\nLevel: 18\n- Double Kick\n- Ember\n\nTaillow\nLevel: 14\n- Wing Attack\n"
GYM = {"a-team": TEAM, "b-trainer": "emerald-roxanne-1", "seed": 1}
WILD = {"a-team": TEAM, "b-species": "pidgey", "b-level": 9, "seed": 1}


class Player:
    def __init__(self, client, **params):
        self.client = client
        response = client.post("/api/v1/play", params)
        assert response.status_code == 200, response.content
        self.now = response.json()
        self.path = f"/api/v1/play/{self.now['key']}"

    def send(self, choice, step=None):
        step = self.now["step"] if step is None else step
        return self.client.post(f"{self.path}/choice", {"step": step, "choice": choice})

    def choose(self, choice=None):
        response = self.send(choice or self.now["choices"][0])
        assert response.status_code == 200, response.content
        self.now = response.json()
        return self.now

    def finish(self):
        while not self.now["outcome"]:
            self.choose()
        return self.now


@pytest.fixture
def play(client):
    return lambda params=GYM, **more: Player(client, **params | more)


def test_a_stored_battle_replays_from_its_opening_and_choices(play):
    end = play().finish()
    played = PlayedBattle.find(play_key=end["key"])
    assert played.replayed().events == played.battle.events
    assert (end["seed"], end["choices"]) == (1, [])


def test_the_same_seed_and_choices_give_the_same_battle(play):
    assert play().finish()["timeline"] == play().finish()["timeline"]
    assert play(seed="").now["seed"] is None


def test_each_move_shows_the_calculators_numbers(play, api):
    own = {"a-species": "combusken", "a-level": 18, "a-move1": "double-kick", "a-move2": "ember"}
    calculated = api("calc", own | {"b-trainer": "emerald-roxanne-1"})["a"]["moves"]
    for shown, move in zip(play().now["moves"], calculated, strict=True):
        assert shown["damage"] == [move["rolls"][0], move["rolls"][-1]]
        assert shown["ko_chance"] == pytest.approx(move["ko_chance"][:3])


def test_a_step_cannot_be_played_twice(play, client):
    player = play()
    player.choose("move:2")
    assert player.send("move:2", step=0).status_code == 409
    assert client.get(player.path).json() == player.now


def test_of_two_requests_that_read_the_same_step_only_one_is_stored(play):
    key = play().now["key"]
    first, second = PlayedBattle.find(play_key=key), PlayedBattle.find(play_key=key)
    first.choose(first.legal()["move:1"])
    with pytest.raises(store.StepTaken):
        second.choose(second.legal()["move:2"])
    assert PlayedBattle.find(play_key=key).battle.events == first.battle.events


@pytest.mark.parametrize("choice", ["move:3", "switch:1", "flee", "item:master-ball:1:1", "x"])
def test_an_illegal_choice_is_refused(play, choice):
    response = play(bag="Master Ball").send(choice)
    assert (response.status_code, list(response.json()["errors"])) == (400, ["choice"])


def test_the_watch_key_watches_and_cannot_play(play, client):
    player = play()
    now = player.choose()
    for path in ("/api/v1/watch/{}", "/play/watch/{}/"):
        response = client.get(path.format(now["watch_key"]))
        assert now["timeline"][-1]["text"] in response.content.decode()
        assert now["key"] not in response.content.decode()
        assert "no-store" in response["Cache-Control"]
        assert not response.cookies
    player.path = f"/api/v1/play/{now['watch_key']}"
    assert player.send("move:1").status_code == 404


def test_a_battle_keeps_the_data_that_it_began_with(play):
    untouched, player = play().finish(), play()
    Move.objects.get(slug="double-kick").delete()
    geodude = Species.objects.get(slug="geodude")
    geodude.name, geodude.hp = "Pebble", 255
    geodude.save()
    thaw.cache_clear()
    assert player.finish()["timeline"] == untouched["timeline"]


def test_a_battle_keeps_the_sites_own_rules(catalog):
    tuned = copy(catalog)
    tuned.tuning, tuned._memos = Tuning(Fraction(3, 2), (24, 8, 2, 1, 1), False, False), {}
    assert FrozenCatalog(*freeze(tuned)).tuning == tuned.tuning


def test_a_catalog_freezes_the_same_once_it_has_been_used(client):
    used = current_catalog()
    assert client.get("/api/v1/foresee", GYM).status_code == 200
    used.drop_memos()
    assert freeze(used) == freeze(Catalog("unused", used._source))


def test_the_team_goes_on_with_its_hp_pp_and_status(play):
    poisoner = "Koffing\nLevel: 20\n- Toxic\n"
    end = play(
        {"a-team": "Chansey\nLevel: 20\n- Seismic Toss", "b-team": poisoner, "seed": 1}
    ).finish()
    chansey = end["a"]["team"][0]
    assert chansey["hp"] < chansey["max_hp"]
    assert chansey["pp"][0] < 20
    assert chansey["status"] == "toxic"
    assert play(WILD, after=end["key"]).now["a"]["team"] == end["a"]["team"]


def test_only_a_finished_battle_with_survivors_can_be_followed(play, client):
    lost = play(**{"b-trainer": "emerald-wallace"}).finish()
    for key in (play().now["key"], lost["key"], "nothing"):
        assert list(client.post("/api/v1/play", WILD | {"after": key}).json()["errors"]) == [
            "after"
        ]


def test_a_catch_joins_the_team(play):
    end = play(WILD, bag="Master Ball").choose("item:master-ball:1:1")
    assert end["outcome"] == "caught"
    assert play(after=end["key"]).now["a"]["team"][2]["species"] == "pidgey"


def test_a_double_battle_takes_one_positions_choice_at_a_time(play):
    player = play(**{"b-trainer": "emerald-gina-and-mia-1"})
    assert (player.now["position"], player.now["choices"][:3]) == (
        1,
        ["move:1:a", "move:1:b", "move:1:p"],
    )
    assert (player.choose("move:2:b")["position"], player.now["turns"]) == (2, 0)
    assert player.choose("move:1")["turns"] == 1
    assert player.finish()["outcome"] == "a"


def test_each_choice_has_its_risk_and_each_of_the_foes_moves_its_chance(play):
    now = play().now
    assert [each["choice"] for each in now["risks"]] == now["choices"]
    assert sum(each["chance"] for each in now["foe_moves"]) == pytest.approx(1)


def test_a_wild_pokemon_leaves_my_item_alone(play):
    holder = {"a-team": "Shuckle @ Leftovers\n- Splash", "b-species": "linoone", "b-level": 35}
    player = play(WILD | holder)
    while "Covet" not in str(player.now["timeline"]):
        player.choose()
    assert "item-lost" not in [event["kind"] for event in player.now["timeline"]]


def test_a_mistake_in_a_wild_pokemon_is_named_as_it_was_sent(client):
    assert list(client.post("/api/v1/play", WILD | {"b-level": 0}).json()["errors"]) == ["b-level"]


def test_flight_shows_its_chance(play):
    player = play(WILD)
    assert player.now["options"][-1]["chance"] == 1
    assert player.choose("flee")["outcome"] == "fled"


@pytest.mark.parametrize(
    "bag",
    [
        "X Attack 2, poke ball",
        "2 x-attack;POKÉ BALL ×1",
        "2x X Attack\n1 Poke Ball,",
        "Ataque X x2, poke-ball:1",
        "2 X Attack, 1 Poke Balls",
        "2 X Attacks, Poké Ball",
    ],
)
def test_a_bag_can_be_written_in_many_ways(play, bag):
    options = play(WILD, bag=bag).now["options"]
    assert [(each["name"], each["left"]) for each in options if each["left"]] == [
        ("X Attack", 2),
        ("Poké Ball", 1),
    ]


@pytest.mark.parametrize(
    ("bag", "why"), [("Potoin", "Potion?"), ("Nugget", "cannot"), ("Potion 1000", "999")]
)
def test_a_bad_bag_is_explained(client, bag, why):
    assert why in client.post("/api/v1/play", WILD | {"bag": bag}).json()["errors"]["bag"][0]


def test_new_battles_are_rate_limited_by_address(play, client, monkeypatch):
    monkeypatch.setattr(store, "MOST_NEW_BATTLES", 1)
    player = play()
    assert [client.post(path, GYM).status_code for path in ("/api/v1/play", "/play/new/")] == [
        429
    ] * 2
    assert client.post("/api/v1/play", GYM, REMOTE_ADDR="192.0.2.1").status_code == 200
    assert player.send("move:1").status_code == 200
    StoredBattle.objects.update(created=timezone.now() - store.RATE_WINDOW)
    assert client.post("/api/v1/play", GYM).status_code == 200


def test_pruning_deletes_old_battles_and_the_data_that_none_needs(play, client):
    old, recent = play(), play()
    month_ago = timezone.now() - timedelta(days=31)
    StoredBattle.objects.filter(play_key=old.now["key"]).update(played=month_ago)
    call_command("prunebattles", days=30)
    assert [client.get(each.path).status_code for each in (old, recent)] == [404, 200]
    assert BattleData.objects.count() == 1
    call_command("prunebattles", days=0)
    assert not BattleData.objects.exists()
