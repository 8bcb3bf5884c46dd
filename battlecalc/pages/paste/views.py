"""A trainer's team as a paste."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse

from battlecalc.builds import trainers_pokemon
from battlecalc.fight.member import PartyMember
from battlecalc.formats.paste import write_paste
from battlecalc.pages.fight_form.side_inputs import TRAINER
from dex.records import Trainer
from dex.web.costs import Cost, costs
from dex.web.inputs import Inputs, param
from dex.web.live import computes_only, plain_errors
from dex.web.query import QueryForm


class TrainerInputs(Inputs):
    trainer: Trainer = param(replace(TRAINER, required=True), "b-trainer")


class TrainerForm(QueryForm):
    inputs: TrainerInputs


@costs(Cost.LIGHT)
@computes_only
def trainer_paste(request: HttpRequest) -> HttpResponse:
    form = TrainerForm.for_api(request)
    if not form.is_valid():
        return plain_errors(form)
    trainer = form.inputs.trainer
    team = f"{trainer.class_in('en')} {trainer.name}".strip()
    sets = [PartyMember(trainers_pokemon(build, form.catalog), team) for build in trainer.members]
    return HttpResponse(write_paste(sets), "text/plain; charset=utf-8")
