"""Finds a file's latest complete save, and splits it into its three blocks.

The flash memory has two slots of fourteen sectors, which the game writes in turn.
"""

import struct
from typing import NamedTuple

import numpy as np

from battlecalc.formats.saves.refusals import unreadable

SECTOR_BYTES = 4096
SECTION_BYTES = 3968
SECTIONS = 14
SIGNATURE = 0x08012025
FOOTER = struct.Struct("<HHII")  # the section's number, its checksum, the signature, the counter

_SLOT_BYTES = SECTIONS * SECTOR_BYTES
_HALF_CHIP = 16 * SECTOR_BYTES
_SHARKPORT = b"\x0d\x00\x00\x00SharkPortSave"
_GAMESHARK_SP = b"ADVSAVEG"


class Blocks(NamedTuple):
    player: bytes
    world: bytes
    pc: bytes
    counter: int  # It grows with each save.
    is_stale: bool  # The file has a later save, which is incomplete.


class _Sector(NamedTuple):
    section: int
    counter: int
    data: bytes
    is_valid: bool


def checksum(data: bytes) -> int:
    total = int(np.frombuffer(data, "<u4").sum(dtype=np.uint32))
    return ((total >> 16) + total) & 0xFFFF


def latest_blocks(file: bytes) -> Blocks:
    """Raises `BadSave`."""
    flash = _flash_memory(file)
    slots = [_signed_sectors(flash[start : start + _SLOT_BYTES]) for start in (0, _SLOT_BYTES)]
    whole = [slot for slot in slots if _is_complete(slot)]
    if not whole:
        raise unreadable(file, has_signed_sector=any(slots))
    latest = max(whole, key=_counter)
    sections = [sector.data for sector in sorted(latest)]
    is_stale = any(_counter(slot) > _counter(latest) for slot in slots if slot)
    world, pc = b"".join(sections[1:5]), b"".join(sections[5:])
    return Blocks(sections[0], world, pc, _counter(latest), is_stale)


def _flash_memory(file: bytes) -> bytes:
    """The file without the header that a cheat device may have added."""
    if file.startswith(_SHARKPORT):
        start = len(_SHARKPORT) + 4
        for _text in ("title", "date", "notes"):
            start += 4 + int.from_bytes(file[start : start + 4], "little")
        file = file[start + 4 + 28 :]
    elif file.startswith(_GAMESHARK_SP):
        file = file[0x430:]
    # A half-size save written twice would fill its second slot from its first.
    first, second = file[:_HALF_CHIP], file[_HALF_CHIP : 2 * _HALF_CHIP]
    return first if first == second else file


def _signed_sectors(slot: bytes) -> list[_Sector]:
    sectors = []
    for end in range(SECTOR_BYTES, len(slot) + 1, SECTOR_BYTES):
        section, stated, signature, counter = FOOTER.unpack_from(slot, end - FOOTER.size)
        if signature == SIGNATURE:
            data = slot[end - SECTOR_BYTES :][:SECTION_BYTES]
            sectors.append(_Sector(section, counter, data, stated == checksum(data)))
    return sectors


def _is_complete(slot: list[_Sector]) -> bool:
    return {sector.section for sector in slot if sector.is_valid} == set(range(SECTIONS))


def _counter(slot: list[_Sector]) -> int:
    return max(sector.counter for sector in slot)
