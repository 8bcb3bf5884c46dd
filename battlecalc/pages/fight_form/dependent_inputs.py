"""How a side's inputs follow each other, before they are read as a party.

A new move drops the last one's options, Hidden Power's type sets the IVs, and so on.
"""

from battlecalc import builds
from battlecalc.engine.damage.hidden_power import hidden_power_type, ivs_for_hidden_power
from battlecalc.fight.entry import with_hp_in_range
from battlecalc.fight.member import PartyMember
from battlecalc.fight.model import Fight
from battlecalc.formats.paste.reading import typed_hidden_power
from battlecalc.pages.fight_form.picklists import READY_SETS, TRAINERS
from battlecalc.pages.fight_form.side_inputs import HP_PERCENT, SLOTS, MoveInputs
from battlecalc.pages.fight_form.submitted_side import SubmittedSide
from dex.records import Type
from dex.stats import STAT_KEYS, Stat, Stats
from dex.translation import gettext as _
from dex.web.params import Invalid

# What a bare species says nothing about, and so inherits if it was typed on purpose.
_INHERITED = ("nature", "item", "iv_", "ev_")
# Hidden Power's type needs only IVs of 30 and 31, so a lower one was entered on purpose.
_LEAST_FREE_IV = 30


def follow_changes(side: SubmittedSide) -> None:
    _read_percentage(side)
    _read_picked_name(side)
    _follow_moves(side)
    _follow_hidden_power(side)
    inputs = side.inputs
    if "hp" in side.changed and "hp_percent" not in side.changed:
        side.update(hp_percent=None, overwriting=["hp_percent"])
    elif "hp_percent" in side.changed and "hp" not in side.changed and inputs.hp != 0:
        side.update(hp=None, overwriting=["hp"])
    if inputs.hp == 0 and not side.is_refused("hp"):
        # A faint keeps the HP that there was, so that it can be taken back.
        side.form.set_value(f"{side.prefix}hp", side.last_value("hp"))
    if "level" in side.changed and inputs.experience is not None:
        side.update(experience=None)
    if inputs.species and not inputs.ability and not side.is_refused("ability"):
        side.update(ability=builds.first_ability(inputs.species, side.catalog))
    typed = {name for name in side.changed if name.startswith(_INHERITED)}
    if typed and not typed.issubset(side.deliberate):
        side.update(deliberate=",".join(sorted({*typed, *side.deliberate})))


def typed_health(side: SubmittedSide, member: PartyMember, fight: Fight) -> PartyMember | None:
    """`member`, the one that is out, with what its inputs for HP say. None if that is no change.

    The input shows 0 while its Pokémon has fainted, and anything else there revives it.
    """
    typed, text = member, "" if side.is_refused("hp") else side.text("hp")
    is_on_show = not (side.is_link or side.is_hidden("hp"))
    if percent := side.inputs.hp_percent:
        hp = max(1, round(fight.max_hp(member) * percent / 100))
        typed = with_hp_in_range(fight, member._replace(hp=hp))
    elif member.hp and member.hp > (most := fight.max_hp(member)):
        if text not in ("", "0") and (side.is_link or is_on_show):
            side.refuse("hp", _("This is above its maximum HP, %(most)s.") % {"most": most})
            typed = member._replace(hp=side.inputs.hp)
        elif not is_on_show:
            typed = member._replace(hp=None)
    if text == "0" and "hp_percent" not in side.changed:
        typed = typed._replace(fainted=True)
    elif is_on_show and not side.is_refused("hp"):
        typed = typed._replace(fainted=False)
    return None if (typed.hp, typed.fainted) == (member.hp, member.fainted) else typed


def _read_percentage(side: SubmittedSide) -> None:
    """Reads "75%" in the input for HP."""
    if not (side.is_refused("hp") and side.text("hp").endswith("%")):
        return
    try:
        percent = HP_PERCENT.parse(side.text("hp"), side.catalog)
    except Invalid:
        return  # The error on the HP stands.
    side.update(hp=None, hp_percent=percent, overwriting=["hp", "hp_percent"])
    side.changed.add("hp_percent")


def _read_picked_name(side: SubmittedSide) -> None:
    """The one picker also offers ready-made sets and trainers."""
    if not side.is_refused("species"):
        return
    text = side.text("species")[:200]
    if ready := READY_SETS.offered_as(side.catalog, text):
        side.update(ready_set=ready, overwriting=["species"])
    elif trainer := TRAINERS.offered_as(side.catalog, text):
        side.update(trainer=trainer, overwriting=["species", "trainer"])
        side.changed.add("trainer")  # Picking the same trainer again starts their battle afresh.


def _follow_moves(side: SubmittedSide) -> None:
    for slot in SLOTS:
        if f"move{slot}" in side.changed:
            moves = list(side.inputs.moves)
            moves[slot - 1] = MoveInputs(move=moves[slot - 1].move)
            options = [f"move{slot}_{option}" for option in ("n", "boosted", "power", "type", "pp")]
            side.update(moves=tuple(moves), overwriting=options)


def _follow_hidden_power(side: SubmittedSide) -> None:
    wanted, ivs = _typed_hidden_power(side) or side.inputs.hidden_power, side.inputs.ivs
    if not wanted:
        return
    if side.is_link and not side.inputs.species:
        return  # The set comes from a team or a trainer, with IVs of its own.
    if side.is_link:
        given = [stat for stat in Stat if side.text(f"iv_{stat.key}")]
        fitted = ivs_for_hidden_power(wanted.slug, ivs, given)
    else:
        low = [stat for stat in Stat if ivs[stat] < _LEAST_FREE_IV]
        fitted = ivs_for_hidden_power(wanted.slug, ivs, low)
        fitted = fitted or ivs_for_hidden_power(wanted.slug, ivs, [])
    if fitted:
        refused = [] if side.is_link else [f"iv_{key}" for key in STAT_KEYS]
        side.update(ivs=fitted, hidden_power=None, overwriting=refused)
    else:
        side.add_error("hidden_power", _("No Hidden Power of this type comes from these IVs."))


def _typed_hidden_power(side: SubmittedSide) -> Type | None:
    """The type in a move such as "HP Grass", unless the page itself had put it there."""
    wanted = None
    for slot, inputs in enumerate(side.inputs.moves, 1):
        if inputs.move and inputs.move.effect == "hidden-power":
            typed = typed_hidden_power(side.text(f"move{slot}"), side.catalog)
            named = side.catalog.types.find(typed.type_name) if typed else None
            if named and (side.is_link or named.slug != _last_hidden_power(side)):
                wanted = named
    return wanted


def _last_hidden_power(side: SubmittedSide) -> str:
    return hidden_power_type(Stats._make(side.last_value(f"iv_{key}") for key in STAT_KEYS))
