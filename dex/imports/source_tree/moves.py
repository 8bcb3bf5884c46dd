"""Moves."""

from dex.imports.effects import GameEffect, MoveData, move_cells
from dex.imports.source_tree.builder import PackBuilder, SourceRow
from dex.imports.source_tree.initializers import Node
from dex.shipped.fixture_files import Row
from dex.vocabulary.pret_constants import key_of

_CATEGORY_FIELDS = ("category", "split", "physicality")


def read_moves(builder: PackBuilder) -> None:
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
        shown = names[entry.label].text if entry.label in names else ""
        cells = builder.named("moves", entry.label, shown)
        found.append(SourceRow(entry, cells | _move(builder, entry, cells["slug"])))
    builder.put("moves", found)
    if any(entry.get(*_CATEGORY_FIELDS) for entry in entries):
        builder.draft.change_settings(split_by_move=True)


def _move(builder: PackBuilder, entry: Node, slug: str) -> Row:
    source, kind = builder.source, entry.get("type")
    constant = source.constant(entry.get("effect"), "EFFECT_") or "EFFECT_HIT"
    move = MoveData(
        GameEffect(key_of(constant), constant, (entry.get("effect") or entry).place),
        builder.slug_of_field("types", kind, "TYPE_") if kind else "normal",
        power=source.number(entry.get("power")),
        chance=source.number(entry.get("secondaryEffectChance")),
        accuracy=source.number(entry.get("accuracy")),
        flags=[key_of(each) for each in (entry.get("flags") or entry).words("FLAG_")],
        category=str(entry.get(*_CATEGORY_FIELDS)).rpartition("_")[2].lower(),
    )
    return move_cells(builder.draft, slug, move) | {
        "pp": str(source.number(entry.get("pp"))),
        "priority": str(source.number(entry.get("priority"))),
        "target": key_of(source.constant(entry.get("target"), "MOVE_TARGET_")) or "selected",
    }
