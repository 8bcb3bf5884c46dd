"""A simulated battle, in which the computer chooses for both sides."""

from collections.abc import Mapping
from dataclasses import replace

from battlecalc.engine.battle.generator import MAX_SEED, rollout_seed
from battlecalc.engine.battle.players import Tier
from battlecalc.engine.battle.setup import Team
from battlecalc.engine.battle.state import TURN_LIMIT
from battlecalc.pages.shared.battle_form import TIERS, BattleInputs, BattleSetupForm
from battlecalc.presenters.battle_odds import MAX_ROLLOUTS
from dex.lazy_translation import gettext_lazy
from dex.web.inputs import optional, param
from dex.web.params import Choice, Integer

CAREFUL = "careful"
_KIND = Choice(
    gettext_lazy("Given as"), {"set": gettext_lazy("One Pokémon"), "team": gettext_lazy("A team")}
)


def _is_alone(data: Mapping[str, str], letter: str) -> bool:
    """With a species or a slot beside it, a trainer means one of their Pokémon."""
    if kind := data.get(f"{letter}-kind"):
        return kind.strip().lower() == "set"
    one = data.get(f"{letter}-species") or data.get(f"{letter}-slot")
    is_live = data.get(f"{letter}-was") or data.get(f"{letter}-pick")
    return bool(
        data.get(f"{letter}-trainer") and one and not (data.get(f"{letter}-team") or is_live)
    )


def _example(side: str, species: str, nature: str, moves: str) -> dict[str, str]:
    params = {"species": species, "nature": nature, "item": "leftovers", "ev_hp": "252"}
    params |= {f"move{slot}": move for slot, move in enumerate(moves.split(), 1)}
    return {f"{side}-{name}": text for name, text in params.items()}


class SimulationInputs(BattleInputs):
    kind: str | None = optional(_KIND, "a-kind")
    foe_kind: str | None = optional(_KIND, "b-kind")
    own_ai: str = param(
        Choice(
            gettext_lazy("Played by"),
            {CAREFUL: gettext_lazy("A careful player"), **TIERS},
            default=Tier.HERALD.value,
            always_linked=True,
        ),
        "a-ai",
    )
    turns: int | None = optional(
        Integer(gettext_lazy("Stop after turn"), 1, TURN_LIMIT, placeholder=gettext_lazy("The end"))
    )
    seed: int = param(Integer(gettext_lazy("Seed"), 0, MAX_SEED, default=0))
    runs: int = param(Integer(gettext_lazy("Runs"), 1, MAX_ROLLOUTS, default=1000))
    run: int | None = optional(Integer(gettext_lazy("Run to show"), 1, MAX_ROLLOUTS))


class BattleForm(BattleSetupForm):
    inputs: SimulationInputs
    example = {
        **_example("a", "swampert", "relaxed", "earthquake surf ice-beam protect"),
        **_example("b", "snorlax", "careful", "body-slam shadow-ball curse earthquake"),
    }
    draws_sides = True
    usual_tier = Tier.HERALD

    @property
    def battle_seed(self) -> int:
        seed, run = self.inputs.seed, self.inputs.run
        return rollout_seed(seed, run - 1) if run else seed

    @property
    def leaves_members_out(self) -> bool:
        return any(self._is_alone[each] and len(self.party(each).members) > 1 for each in "ab")

    def prepare(self) -> None:
        self._is_alone = {letter: _is_alone(self.data, letter) for letter in "ab"}
        super().prepare()
        kind, foe_kind = ("set" if self._is_alone[letter] else None for letter in "ab")
        self.update(replace(self.inputs, kind=kind, foe_kind=foe_kind))
        # A Herald never switches to save one, so its odds would tell a Nuzlocker little.
        is_a_party = len(self.party("a").members) > 1 and self.foe_trainer is not None
        if self.whole_page and is_a_party and self.data.keys().isdisjoint(("a-ai", "b-ai")):
            self.update(replace(self.inputs, own_ai=CAREFUL))

    def own_team(self) -> Team:
        ai = self.inputs.own_ai
        played_by = self.inputs.line or (None if ai == CAREFUL else Tier(ai))
        return replace(super().own_team(), played_by=played_by)

    def team_of(self, letter: str, pp_ups: bool) -> Team:
        if self._is_alone[letter] and letter in self.built:
            return Team((self.entrant(self.built[letter], pp_ups),))
        return super().team_of(letter, pp_ups)

    def link_params(self) -> dict[str, str]:
        linked = super().link_params()
        for letter, is_alone in self._is_alone.items():
            linked.pop(f"{letter}-kind", None)
            if _is_alone(linked, letter) != is_alone:
                linked[f"{letter}-kind"] = "set" if is_alone else "team"
        return linked
