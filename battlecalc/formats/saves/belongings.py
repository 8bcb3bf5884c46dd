"""Where a save keeps the bag, the PC's items and the Day Care."""

import struct
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from battlecalc.formats.saves.records import BOXED_BYTES
from battlecalc.formats.saves.slots import Blocks
from dex.records import Item

_ITEM_SLOT = struct.Struct("<HH")  # the item's number, and its count


class Pocket(NamedTuple):
    start: int
    slots: int


class Belongings(NamedTuple):
    """Offsets into the world block, except that of the key."""

    key: int | None  # In the player block. It masks the bag's counts.
    pc: Pocket
    pockets: tuple[Pocket, ...]  # items, balls, machines and berries
    day_care: tuple[int, ...]

    def bag(self, blocks: Blocks, items: Mapping[int, Item]) -> dict[str, int]:
        mask = blocks.player[self.key : self.key + 2] if self.key else b""
        return _counts(blocks.world, self.pockets, int.from_bytes(mask, "little"), items)

    def pc_items(self, blocks: Blocks, items: Mapping[int, Item]) -> dict[str, int]:
        return _counts(blocks.world, [self.pc], 0, items)

    def day_care_records(self, blocks: Blocks) -> bytes:
        return b"".join(blocks.world[start : start + BOXED_BYTES] for start in self.day_care)


BELONGINGS = {
    "ruby-sapphire": Belongings(
        None,
        Pocket(0x498, 50),
        (Pocket(0x560, 20), Pocket(0x600, 16), Pocket(0x640, 64), Pocket(0x740, 46)),
        (0x2F9C, 0x2FEC),
    ),
    "emerald": Belongings(
        0xAC,
        Pocket(0x498, 50),
        (Pocket(0x560, 30), Pocket(0x650, 16), Pocket(0x690, 64), Pocket(0x790, 46)),
        (0x3030, 0x30BC),
    ),
    "firered-leafgreen": Belongings(
        0xF20,
        Pocket(0x298, 30),
        (Pocket(0x310, 42), Pocket(0x430, 13), Pocket(0x464, 58), Pocket(0x54C, 43)),
        (0x2F80, 0x300C, 0x3C98),
    ),
}


def _counts(
    world: bytes, pockets: Iterable[Pocket], mask: int, items: Mapping[int, Item]
) -> dict[str, int]:
    """By slug. One item can fill several slots, and key items and mail have no slug."""
    counts: Counter[str] = Counter()
    for start, slots in pockets:
        for number, count in _ITEM_SLOT.iter_unpack(world[start : start + slots * _ITEM_SLOT.size]):
            if number in items:
                counts[items[number].slug] += count ^ mask
    return dict(counts)
