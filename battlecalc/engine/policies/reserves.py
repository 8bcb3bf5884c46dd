"""How each of mine would fare against each foe, so that the policy saves it for the right one."""

from typing import NamedTuple

from msgspec.structs import replace

from battlecalc.engine.battle import formulas
from battlecalc.engine.battle.member import BENCHED, Member, Volatile
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.policies.assessment import Foe, assess
from battlecalc.engine.policies.stakes import STEPS, stake

_TRUST = 0.6  # In these estimates.
_MOST_SAVED = 0.6
_SHARE_OF_THE_SECOND = 0.4  # Of the trust, for the one that fares second best.
_NOT_NEEDED = (0.0,) * (STEPS + 1)


class Prospects(NamedTuple):
    """Of one of mine, by the foe's place."""

    costs: list[float]  # Of meeting it as both are now.
    needs: list[tuple[float, ...]]  # What it saves the team, at each tenth of its HP.


def prospects(battle: Battle) -> list[Prospects]:
    """By the place of mine."""
    everyone = [(each.own, each.hp, each.status) for side in battle.sides for each in side.team]
    key = (prospects, battle.weather, battle.sides[0].badges, *everyone)
    found: list[Prospects] | None = battle.arena.memo.get(key)
    if found is None:
        mine, theirs = ([_benched(each) for each in side.team] for side in battle.sides)
        found = [Prospects([], []) for _each in mine]
        for member in theirs:
            foe = Foe(battle, member)
            costs = [_cost(battle, each, each.hp, foe) for each in mine]
            for own, cost, need in zip(found, costs, _needs(battle, mine, foe, costs), strict=True):
                own.costs.append(cost)
                own.needs.append(need)
        formulas.remember(battle.arena, key, found)
    return found


def _needs(
    battle: Battle, mine: list[Member], foe: Foe, costs: list[float]
) -> list[tuple[float, ...]]:
    """Only the two that fare best are needed, each by as much as it beats the next."""
    found: list[tuple[float, ...]] = [_NOT_NEEDED] * len(mine)
    ranked = sorted((each for each in mine if each.hp), key=lambda each: costs[each.place])
    for rank, own in enumerate(ranked[:2] if foe.member.hp else ()):
        next_best = [costs[each.place] for each in ranked[rank + 1 : rank + 2]]
        otherwise = min([costs[own.place] + _MOST_SAVED, *next_best])
        trust, saved = _TRUST * (_SHARE_OF_THE_SECOND if rank else 1), [0.0]
        for step in range(1, STEPS + 1):
            cost = _cost(battle, own, own.max_hp * step // STEPS, foe)
            saved.append(max(saved[-1], trust * (otherwise - cost)))
        found[own.place] = tuple(saved)
    return found


def _cost(battle: Battle, own: Member, hp: int, foe: Foe) -> float:
    """It may or may not have to switch into an attack."""
    hurt, aimed = replace(own, hp=max(1, hp)), [foe.matchups.of(own).picks(own.max_hp)]
    return sum([assess(battle, hurt, [foe], _PLAIN, picks).cost for picks in (None, aimed)]) / 2


def _benched(member: Member) -> Member:
    return replace(member, volatile=Volatile(), position=BENCHED)


_PLAIN = stake()
