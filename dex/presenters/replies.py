"""The Pokédex's records as JSON. Things refer to each other by slug."""

from typing import TypedDict

from dex.catalog import Catalog
from dex.games.relations import AreaEncounter, generation_of
from dex.mechanics.category import category_of
from dex.records import (
    Build,
    Category,
    Described,
    Evolution,
    Item,
    ItemPlace,
    LearnedMove,
    Location,
    Move,
    Named,
    Nature,
    Species,
    Trainer,
    WildItem,
)

ByStat = dict[str, int]


class NamedReply(TypedDict):
    slug: str
    name: str
    names: dict[str, str]
    edited: bool


class DescribedReply(NamedReply):
    descriptions: dict[str, str]


class SpeciesSummary(NamedReply):
    number: int
    form_of: str | None
    generation: int | None
    types: list[str]
    base_stats: ByStat
    catch_rate: int
    abilities: list[str]
    egg_groups: list[str]


class MoveSummary(DescribedReply):
    number: int
    type: str | None
    category: Category
    power: int
    accuracy: int | None
    pp: int
    priority: int
    target: str
    effect: str
    effect_chance: int
    flags: list[str]


class ItemSummary(DescribedReply):
    pocket: str
    price: int
    effect: str | None
    bag_effect: str | None
    amount: int
    boosted_type: str | None
    holders: list[str]
    teaches: str | None
    fan_game: str | None


class NatureReply(NamedReply):
    raises: str | None
    lowers: str | None


class LocationSummary(NamedReply):
    region: str


class BuildReply(TypedDict):
    species: str
    level: int
    nature: str
    ability: str
    item: str | None
    ivs: ByStat
    evs: ByStat
    moves: list[str]


class TrainerReply(NamedReply):
    game: str
    classes: dict[str, str]
    double: bool
    bag: list[str]
    team: list[BuildReply]
    location: str | None
    area: str
    weather: str | None
    role: str | None
    order: int | None
    split: int | None
    rematch: int
    met: bool
    partner: str | None
    ally: str | None
    starter: str | None
    version: str | None
    player: str | None
    ai: list[str]


class ItemPlaceReply(TypedDict):
    item: str
    game: str
    location: str
    area: str
    how: str
    cost: int | None
    currency: str | None


class LearningReply(TypedDict):
    species: str
    move: str
    method: str
    level: int | None
    games: list[str]


class EvolutionReply(TypedDict):
    source: str
    target: str
    method: str
    level: int | None
    item: str | None
    beauty: int | None


class EncounterReply(TypedDict):
    species: str
    location: str
    area: str | None
    method: str
    versions: list[str]
    min_level: int
    max_level: int
    percent: int


class WildItemReply(TypedDict):
    species: str
    item: str
    game: str
    percent: int


def named(record: Named) -> NamedReply:
    names = {"en": record.name, **record.names}
    return NamedReply(slug=record.slug, name=record.name, names=names, edited=record.edited)


def described(record: Described) -> DescribedReply:
    return DescribedReply(**named(record), descriptions=dict(record.descriptions))


def species(record: Species) -> SpeciesSummary:
    return SpeciesSummary(
        **named(record),
        number=record.number,
        form_of=record.form_of,
        generation=generation_of(record) or None,
        types=list(record.types),
        base_stats=record.base_stats.by_key(),
        catch_rate=record.catch_rate,
        abilities=list(record.abilities),
        egg_groups=list(record.egg_groups),
    )


def move(record: Move, catalog: Catalog) -> MoveSummary:
    return MoveSummary(
        **described(record),
        number=record.number,
        type=record.type,
        category=category_of(record, catalog),
        power=record.power,
        accuracy=record.accuracy,
        pp=record.pp,
        priority=record.priority,
        target=record.target,
        effect=record.effect,
        effect_chance=record.effect_chance,
        flags=sorted(record.flags),
    )


def item(record: Item) -> ItemSummary:
    return ItemSummary(
        **described(record),
        pocket=record.pocket,
        price=record.price,
        effect=record.effect or None,
        bag_effect=record.bag_effect or None,
        amount=record.amount,
        boosted_type=record.boosted_type,
        holders=sorted(record.holders),
        teaches=record.teaches,
        fan_game=record.fan_game or None,
    )


def nature(record: Nature) -> NatureReply:
    raises, lowers = (stat.key if stat else None for stat in (record.raises, record.lowers))
    return NatureReply(**named(record), raises=raises, lowers=lowers)


def location(record: Location) -> LocationSummary:
    return LocationSummary(**named(record), region=record.region)


def build(record: Build) -> BuildReply:
    return BuildReply(
        species=record.species,
        level=record.level,
        nature=record.nature,
        ability=record.ability,
        item=record.item,
        ivs=record.ivs.by_key(),
        evs=record.evs.by_key(),
        moves=list(record.moves),
    )


def trainer(record: Trainer) -> TrainerReply:
    return TrainerReply(
        **named(record),
        game=record.game,
        classes=dict(record.classes),
        double=record.double,
        bag=list(record.bag),
        team=[build(member) for member in record.members],
        location=record.location,
        area=record.area,
        weather=record.weather or None,
        role=record.role or None,
        order=record.order,
        split=record.split,
        rematch=record.rematch,
        met=record.met,
        partner=record.partner,
        ally=record.ally,
        starter=record.starter,
        version=record.version or None,
        player=record.player or None,
        ai=list(record.ai),
    )


def item_place(record: ItemPlace) -> ItemPlaceReply:
    return ItemPlaceReply(
        item=record.item,
        game=record.game,
        location=record.location,
        area=record.area,
        how=record.how,
        cost=record.cost,
        currency=record.currency or None,
    )


def learning(slug: str, how: LearnedMove) -> LearningReply:
    return LearningReply(
        species=slug, move=how.move, method=how.method, level=how.level, games=list(how.games)
    )


def evolution(record: Evolution) -> EvolutionReply:
    return EvolutionReply(
        source=record.source,
        target=record.target,
        method=record.method,
        level=record.level,
        item=record.item,
        beauty=record.beauty,
    )


def encounter(record: AreaEncounter) -> EncounterReply:
    return EncounterReply(
        species=record.species,
        location=record.location,
        area=record.area or None,
        method=record.method,
        versions=list(record.versions),
        min_level=record.min_level,
        max_level=record.max_level,
        percent=record.percent,
    )


def wild_item(record: WildItem) -> WildItemReply:
    return WildItemReply(
        species=record.species, item=record.item, game=record.game, percent=record.percent
    )
