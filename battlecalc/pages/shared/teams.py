"""A side's team: a paste, packed when it goes in a link, or an in-game trainer's."""

from dataclasses import replace
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from battlecalc.builds import trainers_pokemon
from battlecalc.engine.pokemon import Pokemon
from battlecalc.pages.shared.side import BADGES, TRAINER, BadgeInputs
from battlecalc.pages.shared.team_paste import TEAM, PastedTeam, TeamPaste
from battlecalc.pages.shared.team_paste import packed as packed
from dex.records import Trainer
from dex.web.inputs import Inputs, group, layout_of, optional
from dex.web.params import Param
from dex.web.query import QueryForm

_TEAM = replace(TEAM, most=None)


class TeamInputs(Inputs):
    pasted: PastedTeam | None = optional(_TEAM, "team")
    trainer: Trainer | None = optional(TRAINER)
    badges: BadgeInputs = group(BadgeInputs)


def team_group(side: str, most: int | None = None) -> TeamInputs:
    """A team among a form's inputs. Of its paste, only the first `most` sets are read."""

    def adapt(name: str, kind: Param[Any]) -> Param[Any]:
        return replace(kind, most=most) if isinstance(kind, TeamPaste) else kind

    return group(TeamInputs, side + "-{}", adapt)


class Team(NamedTuple):
    members: list[Pokemon]
    trainer: Trainer | None = None


def pasted_members(form: QueryForm, name: str, pasted: PastedTeam | None) -> list[Pokemon]:
    """The sets of the parameter `name`. Passes the paste's warnings on to the form."""
    if pasted is None:
        return []
    form.warnings += [f"{form.label(name)}: {warning}" for warning in pasted.warnings]
    return [each.overridden() for each in pasted.paste.sets]


def team_from(form: QueryForm, side: str, inputs: TeamInputs) -> Team:
    """The side's paste, or else its trainer's team, or else nobody."""
    name, trainer = f"{side}-team", inputs.trainer
    members = pasted_members(form, name, inputs.pasted)
    if inputs.pasted and inputs.pasted.paste.has_more:
        message = _("%(field)s: only the first six of its Pokémon take part.")
        form.warnings.append(message % {"field": form.label(name)})
    if trainer and members:
        form.warnings.append(f"{form.label(name)}: " + _("The paste is used, not the trainer."))
    elif trainer:
        if not trainer.members:
            message = _("This trainer has %(count)s Pokémon.") % {"count": 0}
            form.add_error(f"{side}-trainer", message)
        return Team([trainers_pokemon(build, form.catalog) for build in trainer.members], trainer)
    return Team(members)


def team_params(side: str) -> dict[str, Param]:
    """Superseded by `team_group`."""
    return {f"{side}-{name}": kind for name, kind in layout_of(TeamInputs).params.items()}


def read_team(form: QueryForm, side: str) -> Team:
    """Superseded by `team_from`."""
    inputs = TeamInputs(pasted=form[f"{side}-team"], trainer=form[f"{side}-trainer"])
    return team_from(form, side, inputs)


def badges_of(form: QueryForm, side: str) -> dict[str, bool]:
    """Superseded by `BadgeInputs.as_state`."""
    return {name: form[f"{side}-{name}"] for name in BADGES}
