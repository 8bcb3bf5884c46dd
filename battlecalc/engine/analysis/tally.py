"""The totals over many rollouts of one battle."""

from dataclasses import dataclass
from math import sqrt
from operator import add

from msgspec import Struct, field

from battlecalc.engine.analysis.budget import Budget
from battlecalc.engine.analysis.rollouts import Experiment, Rollout
from battlecalc.engine.analysis.runner import evenly, run_rollouts
from battlecalc.engine.analysis.simulate import ratings
from battlecalc.engine.battle import turn
from battlecalc.engine.battle.member import BENCHED, Member
from battlecalc.engine.battle.setup import Setup
from battlecalc.engine.battle.state import Battle, Outcome
from battlecalc.engine.policies import careful
from battlecalc.engine.policies.interface import Policy
from dex.mechanics.conditions import STAGE_KEYS, Status

RATING_BIN = 50
RATING_BINS = 1000 // RATING_BIN
_WINS = (Outcome.A, Outcome.B)
_Z_95 = 1.959963984540054


def interval(count: int, rollouts: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share."""
    share, weight = count / rollouts, _Z_95**2 / rollouts
    reach = sqrt(weight * share * (1 - share) + weight**2 / 4)
    middle = share + weight / 2
    return max(0.0, (middle - reach) / (1 + weight)), min(1.0, (middle + reach) / (1 + weight))


class MemberTally(Struct):
    """How one Pokémon ended, summed over the rollouts. A fainted one adds PP and growth."""

    pp: list[int]
    hp: int = 0
    level: int = 0
    experience: int = 0
    fainted: int = 0
    on_field: int = 0
    holds_item: int = 0
    confused: int = 0
    statuses: dict[Status, int] = {}
    stages: list[int] = field(default_factory=lambda: [0] * len(STAGE_KEYS))

    def add(self, member: Member) -> None:
        slots = member.lasting_slots()
        if len(slots) > len(self.pp):  # It has learned a move.
            self.pp += [0] * (len(slots) - len(self.pp))
        for place, slot in enumerate(slots):
            self.pp[place] += slot.pp
        self.level += member.own.level
        self.experience += member.experience
        if not member.hp:
            self.fainted += 1
            return
        self.hp += member.hp
        self.holds_item += member.item.slug != ""
        if member.status:
            self.statuses[member.status] = self.statuses.get(member.status, 0) + 1
        if member.position != BENCHED:
            self.on_field += 1
            self.confused += bool(member.volatile.confusion)
            if any(member.volatile.stages):
                self.stages = list(map(add, self.stages, member.volatile.stages))


@dataclass
class MemberOdds:
    """Means over the rollouts, at their end. One that has fainted keeps only PP and growth."""

    hp: float
    fainted: float
    pp: list[float]
    status: dict[str, float]
    on_field: float
    holds_item: float
    confused: float
    stages: dict[str, float]
    level: float
    experience: float


def member_odds(sums: MemberTally, rollouts: int) -> MemberOdds:
    return MemberOdds(
        hp=sums.hp / rollouts,
        fainted=sums.fainted / rollouts,
        pp=[left / rollouts for left in sums.pp],
        status={status.value: sums.statuses.get(status, 0) / rollouts for status in Status},
        on_field=sums.on_field / rollouts,
        holds_item=sums.holds_item / rollouts,
        confused=sums.confused / rollouts,
        stages={key: total / rollouts for key, total in zip(STAGE_KEYS, sums.stages, strict=True)},
        level=sums.level / rollouts,
        experience=sums.experience / rollouts,
    )


class SideTally(Struct):
    members: list[MemberTally] = []
    unscathed: int = 0  # the rollouts in which none of its Pokémon fainted
    clean_wins: int = 0  # those of them that it won
    rating_sum: int = 0
    rating_bins: list[int] = field(default_factory=lambda: [0] * RATING_BINS)


class Tally(Struct):
    """The sums over the first `rollouts` rollouts of a seed, to which more can be added."""

    rollouts: int = 0
    turns: int = 0
    outcomes: dict[Outcome, int] = {}  # a rollout that was stopped has none
    sides: tuple[SideTally, SideTally] = field(default_factory=lambda: (SideTally(), SideTally()))
    # By outcome and then by side a's rating bin: how many rollouts, and the first of them.
    examples: dict[Outcome, dict[int, tuple[int, int]]] = {}

    def add(self, rollout: Rollout) -> None:
        battle = rollout.finish()
        standing = [sum([each.hp > 0 for each in side.own_team]) for side in rollout.start.sides]
        scores = ratings(battle)
        bins = [self._add_side(battle, side, standing[side], scores[side]) for side in (0, 1)]
        if battle.outcome:
            outcome = battle.outcome if battle.outcome in _WINS else Outcome.TIE
            examples = self.examples.setdefault(outcome, {})
            count, first = examples.get(bins[0], (0, self.rollouts))
            examples[bins[0]] = (count + 1, first)
            self.outcomes[outcome] = self.outcomes.get(outcome, 0) + 1
        self.turns += battle.turn
        self.rollouts += 1

    def _add_side(self, battle: Battle, number: int, began_standing: int, score: int) -> int:
        """Returns the bin of its rating."""
        sums, team = self.sides[number], battle.sides[number].team
        if not sums.members:
            sums.members = [MemberTally([0] * len(member.own.moves)) for member in team]
        for member, member_sums in zip(team, sums.members, strict=True):
            member_sums.add(member)
        if sum([each.hp > 0 for each in battle.sides[number].own_team]) >= began_standing:
            sums.unscathed += 1
            sums.clean_wins += battle.outcome is _WINS[number]
        rating_bin = min(score // RATING_BIN, RATING_BINS - 1)
        sums.rating_sum += score
        sums.rating_bins[rating_bin] += 1
        return rating_bin

    @property
    def unfinished(self) -> int:
        return self.rollouts - sum(self.outcomes.values())

    def share(self, outcome: Outcome) -> float:
        return self.outcomes.get(outcome, 0) / self.rollouts

    def interval(self, outcome: Outcome) -> tuple[float, float]:
        return interval(self.outcomes.get(outcome, 0), self.rollouts)

    def typical_rollout(self, outcome: Outcome) -> int | None:
        """A rollout whose rating is in the median bin of those with this outcome."""
        passed = 0
        for _, (count, first) in sorted(self.examples.get(outcome, {}).items()):
            passed += count
            if 2 * passed >= self.outcomes[outcome]:
                return first
        return None


def add_rollouts(
    tally: Tally,
    setup: Setup,
    seed: int,
    rollouts: int,
    budget: Budget,
    turns: int | None = None,
    policy: Policy = careful.choose,
) -> bool:
    """Plays whole battles, and returns whether `tally` reached `rollouts` within the budget."""
    start = setup.battle(0, logged=False)
    experiment = Experiment(start, turn.begin, last_turn=turns, policy=policy)
    return run_rollouts([experiment], [tally], evenly(rollouts), seed, budget)
