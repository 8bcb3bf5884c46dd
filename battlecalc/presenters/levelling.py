"""Who can level in a fight, and who would then pass the level cap."""

from typing import NamedTuple

from battlecalc.engine.analysis.levelling import levellings
from battlecalc.engine.battle.state import Battle
from battlecalc.presenters.narration import Narrator


class LevelRow(NamedTuple):
    name: str
    level: int
    first_after: str  # a foe's name
    last_level: int
    is_over_cap: bool  # before the fight
    passes_cap: bool


def level_rows(battle: Battle, cap: int | None) -> list[LevelRow]:
    mine, foes = Narrator(battle).names
    return [
        LevelRow(
            mine[member.place],
            member.own.level,
            foes[first_after.place],
            last_level,
            is_over_cap=cap is not None and member.own.level > cap,
            passes_cap=cap is not None and member.own.level <= cap < last_level,
        )
        for member, first_after, last_level in levellings(battle)
    ]
