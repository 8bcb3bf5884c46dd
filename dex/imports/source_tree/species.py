"""Species, with their abilities, evolutions and the items that wild ones hold."""

import re

from dex.imports import species as rules
from dex.imports.draft import shipped
from dex.imports.effects import mark_unknown
from dex.imports.names import display_name
from dex.imports.source_tree.builder import PackBuilder, SourceRow
from dex.imports.source_tree.initializers import Node
from dex.imports.source_tree.source import Source
from dex.shipped.fixture_files import Row, fixture_rows
from dex.vocabulary.pret_constants import key_of

_FOLDER = "src/data/pokemon/"
_NOT_POKEMON = re.compile(r"SPECIES_(NONE|EGG|OLD_UNOWN_.*|UNOWN_\w+)")
_STATS = {
    "hp": "HP",
    "atk": "Attack",
    "def": "Defense",
    "spa": "SpAttack",
    "spd": "SpDefense",
    "spe": "Speed",
}
_NUMBERS = {
    **{key: f"base{name}" for key, name in _STATS.items()},
    **{f"ev_{key}": f"evYield_{name}" for key, name in _STATS.items()},
    "catch_rate": "catchRate",
    "base_exp": "expYield",
    "egg_cycles": "eggCycles",
    "friendship": "friendship",
}
_FIXED_GENDERS = {"MON_MALE": "0", "MON_FEMALE": "100", "MON_GENDERLESS": ""}


def entries(source: Source) -> list[Node]:
    paths = (f"{_FOLDER}species_info.h", f"{_FOLDER}base_stats.h")
    table = source.required(("gSpeciesInfo", "gBaseStats"), *paths)
    named = (
        each for each in source.labelled(table, "SPECIES_NONE") if each.label.startswith("SPECIES_")
    )
    return [each for each in named if not _NOT_POKEMON.fullmatch(each.label)]


def species_names(source: Source) -> dict[str, str]:
    """By constant, as the game spells them."""
    names = source.names("gSpeciesNames", "src/data/text/species_names.h", "SPECIES_NONE")
    return {constant: node.text for constant, node in names.items()}


def _pair(entry: Node, both: str, first: str, second: str) -> list[Node]:
    """Older trees have two fields where newer ones have a list."""
    listed = entry.get(both)
    return (
        listed.parts if listed else [each for name in (first, second) if (each := entry.get(name))]
    )


def _abilities(entry: Node) -> list[Node]:
    return _pair(entry, "abilities", "ability1", "ability2")


def read_abilities(builder: PackBuilder) -> None:
    """What an ability does is in code, so a new one has no effect here."""
    source, found = builder.source, []
    used = {str(each) for entry in entries(source) for each in _abilities(entry)}
    for constant, name in source.names(
        "gAbilityNames", "src/data/text/abilities.h", "ABILITY_NONE"
    ).items():
        if constant in used and key_of(constant):
            cells = builder.named("abilities", constant, name.text)
            if cells["slug"] not in shipped("abilities"):
                cells |= mark_unknown(builder.draft, name.place, constant)
            found.append(SourceRow(name, cells))
    builder.put("abilities", found)


def read_species(builder: PackBuilder) -> None:
    source, found = builder.source, {}
    names = species_names(source)
    pokedex = source.names("gPokedexEntries", f"{_FOLDER}pokedex_entries.h", "NATIONAL_DEX_NONE")
    for entry in entries(source):
        cells = builder.named("species", entry.label, names.get(entry.label, ""))
        original = shipped("species").get(cells["slug"], {})
        if original.get("form_of"):
            cells["name"] = original["name"]
        dex_constant = entry.label.replace("SPECIES_", "NATIONAL_DEX_")
        if not original:
            cells["number"] = str(source.macros.value(dex_constant) or "")
        if dex_constant in pokedex:
            cells |= _pokedex_entry(source, pokedex[dex_constant], original)
        found[cells["slug"]] = SourceRow(entry, cells | _species(builder, entry))
    builder.put("species", found.values())
    rules.add_forms(builder.draft)


def _species(builder: PackBuilder, entry: Node) -> Row:
    source = builder.source
    pairs = {
        "type": [
            builder.slug_of_field("types", each, "TYPE_")
            for each in _pair(entry, "types", "type1", "type2")
        ],
        "ability": [
            builder.slug_of_field("abilities", each, "ABILITY_") for each in _abilities(entry)
        ],
        "egg_group": [
            key_of(source.constant(each, "EGG_GROUP_"))
            for each in _pair(entry, "eggGroups", "eggGroup1", "eggGroup2")
        ],
    }
    cells = {column: str(source.number(entry.get(name))) for column, name in _NUMBERS.items()}
    for name, values in pairs.items():
        cells |= rules.pair_cells(name, values)
    for column in ("catch_rate", "base_exp", "egg_cycles"):
        cells[column] = str(max(1, int(cells[column])))
    cells["growth"] = key_of(source.constant(entry.get("growthRate"), "GROWTH_")) or "medium-fast"
    return cells | {"percent_female": _percent_female(source, entry.get("genderRatio"))}


def _percent_female(source: Source, ratio: Node | None) -> str:
    if ratio and ratio.tokens[:1] == ["PERCENT_FEMALE"]:
        return re.sub(r"\.0*$", "", "".join(ratio.tokens[2:-1]))
    if str(ratio) in _FIXED_GENDERS:
        return _FIXED_GENDERS[str(ratio)]
    return rules.percent_female(source.number(ratio))


def _pokedex_entry(source: Source, entry: Node, original: Row) -> Row:
    sizes = {"height_dm": entry.get("height"), "weight_hg": entry.get("weight")}
    cells = {column: str(max(1, source.number(node))) for column, node in sizes.items()}
    genus = entry.get("categoryName")
    if genus and not original:
        cells["genus"] = display_name(genus.text)
    return cells


def read_wild_items(builder: PackBuilder) -> None:
    for entry in entries(builder.source):
        common, rare = (
            builder.slug_of_field("items", entry.get(*names), "ITEM_")
            for names in (("itemCommon", "item1"), ("itemRare", "item2"))
        )
        if species := builder.slugs["species"].get(entry.label):
            rules.add_wild_items(builder.draft, species, common, rare)


def read_evolutions(builder: PackBuilder) -> None:
    """One whose method is not known stays as on the cartridge, if that has it."""
    source, path = builder.source, f"{_FOLDER}evolution.h"
    table = source.arrays(path).get("gEvolutionTable")
    if table is None:
        source.note_missing("gEvolutionTable", path)
        return
    unread = set()
    for entry in table.parts:
        for way in (each for each in entry.parts if len(each.parts) >= 3):
            how, value, target = way.parts[:3]
            pair = (
                builder.slug("species", entry.label, entry),
                builder.slug_of_field("species", target, "SPECIES_"),
            )
            method = key_of(str(how))
            if method not in rules.EVOLUTION_METHODS:
                source.note_unknown(way, how)
                unread.add(pair)
            elif all(pair):
                needs_item = method.endswith("item")
                item = builder.slug_of_field("items", value, "ITEM_") if needs_item else ""
                number = 0 if needs_item else source.number(value)
                rules.add_evolution(builder.draft, way.place, pair, method, number, item)
    own, rows = set(builder.slugs["species"].values()), fixture_rows("evolutions")
    kept = (row for row in rows if row["from"] not in own or (row["from"], row["to"]) in unread)
    builder.draft.extend("evolutions", kept)
