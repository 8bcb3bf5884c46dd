"""How a side's other inputs follow a change: a new Pokémon, team, trainer, move, level or HP.

Every function here is pure. The form patches the page from the difference that `follow` makes.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from typing import NamedTuple

from battlecalc import builds
from battlecalc.engine.damage.hidden_power import ivs_for_hidden_power
from battlecalc.formats.paste import PastedSet, read_usable_paste
from battlecalc.formats.paste.reading import typed_hidden_power
from battlecalc.pages.fight_form.picklists import READY_SETS, TRAINERS
from battlecalc.pages.fight_form.team_paste import PARTY_SIZE, PastedTeam
from battlecalc.pages.shared import party
from battlecalc.pages.shared.bare_species import as_new_species, with_moves_for_its_level
from battlecalc.pages.shared.side import (
    HP_PERCENT,
    SIDE_LAYOUT,
    SIDE_PARAMS,
    SLOTS,
    BadgeInputs,
    MoveInputs,
    SideInputs,
)
from battlecalc.pages.shared.snapshot import Snapshot, build_of
from dex.catalog import Catalog
from dex.records import ReadySet, Trainer, Type
from dex.stats import Stat
from dex.translation import gettext as _
from dex.web.inputs import with_params_of
from dex.web.params import Invalid

_SOURCES = ("set", "paste", "trainer", "slot", "team")


class Entered(NamedTuple):
    """A side as it was sent. The names have no prefix."""

    side: SideInputs
    given: Mapping[str, str]  # The text of the parameters that had any.
    unread: frozenset[str]  # Those whose text could not be read.
    game: str | None = None  # Whose learnsets the suggested moves come from.


class Arrival(IntEnum):
    """What has just come onto the field, from the least to the most."""

    NOBODY = 0
    ABILITY = auto()  # The same Pokémon, with another ability.
    SWITCH = auto()  # Another of the party.
    PICK = auto()  # A Pokémon or a team from elsewhere.
    TRAINER = auto()


@dataclass(frozen=True)
class Followed:
    side: SideInputs
    arrival: Arrival = Arrival.NOBODY
    # The parameters whose unreadable text gives way to the new value.
    overwritten: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    error: tuple[str, str] | None = None  # A parameter's name, and the message.
    loaded: str = ""  # For the snapshot.


def arrived(side: SideInputs, arrival: Arrival, warnings: tuple[str, ...] = ()) -> Followed:
    """A Pokémon has come in, so nothing that was typed for the last one is left."""
    return Followed(side, arrival, tuple(SIDE_PARAMS), warnings, loaded=build_of(side))


def follow(entered: Entered, catalog: Catalog) -> Followed:
    """The side, once its other inputs have followed whatever the visitor has just changed."""
    was = Snapshot.last(entered.side)
    entered, understood = _as_players_write_it(entered, was, catalog)
    followed = _after_a_change(entered, was, catalog) if was else _from_link(entered, catalog)

    side, overwritten = followed.side, (*understood, *followed.overwritten)
    ability_is_free = "ability" not in entered.unread or "ability" in overwritten
    if side.species and not side.ability and ability_is_free:
        side = replace(side, ability=builds.first_ability(side.species, catalog))
    if side is followed.side and not understood:
        return followed
    return replace(followed, side=side, overwritten=overwritten)


def with_trainer(side: SideInputs, trainer: Trainer, catalog: Catalog) -> Followed:
    """Its first Pokémon comes out. Badges are the player's alone."""
    if not trainer.members:
        return Followed(side, error=("trainer", _has_only(0)))
    side = SideInputs(trainer=trainer, was=side.was)
    return arrived(party.with_slot_out(side, 1, catalog), Arrival.TRAINER)


def ready_member(ready: ReadySet, catalog: Catalog) -> PastedSet:
    return PastedSet(builds.ready_pokemon(ready.build, catalog), origin=ready.slug)


def _as_players_write_it(
    entered: Entered, was: Snapshot | None, catalog: Catalog
) -> tuple[Entered, list[str]]:
    """Reads "HP Grass" as a move, "75%" as HP, and a set or a trainer as the species."""
    side, given, understood = entered.side, dict(entered.given), []
    for slot, inputs in enumerate(side.moves, 1):
        if inputs.move and inputs.move.effect == "hidden-power":
            typed = typed_hidden_power(given.get(f"move{slot}", "").strip(), catalog)
            wanted = catalog.types.find(typed.type_name) if typed else None
            if wanted and (not was or wanted.slug != was.hidden_power):
                side = replace(side, hidden_power=wanted)
    if "hp" in entered.unread and given["hp"].strip().endswith("%"):
        try:
            side = replace(side, hp_percent=HP_PERCENT.parse(given["hp"].strip(), catalog))
            given["hp_percent"] = given.pop("hp")
            understood.append("hp")
        except Invalid:
            pass  # The error on the HP stands.
    if "species" in entered.unread:
        text = given["species"][:200]
        ready = READY_SETS.offered_as(catalog, text)
        trainer = None if ready else TRAINERS.offered_as(catalog, text)
        if ready or trainer:
            before = catalog.species.get(was.species) if was else None
            side = replace(side, species=before, ready_set=ready, trainer=trainer or side.trainer)
            del given["species"]
            understood += ["species", "trainer"] if trainer else ["species"]
            if trainer and was:  # Picking the same trainer again starts their battle afresh.
                side = replace(side, was=",".join(was._replace(trainer="")))
    return Entered(side, given, entered.unread.difference(understood), entered.game), understood


def _from_link(entered: Entered, catalog: Catalog) -> Followed:
    side, has_slot = entered.side, "slot" in entered.given
    members = party.stored_members(side, catalog)
    if side.team and side.species and not has_slot:
        side = replace(side, slot=party.GUEST)
    if side.paste or side.ready_set:
        followed = _from_a_source(side, catalog)
    elif side.species or not (members or side.trainer):
        return _with_linked_hidden_power(entered._replace(side=side))
    elif side.slot > len(members):
        name = "slot" if members else "trainer"
        return Followed(side, error=(name, _has_only(len(members), side)))
    else:
        slot = side.slot if has_slot and side.slot else party.first_standing(members)
        arrival = Arrival.TRAINER if party.trainer_of(side) else Arrival.PICK
        followed = arrived(party.with_slot_out(side, slot, catalog), arrival)
    if followed.error:
        return followed
    spelled_out = [name for name in entered.given if name in SIDE_PARAMS and name not in _SOURCES]
    merged = with_params_of(SIDE_LAYOUT, followed.side, side, spelled_out)
    return replace(followed, side=merged, overwritten=("set", "paste"))


def _after_a_change(entered: Entered, was: Snapshot, catalog: Catalog) -> Followed:
    side = entered.side
    changed = (Snapshot.last(side) or was).changes(side, entered.unread)
    if side.paste or side.ready_set:
        return _from_a_source(side, catalog)
    if not changed:
        return Followed(side)
    if side.trainer and "trainer" in changed:
        return with_trainer(side, side.trainer, catalog)
    if "trainer" in changed:
        side = party.with_members(side, [], catalog)
    elif "team" in changed:
        return _with_edited_team(side, catalog)
    elif "slot" in changed and was.slot.isdecimal():
        return switched(replace(side, slot=int(was.slot[:2])), side.slot, catalog)
    if side.species and "species" in changed:
        side, loaded = as_new_species(side, side.species, was, changed, catalog, entered.game)
        return replace(arrived(side, Arrival.PICK), loaded=loaded)
    return _after_edits(entered._replace(side=side), was, changed, catalog)


def switched(side: SideInputs, slot: int, catalog: Catalog) -> Followed:
    """The member at `slot` comes out, and the one that was out keeps its edits, HP and status."""
    count = len(party.stored_members(side, catalog))
    if not 0 < slot <= count:
        return Followed(side, error=("slot", _has_only(count, side)))
    return arrived(
        party.with_slot_out(party.put_away(side, catalog), slot, catalog), Arrival.SWITCH
    )


def _has_only(count: int, side: SideInputs | None = None) -> str:
    if side and side.team:
        return _("This team has %(count)s Pokémon.") % {"count": count}
    return _("This trainer has %(count)s Pokémon.") % {"count": count}


def _from_a_source(side: SideInputs, catalog: Catalog) -> Followed:
    """A ready-made set or a paste of one set is a guest. A longer paste is a new party."""
    if side.ready_set and not side.paste:
        guest = party.with_guest(side, ready_member(side.ready_set, catalog), catalog)
        return arrived(guest if guest.team else replace(guest, badges=BadgeInputs()), Arrival.PICK)
    text = (side.paste or "").replace("\r\n", "\n")
    try:
        paste = read_usable_paste(text, catalog, most=PARTY_SIZE)
    except Invalid as error:
        return Followed(side, error=("paste", str(error)))
    if len(paste.sets) == 1 and not paste.sets[0].team:
        guest = party.with_guest(side, paste.sets[0], catalog)
        return arrived(guest, Arrival.PICK, tuple(paste.warnings))
    side = replace(party.with_members(side, [], catalog), team=PastedTeam(text, paste))
    slot = party.first_standing(paste.sets)
    return arrived(party.with_slot_out(side, slot, catalog), Arrival.PICK)


def _with_edited_team(side: SideInputs, catalog: Catalog) -> Followed:
    """The team's text is the truth, so whoever is out is read from it again."""
    side = replace(side, trainer=party.trainer_of(side), fainted=frozenset())
    members = party.stored_members(side, catalog)
    if not members:
        return arrived(SideInputs(badges=side.badges, was=side.was), Arrival.PICK)
    slot = side.slot if 0 < side.slot <= len(members) else party.first_standing(members)
    loaded = party.with_slot_out(side, slot, catalog)
    if loaded.species is not side.species:
        return arrived(loaded, Arrival.PICK)
    return arrived(replace(loaded, stages=side.stages, intimidate=side.intimidate), Arrival.NOBODY)


def _after_edits(entered: Entered, was: Snapshot, changed: set[str], catalog: Catalog) -> Followed:
    side, overwritten = entered.side, []
    if "hp" in changed and "hp_percent" not in changed:
        side = replace(side, hp_percent=None)
        overwritten.append("hp_percent")
    elif "hp_percent" in changed and "hp" not in changed:
        side = replace(side, hp=None)
        overwritten.append("hp")
    if "level" in changed and was.level.isdecimal():
        side = with_moves_for_its_level(side, int(was.level[:3]), catalog, entered.game)
    for slot in SLOTS:
        if f"move{slot}" in changed:
            moves = list(side.moves)
            moves[slot - 1] = MoveInputs(move=moves[slot - 1].move)
            side = replace(side, moves=tuple(moves))
            overwritten += [name for name in entered.unread if name.startswith(f"move{slot}_")]
    followed = Followed(side)
    if side.hidden_power and "hidden_power" in changed:
        # Low IVs were entered on purpose, so they stay if the type allows it.
        low = [stat for stat in Stat if side.ivs[stat] < 30]
        followed = _with_hidden_power(side, side.hidden_power, low)
        if followed.error:
            followed = _with_hidden_power(side, side.hidden_power, [])
        overwritten += [name for name in entered.unread if name.startswith("iv_")]
    arrival = Arrival.ABILITY if "ability" in changed else Arrival.NOBODY
    return replace(followed, arrival=arrival, overwritten=tuple(overwritten))


def _with_linked_hidden_power(entered: Entered) -> Followed:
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
