"""The odds over many rollouts of a battle, as the page and the API give them."""

from dataclasses import dataclass

from battlecalc.engine.analysis.tally import (
    RATING_BIN,
    MemberOdds,
    SideTally,
    Tally,
    interval,
    member_odds,
)
from battlecalc.engine.battle.generator import rollout_seed
from battlecalc.engine.battle.state import Outcome
from dex.translation import gettext as _

MAX_ROLLOUTS = 100_000


@dataclass
class SideOdds:
    mean_rating: float
    rating_shares: list[float]  # of the runs, for each 50 points of rating
    faint_chances: list[float]  # in team order
    members: list[MemberOdds]
    nobody_faints: float
    nobody_faints_interval: tuple[float, float]
    clean_wins: float  # it wins, and nobody faints


@dataclass
class OddsReply:
    runs: int  # those done
    runs_asked: int
    complete: bool
    a_wins: float
    b_wins: float
    ties: float
    unfinished: float  # stopped by `turns`
    mean_turns: float
    intervals: dict[str, tuple[float, float]]  # 95%, for the three shares
    typical_seeds: dict[str, int]  # for each outcome that came up: a seed for the `battle` route
    rating_bin: int
    a: SideOdds
    b: SideOdds
    warnings: list[str]


SHARE_KEYS = {Outcome.A: "a_wins", Outcome.B: "b_wins", Outcome.TIE: "ties"}


def odds_of(tally: Tally, seed: int, runs_asked: int, warnings: list[str]) -> OddsReply:
    runs = tally.rollouts
    a, b = (_side_odds(side, runs) for side in tally.sides)
    typical = {key: tally.typical_rollout(outcome) for outcome, key in SHARE_KEYS.items()}
    return OddsReply(
        runs=runs,
        runs_asked=runs_asked,
        complete=runs >= runs_asked,
        a_wins=tally.share(Outcome.A),
        b_wins=tally.share(Outcome.B),
        ties=tally.share(Outcome.TIE),
        unfinished=tally.unfinished / runs,
        mean_turns=tally.turns / runs,
        intervals={key: tally.interval(outcome) for outcome, key in SHARE_KEYS.items()},
        typical_seeds={
            key: rollout_seed(seed, number) for key, number in typical.items() if number is not None
        },
        rating_bin=RATING_BIN,
        a=a,
        b=b,
        warnings=warnings if runs >= runs_asked else [*warnings, cut_short(runs, runs_asked)],
    )


def _side_odds(sums: SideTally, runs: int) -> SideOdds:
    members = [member_odds(member, runs) for member in sums.members]
    return SideOdds(
        mean_rating=sums.rating_sum / runs,
        rating_shares=[count / runs for count in sums.rating_bins],
        faint_chances=[member.fainted for member in members],
        members=members,
        nobody_faints=sums.unscathed / runs,
        nobody_faints_interval=interval(sums.unscathed, runs),
        clean_wins=sums.clean_wins / runs,
    )


def cut_short(runs: int, runs_asked: int) -> str:
    message = _("The limit of work for one request was reached after %(runs)s of %(asked)s runs.")
    return message % {"runs": runs, "asked": runs_asked}
