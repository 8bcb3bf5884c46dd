import hashlib
import struct
from functools import cache

import pytest

from dex.games.numbering import numbering
from dex.games.story import starters
from dex.games.teachers import tutors_in
from dex.imports.game_file import opening, read_game_file
from dex.packs.overlay import completed_rows, pack_catalog
from dex.packs.pack import PackKind
from dex.shipped.fixture_files import fixture_rows
from dex.stats import Stats
from dex.translation import use_language
from tests.game_files import GameFile, encoded, game_file, pointer

ROXANNE = "emerald-roxanne-1"


def story_of(trainer):
    return trainer.location, trainer.role, trainer.order, trainer.split, trainer.rematch


def learned(catalog, game):
    return {
        (slug, each.move, each.method, each.level)
        for slug, learnset in catalog.learnsets.items()
        for each in learnset
        if game in each.games
    }


@cache
def plain_pack():
    return read_game_file(game_file())


@pytest.mark.parametrize("version", ["emerald", "leafgreen", "ruby"])
def test_an_unchanged_game_gives_the_fixtures(version, catalog, monkeypatch):
    monkeypatch.setattr(opening, "ORIGINALS", {hashlib.sha1(game_file(version)).hexdigest()})
    pack = read_game_file(game_file(version))
    own = pack_catalog(pack)
    assert (pack.kind, pack.versions, pack.notes) == (PackKind.UNCHANGED, (version,), ())
    for table in ("species", "moves", "abilities", "items", "type-chart"):
        rows = completed_rows(pack, table)
        assert not any(row.pop("unknown_effect", "") for row in rows)
        assert rows == fixture_rows(table)
    assert sorted(map(str, completed_rows(pack, "evolutions"))) == sorted(
        map(str, fixture_rows("evolutions"))
    )
    assert learned(own, pack.game) == learned(catalog, pack.game)
    usual = [each for each in catalog.trainers.values() if each.game == pack.game]
    assert {
        (t.slug, t.name, t.ai, t.bag, story_of(t), repr(t.members)) for t in own.trainers.values()
    } == {(t.slug, t.name, t.ai, t.bag, story_of(t), repr(t.members)) for t in usual}
    assert "gift" in {each.method for each in own.encounters}


@pytest.fixture(scope="module")
def randomised():
    file = GameFile().randomise()
    file.species["mudkip"].update(spelling="Mudkip", type1="fire", ability2="torrent", atk="201")
    file.species["treecko"].update(spelling="TORCHIC")
    file.species["torchic"].update(spelling="TREECKO")
    file.species["deoxys-speed"].update(atk="7")
    file.species["deoxys"].update(type1="ice")
    file.species["castform"].update(hp="99", type1="bug")
    file.moves["tackle"].update(power="90", type="ice", accuracy="70", pp="5")
    file.items["tm01"]["teaches"] = "pound"
    file.learnsets["mudkip", "machine"] = [("", "pound")]
    file.tutors[file.tutors.index("rollout")] = "sketch"
    file.learnsets["mudkip", "tutor"] = [("", "sketch")]
    file.learnsets["mudkip", "level"] = [(1, each) for each in ("dig", "cut", "dig", "fly")]
    file.learnsets["mudkip", "level"] += [(5, "surf"), (9, "bite"), (50, "rest")]
    file.chart = [row for row in file.chart if row["defending"] != "steel"]
    file.evolutions[0] = dict(file.evolutions[0], to="mew")
    file.starters = ["mew", "onix", "abra"]
    file.class_names["Leader"] = "Champion"
    file.trainers[ROXANNE].update(spelling="Ann", double="1")
    first = file.teams[ROXANNE][0]
    file.teams[ROXANNE] = [dict(first, species="mudkip", item="leftovers")] * 5
    file.teams[ROXANNE] += [dict(first, species="deoxys")]
    file.wild["SeafloorCavern_Room1", "walk"] = [("mew", 7, 5)] + [("onix", 9, 9)] * 11
    file.wild["Route102", "old-rod"] = [("mew", 5, 5), ("onix", 5, 5), *[("abra", 9, 20)] * 8]
    pack = read_game_file(file.to_bytes())
    return pack, pack_catalog(pack)


def test_a_randomised_game_keeps_each_slug_by_its_number(randomised):
    pack, own = randomised
    assert (pack.kind, own.name) == (
        PackKind.RANDOMISED,
        f"Emerald (randomised, {pack.digest[:4]})",
    )
    with use_language("es"):
        assert own.name.startswith("Esmeralda (aleatorizado, ")
    assert (own.species["treecko"].name, own.species["torchic"].name) == ("Torchic", "Treecko")
    mudkip, tackle = own.species["mudkip"], own.moves["tackle"]
    assert (mudkip.types, mudkip.abilities, mudkip.base_stats[1]) == (("fire",), ("torrent",), 201)
    assert mudkip.name_in("fr") == "Gobou"
    assert (tackle.power, tackle.type, tackle.accuracy, tackle.pp) == (90, "ice", 70, 5)
    assert own.chart.multiplier("dark", ("steel",)) == 1
    assert [each.target for each in own.evolutions if each.source == "bulbasaur"] == ["mew"]


def test_changed_machines_and_tutors_teach_their_new_moves(randomised):
    own = randomised[1]
    assert own.items["tm01"].teaches == "pound"
    taught = {
        (e.move, e.method) for e in own.learnsets["mudkip"] if e.method in ("machine", "tutor")
    }
    assert taught == {("pound", "machine"), ("sketch", "tutor")}
    tutors = tutors_in(own, "emerald")
    assert (tutors["sketch"].location, "rollout" in tutors) == ("mauville-city", False)


def test_a_form_follows_its_species_but_for_what_sets_it_apart(randomised):
    species = randomised[1].species
    assert (species["deoxys-speed"].types, species["deoxys-speed"].base_stats[1]) == (("ice",), 7)
    assert (species["castform-sunny"].types, species["castform-sunny"].base_stats[0]) == (
        ("fire",),
        99,
    )


def test_a_renamed_trainer_keeps_her_place_and_gets_natures_from_the_new_name(randomised, catalog):
    roxanne = randomised[1].trainers[ROXANNE]
    assert story_of(roxanne) == story_of(catalog.trainers[ROXANNE])
    assert (roxanne.name, roxanne.class_in("es"), roxanne.double) == ("Ann", "Campeón", True)
    assert [each.species for each in roxanne.members] == ["mudkip"] * 5 + ["deoxys-speed"]
    # "Ann" and "Mudkip" are 639 and 1,320 in the game's bytes: (1,959 × 256 + 128) % 25 is 7.
    assert [each.nature for each in roxanne.members[:2]] == ["relaxed", "hasty"]
    assert (roxanne.members[0].item, roxanne.members[0].moves) == (
        "leftovers",
        ("cut", "fly", "surf", "bite"),
    )


def test_the_rivals_teams_go_by_the_new_starters(randomised):
    assert starters(randomised[1], "emerald") == ["mew", "onix", "abra"]
    file = GameFile("firered")
    file.starters = ["mew", "onix", "abra"]
    rows = read_game_file(file.to_bytes()).rows("trainers")
    assert {row["starter"] for row in rows if row["slug"].endswith("lab-charmander")} == {"mew"}


def test_rooms_that_shared_a_table_are_told_apart_once_they_differ(randomised):
    def at(location, **where):
        return {
            (e.method, e.species, e.min_level, e.max_level, e.percent)
            for e in randomised[1].encounters
            if e.location == location and all(getattr(e, k) == v for k, v in where.items())
        }

    assert at("seafloor-cavern", area="room-1") == {
        ("walk", "mew", 5, 7, 20),
        ("walk", "onix", 9, 9, 80),
    }
    assert at("hoenn-route-102", method="old-rod") == {
        ("old-rod", "mew", 5, 5, 70),
        ("old-rod", "onix", 5, 5, 30),
    }
    rows = plain_pack().rows("encounters")
    assert {row["area"] for row in rows if row["location"] == "seafloor-cavern"} == {""}


def test_what_scripts_hold_is_not_claimed_for_a_randomised_game(randomised):
    pack, own = randomised
    assert {each.how for each in own.item_places} == {"shop"}
    assert "gift" not in {each.method for each in own.encounters}
    assert "were not read" in str(pack.notes[-1])


@pytest.fixture(scope="module")
def hack():
    file = GameFile()
    file.has_wide_teams = True
    for member in (each for team in file.teams.values() for each in team):
        if "steven-space" not in member["trainer"]:
            member["evs"] = ""
    file.species["pebblit"] = dict(file.species["geodude"], slug="pebblit", name="Pebblit")
    file.species["pebblit"]["ability1"] = 76
    file.species["deoxys-attack"].update(spelling="DEOXYS", hp="51")
    file.numbers["species"] |= {"pebblit": 412, "deoxys-attack": 413}
    file.learnsets["pebblit", "level"] = [(1, "tackle")]
    file.moves["blizzard"]["effect"] = 214
    file.moves["pound"]["pp"] = "0"
    file.items["leftovers"]["effect"] = 67
    file.items["scope-lens"]["spelling"] = "RAZOR CLAW"
    file.trainers["emerald-wallace"]["class"] = "Leader"
    file.trainers["emerald-steven"]["class"] = "Champion"
    file.trainers[ROXANNE].update({"name": "Zed", "class": "Hiker"})
    file.trainers["again"] = dict(file.trainers["emerald-drake"], slug="again")
    file.numbers["trainers"]["again"] = 855
    file.teams["again"] = [dict(file.teams["emerald-drake"][0], level="75")]
    file.teams["emerald-steven"] = [dict(file.teams["emerald-steven"][0], level="58")]
    file.teams[ROXANNE] = [
        dict(file.teams[ROXANNE][0], species="pebblit", iv="0", ability_slot=1, nature_number=10),
        dict(file.teams[ROXANNE][0], species=2000),
    ]
    file.teams[ROXANNE][0] |= {"ivs": [1, 2, 3, 4, 5, 6], "evs": [4, 0, 0, 252, 252, 0]}
    file.battles = {
        "emerald-wallace": "SootopolisCity",
        "emerald-steven": "EverGrandeCity",
        "again": "EverGrandeCity",
        ROXANNE: "Route116",
    }
    pack = read_game_file(file.to_bytes())
    return pack_catalog(pack), [str(each) for each in pack.notes]


def test_a_hacks_own_species_and_forms_are_added(hack):
    own = hack[0]
    assert (own.species["pebblit"].number, own.species["deoxys-attack"].base_stats[0]) == (387, 51)
    assert [each.move for each in own.learnsets["pebblit"]] == ["tackle"]
    assert numbering(own, "emerald").species[412].slug == "pebblit"
    assert own.items["scope-lens"].name == "Razor Claw"


def test_what_is_not_understood_is_marked_or_left_out_with_a_note(hack):
    own, notes = hack
    assert (own.moves["blizzard"].unknown_effect, own.items["leftovers"].unknown_effect) == (
        "#214",
        "#67",
    )
    assert own.abilities[own.species["pebblit"].abilities[0]].unknown_effect == "#76"
    assert own.moves["pound"].pp == 35
    assert "Pound: This was left out, because “pp” is 0. It must be from 1 to 99." in notes
    assert "Hiker Zed: Pokémon number 2000 is not known, and was left out." in notes


def test_the_wide_layout_of_teams_is_read(hack):
    (member,) = hack[0].trainers[ROXANNE].members
    assert (member.ivs, member.evs) == (Stats(1, 2, 3, 5, 6, 4), Stats(4, 0, 0, 252, 0, 252))
    assert (member.nature, member.ability) == ("timid", "sturdy")
    # That layout's code leaves the names out of a personality.
    assert {each.nature for each in hack[0].trainers["emerald-brawly-1"].members} == {"hasty"}


def test_a_hacks_trainer_keeps_a_place_only_where_it_still_fits(hack, catalog):
    trainers, notes = hack[0].trainers, hack[1]
    assert story_of(trainers["emerald-brawly-1"]) == story_of(catalog.trainers["emerald-brawly-1"])
    assert story_of(trainers["emerald-steven"]) == story_of(catalog.trainers["emerald-wallace"])
    wallace, zed, again = trainers.each(["emerald-wallace", ROXANNE, "emerald-drake-no-855"])
    assert (wallace.role, wallace.location, wallace.split) == ("leader", "sootopolis-city", 8)
    assert (zed.name, zed.role, zed.location) == ("Zed", "", "hoenn-route-116")
    assert (again.role, again.rematch, again.split) == ("elite-four", 1, 10)
    assert "Champion Steven is taken to have the place of Champion Wallace." in notes
    assert "Elite Four Drake, at level 75, is taken to be a rematch." in notes


def test_a_moved_table_is_followed_and_its_old_copy_is_not():
    file = GameFile()
    data = bytearray(file.to_bytes())
    for table, size in (("species", 412 * 28), ("moves", 355 * 12), ("trainers", 855 * 40)):
        old, new = file.at[table], len(data)
        data += data[old : old + size] + b"\xff" * 64
        data = data.replace(pointer(old), pointer(new))
        file.at[table] = new
    data[file.at["species"] + 28] = 200
    data[file.at["moves"] + 13] = 99
    data[file.at["trainers"] + 44 : file.at["trainers"] + 56] = encoded("<B>&", 12)
    own = pack_catalog(read_game_file(bytes(data)))
    assert (own.species["bulbasaur"].base_stats[0], own.moves["pound"].power) == (200, 99)
    assert own.trainers["emerald-sawyer-1"].name == "<B>&"


def test_a_renamed_mystery_type_and_a_category_for_each_move_are_read():
    file = GameFile()
    file.species["clefairy"]["type1"] = "???"
    data = bytearray(file.to_bytes())
    struct.pack_into("7s", data, file.at["type names"] + 63, encoded("FAIRY", 7))
    data[file.at["moves"] + 22 : file.at["moves"] + 355 * 12 : 12] = [1] * 354
    own = pack_catalog(read_game_file(bytes(data)))
    assert own.species["clefairy"].types == ("fairy",)
    assert (own.split_by_move, own.moves["pound"].category) == (True, "special")


def test_a_lesser_table_that_is_not_found_is_named():
    file = GameFile()
    data = file.to_bytes()
    for table in (
        "evolutions",
        "chart",
        "egg moves",
        "tutors",
        "machines",
        "items",
        "wild",
        "maps",
    ):
        data = data.replace(pointer(file.at[table]), bytes(4))
    pack = read_game_file(data)
    assert sum("not found" in str(each) for each in pack.notes) == 7
    assert (pack.rows("encounters"), pack.has("evolutions")) == ([], False)
