"""One revision of the Pokédex as immutable records."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cached_property
from typing import Any, Protocol, TypeVar, cast

from dex import records
from dex.catalog import join_tables, named_records, teams
from dex.catalog.index import Index
from dex.shipped.fixture_files import Row, split_list
from dex.shipped.place_numbers import cartridge_places

T = TypeVar("T")


class RowSource(Protocol):
    """Where a catalog's rows come from: the fixtures, the database or a pack."""

    def rows(self, table: str) -> Iterable[Row]: ...

    def deleted(self) -> dict[str, dict[str, str]]: ...

    def cached_build(self, table: str, needs: object, build: Callable[[], T]) -> T:
        """`build()`, or an earlier catalog's result if the table and `needs` are unchanged."""


class Catalog:
    """The tables that a calculation needs are built at once, and the big ones lazily."""

    pack_id = ""  # What links call its pack. The site's own Pokédex has none.

    def __init__(self, revision: str, source: RowSource) -> None:
        self.revision = revision
        self._source = source
        self._memos: dict[Hashable, Any] = {}
        rows = self.rows
        self.settings = settings = next(iter(rows("settings")), {})
        self.split_by_move = settings.get("split_by_move") == "1"
        self.site, self.tuning = named_records.site(settings), named_records.tuning(settings)
        # A game that the site hides is not in the catalog, and neither is anything of its own.
        all_games, hidden = rows("games"), split_list(settings.get("hidden_games", ""))
        game_rows = [row for row in all_games if row["slug"] not in hidden] or all_games
        self._hides_games = len(game_rows) < len(all_games)
        hidden = split_list(settings.get("hidden_versions", ""))
        version_rows = [row for row in rows("versions") if row["slug"] not in hidden]
        self.versions = named_records.versions(version_rows, game_rows)
        self.games = named_records.games(game_rows, self.versions)
        self.types = named_records.types(rows("types"))
        self.chart = named_records.chart(rows("type-chart"), self.types)
        self.natures = named_records.natures(rows("natures"))
        self.species = named_records.species(rows("species"))
        self.moves = named_records.moves(rows("moves"))
        self.abilities = named_records.abilities(rows("abilities"), self.species)
        self.items = named_records.items(rows("items"), self.species, self.moves, self.types)

    @property
    def site_catalog(self) -> "Catalog":
        """The site's own, for what no pack changes."""
        return self

    @cached_property
    def has_unknown_effects(self) -> bool:
        tables = (self.moves, self.abilities, self.items)
        return any(each.unknown_effect for table in tables for each in table.values())

    def memo(self, key: Hashable, build: Callable[[], T]) -> T:
        """A value derived from this catalog, and kept with it. Racing threads get one value."""
        memos = self._memos
        if key not in memos:
            memos.setdefault(key, build())
        return cast(T, memos[key])

    def drop_memos(self) -> None:
        """They take most of its memory. They also refer to it, and so would delay its freeing."""
        self._memos = {}

    def rows(self, table: str) -> list[Row]:
        """The rows of any seeded table, for another app to build and `memo` its own records."""
        return list(self._source.rows(table))

    @cached_property
    def learnsets(self) -> Mapping[str, tuple[records.LearnedMove, ...]]:
        """For every species: level moves in the games' order, then machine, tutor and egg."""
        needs = (
            [(slug, each.form_of) for slug, each in self.species.items()],
            list(self.moves),
            [(slug, each.base) for slug, each in self.games.items()],
        )
        return self._source.cached_build(
            "learnsets", needs, lambda: join_tables.learnsets(self._source.rows("learnsets"), self)
        )

    @cached_property
    def evolutions(self) -> tuple[records.Evolution, ...]:
        return join_tables.evolutions(self.rows("evolutions"), self)

    @cached_property
    def locations(self) -> Index[records.Location]:
        rows = self.rows("locations")
        if self._hides_games:
            visited = self._locations_in_use()
            rows = [row for row in rows if row["slug"] in visited]
        return named_records.locations(rows)

    def _locations_in_use(self) -> set[str]:
        """The locations that a visible game's encounters, trainers, items or saves refer to.

        One that nothing refers to is in use if a visible cartridge is set in its region.
        """
        places = {
            row["location"] for row in self.rows("encounters") if row["version"] in self.versions
        }
        places |= {row["location"] for row in self.rows("trainers") if row["game"] in self.games}
        items = join_tables.item_places_by_game(self.rows("item-places"), self.games)
        places |= {row["location"] for _game, row in items}
        for numbers in self.save_numbers.values():
            places.update(numbers.get("location", {}).values())
        tables = ("encounters", "trainers", "item-places")
        referred_to = {row["location"] for table in tables for row in self.rows(table)}
        referred_to |= {r["means"] for r in self.rows("save-numbers") if r["kind"] == "location"}
        for row in self.rows("versions"):
            if row["game"] in records.REGION_OF_GAME:
                numbered = cartridge_places(row["game"], row["slug"])
                (places if row["slug"] in self.versions else referred_to).update(numbered)
        regions = {records.REGION_OF_GAME.get(slug) for slug in self.games}

        def is_in_use(row: Row) -> bool:
            slugs = {row["slug"], *split_list(row["former_slugs"])}
            return bool(slugs & places) or (row["region"] in regions and not slugs & referred_to)

        return {row["slug"] for row in self.rows("locations") if is_in_use(row)}

    @cached_property
    def save_numbers(self) -> Mapping[str, Mapping[str, Mapping[int, str]]]:
        """By game, by kind of thing and by number: a slug. Only imported games have any."""
        return join_tables.save_numbers(self.rows("save-numbers"), self)

    @cached_property
    def encounters(self) -> tuple[records.Encounter, ...]:
        return join_tables.encounters(self.rows("encounters"), self)

    @cached_property
    def wild_items(self) -> tuple[records.WildItem, ...]:
        return join_tables.wild_items(self.rows("wild-items"), self)

    @cached_property
    def item_places(self) -> tuple[records.ItemPlace, ...]:
        return join_tables.item_places(self.rows("item-places"), self)

    @cached_property
    def trainers(self) -> Index[records.Trainer]:
        """Game by game, in story order; those that are never met come last in their game."""
        return teams.trainers(self.rows("trainers"), self.rows("team-members"), self)

    @cached_property
    def sets(self) -> Index[records.ReadySet]:
        hidden = split_list(self.settings.get("hidden_sets", ""))
        return teams.sets([row for row in self.rows("sets") if row["source"] not in hidden], self)

    @cached_property
    def deleted(self) -> Mapping[str, Mapping[str, str]]:
        """The names of what an admin deleted, by table ("species", "moves"…) and then by slug."""
        return self._source.deleted()
