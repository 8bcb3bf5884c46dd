"""The words for what the knock-out odds leave out."""

from collections.abc import Iterable

from battlecalc.engine.odds.uncounted import Omission
from dex.lazy_translation import gettext_lazy

OMISSION_NAMES = {
    Omission.SIDE_EFFECT: gettext_lazy("side effects"),
    Omission.BINDING: gettext_lazy("binding"),
    Omission.PINCH_BERRY: gettext_lazy("a berry that raises a stat"),
    Omission.TARGET_WAKES: gettext_lazy("the target waking or thawing"),
    Omission.OWN_STATUS: gettext_lazy("the attacker’s own status"),
    Omission.OWN_HP: gettext_lazy("the attacker’s own HP changing"),
    Omission.OWN_LEECH_SEED: gettext_lazy("Leech Seed on the attacker"),
    Omission.CONTACT: gettext_lazy("what the target’s ability does on contact"),
    Omission.FATIGUE: gettext_lazy("confusion after a rampage"),
    Omission.WEATHER_ENDS: gettext_lazy("the weather ending"),
    Omission.SCREEN_ENDS: gettext_lazy("the screen ending"),
    Omission.PP: gettext_lazy("PP running out"),
}


def omission_names(omissions: Iterable[Omission]) -> str:
    return ", ".join([str(OMISSION_NAMES[each]) for each in omissions])
