"""The one move that a question is about, which its attacker need not know."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from battlecalc.engine.calculation import Calculation
from battlecalc.engine.duel import best_slot
from battlecalc.engine.exchange import exchanges
from battlecalc.engine.strike import Attack
from dex.records import Move
from dex.web.params import Lookup
from dex.web.picklists import MOVES
from dex.web.query import QueryForm

CHOSEN_MOVE = Lookup(_("Move"), MOVES, placeholder=_("The strongest"))


def chosen_attack(
    form: QueryForm, name: str, move: Move | None, attacking: Calculation
) -> Attack | None:
    """`move`, or else side a's strongest. With neither, the parameter `name` gets an error."""
    if move:
        return attacking.a.attack_with(move)
    if slot := best_slot(exchanges(attacking)[0]):
        return attacking.a.attacks[slot - 1]
    form.add_error(name, gettext("The attacker has no move that does damage here. Choose one."))
    return None
