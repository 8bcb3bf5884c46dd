"""A Pokémon's record, decrypted, and still in the cartridge's own numbers."""

import struct
from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

import numpy as np

from dex.stats import Stats

BOXED_BYTES = 80
PARTY_BYTES = 100
# By personality mod 24: the stored order of growth, attacks, effort and miscellaneous.
PART_ORDERS = tuple(permutations(range(4)))

_PART_INDEXES = np.argsort(PART_ORDERS)
_ENCRYPTED_WORDS = slice(8, 20)
_HEADER = "<II10sBB7sxH2x"
_PARTS = "HHIxB2x" + "4H4s" + "6s6x" + "BBHI4x"  # in the order growth, attacks, effort, the rest
_RECORD = struct.Struct(_HEADER + _PARTS)
_PARTY_FIELDS = struct.Struct("<IBxH6H")
_BAD_EGG = 1
_END_OF_TEXT = b"\xff"


class Record(NamedTuple):
    personality: int
    trainer_id: int
    nickname: bytes
    language: int
    flags: int
    trainer_name: bytes
    checksum: int
    species: int
    item: int
    experience: int
    friendship: int
    move1: int
    move2: int
    move3: int
    move4: int
    pp: bytes
    evs: bytes
    pokerus: int
    met_location: int
    origin: int
    iv_word: int  # the six IVs, then the egg and ability bits

    @property
    def is_bad_egg(self) -> bool:
        return bool(self.flags & _BAD_EGG)

    @property
    def origin_game(self) -> int:
        return self.origin >> 7 & 15

    @property
    def moves(self) -> tuple[int, ...]:
        return (self.move1, self.move2, self.move3, self.move4)

    @property
    def ivs(self) -> Stats:
        return ivs_of(self.iv_word)


class Owner(NamedTuple):
    """The player whose save it is."""

    trainer_id: int
    name: bytes

    def caught(self, record: Record) -> bool:
        """The game compares the id, and the name for as long as the Pokémon's note of it goes."""
        name = record.trainer_name.partition(_END_OF_TEXT)[0]
        return record.trainer_id == self.trainer_id and self.name.startswith(name)


class PartyFields(NamedTuple):
    status: int
    level: int
    hp: int
    stats: Stats


def in_our_order(values: bytes | list[int]) -> Stats:
    hp, attack, defense, speed, sp_attack, sp_defense = values
    return Stats(hp, attack, defense, sp_attack, sp_defense, speed)


def ivs_of(word: int) -> Stats:
    hp, attack, defense, speed = word & 31, word >> 5 & 31, word >> 10 & 31, word >> 15 & 31
    return Stats(hp, attack, defense, word >> 20 & 31, word >> 25 & 31, speed)


def decrypted(data: bytes, record_bytes: int) -> Iterator[tuple[Record, bool]]:
    """Each record in `data`, and whether its checksum matches."""
    words = np.frombuffer(data, "<u4").reshape(-1, record_bytes // 4)[:, : BOXED_BYTES // 4].copy()
    personality, trainer_id = words[:, 0], words[:, 1]
    parts = (words[:, _ENCRYPTED_WORDS] ^ (personality ^ trainer_id)[:, None]).reshape(-1, 4, 3)
    indexes = _PART_INDEXES[personality % len(PART_ORDERS)]
    plain = np.take_along_axis(parts, indexes[:, :, None], axis=1).reshape(-1, 12)
    words[:, _ENCRYPTED_WORDS] = plain
    sums = ((plain & 0xFFFF) + (plain >> 16)).sum(axis=1) & 0xFFFF
    records = map(Record._make, _RECORD.iter_unpack(words.tobytes()))
    for record, total in zip(records, sums.tolist(), strict=True):
        yield record, record.checksum == total


def party_fields(data: bytes, index: int) -> PartyFields:
    status, level, hp, *stats = _PARTY_FIELDS.unpack_from(data, index * PARTY_BYTES + BOXED_BYTES)
    return PartyFields(status, level, hp, in_our_order(stats))
