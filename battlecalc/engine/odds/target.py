"""The target's side of the odds: its HP on every branch, and what it gains and loses by itself."""

from msgspec import Struct, structs

from battlecalc.engine.conditions import Field, Status, Weather
from battlecalc.engine.damage import residual
from battlecalc.engine.odds.changes import UNCHANGED, Changes
from battlecalc.engine.odds.distribution import Distribution
from battlecalc.engine.pokemon import Fighter
from battlecalc.engine.rules import RuleSet
from dex.mechanics.end_of_turn import MAX_TOXIC_COUNT, Phase, hp_change
from dex.mechanics.items import berry_healing

RESTING = -1
_ALMOST_ONE = 1 - 2**-53


class State(Struct, frozen=True, gc=False, cache_hash=True):
    changes: Changes = UNCHANGED
    turn: int = 0  # turns spent so far on this use of the move, or RESTING
    toxic_count: int = 1


# For each state, the HP that the target has lost, over the cases in which it still stands.
Branches = dict[State, Distribution]
# Phases of the end of a turn, in their order, each with the HP that it takes (or gives).
Passives = list[tuple[Phase, int]]


def add(branches: Branches, state: State, lost: Distribution) -> None:
    branches[state] = branches[state].merged(lost) if state in branches else lost


def passive_changes(
    rules: RuleSet, target: Fighter, field: Field, weather: Weather | None
) -> Passives:
    """Those that concern `target`."""
    max_hp, turn_end = target.stats.hp, rules.turn_end
    acting = []
    if field.weather:
        if damage := residual.weather_damage(turn_end, target, field.weather, weather):
            acting.append((Phase.WEATHER, damage))
        if target.ability_effect == "rain-dish" and weather is Weather.RAIN:
            acting.append((Phase.RAIN_DISH, -hp_change(Phase.RAIN_DISH, max_hp)))
    if target.item_effect == "leftovers":
        acting.append((Phase.ITEM, -hp_change(Phase.ITEM, max_hp)))
    elif not turn_end.berries_act_at_once and (
        healing := berry_healing(target.item_effect, target.item, max_hp)
    ):
        acting.append((Phase.ITEM, -healing))
    if target.seeded:
        acting.append((Phase.LEECH_SEED, hp_change(Phase.LEECH_SEED, max_hp)))
    if target.status:
        if damage := turn_end.status_damage(target.status, max_hp, target.toxic_count):
            acting.append((Phase.STATUS, damage))
        if target.ability_effect == "shed-skin":
            acting.append((Phase.SHED_SKIN, 0))
    if target.cursed:
        acting.append((Phase.CURSE, hp_change(Phase.CURSE, max_hp)))
    if len(acting) > 1:
        acting.sort(key=lambda pair: turn_end.phases.index(pair[0]))
    return acting


def total_loss(passives: Passives) -> int:
    """The HP that they take, ignoring any healing."""
    total = 0
    for _phase, amount in passives:
        if amount > 0:
            total += amount
    return total


class Target:
    """Carries branches through damage and healing, and adds up the chance that it is down."""

    def __init__(self, rules: RuleSet, fighter: Fighter, reserve: int = 0) -> None:
        """`reserve` is HP that it can lose below 0, which bounds what a berry could do for it."""
        self.rules = rules
        self.fighter = fighter
        self.max_hp = fighter.stats.hp
        self.falls_at = self.max_hp + reserve
        self.down = 0.0
        self._berry = berry_healing(fighter.item_effect, fighter.item, self.max_hp)
        self.has_healing_berry = bool(self._berry)
        self.eats_at_once = self.has_healing_berry and rules.turn_end.berries_act_at_once

    @property
    def is_steady(self) -> bool:
        """Whether it gains or loses the same HP at the end of every turn."""
        status = self.fighter.status
        sheds = status and self.fighter.ability_effect == "shed-skin"
        return not (self._berry or sheds or status is Status.TOXIC)

    def turns_at(self, damage: int, passives: Passives, most: int) -> int:
        """The turn on which a steady target falls to this damage a turn, or `most` + 1."""
        hp = self.fighter.hp - residual.spikes_damage(self.fighter)
        for turn in range(1, most + 1):
            hp -= damage
            if hp <= 0:
                return turn
            for _phase, amount in passives:
                hp -= amount
                if hp <= 0:
                    return turn
                if hp > self.max_hp:
                    hp = self.max_hp
        return most + 1

    def enter(self) -> Branches:
        fighter = self.fighter
        state = State(toxic_count=fighter.toxic_count)
        branches = {state: Distribution.point(self.max_hp - fighter.hp)}
        spikes = residual.spikes_damage(fighter)
        return self._lose(branches, spikes) if spikes else branches

    def chance_down(self, branches: Branches) -> float:
        """Exactly 1 only when no branch stands, whatever the rounding of the sum."""
        if self.down < 0.999 or any(lost.chances.any() for lost in branches.values()):
            return min(self.down, _ALMOST_ONE)
        return 1.0

    def settle(self, into: Branches, state: State, lost: Distribution, endures: float = 0) -> None:
        """Adds a branch that has just been hurt; it survives a fatal hit with chance `endures`."""
        standing, fallen = lost.split(self.falls_at)
        if fallen:
            chance = fallen.total()
            self.down += chance * (1 - endures)
            if endures:
                clinging = Distribution.point(self.falls_at - 1, chance * endures)
                standing = standing.merged(clinging) if standing else clinging
        if standing and self.eats_at_once:
            self._eat(into, state, standing)
        elif standing:
            add(into, state, standing)

    def end_turn(self, branches: Branches, passives: Passives) -> Branches:
        for phase, amount in passives:
            if phase is Phase.STATUS:
                branches = self._suffer(branches, amount)
            elif phase is Phase.SHED_SKIN:
                branches = self._shed_skin(branches)
            elif amount > 0:
                branches = self._lose(branches, amount)
            else:
                branches = self._heal(branches, phase, amount)
        return branches

    def _lose(self, branches: Branches, amount: int) -> Branches:
        after: Branches = {}
        for state, lost in branches.items():
            self.settle(after, state, lost.shifted(amount))
        return after

    def _suffer(self, branches: Branches, amount: int) -> Branches:
        """Poison or a burn. `amount` holds for all but toxic, which grows."""
        after: Branches = {}
        for state, lost in branches.items():
            if state.changes.cured:
                add(after, state, lost)
            elif self.fighter.status is Status.TOXIC:
                count = state.toxic_count
                toxic = self.rules.turn_end.status_damage(Status.TOXIC, self.max_hp, count)
                worse = State(state.changes, state.turn, min(MAX_TOXIC_COUNT, count + 1))
                self.settle(after, worse, lost.shifted(toxic))
            else:
                self.settle(after, state, lost.shifted(amount))
        return after

    def _shed_skin(self, branches: Branches) -> Branches:
        chance = float(self.rules.turn_end.shed_skin)
        after: Branches = {}
        for state, lost in branches.items():
            cured = State(structs.replace(state.changes, cured=True), state.turn)
            add(after, cured, lost.scaled(chance))
            add(after, cured if state.changes.cured else state, lost.scaled(1 - chance))
        return after

    def _heal(self, branches: Branches, phase: Phase, amount: int) -> Branches:
        after: Branches = {}
        for state, lost in branches.items():
            if phase is Phase.ITEM and self._berry:
                self._eat(after, state, lost)
            elif phase is Phase.ITEM and state.changes.item_gone:
                add(after, state, lost)
            else:
                add(after, state, lost.shifted(amount))
        return after

    def _eat(self, into: Branches, state: State, lost: Distribution) -> None:
        if state.changes.item_gone:
            return add(into, state, lost)
        above_half, hungry = lost.split(self.max_hp - self.max_hp // 2)
        if above_half:
            add(into, state, above_half)
        if hungry:
            eaten = State(
                structs.replace(state.changes, item_gone=True), state.turn, state.toxic_count
            )
            add(into, eaten, hungry.shifted(-self._berry))
        return None
