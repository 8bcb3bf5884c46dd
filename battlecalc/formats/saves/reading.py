"""Reads a save or a save state: its game, its Pokémon and items, and how far it has come."""

import struct
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from statistics import mode
from typing import NamedTuple

from battlecalc.formats.saves import records
from battlecalc.formats.saves.belongings import BELONGINGS
from battlecalc.formats.saves.messages import BadSave, Message, OtherCartridge
from battlecalc.formats.saves.pokemon import RecordConverter, SavedPokemon
from battlecalc.formats.saves.records import BOXED_BYTES, PARTY_BYTES, Owner, Record
from battlecalc.formats.saves.refusals import MAX_SAVE_BYTES, too_large
from battlecalc.formats.saves.slots import Blocks, latest_blocks
from battlecalc.formats.saves.states import containers, menu, refusals
from battlecalc.formats.saves.states.battle import BattleReader, SavedBattle
from battlecalc.formats.saves.states.memory import Memory
from dex.catalog import Catalog
from dex.games.numbering import numbering
from dex.games.teachers import tutors_in
from dex.games.text import read_text
from dex.records import Trainer
from dex.translation import gettext_noop

BOXES = 14
BOX_SIZE = 30
BOX_NAME_BYTES = 9
PC_START = 4
PC_END = PC_START + BOXES * BOX_SIZE * BOXED_BYTES
FIRST_TRAINER_FLAG = 0x500

_PARTY_SIZE = 6
_BADGES = 8
_OPTIONS, _SET_STYLE_BIT = 0x15, 2
_PLAY_TIME = 0x0E


class Layout(NamedTuple):
    """Where a cartridge keeps things in its world block."""

    party_size: int  # The party itself follows, four bytes on.
    flags: int
    first_badge_flag: int
    hall_of_fame_flag: int
    versions: dict[int, str]  # by the number that each stamps on the Pokémon caught in it


LAYOUTS = {
    "ruby-sapphire": Layout(0x234, 0x1220, 0x807, 0x804, {2: "ruby", 1: "sapphire"}),
    "emerald": Layout(0x234, 0x1270, 0x867, 0x864, {3: "emerald"}),
    "firered-leafgreen": Layout(0x34, 0xEE0, 0x820, 0x82C, {4: "firered", 5: "leafgreen"}),
}

_STALE = gettext_noop(
    "The latest save in this file is damaged or cut off, so this is the one before it."
)
_SKIPPED = gettext_noop(
    "Pokémon that are damaged, Bad Eggs or of an unknown species were left out: %(count)s."
)
_OTHER_CARTRIDGE = gettext_noop(
    "This save is of another cartridge than the one that this game is built on."
)
_HACK = gettext_noop(
    "This looks like a hack’s save, since its species, moves or stats are not this Pokédex’s. "
    "Its Pokémon may be read as the wrong ones."
)


@dataclass(frozen=True)
class Save:
    game: str
    version: str  # A guess from its Pokémon, unless it is a save state.
    is_version_sure: bool  # It has Pokémon that the player caught in that version.
    seconds_played: int
    counter: int  # It grows with each save.
    player_name: str
    player: str  # "boy" or "girl"
    trainer_id: int
    badges: tuple[int, ...]  # each from 1 to 8
    is_champion: bool
    battle_style: str  # "set" or "shift"
    party: tuple[SavedPokemon, ...]
    boxes: tuple[SavedPokemon, ...]  # in the PC's order
    box_names: tuple[str, ...]
    day_care: tuple[SavedPokemon, ...]  # each as it was left there
    bag: Mapping[str, int]  # counts by slug, without key items and mail
    pc_items: Mapping[str, int]
    used_tutors: tuple[str, ...]  # their moves' slugs
    beaten: tuple[Trainer, ...]
    looks_like_a_hack: bool
    warnings: tuple[Message, ...]
    battle: SavedBattle | None = None  # The one that a save state is in.


class _Contents(NamedTuple):
    """The Pokémon of a save, read with one game's numbering."""

    game: str
    party: list[SavedPokemon]
    boxes: list[SavedPokemon]
    day_care: list[SavedPokemon]
    anomalies: int


class _RawRecords:
    """The party's, the PC's and the Day Care's valid records, each with its index."""

    def __init__(self, blocks: Blocks, cartridge: str) -> None:
        layout = LAYOUTS[cartridge]
        size = blocks.world[layout.party_size]
        self.has_odd_party = size > _PARTY_SIZE
        start = layout.party_size + 4
        self.party_data = blocks.world[start : start + min(size, _PARTY_SIZE) * PARTY_BYTES]
        self.count = 0
        self.party = self._valid_records(self.party_data, PARTY_BYTES)
        self.pc = self._valid_records(blocks.pc[PC_START:PC_END], BOXED_BYTES)
        left = BELONGINGS[cartridge].day_care_records(blocks)
        self.day_care = self._valid_records(left, BOXED_BYTES)

    def _valid_records(self, data: bytes, record_bytes: int) -> list[tuple[int, Record]]:
        valid = []
        for index, (record, checksum_holds) in enumerate(records.decrypted(data, record_bytes)):
            self.count += bool(record.species or record.is_bad_egg)
            if record.species and checksum_holds and not record.is_bad_egg:
                valid.append((index, record))
        return valid

    def read_as(self, game: str, version: str, owner: Owner, catalog: Catalog) -> _Contents:
        reader = RecordConverter(catalog, numbering(catalog, game), version, owner)
        party = [
            reader.in_party(record, records.party_fields(self.party_data, index), index + 1)
            for index, record in self.party
        ]
        boxes = [
            reader.boxed(record, index // BOX_SIZE + 1, index % BOX_SIZE + 1)
            for index, record in self.pc
        ]
        day_care = [reader.boxed(record, None, index + 1) for index, record in self.day_care]
        party_read, boxes_read, day_care_read = (
            list(filter(None, each)) for each in (party, boxes, day_care)
        )
        anomalies = reader.anomalies + self.has_odd_party
        return _Contents(game, party_read, boxes_read, day_care_read, anomalies)


def read_save(file: bytes, catalog: Catalog) -> Save:
    """Raises `BadSave`. Of the site's games on that cartridge, it takes the one that fits best."""
    if len(file) > MAX_SAVE_BYTES:
        raise too_large(file)
    file = containers.unzipped(file)
    if core := containers.core_of(file):
        return _read_state(Memory(core), catalog)
    blocks = latest_blocks(file)
    return _read_blocks(blocks, _cartridge(blocks.player), "", catalog)


def _read_state(memory: Memory, catalog: Catalog) -> Save:
    blocks, party, at = memory.blocks(), memory.party(memory.at.party), memory.at
    if not memory.is_in_battle:
        save = _read_blocks(_with_party(blocks, party, at.cartridge), *memory.game, catalog)
        if memory.is_of_an_unplayed_kind and _lacks_its_own_party(save, blocks, at.cartridge):
            raise BadSave(refusals.OTHER_BATTLE)
        return save
    battlers = menu.raw_battlers(memory)
    opened = menu.open_menu(memory, battlers)
    party, foes = menu.in_true_order(memory, party, opened[0], battlers), memory.party(at.foe_party)
    if not (menu.holds(party, battlers[::2]) and menu.holds(foes, battlers[1::2])):
        raise BadSave(refusals.MOVED_MEMORY)
    save = _read_blocks(_with_party(blocks, party, at.cartridge), *memory.game, catalog)
    numbers = numbering(catalog, save.game)
    converter = RecordConverter(catalog, numbers, memory.version, Owner(save.trainer_id, b""))
    read = (
        converter.in_party(record, records.party_fields(foes, index), index + 1)
        for index, (record, is_sound) in enumerate(records.decrypted(foes, PARTY_BYTES))
        if record.species and is_sound
    )
    parties = (save.party, tuple(filter(None, read)))
    battle = BattleReader(memory, numbers, opened, battlers, parties).read(blocks.player)
    if converter.anomalies and not save.looks_like_a_hack:
        save = replace(save, looks_like_a_hack=True, warnings=(Message(_HACK), *save.warnings))
    return replace(save, battle=battle)


def _lacks_its_own_party(save: Save, blocks: Blocks, cartridge: str) -> bool:
    """A battle facility keeps it in the world block, until the challenge is over."""
    at_hand = {each.personality for each in (*save.party, *save.boxes, *save.day_care)}
    kept = _RawRecords(blocks, cartridge).party
    return any(record.personality not in at_hand for _index, record in kept)


def _with_party(blocks: Blocks, party: bytes, cartridge: str) -> Blocks:
    """As the game would write it. An empty slot reads as no Pokémon."""
    start = LAYOUTS[cartridge].party_size
    own = _PARTY_SIZE.to_bytes(4, "little") + party
    return blocks._replace(world=blocks.world[:start] + own + blocks.world[start + len(own) :])


def _read_blocks(blocks: Blocks, cartridge: str, known_version: str, catalog: Catalog) -> Save:
    if catalog.pack_id and cartridge not in catalog.games:
        raise OtherCartridge(_OTHER_CARTRIDGE)
    layout = LAYOUTS[cartridge]
    stored = _RawRecords(blocks, cartridge)
    trainer_id = int.from_bytes(blocks.player[0x0A:0x0E], "little")
    own = [record for _, record in stored.party + stored.pc if record.trainer_id == trainer_id]
    origins = Counter(record.origin_game for record in own)
    version = known_version or layout.versions[max(layout.versions, key=origins.__getitem__)]
    language = mode([record.language for record in own] or [0])
    games = [slug for slug, game in catalog.games.items() if game.base == cartridge] or [cartridge]
    owner = Owner(trainer_id, blocks.player[:7])
    readings = (stored.read_as(game, version, owner, catalog) for game in games)
    contents = min(readings, key=lambda reading: reading.anomalies)

    def is_set(flag: int) -> bool:
        return bool(blocks.world[layout.flags + flag // 8] >> flag % 8 & 1)

    numbers, belongings = numbering(catalog, contents.game), BELONGINGS[cartridge]
    tutors = tutors_in(catalog, contents.game)
    games_version = _version_of(contents.game, version, catalog)
    hours, minutes, seconds = struct.unpack_from("<HBB", blocks.player, _PLAY_TIME)
    return Save(
        game=contents.game,
        version=games_version,
        is_version_sure=games_version == version
        and bool(known_version or origins.keys() & layout.versions),
        seconds_played=3600 * hours + 60 * minutes + seconds,
        counter=blocks.counter,
        player_name=read_text(blocks.player[:7], language),
        player="girl" if blocks.player[8] else "boy",
        trainer_id=trainer_id,
        badges=tuple(n + 1 for n in range(_BADGES) if is_set(layout.first_badge_flag + n)),
        is_champion=is_set(layout.hall_of_fame_flag),
        battle_style="set" if blocks.player[_OPTIONS] & _SET_STYLE_BIT else "shift",
        party=tuple(contents.party),
        boxes=tuple(contents.boxes),
        box_names=tuple(
            read_text(blocks.pc[start : start + BOX_NAME_BYTES], language)
            for start in range(PC_END, PC_END + BOXES * BOX_NAME_BYTES, BOX_NAME_BYTES)
        ),
        day_care=tuple(contents.day_care),
        bag=belongings.bag(blocks, numbers.items),
        pc_items=belongings.pc_items(blocks, numbers.items),
        used_tutors=tuple(move for move, tutor in tutors.items() if is_set(tutor.flag)),
        beaten=tuple(
            each for n, each in numbers.trainers.items() if is_set(FIRST_TRAINER_FLAG + n)
        ),
        looks_like_a_hack=bool(contents.anomalies),
        warnings=_warnings(blocks, stored, contents),
    )


def _cartridge(player: bytes) -> str:
    if player[0xAC:0xB0] == (1).to_bytes(4, "little"):
        return "firered-leafgreen"
    # Ruby and Sapphire's block ends sooner than Emerald's.
    return "emerald" if any(player[0x890:0xF2C]) else "ruby-sapphire"


def _version_of(game: str, cartridges_version: str, catalog: Catalog) -> str:
    versions = catalog.games[game].versions if game in catalog.games else (cartridges_version,)
    return cartridges_version if cartridges_version in versions else versions[0]


def _warnings(blocks: Blocks, stored: _RawRecords, contents: _Contents) -> tuple[Message, ...]:
    skipped = stored.count - len(contents.party) - len(contents.boxes) - len(contents.day_care)
    due = (
        (blocks.is_stale, Message(_STALE)),
        (contents.anomalies, Message(_HACK)),
        (skipped, Message(_SKIPPED, {"count": skipped})),
    )
    return tuple(message for is_due, message in due if is_due)
