"""The files of a source tree, in a folder or a ZIP."""

import os
import stat
from collections.abc import Callable, Iterable, Iterator
from fnmatch import fnmatch
from pathlib import Path
from typing import IO

from dex.imports.archives import MAX_ENTRIES, MEGABYTE, UNREADABLE, Archive, read_up_to, refusal
from dex.spreadsheets.problems import ImportRefused, Problem
from dex.translation import gettext as _

MAX_FILE_BYTES = 4 * MEGABYTE
MAX_READ_BYTES = 40 * MEGABYTE  # of all the files that are read, once unpacked
NEEDED_FOLDERS = ("include", "src", "data/maps", "data/scripts")

_MARKER_FILE = "include/constants/species.h"

Opener = Callable[[str], IO[bytes]]


class Tree:
    """Paths are from the tree's root, with forward slashes."""

    def __init__(self, paths: list[str], open_file: Opener, links: Iterable[str] = ()) -> None:
        roots = [each for each in paths if f"/{each}".endswith(f"/{_MARKER_FILE}")]
        if not roots:
            message = _(
                "This is not a pokeemerald or pokefirered tree: it has no %(file)s. "
                "It needs the folders %(folders)s."
            )
            raise refusal(message, file=_MARKER_FILE, folders=", ".join(NEEDED_FOLDERS))
        root = min(roots, key=len).removesuffix(_MARKER_FILE)
        inside = (each for each in sorted(paths) if each.startswith(root))
        self._paths = {_normalised_path(each.removeprefix(root)): each for each in inside}
        self._open = open_file
        self._read: set[str] = set()
        self._bytes_read = 0
        self.links = [
            each.removeprefix(root) for each in links
        ]  # in a ZIP, which cannot follow them

    @classmethod
    def at(cls, path: Path) -> "Tree":
        """A folder, or a ZIP file."""
        try:
            if not path.is_dir():
                return cls.zipped(path.open("rb"))
            paths = [each.relative_to(path).as_posix() for each in _files_under(path)]
        except OSError as error:
            raise ImportRefused(Problem(f"{error.filename or path}: {error.strerror}")) from None
        return cls(paths, lambda name: (path / name).open("rb"))

    @classmethod
    def zipped(cls, file: IO[bytes]) -> "Tree":
        archive = Archive(file)
        entries = archive.entries
        links = {n: None for n, each in entries.items() if stat.S_ISLNK(each.external_attr >> 16)}
        return cls([name for name in entries if name not in links], archive.open, links)

    def has(self, path: str) -> bool:
        return path in self._paths

    def matching(self, *patterns: str) -> Iterator[str]:
        """In the order of the patterns, whose `*` also crosses folders."""
        return (path for pattern in patterns for path in self._paths if fnmatch(path, pattern))

    def text(self, path: str) -> str:
        try:
            with self._open(self._paths[path]) as file:
                content = read_up_to(file, MAX_FILE_BYTES)
        except UNREADABLE as error:
            raise refusal(_("%(file)s cannot be read: %(why)s"), file=path, why=error) from None
        self._bytes_read += 0 if path in self._read else len(content)
        self._read.add(path)
        if len(content) > MAX_FILE_BYTES:
            message = _("%(file)s is over the limit of %(size)s MB for one file.")
            raise refusal(message, file=path, size=MAX_FILE_BYTES // MEGABYTE)
        if self._bytes_read > MAX_READ_BYTES:
            message = _("The files that are needed come to over %(size)s MB, unpacked.")
            raise refusal(message, size=MAX_READ_BYTES // MEGABYTE)
        try:
            text = content.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = content.decode("cp1252", "replace")
        return text.replace("\r\n", "\n")


def _files_under(root: Path) -> Iterator[Path]:
    """Follows links, but for one to a folder that it is in. A broken one fails when it is read."""
    folders, entries = [root / each for each in NEEDED_FOLDERS if os.path.lexists(root / each)], 0
    while folders:
        for each in folders.pop().iterdir():
            if (entries := entries + 1) > MAX_ENTRIES:
                message = _("The folders have over %(count)s entries.")
                raise refusal(message, count=f"{MAX_ENTRIES:,}")
            if each.is_file() or not each.exists():
                yield each
            elif each.is_dir() and not (
                each.is_symlink() and any(map(each.samefile, each.parents))
            ):
                folders.append(each)


def _normalised_path(path: str) -> str:
    """Puts back `data/`, which a file manager leaves out when it zips selected folders."""
    return f"data/{path}" if path.startswith(("maps/", "scripts/")) else path
