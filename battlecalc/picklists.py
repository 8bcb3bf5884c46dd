"""The pickers of ready-made opponents."""

from dex.catalog import Catalog
from dex.catalog.index import fold
from dex.records import Named, ReadySet, Trainer
from dex.web.picklists import PickList

_GAME_CODES = {"ruby-sapphire": "RS", "emerald": "E", "firered-leafgreen": "FRLG"}


def _trainer_text(trainer: Trainer, catalog: Catalog, language: str) -> str:
    """Names repeat, so add what the slug says beyond the name: a rematch, a place, a starter."""
    words = trainer.slug.removeprefix(f"{trainer.game}-").split("-")
    name = fold(trainer.name.replace("&", "and"))
    detail = " ".join(word for word in words if word not in name or word.isdigit())
    tag = f"{_GAME_CODES.get(trainer.game, trainer.game)} {detail}".strip()
    return f"{trainer.class_in(language)} {trainer.name_in(language)} ({tag})".strip()


def _trainer_hint(trainer: Trainer, catalog: Catalog, language: str) -> str:
    return ", ".join(
        f"{catalog.species[member.species].name_in(language)} {member.level}"
        for member in trainer.members
    )


def set_title(ready: ReadySet, language: str) -> str:
    tier = ready.group if ready.source == "smogon" else ""
    return f"{tier} {ready.name_in(language)}".strip()


def _set_text(ready: ReadySet, catalog: Catalog, language: str) -> str:
    return (
        f"{catalog.species[ready.build.species].name_in(language)} ({set_title(ready, language)})"
    )


def _set_hint(ready: ReadySet, catalog: Catalog, language: str) -> str:
    return ", ".join(catalog.moves[slug].name_in(language) for slug in ready.build.moves)


NO_TYPE = Named(slug="none", name="No type", names={"es": "Sin tipo"})

TRAINERS = PickList("trainers", lambda catalog: catalog.trainers, _trainer_text, _trainer_hint)
READY_SETS = PickList("sets", lambda catalog: catalog.sets, _set_text, _set_hint)
SECOND_TYPES = PickList("second-types", lambda catalog: catalog.types, extras=(NO_TYPE,))
