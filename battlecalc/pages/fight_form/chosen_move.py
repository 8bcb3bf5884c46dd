"""The one move that a question is about, which its attacker need not know."""

from battlecalc.engine.analysis.duel import best_slot, feared_slot
from battlecalc.engine.calculation import Calculation
from battlecalc.engine.damage.strike import Attack
from battlecalc.engine.odds.exchange import exchanges
from battlecalc.pages.fight_form.side_inputs import SideInputs
from dex.lazy_translation import gettext_lazy
from dex.records import Move
from dex.translation import gettext as _
from dex.web.params import Lookup
from dex.web.picklists import MOVES
from dex.web.query import QueryForm

CHOSEN_MOVE = Lookup(gettext_lazy("Move"), MOVES, placeholder=gettext_lazy("The strongest"))


def followed_move(
    attacker: SideInputs | None, move: Move | None, last: SideInputs | None, last_move: Move | None
) -> Move | None:
    """A move that was chosen for the `last` attacker gives way, unless the new one knows it."""
    if not (move and attacker and attacker.species and last and last.species):
        return move
    is_left_over = last.species is not attacker.species and last_move is move
    knows_it = any(each.move is move for each in attacker.moves)
    return None if is_left_over and not knows_it else move


def chosen_attack(
    form: QueryForm, name: str, move: Move | None, attacking: Calculation, is_foes: bool
) -> Attack | None:
    """`move`, or else side a's strongest. With neither, the parameter `name` gets an error."""
    if move:
        return attacking.a.attack_with(move)
    strongest = feared_slot if is_foes else best_slot
    if slot := strongest(exchanges(attacking)[0]):
        return attacking.a.attacks[slot - 1]
    form.add_error(name, _("The attacker has no move that does damage here. Choose one."))
    return None
