"""A species that is picked with no set gets what suits it, and whatever was typed on purpose."""

from dataclasses import replace

from battlecalc import builds
from battlecalc.engine.pokemon import Pokemon
from battlecalc.formats.paste import PastedSet
from battlecalc.pages.shared import party
from battlecalc.pages.shared.side import SLOTS, SideInputs, move_inputs
from battlecalc.pages.shared.snapshot import Snapshot, build_of
from dex.catalog import Catalog
from dex.mechanics.species import stages_of
from dex.records import Species
from dex.stats import Stats

_BLANK = SideInputs()


def bare_member(species: Species, level: int, catalog: Catalog, game: str | None) -> PastedSet:
    ability = builds.first_ability(species, catalog)
    moves = builds.sensible_moves(species, level, catalog, game)
    return PastedSet(Pokemon(species, level, ability=ability, moves=moves))


def with_sensible_moves(
    side: SideInputs, species: Species, catalog: Catalog, game: str | None
) -> SideInputs:
    moves = builds.sensible_moves(species, side.level, catalog, game)
    return replace(side, moves=move_inputs(moves))


def with_moves_for_its_level(
    side: SideInputs, old_level: int, catalog: Catalog, game: str | None
) -> SideInputs:
    """Moves that were only suggested for the old level are suggested again for the new one."""
    if (
        not side.species
        or side.origin
        or (side.slot != party.GUEST and (side.team or side.trainer))
    ):
        return side
    for suggest in (builds.sensible_moves, builds.level_moves):
        if side.moves == move_inputs(suggest(side.species, old_level, catalog, game)):
            return replace(
                side, moves=move_inputs(suggest(side.species, side.level, catalog, game))
            )
    return side


def as_new_species(
    side: SideInputs,
    species: Species,
    was: Snapshot,
    changed: set[str],
    catalog: Catalog,
    game: str | None,
) -> tuple[SideInputs, str]:
    """The side, and the `loaded` of its next snapshot."""
    before = catalog.species.get(was.species)
    if before and _is_the_visitors_own(side) and before.slug in stages_of(species.slug, catalog):
        return _evolved(side, before, species, catalog), was.loaded
    leaving = replace(side, species=before)
    fresh = party.with_guest(leaving, bare_member(species, side.level, catalog, game), catalog)
    moves = tuple(
        own if f"move{slot}" in changed else new
        for slot, own, new in zip(SLOTS, side.moves, fresh.moves, strict=True)
    )
    ability = side.ability if "ability" in changed else fresh.ability
    fresh = replace(fresh, moves=moves, ability=ability)
    # What was typed for a member of a party stays with that member.
    kept = fresh if _is_the_visitors_own(side) else _with_what_was_typed(fresh, side, was.loaded)
    return kept, build_of(_BLANK)


def _is_the_visitors_own(side: SideInputs) -> bool:
    in_party = side.team and side.slot != party.GUEST and not party.trainer_of(side)
    return bool(in_party) or side.origin.startswith("box-")


def _evolved(side: SideInputs, before: Species, species: Species, catalog: Catalog) -> SideInputs:
    """The same individual. Its ability keeps its place among the species' two."""
    has_second = side.ability and side.ability.slug in before.abilities[1:]
    ability = catalog.abilities[species.abilities[-1]] if has_second and species.abilities else None
    return replace(side, ability=ability, typed_stats=_BLANK.typed_stats, hp=None, hp_percent=None)


def _with_what_was_typed(fresh: SideInputs, old: SideInputs, loaded: str) -> SideInputs:
    now, then = build_of(old).split("."), loaded.split(".")
    if len(now) != len(then):
        return fresh
    new_nature, new_item, *new_numbers = (
        one != other for one, other in zip(now, then, strict=True)
    )
    choices = zip(new_numbers, (*old.ivs, *old.evs), (*fresh.ivs, *fresh.evs), strict=True)
    numbers = [own if is_typed else plain for is_typed, own, plain in choices]
    return replace(
        fresh,
        nature=old.nature if new_nature else fresh.nature,
        item=old.item if new_item else fresh.item,
        ivs=Stats._make(numbers[: len(old.ivs)]),
        evs=Stats._make(numbers[len(old.ivs) :]),
        rivs=old.rivs,
        ntvs=old.ntvs,
    )
