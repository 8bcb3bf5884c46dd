"""Rows that commits a653977 (format 1) and 6e474f7 (format 2) stored, each with its reply."""

import base64
import gzip
import json
import zlib
from pathlib import Path

import pytest

from battlecalc.models import BattleData, StoredBattle
from battlecalc.storage.store import FORMAT
from tests.reference import differences

RELEASES = [
    json.loads(gzip.decompress(Path(__file__).with_name(f"format-{n}.json.gz").read_bytes()))
    for n in (1, 2)
]
BATTLES = {
    f"{number}-{name}": battle
    for number, release in enumerate(RELEASES, 1)
    for name, battle in release["battles"].items()
}
every_battle = pytest.mark.parametrize("name", BATTLES)


@pytest.fixture
def opened(client):
    for release in RELEASES:
        content = base64.b64decode(release["content"])
        BattleData.objects.create(digest=release["digest"], content=content)

    def open_battle(name):
        row = StoredBattle.objects.create(**BATTLES[name]["row"])
        return client.get(f"/api/v1/play/{row.play_key}").json()

    return open_battle


def choose(client, now, choice=None):
    sent = {"step": now["step"], "choice": choice or now["choices"][0]}
    return client.post(f"/api/v1/play/{now['key']}/choice", sent).json()


@every_battle
@pytest.mark.usefixtures("little_work")
def test_it_reads_the_same(opened, client, name):
    released = BATTLES[name]["reply"]
    # An event's sentence is not stored, and a release may word it anew.
    events = [{key: each[key] for key in each if key != "text"} for each in released["timeline"]]
    released = released | {"timeline": events}
    forecasts = ("moves", "foe_moves", "options", "risks")
    now = opened(name)
    assert differences({key: released[key] for key in released if key not in forecasts}, now) == []
    assert client.get(f"/play/{now['key']}/").status_code == 200


@every_battle
@pytest.mark.usefixtures("little_work")
def test_it_can_be_played_to_its_end(opened, client, name):
    now = before = opened(name)
    while not now["outcome"]:
        now = choose(client, now)
    assert now["timeline"][: len(before["timeline"])] == before["timeline"]
    stored_as = BATTLES[name]["row"]["format"]
    assert StoredBattle.objects.get().format == (stored_as if before["outcome"] else FORMAT)


@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        ("truant", "Slaking takes the turn off."),
        ("recharging", "Mew spends the turn recharging."),
        ("baton", "Shuckle uses Tackle."),
        ("bound", "Wish: Mew regains"),
        ("bound", "Future Sight arrives at Registeel."),
        ("bound", "Leech Seed: Registeel loses"),
        ("digging", "Shuckle loses"),
        ("rolling", "Mew uses Rollout."),
    ],
)
def test_what_was_under_way_goes_on(opened, client, name, sentence):
    before = opened(f"1-{name}")
    news = choose(client, before)["timeline"][len(before["timeline"]) :]
    assert sentence in " ".join(event["text"] for event in news)


def test_a_battle_with_a_small_pokedex_still_opens_and_goes_on(client):
    stored = json.loads(Path(__file__).with_name("battle-format-1.json").read_text("utf-8"))
    content = zlib.compress(json.dumps(stored.pop("data")).encode())
    data = BattleData.objects.create(digest="format-1", content=content)
    texts = {
        name: json.dumps(each) for name, each in stored.items() if isinstance(each, list | dict)
    }
    StoredBattle.objects.create(**stored | texts, data=data)
    before = client.get("/api/v1/play/old").json()
    assert before["timeline"][2]["text"] == "Combusken uses Ember."
    after = choose(client, before, "move:1")
    assert after["timeline"][: len(before["timeline"])] == before["timeline"] != after["timeline"]
