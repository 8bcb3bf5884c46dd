"""Which menu of a battle is open. Only then is no action half played."""

import struct
from enum import StrEnum, auto
from typing import NamedTuple

from battlecalc.formats.saves.messages import BadSave
from battlecalc.formats.saves.records import PARTY_BYTES, in_our_order
from battlecalc.formats.saves.states import refusals
from battlecalc.formats.saves.states.memory import PARTY_SLOTS, Memory
from dex.stats import Stats

_BATTLER = struct.Struct("<H5H4HIx7sB2sx4sHBxHH24xIII4x")
_COMMAND_BYTES = 512
_FORCED_CHOICE = 1


class Menu(StrEnum):
    ACTION = auto()  # The list of moves too.
    BAG = auto()
    PARTY = auto()
    REPLACEMENT = auto()


_MENUS = {0x12: Menu.ACTION, 0x14: Menu.ACTION, 0x15: Menu.BAG, 0x16: Menu.PARTY}


class RawBattler(NamedTuple):
    """The game's working copy of one that is on the field, in the cartridge's own numbers."""

    position: int
    slot: int  # In its party, from 0.
    is_absent: bool  # It has fainted, and there was nobody to send in.
    species: int
    stats: Stats
    moves: tuple[int, ...]
    iv_word: int
    stages: bytes
    ability: int
    types: bytes
    pp: bytes
    hp: int
    item: int
    personality: int
    status: int
    conditions: int


def raw_battlers(memory: Memory) -> list[RawBattler]:
    at, found = memory.at, []
    count = memory.u8(at.battler_count)
    for position in range(count if count in (2, 4) else 0):
        fields = _BATTLER.unpack(memory.read(at.battlers, _BATTLER.size, position * _BATTLER.size))
        iv_word, stages, ability, types, pp, hp, _level, max_hp, *rest = fields[10:]
        found.append(
            RawBattler(
                position,
                memory.u16(at.party_slots, position),
                bool(memory.u8(at.absent) >> position & 1),
                fields[0],
                in_our_order([max_hp, *fields[1:6]]),
                fields[6:10],
                *(iv_word, stages, ability, types, pp, hp, *rest),
            )
        )
    return found


def open_menu(memory: Memory, battlers: list[RawBattler]) -> tuple[Menu, int]:
    """The menu, and the position that it is for. Raises `BadSave`."""
    at = memory.at
    if memory.is_of_an_unplayed_kind:
        raise BadSave(refusals.OTHER_BATTLE)
    for battler in battlers[::2]:
        command, detail = memory.read(at.commands, 2, battler.position * _COMMAND_BYTES)
        menu = _MENUS.get(command) if memory.u32(at.busy) >> battler.position & 1 else None
        if menu is Menu.PARTY and detail & 0xF == _FORCED_CHOICE:
            menu = None if battler.hp else Menu.REPLACEMENT  # With HP left, it is Baton Pass.
        elif any(not (foe.hp or foe.is_absent) for foe in battlers[1::2]):
            menu = None  # It is the Shift style's offer.
        if menu:
            return menu, battler.position
    raise BadSave(refusals.MID_TURN)


def in_true_order(memory: Memory, party: bytes, menu: Menu, battlers: list[RawBattler]) -> bytes:
    """The party screen reorders the party while it is open, but not yet while it fades in."""
    slots = [int(nibble, 16) for nibble in memory.read(memory.at.party_order, 3).hex()]
    if menu is Menu.ACTION or sorted(slots) != list(range(PARTY_SLOTS)):
        return party
    starts = [slots.index(slot) * PARTY_BYTES for slot in range(PARTY_SLOTS)]
    undone = b"".join(party[start : start + PARTY_BYTES] for start in starts)
    # The bag opens the party screen only to ask whom an item is for.
    likeliest, other = (party, undone) if menu is Menu.BAG else (undone, party)
    return likeliest if holds(likeliest, battlers[::2]) else other


def holds(party: bytes, battlers: list[RawBattler]) -> bool:
    """Whether each of them is in its slot."""
    return all(
        party.startswith(each.personality.to_bytes(4, "little"), each.slot * PARTY_BYTES)
        for each in battlers
        if not each.is_absent
    )
