"""Learnsets. A fan game follows its cartridge's, so only the differences are stored."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from dex.catalog.join_tables import teaches
from dex.imports.source_tree.allowance import MAX_ROWS, check_count
from dex.imports.source_tree.builder import ImportBuilder
from dex.imports.source_tree.initializers import Node
from dex.imports.source_tree.source import SourceRow
from dex.shipped.fixture_files import LIST_SEPARATOR, Row, split_list
from dex.stats import MAX_LEVEL
from dex.translation import gettext as _
from dex.vocabulary.pret_constants import key_of

_FOLDER = "src/data/pokemon/"
# Each cartridge has one form of Deoxys, under the plain one's constant.
_DEOXYS = {"emerald": "deoxys-speed", "firered-leafgreen": "deoxys-attack"}
# The cartridges teach these in code, so that no table has them.
_TAUGHT_IN_CODE = {
    ("tutor", "frenzy-plant"),
    ("tutor", "blast-burn"),
    ("tutor", "hydro-cannon"),
    ("egg", "volt-tackle"),
}


class Learned(NamedTuple):
    where: Node
    move: str
    level: int | None = None


Learnsets = dict[str, list[Learned]]  # by the species' constant


def read_learnsets(builder: ImportBuilder) -> dict[str, list[tuple[int, str]]]:
    """Gives each species' level moves in the game's order, by constant."""
    readers: dict[str, tuple[Callable[[ImportBuilder], Learnsets | None], str]] = {
        "level": (_by_level, "level_up_learnsets.h"),
        "machine": (_by_machine, "tmhm_learnsets.h"),
        "tutor": (_by_tutor, "tutor_learnsets.h"),
        "egg": (_by_egg, "egg_moves.h"),
    }
    wanted: dict[tuple[str, ...], SourceRow] = {}
    covered, by_level = set(), {}
    for method, (read, file) in readers.items():
        learnsets = read(builder)
        builder.source.forget()
        if learnsets is None:
            builder.source.note_missing(_("Some learnsets"), _FOLDER + file)
            continue
        for constant in builder.slugs["species"]:
            learned = [each for each in learnsets.get(constant, ()) if each.move]
            if method == "level":
                by_level[constant] = [(each.level or 1, each.move) for each in learned]
            if species := _owner(builder, constant, method):
                covered.add((species, method))
                for each in learned:
                    cells = {
                        "species": species,
                        "move": each.move,
                        "method": method,
                        "level": str(each.level or ""),
                    }
                    wanted.setdefault(_key(cells), SourceRow(each.where, cells))
                    check_count("learnsets", len(wanted), MAX_ROWS)
    _plan(builder, wanted, covered)
    return by_level


def _owner(builder: ImportBuilder, constant: str, method: str) -> str:
    """The species whose rows these are. A form has only level moves of its own."""
    slugs = builder.slugs["species"]
    slug = slugs[constant]
    form = _DEOXYS[builder.source.base]
    if slug == "deoxys" and method == "level" and form not in slugs.values():
        return form if form in builder.rows("species") else slug
    return "" if method != "level" and builder.original("species", slug).get("form_of") else slug


def _plan(
    builder: ImportBuilder, wanted: dict[tuple[str, ...], SourceRow], covered: set[tuple[str, str]]
) -> None:
    game, found, dropped = builder.game, [], set()
    nowhere = Node(_FOLDER, 0)
    for row in builder.rows("learnsets").values():
        if (row["species"], row["method"]) not in covered:
            continue
        own = wanted.pop(_key(row), None)
        if own is None and row["games"] == game:
            dropped.add(_key(row))
        elif own or (row["method"], row["move"]) not in _TAUGHT_IN_CODE:
            cells = row | _game_cells(row, game, builder.source.base, holds=own is not None)
            found.append(SourceRow(own.where if own else nowhere, cells))
    found += [SourceRow(each.where, each.cells | {"games": game}) for each in wanted.values()]
    builder.put("learnsets", found, lambda row: _key(row) in dropped)


def _key(row: Row) -> tuple[str, ...]:
    return row["species"], row["move"], row["method"], row["level"]


def _game_cells(row: Row, game: str, base: str, *, holds: bool) -> Row:
    """The `games` and `not_in` cells that switch a row on or off for this game alone."""
    if teaches(row["games"], row["not_in"], game, base) == holds:
        return {}
    games, not_in = (
        [each for each in split_list(row[name]) if each != game] for name in ("games", "not_in")
    )
    if teaches(LIST_SEPARATOR.join(games), "", game, base) != holds:
        (games if holds else not_in).append(game)
    return {"games": LIST_SEPARATOR.join(games), "not_in": LIST_SEPARATOR.join(not_in)}


def _lists(builder: ImportBuilder, array: str, *files: str) -> Iterator[tuple[str, Node]] | None:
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


def _by_level(builder: ImportBuilder) -> Learnsets | None:
    lists = _lists(
        builder, "LevelUpLearnsets", "level_up_learnsets.h", "level_up_learnset_pointers.h"
    )
    if lists is None:
        return None
    return {constant: list(_level_moves(builder, listed)) for constant, listed in lists}


def _level_moves(builder: ImportBuilder, listed: Node) -> Iterator[Learned]:
    source = builder.source
    if listed.tokens:
        source.note(listed, _("%(name)s is not known, and was left out."), name=listed)
    for each in listed.parts:
        moves = [name for name in each.words("MOVE_") if key_of(name)]
        numbers = [t for node in each.walk() for t in node.tokens if t.isdecimal()]
        if moves and numbers:
            level = max(1, min(int(numbers[0][:4]), MAX_LEVEL))
            yield Learned(each, builder.slug("moves", moves[0], each), level)
        elif "LEVEL_UP_END" not in each.words() and source.macros.number(each.tokens) != 0xFFFF:
            source.note(each, _("%(name)s is not known, and was left out."), name=each)


def _by_machine(builder: ImportBuilder) -> Learnsets | None:
    """Older trees name a machine, as in TM06_TOXIC, and newer ones its move, as in `.TOXIC`."""
    lists = _lists(builder, "TMHMLearnsets", "tmhm_learnsets.h")
    if lists is None:
        return None

    def learned(listed: Node) -> Iterator[Learned]:
        for node in listed.walk():
            if node.label.isupper() and node is not listed and builder.source.number(node):
                yield Learned(node, builder.slug("moves", f"MOVE_{node.label}", node))
            for macro, name in zip(node.tokens, node.tokens[2:], strict=False):
                if macro in ("TMHM", "TM", "HM"):
                    yield Learned(node, _machines_move(builder, name, node))

    return {constant: list(learned(listed)) for constant, listed in lists}


def _machines_move(builder: ImportBuilder, name: str, where: Node) -> str:
    machine, _underscore, move = name.partition("_")
    taught = builder.teaches.get(machine.lower())
    is_numbered = machine[:2] in ("TM", "HM")
    return taught or builder.slug("moves", f"MOVE_{move if is_numbered else name}", where)


def _by_tutor(builder: ImportBuilder) -> Learnsets | None:
    lists = _lists(builder, "TutorLearnsets", "tutor_learnsets.h")
    if lists is None:
        return None
    tutors = dict(_lists(builder, "TutorMoves", "tutor_learnsets.h") or ())

    def learned(listed: Node) -> Iterator[Learned]:
        names = listed.words("MOVE_") + listed.words("TUTOR_MOVE_")
        for name in (each.removeprefix("TUTOR_") for each in names):
            yield Learned(
                listed, builder.slug("moves", str(tutors.get(f"TUTOR_{name}", name)), listed)
            )

    return {constant: list(learned(listed)) for constant, listed in lists}


def _by_egg(builder: ImportBuilder) -> Learnsets | None:
    table = builder.source.arrays(f"{_FOLDER}egg_moves.h").get("gEggMoves")
    if table is None:
        return None
    return {
        f"SPECIES_{each.tokens[2]}": [
            Learned(each, builder.slug("moves", name, each)) for name in each.words("MOVE_")
        ]
        for each in table.parts
        if each.tokens[:1] == ["egg_moves"] and len(each.tokens) > 2
    }
