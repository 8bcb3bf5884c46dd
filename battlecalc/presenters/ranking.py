"""A ranking that sharpens part by part: of this turn's choices, of leads, or of recruits."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from battlecalc.engine.analysis import budget
from battlecalc.engine.analysis.budget import Budget
from battlecalc.engine.analysis.rollouts import Experiment
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.search import comparison
from battlecalc.engine.search.advice import DEFAULT_ROLLOUTS, Advice
from battlecalc.engine.search.comparison import CandidateTally
from battlecalc.presenters.narration import Narrator
from battlecalc.presenters.progress import Progress

MOST_PARTS = 30  # each of `budget.ADVICE_PER_PART`
_SEED = 0  # never the battle's own


class Contest(NamedTuple):
    names: Sequence[str]
    candidates: Sequence[Experiment]
    favourite: int | None = None
    first_part: Callable[[], list[CandidateTally]] | None = (
        None  # where it is not like the later ones
    )


class Row(NamedTuple):
    name: str
    tally: CandidateTally
    is_best: bool
    is_as_good: bool  # as far as the runs can tell


def choices_contest(battle: Battle, position: int, *, with_items: bool) -> Contest:
    advice, narrator = Advice(battle, position, with_items=with_items), Narrator(battle)
    names = [narrator.choice(battle.battlers[position], choice) for choice in advice.choices]
    return Contest(names, advice.candidates, advice.favourite, lambda: advice.first_tallies(_SEED))


def next_part(contest: Contest, sent: Mapping[str, str], *inputs: object) -> dict[str, Any] | None:
    """The context of scene/ranking.jinja. None if the sums sent are of other `inputs`."""
    progress = Progress("ranking", *inputs)
    parts, tallies = 0, [CandidateTally() for _ in contest.names]
    if sent.get("progress"):
        if not (so_far := progress.read(sent["progress"], tuple[int, list[CandidateTally]])):
            return None
        parts, tallies = so_far
    is_stopped = parts > 0 and ("stop" in sent or parts >= MOST_PARTS)
    # Setting the contest up was work too, but every part must get on.
    spent = contest.candidates[0].start.arena.memo.meter.units
    work = 0 if is_stopped else max(budget.ADVICE_PER_PART - spent, budget.ADVICE_PER_PART // 2)
    if contest.first_part and not parts:
        tallies, work = contest.first_part(), 0
    is_complete = comparison.compare(
        contest.candidates, tallies, _SEED, DEFAULT_ROLLOUTS, Budget(work), tries_each=False
    )
    parts += not is_stopped
    is_over = is_complete or parts >= MOST_PARTS
    most_rollouts = max(tally.rollouts for tally in tallies)
    return {
        "rows": _rows(contest, tallies),
        "runs": sum(tally.rollouts for tally in tallies),
        "done": max(parts / MOST_PARTS, most_rollouts / DEFAULT_ROLLOUTS),
        "progress": "" if is_over else progress.write((parts, tallies)),
        "running": not (is_over or is_stopped),
    }


def _rows(contest: Contest, tallies: list[CandidateTally]) -> list[Row]:
    best = comparison.best(tallies, contest.favourite)
    rows = [
        Row(name, tally, place == best, comparison.is_within_noise(tally, tallies[best]))
        for place, (name, tally) in enumerate(zip(contest.names, tallies, strict=True))
        if tally.rollouts  # With dear teams, the first parts do not get to every candidate.
    ]
    return sorted(rows, key=lambda row: (not row.is_best, -row.tally.clean_win, -row.tally.score))
