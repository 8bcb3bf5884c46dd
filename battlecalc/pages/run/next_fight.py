"""The run's first page: the next boss, the team for it beside the box, and what to do for it."""

import hashlib
from collections.abc import Mapping
from typing import Any, NamedTuple

from django.conf import settings
from django.core.paginator import Page, Paginator
from msgspec import structs

from battlecalc.engine.policies.plan import NO_PLAN, Plan
from battlecalc.engine.policies.plan_text import write_plan
from battlecalc.engine.rules import RULE_SETS
from battlecalc.fight.circumstances import Hack
from battlecalc.fight.conversion import setup_of
from battlecalc.fight.member import ROSTER_PREFIX, PartyMember
from battlecalc.fight.model import PARTY_SIZE, Fight
from battlecalc.pages.fight_form.battle_params import Bag, stacks_of
from battlecalc.pages.fight_form.grid_links import grid_context
from battlecalc.pages.fight_form.writing import fight_params
from battlecalc.pages.run.offers import offers_for
from battlecalc.pages.run.wording import chore_lines
from battlecalc.playthrough.chores import battle_bag, preparation, share_of_bag
from battlecalc.playthrough.line_up import Trial, line_up, on_its_own
from battlecalc.playthrough.model import Playthrough, Team
from battlecalc.playthrough.situation import Situation
from battlecalc.presenters.grid import PAGE_SIZES, Grid
from battlecalc.presenters.levelling import LevelRow, level_rows
from dex.records import Trainer
from dex.translation import active_language
from dex.web.links import link_to


class Links(NamedTuple):
    calc: str
    grid: str
    plan: str
    play: str


class NextFight:
    """`view` may name a `foe`, on the way to the boss or of the League, and a `box_page`."""

    def __init__(
        self,
        playthrough: Playthrough,
        situation: Situation,
        ids: Mapping[str, str],
        view: Mapping[str, str],
    ) -> None:
        self.playthrough, self.situation, self.ids, self.view = playthrough, situation, ids, view
        self.team = situation.team_in(playthrough)
        self.lined_up = line_up(self.team, situation)
        self.preparation = preparation(self.lined_up, situation, playthrough)
        self.before = situation.progress.before(situation.foes[0]) if situation.foes else []
        named = (each for each in self.before + situation.foes if each.slug == view.get("foe"))
        self.foe = next(named, situation.boss)
        self.rules = RULE_SETS[settings.OPENING_RULES]

    @property
    def can_search(self) -> bool:
        """Whether battles can tell this team's chance."""
        situation = self.situation
        has_battles = "battle" not in situation.means.catalog.site.hidden_sections
        is_judged = situation.hack is not Hack.UNCHECKED
        has_foes = situation.boss and all(each.members for each in situation.foes_left)
        return bool(has_battles and self.rules.mechanics and is_judged and has_foes)

    @property
    def fingerprint(self) -> str:
        """It changes with anything that the result of a search tells of."""
        situation = self.situation
        party = [each.catch for each in situation.party]
        links = [self.links(foe) for foe in situation.foes_left]
        known = (links, self.team.at_cap, party, active_language())
        text = repr((known, situation.means.catalog.revision))
        return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]

    def with_team(self, team: Team) -> "NextFight":
        playthrough = structs.replace(self.playthrough, teams={self.situation.key: team})
        return NextFight(playthrough, self.situation, self.ids, self.view)

    def links(self, foe: Trainer | None, plan: Plan = NO_PLAN) -> Links | None:
        """The team against that trainer, on each page of a fight. The planner's has the plan."""
        fight = self._fight(self.lined_up.trials, foe)
        if foe is None or fight is None:
            return None
        usable = battle_bag(self.lined_up, self.situation, self.playthrough)
        params, bag = fight_params(fight), Bag("").link_text(stacks_of(usable))
        planned = {"view": "plan"} | ({} if plan == NO_PLAN else {"a-plan": write_plan(plan)})
        if share := share_of_bag(usable, self.situation, foe):
            planned |= {"bag": Bag("").link_text(stacks_of(share)), "items": "1"}
        return Links(
            calc=link_to("/calc/", params),
            grid=link_to("/grid/", params),
            plan=link_to("/plan/", params | planned),
            play=link_to("/play/", params | ({"bag": bag} if bag else {})),
        )

    def context(self) -> dict[str, Any]:
        situation, foe, trials = self.situation, self.foe, self.lined_up.trials
        box_page = self._box_page()
        boxed = [on_its_own(each.catch.key, self.team.at_cap, situation) for each in box_page]
        is_of_the_league = len(situation.foes) > 1 and foe in situation.foes
        others = [each for each in situation.foes if is_of_the_league and each is not foe]
        return {
            "situation": situation,
            "boss": situation.boss,
            "cap": situation.cap,
            "before": self.before,
            "foe": foe,
            "team": self.team,
            "fingerprint": self.fingerprint if self.can_search else None,
            "is_picked": self.team.picks != situation.team_in(Playthrough()).picks,
            "lined_up": self.lined_up,
            "offers": [offers_for(each, self.lined_up, situation, foe) for each in trials],
            "team_table": self._match_ups(trials, foe),
            "box_page": box_page,
            "boxed": boxed,
            "box_table": self._match_ups(boxed, foe),
            "league": [
                (each, self._match_ups(trials, each))
                for each in others
                if not situation.progress.is_beaten(each)
            ],
            "chores": chore_lines(self.preparation.chores, self.playthrough, situation),
            "level_rows": self._level_rows(),
        }

    def _fight(self, trials: list[Trial], foe: Trainer | None) -> Fight | None:
        if foe is None or not trials:
            return None
        members = [self._linked(each) for each in trials]
        fight = self.situation.fight(members, foe, self.rules)
        return fight if fight.a.standing else None

    def _linked(self, trial: Trial) -> PartyMember:
        """One that has been changed is not the roster's, so it neither follows nor updates it."""
        if trial.member != trial.recruit.member:
            return trial.member
        return trial.member._replace(origin=ROSTER_PREFIX + self.ids[trial.key])

    def _match_ups(self, trials: list[Trial], foe: Trainer | None) -> dict[str, Any] | None:
        fight = self._fight(trials, foe)
        if fight is None:
            return None
        if fight.a.out >= PARTY_SIZE:  # The whole party has fainted, and a link names no later one.
            fight = fight.with_party("a", fight.a.with_out(0))
        grid = Grid(fight)
        return grid_context(grid) | {"rows": {row.place: n for n, row in enumerate(grid.rows)}}

    def _box_page(self) -> Page:
        """The team's own are on it too, unseen, so that a change of team keeps its verdicts."""
        situation = self.situation
        ordered = sorted(
            situation.recruits.values(),
            key=lambda each: (
                each.catch.box is not None,
                situation.is_over_the_cap(each),
                -each.member.pokemon.level,
            ),
        )
        return Paginator(ordered, PAGE_SIZES["a"]).get_page(self.view.get("box_page"))

    def _level_rows(self) -> list[LevelRow]:
        fight, cap = self._fight(self.lined_up.trials, self.foe), self.situation.cap
        if not (fight and fight.circumstances.experience and fight.rules.mechanics):
            return []
        return level_rows(setup_of(fight).battle(0), cap.level if cap else None)
