"""Lays a pack over the shipped data, as one more source of a catalog. No Django."""

from collections.abc import Callable, Iterable
from functools import cache
from sys import intern

from dex.catalog.catalog import Catalog, T
from dex.catalog.index import fold
from dex.catalog.shipped import shipped_catalog
from dex.packs.pack import LAID_OVER, REPLACED, BattleSettings, Pack, PackKind
from dex.records import GAMES, REGION_OF_GAME
from dex.shipped.fixture_files import LANGUAGES, LIST_SEPARATOR, Row, fixture_rows, fixture_text
from dex.stats import STAT_KEYS
from dex.translation import active_language, gettext_noop, use_language
from dex.translation import gettext as _

# The cells of a new row that are not empty unless the pack says otherwise.
BLANK_ROWS: dict[str, Row] = {
    "types": {"colour": "#68a090", "hidden": "0"},
    "moves": {"category": "physical", "priority": "0", "target": "selected", "effect_chance": "0"},
    "species": {
        **dict.fromkeys(("weight_hg", "height_dm", "catch_rate", "base_exp", "egg_cycles"), "1"),
        **{f"ev_{key}": "0" for key in STAT_KEYS},
        "growth": "medium-fast",
        "friendship": "70",
    },
    "items": {"pocket": "items", "price": "0", "amount": "0"},
    "trainers": {"double": "0", "female": "0", "rematch": "0", "met": "1"},
    "type-chart": {"foresight_lifts": "0"},
    "encounters": {"slots": ""},
    "team-members": {"iv": "0"},
}
_NAMES = {
    PackKind.UNCHANGED: "%(game)s",
    PackKind.RANDOMISED: gettext_noop("%(game)s (randomised, %(id)s)"),
    PackKind.HACK: gettext_noop("%(game)s (hack, %(id)s)"),
}
# A cell that the pack changes takes its translations with it.
_TRANSLATIONS = {"name": [f"name_{code}" for code in LANGUAGES], "class": ["class_es"]}


class PackCatalog(Catalog):
    """A pack's game alone. Of the site under it, it has only the name, the menus and GO."""

    def __init__(self, pack: Pack, site: Catalog, pack_id: str, settings: BattleSettings) -> None:
        self.pack, self.stored_settings = pack.replace(settings=settings), pack.settings
        self.pack_id, self._site_catalog = pack_id, site
        names = {"name": _name(pack, "en"), "name_es": _name(pack, "es")}
        source = _PackSource(self.pack, site, names)
        super().__init__(f"{site.revision}-{self.pack.digest}", source)

    @property
    def name(self) -> str:
        return self.games[self.pack.game].name_in(active_language())

    @property
    def site_catalog(self) -> Catalog:
        return self._site_catalog


def _name(pack: Pack, language: str) -> str:
    """One that has none goes by the start of its id, since a player may have many of one kind."""
    if pack.name:
        return pack.name
    game = shipped_catalog().versions[pack.versions[0]].name_in(language)
    with use_language(language):
        return _(_NAMES[pack.kind]) % {"game": game, "id": pack.digest[:4]}


def pack_catalog(
    pack: Pack,
    site: Catalog | None = None,
    pack_id: str = "",
    settings: BattleSettings | None = None,
) -> PackCatalog:
    """`pack_id` is what links call it, if not its digest, and `settings` replace its own."""
    return PackCatalog(
        pack, site or shipped_catalog(), pack_id or pack.digest, settings or pack.settings
    )


def pack_of(catalog: Catalog) -> Pack | None:
    return catalog.pack if isinstance(catalog, PackCatalog) else None


def name_of_pack(catalog: Catalog) -> str:
    """Empty for the site's own games."""
    return catalog.name if isinstance(catalog, PackCatalog) else ""


def completed_rows(pack: Pack, table: str) -> list[Row]:
    """One of the tables that a pack can have, as its catalog sees it, with every cell."""
    if not pack.has(table):
        rows = fixture_rows(table)
    elif table in LAID_OVER:
        rows = list((_shipped(table) | _by_slug(pack, table)).values())
    elif table == "trainers":
        rows = list(_by_slug(pack, table).values())
    else:
        rows = list(_with_blanks(pack, table))
    if table == "types":
        physical = pack.settings.physical_types
        return [r | {"category": "physical" if r["slug"] in physical else "special"} for r in rows]
    return rows


def _with_blanks(pack: Pack, table: str) -> Iterable[Row]:
    blank = _blank_row(pack, table)
    return (blank | row for row in pack.streamed(table))


def _by_slug(pack: Pack, table: str) -> dict[str, Row]:
    shipped, blank, found = _shipped(table), _blank_row(pack, table), {}
    for row in pack.rows(table):
        under = shipped.get(row["slug"], blank)
        outdated = {
            translation: ""
            for column, translations in _TRANSLATIONS.items()
            if row.get(column, under.get(column)) != under.get(column)
            for translation in translations
        }
        found[row["slug"]] = under | outdated | row
    return found


@cache
def _shipped(table: str) -> dict[str, Row]:
    """Kept for every pack's catalog, so equal cells share their text."""
    rows = ({name: intern(cell) for name, cell in row.items()} for row in fixture_rows(table))
    return {row["slug"]: row for row in rows}


@cache
def _columns(table: str) -> list[str]:
    return fixture_text(table).partition("\n")[0].split(",")


def _blank_row(pack: Pack, table: str) -> Row:
    own = {"game": pack.game, "region": REGION_OF_GAME[pack.base]}
    return {name: own.get(name, "") for name in _columns(table)} | BLANK_ROWS.get(table, {})


def _without_anothers_picture(species: Row) -> Row:
    """A hack's own species has only taken the slug or the number of the one that is pictured."""
    shipped = _shipped("species").get(species["slug"], {"name": ""})
    is_known = fold(shipped["name"]) == fold(species["name"])
    return species if is_known else species | {"unpictured": "1"}


def _marked_if_new(place: Row) -> Row:
    """As an admin's place is, since nothing is known of when the story reaches it."""
    return place if place["slug"] in _shipped("locations") else place | {"edited": "1"}


class _PackSource:
    def __init__(self, pack: Pack, site: Catalog, names: Row) -> None:
        self._pack, self._site, self._names = pack, site, names

    def rows(self, table: str) -> Iterable[Row]:
        if table == "learnsets" and self._pack.has(table):
            return _with_blanks(self._pack, table)
        if table == "species":
            return map(_without_anothers_picture, completed_rows(self._pack, table))
        if table == "locations":
            return map(_marked_if_new, completed_rows(self._pack, table))
        if table in (*LAID_OVER, *REPLACED):
            return completed_rows(self._pack, table)
        if table == "settings":
            return [self._site.settings | self._settings()]
        if table == "sets":
            return _shipped(table).values()
        rows = fixture_rows(table)
        if table in ("games", "versions"):
            return map(self._renamed, rows)
        return rows

    def _settings(self) -> Row:
        pack, settings = self._pack, self._pack.settings
        versions = (row["slug"] for row in fixture_rows("versions"))
        return {
            "hidden_games": LIST_SEPARATOR.join(each for each in GAMES if each != pack.game),
            "hidden_versions": LIST_SEPARATOR.join(v for v in versions if v not in pack.versions),
            "split_by_move": str(int(settings.split_by_move)),
            "critical_multiplier": str(settings.critical_multiplier),
            "critical_odds": "/".join(map(str, settings.critical_odds)),
            "badge_boosts": str(int(settings.badge_boosts)),
            "explosion_halves_defense": str(int(settings.explosion_halves_defense)),
        }

    def _renamed(self, row: Row) -> Row:
        """The game and its versions go by the pack's name."""
        pack = self._pack
        if row["slug"] not in (pack.game, *pack.versions):
            return row
        is_of_a_pair = row["slug"] != pack.game and len(pack.versions) > 1
        return row | {
            column: f"{name} ({row[column]})" if is_of_a_pair else name
            for column, name in self._names.items()
        }

    def deleted(self) -> dict[str, dict[str, str]]:
        return {}

    def cached_build(self, table: str, needs: object, build: Callable[[], T]) -> T:
        return build()
