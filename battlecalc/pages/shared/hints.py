"""What a side's inputs show besides their values: computed stats, and each move's own options."""

from collections import defaultdict

from django.utils.translation import gettext_lazy as _

from battlecalc import builds
from battlecalc.engine.calculation import Side
from battlecalc.engine.conditions import Field
from battlecalc.engine.hidden_power import hidden_power_power
from battlecalc.engine.rules import RuleSet
from battlecalc.pages.shared.following import Snapshot
from battlecalc.pages.shared.side import SideInputs
from dex.mechanics.attacks import DAMAGE_TAKEN_MOVES
from dex.stats import STAT_KEYS
from dex.web.macros import macros
from dex.web.params import Label

# By element, without the side's prefix: the properties to set.
Hints = dict[str, dict[str, object]]

COUNT_TITLES: dict[str, Label] = {
    "magnitude": _("Magnitude (4–10)"),
    "rollout": _("Hit in a row (1–5)"),
    "fury-cutter": _("Hit in a row (1–5)"),
    "spit-up": _("Stockpiled (1–3)"),
    "present": _("Power (40, 80 or 120)"),
    "hit-2-to-5": _("Hits (2–5)"),
    "beat-up": _("Party members (1–6)"),
    **dict.fromkeys(DAMAGE_TAKEN_MOVES, _("Damage taken")),
}
BOOST_TITLES: dict[str, Label] = {
    "pursuit": _("The target is switching"),
    "revenge": _("It was hit first"),
    "rollout": _("After Defense Curl"),
    "hit-flinch-stomp": _("The target used Minimize"),
    **dict.fromkeys(("earthquake", "magnitude"), _("The target is using Dig")),
    **dict.fromkeys(("surf", "whirlpool"), _("The target is using Dive")),
    **dict.fromkeys(("gust", "twister"), _("The target is in the air")),
}


def side_hints(
    letter: str,
    side: SideInputs,
    built: Side | None,
    shown: Snapshot | None,
    rules: RuleSet,
    field: Field,
) -> Hints:
    """Given the snapshot that the page has `shown`, only the hints that may have changed."""
    hints: Hints = defaultdict(dict)
    now, catalog = Snapshot.of(side), field.catalog

    if built:
        computed = rules.computed_stats(built.pokemon, field)
        for key, value in zip(STAT_KEYS, computed, strict=True):
            hints[f"stat_{key}"]["placeholder"] = str(value)
        hints["hp"]["placeholder"] = str(built.fighter.stats.hp)
        hints["hidden_power_power"]["textContent"] = str(hidden_power_power(side.ivs))
        hints["ev_total"]["textContent"] = str(sum(side.evs))

    for slot, inputs in enumerate(side.moves, 1):
        name, move = f"move{slot}", inputs.move
        if not shown or getattr(shown, name) != getattr(now, name):
            power = str(move.power) if move and move.power > 1 else ""
            hints[f"{name}_power"]["placeholder"] = power
            for option, titles in (("n", COUNT_TITLES), ("boosted", BOOST_TITLES)):
                title = titles.get(move.effect if move else "")
                hints[f"{name}_{option}-option"]["hidden"] = title is None
                hints[f"{name}_{option}-title"]["textContent"] = str(title or "")

    if (species := side.species) and (not shown or shown.species != now.species):
        for key, value in zip(STAT_KEYS, species.base_stats, strict=True):
            hints[f"base_{key}"]["placeholder"] = str(value)
        hints["ability"]["data-first"] = " ".join(species.abilities)
        hints["moves"]["data-first"] = " ".join(builds.learnable(species, catalog))
        hints["set"]["data-prefer"] = f"{species.slug}-"
        hints["dex"]["href"] = f"/dex/{species.slug}/"

    if not shown or shown.trainer != now.trainer:
        members = side.trainer.members if side.trainer else ()
        party = [(catalog.species[each.species], each.level) for each in members]
        hints["party"]["innerHTML"] = macros("shared/party.jinja").party(letter, party, side.slot)
    return hints
