"""The parameters of a whole fight: the rules, the field, the story and the two sides."""

from dataclasses import replace

from battlecalc import labels
from battlecalc.engine.conditions import BattleStyle, Difficulty, Terrain
from battlecalc.fight.circumstances import Hack
from battlecalc.fight.mid_battle import MidBattle
from battlecalc.pages.fight_form.mid_battle import MidBattleText
from battlecalc.pages.fight_form.party_params import BadgeList
from battlecalc.pages.fight_form.side_inputs import TRAINER, SideInputs, side_group
from dex.lazy_translation import gettext_lazy, pgettext_lazy
from dex.mechanics.conditions import Weather
from dex.records import Trainer
from dex.stats import MAX_LEVEL
from dex.web.inputs import Inputs, group, layout_of, optional, param
from dex.web.params import Choice, Flag, Integer, Text

RULES = Choice(gettext_lazy("Rules"), labels.RULE_NAMES, default="cartridge", always_linked=True)
HACK_WARNINGS = {
    Hack.UNCHECKED: gettext_lazy(
        "My party is from what looks like a hack’s save, so its Pokémon may be the wrong ones. "
        "Rely on no result, and the grid gives no verdicts, until you say in My run that they "
        "are right."
    ),
    Hack.TRUSTED: gettext_lazy(
        "My party is from what looks like a hack’s save. You have said that its Pokémon are right."
    ),
}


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


class StoryInputs(Inputs):
    """Where the visitor is in a game's story, which decides the previous and the next trainer."""

    bosses: bool = param(Flag(gettext_lazy("Bosses only")))
    starter: str = param(Text(gettext_lazy("My starter"), default=""))
    version: str = param(Text(gettext_lazy("Version"), default=""))
    player: str = param(Text(gettext_lazy("Player"), default=""))


class CircumstanceInputs(Inputs):
    """The fields of `Circumstances`."""

    experience: bool = param(Flag(gettext_lazy("Experience is earned")))
    style: BattleStyle | None = optional(
        Choice(
            gettext_lazy("Battle style"),
            labels.BATTLE_STYLES,
            placeholder=gettext_lazy("Not given"),
        )
    )
    badges: frozenset[int] | None = optional(
        BadgeList(gettext_lazy("Badges, for obedience"), placeholder="1,2,3")
    )
    first_battle: bool = param(Flag(gettext_lazy("FireRed’s first battle")))
    roamer: bool = param(Flag(gettext_lazy("The wild one is a roamer")))
    second_trainer: Trainer | None = optional(
        replace(TRAINER, label=gettext_lazy("Second trainer")), "b-trainer2"
    )
    ally: Trainer | None = optional(replace(TRAINER, label=gettext_lazy("Ally")), "a-ally")
    cap: int | None = optional(Integer(gettext_lazy("Level cap, or 0 for none"), 0, MAX_LEVEL))
    hack: Hack | None = optional(Choice(gettext_lazy("A hack’s save"), HACK_WARNINGS))
    mid_battle: MidBattle | None = optional(
        MidBattleText(
            gettext_lazy("Where the battle stands"),
            help=gettext_lazy("As /api/v1/save gives it for a save state."),
        )
    )


class MySideInputs(FieldInputs):
    """For a page that only borrows a side, and is no view of the visitor's fight."""

    a: SideInputs = side_group("a", required=False)
    story: StoryInputs = group(StoryInputs)


class FightInputs(MySideInputs):
    """Either side may be a team, a trainer, one Pokémon or nobody."""

    b: SideInputs = side_group("b", required=False)
    circumstances: CircumstanceInputs = group(CircumstanceInputs)


class MatchupInputs(FightInputs):
    """Each side must have a Pokémon."""

    a: SideInputs = side_group("a")
    b: SideInputs = side_group("b")


FIELD_PARAMS = layout_of(FieldInputs).params
CIRCUMSTANCE_PARAMS = layout_of(CircumstanceInputs).params
FIGHT_LAYOUT = layout_of(FightInputs)
FIGHT_PARAMS = FIGHT_LAYOUT.params
SIDE_NAMES = {
    "a": gettext_lazy("Side A"),
    "b": gettext_lazy("Side B"),
    "c": gettext_lazy("Side C"),
    "d": gettext_lazy("Side D"),
}
