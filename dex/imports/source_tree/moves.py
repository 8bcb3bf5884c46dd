"""Moves."""

from functools import cache

from dex.imports.source_tree.builder import ImportBuilder
from dex.imports.source_tree.initializers import Node
from dex.imports.source_tree.source import SourceRow
from dex.records import VARIABLE_POWER
from dex.shipped.effects import Power, effects
from dex.shipped.fixture_files import LIST_SEPARATOR, Row, fixture_rows, split_list
from dex.translation import gettext as _
from dex.vocabulary.pret_constants import key_of
from dex.vocabulary.terms import MOVE_CATEGORIES, MOVE_FLAGS

# The cartridge tells these apart from the others of their effect by the move itself.
_VARIANTS = {
    **dict.fromkeys(("dig", "dive", "bounce"), "fly"),
    "whirlpool": "bind",
    "surf": "hit",
    "aromatherapy": "heal-bell",
    "struggle": "recoil-quarter",
}
_CATEGORY_FIELDS = ("category", "split", "physicality")


def read_moves(builder: ImportBuilder) -> None:
    source = builder.source
    table = source.required(("gBattleMoves",), "src/data/battle_moves.h")
    names = source.names("gMoveNames", "src/data/text/move_names.h", "MOVE_NONE")
    entries = [
        each
        for each in source.labelled(table, "MOVE_NONE")
        if each.label.startswith("MOVE_") and key_of(each.label)
    ]
    found = []
    for entry in entries:
        cells = builder.named(
            "moves", entry.label, names[entry.label].text if entry.label in names else ""
        )
        found.append(
            SourceRow(
                entry, cells | _move(builder, entry, builder.original("moves", cells["slug"]))
            )
        )
    builder.put("moves", found)
    if any(entry.get(*_CATEGORY_FIELDS) for entry in entries):
        builder.put("settings", [SourceRow(table, {"site": "main", "split_by_move": "1"})])


def _move(builder: ImportBuilder, entry: Node, original: Row) -> Row:
    source = builder.source
    cells = _effect(builder, entry, original)
    effect, accuracy = cells["effect"], source.number(entry.get("accuracy"))
    is_as_it_was = effect == original.get("effect")
    never_misses = not original["accuracy"] if is_as_it_was else effect in _never_missing()
    flags = {key_of(each) for each in (entry.get("flags") or entry).words("FLAG_")}
    flags |= {"sound"} & set(split_list(original.get("flags", "")))
    cells |= {
        "type": builder.slug_of_field("types", entry.get("type"), "TYPE_")
        if entry.get("type")
        else "normal",
        "accuracy": "" if never_misses or not accuracy else str(min(accuracy, 100)),
        "pp": str(source.number(entry.get("pp"))),
        "priority": str(source.number(entry.get("priority"))),
        "target": key_of(source.constant(entry.get("target"), "MOVE_TARGET_")) or "selected",
        "flags": LIST_SEPARATOR.join(each for each in MOVE_FLAGS if each in flags),
    }
    if given := entry.get(*_CATEGORY_FIELDS):
        category = str(given).rpartition("_")[2].lower()
        cells |= {"category": category} if category in MOVE_CATEGORIES else {}
    return cells


def _effect(builder: ImportBuilder, entry: Node, original: Row) -> Row:
    """The cells of the effect, power and chance. An unknown effect gets the nearest known one."""
    source, known = builder.source, effects("moves")
    constant = source.constant(entry.get("effect"), "EFFECT_") or "EFFECT_HIT"
    power, chance = (
        source.number(entry.get("power")),
        source.number(entry.get("secondaryEffectChance")),
    )
    effect, usual, unknown = key_of(constant), original.get("effect", ""), ""
    if _VARIANTS.get(usual) == effect:
        effect = usual
    if effect not in known or not _suits(known[effect].power, power):
        unknown = constant if effect not in known else f"{constant}, power {power}"
        effect = usual if usual and _suits(known[usual].power, power) else ""
        message = _("The site lacks the effect %(effect)s. Results that use it will say so.")
        source.note(entry.get("effect") or entry, message, effect=unknown)
    if effect and known[effect].needs("chance") and not chance:
        effect = ""
    if not effect:
        effect, power = ("hit", power) if power > VARIABLE_POWER else ("splash", 0)
    cells = {"effect": effect, "power": str(power), "unknown_effect": unknown[:60]}
    if known[effect].needs("chance") or effect != usual:
        cells["effect_chance"] = str(min(chance, 100))
    return cells


def _suits(needed: Power, power: int) -> bool:
    if needed is Power.LISTED:
        return power > VARIABLE_POWER
    return power == (VARIABLE_POWER if needed is Power.VARIABLE else 0)


@cache
def _never_missing() -> set[str]:
    """The effects that make no check of accuracy, whatever a move lists."""
    rows = fixture_rows("moves")
    return {row["effect"] for row in rows} - {row["effect"] for row in rows if row["accuracy"]}
