"""The Pokédex as immutable records, which is all that the engine sees of it. No Django.

Records refer to each other by slug, and compare by identity: a catalog holds each one once.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction

from dex.stats import Stat, Stats

# A move's listed power when its effect works out the real power or damage.
VARIABLE_POWER = 1

# The cartridges. A site's own games, which an admin can add to, are `Catalog.games`.
GAMES = ("ruby-sapphire", "emerald", "firered-leafgreen")
REGION_OF_GAME = dict(zip(GAMES, ("hoenn", "hoenn", "kanto"), strict=True))


class Category(StrEnum):
    PHYSICAL = "physical"
    SPECIAL = "special"
    STATUS = "status"


class Gender(StrEnum):
    MALE = "male"
    FEMALE = "female"
    NONE = "none"


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Named:
    slug: str
    name: str  # in English
    names: Mapping[str, str] = field(default_factory=dict)  # in other languages, by their code
    edited: bool = False  # added or changed by an admin

    def name_in(self, language: str) -> str:
        return self.names.get(language) or self.name


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Described(Named):
    descriptions: Mapping[str, str] = field(default_factory=dict)  # by language code
    unknown_effect: str = ""  # a fan game's name for what it does, which no result here counts

    def description_in(self, language: str) -> str:
        return self.descriptions.get(language) or self.descriptions.get("en", "")


@dataclass(frozen=True, slots=True)
class Tuning:
    """The rules that fan games most often change. The defaults are the cartridge's."""

    critical_multiplier: Fraction = Fraction(2)
    critical_odds: tuple[int, ...] = (16, 8, 4, 3, 2)  # one in so many, by critical level
    badge_boosts: bool = True
    explosion_halves_defense: bool = True


CARTRIDGE_TUNING = Tuning()


@dataclass(frozen=True, slots=True)
class Site:
    """How the site presents itself. What is empty is as on a stock site."""

    name: str = ""
    tagline: str = ""
    logo_version: str = ""  # a digest of the uploaded logo
    hidden_rules: tuple[str, ...] = ()
    hidden_sections: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Game(Named):
    base: str  # the cartridge whose AI, badges and save layout it has: one of GAMES
    versions: tuple[str, ...]  # never empty: a game sold as one version is that version


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Version(Named):
    game: str


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Type(Named):
    category: Category
    colour: str  # "#rrggbb"


@dataclass(frozen=True, slots=True)
class Matchup:
    """A row of the type chart that is not neutral."""

    attacking: str
    defending: str
    halves: int  # the multiplier in halves: 0, 1 or 4
    foresight_lifts: bool = False
    edited: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class TypeChart:
    # By attacking and then defending type: the row's place in the cartridge's order, and the row.
    rows: Mapping[str, Mapping[str, tuple[int, Matchup]]]
    physical_types: frozenset[str]

    def matchups(self, attacking: str | None, defending: tuple[str, ...]) -> list[Matchup]:
        """The rows that apply, in the cartridge's order, which changes the rounding."""
        rows = self.rows.get(attacking or "")
        if not rows:
            return []
        found = [rows[each] for each in defending if each in rows]
        if len(found) > 1 and found[0][0] > found[1][0]:
            found.reverse()
        return [matchup for _, matchup in found]

    def multiplier(self, attacking: str | None, defending: tuple[str, ...]) -> float:
        product = 1.0
        for matchup in self.matchups(attacking, defending):
            product *= matchup.halves / 2
        return product


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Ability(Described):
    effect: str
    holders: frozenset[str] = frozenset()  # the only species that it works for; empty means all


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Item(Described):
    effect: str = ""  # what it does when held
    amount: int = 0  # the effect's own number: HP, a percentage or a divisor
    boosted_type: str | None = None  # for the effect "type-power"
    holders: frozenset[str] = frozenset()  # the only species that it works for; empty means all
    bag_effect: str = ""  # what it does when used or thrown
    pocket: str = "items"
    price: int = 0
    teaches: str | None = None
    fan_game: str = ""  # the only rule set that has it; empty if the cartridges do


NO_ABILITY = Ability(slug="none", name="No ability", names={"es": "Sin habilidad"}, effect="")
NO_ITEM = Item(slug="", name="")


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Nature(Named):
    raises: Stat | None = None
    lowers: Stat | None = None

    def percent(self, stat: int) -> int:
        return 100 + 10 * (stat == self.raises) - 10 * (stat == self.lowers)

    @property
    def percents(self) -> Stats:
        return Stats(*map(self.percent, range(6)))


NEUTRAL_NATURE = Nature(slug="hardy", name="Hardy", names={"es": "Fuerte"})


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Move(Described):
    number: int
    type: str | None  # None for Curse
    power: int  # 0 for a status move; see VARIABLE_POWER
    accuracy: int | None  # None if it cannot miss
    pp: int
    priority: int
    target: str
    effect: str
    effect_chance: int  # a percentage; 0 if it has none
    flags: frozenset[str]
    category: Category  # its own, as from Generation 4 on; on the cartridge the type decides


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Species(Named):
    number: int
    form_of: str | None = None
    types: tuple[str, ...]
    base_stats: Stats
    abilities: tuple[str, ...]
    catch_rate: int
    weight_hg: int
    height_dm: int
    genera: Mapping[str, str] = field(default_factory=dict)  # "Seed", by language code
    base_exp: int
    growth: str
    ev_yield: Stats
    percent_female: float | None  # None if it has no gender
    egg_groups: tuple[str, ...]
    egg_cycles: int
    friendship: int
    sprite_version: str = ""  # a digest of the uploaded sprite; empty if there is none
    is_pictured: bool = True  # False if an installed sprite would be another species'

    @property
    def has_uploaded_sprite(self) -> bool:
        return bool(self.sprite_version)

    def genus_in(self, language: str) -> str:
        return self.genera.get(language) or self.genera.get("en", "")

    @property
    def usual_gender(self) -> Gender:
        if self.percent_female is None:
            return Gender.NONE
        return Gender.FEMALE if self.percent_female > 50 else Gender.MALE


@dataclass(frozen=True, slots=True, eq=False)
class LearnedMove:
    move: str
    method: str  # "level", "machine", "tutor" or "egg"
    level: int | None  # for the method "level"
    games: tuple[str, ...]  # never empty
    edited: bool = False


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Evolution:
    source: str
    target: str
    method: str
    level: int | None = None
    item: str | None = None
    beauty: int | None = None
    edited: bool = False


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Location(Named):
    region: str  # "hoenn", "kanto" or an admin's own


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Encounter:
    version: str
    location: str
    area: str  # a part of the location, such as "b1f"; often empty
    method: str
    species: str
    min_level: int
    max_level: int
    percent: int  # the share among that area's encounters by that method
    slots: str | None = None  # as in `encounter-slots.csv`, where a pack gives them itself
    edited: bool = False


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class WildItem:
    species: str
    game: str
    item: str
    percent: int
    edited: bool = False


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class ItemPlace:
    item: str
    game: str
    location: str
    area: str
    how: str  # "ground", "hidden", "gift" or "shop"
    cost: int | None = None  # in a shop that takes no money
    currency: str = ""  # what that one takes: "coins", "battle-points", "ash" or "powder"
    edited: bool = False


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Build:
    """One Pokémon as somebody trained it."""

    species: str
    level: int
    nature: str
    ability: str
    item: str | None
    ivs: Stats
    evs: Stats
    moves: tuple[str, ...]
    gender: Gender | None = None  # None for the species' usual one
    friendship: int | None = None  # None if the set does not say


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Trainer(Named):
    game: str
    classes: Mapping[str, str]  # "Leader", by language code
    double: bool
    bag: tuple[str, ...]
    members: tuple[Build, ...]  # in team order
    ai: tuple[str, ...] = ()  # its AI's flags
    location: str | None = None
    area: str = ""  # a part of the location, such as "gym" or "b1f"
    weather: str = ""  # the map's: "rain", "sun", "sand" or "hail"
    role: str = ""  # "rival", "leader", "boss", "elite-four" or "champion"; empty for the rest
    order: int | None = None  # its place in its game's story
    split: int | None = None  # the gym that it comes before or is; 9 up to the Champion, 10 after
    rematch: int = 0  # 0 for a first fight
    met: bool = True  # False if it is in the game's data, but never fought
    partner: str | None = None  # the trainer that it always fights beside
    ally: str | None = None  # the trainer who fights beside the player against it
    # Only a player with this starter, version or character ("boy" or "girl") meets it.
    starter: str | None = None
    version: str = ""
    player: str = ""

    def class_in(self, language: str) -> str:
        return self.classes.get(language) or self.classes.get("en", "")


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class ReadySet(Named):
    source: str  # "smogon", "frontier" or "custom"
    group: str  # Smogon's tier or the Frontier Brain, if any
    build: Build
