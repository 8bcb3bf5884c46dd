"""The type chart's two questions: what hits a defender, and what moves fail to cover."""

from django.utils.text import format_lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from dex.catalog import Catalog, Index
from dex.mechanics.attacks import CHANGING_TYPE_EFFECTS
from dex.pages.shared.matchups import Attack
from dex.records import Move
from dex.web import picklists
from dex.web.language import active_language
from dex.web.params import Lookup, Param, ShortLookup
from dex.web.query import QueryForm

MOVE_SLOTS = [f"move{n}" for n in range(1, 5)]


def _attacks(catalog: Catalog) -> Index[Attack]:
    def build() -> Index[Attack]:
        former = {**catalog.types.former_slugs, **catalog.moves.former_slugs}
        return Index([*catalog.types.values(), *catalog.moves.values()], former)

    return catalog.memo("attacks", build)


def _attack_hint(attack: Attack, catalog: Catalog, language: str) -> str:
    if isinstance(attack, Move):
        return picklists.MOVES.hint(attack, catalog, language)
    return gettext("Type")


def _deals_damage(attack: Attack) -> bool:
    return not isinstance(attack, Move) or attack.power > 0


ATTACKS = picklists.PickList(
    "attacks", _attacks, hint=_attack_hint, offers=_deals_damage, table="moves"
)


_DEFENDER: dict[str, Param] = {
    "type1": ShortLookup(_("Type"), picklists.TYPES),
    "type2": ShortLookup(_("And type"), picklists.TYPES),
    "ability": Lookup(_("Ability"), picklists.ABILITIES),
}

_ATTACKS: dict[str, Param] = {
    name: Lookup(format_lazy("{} {}", _("Move"), name[-1]), ATTACKS, placeholder=_("Move or type"))
    for name in MOVE_SLOTS
}


class ChartForm(QueryForm):
    """The chart's page asks both questions, and either may be left empty."""

    params = _DEFENDER | _ATTACKS

    @property
    def defending(self) -> tuple[str, ...]:
        types = (self["type1"], self["type2"])
        return tuple(dict.fromkeys(each.slug for each in types if each))

    @property
    def chosen(self) -> list[Attack]:
        return [self[name] for name in MOVE_SLOTS if self.values.get(name)]

    @property
    def attacks(self) -> list[Attack]:
        return list(filter(_deals_damage, self.chosen))

    def clean(self) -> None:
        for move in self.chosen:
            name = {"move": move.name_in(active_language())}
            if not _deals_damage(move):
                self.warnings.append(gettext("%(move)s deals no damage, so it is left out.") % name)
            elif isinstance(move, Move) and move.effect in CHANGING_TYPE_EFFECTS:
                message = gettext("The type of %(move)s varies: enter that type in its place.")
                self.warnings.append(message % name)


class DefenderForm(ChartForm):
    params = _DEFENDER | {"type1": ShortLookup(_("Type"), picklists.TYPES, required=True)}
    example = {"type1": "water", "type2": "ground"}


class CoverageForm(ChartForm):
    params = _ATTACKS
    example = {"move1": "thunderbolt", "move2": "ice-beam"}

    def clean(self) -> None:
        super().clean()
        if not self.attacks:
            self.add_error("move1", gettext("Give at least one damaging move, or a type."))
