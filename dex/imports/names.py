"""Names as a game spells them, and as we do."""

import re

from dex.catalog.index import fold
from dex.shipped.fixture_files import Row, split_list

MAX_NAME_LENGTH = 60

_CONTROL_CODE = re.compile(r"\{[^{}]*\}|\\[a-z]|[$\x00-\x1f\x7f\ufffe\uffff]")
_CAPITALS = re.compile(r"(?<=[^\W\d_]|['’])[^\W\d_]+")
# The cartridges' own spellings of what we call something else, folded.
_OURS = {
    "faintattack": "feintattack",
    "hijumpkick": "highjumpkick",
    "smellingsalt": "smellingsalts",
    "vicegrip": "visegrip",
}


def display_name(text: str) -> str:
    """A name as the game holds it, in ordinary letters."""
    text = text.replace("{PKMN}", "POKéMON").replace("{POKEBLOCK}", "POKéBLOCK")
    text = " ".join(_CONTROL_CODE.sub(" ", text).split())
    if text.replace("é", "").isupper() and not re.fullmatch(r"[TH]M[0-9]+", text):
        text = _CAPITALS.sub(lambda found: found[0].lower(), text)
    return text[:MAX_NAME_LENGTH]


def is_same_name(shown: str, ours: str) -> bool:
    return fold(ours) in (fold(shown), _OURS.get(fold(shown)))


def is_called(row: Row, shown: str) -> bool:
    """Whether the game's name for a shipped row is only another spelling of ours."""
    known = (row["slug"], row["name"], *split_list(row.get("former_slugs", "")))
    return any(is_same_name(shown, each) for each in known)
