import base64

import pytest

from dex.catalog.shipped import shipped_catalog
from dex.games.encounter_slots import Slot, slots_of
from dex.games.numbering import numbering
from dex.packs.overlay import pack_catalog
from dex.packs.pack import BadPack, BattleSettings, Note, Pack, PackKind
from dex.translation import use_language
from tests.packs import ROXANNE, make_pack


def test_a_pack_comes_back_whole_from_its_bytes():
    pack = make_pack(notes=[Note("%(n)s things", {"n": 2})])
    again = Pack.from_bytes(pack.to_bytes())
    assert (again, again.digest, str(again.notes[0])) == (pack, pack.digest, "2 things")


def test_a_pack_of_format_1_opens_under_the_digest_that_its_links_have():
    stored = base64.b64decode(
        "Y2FsY3NpdGUtcGFjawoBh6RiYXNlp2VtZXJhbGSodmVyc2lvbnORp2VtZXJhbGSkbmFtZaNPbGSka2luZKRoYWNr"
        "qHNldHRpbmdzhq5waHlzaWNhbF90eXBlc5mjYnVnqGZpZ2h0aW5npmZseWluZ6VnaG9zdKZncm91bmSmbm9ybWFs"
        "pnBvaXNvbqRyb2NrpXN0ZWVsrXNwbGl0X2J5X21vdmXCs2NyaXRpY2FsX211bHRpcGxpZXLLQAAAAAAAAACtY3Jp"
        "dGljYWxfb2Rkc5UQCAQDAqxiYWRnZV9ib29zdHPDuGV4cGxvc2lvbl9oYWx2ZXNfZGVmZW5zZcOlbm90ZXORg6dt"
        "ZXNzYWdlo1llc6Z2YWx1ZXOApXdoZXJloKZ0YWJsZXOBpW1vdmVzksQgRM0BfzM62HzFZaPdwz0uLPv8bKZKi0wC"
        "lXfYmJVdoBLEJnici65WKsgvTy1SslKyNFDSUSrOKU0HsksSk7NzUpVqYwGlFAom"
    )
    pack = Pack.from_bytes(stored)
    assert pack.digest == "6ab36e7ab8c8cd66027abd8a"
    assert pack_catalog(pack).moves["tackle"].power == 90


def test_the_digest_follows_the_content():
    pack = make_pack()
    others = [
        pack.replace(name="Other"),
        pack.replace(settings=BattleSettings(badge_boosts=False)),
        make_pack(tables={"moves": [{"slug": "tackle", "power": "91"}]}),
    ]
    assert make_pack().digest == pack.digest
    assert len({pack.digest, *(each.digest for each in others)}) == 4


@pytest.mark.parametrize(
    "data", [b"", b"PK", b"calcsite-pack\n", b"calcsite-pack\n\x02", b"calcsite-pack\n\x01\x80"]
)
def test_other_bytes_are_refused(data):
    with pytest.raises(BadPack):
        Pack.from_bytes(data)


@pytest.mark.parametrize(
    "tables", [{"natures": []}, {"types": [{"slug": "a}b"}]}, {"moves": [{"slug": "a", "pp": 5}]}]
)
def test_rows_that_no_pack_can_have_are_refused(tables):
    with pytest.raises(BadPack):
        Pack.of("emerald", "Game", PackKind.HACK, tables)


def test_a_note_is_in_its_readers_language():
    with use_language("es"):
        assert str(Note("Yes")) == "Sí"


def test_a_row_lies_over_the_shipped_one():
    catalog = pack_catalog(make_pack())
    mudkip, tackle = catalog.species["mudkip"], catalog.moves["tackle"]
    assert (mudkip.types, mudkip.base_stats.atk, mudkip.base_stats.hp) == (("fire",), 150, 50)
    assert (mudkip.name_in("fr"), tackle.name_in("es")) == ("Cinder", "Placaje")
    assert shipped_catalog().species["mudkip"].types == ("water",)


def test_a_packs_game_is_the_only_one_and_has_its_name():
    catalog = pack_catalog(make_pack(base="firered-leafgreen", versions=["leafgreen"]))
    assert [each.name for each in catalog.games.values()] == ["Test Game"]
    assert list(catalog.versions) == ["leafgreen"]
    assert {each.version for each in catalog.encounters} == {"leafgreen"}
    assert "petalburg-city" not in catalog.locations


def test_a_trainer_keeps_its_place_in_the_story():
    trainers = [{"slug": ROXANNE, "name": "Rita"}, {"slug": "emerald-new", "name": "Ned"}]
    catalog = pack_catalog(make_pack(tables={"trainers": trainers}))
    rita, ned = catalog.trainers.values()
    assert (rita.name_in("es"), rita.role, rita.location) == ("Rita", "leader", "rustboro-city")
    assert (rita.members[0].species, rita.members[0].moves[0]) == ("mewtwo", "confusion")
    assert (ned.game, ned.met, ned.order) == ("emerald", True, None)


def test_the_settings_reach_the_catalog():
    settings = BattleSettings(frozenset({"dark"}), critical_multiplier=1.5)
    catalog = pack_catalog(make_pack(settings=settings))
    assert (catalog.chart.physical_types, catalog.tuning.critical_multiplier) == ({"dark"}, 1.5)


def test_an_encounter_never_has_the_cartridges_slots():
    spot = {"version": "emerald", "location": "hoenn-route-101", "method": "walk", "percent": "45"}
    spot |= {"min_level": "2", "max_level": "3"}
    rows = [spot | {"species": "wurmple"}, spot | {"species": "mew", "slots": "2-2:5|3-3:40"}]
    wurmple, mew = pack_catalog(make_pack(tables={"encounters": rows})).encounters
    assert (slots_of(wurmple), slots_of(mew)) == (None, [Slot(2, 2, 5), Slot(3, 3, 40)])


def test_a_pack_numbers_its_own_saves():
    rows = [{"kind": "species", "number": "1", "means": "mew"}]
    catalog = pack_catalog(make_pack(tables={"save-numbers": rows}))
    assert numbering(catalog, "emerald").species[1].slug == "mew"
