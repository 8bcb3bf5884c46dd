"""The parameters of GO's pages."""

from dataclasses import dataclass
from typing import Any

from battlecalc.engine.go.battle import MAX_SHIELDS
from battlecalc.engine.go.ranking import SPREADS
from battlecalc.engine.go.stats import MAX_IV, MAX_LEVEL, MULTIPLIERS, League
from dex.catalog import Catalog
from dex.go import tables
from dex.go.catalog import go_catalog, go_types
from dex.go.records import GoMove, GoSpecies
from dex.lazy_translation import gettext_lazy
from dex.records import Named
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.inputs import Inputs, group, optional, optional_row, param, row
from dex.web.params import Choice, Decimal, Integer, Invalid, Lookup, Schema, quoted
from dex.web.picklists import PickList

AUTOMATIC = Named(slug="auto", name="Automatic", names={"es": "Automático"})
NO_MOVE = Named(slug="none", name="No move", names={"es": "Sin ataque"})

SPREADS_PER_PAGE = 64
IV_NAMES = ("iv_atk", "iv_def", "iv_hp")
SLOT_NAMES = ("fast", "charged1", "charged2")
LEAGUE_NAMES = {
    League.GREAT: gettext_lazy("Great League"),
    League.ULTRA: gettext_lazy("Ultra League"),
    League.MASTER: gettext_lazy("Master League"),
}


def _species_hint(species: GoSpecies, catalog: Catalog, language: str) -> str:
    return " / ".join(go_types()[slug].name_in(language) for slug in species.types)


def _move_hint(move: Named, catalog: Catalog, language: str) -> str:
    if not isinstance(move, GoMove):
        return ""
    return f"{go_types()[move.type].name_in(language)} {move.power}"


SPECIES = PickList(
    "go-species",
    lambda catalog: go_catalog(catalog).species,
    hint=_species_hint,
    offers=lambda species: not species.is_repeat,
    table=tables.SPECIES,
)
FAST_MOVES = PickList(
    "go-fast-moves",
    lambda catalog: go_catalog(catalog).fast_moves,
    hint=_move_hint,
    extras=(AUTOMATIC,),
    table=tables.MOVES,
)
CHARGED_MOVES = PickList(
    "go-charged-moves",
    lambda catalog: go_catalog(catalog).charged_moves,
    hint=_move_hint,
    extras=(AUTOMATIC, NO_MOVE),
    table=tables.MOVES,
)


@dataclass(frozen=True)
class MoveSlot(Lookup[Any]):
    """Any move of the slot's kind. It is empty on the page while the choice is automatic."""

    def parse(self, text: str, catalog: Catalog) -> Any:
        if found := self.picklist.find(catalog, text[:200]):
            return found
        if other := go_catalog(catalog).moves.find(text[:200]):
            message = (
                _("%(move)s is a charged move. Choose a fast one.")
                if other.is_charged
                else _("%(move)s is a fast move. Choose a charged one.")
            )
            raise Invalid(message % {"move": other.name_in(active_language())})
        if CHARGED_MOVES.find(catalog, text[:200]) is NO_MOVE:
            raise Invalid(_("A Pokémon always has a fast move."))
        raise Invalid(self.picklist.not_found_message(catalog, text, quoted(text)))

    def shown(self, value: Any, catalog: Catalog) -> str:
        return "" if value is AUTOMATIC else super().shown(value, catalog)


@dataclass(frozen=True)
class Level(Decimal):
    def parse(self, text: str, catalog: Catalog) -> float:
        level = super().parse(text, catalog)
        if level not in MULTIPLIERS:
            raise Invalid(
                _("Levels go in halves, such as 20 or 20.5, not %(text)s.") % {"text": quoted(text)}
            )
        return level

    def schema(self) -> Schema:
        return super().schema() | {"multipleOf": 0.5}


_LEAGUE = Choice(
    gettext_lazy("League"),
    {league.value: name for league, name in LEAGUE_NAMES.items()},
    default=League.GREAT.value,
)
_SHIELDS = Choice(
    gettext_lazy("Shields"), {count: str(count) for count in range(MAX_SHIELDS + 1)}, default=1
)
_POKEMON = Lookup(gettext_lazy("Pokémon"), SPECIES, required=True)
_IVS = {
    name: Integer(label, 0, MAX_IV)
    for name, label in zip(
        IV_NAMES,
        (gettext_lazy("Attack IV"), gettext_lazy("Defense IV"), gettext_lazy("HP IV")),
        strict=True,
    )
}
_SLOTS = {
    "fast": MoveSlot(gettext_lazy("Fast move"), FAST_MOVES, default=AUTOMATIC),
    "charged1": MoveSlot(gettext_lazy("Charged move 1"), CHARGED_MOVES, default=AUTOMATIC),
    "charged2": MoveSlot(gettext_lazy("Charged move 2"), CHARGED_MOVES, default=AUTOMATIC),
}
_LEAST_CP = Integer(
    gettext_lazy("Least CP"),
    0,
    League.MASTER.value,
    default=0,
    help=gettext_lazy("Leaves out opponents that cannot reach it."),
)
_IV_FLOOR = Integer(
    gettext_lazy("IV floor"),
    0,
    MAX_IV,
    default=0,
    help=gettext_lazy("Weather boost 4, best friends’ trade 5, raid or egg 10, lucky trade 12."),
)


class GoSideInputs(Inputs):
    species: GoSpecies = param(_POKEMON)
    level: float | None = optional(Level(gettext_lazy("Level"), 1, MAX_LEVEL))
    ivs: tuple[int | None, ...] = optional_row(_IVS)
    moves: tuple[Named, ...] = row(_SLOTS, tuple)  # by `SLOT_NAMES`
    shields: int = param(_SHIELDS)


class GoInputs(Inputs):
    league: int = param(_LEAGUE)


class GoBattleInputs(GoInputs):
    a: GoSideInputs = group(GoSideInputs, "a-{}")
    b: GoSideInputs = group(GoSideInputs, "b-{}")


class LeagueInputs(GoInputs):
    a: GoSideInputs = group(GoSideInputs, "a-{}")
    opponent_shields: int = param(_SHIELDS, "b-shields")
    min_cp: int = param(_LEAST_CP)


class RankingInputs(GoInputs):
    species: GoSpecies = param(_POKEMON)
    ivs: tuple[int | None, ...] = optional_row(_IVS)
    floor: int = param(_IV_FLOOR)
    page: int = param(Integer(gettext_lazy("Page"), 1, SPREADS // SPREADS_PER_PAGE, default=1))
