"""Links from a tool to the calculator."""

from battlecalc.engine.pokemon import Pokemon
from battlecalc.pages.shared.side import link_params_of
from dex.web.query import query_string


def calculator_link(pokemon: Pokemon, **field: object) -> str:
    """Its ability is left out, so that the calculator gives it its own, and moves."""
    side = link_params_of(pokemon, "a") | {"a-ability": None}
    return f"/calc/?{query_string(field | side)}"
