"""The search for the six. Each generation of teams races on the same luck, played with no plan."""

from random import Random

from msgspec import Struct

from battlecalc.engine.analysis.budget import Budget
from battlecalc.engine.analysis.runner import evenly, run_rollouts
from battlecalc.engine.battle.generator import rollout_seed
from battlecalc.engine.battle.setup import MAX_TEAM
from battlecalc.engine.policies.plan import NO_PLAN
from battlecalc.engine.search.comparison import CandidateTally, compare
from battlecalc.engine.search.scoring import Scorer
from battlecalc.engine.search.survey import PlanSurvey, Surveyor, surveyed
from battlecalc.playthrough.model import Pick, Team
from battlecalc.playthrough.team_search.drafts import Drafts, shortlist
from battlecalc.playthrough.team_search.fights import Fights
from battlecalc.playthrough.team_search.scouting import Scout, eligible, scout, worth_scouting

SAFE_ENOUGH = 0.995
_SEED = 1  # Not that of the plans, which measure the team that is chosen here.
_SCOUTING = 0.15  # The most of the limit that it may take.
_SHORTLISTED_TEAMS = 4
_FRESH_TEAMS, _VARIATIONS = 16, 14
# The rollouts that each team has by a stage's end, and the challengers that then go on.
_STAGES = ((10, 5), (32, 2), (96, 0))
_PROOF = 400  # The rollouts of a winner that has yet to lose anyone.
_MOST_FRUITLESS = 6
_SURVEY_ROLLOUTS, _SURVEY_WORK = 40, 1_200


class Entry(Struct, array_like=True):
    team: Team
    tallies: list[CandidateTally]  # By fight.

    @property
    def score(self) -> float:
        return sum(each.score for each in self.tallies)

    @property
    def is_safe(self) -> bool:
        return sum(1 - each.clean_win for each in self.tallies) <= 1 - SAFE_ENOUGH


class Selection(Struct, array_like=True):
    """All that it needs to resume."""

    to_scout: list[Pick] | None = None  # None until they are listed.
    scouts: list[Scout] = []
    best: Team | None = None
    entries: list[Entry] = []  # Those still in this generation's race. The first is `best`.
    stage: int = 0
    generation: int = 0
    fruitless: int = 0  # The generations since `best` last changed.
    spent: int = 0
    is_complete: bool = False

    def advance(self, fights: Fights, limit: int) -> None:
        """Does one part. Somebody must be eligible."""
        while not self.is_complete and fights.budget.left > 0:
            before = fights.budget.left
            if self.to_scout is None:
                self.to_scout = worth_scouting(fights)
            elif self.to_scout:
                self._scout_one(self.to_scout, fights, limit)
            elif self.best and (self.spent >= limit or self.fruitless >= _MOST_FRUITLESS):
                self.is_complete = True
            elif not self.entries:
                self._begin_a_generation(fights)
            else:
                self._race(fights)
            self.spent += round(before - fights.budget.left)
        if self.is_complete:
            self.scouts, self.entries = [], []

    def _scout_one(self, waiting: list[Pick], fights: Fights, limit: int) -> None:
        self.scouts.append(scout(waiting.pop(0), fights))
        if self.spent > _SCOUTING * limit and len(self.scouts) >= MAX_TEAM:
            waiting.clear()
        if not waiting or len(self.scouts) >= 2 * _SHORTLISTED_TEAMS * MAX_TEAM:
            self.scouts = shortlist(self.scouts, _SHORTLISTED_TEAMS)

    def _begin_a_generation(self, fights: Fights) -> None:
        self.generation, self.stage = self.generation + 1, 0
        rng = Random(self.generation)
        if self.best:
            drafts = Drafts(fights, self.scouts, self._trouble(self.best, fights), rng)
            teams = [self.best, *[drafts.variation(self.best) for _each in range(_VARIATIONS)]]
        else:
            drafts = Drafts(fights, self.scouts, [1.0] * len(self.scouts[0].costs), rng)
            shares = [1.0, *[rng.uniform(0.4, 0.9) for _each in range(_FRESH_TEAMS)]]
            allowed = eligible(fights)
            present = tuple(pick for pick in fights.present.picks if pick.key in allowed)
            teams = [*map(drafts.fresh, shares), Team(present, fights.present.at_cap)]
        self.entries = [
            Entry(team, [CandidateTally() for _foe in fights.foes])
            for team in dict.fromkeys(teams)
            if team.picks and not fights.line_up(team).faults
        ]
        self.best = self.entries[0].team

    def _trouble(self, team: Team, fights: Fights) -> list[float]:
        """By foe, how much it costs this team."""
        starts = [fights.start(team, foe) for foe in fights.foes]
        surveys, work = [PlanSurvey() for _each in starts], Budget(_SURVEY_WORK)
        run_rollouts(
            [surveyed(each, NO_PLAN) for each in starts],
            [Surveyor(s, Scorer(e.battle, NO_PLAN)) for s, e in zip(surveys, starts, strict=True)],
            evenly(_SURVEY_ROLLOUTS),
            rollout_seed(_SEED, -self.generation),
            work,
            tries_each=False,
        )
        fights.budget.left -= _SURVEY_WORK - work.left
        losses = [
            survey.lose(foe)
            for survey, start in zip(surveys, starts, strict=True)
            for foe in range(len(start.battle.sides[1].team))
        ]
        return [0.25 + each / (max(losses) or 1) for each in losses]

    def _race(self, fights: Fights) -> None:
        is_proof = self.stage == len(_STAGES)
        rollouts, keeps = (_PROOF, 0) if is_proof else _STAGES[self.stage]
        # Several fights each get fewer, since their sum is what counts.
        rollouts = round(rollouts / len(fights.foes) ** 0.6)
        if not all(self._play(each, rollouts, fights) for each in self.entries):
            return
        holder, *challengers = self.entries
        challengers.sort(key=lambda each: -each.score)
        self.stage += 1
        if keeps:
            self.entries = [holder, *challengers[:keeps]]
            return
        winner = max(self.entries, key=lambda each: each.score)
        self.fruitless = self.fruitless + (not is_proof) if winner is holder else 0
        self.best, self.entries = winner.team, [winner] if winner.is_safe else []
        self.is_complete = is_proof and winner.is_safe

    def _play(self, entry: Entry, rollouts: int, fights: Fights) -> bool:
        """Whether it has them all within this part."""
        seed = rollout_seed(_SEED, self.generation)
        for foe, tally in zip(fights.foes, entry.tallies, strict=True):
            if tally.rollouts < rollouts:
                start = fights.start(entry.team, foe)
                played = (start.experiment(NO_PLAN), Scorer(start.battle, NO_PLAN))
                if not compare([played], [tally], seed, rollouts, fights.budget, tries_each=False):
                    return False
        return True
