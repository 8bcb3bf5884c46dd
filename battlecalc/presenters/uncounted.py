"""The words for what a battle leaves out of the real fight."""

from collections.abc import Iterable

from battlecalc.fight.uncounted import Uncounted
from dex.lazy_translation import gettext_lazy

_SENTENCES = {
    Uncounted.LEVELS: gettext_lazy("Experience is off, so nobody gains a level in the fight."),
    Uncounted.OBEDIENCE: gettext_lazy("No badges are given, so a traded Pokémon always obeys."),
    Uncounted.BADGE_BOOSTS: gettext_lazy(
        "Your badges raise stats, but not all of those boosts are ticked."
    ),
    Uncounted.PARTNER: gettext_lazy("In the game, a second trainer fights beside this one."),
    Uncounted.TERRAIN: gettext_lazy(
        "A move here depends on the terrain, which is taken to be a building."
    ),
    Uncounted.WEATHER: gettext_lazy("It rains here on some days only, so check the weather."),
    Uncounted.EARLIER_TURNS: gettext_lazy(
        "Earlier turns are unknown: confusion, a substitute, used items, what the foe has seen "
        "and who shares its experience."
    ),
    Uncounted.UNSEEN_MOVES: gettext_lazy(
        "A foe has yet to move in this turn. Each of its moves is taken to be as likely."
    ),
    Uncounted.GHOST: gettext_lazy(
        "Without the Silph Scope, neither you nor a ghost can use a move. All you can do is flee."
    ),
}


def uncounted_sentences(found: Iterable[Uncounted]) -> list[str]:
    return [str(_SENTENCES[each]) for each in found]
