"""Small game files of our own making: the fixtures as tables, with no code, text or artwork.

`game_file()` is a cartridge's tables. For another game, change the rows of a `GameFile`, or its
bytes through `at`, which has each table's offset.
"""

import random
import struct
from collections import defaultdict
from functools import cache

from dex.catalog.join_tables import teaches
from dex.catalog.trainer_defaults import in_capitals
from dex.games.forms import DEOXYS_FORMS
from dex.games.teachers import LESSONS
from dex.games.text import WESTERN_TABLE
from dex.shipped.fixture_files import fixture_rows

CODES = {"ruby": "AXV", "sapphire": "AXP", "emerald": "BPE", "firered": "BPR", "leafgreen": "BPG"}
TRAINER_COUNTS = {"ruby-sapphire": 694, "emerald": 855, "firered-leafgreen": 743}
TYPES = (
    "normal fighting flying poison ground rock bug ghost steel ??? "
    "fire water grass electric psychic ice dragon dark"
)
GROWTHS = "medium-fast erratic fluctuating medium-slow fast slow"
EGG_GROUPS = (
    "- monster water-1 bug flying field fairy grass human-like water-3 mineral amorphous water-2 "
    "ditto dragon undiscovered"
)
EVOLUTIONS = (
    "- friendship friendship-day friendship-night level trade trade-item item level-atk-gt-def "
    "level-atk-eq-def level-atk-lt-def level-silcoon level-cascoon level-ninjask level-shedinja "
    "beauty"
)
AI = (
    "check-bad-move {} {} setup-first-turn risky prefer-strongest-move prefer-baton-pass "
    "double-battle hp-aware try-sunny-day-start"
)
FLAGS = "contact protect magic-coat snatch mirror-move kings-rock"
TARGETS = "selected depends - random-foe both-foes user all-others foe-side"
VARIANTS = {"dig": "fly", "dive": "fly", "bounce": "fly", "whirlpool": "bind", "surf": "hit"}
VARIANTS |= {"aromatherapy": "heal-bell", "struggle": "recoil-quarter"}
STATS = ("hp", "atk", "def", "spe", "spa", "spd")
SLOTS = {"walk": 12, "surf": 5, "rock-smash": 5, "old-rod": 10}

rows_of = cache(fixture_rows)


def encoded(text, size):
    """As on the cartridges, a long name loses its space, and a class's "Pokémon" is two signs."""
    if text.startswith("POKÉMON "):
        return b"\x53\x54" + encoded(text[7:], size - 2)
    text = text if len(text) < size else text.replace(" ", "").replace("-", "")
    letters = bytes(0xAC if each == "?" else max(WESTERN_TABLE.find(each), 0) for each in text)
    return (letters[: size - 1] + b"\xff").ljust(size, b"\0")


def pointer(offset):
    return struct.pack("<I", 0x0800_0000 + offset if offset else 0)


def index(words, word):
    return words.split().index(word) if word else 0


def bits(words, chosen):
    return sum(1 << index(words, each) for each in chosen.split("|") if each in words.split())


def by_slug(table):
    return {row["slug"]: dict(row) for row in rows_of(table)}


def numbers_of(table):
    rows = rows_of("moves" if table == "moves" else f"numbering/{table}")
    return {"": 0} | {row["slug"]: int(row["number"]) for row in reversed(rows)}


@cache
def in_the_grass(version):
    found = defaultdict(list)
    for row in rows_of("encounters"):
        if (row["version"], row["method"]) == (version, "walk"):
            slot = row["species"], int(row["min_level"]), int(row["max_level"])
            found[row["location"], row["area"]].append(slot)
    return found


class GameFile:
    """A row's `spelling` is its name in the file, which is otherwise its name in capitals."""

    def __init__(self, version="emerald"):
        self.version = version
        self.base = next((r["game"] for r in rows_of("versions") if r["slug"] == version), version)
        self.is_kanto = self.base == "firered-leafgreen"
        self.species, self.moves, self.items = map(by_slug, ("species", "moves", "items"))
        self.abilities = by_slug("abilities")
        self.trainers = {s: r for s, r in by_slug("trainers").items() if r["game"] == self.base}
        self.chart, self.evolutions = list(rows_of("type-chart")), list(rows_of("evolutions"))
        self.numbers = {t: numbers_of(t) for t in ("species", "moves", "items", "abilities")}
        self.numbers["trainers"] = numbers_of(f"trainers-{self.base}")
        self.teams, self.learnsets = defaultdict(list), defaultdict(list)
        for row in rows_of("team-members"):
            if row["trainer"] in self.trainers:
                self.teams[row["trainer"]].append(dict(row))
        for row in rows_of("learnsets"):
            if teaches(row["games"], "", self.base, self.base):
                self.learnsets[row["species"], row["method"]].append((row["level"], row["move"]))
        self.learnsets["deoxys", "level"] = self.learnsets[DEOXYS_FORMS[version], "level"]
        self.tutors = list(LESSONS[self.base])
        self.maps = [
            r for r in rows_of("numbering/maps") if r["game"] == self.base and not r["method"]
        ]
        # By a map's name and a method: a species, a lowest and a highest level for each slot.
        self.wild = {
            (row["name"], "walk"): (own * 12)[:12]
            for row in self.maps
            if (own := in_the_grass(version).get((row["location"], row["area"])))
        }
        self.battles = {}  # by trainer: the map whose script has it
        self.starters = (
            ["bulbasaur", "squirtle", "charmander"]
            if self.is_kanto
            else ["treecko", "torchic", "mudkip"]
        )
        self.class_names = {}  # a new name, by the old one
        self.has_wide_teams = False
        self.at = {}

    def randomise(self, seed=1):
        """New species for every trainer and every patch of grass."""
        luck = random.Random(seed)
        slugs = [each for each in self.numbers["species"] if each not in ("", "deoxys")]
        for member in (each for team in self.teams.values() for each in team):
            member.update(species=luck.choice(slugs), move1="", move2="", move3="", move4="")
        for key, slots in self.wild.items():
            self.wild[key] = [(luck.choice(slugs), low, high) for _species, low, high in slots]
        return self

    def to_bytes(self):
        self._data = bytearray(0x200)
        self._data[0xAC:0xB3] = f"{CODES[self.version]}E01".encode() + b"\x96"
        self._text = self._put(encoded("?", 4))
        for write in (self._names, self._species, self._moves, self._items, self._learnsets):
            write()
        for write in (self._evolutions, self._chart, self._trainers, self._wild, self._maps):
            write()
        if self.base != "ruby-sapphire":
            self._data[0x108:0x11F] = b"pokemon emerald version"
            listed = ("species names", "move names", "species", "ability names", "moves")
            for at, name in zip((0x144, 0x148, 0x1BC, 0x1C0, 0x1CC), listed, strict=True):
                self._data[at : at + 4] = pointer(self.at[name])
        self._put(b"".join(pointer(at) + b"code" for at in self.at.values()))
        return bytes(self._data)

    def _put(self, content, table=""):
        self._data += b"\xff" * (-len(self._data) % 4 + 4)
        at = len(self._data)
        self._data += content
        if table:
            self.at[table] = at
        return at

    def _in_order(self, table, least=0):
        """Each number's row; None for one that is unused."""
        rows = {n: getattr(self, table)[slug] for slug, n in self.numbers[table].items() if n}
        return [rows.get(number) for number in range(max(max(rows) + 1, least))]

    def _number(self, table, slug):
        return slug if isinstance(slug, int) else self.numbers[table][slug]

    def _names(self):
        for table, name, size, first in (
            ("species", "species names", 11, "?" * 10),
            ("moves", "move names", 13, "-"),
            ("abilities", "ability names", 13, "-" * 7),
        ):
            names = [first, *(spelling(row) for row in self._in_order(table)[1:])]
            self._put(b"".join(encoded(each, size) for each in names), name)
        starters = [self._number("species", each) for each in self.starters]
        if self.is_kanto:
            balls = (
                struct.pack("<" + "B2H" * 3, 22, 0x4001, n, 22, 0x4002, species, 22, 0x4003, 0)
                for n, species in enumerate(starters)
            )
            self._put(b"".join(balls))
        else:
            self._put(bytes((0, 9, 16, 10, 8, 4)) + struct.pack("<3H", *starters))

    def _species(self):
        held = defaultdict(dict)
        for row in rows_of("wild-items"):
            if row["game"] == self.base:
                held[row["species"]][row["percent"]] = self.numbers["items"][row["item"]]

        def record(row):
            items, female = held[row["slug"]], row["percent_female"]
            return struct.pack(
                "<10B3H8B4x",
                *(int(row[stat]) for stat in STATS),
                *(index(TYPES, row[f"type{n}"] or row["type1"]) for n in "12"),
                *(int(row["catch_rate"]), int(row["base_exp"])),
                sum(int(row[f"ev_{stat}"]) << 2 * n for n, stat in enumerate(STATS)),
                *(items.get(percent, items.get("100", 0)) for percent in ("50", "5")),
                min(254, int(float(female) * 255 / 100)) if female else 255,
                *(int(row["egg_cycles"]), int(row["friendship"]), index(GROWTHS, row["growth"])),
                *(index(EGG_GROUPS, row[f"egg_group{n}"] or row["egg_group1"]) for n in "12"),
                *(self._number("abilities", row[f"ability{n}"]) for n in "12"),
            )

        rows = (row or self.species["unown"] for row in self._in_order("species")[1:])
        self._put(bytes(28) + b"".join(map(record, rows)), "species")
        before = b"\x7f\0\x23\1\xff\xff" if self.is_kanto else b"\x19\x0a\x1e\x0a\x23\x0a\x28\x0a"
        form = self.species[DEOXYS_FORMS[self.version]]
        stats = struct.pack("<6H", *(int(form[stat]) for stat in STATS))
        self.at["deoxys"] = self._put(before + stats) + len(before)

    def _moves(self):
        effects = numbers_of("move-effects")

        def record(row):
            effect, target = row["effect"], index(TARGETS, row["target"])
            return struct.pack(
                "<7BbB3x",
                effect if isinstance(effect, int) else effects[VARIANTS.get(effect, effect)],
                *(int(row["power"]), index(TYPES, row["type"] or "???"), int(row["accuracy"] or 0)),
                *(int(row["pp"]), int(row["effect_chance"]), 1 << target >> 1),
                *(int(row["priority"]), bits(FLAGS, row["flags"])),
            )

        self._put(bytes(12) + b"".join(map(record, self._in_order("moves")[1:])), "moves")

    def _items(self):
        effects = numbers_of("held-effects")
        pockets = (
            "- items - poke-balls machines berries"
            if self.is_kanto
            else "- items poke-balls machines berries"
        )

        def record(number, row):
            if row is None:
                return encoded("????????", 20) + pointer(self._text) + bytes(20)
            effect = f"{row['boosted_type']}-power" if row["boosted_type"] else row["effect"]
            facts = (
                number,
                int(row["price"]),
                effects.get(effect, effect),
                int(row["amount"]) % 256,
            )
            rest = struct.pack("<2xB17x", index(pockets, row["pocket"]))
            return (
                encoded(spelling(row), 14)
                + struct.pack("<2H2B", *facts)
                + pointer(self._text)
                + rest
            )

        rows = self._in_order("items", 349)
        self._put(b"".join(record(number, row) for number, row in enumerate(rows)), "items")

    def _learnsets(self):
        moves, slugs = self.numbers["moves"], [r and r["slug"] for r in self._in_order("species")]

        def masks(method, taught):
            known = ({move for _level, move in self.learnsets[slug, method]} for slug in slugs)
            return [sum(1 << n for n, move in enumerate(taught) if move in own) for own in known]

        def words(numbers):
            return struct.pack(f"<{len(numbers)}H", *numbers)

        lists = (self.learnsets[slug or "unown", "level"] for slug in slugs)
        entries = ([int(level) << 9 | moves[move] for level, move in own] for own in lists)
        starts = [self._put(words([*own, 0xFFFF])) for own in entries]
        self._put(b"".join(map(pointer, starts)), "learnsets")
        machines = [row["teaches"] for row in self._in_order("items") if row and row["teaches"]]
        self._put(words([moves[each] for each in machines]), "machines")
        self._put(struct.pack(f"<{len(slugs)}Q", *masks("machine", machines)), "machine learners")
        if self.tutors:
            learners = struct.pack(
                f"<{len(slugs)}{'IH'[self.is_kanto]}", *masks("tutor", self.tutors)
            )
            at = self._put(words([moves[each] for each in self.tutors]) + learners, "tutors")
            self.at["tutor learners"] = at + 2 * len(self.tutors)
        eggs = [
            word
            for number, slug in enumerate(slugs)
            if (own := self.learnsets[slug, "egg"])
            for word in (20_000 + number, *(moves[move] for _level, move in own))
        ]
        self._put(words([*eggs, 0xFFFF]), "egg moves")

    def _evolutions(self):
        ways = defaultdict(bytes)
        for row in self.evolutions:
            value = self.numbers["items"][row["item"]] or int(row["level"] or row["beauty"] or 0)
            entry = index(EVOLUTIONS, row["method"]), value, self._number("species", row["to"])
            ways[row["from"]] += struct.pack("<3H2x", *entry)
        rows = self._in_order("species")
        self._put(b"".join(ways[r and r["slug"]].ljust(40, b"\0") for r in rows), "evolutions")

    def _chart(self):
        def listed(lifted):
            return b"".join(
                bytes(
                    (
                        index(TYPES, r["attacking"]),
                        index(TYPES, r["defending"]),
                        int(float(r["multiplier"]) * 10),
                    )
                )
                for r in self.chart
                if r["foresight_lifts"] == lifted
            )

        self._put(listed("0") + b"\xfe\xfe\0" + listed("1") + b"\xff\xff\0", "chart")
        self._put(b"".join(encoded(each.upper(), 7) for each in TYPES.split()), "type names")

    def _member(self, row, flags):
        strength, species = -(int(row["iv"]) * 255 // -31), self._number("species", row["species"])
        item = self._number("items", row["item"])
        moves = [self._number("moves", row[f"move{n}"]) for n in "1234"]
        if self.has_wide_teams:
            spreads = [*row.get("ivs", [0] * 6), *(row["evs"] or [0] * 6)]
            fields = strength, *spreads, int(row["level"]), species, item, *moves
            return struct.pack(
                "<H11x13B6HxBH2x",
                *fields,
                row.get("ability_slot", 0),
                row.get("nature_number", 0) << 4,
            )
        rest = [item] * (flags >> 1) + moves * (flags & 1)
        packed = struct.pack(f"<{3 + len(rest)}H", strength, int(row["level"]), species, *rest)
        return packed.ljust(16 if flags & 1 else 8, b"\0")

    def _trainers(self):
        rows = self._in_order("trainers", TRAINER_COUNTS[self.base])
        classes = list(dict.fromkeys(row["class"] for row in rows if row))
        order = ("try-to-faint", "check-viability")[:: 1 if self.base == "emerald" else -1]
        unused = dict.fromkeys(("name", "ai", "bag1", "bag2", "bag3", "bag4"), "")
        unused |= {"slug": "", "class": classes[0], "female": "0", "double": "0"}

        def record(row):
            team = self.teams[row["slug"]] or self.teams[rows[100]["slug"]]
            flags = any(m["move1"] for m in team) + 2 * any(m["item"] for m in team)
            team_at = self._put(b"".join(self._member(each, flags) for each in team))
            bag = (self._number("items", row[f"bag{n}"]) for n in "1234")
            return (
                bytes((flags, classes.index(row["class"]), 0x80 * int(row["female"]), 0))
                + encoded(spelling(row), 12)
                + struct.pack(
                    "<4H3I", *bag, int(row["double"]), bits(AI.format(*order), row["ai"]), len(team)
                )
                + pointer(team_at)
            )

        records = [record(row or unused) for row in rows[1:]]
        self._put(bytes(4) + encoded("", 36) + b"".join(records), "trainers")
        names = (self.class_names.get(each, each).upper() for each in classes)
        self._put(b"".join(encoded(each, 13) for each in names), "class names")
        if ally := self.teams["emerald-steven-space-center"]:
            self._put(b"".join(map(self._allys_member, ally)), "ally")

    def _allys_member(self, row):
        evs = [int(row["evs"].split("/")[place]) for place in (0, 1, 2, 5, 3, 4)]
        moves = (self._number("moves", row[f"move{n}"] or "pound") for n in "1234")
        species = self._number("species", row["species"])
        return struct.pack("<H2Bx6Bx4H", species, int(row["iv"]), int(row["level"]), *evs, *moves)

    def _wild(self):
        def table(name, method):
            slots = self.wild.get((name, method))
            if not slots:
                return 0
            packed = (
                struct.pack("<2BH", low, high, self._number("species", s)) for s, low, high in slots
            )
            return self._put(b"\x14\0\0\0" + pointer(self._put(b"".join(packed))))

        headers = [
            struct.pack("<2B2x", int(row["group"]), int(row["number"]))
            + b"".join(pointer(table(row["name"], method)) for method in SLOTS)
            for row in self.maps
        ]
        self._put(b"".join(headers) + b"\xff\xff".ljust(20, b"\0"), "wild")

    def _maps(self):
        layout = self._put(struct.pack("<3I", 20, 20, 0) + pointer(self._text))

        def header(name, place):
            fought = (
                self.numbers["trainers"][slug] for slug, at in self.battles.items() if at == name
            )
            script = b"".join(
                struct.pack("<2B2H", 0x5C, 0, n, 0) + pointer(self._text) for n in fought
            )
            script_at = self._put(b"\0" + script)
            return self._put(
                pointer(layout) + bytes(4) + pointer(script_at) + bytes(8) + bytes((place, 0, 0, 0))
            )

        groups = [{0: header("", 255)} for _group in range(34)]
        for row in self.maps:
            groups[int(row["group"])][int(row["number"])] = header(row["name"], int(row["place"]))
        spare = header("", 255)
        lists = [
            b"".join(pointer(own.get(n, spare)) for n in range(max(own) + 1)) for own in groups
        ]
        self._put(b"".join([pointer(self._put(each)) for each in lists]), "maps")


def spelling(row):
    return row.get("spelling", in_capitals(row["name"])) if row else "?"


@cache
def game_file(version="emerald"):
    """It has the cartridge's tables but not its checksum, so it is read as a hack."""
    return GameFile(version).to_bytes()


@cache
def randomised_game_file(seed=1, version="emerald"):
    return GameFile(version).randomise(seed).to_bytes()
