"""The attacker's side of the odds: one turn of one move, on every branch."""

from collections import defaultdict
from collections.abc import Callable

from msgspec import Struct, structs

from battlecalc.engine.damage.immunity import Block
from battlecalc.engine.damage.special import SET_DAMAGES
from battlecalc.engine.odds import changes as certain
from battlecalc.engine.odds.changes import UNCHANGED, Changes
from battlecalc.engine.odds.distribution import Distribution, damage_of, tally
from battlecalc.engine.odds.situation import Situation
from battlecalc.engine.odds.target import RESTING, Branches, State, Target, add, passive_changes
from battlecalc.engine.odds.use import Use, use
from battlecalc.engine.pokemon import Fighter
from dex.mechanics import items
from dex.mechanics.abilities import ABSORBERS, blocks_type
from dex.mechanics.attacks import PRESENT_HEALING_DIVISOR, effects_where, traits_of
from dex.mechanics.end_of_turn import share

_NOT_STEADY = (
    certain.CHANGING
    | effects_where(lambda traits: traits.reads_targets_hp or traits.recharges)
    | {"present"}
)


def is_steady(user: Fighter, target: Fighter, first_use: Use) -> bool:
    """Whether it hits once every turn and changes nothing, as most moves do."""
    strike, has_screens = first_use.hit.strike, target.reflect or target.light_screen
    breaks_nothing = strike.move.effect == "brick-break" and not has_screens
    return (
        len(first_use.blows) == 1
        and (breaks_nothing or strike.move.effect not in _NOT_STEADY)
        and not (user.charge or user.ability_effect == "truant")
        and target.ability_effect != "color-change"
        and not (certain.cures_itself(user) or certain.cures_itself(target))
        and not certain.turns_before_it_hits(strike)
    )


def never_hits_harder(user: Fighter, target: Fighter, first_use: Use) -> bool:
    """Whether no later use can do more damage than the first."""
    effect = first_use.hit.strike.move.effect
    return (
        (effect not in certain.CHANGING or effect in certain.SELF_DROPS)
        and not traits_of(effect).reads_targets_hp
        and target.ability_effect != "color-change"
        and not certain.may_self_cure(user, target)
    )


class _Plan(Struct, frozen=True, gc=False):
    """One use of the move, between the fighters as they are on some branch."""

    changes: Changes
    use: Use
    hit_chance: float
    blows: list[tuple[float, Distribution]]  # the chance that it follows, and its damage
    endures: float  # the chance, on each hit, that the target cannot fall to this use any more
    whole: Distribution | None  # all its hits together, if nothing can happen between them


# A cache of a move's later uses, keyed by what has changed. The odds on rolls alone share it.
LaterUses = dict[Changes, Use]


class Attacker:
    def __init__(
        self, case: Situation, target: Target, rolls_only: bool, later_uses: LaterUses | None = None
    ) -> None:
        user, field, first_use = case.user, case.field, case.use
        self.user, self.attack, self.target, self.field = user, case.attack, target, field
        self.rolls_only = rolls_only
        self._later_uses = {} if later_uses is None else later_uses
        strike = first_use.hit.strike
        self._effect, self._weather = strike.move.effect, strike.weather
        self._traits = traits_of(self._effect)
        self._truant = user.ability_effect == "truant"
        self._changes_colour = target.fighter.ability_effect == "color-change"
        self._plans = {UNCHANGED: self._plan(UNCHANGED, first_use)}
        self._may_self_cure = certain.may_self_cure(user, target.fighter)
        self.wind_up = certain.turns_before_it_hits(strike)
        self._passives = case.passives()
        self._every_turn = self._same_every_turn(self._plans[UNCHANGED])

    def turn(self, branches: Branches) -> Branches:
        if self._effect == "delayed-hit":  # it lands after the rest of the end of the turn
            return self._act(self.end_turn(self._after_self_cures(branches)))
        branches = self._after_self_cures(self._act(branches))
        return self.end_turn(branches) if self._passives or self._changes_colour else branches

    def end_turn(self, branches: Branches) -> Branches:
        if not (self._changes_colour and self.field.weather):
            return self.target.end_turn(branches, self._passives)
        # The target's new type decides whether the weather hurts it.
        by_type: dict[str | None, Branches] = defaultdict(dict)
        for state, lost in branches.items():
            by_type[state.changes.type][state] = lost
        after: Branches = {}
        for new_type, alike in by_type.items():
            fighter = certain.changed_target(Changes(type=new_type), self.target.fighter)
            passives = passive_changes(self.target.rules, fighter, self.field, self._weather)
            after |= self.target.end_turn(alike, passives)
        return after

    def _after_self_cures(self, branches: Branches) -> Branches:
        if not self._may_self_cure:
            return branches
        user, target = self.user, self.target.fighter
        return changing(branches, lambda changes: certain.after_any_move(changes, user, target))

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
                add(
                    after,
                    structs.replace(state, turn=RESTING if cancelled else state.turn + 1),
                    lost,
                )
        return after

    def _same_every_turn(self, plan: _Plan) -> Distribution | None:
        """A steady move's damage in a turn, with a miss as 0."""
        if not is_steady(self.user, self.target.fighter, plan.use) or self.target.eats_at_once:
            return None
        _follows, damage = plan.blows[0]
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
        if not plan.blows:
            self._do_no_damage(after, plan, used, lost)
            return
        if plan.use.heal_chance:
            healed = lost.shifted(-share(self.target.max_hp, PRESENT_HEALING_DIVISOR))
            add(after, used, healed.scaled(plan.use.heal_chance))
        if self._traits.recharges:
            used = structs.replace(used, turn=RESTING)
        max_stage = self.target.rules.max_stage
        for each, total in self._land(plan, used, lost).items():
            changes = certain.after_landing(
                each.changes, self.user, self.target.fighter, strike, max_stage
            )
            add(
                after,
                each if changes is each.changes else structs.replace(each, changes=changes),
                total,
            )

    def _do_no_damage(self, after: Branches, plan: _Plan, used: State, lost: Distribution) -> None:
        """A move that is blocked may still heal its target, or break its screens."""
        target, hit = self.target.fighter, plan.use.hit
        ability = target.ability_effect
        absorbed = hit.block is Block.TARGETS_ABILITY and blocks_type(ability, hit.strike.type, 1)
        if absorbed and ability in ABSORBERS:
            lost = lost.shifted(-share(self.target.max_hp, ABSORBERS[ability]))
        if self._effect == "brick-break" and not self.target.rules.immunity_before_accuracy:
            used = structs.replace(
                used, changes=certain.after_breaking_screens(used.changes, target)
            )
        add(after, used, lost)

    def _land(self, plan: _Plan, state: State, lost: Distribution) -> Branches:
        """Every hit of one use. Focus Band, once it has worked, holds for the hits that follow."""
        if plan.whole:
            landed: Branches = {}
            self.target.settle(landed, state, lost.plus(plan.whole))
            return landed
        stopped: Branches = {}
        exposed: Branches = {state: lost}
        held: Branches = {}
        for place in range(len(plan.blows)):
            before = [(branch, plan.endures) for branch in exposed.items()]
            before += [(branch, 1.0) for branch in held.items()]
            exposed, held = {}, {}
            for (each, so_far), endures in before:
                if not (hit := self._hit(plan, place, each, so_far, stopped)):
                    continue
                hit_state, hurt = hit
                if endures < 1:
                    self.target.settle(exposed, hit_state, hurt.scaled(1 - endures))
                if endures:
                    self.target.settle(held, hit_state, hurt.scaled(endures), endures=1.0)
        for each, total in (*held.items(), *stopped.items()):
            add(exposed, each, total)
        return exposed

    def _hit(
        self, plan: _Plan, place: int, state: State, lost: Distribution, stopped: Branches
    ) -> tuple[State, Distribution] | None:
        """The branch after this hit, if it can come. What ends before it goes to `stopped`."""
        if self._changes_colour and place:
            plan = self._plan_for(structs.replace(plan.changes, type=state.changes.type))
        if not plan.blows:  # the target's new type is immune
            add(stopped, state, lost)
            return None
        follows, damage = plan.blows[place]
        if follows < 1:
            add(stopped, state, lost.scaled(1 - follows))
        if not follows:
            return None
        if self._changes_colour:
            strike = plan.use.hit.strike
            changes = certain.after_each_hit(state.changes, self.target.fighter, strike)
            state = structs.replace(state, changes=changes)
        return state, self._damaged(lost.scaled(follows), damage)

    def _damaged(self, lost: Distribution, damage: Distribution) -> Distribution:
        if not self._traits.reads_targets_hp:
            return lost.plus(damage)
        damages, max_hp = SET_DAMAGES[self._effect], self.target.max_hp
        totals = [
            each + damages(self.user, max_hp - each, 0)[0] for each in range(lost.start, lost.end)
        ]
        return tally(totals, lost.chances.tolist(), max_hp)

    def _plan_for(self, changes: Changes) -> _Plan:
        if changes not in self._plans:
            if changes.item_gone and self.target.has_healing_berry:  # which changed no damage
                plan = self._plan_for(structs.replace(changes, item_gone=False))
            else:
                plan = self._plan(changes, self._use_after(changes))
            self._plans[changes] = plan
        return self._plans[changes]

    def _use_after(self, changes: Changes) -> Use:
        if changes not in self._later_uses:
            user = certain.changed_user(changes, self.user)
            target = certain.changed_target(changes, self.target.fighter)
            attack = certain.changed_attack(changes, self.attack)
            self._later_uses[changes] = use(self.target.rules, user, target, attack, self.field)
        return self._later_uses[changes]

    def _plan(self, changes: Changes, planned: Use) -> _Plan:
        target = self.target.fighter
        with_luck = not self.rolls_only
        blows: list[tuple[float, Distribution]] = []
        outcomes = None
        for blow in planned.blows:
            if blow.outcomes is not outcomes:  # most hits of one move are alike
                outcomes, damage = blow.outcomes, damage_of(blow, with_luck, self.target.falls_at)
            blows.append((1.0 if blow.can_miss and not with_luck else blow.follows, damage))
        endures = 0.0
        if traits_of(planned.hit.strike.move.effect).spares:
            endures = 1.0
        elif with_luck and target.item_effect == "focus-band" and not changes.item_gone:
            endures = items.percent_chance(target.item) / 100
        always_arrives = not blows and self.target.rules.immunity_before_accuracy
        hit_chance = planned.hit_chance if with_luck and not always_arrives else 1.0
        is_eventful = endures or self._changes_colour or self._traits.reads_targets_hp
        eats_between = self.target.eats_at_once and len(blows) > 1
        whole = _together(blows) if blows and not (is_eventful or eats_between) else None
        return _Plan(changes, planned, hit_chance, blows, endures, whole)


def _together(blows: list[tuple[float, Distribution]]) -> Distribution:
    """Summed from the last hit back: each adds its damage to whatever follows it, if it comes."""
    rest = None
    for follows, damage in reversed(blows):
        rest = damage.plus(rest) if rest else damage
        if follows < 1:
            rest = rest.scaled(follows).merged(Distribution.point(0, 1 - follows))
    assert rest
    return rest


def changing(branches: Branches, change: Callable[[Changes], Changes]) -> Branches:
    after: Branches = {}
    for state, lost in branches.items():
        add(after, structs.replace(state, changes=change(state.changes)), lost)
    return after
