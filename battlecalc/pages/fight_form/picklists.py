"""The pickers of ready-made opponents."""

from battlecalc.engine.damage.hidden_power import TYPES as HIDDEN_POWER_TYPES
from battlecalc.formats.paste.reading import typed_hidden_power
from battlecalc.presenters.set_names import hidden_power_name, set_title
from dex.catalog import Catalog
from dex.presenters.kinds import title_of, trainer_tag
from dex.presenters.trainer_labels import trainer_label_with_game
from dex.records import Move, Named, ReadySet, Trainer
from dex.translation import active_language
from dex.web.picklists import MOVES, Option, PickList


def _former_trainer_text(trainer: Trainer, catalog: Catalog, language: str) -> str:
    return f"{title_of(trainer, language)} ({trainer_tag(trainer)})"


def _trainer_hint(trainer: Trainer, catalog: Catalog, language: str) -> str:
    return ", ".join(
        f"{catalog.species[member.species].name_in(language)} {member.level}"
        for member in trainer.members
    )


def _set_text(ready: ReadySet, catalog: Catalog, language: str) -> str:
    return (
        f"{catalog.species[ready.build.species].name_in(language)} ({set_title(ready, language)})"
    )


def _set_hint(ready: ReadySet, catalog: Catalog, language: str) -> str:
    return ", ".join(catalog.moves[slug].name_in(language) for slug in ready.build.moves)


class _MovesOfASet(PickList[Move]):
    """Hidden Power is listed once for each type, since picking the type sets the IVs."""

    def find(self, catalog: Catalog, text: str) -> Move | None:
        if move := catalog.moves.find(text):
            return move
        typed = typed_hidden_power(text[:50], catalog)
        return typed.move if typed and catalog.types.find(typed.type_name) else None

    def options(self, catalog: Catalog) -> list[Option]:
        language, options = active_language(), []
        kinds = [catalog.types[slug] for slug in HIDDEN_POWER_TYPES if slug in catalog.types]
        for option in MOVES.options(catalog):
            move = catalog.moves[option.slug]
            if move.effect != "hidden-power":
                options.append(option)
                continue
            for kind in kinds:
                text = hidden_power_name(move, kind.slug, catalog, language)
                options.append(Option(move.slug, text, "", f"HP {kind.name}"))
        return options


MOVES_OF_A_SET = _MovesOfASet("set-moves", lambda catalog: catalog.moves, table="moves")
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
