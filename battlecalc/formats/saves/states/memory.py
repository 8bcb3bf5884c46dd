"""The game's memory in an mGBA core, and the save's blocks that lie in it."""

import struct

from battlecalc.formats.saves import records
from battlecalc.formats.saves.messages import BadSave
from battlecalc.formats.saves.records import PARTY_BYTES
from battlecalc.formats.saves.slots import Blocks
from battlecalc.formats.saves.states import refusals
from battlecalc.formats.saves.states.addresses import GAMES, Address, Pointer

PARTY_SLOTS = 6

_CHECKSUM, _CODE = slice(0x08, 0x0C), slice(0x1C, 0x20)
# Each kind of RAM: its first address, its place in the core, and its size.
_RAM = ((0x02000000, 0x21000, 0x40000), (0x03000000, 0x19000, 0x8000))
_BLOCK_BYTES = (0xF2C, 0x3D88, 0x83D0)  # The most that any game's have.
_MOST_SHIFT = 0x7C  # The later games move all three blocks by up to so many bytes.
_IN_BATTLE = 0x02
_UNCHANGED_GAMES = (0x1F1C08FB, 0xDD88761C, 0x84EE4776, 0xF0815EE7)  # Some checksums of theirs.


class Memory:
    """Raises `BadSave` for a game whose addresses are not known, and for a stray pointer."""

    def __init__(self, core: bytes) -> None:
        code = core[_CODE]
        if code[:3] not in GAMES:
            raise BadSave(refusals.OTHER_GAME)
        if code[3:] != b"E":
            raise BadSave(refusals.OTHER_LANGUAGE)
        self._core = core
        self.version, self.at = GAMES[code[:3]]

    @property
    def game(self) -> tuple[str, str]:
        """Its cartridge, and its version."""
        return self.at.cartridge, self.version

    @property
    def is_in_battle(self) -> bool:
        return bool(self.u8(self.at.in_battle) & _IN_BATTLE)

    @property
    def is_of_an_unplayed_kind(self) -> bool:
        """The battle, or else the last one."""
        return bool(self.u32(self.at.kind) & self.at.unplayed_kinds)

    def read(self, address: Address, size: int, offset: int = 0) -> bytes:
        if isinstance(address, Pointer):
            address = self.u32(address.at) + address.offset
        for first, place, length in _RAM:
            if 0 <= (start := address + offset - first) <= length - size:
                return self._core[place + start : place + start + size]
        raise BadSave(refusals.MOVED_MEMORY)

    def u8(self, address: Address, index: int = 0) -> int:
        return self.read(address, 1, index)[0]

    def u16(self, address: Address, index: int = 0) -> int:
        return int.from_bytes(self.read(address, 2, 2 * index), "little")

    def u32(self, address: Address, index: int = 0) -> int:
        return int.from_bytes(self.read(address, 4, 4 * index), "little")

    def blocks(self) -> Blocks:
        """The world block's copy of the party is as of the last save."""
        player, world, pc = map(self.read, self._block_addresses(), _BLOCK_BYTES)
        if not any(player[:8]):
            # Sound pointers show that nothing has moved.
            raise BadSave(refusals.NOT_BEGUN) if self.at.block_pointers else self._without_a_game()
        return Blocks(player, world, pc, self.u32(self.at.save_counter), is_stale=False)

    def party(self, address: int) -> bytes:
        """Six records. The game decrypts one in place to read it, and a state can catch that."""
        data = self.read(address, PARTY_SLOTS * PARTY_BYTES)
        read = records.decrypted(data, PARTY_BYTES)
        unsound = sum(not (holds or (each.is_bad_egg and each.checksum)) for each, holds in read)
        if unsound:
            is_being_read = unsound == 1 and self.u8(self.at.frame_is_late) & 1
            raise BadSave(refusals.BUSY if is_being_read else refusals.MOVED_MEMORY)
        return data

    def _block_addresses(self) -> tuple[int, ...]:
        if self.at.block_pointers is None:
            return self.at.blocks
        world, player, pc = struct.unpack("<3I", self.read(self.at.block_pointers, 12))
        found = (player, world, pc)
        if not any(found):
            raise self._without_a_game()
        if found == (*self.at.blocks[:2], 0):  # FireRed's title screen
            raise BadSave(refusals.NOT_BEGUN)
        shifts = {each - usual for each, usual in zip(found, self.at.blocks, strict=True)}
        if len(shifts) > 1 or not 0 <= shifts.pop() <= _MOST_SHIFT:
            raise BadSave(refusals.MOVED_MEMORY)
        return found

    def _without_a_game(self) -> BadSave:
        is_unchanged = int.from_bytes(self._core[_CHECKSUM], "little") in _UNCHANGED_GAMES
        return BadSave(refusals.NOT_BEGUN if is_unchanged else refusals.MOVED_MEMORY)
