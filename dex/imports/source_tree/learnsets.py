"""Learnsets."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from dex.imports import species as rules
from dex.imports.source_tree.allowance import MAX_ROWS, check_count
from dex.imports.source_tree.builder import PackBuilder
from dex.imports.source_tree.initializers import Node
from dex.stats import MAX_LEVEL
from dex.vocabulary.pret_constants import key_of

_FOLDER = "src/data/pokemon/"


class Learned(NamedTuple):
    move: str
    level: int | None = None


Learnsets = dict[str, list[Learned]]  # by the species' constant


def read_learnsets(builder: PackBuilder) -> dict[str, list[tuple[int, str]]]:
    """Gives each species' level moves in the game's order, by constant."""
    readers: dict[str, tuple[Callable[[PackBuilder], Learnsets | None], str, str]] = {
        "level": (_by_level, "gLevelUpLearnsets", "level_up_learnsets.h"),
        "machine": (_by_machine, "gTMHMLearnsets", "tmhm_learnsets.h"),
        "tutor": (_by_tutor, "sTutorLearnsets", "tutor_learnsets.h"),
        "egg": (_by_egg, "gEggMoves", "egg_moves.h"),
    }
    covered, by_level, count, deoxys = set(), {}, 0, builder.deoxys_form()
    for method, (read, table, file) in readers.items():
        learnsets = read(builder)
        builder.source.forget()
        if learnsets is None:
            builder.source.note_missing(table, _FOLDER + file)
            continue
        for constant, slug in builder.slugs["species"].items():
            learned = [(each.level, each.move) for each in learnsets.get(constant, ()) if each.move]
            check_count("learnsets", count := count + len(learned), MAX_ROWS)
            if method == "level":
                by_level[constant] = [(level or 1, move) for level, move in learned]
            if species := rules.learnset_owner(slug, method, deoxys):
                covered.add((species, method))
                rules.add_learned(builder.draft, species, method, learned)
    rules.keep_unread_learnsets(builder.draft, covered)
    return by_level


def _lists(builder: PackBuilder, array: str, *files: str) -> Iterator[tuple[str, Node]] | None:
    """Each species' list, whether the table holds it or points to it."""
    arrays = builder.source.arrays(*(_FOLDER + each for each in files))
    table = arrays.get(f"g{array}") or arrays.get(f"s{array}")
    if table is None:
        return None
    lists = {each.label: arrays.get(str(each), each) for each in table.parts}
    builder.source.repeats.begin(table.file)
    for listed in lists.values():  # Many species can point to one long list.
        builder.source.repeats.spend(listed.size)
    return iter(lists.items())


def _by_level(builder: PackBuilder) -> Learnsets | None:
    lists = _lists(
        builder, "LevelUpLearnsets", "level_up_learnsets.h", "level_up_learnset_pointers.h"
    )
    if lists is None:
        return None
    return {constant: list(_level_moves(builder, listed)) for constant, listed in lists}


def _level_moves(builder: PackBuilder, listed: Node) -> Iterator[Learned]:
    source = builder.source
    if listed.tokens:
        source.note_unknown(listed, listed)
    for each in listed.parts:
        moves = [name for name in each.words("MOVE_") if key_of(name)]
        numbers = [t for node in each.walk() for t in node.tokens if t.isdecimal()]
        if moves and numbers:
            level = max(1, min(int(numbers[0][:4]), MAX_LEVEL))
            yield Learned(builder.slug("moves", moves[0], each), level)
        elif "LEVEL_UP_END" not in each.words() and source.macros.number(each.tokens) != 0xFFFF:
            source.note_unknown(each, each)


def _by_machine(builder: PackBuilder) -> Learnsets | None:
    """Older trees name a machine, as in TM06_TOXIC, and newer ones its move, as in `.TOXIC`."""
    lists = _lists(builder, "TMHMLearnsets", "tmhm_learnsets.h")
    if lists is None:
        return None

    def learned(listed: Node) -> Iterator[Learned]:
        for node in listed.walk():
            if node.label.isupper() and node is not listed and builder.source.number(node):
                yield Learned(builder.slug("moves", f"MOVE_{node.label}", node))
            for macro, name in zip(node.tokens, node.tokens[2:], strict=False):
                if macro in ("TMHM", "TM", "HM"):
                    yield Learned(_machines_move(builder, name, node))

    return {constant: list(learned(listed)) for constant, listed in lists}


def _machines_move(builder: PackBuilder, name: str, where: Node) -> str:
    machine, _underscore, move = name.partition("_")
    taught = builder.teaches.get(machine.lower())
    is_numbered = machine[:2] in ("TM", "HM")
    return taught or builder.slug("moves", f"MOVE_{move if is_numbered else name}", where)


def _by_tutor(builder: PackBuilder) -> Learnsets | None:
    lists = _lists(builder, "TutorLearnsets", "tutor_learnsets.h")
    if lists is None:
        return None
    tutors = dict(_lists(builder, "TutorMoves", "tutor_learnsets.h") or ())

    def learned(listed: Node) -> Iterator[Learned]:
        names = listed.words("MOVE_") + listed.words("TUTOR_MOVE_")
        for name in (each.removeprefix("TUTOR_") for each in names):
            yield Learned(builder.slug("moves", str(tutors.get(f"TUTOR_{name}", name)), listed))

    return {constant: list(learned(listed)) for constant, listed in lists}


def _by_egg(builder: PackBuilder) -> Learnsets | None:
    table = builder.source.arrays(f"{_FOLDER}egg_moves.h").get("gEggMoves")
    if table is None:
        return None
    return {
        f"SPECIES_{each.tokens[2]}": [
            Learned(builder.slug("moves", name, each)) for name in each.words("MOVE_")
        ]
        for each in table.parts
        if each.tokens[:1] == ["egg_moves"] and len(each.tokens) > 2
    }
