"""Calculations from the calculator's parameters, on the shipped data and with no database."""

from battlecalc.engine.odds.exchange import exchanges
from battlecalc.pages.calc.form import CalcForm
from dex.catalog.shipped import shipped_catalog


def params(**named):
    """`a_ev_atk=252` is the parameter `a-ev_atk`."""
    return {
        name.replace("_", "-", 1) if name[:2] in ("a_", "b_", "c_", "d_") else name: str(value)
        for name, value in named.items()
    }


def valid(form_class, **named):
    form = form_class(params(**named), shipped_catalog())
    assert form.errors == {}
    return form


def attack(move, **named):
    """Side a's use of `move`. Unless said, both sides are Mew with no ability."""
    neutral = {"a_species": "mew", "b_species": "mew", "a_ability": "none", "b_ability": "none"}
    return exchanges(valid(CalcForm, a_move1=move, **neutral | named).calculation)[0][1]


def rolls(move, **named):
    return attack(move, **named).use.hit.rolls
