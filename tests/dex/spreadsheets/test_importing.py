"""What an import changes, and what it refuses."""

import contextlib
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dex.catalog.live import current_catalog
from dex.models import Item, Move, Species
from dex.models.bookkeeping import current_revision
from dex.spreadsheets import headers, importing
from dex.spreadsheets.files import MAX_BYTES
from dex.spreadsheets.formats import XLSX
from dex.spreadsheets.importing import plan_import
from dex.spreadsheets.problems import ImportRefused
from dex.spreadsheets.sheets import all_sheets
from tests.editing import export, load

pytestmark = pytest.mark.django_db

LEARNSET = "species,move,method,level\n"


def refusal(table, content):
    revision = current_revision()
    with pytest.raises(ImportRefused) as raised:
        load(table, content)
    assert current_revision() == revision
    return str(raised.value)


def level_moves(species):
    learned = current_catalog().learnsets[species]
    return [(each.level, each.move) for each in learned if each.method == "level"]


def test_columns_and_rows_that_the_file_lacks_are_left_alone():
    load("species", "slug,Attack\nmew,150\n")
    species = current_catalog().species
    assert species["mew"].base_stats == (100, 150, 100, 100, 100, 100)
    assert [each.slug for each in species.values() if each.edited] == ["mew"]


def test_new_rows_take_defaults_and_may_refer_to_each_other():
    load(
        "species",
        "name,type1,ability1,form_of\nBlob-Big,Agua,Static,Blob\nBlob,water,static,\n"
        "Flabébé,grass,static,\n",
    )
    species = current_catalog().species
    assert (species["blob-big"].form_of, species["blob-big"].types) == ("blob", ("water",))
    assert [species[slug].number for slug in ("blob-big", "blob", "flabebe")] == [387, 387, 388]


def test_an_old_file_finds_a_renamed_row():
    mew = Species.objects.get(slug="mew")
    mew.slug = "mew-prime"
    mew.save()
    load("species", "slug,hp\nmew,1\n")
    assert Species.objects.get(hp=1, number=151).slug == "mew-prime"


def test_one_error_stops_all_and_each_names_its_row_and_column():
    said = refusal(
        "species",
        "A title\n\nslug,hp,type1\nmew,90,psychic\nmewtwo,256,psychc\nabra,8.5,psychic\nmew,1,\n",
    )
    assert said.splitlines() == [
        "Row 5, column type1: “psychc” is not in the table types. Did you mean psychic?",
        "Row 5, column hp: “256”: It must be from 1 to 255.",
        "Row 6, column hp: “8.5” is not a whole number.",
        "Row 7, column slug: mew is a duplicate of row 4.",
    ]


@pytest.mark.parametrize(
    ("table", "content", "expected"),
    [
        (
            "species",
            "slug,name\nnidoran-f,Nidoran?\n",
            "Row 2, column name: “Nidoran?” was damaged",
        ),
        ("species", "slug,name,genus\nnidoran-f,Nidoran?,é\n", "column name: “Nidoran?” was"),
        ("items", "slug,name\npotion,PokÃ© Potion\n", "Row 2, column name: “PokÃ© Potion” was"),
        ("evolutions", "from,to\nNidoran?,mew\n", "Row 2, column from: “Nidoran?” was damaged"),
        ("species", "slug,hp\nmew,\n", "Row 2, column hp: It cannot be empty"),
        ("species", "slug,name\nblob,Blob\n", "Row 2, column type1: A new row needs"),
        ("species", "slug,type1\nmew,???\n", "Row 2, column type1"),
        ("species", "slug,hp\nNot a slug!,5\n", "Row 2, column slug"),
        (
            "species",
            "slug,hp,HP\nmew,1,2\n",
            "Row 1, column hp: This column is in the header twice",
        ),
        ("species", "slug,hp,atk\nmew,1\n", "Row 2, column atk: The row ends before"),
        ("species", "slug,hp\nmew,1,2\n", "Row 2: This row has more cells"),
        ("species", "slug,weight_hg\nmew,1.000\n", "could be 1 or 1000"),
        ("species", "slug,form_of\nmew,deoxys-speed\n", "Row 2, column form_of"),
        ("species", 'slug,name\nmew,"Mew\nabra,Abra\n', "Row 2: This row cannot be read"),
        ("species", "hp,atk\n1,2\n", "it needs the columns slug"),
        ("species", "", "The file is empty"),
        ("species", b"PK\x03\x04 and no more", "The file is damaged"),
        ("species", b"\xd0\xcf\x11\xe0", "Save it as XLSX or CSV"),
        ("moves", "slug,power\ngrowl,40\n", "Row 2, column power: The effect “target-atk-down-1”"),
        ("moves", "slug,effect\npound,explode\n", "“explode” is not a known effect"),
        ("type-chart", "attacking,defending,multiplier\nfire,ice,3\n", "Row 2, column multiplier"),
        ("trainers", "slug,double\nemerald-roxanne-1,-1\n", "neither 1 (yes) nor 0 (no)"),
        ("learnsets", LEARNSET + "mew,pound,egg,5\n", "Row 2, column level"),
        ("evolutions", "from,to,level\nvenusaur,bulbasaur,50\n", "column to: Evolutions cannot go"),
        (
            "encounters",
            "version,location,method,species\nruby,Victory Road,walk,mew\n",
            "could be any of hoenn-victory-road, kanto-victory-road-2",
        ),
        (
            "trainers",
            "slug,name,slot\nemerald-roxanne-1,A,1\nemerald-roxanne-1,B,2\n",
            "Row 3, column name: An earlier row",
        ),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(table, content, expected):
    assert expected in refusal(table, content)


@pytest.mark.parametrize("source", all_sheets())
def test_a_tables_export_is_refused_by_every_other(source):
    header = ",".join(all_sheets()[source].columns)
    for table in all_sheets().keys() - {source}:
        assert re.search("does not look like|No header", refusal(table, header)), table


def test_a_few_columns_that_are_all_another_tables_are_refused():
    assert "those of locations" in refusal("abilities", "slug,name,region\nsea,Sea,hoenn\n")


@pytest.mark.parametrize(
    "header",
    [
        "Name,HP,Atk,Def,SAtk,SDef,Spd",
        "Name,HP,Attack,Defense,Sp. Atk,Sp. Def,SPD",
        "Name,HP,Atk,Def,SpA,SpD,Spd",
        "name,hp,atk,def,spa,spd,speed",
        "Name,PS,Atq,Def,AtE,DfE,Vel",
    ],
)
def test_stats_go_by_the_names_that_pastes_use(header):
    assert not load("species", f"{header}\nMew,1,2,3,4,5,6\n").notes
    assert current_catalog().species["mew"].base_stats == (1, 2, 3, 4, 5, 6)


def test_a_lone_spd_is_named_as_a_doubt():
    assert "could be Sp. Def or Speed" in refusal("species", "Name,HP,Spd\nMew,1,2\n")
    (note,) = load("species", "slug,spd\nmew,7\n").notes
    assert "read as Sp. Def" in str(note)
    assert current_catalog().species["mew"].base_stats.spd == 7


def test_too_big_a_file_is_refused(monkeypatch):
    assert "20 MB" in refusal("species", b"x" * (MAX_BYTES + 1))
    monkeypatch.setattr(headers, "MAX_ROWS", 2)
    assert "250,000 rows" in refusal("species", "slug\nmew\nabra\nonix\n")


@pytest.mark.parametrize(
    ("typed", "price"), [("1,250", 1250), ("1.250,00", 1250), ("$ 9 801", 9801)]
)
def test_thousands_separators_are_read(typed, price):
    load("items", f'slug,price\npotion,"{typed}"\n')
    assert Item.objects.get(slug="potion").price == price


@pytest.mark.parametrize(
    ("multiplier", "lifts", "expected"),
    [("½", "no", 0.5), ("×２", "0.00E+00", 2), ("0", "Sí", 0), ("0,5", "FALSE", 0.5), ("1", "", 1)],
)
def test_multipliers_and_flags_are_read_as_people_write_them(multiplier, lifts, expected):
    load(
        "type-chart",
        f"attacking;defending;multiplier;foresight_lifts\nfire;dark;{multiplier};{lifts}",
    )
    assert current_catalog().chart.multiplier("fire", ("dark",)) == expected


def test_an_unknown_column_is_named():
    (note,) = load("species", "slug,atack\nmew,1\n").notes
    assert "atack" in str(note)


def test_a_new_level_among_a_species_rows_moves_the_move():
    load("learnsets", LEARNSET + "mew,pound,level,1\nmew,transform,level,12\n")
    assert level_moves("mew")[:3] == [(1, "pound"), (12, "transform"), (20, "mega-punch")]


def test_a_lone_row_is_an_addition():
    load("learnsets", LEARNSET + "mew,transform,level,12\n")
    assert level_moves("mew")[1:3] == [(10, "transform"), (12, "transform")]


def test_replacing_deletes_only_the_rows_of_the_files_species():
    mewtwo = level_moves("mewtwo")
    load("learnsets", LEARNSET + "mew,ember,level,1\n", replace=True)
    assert [each.move for each in current_catalog().learnsets["mew"]] == ["ember"]
    assert level_moves("mewtwo") == mewtwo


def test_a_trainer_and_their_team_come_from_one_file():
    load(
        "trainers",
        "slug,name,slot,species,level,move1\nme,Me,2,mew,9,pound\nme,Me,1,onix,8,tackle\n"
        "emerald-roxanne-1,Roxanne,1,geodude,12,tackle\nemerald-roxanne-1,Roxy,3,nosepass,20,block\n",
    )
    trainers = current_catalog().trainers
    assert [member.species for member in trainers["me"].members] == ["onix", "mew"]
    roxanne = trainers["emerald-roxanne-1"]
    assert (roxanne.name, [member.level for member in roxanne.members]) == ("Roxy", [12, 12, 20])


def test_an_import_is_in_the_history_after_the_original():
    load("moves", "slug,power\npound,50\n")
    versions = Move.objects.get(slug="pound").history.values_list("power", "history_change_reason")
    assert list(versions) == [(50, "A test"), (40, "Original")]


def test_an_edit_during_the_planning_is_not_overwritten(monkeypatch):
    def plan_then_edit(*arguments, **options):
        plan = plan_import(*arguments, **options)
        if not Move.objects.filter(slug="pound", pp=5).exists():
            Move.objects.filter(slug="pound").update(pp=5)
        return plan

    monkeypatch.setattr(importing, "plan_import", plan_then_edit)
    load("moves", "slug,power\npound,50\n")
    assert Move.objects.filter(slug="pound", power=50, pp=5).exists()


CELLS = st.sampled_from(["", "0", "-1", "1e99", "fire", "mew", "???", "\0", "x" * 99, "٣", "1|2"])


@settings(max_examples=40)
@given(st.sampled_from(["types", "type-chart", "natures", "items", "moves"]), st.data())
def test_any_cells_are_imported_or_refused(table, data):
    columns = list(all_sheets()[table].columns)
    chosen = columns[:2] + data.draw(
        st.lists(st.sampled_from(columns[2:]), max_size=3, unique=True)
    )
    cells = [data.draw(CELLS | st.text(max_size=5)) for _ in chosen]
    with contextlib.suppress(ImportRefused):
        load(table, f"{','.join(chosen)}\n{','.join(cells)}\n")
    assert current_catalog().species


@settings(max_examples=40)
@given(st.integers(0, 5000), st.binary(min_size=1, max_size=20), st.booleans())
def test_a_damaged_file_is_read_or_refused(place, junk, as_xlsx):
    content = export("natures", XLSX) if as_xlsx else export("natures")
    place %= len(content)
    with contextlib.suppress(ImportRefused):
        assert plan_import(all_sheets()["natures"], content[:place] + junk + content[place:]).tables
