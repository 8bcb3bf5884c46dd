"""What each choice risks this turn, found by playing the turn in every way that it can go."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from battlecalc.engine.analysis import budget, hp_ranges
from battlecalc.engine.analysis.expectation import (
    ExactMean,
    QuasiRandom,
    TooManyPaths,
    Values,
    quasi_random,
    weighted_mean,
)
from battlecalc.engine.analysis.simulate import play_until
from battlecalc.engine.battle import choices, doubts, order, targets, turn
from battlecalc.engine.battle.branching import branches
from battlecalc.engine.battle.chance import Chance
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.opponents import foresight
from battlecalc.engine.opponents.foresight import Reply
from battlecalc.engine.policies import careful

_MAX_PATHS = 1500  # for one scenario
_MAX_SAMPLES = 4096
_MIN_SAMPLES = 64
_SAMPLES_AT_ANY_COST = 12
_WORK_FOR_RANGES = 2  # Times the usual, where an HP is known only as a range.


class Scenario(NamedTuple):
    """Everything that is decided before the turn, apart from my choice."""

    battle: Battle
    reply: Reply
    chance: float


class Risk(NamedTuple):
    """The chance that one of my side faints this turn, and that one of the foe's does."""

    lose: float
    knock_out: float
    is_exact: bool = True  # If not, it was sampled, and neither figure is 0 or 1.


def risks(
    battle: Battle,
    position: int,
    among: Sequence[Choice] | None = None,
    work: int = budget.RISKS_PER_REQUEST,
) -> dict[Choice, Risk]:
    """The risk of each choice. A partner who has yet to choose follows the careful policy.

    Each HP of a range counts as equally likely, so a risk is 0 only if it is 0 at all of them.
    """
    among = choices.legal(battle, position) if among is None else among
    scenarios = [
        Scenario(state, {**reply, **allys_reply}, share * float(chance) * own * allys)
        for share, case in hp_ranges.cases(battle)
        for chance, state in branches(case, _settle_claws)
        for allys_reply, allys in _allys_replies(state, position)
        for reply, own in foresight.replies(state, 1 - (position & 1))
    ]
    scenarios.sort(key=lambda scenario: -scenario.chance)
    # Most turns of a double battle are sampled anyway, and a sample costs no more for a range.
    needs_more = battle.doubts and not battle.arena.doubles
    work = work * (_WORK_FOR_RANGES if needs_more else 1) // max(1, len(among))
    return {choice: _risk(battle, position, choice, scenarios, work) for choice in among}


def knock_outs_unanswered(
    battle: Battle, user: Member, slot: int, target: Member, turns: int
) -> list[float]:
    """The chance that a move has knocked out its target after each turn, if nobody else acts."""
    letter = targets.letter_for(user, target)

    def play(turns: int, luck: Chance) -> Values:
        clone, fallen = battle.clone(luck), []
        for _ in range(turns):
            if (
                clone.is_choosing
                and not clone.outcome
                and clone.battlers[user.position].place == user.place
            ):
                for position in clone.positions:
                    position.choice, position.acts = None, False
                clone.waiting = [user.position]
                is_forced = choices.is_forced(clone.battlers[user.position])
                choice = choices.CONTINUE if is_forced else Choice("move", slot, target=letter)
                turn.choose(clone, user.position, choice)
            fallen.append(_has_lost(clone, target.side, [target.place]))
        return tuple(fallen)

    may_go_on = budget.until_spent(
        battle, budget.ONE_MOVES_ODDS / (4 if battle.arena.doubles else 1)
    )
    samples = _sampled(partial(play, turns), _MIN_SAMPLES, may_go_on)
    means = list(_never_certain(weighted_mean(samples, [1] * len(samples)), len(samples)))
    with suppress(TooManyPaths):
        for count in range(1, turns + 1):
            means[:count] = ExactMean(partial(play, count), _MAX_PATHS // 5, may_go_on).after()
    return list(accumulate(means, max))


def _allys_replies(battle: Battle, position: int) -> list[tuple[Reply, float]]:
    side = position & 1
    return foresight.replies(battle, side) if battle.sides[side].ally else [({}, 1.0)]


def _staying_in(battle: Battle, position: int) -> Choice:
    """A turn's risk does not count on a free switch to save anyone."""
    return choices.STAY if battle.offers_free_switch else careful.choose(battle, position)


def _settle_claws(battle: Battle) -> None:
    """A trainer knows whether Quick Claw will go off before it chooses."""
    for member in battle.battlers if battle.is_choosing else ():
        order.claw_works(battle, member)


def _risk(
    battle: Battle, position: int, choice: Choice, scenarios: list[Scenario], work: int
) -> Risk:
    play = partial(_play, position, choice, _standing(battle))
    found: list[Values] = []
    weights: list[float] = []
    unsolved: list[Scenario] = []
    may_enumerate, may_sample = (budget.until_spent(battle, each) for each in (work / 2, work))
    for scenario in scenarios:
        mean = ExactMean(partial(play, scenario), _MAX_PATHS, may_enumerate)
        try:
            found.append(mean.after())
            weights.append(scenario.chance)
        except TooManyPaths:
            unsolved.append(scenario)
    if unsolved:
        chances = [scenario.chance for scenario in unsolved]
        most = max(_MIN_SAMPLES, round(_MAX_SAMPLES * sum(chances)))
        samples = _sampled(
            lambda luck: play(luck.by_weight(unsolved, chances), luck), most, may_sample
        )
        found.append(_never_certain(weighted_mean(samples, [1] * len(samples)), len(samples)))
        weights.append(sum(chances))
    lose, knock_out, _items = weighted_mean(found, weights)
    return Risk(lose, knock_out, is_exact=not unsolved)


def _sampled(
    play: Callable[[QuasiRandom], Values], most: int, may_go_on: Callable[[], bool]
) -> list[Values]:
    samples: list[Values] = []
    while len(samples) < _SAMPLES_AT_ANY_COST or (len(samples) < most and may_go_on()):
        samples.append(play(quasi_random(len(samples))))
    return samples


def _play(
    position: int, choice: Choice, standing: list[list[int]], scenario: Scenario, luck: Chance
) -> Values:
    """The count of held items lets `ExactMean` see where a berry makes a difference."""
    clone = scenario.battle.clone(luck)
    if clone.doubts:
        doubts.draw(clone, luck, doubts.on_the_field(clone))
    turn.play(clone, {position: choice, **scenario.reply})
    play_until(clone, scenario.battle.turn_at_hand, _staying_in)
    own, foes = position & 1, 1 - (position & 1)
    items = sum([member.item.slug != "" for member in clone.battlers])
    return (_has_lost(clone, own, standing[own]), _has_lost(clone, foes, standing[foes]), items)


def _standing(battle: Battle) -> list[list[int]]:
    return [[member.place for member in side.own_team if member.hp] for side in battle.sides]


def _has_lost(battle: Battle, side: int, places: list[int]) -> float:
    team = battle.sides[side].team
    for place in places:
        if not team[place].hp:
            return 1.0
    return 0.0


def _never_certain(means: Values, count: int) -> Values:
    """Keeps a sampled chance away from 0 and 1, since a sample can miss a rare outcome."""
    unseen = 0.1 / count
    return tuple(min(max(mean, unseen), 1 - unseen) for mean in means)
