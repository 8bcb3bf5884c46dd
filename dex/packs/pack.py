"""A game's tables as one immutable value. No Django, and no database.

A pack stands in for the cartridge that it is built on. So its game's slug is that cartridge's, and
its rows name games and versions as the fixtures do: "emerald", "firered", "emerald-roxanne-1".

An importer calls `Pack.of(base, name, kind, tables, …)`. `tables` has rows in the fixtures' shape,
text by column, under any of these names. A table that is left out stays as it is shipped.

**Laid over the shipped rows by slug:** types, abilities, moves, species, items, locations.
    A row needs `slug` and the cells that the importer read. It takes the others from the shipped
    row, and a new one from `overlay.BLANK_ROWS`; a new one needs `name`, and a new species or move
    its `number` and figures. Shipped rows that the pack does not name stay. A `name` that differs
    from the shipped one drops the translations, so give the shipped name, or none, to what the
    game has not renamed. `unknown_effect` marks a move, an ability or an item that is not
    understood. A type's `category` is not read: `BattleSettings.physical_types` decides.

**The whole list, completed by slug:** trainers.
    Only the pack's trainers exist. One with a shipped slug takes the cells that it lacks from that
    row, such as its place, role and story order. Give those cells empty where they no longer fit.

**Replaced whole:** type-chart, evolutions, learnsets, encounters, wild-items, item-places,
team-members, save-numbers.
    Nothing of the shipped table stays, so copy in the rows that still hold, such as an unchanged
    game's gifts, or the tutors' moves. A cell that a row lacks is blank, and `game` is the pack's.
    A learnset needs no `games`. An encounter may have `slots`, as in `encounter-slots.csv`. A team
    member may have `ivs`, `evs` and `friendship`, and its blank nature, gender and moves are
    derived as the cartridge does it. `save-numbers` has `kind`, `number` and `means` for every
    species, move, item, location and trainer, and for a tutor's move; without it, they have the
    cartridge's numbers.

Every slug that a row refers to must exist in the pack or in the shipped data.
"""

import hashlib
import re
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from typing import Any, Self

import msgspec

from dex.records import CARTRIDGE_TUNING, GAMES
from dex.shipped.fixture_files import Row, fixture_rows
from dex.translation import gettext as _

FORMAT = 1
MAX_NAME_LENGTH = 60
DIGEST_LENGTH = 24

LAID_OVER = ("types", "abilities", "moves", "species", "items", "locations")
REPLACED = (
    *("trainers", "type-chart", "evolutions", "learnsets", "encounters", "wild-items"),
    *("item-places", "team-members", "save-numbers"),
)
CARTRIDGE_PHYSICAL_TYPES = frozenset(
    ("normal", "fighting", "flying", "poison", "ground", "rock", "bug", "ghost", "steel")
)

_MAGIC = b"calcsite-pack\n"
# Slugs go into addresses and style sheets as they are.
_SLUG = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*|\?\?\?")
_split_rows = msgspec.json.Decoder(list[msgspec.Raw]).decode
_decode_row = msgspec.json.Decoder(Row).decode


class BadPack(ValueError):
    """The rows, or the stored bytes, are not a pack's."""


class PackKind(StrEnum):
    UNCHANGED = "unchanged"
    RANDOMISED = "randomised"
    HACK = "hack"


class BattleSettings(msgspec.Struct, frozen=True):
    """The commonest changes to a game's code. The defaults are the cartridge's."""

    physical_types: frozenset[str] = CARTRIDGE_PHYSICAL_TYPES
    split_by_move: bool = False
    critical_multiplier: float = float(CARTRIDGE_TUNING.critical_multiplier)
    critical_odds: tuple[int, ...] = CARTRIDGE_TUNING.critical_odds
    badge_boosts: bool = CARTRIDGE_TUNING.badge_boosts
    explosion_halves_defense: bool = CARTRIDGE_TUNING.explosion_halves_defense


class Note(msgspec.Struct, frozen=True):
    """What an importer has to say, kept in English so that each reader gets their own language.

    Mark `message` with `gettext_noop`. `values` fills its `%(name)s` places.
    """

    message: str
    values: dict[str, str | int] = {}
    where: str = ""  # a source tree's file and line, or the name of a record

    def __str__(self) -> str:
        text = _(self.message) % self.values if self.values else _(self.message)
        return f"{self.where}: {text}" if self.where else text


class _Table(msgspec.Struct, frozen=True, array_like=True):
    """Rows stay compressed until they are asked for, as a worker holds several packs."""

    digest: bytes
    content: bytes

    @classmethod
    def of(cls, rows: list[Row]) -> Self:
        text = msgspec.json.encode(rows, order="deterministic")
        return cls(hashlib.sha256(text).digest(), zlib.compress(text))

    def streamed(self) -> Iterator[Row]:
        """One at a time, since a game's learnsets as rows would take 10 MB."""
        return map(_decode_row, _split_rows(zlib.decompress(self.content)))


class Pack(msgspec.Struct, frozen=True, kw_only=True):
    base: str  # the cartridge: one of GAMES
    versions: tuple[str, ...]  # those of the cartridge's that it has; a game's file is one
    name: str  # users' text; a game's file has none
    kind: PackKind
    settings: BattleSettings
    notes: tuple[Note, ...]
    tables: dict[str, _Table]

    @classmethod
    def of(
        cls,
        base: str,
        name: str,
        kind: PackKind,
        tables: Mapping[str, Iterable[Row]],
        *,
        versions: Sequence[str] = (),
        settings: BattleSettings | None = None,
        notes: Iterable[Note] = (),
    ) -> Self:
        """With no `versions`, it has all of its cartridge's."""
        if base not in GAMES:
            raise BadPack(f"base: {base!r} is not one of {', '.join(GAMES)}")
        own = [row["slug"] for row in fixture_rows("versions") if row["game"] == base] or [base]
        if unknown := set(versions) - set(own):
            raise BadPack(f"versions: {min(unknown)!r} is not one of {', '.join(own)}")
        return cls(
            base=base,
            versions=tuple(each for each in own if each in versions or not versions),
            name=" ".join(name.split())[:MAX_NAME_LENGTH],
            kind=kind,
            settings=settings or BattleSettings(),
            notes=tuple(notes),
            tables={table: _Table.of(_checked(table, rows)) for table, rows in tables.items()},
        )

    @property
    def game(self) -> str:
        """The slug of its game, in its catalog and in every parameter."""
        return self.base

    @property
    def digest(self) -> str:
        """Equal for equal content, on any machine."""
        outline = self.replace(tables={name: each.digest for name, each in self.tables.items()})
        text = msgspec.json.encode(outline, order="deterministic")
        return hashlib.sha256(text).hexdigest()[:DIGEST_LENGTH]

    def has(self, table: str) -> bool:
        return table in self.tables

    def rows(self, table: str) -> list[Row]:
        """As the importer gave them. `overlay.completed_rows` has every cell."""
        return list(self.streamed(table))

    def streamed(self, table: str) -> Iterator[Row]:
        return self.tables[table].streamed() if table in self.tables else iter(())

    def replace(self, **changes: Any) -> Self:
        """Another pack, with another `name`, `kind`, `settings` or `notes`."""
        return msgspec.structs.replace(self, **changes)

    def as_a_release_of(self, earlier: "Pack") -> Self:
        """With the settings of the earlier one, which an admin may have corrected."""
        if self.base != earlier.base:
            raise BadPack(_("This is built on another cartridge. Publish it apart."))
        known = {row["slug"] for row in (*fixture_rows("types"), *earlier.rows("types"))}
        physical = earlier.settings.physical_types | (self.settings.physical_types - known)
        return self.replace(
            settings=msgspec.structs.replace(earlier.settings, physical_types=physical)
        )

    def to_bytes(self) -> bytes:
        """A stored format: a line that names it, a byte for its version, and MessagePack."""
        return _MAGIC + bytes([FORMAT]) + msgspec.msgpack.encode(self, order="deterministic")

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        if not data.startswith(_MAGIC) or len(data) == len(_MAGIC):
            raise BadPack("This is not a pack.")
        if (version := data[len(_MAGIC)]) != FORMAT:
            raise BadPack(f"This pack has format {version}, and this release reads {FORMAT}.")
        try:
            return msgspec.msgpack.decode(data[len(_MAGIC) + 1 :], type=cls)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise BadPack(f"This pack is damaged: {error}") from error


def _checked(table: str, rows: Iterable[Row]) -> list[Row]:
    if table not in (*LAID_OVER, *REPLACED):
        raise BadPack(f"tables: a pack has no table {table!r}")
    rows, seen = list(rows), set()
    for row in rows:
        if not all(isinstance(cell, str) for cell in row.values()):
            raise BadPack(f"{table}: every cell must be text, in {row!r}")
        if table in (*LAID_OVER, "trainers"):
            slug = row.get("slug", "")
            if not _SLUG.fullmatch(slug) or slug in seen:
                raise BadPack(f"{table}: {slug!r} is not a slug, or is there twice")
            seen.add(slug)
    return rows
