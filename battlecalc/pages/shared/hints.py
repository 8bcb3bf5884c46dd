"""What a side's inputs show besides their values: computed stats, and each move's own options."""

from typing import TYPE_CHECKING

from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from battlecalc import builds
from battlecalc.engine.calculation import Side
from battlecalc.engine.hidden_power import hidden_power_power
from battlecalc.pages.shared.field import FieldForm
from battlecalc.pages.shared.side import SLOTS
from dex.mechanics.attacks import DAMAGE_TAKEN_MOVES
from dex.stats import STAT_KEYS
from dex.web.params import Label

if TYPE_CHECKING:
    from battlecalc.pages.shared.loading import Snapshot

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


def show_hints(form: FieldForm, side: str, built: Side | None, was: "Snapshot | None") -> None:
    """Patches in the hints; given the form's last state `was`, only those that may have changed."""

    def show(name: str, key: str, value: object) -> None:
        form.patch.setdefault(f"{side}-{name}", {})[key] = value

    if built:
        computed = form.rules.computed_stats(built.pokemon, form.field)
        for key, value in zip(STAT_KEYS, computed, strict=True):
            show(f"stat_{key}", "placeholder", str(value))
        show("hp", "placeholder", str(built.fighter.stats.hp))
        show("hidden_power_power", "textContent", str(hidden_power_power(built.pokemon.ivs)))
        show("ev_total", "textContent", str(sum(built.pokemon.evs)))

    for slot in SLOTS:
        move = form[f"{side}-move{slot}"]
        if not was or getattr(was, f"move{slot}") != (move.slug if move else ""):
            show(
                f"move{slot}_power",
                "placeholder",
                str(move.power) if move and move.power > 1 else "",
            )
            for option, titles in (("n", COUNT_TITLES), ("boosted", BOOST_TITLES)):
                title = titles.get(move.effect if move else "")
                show(f"move{slot}_{option}-option", "hidden", title is None)
                show(f"move{slot}_{option}-title", "textContent", str(title or ""))

    species = form[f"{side}-species"]
    if species and (not was or was.species != species.slug):
        for key, value in zip(STAT_KEYS, species.base_stats, strict=True):
            show(f"base_{key}", "placeholder", str(value))
        show("ability", "data-first", " ".join(species.abilities))
        show("moves", "data-first", " ".join(builds.learnable(species, form.catalog)))
        show("set", "data-prefer", f"{species.slug}-")
        show("dex", "href", f"/dex/{species.slug}/")

    trainer = form[f"{side}-trainer"]
    if not was or was.trainer != (trainer.slug if trainer else ""):
        members = (
            [(form.catalog.species[m.species], m.level) for m in trainer.members] if trainer else []
        )
        context = {"side": side, "members": members, "chosen": form[f"{side}-slot"]}
        show("party", "innerHTML", render_to_string("shared/_party.html", context))
