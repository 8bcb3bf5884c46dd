"""Many runs of one battle, and their sums."""

from dataclasses import dataclass
from math import sqrt
from operator import add

from msgspec import Struct, field

from battlecalc.engine.analysis.simulate import ratings, simulate
from battlecalc.engine.battle.generator import rollout_seed
from battlecalc.engine.battle.member import BENCHED, Member
from battlecalc.engine.battle.setup import Setup
from battlecalc.engine.battle.state import Battle, Outcome
from dex.mechanics.conditions import STAGE_KEYS, Status

RATING_BIN = 50
RATING_BINS = 1000 // RATING_BIN
_WINS = (Outcome.A, Outcome.B)
_Z_95 = 1.959963984540054


def interval(count: int, runs: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share."""
    share, weight = count / runs, _Z_95**2 / runs
    reach = sqrt(weight * share * (1 - share) + weight**2 / 4)
    middle = share + weight / 2
    return max(0.0, (middle - reach) / (1 + weight)), min(1.0, (middle + reach) / (1 + weight))


class MemberTally(Struct):
    """How one Pokémon ended, summed over the runs. Once fainted it counts only that and its PP."""

    pp: list[int]
    hp: int = 0
    fainted: int = 0
    on_field: int = 0
    holds_item: int = 0
    confused: int = 0
    statuses: dict[Status, int] = {}
    stages: list[int] = field(default_factory=lambda: [0] * len(STAGE_KEYS))

    def add(self, member: Member) -> None:
        for place, slot in enumerate(member.lasting_slots()):
            self.pp[place] += slot.pp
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
    """Means over the runs, at their end. One that has fainted counts 0, but for its PP."""

    hp: float
    fainted: float
    pp: list[float]
    status: dict[str, float]
    on_field: float
    holds_item: float
    confused: float
    stages: dict[str, float]


def member_odds(sums: MemberTally, runs: int) -> MemberOdds:
    return MemberOdds(
        hp=sums.hp / runs,
        fainted=sums.fainted / runs,
        pp=[left / runs for left in sums.pp],
        status={status.value: sums.statuses.get(status, 0) / runs for status in Status},
        on_field=sums.on_field / runs,
        holds_item=sums.holds_item / runs,
        confused=sums.confused / runs,
        stages={key: total / runs for key, total in zip(STAGE_KEYS, sums.stages, strict=True)},
    )


class SideTally(Struct):
    members: list[MemberTally] = []
    unscathed: int = 0  # the runs in which nobody who began standing fainted
    clean_wins: int = 0  # those of them that it won
    rating_sum: int = 0
    rating_bins: list[int] = field(default_factory=lambda: [0] * RATING_BINS)


class Tally(Struct):
    """The sums over the first `runs` runs of a seed, to which more can be added."""

    runs: int = 0
    turns: int = 0
    outcomes: dict[Outcome, int] = {}  # a run that was stopped has none
    sides: tuple[SideTally, SideTally] = field(default_factory=lambda: (SideTally(), SideTally()))
    # By outcome and then by side a's rating bin: how many runs, and the first of them.
    examples: dict[Outcome, dict[int, tuple[int, int]]] = {}

    def add(self, battle: Battle, standing: list[int]) -> None:
        """`standing` is how many of each side began the battle standing."""
        scores = ratings(battle)
        bins = [self._add_side(battle, side, standing[side], scores[side]) for side in (0, 1)]
        if battle.outcome:
            outcome = battle.outcome if battle.outcome in _WINS else Outcome.TIE
            examples = self.examples.setdefault(outcome, {})
            count, first = examples.get(bins[0], (0, self.runs))
            examples[bins[0]] = (count + 1, first)
            self.outcomes[outcome] = self.outcomes.get(outcome, 0) + 1
        self.turns += battle.turn
        self.runs += 1

    def _add_side(self, battle: Battle, number: int, began_standing: int, score: int) -> int:
        """Returns the bin of its rating."""
        sums, team = self.sides[number], battle.sides[number].team
        if not sums.members:
            sums.members = [MemberTally([0] * len(member.own.moves)) for member in team]
        still_standing = 0
        for member, member_sums in zip(team, sums.members, strict=True):
            member_sums.add(member)
            still_standing += member.hp > 0
        if still_standing >= began_standing:
            sums.unscathed += 1
            sums.clean_wins += battle.outcome is _WINS[number]
        rating_bin = min(score // RATING_BIN, RATING_BINS - 1)
        sums.rating_sum += score
        sums.rating_bins[rating_bin] += 1
        return rating_bin

    @property
    def unfinished(self) -> int:
        return self.runs - sum(self.outcomes.values())

    def share(self, outcome: Outcome) -> float:
        return self.outcomes.get(outcome, 0) / self.runs

    def interval(self, outcome: Outcome) -> tuple[float, float]:
        return interval(self.outcomes.get(outcome, 0), self.runs)

    def typical_run(self, outcome: Outcome) -> int | None:
        """A run whose rating is in the median bin of those with this outcome."""
        passed = 0
        for _, (count, first) in sorted(self.examples.get(outcome, {}).items()):
            passed += count
            if 2 * passed >= self.outcomes[outcome]:
                return first
        return None


def add_runs(
    tally: Tally, setup: Setup, seed: int, runs: int, work: int, turns: int | None = None
) -> None:
    """Goes on until `tally` has `runs`, or `work` is spent.

    Work is counted, not timed, so that the same request always stops at the same run. A turn is
    one unit, two between teams and four in a double battle, as is a battle's start, and twice
    that with the careful player. Each situation that the formulas had not met is one more.
    """
    memo = setup.arena.memo
    work += memo.worked_out
    has_teams = any(len(team.entrants) > 1 for team in setup.teams)
    turn_cost = 4 if setup.arena.doubles else 2 if has_teams else 1
    turn_cost *= 2 if setup.teams[0].played_by is None else 1
    standing = [sum(each.start.hp > 0 for each in team.entrants) for team in setup.teams]
    while tally.runs < runs and work > memo.worked_out:
        battle = simulate(setup, rollout_seed(seed, tally.runs), logged=False, turns=turns)
        tally.add(battle, standing)
        work -= turn_cost * (battle.turn + 1)
