"""The one move that a question is about, which its attacker need not know."""

from battlecalc.engine.analysis.duel import best_slot, feared_slot
from battlecalc.engine.calculation import Calculation
from battlecalc.engine.damage.strike import Attack
from battlecalc.engine.odds.exchange import exchanges
from battlecalc.pages.shared.side import SideInputs
from dex.lazy_translation import gettext_lazy
from dex.records import Move
from dex.translation import gettext as _
from dex.web.params import Lookup
from dex.web.picklists import MOVES
from dex.web.query import QueryForm

CHOSEN_MOVE = Lookup(gettext_lazy("Move"), MOVES, placeholder=gettext_lazy("The strongest"))


def pairing(attacker: SideInputs | None, move: Move | None) -> str:
    """Who uses which move, for a form's snapshot."""
    species = attacker.species if attacker else None
    return f"{species.slug if species else ''}:{move.slug if move else ''}"


def followed_move(attacker: SideInputs | None, move: Move | None, was: str | None) -> Move | None:
    """A move that was chosen for another Pokémon gives way, unless the new attacker knows it."""
    if not (was and move and attacker and attacker.species):
        return move
    old_species, _colon, old_move = was.partition(":")
    is_left_over = old_species not in ("", attacker.species.slug) and old_move == move.slug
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
