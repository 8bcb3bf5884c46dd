"""What a tree says in its macros, its classes and its newer kinds of team."""

import json

import pytest

from battlecalc.playthrough.itinerary import opening_split
from battlecalc.playthrough.model import Playthrough
from battlecalc.playthrough.progress import StoryProgress
from dex.imports import effects, limits, species, trainers
from dex.packs.overlay import pack_catalog
from dex.spreadsheets.problems import ImportRefused
from dex.stats import Stats
from dex.store.tables import all_tables
from dex.vocabulary import terms
from tests.source_trees import NEWER, OLDER, SWAPPED, numbered, pack_of_tree, with_change

TRAINERS, PARTIES = "src/data/trainers.h", "src/data/trainer_parties.h"


def notes_of(pack):
    return "\n".join(map(str, pack.notes))


def test_the_trees_own_macro_says_which_types_are_physical():
    pack = pack_of_tree(SWAPPED)
    assert pack.settings.physical_types & {"dark", "ghost", "rock", "fairy"} == {"dark", "rock"}
    assert "Dark moves are physical in this game." in notes_of(pack)


def test_a_macro_that_cannot_be_worked_out_is_named_and_decides_nothing():
    pack = pack_of_tree(OLDER | {"include/battle.h": "#define IS_TYPE_PHYSICAL(t) (gKinds[t])\n"})
    assert "IS_TYPE_PHYSICAL cannot be worked out" in notes_of(pack)
    assert not any("category" in row for row in pack.rows("types"))


def test_the_odds_of_a_critical_hit_are_read():
    code = {
        "src/battle_script_commands.c": "static const u16 sCriticalHitChance[] = {24, 8, 2, 1};"
    }
    assert pack_of_tree(OLDER | code).settings.critical_odds == (24, 8, 2, 1, 1)


def league(*cast):
    """A tree with these trainers: each a constant, a class, a level and a map."""
    names = {"Gym": "SOOTOPOLIS_CITY", "League": "EVER_GRANDE_CITY"}
    entries = (
        f"[TRAINER_{constant}] = {{.trainerClass = TRAINER_CLASS_{kind}, "
        f'.trainerName = _("{constant.partition("_")[0]}"), '
        f".party = (const struct Mon[]) {{{{.lvl = {level}, .species = SPECIES_MUDKIP}}}}}},"
        for constant, kind, level, _map in cast
    )
    tree = OLDER | {
        TRAINERS: f"const struct Trainer gTrainers[] = {{{''.join(entries)}}};",
        "include/constants/region_map_sections.h": numbered("MAPSEC", *names.values()),
        "src/data/text/trainer_class_names.h": """const u8 gTrainerClassNames[][13] = {
            [TRAINER_CLASS_LEADER] = _("LEADER"), [TRAINER_CLASS_ELITE_FOUR] = _("ELITE FOUR"),
            [TRAINER_CLASS_CHAMPION] = _("CHAMPION"), [TRAINER_CLASS_TOP] = _("CHAMPION")};""",
    }
    for name, section in names.items():
        details = {"id": f"MAP_{name}", "name": name, "region_map_section": f"MAPSEC_{section}"}
        tree[f"data/maps/{name}/map.json"] = json.dumps(details)
        tree[f"data/maps/{name}/scripts.inc"] = "".join(
            f"\ttrainerbattle_single TRAINER_{each[0]}, Intro\n" for each in cast if each[3] == name
        )
    return pack_of_tree(tree)


def test_a_class_outranks_a_namesakes_role_and_later_teams_are_rematches():
    pack = league(
        ("JUAN_1", "LEADER", 46, "Gym"),
        ("WALLACE_1", "LEADER", 51, "Gym"),
        ("DRAKE_2", "ELITE_FOUR", 75, "League"),
        ("DRAKE", "ELITE_FOUR", 56, "League"),
        ("WALLACE_2", "CHAMPION", 78, "League"),
        ("STEVEN_1", "TOP", 58, "League"),
    )
    progress = StoryProgress(Playthrough(version="emerald"), pack_catalog(pack))
    assert [(e.name, e.role, e.rematch) for e in progress.bosses] == [
        ("Wallace", "leader", 0),
        ("Juan", "leader", 0),
        ("Drake", "elite-four", 0),
        ("Steven", "champion", 0),
        ("Drake", "elite-four", 1),
        ("Wallace", "champion", 1),
    ]
    assert [progress.cap(each).level for each in progress.bosses[:4]] == [51, 46, 56, 58]
    for guess in (
        "Leader Wallace is taken to come just before Leader Juan.",
        "Champion Steven is taken to have the place of Champion Wallace.",
        "Elite Four Drake, at level 75, is taken to be a rematch.",
        "Champion Wallace, at level 78, is taken to be a rematch.",
    ):
        assert guess in notes_of(pack)


MEMBER = """{.lvl = 9, .species = SPECIES_MUDKIP, .iv = TRAINER_PARTY_IVS(1, 2, 3, 4, 5, 2 * 3),
    .ev = EFFORT(4, 0, 0, 252, 8, 100), .nature = TRAINER_PARTY_NATURE(NATURE_BOLD)}"""
MACROS = """#define TRAINER_PARTY_IVS(hp, atk, def, speed, spatk, spdef) (hp | atk << 5)
#define EFFORT(hp, atk, def, spa, spd, spe) ((const u8[6]){hp, atk, def, spe, spa, spd})
"""


@pytest.mark.parametrize(
    "party",
    [
        "TRAINER_PARTY(sParty_Zed)",
        f"(const struct TrainerMon[]) {{{MEMBER}}}",
        f"{{.TrainerMon = (const struct TrainerMon[]) {{{MEMBER},}}}}",
        f"TRAINER_PARTY(((const struct TrainerMon[]) {{{MEMBER}}}))",
    ],
)
def test_spreads_in_macros_and_a_team_within_its_trainer_are_read(party):
    tree = with_change(OLDER, TRAINERS, "{.Any = sParty_Zed}", f"{party}, .doubleBattle = TRUE")
    tree = with_change(
        tree, PARTIES, "{.lvl = 5, .species = SPECIES_MUDKIP, .dynamax = TRUE}", MEMBER
    )
    pack = pack_of_tree(tree | {"include/data.h": MACROS})
    zed = pack_catalog(pack).trainers["emerald-zed"]
    (member,) = zed.members
    assert (member.ivs, member.evs) == (Stats(1, 2, 3, 5, 6, 4), Stats(4, 0, 0, 252, 8, 100))
    assert (member.nature, zed.double) == ("bold", True)
    assert "trainer_parties.h" not in notes_of(pack)


def test_a_party_file_is_named_as_the_reason():
    tree = OLDER | {"src/data/trainers.party": "=== TRAINER_ZED ===\n"}
    assert "trainers.party is not read" in notes_of(pack_of_tree(tree))
    del tree[TRAINERS]
    with pytest.raises(ImportRefused, match=r"The trainers are in src/data/trainers\.party"):
        pack_of_tree(tree)


def test_the_importers_limits_and_words_are_the_sites():
    for table, ranges in limits.RANGES.items():
        fields = (all_tables()[table].by_name[column].field for column in ranges)
        assert [(each.low, each.high) for each in fields] == list(ranges.values())
    assert set(species.EVOLUTION_METHODS) == terms.EVOLUTION_METHODS.keys()
    assert (tuple(terms.AI_FLAGS), tuple(terms.MOVE_FLAGS)) == (trainers.AI_FLAGS, effects.FLAGS)


def test_a_member_that_cannot_be_read_is_not_dropped_in_silence():
    tree = with_change(
        OLDER, PARTIES, "{.iv = 255, .lvl = 14, .species = SPECIES_PEBBLIT}", "ACE(14)"
    )
    assert "trainer_parties.h:4: ACE ( 14 ) is not known" in notes_of(pack_of_tree(tree))


def test_a_variant_of_a_rivals_team_is_for_the_same_starter():
    tree = with_change(NEWER, TRAINERS, "TRAINER_ZED", "TRAINER_CHAMPION_FIRST_BULBASAUR_HARD")
    tree[PARTIES] = OLDER[PARTIES]
    trainers = pack_catalog(pack_of_tree(tree)).trainers
    variant = trainers["firered-leafgreen-champion-first-bulbasaur-hard"]
    assert (variant.role, variant.starter) == ("champion", "squirtle")


def test_a_packs_own_place_is_open_from_the_start():
    own = pack_catalog(pack_of_tree(OLDER))
    assert opening_split(own.encounters[0], own.locations["star-cave"], "emerald") == 1
