"""The game that is being read: its bytes, its pack so far, and the slug of each of its numbers."""

from collections.abc import Mapping

from dex.catalog.index import fold
from dex.imports.draft import Draft, Notes, cartridge_numbers, shipped
from dex.imports.game_file.image import Image
from dex.imports.game_file.opening import Cartridge
from dex.imports.names import is_called
from dex.shipped.fixture_files import Row
from dex.translation import gettext_noop
from dex.vocabulary.slugs import slug_from


class Game:
    def __init__(self, image: Image, cartridge: Cartridge) -> None:
        self.image, self.base, self.version = image, cartridge.base, cartridge.version
        self.is_kanto = self.base == "firered-leafgreen"
        self.draft = Draft(self.base, Notes())
        self.note = self.draft.notes.add
        # Whether it has the cartridge's trainers and no others, whatever their teams and names.
        self.has_same_cast = False
        self.slugs: dict[str, dict[int, str]] = {}  # by table, and by the game's number

    def slug(self, table: str, number: int, where: str = "") -> str:
        """Empty for 0, which means none. With a `where`, a number that is not known is noted."""
        slug = self.slugs[table].get(number, "")
        if number and not slug and where:
            message = {
                "species": gettext_noop(
                    "Pokémon number %(number)s is not known, and was left out."
                ),
                "moves": gettext_noop("Move number %(number)s is not known, and was left out."),
                "items": gettext_noop("Item number %(number)s is not known, and was left out."),
            }[table]
            self.note(where, message, number=number)
        return slug

    def named(self, table: str, names: Mapping[int, str]) -> dict[int, Row]:
        """The slug and name of each number. It keeps the cartridge's slug, under any name.

        Only a hack that has put its things in another order is followed by their names.
        """
        usual, rows = cartridge_numbers(table), shipped(table)
        slugs = {n: usual[n] for n in names if n in usual and is_called(rows[usual[n]], names[n])}
        taken = set(slugs.values())

        def give(number: int, slug: str | None) -> None:
            if slug and number not in slugs and slug not in taken:
                slugs[number] = slug
                taken.add(slug)

        by_name = {fold(row["name"]): slug for slug, row in rows.items()}
        for number, name in () if self.has_same_cast else names.items():
            give(number, by_name.get(fold(name)))
        for number in names:
            give(number, usual.get(number))
        for number, name in names.items():
            own = slug_from(name)
            give(number, own if own not in rows and own != "none" else None)
            while name and number not in slugs:
                own = f"{own or table}-{number}"
                give(number, own if own not in rows else None)
        return {n: _with_name(rows.get(slugs[n]), slugs[n], names[n]) for n in sorted(slugs)}

    def add(self, table: str, number: int, row: Row) -> None:
        """A shipped row that is refused stays as it was; a new one cannot be referred to."""
        self.draft.add(table, row, row["name"])
        if self.draft.has(table, row["slug"]):
            self.slugs.setdefault(table, {})[number] = row["slug"]


def _with_name(original: Row | None, slug: str, name: str) -> Row:
    is_as_it_was = original and (not name or is_called(original, name))
    return {"slug": slug, "name": original["name"] if original and is_as_it_was else name}
