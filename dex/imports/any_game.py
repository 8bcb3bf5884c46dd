"""Reads whichever an admin has: a game's file, a ZIP of one, or its source."""

import io
from pathlib import Path

from dex.imports.archives import MAX_ZIP_BYTES, ZIP_MARKS, Archive, read_up_to, refusal
from dex.imports.game_file import read_game_file
from dex.imports.source_tree import Tree, read_source_tree
from dex.packs.pack import Pack

_SOURCE_SUFFIXES = (".h", ".c")


def _is_source(content: bytes) -> bool:
    """Even if the ZIP also has the game that is built from it."""
    is_zip = content.startswith(ZIP_MARKS)
    entries = Archive(io.BytesIO(content)).entries if is_zip else {}
    return any(each.endswith(_SOURCE_SUFFIXES) for each in entries)


def read_game(content: bytes, name: str) -> Pack:
    """Raises `ImportRefused`."""
    if _is_source(content):
        return read_source_tree(Tree.zipped(io.BytesIO(content)), name)
    return read_game_file(content).replace(name=" ".join(name.split()))


def read_game_at(path: Path, name: str) -> Pack:
    if path.is_dir():
        return read_source_tree(Tree.at(path), name)
    try:
        with path.open("rb") as file:
            content = read_up_to(file, MAX_ZIP_BYTES)
    except OSError as error:
        raise refusal("%(path)s: %(why)s", path=path, why=error.strerror) from None
    return read_game(content, name)
