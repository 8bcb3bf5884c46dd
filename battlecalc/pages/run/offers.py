"""What the page offers for one Pokémon of the team: its moves, items and evolutions."""

from statistics import fmean
from typing import NamedTuple

from battlecalc import builds
from battlecalc.builds import MAX_MOVES
from battlecalc.pages.run.wording import evolution_note, source_note
from battlecalc.playthrough.line_up import LineUp, Trial
from battlecalc.playthrough.movepool import KNOWN, Source
from battlecalc.playthrough.situation import Situation
from battlecalc.playthrough.stock import Price, Stock
from dex.records import Move, Named, Trainer
from dex.translation import active_language
from dex.translation import gettext as _

_MOST_SUGGESTIONS = 4
_FAIR_SHARE = 0.25  # of its best attack's worth, below which another is not suggested
_SOURCE_ORDER = ("known", "level", "machine", "tutor", "relearner")


class Offer(NamedTuple):
    record: Named
    note: str = ""  # where it comes from
    is_open: bool = True  # If not, another of the team has used it up.


class Offers(NamedTuple):
    moves: list[list[Offer]]  # For each slot that it fills, and the first that is empty.
    items: list[Offer]
    species: list[Offer]
    suggestions: list[tuple[int, Offer]]  # Attacks that are worth a look, each with a slot.


def offers_for(trial: Trial, lined_up: LineUp, situation: Situation, foe: Trainer | None) -> Offers:
    catalog, own = situation.means.catalog, trial.member.pokemon.moves
    moves = []
    for move in [*own, None][:MAX_MOVES]:
        lesson = trial.lessons.get(move) if move else None
        stock = lined_up.stock.after_refund(lesson.price) if lesson else lined_up.stock
        moves.append(_moves(trial, stock, situation))
    species = [Offer(each.species, evolution_note(each, catalog)) for each in trial.stages]
    suggestions = _suggestions(trial, moves, situation, foe) if foe else []
    return Offers(moves, _items(trial, lined_up, situation), species, suggestions)


def _moves(trial: Trial, stock: Stock, situation: Situation) -> list[Offer]:
    def source_of(move: Move) -> Source | None:
        payable = (each for each in trial.movepool[move] if stock.can_pay(each.price))
        return trial.lessons.get(move) or next(payable, None)

    offers = []
    for move, sources in trial.movepool.items():
        source = source_of(move)
        shown = source or sources[0]
        note = "" if shown is KNOWN else source_note(shown, situation.means.catalog)
        offers.append((_SOURCE_ORDER.index(shown.kind), Offer(move, note, bool(source))))
    return [offer for _rank, offer in sorted(offers, key=lambda pair: pair[0])]


def _items(trial: Trial, lined_up: LineUp, situation: Situation) -> list[Offer]:
    """One that another of the team holds is offered with that one's name."""
    means, own = situation.means, trial.member.pokemon.item
    holders = {each.member.pokemon.item: each.recruit.name for each in lined_up.trials}
    held = [item for item in (own, trial.recruit.member.pokemon.item) if item.slug]
    offers = []
    for item in dict.fromkeys([*held, *means.stock.items_to_hold(means.catalog)]):
        if item is own or lined_up.stock.can_pay(Price(item.slug)):
            offers.append(Offer(item))
        elif item in holders:
            offers.append(Offer(item, _("from %(name)s") % {"name": holders[item]}))
    return sorted(offers, key=lambda offer: offer.record.name_in(active_language()))


def _suggestions(
    trial: Trial, by_slot: list[list[Offer]], situation: Situation, foe: Trainer
) -> list[tuple[int, Offer]]:
    """Its best new attack of each type, by a rough worth against the foe's types.

    Each goes in an empty slot, or else over its attack of that type, or else over its least.
    """
    catalog, pokemon = situation.means.catalog, trial.member.pokemon
    foes_types = [catalog.species[each.species].types for each in foe.members]
    of_hms = situation.means.hm_moves

    def worth(move: Move) -> float:
        effect = fmean(catalog.chart.multiplier(move.type, types) for types in foes_types)
        return builds.attack_worth(move, pokemon.species, catalog) * effect

    attacks = sorted(filter(builds.is_dependable_attack, trial.movepool), key=worth, reverse=True)
    free = [move for move in pokemon.moves if move.slug not in of_hms]
    found: dict[str | None, tuple[int, Offer]] = {}
    for move in (each for each in attacks if worth(each) >= _FAIR_SHARE * worth(attacks[0])):
        rivals = [each for each in pokemon.moves if each.type == move.type and each.power]
        if move.type in found or worth(move) <= max(map(worth, rivals), default=0):
            continue
        replaced = min([each for each in rivals if each in free] or free, key=worth, default=None)
        if len(pokemon.moves) < MAX_MOVES:
            slot = len(pokemon.moves)
        elif replaced and worth(replaced) < worth(move):
            slot = pokemon.moves.index(replaced)
        else:
            continue
        if (offer := next(each for each in by_slot[slot] if each.record is move)).is_open:
            found[move.type] = slot, offer
    return list(found.values())[:_MOST_SUGGESTIONS]
