"""Files that are something else, damaged, or made to be dear."""

import gzip
import io
import random
import struct
import zipfile

import pytest

from dex.imports.game_file import MAX_FILE_BYTES, GameFileError, read_game_file
from dex.packs.overlay import pack_catalog
from dex.translation import use_language
from tests.game_files import GameFile, game_file, pointer
from tests.source_trees import OLDER, zipped

HEADER = bytes(0xAC) + b"BPEE01\x96" + bytes(0x14D)
LOG = "Randomizer Version: 4.6.1\nRandom Seed: 1\n"


@pytest.mark.parametrize(
    ("content", "advice"),
    [
        (b"PATCH\0\0\1\0\1xEOF", r"patch \(IPS\).*Apply it"),
        (b"UPS1\0", r"patch \(UPS\)"),
        (b"BPS1\0", r"patch \(BPS\)"),
        (b"\xd6\xc3\xc4\0", r"patch \(xdelta\)"),
        (zipped({"hack.ups": b"UPS1", "Read me.pdf": "long " * 99}), r"patch \(UPS\)"),
        (LOG.encode("utf-8-sig"), "randomiser's log.*saved beside it"),
        (LOG.encode("utf-16"), "randomiser's log"),
        (HEADER.replace(b"BPEE", b"AMKE"), "another game. Use Ruby"),
        (bytes(0x15C) + b"\x56\xcf", "another game"),
        (HEADER.replace(b"BPEE", b"BPES"), "not in English"),
        (HEADER + b"RHHEXP\1\2\3", "later generation's battle engine"),
        (HEADER, "table of Pokémon was not found"),
        (bytes(0xFF8) + b"\x25\x20\x01\x08", "a save, not a game"),
        (gzip.compress(HEADER), "Unpack it"),
        (zipped({"one.gba": HEADER, "two.GBA": HEADER}), "has 2 games"),
        (zipped({"one.gba": HEADER})[:-30], "damaged"),
        (zipped(OLDER), "a game's source"),
        (zipped({}), "not a game's file"),
        (b"", "not a game's file"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_is_not_one_of_the_games_is_refused_with_what_to_do(content, advice):
    with pytest.raises(GameFileError, match=advice):
        read_game_file(content)


def test_a_refusal_is_in_the_users_language():
    with use_language("es"), pytest.raises(GameFileError, match="parche"):
        read_game_file(b"UPS1")


def with_a_late_type(file, data):
    data[file.at["species"] + 28 * 35 + 6] = 23


def with_a_late_ability(file, data):
    data[file.at["species"] + 28 * 35 + 22] = 98


def with_z_moves(file, data):
    """The header's table has more in each record, and the old one is still pointed to."""
    moves = data[file.at["moves"] : file.at["moves"] + 355 * 12]
    moves[21::12] = [100] * 354
    data[0x1CC:0x1D0] = pointer(len(data))
    data += moves


def with_another_generations_moves(file, data):
    moves, new = data[file.at["moves"] : file.at["moves"] + 355 * 12], pointer(len(data))
    data[:] = data.replace(pointer(file.at["moves"]), new) + moves + moves[12 : 114 * 12]


def with_wide_learnsets(file, data):
    struct.pack_into("1648s", data, file.at["learnsets"], pointer(len(data)) * 412)
    data += b"\x21\0\1\0\0\xff"


@pytest.mark.parametrize(
    "change",
    [
        with_a_late_type,
        with_a_late_ability,
        with_z_moves,
        with_another_generations_moves,
        with_wide_learnsets,
    ],
)
def test_a_later_engine_is_told_by_its_tables(change):
    file = GameFile("firered")
    data = bytearray(file.to_bytes())
    change(file, data)
    with pytest.raises(GameFileError, match="later generation's battle engine"):
        read_game_file(bytes(data))


def test_a_zip_gives_the_same_pack_as_its_game():
    files = {"My game.GBA": game_file(), "__MACOSX/._My game.GBA": "x", "My game.gba.log": LOG}
    assert read_game_file(zipped(files)) == read_game_file(game_file())


def test_a_zip_is_unpacked_only_up_to_the_limit():
    with pytest.raises(GameFileError, match="over 32 MB"):
        read_game_file(zipped({"big.gba": HEADER + bytes(MAX_FILE_BYTES)}))
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("game.gba", HEADER)
    with pytest.raises(GameFileError, match="bzip2"):
        read_game_file(content.getvalue())


@pytest.mark.parametrize("step", [0, 4], ids=["one place", "every place"])
def test_a_file_of_nothing_but_pointers_is_refused(step):
    pointers = b"".join(pointer(0x200 + step * n) for n in range(300_000))
    with pytest.raises(GameFileError, match="clean game"):
        read_game_file(HEADER + pointers)


def damaged(file, data, luck):
    """Mostly within the tables, since damage elsewhere changes nothing."""
    data = bytearray(data)
    for _slip in range(luck.choice((5, 100, 1000))):
        at = luck.choice(list(file.at.values())) + luck.randrange(luck.choice((100, 2000, 30_000)))
        at = luck.choice((at, at, luck.randrange(0x200, len(data)))) % (len(data) - 4)
        scrap = luck.choice((b"\0", b"\xff", luck.randbytes(1), pointer(luck.randrange(len(data)))))
        data[at : at + len(scrap)] = scrap
    return bytes(data[: luck.randrange(len(data))] if luck.random() < 0.1 else data)


@pytest.mark.parametrize(
    ("version", "seeds"),
    [
        ("emerald", range(6)),
        pytest.param("firered", range(6, 30), marks=pytest.mark.slow),
        pytest.param("ruby", range(30, 50), marks=pytest.mark.slow),
    ],
)
def test_a_damaged_file_is_refused_or_gives_a_whole_game(version, seeds):
    file, games = GameFile(version), 0
    data = file.to_bytes()
    for seed in seeds:
        try:
            own = pack_catalog(read_game_file(damaged(file, data, random.Random(seed))))
        except GameFileError:
            continue
        games += 1
        assert all(each.members for each in own.trainers.values())
        assert all(set(each.types) <= own.types.keys() for each in own.species.values())
        assert all(set(each.abilities) <= own.abilities.keys() for each in own.species.values())
        assert all(each.location in own.locations for each in own.encounters)
        assert own.learnsets.keys() == own.species.keys()
    assert games
