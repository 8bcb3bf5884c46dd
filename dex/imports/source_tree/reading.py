"""Reads the tables, each after those that it refers to."""

from dex.imports.source_tree import encounters, items, learnsets, moves, rules, species, teams
from dex.imports.source_tree.builder import PackBuilder
from dex.imports.source_tree.files import Tree
from dex.imports.source_tree.maps import MapIndex
from dex.imports.source_tree.source import Source
from dex.imports.source_tree.trainers import TrainerReader
from dex.packs.pack import Pack, PackKind
from dex.translation import gettext_noop

_BATTLE_CODE = "src/battle_main.c"


def read_source_tree(tree: Tree, name: str) -> Pack:
    """Raises `ImportRefused` for an unreadable tree. Lesser problems become notes."""
    source = Source(tree)
    builder = PackBuilder(source)
    message = gettext_noop(
        "Gifts and fixed encounters were not read, and are not listed. "
        "Shops and items on the ground are shown as on the cartridge."
    )
    source.notes.add("", message)
    rules.read_types(builder)
    rules.read_chart(builder)
    rules.read_critical_odds(builder)
    moves.read_moves(builder)
    species.read_abilities(builder)
    item_numbers = items.read_items(builder)
    species.read_species(builder)
    species.read_wild_items(builder)
    species.read_evolutions(builder)
    pokedex = teams.SpeciesData(
        species.species_names(source),
        learnsets.read_learnsets(builder),
        not tree.has(_BATTLE_CODE) or "nameHash << 8" in tree.text(_BATTLE_CODE),
    )
    maps = MapIndex(builder)
    versions = encounters.read_encounters(builder, maps)
    source.forget()
    numbers = {
        "species": builder.numbers("species"),
        "move": builder.numbers("moves"),
        "item": item_numbers,
        "location": maps.numbers,
        "trainer": TrainerReader(builder, maps.trainers()).read(pokedex),
    }
    for kind, slugs in numbers.items():
        builder.draft.add_numbers(kind, slugs)
    return builder.draft.pack(name, PackKind.HACK, versions)
