"""When a trainer uses an item from its bag. Nothing here is left to chance."""

from battlecalc.engine.battle import cures
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.players import CartridgeAi
from battlecalc.engine.battle.state import Battle, partner_position
from dex.mechanics.items import CURED_STATUSES
from dex.records import Item
from dex.translation import gettext_noop

_MOST_HEALING = 255  # what it takes a Max Potion to heal
# The AI does not recognise these, and stops searching its bag at one.
_UNRECOGNISED = ("restore-pp", "restore-all-pp", "cure-attract")


def pick(battle: Battle, user: Member, ai: CartridgeAi) -> tuple[Item, str] | None:
    """The item, and why."""
    side = battle.sides[user.side]
    if not _wants_any(battle, user, side.bag):
        return None
    partners = battle.arena.doubles and battle.positions[partner_position(user.position)].choice
    for place, slug in enumerate(ai.items):
        left = side.bag.get(slug, 0) - bool(partners and partners.item == slug)
        item = battle.arena.catalog.items.get(slug) if left else None
        if item is None:
            continue
        why = _why_use(battle, user, item)
        # Of several alike, the first are used first.
        if not (why or item.bag_effect in _UNRECOGNISED) or left < ai.items[place:].count(slug):
            continue
        # It keeps its later items for its later Pokémon.
        if place == 0 or sum([each.hp > 0 for each in side.team]) <= len(ai.items) - place + 1:
            return (item, why) if why else None
    return None


def _wants_any(battle: Battle, user: Member, bag: dict[str, int]) -> bool:
    for slug, left in bag.items():
        if left and (item := battle.arena.catalog.items.get(slug)) and _why_use(battle, user, item):
            return True
    return False


def _why_use(battle: Battle, user: Member, item: Item) -> str:
    """Empty if it would not."""
    effect = item.bag_effect
    if effect in ("full-restore", "heal-hp", "heal-all-hp"):
        if user.hp < user.max_hp // 4:
            return gettext_noop("It has less than a quarter of its HP.")
        healing = item.amount if effect == "heal-hp" else _MOST_HEALING
        if effect != "full-restore" and user.max_hp - user.hp > healing:
            return gettext_noop("None of the healing would be wasted.")
    elif effect in CURED_STATUSES and effect not in _UNRECOGNISED:
        if cures.would_cure(user, effect):
            return gettext_noop("The item would cure it.")
    elif user.volatile.turns_out <= 1:
        wants_mist = effect == "guard-spec" and not battle.sides[user.side].mist
        if wants_mist or effect == "dire-hit" or effect.startswith("x-"):
            return gettext_noop("It has just come in.")
    return ""
