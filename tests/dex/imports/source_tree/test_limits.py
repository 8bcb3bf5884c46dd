"""Trees that are odd, or made to be dear."""

import io
import zipfile

import pytest

from dex.imports.source_tree.files import Tree
from dex.imports.source_tree.source import Source
from dex.spreadsheets.problems import ImportRefused
from tests.source_trees import OLDER, pack_of_tree, written, zipped

MOVES = "src/data/battle_moves.h"


def source_with(name, text):
    return Source(Tree.zipped(io.BytesIO(zipped(OLDER | {name: text}))))


def packed_with(method):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, text in OLDER.items():
            archive.writestr(name, text)
    return content


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (MOVES, "int a[] = {" + "1," * 200_000 + "};"),
        ("include/big.h", "#define A " + "1 " * 400_000),
        ("include/big.h", "enum {" + "A," * 400_000 + "};"),
    ],
    ids=["table", "macro", "enum"],
)
def test_a_file_of_too_many_tokens_is_refused_by_name(name, text):
    with pytest.raises(ImportRefused, match=f"{name} is over the limit of 300,000"):
        source_with(name, text).arrays(name)


def test_json_of_too_many_values_is_refused():
    with pytest.raises(ImportRefused, match="over the limit of 300,000"):
        source_with("src/a.json", "[" + "{}," * 200_000 + "1]").json("src/a.json")


def test_an_open_quote_costs_only_its_own_table():
    text = 'int a[] = {"' + '\\";' * 100_000 + "\n};\nint b[] = {\"x;\", ';', 2};"
    source = source_with(MOVES, text)
    assert {name: len(node.parts) for name, node in source.arrays(MOVES).items()} == {"b": 3}
    assert list(map(str, source.notes)) == [
        f"{MOVES}:1: This table cannot be read, and was left out."
    ]


def test_blank_lines_change_nothing():
    padded = {name: text + "\n" * 100_000 for name, text in OLDER.items()}
    assert pack_of_tree(padded | {"data/scripts/blank.inc": "\n" * 300_000}) == pack_of_tree(OLDER)


def test_lzma_is_read_unless_it_is_damaged():
    content = packed_with(zipfile.ZIP_LZMA)
    assert Tree.zipped(content).text(MOVES) == OLDER[MOVES]
    start = zipfile.ZipFile(content).getinfo(MOVES).header_offset + 30 + len(MOVES)
    content.getbuffer()[start + 9 : start + 30] = b"\xff" * 21
    with pytest.raises(ImportRefused, match=f"{MOVES} cannot be read"):
        Tree.zipped(content).text(MOVES)


def test_bzip2_is_refused():
    with pytest.raises(ImportRefused, match="bzip2"):
        Tree.zipped(packed_with(zipfile.ZIP_BZIP2)).text(MOVES)


def test_a_linked_folder_is_followed_but_not_in_a_circle(tmp_path):
    root = written(OLDER, tmp_path / "tree")
    (root / "src/data").rename(tmp_path / "elsewhere")
    (root / "src/data").symlink_to(tmp_path / "elsewhere")
    (root / "src/again").symlink_to(root / "src")
    assert Tree.at(root).text(MOVES) == OLDER[MOVES]


def test_a_link_in_a_zip_is_noted():
    content, link = io.BytesIO(zipped(OLDER, "")), zipfile.ZipInfo("data/maps/Route1")
    link.external_attr = 0o120777 << 16
    with zipfile.ZipFile(content, "a") as archive:
        archive.writestr(link, "../../elsewhere")
    assert "data/maps/Route1 is a link" in str(next(iter(Source(Tree.zipped(content)).notes)))
