"""The backup file: gzipped JSON, a value a line. docs/hosting.md describes it."""

import gzip
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain
from os import fsync
from pathlib import Path
from typing import Any

import msgspec

FORMAT = 1
_KIND = "calcsite backup"


class BadBackup(Exception):
    pass


class Header(msgspec.Struct):
    migrations: list[tuple[str, str]]  # those applied, which say what the tables looked like
    kind: str = _KIND
    format: int = FORMAT


class Rows(msgspec.Struct, tag="rows"):
    model: str
    columns: list[str]
    rows: list[Any]


class End(msgspec.Struct, tag="end"):
    rows: int


class _Identity(msgspec.Struct):
    """The fields that the header has in every version of the format."""

    kind: str
    format: int


def write(path: Path, header: Header, batches: Iterable[Rows]) -> int:
    """Writes the file atomically, readable only by its owner. Returns the number of rows."""
    count = 0
    with tempfile.TemporaryDirectory(prefix=".backup-", dir=path.parent) as folder:
        draft = Path(folder) / "draft"
        draft.touch(0o600)
        with draft.open("wb") as file:
            with gzip.GzipFile("", "wb", 6, file) as packed:
                for value in chain([header], batches):
                    packed.write(msgspec.json.encode(value) + b"\n")
                    count += len(value.rows) if isinstance(value, Rows) else 0
                packed.write(msgspec.json.encode(End(count)) + b"\n")
            file.flush()
            fsync(file.fileno())
        draft.replace(path)
    return count


def read_header(path: Path) -> Header:
    line = next(_lines(path), b"")
    identity = _decode(line, _Identity)
    if identity.kind != _KIND:
        raise BadBackup("It is not a backup of this site.")
    if identity.format > FORMAT:
        raise BadBackup("It was made by a later release. Upgrade first.")
    header: Header = _decode(line, Header)
    return header


def read_rows(path: Path) -> Iterator[Rows]:
    """May raise `BadBackup` after the last batch, as the checksum is at the end."""
    lines, count, end = _lines(path), 0, None
    next(lines, None)
    for line in lines:
        value = _decode(line, Rows | End)
        end = value if isinstance(value, End) else None
        if end is None:
            count += len(value.rows)
            yield value
    if end != End(count):
        raise BadBackup("It is damaged: rows are missing.")


def verify(path: Path) -> Header:
    header = read_header(path)
    for _batch in read_rows(path):
        pass
    return header


def _lines(path: Path) -> Iterator[bytes]:
    try:
        with gzip.open(path) as file:
            yield from file
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise BadBackup(f"It is damaged, or not a backup ({error}).") from error


def _decode(line: bytes, shape: Any) -> Any:
    try:
        return msgspec.json.decode(line, type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise BadBackup(f"It is damaged, or not a backup ({error}).") from error
