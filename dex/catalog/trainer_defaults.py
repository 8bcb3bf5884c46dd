"""What the games derive for a trainer's Pokémon, where their data does not say."""

import string
from collections.abc import Iterable, Sequence

from dex.records import Gender

# In the games' order: each raises one stat and lowers another, of Atk, Def, Spe, SpA and SpD.
NATURES = (
    *("hardy", "lonely", "brave", "adamant", "naughty"),
    *("bold", "docile", "relaxed", "impish", "lax"),
    *("timid", "hasty", "serious", "jolly", "naive"),
    *("modest", "mild", "quiet", "bashful", "rash"),
    *("calm", "gentle", "sassy", "careful", "quirky"),
)
# The games' own character codes. Any other character counts as 0, like a space.
_CODES = {
    **{each: 0xBB + n for n, each in enumerate(string.ascii_uppercase + string.ascii_lowercase)},
    **{each: 0xA1 + n for n, each in enumerate("0123456789!?.-")},
    "É": 0x06,
    "é": 0x1B,
    "&": 0x2D,
    "+": 0x2E,
    "'": 0xB4,
    "’": 0xB4,
    "♂": 0xB5,
    "♀": 0xB6,
    ",": 0xB8,
    "/": 0xBA,
}
_MAX_MOVES = 4


def in_capitals(name: str) -> str:
    """One of our names as the cartridges spell it."""
    return name.upper().replace("NIDORAN-F", "NIDORAN♀").replace("NIDORAN-M", "NIDORAN♂")


def low_byte(*, female: bool, double: bool) -> int:
    """Of each member's personality value. The rest is a running sum of the names' characters."""
    return 0x80 if double else 0x78 if female else 0x88


def personalities(
    trainer_name: str, species_names: Iterable[str], *, female: bool, double: bool = False
) -> list[int]:
    """Each member's personality value, from the names as the game spells them (in capitals)."""
    found, total = [], 0
    for name in species_names:
        total += sum(_CODES.get(each, 0) for each in trainer_name + name)
        found.append((total << 8) + low_byte(female=female, double=double))
    return found


def nature_of(personality: int) -> str:
    return NATURES[personality % len(NATURES)]


def gender_of(personality: int, percent_female: float | None) -> Gender:
    if percent_female is None:
        return Gender.NONE
    threshold = 256 if percent_female == 100 else int(percent_female * 255 / 100)
    return Gender.FEMALE if personality & 0xFF < threshold else Gender.MALE


def moves_at(level: int, learned: Sequence[tuple[int, str]]) -> tuple[str, ...]:
    """What a wild or a trainer's Pokémon knows, from its level moves in the game's order."""
    known: list[str] = []
    for needed, move in learned:
        if needed > level:
            break
        if move not in known:
            known = [*known, move][-_MAX_MOVES:]
    return tuple(known)
