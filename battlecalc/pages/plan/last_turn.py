"""The turn that was recorded last: its log, its switches, and the inputs for the HP after it."""

from itertools import groupby
from typing import Any, NamedTuple

from battlecalc.engine.battle import doubts
from battlecalc.engine.battle.events import Event, Kind
from battlecalc.engine.battle.member import Member
from battlecalc.engine.record.corrections import BAR_PIXELS, bar_of, hp_for_bar
from battlecalc.engine.record.journal import Journal
from battlecalc.engine.record.switches import Switch, switches
from battlecalc.pages.plan.recording import Recording, mark_of, typed_values
from battlecalc.presenters.narration import NOTABLE, Narrator
from dex.lazy_translation import gettext_lazy
from dex.translation import gettext as _
from dex.web.params import Label

_MOST_ALIKE = 8  # More switches than this for one roll, as Metronome has, are folded away.
# The bars tell these.
_UNTOLD = ("damage", "substitute-damage", "experience")
# The game shows no amounts, and here they are known only as ranges.
_WITHOUT_AMOUNTS: dict[Kind, Label] = {
    "hurt": gettext_lazy("{what} hurts {who}."),
    "recoil": gettext_lazy("{who} takes recoil."),
    "crash": gettext_lazy("{who} crashes."),
    "self-hit": gettext_lazy("Confused, {who} hits itself."),
    "heal": gettext_lazy("{what} heals {who}."),
}
# Where the log's sentence would not say whose luck it is. {by} made the move.
_SWITCHES: dict[Kind, Label] = {
    "critical": gettext_lazy("{by}: critical hit"),
    "miss": gettext_lazy("{who} misses"),
    "avoided": gettext_lazy("{by} misses {who}"),
    "fail": gettext_lazy("{who} fails"),
    "hits": gettext_lazy("{n} hits"),
    "damage": gettext_lazy("{by} hits {who}"),
    "self-hit": gettext_lazy("{who} hits itself"),
    "heal": gettext_lazy("{what} heals {who}"),
    "broke-free": gettext_lazy("{who} breaks out"),
}
_IN_A_DOUBLE: dict[Kind, Label] = {
    **_SWITCHES,
    "critical": gettext_lazy("{by}: critical hit on {who}"),
}


class SwitchButton(NamedTuple):
    text: str
    is_on: bool
    steps: str
    side: int  # Of the Pokémon whose luck it is.


class HpInput(NamedTuple):
    typed: int | None
    bar: int | None  # The pixels, if they were set.
    resting_bar: int  # Where the slider stands until then.
    surprise: tuple[int, int] | None  # What the turn left room for, if the input is outside it.


def last_turn(recording: Recording) -> dict[str, Any]:
    journal = recording.journal
    battle, narrator = journal.battle, Narrator(journal.battle)
    events = (battle.events or [])[journal.latest :]
    if guessed := journal.guessed_move:
        events = events[: guessed.at]
    standing = [member for member in battle.battlers if member.hp and recording.may_be_corrected]
    return {
        "latest": [
            (narrator.sentence(each, _WITHOUT_AMOUNTS), each.kind in NOTABLE)
            for each in events
            if _is_told(each)
        ],
        "switch_groups": _switch_groups(journal, narrator),
        "hp_inputs": {each.position: _hp_input(recording, each) for each in standing},
        "bar_pixels": BAR_PIXELS,
        "mark": mark_of(journal.steps),
        "steps_back": ",".join(journal.before_this_turn()) if recording.has_begun else None,
    }


def _is_told(event: Event) -> bool:
    """The game says nothing when a Quick Claw goes off."""
    is_a_claw = event.kind == "activate" and event.about.startswith("item:")
    return event.kind not in _UNTOLD and not is_a_claw


def _hp_input(recording: Recording, member: Member) -> HpInput:
    journal, position = recording.journal, member.position
    values, (least, most) = typed_values(journal.steps), recording.expected[position]
    typed, bar = values.get(("hp", position)), values.get(("bar", position))
    given = (typed, typed) if typed else hp_for_bar(bar, member.max_hp) if bar else (least, most)
    is_off = journal.course is not None and (given[1] < least or given[0] > most)
    # The rest of its digits may be on their way.
    is_off &= not any(str(hp).startswith(str(typed)) for hp in range(least, most + 1))
    middle = sum(doubts.hp_range(journal.battle, member)) // 2
    return HpInput(typed, bar, bar_of(middle, member.max_hp), (least, most) if is_off else None)


def _switch_groups(journal: Journal, narrator: Narrator) -> list[tuple[bool, list[SwitchButton]]]:
    """Each with whether it is folded away."""
    if journal.course is None or not journal.is_at_rest:
        return []
    found = switches(journal.course)
    if guessed := journal.guessed_move:
        found = [each for each in found if each.at <= journal.course.sightings.index(guessed)]
    groups = [
        [_button(journal, narrator, each) for each in alike]
        for _key, alike in groupby(found, key=lambda each: (each.at, each.sighting.event.kind))
    ]
    return [(len(buttons) > _MOST_ALIKE, buttons) for buttons in groups]


def _button(journal: Journal, narrator: Narrator, switch: Switch) -> SwitchButton:
    event, (side, place) = switch.sighting.event, switch.mover or switch.sighting.who
    who, is_double = narrator.names[event.side][event.member], journal.battle.arena.doubles
    if switch.is_of_the_order:
        words = _("%(name)s moves sooner") if is_double else _("%(name)s moves first")
        text, side = words % {"name": who}, event.side
    else:
        own = _IN_A_DOUBLE if is_double else _SWITCHES
        text = narrator.sentence(event, own, by=narrator.names[side][place]).removesuffix(".")
        side = side if event.kind in ("critical", "avoided", "hits", "damage") else event.side
    return SwitchButton(text, switch.is_on, ",".join(journal.steps_with(switch.leads_to)), side)
