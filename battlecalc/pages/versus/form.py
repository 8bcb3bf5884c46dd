"""The form for one set against every species or every ready-made set."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from battlecalc import builds
from battlecalc.engine.analysis.duel import MoveSummary, best_move, feared_move
from battlecalc.engine.analysis.speed_order import speed_order
from battlecalc.engine.calculation import Calculation, Side
from battlecalc.engine.odds.exchange import exchanges
from battlecalc.engine.odds.knockout import TURNS
from battlecalc.engine.pokemon import Pokemon
from battlecalc.fight.model import Party
from battlecalc.pages.fight_form import examples
from battlecalc.pages.fight_form.form import FightForm
from battlecalc.pages.fight_form.formats import (
    MY_FORMAT,
    FormatChoice,
    sets_by_format,
    usual_format,
)
from battlecalc.pages.fight_form.inputs import FightInputs
from battlecalc.pages.fight_form.side_inputs import SideInputs, side_group
from battlecalc.presenters.set_names import set_title
from dex.catalog import Catalog
from dex.catalog.index import fold
from dex.lazy_translation import gettext_lazy
from dex.stats import MAX_LEVEL
from dex.translation import active_language
from dex.web.inputs import optional, param
from dex.web.params import Choice, Flag, Integer, Text

MAX_FOES = 5000


class Row(NamedTuple):
    slug: str  # the species' or the set's
    name: str
    foe: Pokemon
    best: MoveSummary | None
    speed: int
    first_chance: float  # side a's

    def share_of_hp(self) -> float:
        if not self.best:
            return 0
        damages, max_hp = self.best.exchange.use.damage_range(), self.best.exchange.target.stats.hp
        return sum(map(bool, damages)) if max_hp == 1 else sum(damages) / max_hp

    def how_soon(self) -> tuple[int, float, float]:
        verdict = self.best and self.best.verdict
        turn, chance = (verdict.turn, verdict.with_everything) if verdict else (TURNS + 1, 0)
        return turn, -chance, -self.share_of_hp()


# Each in the order that a first click on its column should give.
_SORT_KEYS: dict[str, Callable[[Row], Any]] = {
    "name": lambda row: fold(row.name),
    "move": lambda row: (
        fold(row.best.exchange.attack.move.name_in(active_language())) if row.best else "~"
    ),
    "damage": lambda row: -row.share_of_hp(),
    "ko": Row.how_soon,
    "speed": lambda row: -row.speed,
}
SORT_TITLES = {
    "name": gettext_lazy("Foe"),
    "move": gettext_lazy("Best move"),
    "damage": gettext_lazy("Damage"),
    "ko": gettext_lazy("Odds"),
    "speed": gettext_lazy("Speed"),
}
_POOLS = {
    "species": gettext_lazy("Every species"),
    "sets": gettext_lazy("Every ready-made set"),
    "smogon": gettext_lazy("Competitive sets"),
    "frontier": gettext_lazy("Battle Frontier sets"),
}


_ROLES = {"attacking": gettext_lazy("Attacking"), "defending": gettext_lazy("Defending")}


class VersusInputs(FightInputs):
    a: SideInputs = side_group("a")
    against: str = param(FormatChoice(gettext_lazy("Against"), _POOLS, default="species"))
    role: str = param(Choice(gettext_lazy("My Pokémon is"), _ROLES, default="attacking"))
    foe_level: int | None = optional(
        Integer(
            gettext_lazy("Foes’ level"),
            1,
            MAX_LEVEL,
            help=gettext_lazy("If empty, species match mine and sets keep their own."),
        )
    )
    name: str = param(Text(gettext_lazy("Only names with"), default=""))
    sort: str = param(Choice(gettext_lazy("Sort by"), SORT_TITLES, default="damage"))
    reverse: bool = param(Flag(gettext_lazy("Reverse the order")))
    page: int = param(Integer(gettext_lazy("Page"), 1, 10_000, default=1))
    my_format: str | None = optional(MY_FORMAT)


class VersusForm(FightForm):
    inputs: VersusInputs
    spoils_topic = "versus"
    example = examples.MY_SET
    sides = "a"
    hidden_params = frozenset({"sort", "reverse"})

    @classmethod
    def opening(cls, catalog: Catalog) -> Mapping[str, str]:
        most_played = next(iter(sets_by_format(catalog)), "species")
        return {**super().opening(catalog), "against": most_played, "sort": "ko"}

    def prepare(self) -> None:
        inputs = replace(self.inputs, my_format=None)
        usual = usual_format(self.inputs.my_format, self.catalog)
        if self.inputs.my_format and "sort" not in self.typed:
            inputs = replace(inputs, sort="ko")
        # A Pokémon of a run has a level that no format's sets have, and meets every species.
        levels = {each.build.level for each in sets_by_format(self.catalog).get(usual or "", ())}
        if usual and "against" not in self.typed and inputs.a.level in levels:
            inputs = replace(inputs, against=usual)
        self.update(inputs)

    def clean(self) -> None:
        against, wanted = self.inputs.against, fold(self.inputs.name)
        if wanted in sets_by_format(self.catalog):  # "OU" is a format, and not part of Houndour.
            against, wanted = wanted, ""
        self._foes = [foe for foe in self._pool(against) if not wanted or wanted in fold(foe[1])]
        if len(self._foes) > MAX_FOES:
            message = gettext_lazy("That is more than %(most)s foes. Narrow them down by name.")
            self.add_error("name", message % {"most": MAX_FOES})

    def rows(self) -> list[Row]:
        rules, field, own = self.rules, self.field, self.built["a"]
        defending = self.inputs.role == "defending"
        if defending:
            own = replace(own, attacks=())
        rows = []
        for slug, name, foe in self._foes:
            side = Side.fresh(foe, rules, field, is_player=False)
            calculation = Calculation(
                rules, field, own, side if defending else replace(side, attacks=())
            )
            running = speed_order(rules, *calculation.fighters(), field)
            own_moves, foes_moves = exchanges(calculation)
            top = feared_move(foes_moves) if defending else best_move(own_moves)
            rows.append(Row(slug, name, foe, top, running.other.speed, running.first_chance()))
        return sorted(rows, key=_SORT_KEYS[self.inputs.sort], reverse=self.inputs.reverse)

    def _pool(self, against: str) -> Iterator[tuple[str, str, Pokemon]]:
        """A bare species has 31 IVs, no EVs, its first ability and its likeliest moves."""
        catalog, language, level = self.catalog, active_language(), self.inputs.foe_level
        if against == "species":
            level, game = level or self.inputs.a.level, self.fight._replace(b=Party()).game
            for species in catalog.species.values():
                moves = (
                    builds.sensible_moves(species, level, catalog, game)
                    if self.inputs.role == "defending"
                    else ()
                )
                foe = Pokemon(
                    species, level, ability=builds.first_ability(species, catalog), moves=moves
                )
                yield species.slug, species.name_in(language), foe
            return
        of_a_source = (each for each in catalog.sets.values() if against in ("sets", each.source))
        for ready in sets_by_format(catalog).get(against) or of_a_source:
            foe = builds.ready_pokemon(ready.build, catalog)
            name = f"{foe.species.name_in(language)} ({set_title(ready, language)})"
            yield ready.slug, name, replace(foe, level=level) if level else foe
