"""What the player must do in the game to turn their party into a team."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from battlecalc.engine.battle.bag import BAG_EFFECTS
from battlecalc.playthrough.line_up import LineUp, Trial
from battlecalc.playthrough.model import MOST_OF_AN_ITEM, Playthrough
from battlecalc.playthrough.movepool import Source
from battlecalc.playthrough.situation import Recruit, Situation
from battlecalc.playthrough.stock import counts_today, is_eaten
from dex.records import Item, Move, Named, Trainer


class Task(StrEnum):
    FETCH = auto()  # an item from the PC
    TAKE = auto()  # the item that it holds
    DEPOSIT = auto()
    WITHDRAW = auto()
    LEVEL = auto()
    EVOLVE = auto()
    DELETE = auto()  # an HM's move
    TEACH = auto()
    GIVE = auto()
    HEAL = auto()
    LEAD = auto()


class Chore(NamedTuple):
    task: Task
    who: Recruit | None = None
    what: Named | None = None  # an item, a move or a species
    number: int = 0  # a level, or how many
    source: Source | None = None
    replaces: Move | None = None


class Preparation(NamedTuple):
    """The chores in an order that works, and the items as they are afterwards."""

    chores: list[Chore]
    bag: dict[str, int]
    pc_items: dict[str, int]


def preparation(lined_up: LineUp, situation: Situation, playthrough: Playthrough) -> Preparation:
    trials, party = lined_up.trials, situation.party
    chores, bag, pc_items = _gathering(trials, situation, playthrough)
    keys = {each.key for each in trials}
    chores += [Chore(Task.DEPOSIT, each) for each in situation.dead_in_party]
    chores += [Chore(Task.DEPOSIT, each) for each in party if each.catch.key not in keys]
    for trial in trials:
        chores += _of_member(trial, situation)
    staying = [each for each in party if each.catch.key in keys]
    if len(trials) > 1 and not (staying and staying[0] is trials[0].recruit):
        chores.append(Chore(Task.LEAD, trials[0].recruit))
    return Preparation(chores, bag, pc_items)


def battle_bag(lined_up: LineUp, situation: Situation, playthrough: Playthrough) -> dict[str, int]:
    """What is left for a battle once the team is ready, if the player's rules allow it."""
    if not playthrough.rules.items_in_battle:
        return {}
    items = situation.means.catalog.items
    bag = Counter(preparation(lined_up, situation, playthrough).bag)
    # The berries that the League's later fights count on being held are not for using.
    held = (each.pokemon.item for each in lined_up.members)
    bag -= Counter([item.slug for item in held if is_eaten(item)] * len(situation.foes_left[1:]))
    return {
        slug: min(count, MOST_OF_AN_ITEM)
        for slug, count in bag.items()
        if slug in items
        if items[slug].bag_effect in BAG_EFFECTS and items[slug].pocket != "poke-balls"
    }


def share_of_bag(bag: dict[str, int], situation: Situation, foe: Trainer) -> dict[str, int]:
    """The League has no shop, so its fights divide the bag. The last get what is left over."""
    foes = situation.foes_left
    if foe not in foes:
        return bag
    shares = {slug: (count + foes.index(foe)) // len(foes) for slug, count in bag.items()}
    return {slug: count for slug, count in shares.items() if count}


def _gathering(trials: list[Trial], situation: Situation, playthrough: Playthrough) -> Preparation:
    """An item comes from the bag, or else from the PC, or else from whoever holds it."""
    catalog, chores = situation.means.catalog, []
    bag, pc = counts_today(playthrough.bag, catalog), counts_today(playthrough.pc_items, catalog)
    used: Counter[str] = Counter()
    needed: Counter[str] = Counter()
    for trial in trials:
        for price in (each for each in trial.prices if each.item):
            used[price.item] += price.amount
            needed[price.item] = max(used[price.item], 1)
        old, new = _items_of(trial)
        if old is not new and old.slug:
            bag[old.slug] += 1
            chores.append(Chore(Task.TAKE, trial.recruit, old))
        if old is not new and new.slug:
            used[new.slug] += 1
            needed[new.slug] = used[new.slug]
    others = [r for key, r in situation.recruits.items() if all(key != t.key for t in trials)]
    fetched = (needed - bag) & pc
    for slug, count in (needed - bag - fetched).items():
        holders = [each for each in others if each.member.pokemon.item.slug == slug][:count]
        chores += [Chore(Task.TAKE, each, catalog.items[slug]) for each in holders]
        bag[slug] += len(holders)
    from_pc = [Chore(Task.FETCH, None, catalog.items[slug], n) for slug, n in fetched.items()]
    return Preparation(from_pc + chores, dict(bag + fetched - used), dict(pc - fetched))


def _items_of(trial: Trial) -> tuple[Item, Item]:
    return trial.recruit.member.pokemon.item, trial.member.pokemon.item


def _of_member(trial: Trial, situation: Situation) -> Iterator[Chore]:
    who, catalog = trial.recruit, situation.means.catalog
    now, then = who.member, trial.member
    if who.catch.box is not None:
        yield Chore(Task.WITHDRAW, who)
    if then.pokemon.level > now.pokemon.level:
        yield Chore(Task.LEVEL, who, number=then.pokemon.level)
    for evolution in trial.stage.evolutions:
        yield Chore(Task.EVOLVE, who, catalog.species[evolution.target])
    forgotten = [move for move in now.pokemon.moves if move not in then.pokemon.moves]
    of_hms = situation.means.hm_moves
    yield from (Chore(Task.DELETE, who, move) for move in forgotten if move.slug in of_hms)
    # The first lessons fill its empty slots, and the last replace what it forgets.
    replaced = [move for move in forgotten if move.slug not in of_hms]
    lessons = sorted(trial.lessons.items(), key=lambda pair: (not pair[1].level, pair[1].level))
    room = len(lessons) - len(replaced)
    in_its_slot = dict(zip(then.pokemon.moves, now.pokemon.moves, strict=False))
    for index, (move, source) in enumerate(lessons):
        old = None if index < room else min(replaced, key=lambda e: e is not in_its_slot.get(move))
        replaced = [each for each in replaced if each is not old]
        yield Chore(Task.TEACH, who, move, source=source, replaces=old)
    if then.pokemon.item.slug and then.pokemon.item is not now.pokemon.item:
        yield Chore(Task.GIVE, who, then.pokemon.item)
    if (now.hp, now.status, now.fainted) != (then.hp, then.status, then.fainted):
        yield Chore(Task.HEAL, who)
