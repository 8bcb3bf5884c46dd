"""The words for how a foe could knock mine out once something has changed."""

from battlecalc.engine.analysis.dangers import Danger, Trigger
from dex.lazy_translation import gettext_lazy
from dex.mechanics.conditions import Weather
from dex.translation import active_language
from dex.translation import gettext as _

_IN_WEATHER = {
    Weather.SUN: gettext_lazy("In sun"),
    Weather.RAIN: gettext_lazy("In rain"),
    Weather.SAND: gettext_lazy("In a sandstorm"),
    Weather.HAIL: gettext_lazy("In hail"),
}
_AFTER_TWIST = {
    Trigger.LOW_HP: gettext_lazy("At low HP"),
    Trigger.HIT_FIRST: gettext_lazy("Once it is hit"),
    Trigger.ASLEEP: gettext_lazy("If mine sleeps"),
}


def danger_in_words(danger: Danger) -> str:
    if isinstance(danger.cause, Weather):
        when = str(_IN_WEATHER[danger.cause])
    elif danger.cause:
        when = _("After %(move)s") % {"move": danger.cause.name_in(active_language())}
    else:
        when = str(_AFTER_TWIST[danger.trigger])
    if danger.needs_critical:
        message = _("%(when)s, a critical hit with %(move)s knocks mine out")
    else:
        message = _("%(when)s, %(move)s can knock mine out")
    return message % {"when": when, "move": danger.move.name_in(active_language())}
