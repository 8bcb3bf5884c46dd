"""Reads the tables, each after those that it refers to."""

from collections import Counter

from dex.games.encounter_tables import TABLE_METHODS
from dex.imports.draft import Draft
from dex.imports.game_file import battle_data, pokedex, tables, trainers
from dex.imports.game_file.game import Game
from dex.imports.game_file.image import Image
from dex.imports.game_file.maps import Maps
from dex.imports.game_file.opening import identify, later_engine, unpacked, unreadable
from dex.imports.game_file.teams import TeamReader
from dex.packs.pack import Pack, PackKind
from dex.shipped.fixture_files import fixture_rows
from dex.translation import gettext as _
from dex.translation import gettext_noop

# The cells that a randomiser draws anew, by table.
_DRAWN = (
    ("team-members", ("trainer", "species")),
    ("encounters", ("location", "method", "species")),
    ("species", ("slug", "hp", "atk", "def", "type1", "ability1")),
    ("moves", ("slug", "type", "power", "accuracy", "pp")),
    ("evolutions", ("from", "to")),
    ("learnsets", ("species", "move", "method")),
)


def read_game_file(data: bytes) -> Pack:
    """From a `.gba` file, or a ZIP of one. Raises `GameFileError`, whose text is for the user."""
    data = unpacked(data)
    cartridge = identify(data)
    game = Game(Image(data), cartridge)
    _read(game)
    if cartridge.is_original:
        kind = PackKind.UNCHANGED
    else:
        kind = (
            PackKind.RANDOMISED
            if game.has_same_cast and _is_shuffled(game.draft)
            else PackKind.HACK
        )
    _add_what_scripts_hold(game, kind)
    return game.draft.pack("", kind, [game.version])


def _read(game: Game) -> None:
    image, draft = game.image, game.draft
    species, moves = tables.species(image), tables.moves(image)
    names = {each: tables.names(image, f"{each} names") for each in ("species", "move", "ability")}
    if not names["species"].at:
        raise unreadable(_("names"))
    if not (learnsets_at := tables.learnsets(image)):
        raise later_engine() if tables.has_wide_learnsets(image) else unreadable(_("learnsets"))
    cast = trainers.trainer_records(game)
    game.has_same_cast = trainers.has_same_cast(game, cast)

    records = pokedex.species_records(game, species, names["species"])
    battle_data.read_types(game)
    battle_data.read_chart(game)
    battle_data.read_moves(game, moves, names["move"])
    abilities = {number for each in records.values() for number in each.abilities}
    battle_data.read_abilities(game, names["ability"], abilities)
    machine_moves = battle_data.read_machine_moves(game)
    battle_data.read_items(game, machine_moves)
    pokedex.read_species(game, records, names["species"])
    pokedex.read_evolutions(game)
    level_moves = pokedex.read_learnsets(game, learnsets_at, machine_moves)
    maps = Maps(game)
    maps.read_encounters()

    teams = TeamReader(game, records, names["species"], level_moves)
    reader = trainers.TrainerReader(game, cast, [names["move"], names["ability"]])
    draft.add_numbers("trainer", reader.read(teams, maps.battles()))
    draft.add_numbers("location", maps.numbers)
    for kind, table in (("species", "species"), ("move", "moves"), ("item", "items")):
        draft.add_numbers(kind, game.slugs[table])


def _is_shuffled(draft: Draft) -> bool:
    """Whether most of any table is new. Each way of learning moves counts as a table."""
    for table, columns in _DRAWN:
        usual = {tuple(map(row.get, columns)) for row in fixture_rows(table)}
        balance: Counter[str] = Counter()
        for row in draft.rows(table):
            part = row["method"] if table == "learnsets" else ""
            balance[part] += -1 if tuple(map(row.get, columns)) in usual else 1
        if any(each > 0 for each in balance.values()):
            return True
    return False


def _add_what_scripts_hold(game: Game, kind: PackKind) -> None:
    """Gifts, fixed encounters and the places of items are in scripts, which are not read."""
    draft = game.draft
    if kind is PackKind.UNCHANGED:
        own = (row for row in fixture_rows("encounters") if row["version"] == game.version)
        draft.extend("encounters", (row for row in own if row["method"] not in TABLE_METHODS))
    elif kind is PackKind.RANDOMISED:
        places = (row for row in fixture_rows("item-places") if row["game"] == game.base)
        draft.extend("item-places", (row for row in places if row["how"] == "shop"))
        message = gettext_noop(
            "Gifts, fixed encounters and items on the ground were not read, and are not listed. "
            "Shops are shown as on the cartridge."
        )
        game.note("", message)
    else:
        message = gettext_noop(
            "Gifts and fixed encounters were not read, and are not listed. "
            "Shops and items on the ground are shown as on the cartridge."
        )
        game.note("", message)
