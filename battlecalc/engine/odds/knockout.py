"""The exact chance that a target that does nothing is down, turn by turn."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from msgspec import structs

from battlecalc.engine.conditions import Field, Status
from battlecalc.engine.damage.strike import Attack
from battlecalc.engine.odds.attacker import (
    Attacker,
    LaterUses,
    changing,
    is_steady,
    never_hits_harder,
)
from battlecalc.engine.odds.changes import after_raising
from battlecalc.engine.odds.situation import Situation
from battlecalc.engine.odds.target import RESTING, Branches, State, Target, add
from battlecalc.engine.pokemon import Fighter
from battlecalc.engine.rules import RuleSet
from dex.mechanics.attacks import traits_of
from dex.mechanics.status_moves import USER_RAISES

TURNS = 9
TurnRange = tuple[int, int]


def chances_by_turn(
    case: Situation, rolls_only: bool = False, reserve: int = 0, later_uses: LaterUses | None = None
) -> Iterator[float]:
    """The chance that the target is down after 1, 2, … turns. It is endless, and lazy.

    With `rolls_only`, every use hits, none is critical and Focus Band never acts. `later_uses`
    is a cache that calls can share. For `reserve`, see `Target`.
    """
    attacker = Attacker(case, Target(case.rules, case.target, reserve), rolls_only, later_uses)
    branches = attacker.target.enter()
    while branches:
        branches = attacker.turn(branches)
        yield attacker.target.chance_down(branches)
    while True:
        yield 1.0


class Verdict(NamedTuple):
    """The first turn on which the rolls alone can knock out, and the chances by then."""

    turn: int
    on_rolls: float
    with_everything: float


def verdict_from(on_rolls: Sequence[float], with_everything: Sequence[float]) -> Verdict | None:
    turn = next((turn for turn, chance in enumerate(on_rolls, 1) if chance), None)
    return Verdict(turn, on_rolls[turn - 1], with_everything[turn - 1]) if turn else None


def chances_on_rolls(
    case: Situation, known: TurnRange | None, later_uses: LaterUses
) -> Iterator[float]:
    """As `chances_by_turn` on rolls alone, up to `TURNS`. `known` is from `turns_on_rolls`."""
    if known and known[0] == known[1]:
        return (float(turn >= known[0]) for turn in range(1, TURNS + 1))
    return islice(chances_by_turn(case, rolls_only=True, later_uses=later_uses), TURNS)


def verdict(case: Situation, known: TurnRange | None, within: int) -> Verdict | None:
    """None if it takes more than `within` turns. `known` is from `turns_on_rolls`."""
    if not known and _is_out_of_reach(case, within):
        return None
    soonest, latest = known or (1, None)
    if soonest == latest and soonest <= min(within, TURNS) and _luck_cannot_delay(case):
        return Verdict(soonest, 1.0, 1.0)
    later: LaterUses = {}
    for turn, chance in enumerate(islice(chances_on_rolls(case, known, later), within), 1):
        if chance:
            with_everything = chances_by_turn(case, later_uses=later)
            return Verdict(turn, chance, next(islice(with_everything, turn - 1, None)))
    return None


def _luck_cannot_delay(case: Situation) -> bool:
    """Whether a steady move always does at least its lowest usual roll."""
    use = case.use
    never_falls_short = use.hit_chance == 1 and use.critical_range[0] >= use.usual_range[0]
    return never_falls_short and case.target.item_effect != "focus-band"


def _is_out_of_reach(case: Situation, turns: int) -> bool:
    """Whether the highest roll on every turn, with no healing, would still leave it standing."""
    target = case.target
    if target.status is Status.TOXIC or not never_hits_harder(case.user, target, case.use):
        return False
    losses = [(phase, amount) for phase, amount in case.passives() if amount > 0]
    return Target(case.rules, target).turns_at(case.use.usual_range[1], losses, turns) > turns


def turns_on_rolls(case: Situation) -> TurnRange | None:
    """The turns that the highest and the lowest rolls take, `TURNS` + 1 standing for more.

    It only adds up damage, with no convolution, and returns None where that is not enough.
    """
    strike, defender = case.use.hit.strike, Target(case.rules, case.target)
    is_plain = is_steady(case.user, case.target, case.use) and defender.is_steady
    if not is_plain or traits_of(strike.move.effect).spares:
        return None
    (low, high), passives = case.use.usual_range, case.passives()
    return defender.turns_at(high, passives, TURNS), defender.turns_at(low, passives, TURNS)


def sequence_chances(
    rules: RuleSet,
    steps: Sequence[tuple[Fighter, Attack]],
    target: Fighter,
    field: Field,
    *,
    rolls_only: bool = False,
) -> list[float]:
    """The chance that the target is down after each step, an attacker and its move.

    A step lasts as many turns as its move needs. What an attacker did to its own stages lasts
    while the same `Fighter` keeps attacking. No other status move does anything. Fake Out fails
    unless its user has just come in.
    """
    defender = Target(rules, target)
    branches = defender.enter()
    chances = []
    for place, (user, attack) in enumerate(steps):
        attacker = Attacker(Situation.of(rules, field, user, target, attack), defender, rolls_only)
        if place:
            last_user, last_attack = steps[place - 1]
            same_user = last_user is user
            same_move = same_user and last_attack.move is attack.move
            branches = _ready(attacker, branches, same_user, same_move)
        for _ in range(attacker.wind_up + 1):
            branches = attacker.turn(branches)
        if attack.move.effect in USER_RAISES:
            effect = attack.move.effect
            raised = partial(after_raising, user=user, effect=effect, max_stage=rules.max_stage)
            branches = changing(branches, raised)
        chances.append(defender.chance_down(branches))
    return chances


def _ready(attacker: Attacker, branches: Branches, same_user: bool, same_move: bool) -> Branches:
    """Plays any recharge turn, and drops the changes that do not carry over to the next step."""
    resting = {
        state: lost for state, lost in branches.items() if state.turn == RESTING and same_user
    }
    others = [(state, lost) for state, lost in branches.items() if state not in resting]
    ready: Branches = {}
    for state, lost in (*others, *attacker.end_turn(resting).items()):
        kept = state.changes
        if not same_user:
            kept = kept.of_the_target()
        elif attacker.attack.move.effect == "fake-out":  # only on its user's first turn out
            kept = structs.replace(kept, spent=True)
        elif not same_move:
            kept = structs.replace(kept, spent=False, rollout=None)
        add(ready, State(kept, 0, state.toxic_count), lost)
    return ready
