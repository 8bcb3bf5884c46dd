"""What a player calls each trainer: "Wally, Victory Road"."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from dex.catalog import Catalog
from dex.records import Trainer
from dex.translation import gettext as _
from dex.translation import use_language
from dex.vocabulary.terms import area_name


def trainer_label(trainer: Trainer, catalog: Catalog, language: str) -> str:
    """Its name and place, and what else tells it from every other trainer of its game."""
    labels = catalog.memo(("trainer labels", language), lambda: _labels(catalog, language))
    return labels[trainer.slug]


def trainer_label_with_game(trainer: Trainer, catalog: Catalog, language: str) -> str:
    """For a list of every game's trainers. A site with one game does not name it."""
    label = trainer_label(trainer, catalog, language)
    if len(catalog.games) == 1:
        return label
    return f"{label} · {catalog.games[trainer.game].name_in(language)}"


def trainer_details(trainer: Trainer, catalog: Catalog, language: str) -> str:
    """What its label adds to its name and place, such as "rematch 2"."""
    heading = _name_and_place(trainer, catalog, language)
    return trainer_label(trainer, catalog, language).removeprefix(heading)[2:-1]


def _labels(catalog: Catalog, language: str) -> dict[str, str]:
    namesakes = defaultdict(list)
    labels = {}
    with use_language(language):
        for trainer in catalog.trainers.values():
            circumstances = tuple(_circumstances(trainer, catalog, language))
            heading = _name_and_place(trainer, catalog, language)
            namesakes[trainer.game, heading, circumstances].append(trainer)
        for (_game, heading, circumstances), trainers in namesakes.items():
            for trainer, mark in zip(trainers, _marks(trainers), strict=True):
                details = ", ".join([*mark, *circumstances])
                labels[trainer.slug] = f"{heading} ({details})" if details else heading
    return labels


def _name_and_place(trainer: Trainer, catalog: Catalog, language: str) -> str:
    """Players know a boss by name alone."""
    name = trainer.name_in(language)
    title = name if trainer.role else f"{trainer.class_in(language)} {name}".strip()
    if trainer.location is None:
        return title
    return f"{title}, {catalog.locations[trainer.location].name_in(language)}"


def _circumstances(trainer: Trainer, catalog: Catalog, language: str) -> Iterator[str]:
    allies = catalog.memo("allies", lambda: {each.ally for each in catalog.trainers.values()})
    if trainer.slug in allies:
        yield _("the player's ally")
    elif not trainer.met:
        yield _("never met")
    if trainer.rematch:
        yield _("rematch %(number)s") % {"number": trainer.rematch}
    if trainer.version in catalog.versions:
        yield catalog.versions[trainer.version].name_in(language)
    if trainer.starter:
        starter = catalog.species[trainer.starter].name_in(language)
        yield _("you chose %(starter)s") % {"starter": starter}


def _marks(trainers: list[Trainer]) -> Iterator[list[str]]:
    """What tells apart trainers with the same name and location: their area, then a number."""
    areas = Counter(trainer.area for trainer in trainers)
    seen: Counter[str] = Counter()
    for trainer in trainers:
        seen[trainer.area] += 1
        area = [area_name(trainer.area)] if trainer.area and len(areas) > 1 else []
        yield area + [f"#{seen[trainer.area]}"] * (areas[trainer.area] > 1)
