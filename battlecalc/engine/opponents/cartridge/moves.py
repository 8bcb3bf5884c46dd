"""The move that a trainer picks, and its target: the best score wins, with random ties."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import prod

from battlecalc.engine.battle import order, targets
from battlecalc.engine.battle.branching import outcomes
from battlecalc.engine.battle.chance import Chance, T
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.players import CartridgeAi, Choice
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.opponents.cartridge.reasons import Reason
from battlecalc.engine.opponents.cartridge.scoring import flags, totals
from battlecalc.engine.opponents.cartridge.scoring.totals import (
    STARTING_SCORE,
    ReasonOdds,
    ScoreOdds,
)
from battlecalc.engine.opponents.cartridge.view import AiView

Reasons = dict[Choice, list[Reason]]

_NEVER = -1  # the score of a partner that is not worth aiming at
_PLAIN_CHOICES = [Choice("move", place) for place in range(4)]


def is_emerald(ai: CartridgeAi) -> bool:
    return ai.game == "emerald"


def candidate_targets(battle: Battle, user: Member, ai: CartridgeAi) -> list[list[Member]]:
    """Equally likely lists of targets to score. Only Emerald compares one target with another."""
    if not battle.arena.doubles:
        return [[battle.battlers[1 - user.side]]]
    if is_emerald(ai) and not ai.wild:
        return [[each for each in battle.battlers if each.hp and each is not user]]
    return [[foe] for foe in battle.foes(user)]


def _choice(battle: Battle, user: Member, place: int, target: Member) -> Choice:
    if not battle.arena.doubles or not targets.takes_a_target(user, user.slots[place].move):
        return _PLAIN_CHOICES[place]
    return Choice("move", place, target=targets.letter_for(user, target))


def _tie_entries(tied: Sequence[int], ai: CartridgeAi) -> Sequence[int]:
    """The earlier games enter the first of the best moves twice, unless it heads the list."""
    is_fair = is_emerald(ai) or (ai.wild and not ai.roams)
    return tied if is_fair or tied[0] == 0 else [tied[0], *tied]


def _one_of(options: Sequence[T], chance: Chance) -> T:
    return options[0] if len(options) == 1 else options[chance.pick(range(len(options)))]


def _target_score(score: int, user: Member, target: Member) -> int:
    return _NEVER if target.side == user.side and score < STARTING_SCORE else score


def choose(battle: Battle, user: Member, ai: CartridgeAi, usable: list[int]) -> Choice:
    chance, emerald = battle.chance, is_emerald(ai)
    own_flags = () if ai.wild else flags.in_order(ai.flags, emerald, battle.arena.doubles)
    if battle.arena.doubles:
        target, tied = _best_target(battle, user, ai, own_flags, usable)
    else:
        target = battle.battlers[1 - user.side]
        _top, tied = _best_places(AiView(battle, user, target, emerald), own_flags, usable)
    place = tied[0] if len(tied) == 1 else chance.pick(_tie_entries(tied, ai))
    return _choice(battle, user, place, target)


def _best_target(
    battle: Battle, user: Member, ai: CartridgeAi, own_flags: tuple[str, ...], usable: list[int]
) -> tuple[Member, list[int]]:
    """With the places of the moves that score best against it."""
    highest = _NEVER
    best: list[tuple[Member, list[int]]] = []
    for target in _one_of(candidate_targets(battle, user, ai), battle.chance):
        top, tied = _best_places(AiView(battle, user, target, is_emerald(ai)), own_flags, usable)
        worth = _target_score(top, user, target)
        if worth > highest:
            highest, best = worth, []
        if worth == highest:
            best.append((target, tied))
    return _one_of(best, battle.chance)


def _best_places(
    view: AiView, own_flags: tuple[str, ...], usable: list[int]
) -> tuple[int, list[int]]:
    """The top score of one draw, and the places of the moves that have it."""
    scores = totals.sampled_scores(view, own_flags)
    top = max(map(scores.__getitem__, usable))
    return top, [place for place in usable if scores[place] == top]


def chances(
    battle: Battle, user: Member, ai: CartridgeAi, usable: list[int], reasons: Reasons | None = None
) -> dict[Choice, float]:
    """The reasons for each move and target are added to `reasons`."""
    found: dict[Choice, float] = defaultdict(float)
    by_target: dict[int, ReasonOdds] = defaultdict(dict)  # by the target's position
    for claw_chance, settled in _with_claws_settled(battle):
        options = candidate_targets(settled, settled.battlers[user.position], ai)
        for weighed in options:
            bests = {}
            for target in weighed:
                view = AiView(settled, settled.battlers[user.position], target, is_emerald(ai))
                reason_odds: ReasonOdds | None = None if reasons is None else {}
                bests[target.position] = _best_moves(view, ai, usable, reason_odds)
                for key, chance in (reason_odds or {}).items():
                    seen = by_target[target.position]
                    seen[key] = seen.get(key, 0) + claw_chance * chance
            for position, place, chance in _best_targets(battle, user, bests):
                choice = _choice(battle, user, place, battle.battlers[position])
                found[choice] += claw_chance * chance / len(options)
    if reasons is not None:
        reasons.update(_reasons(battle, user, usable, by_target))
    return found


def _with_claws_settled(battle: Battle) -> Iterator[tuple[float, Battle]]:
    """The turn's roll for Quick Claws is made before a trainer chooses, and it sees the result."""
    if not any(member.item_effect == "quick-claw" for member in battle.battlers):
        return iter([(1.0, battle)])

    def settle(chance: Chance) -> Battle:
        clone = battle.clone(chance)
        for member in clone.battlers:
            order.claw_works(clone, member)
        return clone

    return outcomes(settle)


def _best_moves(
    view: AiView, ai: CartridgeAi, usable: list[int], reason_odds: ReasonOdds | None
) -> dict[tuple[int, int], float]:
    """Against one target: the chance of each winning move's place, with its score."""
    own_flags = () if ai.wild else flags.in_order(ai.flags, view.emerald, view.battle.arena.doubles)
    found: dict[tuple[int, int], float] = defaultdict(float)
    for case in totals.all_scores(view, own_flags, reason_odds):
        for score, tied, chance in _top_scores({place: case.scores[place] for place in usable}):
            lots = _tie_entries(tied, ai)
            for place in lots:
                found[place, score] += case.chance * chance / len(lots)
    return found


def _best_targets(
    battle: Battle, user: Member, bests: Mapping[int, Mapping[tuple[int, int], float]]
) -> Iterator[tuple[int, int, float]]:
    """A target's position, a move's place, and a chance of that pair."""
    worths: dict[int, ScoreOdds] = {position: defaultdict(float) for position in bests}
    for position, best in bests.items():
        for (_place, score), chance in best.items():
            worths[position][_target_score(score, user, battle.battlers[position])] += chance
    for top, tied, chance in _top_scores(worths):
        for position in tied:
            share = chance / len(tied) / worths[position][top]
            for (place, score), own in bests[position].items():
                if score == top:
                    yield position, place, share * own


def _top_scores(all_odds: Mapping[int, ScoreOdds]) -> Iterator[tuple[int, list[int], float]]:
    """For independent scores: each top score, the keys that tie for it, and the chance of that."""
    floor = max([min(odds) for odds in all_odds.values()])
    for top in {score for odds in all_odds.values() for score in odds if score >= floor}:
        options = []
        for key, odds in all_odds.items():
            below = sum([chance for score, chance in odds.items() if score < top])
            options.append([each for each in ((key, odds.get(top, 0)), (None, below)) if each[1]])
        for picked in product(*options):
            if tied := [key for key, _chance in picked if key is not None]:
                yield top, tied, prod([chance for _key, chance in picked])


def _reasons(
    battle: Battle, user: Member, usable: list[int], by_target: Mapping[int, ReasonOdds]
) -> Reasons:
    """A move that takes no target is still scored against each: it lists their reasons once."""
    by_choice: dict[Choice, dict[tuple[str, int], float]] = defaultdict(dict)
    for position, reason_odds in by_target.items():
        target = battle.battlers[position]
        for (place, why, points), chance in reason_odds.items():
            choice = _choice(battle, user, place, target)
            is_idle = target.side == user.side and not choice.target and points < -1
            if place in usable and not is_idle:
                seen = by_choice[choice]
                seen[why, points] = max(chance, seen.get((why, points), 0))
    return {
        choice: [Reason(why, chance, points) for (why, points), chance in seen.items()]
        for choice, seen in by_choice.items()
    }
