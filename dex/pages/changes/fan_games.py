"""How a fan game's trainers, wild Pokémon and held items differ from its cartridge's."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from dex.catalog import Catalog
from dex.catalog.shipped import shipped_catalog
from dex.presenters.differences import FieldChange
from dex.presenters.kinds import path_of
from dex.presenters.trainer_labels import trainer_label_with_game
from dex.records import GAMES, Encounter, Game, Named, Trainer
from dex.translation import active_language
from dex.translation import gettext as _
from dex.vocabulary import terms

_FROM_TABLES = ("walk", "surf", "seaweed", "rock-smash", "old-rod", "good-rod", "super-rod")


class Change(NamedTuple):
    table: str
    title: str
    url: str
    kind: str
    fields: list[FieldChange]


def changes(catalog: Catalog) -> Iterator[Change]:
    for game in catalog.games.values():
        if game.slug not in GAMES:
            yield from _trainers(catalog, game)
            yield from _wild_pokemon(catalog, game)
            yield from _held_items(catalog, game)


def _name(index: Mapping[str, Named], slug: str) -> str:
    return index[slug].name_in(active_language()) if slug in index else slug


def _trainers(catalog: Catalog, game: Game) -> Iterator[Change]:
    originals = shipped_catalog().trainers
    for trainer in catalog.trainers.values():
        if trainer.game == game.slug and trainer.met:
            original = originals.get(game.base + trainer.slug.removeprefix(game.slug))
            if fields := list(_team_changes(catalog, original, trainer)):
                label = trainer_label_with_game(trainer, catalog, active_language())
                yield Change(
                    "trainers", label, path_of(trainer), "changed" if original else "added", fields
                )


def _team_changes(
    catalog: Catalog, original: Trainer | None, trainer: Trainer
) -> Iterator[FieldChange]:
    def team(each: Trainer | None) -> str:
        members = each.members if each else ()
        return ", ".join(f"{_name(catalog.species, one.species)} {one.level}" for one in members)

    def bag(each: Trainer | None) -> str:
        return ", ".join(_name(catalog.items, slug) for slug in (each.bag if each else ()))

    def sets(each: Trainer) -> list[object]:
        return [(one.moves, one.item, one.ability, one.ivs, one.evs) for one in each.members]

    if team(original) != team(trainer):
        yield FieldChange(_("Team"), team(original), team(trainer))
    elif original and sets(original) != sets(trainer):
        yield FieldChange(_("New moves, items or stats"), "", team(trainer))
    if bag(original) != bag(trainer):
        yield FieldChange(_("Bag"), bag(original), bag(trainer))
    if trainer.double != bool(original and original.double):
        yield FieldChange(_("Double battle"), "", _("Yes") if trainer.double else _("No"))


def _by_place(
    encounters: Iterable[Encounter], versions: Iterable[str]
) -> dict[str, dict[str, set[str]]]:
    """The species, by location and method."""
    found: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    wanted = set(versions)
    for each in encounters:
        if each.version in wanted and each.method in _FROM_TABLES:
            found[each.location][each.method].add(each.species)
    return found


def _wild_pokemon(catalog: Catalog, game: Game) -> Iterator[Change]:
    original = shipped_catalog()
    before = _by_place(original.encounters, original.games[game.base].versions)

    def names(slugs: set[str]) -> str:
        return ", ".join(sorted(_name(catalog.species, slug) for slug in slugs))

    for place, now in _by_place(catalog.encounters, game.versions).items():
        was = before[place]
        fields = [
            FieldChange(
                str(terms.ENCOUNTER_METHODS[how]),
                names(was[how] - now[how]),
                names(now[how] - was[how]),
            )
            for how in _FROM_TABLES
            if was[how] != now[how]
        ]
        if fields:
            location = catalog.locations[place]
            yield Change(
                "encounters", _titled(location, game, catalog), path_of(location), "changed", fields
            )


def _held_items(catalog: Catalog, game: Game) -> Iterator[Change]:
    def held(source: Catalog, slug: str) -> dict[str, str]:
        found = defaultdict(list)
        for each in sorted(source.wild_items, key=lambda each: (-each.percent, each.item)):
            if each.game == slug:
                found[each.species].append(f"{_name(catalog.items, each.item)} {each.percent}%")
        return {species: ", ".join(items) for species, items in found.items()}

    before, after = held(shipped_catalog(), game.base), held(catalog, game.slug)
    for slug, species in catalog.species.items() if after else ():
        if before.get(slug) != after.get(slug):
            fields = [FieldChange(_("Item"), before.get(slug, ""), after.get(slug, ""))]
            yield Change(
                "wild-items", _titled(species, game, catalog), path_of(species), "changed", fields
            )


def _titled(record: Named, game: Game, catalog: Catalog) -> str:
    name = record.name_in(active_language())
    return name if len(catalog.games) == 1 else f"{name} · {game.name_in(active_language())}"
