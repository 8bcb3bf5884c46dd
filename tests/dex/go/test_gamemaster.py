import contextlib
import gzip
import json
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battlecalc.engine.go.battle import Entry, fight, meet
from battlecalc.engine.go.ranking import default_pokemon
from battlecalc.engine.go.stats import League
from dex.catalog.shipped import FixtureSource
from dex.compiler.facts import Facts
from dex.go import tables
from dex.go.catalog import GoCatalog
from dex.go.compiler.tables import compile_tables
from dex.go.gamemaster import MAX_BYTES, GamemasterError, read_gamemaster
from dex.shipped.fixture_files import fixture_rows
from tests.go import GO, as_file, gamemaster, gamemaster_move, gamemaster_species
from tests.reference import SHARED, needs_reference


def read(document):
    return read_gamemaster(as_file(document), GO.types)


def read_species(**fields):
    document = gamemaster()
    document["pokemon"].append(gamemaster_species("extra", **fields))
    return next((row for row in read(document).species if row["slug"] == "extra"), None)


def test_the_date_species_and_moves_are_read():
    file = read(gamemaster())
    assert file.date == date(2026, 9, 1)
    assert [(row["attack"], row["type2"]) for row in file.species] == [
        ("112", "fairy"),
        ("112", ""),
    ]
    bubble, _, tide = file.moves
    assert (bubble["turns"], bubble["energy_gain"], bubble["energy_cost"]) == ("3", "11", "0")
    assert (tide["buff_chance"], tide["target_attack"], tide["user_attack"]) == ("0.5", "-1", "0")


def test_a_buff_on_both_sides_comes_from_its_own_two_lists():
    document = gamemaster()
    buff = {"buffs": [4, 4], "buffsSelf": [0, 1], "buffsOpponent": [0, -1], "buffTarget": "both"}
    document["moves"].append(gamemaster_move("WALL", "dark", 15, 40, buffApplyChance=1, **buff))
    wall = read(document).moves[-1]
    assert (wall["user_attack"], wall["user_defence"], wall["target_defence"]) == ("0", "1", "-1")


@pytest.mark.parametrize(
    "fields",
    [{"released": False, "baseStats": {}}, {"tags": ["duplicate"]}, {"fastMoves": ["ICE_BEAM"]}],
)
def test_unreleased_and_duplicate_species_and_those_with_no_fast_move_are_skipped(fields):
    assert read_species(**fields) is None


def test_moves_of_the_wrong_kind_are_dropped():
    row = read_species(fastMoves=["TIDE", "BUBBLE"], chargedMoves=["BUBBLE"], eliteMoves=["TIDE"])
    assert (row["fast_moves"], row["charged_moves"], row["hard_to_get"]) == ("BUBBLE", "", "")


def test_shadows_form_changes_and_legacy_moves_are_marked():
    row = read_species(tags=["shadow"], formChange={"type": "set"}, legacyMoves=["BUBBLE"])
    assert (row["shadow"], row["changes_form"], row["hard_to_get"]) == ("1", "1", "BUBBLE")
    assert read_species(tags=["shadoweligible"])["shadow"] == "0"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"])
def test_a_file_saved_on_windows_reads_like_the_original(encoding):
    text = as_file(gamemaster()).decode().replace("\n", "\r\n")
    assert read_gamemaster(text.encode(encoding), GO.types) == read(gamemaster())


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not JSON"),
        (b"<!DOCTYPE html>", "line 1, column 1"),
        (as_file(gamemaster())[:-40], "cut short"),
        (b"[]", "not PvPoke’s gamemaster.json"),
        (b'{"moves": [{}]}', "`pokemon`"),
        (b"[" * 100_000, "not PvPoke’s gamemaster.json"),
        (b" " * (MAX_BYTES + 1), "larger than 16 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_refused(data, message):
    with pytest.raises(GamemasterError, match=message):
        read_gamemaster(data, GO.types)


def put(document, path, value):
    for step in path[:-1]:
        document = document[step]
    document[path[-1]] = value


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (("timestamp",), "yesterday", "timestamp: “yesterday”"),
        (("settings", "buffDivisor"), 2, "settings.buffDivisor"),
        (("pokemon", 0, "baseStats", "def"), 0, r"pokemon\[0\] \(azumarill\).*baseStats.def"),
        (("pokemon", 0, "types", 1), "sound", "no type “sound”"),
        (("pokemon", 0, "fastMoves", 0), "FIZZ", "“FIZZ” is not among the moves"),
        (("pokemon", 1, "speciesId"), "azumarill", "the same id"),
        (("moves", 0, "cooldown"), 700, r"moves\[0\] \(BUBBLE\).*cooldown"),
        (("moves", 1, "energy"), 101, "energy"),
        (("moves", 2, "buffApplyChance"), "often", "buffApplyChance"),
        (("moves", 2, "buffTarget"), "both", "buffTarget"),
    ],
)
def test_a_bad_value_is_refused_with_its_place(path, value, message):
    document = gamemaster()
    put(document, path, value)
    with pytest.raises(GamemasterError, match=message):
        read(document)


def paths(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from paths(value[key], (*path, key))


class WithFile(FixtureSource):
    def __init__(self, file):
        self.own = {tables.MOVES: file.moves, tables.SPECIES: file.species}

    def rows(self, table):
        if table in self.own:
            return [row | {"name_es": ""} for row in self.own[table]]
        return super().rows(table)


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=3,
)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.sampled_from(list(paths(gamemaster()))), ANYTHING | st.integers(-5, 1000))
def test_any_value_anywhere_is_refused_or_gives_pokemon_that_can_battle(path, value):
    document = gamemaster()
    put(document, path, value)
    try:
        file = read_gamemaster(json.dumps(document).encode(), GO.types)
    except GamemasterError as error:
        problems = error.problems
    else:
        problems = None
        for species in GoCatalog(WithFile(file)).species.values():
            side = Entry(default_pokemon(species, League.GREAT))
            assert fight(*meet(side, side)).winner == "tie"
    assert problems is None or all(problem.encode() for problem in problems)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.integers(0, 1500), st.integers(0, 20), st.binary(max_size=4))
def test_damaged_bytes_are_refused_or_read_whole(start, length, noise):
    data = as_file(gamemaster())
    with contextlib.suppress(GamemasterError):
        assert read_gamemaster(data[:start] + noise + data[start + length :], GO.types).species


@pytest.mark.parametrize("cooldown", [0, 500])
def test_a_reactive_attack_is_no_fast_move_and_extra_attacks_are_named(cooldown):
    document = gamemaster()
    document["moves"].append(gamemaster_move("GULP_MISSILE", "water", 15, cooldown=cooldown))
    document["pokemon"][0]["extraChargedMoves"] = ["GULP_MISSILE", "TIDE"]
    file = read(document)
    assert file.reactive_moves == ["GULP_MISSILE"]
    assert "GULP_MISSILE" not in [row["slug"] for row in file.moves]
    azumarill = file.species[0]
    assert (azumarill["charged_moves"], azumarill["extra_moves"]) == (
        "ICE_BEAM",
        "Gulp Missile|Tide",
    )


@needs_reference
def test_the_fixtures_are_what_the_compiler_makes():
    packed = (SHARED / "reference" / "pvpoke-gamemaster-2026-07.json.gz").read_bytes()
    for name, rows in compile_tables(Facts(SHARED / "facts"), gzip.decompress(packed)).items():
        assert fixture_rows(name) == rows, name
