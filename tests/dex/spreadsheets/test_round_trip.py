"""Export, import, export; and the forms in which spreadsheets save a file."""

import io

import openpyxl
import pytest
from django.core.management import CommandError, call_command

from dex.catalog.live import current_catalog
from dex.models import Evolution, LearnedMove, Move, Species
from dex.models.bookkeeping import current_revision
from dex.spreadsheets.formats import CSV, XLSX
from dex.spreadsheets.problems import ImportRefused
from dex.spreadsheets.sheets import all_sheets
from dex.store.tables import all_tables
from tests.editing import as_csv, export, exported_lines, load

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("table", all_sheets())
def test_an_export_imports_with_no_change(table):
    revision, plan = current_revision(), load(table, export(table))
    assert (plan.changes, plan.notes, current_revision()) == ([], [], revision)


@pytest.mark.parametrize("table", all_tables())
def test_every_shipped_row_passes_the_admins_checks(table):
    model = all_tables()[table].model
    for row in model.objects.all():
        assert row.problems() == {}, row.origin
    for column in all_tables()[table].columns:
        if not column.target:
            for value in set(model.objects.values_list(column.field.name, flat=True)):
                if value not in (None, "") or not column.field.blank:
                    column.field.clean(value, None)


@pytest.mark.parametrize("file_format", [CSV, XLSX])
def test_an_export_puts_back_what_was_changed_and_exports_the_same_bytes(file_format):
    files = {table: export(table, file_format) for table in ("species", "evolutions")}
    Species.objects.update(attack=1, percent_female=1.5, name_ja="", type2=None)
    Evolution.objects.all()._raw_delete("default")
    for table, content in files.items():
        load(table, content)
        assert export(table, file_format) == content
    assert not any(species.edited for species in current_catalog().species.values())


@pytest.mark.parametrize("name", ["=1+1", "+1", "-x", "@home", "'=quoted", "'plain", "#N/A", "007"])
@pytest.mark.parametrize("file_format", [CSV, XLSX])
def test_a_name_that_looks_like_a_formula_stays_text(file_format, name):
    natures = all_tables()["natures"].model.objects
    natures.filter(slug="hardy").update(name=name)
    content = export("natures", file_format)
    if file_format is XLSX:
        cell = openpyxl.load_workbook(io.BytesIO(content)).active["B2"]
        assert (cell.value, cell.data_type) == (name, "s")
    else:
        assert exported_lines("natures")[1][1][0] not in "=+-@"
    natures.filter(slug="hardy").update(name="Hardy")
    load("natures", content)
    assert natures.get(slug="hardy").name == name


def workbook(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for lines in sheets:
        sheet = book.create_sheet()
        for line in lines:
            sheet.append(line)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def with_cells(lines, change):
    return [lines[0], *([change(cell) for cell in line] for line in lines[1:])]


SPANISH_TYPES = {"electric": "Eléctrico", "fire": "FUEGO", "normal": "Normal"}
VARIANTS = {
    "semicolons": lambda lines: as_csv(lines, delimiter=";"),
    "tabs": lambda lines: as_csv(lines, delimiter="\t"),
    "a sep= line": lambda lines: "sep=;\r\n" + as_csv(lines, delimiter=";"),
    "old Mac line ends": lambda lines: as_csv(lines, lineterminator="\r"),
    "a BOM": lambda lines: as_csv(lines).encode("utf-8-sig"),
    "UTF-16": lambda lines: as_csv(lines, delimiter="\t").encode("utf-16"),
    "UTF-16 with no BOM": lambda lines: as_csv(lines).encode("utf-16-be"),
    "Windows-1252": lambda lines: as_csv(lines).encode("cp1252", "replace"),
    "shouted headings": lambda lines: as_csv(
        [[name.upper().replace("_", " ") for name in lines[0]], *lines[1:]]
    ),
    "reversed columns": lambda lines: as_csv([line[::-1] for line in lines]),
    "blank rows": lambda lines: as_csv([[], lines[0], [""] * 9, *lines[1:], [" "], []]),
    "blank columns": lambda lines: as_csv([["", *line, "", ""] for line in lines]),
    "a title": lambda lines: as_csv([["My moves; name, type"], ["Name"], [], *lines]),
    "padding": lambda lines: as_csv(with_cells(lines, lambda cell: f" {cell}\xa0")),
    "80.0": lambda lines: as_csv(with_cells(lines, lambda c: f"{c}.0" if c.isdigit() else c)),
    "80,00": lambda lines: as_csv(
        with_cells(lines, lambda c: f"{c},00" if c.isdigit() else c), delimiter=";"
    ),
    "Spanish types": lambda lines: as_csv(with_cells(lines, lambda c: SPANISH_TYPES.get(c, c))),
    "XLSX with a title": lambda lines: workbook([["Moves"], [], *lines]),
    "XLSX on a later sheet": lambda lines: workbook([["Notes"]], lines),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_file_reads_the_same_however_it_was_saved(variant):
    header, *rows = exported_lines("moves")
    rows = rows[:12]
    rows[8][header.index("power")] = "80"
    rows[8][header.index("name_es")] = "Puño, “Rayo”; ¡ya!"
    plan = load("moves", VARIANTS[variant]([header, *rows]))
    assert [(change.key, change.summary) for change in plan.changes] == [
        ("thunder-punch", "name_es: Puño Trueno → Puño, “Rayo”; ¡ya!; power: 75 → 80")
    ]
    assert current_catalog().moves["thunder-punch"].power == 80


def test_a_formula_with_no_saved_result_is_not_read_as_empty():
    with pytest.raises(ImportRefused, match="Row 2, column accuracy: “=50\\+5”"):
        load("moves", workbook([["slug", "accuracy"], ["pound", "=50+5"]]))


def test_windows_1252_keeps_the_names_that_it_cannot_hold_and_says_where():
    plan = load("species", export("species").decode("utf-8-sig").encode("cp1252", "replace"))
    assert plan.changes == []
    assert any(str(note).startswith("Row 30, column name_es: ") for note in plan.notes)


def test_the_commands_carry_a_change_through_a_file(tmp_path, capsys):
    path = tmp_path / "moves.csv"
    call_command("export_dex", "moves", path)
    path.write_bytes(path.read_bytes().replace(b"1,normal,physical,40", b"1,normal,physical,44", 1))
    call_command("import_dex", "moves", path, "--dry-run")
    assert "pound: power: 40 → 44" in capsys.readouterr().out
    assert Move.objects.get(slug="pound").power == 40
    call_command("import_dex", "moves", path)
    assert Move.objects.get(slug="pound").power == 44


def test_the_commands_say_what_is_wrong(tmp_path):
    with pytest.raises(CommandError, match="No such file"):
        call_command("import_dex", "moves", tmp_path / "missing.csv")
    with pytest.raises(CommandError, match="must end in"):
        call_command("export_dex", "moves", tmp_path / "moves.pdf")
    (tmp_path / "bad.csv").write_text("slug,power\npound,lots\n")
    with pytest.raises(CommandError, match="Row 2, column power"):
        call_command("import_dex", "moves", tmp_path / "bad.csv")


def test_a_big_import_takes_no_query_for_each_row(django_assert_max_num_queries):
    header, *rows = exported_lines("learnsets")
    content = as_csv([header, *([*row[:4], "ruby-sapphire"] for row in rows)])
    with django_assert_max_num_queries(100):
        load("learnsets", content)
    assert not LearnedMove.objects.exclude(games="ruby-sapphire").exists()
