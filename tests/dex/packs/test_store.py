from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from dex.catalog.live import current_catalog
from dex.models import Move, Settings, VisitorsPack
from dex.packs import live, store
from dex.packs.ids import id_of, settings_of
from dex.packs.pack import BattleSettings
from tests.packs import kept, make_pack

pytestmark = pytest.mark.django_db

PACK = make_pack()
TACKLE = {"a-species": "mudkip", "a-move1": "tackle", "b-species": "blissey"}


def age(days):
    VisitorsPack.objects.update(used=timezone.now() - timedelta(days=days))
    live.forget_catalogs()


def test_an_unused_pack_is_forgotten_and_comes_back_with_its_file(client, settings):
    query = TACKLE | {"pack": kept(PACK) + ".b0"}
    age(settings.PACK_DAYS + 2)
    response = client.get("/api/v1/calc", query)
    assert (response.status_code, list(response.json()["errors"])) == (400, ["pack"])
    kept(PACK)
    assert client.get("/api/v1/calc", query).status_code == 200


def test_a_use_starts_its_time_again(api, settings):
    pack_id = kept(PACK)
    age(settings.PACK_DAYS)
    api("calc", TACKLE | {"pack": pack_id})
    assert VisitorsPack.objects.get().used > timezone.now() - timedelta(minutes=1)


def test_an_address_can_bring_only_so_many_a_day(monkeypatch):
    monkeypatch.setattr(store, "MOST_NEW_PACKS", 2)
    one, two, three = (PACK.replace(name=name) for name in "123")
    for each in (one, two, one):
        kept(each)
    with pytest.raises(store.TooManyPacks):
        kept(three)
    kept(three, "192.0.2.2")


def test_only_an_expired_pack_makes_way_for_another(settings):
    settings.PACKS_MB = 1.5 * len(PACK.to_bytes()) / 2**20
    kept(PACK)
    with pytest.raises(store.NoRoom):
        kept(PACK.replace(name="Other"))
    age(settings.PACK_DAYS + 2)
    other = kept(PACK.replace(name="Other"))
    assert VisitorsPack.objects.get().digest == other


def test_a_request_with_a_pack_costs_one_query(api):
    query = TACKLE | {"pack": kept(PACK)}
    api("calc", query)
    with CaptureQueriesContext(connection) as queries:
        api("calc", query)
    assert len(queries) == 1


def test_a_worker_keeps_few_catalogs(settings):
    settings.PACKS_IN_MEMORY = 1
    site, pack_id = current_catalog(), kept(PACK)
    first = live.catalog_of_pack(pack_id, site)
    assert live.catalog_of_pack(pack_id, site) is first
    live.catalog_of_pack(f"{pack_id}.b0", site)
    assert live.catalog_of_pack(pack_id, site) is not first


def test_a_pack_has_the_sites_name_and_none_of_its_edits(client, api):
    pack_id = kept(PACK)
    client.get("/calc/", {"pack": pack_id})
    Move.objects.filter(slug="surf").update(power=5)
    Settings.objects.update(title="Our Site", critical_multiplier=3)
    assert api("moves/surf", {"pack": pack_id})["power"] == 95
    assert api(f"packs/{pack_id}")["settings"]["critical_multiplier"] == 2
    assert "Our Site" in client.get("/calc/", {"pack": pack_id}).text


def test_settings_come_back_from_an_id():
    own = BattleSettings(badge_boosts=False)
    wanted = BattleSettings(frozenset({"dark", "new-type"}), True, 1.5, (24, 8, 2, 1, 1))
    types = own.physical_types | wanted.physical_types
    assert settings_of(id_of("key", own, wanted), own, types) == wanted
    assert id_of("key", own, own) == "key"


@pytest.mark.parametrize("change", [".", ".x1", ".m99", ".m401", ".o1_2", ".tfairy", ".b2", "\x00"])
def test_an_id_that_cannot_be_read_is_no_pack(client, change):
    response = client.get("/api/v1/calc", TACKLE | {"pack": kept(PACK) + change})
    assert list(response.json()["errors"]) == ["pack"]
