"""Who wins a duel: both enter, mine repeats one move, and it lasts until one of the two is out.

The turn in which the foe falls is played to its end, since poison or a sandstorm can still kill.
"""

from collections.abc import Iterator, Sequence
from itertools import islice, repeat
from typing import NamedTuple

from battlecalc.engine.analysis import budget
from battlecalc.engine.analysis.budget import Budget
from battlecalc.engine.analysis.duel import Duel, best_slot, priority_of
from battlecalc.engine.analysis.rollouts import Experiment, Rollout
from battlecalc.engine.analysis.runner import run_rollouts
from battlecalc.engine.battle import choices, turn
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.odds.exchange import Exchange
from battlecalc.engine.odds.knockout import TURNS, chances_by_turn
from battlecalc.engine.policies import careful
from dex.mechanics.attacks import SELF_FAINTING
from dex.records import Move

SLIGHT_RISK = 0.01
# A duel that faints 5% of the time gets under `SLIGHT_RISK` in this many once in 2,500 times.
_ROLLOUTS_IF_SAFE = 200
FEWEST_ROLLOUTS_IF_SAFE = 100  # Once in 170 times. It is for when the budget runs short.
_ROLLOUTS_IF_MIXED = 48  # A share is then more than 0.2 off at most once in 180 times.
_ROLLOUTS_IF_ALWAYS_LOST = 24


class DuelOdds(NamedTuple):
    """Side a's chances. In the rest, one of the two leaves the field or neither falls."""

    wins: float
    faints: float
    wins_at_once: float  # On the first turn.
    switches: float = 0.0  # One of the two leaves the field on its feet.
    rollouts: int | None = None  # Those that the chances are shares of. None if they are sums.


class _Tally:
    def __init__(self) -> None:
        self.rollouts = self.wins = self.faints = self.wins_at_once = self.switches = self.cost = 0

    def add(self, rollout: Rollout) -> None:
        battle = rollout.finish()
        mine, foe = (battle.sides[m.side].team[m.place] for m in rollout.start.battlers[:2])
        if not mine.hp:
            self.faints += 1
        elif not foe.hp:
            self.wins += 1
            self.wins_at_once += battle.turn == rollout.start.turn + 1
        elif not battle.outcome:
            self.switches += 1
        self.rollouts += 1
        self.cost += rollout.cost()

    def wants_more(self) -> bool:
        if self.faints < SLIGHT_RISK * _ROLLOUTS_IF_SAFE:
            return self.rollouts < _ROLLOUTS_IF_SAFE
        is_mixed = self.faints < self.rollouts
        return self.rollouts < (_ROLLOUTS_IF_MIXED if is_mixed else _ROLLOUTS_IF_ALWAYS_LOST)

    def odds(self) -> DuelOdds:
        counts = self.wins, self.faints, self.wins_at_once, self.switches
        wins, faints, wins_at_once, switches = (count / self.rollouts for count in counts)
        return DuelOdds(wins, faints, wins_at_once, switches, self.rollouts)


def played_odds(duels: Sequence[tuple[Battle, Move | None]]) -> list[DuelOdds]:
    """Each is a battle whose first two are the pair, and the move that mine repeats, if any.

    It has yet to begin, or else it waits for a turn's choices.
    """
    experiments = [_experiment(start, move) for start, move in duels]
    tallies = [_Tally() for _each in duels]
    run_rollouts(experiments, tallies, _cheapest_first, seed=0, budget=Budget(budget.DUELS))
    return [tally.odds() for tally in tallies]


def _cheapest_first(tallies: Sequence[_Tally]) -> list[int]:
    """If the budget runs out, only the longest duels are left with fewer rollouts."""
    wanting = [
        (tally.rollouts >= FEWEST_ROLLOUTS_IF_SAFE, tally.cost, index)
        for index, tally in enumerate(tallies)
        if tally.wants_more()
    ]
    return [min(wanting)[2]] if wanting else []


def _experiment(start: Battle, move: Move | None) -> Experiment:
    mine, foe = start.battlers[:2]
    is_fresh = not start.is_choosing
    slots = _by_preference(mine, move)
    partners_opening: list[Choice] = []  # Every rollout opens alike, so it is worked out once.

    def choose(battle: Battle, position: int) -> Choice:
        """My partner, in a double battle, plays carefully."""
        member = battle.battlers[position]
        if battle.offers_free_switch:
            return choices.STAY
        if position and battle.turn == start.turn and not battle.replacing:
            partners_opening[:] = partners_opening or [careful.choose(battle, position)]
            return partners_opening[0]
        if position or battle.replacing or choices.is_forced(member):
            return careful.choose(battle, position)
        usable = choices.usable_slots(battle, member)
        slot = next((each for each in slots if each in usable), None)
        if slot is None:
            return choices.STRUGGLE
        at_the_foe = choices.target_letters(battle, member, member.slots[slot].move)[0]
        return Choice("move", slot, target=at_the_foe)

    def is_decided(rollout: Rollout) -> bool:
        battle = rollout.battle
        one, other = battle.battlers[:2]
        if not one.hp or one.place != mine.place:
            return True
        is_foe_out = not other.hp or other.place != foe.place
        return is_foe_out and (battle.is_choosing or (is_fresh and _is_past_danger(battle, one)))

    return Experiment(start, turn.begin if is_fresh else None, stop=is_decided, policy=choose)


def _is_past_danger(battle: Battle, member: Member) -> bool:
    """No end of a first turn takes all the HP of a healthy Pokémon, other than Shedinja."""
    is_healthy = member.hp == member.max_hp > 1 and not member.status
    return is_healthy and battle.turn == 1 and not battle.arena.doubles


def _by_preference(member: Member, move: Move | None) -> list[int]:
    """Its slots: that of `move`, then those to fall back on when it cannot be used."""
    known = [slot.move for slot in member.slots]
    return sorted(
        range(len(known)),
        key=lambda at: (not move or known[at].slug != move.slug, known[at].effect in SELF_FAINTING),
    )


def summed_odds(duel: Duel) -> DuelOdds:
    """For rules that have no battles: the foe repeats whichever likely move is worst for mine."""
    slots = {duel.taken.slot if duel.taken else None, best_slot(duel.foes_moves)}
    slots |= {slot for slot, e in duel.foes_moves.items() if e.attack.move is duel.quick_kill}
    odds = [_against(duel, duel.foes_moves[slot] if slot else None) for slot in slots]
    return max(odds, key=lambda each: (each.faints, -each.wins))


def _against(duel: Duel, theirs: Exchange | None) -> DuelOdds:
    """Works out each side's odds against an idle target, then sees who falls first."""
    mine = duel.dealt.exchange if duel.dealt else None
    if mine and mine.attack.move.effect in SELF_FAINTING:
        return DuelOdds(wins=0.0, faints=1.0, wins_at_once=0.0)
    first = duel.order.first_chance(priority_of(mine), priority_of(theirs))
    wins: list[float] = []
    faints = foe_was_down = i_was_down = 0.0
    for foe_down, i_am_down in zip(_down_by_turn(mine), _down_by_turn(theirs), strict=True):
        foe_falls, i_fall = foe_down - foe_was_down, i_am_down - i_was_down
        # When both would fall on one turn, the faster one is left standing.
        wins.append(foe_falls * (1 - i_am_down + first * i_fall))
        faints += i_fall * (1 - foe_down + (1 - first) * foe_falls)
        if foe_down == 1 or i_am_down == 1:
            break
        foe_was_down, i_was_down = foe_down, i_am_down
    return DuelOdds(sum(wins), faints, wins[0])


def _down_by_turn(exchange: Exchange | None) -> Iterator[float]:
    return islice(chances_by_turn(exchange) if exchange else repeat(0.0), TURNS)
