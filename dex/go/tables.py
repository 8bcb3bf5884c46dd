"""The names of GO's tables, and the form of their cells. No Django."""

import hashlib

from dex.shipped.fixture_files import Row

EDITION = "go/edition"
TYPES = "go/types"
MOVES = "go/moves"
SPECIES = "go/species"

SOURCE = "pvpoke"  # the key of the edition's one row
MOVE_LISTS = ("fast_moves", "charged_moves", "hard_to_get")
ID_PATTERN = r"\A[A-Za-z0-9_-]{1,60}\Z"
LONGEST_NAME = 60

_NOT_IN_A_GAMEMASTER = ("name_es", "former_slugs", "edited")


def chance_cell(chance: float) -> str:
    return f"{chance:.6f}".rstrip("0").rstrip(".")


def fingerprint(row: Row) -> str:
    """A hash of those cells of a species or a move that come from a gamemaster file."""
    # Fingerprints are stored, and those from before these columns existed must still match.
    said = row.items() - {("level_floor", ""), ("extra_moves", "")}
    facts = sorted(cell for cell in said if cell[0] not in _NOT_IN_A_GAMEMASTER)
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]
