"""The words for what the knock-out odds leave out."""

from collections.abc import Iterable

from django.utils.translation import gettext_lazy as _

from battlecalc.engine.odds.uncounted import Omission
from dex.web.language import translated

OMISSION_NAMES = {
    Omission.SIDE_EFFECT: _("side effects"),
    Omission.BINDING: _("binding"),
    Omission.PINCH_BERRY: _("a berry that raises a stat"),
    Omission.TARGET_WAKES: _("the target waking or thawing"),
    Omission.OWN_STATUS: _("the attacker’s own status"),
    Omission.OWN_HP: _("the attacker’s own HP changing"),
    Omission.OWN_LEECH_SEED: _("Leech Seed on the attacker"),
    Omission.CONTACT: _("what the target’s ability does on contact"),
    Omission.FATIGUE: _("confusion after a rampage"),
    Omission.WEATHER_ENDS: _("the weather ending"),
    Omission.SCREEN_ENDS: _("the screen ending"),
    Omission.PP: _("PP running out"),
}


def omission_names(omissions: Iterable[Omission]) -> str:
    return ", ".join(translated(OMISSION_NAMES[each]) for each in omissions)
