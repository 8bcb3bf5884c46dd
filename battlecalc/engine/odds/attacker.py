"""The attacker's side of the odds: one turn of one move, on every branch."""

from typing import NamedTuple

from battlecalc.engine.conditions import Field
from battlecalc.engine.damage.special import SET_DAMAGES
from battlecalc.engine.odds import changes as certain
from battlecalc.engine.odds.changes import UNCHANGED, Changes
from battlecalc.engine.odds.distribution import Distribution, damage_of, tally
from battlecalc.engine.odds.target import RESTING, Branches, State, Target, add, passive_changes
from battlecalc.engine.pokemon import Fighter
from battlecalc.engine.strike import Attack
from battlecalc.engine.use import Use, use
from dex.mechanics.end_of_turn import share

_GOES_BY_THE_TARGETS_HP = frozenset({"halve-hp", "endeavor", "one-hit-ko"})

_NOT_STEADY = certain.CHANGING | _GOES_BY_THE_TARGETS_HP | {"recharge", "present"}


def is_steady(user: Fighter, first_use: Use) -> bool:
    """Whether it hits once every turn and changes nothing, as most moves do."""
    strike = first_use.hit.strike
    return (
        len(first_use.blows) == 1
        and strike.move.effect not in _NOT_STEADY
        and not (user.charge or user.ability_effect == "truant")
        and not certain.turns_before_it_hits(strike)
    )


class _Plan(NamedTuple):
    use: Use
    hit_chance: float
    blows: list[tuple[float, Distribution]]  # the chance that it follows, and its damage
    endures: float


class Attacker:
    def __init__(
        self,
        user: Fighter,
        attack: Attack,
        target: Target,
        field: Field,
        rolls_only: bool,
        first_use: Use | None = None,
    ) -> None:
        self.user, self.attack, self.target, self.field = user, attack, target, field
        self.rolls_only = rolls_only
        first_use = first_use or use(target.rules, user, target.fighter, attack, field)
        self._plans = {UNCHANGED: self._plan(first_use, target.fighter)}
        strike = first_use.hit.strike
        self._effect = strike.move.effect
        self._truant = user.ability_effect == "truant"
        self.wind_up = certain.turns_before_it_hits(strike)
        self.passives = passive_changes(target.rules, target.fighter, field, strike.weather)
        self._every_turn = self._same_every_turn(self._plans[UNCHANGED])

    def turn(self, branches: Branches) -> Branches:
        if self._effect == "delayed-hit":  # it lands after the rest of the end of the turn
            return self._act(self.target.end_turn(branches, self.passives))
        return self.target.end_turn(self._act(branches), self.passives)

    def _act(self, branches: Branches) -> Branches:
        after: Branches = {}
        for state, lost in branches.items():
            if self._every_turn and state.changes is UNCHANGED:
                endures = self._plans[UNCHANGED].endures
                self.target.settle(after, state, lost.plus(self._every_turn), endures)
            elif state.changes.spent:
                add(after, state, lost)
            elif state.turn == self.wind_up:
                self._strike(after, state, lost)
            else:
                # Truant's loafing cancels a move that takes more than a turn.
                cancelled = self._truant and state.turn == 0 and self._effect != "delayed-hit"
                add(after, state._replace(turn=RESTING if cancelled else state.turn + 1), lost)
        return after

    def _same_every_turn(self, plan: _Plan) -> Distribution | None:
        """A steady move's damage in a turn, with a miss as 0."""
        if not is_steady(self.user, plan.use) or self.target.eats_at_once:
            return None
        damage = plan.blows[0][1]
        if plan.hit_chance == 1:
            return damage
        return damage.scaled(plan.hit_chance).merged(Distribution.point(0, 1 - plan.hit_chance))

    def _strike(self, after: Branches, state: State, lost: Distribution) -> None:
        plan = self._plan_for(state.changes)
        strike = plan.use.hit.strike
        used = State(
            certain.after_using(state.changes, self.user, strike),
            RESTING if self._truant else 0,
            state.toxic_count,
        )
        if plan.hit_chance < 1:
            add(after, used, lost.scaled(1 - plan.hit_chance))
        if not plan.hit_chance:
            return
        lost = lost.scaled(plan.hit_chance)
        if plan.use.heal_chance:
            healed = lost.shifted(-share(self.target.max_hp, 4))
            add(after, used, healed.scaled(plan.use.heal_chance))
        if self._effect == "recharge":
            used = used._replace(turn=RESTING)
        max_stage = self.target.rules.max_stage
        for each, total in self._land(plan, used, lost).items():
            changes = certain.after_landing(
                each.changes, self.user, self.target.fighter, strike, max_stage
            )
            add(after, each if changes is each.changes else each._replace(changes=changes), total)

    def _land(self, plan: _Plan, state: State, lost: Distribution) -> Branches:
        stopped: Branches = {}
        going = {state: lost}
        for follows, damage in plan.blows:
            hurt: Branches = {}
            for each, so_far in going.items():
                if follows < 1:
                    add(stopped, each, so_far.scaled(1 - follows))
                self.target.settle(
                    hurt, each, self._hit(so_far.scaled(follows), damage), plan.endures
                )
            going = hurt
        for each, total in stopped.items():
            add(going, each, total)
        return going

    def _hit(self, lost: Distribution, damage: Distribution) -> Distribution:
        if self._effect not in _GOES_BY_THE_TARGETS_HP:
            return lost.plus(damage)
        damages, max_hp = SET_DAMAGES[self._effect], self.target.max_hp
        totals = [
            each + damages(self.user, max_hp - each, 0)[0] for each in range(lost.start, lost.end)
        ]
        return tally(totals, lost.chances.tolist(), max_hp)

    def _plan_for(self, changes: Changes) -> _Plan:
        if changes not in self._plans:
            user, target, attack = certain.changed(
                changes, self.user, self.target.fighter, self.attack
            )
            next_use = use(self.target.rules, user, target, attack, self.field)
            self._plans[changes] = self._plan(next_use, target)
        return self._plans[changes]

    def _plan(self, planned: Use, target: Fighter) -> _Plan:
        luck = not self.rolls_only
        blows: list[tuple[float, Distribution]] = []
        for place, blow in enumerate(planned.blows):
            repeats = place and blow.outcomes is planned.blows[place - 1].outcomes
            damage = blows[-1][1] if repeats else damage_of(blow, luck, self.target.falls_at)
            blows.append((1.0 if blow.can_miss and not luck else blow.follows, damage))
        endures = 0.0
        if planned.hit.strike.move.effect == "false-swipe":
            endures = 1.0
        elif luck and target.item_effect == "focus-band":
            endures = min(100, target.item.amount) / 100
        hit_chance = planned.hit_chance if luck else 1.0
        return _Plan(planned, hit_chance if blows else 0.0, blows, endures)
