"""What a side's inputs show besides their values: computed stats, and each move's own options."""

from collections import defaultdict
from collections.abc import Callable

from battlecalc import builds
from battlecalc.engine.calculation import Side
from battlecalc.engine.conditions import Field
from battlecalc.engine.damage.hidden_power import hidden_power_type
from battlecalc.engine.rules import RuleSet
from battlecalc.pages.fight_form.side_inputs import SideInputs
from battlecalc.presenters.party_strip import percent_left
from dex.lazy_translation import gettext_lazy
from dex.mechanics.attacks import DAMAGE_TAKEN_MOVES
from dex.records import Nature
from dex.stats import STAT_KEYS
from dex.translation import active_language
from dex.web.params import Label

# By element, without the side's prefix: the properties to set.
Hints = dict[str, dict[str, object]]

COUNT_TITLES: dict[str, Label] = {
    "magnitude": gettext_lazy("Magnitude (4–10)"),
    "rollout": gettext_lazy("Hit in a row (1–5)"),
    "fury-cutter": gettext_lazy("Hit in a row (1–5)"),
    "spit-up": gettext_lazy("Stockpiled (1–3)"),
    "present": gettext_lazy("Power (40, 80 or 120)"),
    "hit-2-to-5": gettext_lazy("Hits (2–5)"),
    "beat-up": gettext_lazy("Party members (1–6)"),
    **dict.fromkeys(DAMAGE_TAKEN_MOVES, gettext_lazy("Damage taken")),
}
BOOST_TITLES: dict[str, Label] = {
    "pursuit": gettext_lazy("The target is switching"),
    "revenge": gettext_lazy("It was hit first"),
    "rollout": gettext_lazy("After Defense Curl"),
    "hit-flinch-stomp": gettext_lazy("The target used Minimize"),
    **dict.fromkeys(("earthquake", "magnitude"), gettext_lazy("The target is using Dig")),
    **dict.fromkeys(("surf", "whirlpool"), gettext_lazy("The target is using Dive")),
    **dict.fromkeys(("gust", "twister"), gettext_lazy("The target is in the air")),
}


def side_hints(
    side: SideInputs,
    built: Side | None,
    is_fainted: bool,
    is_new: Callable[[str], bool],
    rules: RuleSet,
    field: Field,
) -> Hints:
    """Some hints are given only if their parameter `is_new`, since the page has the rest."""
    hints: Hints = defaultdict(dict)
    catalog = field.catalog

    if built:
        computed = rules.computed_stats(built.pokemon, field)
        for key, value in zip(STAT_KEYS, computed, strict=True):
            hints[f"stat_{key}"]["placeholder"] = str(value)
        hp, most = 0 if is_fainted else built.fighter.hp, built.fighter.stats.hp
        hints["hp"]["placeholder"] = hints["max_hp"]["textContent"] = str(most)
        hints["hp_percent"]["placeholder"] = str(percent_left(hp, most))
        hints["hp_bar"]["value"] = str(percent_left(hp, most))
        hints["ev_total"]["textContent"] = f"Σ{sum(side.evs)}" if any(side.evs) else ""
        hints["spread"]["className"] = _nature_marks(side.nature)

    for slot, inputs in enumerate(side.moves, 1):
        name, move = f"move{slot}", inputs.move
        kind = inputs.type.slug if inputs.type else move.type if move else None
        if move and move.effect == "hidden-power" and not inputs.type:
            kind = hidden_power_type(side.ivs)
        hints[f"{name}-slot"]["className"] = f"slot type-{kind or 'none'}"
        if is_new(name):
            power = str(move.power) if move and move.power > 1 else ""
            hints[f"{name}_power"]["placeholder"] = power
            for option, titles in (("n", COUNT_TITLES), ("boosted", BOOST_TITLES)):
                title = titles.get(move.effect if move else "")
                hints[f"{name}_{option}-option"]["hidden"] = title is None
                text = str(title or "")
                if move and title and option == "boosted":  # It stands away from its move.
                    text = f"{move.name_in(active_language())}: {text}"
                hints[f"{name}_{option}-title"]["textContent"] = text

    if (species := side.species) and is_new("species"):
        for key, value in zip(STAT_KEYS, species.base_stats, strict=True):
            hints[f"base_{key}"]["placeholder"] = str(value)
        hints["ability"]["data-first"] = " ".join(species.abilities)
        hints["moves"]["data-first"] = " ".join(builds.learnable(species, catalog))
    return hints


def _nature_marks(nature: Nature) -> str:
    """The classes with which the stylesheet marks the raised and the lowered stat."""
    if nature.raises is None or nature.lowers is None:
        return "compact"
    return f"compact up-{nature.raises.key} down-{nature.lowers.key}"
