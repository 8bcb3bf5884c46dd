"""Save files, through the library and the API."""

import gzip
import random
import struct

import pytest

from battlecalc.library import BadSave, calculate, pokemon, read_save
from dex.mechanics.growth import experience_for, level_at
from dex.models import Species
from tests.reference import SHARED, cases, differences, needs_reference
from tests.saves import PLACES, TRAINER_ID, record, save, slot

MUDKIP = record("mudkip", 9, ("tackle", "growl"), met="hoenn-route-101")


def post(client, file, **options):
    return client.post("/api/v1/save", file, "application/octet-stream", **options)


def party_of(file):
    return [each.pokemon.species.slug for each in read_save(file).party]


def warnings_of(file):
    return " ".join(warning.text() for warning in read_save(file).warnings)


@pytest.mark.parametrize("game", PLACES)
def test_each_game_has_its_party_badges_and_beaten_trainers(client, game):
    trainer = (
        "leader-brock" if game == "firered-leafgreen" else "roxanne" + "-1" * (game == "emerald")
    )
    hurt = record("zigzagoon", 7, hp=3, status=8, item="oran-berry", nickname="Zoë".upper())
    reply = post(client, save([MUDKIP, hurt], {31: MUDKIP}, game, 2, [f"{game}-{trainer}"])).json()
    expected = {"game": game, "badges": [1, 2], "beaten": [trainer], "warnings": []}
    expected["party"] = [
        {"species": "mudkip", "level": 9, "move2": "growl", "location": "hoenn-route-101"},
        {"hp": 3, "status": "poison", "item": "oran-berry", "nickname": "ZOË", "iv_spe": 10},
    ]
    expected["boxes"] = [{"species": "mudkip", "level": 9, "box": 2, "nature": "lonely"}]
    assert differences(expected, reply) == []


@pytest.mark.parametrize("personality", range(24))
def test_the_parts_are_read_in_every_order(personality):
    (saved,) = read_save(save([record("ralts", 8, ("growl",), personality, evs=range(6))])).party
    assert (saved.pokemon.species.slug, saved.pokemon.moves[0].slug) == ("ralts", "growl")
    assert saved.pokemon.evs == (0, 1, 2, 4, 5, 3)


def test_gender_ability_and_shininess_come_from_their_own_bits():
    party = [
        record("mudkip", personality=30),
        record("mudkip", personality=31, second_ability=1),
        record("ralts", personality=TRAINER_ID ^ 7, second_ability=1),
        record("chansey", personality=255),
    ]
    read = [each.pokemon for each in read_save(save(party)).party]
    assert [each.gender for each in read] == ["female", "male", "male", "female"]
    assert [each.ability.slug for each in read[1:3]] == ["torrent", "trace"]
    assert [each.shiny for each in read] == [False, False, True, False]


@pytest.mark.parametrize(
    ("growth", "at_100"),
    [
        *(("fast", 800_000), ("medium-fast", 10**6), ("medium-slow", 1_059_860)),
        *(("slow", 1_250_000), ("erratic", 600_000), ("fluctuating", 1_640_000)),
    ],
)
def test_a_level_starts_at_its_experience(growth, at_100):
    assert experience_for(100, growth) == at_100
    for level in range(2, 101):
        needed = experience_for(level, growth)
        assert (level_at(needed - 1, growth), level_at(needed, growth)) == (level - 1, level)
    assert level_at(2**32, growth) == 100


@pytest.mark.parametrize(
    ("game", "origin", "form"),
    [
        ("ruby-sapphire", 1, "deoxys"),
        ("emerald", 3, "deoxys-speed"),
        ("firered-leafgreen", 4, "deoxys-attack"),
        ("firered-leafgreen", 5, "deoxys-defense"),
    ],
)
def test_deoxys_has_the_form_and_the_stats_of_its_game(catalog, game, origin, form):
    read = read_save(save([record("deoxys", 100, personality=0, origin_game=origin)], game=game))
    assert read.party[0].pokemon.species.slug == form
    assert read.party[0].stats.spe == 2 * catalog.species[form].base_stats.spe + 15
    assert not read.warnings


@pytest.mark.parametrize(
    ("origin", "number", "place"),
    [
        (4, 134, "silph-co"),
        (3, 9, "mauville-city"),
        (2, 66, "team-magma-hideout"),
        (1, 66, "team-aqua-hideout"),
        (2, 58, "battle-tower"),
        (3, 58, "hoenn-battle-frontier"),
    ],
)
def test_a_place_is_read_as_the_game_of_origin_numbers_it(origin, number, place):
    read = read_save(save([record("lapras", met=number, origin_game=origin)]))
    assert read.party[0].place.slug == place


def test_stored_stats_that_lag_behind_the_evs_are_those_that_fight():
    (saved,) = read_save(save([record("machop", 50, personality=0, evs=(0, 100))])).party
    rolls = [
        calculate(each, pokemon("mew"), "strength").rolls for each in (saved.fighter, saved.pokemon)
    ]
    assert saved.fighter.typed_stats == (0, 90, 0, 0, 0, 0)
    assert rolls[0] < rolls[1]


def test_the_later_slot_is_read_unless_it_is_damaged():
    old, new = slot([MUDKIP], counter=1), slot([record("marshtomp", 16)], counter=2)
    assert party_of(new + old) == party_of(old + new) == ["marshtomp"]
    assert not warnings_of(new + old)
    for file in (old + b"\1" + new[1:], old + new[:8192], (old + new[:8192]) * 2):
        assert party_of(file) == ["mudkip"]
        assert "the one before" in warnings_of(file)


def test_wrappers_and_footers_are_left_out():
    plain, texts = save([MUDKIP]), (b"\3\0\0\0abc" * 3)
    sharkport = b"\x0d\0\0\0SharkPortSave" + bytes(4) + texts + bytes(32) + plain + bytes(4)
    for file in (plain + bytes(16), slot([MUDKIP]), b"ADVSAVEG".ljust(0x430) + plain, sharkport):
        assert party_of(file) == ["mudkip"]


def test_what_cannot_be_read_is_left_out_with_a_warning():
    spoiled = MUDKIP[:28] + b"\1\1" + MUDKIP[30:]
    file = save([MUDKIP, spoiled, record("ralts", flags=3)])
    assert party_of(file) == ["mudkip"]
    assert warnings_of(file).endswith("left out: 2.")


@pytest.mark.parametrize("odd", [record(500), record("ralts", stats=[99] * 6)])
def test_unknown_species_and_far_off_stats_are_signs_of_a_hack(odd):
    assert "a hack’s save" in warnings_of(save([MUDKIP, odd]))


def test_a_renamed_species_keeps_its_number(client):
    mudkip = Species.objects.get(slug="mudkip")
    mudkip.slug = "mud-fish"
    mudkip.save()
    assert post(client, save([MUDKIP])).json()["party"][0]["species"] == "mud-fish"


NOISE = random.Random(1).randbytes(2**20)
ROM = b"\0\0\0\xea\x24\xff\xae\x51"
REFUSALS = {
    "ROM": ROM + NOISE,
    "over 1 MB": NOISE * 2,
    "save state of another emulator": b"\x1f\x8b" + NOISE[:50_000],
    "Generation 1 or 2": NOISE[: 2**15 + 48],
    "later generation": NOISE[: 2**19],
    "Unpack it": b"PK\3\4" + NOISE[:900],
    "is blank": b"\xff" * 2**17,
    "damaged or cut short": save([MUDKIP])[:80_000],
    "not a save of Ruby": b"Mudkip\n- Tackle",
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_another_file_is_refused_as_what_it_seems_to_be(client, cause):
    response = post(client, REFUSALS[cause])
    assert response.status_code == 400
    assert cause in response.json()["errors"]["body"][0]
    with pytest.raises(BadSave, match=cause):
        read_save(REFUSALS[cause])


def test_a_file_sent_with_curls_default_content_type_is_read(client):
    file = save([MUDKIP]) + b"&" * 30_000
    response = client.post("/api/v1/save", file, "application/x-www-form-urlencoded")
    assert response.json()["party"][0]["species"] == "mudkip"


def resealed(sectors):
    """With right checksums, so that the damage gets past them."""
    for start in range(0, len(sectors), 4096):
        total = sum(struct.unpack_from("<992I", sectors, start)) % 2**32
        struct.pack_into("<H", sectors, start + 0xFF6, (total // 2**16 + total) % 2**16)
    return sectors


def any_record(chance):
    """Random bytes under a right checksum, often of a real species."""
    plain = bytearray(chance.randbytes(48))
    plain[:2] = struct.pack("<H", chance.randrange(450))
    personality, own_id = 24 * chance.randrange(10**8), chance.randrange(2**32)
    secret = [word ^ personality ^ own_id for word in struct.unpack("<12I", plain)]
    checksum = sum(struct.unpack("<24H", plain)) % 2**16
    header = personality, own_id, chance.randbytes(20), checksum
    return struct.pack("<II20sH2x12I", *header, *secret) + chance.randbytes(20)


def test_any_bytes_are_read_or_refused(client):
    chance, outcomes = random.Random(15), []
    for _attempt in range(150):
        party = [any_record(chance) for _ in range(chance.randint(0, 6))]
        boxes = {chance.randrange(420): any_record(chance) for _ in range(9)}
        file = bytearray(slot(party, boxes, chance.choice(list(PLACES))))
        for _ in range(chance.choice([0, 1, 200])):
            file[chance.randrange(len(file))] = chance.randrange(256)
        file = resealed(file) if chance.random() < 0.8 else file[: chance.randrange(len(file))]
        wrapper = chance.choice([b"", b"", b"", b"\x0d\0\0\0SharkPortSave", b"ADVSAVEG"])
        outcomes.append(post(client, wrapper + bytes(file)).status_code)
    assert set(outcomes) == {200, 400}
    assert outcomes.count(200) > 40


def test_an_outsider_has_another_trainers_id_or_name():
    party = [
        record("mudkip", moves=("tackle", "growl"), pp=(3, 0)),
        record("ralts", trainer_id=1),
        record("zubat", trainer_name="WALLY"),
    ]
    read = read_save(save(party)).party
    assert [each.traded for each in read] == [False, True, True]
    assert (read[0].pp, read[0].experience) == ((3, 0), 135)


@pytest.mark.parametrize("game", PLACES)
def test_each_game_has_its_bag_its_pcs_items_and_its_day_care(client, game):
    mail, left = 121, [record("ditto"), record("ralts", 12)]
    bag = [("potion", 99), (mail, 1), ("tm39", 1), ("potion", 2)]
    file = save([MUDKIP], game=game, bag=bag, pc_items=[("leftovers", 1)], day_care=left)
    reply = post(client, file).json()
    assert (reply["bag"], reply["pc_items"]) == ({"potion": 101, "tm39": 1}, {"leftovers": 1})
    assert [each["species"] for each in reply["day_care"]] == ["ditto", "ralts"]


@needs_reference
def test_the_reference_belongings(client):
    for case in cases("belongings"):
        response = post(client, gzip.decompress((SHARED / "reference" / case["file"]).read_bytes()))
        reply, expected = response.json(), case["expect"]
        assert differences(expected, reply) == [], case["id"]
        for counts in expected.keys() & {"bag", "pc_items"}:
            assert reply[counts] == expected[counts], case["id"]


@needs_reference
def test_the_reference_saves(client):
    for case in cases("saves"):
        response = post(client, gzip.decompress((SHARED / "reference" / case["file"]).read_bytes()))
        reply = response.json()
        reply |= {"status": response.status_code, "warns": bool(reply.get("warnings"))}
        reply["boxes"] = reply.get("boxes", [])[:40]
        assert differences({"warns": False} | case["expect"], reply) == [], case["id"]
