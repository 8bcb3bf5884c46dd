"""The actions on the team for a boss. Each is refused if it asks for what cannot be had."""

from dataclasses import replace
from typing import Annotated

from msgspec import Meta, structs

from battlecalc.builds import MAX_MOVES
from battlecalc.fight.model import PARTY_SIZE
from battlecalc.playthrough.actions.base import Action, text_of
from battlecalc.playthrough.chores import Task, preparation
from battlecalc.playthrough.line_up import LineUp, line_up
from battlecalc.playthrough.model import ANY_BOX, MOST_OF_AN_ITEM, Pick, Playthrough, Slug, Team
from battlecalc.playthrough.owned import owned_pokemon
from battlecalc.playthrough.progress import StoryProgress
from battlecalc.playthrough.situation import Situation, situation_of
from battlecalc.playthrough.stock import Price
from dex.catalog import Catalog
from dex.records import NO_ITEM
from dex.translation import gettext as _
from dex.web.params import Invalid


class _OfABoss(Action, kw_only=True):
    boss: Slug = ""  # Empty for the next one.

    def situation(self, playthrough: Playthrough, catalog: Catalog) -> Situation:
        progress, owned = StoryProgress(playthrough, catalog), owned_pokemon(playthrough, catalog)
        return situation_of(playthrough, progress, owned, self.boss)


class SetTeam(_OfABoss):
    """A whole team at once. One with no picks is the party again."""

    team: Team = Team()

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> None:
        situation = self.situation(playthrough, catalog)
        if faults := line_up(self.team, situation).faults:
            raise Invalid(" ".join(faults))
        playthrough.teams[situation.key] = self.team


class Raise(_OfABoss):
    """What was chosen at the cap is kept while the team is looked at as it is."""

    at_cap: bool = False

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> None:
        key = self.situation(playthrough, catalog).key
        playthrough.teams[key] = Team(playthrough.teams.get(key, Team()).picks, self.at_cap)


class _OfAPokemon(_OfABoss, kw_only=True):
    key: Slug

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> list[str]:
        situation = self.situation(playthrough, catalog)
        if self.key not in situation.recruits:
            raise Invalid(_("That Pokémon is no longer in the run."))
        old = situation.team_in(playthrough)
        before = line_up(old, situation)
        living = {pick.key: pick for pick in old.picks if pick.key in situation.recruits}
        team = Team(tuple(self.change(dict(living), before)), old.at_cap)
        after = line_up(team, situation)
        if faults := [each for each in after.faults if each not in before.faults]:
            raise Invalid(" ".join(faults))
        playthrough.teams[situation.key] = team
        ousted = living.keys() - {self.key, *(pick.key for pick in team.picks)}
        message = _("The team was full, so %(name)s made room.")
        return [message % {"name": situation.recruits[key].name} for key in ousted]

    def change(self, picks: dict[str, Pick], lined_up: LineUp) -> list[Pick]:
        """`picks` are by key, in the team's order."""
        raise NotImplementedError

    def with_own(self, picks: dict[str, Pick], **changes: object) -> list[Pick]:
        if self.key not in picks:
            raise Invalid(_("That Pokémon is no longer in the team."))
        return list((picks | {self.key: structs.replace(picks[self.key], **changes)}).values())


class PutIn(_OfAPokemon):
    """In a full team it takes the last one's place."""

    def change(self, picks: dict[str, Pick], lined_up: LineUp) -> list[Pick]:
        others = list(picks.values())
        return others if self.key in picks else [*others[: PARTY_SIZE - 1], Pick(self.key)]


class TakeOut(_OfAPokemon):
    def change(self, picks: dict[str, Pick], lined_up: LineUp) -> list[Pick]:
        picks.pop(self.key, None)
        if not picks:
            raise Invalid(_("A team needs a Pokémon. Put another in first."))
        return list(picks.values())


class Lead(_OfAPokemon):
    def change(self, picks: dict[str, Pick], lined_up: LineUp) -> list[Pick]:
        return sorted(self.with_own(picks), key=lambda pick: pick.key != self.key)


class Evolve(_OfAPokemon):
    """The moves that only another stage can learn are dropped."""

    species: Slug = ""

    def change(self, picks: dict[str, Pick], lined_up: LineUp) -> list[Pick]:
        return self.with_own(picks, species=self.species, moves=())


class Teach(_OfAPokemon):
    """A move that it has in another slot changes places, and none empties the slot."""

    slot: Annotated[int, Meta(ge=0, lt=MAX_MOVES)] = 0
    move: Slug = ""

    def change(self, picks: dict[str, Pick], lined_up: LineUp) -> list[Pick]:
        own = (each.member.pokemon for each in lined_up.trials if each.key == self.key)
        slugs = [move.slug for pokemon in own for move in pokemon.moves]
        slugs += [""] * (MAX_MOVES - len(slugs))
        if self.move and self.move in slugs:
            slugs[slugs.index(self.move)] = slugs[self.slot]
        slugs[self.slot] = self.move
        return self.with_own(picks, moves=tuple(filter(None, slugs)))


class Hold(_OfAPokemon):
    """With none to spare, the item comes from another of the team."""

    item: Slug = ""

    def change(self, picks: dict[str, Pick], lined_up: LineUp) -> list[Pick]:
        holders = [
            each.key for each in lined_up.trials if each.member.pokemon.item.slug == self.item
        ]
        if holders and self.key not in holders and not lined_up.stock.can_pay(Price(self.item)):
            picks[holders[-1]] = structs.replace(picks[holders[-1]], item="")
        return self.with_own(picks, item=self.item)


class Prepare(_OfABoss):
    """The chores are done: the team becomes the party, and what it used is gone."""

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> None:
        situation = self.situation(playthrough, catalog)
        lined_up = line_up(situation.team_in(playthrough), situation)
        chores, bag, pc_items = preparation(lined_up, situation, playthrough)
        for task, who, *_details in chores:
            if who and task is Task.DEPOSIT:
                who.catch.box, who.catch.hp, who.catch.status = ANY_BOX, None, None
            elif who and task is Task.HEAL:
                who.catch.hp = who.catch.status = None
            elif who and task is Task.TAKE:
                empty_handed = replace(who.member.pokemon, item=NO_ITEM)
                who.catch.text = text_of(who.member._replace(pokemon=empty_handed))
        for trial in lined_up.trials:
            catch = trial.recruit.catch
            catch.text, catch.box, catch.day_care = text_of(trial.member), None, False
            playthrough.used_tutors += [price.tutor for price in trial.prices if price.tutor]
        places = {trial.key: place for place, trial in enumerate(lined_up.trials)}
        playthrough.pokemon.sort(key=lambda catch: places.get(catch.key, PARTY_SIZE))
        playthrough.bag = {slug: min(count, MOST_OF_AN_ITEM) for slug, count in bag.items()}
        playthrough.pc_items = pc_items
        playthrough.teams.pop(situation.key, None)
