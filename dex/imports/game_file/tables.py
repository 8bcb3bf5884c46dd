"""Finds each table by its shape, since a hack moves them and a randomiser changes their content."""

import struct
from collections.abc import Callable
from typing import NamedTuple

from dex.imports.game_file.image import POINTER, Image, shape
from dex.imports.game_file.opening import later_engine, unreadable
from dex.translation import gettext as _

# The cartridges' counts, with the first record, which belongs to nothing.
SPECIES_COUNT, MOVE_COUNT, ABILITY_COUNT = 412, 355, 78
SPECIES_SIZE, MOVE_SIZE, ITEM_SIZE, TRAINER_SIZE = 28, 12, 44, 40
SPECIES_NAME_SIZE, NAME_SIZE = 11, 13
MACHINE_COUNT = 58

# Where Emerald's and FireRed's second header points to some of the tables.
_HEADER = {
    "species names": 0x144,
    "move names": 0x148,
    "species": 0x1BC,
    "moves": 0x1CC,
    "ability names": 0x1C0,
}
_SECOND_HEADER = shape(rb"pokemon [ -~]{3,12} version")

_SPECIES = shape(rb"[^\0]{6}[\0-\x1f]{2}.{11}[\0-\5][\0-\x0f]{2}.{4}\0\0")
# Its last three bytes are padding. A common patch keeps a category in the second of them.
_MOVE = shape(rb"..[\0-\x1f][\0-\x64][\1-\x63][\0-\x64]...\0[\0-\2]\0")
_TRAINER = shape(rb"[\0-\3]...(?=[^\xff]{0,11}\xff).{28}[\1-\6]\0\0\0" + POINTER)
_ITEM = shape(rb"(?=[^\xff]{1,13}\xff).{20}" + POINTER)
# Each entry has a move in its low nine bits, and a level of at most 100 in the rest.
LEARNSET = shape(rb"((?:.[\0-\xc9]){0,100}?)\xff\xff")
_MOVE_NUMBER = rb"(?:[^\0]\0|.\x01)"
_EGG_MOVES = shape(rb"(?:.[\x4e-\x56](?:.[\0\1]){0,100}+){10,2048}+\xff\xff")
CHART = shape(rb"((?:[\0-\x1f]{2}[\0-\x28]|\xfe\xfe\0){20,500}+)\xff\xff")
_WILD_HEADER = shape(rb"..\0\0(?:\0{4}|" + POINTER + rb"){4}")
_HMS = (15, 19, 57, 70, 148, 249, 127, 291)
_EVOLUTION_WIDTHS = (5, 8, 16)  # Hacks widen the rows, for Eevee.


class Table(NamedTuple):
    at: int  # 0 if it was not found
    length: int  # in records


NOT_FOUND = Table(0, 0)


def _records(
    image: Image, start: bytes, size: int, test: Callable[[int], object], usual: int, least: int
) -> Table:
    at = image.best(shape(start), lambda at: len(image.passing(at, size, test, usual)), least)
    return Table(at, image.passing(at, size, test, usual)[-1] + 1) if at else NOT_FOUND


def _shaped(image: Image, pattern: bytes) -> Callable[[int], object]:
    matches = shape(pattern).match
    return lambda at: matches(image.data, at)


def _in_header(image: Image, table: str) -> int:
    return image.pointer(_HEADER[table]) if _SECOND_HEADER.match(image.data, 0x108) else 0


def _main_table(image: Image, name: str, size: int, record: bytes, usual: int) -> Table:
    """A later engine points the header to a table of its own form, and leaves the old one."""
    test, least = _shaped(image, record), usual * 7 // 8
    found = _records(image, rb"\0{%d}(?!\0{%d})" % (size, 3 * size), size, test, usual, least)
    listed = _in_header(image, name)
    passing = image.passing(listed, size, test, usual) if listed else []
    if len(passing) >= least:
        return found if found.at else Table(listed, passing[-1] + 1)
    is_whole = listed and listed + usual * size <= len(image.data)
    if is_whole and (found.at or _has_plausible_start(image, listed, size)):
        raise later_engine()
    return found


def _has_plausible_start(image: Image, at: int, size: int) -> bool:
    """A first record of zeros, and then something: not what damage leaves."""
    return not any(image.data[at : at + 4]) and len(set(image.data[at + size : at + 9 * size])) > 4


def species(image: Image) -> Table:
    found = _main_table(image, "species", SPECIES_SIZE, _SPECIES.pattern, SPECIES_COUNT)
    if not found.at:
        raise unreadable(_("Pokémon"))
    # A hack that adds species must skip the numbers of the egg and of Unown's letters.
    test, after_gap = _shaped(image, _SPECIES.pattern), SPECIES_COUNT + 28
    if found.length < after_gap and test(found.at + after_gap * SPECIES_SIZE):
        more = image.passing(found.at + (after_gap - 1) * SPECIES_SIZE, SPECIES_SIZE, test, 0)
        return Table(found.at, min(after_gap + len(more), 2_048))
    return Table(found.at, max(found.length, SPECIES_COUNT))


def moves(image: Image) -> Table:
    found = _main_table(image, "moves", MOVE_SIZE, _MOVE.pattern, MOVE_COUNT)
    if not found.at:
        raise unreadable(_("moves"))
    return Table(found.at, max(found.length, MOVE_COUNT))


def is_species(image: Image, at: int) -> bool:
    return bool(_SPECIES.match(image.data, at))


def _name_test(image: Image, size: int) -> Callable[[int], object]:
    return _shaped(image, rb"[^\0\xff][^\xff]{0,%d}\xff" % (size - 2))


def names(image: Image, table: str) -> Table:
    """Each list starts with the name of nothing: question marks, a dash or seven dashes."""
    first, size, usual = {
        "species names": (rb"\xac{10}\xff", SPECIES_NAME_SIZE, SPECIES_COUNT),
        "move names": (rb"\xae{1,6}\xff", NAME_SIZE, MOVE_COUNT),
        "ability names": (rb"\xae{7}\xff", NAME_SIZE, ABILITY_COUNT),
    }[table]
    test, least = _name_test(image, size), usual * 7 // 8

    def passing(at: int) -> list[int]:
        return image.passing(at, size, test, usual)

    at = _in_header(image, table)
    if not at or len(passing(at)) < least:
        at = image.best(shape(first), lambda at: len(passing(at)), least, alignment=1)
    return Table(at, passing(at)[-1] + 1) if at else NOT_FOUND


def class_names(image: Image, needed: int, others: list[Table]) -> int:
    """A randomiser renames every class, so this is the list that is not one of the `others`."""
    is_name = _name_test(image, NAME_SIZE)
    # An editor may leave the end of a longer name behind, but not in most records.
    is_padded = shape(rb"[^\0\xff][^\xff]*\xff[\0\xff]*").fullmatch

    def score(at: int) -> int:
        if any(each.at <= at < each.at + each.length * NAME_SIZE for each in others):
            return 0
        starts = [at + index * NAME_SIZE for index in image.passing(at, NAME_SIZE, is_name, needed)]
        padded = [each for each in starts if is_padded(image.data, each, each + NAME_SIZE)]
        return len(padded) if len(starts) >= needed * 7 // 8 else 0

    start = shape(rb"(?:(?=[^\xff]{1,12}\xff).{13}){8}")
    return image.best(start, score, max(needed // 2, 10), alignment=1)


def learnsets(image: Image) -> int:
    def test(at: int) -> object:
        target = image.pointer(at)
        found = LEARNSET.match(image.data, target) if target and not target % 2 else None
        return found and found[1][-1:] > b"\x01"  # Animations have this shape too, but no levels.

    start = rb"(?:" + POINTER + rb"){64}"
    return _records(image, start, 4, test, SPECIES_COUNT, SPECIES_COUNT * 7 // 8).at


def has_wide_learnsets(image: Image) -> bool:
    """A later engine's have three bytes an entry, as its moves' numbers need more bits."""
    is_wide = _shaped(image, rb"(?:.[\0-\3][\0-\x64]){1,100}?\0\0\xff")

    def test(at: int) -> object:
        return is_wide(image.pointer(at))

    return bool(_records(image, rb"(?:" + POINTER + rb"){64}", 4, test, SPECIES_COUNT, 300).at)


def trainers(image: Image, usual: int) -> Table:
    start = rb"[\0-\3]...(?=[^\xff]{0,11}\xff).{28}\0{8}"
    return _records(image, start, TRAINER_SIZE, _shaped(image, _TRAINER.pattern), usual, usual // 4)


def items(image: Image) -> Table:
    def count(at: int) -> list[int]:
        def test(record: int) -> bool:
            (number,) = image.unpack("<H", record + 14)
            is_own = number in (0, (record - at) // ITEM_SIZE)
            return is_own and bool(_ITEM.match(image.data, record))

        return image.passing(at, ITEM_SIZE, test, 349)

    at = image.best(
        shape(rb"(?=[^\xff]{1,13}\xff).{14}\0\0.{4}" + POINTER), lambda at: len(count(at)), 200
    )
    return Table(at, count(at)[-1] + 1) if at else NOT_FOUND


def evolutions(image: Image) -> Table:
    """Its `length` is how many entries a species has."""

    def count(at: int, width: int) -> int:
        """The species that evolve. Rows are filled from the left, which tells their width."""
        image.spend(width * 40)
        entries = image.data[at : at + SPECIES_COUNT * width * 8]
        used = bad = last = 0
        for index, (method, _value, target, padding) in enumerate(
            struct.iter_unpack("<4H", entries[: len(entries) & ~7])
        ):
            if method and not (method < 64 and 0 < target < 2_048 and index >= width):
                return 0
            bad += bool(method and (padding or (index % width and not last)))
            used += bool(method and not index % width)
            last = method
        return used if bad * 10 <= used else 0

    start = shape(rb"\0{40}(?=(?:\0{8}){0,64}+[\1-\x3f]\0)(?:[\0-\x3f]\0...[\0-\7]..){400}")
    at = image.best(start, lambda at: max(count(at, w) for w in _EVOLUTION_WIDTHS), 20)
    return Table(at, max(_EVOLUTION_WIDTHS, key=lambda w: count(at, w))) if at else NOT_FOUND


def machine_learners(image: Image) -> int:
    """A bit for each machine. Those of the HMs tell it from other small numbers."""

    def with_an_hm(at: int) -> int:
        image.spend(40)
        masks = image.unpack(f"<{SPECIES_COUNT}Q", at)
        return sum(bool(each >> 50) and each.bit_count() > 3 for each in masks)

    return image.best(shape(rb"\0{8}(?!\0{8})(?:.{7}[\0-\3]){411}"), with_an_hm, 100)


def machine_moves(image: Image) -> int:
    """Different moves, most of whose last eight are the HMs'."""

    def score(at: int) -> int:
        image.spend(10)
        listed = image.unpack(f"<{MACHINE_COUNT}H", at)
        in_place = sum(one == other for one, other in zip(listed[-8:], _HMS, strict=True))
        return len(set(listed)) if in_place >= 2 else 0

    return image.best(shape(_MOVE_NUMBER + b"{%d}" % MACHINE_COUNT), score, 40, alignment=2)


class Tutors(NamedTuple):
    moves: tuple[int, ...]
    masks: tuple[int, ...]  # by species, with a bit for each move


def tutors(image: Image, species_count: int, is_kanto: bool) -> Tutors | None:
    """Who learns each comes straight after the list of their moves."""
    code, size = ("H", 2) if is_kanto else ("I", 4)
    listed = shape(rb"(%s{10,%d}+)(?:\0\0)?" % (_MOVE_NUMBER, 8 * size))

    def read(at: int) -> Tutors:
        image.spend(40)
        found = listed.match(image.data, at)
        count = len(found[1]) // 2 if found else 0
        start = -((at + 2 * count) // -size) * size
        masks = image.unpack(f"<{species_count}{code}", start) if image.is_pointed_to(start) else ()
        return Tutors(image.unpack(f"<{count}H", at), masks)

    def score(at: int) -> int:
        taught, masks = read(at)
        fits = masks and not masks[0] and not max(masks[:SPECIES_COUNT]) >> len(taught)
        return sum(map(bool, masks)) if fits and len(set(taught)) == len(taught) else 0

    at = image.best(listed, score, 100, alignment=2)
    return read(at) if at else None


def egg_moves(image: Image) -> Table:
    def length(at: int) -> int:
        found = _EGG_MOVES.match(image.data, at)
        image.spend((found.end() - at) // 20 if found else 2_000)
        return (found.end() - at) // 2 - 1 if found else 0

    at = image.best(shape(rb"(?:.[\x4e-\x56](?:.[\0\1]){0,100}+){3}"), length, 20, alignment=2)
    return Table(at, length(at)) if at else NOT_FOUND


def type_chart(image: Image) -> int:
    def pairs(at: int) -> int:
        found = CHART.match(image.data, at)
        image.spend(200 if found else 20)
        rows = struct.iter_unpack("3B", found[1]) if found else ()
        return len({(one, other) for one, other, tenths in rows if tenths in (0, 5, 20)})

    start = shape(rb"(?!\0{6})(?:[\0-\x1f]{2}[\0-\x28]){8}")
    return image.best(start, pairs, 20, alignment=1)


def type_names(image: Image) -> int:
    """They are seven bytes each, and start with Normal's and Fighting's."""
    start = shape(rb"\xc8(?:\xc9\xcc\xc7\xbb\xc6|\xe3\xe6\xe1\xd5\xe0)\xff\xc0")
    return image.best(start, lambda at: 1, 1, alignment=1)


def wild_headers(image: Image) -> Table:
    def walk(at: int) -> tuple[int, int]:
        """How many maps it lists, and how many of their tables are sound."""
        length = used = 0
        while length < 2_048 and _WILD_HEADER.match(image.data, record := at + 20 * length):
            if image.data[record] == 0xFF:
                break
            used += sum(bool(wild_slots(image, record + 4 * n)) for n in range(1, 5))
            length += 1
        image.spend(4 * length)
        return length, used if image.data[at + 20 * length : at + 20 * length + 1] == b"\xff" else 0

    start = shape(rb"(?!\0{40})(?:" + _WILD_HEADER.pattern + rb"){8}")
    at = image.best(start, lambda at: walk(at)[1], 16)
    return Table(at, walk(at)[0]) if at else NOT_FOUND


def wild_slots(image: Image, pointer_at: int) -> int:
    """Follows a map's pointer to a rate, and the one after that to the slots."""
    info = image.pointer(pointer_at)
    return image.pointer(info + 4) if info and not any(image.data[info + 1 : info + 4]) else 0


def map_header(image: Image, pointer_at: int) -> int:
    """Its first word points to a layout: a width, a height, and the blocks."""
    header = image.pointer(pointer_at)
    layout = image.pointer(header) if header else 0
    width, height = image.unpack("<2I", layout) if layout else (0, 0)
    return header if 0 < width < 256 and 0 < height < 256 and image.pointer(layout + 12) else 0


def map_groups(image: Image) -> Table:
    def test(at: int) -> object:
        return (group := image.pointer(at)) and map_header(image, group)

    def count(at: int) -> list[int]:
        return image.passing(at, 4, test, 34) if test(at) else []

    at = image.best(shape(rb"(?:" + POINTER + rb"){16}"), lambda at: len(count(at)), 15)
    return Table(at, min(count(at)[-1] + 1, 255)) if at else NOT_FOUND


def place_names(
    image: Image, is_kanto: bool, is_usual: Callable[[int, str], bool]
) -> dict[int, str]:
    """By number. Many lists of words have this shape, so some must still be the cartridge's."""
    first, size = (88, 4) if is_kanto else (0, 8)
    entry = shape((b"" if is_kanto else rb"[\0-\x3f]{4}") + POINTER)

    def read(at: int, most: int = 253) -> dict[int, str]:
        found = {}
        for number in range(first, most):
            record = at + (number - first) * size
            text = image.pointer(record + size - 4) if entry.match(image.data, record) else 0
            if not text or b"\xff" not in image.data[text : text + 30]:
                break
            found[number] = image.name(text, 30)
        image.spend(4 * len(found))
        return found

    def score(at: int) -> int:
        return sum(is_usual(number, name) for number, name in read(at, first + 40).items())

    at = image.best(shape(rb"(?:%s){80}" % entry.pattern), score, 8)
    return read(at) if at else {}


def allys_team(image: Image) -> int:
    """Emerald's Steven has three records: species, IV, level, nature, EVs and moves."""
    record = (
        _MOVE_NUMBER + rb"[\0-\x1f][\x14-\x64][\0-\x18].{6}\0" + _MOVE_NUMBER + rb"(?:.[\0\1]){3}"
    )

    def score(at: int) -> int:
        levels = image.unpack("3xB19xB19xB", at)
        return max(levels) - min(levels) <= 10

    return image.best(shape(rb"(?:%s){3}" % record), score, 1)


def pokedex_entries(image: Image, size: int) -> int:
    """By national number: a genus, a height, a weight and a description."""
    entry = rb"(?=[^\xff]{1,11}\xff).{16}" + POINTER + b".{%d}" % (size - 20)
    return _records(image, rb"(?:%s){4}" % entry, size, _shaped(image, entry), 387, 300).at


def national_numbers(image: Image) -> int:
    """By species, from the first. Kanto's and Johto's are their own."""
    start = shape(b"".join(rb"\x%02x\0" % number for number in range(1, 152)))
    return image.best(start, lambda at: 1, 1, alignment=2)
