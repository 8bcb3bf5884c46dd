"""A ranking that sharpens part by part: of this turn's choices, of leads, or of recruits."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from battlecalc.engine.battle.state import Battle
from battlecalc.engine.search import comparison
from battlecalc.engine.search.advice import DEFAULT_ROLLOUTS, FIRST_ADVICE_WORK, Advice
from battlecalc.engine.search.comparison import Candidate, CandidateTally
from battlecalc.pages.shared.progress import Progress
from battlecalc.presenters.narration import Narrator

MOST_PARTS = 30  # each of `FIRST_ADVICE_WORK`
_SEED = 0  # never the battle's own


class Contest(NamedTuple):
    names: Sequence[str]
    openings: Sequence[Candidate]
    favourite: int | None = None
    first_part: Callable[[], list[CandidateTally]] | None = (
        None  # where it is not like the later ones
    )


class Row(NamedTuple):
    name: str
    record: CandidateTally
    is_best: bool
    is_as_good: bool  # as far as the runs can tell


def choices_contest(battle: Battle, position: int, *, with_items: bool) -> Contest:
    advice, narrator = Advice(battle, position, with_items=with_items), Narrator(battle)
    names = [narrator.choice(battle.battlers[position], choice) for choice in advice.choices]
    return Contest(names, advice.openings, advice.favourite, lambda: advice.first_records(_SEED))


def next_part(contest: Contest, sent: Mapping[str, str], *inputs: object) -> dict[str, Any] | None:
    """The context of shared/ranking.jinja. None if the sums sent are of other `inputs`."""
    progress = Progress("ranking", *inputs)
    parts, records = 0, [CandidateTally() for _ in contest.names]
    if sent.get("progress"):
        if not (so_far := progress.read(sent["progress"], tuple[int, list[CandidateTally]])):
            return None
        parts, records = so_far
    is_stopped = parts > 0 and ("stop" in sent or parts >= MOST_PARTS)
    work = 0 if is_stopped else FIRST_ADVICE_WORK
    if contest.first_part and not parts:
        records, work = contest.first_part(), 0
    is_complete = comparison.add_runs(records, contest.openings, _SEED, DEFAULT_ROLLOUTS, work)
    parts += not is_stopped
    is_over = is_complete or parts >= MOST_PARTS
    most_runs = max(record.runs for record in records)
    return {
        "rows": _rows(contest, records),
        "runs": sum(record.runs for record in records),
        "done": max(parts / MOST_PARTS, most_runs / DEFAULT_ROLLOUTS),
        "progress": "" if is_over else progress.write((parts, records)),
        "running": not (is_over or is_stopped),
    }


def _rows(contest: Contest, records: list[CandidateTally]) -> list[Row]:
    best = comparison.best(records, contest.favourite)
    rows = [
        Row(name, record, place == best, comparison.is_within_noise(record, records[best]))
        for place, (name, record) in enumerate(zip(contest.names, records, strict=True))
    ]
    return sorted(rows, key=lambda row: (not row.is_best, -row.record.clean_win, -row.record.merit))
