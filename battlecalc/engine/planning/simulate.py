"""Whole battles between two opponents: one with its events, or many for the odds."""

from collections.abc import Mapping
from math import sqrt

from msgspec import Struct, field

from battlecalc.engine.battle import choices, turn
from battlecalc.engine.battle.generator import run_seed
from battlecalc.engine.battle.setup import Setup
from battlecalc.engine.battle.state import Battle, Choice, Outcome
from battlecalc.engine.opponents import tiers

RATING_BIN = 50
RATING_BINS = 1000 // RATING_BIN
_Z_95 = 1.959963984540054


def simulate(setup: Setup, seed: int, *, logged: bool = True) -> Battle:
    battle = setup.battle(seed, logged=logged)
    turn.begin(battle)
    advance(battle)
    return battle


def advance(battle: Battle, given: Mapping[int, Choice] | None = None) -> None:
    """Plays on, from people's legal choices, until the end or until a person has a new one."""
    while waiting := choices.waiting_for(battle):
        chosen = dict(given or ())
        given = None
        for number in waiting:
            side = battle.sides[number]
            if side.tier is None and number not in chosen:
                if battle.replacing or not choices.is_forced(side.active):
                    return
                chosen[number] = choices.CONTINUE
        for number in waiting:
            if tier := battle.sides[number].tier:
                chosen[number] = tiers.choose(battle, number, tier)
        turn.play(battle, chosen)


def team_hp(battle: Battle, side: int) -> tuple[int, int]:
    """What the team has left, and its most."""
    team = battle.sides[side].team
    return sum(member.hp for member in team), sum(member.max_hp for member in team)


def rating(battle: Battle, side: int) -> int:
    """⌊500 × damage dealt / the foe's HP + 500 × HP left / own HP⌋."""
    (left, own), (foe_left, foe) = team_hp(battle, side), team_hp(battle, 1 - side)
    return 500 * ((foe - foe_left) * own + left * foe) // (own * foe)


class Tally(Struct):
    """The sums over the first `runs` runs of a seed, to which more can be added."""

    runs: int = 0
    turns: int = 0
    outcomes: dict[Outcome, int] = {}
    rating_sums: list[int] = field(default_factory=lambda: [0, 0])
    rating_bins: list[list[int]] = field(
        default_factory=lambda: [[0] * RATING_BINS for _ in range(2)]
    )
    faints: list[list[int]] = []  # by side and place
    # By outcome and then by side a's rating bin: how many runs, and the first of them.
    examples: dict[Outcome, dict[int, tuple[int, int]]] = {}

    def add(self, battle: Battle) -> None:
        outcome = battle.outcome if battle.outcome in (Outcome.A, Outcome.B) else Outcome.TIE
        self.faints = self.faints or [[0] * len(side.team) for side in battle.sides]
        for number in (1, 0):
            score = rating(battle, number)
            rating_bin = min(score // RATING_BIN, RATING_BINS - 1)
            self.rating_sums[number] += score
            self.rating_bins[number][rating_bin] += 1
            for member in battle.sides[number].team:
                self.faints[number][member.place] += not member.hp
        examples = self.examples.setdefault(outcome, {})
        count, first = examples.get(rating_bin, (0, self.runs))
        examples[rating_bin] = (count + 1, first)
        self.outcomes[outcome] = self.outcomes.get(outcome, 0) + 1
        self.turns += battle.turn
        self.runs += 1

    def share(self, outcome: Outcome) -> float:
        return self.outcomes.get(outcome, 0) / self.runs

    def interval(self, outcome: Outcome) -> tuple[float, float]:
        """Wilson's 95% interval for the share."""
        share, weight = self.share(outcome), _Z_95**2 / self.runs
        reach = sqrt(weight * share * (1 - share) + weight**2 / 4)
        middle = share + weight / 2
        return max(0.0, (middle - reach) / (1 + weight)), min(1.0, (middle + reach) / (1 + weight))

    def typical_run(self, outcome: Outcome) -> int | None:
        """A run whose rating is in the median bin of those with this outcome."""
        passed = 0
        for _, (count, first) in sorted(self.examples.get(outcome, {}).items()):
            passed += count
            if 2 * passed >= self.outcomes[outcome]:
                return first
        return None


def add_runs(tally: Tally, setup: Setup, seed: int, runs: int, work: int) -> None:
    """Goes on until `tally` has `runs`, or `work` is spent.

    Work is counted, not timed, so that the same request always stops at the same run. A turn is
    one unit, or two between teams, as is a battle's start. Each situation that the formulas had
    not met is one more.
    """
    memo = setup.arena.memo
    work += memo.worked_out
    turn_cost = 2 if any(len(team.entrants) > 1 for team in setup.teams) else 1
    while tally.runs < runs and work > memo.worked_out:
        battle = simulate(setup, run_seed(seed, tally.runs), logged=False)
        tally.add(battle)
        work -= turn_cost * (battle.turn + 1)
