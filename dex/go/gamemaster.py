"""Reads PvPoke's gamemaster.json into rows of our own tables. It touches no database."""

import json
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from dex.go import records, tables
from dex.shipped.fixture_files import LIST_SEPARATOR, Row
from dex.translation import gettext as _

MAX_MEGABYTES = 16  # the real file has under 2
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_ENTRIES = 5000  # of each list; the real file has under 2,000 Pokémon
MAX_PROBLEMS_SHOWN = 10

_TURN_MS = 500
_MOST_EXTRA_MOVES = 8
_ADDED_BY_PVPOKE = ("RETURN", "FRUSTRATION")  # never a species' own

_Id = Annotated[str, Meta(pattern=tables.ID_PATTERN)]
_Name = Annotated[str, Meta(max_length=tables.LONGEST_NAME)]
_BaseStat = Annotated[int, Meta(ge=1, le=records.MAX_BASE_STAT)]
_Energy = Annotated[int, Meta(ge=0, le=records.MAX_ENERGY)]
_Stage = Annotated[int, Meta(ge=-records.MAX_BUFF_STAGE, le=records.MAX_BUFF_STAGE)]
_Four = Annotated[int, Meta(ge=4, le=4)]
_Stages = tuple[_Stage, _Stage]
_Entries = Annotated[list[dict[str, Any]], Meta(min_length=1, max_length=MAX_ENTRIES)]


class _Settings(Struct, rename="camel"):
    max_buff_stages: _Four = 4
    buff_divisor: _Four = 4


class _File(Struct):
    pokemon: _Entries
    moves: _Entries
    timestamp: str | None = None  # Older files have none.
    settings: _Settings | None = None


class _Move(Struct, rename="camel"):
    move_id: _Id
    name: _Name
    type: str
    power: Annotated[int, Meta(ge=0, le=records.MAX_POWER)]
    energy: _Energy
    energy_gain: _Energy
    cooldown: int
    buffs: _Stages | None = None
    buff_target: Literal["self", "opponent", "both"] | None = None
    buffs_self: _Stages | None = None
    buffs_opponent: _Stages | None = None
    buff_apply_chance: float | str | None = None


class _BaseStats(Struct, rename={"defence": "def"}):
    atk: _BaseStat
    defence: _BaseStat
    hp: _BaseStat


class _Status(Struct):
    released: bool = True
    tags: list[str] = []


class _Species(Struct, rename="camel"):
    species_id: _Id
    species_name: _Name
    dex: Annotated[int, Meta(ge=1, le=records.MAX_NUMBER)]
    base_stats: _BaseStats
    types: Annotated[list[str], Meta(min_length=1, max_length=2)]
    fast_moves: list[str]
    charged_moves: list[str]
    extra_charged_moves: Annotated[list[str], Meta(max_length=_MOST_EXTRA_MOVES)] = []
    elite_moves: list[str] = []
    legacy_moves: list[str] = []
    tags: list[str] = []
    level_floor: Annotated[float, Meta(ge=0, le=records.MAX_LEVEL_FLOOR)] | None = None
    form_change: Any = None
    original_form_id: Any = None


class GamemasterError(Exception):
    """The file is wrong or damaged. Each of `problems` names a place and a cause."""

    def __init__(self, *problems: str) -> None:
        self.problems = list(problems[:MAX_PROBLEMS_SHOWN])
        if more := problems[MAX_PROBLEMS_SHOWN:]:
            self.problems.append(_("More problems: %(count)d.") % {"count": len(more)})
        super().__init__("\n".join(self.problems))


@dataclass(frozen=True, slots=True)
class Gamemaster:
    date: date | None
    moves: list[Row]
    species: list[Row]
    without_fast_move: list[str]  # species left out for it
    without_stats: list[str]
    reactive_moves: list[str]  # left out: neither fast nor charged


def read_gamemaster(data: bytes, types: Collection[str]) -> Gamemaster:
    """The released species and every move. `types` are the slugs that the file may use."""
    file = _parse(data)
    listed = _rows(file.moves, "moves", "moveId", lambda entry: _move(entry, types))
    by_id = {row["slug"]: row for row in listed}
    species = _rows(file.pokemon, "pokemon", "speciesId", lambda each: _species(each, types, by_id))
    fit = [row for row in species if row["fast_moves"]]
    if not fit:
        raise GamemasterError(_("The file has no released Pokémon with a fast move."))
    unfit = [row["slug"] for row in species if not row["fast_moves"]]
    blank = [_short(each.get("speciesId")) for each in file.pokemon if _lacks_stats(each)]
    day = _date(file.timestamp) if file.timestamp else None
    moves = [row for row in listed if _kind(row) != "reactive"]
    reactive = [row["slug"] for row in listed if _kind(row) == "reactive"]
    return Gamemaster(day, moves, fit, unfit, blank, reactive)


def _kind(move: Row) -> Literal["fast", "charged", "reactive"]:
    """An attack that neither costs nor gains energy fires by itself, as Gulp Missile does."""
    if move["energy_cost"] != "0":
        return "charged"
    return "reactive" if move["energy_gain"] == "0" and move["power"] != "0" else "fast"


def _lacks_stats(entry: dict[str, Any]) -> bool:
    """Older files have no `released`, and list a species that is still to come with no stats."""
    stats = entry.get("baseStats")
    return isinstance(stats, dict) and not any(stats.values())


def _parse(data: bytes) -> _File:
    if len(data) > MAX_BYTES:
        raise GamemasterError(_("The file is larger than %(size)d MB.") % {"size": MAX_MEGABYTES})
    try:
        return _convert(json.loads(_decode(data)), _File)
    except json.JSONDecodeError as error:
        raise GamemasterError(
            _(
                "The file is not JSON, or is damaged or cut short, at line %(line)d, column "
                "%(column)d. Download the raw src/data/gamemaster.json from PvPoke again."
            )
            % {"line": error.lineno, "column": error.colno}
        ) from error
    except (ValueError, RecursionError) as error:
        raise GamemasterError(
            _("This is not PvPoke’s gamemaster.json: %(cause)s") % {"cause": error}
        ) from error


def _decode(data: bytes) -> str:
    """Editors on Windows add a byte-order mark, or save as UTF-16 or in their code page."""
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise
        return data.decode("cp1252")


def _date(timestamp: str) -> date:
    try:
        return date.fromisoformat(re.split("[ T]", timestamp.strip())[0])
    except ValueError as error:
        raise GamemasterError(
            _("timestamp: “%(value)s” does not begin with a date such as 2026-07-20.")
            % {"value": _short(timestamp)}
        ) from error


S = TypeVar("S", bound=Struct)


def _convert(value: object, shape: type[S]) -> S:
    try:
        return msgspec.convert(value, shape, strict=False)
    except msgspec.ValidationError as error:
        raise ValueError(str(error).replace("`$.", "`")[:200]) from error


def _short(value: object) -> str:
    return str(value)[: tables.LONGEST_NAME].encode(errors="replace").decode()


def _rows(
    entries: list[dict[str, Any]], name: str, key: str, read: Callable[[dict[str, Any]], Row | None]
) -> list[Row]:
    rows: dict[str, Row] = {}
    problems = []
    for index, entry in enumerate(entries):
        try:
            row = read(entry)
            if row and rows.setdefault(row["slug"], row) != row:
                raise ValueError(_("an earlier, different entry has the same id"))
        except ValueError as error:
            problems.append(f"{name}[{index}] ({_short(entry.get(key, '?'))}): {error}")
    if problems:
        raise GamemasterError(*problems)
    return list(rows.values())


def _known_type(name: str, types: Collection[str]) -> str:
    slug = name.strip().lower()
    if slug not in types:
        raise ValueError(_("there is no type “%(name)s”") % {"name": _short(name)})
    return slug


def _clean_name(name: str) -> str:
    name = " ".join(name.split())
    if not name or any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise ValueError(_("its name is empty or has a control character"))
    return name


def _move(entry: object, types: Collection[str]) -> Row:
    move = _convert(entry, _Move)
    charged = move.energy > 0
    is_instant = charged or not (move.energy_gain or move.cooldown)
    turns, spare = (1, 0) if is_instant else divmod(move.cooldown, _TURN_MS)
    if spare or not 1 <= turns <= records.MAX_FAST_TURNS:
        raise ValueError(_("a fast move’s cooldown must be 500, 1000, 1500, 2000 or 2500"))
    chance, stages = _buff(move) if charged else (0.0, (0, 0, 0, 0))
    columns = ("user_attack", "user_defence", "target_attack", "target_defence")
    return {
        "slug": move.move_id,
        "name": _clean_name(move.name),
        "type": _known_type(move.type, types),
        "power": str(move.power),
        "turns": str(turns),
        "energy_gain": str(0 if charged else move.energy_gain),
        "energy_cost": str(move.energy),
        "buff_chance": tables.chance_cell(chance),
        **dict(zip(columns, map(str, stages), strict=True)),
    }


def _buff(move: _Move) -> tuple[float, tuple[int, ...]]:
    """The chance, and the user's stage changes followed by the target's."""
    if not (move.buffs or move.buffs_self or move.buffs_opponent):
        return 0.0, (0, 0, 0, 0)
    user, target = {
        "self": (move.buffs, (0, 0)),
        "opponent": ((0, 0), move.buffs),
        "both": (move.buffs_self, move.buffs_opponent),
    }.get(move.buff_target or "", (None, None))
    if user is None or target is None:
        raise ValueError(_("buffTarget is missing, or the stage changes that it calls for are"))
    try:
        chance = float("nan" if move.buff_apply_chance is None else move.buff_apply_chance)
    except ValueError:
        chance = float("nan")
    if not 0 <= chance <= 1:
        raise ValueError(_("buffApplyChance must be a number from 0 to 1"))
    return chance, user + target


def _species(entry: dict[str, Any], types: Collection[str], moves: dict[str, Row]) -> Row | None:
    status = _convert(entry, _Status)
    if not status.released or "duplicate" in status.tags or _lacks_stats(entry):
        return None
    species = _convert(entry, _Species)
    for move in species.fast_moves + species.charged_moves + species.extra_charged_moves:
        if move not in moves:
            raise ValueError(_("its move “%(id)s” is not among the moves") % {"id": _short(move)})
    fast = {move for move in species.fast_moves if _kind(moves[move]) == "fast"}
    charged = {move for move in species.charged_moves if _kind(moves[move]) == "charged"}
    listed = species.fast_moves + species.charged_moves
    reactive = {move for move in listed if _kind(moves[move]) == "reactive"}
    extra = {*species.extra_charged_moves, *reactive}
    charged.difference_update(_ADDED_BY_PVPOKE)
    first, second = species.types[0], species.types[-1]
    return {
        "slug": species.species_id,
        "name": _clean_name(species.species_name),
        "number": str(species.dex),
        "type1": _known_type(first, types),
        "type2": "" if second.lower() in ("none", first.lower()) else _known_type(second, types),
        "attack": str(species.base_stats.atk),
        "defence": str(species.base_stats.defence),
        "stamina": str(species.base_stats.hp),
        "shadow": str(int("shadow" in species.tags)),
        "changes_form": str(int(bool(species.form_change or species.original_form_id))),
        "level_floor": f"{floor:g}" if (floor := species.level_floor or 1) > 1 else "",
        "fast_moves": _list_cell(fast),
        "charged_moves": _list_cell(charged),
        "hard_to_get": _list_cell((fast | charged) & {*species.elite_moves, *species.legacy_moves}),
        "extra_moves": _list_cell(moves[move]["name"] for move in extra),
    }


def _list_cell(slugs: Iterable[str]) -> str:
    return LIST_SEPARATOR.join(sorted(slugs))
