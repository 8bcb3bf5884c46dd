"""Types, the chart, moves, abilities and items."""

import struct
from collections.abc import Collection

from dex.imports.draft import cartridge_numbers, shipped
from dex.imports.effects import GameEffect, MoveData, held_item_cells, mark_unknown, move_cells
from dex.imports.game_file import tables
from dex.imports.game_file.game import Game
from dex.imports.game_file.opening import later_engine
from dex.imports.game_file.tables import ITEM_SIZE, MOVE_SIZE, NAME_SIZE, Table
from dex.translation import gettext_noop
from dex.vocabulary.slugs import slug_from

TYPES = (
    *("normal", "fighting", "flying", "poison", "ground", "rock", "bug", "ghost", "steel", ""),
    *("fire", "water", "grass", "electric", "psychic", "ice", "dragon", "dark"),
)
_MYSTERY = TYPES.index("")
_FORESIGHT_MARK = 0xFE
_TARGETS = {0: "selected", 1: "depends", 2: "user", 4: "random-foe", 8: "both-foes", 16: "user"}
_TARGETS |= {32: "all-others", 64: "foe-side"}
_FLAGS = ("contact", "protect", "magic-coat", "snatch", "mirror-move", "kings-rock")
_CATEGORIES = ("physical", "special", "status")
_POCKETS = {1: "items", 2: "poke-balls", 3: "machines", 4: "berries"}
_KANTO_POCKETS = {1: "items", 3: "poke-balls", 4: "machines", 5: "berries"}
MACHINES = (*(f"tm{n:02}" for n in range(1, 51)), *(f"hm{n:02}" for n in range(1, 9)))
_MAIL = range(121, 133)
# A hack may add a few moves or abilities to the cartridge's engine. A generation adds far more.
_MOST_MOVES, _MOST_ABILITIES = 400, 90


def type_of(game: Game, number: int) -> str:
    """Empty for ???."""
    if number >= len(TYPES):
        raise later_engine()
    return game.slugs["types"].get(number, "")


def read_types(game: Game) -> None:
    """A hack that wants one more type often renames ???."""
    game.slugs["types"] = {number: slug for number, slug in enumerate(TYPES) if slug}
    game.draft.extend("types", ({"slug": slug} for slug in TYPES if slug))
    at = tables.type_names(game.image)
    name = game.image.name(at + 7 * _MYSTERY, 7) if at else ""
    if (slug := slug_from(name)) and slug not in TYPES:
        game.add("types", _MYSTERY, {"slug": slug, "name": name})
        game.note(name, gettext_noop("This type is the hack's own, and is taken to be special."))


def read_chart(game: Game) -> None:
    at = tables.type_chart(game.image)
    found = tables.CHART.match(game.image.data, at) if at else None
    if found is None:
        game.note("", gettext_noop("The type chart was not found, so the cartridge's is used."))
        return
    game.draft.start("type-chart")
    is_lifted, position = False, 0
    for attacking, defending, tenths in struct.iter_unpack("3B", found[1]):
        if attacking == _FORESIGHT_MARK:
            is_lifted = True
        elif all(pair := (type_of(game, attacking), type_of(game, defending))):
            position += 1
            row = {
                "attacking": pair[0],
                "defending": pair[1],
                "multiplier": f"{tenths / 10:g}",
                "foresight_lifts": str(int(is_lifted and not tenths)),
                "position": str(position),
            }
            game.draft.add("type-chart", row, " → ".join(pair).title())


def names_in(game: Game, table: Table, size: int, numbers: Collection[int]) -> dict[int, str]:
    """Empty for one that the list lacks."""
    name = game.image.name
    return {n: name(table.at + n * size, size) if n < table.length else "" for n in numbers}


def read_moves(game: Game, table: Table, names: Table) -> None:
    if table.length > _MOST_MOVES:
        raise later_engine()
    records = {
        number: game.image.unpack("<7BbB3B", table.at + number * MOVE_SIZE)
        for number in range(1, table.length)
    }
    is_split = sum(bool(record[10]) for record in records.values()) > len(records) // 4
    if is_split:
        game.draft.change_settings(split_by_move=True)
        game.note("", gettext_noop("Each move has its own category in this game, and so here."))
    game.slugs["moves"] = {}
    for number, row in game.named("moves", names_in(game, names, NAME_SIZE, records)).items():
        effect, power, kind, accuracy, pp, chance, target, priority, flags, *rest = records[number]
        key = cartridge_numbers("move-effects").get(effect, "")
        move = MoveData(
            GameEffect(key, f"#{effect}", row["name"]),
            type_of(game, kind),
            power,
            chance,
            accuracy,
            [flag for bit, flag in enumerate(_FLAGS) if flags >> bit & 1],
            _CATEGORIES[min(rest[1], 2)] if is_split else "",
        )
        row |= move_cells(game.draft, row["slug"], move)
        row |= {"pp": str(pp), "priority": str(priority)}
        game.add("moves", number, row | {"target": _TARGETS.get(target, f"#{target}")})


def read_abilities(game: Game, names: Table, used: Collection[int]) -> None:
    """What an ability does is in code, so a new one has no effect here."""
    if max(used) > _MOST_ABILITIES:
        raise later_engine()
    numbers = sorted({*used, *cartridge_numbers("abilities")} - {0})
    shown = names_in(game, names, NAME_SIZE, numbers)
    for number in shown.keys() - cartridge_numbers("abilities").keys():
        shown[number] = shown[number] or f"Ability {number}"
    game.slugs["abilities"] = {}
    for number, row in game.named("abilities", shown).items():
        original = shipped("abilities").get(row["slug"])
        if original is None:
            row |= mark_unknown(game.draft, row["name"], f"#{number}")
        elif row["name"] != original["name"] and not game.has_same_cast:
            message = gettext_noop("This is taken to be %(name)s under another name.")
            game.note(row["name"], message, name=original["name"])
        game.add("abilities", number, row)


def read_items(game: Game, machine_moves: list[str]) -> None:
    """Key items and mail are left out, as ours are."""
    image, table = game.image, tables.items(game.image)
    game.slugs["items"] = {}
    teaches = dict(zip(MACHINES, machine_moves, strict=False))
    if not table.at:
        game.note("", gettext_noop("The items were not found, so the cartridge's are used."))
        game.slugs["items"] |= cartridge_numbers("items")
        game.draft.extend("items", ({"slug": s, "teaches": move} for s, move in teaches.items()))
        return
    pockets = _KANTO_POCKETS if game.is_kanto else _POCKETS
    records, names = {}, {}
    for number in range(1, table.length):
        at = table.at + number * ITEM_SIZE
        record, name = image.unpack("<16xH2B6xB5xB", at), image.name(at, 14)
        if name and record[3] in pockets and not (number in _MAIL and name.endswith("Mail")):
            records[number], names[number] = record, name
    for number, row in game.named("items", names).items():
        price, held, amount, pocket, battle_use = records[number]
        key = cartridge_numbers("held-effects").get(held, f"#{held}") if held else ""
        row |= {"pocket": pockets[pocket], "price": str(price)}
        row |= held_item_cells(game.draft, GameEffect(key, f"#{held}", row["name"]), amount)
        if battle_use and not held and row["slug"] not in shipped("items"):
            row |= mark_unknown(game.draft, row["name"], "battleUsage")
        if row["slug"] in teaches:
            row["teaches"] = teaches[row["slug"]]
        game.add("items", number, row)


def read_machine_moves(game: Game) -> list[str]:
    """The TMs' and then the HMs'."""
    if at := tables.machine_moves(game.image):
        numbers = game.image.unpack(f"<{len(MACHINES)}H", at)
        pairs = zip(numbers, MACHINES, strict=True)
        return [game.slug("moves", number, machine.upper()) for number, machine in pairs]
    game.note("", gettext_noop("The machines' moves were not found, so the cartridge's are used."))
    return [shipped("items")[slug]["teaches"] for slug in MACHINES]
