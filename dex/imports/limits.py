"""What a row must keep to, since a pack does not pass through the site's own checks."""

import re
from functools import cache

from dex.packs.pack import Note
from dex.shipped.fixture_files import Row, fixture_rows
from dex.stats import MAX_EV, MAX_IV, MAX_LEVEL, STAT_KEYS
from dex.translation import gettext_noop

_BYTE, _LEVEL = (1, 255), (1, MAX_LEVEL)
RANGES: dict[str, dict[str, tuple[int, int]]] = {
    "species": {
        **dict.fromkeys((*STAT_KEYS, "catch_rate", "egg_cycles"), _BYTE),
        **{f"ev_{key}": (0, 3) for key in STAT_KEYS},
        "number": (1, 99_999),
        "weight_hg": (1, 99_999),
        "height_dm": (1, 9_999),
        "base_exp": (1, 999),
        "friendship": (0, 255),
    },
    "moves": {
        "power": (0, 255),
        "accuracy": (1, 100),
        "pp": (1, 99),
        "priority": (-7, 7),
        "effect_chance": (0, 100),
    },
    "items": {"price": (0, 999_999), "amount": (0, 999)},
    "evolutions": {"level": _LEVEL, "beauty": _BYTE},
    "encounters": {"min_level": _LEVEL, "max_level": _LEVEL, "percent": (1, 100)},
    "team-members": {"level": _LEVEL, "iv": (0, MAX_IV), "friendship": (0, 255)},
    "save-numbers": {"number": (0, 65_535)},
}

# The cartridges use every value that these can have.
_CHOICES = {
    "species": {"growth": "growth", "egg_group1": "egg_group1", "egg_group2": "egg_group1"},
    "moves": {"target": "target"},
    "type-chart": {"multiplier": "multiplier"},
    "team-members": {"nature": "nature"},
}
_SPREADS = {"ivs": MAX_IV, "evs": MAX_EV}
_NEEDED_IF_NEW = {"species": ("name", "type1", "ability1"), "trainers": ("name",)}
_PERCENTAGE = re.compile(r"100|[0-9]{1,2}(\.[0-9]{1,9})?|")
_OUT_OF_RANGE = gettext_noop(
    "This was left out, because “%(column)s” is %(value)s. It must be from %(low)s to %(high)s."
)


def problem_with(table: str, row: Row, *, is_new: bool) -> Note | None:
    """Why the row cannot be kept, if it cannot."""
    for column, (low, high) in RANGES.get(table, {}).items():
        if row.get(column) and not low <= int(row[column]) <= high:
            return _out_of_range(column, row[column], low, high)
    for column, most in _SPREADS.items():
        if row.get(column) and not all(0 <= int(n) <= most for n in row[column].split("/")):
            return _out_of_range(column, row[column], 0, most)
    if not _PERCENTAGE.fullmatch(row.get("percent_female", "")):
        return _out_of_range("percent_female", row["percent_female"], 0, 100)
    for column, like in _CHOICES.get(table, {}).items():
        if row.get(column) and row[column] not in _values(table, like):
            message = gettext_noop("This was left out, because “%(column)s” cannot be %(value)s.")
            return Note(message, {"column": column, "value": row[column][:60]})
    for column in _NEEDED_IF_NEW.get(table, ()) if is_new else ():
        if not row.get(column):
            message = gettext_noop("This was left out, because it has no “%(column)s”.")
            return Note(message, {"column": column})
    return None


def _out_of_range(column: str, value: str, low: int, high: int) -> Note:
    return Note(_OUT_OF_RANGE, {"column": column, "value": value[:60], "low": low, "high": high})


@cache
def _values(table: str, column: str) -> frozenset[str]:
    rows = fixture_rows(table)
    neutral = {"1"} if table == "type-chart" else set()
    return frozenset({row[column] for row in rows} | neutral)
