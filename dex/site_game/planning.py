"""The plan that makes a pack one of the site's own games.

A pack stands in for its cartridge, but a site has both. So the game gets a slug of its own, which
its trainers, versions and learnsets take in place of the cartridge's.
"""

from collections.abc import Iterator

from dex.catalog.index import fold
from dex.catalog.join_tables import teaches
from dex.games.encounter_tables import TABLE_METHODS
from dex.imports.story import STORY_COLUMNS
from dex.models.bookkeeping import current_revision
from dex.packs.overlay import completed_rows
from dex.packs.pack import BattleSettings, Pack
from dex.records import GAMES
from dex.shipped.fixture_files import LIST_SEPARATOR, Row, split_list
from dex.site_game.corrections import edited_cells
from dex.site_game.planner import Planner
from dex.spreadsheets.importing import ImportPlan
from dex.spreadsheets.problems import ImportRefused, Problem
from dex.store.reading import snapshot
from dex.store.tables import all_tables
from dex.store.writing import Author
from dex.translation import gettext as _
from dex.vocabulary.slugs import slug_from

MAX_NAME_LENGTH = 30  # which leaves room for a version's name after it
# All that an import may write to, but for the rules of battle in the site's settings.
TABLES = (
    *("games", "versions", "types", "type-chart", "moves", "abilities", "items", "species"),
    *("wild-items", "evolutions", "learnsets", "locations", "encounters", "trainers"),
    *("team-members", "save-numbers"),
)
_NUMBERED_TABLES = {"move": "moves", "item": "items", "location": "locations"}
_NUMBERED_TABLES |= {"species": "species", "trainer": "trainers", "tutor": "moves"}
_LEARNSET_KEY = ("species", "move", "method", "level")


def import_author(name: str, user_id: int | None = None) -> Author:
    """By its reason, the next import tells its own writes from an editor's."""
    return Author(f"Import of {' '.join(name.split())}", user_id)


def game_slug(name: str) -> str:
    name = " ".join(name.split())
    slug = slug_from(name)
    if not slug or max(len(name), len(slug)) > MAX_NAME_LENGTH or not name.isprintable():
        message = _("The game's name needs a letter or a digit, and at most %(most)s characters.")
        raise ImportRefused(Problem(message % {"most": MAX_NAME_LENGTH}))
    return slug


def plan_game(pack: Pack) -> ImportPlan:
    """Raises `ImportRefused` if the pack's name cannot be a new game's."""
    with snapshot():
        revision, planner = current_revision(), Planner()
        _GamePlanner(pack, planner).plan()
    limits = _(
        "Only data tables are read. Changes to the battle code are not: "
        "set the commonest in Site settings, and under Types."
    )
    notes = [Problem(limits), *(Problem(str(each)) for each in pack.notes), *planner.notes]
    return ImportPlan(revision, planner.plans, notes, sum(each.unchanged for each in planner.plans))


class _GamePlanner:
    def __init__(self, pack: Pack, planner: Planner) -> None:
        self._pack, self._planner, self._game = pack, planner, game_slug(pack.name)
        is_a_pair = len(pack.versions) > 1
        self._versions = {
            v: f"{self._game}-{v}" if is_a_pair else self._game for v in pack.versions
        }
        self._slugs: dict[str, dict[str, str]] = {}  # by table: the site's slug for the pack's

    def plan(self) -> None:
        pack, put, game = self._pack, self._planner.put, self._game
        if game in self._planner.rows("versions") or game in GAMES:
            message = _("“%(name)s” is the name of another game or version.")
            raise ImportRefused(Problem(message % {"name": pack.name}))
        for table in ("types", "moves", "abilities", "items", "species", "locations"):
            self._slugs[table] = self._slugs_on_the_site(table)
        put("games", [{"slug": game, "name": pack.name, "base": pack.base}])
        self._plan_rules()
        for table in ("moves", "abilities", "items"):
            put(table, self._named_rows(table))
        species = put("species", self._named_rows("species"))
        held = (row | {"game": game} for row in self._rows("wild-items"))
        put("wild-items", held, lambda row: row["game"] == game)
        if pack.has("evolutions"):
            own = (row for row in self._rows("evolutions") if row["from"] in species)
            put("evolutions", own, lambda row: row["from"] in species)
        self._plan_learnsets(species)
        put("locations", self._named_rows("locations"))
        self._plan_encounters()
        self._plan_trainers()
        put("save-numbers", self._numbers(), lambda row: row["game"] == game)

    def _renamed(self, name: str) -> dict[str, str]:
        """Today's slug, for each that an editor has changed."""
        rows = self._planner.rows(name)
        pairs = ((old, slug) for slug in rows for old in split_list(rows[slug]["former_slugs"]))
        return {old: slug for old, slug in pairs if old not in rows}

    def _slugs_on_the_site(self, name: str) -> dict[str, str]:
        """An editor may also have added the same thing by hand, under another slug."""
        table, rows, found = all_tables()[name], self._planner.rows(name), self._renamed(name)
        own = {row["slug"]: row for row in self._pack.rows(name)}
        added = {
            fold(text): slug
            for slug, row in rows.items()
            if slug not in table.shipped and slug not in own and slug not in found.values()
            for text in (row["name"], slug)
        }
        for slug, row in own.items():
            if slug not in rows and slug not in found and slug not in table.shipped:
                match = added.get(fold(slug)) or added.get(fold(row["name"]))
                found |= {slug: match} if match and match not in found.values() else {}
        return found

    def _on_the_site(self, name: str, row: Row) -> Row:
        """With the site's slug for itself, and for each thing that it refers to."""
        targets = {column.name: target.name for _i, column, target in all_tables()[name].references}
        for column, table in (targets | {"slug": name}).items():
            if slug := self._slugs.get(table, {}).get(row.get(column, "")):
                row[column] = slug
        return row

    def _rows(self, name: str) -> Iterator[Row]:
        return (self._on_the_site(name, row) for row in self._pack.rows(name))

    def _named_rows(self, name: str) -> Iterator[Row]:
        """A row that the site has gets only the cells that were read."""
        stored, shipped = self._planner.rows(name), all_tables()[name].shipped
        whole = {row["slug"]: row for row in completed_rows(self._pack, name)}
        for row in self._pack.rows(name):
            slug = row["slug"]
            is_stored = self._slugs[name].get(slug, slug) in stored
            if not is_stored and slug in shipped:  # An editor deleted it.
                row.update(whole[slug])
            elif not is_stored and name == "types":
                row["category"] = whole[slug]["category"]
            if slug not in shipped and (is_stored or name == "moves"):
                row.pop("number", None)  # The site numbers what is added to it.
            if is_stored and name == "abilities":
                row.pop("unknown_effect", None)  # An editor may have given it an effect.
            yield self._on_the_site(name, row)

    def _keeping_corrections(
        self, name: str, rows: list[Row], columns: tuple[str, ...]
    ) -> Iterator[Row]:
        """Without the cells that an editor has set. Each one that would differ is noted."""
        table, reason = all_tables()[name], import_author(self._pack.name).reason
        stored = {table.key(each.cells): each for each in self._planner.stored(name)}
        keys = [table.key(table.cells(row)) for row in rows]
        edited = edited_cells(table, columns, (stored[k].pk for k in keys if k in stored), reason)
        for key, row in zip(keys, rows, strict=True):
            now = self._planner.rows(name).get(key, {})
            usual = table.row(cells) if (cells := table.shipped.get(key)) else {}
            kept = {
                column
                for column in (edited[stored[key].pk] if now else ())
                if row.get(column, now[column]) != now[column] != usual.get(column)
            }
            if kept:
                message = _("%(row)s keeps what an editor set: %(columns)s.")
                values = {"row": f"{name}: {key}", "columns": ", ".join(sorted(kept))}
                self._planner.notes.append(Problem(message % values))
            yield {column: cell for column, cell in row.items() if column not in kept}

    def _plan_rules(self) -> None:
        """An import never turns off a setting, as it cannot see most of the code."""
        put, settings = self._planner.put, self._pack.settings
        types = list(self._named_rows("types"))
        own = put("types", self._keeping_corrections("types", types, ("category",)))
        if self._pack.has("type-chart"):

            def is_own(row: Row) -> bool:
                return {row["attacking"], row["defending"]} <= own

            put("type-chart", self._rows("type-chart"), is_own)
        changed = {"split_by_move": "1"} if settings.split_by_move else {}
        if settings.critical_odds != BattleSettings().critical_odds:
            changed["critical_odds"] = "/".join(map(str, settings.critical_odds))
        if changed:
            rows = self._keeping_corrections("settings", [{"site": "main"} | changed], (*changed,))
            put("settings", rows)

    def _plan_learnsets(self, species: set[str]) -> None:
        """A fan game follows its cartridge's, so only the differences are stored."""
        game, found, dropped = self._game, [], set()
        own = (row for row in self._rows("learnsets") if not row.get("games"))
        wanted = {_learnset_key(row): row for row in own if row["species"] in species}
        for row in self._planner.rows("learnsets").values():
            if row["species"] in species:
                holds = wanted.pop(_learnset_key(row), None) is not None
                if not holds and row["games"] == game:
                    dropped.add(_learnset_key(row))
                else:
                    found.append(row | _game_cells(row, game, self._pack.base, holds=holds))
        found += [row | {"games": game} for row in wanted.values()]
        self._planner.put("learnsets", found, lambda row: _learnset_key(row) in dropped)

    def _plan_encounters(self) -> None:
        """Gifts and fixed encounters that an editor added stay."""
        game, rows = self._game, list(self._rows("encounters"))
        if not rows:
            return
        titles = all_tables()["versions"].shipped
        versions = [
            {"slug": slug, "name": f"{self._pack.name} ({_name_of(titles[version])})", "game": game}
            for version, slug in self._versions.items()
            if slug != game
        ]
        self._planner.put("versions", versions, lambda row: row["game"] == game)
        own = {game, *(f"{game}-{version}" for version in titles)}
        self._planner.put(
            "encounters",
            (row | {"version": self._versions[row["version"]]} for row in rows),
            lambda row: row["version"] in own and row["method"] in TABLE_METHODS,
        )

    def _plan_trainers(self) -> None:
        pack, game, put = self._pack, self._game, self._planner.put
        renamed = self._renamed("trainers")
        own = (game + row["slug"].removeprefix(pack.base) for row in pack.rows("trainers"))
        self._slugs["trainers"] = {
            row["slug"]: renamed.get(slug, slug)
            for row, slug in zip(pack.rows("trainers"), map(slug_from, own), strict=True)
        }
        rows = [self._trainer(row) for row in self._rows("trainers")]
        # A trainer that an editor added has no number, and stays.
        imported = {
            row["means"]
            for row in self._planner.rows("save-numbers").values()
            if (row["game"], row["kind"]) == (game, "trainer")
        }
        kept = self._keeping_corrections("trainers", rows, STORY_COLUMNS)
        slugs = put("trainers", kept, lambda row: row["slug"] in imported)
        members = (row for row in self._rows("team-members") if row["trainer"] in slugs)
        put(
            "team-members",
            members,
            lambda row: row["trainer"] in slugs or row["trainer"] in imported,
        )

    def _trainer(self, row: Row) -> Row:
        """One of the other version's, in a game that has only one, is never met."""
        version = self._versions.get(row["version"])
        is_met = row["met"] == "1" and (version or not row["version"])
        own_version = version if version and version != self._game else ""
        cells = {"game": self._game, "version": own_version, "met": str(int(bool(is_met)))}
        return row | cells

    def _numbers(self) -> Iterator[Row]:
        for row in self._pack.rows("save-numbers"):
            slug = self._slugs[_NUMBERED_TABLES[row["kind"]]].get(row["means"], row["means"])
            yield row | {"game": self._game, "means": slug}


def _name_of(version: tuple[str, ...]) -> str:
    return all_tables()["versions"].row(version)["name"]


def _learnset_key(row: Row) -> tuple[str, ...]:
    return tuple([row[column] for column in _LEARNSET_KEY])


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
