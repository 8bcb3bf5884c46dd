"""What a rollout is worth to the player: the one measure that plans and advice are chosen by."""

from math import exp

from battlecalc.engine.analysis.simulate import team_hp
from battlecalc.engine.battle.state import Battle, Outcome
from battlecalc.engine.policies import careful, worth
from battlecalc.engine.policies.plan import Plan
from battlecalc.engine.policies.stakes import stake

_WINS = (Outcome.A, Outcome.CAUGHT, Outcome.FLED)
_WIN = 0.2  # Beside the 1 for losing nobody who matters.
# These two only choose among candidates that are alike in the large terms.
_HP_MARGIN = 0.05
_TURN = 0.0002


class Scorer:
    def __init__(self, start: Battle, plan: Plan) -> None:
        team = start.sides[0].team
        self._standing = [member.place for member in start.sides[0].own_team if member.hp]
        self._expendable, self._first_turn = plan.expendable, start.turn
        self._worths = worth.worths(team, plan)
        self._stakes = [stake(each) for each in worth.loss_costs(team, plan)]

    def lost(self, battle: Battle) -> list[int]:
        team = battle.sides[0].team
        return [place for place in self._standing if not team[place].hp]

    def is_unharmed(self, battle: Battle) -> bool:
        """Whether nobody is lost but those who were marked as expendable."""
        return all(place in self._expendable for place in self.lost(battle))

    def score(self, battle: Battle) -> float:
        """Of a battle that is over, or was given up as too long."""
        won = is_won(battle)
        return (won and self.is_unharmed(battle)) + _WIN * won + self._small_terms(battle)

    def estimate(self, battle: Battle) -> float:
        """The same for one that was stopped between two foes, with a guess at the rest."""
        ahead = careful.cost_ahead(battle, self._stakes)
        unharmed = self.is_unharmed(battle) * exp(-ahead)
        return unharmed + _WIN - worth.LOSS * ahead + self._small_terms(battle)

    def _small_terms(self, battle: Battle) -> float:
        (left, most), (foes_left, foes_most) = team_hp(battle, 0), team_hp(battle, 1)
        losses = sum([self._worths[place] for place in self.lost(battle)])
        margin = left / most - foes_left / foes_most
        return _HP_MARGIN * margin - worth.LOSS * losses - _TURN * (battle.turn - self._first_turn)


def is_won(battle: Battle) -> bool:
    return battle.outcome in _WINS
