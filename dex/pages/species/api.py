"""Species as JSON."""

from dex.games.relations import relations
from dex.mechanics import matchups
from dex.pages.generic.api import Results, find, listed
from dex.pages.species.form import SpeciesList
from dex.presenters import replies
from dex.records import Species
from dex.sprites import installed
from dex.web.api import NoParameters, api
from dex.web.costs import Cost, costs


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


@costs(Cost.LIGHT)
@api(SpeciesList)
def all_species(form: SpeciesList) -> Results[replies.SpeciesSummary]:
    """Lists species and forms.

    All that pass the filters, or with `page`, 500 at a time. `move` counts what an earlier stage
    learns. `generation` 0 is for species that an admin added.
    """
    return listed(form, replies.species)


@costs(Cost.LIGHT)
@api()
def species(form: NoParameters, slug: str) -> SpeciesReply:
    """One species, by slug, name or National number.

    `evolutions` is its whole family, and `inherited_moves` what only an earlier stage learns.
    `damage_taken_by_ability` holds the multipliers that an ability changes. A base species'
    `encounters` include its forms'.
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
        inherited_moves=[
            replies.learning(*each) for each in related.inherited(slug, form.catalog.games)
        ],
        encounters=[replies.encounter(each) for each in related.encounters_of.get(slug, ())],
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
