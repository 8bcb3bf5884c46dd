"""Writes save files as a cartridge does."""

import struct
from itertools import permutations

from dex.catalog.shipped import shipped_catalog
from dex.games.numbering import numbering
from dex.games.text import WESTERN_TABLE
from dex.mechanics.growth import experience_for
from dex.stats import Stats, all_stats

TRAINER_ID = 0x1234ABCD
# The party's size, the flags, the first badge's flag, and the number of the first version.
PLACES = {
    "ruby-sapphire": (0x234, 0x1220, 0x807, 2),
    "emerald": (0x234, 0x1270, 0x867, 3),
    "firered-leafgreen": (0x34, 0xEE0, 0x820, 4),
}
# The key, the PC's items, the bag's first pocket, and the Day Care.
BELONGINGS = {
    "ruby-sapphire": (None, 0x498, 0x560, (0x2F9C, 0x2FEC)),
    "emerald": (0xAC, 0x498, 0x560, (0x3030, 0x30BC)),
    "firered-leafgreen": (0xF20, 0x298, 0x310, (0x2F80, 0x300C, 0x3C98)),
}


def put_belongings(player, world, game, more):
    key_at, pc_at, bag_at, day_care_at = BELONGINGS[game]
    key = 0x5A17 if key_at else 0
    if key_at:
        struct.pack_into("<H", player, key_at, key)
    for start, mask, stacks in ((pc_at, 0, "pc_items"), (bag_at, key, "bag")):
        for index, (slug, count) in enumerate(more.get(stacks, ())):
            struct.pack_into(
                "<HH", world, start + 4 * index, number_of("items", slug), count ^ mask
            )
    for start, each in zip(day_care_at, more.get("day_care", ()), strict=False):
        world[start : start + 80] = each[:80]


def number_of(kind, slug, game="emerald"):
    table = getattr(numbering(shipped_catalog(), game), kind)
    return next((number for number, record in table.items() if record.slug == slug), slug)


def text(words, size):
    return bytes(map(WESTERN_TABLE.index, words)).ljust(size, b"\xff")


def record(species, level=5, moves=("tackle",), personality=1, **more):
    """100 bytes, of which the PC keeps 80. Every IV is 10, and there are no EVs."""
    catalog, own_id = shipped_catalog(), more.get("trainer_id", TRAINER_ID)
    known = catalog.species.get(species) or catalog.species["mew"]
    genes = sum(10 << shift for shift in range(0, 30, 5))
    genes |= more.get("egg", 0) << 30 | more.get("second_ability", 0) << 31
    numbers = [catalog.moves[slug].number for slug in moves] + [0] * (4 - len(moves))
    pp = bytes(more.get("pp") or [catalog.moves[slug].pp for slug in moves])
    item = number_of("items", more.get("item", 0))
    growth = number_of("species", species), item, experience_for(level, known.growth), 70
    origin = more.get("met_level", 5) | more.get("origin_game", 3) << 7
    parts = [
        struct.pack("<HHIxB2x", *growth),
        struct.pack("<4H4s", *numbers, pp),
        bytes(more.get("evs", ())).ljust(12, b"\0"),
        struct.pack("<xBHI4x", number_of("places", more.get("met", 254)), origin, genes),
    ]
    plain = b"".join(list(permutations(parts))[personality % 24])
    secret = [word ^ personality ^ own_id for word in struct.unpack("<12I", plain)]
    checksum = sum(struct.unpack("<24H", plain)) % 2**16
    nickname = text(more.get("nickname", known.name.upper()), 10)
    owner = text(more.get("trainer_name", "MAY"), 7)
    header = personality, own_id, nickname, 2, more.get("flags", 2), owner, checksum
    nature = list(catalog.natures.values())[personality % 25]
    hp, atk, def_, spa, spd, spe = more.get("stats") or all_stats(
        known.base_stats, Stats.all(10), Stats.all(0), level, nature.percents
    )
    fields = more.get("status", 0), level, more.get("hp", hp), hp, atk, def_, spe, spa, spd
    return struct.pack("<II10sBB7sxH2x12IIBx7H", *header, *secret, *fields)


def slot(party=(), boxes=None, game="emerald", badges=0, beaten=(), counter=1, **more):
    """`boxes` has records by their place in the PC, from 0."""
    party_at, flags_at, first_badge, _version = PLACES[game]
    player, world, pc = bytearray(3968), bytearray(4 * 3968), bytearray(9 * 3968)
    player[:14] = text("MAY", 8) + struct.pack("<BxI", more.get("girl", 0), TRAINER_ID)
    player[0xAC] = game == "firered-leafgreen"
    player[0x900] = game == "emerald"
    player[0x0E] = more.get("hours", 0)
    put_belongings(player, world, game, more)
    world[party_at] = len(party)
    world[party_at + 4 : party_at + 4 + 100 * len(party)] = b"".join(party)
    flags = [0x500 + number_of("trainers", slug, game) for slug in beaten]
    flags += more.get("flags", [])
    for flag in (*flags, *range(first_badge, first_badge + badges)):
        world[flags_at + flag // 8] |= 1 << flag % 8
    for place, each in (boxes or {}).items():
        pc[4 + 80 * place : 84 + 80 * place] = each[:80]
    names = [more.get("box_names", {}).get(number, f"BOX{number}") for number in range(1, 15)]
    pc[33604 : 33604 + 126] = b"".join(text(name, 9) for name in names)
    whole, sectors = bytes(player + world + pc), []
    for turn in range(14):
        section = (turn + counter) % 14
        data = whole[3968 * section :][:3968]
        total = sum(struct.unpack("<992I", data)) % 2**32
        footer = section, (total // 2**16 + total) % 2**16, 0x08012025, counter
        sectors.append(data.ljust(0xFF4, b"\0") + struct.pack("<HHII", *footer))
    return b"".join(sectors)


def save(*arguments, **options):
    """As after a game's first save, which goes to the second slot."""
    return (b"\xff" * 14 * 4096 + slot(*arguments, **options)).ljust(2**17, b"\xff")
