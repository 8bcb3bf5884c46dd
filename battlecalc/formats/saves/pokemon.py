"""Converts a save's decrypted record into a Pokémon of the catalog."""

from dataclasses import dataclass, replace

from battlecalc.engine.pokemon import MAX_STAT, Pokemon
from battlecalc.formats.saves.records import Owner, PartyFields, Record, in_our_order
from dex.catalog import Catalog
from dex.catalog.trainer_defaults import NATURES, gender_of
from dex.games.forms import DEOXYS_FORMS
from dex.games.numbering import Numbering
from dex.games.text import JAPANESE, read_text
from dex.mechanics.conditions import Status
from dex.mechanics.growth import level_at
from dex.records import NEUTRAL_NATURE, NO_ABILITY, NO_ITEM, Location, Nature, Species
from dex.shipped.place_numbers import OWN_PLACES
from dex.stats import MAX_LEVEL, Stat, Stats, all_stats

_EGG_BIT = 1 << 30
_SECOND_ABILITY_BIT = 1 << 31
_SHINY_BELOW = 8
_JAPANESE_NICKNAME_BYTES = 6
_STATUS_BITS = {
    Status.SLEEP: 0x07,
    Status.TOXIC: 0x80,
    Status.POISON: 0x08,
    Status.BURN: 0x10,
    Status.FREEZE: 0x20,
    Status.PARALYSIS: 0x40,
}
_FIRST_VERSIONS = {1: "sapphire", 2: "ruby"}  # by their numbers as a game of origin


@dataclass(frozen=True, slots=True)
class SavedPokemon:
    pokemon: Pokemon
    personality: int
    trainer_id: int  # its original trainer's, with the secret half
    egg: bool
    met_level: int  # 0 if it hatched
    met_location: int  # the cartridge's number
    place: Location | None  # None for a trade, an event or a gift egg
    box: int | None  # from 1; None in the party and the Day Care
    slot: int  # in the party or its box, from 1
    experience: int
    pp: tuple[int, ...]  # what each move has left
    traded: bool  # Its original trainer is not the player.
    pokerus: bool  # It has it, or has had it.
    # Only the party has these.
    hp: int | None = None
    status: Status | None = None
    stats: Stats | None = None
    types: tuple[str, ...] = ()  # Only where a battle shows others than its species'.

    @property
    def is_hurt(self) -> bool:
        return bool(self.stats and self.hp is not None and self.hp < self.stats.hp)

    @property
    def key(self) -> str:
        """An id that stays the same from save to save, and through evolution."""
        return f"{self.personality}-{self.trainer_id}"

    @property
    def fighter(self) -> Pokemon:
        """With its stored stats, which lag behind its EVs until its next level."""
        if self.stats is None:
            return self.pokemon
        pairs = zip(self.stats, computed_stats(self.pokemon), strict=True)
        lagging = (0 if own == computed else min(own, MAX_STAT) for own, computed in pairs)
        return replace(self.pokemon, typed_stats=Stats._make(lagging))


class RecordConverter:
    """Looks up one game's numbers in the catalog. `anomalies` counts the signs of a ROM hack."""

    def __init__(self, catalog: Catalog, numbering: Numbering, version: str, owner: Owner) -> None:
        self.catalog, self.numbering, self.owner = catalog, numbering, owner
        self.anomalies = 0
        natures, species = catalog.natures, catalog.species
        self._natures: list[Nature] = [
            natures.get(natures.renamed(slug), NEUTRAL_NATURE) for slug in NATURES
        ]
        self._deoxys_form = species.get(species.renamed(DEOXYS_FORMS.get(version, "")))

    def boxed(self, record: Record, box: int | None, slot: int) -> SavedPokemon | None:
        """None if its species is unknown."""
        species = self.numbering.species.get(record.species)
        if species is None:
            self.anomalies += 1
            return None
        if self._deoxys_form and self._deoxys_form.form_of == species.slug:
            species = self._deoxys_form
        return SavedPokemon(
            self._pokemon(record, species),
            record.personality,
            record.trainer_id,
            egg=bool(record.iv_word & _EGG_BIT),
            met_level=record.origin & 0x7F,
            met_location=record.met_location,
            place=self._place(record),
            box=box,
            slot=slot,
            experience=record.experience,
            pp=tuple(
                left
                for number, left in zip(record.moves, record.pp, strict=True)
                if number in self.numbering.moves
            ),
            traded=not self.owner.caught(record),
            pokerus=record.pokerus > 0,
        )

    def in_party(self, record: Record, fields: PartyFields, slot: int) -> SavedPokemon | None:
        saved = self.boxed(record, None, slot)
        if saved is None:
            return None
        pokemon = replace(saved.pokemon, level=max(1, min(fields.level, MAX_LEVEL)))
        # The stored stats are the normal form's. The game computes other forms' on demand.
        is_other_form = pokemon.species is self._deoxys_form and pokemon.species.form_of
        stats = computed_stats(pokemon) if is_other_form else fields.stats
        self.anomalies += _stats_are_implausible(stats, pokemon)
        status = status_of(fields.status)
        return replace(saved, pokemon=pokemon, hp=fields.hp, status=status, stats=stats)

    def _place(self, record: Record) -> Location | None:
        number, locations = record.met_location, self.catalog.locations
        slug = OWN_PLACES.get((_FIRST_VERSIONS.get(record.origin >> 7 & 0xF, ""), number))
        return locations.get(locations.renamed(slug)) if slug else self.numbering.places.get(number)

    def _pokemon(self, record: Record, species: Species) -> Pokemon:
        personality, known = record.personality, self.numbering.moves
        numbers = record.moves
        moves = tuple([known[number] for number in numbers if number in known])
        self.anomalies += len(moves) < len(numbers) - numbers.count(0)
        abilities = (
            species.abilities[::-1] if record.iv_word & _SECOND_ABILITY_BIT else species.abilities
        )
        mixed = personality ^ record.trainer_id
        return Pokemon(
            species,
            level_at(record.experience, species.growth),
            self._natures[personality % len(NATURES)],
            self.catalog.abilities[abilities[0]] if abilities else NO_ABILITY,
            self.numbering.items.get(record.item, NO_ITEM),
            record.ivs,
            in_our_order(record.evs),
            moves,
            gender_of(personality, species.percent_female),
            record.friendship,
            nickname=_nickname(record),
            shiny=(mixed >> 16) ^ (mixed & 0xFFFF) < _SHINY_BELOW,
        )


def status_of(word: int) -> Status | None:
    return next((each for each, bits in _STATUS_BITS.items() if word & bits), None)


def computed_stats(pokemon: Pokemon) -> Stats:
    base, percents = pokemon.species.base_stats, pokemon.nature.percents
    return all_stats(base, pokemon.ivs, pokemon.evs, pokemon.level, percents)


def _stats_are_implausible(stats: Stats, pokemon: Pokemon) -> bool:
    """Stored stats may lack any of the EVs, and a save editor's may be a point out."""
    least, most = computed_stats(replace(pokemon, evs=Stats.all(0))), computed_stats(pokemon)
    return not all(0.9 * least[stat] - 1 <= stats[stat] <= 1.1 * most[stat] + 1 for stat in Stat)


def _nickname(record: Record) -> str:
    if record.iv_word & _EGG_BIT:
        return "EGG"
    length = _JAPANESE_NICKNAME_BYTES if record.language == JAPANESE else None
    return read_text(record.nickname[:length], record.language)
