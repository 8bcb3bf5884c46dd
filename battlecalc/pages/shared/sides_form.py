"""The forms that have the field and one or more sides."""

from collections.abc import Mapping
from dataclasses import replace
from difflib import get_close_matches
from functools import cached_property
from typing import Any, ClassVar, Self

from django.http import HttpRequest

from battlecalc.engine.calculation import Calculation, Side
from battlecalc.engine.damage.hidden_power import hidden_power_type
from battlecalc.pages.fight_form.party_params import Verb
from battlecalc.pages.fight_form.picklists import hidden_power_name
from battlecalc.pages.fight_form.team_paste import PastedTeam
from battlecalc.pages.shared import party, side_checks
from battlecalc.pages.shared.arrivals import Scene, after_arrivals, has_doubles_trainer
from battlecalc.pages.shared.bare_species import with_sensible_moves
from battlecalc.pages.shared.commands import Setting, obeyed
from battlecalc.pages.shared.field import FIELD_PARAMS, FieldForm, FieldInputs
from battlecalc.pages.shared.following import Arrival, Entered, Followed, follow
from battlecalc.pages.shared.hints import side_hints
from battlecalc.pages.shared.portraits import caption_of, painter_for, seats_of
from battlecalc.pages.shared.side import (
    NEVER_LINKED,
    SideInputs,
    read_side,
    side_group,
)
from battlecalc.pages.shared.snapshot import Snapshot, remembered
from battlecalc.pages.shared.story_inputs import StoryInputs
from dex.games.story import Neighbours
from dex.records import Move, Trainer
from dex.stats import MAX_LEVEL
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.inputs import group, layout_of
from dex.web.macros import macros
from dex.web.params import quoted
from dex.web.query import query_string


class OneSideInputs(FieldInputs):
    a: SideInputs = side_group("a")


class MatchupInputs(OneSideInputs):
    b: SideInputs = side_group("b")
    story: StoryInputs = group(StoryInputs)


# These are the fight, which goes along from page to page.
MATCHUP_PARAMS = layout_of(MatchupInputs).params
EXAMPLE = {
    "a-species": "salamence",
    "a-nature": "adamant",
    "a-item": "choice-band",
    "a-ev_atk": "252",
    "a-ev_spe": "252",
    "a-move1": "earthquake",
    "a-move2": "rock-slide",
    "a-move3": "brick-break",
    "a-move4": "fire-blast",
    "b-species": "metagross",
    "b-nature": "adamant",
    "b-item": "leftovers",
    "b-ev_hp": "252",
    "b-ev_atk": "252",
    "b-move1": "meteor-mash",
    "b-move2": "earthquake",
    "b-move3": "rock-slide",
    "b-move4": "explosion",
}


# Tells the battle pages that a trainer beside a species means the whole team.
_KIND = ("a-kind", "b-kind")
# The parameters that have no input, and ride in the form unseen.
_UNSEEN = frozenset(
    [
        *("starter", "version", "player"),
        *(
            f"{side}-{name}"
            for side in "abcd"
            for name in ("slot", "fainted", "partner", "partner_stages", "from")
        ),
    ]
)
# These show their default as a placeholder, so that what was set stands out among them.
_QUIET_AT_DEFAULT = ("iv_", "ev_", "riv_", "ntv_", "stage_", "spikes")


class SidesForm(FieldForm):
    """The field and the `sides`, each of which is a `SideInputs` under its letter."""

    example: ClassVar[Mapping[str, str]] = EXAMPLE
    sides: tuple[str, ...] = ("a", "b")

    @classmethod
    def for_page(cls, request: HttpRequest) -> Self:
        form = super().for_page(request)
        form._leave_hints_and_snapshots()
        form._draw_parties()
        return form

    @classmethod
    def can_do_without(cls, name: str, data: Mapping[str, str]) -> bool:
        side = name.partition("-")[0]
        return any(
            data.get(f"{side}-{source}") for source in ("set", "trainer", "paste", "team", "pick")
        )

    def side(self, letter: str) -> SideInputs:
        inputs: SideInputs = getattr(self.inputs, letter)
        return inputs

    def party(self, letter: str) -> party.Party:
        side = self.side(letter)
        known = self._parties.get(letter)
        if not known or known[0] is not side:
            known = self._parties[letter] = side, party.party_of(side, self.catalog)
        return known[1]

    def lined_up(self, letter: str) -> list[Side]:
        """Each of `party(letter).members`. One that has fainted is given at full HP."""
        return [self.member_side(letter, place) for place in range(len(self.party(letter).members))]

    def member_side(self, letter: str, place: int) -> Side:
        """A member as it would come in, or as it stands if it is out."""
        lineup, side = self.party(letter), self.side(letter)
        if place == lineup.out and letter in self.built:
            return self.built[letter]
        member = lineup.members[place]
        inputs = party.brought_in(side, member)
        if self.inputs.doubles and place == lineup.partner:
            inputs = replace(inputs, stages=side.partner_stages)
        built = read_side(inputs, member.pokemon.species, self.rules, self.field, letter == "a")
        most = built.fighter.stats.hp
        if built.fighter.hp <= most:
            return built
        return replace(built, fighter=replace(built.fighter, hp=most))

    @cached_property
    def calculation(self) -> Calculation:
        return Calculation(self.rules, self.field, self.built["a"], self.built["b"])

    @property
    def story(self) -> StoryInputs:
        return getattr(self.inputs, "story", None) or StoryInputs()

    @property
    def game_played(self) -> str | None:
        """The foe's trainer's, or else that of the visitor's version."""
        if "b" in self.sides and (trainer := self.side("b").trainer):
            return trainer.game
        version = self.catalog.versions.get(self.data.get("version", ""))
        return version.game if version else None

    def neighbours(self, trainer: Trainer) -> Neighbours:
        mine = (each.pokemon.species for each in self.party("a").members)
        return self.story.neighbours(trainer, mine, self.catalog)

    def has_newcomer(self, letter: str) -> bool:
        """Whether the visitor has just changed who is out. In a link, nobody is new."""
        return letter in self._on_a_page and self._followed[letter].arrival >= Arrival.SWITCH

    def next_in(self, letter: str) -> int | None:
        """Which member comes in when the one that is out faints, on a page that can tell."""
        return None

    def prepare(self) -> None:
        self.built: dict[str, Side] = {}
        self._parties: dict[str, tuple[SideInputs, party.Party]] = {}
        self._follow_changes()
        for letter in self.sides:
            self.ignore_error(f"{letter}-was")
            side_checks.check(self, letter, self.side(letter))
            self._settle_hp(letter)
            self._warn_of_the_team(letter)
        if self.whole_page and not self.errors:
            self._complete_bare_link()
        super().prepare()
        unknown = self.data.keys() - self.params.keys() - MATCHUP_PARAMS.keys()
        for name in sorted(unknown.difference(_KIND))[:9]:
            if name[:2] in ("a-", "b-") or get_close_matches(name[:20], FIELD_PARAMS, cutoff=0.8):
                self.warnings.append(_("There is no parameter %(name)s.") % {"name": quoted(name)})

    def clean(self) -> None:
        rules, field = self.rules, self.field
        for side in self.sides:
            inputs = self.side(side)
            if not inputs.species:
                continue
            built = read_side(inputs, inputs.species, rules, field, is_player=side == "a")
            self.built[side] = built
            if built.fighter.hp > built.fighter.stats.hp:
                message = _("This is above its maximum HP, %(most)s.")
                self.add_error(f"{side}-hp", message % {"most": built.fighter.stats.hp})
            side_checks.warn_of_the_impossible(self, built.pokemon)
        if self.catalog.has_unknown_effects:
            parties = (self.party(side).members for side in self.sides)
            self.warn_of_unknown_effects(each.pokemon for members in parties for each in members)

    def pass_on_warnings(self, name: str, team: PastedTeam | None) -> None:
        self.warnings += [f"{self.label(name)}: {each}" for each in team.warnings] if team else []

    def shown(self, name: str) -> str:
        value = self.values[name]
        if isinstance(value, Move) and value.effect == "hidden-power" and name[0] in self.sides:
            kind = hidden_power_type(self.side(name[0]).ivs)
            return hidden_power_name(value, kind, self.catalog, active_language())
        if isinstance(value, PastedTeam) and self._is_out_of_sight(name) and value.fits_a_link:
            return value.link_text
        if name[2:].startswith(_QUIET_AT_DEFAULT) and not self.is_set(name):
            return ""
        return super().shown(name)

    def link_params(self) -> dict[str, str]:
        linked = super().link_params()
        for name in (f"{letter}-{name}" for letter in self.sides for name in NEVER_LINKED):
            if name not in self.unread:
                linked.pop(name, None)
        linked.pop("was", None)
        sides = {letter: self.side(letter) for letter in self.sides}
        for letter, side in sides.items():
            if side.team and side.species:  # Without a slot, the species would be a guest.
                linked.setdefault(f"{letter}-slot", "1")
        if has_doubles_trainer(sides):  # Without it, the link could turn a double battle back on.
            linked.setdefault("doubles", "0")
        return linked | self._passing_through

    def fight_params(self) -> dict[str, str]:
        """Both parties, the field and the rules: what every page of a fight understands."""
        fight = {name: text for name, text in self.link_params().items() if name in MATCHUP_PARAMS}
        return fight | {f"{side}-kind": "team" for side in "ab" if f"{side}-trainer" in fight}

    def fight_link(self) -> str:
        return query_string(self.fight_params())

    def shared_link(self) -> str:
        return self.fight_link() if self.is_of_the_fight and not self.is_example else ""

    @cached_property
    def is_of_the_fight(self) -> bool:
        """Whether the page is a view of the visitor's fight, and does not just borrow a side."""
        return isinstance(self.inputs, OneSideInputs) or "b-species" in self.params

    def matchup_params(self, foe: str = "b") -> dict[str, str]:
        """The field, side `a`, and `foe` as side `b`: what any page with two sides understands."""
        linked = self.link_params()
        kept = {name: text for name, text in linked.items() if not name.startswith("b-")}
        for name, text in linked.items():
            if name.startswith(f"{foe}-"):
                kept["b-" + name.removeprefix(f"{foe}-")] = text
        return {name: text for name, text in kept.items() if name in MATCHUP_PARAMS}

    @cached_property
    def _passing_through(self) -> dict[str, str]:
        """The part of the fight that this page has no use for, and keeps for the next."""
        names = (self.data.keys() - self.params.keys()) & MATCHUP_PARAMS.keys()
        return {name: self.data[name] for name in sorted(names)} if self.is_of_the_fight else {}

    def _is_out_of_sight(self, name: str) -> bool:
        """Whether the page gives this parameter of the fight no input to edit."""
        return name in ("a-team", "b-team")

    def _update_sides(self, sides: Mapping[str, SideInputs], overwriting: list[str]) -> None:
        changes: dict[str, Any] = {
            letter: side for letter, side in sides.items() if side is not self.side(letter)
        }
        if changes or overwriting:
            self.update(replace(self.inputs, **changes), overwriting)

    def _entered(self, side: str) -> Entered:
        prefix = f"{side}-"
        given = {name[2:]: text for name, text in self.typed.items() if name.startswith(prefix)}
        unread = frozenset(name[2:] for name in self.unread if name.startswith(prefix))
        return Entered(self.side(side), given, unread, self.game_played)

    def _follow_changes(self) -> None:
        sent = {letter: self.side(letter) for letter in self.sides}
        setting = Setting(
            self.catalog, self.inputs.doubles, self.game_played, self._my_level, self.neighbours
        )
        self._followed = {
            letter: obeyed(follow(self._entered(letter), self.catalog), side, setting)
            for letter, side in sent.items()
        }
        self._update_sides(
            {side: each.side for side, each in self._followed.items()},
            [
                f"{side}-{name}"
                for side, each in self._followed.items()
                for name in each.overwritten
            ],
        )
        for side, each in self._followed.items():
            self.warnings += each.warnings
            if each.error:
                name, message = each.error
                self.add_error(f"{side}-{name}", message)
        self._follow_arrivals(sent)

    def _my_level(self) -> int:
        lineup = self.party("a")
        return lineup.members[lineup.out].pokemon.level if lineup.members else MAX_LEVEL

    def _follow_arrivals(self, sent: Mapping[str, SideInputs]) -> None:
        before = {letter: was for letter, side in sent.items() if (was := Snapshot.last(side))}
        before |= {letter: Snapshot.of(side) for letter, side in sent.items() if side.pick}
        on_a_page: dict[str, Followed] = {
            letter: each
            for letter, each in self._followed.items()
            if letter in before or sent[letter].commands
        }
        self._on_a_page = on_a_page.keys()
        sides = {letter: self.side(letter) for letter in self.sides}
        scene = old = Scene(sides, self.inputs.weather, self.inputs.doubles)
        has_trainer = any(each.arrival is Arrival.TRAINER for each in self._followed.values())
        if has_trainer and not before and "doubles" not in self.typed:
            scene = scene._replace(doubles=has_doubles_trainer(sides))
        scene = after_arrivals(scene, on_a_page, before, self.catalog)
        if scene is not old:
            changes: dict[str, Any] = {"weather": scene.weather, "doubles": scene.doubles}
            changes.update(scene.sides)
            self.update(replace(self.inputs, **changes))
        for letter, each in on_a_page.items():
            stepped = any(
                verb in (Verb.NEXT, Verb.PREVIOUS) for verb, _place in sent[letter].commands
            )
            is_named = each.arrival is Arrival.TRAINER and not stepped
            if is_named and each.side.trainer and hasattr(self.inputs, "story"):
                story: dict[str, Any] = {"story": self.story.meeting(each.side.trainer)}
                self.update(replace(self.inputs, **story))

    def _settle_hp(self, letter: str) -> None:
        """A percentage becomes HP, and a newcomer has no more than these rules give it."""
        side = self.side(letter)
        is_typed = f"{letter}-hp" in self.data and not self.has_newcomer(letter)
        is_new = side.hp and self._followed[letter].arrival and not is_typed
        if not (side.species and (side.hp_percent or is_new)):
            return
        most = read_side(side, side.species, self.rules, self.field, letter == "a").fighter.stats.hp
        hp = max(1, round(most * side.hp_percent / 100)) if side.hp_percent else side.hp or most
        self._update_sides({letter: replace(side, hp=hp if hp < most else None)}, [])

    def _warn_of_the_team(self, letter: str) -> None:
        side, name = self.side(letter), f"{letter}-team"
        self.pass_on_warnings(name, side.team)
        if side.team and side.team.paste.has_more:
            message = _("%(field)s: only the first six of its Pokémon take part.")
            self.warnings.append(message % {"field": self.label(name)})
        if side.trainer and not party.trainer_of(side):
            self.warnings.append(f"{self.label(name)}: " + _("The paste is used, not the trainer."))

    def _complete_bare_link(self) -> None:
        """A link that names only a species, as the Pokédex's do, gets moves for it."""
        completed = {}
        for letter in self.sides:
            side = self.side(letter)
            is_bare = f"{letter}-species" in self.data and f"{letter}-ability" not in self.data
            if side.species and is_bare and not any(each.move for each in side.moves):
                completed[letter] = with_sensible_moves(
                    side, side.species, self.catalog, self.game_played
                )
        self._update_sides(completed, [])

    def _leave_hints_and_snapshots(self) -> None:
        sides = {}
        for letter in self.sides:
            side, prefix = self.side(letter), f"{letter}-"
            self._leave_hints(letter)
            refused = {name[2:] for name in self.unread | self.errors.keys() if name[:2] == prefix}
            sides[letter] = remembered(side, refused, self._followed[letter].loaded)
        self._update_sides(sides, [])

    def _leave_hints(self, letter: str) -> None:
        side = self.side(letter)
        shown = None if self.whole_page else Snapshot.last(side)
        hints = side_hints(side, self.built.get(letter), shown, self.rules, self.field)
        for slot, inputs in enumerate(side.moves, 1):
            name = f"{letter}-move{slot}"
            if inputs.move and inputs.move.effect == "hidden-power":
                hints[f"move{slot}"]["value"] = self.shown(name)
        for element, properties in hints.items():
            self.patch.setdefault(f"{letter}-{element}", {}).update(properties)

    def _draw_parties(self) -> None:
        painter = painter_for(self.catalog)
        for letter in self.sides if self.is_of_the_fight else ():
            lineup = self.party(letter)
            if not self.inputs.doubles:
                lineup = lineup._replace(partner=None)
            next_in = self.next_in(letter) if self.is_valid() else None
            seats = seats_of(lineup, next_in, self.rules, self.field)
            caption = caption_of(letter, self.side(letter), lineup, self.catalog)
            self.regions[f"{letter}-party"] = painter.strip(letter, seats)
            self.regions[f"{letter}-caption"] = painter.caption(caption)
            self.patch[f"{letter}-faint"] = {"hidden": lineup.is_alone or lineup.has_guest}
            before, after = self.neighbours(lineup.trainer) if lineup.trainer else (None, None)
            for button, trainer in (("previous", before), ("next", after)):
                self.patch[f"{letter}-{button}"] = {"disabled": trainer is None}
        linked = self.link_params()
        unseen = {name: linked[name] for name in linked if self._rides_unseen(name)}
        self.regions["carried"] = macros("shared/party.jinja").carried(unseen, self.shared_link())

    def _rides_unseen(self, name: str) -> bool:
        return name in _UNSEEN or name in self._passing_through


class OneSideForm(SidesForm):
    inputs: OneSideInputs
    example = {name: text for name, text in EXAMPLE.items() if name.startswith("a-")}
    sides = ("a",)
