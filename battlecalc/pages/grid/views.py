"""The match-up grid."""

from dataclasses import replace
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse

from battlecalc import labels
from battlecalc.engine.analysis.duel import Duel
from battlecalc.engine.calculation import Side
from battlecalc.engine.pokemon import Pokemon
from battlecalc.pages.fight_form.team_paste import PARTY_SIZE
from battlecalc.pages.grid.form import GridForm, PlacedSide
from battlecalc.pages.shared import party
from battlecalc.pages.shared.portraits import percent_left
from battlecalc.pages.shared.side import STAGE_NAMES, side_link_params
from battlecalc.presenters.move_wording import pokemon_name
from dex.web.costs import Cost, costs
from dex.web.live import computes_only, live_page
from dex.web.query import query_string


@costs(Cost.HEAVY)
@computes_only
def grid(request: HttpRequest) -> HttpResponse:
    return live_page(request, GridForm.for_page(request), "grid/grid", grid_results)


class Head(NamedTuple):
    name: str
    pokemon: Pokemon
    state: str  # Its HP, status and stages, where they are not those of a fresh one.
    is_out: bool
    link: str


def grid_results(form: GridForm) -> dict[str, Any]:
    rows, columns = form.members("a"), form.members("b")
    fight = form.fight_params()
    common = query_string(
        {name: text for name, text in fight.items() if name[1] != "-" and name != "weather"}
    )
    heads = {"a": _heads(form, "a", rows), "b": _heads(form, "b", columns)}
    table = []
    for a, duels in zip(heads["a"], form.duels(rows, columns), strict=True):
        links = [
            _link(each, f"{common}&{a.link}&{b.link}")
            for b, each in zip(heads["b"], duels, strict=True)
        ]
        picked = [form.picked(each, foe) for each, foe in zip(duels, columns, strict=True)]
        table.append((a, list(zip(form.cells(duels), links, picked, strict=True))))
    trainer = form.party("b").trainer
    return {
        "columns": heads["b"],
        "rows": table if columns else [],
        "a_page": form.page("a"),
        "b_page": form.page("b"),
        "trainer_link": trainer and f"b-trainer={trainer.slug}",
        "battle_link": query_string(fight),
    }


def _heads(form: GridForm, letter: str, members: list[PlacedSide]) -> list[Head]:
    lineup, side = form.party(letter), form.side(letter)
    is_a_party = len(lineup.own) <= PARTY_SIZE
    waiting = party.put_away(side, form.catalog) if is_a_party else side
    heads = []
    for place, built in members:
        if place == lineup.out:
            inputs = side
        else:
            inputs = replace(party.brought_in(waiting, lineup.members[place]), slot=place + 1)
            if form.inputs.doubles and place == lineup.partner:
                inputs = replace(inputs, stages=side.partner_stages, partner=lineup.out + 1)
        if not is_a_party:  # A whole box is too much for every cell's link.
            inputs = replace(inputs, team=None, slot=1)
        link = query_string(side_link_params(replace(inputs, intimidate=False), letter))
        is_out = place == lineup.out
        heads.append(Head(pokemon_name(built.pokemon), built.pokemon, _state(built), is_out, link))
    return heads


def _state(side: Side) -> str:
    fighter = side.fighter
    parts = [f"{percent_left(fighter.hp, fighter.stats.hp)}%"] * (fighter.hp < fighter.stats.hp)
    parts += [str(labels.STATUSES[fighter.status])] if fighter.status else []
    parts += [
        f"{stage:+} {name}"
        for stage, name in zip(fighter.stages, STAGE_NAMES, strict=True)
        if stage
    ]
    return " · ".join(parts)


def _link(duel: Duel, base: str) -> str:
    calculation = duel.calculation
    is_in_danger = duel.taken and (duel.taken.is_lethal or duel.taken.critical_danger)
    own_params = {
        "weather": calculation.field.weather,
        "a-intimidate": 1 if calculation.a.intimidate else None,
        "b-intimidate": 1 if calculation.b.intimidate else None,
        "show": f"b{duel.taken.slot}" if duel.taken and is_in_danger else None,
    }
    return f"{base}&{query_string(own_params)}"
