"""The moves and the item that look best for one Pokémon, out of what is left of the stock."""

from collections.abc import Collection, Sequence
from operator import mul
from random import Random

from msgspec import Struct

from battlecalc.builds import MAX_MOVES
from battlecalc.playthrough.line_up import Trial
from battlecalc.playthrough.movepool import Means
from battlecalc.playthrough.stock import FREE, Price, Stock, is_eaten
from dex.records import Item, Move

# Each is a gain in the mean percentage of a foe's HP that its best attack takes.
_WORTH_A_SLOT = 1.0
_WORTH_THE_LAST_SLOT = 7.0  # Which otherwise goes to a status move.
_WORTH_PAYING = 2.5
# These are on the scale of `MoveWorths.tactics`.
_STATUS_WORTH_PAYING = 30
_USEFUL_STATUS = 25
_MOST_STATUS_MOVES = 2
_ITEM_WORTHS = {
    "leftovers": 1.0,
    "cure-status": 0.6,
    "shell-bell": 0.4,
    "evasion-up": 0.4,
    "focus-band": 0.35,
    "quick-claw": 0.3,
    "choice-band": 0.3,
    "scope-lens": 0.2,
    **dict.fromkeys(("cure-par", "cure-slp", "cure-psn", "cure-brn", "cure-confusion"), 0.2),
    "flinch": 0.15,
}


class MoveWorths(Struct, array_like=True):
    """By slug."""

    attacks: dict[str, list[int]]  # The percentage of each foe's HP that it takes.
    tactics: dict[str, int]  # Status moves, from 0 to 100.


def choose_moves(
    trial: Trial,
    worths: MoveWorths,
    weights: Sequence[float],
    stock: Stock,
    means: Means,
    in_the_team: Collection[str] = (),
) -> tuple[list[Move], Stock]:
    """The moves, and the stock after them. `weights` tell how much each foe matters to it."""
    known, of_hms = trial.recruit.member.pokemon.moves, means.hm_moves
    chosen = [move for move in known if move.slug in of_hms and not means.has_move_deleter]

    def on_offer(slugs: Collection[str]) -> dict[Move, Price]:
        return {
            move: payable[0]
            for move, sources in trial.movepool.items()
            if move.slug in slugs and move not in chosen
            if (payable := [each.price for each in sources if stock.can_pay(each.price)])
        }

    def damage(moves: list[Move]) -> float:
        rows = [worths.attacks[move.slug] for move in moves if move.slug in worths.attacks]
        best = map(max, zip(*rows, strict=True))
        return sum(map(mul, weights, best), 0.0) / sum(weights)

    while len(chosen) < MAX_MOVES:
        attacks, tactics, now = on_offer(worths.attacks), on_offer(worths.tactics), damage(chosen)
        gains = {
            move: damage([*chosen, move]) - now - _WORTH_PAYING * (price != FREE)
            for move, price in attacks.items()
        }
        uses = {
            move: worths.tactics[move.slug] * (0.7 if move.slug in in_the_team else 1)
            - _STATUS_WORTH_PAYING * (price != FREE)
            for move, price in tactics.items()
        }
        has_room = sum(not each.power for each in chosen) < _MOST_STATUS_MOVES
        wants_a_status = has_room and max(uses.values(), default=0) > _USEFUL_STATUS
        is_contested = wants_a_status and len(chosen) == MAX_MOVES - 1
        least_gain = _WORTH_THE_LAST_SLOT if is_contested else _WORTH_A_SLOT
        if max(gains.values(), default=0) > least_gain:
            move = max(gains, key=gains.__getitem__)
        elif wants_a_status:
            move = max(uses, key=uses.__getitem__)
        else:
            break
        chosen.append(move)
        stock = stock.after_paying((attacks | tactics)[move])
    return chosen, stock


def price_to_hold(item: Item, fights: int) -> Price:
    """A berry is eaten, so there must be one for each fight."""
    return Price(item.slug, fights if is_eaten(item) else 1)


def choose_item(
    trial: Trial, moves: list[Move], stock: Stock, means: Means, fights: int, rng: Random
) -> tuple[Item | None, Stock]:
    """The item, if any is of use, and the stock after it."""
    pokemon = trial.member.pokemon
    types = [move.type for move in moves if move.power]

    def worth(item: Item) -> float:
        if item.holders:
            return float(pokemon.species.slug in item.holders)
        if item.effect == "type-power":
            return 0.6 / (1 + types.index(item.boosted_type)) if item.boosted_type in types else 0
        if item.effect == "restore-hp":
            return min(0.9, item.amount / pokemon.level)
        return _ITEM_WORTHS.get(item.effect, 0)

    worths = {
        item: worth(item) * rng.uniform(0.5, 1.5) * (1.2 if item is pokemon.item else 1)
        for item in stock.items_to_hold(means.catalog)
        if stock.can_pay(price_to_hold(item, fights)) and worth(item)
    }
    best = max(worths, key=worths.__getitem__, default=None)
    return best, stock.after_paying(price_to_hold(best, fights)) if best else stock
