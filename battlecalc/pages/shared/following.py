"""How a side's other inputs follow a new species, move or Hidden Power type, or a loaded set.

The server keeps nothing between requests, so each side's form carries a hidden snapshot of the
inputs that others depend on. An input that differs from it has just been changed by the visitor.
A link has no snapshot: there, nothing has changed, and a parameter that is spelled out wins.

Every function here is pure. The form patches the page from the difference that `follow` makes.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from django.utils.translation import gettext as _

from battlecalc import builds
from battlecalc.engine.hidden_power import hidden_power_type, ivs_for_hidden_power
from battlecalc.engine.pokemon import Pokemon
from battlecalc.formats.paste import read_usable_paste
from battlecalc.formats.paste.reading import typed_hidden_power
from battlecalc.pages.shared.side import (
    SIDE_LAYOUT,
    SIDE_PARAMS,
    SLOTS,
    BadgeInputs,
    MoveInputs,
    SideInputs,
    inputs_of,
    move_inputs,
)
from dex.catalog import Catalog
from dex.records import Named, Species, Trainer, Type
from dex.stats import Stat
from dex.web.inputs import with_params_of
from dex.web.params import Invalid

# These act once, and a link holds what they did.
NEVER_LINKED = ("set", "paste", "hidden_power", "was")
_SOURCES = ("set", "paste", "trainer", "slot")
# How the names start of the parameters that a new species resets.
_OF_THE_INDIVIDUAL = ("hp", "gender", "type", "nickname", "stat_", "base_", *_SOURCES)


class Snapshot(NamedTuple):
    """Each field is named after a parameter, and holds its slug or number."""

    species: str
    ability: str
    move1: str
    move2: str
    move3: str
    move4: str
    hidden_power: str
    trainer: str
    slot: str

    @classmethod
    def of(cls, side: SideInputs) -> "Snapshot":
        moves = [each.move for each in side.moves]
        records = [side.species, side.ability, *moves, side.hidden_power, side.trainer]
        return cls._make([*map(_slug, records), str(side.slot)])

    @classmethod
    def last(cls, side: SideInputs) -> "Snapshot | None":
        """The one that the last reply left in the form."""
        parts = (side.was or "").split(",")
        return cls._make(parts) if len(parts) == len(cls._fields) else None


class Entered(NamedTuple):
    """A side as it was sent. The names have no prefix."""

    side: SideInputs
    given: Collection[str]  # The parameters that had any text.
    unread: Mapping[str, str]  # The text of those that could not be read.


@dataclass(frozen=True)
class Followed:
    side: SideInputs
    # The parameters whose unreadable text gives way to the new value.
    overwritten: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    error: tuple[str, str] | None = None  # A parameter's name, and the message.
    picked_trainer: bool = False


def follow(entered: Entered, catalog: Catalog) -> Followed:
    """The side, once its other inputs have followed whatever the visitor has just changed."""
    side, understood = _with_typed_hidden_powers(entered, catalog)
    unread = {name: text for name, text in entered.unread.items() if name not in understood}
    entered = Entered(side, entered.given, unread)
    was = Snapshot.last(side)
    changed = _changed(entered, was)

    followed = _loaded(entered, was, changed, catalog)
    if followed is None:
        followed = _after_edits(entered, changed, catalog) if was else _from_link(entered)

    side, overwritten = followed.side, (*understood, *followed.overwritten)
    if side.species and not side.ability and ("ability" not in unread or "ability" in overwritten):
        side = replace(side, ability=builds.first_ability(side.species, catalog))
    return replace(followed, side=side, overwritten=overwritten)


def with_sensible_moves(side: SideInputs, species: Species, catalog: Catalog) -> SideInputs:
    return replace(side, moves=move_inputs(builds.sensible_moves(species, side.level, catalog)))


def remembered(side: SideInputs, refused: Collection[str], catalog: Catalog) -> SideInputs:
    """With the snapshot for the next request, in which a `refused` input keeps its old value."""
    if "hidden_power" not in refused:
        hidden_power = catalog.types.get(hidden_power_type(side.ivs))
        if hidden_power is not side.hidden_power:
            side = replace(side, hidden_power=hidden_power)
    now, was = Snapshot.of(side), Snapshot.last(side)
    if was and refused:
        now = now._replace(**{name: old for name, old in was._asdict().items() if name in refused})
    return side if now == was else replace(side, was=",".join(now))


def _slug(record: Named | None) -> str:
    return record.slug if record else ""


def _changed(entered: Entered, was: Snapshot | None) -> set[str]:
    if was is None:
        return set()
    pairs = zip(Snapshot._fields, was, Snapshot.of(entered.side), strict=True)
    return {name for name, old, new in pairs if old != new and name not in entered.unread}


def _with_typed_hidden_powers(entered: Entered, catalog: Catalog) -> tuple[SideInputs, list[str]]:
    """Reads the move as players write it, "HP Grass". Also gives the parameters that this read."""
    side, understood = entered.side, []
    for slot in SLOTS:
        text = entered.unread.get(f"move{slot}")
        typed = typed_hidden_power(text[:50].strip(), catalog) if text else None
        if typed and (wanted := catalog.types.find(typed.type_name)):
            moves = list(side.moves)
            moves[slot - 1] = replace(moves[slot - 1], move=typed.move)
            side = replace(side, moves=tuple(moves), hidden_power=wanted)
            understood.append(f"move{slot}")
    return side, understood


def _loaded(
    entered: Entered, was: Snapshot | None, changed: set[str], catalog: Catalog
) -> Followed | None:
    """The side after a paste, a ready-made set or a trainer's Pokémon, if one was just chosen."""
    side = entered.side
    if side.paste:
        followed = _from_paste(side, side.paste, catalog)
    elif side.ready_set:
        pokemon = builds.ready_pokemon(side.ready_set.build, catalog)
        followed = Followed(_as_opponent(_brought_in(side, pokemon)))
    elif side.trainer and (changed & {"trainer", "slot"} if was else not side.species):
        followed = _from_trainer(side, side.trainer, "trainer" in changed, catalog)
    else:
        return None
    if followed.error:
        return followed
    if was:
        return replace(followed, overwritten=tuple(SIDE_PARAMS))
    spelled_out = [name for name in entered.given if name not in _SOURCES]
    merged = with_params_of(SIDE_LAYOUT, followed.side, side, spelled_out)
    return replace(followed, side=merged, overwritten=() if merged.trainer else _SOURCES)


def _from_paste(side: SideInputs, text: str, catalog: Catalog) -> Followed:
    try:
        paste = read_usable_paste(text, catalog, most=1)
    except Invalid as error:
        return Followed(side, error=("paste", str(error)))
    warnings = list(paste.warnings)
    if paste.has_more:
        warnings.append(_("The first set was loaded. My box takes whole teams."))
    return Followed(_brought_in(side, paste.sets[0].pokemon), warnings=tuple(warnings))


def _from_trainer(side: SideInputs, trainer: Trainer, is_new: bool, catalog: Catalog) -> Followed:
    slot = 1 if is_new else side.slot
    if slot > len(trainer.members):
        message = _("This trainer has %(count)s Pokémon.") % {"count": len(trainer.members)}
        return Followed(side, error=("slot", message))
    pokemon = builds.trainers_pokemon(trainer.members[slot - 1], catalog)
    loaded = replace(_as_opponent(_brought_in(side, pokemon)), trainer=trainer, slot=slot)
    return Followed(loaded, picked_trainer=is_new or not side.was)


def _brought_in(side: SideInputs, pokemon: Pokemon) -> SideInputs:
    """A fresh Pokémon. Only what belongs to the side stays."""
    return replace(
        inputs_of(pokemon),
        spikes=side.spikes,
        reflect=side.reflect,
        light_screen=side.light_screen,
        helping_hand=side.helping_hand,
        partner_plus_minus=side.partner_plus_minus,
        badges=side.badges,
        was=side.was,
    )


def _as_opponent(side: SideInputs) -> SideInputs:
    """Badges are the player's alone."""
    return replace(side, badges=BadgeInputs())


def _after_edits(entered: Entered, changed: set[str], catalog: Catalog) -> Followed:
    side, overwritten = entered.side, []
    if side.species and "species" in changed:
        side = _of_new_species(side, side.species, changed, catalog)
        reset = (*_OF_THE_INDIVIDUAL, "ability", "move")
        overwritten += [name for name in entered.unread if name.startswith(reset)]
    for slot in SLOTS:
        if f"move{slot}" in changed:
            moves = list(side.moves)
            moves[slot - 1] = MoveInputs(move=moves[slot - 1].move)
            side = replace(side, moves=tuple(moves))
            overwritten += [name for name in entered.unread if name.startswith(f"move{slot}_")]
    if side.hidden_power and "hidden_power" in changed:
        # Low IVs were entered on purpose, so they stay if the type allows it.
        low = [stat for stat in Stat if side.ivs[stat] < 30]
        followed = _with_hidden_power(side, side.hidden_power, low)
        if followed.error:
            followed = _with_hidden_power(side, side.hidden_power, [])
        overwritten += [name for name in entered.unread if name.startswith("iv_")]
        return replace(followed, overwritten=tuple(overwritten))
    return Followed(side, tuple(overwritten))


def _of_new_species(
    side: SideInputs, species: Species, changed: set[str], catalog: Catalog
) -> SideInputs:
    """What described the last Pokémon goes, unless it was changed along with the species."""
    blank = SideInputs()
    suggested = with_sensible_moves(side, species, catalog).moves
    return replace(
        side,
        ability=side.ability if "ability" in changed else None,
        moves=tuple(
            own if f"move{slot}" in changed else new
            for slot, own, new in zip(SLOTS, side.moves, suggested, strict=True)
        ),
        typed_stats=blank.typed_stats,
        gender=None,
        nickname="",
        shiny=False,
        base_stats=blank.base_stats,
        type1=None,
        type2=None,
        hp=None,
        flash_fire=False,
        intimidate=False,
        trainer=None,
        slot=blank.slot,
    )


def _from_link(entered: Entered) -> Followed:
    side = entered.side
    if not side.hidden_power:
        return Followed(side)
    given = [stat for stat in Stat if f"iv_{stat.key}" in entered.given]
    return _with_hidden_power(side, side.hidden_power, given)


def _with_hidden_power(side: SideInputs, wanted: Type, fixed: list[Stat]) -> Followed:
    if ivs := ivs_for_hidden_power(wanted.slug, side.ivs, fixed):
        return Followed(replace(side, ivs=ivs))
    message = _("No Hidden Power of this type comes from these IVs.")
    return Followed(side, error=("hidden_power", message))
