"""What the planner does for a fight that was read from a save state."""

from dataclasses import replace
from typing import Any, NamedTuple

from battlecalc.engine.battle import bag
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.rules.capture import MASTER_BALL, is_ball
from battlecalc.pages.fight_form.form import FightForm
from dex.records import Item


def keep_under_way_in_step(form: FightForm) -> None:
    """Such a fight is under way. Unticking that leaves the state, as does picking other teams."""
    inputs: Any = form.inputs
    if form.fight.circumstances.mid_battle is None:
        if form.last_value("mid_battle"):
            form.update(replace(inputs, under_way=False))
    elif "under_way" in form.changed and not inputs.under_way:
        form.take_fight(form.fight.without_mid_battle())
    else:
        form.update(replace(inputs, under_way=True))


class BallInTheBag(NamedTuple):
    ball: Item
    left: int
    chance: float  # Of one throw.


class WildOdds(NamedTuple):
    best_ball: BallInTheBag | None
    flee_chance: float


def wild_odds(battle: Battle) -> WildOdds | None:
    """None unless I am choosing against a wild Pokémon. A Master Ball is the last resort."""
    if not (battle.arena.wild and battle.is_choosing and 0 in battle.waiting):
        return None
    items, counts = battle.arena.catalog.items, battle.sides[0].bag
    balls = [
        BallInTheBag(items[slug], left, bag.capture_odds(battle, items[slug]).chance)
        for slug, left in counts.items()
        if left and slug in items and is_ball(items[slug])
    ]
    usual = [each for each in balls if each.ball.bag_effect != MASTER_BALL] or balls
    best = max(usual, key=lambda each: (each.chance, each.left), default=None)
    return WildOdds(best, bag.escape_odds(battle, battle.battlers[0]).chance)
