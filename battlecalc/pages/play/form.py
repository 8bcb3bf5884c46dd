"""The start of a played battle, and a choice in one."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from typing import Self

from django.http import HttpRequest

from battlecalc.engine.battle import choices, turn
from battlecalc.engine.battle.generator import MAX_SEED, Generator, rollout_seed
from battlecalc.engine.battle.players import CartridgeAi, Tier
from battlecalc.engine.battle.wild import wild_pokemon
from battlecalc.engine.policies.plan import NO_PLAN
from battlecalc.engine.policies.plan_text import write_plan
from battlecalc.engine.rules import CARTRIDGE
from battlecalc.engine.search.starts import with_leads
from battlecalc.fight.conversion import BattleOptions, setup_of
from battlecalc.fight.member import PartyMember
from battlecalc.fight.model import Party
from battlecalc.fight.uncounted import uncounted_in
from battlecalc.pages.fight_form import examples
from battlecalc.pages.fight_form.battle_inputs import (
    BattleInputs,
    battle_options,
    check_battle,
    check_rules,
)
from battlecalc.pages.fight_form.form import FightForm
from battlecalc.pages.fight_form.plan_inputs import (
    checked_plan,
    drop_a_plan_for_another_foe,
    put_aside_a_misfit,
)
from battlecalc.storage import store
from battlecalc.storage.carry_over import MissingRecord, carried_party, catch_without_room
from battlecalc.storage.store import BattleDetails, PlayedBattle
from dex.catalog.examples import example_game
from dex.lazy_translation import gettext_lazy
from dex.packs.ids import key_of
from dex.records import Species
from dex.stats import MAX_LEVEL
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.api import Refused
from dex.web.inputs import Inputs, optional, param
from dex.web.params import Flag, Integer, Lookup, Text, quoted
from dex.web.picklists import SPECIES
from dex.web.query import SNAPSHOT, Client, QueryForm, request_data
from dex.web.request import catalog_for

PLAY_TURN_LIMIT = 500
# A bare `b-species` is a wild Pokémon, whose parameters have names of their own on the page.
_WILD_NAMES = {"b-species": "wild", "b-level": "wild_level"}
_NOT_WILD = ("b-kind", "b-slot", "b-ability", "b-move1", SNAPSHOT)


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


class PlayForm(FightForm):
    inputs: PlayInputs
    example = examples.FIRST_GYM | {"bag": "potion:3,super-potion:1,poke-ball:10"}
    plays_battles = True
    shows_circumstances = True
    takes_parties = True
    shows_sets = False
    hidden_params = frozenset({"a-plan", "a-precious", "a-expendable"})
    address: str

    @classmethod
    def for_api(cls, request: HttpRequest) -> Self:
        return cls.to_begin(request, Client.API)

    @classmethod
    def to_begin(cls, request: HttpRequest, client: Client) -> Self:
        """A page may wait for an opponent, but a battle cannot begin without one."""
        data = request_data(request)
        form = cls(data, catalog_for(request), client)
        form.address = request.META.get("REMOTE_ADDR", "")  # New battles are limited by it.
        for sent, own in _WILD_NAMES.items():
            if _names_a_wild_one(data) and own in form.errors:
                form.errors[sent] = form.errors.pop(own)
        if form.is_valid() and not form.is_ready:
            form.add_error("b-team", _("Choose a trainer or a wild Pokémon, or paste a team."))
        return form

    @classmethod
    def needed_by_page(cls, data: Mapping[str, str]) -> list[str]:
        """A link that names only the opponent gets the example's team."""
        has_a_team = "after" in data or cls.names_side(data, "a")
        return [] if has_a_team else ["a-team", "a-species", "bag"]

    def renamed(self, data: Mapping[str, str]) -> Mapping[str, str]:
        if _names_a_wild_one(data):
            data = {_WILD_NAMES.get(name, name): text for name, text in data.items()}
        return super().renamed(data)

    @property
    def is_of_the_fight(self) -> bool:
        """A team that goes on from a stored battle is in no link."""
        return not self.inputs.after

    @property
    def is_ready(self) -> bool:
        return self.is_valid() and bool(self.inputs.wild or self.fight.b.members)

    def prepare(self) -> None:
        """Of a wild Pokémon and another foe, the one that was chosen last stays."""
        check_rules(self)
        drop_a_plan_for_another_foe(self, self.inputs)
        if self.inputs.wild and self.has_newcomer("b") and self.fight.b.members:
            self.update(replace(self.inputs, wild=None))
        elif self.inputs.wild:
            if self.fight.b.team and self.snapshot is None:
                self.notes.append(_("The wild Pokémon is used, not the trainer or the paste."))
            alone = self.fight.circumstances._replace(
                first_battle=False, second_trainer=None, ally=None
            )
            single = replace(self.field, doubles=False)
            self.take_fight(self.fight._replace(b=Party(), field=single, circumstances=alone))

    def clean(self) -> None:
        inputs, fight = self.inputs, self.fight
        self.seed = secrets.randbelow(MAX_SEED + 1) if inputs.seed is None else inputs.seed
        if inputs.after:
            fight = fight._replace(a=self._carried(inputs.after))
        if self.errors:
            return
        if inputs.wild:
            fight = fight._replace(b=self._wild_party(inputs.wild))
        options, self._uncounted = self._options(), uncounted_in(fight)
        sides = "ab" if fight.b.members else "a"
        check_battle(self, fight, options, is_under_way=False, sides=sides)
        if not self.errors:
            # While there is no opponent, the page shows only its own half of this.
            self.setup = setup_of(fight if fight.b.members else fight._replace(b=fight.a), options)
            if self.client is not Client.API:
                put_aside_a_misfit(self, self.inputs, self.setup)
            self.plan = checked_plan(self, self.inputs, self.setup)
            self.setup = with_leads(self.setup, self.plan.leads)

    def begin(self) -> PlayedBattle:
        try:
            return store.begin(self.setup, self.seed, self.details(), self.address)
        except store.TooManyBattles:
            message = _("Too many battles were begun from this address. Try again in ten minutes.")
            raise Refused("battles", message, 429) from None

    def details(self) -> BattleDetails:
        trainers = list(
            filter(None, (self.fight.b.trainer, self.fight.circumstances.second_trainer))
        )
        names = {
            language: " & ".join(
                f"{each.class_in(language)} {each.name_in(language)}" for each in trainers
            )
            for language in ("en", "es")
        }
        link = self.link(
            {"seed": None, "a-plan": write_plan(self.plan) if self.plan != NO_PLAN else None}
        )
        return BattleDetails(
            names if trainers else {},
            link=link,
            uncounted=self._uncounted,
            pack=self.catalog.pack_id,
        )

    def _options(self) -> BattleOptions:
        inputs = self.inputs
        arena = {
            "turn_limit": PLAY_TURN_LIMIT,
            "caught_before": inputs.caught_before,
            "circle": inputs.circle,
            "mark": inputs.mark,
            "quicksilver": inputs.quicksilver,
        }
        wild_tier = None if self.rules is CARTRIDGE else Tier.WILD
        options = battle_options(inputs, self.fight, wild_tier if inputs.wild else Tier.TRAINER)
        options = replace(
            options, bag=options.bag or {}, pp_ups=options.pp_ups and not inputs.after, arena=arena
        )
        if not inputs.wild:
            return options
        wild_ai = CartridgeAi(self.catalog.games[self._wild_game()].base, wild=True)
        return replace(
            options,
            foe_player=options.foe_player or wild_ai,
            in_game=options.in_game is not False,
            foe_items=(),
            foe_pp_ups=False,
            arena=arena | {"wild": True},
        )

    def _wild_party(self, species: Species) -> Party:
        mechanics, level = self.rules.mechanics, self.inputs.wild_level
        assert mechanics  # `check_rules` has refused any rule set without them.
        generator = Generator.from_seed(rollout_seed(self.seed, 0))
        wild = wild_pokemon(species, level, self.catalog, mechanics, generator, self._wild_game())
        return Party.of([PartyMember(wild)])

    def _wild_game(self) -> str:
        return example_game(self.catalog, self.inputs.game or self.fight.game or "emerald").slug

    def _carried(self, key: str) -> Party:
        before = PlayedBattle.find(play_key=key)
        if before is None or not before.battle.outcome:
            self.add_error("after", _("No finished battle has this key."))
            return Party()
        if key_of(before.details.pack) != key_of(self.catalog.pack_id):
            self.add_error("after", _("That battle was played in another game: give its pack."))
            return Party()
        try:
            party = carried_party(before.battle, self.catalog)
        except MissingRecord as missing:
            message = _("%(name)s was deleted from this site, so this team cannot go on.")
            self.add_error("after", message % {"name": missing.record.name_in(active_language())})
            return Party()
        if not party.standing:
            self.add_error("after", _("Nobody on that team is left standing."))
        elif left_behind := catch_without_room(before.battle):
            message = _("The team is full, so %(name)s, which was caught, stays behind.")
            self.warnings.append(message % {"name": left_behind.name_in(active_language())})
        return party


def _names_a_wild_one(data: Mapping[str, str]) -> bool:
    return "b-species" in data and data.keys().isdisjoint(_NOT_WILD)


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
        back = {choices.BACK.name: choices.BACK} if turn.may_take_back(played.battle) else {}
        if not (choice := choices.named(name, played.legal() | back)):
            message = _("%(text)s cannot be chosen now.")
            raise Refused("choice", message % {"text": quoted(name)})
        try:
            played.choose(choice)
        except store.StepTaken:
            raise too_late from None
