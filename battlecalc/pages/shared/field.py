"""The rule set and the field, which every battle form starts from."""

from collections.abc import Iterable

from battlecalc import labels
from battlecalc.engine.conditions import Difficulty, Field, Terrain
from battlecalc.engine.pokemon import Fighter, Pokemon
from battlecalc.engine.rules import RULE_SETS, RuleSet
from battlecalc.pages.shared.unused import unused_prefixes
from dex.lazy_translation import gettext_lazy, pgettext_lazy
from dex.mechanics.abilities import WEATHER_ABILITIES
from dex.mechanics.conditions import Weather
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.inputs import Inputs, layout_of, optional, param
from dex.web.params import Choice, Flag
from dex.web.query import QueryForm

RULES = Choice(gettext_lazy("Rules"), labels.RULE_NAMES, default="cartridge", always_linked=True)


class FieldInputs(Inputs):
    rules: str = param(RULES)
    weather: Weather | None = optional(
        Choice(
            gettext_lazy("Weather"), labels.WEATHERS, placeholder=pgettext_lazy("weather", "Clear")
        )
    )
    doubles: bool = param(Flag(gettext_lazy("Double battle")))
    mud_sport: bool = param(Flag(gettext_lazy("Mud Sport")))
    water_sport: bool = param(Flag(gettext_lazy("Water Sport")))
    terrain: Terrain = param(
        Choice(gettext_lazy("Terrain"), labels.TERRAINS, default=Terrain.BUILDING)
    )
    difficulty: Difficulty = param(
        Choice(gettext_lazy("Difficulty"), labels.DIFFICULTIES, default=Difficulty.NORMAL)
    )
    beta: bool = param(Flag(gettext_lazy("Beta 4.03 formula")))


FIELD_PARAMS = layout_of(FieldInputs).params
SIDE_NAMES = {
    "a": gettext_lazy("Side A"),
    "b": gettext_lazy("Side B"),
    "c": gettext_lazy("Side C"),
    "d": gettext_lazy("Side D"),
}


class FieldForm(QueryForm):
    """Parameters that the rule set has no use for are kept and ignored, with a note."""

    inputs: FieldInputs

    @property
    def rules(self) -> RuleSet:
        return RULE_SETS[self.inputs.rules]

    @property
    def field(self) -> Field:
        inputs = self.inputs
        return Field(
            self.catalog,
            inputs.weather,
            inputs.doubles,
            inputs.mud_sport,
            inputs.water_sport,
            inputs.terrain,
            inputs.difficulty,
            inputs.beta,
        )

    def prepare(self) -> None:
        unused = unused_prefixes(self.rules)
        if not self.catalog.tuning.badge_boosts:
            unused += ("badge_",)
        ignored = [
            name
            for name in self.typed
            if name.rpartition("-")[2].startswith(unused) and self.is_set(name)
        ]
        if not ignored:
            return
        for name in ignored:
            self.ignore_error(name)
        names = ", ".join(dict.fromkeys(str(self.params[name].label) for name in ignored))
        self.notes.append(
            _("Kept but ignored, since %(rules)s rules have no use for them: %(names)s.")
            % {"rules": labels.RULE_NAMES[self.inputs.rules], "names": names}
        )

    def warn_of_unknown_effects(self, sets: Iterable[Pokemon]) -> None:
        """A fan game may give a move, an ability or an item an effect that we lack."""
        used = (each for one in sets for each in (*one.moves, one.ability, one.item))
        for each in dict.fromkeys(each for each in used if each.unknown_effect):
            message = _("%(name)s has an effect of its own (%(effect)s), which is not counted.")
            name = each.name_in(active_language())
            self.warnings.append(message % {"name": name, "effect": each.unknown_effect})

    def warn_of_unset_weather(self, fighters: Iterable[Fighter]) -> None:
        """No ability is applied unasked, and so a forgotten Drizzle must not pass in silence."""
        bringers = (each for each in fighters if each.ability_effect in WEATHER_ABILITIES)
        if not self.inputs.weather and (fighter := next(bringers, None)):
            language = active_language()
            self.warnings.append(
                _("%(name)s has %(ability)s, but no weather is set.")
                % {
                    "name": fighter.species.name_in(language),
                    "ability": fighter.ability.name_in(language),
                }
            )

    def label(self, name: str) -> str:
        side, dash, _rest = name.partition("-")
        own = super().label(name)
        return f"{SIDE_NAMES[side]}, {own}" if dash and side in SIDE_NAMES else own
