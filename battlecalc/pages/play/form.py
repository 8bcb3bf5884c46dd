"""The start of a played battle, and a choice in one."""

import re
import secrets
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from battlecalc import labels
from battlecalc.engine.battle.bag import BAG_EFFECTS
from battlecalc.engine.battle.generator import MAX_SEED, Generator, run_seed
from battlecalc.engine.battle.players import Tier
from battlecalc.engine.battle.setup import Entrant, Setup, Team
from battlecalc.engine.battle.wild import wild_pokemon
from battlecalc.pages.battle.form import PP_UPS, double_battle_warning, team_of
from battlecalc.pages.shared import teams
from battlecalc.pages.shared.field import FIELD_PARAMS, FieldForm
from battlecalc.stored_battles import store
from battlecalc.stored_battles.carry import Gone, carried_team
from battlecalc.stored_battles.store import Details, Played
from battlecalc.stored_battles.words import TIER_NAMES
from dex.catalog import Catalog
from dex.records import Trainer
from dex.stats import MAX_LEVEL
from dex.web.api import Refused
from dex.web.language import active_language
from dex.web.params import Choice, Flag, Integer, Invalid, Lookup, Param, Text, quoted
from dex.web.picklists import SPECIES, PickList
from dex.web.query import QueryForm

PLAY_TURN_LIMIT = 500
MAX_BAG_LENGTH = 2000
MAX_OF_AN_ITEM = 999

_BAG_ITEMS = PickList(
    "bag-items",
    lambda catalog: catalog.items,
    offers=lambda item: item.bag_effect in BAG_EFFECTS,
    table="items",
)
_COUNT_FIRST = re.compile(r"(?P<count>[0-9]{1,9})(?: ?[×*] ?| ?x | )(?P<name>.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(?P<name>.+?)(?: ?[×*:] ?| x ?| )(?P<count>[0-9]{1,9})", re.IGNORECASE)


@dataclass(frozen=True)
class Bag(Param):
    """Items with their counts: "Potion 3, 5 Great Ball, Revive"."""

    def parse(self, text: str, catalog: Catalog) -> dict[str, int]:
        text = Text("", MAX_BAG_LENGTH).parse(text, catalog)
        bag: Counter[str] = Counter()
        for part in filter(None, (" ".join(each.split()) for each in re.split(r"[,;\n]", text))):
            item, count = _BAG_ITEMS.find(catalog, part), 1
            if not item and (match := _COUNT_FIRST.fullmatch(part) or _COUNT_LAST.fullmatch(part)):
                part, count = match["name"], int(match["count"])
                item = _BAG_ITEMS.find(catalog, part)
            if not item:
                raise Invalid(_BAG_ITEMS.why_not(catalog, part, quoted(part)))
            words = {"item": item.name_in(active_language()), "most": MAX_OF_AN_ITEM}
            if item.bag_effect not in BAG_EFFECTS:
                raise Invalid(_("%(item)s cannot be used in a battle.") % words)
            bag[item.slug] += count
            if bag[item.slug] > MAX_OF_AN_ITEM:
                raise Invalid(_("The most of %(item)s that a bag holds is %(most)s.") % words)
        return dict(bag)

    def link_text(self, value: dict[str, int]) -> str:
        return ",".join(f"{slug}:{count}" for slug, count in value.items())

    def shown(self, value: dict[str, int], catalog: Catalog) -> str:
        return ", ".join(
            f"{_BAG_ITEMS.shown(catalog, catalog.items[slug])} ×{count}"
            for slug, count in value.items()
        )


_PLAYABLE_RULES = {slug: labels.RULE_NAMES[slug] for slug in ("cartridge", "limbo")}
_EXAMPLE_TEAM = """Combusken @ Oran Berry
Level: 17
- Double Kick
- Ember
- Peck
- Focus Energy

Taillow
Level: 14
- Wing Attack
- Quick Attack
- Growl
"""


class PlayForm(FieldForm):
    params = {
        **FIELD_PARAMS,
        "rules": Choice(
            gettext_lazy("Rules"), _PLAYABLE_RULES, default="cartridge", always_linked=True
        ),
        **teams.team_params("a"),
        **teams.team_params("b"),
        "a-pp_ups": PP_UPS,
        "b-pp_ups": PP_UPS,
        "after": Text(gettext_lazy("The battle before"), 32),
        "bag": Bag(gettext_lazy("Bag"), placeholder=gettext_lazy("Potion ×3, Poké Ball ×5")),
        "b-species": Lookup(
            gettext_lazy("Wild Pokémon"), SPECIES, placeholder=gettext_lazy("Search")
        ),
        "b-level": Integer(gettext_lazy("Level"), 1, MAX_LEVEL, default=5),
        "b-ai": Choice(
            gettext_lazy("Played by"), TIER_NAMES, placeholder=gettext_lazy("As it fits")
        ),
        "seed": Integer(gettext_lazy("Seed"), 0, MAX_SEED, placeholder=gettext_lazy("Random")),
        "caught_before": Flag(gettext_lazy("Caught before")),
        "circle": Integer(gettext_lazy("Circle"), 1, 99, default=1),
        "mark": Flag(gettext_lazy("Tamer’s Mark")),
        "quicksilver": Flag(gettext_lazy("Quicksilver relic")),
    }
    example = {
        "a-team": _EXAMPLE_TEAM,
        "b-trainer": "emerald-roxanne-1",
        "bag": "potion:3,super-potion:1,poke-ball:10",
    }

    address = ""  # the visitor's, by which new battles are rate-limited

    @classmethod
    def for_api(cls, request: HttpRequest) -> Self:
        form = super().for_api(request)
        form.address = request.META.get("REMOTE_ADDR", "")
        return form

    @classmethod
    def needed_by_page(cls, data: Mapping[str, str]) -> list[str]:
        """A link that names only the opponent gets the example's team."""
        return ["a-team", "bag"] if data.keys().isdisjoint(("a-team", "a-trainer", "after")) else []

    def clean(self) -> None:
        self.seed: int = secrets.randbelow(MAX_SEED + 1) if self["seed"] is None else self["seed"]
        self.trainer: Trainer | None = None
        self.own, self.foe = self._own_team(), self._foe_team()

    @property
    def is_wild(self) -> bool:
        return self["b-species"] is not None

    def setup(self) -> Setup:
        options = {name: self[name] for name in ("caught_before", "circle", "mark", "quicksilver")}
        options |= {"wild": self.is_wild, "turn_limit": PLAY_TURN_LIMIT}
        return Setup(self.rules, self.field, self.own, self.foe, **options)

    def begin(self) -> Played:
        try:
            return store.begin(self.setup(), self.seed, self.details(), self.address)
        except store.TooManyBattles:
            message = _("Too many battles were begun from this address. Try again in ten minutes.")
            raise Refused("battles", message, 429) from None

    def details(self) -> Details:
        link = self.link({"seed": None})
        if not (trainer := self.trainer):
            return Details(link=link)
        names = {each: f"{trainer.class_in(each)} {trainer.name_in(each)}" for each in ("en", "es")}
        return Details(names, trainer.double, link)

    def _own_team(self) -> Team:
        team = self._carried() if self["after"] else team_of(self, "a", None)[0]
        if not team.entrants and not self["after"]:
            self.add_error("a-team", _("Paste a team, or choose a trainer."))
        return replace(team, bag=self["bag"] or {})

    def _carried(self) -> Team:
        before = Played.find(play_key=self["after"])
        if before is None or not before.battle.outcome:
            self.add_error("after", _("No finished battle has this key."))
            return Team(())
        try:
            team = carried_team(before.battle, self.rules, self.field)
        except Gone as gone:
            message = _("%(name)s was deleted from this site, so this team cannot go on.")
            self.add_error("after", message % {"name": gone.record.name_in(active_language())})
            return Team(())
        if not any(entrant.start.hp for entrant in team.entrants):
            self.add_error("after", _("Nobody on that team is left standing."))
        return team

    def _foe_team(self) -> Team:
        mechanics = self.rules.mechanics
        if self.is_wild and mechanics:
            if self["b-team"] or self["b-trainer"]:
                self.notes.append(_("The wild Pokémon is used, not the trainer or the paste."))
            generator = Generator.from_seed(run_seed(self.seed, 0))
            wild = wild_pokemon(
                self["b-species"], self["b-level"], self.catalog, mechanics, generator
            )
            return Team((Entrant.fresh(wild, self.rules, self.field),), self["b-ai"] or Tier.WILD)
        team, self.trainer = team_of(self, "b", self["b-ai"] or Tier.TRAINER)
        if not team.entrants:
            self.add_error("b-team", _("Choose a trainer or a wild Pokémon, or paste a team."))
        if self.trainer and self.trainer.double:
            self.warnings.append(double_battle_warning())
        return team


class ChoiceForm(QueryForm):
    params = {
        "step": Integer(gettext_lazy("Step"), 0, 1_000_000, required=True),
        "choice": Text(gettext_lazy("Choice"), 200, required=True),
    }

    def play_in(self, played: Played) -> None:
        too_late = Refused("step", _("That turn was already played, perhaps in another tab."), 409)
        if self["step"] != played.row.step:
            raise too_late
        if (choice := played.legal().get(self["choice"])) is None:
            message = _("%(text)s cannot be chosen now.")
            raise Refused("choice", message % {"text": quoted(self["choice"])})
        try:
            played.choose(choice)
        except store.StepTaken:
            raise too_late from None
