"""The fights that one team must win, as battles, for one part of a search."""

from battlecalc.engine.analysis.budget import Budget
from battlecalc.engine.battle.setup import Setup
from battlecalc.engine.battle.state import Memo
from battlecalc.engine.rules import RuleSet
from battlecalc.engine.search.starts import BeforeTheFight
from battlecalc.fight.conversion import BattleOptions, setup_of
from battlecalc.playthrough.chores import battle_bag, share_of_bag
from battlecalc.playthrough.line_up import LineUp, line_up
from battlecalc.playthrough.model import Playthrough, Team
from battlecalc.playthrough.situation import Situation
from dex.records import Trainer

# The units of work that no battle's meter counts.
_LINING_ONE_UP = 3
_SETTING_UP = 12


class Fights:
    """All the work of the part is drawn from its `budget`."""

    def __init__(
        self, playthrough: Playthrough, situation: Situation, rules: RuleSet, work: int
    ) -> None:
        self.playthrough, self.situation, self.rules = playthrough, situation, rules
        self.foes, self.budget = situation.foes_left, Budget(work)
        self.present = situation.team_in(playthrough)
        self._memos = {foe.slug: Memo() for foe in self.foes}
        self._line_ups: dict[Team, LineUp] = {}

    def line_up(self, team: Team) -> LineUp:
        if team not in self._line_ups:
            self._line_ups[team] = line_up(team, self.situation)
            self.budget.left -= _LINING_ONE_UP * len(team.picks)
        return self._line_ups[team]

    def setup(self, team: Team, foe: Trainer) -> Setup:
        lined_up = self.line_up(team)
        usable = battle_bag(lined_up, self.situation, self.playthrough)
        bag = share_of_bag(usable, self.situation, foe)
        options = BattleOptions(bag=bag, arena={"memo": self._memos[foe.slug]})
        self.budget.left -= _SETTING_UP
        return setup_of(self.situation.fight(lined_up.members, foe, self.rules), options)

    def start(self, team: Team, foe: Trainer) -> BeforeTheFight:
        return BeforeTheFight(self.setup(team, foe))
