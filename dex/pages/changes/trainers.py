"""How a fan game's trainers differ from its cartridge's."""

from collections.abc import Iterator

from dex.catalog import Catalog
from dex.catalog.shipped import shipped_catalog
from dex.games.numbering import numbering
from dex.pages.changes.entry import Entry, changed, lost_and_gained, name_of, page_of
from dex.presenters.differences import FieldChange
from dex.presenters.trainer_labels import trainer_label_with_game
from dex.records import Build, Game, Trainer
from dex.stats import Stats
from dex.translation import active_language
from dex.translation import gettext as _
from dex.vocabulary import terms

_POSTS = ("leader", "elite-four", "champion")


def trainer_entries(catalog: Catalog, game: Game) -> Iterator[Entry]:
    """In the story's order."""
    shipped = shipped_catalog()
    numbers = {each.slug: number for number, each in numbering(catalog, game.slug).trainers.items()}
    by_number = numbering(shipped, game.base).trainers
    for trainer in catalog.trainers.values():
        if trainer.game != game.slug or not trainer.met:
            continue
        original = shipped.trainers.get(game.base + trainer.slug.removeprefix(game.slug))
        same_number = by_number.get(numbers.get(trainer.slug, 0))
        if original is None and same_number and same_number.name == trainer.name:
            original = same_number
        if fields := changed(_changes(catalog, original, trainer)):
            is_a_post = trainer.role in _POSTS and not trainer.rematch
            section = "bosses" if is_a_post else "rivals" if trainer.role else "trainers"
            label = trainer_label_with_game(trainer, catalog, active_language())
            kind = "changed" if original else "added"
            yield Entry(section, "trainers", label, page_of(trainer), kind, fields)


def _changes(catalog: Catalog, old: Trainer | None, new: Trainer) -> Iterator[FieldChange]:
    def team(each: Trainer | None) -> str:
        return ", ".join(_title(catalog, member) for member in (each.members if each else ()))

    def bag(each: Trainer | None) -> str:
        return ", ".join(name_of(slug, catalog.items) for slug in (each.bag if each else ()))

    if old:
        roles = (str(terms.TRAINER_ROLES.get(each.role, "—")) for each in (old, new))
        yield FieldChange(_("Role"), *roles)
        places = (catalog.locations, shipped_catalog().locations)
        yield FieldChange(_("Location"), *(name_of(each.location, *places) for each in (old, new)))
    yield FieldChange(_("Team"), team(old), team(new))
    left = list(old.members) if old else []
    for member in new.members:
        before = next((each for each in left if each.species == member.species), None)
        if before:
            left.remove(before)
            sets = (_moves_and_item(catalog, e) + _training(catalog, e) for e in (before, member))
            yield lost_and_gained(_title(catalog, member), *sets)
        elif new.role:
            yield lost_and_gained(_title(catalog, member), (), _moves_and_item(catalog, member))
    yield FieldChange(_("Bag"), bag(old), bag(new))
    if new.double != bool(old and old.double):
        yield FieldChange(_("Double battle"), "", _("Yes") if new.double else _("No"))
    if old:
        flags = ([str(terms.AI_FLAGS[flag]) for flag in each.ai] for each in (old, new))
        yield lost_and_gained(_("AI"), *flags)


def _title(catalog: Catalog, member: Build) -> str:
    return f"{name_of(member.species, catalog.species)} {member.level}"


def _moves_and_item(catalog: Catalog, member: Build) -> list[str]:
    held = [_("holds %(item)s") % {"item": name_of(member.item, catalog.items)}]
    return [name_of(move, catalog.moves) for move in member.moves] + held * bool(member.item)


def _training(catalog: Catalog, member: Build) -> list[str]:
    """Not its nature, which changes with any name in the team, and so for nearly everyone."""
    parts = [name_of(member.ability, catalog.abilities), f"{_('IVs')} {_spread(member.ivs)}"]
    return [*parts, f"{_('EVs')} {_spread(member.evs)}"] if any(member.evs) else parts


def _spread(stats: Stats) -> str:
    return "/".join(map(str, stats if len(set(stats)) > 1 else stats[:1]))
