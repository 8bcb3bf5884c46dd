"""Links from a tool to the calculator."""

from collections.abc import Mapping

from battlecalc.engine.pokemon import Pokemon
from battlecalc.pages.fight_form.writing import pokemon_params
from dex.web.query import QueryForm


def calculator_link(form: QueryForm, pokemon: Pokemon, more: Mapping[str, object] = {}) -> str:
    """Its ability is left out, so that the calculator gives it its own, and moves."""
    return form.link_to("/calc/", {**pokemon_params(pokemon, "a"), "a-ability": None, **more})
