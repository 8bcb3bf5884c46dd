"""The form for catching: the wild Pokémon, the ball, and my Pokémon as side a."""

from dataclasses import dataclass
from typing import Self

from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from battlecalc import labels
from battlecalc.engine.wild import hidden_stats
from battlecalc.engine.wild.capture import Throw, is_ball
from battlecalc.engine.wild.catching import MAX_TURN, Hunt, shop
from battlecalc.engine.wild.weakening import Defenses, Risk, risks
from battlecalc.pages.shared.field import FIELD_PARAMS
from battlecalc.pages.shared.side import MAX_HP, SIDE_PARAMS
from battlecalc.pages.shared.sides_form import OneSideForm, side_params
from battlecalc.pages.shared.tools.form import (
    WILD_LEVEL,
    WILD_RULES,
    ignore_hidden,
    with_wild_level,
)
from dex.catalog import Catalog
from dex.records import Item
from dex.web.language import active_language
from dex.web.params import Choice, Decimal, Flag, Integer, Invalid, ShortLookup, quoted
from dex.web.picklists import PickList
from dex.web.query import QueryForm

_DEFAULT_BALL = "poke-ball"
_FAN_GAME_PARAMS = {"circle": "limbo", "mark": "limbo"}


@dataclass(frozen=True)
class Ball(ShortLookup):
    def parse(self, text: str, catalog: Catalog) -> Item:
        item: Item = super().parse(text, catalog)
        if not is_ball(item):
            raise Invalid(gettext("%(text)s is not a ball.") % {"text": quoted(text)})
        return item


_BALLS = PickList(
    "balls",
    lambda catalog: catalog.items,
    hint=lambda ball, catalog, language: str(labels.RULE_NAMES.get(ball.fan_game, "")),
    offers=is_ball,
    table="items",
)
_DEFENSES = {Defenses.FRAILEST: _("The frailest"), Defenses.AVERAGE: _("Average")}


class CatchForm(OneSideForm):
    params = {
        **FIELD_PARAMS,
        "rules": WILD_RULES,
        "species": SIDE_PARAMS["species"],
        "level": WILD_LEVEL,
        "hp_percent": Decimal(_("HP bar, %"), 0, 100, default=100.0),
        "one_hp": Flag(_("1 HP, as after False Swipe")),
        "hp": Integer(_("Exact HP"), 1, MAX_HP),
        "max_hp": Integer(_("Maximum HP"), 1, MAX_HP),
        "status": SIDE_PARAMS["status"],
        "ball": Ball(_("Ball"), _BALLS, always_linked=True),
        "turn": Integer(_("Turn"), 1, MAX_TURN, default=1),
        "caught_before": Flag(_("Caught before")),
        "underwater": Flag(_("Underwater")),
        "circle": Integer(_("Circle"), 1, 999_999, default=1),
        "mark": Flag(_("Tamer’s Mark")),
        "defenses": Choice(_("The wild one’s defenses"), _DEFENSES, default=Defenses.FRAILEST),
        **side_params("a", required=False),
    }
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
    sides = ("a",)

    @classmethod
    def for_page(cls, request: HttpRequest) -> Self:
        return super().for_page(with_wild_level(request, "species", "level"))

    def prepare(self) -> None:
        super().prepare()
        ignore_hidden(self, (n for n, game in _FAN_GAME_PARAMS.items() if game != self["rules"]))
        self.prices = shop(self.rules, self.catalog)
        if "ball" not in self.typed:
            usual = self.catalog.items.get(_DEFAULT_BALL)
            if ball := usual if usual in self.prices else next(iter(self.prices), None):
                self.replace("ball", ball)
            else:
                self.add_error("ball", gettext("This is required."))

    def clean(self) -> None:
        super().clean()
        hp = self["hp"] or (1 if self["one_hp"] else None)
        maxima = (
            [self["max_hp"]]
            if self["max_hp"]
            else hidden_stats.max_hps(self["species"], self["level"])
        )
        healths = hidden_stats.healths(maxima, hp, self["hp_percent"])
        if not healths:
            message = gettext("This is above its maximum HP, %(most)s.")
            self.add_error("hp", message % {"most": maxima[-1]})
            return
        middle = healths[len(healths) // 2]
        given = ("species", "level", "ball", "status", "turn", "caught_before", "underwater")
        own = [name for name, game in _FAN_GAME_PARAMS.items() if game == self["rules"]]
        throw = Throw(hp=middle.hp, max_hp=middle.max_hp, **{n: self[n] for n in (*given, *own)})
        self.hunt = Hunt(self.rules, throw, healths)
        if self["ball"] not in self.prices:
            self.warnings.append(
                gettext("%(rules)s rules have no %(ball)s.")
                % {
                    "rules": labels.RULE_NAMES[self["rules"]],
                    "ball": self["ball"].name_in(active_language()),
                }
            )

    def risks(self) -> list[Risk]:
        mine = self.built.get("a")
        return risks(self.hunt, mine, self.field, self["defenses"]) if mine else []

    def label(self, name: str) -> str:
        own = QueryForm.label(self, name)
        return f"{gettext('My Pokémon')}, {own}" if name.startswith("a-") else own
