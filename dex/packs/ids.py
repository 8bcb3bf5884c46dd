"""The value of the parameter `pack`. No Django.

It is a stored pack's key, and then, after dots, the battle settings that a visitor has changed:
`3f9c….m150.tdark_ghost`. So a change of settings stores nothing, and outlives the pack in a link.
"""

import re
from collections.abc import Collection
from typing import Any

from msgspec import structs

from dex.packs.pack import DIGEST_LENGTH, BattleSettings

MAX_ID_LENGTH = 400
MAX_MULTIPLIER = 4
ODDS = "[1-9][0-9]{0,2}(?:/[1-9][0-9]{0,2}){4}"  # as they are typed: 16/8/4/3/2

_DIGEST = re.compile(f"[0-9a-f]{{{DIGEST_LENGTH}}}")
_FLAGS = {"b": "badge_boosts", "e": "explosion_halves_defense", "s": "split_by_move"}
_CHANGE = re.compile(f"[bes][01]|m(?:[1-3][0-9][0-9]|400)|o{ODDS.replace('/', '_')}|t[a-z0-9_-]+")


def is_digest(key: str) -> bool:
    """A visitor's pack goes by its digest, and a published one by its slug."""
    return bool(_DIGEST.fullmatch(key))


def key_of(pack_id: str) -> str:
    return pack_id.partition(".")[0]


def id_of(key: str, own: BattleSettings, wanted: BattleSettings) -> str:
    """For a pack whose `own` settings are changed to those that are `wanted`."""
    parts = [
        f"{letter}{getattr(wanted, name):d}"
        for letter, name in _FLAGS.items()
        if getattr(wanted, name) != getattr(own, name)
    ]
    if wanted.critical_multiplier != own.critical_multiplier:
        parts.append(f"m{round(wanted.critical_multiplier * 100)}")
    if wanted.critical_odds != own.critical_odds:
        parts.append("o" + "_".join(map(str, wanted.critical_odds)))
    if switched := wanted.physical_types ^ own.physical_types:
        parts.append("t" + "_".join(sorted(switched)))
    return ".".join([key, *parts])


def settings_of(pack_id: str, own: BattleSettings, types: Collection[str]) -> BattleSettings | None:
    """None if a change cannot be read. `types` are the slugs of the pack's."""
    changes: dict[str, Any] = {}
    for part in pack_id.split(".")[1:]:
        if not _CHANGE.fullmatch(part):
            return None
        letter, values = part[0], part[1:].split("_")
        if letter in _FLAGS:
            changes[_FLAGS[letter]] = values == ["1"]
        elif letter == "m":
            changes["critical_multiplier"] = int(values[0]) / 100
        elif letter == "o":
            changes["critical_odds"] = tuple(map(int, values))
        elif all(each in types for each in values):
            changes["physical_types"] = own.physical_types ^ frozenset(values)
        else:
            return None
    return structs.replace(own, **changes)
