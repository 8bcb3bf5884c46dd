"""Types, and the chart."""

from dex.imports.source_tree.builder import ImportBuilder
from dex.imports.source_tree.source import SourceRow
from dex.translation import gettext as _

_FILES = ("src/battle_main.c", "src/data/type_effectiveness.h", "src/data/types_info.h")
_CHART_MARKS = ("TYPE_FORESIGHT", "TYPE_ENDTABLE")


def read_types(builder: ImportBuilder) -> None:
    """On the cartridge, the types that are numbered before ??? are the physical ones."""
    source, found = builder.source, []
    names, divide = source.array("gTypeNames", *_FILES), source.macros.value("TYPE_MYSTERY")
    if names is None:
        source.note_missing(_("The types"), _FILES[0])
        return
    for each in source.labelled(names, "TYPE_NORMAL"):
        if each.label.startswith("TYPE_") and each.label != "TYPE_MYSTERY":
            cells = builder.named("types", each.label, each.text)
            # The game shortens some names, such as FIGHT.
            cells["name"] = builder.original("types", cells["slug"]).get("name", cells["name"])
            number = source.macros.value(each.label)
            if number is not None and divide is not None:
                cells["category"] = "physical" if number < divide else "special"
            found.append(SourceRow(each, cells))
    builder.put("types", found)


def read_chart(builder: ImportBuilder) -> None:
    source, is_lifted = builder.source, False
    found: list[SourceRow] = []
    chart = source.array("gTypeEffectiveness", *_FILES)
    if chart is None or len(chart.parts) % 3 or not any(chart.words("TYPE_ENDTABLE")):
        source.note_missing(_("The type chart's rows"), _FILES[0])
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
    own = set(builder.slugs.get("types", {}).values())
    builder.put("type-chart", found, lambda row: {row["attacking"], row["defending"]} <= own)
