"""A move's or an item's behaviour, from the effect that its game gives it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from dex.imports.draft import Draft, shipped
from dex.records import VARIABLE_POWER
from dex.shipped.effects import Power, effects
from dex.shipped.fixture_files import LIST_SEPARATOR, Row, split_list
from dex.translation import gettext_noop

# The cartridge tells these apart from the others of their effect by the move itself.
_VARIANTS = {
    **dict.fromkeys(("dig", "dive", "bounce"), "fly"),
    "whirlpool": "bind",
    "surf": "hit",
    "aromatherapy": "heal-bell",
    "struggle": "recoil-quarter",
}
FLAGS = ("contact", "kings-rock", "magic-coat", "mirror-move", "protect", "snatch", "sound")


@dataclass(frozen=True)
class GameEffect:
    key: str  # ours, if we have it
    label: str  # what the game calls it
    where: str


@dataclass(frozen=True)
class MoveData:
    effect: GameEffect
    type: str  # a slug; empty for ???
    power: int
    chance: int
    accuracy: int
    flags: Iterable[str]
    category: str = ""  # its own, in a game that splits them by move


def mark_unknown(draft: Draft, where: str, label: str) -> Row:
    message = gettext_noop("The site lacks the effect %(effect)s. Results that use it will say so.")
    draft.notes.add(where, message, effect=label)
    return {"unknown_effect": label[:60]}


def move_cells(draft: Draft, slug: str, move: MoveData) -> Row:
    original = shipped("moves").get(slug, {})
    cells = _effect_cells(draft, move, original)
    is_as_it_was = cells["effect"] == original.get("effect")
    never_misses = not original["accuracy"] if is_as_it_was else cells["effect"] in _never_missing()
    # Which moves are sounds is a list in the game's code.
    flags = {*move.flags, *({"sound"} & set(split_list(original.get("flags", ""))))}
    cells |= {
        "type": move.type,
        "accuracy": "" if never_misses or not move.accuracy else str(min(move.accuracy, 100)),
        "flags": LIST_SEPARATOR.join(each for each in FLAGS if each in flags),
    }
    if cells["power"] == "0":
        return cells | {"category": "status"}
    if not move.type:
        cells |= {"type": "normal"} | mark_unknown(draft, move.effect.where, "???")
    if move.category in ("physical", "special"):
        cells["category"] = move.category
    elif original.get("category", "status") == "status":
        is_physical = cells["type"] in draft.settings.physical_types
        cells["category"] = "physical" if is_physical else "special"
    return cells


def _effect_cells(draft: Draft, move: MoveData, original: Row) -> Row:
    """The effect, power and chance. An unknown effect gets the nearest known one."""
    known, power, usual = effects("moves"), move.power, original.get("effect", "")
    effect, cells = move.effect.key, {"unknown_effect": ""}
    if _VARIANTS.get(usual) == effect:
        effect = usual
    if effect in known and known[effect].power is Power.VARIABLE and power:
        power = VARIABLE_POWER  # The effect sets its own, whatever is listed.
    if effect not in known or not _suits(known[effect].power, power):
        label = move.effect.label + (f", power {power}" if effect in known else "")
        cells = mark_unknown(draft, move.effect.where, label)
        effect = usual if usual and _suits(known[usual].power, power) else ""
    if effect and known[effect].needs("chance") and not move.chance:
        effect = ""
    if not effect:
        effect, power = ("hit", power) if power > VARIABLE_POWER else ("splash", 0)
    if known[effect].needs("chance") or effect != usual:
        cells["effect_chance"] = str(min(move.chance, 100))
    return cells | {"effect": effect, "power": str(power)}


def _suits(needed: Power, power: int) -> bool:
    if needed is Power.LISTED:
        return power > VARIABLE_POWER
    return power == (VARIABLE_POWER if needed is Power.VARIABLE else 0)


@cache
def _never_missing() -> set[str]:
    """The effects that make no check of accuracy, whatever a move lists."""
    rows = shipped("moves").values()
    return {row["effect"] for row in rows} - {row["effect"] for row in rows if row["accuracy"]}


def held_item_cells(draft: Draft, held: GameEffect, amount: int) -> Row:
    effect, boosted = held.key, held.key.removesuffix("-power")
    cells = {"effect": "", "boosted_type": "", "unknown_effect": ""}
    if not effect:  # What a medicine heals is in code, and only repeated in the table.
        return cells
    if boosted != effect and draft.has("types", boosted):
        effect, cells["boosted_type"] = "type-power", boosted
    known = effects("held-items").get(effect)
    if known is None or (effect == "type-power" and not cells["boosted_type"]):
        return cells | mark_unknown(draft, held.where, held.label)
    is_percentage = "{amount}%" in known.texts["en"]
    if known.needs("amount") and (amount < 1 or (is_percentage and amount > 100)):
        label = f"{held.label}, {amount}"
        return cells | {"boosted_type": ""} | mark_unknown(draft, held.where, label)
    return cells | {"effect": effect, "amount": str(amount)}
