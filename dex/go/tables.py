"""The names of GO's tables, and the form of their cells. No Django."""

EDITION = "go/edition"
TYPES = "go/types"
MOVES = "go/moves"
SPECIES = "go/species"

SOURCE = "pvpoke"  # the key of the edition's one row
MOVE_LISTS = ("fast_moves", "charged_moves", "hard_to_get")
ID_PATTERN = r"\A[A-Za-z0-9_-]{1,60}\Z"
LONGEST_NAME = 60


def chance_cell(chance: float) -> str:
    return f"{chance:g}"
