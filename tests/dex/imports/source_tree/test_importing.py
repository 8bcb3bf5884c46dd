import io
import json
import random
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from dex.catalog.live import current_catalog
from dex.games.numbering import numbering
from dex.imports import archives
from dex.imports.source_tree import files, read_source_tree
from dex.imports.source_tree.files import Tree
from dex.imports.source_tree.source import Source
from dex.models import Game, Location, Move, Settings, Trainer
from dex.site_game.planning import plan_game
from dex.spreadsheets.importing import apply_plan
from dex.spreadsheets.problems import ImportRefused
from dex.stats import Stats
from dex.store.writing import Author
from tests.editing import form_values, load
from tests.source_trees import NEWER, OLDER, numbered, pack_of_tree, with_change, written, zipped

pytestmark = pytest.mark.django_db

PAGE = "/admin/import-game/"


def planned(tree, name="My Hack"):
    return plan_game(pack_of_tree(tree, name))


def imported(tree):
    return apply_plan(lambda: planned(tree), Author("A test"))


def learned(catalog, species, game):
    return {(e.move, e.method, e.level) for e in catalog.learnsets[species] if game in e.games}


def test_the_older_layout_brings_everything():
    notes = [str(each) for each in imported(OLDER).notes]
    catalog = current_catalog()
    pebblit, starfall = catalog.species["pebblit"], catalog.moves["starfall"]
    assert (pebblit.types, pebblit.abilities, pebblit.percent_female) == (
        ("rock", "fairy"),
        ("glow", "sturdy"),
        12.5,
    )
    assert catalog.species["mudkip"].base_stats == Stats(50, 75, 50, 50, 50, 40)
    assert (starfall.name, starfall.power, starfall.priority, starfall.target) == (
        "Star Fall",
        120,
        -1,
        "both-foes",
    )
    assert (starfall.unknown_effect, catalog.moves["dig"].effect) == ("EFFECT_COMET", "dig")
    assert catalog.abilities["glow"].unknown_effect == "ABILITY_GLOW"
    assert (catalog.items["pixie-dust"].boosted_type, catalog.items["tm01"].teaches) == (
        "fairy",
        "dig",
    )
    assert [
        catalog.chart.multiplier(*each) for each in (("rock", ("fairy",)), ("normal", ("rock",)))
    ] == [0.5, 1]

    assert learned(catalog, "pebblit", "my-hack") == {
        *(
            ("tackle", "level", 1),
            ("starfall", "level", 9),
            ("dig", "machine", None),
            ("growl", "egg", None),
        )
    }
    assert ("growl", "level", 1) in learned(catalog, "mudkip", "emerald") - learned(
        catalog, "mudkip", "my-hack"
    )
    assert [e.target for e in catalog.evolutions if e.source in ("pebblit", "mudkip")] == [
        "geodude"
    ]
    wild = [
        (e.location, e.area, e.species, e.min_level, e.max_level, e.percent)
        for e in catalog.encounters
        if e.version == "my-hack"
    ]
    assert wild == [
        ("star-cave", "b1f", "pebblit", 3, 7, 70),
        ("star-cave", "b1f", "geodude", 5, 5, 30),
    ]

    roxanne, zed = catalog.trainers["my-hack-roxanne-1"], catalog.trainers["my-hack-zed"]
    known = catalog.trainers["emerald-roxanne-1"]
    assert (roxanne.order, roxanne.role, roxanne.location) == (
        known.order,
        "leader",
        "rustboro-city",
    )
    assert (roxanne.ai, roxanne.bag) == (("check-bad-move", "risky"), ("potion",))
    assert (roxanne.members[0].nature, roxanne.members[0].ivs) == (
        known.members[0].nature,
        Stats.all(12),
    )
    assert roxanne.members[1].moves == ("tackle", "starfall")
    assert (zed.location, zed.weather) == ("star-cave", "sand")
    numbers = numbering(catalog, "my-hack")
    assert (numbers.species[3], numbers.moves[4], numbers.trainers[2]) == (pebblit, starfall, zed)

    assert "Changes to the battle code are not" in notes[0]
    for where, what in (
        ("src/data/battle_moves.h:9", "EFFECT_COMET"),
        ("src/data/pokemon/evolution.h:3", "EVO_MOONLIT"),
        ("src/data/trainer_parties.h:6", ".dynamax"),
    ):
        assert any(note.startswith(f"{where}: ") and what in note for note in notes)
    assert Move.objects.get(slug="tackle").history.first().history_change_reason == "A test"


def test_the_newer_layout_and_the_usual_additions_to_a_team():
    imported(NEWER)
    catalog = current_catalog()
    (member,) = catalog.trainers["my-hack-roxanne-1"].members
    assert (member.ivs, member.evs) == (Stats(1, 2, 3, 5, 6, 4), Stats(4, 0, 0, 252, 0, 252))
    assert (member.nature, member.ability) == ("timid", "sturdy")
    assert (catalog.games["my-hack"].base, catalog.species["mudkip"].name) == (
        "firered-leafgreen",
        "Kip",
    )
    assert ("dig", "machine", None) in learned(catalog, "pebblit", "my-hack")
    assert numbering(catalog, "my-hack").species[8].types == ("rock", "fairy")


def test_run_again_it_shows_only_the_change_and_keeps_an_editors_work():
    imported(OLDER)
    Trainer.objects.filter(slug="my-hack-zed").update(story_order=7, role="boss")
    load("trainers", "name,slug,game,slot,species\nAnn,my-hack-ann,my-hack,1,mew\n")
    assert planned(OLDER).changes == []
    changed = with_change(
        OLDER, "src/data/pokemon/base_stats.h", "baseAttack = 90", "baseAttack = 95"
    )
    assert [(each.key, each.summary) for each in planned(changed).changes] == [
        ("pebblit", "atk: 90 → 95")
    ]
    imported(with_change(OLDER, "src/data/trainers.h", '_("ZED")', '_("")'))
    own = [slug for slug in current_catalog().trainers if slug.startswith("my-hack")]
    assert own == ["my-hack-roxanne-1", "my-hack-ann"]


def test_the_list_of_changes_reads_as_the_games_guide(client):
    imported(OLDER)
    page = " ".join(client.get("/changes/").text.split())
    for told in (
        "Attack: <del>70</del> → <strong>75</strong>",
        "<del>Geodude 12, Geodude 12, Nosepass 15</del> → <strong>Geodude 12, Pebblit 14</strong>",
        "Walking: <strong>Geodude, Pebblit</strong>",
        "<strong>Growl 3</strong>",
    ):
        assert told in page
    assert "save file" not in page
    assert "Nosepass" not in client.get("/changes/?q=mudkip").text


def test_the_command_asks_first(tmp_path, monkeypatch):
    def run(*flags):
        out = io.StringIO()
        call_command(
            "import_game",
            written(OLDER, tmp_path),
            "--name",
            "My Hack",
            *flags,
            stdout=out,
            stderr=out,
        )
        return out.getvalue()

    assert "trainers: my-hack-roxanne-1: Added" in run("--dry-run")
    monkeypatch.setattr("builtins.input", lambda prompt: "n")
    with pytest.raises(CommandError, match="Nothing was imported"):
        run()
    assert "my-hack" not in current_catalog().games
    run("--no-input")
    assert "my-hack" in current_catalog().games


def test_the_admin_takes_a_zip_and_previews_it(admin_client, client, django_user_model):
    assert "include src data/maps" in admin_client.get(PAGE).text
    upload = SimpleUploadedFile("hack.zip", zipped(OLDER))
    preview = admin_client.post(PAGE, {"name": "My Hack", "import_file": upload})
    assert "EFFECT_COMET" in preview.text
    assert "my-hack" not in current_catalog().games
    assert admin_client.post(PAGE, form_values(preview)).status_code == 302
    assert "my-hack" in current_catalog().games
    assert "has been used" in admin_client.post(PAGE, form_values(preview)).text
    client.force_login(django_user_model.objects.create(username="bea", is_staff=True))
    assert client.get(PAGE).status_code == 403


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped(OLDER | {"include/constants/expansion.h": ""}), "later generations"),
        (zipped({"README.md": "Hello"}), "not a pokeemerald or pokefirered tree"),
        (zipped(OLDER | {"src/data/battle_moves.h": ""}), "gBattleMoves was not found"),
        (zipped(OLDER | {"include/big.h": " " * 5_000_000}), "over the limit of 4 MB"),
        (b"GBA ROM", "not a ZIP"),
        (zipped(OLDER)[:-300], "not a ZIP"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_cannot_be_imported_is_refused_with_the_reason(content, cause):
    with pytest.raises(ImportRefused, match=cause):
        read_source_tree(Tree.zipped(io.BytesIO(content)), "My Hack")


def test_a_zip_with_too_many_entries_or_too_much_text_is_refused(monkeypatch):
    monkeypatch.setattr(files, "MAX_READ_BYTES", 100)
    with pytest.raises(ImportRefused, match="unpacked"):
        planned(OLDER)
    monkeypatch.setattr(archives, "MAX_ENTRIES", 5)
    with pytest.raises(ImportRefused, match="over 5 entries"):
        planned(OLDER)


@pytest.mark.parametrize("name", ["Emerald", "Ruby", "!!!", "x" * 31])
def test_a_name_that_cannot_be_a_new_games_is_refused(name):
    with pytest.raises(ImportRefused, match="name"):
        planned(OLDER, name)


def test_a_row_that_breaks_our_limits_is_left_out_with_all_that_needs_it():
    plan = imported(
        with_change(OLDER, "src/data/pokemon/base_stats.h", "baseHP = 30", "baseHP = 999")
    )
    assert any("base_stats.h:8" in str(each) and "1 to 255" in str(each) for each in plan.notes)
    assert [each.species for each in current_catalog().trainers["my-hack-roxanne-1"].members] == [
        "geodude"
    ]


def test_damaged_c_never_crashes_the_reader():
    luck = random.Random(1)
    names = [name for name in OLDER if name.endswith((".h", ".c"))]
    scraps = [
        "{",
        "}",
        "(",
        ")",
        '"',
        "/*",
        "\n#if\n",
        "\n#define A {A}\n",
        "A",
        "[",
        ".",
        "=",
        ",",
        "<< 99",
        "/ 0",
    ]
    read = 0
    for _attempt in range(300):
        name = luck.choice(names)
        text = OLDER[name]
        for _slip in range(3):
            place = luck.randrange(len(text))
            text = text[:place] + luck.choice(scraps) + text[place + luck.randrange(4) :]
        source = Source(Tree.zipped(io.BytesIO(zipped(OLDER | {name: text}))))
        tables = source.arrays(name).values()
        read += len([source.number(node) for table in tables for node in table.walk()])
    assert read > 900


def test_maps_are_found_in_a_zip_that_left_out_their_parent_folder():
    flat = {path.removeprefix("data/"): text for path, text in OLDER.items()}
    assert flat != OLDER
    assert planned(flat).notes == planned(OLDER).notes


@pytest.mark.parametrize("level", ["1e999", "null", '"five"'])
def test_a_wild_level_that_is_no_number_is_noted(level):
    name = "src/data/wild_encounters.json"
    text = re.sub(r'(?<="min_level": )\d+', level, OLDER[name])
    assert any(f"{name}:1" in str(each) for each in planned(OLDER | {name: text}).notes)


def in_kanto():
    """A FireRed hack with two of the cartridge's places, and an empty one of its own."""
    maps = {"DottedHole": "DOTTED_HOLE", "SilphCo_7F": "SILPH_CO", "HotSpa": "HOT_SPA"}
    sections = numbered("MAPSEC", "RUSTBORO_CITY", "STAR_CAVE", *maps.values())
    return NEWER | {
        "include/constants/region_map_sections.h": sections,
        **{
            f"data/maps/{name}/map.json": json.dumps(
                {"id": f"MAP_{key}", "name": name, "region_map_section": f"MAPSEC_{key}"}
            )
            for name, key in maps.items()
        },
    }


def places_in(api, version):
    return {each["slug"] for each in api("locations", {"version": version})["results"]}


def test_a_hack_neither_takes_nor_adds_to_its_cartridges_places(api):
    before = places_in(api, "firered")
    imported(in_kanto())
    assert places_in(api, "firered") == before
    assert {"dotted-hole", "hot-spa"} <= places_in(api, "my-hack")
    assert numbering(current_catalog(), "my-hack").places[3].slug == "silph-co"
    Settings.objects.update(hidden_games="my-hack")
    assert places_in(api, "firered") == before


def test_a_hacks_own_places_go_with_it_unless_another_game_uses_them(admin_client):
    before = set(Location.objects.values_list("slug", flat=True))
    imported(in_kanto())
    load("item-places", "item,game,location,how\npotion,emerald,star-cave,hidden\n")
    address = f"/admin/dex/game/{Game.objects.get(slug='my-hack').pk}/delete/"
    assert "Hot Spa" in admin_client.get(address).text
    admin_client.post(address, {"post": "yes"})
    assert set(Location.objects.values_list("slug", flat=True)) == before | {"star-cave"}
