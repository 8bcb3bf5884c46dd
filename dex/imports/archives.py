"""Reads a ZIP that may be made to be dear."""

import io
import lzma
import struct
import zipfile
import zlib
from typing import IO

from dex.spreadsheets.problems import ImportRefused, Problem
from dex.translation import gettext as _

MEGABYTE = 2**20
MAX_ZIP_BYTES = 200 * MEGABYTE
MAX_ENTRIES = 60_000
ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
UNREADABLE = (
    *(OSError, EOFError, RuntimeError, ValueError, OverflowError, MemoryError),
    *(struct.error, zipfile.BadZipFile, zlib.error, lzma.LZMAError),
)

_MAX_DIRECTORY_BYTES = 12 * MEGABYTE
# zipfile unpacks all the LZMA data that one read takes in, which can grow 7,000 times.
_PIECE_BYTES = 4096


class Archive:
    def __init__(self, file: IO[bytes]) -> None:
        _check_limits(file)
        try:
            self._zip = zipfile.ZipFile(file)
        except UNREADABLE:
            raise refusal(_("This is not a ZIP file, or it is damaged.")) from None
        # Some of Windows' tools write backslashes.
        self.entries = {each.filename.replace("\\", "/"): each for each in self._zip.infolist()}

    def open(self, name: str) -> IO[bytes]:
        # A few bytes of bzip2 can unpack to gigabytes before any limit is checked.
        if self.entries[name].compress_type == zipfile.ZIP_BZIP2:
            message = _("%(file)s is packed with bzip2, which is not read. Make an ordinary ZIP.")
            raise refusal(message, file=name[:200])
        return self._zip.open(self.entries[name])


def read_up_to(file: IO[bytes], most: int) -> bytes:
    """Stops a little past `most`, so that the caller can tell that there was more."""
    content = io.BytesIO()
    while content.tell() <= most and (piece := file.read(_PIECE_BYTES)):
        content.write(piece)
    return content.getvalue()


def refusal(message: str, **values: object) -> ImportRefused:
    return ImportRefused(Problem(message % values))


def _check_limits(file: IO[bytes]) -> None:
    """Reads the ZIP's end record, since just listing millions of entries would fill memory."""
    size = file.seek(0, io.SEEK_END)
    if size > MAX_ZIP_BYTES:
        raise refusal(
            _("The ZIP is over the limit of %(size)s MB."), size=MAX_ZIP_BYTES // MEGABYTE
        )
    file.seek(max(0, size - 2**16 - 42))
    before, _mark, record = file.read().rpartition(ZIP_MARKS[1])
    entries, names = struct.unpack_from("<HI", record.ljust(12, b"\0"), 6)
    # A ZIP64 record overrides those figures, and the directory can then fill the file.
    if before[-20:].startswith(b"PK\x06\x07") and len(extended := _zip64_figures(file)) == 16:
        entries, names = struct.unpack("<QQ", extended)
    if zipfile.is_zipfile(file) and (entries > MAX_ENTRIES or names > _MAX_DIRECTORY_BYTES):
        raise refusal(_("The ZIP has over %(count)s entries."), count=f"{MAX_ENTRIES:,}")


def _zip64_figures(file: IO[bytes]) -> bytes:
    file.seek(max(0, file.seek(0, io.SEEK_END) - 2**17))
    return file.read().rpartition(b"PK\x06\x06")[2][28:44]
