"""A simulated battle, in which the computer chooses for both sides."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from battlecalc.engine.battle.generator import MAX_SEED, rollout_seed
from battlecalc.engine.battle.players import Tier
from battlecalc.engine.battle.state import TURN_LIMIT
from battlecalc.engine.policies import careful
from battlecalc.engine.policies.follower import Follower
from battlecalc.engine.policies.interface import Policy
from battlecalc.engine.search.starts import with_leads
from battlecalc.fight.conversion import BattleOptions, setup_of
from battlecalc.fight.model import Fight
from battlecalc.pages.fight_form.battle_inputs import (
    AS_IT_FITS,
    TIERS,
    BattleInputs,
    battle_options,
    check_battle,
    check_rules,
)
from battlecalc.pages.fight_form.form import FightForm
from battlecalc.pages.fight_form.plan_inputs import checked_plan, drop_a_plan_for_another_foe
from battlecalc.presenters.battle_odds import MAX_ROLLOUTS
from dex.lazy_translation import gettext_lazy
from dex.translation import gettext as _
from dex.web.inputs import optional, param
from dex.web.params import Choice, Integer
from dex.web.query import SNAPSHOT, Client

CAREFUL = "careful"
_KIND = Choice(
    gettext_lazy("Given as"), {"set": gettext_lazy("One Pokémon"), "team": gettext_lazy("A team")}
)


def _is_alone(data: Mapping[str, str], letter: str) -> bool:
    """In a link, a trainer with a species or a slot beside it means one of their Pokémon."""
    if kind := data.get(f"{letter}-kind"):
        return kind.strip().lower() == "set"
    one = data.get(f"{letter}-species") or data.get(f"{letter}-slot")
    is_whole = data.get(f"{letter}-team") or data.get(f"{letter}-pick") or data.get(SNAPSHOT)
    return bool(data.get(f"{letter}-trainer") and one and not is_whole)


def _example(side: str, species: str, nature: str, moves: str) -> dict[str, str]:
    params = {"species": species, "nature": nature, "item": "leftovers", "ev_hp": "252"}
    params |= {f"move{slot}": move for slot, move in enumerate(moves.split(), 1)}
    return {f"{side}-{name}": text for name, text in params.items()}


class SimulationInputs(BattleInputs):
    kind: str | None = optional(_KIND, "a-kind")
    foe_kind: str | None = optional(_KIND, "b-kind")
    own_ai: str | None = optional(
        Choice(
            gettext_lazy("Played by"),
            {CAREFUL: gettext_lazy("A careful player"), **TIERS},
            placeholder=AS_IT_FITS,
        ),
        "a-ai",
    )
    turns: int | None = optional(
        Integer(gettext_lazy("Stop after turn"), 1, TURN_LIMIT, placeholder=gettext_lazy("The end"))
    )
    seed: int = param(Integer(gettext_lazy("Seed"), 0, MAX_SEED, default=0))
    runs: int = param(Integer(gettext_lazy("Runs"), 1, MAX_ROLLOUTS, default=1000))
    run: int | None = optional(Integer(gettext_lazy("Run to show"), 1, MAX_ROLLOUTS))


class BattleForm(FightForm):
    inputs: SimulationInputs
    example = {
        **_example("a", "swampert", "relaxed", "earthquake surf ice-beam protect"),
        **_example("b", "snorlax", "careful", "body-slam shadow-ball curse earthquake"),
    }
    stand_ins = tuple(example)
    plays_battles = True
    shows_circumstances = True
    takes_parties = True
    hidden_params = frozenset({"run", "a-kind", "b-kind", "a-precious", "a-expendable"})

    @property
    def battle_seed(self) -> int:
        seed, run = self.inputs.seed, self.inputs.run
        return rollout_seed(seed, run - 1) if run else seed

    @property
    def leaves_members_out(self) -> bool:
        return any(len(self.party(letter).members) > 1 for letter in self._alone)

    @property
    def own_ai(self) -> str:
        """A Herald never switches to save one, so its odds would tell a Nuzlocker little."""
        is_a_party = len(self.fight.a.members) > 1 and self.fight.b.trainer is not None
        is_careful = is_a_party and self.client is not Client.API
        return self.inputs.own_ai or (CAREFUL if is_careful else Tier.HERALD.value)

    def prepare(self) -> None:
        check_rules(self)
        drop_a_plan_for_another_foe(self, self.inputs)
        self._alone = [letter for letter in "ab" if _is_alone(self.data, letter)]
        kind, foe_kind = ("set" if letter in self._alone else None for letter in "ab")
        inputs = replace(self.inputs, kind=kind, foe_kind=foe_kind)
        if self.snapshot is None and inputs.foe_ai and not inputs.own_ai:
            inputs = replace(inputs, own_ai=Tier.HERALD.value)  # As such a link has always meant.
        self.update(inputs)

    def clean(self) -> None:
        fight, options = self._without_benches(), self._options()
        check_battle(self, fight, options, is_under_way=False)
        if self.errors:
            return
        self.options, self.setup_as_given = options, setup_of(fight, options)
        self.plan = checked_plan(self, self.inputs, self.setup_as_given)
        if self.inputs.plan and self.inputs.line:
            self.add_error("a-line", _("My side can follow a line or a plan, but not both."))
        self.setup = with_leads(self.setup_as_given, self.plan.leads)

    @cached_property
    def policy(self) -> Policy:
        """It plays my side, unless a line or one of Limbo's opponents does."""
        is_needed = self.setup.teams[0].played_by is None
        return Follower(self.plan, self.setup.battle(0)) if is_needed else careful.choose

    def link_params(self) -> dict[str, str]:
        linked = super().link_params()
        if self.own_ai == CAREFUL or self.inputs.foe_ai:
            linked.setdefault("a-ai", self.own_ai)
        for letter in "ab":
            linked.pop(f"{letter}-kind", None)
            if _is_alone(linked, letter) != (letter in self._alone):
                linked[f"{letter}-kind"] = "set" if letter in self._alone else "team"
        return linked

    def _without_benches(self) -> Fight:
        fight = self.fight
        for letter in self._alone:
            if (party := fight.party(letter)).members:
                member = party.active._replace(fainted=False)
                alone = party._replace(members=(member,), out=0, came_in_as=member)
                fight = fight.with_party(letter, alone)
        return fight

    def _options(self) -> BattleOptions:
        options = battle_options(self.inputs, self.fight, Tier.HERALD)
        is_policy = self.own_ai == CAREFUL or self.inputs.plan
        player = self.inputs.line or (None if is_policy else Tier(self.own_ai))
        # One of a trainer's Pokémon, taken alone, does not bring their bag.
        if "a" in self._alone and options.bag is None:
            options = replace(options, bag={})
        if "b" in self._alone and options.foe_items is None:
            options = replace(options, foe_items=())
        return replace(options, own_player=player)
