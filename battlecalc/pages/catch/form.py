"""The form for catching: the wild Pokémon, the ball, and my Pokémon as side a."""

from dataclasses import dataclass, replace

from battlecalc import labels
from battlecalc.engine.rules.capture import Throw, is_ball
from battlecalc.engine.wild import hidden_stats
from battlecalc.engine.wild.catching import MAX_TURN, CatchEstimate, shop
from battlecalc.engine.wild.weakening import Defenses, WeakeningRisk, risks
from battlecalc.formats.paste.sets import MAX_HP
from battlecalc.pages.fight_form.form import FightForm
from battlecalc.pages.fight_form.inputs import MySideInputs
from battlecalc.pages.fight_form.side_inputs import POKEMON, STATUS
from battlecalc.pages.tool_forms import wild
from battlecalc.pages.tool_forms.ignored_params import ignore_hidden
from dex.catalog import Catalog
from dex.lazy_translation import gettext_lazy
from dex.mechanics.conditions import Status
from dex.records import Item, Species
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.inputs import optional, param
from dex.web.params import Choice, Decimal, Flag, Integer, Invalid, ShortLookup, quoted
from dex.web.picklists import PickList
from dex.web.query import QueryForm

_DEFAULT_BALL = "poke-ball"
_LIMBO_ONLY = ("circle", "mark")


@dataclass(frozen=True)
class Ball(ShortLookup[Item]):
    def parse(self, text: str, catalog: Catalog) -> Item:
        item = super().parse(text, catalog)
        if not is_ball(item):
            raise Invalid(_("%(text)s is not a ball.") % {"text": quoted(text)})
        return item


_BALLS = PickList(
    "balls",
    lambda catalog: catalog.items,
    hint=lambda ball, catalog, language: str(labels.RULE_NAMES.get(ball.fan_game, "")),
    offers=is_ball,
    table="items",
)
_DEFENSES = {
    Defenses.FRAILEST: gettext_lazy("The frailest"),
    Defenses.AVERAGE: gettext_lazy("Average"),
}


class CatchInputs(MySideInputs):
    rules: str = param(wild.WILD_RULES)
    species: Species = param(POKEMON)
    level: int = param(wild.WILD_LEVEL)
    hp_percent: float = param(Decimal(gettext_lazy("HP bar, %"), 0, 100, default=100.0))
    one_hp: bool = param(Flag(gettext_lazy("1 HP, as after False Swipe")))
    hp: int | None = optional(Integer(gettext_lazy("Exact HP"), 1, MAX_HP))
    max_hp: int | None = optional(Integer(gettext_lazy("Maximum HP"), 1, MAX_HP))
    status: Status | None = optional(STATUS)
    ball: Item | None = optional(Ball(gettext_lazy("Ball"), _BALLS, always_linked=True))
    turn: int = param(Integer(gettext_lazy("Turn"), 1, MAX_TURN, default=1))
    caught_before: bool = param(Flag(gettext_lazy("Caught before")))
    underwater: bool = param(Flag(gettext_lazy("Underwater")))
    circle: int = param(Integer(gettext_lazy("Circle"), 1, 999_999, default=1))
    mark: bool = param(Flag(gettext_lazy("Tamer’s Mark")))
    defenses: Defenses = param(
        Choice(gettext_lazy("The wild one’s defenses"), _DEFENSES, default=Defenses.FRAILEST)
    )


def with_latest_hp(inputs: CatchInputs, changed: set[str]) -> CatchInputs:
    """The way of giving the HP that was just changed wins over the other two."""
    if changed & {"species", "level"} and not changed & {"hp", "max_hp"}:
        inputs = replace(inputs, hp=None, max_hp=None)
    if "hp" in changed and inputs.hp:
        return replace(inputs, one_hp=False)
    if "one_hp" in changed and inputs.one_hp:
        return replace(inputs, hp=None)
    return replace(inputs, one_hp=False, hp=None) if "hp_percent" in changed else inputs


class CatchForm(FightForm):
    inputs: CatchInputs
    example = {
        "species": "absol",
        "level": "27",
        "hp_percent": "70",
        "ball": "ultra-ball",
        "a-species": "swampert",
        "a-level": "36",
        "a-move1": "water-gun",
        "a-move2": "mud-shot",
        "a-move3": "take-down",
        "a-move4": "surf",
    }
    sides = "a"
    hidden_params = frozenset({"a-hp_percent"})

    def prepare(self) -> None:
        level = wild.level_for(self, "species", "level")
        self.update(with_latest_hp(replace(self.inputs, level=level), self.changed))
        if self.inputs.rules != "limbo":
            ignore_hidden(self, _LIMBO_ONLY)
        self.prices = shop(self.rules, self.catalog)
        if "ball" not in self.typed:
            usual = self.catalog.items.get(_DEFAULT_BALL)
            if ball := usual if usual in self.prices else next(iter(self.prices), None):
                self.update(replace(self.inputs, ball=ball))
            else:
                self.add_error("ball", _("This is required."))

    def clean(self) -> None:
        inputs = self.inputs
        assert inputs.ball  # `prepare` has given one, or an error
        maxima = hidden_stats.max_hps(inputs.species, inputs.level)
        if inputs.max_hp:
            maxima = [inputs.max_hp]
        hp = inputs.hp or (1 if inputs.one_hp else None)
        possible_hps = hidden_stats.possible_hps(maxima, hp, inputs.hp_percent)
        if not possible_hps:
            message = _("This is above its maximum HP, %(most)s.")
            self.add_error("hp", message % {"most": maxima[-1]})
            return
        self.estimate = CatchEstimate(
            self.rules, self._throw(inputs.ball, possible_hps[len(possible_hps) // 2]), possible_hps
        )
        if inputs.ball not in self.prices:
            names = {
                "rules": labels.RULE_NAMES[inputs.rules],
                "ball": inputs.ball.name_in(active_language()),
            }
            self.warnings.append(_("%(rules)s rules have no %(ball)s.") % names)

    def _throw(self, ball: Item, health: hidden_stats.PossibleHp) -> Throw:
        inputs = self.inputs
        return Throw(
            species=inputs.species,
            level=inputs.level,
            hp=health.hp,
            max_hp=health.max_hp,
            ball=ball,
            status=inputs.status,
            turn=inputs.turn,
            caught_before=inputs.caught_before,
            underwater=inputs.underwater,
            circle=inputs.circle,
            mark=inputs.mark,
        )

    def risks(self) -> list[WeakeningRisk]:
        mine = self.built.get("a")
        return risks(self.estimate, mine, self.field, self.inputs.defenses) if mine else []

    def label(self, name: str) -> str:
        own = QueryForm.label(self, name)
        return f"{_('My Pokémon')}, {own}" if name.startswith("a-") else own
