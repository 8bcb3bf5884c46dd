"""Learnsets. A fan game follows its cartridge's, so only the differences are stored."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from dex.catalog.relations import teaches
from dex.imports.source_tree.drafting import Draft
from dex.imports.source_tree.initializers import Node
from dex.imports.source_tree.source import Found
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


def read_learnsets(draft: Draft) -> dict[str, list[tuple[int, str]]]:
    """Gives each species' level moves in the game's order, by constant."""
    readers: dict[str, tuple[Callable[[Draft], Learnsets | None], str]] = {
        "level": (_by_level, "level_up_learnsets.h"),
        "machine": (_by_machine, "tmhm_learnsets.h"),
        "tutor": (_by_tutor, "tutor_learnsets.h"),
        "egg": (_by_egg, "egg_moves.h"),
    }
    wanted: dict[tuple[str, ...], Found] = {}
    covered, by_level = set(), {}
    for method, (read, file) in readers.items():
        learnsets = read(draft)
        draft.source.forget()
        if learnsets is None:
            draft.source.lacks(_("Some learnsets"), _FOLDER + file)
            continue
        for constant in draft.slugs["species"]:
            learned = [each for each in learnsets.get(constant, ()) if each.move]
            if method == "level":
                by_level[constant] = [(each.level or 1, each.move) for each in learned]
            if species := _owner(draft, constant, method):
                covered.add((species, method))
                for each in learned:
                    cells = {
                        "species": species,
                        "move": each.move,
                        "method": method,
                        "level": str(each.level or ""),
                    }
                    wanted.setdefault(_key(cells), Found(each.where, cells))
    _plan(draft, wanted, covered)
    return by_level


def _owner(draft: Draft, constant: str, method: str) -> str:
    """The species whose rows these are. A form has only level moves of its own."""
    slugs = draft.slugs["species"]
    slug = slugs[constant]
    form = _DEOXYS[draft.source.base]
    if slug == "deoxys" and method == "level" and form not in slugs.values():
        return form if form in draft.rows("species") else slug
    return "" if method != "level" and draft.original("species", slug).get("form_of") else slug


def _plan(
    draft: Draft, wanted: dict[tuple[str, ...], Found], covered: set[tuple[str, str]]
) -> None:
    game, found, dropped = draft.game, [], set()
    nowhere = Node(_FOLDER, 0)
    for row in draft.rows("learnsets").values():
        if (row["species"], row["method"]) not in covered:
            continue
        own = wanted.pop(_key(row), None)
        if own is None and row["games"] == game:
            dropped.add(_key(row))
        elif own or (row["method"], row["move"]) not in _TAUGHT_IN_CODE:
            cells = row | _held_in(row, game, draft.source.base, holds=own is not None)
            found.append(Found(own.where if own else nowhere, cells))
    found += [Found(each.where, each.cells | {"games": game}) for each in wanted.values()]
    draft.put("learnsets", found, lambda row: _key(row) in dropped)


def _key(row: Row) -> tuple[str, ...]:
    return row["species"], row["move"], row["method"], row["level"]


def _held_in(row: Row, game: str, base: str, *, holds: bool) -> Row:
    """The cells that make a row hold in the game, or not, and leave the other games as they are."""
    if teaches(row["games"], row["not_in"], game, base) == holds:
        return {}
    games, not_in = (
        [each for each in split_list(row[name]) if each != game] for name in ("games", "not_in")
    )
    if teaches(LIST_SEPARATOR.join(games), "", game, base) != holds:
        (games if holds else not_in).append(game)
    return {"games": LIST_SEPARATOR.join(games), "not_in": LIST_SEPARATOR.join(not_in)}


def _lists(draft: Draft, array: str, *files: str) -> Iterator[tuple[str, Node]] | None:
    """Each species' list, whether the table holds it or points to it."""
    arrays = draft.source.arrays(*(_FOLDER + each for each in files))
    table = arrays.get(f"g{array}") or arrays.get(f"s{array}")
    if table is None:
        return None
    return ((each.label, arrays.get(str(each), each)) for each in table.parts)


def _by_level(draft: Draft) -> Learnsets | None:
    lists = _lists(
        draft, "LevelUpLearnsets", "level_up_learnsets.h", "level_up_learnset_pointers.h"
    )
    if lists is None:
        return None
    return {constant: list(_level_moves(draft, listed)) for constant, listed in lists}


def _level_moves(draft: Draft, listed: Node) -> Iterator[Learned]:
    source = draft.source
    if listed.tokens:
        source.note(listed, _("%(name)s is not known, and was left out."), name=listed)
    for each in listed.parts:
        moves = [name for name in each.words("MOVE_") if key_of(name)]
        numbers = [t for node in each.walk() for t in node.tokens if t.isdecimal()]
        if moves and numbers:
            level = max(1, min(int(numbers[0][:4]), MAX_LEVEL))
            yield Learned(each, draft.slug("moves", moves[0], each), level)
        elif "LEVEL_UP_END" not in each.words() and source.macros.number(each.tokens) != 0xFFFF:
            source.note(each, _("%(name)s is not known, and was left out."), name=each)


def _by_machine(draft: Draft) -> Learnsets | None:
    """Older trees name a machine, as in TM06_TOXIC, and newer ones its move, as in `.TOXIC`."""
    lists = _lists(draft, "TMHMLearnsets", "tmhm_learnsets.h")
    if lists is None:
        return None

    def learned(listed: Node) -> Iterator[Learned]:
        for node in listed.walk():
            if node.label.isupper() and node is not listed and draft.source.number(node):
                yield Learned(node, draft.slug("moves", f"MOVE_{node.label}", node))
            for macro, name in zip(node.tokens, node.tokens[2:], strict=False):
                if macro in ("TMHM", "TM", "HM"):
                    yield Learned(node, _machines_move(draft, name, node))

    return {constant: list(learned(listed)) for constant, listed in lists}


def _machines_move(draft: Draft, name: str, where: Node) -> str:
    machine, _underscore, move = name.partition("_")
    taught = draft.teaches.get(machine.lower())
    is_numbered = machine[:2] in ("TM", "HM")
    return taught or draft.slug("moves", f"MOVE_{move if is_numbered else name}", where)


def _by_tutor(draft: Draft) -> Learnsets | None:
    lists = _lists(draft, "TutorLearnsets", "tutor_learnsets.h")
    if lists is None:
        return None
    tutors = dict(_lists(draft, "TutorMoves", "tutor_learnsets.h") or ())

    def learned(listed: Node) -> Iterator[Learned]:
        names = listed.words("MOVE_") + listed.words("TUTOR_MOVE_")
        for name in (each.removeprefix("TUTOR_") for each in names):
            yield Learned(
                listed, draft.slug("moves", str(tutors.get(f"TUTOR_{name}", name)), listed)
            )

    return {constant: list(learned(listed)) for constant, listed in lists}


def _by_egg(draft: Draft) -> Learnsets | None:
    table = draft.source.arrays(f"{_FOLDER}egg_moves.h").get("gEggMoves")
    if table is None:
        return None
    return {
        f"SPECIES_{each.tokens[2]}": [
            Learned(each, draft.slug("moves", name, each)) for name in each.words("MOVE_")
        ]
        for each in table.parts
        if each.tokens[:1] == ["egg_moves"] and len(each.tokens) > 2
    }
