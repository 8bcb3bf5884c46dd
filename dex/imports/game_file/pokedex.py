"""Species, with their evolutions and learnsets."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from dex.catalog.index import fold
from dex.games.teachers import LESSONS
from dex.imports import species as rules
from dex.imports.draft import cartridge_numbers, shipped
from dex.imports.game_file import battle_data, tables
from dex.imports.game_file.game import Game
from dex.imports.game_file.image import shape
from dex.imports.game_file.tables import SPECIES_COUNT, SPECIES_NAME_SIZE, SPECIES_SIZE, Table
from dex.imports.trainers import STAT_INDEXES
from dex.shipped.fixture_files import Row
from dex.stats import STAT_KEYS
from dex.translation import gettext_noop

_GROWTH_RATES = ("medium-fast", "erratic", "fluctuating", "medium-slow", "fast", "slow")
_EGG_GROUPS = (
    *("", "monster", "water-1", "bug", "flying", "field", "fairy", "grass", "human-like"),
    *("water-3", "mineral", "amorphous", "water-2", "ditto", "dragon", "undiscovered"),
)
_EGG_LIST_MARK = 20_000
# Deoxys's stats in battle come after the stages' ratios in Emerald, and after the HMs in Kanto.
_BEFORE_DEOXYS = (b"\x19\x0a\x1e\x0a\x23\x0a\x28\x0a", b"\x7f\x00\x23\x01\xff\xff")
_SIX_STATS = shape(rb"(?:[^\0]\0){6}")

Learned = dict[int, list[tuple[int | None, str]]]  # by the species' number: each level and move


class SpeciesRecord(NamedTuple):
    stats: tuple[int, ...]  # in the game's order
    types: tuple[int, ...]
    catch_rate: int
    base_exp: int
    ev_yields: int
    items: tuple[int, ...]
    gender_ratio: int
    egg_cycles: int
    friendship: int
    growth: int
    egg_groups: tuple[int, ...]
    abilities: tuple[int, ...]


def species_records(game: Game, table: Table, names: Table) -> dict[int, SpeciesRecord]:
    """The unused numbers pass every test, and are told by their names."""
    found = {}
    for number, name in battle_data.names_in(
        game, names, SPECIES_NAME_SIZE, range(1, table.length)
    ).items():
        at = table.at + number * SPECIES_SIZE
        if number in cartridge_numbers("species") or (name and tables.is_species(game.image, at)):
            f = game.image.unpack("<10B3H8B", at)
            found[number] = SpeciesRecord(
                f[:6],
                f[6:8],
                f[8],
                f[9],
                f[10],
                f[11:13],
                f[13],
                f[14],
                f[15],
                f[16],
                f[17:19],
                f[19:],
            )
    return found


def read_species(game: Game, records: dict[int, SpeciesRecord], names: Table) -> None:
    shown = battle_data.names_in(game, names, SPECIES_NAME_SIZE, records)
    forms = _own_forms(records, shown)
    rows = game.named("species", {n: name for n, name in shown.items() if n not in forms})
    rows |= {
        n: {"slug": slug, "name": shipped("species")[slug]["name"]} for n, slug in forms.items()
    }
    entries = _PokedexEntries(game)
    game.slugs["species"] = {}
    for number, row in rows.items():
        record = records[number]
        row |= entries.cells(number, row["slug"], forms) | _cells(game, row["name"], record)
        game.add("species", number, row)
        if number in game.slugs["species"]:
            common, rare = (game.slug("items", each) for each in record.items)
            if number not in forms:
                rules.add_wild_items(game.draft, row["slug"], common, rare)
    rules.add_forms(game.draft)
    _read_deoxys(game)


def _own_forms(records: dict[int, SpeciesRecord], names: dict[int, str]) -> dict[int, str]:
    """A hack may give each form of Deoxys a number, all under one name. Their stats tell which."""
    left = {slug: row for slug, row in shipped("species").items() if row["form_of"] == "deoxys"}
    found = {}
    for number, record in records.items():
        if left and number >= SPECIES_COUNT and fold(names[number]).startswith("deoxys"):
            stats = _stat_cells(record.stats)
            distances = {
                slug: sum(abs(int(row[key]) - int(stats[key])) for key in STAT_KEYS)
                for slug, row in left.items()
            }
            found[number] = min(distances, key=distances.__getitem__)
            del left[found[number]]
    return found


def _stat_cells(stats: tuple[int, ...]) -> Row:
    return {key: str(stats[index]) for key, index in zip(STAT_KEYS, STAT_INDEXES, strict=True)}


def _cells(game: Game, name: str, record: SpeciesRecord) -> Row:
    types = [battle_data.type_of(game, each) for each in record.types]
    abilities = [game.slugs["abilities"].get(each, "") for each in record.abilities]
    groups = [
        _EGG_GROUPS[each] if each < len(_EGG_GROUPS) else f"#{each}" for each in record.egg_groups
    ]
    if not all(types):
        game.note(name, gettext_noop("Its type ??? was left out."))
    if not abilities[0]:
        game.note(name, gettext_noop("It has no first ability, which the site cannot show."))
    yields = _stat_cells(tuple(record.ev_yields >> 2 * n & 3 for n in range(6)))
    is_known = record.growth < len(_GROWTH_RATES)
    return {
        **_stat_cells(record.stats),
        **{f"ev_{key}": value for key, value in yields.items()},
        **rules.pair_cells("type", types),
        **rules.pair_cells("ability", abilities),
        **rules.pair_cells("egg_group", groups if any(groups) else ["undiscovered"]),
        "catch_rate": str(max(1, record.catch_rate)),
        "base_exp": str(max(1, record.base_exp)),
        "egg_cycles": str(max(1, record.egg_cycles)),
        "friendship": str(record.friendship),
        "growth": _GROWTH_RATES[record.growth] if is_known else f"#{record.growth}",
        "percent_female": rules.percent_female(record.gender_ratio),
    }


class _PokedexEntries:
    """They have the weight, by which Low Kick goes."""

    def __init__(self, game: Game) -> None:
        self._image, self._size = game.image, 32 if game.base == "emerald" else 36
        self._at = tables.pokedex_entries(game.image, self._size)
        self._numbers_at = tables.national_numbers(game.image)

    def cells(self, number: int, slug: str, forms: dict[int, str]) -> Row:
        if not self._at or not self._numbers_at or number in forms:
            return {}
        (national,) = self._image.unpack("<H", self._numbers_at + 2 * (number - 1))
        at = self._at + national * self._size
        height, weight = self._image.unpack("<12x2H", at)
        if not (national and 0 < height < 10_000 and weight and self._image.pointer(at + 16)):
            return {}
        cells = {"height_dm": str(height), "weight_hg": str(weight)}
        if slug not in shipped("species"):
            cells |= {"number": str(national), "genus": self._image.name(at, 12)}
        return cells


def deoxys_form(game: Game) -> str:
    return rules.deoxys_form(game.version, game.slugs["species"].values())


def _read_deoxys(game: Game) -> None:
    image, form = game.image, deoxys_form(game)
    row = next((each for each in game.draft.rows("species") if each["slug"] == form), None)
    if form == "deoxys" or row is None:
        return
    before = _BEFORE_DEOXYS[game.is_kanto]
    found = image.candidates(_SIX_STATS, alignment=2)
    if at := next((at for at in found if image.data.endswith(before, 0, at)), 0):
        row |= _stat_cells(image.unpack("<6H", at))
    else:
        message = gettext_noop("Its stats in battle were not found, so the cartridge's are used.")
        game.note("Deoxys", message)


def read_evolutions(game: Game) -> None:
    table = tables.evolutions(game.image)
    if not table.at:
        game.note("", gettext_noop("The evolutions were not found, so the cartridge's are used."))
        return
    game.draft.start("evolutions")
    for number, slug in game.slugs["species"].items():
        name = game.draft.row("species", slug)["name"]
        for entry in range(number * table.length, (number + 1) * table.length):
            method, value, target = game.image.unpack("<3H", table.at + 8 * entry)
            if method > len(rules.EVOLUTION_METHODS):
                message = gettext_noop("Its way to evolve, number %(number)s, was left out.")
                game.note(name, message, number=method)
            elif method and (into := game.slug("species", target, name)):
                item = game.slug("items", value)
                way = rules.EVOLUTION_METHODS[method - 1]
                rules.add_evolution(game.draft, name, (slug, into), way, value, item)


def read_learnsets(game: Game, at: int, machine_moves: list[str]) -> Learned:
    """Gives the level moves, in the game's order."""
    by_level = dict(_by_level(game, at))
    found = {
        "level": by_level,
        "machine": _by_machine(game, machine_moves),
        "tutor": _by_tutor(game),
        "egg": _by_egg(game),
    }
    read, deoxys = set(), deoxys_form(game)
    for method, learnsets in found.items():
        for number, learned in learnsets.items():
            if owner := rules.learnset_owner(game.slugs["species"][number], method, deoxys):
                read.add((owner, method))
                rules.add_learned(game.draft, owner, method, learned)
    rules.keep_unread_learnsets(game.draft, read)
    return by_level


def _by_level(game: Game, at: int) -> Iterator[tuple[int, list[tuple[int | None, str]]]]:
    image = game.image
    for number, slug in game.slugs["species"].items():
        name, target = game.draft.row("species", slug)["name"], image.pointer(at + 4 * number)
        found = tables.LEARNSET.match(image.data, target) if target else None
        if found is None:
            game.note(name, gettext_noop("Its moves by level cannot be read."))
        entries = image.unpack(f"<{len(found[1]) // 2}H", target) if found else ()
        image.spend(len(entries) * 2)
        moves = ((max(1, each >> 9), game.slug("moves", each & 511, name)) for each in entries)
        yield number, [(level, move) for level, move in moves if move]


def _by_bits(game: Game, moves: list[str], masks: tuple[int, ...]) -> Learned:
    game.image.spend(sum(each.bit_count() for each in masks) * 2)
    return {
        number: [
            (None, move) for bit, move in enumerate(moves) if move and masks[number] >> bit & 1
        ]
        for number in game.slugs["species"]
    }


def _species_count(game: Game) -> int:
    return max(game.slugs["species"]) + 1


def _by_machine(game: Game, moves: list[str]) -> Learned:
    if at := tables.machine_learners(game.image):
        return _by_bits(game, moves, game.image.unpack(f"<{_species_count(game)}Q", at))
    game.note(
        "", gettext_noop("Who learns each machine was not found, so it is as on the cartridge.")
    )
    return {}


def _by_tutor(game: Game) -> Learned:
    if game.base == "ruby-sapphire":
        return {}
    if found := tables.tutors(game.image, _species_count(game), game.is_kanto):
        moves = [game.slug("moves", each) for each in found.moves]
        if len(moves) == len(LESSONS[game.base]):  # A longer table may be in any order.
            game.draft.add_numbers("tutor", {n: move for n, move in enumerate(moves) if move})
        return _by_bits(game, moves, found.masks)
    game.note("", gettext_noop("The tutors' moves were not found, so the cartridge's are used."))
    return {}


def _by_egg(game: Game) -> Learned:
    table = tables.egg_moves(game.image)
    if not table.at:
        game.note("", gettext_noop("The egg moves were not found, so the cartridge's are used."))
        return {}
    game.image.spend(table.length * 2)
    lists: Learned = defaultdict(list)
    species = 0
    for word in game.image.unpack(f"<{table.length}H", table.at):
        if word > _EGG_LIST_MARK:
            species = word - _EGG_LIST_MARK
        elif move := game.slug("moves", word):
            lists[species].append((None, move))
    return {number: lists[number] for number in game.slugs["species"]}
