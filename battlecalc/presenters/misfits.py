"""In words: why no IV or NTV fits the stats that were entered."""

from collections.abc import Sequence

from battlecalc.engine.raising import talents
from battlecalc.engine.raising.ivs import Evidence
from battlecalc.engine.raising.misfits import (
    Fault,
    Misfit,
    levels_that_fit,
    misfits,
    natures_that_fit,
)
from dex.catalog import Catalog
from dex.stats import Stat
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.labels import STAT_NAMES
from dex.web.numbers import span


def iv_problems(evidence: Evidence, catalog: Catalog) -> list[str]:
    """What is wrong, stat by stat, and then the changes that would make everything fit."""
    found = misfits(evidence)
    problems = [_problem(evidence, each) for each in found]
    if found[0].stat is None:
        return problems
    if natures := natures_that_fit(evidence, catalog.natures.values()):
        names = ", ".join(nature.name_in(active_language()) for nature in natures)
        problems.append(_("Check the nature: every stat fits with %(names)s.") % {"names": names})
    if found[0].reading and (level := next(levels_that_fit(evidence, found[0].reading), None)):
        problems.append(_("Check the level: every stat fits at %(level)s.") % {"level": level})
    return problems


def ntv_problem(readings: Sequence[talents.TalentReading], stat: Stat) -> str:
    for reading in readings:
        if not talents.find_ntvs([reading], stat):
            seen = _out_of_span(stat, reading.stats[stat], reading.level, reading.span(stat))
            other = talents.find_ntvs([reading._replace(rivs=None)], stat)
            cause = _("Another IV would explain it.") if other else _likely_slip()
            return f"{seen} {cause}"
    message = _("%(stat)s: the readings disagree. Its IV has probably changed between them.")
    return message % {"stat": STAT_NAMES[stat]}


def _problem(evidence: Evidence, misfit: Misfit) -> str:
    stat, reading = misfit.stat, misfit.reading
    if misfit.fault is Fault.HIDDEN_POWER:
        return _("The stats fit, but no IVs among them give this type of Hidden Power.")
    if stat is None:
        return _("These stats need more than 510 EVs together. Check the level and the nature.")
    if reading is None:
        message = _("%(stat)s: the readings disagree. Its EVs have probably changed between them.")
        return message % {"stat": STAT_NAMES[stat]}
    seen = reading.stats[stat]
    if misfit.fault is Fault.SKIPPED:
        message = _("%(stat)s: a nature that raises it can never give %(seen)s.")
        return message % {"stat": STAT_NAMES[stat], "seen": seen}
    if misfit.least_evs:
        cause = _("It may have %(evs)s EVs or more there.") % {"evs": misfit.least_evs}
    elif misfit.fault is Fault.TOO_LOW and seen >= evidence.stat(reading, stat, 0, 0):
        cause = _("It may have fewer EVs there; new ones count only from its next level.")
    else:
        cause = _likely_slip()
    return f"{_out_of_span(stat, seen, reading.level, evidence.span(reading, stat))} {cause}"


def _out_of_span(stat: Stat, seen: int, level: int, possible: tuple[int, int]) -> str:
    words = {"stat": STAT_NAMES[stat], "seen": seen, "level": level, "span": span(*possible)}
    return _("%(stat)s: at level %(level)s it can be %(span)s, not %(seen)s.") % words


def _likely_slip() -> str:
    return _("Check the number, the species and the level.")
