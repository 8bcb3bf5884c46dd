"""The pickers of ready-made opponents."""

from dex.catalog import Catalog
from dex.pages.shared.kinds import title_of, trainer_tag
from dex.records import Named, ReadySet, Trainer
from dex.trainer_labels import trainer_label_with_game
from dex.web.picklists import PickList


def _former_trainer_text(trainer: Trainer, catalog: Catalog, language: str) -> str:
    return f"{title_of(trainer, language)} ({trainer_tag(trainer)})"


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

TRAINERS = PickList(
    "trainers",
    lambda catalog: catalog.trainers,
    trainer_label_with_game,
    _trainer_hint,
    offers=lambda trainer: trainer.met,
    former_text=_former_trainer_text,
)
READY_SETS = PickList("sets", lambda catalog: catalog.sets, _set_text, _set_hint)
SECOND_TYPES = PickList("second-types", lambda catalog: catalog.types, extras=(NO_TYPE,))
