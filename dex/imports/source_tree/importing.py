"""The import of a whole game: one plan, which is previewed and written as a spreadsheet's is."""

import io
from dataclasses import dataclass

from dex.imports.source_tree import encounters, items, learnsets, moves, species, teams, types
from dex.imports.source_tree.drafting import Draft
from dex.imports.source_tree.files import Tree
from dex.imports.source_tree.initializers import Node
from dex.imports.source_tree.maps import Atlas
from dex.imports.source_tree.source import Found, Source
from dex.imports.source_tree.trainers import Trainers
from dex.models.base import slug_from
from dex.models.bookkeeping import current_revision
from dex.records import GAMES
from dex.spreadsheets.importing import Plan
from dex.spreadsheets.jobs import Job
from dex.spreadsheets.problems import Problem, Refused
from dex.store.reading import snapshot
from dex.translation import gettext as _

MAX_NAME_LENGTH = 30  # which leaves room for a version's name after it
# All that an import may write to, but for the one setting that a split by move turns on.
TABLES = (
    *("games", "versions", "types", "type-chart", "moves", "abilities", "items", "species"),
    *("wild-items", "evolutions", "learnsets", "locations", "encounters", "trainers"),
    *("team-members", "save-numbers"),
)
_MOST_NOTES = 500
_BATTLE_CODE = "src/battle_main.c"


@dataclass(frozen=True)
class GameJob(Job):
    """The admin's import of a ZIP. Its `table` is the game's name."""

    def plan(self) -> Plan:
        return plan_game(Tree.zipped(io.BytesIO(self.content)), self.table)


def plan_game(tree: Tree, name: str) -> Plan:
    """Raises `Refused` if it is no tree that we can read. What it cannot understand is a note."""
    name = " ".join(name.split())
    game = _slug(name)
    source = Source(tree)
    with snapshot():
        revision, draft = current_revision(), Draft(source, game)
        if game in draft.rows("versions") or game in GAMES:
            raise Refused(
                Problem(_("“%(name)s” is the name of another game or version.") % {"name": name})
            )
        draft.put("games", [Found(Node("", 0), {"slug": game, "name": name, "base": source.base})])
        _read(draft, name)
    notes = list(source.notes)
    if more := notes[_MOST_NOTES:]:
        notes[_MOST_NOTES:] = [_("… and %(more)s more.") % {"more": len(more)}]
    limits = _(
        "Only data tables are read. Changes to the battle code are not, and nor are gifts, "
        "fixed encounters or items on the ground."
    )
    unchanged = sum(each.unchanged for each in draft.plans)
    return Plan(revision, draft.plans, list(map(Problem, [limits, *notes])), unchanged)


def _slug(name: str) -> str:
    slug = slug_from(name)
    if not slug or max(len(name), len(slug)) > MAX_NAME_LENGTH or not name.isprintable():
        message = _("The game's name needs a letter or a digit, and at most %(most)s characters.")
        raise Refused(Problem(message % {"most": MAX_NAME_LENGTH}))
    return slug


def _read(draft: Draft, name: str) -> None:
    """Each table after those that it refers to."""
    source = draft.source
    types.read_types(draft)
    types.read_chart(draft)
    moves.read_moves(draft)
    species.read_abilities(draft)
    item_numbers = items.read_items(draft)
    species.read_species(draft)
    species.read_wild_items(draft)
    species.read_evolutions(draft)
    pokedex = teams.Pokedex(
        species.species_names(source),
        learnsets.read_learnsets(draft),
        draft.as_planned("species"),
        not source.tree.has(_BATTLE_CODE) or "nameHash << 8" in source.tree.text(_BATTLE_CODE),
    )
    atlas = Atlas(draft)
    encounters.read_encounters(draft, atlas, name)
    source.forget()
    numbers = {
        "species": _numbers(draft, "species"),
        "move": _numbers(draft, "moves"),
        "item": item_numbers,
        "location": atlas.numbers,
        "trainer": Trainers(draft, atlas.trainers()).read(pokedex),
    }
    rows = (
        Found(
            Node("include/constants", 0),
            {"game": draft.game, "kind": kind, "number": str(number), "means": slug},
        )
        for kind, slugs in numbers.items()
        for number, slug in slugs.items()
    )
    draft.put("save-numbers", rows, lambda row: row["game"] == draft.game)


def _numbers(draft: Draft, table: str) -> dict[int, str]:
    value = draft.source.macros.value
    return {number: slug for name, slug in draft.slugs[table].items() if (number := value(name))}
