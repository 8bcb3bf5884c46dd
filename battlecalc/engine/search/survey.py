"""How a plan fares, foe by foe, on seeds that the search never chose it by."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from msgspec import Struct

from battlecalc.engine.analysis.rollouts import Experiment, Rollout
from battlecalc.engine.analysis.tally import interval
from battlecalc.engine.battle.events import Event
from battlecalc.engine.policies.plan import Plan
from battlecalc.engine.search.scoring import Scorer, is_won
from battlecalc.engine.search.starts import Start


class Loss(NamedTuple):
    """One way to lose someone."""

    member: int
    cause: str  # As an event names it, such as "move:surf" or "status:poison".
    is_critical: bool


class FoeSurvey(Struct, array_like=True):
    """What happened while one foe was out. Each count is of rollouts, but for `attacks`."""

    met: int = 0
    order: int = 0  # The sum of how many foes came before it.
    losses: int = 0  # One of mine fainted.
    damage: float = 0.0  # The sum of the shares of their HP that mine lost.
    met_by: dict[int, int] = {}  # The first of mine to make a move.
    attacks: dict[int, dict[str, int]] = {}  # By member, the hits of each move.
    reliefs: dict[int, dict[int, int]] = {}  # By the member that left, who came in for it.


class PlanSurvey(Struct, array_like=True):
    rollouts: int = 0
    clean_wins: int = 0
    unharmed_wins: int = 0  # Nobody was lost but the expendable.
    wins: int = 0
    losses: int = 0
    work: int = 0
    lost: dict[int, int] = {}  # By member.
    foes: dict[int, FoeSurvey] = {}
    # Of each rollout's first loss: the foe, the way, how often, and the first such rollout.
    first_losses: list[tuple[int, Loss, int, int]] = []

    @property
    def clean_win(self) -> float:
        return self.clean_wins / self.rollouts

    @property
    def clean_win_interval(self) -> tuple[float, float]:
        return interval(self.clean_wins, self.rollouts)

    @property
    def win(self) -> float:
        return self.wins / self.rollouts

    @property
    def mean_losses(self) -> float:
        return self.losses / self.rollouts

    def lose(self, foe: int) -> float:
        """The chance that one of mine faints against this foe."""
        return self.foes[foe].losses / self.rollouts if foe in self.foes else 0.0

    def typical_loss(self) -> tuple[int, Loss, int] | None:
        """The foe, the way, and the number of a rollout that shows it."""
        if not self.first_losses:
            return None
        foe, loss, _count, rollout = max(self.first_losses, key=lambda each: each[2])
        return foe, loss, rollout


_MOST_WAYS_TO_LOSE = 24  # The commonest come early, and the sums travel with the page.


def surveyed(start: Start, plan: Plan) -> Experiment:
    """The experiment for a `Surveyor`, which reads each rollout's log."""
    return replace(start.experiment(plan), is_logged=True)


class Surveyor:
    """The `RolloutTally` that adds to a survey."""

    def __init__(self, survey: PlanSurvey, scorer: Scorer) -> None:
        self._survey, self._scorer, self.rollouts = survey, scorer, survey.rollouts

    def add(self, rollout: Rollout) -> None:
        survey, start, battle = self._survey, rollout.start, rollout.finish()
        assert battle.events is not None, "the experiment must come from `surveyed`"
        most_hps = [member.max_hp for member in start.sides[0].own_team]
        lost, won = self._scorer.lost(battle), is_won(battle)
        self._read(battle.events, [foe.place for foe in start.battlers[1::2]], most_hps)
        for place in lost:
            _count(survey.lost, place)
        survey.clean_wins += won and not lost
        survey.unharmed_wins += won and self._scorer.is_unharmed(battle)
        survey.wins += won
        survey.losses += len(lost)
        survey.work += rollout.cost()
        self.rollouts = survey.rollouts = survey.rollouts + 1

    def _read(self, events: Sequence[Event], first_foes: list[int], most_hps: list[int]) -> None:
        foes, seen = self._survey.foes, list(first_foes)
        foe, mover, leaver = first_foes[0], None, None
        met_by: dict[int, int] = {}
        reliefs: set[tuple[int, int, int]] = set()
        deadly: set[int] = set()
        cause, is_critical = "", False
        for event in events:
            kind, place = event.kind, event.member
            if event.side:
                if kind in ("enter", "move", "damage"):
                    foe = place
                    seen += [] if place in seen else [place]
                if kind == "move":
                    mover, is_critical = None, False
                elif kind == "damage" and mover is not None:
                    attacks = foes.setdefault(foe, FoeSurvey()).attacks.setdefault(mover, {})
                    attacks[event.about] = attacks.get(event.about, 0) + 1
                    met_by.setdefault(foe, mover)
            elif place >= len(most_hps):  # An ally's.
                mover = None if kind == "move" else mover
            elif kind == "move":
                mover, is_critical = place, False
                if len(first_foes) == 1:
                    met_by.setdefault(foe, place)
            elif kind == "withdraw":
                leaver = place
            elif kind == "enter":
                if leaver is not None and foe in met_by:
                    reliefs.add((foe, leaver, place))
                leaver = None
            elif kind == "critical":
                is_critical = True
            elif kind in _HURTS:
                cause = event.about if kind in ("damage", "hurt") else f"event:{kind}"
                is_critical = is_critical and kind == "damage"
                foes.setdefault(foe, FoeSurvey()).damage += event.amount / most_hps[place]
            elif kind == "faint":
                if not deadly:
                    self._note_first_loss(foe, Loss(place, cause, is_critical))
                deadly.add(foe)
        for order, place in enumerate(seen):
            sums = foes.setdefault(place, FoeSurvey())
            sums.met, sums.order = sums.met + 1, sums.order + order
            sums.losses += place in deadly
            sums.damage = round(sums.damage, 2)
            if place in met_by:
                _count(sums.met_by, met_by[place])
        for place, leaver, relief in sorted(reliefs):
            _count(foes[place].reliefs.setdefault(leaver, {}), relief)

    def _note_first_loss(self, foe: int, loss: Loss) -> None:
        ways = self._survey.first_losses
        for index, (known_foe, known, count, first) in enumerate(ways):
            if (known_foe, known) == (foe, loss):
                ways[index] = (foe, loss, count + 1, first)
                return
        if len(ways) < _MOST_WAYS_TO_LOSE:
            ways.append((foe, loss, 1, self.rollouts))


_HURTS = ("damage", "hurt", "recoil", "crash", "self-hit")


def _count(counts: dict[int, int], key: int) -> None:
    counts[key] = counts.get(key, 0) + 1
