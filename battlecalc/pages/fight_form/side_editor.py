"""Reads a side as a party, and makes the edits that the request asks of it."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

from battlecalc.fight import edits, entry, picking, roster_edits
from battlecalc.fight.edits import EditRefused
from battlecalc.fight.member import PartyMember, bare_member, ready_member
from battlecalc.fight.model import NO_BADGES, PARTY_SIZE, Badges, Fight, Party
from battlecalc.formats.paste import Paste, read_paste, read_usable_paste
from battlecalc.formats.paste.reading import MAX_SETS
from battlecalc.formats.roster import paste_of
from battlecalc.pages.fight_form.dependent_inputs import typed_health
from battlecalc.pages.fight_form.example_foe import with_boss_for_example
from battlecalc.pages.fight_form.party_params import Command, RosterUpdate, Verb
from battlecalc.pages.fight_form.reading import (
    BadSide,
    has_only,
    overlaid,
    read_party,
    with_linked_slot,
)
from battlecalc.pages.fight_form.side_inputs import (
    ONE_SHOT,
    SIDE_PARAMS,
    SLOTS,
    SideInputs,
)
from battlecalc.pages.fight_form.submitted_side import SubmittedSide
from battlecalc.pages.fight_form.team_paste import PastedTeam, TeamPaste
from battlecalc.pages.fight_form.writing import side_inputs_of
from dex.records import Species
from dex.stats import MAX_LEVEL, STAT_KEYS
from dex.translation import gettext as _
from dex.web.params import Invalid, quoted
from dex.web.picklists import SPECIES

# A change to one of these is an edit, which is made to the party as it was before.
_STRUCTURAL = ("species", "trainer", "slot")
_NAMES_A_SOURCE = frozenset({*ONE_SHOT, "trainer", "slot", "team", "hp_percent"})
_MOVES = tuple(f"move{slot}" for slot in SLOTS)
_RELOADEDS = tuple(f"{kind}_{key}" for kind in ("riv", "ntv") for key in STAT_KEYS)
_BUTTONS: dict[Verb, Callable[[Fight, str], Fight]] = {
    Verb.FAINT: edits.toggle_faint,
    Verb.HEAL: edits.heal,
    Verb.JOIN: edits.join,
    Verb.LEAVE: edits.leave,
    Verb.RESET: edits.reset,
    Verb.LEVEL_MOVES: edits.learn_level_moves,
    Verb.NEXT: picking.next_trainer,
    Verb.PREVIOUS: picking.previous_trainer,
    Verb.ENTER: picking.enter,
}
_BRINGS_ANOTHER_IN = (Verb.OUT, Verb.NEXT, Verb.PREVIOUS)
# Text that was refused in these inputs gives way to what the button puts there.
_OVERWRITES: dict[Verb, Collection[str]] = {
    Verb.HEAL: ("hp", "hp_percent"),
    Verb.RESET: SIDE_PARAMS,
    Verb.LEVEL_MOVES: _MOVES,
}


class SideEditor:
    """`side` is the fight's side that it edits. The solver's further foes stand in for b."""

    def __init__(self, submitted: SubmittedSide) -> None:
        self.submitted, self.form, self.catalog = submitted, submitted.form, submitted.catalog
        self.side = "a" if submitted.letter == "a" else "b"
        self.has_newcomer = False  # Whether an edit has changed who is out.
        self.is_loaded = False  # Whether a link left the set to a team, a trainer or a paste.
        self._party_as_sent = Party()
        self._pasted: PastedTeam | None = submitted.inputs.team
        self._overwritten: set[str] = set()
        self._failure: BadSide | None = None
        self._deliberate = submitted.inputs.deliberate

    def read(self, fight: Fight) -> Fight:
        """The fight with this side as it was before any edit."""
        try:
            party = self._linked_party() if self.submitted.is_link else self._party_before_edits()
        except BadSide as bad:
            self._failure, party = bad, Party()
        self._party_as_sent = party
        if party.members and (member := typed_health(self.submitted, party.active, fight)):
            party = party.with_active(member)
        return fight.with_party(self.side, party)

    def edit(self, fight: Fight) -> Fight:
        """One edit that is refused stops the rest."""
        inputs = self.submitted.inputs
        if self._failure:
            return fight
        try:
            if not self.submitted.is_link:
                fight = self._after_changes(fight, inputs)
            if inputs.roster:
                fight = self._after_roster(fight, inputs.roster)
            if inputs.pick:
                fight = self._after_pick(fight, inputs.pick)
            fight = self._after_commands(fight, inputs.commands)
            # In a link, buttons are pressed on a side that has only just come in.
            is_entering = self.is_loaded and inputs.commands and fight.party(self.side).members
            return picking.enter(fight, self.side) if is_entering else fight
        except BadSide as bad:
            self._failure = bad
            return fight

    def write(self, party: Party) -> None:
        """Puts the party in the form, unless the form already says just that."""
        submitted, sent = self.submitted, self.submitted.inputs
        asks_once = sent.commands or sent.pick or sent.roster
        if party is not self._party_as_sent or submitted.is_link or asks_once:
            if party.members or self._party_as_sent.members:
                inputs = side_inputs_of(party, self.catalog, self._pasted)
            else:
                inputs = replace(sent, pick=None, roster=None, commands=())
            submitted.take(replace(inputs, **self._outside_the_party(sent)), self._overwritten)
        if self._failure:
            submitted.add_error(self._failure.name, self._failure.message)
            self._failure = None

    def show(self, party: Party) -> None:
        """Brings up to date the two inputs that show more than their own value."""
        submitted, team = self.submitted, self.submitted.inputs.team
        if not party.members:
            return
        is_shown_fainted = submitted.text("hp") == "0"
        if not submitted.is_hidden("hp") and is_shown_fainted != party.active.fainted:
            self.form.show(submitted.prefix + "hp")
        if team and team.text and not (submitted.is_hidden("team") or submitted.is_refused("team")):
            shown = side_inputs_of(party, self.catalog, team, is_text_shown=True)
            submitted.update(team=shown.team, fainted=shown.fainted)

    def _outside_the_party(self, sent: SideInputs) -> dict[str, Any]:
        """The inputs that a party does not hold, and any that the visitor has yet to mend."""
        submitted = self.submitted
        names = ["hidden_power"] if f"{submitted.prefix}hidden_power" in self.form.errors else []
        if self._failure and self._failure.name in ("paste", "slot", "trainer"):
            names.append(self._failure.name)
        if submitted.is_refused("team") or (sent.team and sent.team.is_in_the_browser):
            names += ["team", "slot", "fainted"]
        if not submitted.is_hidden("hp"):
            names.append("hp_percent")
        kept = {name: getattr(sent, name) for name in names if name not in self._overwritten}
        return kept | {"deliberate": self._deliberate}

    def _linked_party(self) -> Party:
        """What a link spells out wins over the team, trainer, paste or set that it names."""
        given = self.submitted.given
        inputs = with_linked_slot(self.submitted.inputs, given)
        party = read_party(inputs, self.catalog)
        if inputs.paste or inputs.ready_set:
            members = self._pasted_members(inputs)
            waiting = Party() if party.trainer else party
            is_guest = _is_one_loose_set(members.sets)
            party = waiting.with_guest(members.sets[0]) if is_guest else Party.of(members.sets)
            party = party._replace(surplus=waiting.surplus if is_guest else members.rest)
        elif inputs.species or not party.members:
            return party
        self.is_loaded = True
        names = [name for name in given if name in SIDE_PARAMS and name not in _NAMES_A_SOURCE]
        return overlaid(party, replace(inputs, team=self._pasted), names, self.catalog)

    def _party_before_edits(self) -> Party:
        submitted, inputs = self.submitted, self.submitted.inputs
        if submitted.changed:
            undone = {n: submitted.last_value(n) for n in _STRUCTURAL if n in submitted.changed}
            if "team" in submitted.changed:
                undone["team"] = None  # The snapshot has only a digest of the last one.
            inputs = replace(inputs, **undone) if undone else inputs
        return read_party(inputs, self.catalog)

    def _after_changes(self, fight: Fight, inputs: SideInputs) -> Fight:
        changed, side = self.submitted.changed, self.side
        if inputs.paste or inputs.ready_set:
            return self._brought_in(self._after_paste(fight, inputs))
        if inputs.trainer and "trainer" in changed:
            try:
                return self._brought_in(picking.pick_trainer(fight, side, inputs.trainer))
            except EditRefused as refusal:
                raise BadSide("trainer", str(refusal)) from None
        if "trainer" in changed:
            fight = picking.dismiss_trainer(fight, side)
        elif "team" in changed:
            return self._after_new_text(fight, inputs)
        elif "slot" in changed:
            if not 0 < inputs.slot <= len(fight.party(side).team):
                raise BadSide("slot", has_only(len(fight.party(side).team), inputs))
            return self._brought_in(edits.put_in(fight, side, inputs.slot - 1))
        if inputs.species and "species" in changed:
            return self._after_new_species(fight, inputs, inputs.species)
        if not inputs.species:
            return fight.with_party(side, Party()) if "species" in changed else fight
        if "level" in changed:
            fight = edits.after_new_level(fight, side, self.submitted.last_value("level"))
        return self._after_new_ability(fight) if "ability" in changed else fight

    def _after_paste(self, fight: Fight, inputs: SideInputs) -> Fight:
        paste = self._pasted_members(inputs)
        if not _is_one_loose_set(paste.sets):
            return picking.pick_team(fight, self.side, paste.sets, paste.rest)
        fight = picking.pick_guest(fight, self.side, paste.sets[0])
        party = fight.party(self.side)
        if inputs.paste or party.team:
            return fight
        # A ready-made set on its own is no Pokémon of a run.
        return fight.with_party(self.side, party._replace(badges=NO_BADGES))

    def _pasted_members(self, inputs: SideInputs) -> Paste:
        if inputs.ready_set and not inputs.paste:
            return Paste([ready_member(inputs.ready_set, self.catalog)], [])
        text = (inputs.paste or "").replace("\r\n", "\n")
        try:
            paste = read_usable_paste(text, self.catalog, most=PARTY_SIZE)
        except Invalid as error:
            raise BadSide("paste", str(error)) from None
        if _is_one_loose_set(paste.sets):
            self.form.warnings += paste.warnings
        else:
            self._pasted = PastedTeam(text, paste)
        return paste

    def _after_new_text(self, fight: Fight, inputs: SideInputs) -> Fight:
        paste = inputs.team.paste if inputs.team else Paste([], [])
        if not paste.sets and inputs.trainer:
            return self._brought_in(picking.pick_trainer(fight, self.side, inputs.trainer))
        revised = picking.revise_team(fight, self.side, paste.sets, paste.rest, inputs.slot - 1)
        party = revised.party(self.side)
        self._overwritten.update(SIDE_PARAMS)
        self.has_newcomer = not party.members or party.active.pokemon.species is not inputs.species
        return revised

    def _after_new_species(self, fight: Fight, inputs: SideInputs, species: Species) -> Fight:
        before = fight.party(self.side)
        bare = bare_member(species, inputs.level, self.catalog, fight.game)
        fight = picking.pick_species(fight, self.side, bare)
        party, changed = fight.party(self.side), self.submitted.changed
        names = [name for name in (*_MOVES, "ability") if name in changed]
        # What was typed for a member of a team stays with that member.
        inherits = party.has_guest and not picking.is_visitors_own(before)
        inherited = self.submitted.deliberate if inherits else []
        names += [*inherited, *_RELOADEDS] if inherits else []
        typed = overlaid(party, inputs, SIDE_PARAMS.keys() & names, self.catalog)
        fight = self._brought_in(fight.with_party(self.side, typed))
        self._deliberate = ",".join(inherited)
        return self._after_new_ability(fight) if "ability" in changed else fight

    def _after_new_ability(self, fight: Fight) -> Fight:
        party, last = fight.party(self.side), self.submitted.last_value("ability")
        pokemon = replace(party.active.pokemon, ability=last or party.active.pokemon.ability)
        before = party.with_active(party.active._replace(pokemon=pokemon))
        return entry.after_entry(fight, self.side, replaced=before)

    def _after_roster(self, fight: Fight, update: RosterUpdate) -> Fight:
        side, before = self.side, fight.party(self.side)
        paste = self._rosters_members(update, before)
        self.form.warnings += paste.warnings if update.kind != "party" else []
        if update.kind == "changes":
            fight = roster_edits.take_changes(fight, side, paste.sets, set(update.removed))
        elif not paste.sets:
            raise BadSide("roster", " ".join([_("No set could be read."), *paste.warnings[:3]]))
        elif update.kind == "guest":
            fight = picking.pick_guest(fight, side, paste.sets[0])
        else:
            fight = roster_edits.take_party(fight, side, paste.sets, paste.rest)
        if update.badges is not None:
            badges = Badges._make(name in update.badges for name in Badges._fields)
            fight = roster_edits.take_badges(fight, side, badges)
        if side == "a":
            fight = _with_rosters_hack(fight, update)
        elif update.boss:
            met = with_boss_for_example(fight, update.boss, self.form.opening(self.catalog))
            fight = fight if met is fight else self._brought_in(met)
        after = fight.party(side)
        ids = [party.active.roster_id if party.members else None for party in (before, after)]
        return self._brought_in(fight) if ids[0] != ids[1] or update.kind == "guest" else fight

    def _rosters_members(self, update: RosterUpdate, party: Party) -> Paste:
        entries, team_param = update.pokemon, self.form.params[self.submitted.prefix + "team"]
        assert isinstance(team_param, TeamPaste)
        if update.kind == "changes":
            ids = {member.roster_id for member in party.members}
            teams = {member.team for member in party.team if member.team}
            entries = [each for each in entries if each.id in ids or each.team in teams]
        text = paste_of(entries, for_fight=True)
        try:
            paste = read_paste(
                text, self.catalog, team_param.most if update.kind == "party" else None
            )
        except Invalid as error:
            raise BadSide("roster", str(error)) from None
        if update.kind == "party":
            self._pasted = PastedTeam(text, paste)
        return paste

    def _after_pick(self, fight: Fight, slug: str) -> Fight:
        """As if it were chosen in the picker, at my level. The Pokédex's links join a fight so."""
        catalog = self.catalog
        if trainer := catalog.trainers.get(slug):
            try:
                return self._brought_in(picking.pick_trainer(fight, self.side, trainer))
            except EditRefused as refusal:
                raise BadSide("pick", str(refusal)) from None
        if ready := catalog.sets.get(slug):
            guest = ready_member(ready, catalog)
        elif species := catalog.species.find(slug):
            level = fight.a.active.pokemon.level if fight.a.members else MAX_LEVEL
            guest = bare_member(species, level, catalog, fight.game)
        else:
            raise BadSide("pick", SPECIES.not_found_message(catalog, slug, quoted(slug)))
        return self._brought_in(picking.pick_guest(fight, self.side, guest))

    def _after_commands(self, fight: Fight, commands: tuple[Command, ...]) -> Fight:
        """Applies the pressed buttons to the side, in order."""
        party = fight.party(self.side)
        # With a team that cannot be read, an edit would write the last one over its text.
        if not (commands and party.members) or self.submitted.is_refused("team"):
            return fight
        if len(commands) * len(party.members) > MAX_SETS:
            raise BadSide("do", _("With a team this large, press one button at a time."))
        for verb, slot in commands:
            before = fight
            try:
                fight = self._after_command(fight, verb, slot - 1)
            except EditRefused as refusal:
                self.form.warnings.append(str(refusal))
            self._overwritten.update(_OVERWRITES.get(verb, ()))
            if verb in _BRINGS_ANOTHER_IN and fight is not before:
                self._brought_in(fight)
        return fight

    def _after_command(self, fight: Fight, verb: Verb, place: int) -> Fight:
        if verb is Verb.OUT:
            return edits.put_in(fight, self.side, place)
        if verb is Verb.PARTNER:
            return edits.put_beside(fight, self.side, place)
        return _BUTTONS[verb](fight, self.side)

    def _brought_in(self, fight: Fight) -> Fight:
        """Notes that another Pokémon is out, so that nothing typed for the last one is left."""
        self.has_newcomer, self._deliberate = True, ""
        self._overwritten.update(SIDE_PARAMS)
        return fight


def _with_rosters_hack(fight: Fight, update: RosterUpdate) -> Fight:
    """Only a whole party can take the warning away, since any other update tells of a part."""
    ids = {member.roster_id for member in fight.a.members}
    hack = next((each.hack for each in update.pokemon if each.hack and each.id in ids), None)
    return fight.with_hack(hack) if hack or update.kind == "party" else fight


def _is_one_loose_set(members: list[PartyMember]) -> bool:
    """Such a paste is a guest, and any other is a new team."""
    return len(members) == 1 and not members[0].team
