"""The odds over many runs, as the page shows them."""

from typing import Any, NamedTuple

from battlecalc.engine.analysis.tally import RATING_BIN, RATING_BINS, Tally
from battlecalc.pages.battle.form import BattleForm
from battlecalc.presenters.battle_odds import SHARE_KEYS, odds_of
from battlecalc.presenters.narration import Narrator
from battlecalc.presenters.timeline import side_names
from dex.translation import gettext as _
from dex.web import charts

_TONES = ("side-a", "side-b", "muted")


class WinShareRow(NamedTuple):
    title: str
    tone: str
    share: float
    interval: tuple[float, float]
    link: str | None  # to a typical run that ended so


def odds_context(form: BattleForm, tally: Tally) -> dict[str, Any]:
    odds = odds_of(tally, form.inputs.seed, form.inputs.runs, [])
    battle = form.setup.battle(0)
    narrator = Narrator(battle)
    names = side_names(narrator)
    titles = [*(_("%(name)s wins") % {"name": name} for name in names), _("Tie")]
    outcomes = []
    for (outcome, key), title, tone in zip(SHARE_KEYS.items(), titles, _TONES, strict=True):
        run = tally.typical_rollout(outcome)
        link = None if run is None else form.link({"run": run + 1})
        outcomes.append(WinShareRow(title, tone, tally.share(outcome), odds.intervals[key], link))
    sides = list(zip(names, (odds.a, odds.b), _TONES, strict=False))
    spread = [charts.Series(name, side.rating_shares, tone) for name, side, tone in sides]
    ticks = [str(each * RATING_BIN) if each % 5 == 0 else "" for each in range(RATING_BINS)]
    return {
        "odds": odds,
        "outcomes": outcomes,
        "spread": charts.columns(_("The spread of each side’s rating"), ticks, spread),
        "mean_ratings": [(name, round(side.mean_rating), tone) for name, side, tone in sides],
        "members": [
            (narrator.names[member.side][member.place], member, side.members[member.place], tone)
            for (_name, side, tone), own in zip(sides, battle.sides, strict=True)
            for member in own.team
            if member.hp
        ],
    }
