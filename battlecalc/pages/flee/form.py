"""The form for fleeing."""

from typing import Self

from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from battlecalc.engine.wild import hidden_stats
from battlecalc.engine.wild.flee import Flight
from battlecalc.engine.wild.fleeing import Attempt, attempts
from battlecalc.pages.shared.tools.form import (
    WILD_LEVEL,
    WILD_RULES,
    ToolForm,
    ignore_hidden,
    with_wild_level,
)
from dex.web.numbers import span
from dex.web.params import Flag, Integer, Lookup
from dex.web.picklists import SPECIES

_MAX_SPEED = 9999
_FLAGS = {
    "run_away": _("It has Run Away"),
    "smoke_ball": _("It holds a Smoke Ball"),
    "trapped": _("It is trapped"),
    "quicksilver": _("Quicksilver relic"),
    "ghost": _("It is a Ghost type"),
}
_FAN_GAME_FLAGS = {"quicksilver": "limbo", "ghost": "limbo"}


class FleeForm(ToolForm):
    params = {
        "rules": WILD_RULES,
        "speed": Integer(_("My Speed"), 1, _MAX_SPEED, required=True),
        "foe_speed": Integer(_("The foe’s Speed"), 1, _MAX_SPEED),
        "attempts": Integer(_("Earlier attempts"), 0, 999, default=0),
        "foe": Lookup(_("Wild Pokémon"), SPECIES),
        "foe_level": WILD_LEVEL,
        **{name: Flag(title) for name, title in _FLAGS.items()},
    }
    example = {"speed": "30", "foe": "golbat", "foe_level": "35"}

    @classmethod
    def for_page(cls, request: HttpRequest) -> Self:
        return super().for_page(with_wild_level(request, "foe", "foe_level"))

    def prepare(self) -> None:
        ignore_hidden(self, (n for n, game in _FAN_GAME_FLAGS.items() if game != self["rules"]))
        if not self.starting("foe_speed") and "foe" not in self.typed:
            self.add_error("foe_speed", gettext("Enter the foe’s Speed, or its species and level."))

    def clean(self) -> None:
        possible = (
            hidden_stats.speeds(self["foe"], self["foe_level"], self.catalog) if self["foe"] else {}
        )
        self.patch["foe_speed"] = {
            "placeholder": span(min(possible), max(possible)) if possible else ""
        }
        self.foe_speeds = {self["foe_speed"]: 1.0} if self["foe_speed"] else possible
        # The formula is shown for the fastest that the foe can be.
        self.flight = Flight(
            foe_speed=max(self.foe_speeds),
            **{name: self[name] for name in ("speed", "attempts", *_FLAGS)},
        )

    def attempts(self) -> list[Attempt]:
        return attempts(self.rules, self.flight, self.foe_speeds)
