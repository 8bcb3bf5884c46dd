"""Writes save states as mGBA does, with only the memory that a test sets."""

import struct
import zlib
from itertools import permutations

from dex.catalog.shipped import shipped_catalog
from tests.saves import number_of, record, slot

# Each game's code, and its addresses in this order: Emerald, FireRed, Ruby.
VERSIONS = {
    "emerald": (b"BPEE", "emerald", 0),
    "firered": (b"BPRE", "firered-leafgreen", 1),
    "leafgreen": (b"BPGE", "firered-leafgreen", 1),
    "ruby": (b"AXVE", "ruby-sapphire", 2),
    "sapphire": (b"AXPE", "ruby-sapphire", 2),
}
HEAP, RESOURCES, FLAGS, MEMORY = 0x02001000, 0x02002000, 0x02002100, 0x02002200
ADDRESSES = {
    "player": (0x02024A64, 0x02024598, 0x02024EA4),
    "world": (0x02025A10, 0x0202553C, 0x02025734),
    "pc": (0x02029818, 0x02029324, 0x020300A0),
    "pointers": (0x03005D8C, 0x03005008, None),
    "heap": (0x0202449C, 0x02023FE8, None),
    "in_battle": (0x030026F9, 0x03003529, 0x03001BAD),
    "party": (0x020244EC, 0x02024284, 0x03004360),
    "foes": (0x02024744, 0x0202402C, 0x030045C0),
    "kind": (0x02022FEC, 0x02022B4C, 0x020239F8),
    "trainer": (0x02038BCA, 0x020386AE, 0x0202FF5E),
    "count": (0x0202406C, 0x02023BCC, 0x02024A68),
    "slots": (0x0202406E, 0x02023BCE, 0x02024A6A),
    "turn_order": (0x0202407E, 0x02023BDE, 0x02024A7A),
    "action_number": (0x02024082, 0x02023BE2, 0x02024A7E),
    "absent": (0x02024210, 0x02023D70, 0x02024C0C),
    "battlers": (0x02024084, 0x02023BE4, 0x02024A80),
    "more": (0x020242AC, 0x02023DFC, 0x02024C98),
    "counters": (0x020242BC, 0x02023E0C, 0x02024CA8),
    "locked": (0x02024268, 0x02023DB8, 0x02024C54),
    "last": (0x02024248, 0x02023D98, 0x02024C34),
    "resulting": (0x02024260, 0x02023DB0, 0x02024C4C),
    "sides": (0x02024294, 0x02023DE4, 0x02024C80),
    "weather": (0x020243CC, 0x02023F1C, 0x02024DB8),
    "delayed": (0x020243D0, 0x02023F20, 0x02024DBC),
    "busy": (0x02024068, 0x02023BC8, 0x02024A64),
    "commands": (0x02023064, 0x02022BC4, 0x02023A60),
    "order": (0x0203CF00, 0x0203B0DC, 0x02038470),
    "turns": (0x03005D23, 0x03004FA3, 0x030042F3),
    "actions": (0x0202421C, 0x02023D7C, 0x02024C18),
    "generator": (0x03005D80, 0x03005000, 0x03004818),
    "memory": (MEMORY, MEMORY, 0x02016A00),
    "items": (MEMORY + 0x48, MEMORY + 0x24, 0x02016A24),
    "aims": (HEAP + 0x0C, HEAP + 0x0C, 0x02016010),
    "chosen_slots": (HEAP + 0x80, HEAP + 0x80, 0x0201608C),
    "chosen_item": (HEAP + 0xC0, HEAP + 0xC0, 0x020160D4),
    "choice_lock": (HEAP + 0xC8, HEAP + 0xC8, 0x020160E8),
}
TRAINER, DOUBLE = 8, 1
TYPES = "normal fighting flying poison ground rock bug ghost steel ??? fire water grass electric"
TYPES = [*TYPES.split(), "psychic", "ice", "dragon", "dark"]


def move(slug):
    return shipped_catalog().moves[slug].number


def ability(slug):
    number = list(shipped_catalog().abilities).index(slug) + 1
    return number + (slug == "air-lock")


class State:
    """Out of battle, until `fight`. `more` is as for a save."""

    def __init__(self, party=(), version="emerald", **more):
        code, self.game, self.column = VERSIONS[version]
        self.core = bytearray(397_312)
        self.core[:0x20] = b"\x07\0\0\x01" + bytes(12) + b"POKEMON TEST" + code
        sectors = slot(game=self.game, counter=0, **more)
        blocks = b"".join(sectors[start:][:3968] for start in range(0, len(sectors), 4096))
        self.put("player", blocks[: 0x890 if self.column == 2 else 0xF24])
        self.put("world", blocks[3968:][:0x3D68])
        self.put("pc", blocks[5 * 3968 :][:0x83D0])
        if self.column < 2:
            self.put("pointers", struct.pack("<3I", *map(self.at, ("world", "player", "pc"))))
        self.parties = [list(party), []]
        self.put("party", b"".join(party))

    def at(self, name):
        return ADDRESSES[name][self.column] if isinstance(name, str) else name

    def put(self, name, data, offset=0):
        """`data` is bytes, or one byte."""
        address = self.at(name) + offset
        start = address - (0x03000000 - 0x19000 if address >> 24 == 3 else 0x02000000 - 0x21000)
        data = bytes([data]) if isinstance(data, int) else data
        self.core[start : start + len(data)] = data
        return self

    def words(self, name, *values, offset=0):
        return self.put(name, struct.pack(f"<{len(values)}H", *values), offset)

    def fight(self, foes, trainer=None, out=(0, 0), kind=0, items=(), turns=0):
        """At the action menu. `out` has each position's slot."""
        self.parties[1] = list(foes)
        self.put("foes", b"".join(foes)).put("in_battle", 2).put("turns", turns)
        kind |= TRAINER * bool(trainer) | DOUBLE * (len(out) > 2)
        self.put("kind", struct.pack("<I", kind)).put("count", len(out)).words("slots", *out)
        self.words("trainer", number_of("trainers", trainer, self.game) if trainer else 1)
        if self.column < 2:
            self.put("heap", struct.pack("<I8xI", HEAP, RESOURCES))
            self.put(RESOURCES, struct.pack("<4xI16xI", FLAGS, MEMORY))
        self.words("items", *[number_of("items", each) for each in items])
        self.put("items", len(items), 8).put("actions", b"\xff" * 4)
        self.put("order", b"\x01\x23\x45").put("turn_order", b"\0\1\2\3")
        for position, place in enumerate(out):
            self._send_out(position, self.parties[position & 1][place])
            self.put("counters", int(not turns), 28 * position + 0x16)
        return self.menu(0x12)

    def menu(self, command, detail=0, position=0):
        self.put("busy", 1 << position)
        return self.put("commands", bytes([command, detail]), 512 * position)

    def battler(self, position, offset, layout, *values):
        return self.put("battlers", struct.pack(f"<{layout}", *values), 88 * position + offset)

    def conditions(self, position, word=0, more=0):
        self.put("more", struct.pack("<I", more), 4 * position)
        return self.battler(position, 0x50, "I", word)

    def counter(self, position, offset, value, layout="B"):
        return self.put("counters", struct.pack(f"<{layout}", value), 28 * position + offset)

    def faint(self, position):
        return self.battler(position, 0x28, "H", 0).counter(position, 0x16, 2)

    def _send_out(self, position, record):
        personality, own_id = struct.unpack_from("<II", record)
        words = [word ^ personality ^ own_id for word in struct.unpack_from("<12I", record, 32)]
        order, plain = list(permutations("GAEM"))[personality % 24], struct.pack("<12I", *words)
        number, item = struct.unpack_from("<HH", plain, 12 * order.index("G"))
        *moves, pp = struct.unpack_from("<4H4s", plain, 12 * order.index("A"))
        status, level, hp, most, *stats = struct.unpack_from("<IBx7H", record, 80)
        species = next(
            each
            for each in shipped_catalog().species.values()
            if number_of("species", each.slug) == number
        )
        types = [TYPES.index(species.types[n]) for n in (0, -1)]
        self.battler(position, 0, "10H", number, *stats, *moves)
        self.battler(position, 0x18, "8sBBB", b"\6" * 8, ability(species.abilities[0]), *types)
        self.battler(position, 0x24, "4sHBxHH", pp, hp, level, most, item)
        self.battler(position, 0x48, "II", personality, status)

    def bare(self):
        return bytes(self.core)

    def png(self):
        return png(zlib.compress(self.core, 1))


def png(compressed):
    def chunk(name, data):
        return (
            struct.pack(">I4s", len(data), name) + data + struct.pack(">I", zlib.crc32(name + data))
        )

    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", bytes(13))
        + chunk(b"gbAs", compressed)
        + chunk(b"IEND", b"")
    )


def retroarch(memory):
    blocks = ((b"RPLY", b"odd"), (b"MEM ", memory), (b"END ", b""))
    padded = (
        struct.pack("<4sI", name, len(data)) + data + bytes(-len(data) % 8) for name, data in blocks
    )
    return b"RASTATE\x01" + b"".join(padded)


def rzip(data, size=2**17):
    pieces = (zlib.compress(data[start : start + size], 1) for start in range(0, len(data), size))
    listed = b"".join(struct.pack("<I", len(piece)) + piece for piece in pieces)
    return b"#RZIPv\x01#" + struct.pack("<IQ", size, len(data)) + listed


def pokemon(species, level, moves, number=0, **more):
    """A party's record. Each `number` gives another personality."""
    return record(species, level, moves.split(), personality=1 + 24 * number, **more)


MINE = (
    pokemon("marshtomp", 20, "water-gun mud-shot tackle protect", 1, item="oran-berry"),
    pokemon("taillow", 15, "peck quick-attack fly", 2),
    pokemon("shroomish", 14, "absorb stun-spore", 3),
)
FOES = (
    pokemon("geodude", 12, "tackle defense-curl rock-throw", 4),
    pokemon("nosepass", 15, "rock-tomb harden tackle solar-beam", 5),
    pokemon("geodude", 12, "tackle", 6),
)
LEADERS = {
    "emerald": "emerald-roxanne-1",
    "firered-leafgreen": "firered-leafgreen-leader-brock",
    "ruby-sapphire": "ruby-sapphire-roxanne",
}


def gym(version="emerald", party=MINE, foes=FOES, **more):
    """The third turn of a gym leader's battle."""
    state = State(party, version, bag=[("potion", 2), ("poke-ball", 3)])
    options = {"trainer": LEADERS[state.game], "items": ("potion", "potion"), "turns": 2} | more
    return state.fight(foes, **options)


def wild(bag=(("poke-ball", 3), ("great-ball", 2), ("master-ball", 1), ("potion", 1))):
    return State(MINE, bag=bag).fight([pokemon("zigzagoon", 9, "tackle growl", 7)])
