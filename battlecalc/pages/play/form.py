"""The start of a played battle, and a choice in one."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Self

from django.http import HttpRequest

from battlecalc.engine.battle import choices
from battlecalc.engine.battle.generator import MAX_SEED, Generator, rollout_seed
from battlecalc.engine.battle.players import CartridgeAi, Tier
from battlecalc.engine.battle.setup import Entrant, Team
from battlecalc.engine.battle.wild import wild_pokemon
from battlecalc.pages.fight_form.battle_params import counted
from battlecalc.pages.shared.battle_form import BattleInputs, BattleSetupForm
from battlecalc.pages.shared.side import SideInputs
from battlecalc.pages.shared.snapshot import Snapshot
from battlecalc.storage import store
from battlecalc.storage.carry_over import MissingRecord, carried_team, catch_without_room
from battlecalc.storage.store import BattleDetails, PlayedBattle
from dex.catalog import Catalog
from dex.catalog.examples import example_game
from dex.lazy_translation import gettext_lazy
from dex.records import Species
from dex.stats import MAX_LEVEL
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.api import Refused
from dex.web.inputs import Inputs, optional, param
from dex.web.params import Flag, Integer, Lookup, Text, quoted
from dex.web.picklists import SPECIES
from dex.web.query import QueryForm

PLAY_TURN_LIMIT = 500
# A bare `b-species` is a wild Pokémon, whose parameters have names of their own on the page.
_WILD_NAMES = {"b-species": "wild", "b-level": "wild_level"}
_OF_A_SET = ("b-kind", "b-slot", "b-was", "b-ability", "b-move1")


class PlayInputs(BattleInputs):
    after: str | None = optional(Text(gettext_lazy("The battle before"), 32))
    wild: Species | None = optional(
        Lookup(gettext_lazy("Wild Pokémon"), SPECIES, placeholder=gettext_lazy("Search"))
    )
    wild_level: int = param(Integer(gettext_lazy("Level"), 1, MAX_LEVEL, default=5))
    seed: int | None = optional(
        Integer(gettext_lazy("Seed"), 0, MAX_SEED, placeholder=gettext_lazy("Random"))
    )
    caught_before: bool = param(Flag(gettext_lazy("Caught before")))
    circle: int = param(Integer(gettext_lazy("Circle"), 1, 99, default=1))
    mark: bool = param(Flag(gettext_lazy("Tamer’s Mark")))
    quicksilver: bool = param(Flag(gettext_lazy("Quicksilver relic")))


class PlayForm(BattleSetupForm):
    inputs: PlayInputs
    example = {**BattleSetupForm.example, "bag": "potion:3,super-potion:1,poke-ball:10"}
    usual_tier: Tier | None = Tier.TRAINER

    address = ""  # the visitor's, by which new battles are rate-limited

    def __init__(self, data: Mapping[str, str], catalog: Catalog, whole_page: bool = False) -> None:
        self._is_renamed = "b-species" in data and data.keys().isdisjoint(_OF_A_SET)
        if self._is_renamed:
            data = {_WILD_NAMES.get(name, name): text for name, text in data.items()}
        self._lacks_a_foe = False
        super().__init__(data, catalog, whole_page)

    @classmethod
    def for_api(cls, request: HttpRequest) -> Self:
        form = super().for_api(request)
        form.address = request.META.get("REMOTE_ADDR", "")
        for sent, own in _WILD_NAMES.items():
            if form._is_renamed and own in form.errors:
                form.errors[sent] = form.errors.pop(own)
        if form._lacks_a_foe:
            form.add_error("b-team", _("Choose a trainer or a wild Pokémon, or paste a team."))
        return form

    @classmethod
    def needed_by_page(cls, data: Mapping[str, str]) -> list[str]:
        """A link that names only the opponent gets the example's team."""
        has_a_team = "after" in data or "a-team" not in super().needed_by_page(data)
        return [] if has_a_team else ["a-team", "a-species", "bag"]

    @property
    def is_ready(self) -> bool:
        """The page may be waiting for an opponent, which is no mistake."""
        return self.is_valid() and not self._lacks_a_foe

    @property
    def is_against_the_game(self) -> bool:
        return self.inputs.wild is not None or super().is_against_the_game

    def prepare(self) -> None:
        sent, inputs = self.inputs.b, self.inputs
        was = Snapshot.last(sent)
        is_new_foe = sent.pick or (was and was.changes(sent, frozenset()) & {"trainer", "team"})
        if inputs.wild and is_new_foe and (sent.pick or sent.trainer or sent.team):
            self.update(replace(inputs, wild=None))
        elif inputs.wild:
            if (sent.trainer or sent.team) and not was:
                self.notes.append(_("The wild Pokémon is used, not the trainer or the paste."))
            self.update(replace(inputs, b=SideInputs(), doubles=False, second_trainer=None))
        super().prepare()

    def clean(self) -> None:
        given = self.inputs.seed
        self.seed = secrets.randbelow(MAX_SEED + 1) if given is None else given
        super().clean()

    def lack_team(self, letter: str) -> None:
        if letter == "b":
            self._lacks_a_foe = True
        elif not self.inputs.after:
            super().lack_team(letter)

    def arena_options(self) -> dict[str, Any]:
        inputs = self.inputs
        return super().arena_options() | {
            "wild": inputs.wild is not None,
            "turn_limit": PLAY_TURN_LIMIT,
            "caught_before": inputs.caught_before,
            "circle": inputs.circle,
            "mark": inputs.mark,
            "quicksilver": inputs.quicksilver,
        }

    def begin(self) -> PlayedBattle:
        try:
            return store.begin(self.setup, self.seed, self.details(), self.address)
        except store.TooManyBattles:
            message = _("Too many battles were begun from this address. Try again in ten minutes.")
            raise Refused("battles", message, 429) from None

    def details(self) -> BattleDetails:
        trainers = [each for each in (self.foe_trainer, self.inputs.second_trainer) if each]
        names = {
            language: " & ".join(
                f"{each.class_in(language)} {each.name_in(language)}" for each in trainers
            )
            for language in ("en", "es")
        }
        return BattleDetails(names if trainers else {}, link=self.link({"seed": None}))

    def own_team(self) -> Team:
        team = self._carried(self.inputs.after) if self.inputs.after else super().own_team()
        return replace(team, bag=counted(self.inputs.bag or ()))

    def foe_team(self) -> Team:
        species, mechanics = self.inputs.wild, self.rules.mechanics
        if not (species and mechanics):
            return super().foe_team()
        generator = Generator.from_seed(rollout_seed(self.seed, 0))
        wild = wild_pokemon(
            species, self.inputs.wild_level, self.catalog, mechanics, generator, self._wild_game()
        )
        self.usual_tier = Tier.WILD
        return Team((Entrant.fresh(wild, self.rules, self.field),), self.foe_computer())

    def cartridge_ai(self, items: tuple[str, ...]) -> CartridgeAi:
        if self.inputs.wild:
            return CartridgeAi(self.catalog.games[self._wild_game()].base, wild=True)
        return super().cartridge_ai(items)

    def _wild_game(self) -> str:
        version = self.catalog.versions.get(self.story.version)
        return example_game(
            self.catalog, self.inputs.game or (version.game if version else "emerald")
        ).slug

    def _carried(self, key: str) -> Team:
        before = PlayedBattle.find(play_key=key)
        if before is None or not before.battle.outcome:
            self.add_error("after", _("No finished battle has this key."))
            return Team(())
        try:
            team = carried_team(before.battle, self.rules, self.field)
        except MissingRecord as gone:
            message = _("%(name)s was deleted from this site, so this team cannot go on.")
            self.add_error("after", message % {"name": gone.record.name_in(active_language())})
            return Team(())
        if not team.starters():
            self.add_error("after", _("Nobody on that team is left standing."))
            return Team(())
        if left_behind := catch_without_room(before.battle):
            message = _("The team is full, so %(name)s, which was caught, stays behind.")
            self.warnings.append(message % {"name": left_behind.name_in(active_language())})
        return team


class ChoiceInputs(Inputs):
    step: int = param(Integer(gettext_lazy("Step"), 0, 1_000_000, required=True))
    choice: str = param(Text(gettext_lazy("Choice"), 200, required=True))


class ChoiceForm(QueryForm):
    inputs: ChoiceInputs

    def play_in(self, played: PlayedBattle) -> None:
        too_late = Refused("step", _("That turn was already played, perhaps in another tab."), 409)
        if self.inputs.step != played.row.step:
            raise too_late
        name = self.inputs.choice
        if not (choice := choices.named(name, played.legal())):
            message = _("%(text)s cannot be chosen now.")
            raise Refused("choice", message % {"text": quoted(name)})
        try:
            played.choose(choice)
        except store.StepTaken:
            raise too_late from None
