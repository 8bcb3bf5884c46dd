"""A team as it will fight: each pick made real from one stock, so that nothing is used twice."""

from dataclasses import replace
from typing import NamedTuple

from battlecalc import builds
from battlecalc.builds import MAX_MOVES
from battlecalc.engine.pokemon import ZEROS, Pokemon
from battlecalc.fight.member import PartyMember
from battlecalc.playthrough.model import Pick, Team
from battlecalc.playthrough.movepool import (
    KNOWN,
    Movepool,
    Source,
    Stage,
    movepool,
    stages,
    usual_moves,
)
from battlecalc.playthrough.situation import Recruit, Situation
from battlecalc.playthrough.stock import Price, Stock
from dex.mechanics.species import stages_of
from dex.records import NO_ITEM, Item, Move, Named
from dex.translation import active_language
from dex.translation import gettext as _


class Trial(NamedTuple):
    """One Pokémon as it would be for the fight, and what else it could be."""

    recruit: Recruit
    member: PartyMember
    stage: Stage
    lessons: dict[Move, Source]  # The moves that it has yet to learn.
    stages: list[Stage]
    movepool: Movepool

    @property
    def key(self) -> str:
        return self.recruit.catch.key

    @property
    def prices(self) -> list[Price]:
        """What it uses up, apart from the item that it holds."""
        return [*self.stage.prices, *(source.price for source in self.lessons.values())]


class LineUp(NamedTuple):
    trials: list[Trial]
    stock: Stock  # What is left.
    faults: list[str]  # What the team asks for and cannot have, each as a sentence.

    @property
    def members(self) -> list[PartyMember]:
        return [each.member for each in self.trials]


def line_up(team: Team, situation: Situation) -> LineUp:
    """It never fails, since a later save can take away what a kept team relies on.

    Whatever cannot be had is left as it is, with a fault. Earlier picks are served first.
    """
    builder = _Builder(situation, team.at_cap)
    picks = [pick for pick in team.picks if pick.key in situation.recruits]
    if len(picks) < len(team.picks):
        builder.faults.append(_("A Pokémon that was picked is dead or gone, and is left out."))
    trials = [builder.trial(pick) for pick in picks]
    # An item that was chosen for one Pokémon comes before one that another happens to hold.
    by_priority = sorted(picks, key=lambda pick: pick.item is None)
    items = {pick.key: builder.item(pick) for pick in by_priority}
    return LineUp(
        [_holding(each, items[each.key]) for each in trials], builder.stock, builder.faults
    )


def on_its_own(key: str, at_cap: bool, situation: Situation) -> Trial:
    """A Pokémon with nothing chosen for it."""
    return line_up(Team((Pick(key),), at_cap), situation).trials[0]


class _Builder:
    def __init__(self, situation: Situation, at_cap: bool) -> None:
        self.situation, self.means = situation, situation.means
        self.catalog, self.stock = self.means.catalog, self.means.stock
        self.cap = situation.cap.level if at_cap and situation.cap else 0
        self.faults: list[str] = []

    def trial(self, pick: Pick) -> Trial:
        recruit = self.situation.recruits[pick.key]
        pokemon = recruit.member.pokemon
        level = max(pokemon.level, self.cap)
        possible = stages(pokemon, level, self.means)
        stage = self._stage(pick, recruit, possible)
        pool = movepool(pokemon, stage, level, self.means)
        moves = self._moves(pick, recruit, stage, pool)
        grown = replace(pokemon, moves=tuple(moves))
        if (level, stage.species) != (pokemon.level, pokemon.species):
            ability = builds.ability_in_same_slot(pokemon, stage.species, self.catalog)
            grown = replace(
                grown,
                species=stage.species,
                ability=ability if stage.evolutions else pokemon.ability,
                level=level,
                typed_stats=ZEROS,
            )
        member = _with_set(recruit.member.healed() if self.cap else recruit.member, grown)
        lessons = {move: source for move, source in moves.items() if source is not KNOWN}
        return Trial(recruit, member, stage, lessons, possible, pool)

    def item(self, pick: Pick) -> Item:
        recruit, items = self.situation.recruits[pick.key], self.catalog.items
        own = recruit.member.pokemon.item
        wanted = own if pick.item is None else items.get(items.renamed(pick.item), NO_ITEM)
        if self._pay([Price(wanted.slug)]) and (wanted.slug or not pick.item):
            return wanted
        if pick.item:
            message = _("%(name)s cannot hold %(what)s: you have none to spare.")
            self._fault(message, recruit, wanted if wanted.slug else pick.item)
        return NO_ITEM

    def _stage(self, pick: Pick, recruit: Recruit, possible: list[Stage]) -> Stage:
        """By default it evolves as far as levels alone take it."""
        slug = self.catalog.species.renamed(pick.species)
        chosen = next((each for each in possible if each.species.slug == slug), None)
        if chosen and self._pay(chosen.prices):
            return chosen
        if slug and slug not in stages_of(recruit.member.pokemon.species.slug, self.catalog):
            message = _("%(name)s cannot evolve into %(what)s yet.")
            self._fault(message, recruit, self.catalog.species.get(slug, slug))
        return [each for each in possible if each.is_by_level_alone][-1]

    def _moves(
        self, pick: Pick, recruit: Recruit, stage: Stage, pool: Movepool
    ) -> dict[Move, Source]:
        known = recruit.member.pokemon.moves
        usual = [move.slug for move in usual_moves(known, stage, self.means)]
        slugs = list(dict.fromkeys(map(self.catalog.moves.renamed, pick.moves or usual)))
        moves: dict[Move, Source] = {}
        for slug in self._with_hm_moves(slugs, recruit):
            move = self.catalog.moves.get(slug)
            sources = pool.get(move, []) if move else []
            source = next((each for each in sources if self.stock.can_pay(each.price)), None)
            if move and source:
                moves[move], self.stock = source, self.stock.after_paying(source.price)
            elif sources:
                message = _("%(name)s cannot learn %(what)s: another of the team uses it up.")
                self._fault(message, recruit, move or slug)
            else:
                self._fault(_("%(name)s cannot learn %(what)s yet."), recruit, move or slug)
        # The game has a Pokémon forget a move only to make room.
        forgotten = [move for move in known if move not in moves]
        return moves | dict.fromkeys(forgotten[: MAX_MOVES - len(moves)], KNOWN)

    def _with_hm_moves(self, slugs: list[str], recruit: Recruit) -> list[str]:
        if self.means.has_move_deleter:
            return slugs
        of_hms = self.means.hm_moves
        stuck = {move.slug: move for move in recruit.member.pokemon.moves if move.slug in of_hms}
        slugs = slugs + [slug for slug in stuck if slug not in slugs]
        for slug in slugs[MAX_MOVES:]:
            message = _("%(name)s cannot forget %(what)s until you reach the Move Deleter.")
            self._fault(message, recruit, stuck.get(slug, slug))
            slugs.remove(next(each for each in reversed(slugs) if each not in stuck))
        return slugs

    def _pay(self, prices: list[Price]) -> bool:
        """All of them, or none."""
        stock = self.stock
        for price in prices:
            if not stock.can_pay(price):
                return False
            stock = stock.after_paying(price)
        self.stock = stock
        return True

    def _fault(self, message: str, recruit: Recruit, what: Named | str) -> None:
        text = what if isinstance(what, str) else what.name_in(active_language())
        self.faults.append(message % {"name": recruit.name, "what": text})


def _with_set(member: PartyMember, pokemon: Pokemon) -> PartyMember:
    return member if pokemon == member.pokemon else member.with_pokemon(pokemon)


def _holding(trial: Trial, item: Item) -> Trial:
    return trial._replace(member=_with_set(trial.member, replace(trial.member.pokemon, item=item)))
