"""The form for a format's speed tiers."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from battlecalc import builds
from battlecalc.engine.analysis.speed_tiers import SpeedTier, speed_tiers
from battlecalc.engine.calculation import Side
from battlecalc.engine.pokemon import Pokemon
from battlecalc.fight.conversion import side_of
from battlecalc.pages.fight_form import examples
from battlecalc.pages.fight_form.form import FightForm
from battlecalc.pages.fight_form.formats import (
    MY_FORMAT,
    FormatChoice,
    sets_by_format,
    usual_format,
)
from battlecalc.pages.fight_form.inputs import FightInputs
from dex.lazy_translation import gettext_lazy
from dex.records import ReadySet
from dex.stats import MAX_LEVEL
from dex.web.inputs import optional, param
from dex.web.params import Flag, Integer


class RankedSet(NamedTuple):
    tier: SpeedTier
    pokemon: Pokemon
    ready: ReadySet | None  # None for one of mine.


class Standing(NamedTuple):
    """One of mine among the format's sets as they stand, counted in sets."""

    ranked: RankedSet
    slower: int
    tied: int
    faster: int


class SpeedInputs(FightInputs):
    format: str | None = optional(FormatChoice(gettext_lazy("Format"), {}, always_linked=True))
    level: int | None = optional(
        Integer(gettext_lazy("Sets’ level"), 1, MAX_LEVEL, placeholder=gettext_lazy("Their own"))
    )
    unboosted: bool = param(Flag(gettext_lazy("Leave out boosts")))
    my_format: str | None = optional(MY_FORMAT)


class SpeedForm(FightForm):
    inputs: SpeedInputs
    spoils_topic = "speed"
    example = {"a-team": examples.COMPETITIVE_TEAM}
    sides = "a"
    takes_parties = True
    shows_sets = False

    def prepare(self) -> None:
        if not self.inputs.format and "format" not in self.unread:
            first = next(iter(sets_by_format(self.catalog)), None)
            wanted = usual_format(self.inputs.my_format, self.catalog) or first
            self.update(replace(self.inputs, format=wanted, my_format=None))

    @cached_property
    def ranked_sets(self) -> list[RankedSet]:
        """The fastest first, and mine before the sets that they tie with."""
        sides: list[tuple[Side, ReadySet | None]] = [
            (side_of(self.fight, "a", place), None) for place in self.fight.a.standing
        ]
        for ready in sets_by_format(self.catalog).get(self.inputs.format or "", ()):
            pokemon = builds.ready_pokemon(ready.build, self.catalog)
            pokemon = replace(pokemon, level=self.inputs.level or pokemon.level)
            sides.append((Side.fresh(pokemon, self.rules, self.field, is_player=False), ready))
        ranked_sets = [
            RankedSet(tier, side.pokemon, ready)
            for side, ready in sides
            for tier in speed_tiers(side, self.rules, self.field)
            if not (tier.cause and self.inputs.unboosted)
        ]
        return sorted(ranked_sets, key=lambda ranked: -ranked.tier.speed)

    def standings(self) -> list[Standing]:
        speeds = [
            each.tier.speed for each in self.ranked_sets if each.ready and not each.tier.cause
        ]
        standings = []
        for ranked in (each for each in self.ranked_sets if not each.ready):
            own = ranked.tier.speed
            slower, tied = sum(speed < own for speed in speeds), speeds.count(own)
            standings.append(Standing(ranked, slower, tied, len(speeds) - slower - tied))
        return standings
