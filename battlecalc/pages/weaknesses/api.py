"""`GET` and `POST /api/v1/party-weaknesses`."""

from typing import TypedDict

from battlecalc.pages.fight_form.costs import light_unless_many_sets
from battlecalc.pages.weaknesses.form import WeaknessesForm
from dex.web.api import api
from dex.web.costs import costs


class TypeTotals(TypedDict):
    multipliers: list[float]
    weak: int
    resist: int
    immune: int
    answers: list[str]


class WeaknessesReply(TypedDict):
    species: list[str]
    types: dict[str, TypeTotals]
    warnings: list[str]


@costs(light_unless_many_sets)
@api(WeaknessesForm, methods=("GET", "POST"))
def weaknesses(form: WeaknessesForm) -> WeaknessesReply:
    """What each of team a takes from each type, with its ability, and the totals.

    `answers` are the team's moves that are super effective on that type.
    """
    types = {
        row.type.slug: TypeTotals(
            multipliers=[each.multiplier for each in row.taken],
            weak=row.weak,
            resist=row.resist,
            immune=row.immune,
            answers=[move.slug for move in row.answers],
        )
        for row in form.rows()
    }
    species = [pokemon.species.slug for pokemon in form.members]
    return WeaknessesReply(species=species, types=types, warnings=form.warnings + form.notes)
