"""The type chart's two forms: a defender's weaknesses, and the coverage of some moves."""

from collections.abc import Iterator, Mapping

from django.utils.text import format_lazy

from dex.catalog import Catalog, Index
from dex.lazy_translation import gettext_lazy
from dex.mechanics.attacks import CHANGING_TYPE_EFFECTS
from dex.mechanics.matchups import MoveOrType
from dex.records import Ability, Move, Type
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web import picklists
from dex.web.inputs import Inputs, optional, optional_row, param
from dex.web.params import Lookup, ShortLookup
from dex.web.query import QueryForm

MOVE_SLOTS = [f"move{n}" for n in range(1, 5)]


def _attacks(catalog: Catalog) -> Index[MoveOrType]:
    def build() -> Index[MoveOrType]:
        former = {**catalog.types.former_slugs, **catalog.moves.former_slugs}
        return Index([*catalog.types.values(), *catalog.moves.values()], former)

    return catalog.memo("attacks", build)


def _attack_hint(attack: MoveOrType, catalog: Catalog, language: str) -> str:
    if isinstance(attack, Move):
        return picklists.MOVES.hint(attack, catalog, language)
    return _("Type")


def _deals_damage(attack: MoveOrType) -> bool:
    return not isinstance(attack, Move) or attack.power > 0


ATTACKS = picklists.PickList(
    "attacks", _attacks, hint=_attack_hint, offers=_deals_damage, table="moves"
)


_SLOTS = {
    name: Lookup(
        format_lazy("{} {}", gettext_lazy("Move"), name[-1]),
        ATTACKS,
        placeholder=gettext_lazy("Move or type"),
    )
    for name in MOVE_SLOTS
}


class DefenderInputs(Inputs):
    type1: Type | None = optional(ShortLookup(gettext_lazy("Type"), picklists.TYPES))
    type2: Type | None = optional(ShortLookup(gettext_lazy("And type"), picklists.TYPES))
    ability: Ability | None = optional(Lookup(gettext_lazy("Ability"), picklists.ABILITIES))

    @property
    def defending(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(each.slug for each in (self.type1, self.type2) if each))


class RequiredDefenderInputs(DefenderInputs):
    type1: Type = param(ShortLookup(gettext_lazy("Type"), picklists.TYPES, required=True))


class CoverageInputs(Inputs):
    slots: tuple[MoveOrType | None, ...] = optional_row(_SLOTS)

    @property
    def attacks(self) -> list[MoveOrType]:
        return [each for each in self.slots if each and _deals_damage(each)]

    def warnings(self) -> Iterator[str]:
        for move in filter(None, self.slots):
            name = {"move": move.name_in(active_language())}
            if not _deals_damage(move):
                yield _("%(move)s deals no damage, so it is left out.") % name
            elif isinstance(move, Move) and move.effect in CHANGING_TYPE_EFFECTS:
                message = _("The type of %(move)s varies: enter that type in its place.")
                yield message % name


class ChartInputs(CoverageInputs, DefenderInputs):
    pass


class ChartForm(QueryForm):
    """The chart's page asks both questions, and either may be left empty."""

    inputs: ChartInputs

    def clean(self) -> None:
        self.warnings += self.inputs.warnings()


class DefenderForm(QueryForm):
    inputs: RequiredDefenderInputs
    example = {"type1": "water", "type2": "ground"}


class CoverageForm(QueryForm):
    inputs: CoverageInputs
    example = {"move1": "thunderbolt", "move2": "ice-beam"}

    @classmethod
    def opening(cls, catalog: Catalog) -> Mapping[str, str]:
        attacks = (move.slug for move in catalog.moves.values() if move.power > 1)
        return super().opening(catalog) or {"move1": next(attacks, "")}

    def clean(self) -> None:
        self.warnings += self.inputs.warnings()
        if not self.inputs.attacks:
            self.add_error("move1", _("Give at least one damaging move, or a type."))
