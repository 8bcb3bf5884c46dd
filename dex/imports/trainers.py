"""What both readers make of a trainer, once its team and its place are known."""

from collections.abc import Callable, Iterable, Sequence

from dex.catalog.index import fold
from dex.imports.draft import Draft
from dex.imports.names import is_same_name
from dex.imports.story import cartridge_classes, cartridge_trainers, is_cartridge_class
from dex.shipped.fixture_files import Row, fixture_rows
from dex.stats import MAX_IV, MAX_LEVEL
from dex.translation import gettext_noop

TEAM_SIZE = 6
# In the order of their bits in Emerald.
AI_FLAGS = (
    *("check-bad-move", "try-to-faint", "check-viability", "setup-first-turn", "risky"),
    *("prefer-strongest-move", "prefer-baton-pass", "double-battle", "hp-aware"),
    "try-sunny-day-start",
)
# The game's index of each of our stats: it has Speed fourth.
STAT_INDEXES = (0, 1, 2, 4, 5, 3)
_BYTE = 255


def name_cells(base: str, name: str, class_name: str, known: Row | None) -> Row:
    """What the game has not renamed keeps our spelling, and so its Spanish."""
    if is_cartridge_class(base, class_name.rstrip("♂♀")):
        class_name = class_name.rstrip("♂♀")
    cells = {"name": name, "name_es": "", "class": class_name, "class_es": ""}
    if known and is_same_name(name, known["name"]):
        cells |= {"name": known["name"], "name_es": known["name_es"]}
    same_class = cartridge_classes(base).get(fold(class_name), ())
    for row in [known] if known and is_same_name(class_name, known["class"]) else same_class[:1]:
        cells |= {"class": row["class"], "class_es": row["class_es"]}
    return cells


def numbered_cells(name: str, slugs: Iterable[str]) -> Row:
    """Four cells, such as `move1` to `move4`."""
    return {f"{name}{n}": slug for n, slug in enumerate([*slugs, "", "", "", ""][:4], 1)}


def iv_of(strength: int) -> str:
    return str(max(0, min(strength, _BYTE)) * MAX_IV // _BYTE)


def spread_of(numbers: Sequence[int]) -> str:
    """From the game's order of stats."""
    return "/".join(str(numbers[index]) for index in STAT_INDEXES)


def nearest_level(draft: Draft, where: str, level: int) -> int:
    """A hack may use one over 100 to mean that it scales with the player's."""
    nearest = max(1, min(level, MAX_LEVEL))
    if nearest != level:
        message = gettext_noop("There is no level %(level)s, so it is taken as %(nearest)s.")
        draft.notes.add(where, message, level=level, nearest=nearest)
    return nearest


def add_allies(draft: Draft, team_of: Callable[[str], list[Row]]) -> None:
    """The player's ally is in no game's table of trainers. It also drops partners who are gone."""
    known = cartridge_trainers(draft.base)
    for ally in sorted({row["ally"] for row in draft.rows("trainers")} & known.keys()):
        if draft.add(
            "trainers", {c: cell for c, cell in known[ally].items() if c != "former_slugs"}
        ):
            usual = (row for row in fixture_rows("team-members") if row["trainer"] == ally)
            if not (team := team_of(ally)):
                message = gettext_noop(
                    "This ally's team was not found, so the cartridge's is used."
                )
                draft.notes.add(known[ally]["name"], message)
            draft.extend("team-members", team or usual)
    for row in draft.rows("trainers"):
        if not draft.has("trainers", row["partner"]):
            row["partner"] = ""
