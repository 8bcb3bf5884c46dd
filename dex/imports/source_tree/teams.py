"""One trainer's Pokémon."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from dex.catalog import trainer_defaults
from dex.imports import trainers as rules
from dex.imports.source_tree.builder import PackBuilder, SourceRow
from dex.imports.source_tree.initializers import Node
from dex.imports.source_tree.source import Source
from dex.records import Gender
from dex.shipped.fixture_files import Row
from dex.stats import MAX_IV
from dex.vocabulary.pret_constants import key_of

_KNOWN_FIELDS = {
    *("species", "lvl", "level", "iv", "ivs", "fixedIV", "ev", "evs", "heldItem", "moves"),
    *("nature", "gender", "ability", "abilityNum", "abilityNums", "friendship"),
    *("nickname", "shiny", "isShiny", "ball", "pokeball"),  # these change nothing in a battle
}
_ALLY_FILE = "src/battle_tower.c"
_ALLY_SLIP = re.compile(r"fixedIV,\s*+TRUE,\s*+i\b")
_FRIENDSHIPS = {"TRAINER_MON_FRIENDLY": "255", "TRAINER_MON_UNFRIENDLY": "0"}
# What a macro for a spread may call each stat, in the game's order.
_STAT_NAMES = (
    {"hp"},
    {"atk", "attack"},
    {"def", "defense"},
    {"spe", "speed"},
    {"spa", "spatk", "spattack"},
    {"spdef", "spdefense"},
)


@dataclass(frozen=True)
class SpeciesData:
    """What the game derives a trainer's Pokémon from."""

    names: Mapping[str, str]  # by the species' constant, as the game spells them
    level_moves: Mapping[str, Sequence[tuple[int, str]]]
    hashes_names: bool  # a common rewrite of the trainers' code leaves the names out of natures


def members(
    builder: PackBuilder, pokedex: SpeciesData, trainer: Row, name: str, party: Node
) -> list[SourceRow]:
    """`name` is the trainer's, as the game spells it."""
    entries = party.parts[: rules.TEAM_SIZE]
    constants = (builder.source.constant(each.get("species"), "SPECIES_") for each in entries)
    personalities = trainer_defaults.personalities(
        name if pokedex.hashes_names else "",
        [pokedex.names.get(each, "") if pokedex.hashes_names else "" for each in constants],
        female=trainer["female"] == "1",
        double=trainer["double"] == "1",
    )
    found = []
    for slot, (entry, personality) in enumerate(zip(entries, personalities, strict=True), 1):
        if cells := _member(builder, pokedex, entry, personality):
            found.append(SourceRow(entry, {"trainer": trainer["slug"], "slot": str(slot)} | cells))
    return found


def allys_team(builder: PackBuilder, pokedex: SpeciesData, ally: str) -> list[Row]:
    """By a slip, which a hack may mend, each one's personality is its place in the team."""
    source, found = builder.source, []
    party = source.array("sStevenMons", _ALLY_FILE)
    if party is None:
        return []
    has_slip = _ALLY_SLIP.search(source.macros.preprocess(source.text(_ALLY_FILE)))
    for slot, entry in enumerate(party.parts[: rules.TEAM_SIZE]):
        if cells := _member(builder, pokedex, entry, slot):
            cells["iv"] = str(min(source.number(entry.get("fixedIV")), MAX_IV))
            if has_slip:
                cells["nature"] = trainer_defaults.nature_of(slot)
                second = builder.draft.row("species", cells["species"]).get("ability2")
                cells["ability"] = (slot % 2 == 1 and second) or cells["ability"]
            found.append({"trainer": ally, "slot": str(slot + 1)} | cells)
    return found


def _member(builder: PackBuilder, pokedex: SpeciesData, entry: Node, personality: int) -> Row:
    source = builder.source
    constant = source.constant(entry.get("species"), "SPECIES_")
    slug = builder.slug("species", constant, entry)
    if not slug:
        if entry.get("species") is None:
            source.note_unknown(entry, entry)
        return {}
    slug = builder.deoxys_form() if slug == "deoxys" else slug
    species = builder.draft.row("species", slug)
    for field in entry.parts:
        if field.label not in _KNOWN_FIELDS:
            source.note_unknown(field, f".{field.label}")
    given = entry.get("lvl", "level")
    level = rules.nearest_level(builder.draft, (given or entry).place, source.number(given))
    moves = _moves(builder, entry) or trainer_defaults.moves_at(
        level, pokedex.level_moves.get(constant, ())
    )
    return {
        "species": slug,
        "level": str(level),
        "nature": _nature(source, entry.get("nature")) or trainer_defaults.nature_of(personality),
        "ability": _ability(builder, entry, species),
        "item": builder.slug_of_field("items", entry.get("heldItem"), "ITEM_"),
        **rules.numbered_cells("move", moves),
        **_ivs(source, entry),
        "evs": _spread(source, entry.get("evs", "ev")),
        "gender": _gender(entry, personality, species),
        "friendship": _friendship(source, entry.get("friendship")),
    }


def _moves(builder: PackBuilder, entry: Node) -> tuple[str, ...]:
    listed = entry.get("moves")
    constants = listed.words("MOVE_") if listed else []
    # The oldest layout lists them with no braces, and so with no label after the first.
    constants += [name for each in entry.parts if not each.label for name in each.words("MOVE_")]
    return tuple(
        dict.fromkeys(filter(None, (builder.slug("moves", each, entry) for each in constants)))
    )


def _nature(source: Source, given: Node | None) -> str:
    """It may be wrapped, as in TRAINER_PARTY_NATURE(NATURE_BOLD)."""
    named = given.words("NATURE_") if given else []
    return key_of(named[0] if len(named) == 1 else source.constant(given, "NATURE_"))


def _ability(builder: PackBuilder, entry: Node, species: Row) -> str:
    """By its name, or by its place among the species' two."""
    given = entry.get("ability", "abilityNum", "abilityNums")
    name = str(given) if given else "0"
    if name.startswith("ABILITY_") and not name.startswith(("ABILITY_SLOT", "ABILITY_HIDDEN")):
        return builder.slug_of_field("abilities", given, "ABILITY_") or species["ability1"]
    is_second = name == "ABILITY_SLOT_2" or (
        name != "ABILITY_SLOT_1" and builder.source.number(given) == 1
    )
    return (is_second and species.get("ability2")) or species["ability1"]


def _ivs(source: Source, entry: Node) -> Row:
    """`.iv` is the cartridge's one strength, from 0 to 255, or else a spread as `.ivs` is."""
    given = entry.get("iv")
    if given and (given.parts or _arguments(given)):
        return {"iv": "0", "ivs": _spread(source, given)}
    return {"iv": rules.iv_of(source.number(given)), "ivs": _spread(source, entry.get("ivs"))}


def _arguments(call: Node) -> list[Node]:
    """Those of a macro that takes six, as in TRAINER_PARTY_EVS(252, 0, 0, 252, 0, 4)."""
    found = [Node(call.file, call.line)]
    for token in call.tokens[2:-1] if call.tokens[1:2] == ["("] else ():
        if token == ",":
            found.append(Node(call.file, call.line))
        else:
            found[-1].tokens.append(token)
    return found if len(found) == len(_STAT_NAMES) else []


def _spread(source: Source, listed: Node | None) -> str:
    if listed is None or str(listed) == "NULL":
        return ""
    parts = listed.parts or _in_the_games_order(source, listed) or [listed] * 6
    return rules.spread_of([*(source.number(each) for each in parts), *[0] * 6])


def _in_the_games_order(source: Source, call: Node) -> list[Node]:
    """A macro's parameters tell its order, if they are named for the stats."""
    arguments = _arguments(call)
    macro = source.macros.defined.get(call.tokens[0]) if arguments else None
    names = [each.lower().replace("_", "") for each in macro.parameters or ()] if macro else []
    if "spd" in names:  # It is Speed in some trees, and Sp. Def in others.
        names[names.index("spd")] = "spdef" if _STAT_NAMES[3] & set(names) else "speed"
    by_name = dict(zip(names, arguments, strict=False))
    ordered = [by_name[name] for stat in _STAT_NAMES for name in stat & by_name.keys()]
    return ordered if len(ordered) == len(arguments) else arguments


def _gender(entry: Node, personality: int, species: Row) -> str:
    given = str(entry.get("gender"))
    if given.endswith("MALE"):
        return "female" if given.endswith("FEMALE") else "male"
    percent = float(species["percent_female"]) if species["percent_female"] else None
    gender = trainer_defaults.gender_of(personality, percent)
    return "" if gender is Gender.NONE else gender.value


def _friendship(source: Source, given: Node | None) -> str:
    return "" if given is None else _FRIENDSHIPS.get(str(given)) or str(source.number(given))
