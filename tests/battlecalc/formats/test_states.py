"""Emulators' save states, through the library and the API."""

import gzip
import random
import struct
import tracemalloc
import zlib

import pytest

from battlecalc.library import BadSave, read_save
from dex.web.query import parse_query
from tests.reference import SHARED, cases, differences, needs_reference
from tests.saves import number_of, save
from tests.states import (
    ADDRESSES,
    FOES,
    LEADERS,
    MINE,
    VERSIONS,
    State,
    gym,
    move,
    png,
    retroarch,
    rzip,
    wild,
)


def post(client, file):
    return client.post("/api/v1/save", file, "application/octet-stream")


@pytest.fixture
def battle_in(client):
    def read(state):
        reply = post(client, state.bare()).json()
        assert "errors" not in reply, reply
        return reply["battle"]

    return read


def species_of(listed):
    return [each["species"] for each in listed]


@pytest.mark.parametrize("version", VERSIONS)
def test_out_of_battle_a_state_gives_what_a_save_does(client, version):
    game = VERSIONS[version][1]
    more = {"boxes": {31: MINE[1]}, "badges": 2, "beaten": [LEADERS[game]], "bag": [("potion", 4)]}
    from_save = post(client, save(MINE, game=game, **more)).json()
    stale = State(MINE, version, **more).fight(FOES).put("in_battle", 0)
    assert post(client, stale.png()).json() == from_save | {"version": version}
    assert (from_save["battle"], from_save["box_count"]) == (None, 1)


def test_every_container_gives_the_same_reply(client):
    state = gym()
    bare = state.bare() + struct.pack("<IIQ", 0, 0, 0)
    files = (state.png(), bare, retroarch(bare), rzip(retroarch(bare)), rzip(bare))
    first, *others = (post(client, file).json() for file in files)
    assert first["battle"]["trainer"] == "emerald-roxanne-1"
    assert others == [first] * 4


def test_a_save_that_retroarch_has_compressed_is_read():
    assert len(read_save(rzip(save(MINE))).party) == 3


@pytest.mark.parametrize("version", VERSIONS)
def test_each_game_has_its_battle(battle_in, version):
    state = gym(version, out=(1, 1)).words("weather", 0x08).put("delayed", 3, 0x28)
    is_ruby = state.game == "ruby-sapphire"
    state.put("sides", b"\1\2\0\0\0\0\3\4" if is_ruby else b"\1\0\2\0\0\0\4\0\0\0\3", 12)
    state.battler(0, 0x19, "7s", bytes([7, 5, 12, 0, 8, 4, 9])).battler(0, 0x4C, "I", 0x280)
    state.conditions(1, 0x1001003, 0x804).counter(1, 0xA, 9)
    state.words("locked", 0, move("solar-beam"))
    stages = {"atk": 1, "def": -1, "spe": 6, "spa": -6, "spd": 2, "acc": -2, "eva": 3}
    conditions = ["charging", "confused", "drowsy", "seeded", "substitute"]
    expected = {
        "trainer": LEADERS[state.game],
        "menu": "action",
        "turns_played": 2,
        "weather": "sand",
        "weather_turns": 3,
        "a": {"out": [2], "battlers": [{"stages": stages, "toxic_turns": 2, "first_turn": False}]},
        "b": {
            "reflect": 1,
            "light_screen": 2,
            "safeguard": 4,
            "spikes": 3,
            "battlers": [
                {"conditions": conditions, "substitute_hp": 9, "locked_move": "solar-beam"}
            ],
            "members": [{"species": "geodude"}, {"level": 15}, {"moves": ["tackle"], "pp": [35]}],
            "bag": ["potion", "potion"],
        },
    }
    assert differences(expected, battle_in(state)) == []


def test_a_wild_battle_has_neither_the_last_trainer_nor_their_team(battle_in):
    battle = battle_in(wild().put("foes", FOES[1], 100))
    assert (battle["trainer"], species_of(battle["b"]["members"])) == (None, ["zigzagoon"])
    assert "bag" not in battle["b"]


@pytest.mark.parametrize("has_faded_in", [False, True])
def test_the_party_screens_order_is_undone(client, has_faded_in):
    state = gym(out=(2, 0)).menu(0x16).put("order", b"\x20\x13\x45")
    if has_faded_in:
        state.put("party", MINE[2] + MINE[0] + MINE[1])
    reply = post(client, state.bare()).json()
    assert species_of(reply["party"]) == ["marshtomp", "taillow", "shroomish"]
    assert (reply["battle"]["menu"], reply["battle"]["a"]["out"]) == ("party", [3])


def test_an_order_that_moves_only_the_bench_is_undone_only_on_the_party_screen(battle_in):
    state = gym().put("order", b"\x02\x13\x45")
    expected = ["marshtomp", "taillow", "shroomish"]
    assert species_of(battle_in(state.menu(0x15))["a"]["members"]) == expected
    state.put("party", MINE[0] + MINE[2] + MINE[1]).menu(0x16)
    assert species_of(battle_in(state)["a"]["members"]) == expected


def test_a_knocked_off_item_is_gone_on_the_bench_too(battle_in):
    battle = battle_in(gym(out=(1, 0)).put("delayed", 1, 0x29))
    assert battle["a"]["members"][0]["item"] is None


def test_two_trainers_leave_gaps_and_an_empty_position_has_no_battler(battle_in):
    foes = [FOES[0], bytes(100), bytes(100), FOES[1]]
    state = gym(foes=foes, out=(0, 0, 1, 3), kind=0x8000).faint(1).put("absent", 2)
    battle = battle_in(state.words("trainer", number_of("trainers", "emerald-tiana"), offset=2))
    assert (battle["trainer2"], battle["doubles"]) == ("emerald-tiana", True)
    assert (battle["b"]["out"], len(battle["b"]["battlers"])) == ([2], 1)


def test_firereds_ghost_is_no_second_trainer(battle_in):
    assert battle_in(gym("firered", trainer=None, kind=0x8000))["trainer2"] is None


def changed(state, at, data):
    return state.bare()[:at] + data + state.bare()[at + len(data) :]


def with_a_borrowed_party():
    state = gym(party=FOES, kind=0x80000).put("in_battle", 0)
    return state.put("world", b"\1\0\0\0" + MINE[0], 0x234)


TITLE_POINTERS = struct.pack("<3I", 0x0202552C, 0x02024588, 0)
UNENCRYPTED = struct.pack("<II24xH", 25, 7, 258).ljust(100, b"\1")
REFUSALS = [
    ("middle of a turn", lambda: gym().put("busy", 2).bare()),
    ("middle of a turn", lambda: gym().menu(0x0F).bare()),
    ("middle of a turn", lambda: gym().menu(0x16, 1).bare()),  # Baton Pass
    ("middle of a turn", lambda: gym().faint(1).menu(0x16).bare()),  # Shift's offer
    ("at work on a Pokémon", lambda: gym().put("party", bytes(8), 32).put(0x030022DC, 1).bare()),
    ("Safari Zone", lambda: gym(trainer=None, kind=0x80).bare()),
    ("battle facility", lambda: with_a_borrowed_party().bare()),
    ("another language", lambda: changed(gym(), 0x1C, b"BPED")),
    ("another game", lambda: changed(gym(), 0x1C, b"AMKE")),
    ("another game", lambda: png(zlib.compress(b"\2\0\x40\0" + bytes(70_000)))),
    ("another emulator", lambda: gzip.compress(b"\x0a\0\0\0POKEMON EMER")),
    ("another emulator", lambda: retroarch(b"gpSP" * 100_000)),
    ("a picture", lambda: gym().png().replace(b"gbAs", b"IDAT")),
    ("cut short", lambda: gym().png()[:900]),
    ("cut short", lambda: gym().bare()[:300_000]),
    ("cut short", lambda: rzip(gym().bare())[:-9]),
    ("a hack", lambda: gym().put("pointers", bytes(12)).bare()),
    ("a hack", lambda: gym().put("pointers", 0x20, 4).bare()),
    ("a hack", lambda: gym().put("heap", bytes(16)).bare()),
    ("a hack", lambda: State([UNENCRYPTED]).bare()),
    ("a hack", lambda: gym().battler(1, 0x48, "I", 99).bare()),
    ("had begun", lambda: State((), "firered").put("pointers", TITLE_POINTERS).bare()),
    ("had begun", lambda: State().put("player", bytes(8)).bare()),
    ("had begun", lambda: changed(State().put("pointers", bytes(12)), 8, b"\xfb\x08\x1c\x1f")),
]


@pytest.mark.parametrize(("cause", "file"), REFUSALS)
def test_a_state_that_cannot_be_read_is_refused_as_what_it_seems_to_be(client, cause, file):
    response = post(client, file())
    assert response.status_code == 400
    assert cause in response.json()["errors"]["body"][0]


def test_nothing_unpacks_to_much_more_than_a_state():
    bomb = zlib.compress(bytes(2**25), 1)
    header = b"#RZIPv\x01#" + struct.pack("<I", 2**17)
    pieces = struct.pack("<I", len(bomb)) + bomb
    tracemalloc.start()
    try:
        for file in (png(bomb), *(header + struct.pack("<Q", n) + pieces for n in (2**21, 2**40))):
            with pytest.raises(BadSave):
                read_save(file)
        assert tracemalloc.get_traced_memory()[1] < 2**23
    finally:
        tracemalloc.stop()


def test_no_damage_to_a_container_gives_anything_but_a_reply_or_a_refusal():
    chance, state = random.Random(25), gym()
    files = (state.png(), rzip(retroarch(state.bare())), retroarch(state.bare()))
    refused = 0
    for _ in range(150):
        file = bytearray(chance.choice(files))
        file[chance.randrange(64)] = chance.randrange(256)
        try:
            read_save(bytes(file[: chance.choice((None, None, chance.randrange(80)))]))
        except BadSave:
            refused += 1
    assert 40 < refused < 150


def test_no_memory_gives_anything_but_a_refusal_or_a_battle_that_can_be_played(client, api):
    chance, played = random.Random(25), 0
    parts = [name for name in ADDRESSES if name not in ("pointers", "heap", "player", "pc")]
    for _ in range(80):
        out = chance.choice([(0, 0), (1, 0, 0, 1)])
        state = gym(chance.choice(["emerald", "firered", "ruby"]), out=out)
        if chance.random() < 0.4:
            state.faint(0).menu(0x16, 1).put("action_number", chance.randrange(5))
        for position in range(len(out)):
            state.conditions(
                position, *(chance.getrandbits(32) & chance.getrandbits(32) for _ in "12")
            )
            state.put("counters", chance.randbytes(28), 28 * position)
            for name in ("locked", "last"):
                state.words(name, chance.randrange(355), offset=2 * position)
        for name in chance.sample(parts, 3):
            state.put(name, chance.randbytes(2), chance.randrange(88 if name == "battlers" else 9))
        response = post(client, state.bare())
        assert response.status_code in (200, 400)
        if battle := response.json().get("battle"):
            assert "foes" in api("foresee", parse_query(battle["query"]))
            played += 1
    assert played > 30


@needs_reference
def test_the_reference_states(client, api):
    for case in cases("states"):
        response = post(client, gzip.decompress((SHARED / "reference" / case["file"]).read_bytes()))
        reply = response.json() | {"status": response.status_code}
        assert differences(case["expect"], reply) == [], case["id"]
        assert ("hack" in str(reply["warnings"])) == ("randomised" in case["tags"]), case["id"]
        if reply["battle"]:
            query = parse_query(reply["battle"]["query"])
            assert api("advise", query | {"runs": "0"})["choices"], case["id"]
            assert client.get("/plan/", query).status_code == 200, case["id"]
