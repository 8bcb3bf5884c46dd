"""Moves as JSON."""

from dex.games.relations import relations
from dex.pages.generic.api import Results, find, listed
from dex.pages.moves.form import MoveList
from dex.presenters import replies
from dex.records import Move
from dex.web.api import NoParameters, api
from dex.web.costs import Cost, costs


class MoveReply(replies.MoveSummary):
    machines: list[str]
    learners: list[replies.LearningReply]


@costs(Cost.LIGHT)
@api(MoveList)
def all_moves(form: MoveList) -> Results[replies.MoveSummary]:
    """Lists moves: all that pass the filters, or with `page`, 500 at a time."""
    return listed(form, lambda record: replies.move(record, form.catalog))


@costs(Cost.LIGHT)
@api()
def move(form: NoParameters, slug: str) -> MoveReply:
    """One move, with who learns it.

    `power` is 0 for a status move, and 1 where the effect works it out. `accuracy` is null if it
    cannot miss, and `type` is null for Curse. `category` is the one that battles here use.
    """
    related, record = relations(form.catalog), find(form, Move, slug)
    return MoveReply(
        **replies.move(record, form.catalog),
        machines=[each.slug for each in related.machines.get(record.slug, ())],
        learners=[replies.learning(*each) for each in related.learners.get(record.slug, ())],
    )
