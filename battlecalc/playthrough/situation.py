"""All that a team for one boss is chosen from, and the fight that it then has."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from battlecalc.engine.conditions import Field
from battlecalc.engine.rules import CARTRIDGE, RuleSet
from battlecalc.fight.circumstances import Circumstances, Hack
from battlecalc.fight.member import PartyMember
from battlecalc.fight.model import PARTY_SIZE, Badges, Fight, Party
from battlecalc.fight.picking import pick_trainer
from battlecalc.formats.saves.pokemon import computed_stats
from battlecalc.playthrough.model import Catch, Pick, Playthrough, Team
from battlecalc.playthrough.movepool import Means
from battlecalc.playthrough.owned import OwnedPokemon, name_of
from battlecalc.playthrough.progress import Cap, StoryProgress
from battlecalc.playthrough.stock import is_eaten, stock_of
from dex.records import NO_ITEM, Trainer


class Recruit(NamedTuple):
    """A Pokémon of the playthrough, as it is now."""

    catch: Catch
    member: PartyMember  # with its HP and status

    @property
    def name(self) -> str:
        return name_of(self.catch, self.member.pokemon)

    @property
    def full_hp(self) -> int:
        pokemon = self.member.pokemon
        return pokemon.typed_stats.hp or computed_stats(pokemon).hp


class Situation(NamedTuple):
    progress: StoryProgress
    boss: Trainer | None  # None when no boss is left. Of the League, the first who is not beaten.
    foes: list[Trainer]  # Those that one team must beat: the boss, or the whole League.
    cap: Cap | None
    recruits: dict[str, Recruit]  # the living, by key, in the playthrough's order
    means: Means
    dead_in_party: list[Recruit]  # They take up places in the game's party, and never fight.
    hack: Hack | None

    @property
    def key(self) -> str:
        """Under which the playthrough keeps its team."""
        return self.foes[0].slug if self.foes else ""

    @property
    def foes_left(self) -> list[Trainer]:
        """Those from the boss on."""
        return self.foes[self.foes.index(self.boss) :] if self.boss else []

    @property
    def party(self) -> list[Recruit]:
        return [each for each in self.recruits.values() if each.catch.box is None][:PARTY_SIZE]

    def is_over_the_cap(self, recruit: Recruit) -> bool:
        return bool(self.cap and recruit.member.pokemon.level > self.cap.level)

    def team_in(self, playthrough: Playthrough) -> Team:
        """The team that is kept for this boss. Until somebody is picked, it is the party."""
        team = playthrough.teams.get(self.key, Team())
        return Team(team.picks or tuple(Pick(each.catch.key) for each in self.party), team.at_cap)

    def fight(self, members: Sequence[PartyMember], foe: Trainer, rules: RuleSet) -> Fight:
        """Picking the trainer brings its weather, its partner, and a double battle if it is one.

        Between the League's fights the team is healed, and gets new berries while they last.
        """
        progress = self.progress
        if foe in self.foes and foe is not self.boss:
            members = [each.healed() for each in members]
        if foe in self.foes_left[1:]:
            members = list(self._with_berries_left(members, self.foes_left.index(foe)))
        party = Party.of(members)._replace(badges=Badges(**dict.fromkeys(progress.boosts, True)))
        badges, cap = frozenset(progress.badges), progress.own_cap
        known = Circumstances(rules is CARTRIDGE, progress.style, badges, cap=cap, hack=self.hack)
        field = Field(self.means.catalog)
        fight = Fight(rules, field, party, player=progress.player_choices, circumstances=known)
        return pick_trainer(fight, "b", foe)

    def _with_berries_left(
        self, members: Sequence[PartyMember], fights_before: int
    ) -> Iterator[PartyMember]:
        """Each fight is taken to use up every berry that is held. The first are served first."""
        left = Counter(self.means.stock.items)
        for member in members:
            left[member.pokemon.item.slug] -= fights_before
        for member in members:
            item = member.pokemon.item
            left[item.slug] -= 1
            if is_eaten(item) and left[item.slug] < 0:
                # It is no longer as the roster has it, so it must not follow the roster.
                yield member._replace(pokemon=replace(member.pokemon, item=NO_ITEM), origin="")
            else:
                yield member


def situation_of(
    playthrough: Playthrough, progress: StoryProgress, owned: list[OwnedPokemon], boss: str = ""
) -> Situation:
    """`boss` is a slug. Any that is not of this story stands for the next boss."""
    named = next((each for each in progress.bosses if each.slug == boss), progress.next_boss)
    foes = progress.fought_in_a_row(named) if named else []
    first = next((each for each in foes if not progress.is_beaten(each)), named)
    recruits = {
        each.catch.key: _recruit(each.catch, each.pasted)
        for each in owned
        if each.can_fight and each.pasted
    }
    split = max(progress.split, (first.split or 0) if first else 0)
    living = (each.member.pokemon for each in recruits.values())
    stock = stock_of(playthrough, living, split, progress.game.slug, progress.catalog)
    means = Means(progress.game, split, stock, progress.catalog)
    dead_in_party = [
        Recruit(catch, pasted)
        for catch, pasted, is_dead in owned
        if is_dead and pasted and catch.box is None and not catch.gone
    ]
    cap = progress.cap(first) if first else None
    return Situation(progress, first, foes, cap, recruits, means, dead_in_party, playthrough.hack)


def _recruit(catch: Catch, pasted: PartyMember) -> Recruit:
    is_hurt = catch.hp is not None and catch.hp < Recruit(catch, pasted).full_hp
    return Recruit(
        catch, pasted._replace(status=catch.status).with_hp(catch.hp if is_hurt else None)
    )
