"""The described lists of effects in `fixtures/effects/`. No Django.

A description is filled in from the move or item, so it stays right when an admin edits one.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Literal

from dex.shipped.fixture_files import fixture_rows

EffectList = Literal["moves", "abilities", "held-items", "bag-items"]

DESCRIPTION_LANGUAGES = ("en", "es")


class Power(StrEnum):
    """What a move's effect needs of its listed power."""

    NONE = "none"
    LISTED = "listed"
    VARIABLE = "variable"


@dataclass(frozen=True, slots=True)
class Effect:
    key: str
    texts: Mapping[str, str]  # by language, with placeholders such as {chance}
    power: Power

    def outline(self, language: str) -> str:
        """Its description with N for its number and X for its type."""
        return re.sub(r"\{\w+\}", "N", self.texts[language].replace("{type}", "X"))

    def needs(self, placeholder: str) -> bool:
        return f"{{{placeholder}}}" in self.texts["en"]


@cache
def effects(kind: EffectList) -> Mapping[str, Effect]:
    return {
        row["effect"]: Effect(
            row["effect"],
            {language: row[language] for language in DESCRIPTION_LANGUAGES},
            Power(row.get("power", "none")),
        )
        for row in fixture_rows(f"effects/{kind}")
    }
