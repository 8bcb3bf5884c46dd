"""Each kind of record, listed and one by one."""

from collections.abc import Callable
from typing import Any, Generic, TypedDict, TypeVar

from django.utils.translation import gettext as _

from dex.api import replies
from dex.browse import matchups
from dex.browse.kinds import KINDS
from dex.browse.relations import relations
from dex.browse.search import search
from dex.forms import lists
from dex.records import GAMES, Ability, Item, Location, Move, Named, Nature, Species, Trainer
from dex.sprites import installed
from dex.web.api import NoParameters, Refused, api
from dex.web.params import quoted
from dex.web.query import QueryForm

R = TypeVar("R", bound=Named)
T = TypeVar("T")


class Results(TypedDict, Generic[T]):
    count: int
    results: list[T]


class SetReply(replies.NamedReply):
    source: str
    group: str | None
    build: replies.BuildReply


class SpeciesReply(replies.SpeciesSummary):
    genera: dict[str, str]
    height_m: float
    weight_kg: float
    base_exp: int
    growth: str
    ev_yield: replies.ByStat
    percent_female: float | None
    egg_cycles: int
    friendship: int
    sprite: str | None
    forms: list[str]
    damage_taken: dict[str, float]
    damage_taken_by_ability: dict[str, dict[str, float]]
    evolutions: list[replies.EvolutionReply]
    learnset: list[replies.LearningReply]
    inherited_moves: list[replies.LearningReply]
    encounters: list[replies.EncounterReply]
    wild_items: list[replies.WildItemReply]
    sets: list[SetReply]


class MoveReply(replies.MoveSummary):
    machines: list[str]
    learners: list[replies.LearningReply]


class AbilityReply(replies.DescribedReply):
    effect: str
    species: list[str]


class ItemReply(replies.ItemSummary):
    evolutions: list[replies.EvolutionReply]
    held_by: list[replies.WildItemReply]


class LocationReply(replies.LocationSummary):
    encounters: list[replies.EncounterReply]


def find(form: QueryForm, record_type: type[R], slug: str) -> R:
    kind, catalog = KINDS[record_type], form.catalog
    record: R | None = kind.find(catalog, slug)
    if record:
        return record
    if deleted := kind.deleted_name(catalog, slug):
        raise Refused("slug", _("%(name)s was deleted from this site.") % {"name": deleted}, 404)
    message = _("Nothing here is called %(text)s.") % {"text": quoted(slug)}
    if nearest := search(catalog, slug, "en", kind):
        message += " " + _("Did you mean %(name)s?") % {"name": nearest[0].slug}
    raise Refused("slug", message, 404)


def _results(form: lists.ListForm, reply: Callable[[Any], T]) -> Results[T]:
    records = form.records()
    start = ((form["page"] or 1) - 1) * form.page_size
    shown = records[start : start + form.page_size] if form["page"] else records
    return Results(count=len(records), results=[reply(record) for record in shown])


@api(lists.SpeciesList)
def all_species(form: lists.SpeciesList) -> Results[replies.SpeciesSummary]:
    """Lists species and forms.

    All that pass the filters, or with `page`, 500 at a time. `move` counts what an earlier stage
    learns. `generation` 0 is for species that an admin added.
    """
    return _results(form, replies.species)


@api()
def species(form: NoParameters, slug: str) -> SpeciesReply:
    """One species, by slug, name or National number.

    `evolutions` is its whole family, and `inherited_moves` what only an earlier stage learns.
    `damage_taken_by_ability` holds the multipliers that an ability changes.
    """
    catalog, related, record = form.catalog, relations(form.catalog), find(form, Species, slug)
    slug, changes = record.slug, matchups.ability_changes(catalog, record)
    return SpeciesReply(
        **replies.species(record),
        genera=dict(record.genera),
        height_m=record.height_dm / 10,
        weight_kg=record.weight_hg / 10,
        base_exp=record.base_exp,
        growth=record.growth,
        ev_yield=record.ev_yield.by_key(),
        percent_female=record.percent_female,
        egg_cycles=record.egg_cycles,
        friendship=record.friendship,
        sprite=installed().url_of(record),
        forms=[each.slug for each in related.forms[record.form_of or slug] if each is not record],
        damage_taken=matchups.damage_taken(catalog, record.types),
        damage_taken_by_ability={ability.slug: changed for ability, changed in changes.items()},
        evolutions=[replies.evolution(each) for each in related.family(record)],
        learnset=[replies.learning(slug, each) for each in catalog.learnsets[slug]],
        inherited_moves=[replies.learning(*each) for each in related.inherited(slug, GAMES)],
        encounters=[replies.encounter(each) for each in related.sightings_of.get(slug, ())],
        wild_items=[replies.wild_item(each) for each in related.wild_items_of.get(slug, ())],
        sets=[
            SetReply(
                **replies.named(each),
                source=each.source,
                group=each.group or None,
                build=replies.build(each.build),
            )
            for each in related.sets_of.get(slug, ())
        ],
    )


@api(lists.MoveList)
def all_moves(form: lists.MoveList) -> Results[replies.MoveSummary]:
    """Lists moves: all that pass the filters, or with `page`, 500 at a time."""
    return _results(form, lambda record: replies.move(record, form.catalog))


@api()
def move(form: NoParameters, slug: str) -> MoveReply:
    """One move, with who learns it.

    `power` is 0 for a status move, and 1 where the effect works it out. `accuracy` is null if it
    cannot miss, and `type` is null for Curse. `category` is the one that battles here use.
    """
    related, record = relations(form.catalog), find(form, Move, slug)
    return MoveReply(
        **replies.move(record, form.catalog),
        machines=[each.slug for each in related.machines.get(record.slug, ())],
        learners=[replies.learning(*each) for each in related.learners.get(record.slug, ())],
    )


def _ability(record: Ability, form: QueryForm) -> AbilityReply:
    holders = relations(form.catalog).species_by_ability.get(record.slug, ())
    slugs = [each.slug for each in holders]
    return AbilityReply(**replies.described(record), effect=record.effect, species=slugs)


@api(lists.AbilityList)
def all_abilities(form: lists.AbilityList) -> Results[AbilityReply]:
    """Lists abilities: all that pass the filters, or with `page`, 500 at a time."""
    return _results(form, lambda record: _ability(record, form))


@api()
def ability(form: NoParameters, slug: str) -> AbilityReply:
    """One ability, with the species that can have it."""
    return _ability(find(form, Ability, slug), form)


@api(lists.ItemList)
def all_items(form: lists.ItemList) -> Results[replies.ItemSummary]:
    """Lists items: all that pass the filters, or with `page`, 500 at a time."""
    return _results(form, replies.item)


@api()
def item(form: NoParameters, slug: str) -> ItemReply:
    """One item, with the evolutions that need it and the wild Pokémon that hold it."""
    related, record = relations(form.catalog), find(form, Item, slug)
    return ItemReply(
        **replies.item(record),
        evolutions=[replies.evolution(e) for e in related.evolutions_by_item.get(record.slug, ())],
        held_by=[replies.wild_item(each) for each in related.wild_holders.get(record.slug, ())],
    )


@api()
def all_natures(form: NoParameters) -> Results[replies.NatureReply]:
    """Lists natures."""
    natures = [replies.nature(each) for each in form.catalog.natures.values()]
    return Results(count=len(natures), results=natures)


@api()
def nature(form: NoParameters, slug: str) -> replies.NatureReply:
    """One nature."""
    return replies.nature(find(form, Nature, slug))


@api(lists.LocationList)
def all_locations(form: lists.LocationList) -> Results[replies.LocationSummary]:
    """Lists locations: all that pass the filters, or with `page`, 500 at a time."""
    return _results(form, replies.location)


@api()
def location(form: NoParameters, slug: str) -> LocationReply:
    """One location, with its encounters.

    `percent` is the species' share of that area's encounters by that method.
    """
    record = find(form, Location, slug)
    sightings = relations(form.catalog).sightings_at.get(record.slug, ())
    encounters = [replies.encounter(each) for each in sightings]
    return LocationReply(**replies.location(record), encounters=encounters)


@api(lists.TrainerList)
def all_trainers(form: lists.TrainerList) -> Results[replies.TrainerReply]:
    """Lists trainers: all that pass the filters, or with `page`, 100 at a time."""
    return _results(form, replies.trainer)


@api()
def trainer(form: NoParameters, slug: str) -> replies.TrainerReply:
    """One trainer, with the team in order."""
    return replies.trainer(find(form, Trainer, slug))
