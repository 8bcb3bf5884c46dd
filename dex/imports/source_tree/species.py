"""Species, with their abilities, evolutions and the items that wild ones hold."""

import re
from collections.abc import Iterator

from dex.imports.source_tree.builder import ImportBuilder
from dex.imports.source_tree.initializers import Node
from dex.imports.source_tree.source import Source, SourceRow, display_name
from dex.shipped.fixture_files import Row
from dex.translation import gettext as _
from dex.vocabulary.pret_constants import key_of
from dex.vocabulary.terms import EVOLUTION_METHODS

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


def read_abilities(builder: ImportBuilder) -> None:
    """What an ability does is in code, so a new one has no effect here."""
    source, found = builder.source, []
    used = {str(each) for entry in entries(source) for each in _abilities(entry)}
    for constant, name in source.names(
        "gAbilityNames", "src/data/text/abilities.h", "ABILITY_NONE"
    ).items():
        if constant in used and key_of(constant):
            cells = builder.named("abilities", constant, name.text)
            if cells["slug"] not in builder.rows("abilities"):
                cells["unknown_effect"] = constant[:60]
                message = _(
                    "The site lacks the effect %(effect)s. Results that use it will say so."
                )
                source.note(name, message, effect=constant)
            found.append(SourceRow(name, cells))
    builder.put("abilities", found)


def read_species(builder: ImportBuilder) -> None:
    source, found = builder.source, {}
    names = species_names(source)
    pokedex = source.names("gPokedexEntries", f"{_FOLDER}pokedex_entries.h", "NATIONAL_DEX_NONE")
    for entry in entries(source):
        cells = builder.named("species", entry.label, names.get(entry.label, ""))
        original = builder.original("species", cells["slug"])
        if original.get("form_of"):
            cells["name"] = original["name"]
        dex_constant = entry.label.replace("SPECIES_", "NATIONAL_DEX_")
        if cells["slug"] not in builder.rows("species"):
            cells["number"] = str(source.macros.value(dex_constant) or "")
        if dex_constant in pokedex:
            cells |= _pokedex_entry(source, pokedex[dex_constant], original)
        found[cells["slug"]] = SourceRow(entry, cells | _species(builder, entry))
    builder.put("species", [*found.values(), *_forms_sharing_stats(builder, found)])


def _species(builder: ImportBuilder, entry: Node) -> Row:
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
        distinct = list(dict.fromkeys(filter(None, values)))
        if distinct:
            cells |= {f"{name}1": distinct[0], f"{name}2": "".join(distinct[1:2])}
    for column in ("catch_rate", "base_exp", "egg_cycles"):
        cells[column] = str(max(1, int(cells[column])))
    cells["growth"] = key_of(source.constant(entry.get("growthRate"), "GROWTH_")) or "medium-fast"
    return cells | {"percent_female": _percent_female(source, entry.get("genderRatio"))}


def _percent_female(source: Source, ratio: Node | None) -> str:
    if ratio and ratio.tokens[:1] == ["PERCENT_FEMALE"]:
        return re.sub(r"\.0*$", "", "".join(ratio.tokens[2:-1]))
    if str(ratio) in _FIXED_GENDERS:
        return _FIXED_GENDERS[str(ratio)]
    number = source.number(ratio)
    return "" if number == 255 else f"{round(number / 254 * 8) * 12.5:g}"


def _pokedex_entry(source: Source, entry: Node, original: Row) -> Row:
    sizes = {"height_dm": entry.get("height"), "weight_hg": entry.get("weight")}
    cells = {column: str(max(1, source.number(node))) for column, node in sizes.items()}
    genus = entry.get("categoryName")
    if genus and not original:
        cells["genus"] = display_name(genus.text)
    return cells


def _forms_sharing_stats(
    builder: ImportBuilder, found: dict[str, SourceRow]
) -> Iterator[SourceRow]:
    """Castform's forms are not in the table, and have whatever stats Castform has."""
    for slug, row in builder.rows("species").items():
        form, base = builder.original("species", slug), builder.original("species", row["form_of"])
        is_alike = form and base and all(form[key] == base[key] for key in _STATS)
        if is_alike and slug not in found and (own := found.get(row["form_of"])):
            yield SourceRow(own.where, {"slug": slug, **{key: own.cells[key] for key in _STATS}})


def read_wild_items(builder: ImportBuilder) -> None:
    """An item that is both the common and the rare one is always held."""
    found = []
    for entry in entries(builder.source):
        common, rare = (
            builder.slug_of_field("items", entry.get(*names), "ITEM_")
            for names in (("itemCommon", "item1"), ("itemRare", "item2"))
        )
        species = builder.slugs["species"].get(entry.label)
        for item, percent in ({common: 100} if common == rare else {common: 50, rare: 5}).items():
            if item and species:
                cells = {
                    "species": species,
                    "item": item,
                    "game": builder.game,
                    "percent": str(percent),
                }
                found.append(SourceRow(entry, cells))
    builder.put("wild-items", found, lambda row: row["game"] == builder.game)


def read_evolutions(builder: ImportBuilder) -> None:
    source, path = builder.source, f"{_FOLDER}evolution.h"
    table = source.arrays(path).get("gEvolutionTable")
    if table is None:
        source.note_missing(_("The evolutions"), path)
        return
    found: dict[tuple[str, str], SourceRow] = {}
    unread = set()
    for entry in table.parts:
        for way in (each for each in entry.parts if len(each.parts) >= 3):
            pair = (
                builder.slug("species", entry.label, entry),
                builder.slug_of_field("species", way.parts[2], "SPECIES_"),
            )
            if pair in found:
                source.note(way, _("A second way to the same evolution was left out."))
            elif (cells := _evolution(builder, *way.parts[:2])) is None:
                source.note(way, _("%(name)s is not known, and was left out."), name=way.parts[0])
                unread.add(pair)
            elif all(pair):
                found[pair] = SourceRow(way, {"from": pair[0], "to": pair[1], **cells})
    own = set(builder.slugs["species"].values())
    builder.put(
        "evolutions",
        found.values(),
        lambda row: row["from"] in own and (row["from"], row["to"]) not in unread,
    )


def _evolution(builder: ImportBuilder, how: Node, value: Node) -> Row | None:
    method = key_of(str(how))
    if method not in EVOLUTION_METHODS:
        return None
    number = "" if method.endswith("item") else str(builder.source.number(value))
    return {
        "method": method,
        "level": number if method.startswith("level") else "",
        "item": builder.slug_of_field("items", value, "ITEM_") if method.endswith("item") else "",
        "beauty": number if method == "beauty" else "",
    }
