"""A fight: two parties, who is out, the field and the rules. Every value here is immutable."""

from collections.abc import Sequence
from typing import NamedTuple

from battlecalc.builds import MAX_MOVES
from battlecalc.engine.conditions import NO_STAGES, Field, Stages
from battlecalc.engine.rules import CARTRIDGE, RuleSet
from battlecalc.fight.circumstances import Circumstances, Hack
from battlecalc.fight.member import PartyMember
from battlecalc.fight.mid_battle import MidBattle, line_ups_of
from dex.games.story import Neighbours, PlayerChoices, neighbours, starters
from dex.mechanics.species import stages_of
from dex.records import Trainer

PARTY_SIZE = 6
OTHER_SIDE = {"a": "b", "b": "a"}


class MoveSlot(NamedTuple):
    """Where a move stands among the calculator's four, and how it is being used."""

    number: int  # From 1. The slots before it may be empty.
    use_count: int | None = None  # Such as Rollout's turn, or Magnitude's number.
    boosted: bool = False


_SLOTS_IN_ORDER = tuple(MoveSlot(number) for number in range(1, MAX_MOVES + 1))


class Volatiles(NamedTuple):
    """What the Pokémon that is out loses when it leaves the field."""

    stages: Stages = NO_STAGES
    toxic_count: int = 1
    seeded: bool = False
    cursed: bool = False
    identified: bool = False
    charge: bool = False
    flash_fire: bool = False
    focus_energy: bool = False
    dire_hit: bool = False
    intimidate: bool = False  # Its Intimidate has fired, on the foe that is out now.
    # One for each of its moves, in their order.
    slots: tuple[MoveSlot, ...] = _SLOTS_IN_ORDER


class SideConditions(NamedTuple):
    """What holds for a side until the battle ends, whoever is out."""

    spikes: int = 0
    reflect: bool = False
    light_screen: bool = False
    helping_hand: bool = False
    partner_plus_minus: bool = False


class Badges(NamedTuple):
    badge_atk: bool = False
    badge_def: bool = False
    badge_special: bool = False
    badge_spe: bool = False


# What the first, third, fifth and seventh badges raise, in every game.
BOOSTS = {1: "badge_atk", 3: "badge_spe", 5: "badge_def", 7: "badge_special"}
NO_VOLATILES = Volatiles()
NO_CONDITIONS = SideConditions()
NO_BADGES = Badges()


class Party(NamedTuple):
    """One side of a fight. A place is an index into `members`."""

    members: tuple[PartyMember, ...] = ()
    out: int = 0
    # The one that is out as it came in, before any edit. None if it is a guest: a Pokémon that is
    # being tried and is not of the team. It is the last member, and goes when another comes in.
    came_in_as: PartyMember | None = None
    trainer: Trainer | None = None
    chosen_partner: int | None = None
    partner_stages: Stages = NO_STAGES
    volatiles: Volatiles = NO_VOLATILES
    conditions: SideConditions = NO_CONDITIONS
    badges: Badges = NO_BADGES
    surplus: str = ""  # The part of a paste past the sixth set, which is kept unread.

    @classmethod
    def of(cls, team: Sequence[PartyMember], out: int | None = None) -> "Party":
        """By default, the first who stands is out."""
        if out is None:
            out = next((place for place, each in enumerate(team) if not each.fainted), 0)
        return cls(tuple(team), out, team[out]) if team else cls()

    @property
    def active(self) -> PartyMember:
        """The one that is out. An empty party has none."""
        return self.members[self.out]

    @property
    def has_guest(self) -> bool:
        return bool(self.members) and self.came_in_as is None

    @property
    def team(self) -> tuple[PartyMember, ...]:
        """The members without the guest. A lone Pokémon is the guest of an empty team."""
        return self.members[:-1] if self.has_guest else self.members

    @property
    def standing(self) -> list[int]:
        return [place for place, member in enumerate(self.members) if not member.fainted]

    @property
    def partner(self) -> int | None:
        """Who stands beside the one that is out, if the battle is double."""
        others = [place for place in self.standing if place != self.out]
        return self.chosen_partner if self.chosen_partner in others else next(iter(others), None)

    def with_active(self, member: PartyMember) -> "Party":
        members = (*self.members[: self.out], member, *self.members[self.out + 1 :])
        return self._replace(members=members)

    def with_intimidate(self, has_fired: bool) -> "Party":
        return self._replace(volatiles=self.volatiles._replace(intimidate=has_fired))

    def with_out(self, place: int) -> "Party":
        """The one that leaves keeps its edits, HP and status, and loses its volatiles."""
        team = self.team
        return self._replace(
            members=team, out=place, came_in_as=team[place], volatiles=NO_VOLATILES
        )

    def with_guest(self, guest: PartyMember) -> "Party":
        """It is there to be tried, so it stands even if its set says that it has fainted."""
        team, guest = self.team, guest._replace(fainted=False)
        return self._replace(
            members=(*team, guest), out=len(team), came_in_as=None, volatiles=NO_VOLATILES
        )


class Fight(NamedTuple):
    """Side `a` is the visitor's."""

    rules: RuleSet
    field: Field
    a: Party = Party()
    b: Party = Party()
    player: PlayerChoices = PlayerChoices()
    bosses_only: bool = False  # Whether the next trainer is the next boss.
    circumstances: Circumstances = Circumstances()

    def party(self, side: str) -> Party:
        return self.a if side == "a" else self.b

    def with_party(self, side: str, party: Party) -> "Fight":
        return self._replace(a=party) if side == "a" else self._replace(b=party)

    @property
    def game(self) -> str | None:
        """The foe's trainer's, or else that of the visitor's version."""
        if self.b.trainer:
            return self.b.trainer.game
        version = self.field.catalog.versions.get(self.player.version)
        return version.game if version else None

    def with_hack(self, hack: Hack | None) -> "Fight":
        return self._replace(circumstances=self.circumstances._replace(hack=hack))

    @property
    def line_ups(self) -> int:
        return line_ups_of(
            *[[each.pokemon for each in party.members] for party in (self.a, self.b)]
        )

    @property
    def mid_battle(self) -> MidBattle | None:
        """None while the teams or the kind of battle are not those that it was read for."""
        mid, teams = self.circumstances.mid_battle, (self.a.members, self.b.members)
        if mid is None or self.rules is not CARTRIDGE or mid.doubles != self.field.doubles:
            return None
        own_size = mid.sides[0].second_team_from or PARTY_SIZE
        fits = (
            mid.line_ups == self.line_ups
            and max(map(len, teams)) <= PARTY_SIZE
            and all(each.place < len(teams[at & 1]) for at, each in enumerate(mid.battlers))
            and any(place < own_size for place in self.a.standing)
        )
        return mid if fits else None

    def without_mid_battle(self) -> "Fight":
        return self._replace(circumstances=self.circumstances._replace(mid_battle=None))

    def max_hp(self, member: PartyMember) -> int:
        return self.rules.stats(member.overridden(), self.field).hp

    def neighbours(self, trainer: Trainer) -> Neighbours:
        """Whom the visitor meets before and after `trainer`.

        With no starter given, one in the visitor's party is taken for it.
        """
        catalog, given = self.field.catalog, self.player
        possible = catalog.memo(("starters", trainer.game), lambda: starters(catalog, trainer.game))
        families = (stages_of(each.pokemon.species.slug, catalog)[-1] for each in self.a.members)
        game = catalog.games.get(trainer.game)
        player = PlayerChoices(
            next((each for each in (given.starter, *families) if each in possible), ""),
            given.version if game and given.version in game.versions else "",
            given.player if given.player in ("boy", "girl") else "",
        )
        return neighbours(catalog, trainer, player, bosses_only=self.bosses_only)
