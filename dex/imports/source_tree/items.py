"""Items, and the moves that machines teach."""

import re
from collections.abc import Iterator

from dex.imports.draft import shipped
from dex.imports.effects import GameEffect, held_item_cells, mark_unknown
from dex.imports.source_tree.builder import PackBuilder, SourceRow
from dex.imports.source_tree.initializers import Node
from dex.imports.source_tree.macros import TOKEN
from dex.imports.source_tree.source import Source
from dex.shipped.fixture_files import Row
from dex.vocabulary.pret_constants import key_of

_HEADER, _JSON = "src/data/items.h", "src/data/items.json"
_MACHINE = re.compile(r"[th]m[0-9]+")
_POCKETS = ("items", "poke-balls", "berries", "machines")


def read_items(builder: PackBuilder) -> dict[int, str]:
    """Gives the slugs by the game's numbers. Key items and mail are left out, as ours are."""
    source, found, numbers = builder.source, [], {}
    entries = list(_entries(source))
    if not entries:
        source.note_missing("gItems", _HEADER)
    for index, entry in enumerate(entries):
        constant, name = str(entry.get("itemId") or entry.label), entry.get("name", "english")
        pocket = key_of(str(entry.get("pocket")))
        is_unused = not key_of(constant) or name is None or not name.text.strip("?")
        if is_unused or name is None or pocket not in _POCKETS or constant.endswith("_MAIL"):
            continue
        cells = builder.named("items", constant, name.text)
        builder.slugs["items"][entry.label or constant] = cells["slug"]
        numbers[source.macros.value(constant) or index] = cells["slug"]
        cells |= {"pocket": pocket, "price": str(source.number(entry.get("price")))}
        found.append(SourceRow(entry, cells | _effect(builder, entry, cells["slug"])))
    machines = [each.cells for each in found if _MACHINE.fullmatch(each.cells["slug"])]
    machines.sort(key=lambda cells: (cells["slug"][0] == "h", int(cells["slug"][2:])))
    taught = _machines_moves(source)
    if len(taught) == len(machines):
        for cells, (where, move) in zip(machines, taught, strict=True):
            cells["teaches"] = builder.slug("moves", move, where)
    elif machines:
        source.note_missing("sTMHMMoves", "src/data/party_menu.h")
    builder.teaches = {cells["slug"]: cells.get("teaches", "") for cells in machines}
    builder.put("items", found)
    return {number: slug for number, slug in numbers.items() if builder.draft.has("items", slug)}


def _entries(source: Source) -> Iterator[Node]:
    """FireRed keeps them as JSON, which is given here as if it were C."""
    listed = source.objects(_JSON, "items")
    if not listed:
        table = source.arrays(_HEADER).get("gItems")
        yield from table.parts if table else ()
        return
    for item in listed:
        line = item.get("line", 1)
        fields = [
            Node(
                _JSON, line, key, [f'"{value}"'] if key == "english" else TOKEN.findall(str(value))
            )
            for key, value in item.items()
            if not key.startswith("description")
        ]
        yield Node(_JSON, line, parts=fields)


def _effect(builder: PackBuilder, entry: Node, slug: str) -> Row:
    source, where = builder.source, (entry.get("holdEffect") or entry).place
    constant = source.constant(entry.get("holdEffect"), "HOLD_EFFECT_")
    held = GameEffect(key_of(constant), constant, where)
    amount = source.number(entry.get("holdEffectParam")) if held.key else 0
    cells = held_item_cells(builder.draft, held, amount)
    if not held.key and slug not in shipped("items") and source.number(entry.get("battleUsage")):
        cells |= mark_unknown(
            builder.draft, where, str(entry.get("battleUseFunc") or "battleUsage")
        )
    return cells


def _machines_moves(source: Source) -> list[tuple[Node, str]]:
    """The TMs' and then the HMs', each with where it is listed."""
    lists = [source.macros.defined.get(name) for name in ("FOREACH_TM", "FOREACH_HM")]
    if all(lists):
        where = Node("include/constants/tms_hms.h", 1)
        names = (t for each in lists if each for t in each.body if t not in (each.parameters or ()))
        return [(where, f"MOVE_{name}") for name in names if name.isidentifier()]
    table = source.array("sTMHMMoves", "src/data/party_menu.h", "src/party_menu.c")
    return [(each, str(each)) for each in table.parts] if table else []
