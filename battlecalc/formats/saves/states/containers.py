"""Takes mGBA's core out of the file that holds it. Nothing unpacks to more than a known size."""

import struct
from collections.abc import Iterator

from battlecalc.formats.packing import inflate
from battlecalc.formats.saves.messages import BadSave
from battlecalc.formats.saves.refusals import OTHER_EMULATOR, PICTURE
from battlecalc.formats.saves.states import refusals

CORE_BYTES = 397_312

_PNG = b"\x89PNG\r\n\x1a\n"
_RETROARCH = b"RASTATE"
_RZIP = b"#RZIPv\x01#"
_RZIP_HEADER = struct.Struct("<8xIQ")  # the size of a piece, and of the whole
_MAX_UNZIPPED_BYTES = 2**21
_MAX_PARTS = 1000
# After the version's lowest byte.
_CORE_MARK, _GAME_BOY_MARK = b"\x00\x00\x01", b"\x00\x40\x00"


def unzipped(file: bytes) -> bytes:
    """RetroArch can compress a save as well as a state."""
    if not file.startswith(_RZIP):
        return file
    if len(file) < _RZIP_HEADER.size:
        raise BadSave(refusals.DAMAGED)
    _piece_size, left = _RZIP_HEADER.unpack_from(file)
    if left > _MAX_UNZIPPED_BYTES:
        raise BadSave(OTHER_EMULATOR)
    pieces: list[bytes] = []
    at = _RZIP_HEADER.size
    while left:
        start, at = at + 4, at + 4 + int.from_bytes(file[at : at + 4], "little")
        piece = inflate(file[start:at], left)
        if not piece or len(piece) > left or len(pieces) == _MAX_PARTS:
            raise BadSave(refusals.DAMAGED)
        pieces.append(piece)
        left -= len(piece)
    return b"".join(pieces)


def core_of(file: bytes) -> bytes | None:
    """None if it is in none of the forms that mGBA's states have. Raises `BadSave`."""
    if file.startswith(_PNG):
        core = inflate(_part(_png_chunks(file), b"gbAs", PICTURE), CORE_BYTES) or b""
    elif file.startswith(_RETROARCH):
        core = _part(_retroarch_blocks(file), b"MEM ", refusals.DAMAGED)
    elif file.startswith(_CORE_MARK, 1) and file[0x1C:0x20].isalnum():
        core = file
    else:
        return None
    if core.startswith(_GAME_BOY_MARK, 1):
        raise BadSave(refusals.OTHER_GAME)
    if core and not core.startswith(_CORE_MARK, 1):
        raise BadSave(OTHER_EMULATOR)
    if len(core) < CORE_BYTES:
        raise BadSave(refusals.DAMAGED)
    return core[:CORE_BYTES]


def _part(parts: Iterator[tuple[bytes, bytes]], wanted: bytes, if_absent: str) -> bytes:
    for _count, (name, data) in zip(range(_MAX_PARTS), parts, strict=False):
        if name == wanted:
            return data
    raise BadSave(if_absent)


def _png_chunks(file: bytes) -> Iterator[tuple[bytes, bytes]]:
    at = len(_PNG)
    while (name := file[at + 4 : at + 8]) != b"IEND":
        end = at + 8 + int.from_bytes(file[at : at + 4], "big")
        if end > len(file):
            raise BadSave(refusals.DAMAGED)
        yield name, file[at + 8 : end]
        at = end + 4  # past its checksum


def _retroarch_blocks(file: bytes) -> Iterator[tuple[bytes, bytes]]:
    at = len(_RETROARCH) + 1
    while (name := file[at : at + 4]) not in (b"END ", b""):
        size = int.from_bytes(file[at + 4 : at + 8], "little")
        yield name, file[at + 8 : at + 8 + size]
        at += 8 + size + -size % 8
