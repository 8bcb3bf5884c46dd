"""One trainer's Pokémon."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from dex.catalog import trainer_defaults
from dex.imports.source_tree.builder import ImportBuilder
from dex.imports.source_tree.initializers import Node
from dex.imports.source_tree.source import Source, SourceRow
from dex.models.teams import TEAM_SIZE
from dex.records import Gender
from dex.shipped.fixture_files import Row
from dex.stats import MAX_IV, MAX_LEVEL
from dex.translation import gettext as _
from dex.vocabulary.pret_constants import key_of

_KNOWN_FIELDS = {
    *("species", "lvl", "level", "iv", "ivs", "evs", "heldItem", "moves", "nature", "gender"),
    *("ability", "abilityNum", "abilityNums", "friendship"),
    *("nickname", "shiny", "isShiny", "ball", "pokeball"),  # these change nothing in a battle
}
_BYTE = 255
# The game's index of each of our stats: it has Speed fourth.
_STAT_INDEXES = (0, 1, 2, 4, 5, 3)
_FRIENDSHIPS = {"TRAINER_MON_FRIENDLY": "255", "TRAINER_MON_UNFRIENDLY": "0"}


@dataclass(frozen=True)
class SpeciesData:
    """What the game derives a trainer's Pokémon from."""

    names: Mapping[str, str]  # by the species' constant, as the game spells them
    level_moves: Mapping[str, Sequence[tuple[int, str]]]
    rows: Mapping[str, Row]  # by slug, as they will be
    hashes_names: bool  # a common rewrite of the trainers' code leaves the names out of natures


def members(
    builder: ImportBuilder, pokedex: SpeciesData, trainer: Row, name: str, party: Node
) -> Iterator[SourceRow]:
    """`name` is the trainer's, as the game spells it."""
    source = builder.source
    team = [
        (each, source.constant(each.get("species"), "SPECIES_")) for each in party.parts[:TEAM_SIZE]
    ]
    names = [
        pokedex.names.get(constant, "") if pokedex.hashes_names else "" for _entry, constant in team
    ]
    personalities = trainer_defaults.personalities(
        name if pokedex.hashes_names else "",
        names,
        female=trainer["female"] == "1",
        double=trainer["double"] == "1",
    )
    for slot, ((entry, constant), personality) in enumerate(
        zip(team, personalities, strict=True), 1
    ):
        species = builder.slug("species", constant, entry)
        if species not in pokedex.rows:
            continue
        for field in entry.parts:
            if field.label not in _KNOWN_FIELDS:
                source.note(
                    field, _("%(name)s is not known, and was left out."), name=f".{field.label}"
                )
        level = _level(source, entry)
        moves = _moves(builder, entry) or trainer_defaults.moves_at(
            level, pokedex.level_moves.get(constant, ())
        )
        nature = key_of(source.constant(entry.get("nature"), "NATURE_"))
        yield SourceRow(
            entry,
            {
                "trainer": trainer["slug"],
                "slot": str(slot),
                "species": species,
                "level": str(level),
                "nature": nature or trainer_defaults.nature_of(personality),
                "ability": _ability(builder, entry, pokedex.rows[species]),
                "item": builder.slug_of_field("items", entry.get("heldItem"), "ITEM_"),
                **{f"move{n}": move for n, move in enumerate([*moves, "", "", "", ""][:4], 1)},
                "iv": str(min(source.number(entry.get("iv")), _BYTE) * MAX_IV // _BYTE),
                "ivs": _spread(source, entry.get("ivs")),
                "evs": _spread(source, entry.get("evs")),
                "gender": _gender(entry, personality, pokedex.rows[species]),
                "friendship": _friendship(source, entry.get("friendship")),
            },
        )


def _level(source: Source, entry: Node) -> int:
    """Clamps the level. A hack may use one over 100 to mean that it scales with the player's."""
    given = entry.get("lvl", "level")
    level = source.number(given)
    nearest = max(1, min(level, MAX_LEVEL))
    if nearest != level:
        message = _("There is no level %(level)s, so it is taken as %(nearest)s.")
        source.note(given or entry, message, level=level, nearest=nearest)
    return nearest


def _moves(builder: ImportBuilder, entry: Node) -> tuple[str, ...]:
    listed = entry.get("moves")
    constants = listed.words("MOVE_") if listed else []
    # The oldest layout lists them with no braces, and so with no label after the first.
    constants += [name for each in entry.parts if not each.label for name in each.words("MOVE_")]
    return tuple(
        dict.fromkeys(filter(None, (builder.slug("moves", each, entry) for each in constants)))
    )


def _ability(builder: ImportBuilder, entry: Node, species: Row) -> str:
    """By its name, or by its place among the species' two."""
    given = entry.get("ability", "abilityNum", "abilityNums")
    name = str(given) if given else "0"
    if name.startswith("ABILITY_") and not name.startswith(("ABILITY_SLOT", "ABILITY_HIDDEN")):
        return builder.slug_of_field("abilities", given, "ABILITY_") or species["ability1"]
    is_second = name == "ABILITY_SLOT_2" or (
        name != "ABILITY_SLOT_1" and builder.source.number(given) == 1
    )
    return (is_second and species["ability2"]) or species["ability1"]


def _spread(source: Source, listed: Node | None) -> str:
    if listed is None:
        return ""
    parts = listed.parts
    if not parts and listed.tokens[1:2] == ["("]:  # as in TRAINER_PARTY_EVS(252, 0, 0, 252, 0, 4)
        parts = [
            Node(listed.file, listed.line, tokens=[t]) for t in listed.tokens[2:-1] if t != ","
        ]
    numbers = [*(source.number(each) for each in parts or [listed] * 6), *[0] * 6]
    return "/".join(str(numbers[index]) for index in _STAT_INDEXES)


def _gender(entry: Node, personality: int, species: Row) -> str:
    given = str(entry.get("gender"))
    if given.endswith("MALE"):
        return "female" if given.endswith("FEMALE") else "male"
    percent = float(species["percent_female"]) if species["percent_female"] else None
    gender = trainer_defaults.gender_of(personality, percent)
    return "" if gender is Gender.NONE else gender.value


def _friendship(source: Source, given: Node | None) -> str:
    return "" if given is None else _FRIENDSHIPS.get(str(given)) or str(source.number(given))
