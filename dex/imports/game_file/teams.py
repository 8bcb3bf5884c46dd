"""A trainer's Pokémon, in the cartridge's layouts and in the commonest of a hack's."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from dex.catalog import trainer_defaults
from dex.imports import trainers as rules
from dex.imports.game_file import tables
from dex.imports.game_file.game import Game
from dex.imports.game_file.image import Image
from dex.imports.game_file.pokedex import Learned, SpeciesRecord, deoxys_form
from dex.imports.game_file.tables import SPECIES_NAME_SIZE, Table
from dex.shipped.fixture_files import Row
from dex.stats import MAX_IV

_OWN_MOVES, _HELD_ITEMS = 1, 2
_FIXED_GENDERS = {0: "male", 254: "female", 255: ""}


class TrainerRecord(NamedTuple):
    at: int
    flags: int
    trainer_class: int
    is_female: bool
    bag: tuple[int, ...]
    is_double: bool
    ai: int
    size: int
    team_at: int


class Member(NamedTuple):
    species: int
    level: int
    strength: int
    item: int = 0
    moves: tuple[int, ...] = ()
    ivs: tuple[int, ...] = ()  # in the game's order, as are `evs`
    evs: tuple[int, ...] = ()
    has_second_ability: bool = False
    nature: int = 0  # 0 if its personality decides
    gender: str = ""
    friendship: str = ""


Layout = Callable[[Image, TrainerRecord], Iterator[Member]]


def cartridge_layout(image: Image, trainer: TrainerRecord) -> Iterator[Member]:
    has_item, has_moves = trainer.flags & _HELD_ITEMS, trainer.flags & _OWN_MOVES
    for slot in range(trainer.size):
        at = trainer.team_at + slot * (16 if has_moves else 8)
        strength, level, species, *rest = image.unpack("<HBx6H", at)
        item = rest.pop(0) if has_item else 0
        yield Member(species, level, strength, item, tuple(rest[:4]) if has_moves else ())


def wide_layout(image: Image, trainer: TrainerRecord) -> Iterator[Member]:
    """What a well-known change to the decompilations gives every member: 44 bytes."""
    for slot in range(trainer.size):
        strength, *f = image.unpack("<H11x13B6Hx1BH", trainer.team_at + slot * 44)
        choices, more = f[19:]
        yield Member(
            species=f[13],
            level=f[12],
            strength=strength,
            item=f[14],
            moves=tuple(f[15:19]) if f[15] else (),
            ivs=() if strength else tuple(f[:6]),
            evs=tuple(f[6:12]),
            has_second_ability=choices & 3 == 1,
            nature=more >> 4 & 31,
            gender={1: "female", 2: "male"}.get(choices >> 4 & 3, ""),
            friendship={1: "255", 2: "0"}.get(choices >> 2 & 3, ""),
        )


def layout_of(game: Game, trainers: Mapping[int, TrainerRecord]) -> Layout | None:
    """The one in which nearly every member has a species and a level."""
    sample = list(trainers.values())[:: len(trainers) // 200 + 1]
    for layout in (cartridge_layout, wide_layout):
        members = [each for trainer in sample for each in layout(game.image, trainer)]
        sound = sum(each.species in game.slugs["species"] and each.level > 0 for each in members)
        if sound >= len(members) * 0.9:
            return layout
    return None


class TeamReader:
    def __init__(
        self, game: Game, records: Mapping[int, SpeciesRecord], names: Table, level_moves: Learned
    ) -> None:
        self._game, self._records, self._names = game, records, names
        self._level_moves = {
            number: [(level or 1, move) for level, move in learned]
            for number, learned in level_moves.items()
        }
        self._deoxys = deoxys_form(game)

    def team(self, trainer: TrainerRecord, layout: Layout, where: str) -> list[Row]:
        """Each personality comes from the bytes of the names, which a randomiser may change."""
        image, total = self._game.image, 0
        rows: list[Row] = []
        image.spend(20 * trainer.size)
        low_byte = trainer_defaults.low_byte(female=trainer.is_female, double=trainer.is_double)
        for member in layout(image, trainer):
            if layout is cartridge_layout:
                name_at = self._names.at + member.species * SPECIES_NAME_SIZE
                total += sum(image.spelling(trainer.at + 4, 12))
                total += sum(image.spelling(name_at, SPECIES_NAME_SIZE))
            if row := self._row(member, (total << 8) + low_byte, where):
                rows.append(row | {"slot": str(len(rows) + 1)})
        return rows

    def allys_team(self, ally: str) -> list[Row]:
        """By a slip in the game, each one's personality is its place in the team."""
        image, at, rows = self._game.image, tables.allys_team(self._game.image), []
        for slot in range(3 if at else 0):
            species, iv, level, *f = image.unpack("<H2Bx6Bx4H", at + 20 * slot)
            member = Member(species, level, 0, moves=tuple(f[6:]), evs=tuple(f[:6]))
            if row := self._row(member._replace(has_second_ability=slot == 1), slot, ally):
                rows.append(row | {"trainer": ally, "slot": str(slot + 1), "iv": str(iv)})
        return rows

    def _row(self, member: Member, personality: int, where: str) -> Row | None:
        game = self._game
        if not (species := game.slug("species", member.species, where)):
            return None
        species = self._deoxys if species == "deoxys" else species
        facts, level = game.draft.row("species", species), member.level
        level = rules.nearest_level(game.draft, where, level)
        own = dict.fromkeys(filter(None, (game.slug("moves", n, where) for n in member.moves)))
        moves = own or trainer_defaults.moves_at(level, self._level_moves[member.species])
        ratio = self._records[member.species].gender_ratio
        gender = member.gender or ("female" if personality & 0xFF < ratio else "male")
        has_nature = 0 < member.nature < len(trainer_defaults.NATURES)
        return {
            "species": species,
            "level": str(level),
            "nature": trainer_defaults.nature_of(member.nature if has_nature else personality),
            "ability": (member.has_second_ability and facts.get("ability2")) or facts["ability1"],
            "item": game.slug("items", member.item, where),
            **rules.numbered_cells("move", moves),
            "iv": rules.iv_of(member.strength),
            "ivs": rules.spread_of([min(n, MAX_IV) for n in member.ivs]) if any(member.ivs) else "",
            "evs": rules.spread_of(member.evs) if any(member.evs) else "",
            "gender": _FIXED_GENDERS.get(ratio, gender),
            "friendship": member.friendship,
        }
