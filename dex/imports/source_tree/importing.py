"""The import of a whole game: one plan, which is previewed and written as a spreadsheet's is."""

import io
from dataclasses import dataclass

from dex.imports.source_tree import encounters, items, learnsets, moves, species, teams, types
from dex.imports.source_tree.builder import ImportBuilder
from dex.imports.source_tree.files import Tree
from dex.imports.source_tree.initializers import Node
from dex.imports.source_tree.maps import MapIndex
from dex.imports.source_tree.source import Source, SourceRow
from dex.imports.source_tree.trainers import TrainerReader
from dex.models.base import slug_from
from dex.models.bookkeeping import current_revision
from dex.records import GAMES
from dex.spreadsheets.importing import ImportPlan
from dex.spreadsheets.jobs import ImportJob
from dex.spreadsheets.problems import ImportRefused, Problem
from dex.store.reading import snapshot
from dex.translation import gettext as _

MAX_NAME_LENGTH = 30  # which leaves room for a version's name after it
# All that an import may write to, but for the one setting that a split by move turns on.
TABLES = (
    *("games", "versions", "types", "type-chart", "moves", "abilities", "items", "species"),
    *("wild-items", "evolutions", "learnsets", "locations", "encounters", "trainers"),
    *("team-members", "save-numbers"),
)
_MAX_NOTES = 500
_BATTLE_CODE = "src/battle_main.c"


@dataclass(frozen=True)
class GameJob(ImportJob):
    """The admin's import of a ZIP. Its `table` is the game's name."""

    def plan(self) -> ImportPlan:
        return plan_game(Tree.zipped(io.BytesIO(self.content)), self.table)


def plan_game(tree: Tree, name: str) -> ImportPlan:
    """Raises `ImportRefused` for an unreadable tree. Lesser problems become notes."""
    name = " ".join(name.split())
    game = _slug(name)
    source = Source(tree)
    with snapshot():
        revision, builder = current_revision(), ImportBuilder(source, game)
        if game in builder.rows("versions") or game in GAMES:
            raise ImportRefused(
                Problem(_("“%(name)s” is the name of another game or version.") % {"name": name})
            )
        builder.put(
            "games", [SourceRow(Node("", 0), {"slug": game, "name": name, "base": source.base})]
        )
        _read(builder, name)
    notes = list(source.notes)
    if more := notes[_MAX_NOTES:]:
        notes[_MAX_NOTES:] = [_("… and %(more)s more.") % {"more": len(more)}]
    limits = _(
        "Only data tables are read. Changes to the battle code are not, and nor are gifts, "
        "fixed encounters or items on the ground."
    )
    unchanged = sum(each.unchanged for each in builder.plans)
    return ImportPlan(revision, builder.plans, list(map(Problem, [limits, *notes])), unchanged)


def _slug(name: str) -> str:
    slug = slug_from(name)
    if not slug or max(len(name), len(slug)) > MAX_NAME_LENGTH or not name.isprintable():
        message = _("The game's name needs a letter or a digit, and at most %(most)s characters.")
        raise ImportRefused(Problem(message % {"most": MAX_NAME_LENGTH}))
    return slug


def _read(builder: ImportBuilder, name: str) -> None:
    """Reads the tables, each after those that it refers to."""
    source = builder.source
    types.read_types(builder)
    types.read_chart(builder)
    moves.read_moves(builder)
    species.read_abilities(builder)
    item_numbers = items.read_items(builder)
    species.read_species(builder)
    species.read_wild_items(builder)
    species.read_evolutions(builder)
    pokedex = teams.SpeciesData(
        species.species_names(source),
        learnsets.read_learnsets(builder),
        builder.as_planned("species"),
        not source.tree.has(_BATTLE_CODE) or "nameHash << 8" in source.tree.text(_BATTLE_CODE),
    )
    maps = MapIndex(builder)
    encounters.read_encounters(builder, maps, name)
    source.forget()
    numbers = {
        "species": _numbers(builder, "species"),
        "move": _numbers(builder, "moves"),
        "item": item_numbers,
        "location": maps.numbers,
        "trainer": TrainerReader(builder, maps.trainers()).read(pokedex),
    }
    rows = (
        SourceRow(
            Node("include/constants", 0),
            {"game": builder.game, "kind": kind, "number": str(number), "means": slug},
        )
        for kind, slugs in numbers.items()
        for number, slug in slugs.items()
    )
    builder.put("save-numbers", rows, lambda row: row["game"] == builder.game)


def _numbers(builder: ImportBuilder, table: str) -> dict[int, str]:
    value = builder.source.macros.value
    return {number: slug for name, slug in builder.slugs[table].items() if (number := value(name))}
