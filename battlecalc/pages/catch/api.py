"""`GET /api/v1/catch`."""

from typing import TypedDict

from battlecalc.engine.odds.tries import Tries
from battlecalc.engine.wild.catching import BallOdds
from battlecalc.engine.wild.weakening import Caveat
from battlecalc.pages.catch.form import CatchForm
from battlecalc.pages.fight_form.costs import light_unless_many_sets
from dex.web.api import api
from dex.web.costs import costs


class BallReply(TypedDict):
    ball: str
    price: int | None
    multiplier: float
    chance: float
    throws: Tries
    expected_cost: float | None


class RiskReply(TypedDict):
    move: str
    ko_chance: float
    caveat: Caveat | None


class CatchReply(TypedDict):
    rules: str
    chance: float
    break_free_chances: list[float]
    throws: Tries
    balls: list[BallReply]
    moves: list[RiskReply]
    warnings: list[str]


@costs(light_unless_many_sets)
@api(CatchForm)
def catch(form: CatchForm) -> CatchReply:
    """The chance that one ball catches a wild Pokémon, and every ball ranked against it.

    Without `max_hp`, the odds are averaged over its HP IVs; without `hp`, it has `hp_percent` of
    its HP. `break_free_chances` are for 0 to 3 shakes. `throws` follows one ball a turn. `moves`
    has the chance that each move of side a knocks it out, with any `caveat` that it leaves out.
    """
    *break_free, chance = form.estimate.shake_chances()
    return CatchReply(
        rules=form.inputs.rules,
        chance=chance,
        break_free_chances=break_free,
        throws=form.estimate.with_ball(form.estimate.throw.ball).throws,
        balls=[_ball(each) for each in form.estimate.ranking(form.prices)],
        moves=[
            RiskReply(
                move=each.exchange.attack.move.slug, ko_chance=each.ko_chance, caveat=each.caveat
            )
            for each in form.risks()
        ],
        warnings=form.warnings + form.notes,
    )


def _ball(odds: BallOdds) -> BallReply:
    return BallReply(
        ball=odds.ball.slug,
        price=odds.price or None,
        multiplier=odds.bonus,
        chance=odds.chance,
        throws=odds.throws,
        expected_cost=odds.expected_cost,
    )
