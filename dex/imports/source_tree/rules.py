"""Types, the chart, and those rules of battle that a macro or a table states."""

from dex.imports.draft import shipped
from dex.imports.source_tree.builder import PackBuilder, SourceRow
from dex.imports.source_tree.initializers import Node
from dex.imports.source_tree.source import Source
from dex.shipped.fixture_files import fixture_rows
from dex.translation import gettext_noop

_FILES = ("src/battle_main.c", "src/data/type_effectiveness.h", "src/data/types_info.h")
_CHART_MARKS = ("TYPE_FORESIGHT", "TYPE_ENDTABLE")
_IS_PHYSICAL = "IS_TYPE_PHYSICAL"
_CRITICAL_LEVELS = 5


def read_types(builder: PackBuilder) -> None:
    """A type's `category` is in its row only if the tree states it."""
    source, found = builder.source, []
    physical = set(builder.draft.settings.physical_types)
    names = source.array("gTypeNames", *_FILES)
    if names is None:
        source.note_missing("gTypeNames", _FILES[0])
    for each in source.labelled(names, "TYPE_NORMAL") if names else _cartridge_types():
        if each.label.startswith("TYPE_") and each.label != "TYPE_MYSTERY":
            cells = builder.named("types", each.label, each.text)
            original = shipped("types").get(cells["slug"])
            # The game shortens some names, such as FIGHT.
            cells["name"] = (original or cells)["name"]
            if category := _category(source, each.label):
                cells["category"] = category
                (physical.add if category == "physical" else physical.discard)(cells["slug"])
                _note_if_changed(source, cells["name"], category, (original or {}).get("category"))
            found.append(SourceRow(each, cells))
    builder.put("types", found)
    builder.draft.change_settings(physical_types=frozenset(physical))


def _cartridge_types() -> list[Node]:
    slugs = (slug for slug, row in shipped("types").items() if row["hidden"] == "0")
    return [Node(_FILES[0], 1, f"TYPE_{slug.upper()}") for slug in slugs]


def _category(source: Source, constant: str) -> str:
    """On the cartridge, the types that are numbered before ??? are the physical ones."""
    macros = source.macros
    number, divide = macros.value(constant), macros.value("TYPE_MYSTERY")
    if number is None:
        return ""
    if _IS_PHYSICAL not in macros.defined:
        return "" if divide is None else "physical" if number < divide else "special"
    is_physical = macros.applied(_IS_PHYSICAL, number)
    if is_physical is None:
        message = gettext_noop(
            "%(name)s cannot be worked out, so which types are physical was not read. "
            "Check that yourself."
        )
        source.notes.add("", message, name=_IS_PHYSICAL)
        return ""
    return "physical" if is_physical else "special"


def _note_if_changed(source: Source, name: str, category: str, usual: str | None) -> None:
    if category != usual:
        messages = {
            "physical": gettext_noop("%(type)s moves are physical in this game."),
            "special": gettext_noop("%(type)s moves are special in this game."),
        }
        source.notes.add("", messages[category], type=name)


def read_chart(builder: PackBuilder) -> None:
    source, is_lifted = builder.source, False
    found: list[SourceRow] = []
    chart = source.array("gTypeEffectiveness", *_FILES)
    if chart is None or len(chart.parts) % 3 or not any(chart.words("TYPE_ENDTABLE")):
        source.note_missing("gTypeEffectiveness", _FILES[0])
        return
    for attacking, defending, tenths in zip(*[iter(chart.parts)] * 3, strict=True):
        if str(attacking) in _CHART_MARKS:
            is_lifted = True
            continue
        multiplier = source.number(tenths, 10) / 10
        cells = {
            "attacking": builder.slug_of_field("types", attacking, "TYPE_"),
            "defending": builder.slug_of_field("types", defending, "TYPE_"),
            "multiplier": f"{multiplier:g}",
            "foresight_lifts": str(int(is_lifted and not multiplier)),
            "position": str(len(found) + 1),
        }
        if cells["attacking"] and cells["defending"]:
            found.append(SourceRow(attacking, cells))
    builder.put("type-chart", found)
    own, rows = set(builder.slugs["types"].values()), fixture_rows("type-chart")
    builder.draft.extend("type-chart", (r for r in rows if {r["attacking"], r["defending"]} - own))


def read_critical_odds(builder: PackBuilder) -> None:
    source = builder.source
    table = source.array("sCriticalHitChance", "src/battle_script_commands.c")
    odds = [source.number(each) for each in table.parts[:_CRITICAL_LEVELS]] if table else []
    if odds and all(0 < each < 1000 for each in odds):
        odds += odds[-1:] * (_CRITICAL_LEVELS - len(odds))
        builder.draft.change_settings(critical_odds=tuple(odds))
