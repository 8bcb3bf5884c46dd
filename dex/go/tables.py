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
    """Equal for two rows of a species or a move that agree in all that a gamemaster file says."""
    # Fingerprints are stored, and those from before there were floors must stay true.
    said = row.items() - {("level_floor", "")}
    facts = sorted(cell for cell in said if cell[0] not in _NOT_IN_A_GAMEMASTER)
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]
