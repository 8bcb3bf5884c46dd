"""Trainers as JSON."""

from dex.pages.generic.api import Results, find, listed
from dex.pages.trainers.form import TrainerList
from dex.presenters import replies
from dex.records import Trainer
from dex.web.api import NoParameters, api
from dex.web.costs import Cost, costs


@costs(Cost.LIGHT)
@api(TrainerList)
def all_trainers(form: TrainerList) -> Results[replies.TrainerReply]:
    """Lists trainers: all that pass the filters, or with `page`, 100 at a time."""
    return listed(form, replies.trainer)


@costs(Cost.LIGHT)
@api()
def trainer(form: NoParameters, slug: str) -> replies.TrainerReply:
    """One trainer, with the team in order."""
    return replies.trainer(find(form, Trainer, slug))
