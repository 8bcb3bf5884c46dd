"""Pick a team for me, on the reference saves. It takes minutes, so it runs only when named."""

import gzip
import json
import re
import statistics
import time
from html import unescape
from urllib.parse import parse_qsl

import msgspec

from battlecalc.engine.analysis import budget
from battlecalc.engine.analysis.budget import Budget
from battlecalc.engine.analysis.runner import evenly, run_rollouts
from battlecalc.engine.policies.plan_text import read_plan
from battlecalc.engine.rules import CARTRIDGE
from battlecalc.engine.search.scoring import Scorer
from battlecalc.engine.search.survey import PlanSurvey, Surveyor, surveyed
from battlecalc.formats.saves import BadSave, read_save
from battlecalc.playthrough.actions.team import Raise
from battlecalc.playthrough.model import Playthrough, Team
from battlecalc.playthrough.owned import owned_pokemon
from battlecalc.playthrough.progress import StoryProgress
from battlecalc.playthrough.saves import apply_save, summary_of
from battlecalc.playthrough.situation import situation_of
from battlecalc.playthrough.team_search.fights import Fights
from battlecalc.playthrough.team_search.search import TeamSearch
from benchmarks.harness import Figure, bare_seconds, upload
from dex.catalog.shipped import shipped_catalog
from tests.reference import SHARED

ONLY_WHEN_NAMED = True
REPLAYS = 1_000
FRESH_SEED = 2_718_281


def fights_of(playthrough, catalog):
    progress, owned = StoryProgress(playthrough, catalog), owned_pokemon(playthrough, catalog)
    situation = situation_of(playthrough, progress, owned)
    return Fights(playthrough, situation, CARTRIDGE, budget.TEAM_PER_PART)


def real_runs(catalog):
    """One for each player and next boss, with the box raised to the cap."""
    seen = set()
    for path in sorted((SHARED / "reference" / "saves").iterdir(), key=lambda p: (len(p.name), p)):
        try:
            save = read_save(gzip.decompress(path.read_bytes()), catalog)
        except BadSave:
            continue
        playthrough = Playthrough()
        apply_save(playthrough, summary_of(save, catalog), catalog, False)
        situation = fights_of(playthrough, catalog).situation
        known = (playthrough.trainer_id, situation.key)
        if situation.boss and situation.recruits and known not in seen:
            seen.add(known)
            Raise(at_cap=True).apply(playthrough, catalog)
            yield path.name.partition(".")[0], playthrough


def search(playthrough):
    """As the page does it. Returns the last reply, and each part's cost in bare requests."""
    reply, seconds, bare = {"progress": ""}, [], []
    while reply["progress"] or not seconds:
        body = msgspec.json.encode({"run": playthrough, "progress": reply["progress"]})
        start = time.thread_time()
        sent = upload("/run/search/", body)()
        seconds.append(time.thread_time() - start)
        bare.append(bare_seconds())
        is_packed = sent.headers.get("Content-Encoding") == "gzip"
        reply = json.loads(gzip.decompress(sent.body) if is_packed else sent.body)
    return reply, [each / statistics.median(bare) for each in seconds]


def replayed(fights, team, plans):
    chance = 1.0
    for foe, plan in zip(fights.foes, map(read_plan, plans), strict=True):
        start, survey = fights.start(team, foe), PlanSurvey()
        surveyor = Surveyor(survey, Scorer(start.battle, plan))
        run_rollouts([surveyed(start, plan)], [surveyor], evenly(REPLAYS), FRESH_SEED, Budget())
        chance *= survey.clean_win
    return chance


def picked_chance(fights, reply):
    """Of the team that the page keeps, with the plans that it links to."""
    team = msgspec.convert(reply["team"], Team)
    links = re.findall(r'href="/plan/\?([^"]*)"', reply["html"])
    plans = [dict(parse_qsl(unescape(link)))["a-plan"] for link in links]
    return replayed(fights, team if team.picks else fights.present, plans)


def partys_chance(playthrough, catalog):
    """With a plan that has all the planner's own work. None if the whole party is over the cap."""
    party = TeamSearch.new(fights := fights_of(playthrough, catalog)).party
    if party is None:
        return None
    while not party.is_complete:
        fights.budget.left = budget.PLAN
        party.advance(fights, budget.PLAN * len(fights.foes))
    return replayed(fights, party.team, [each.plan for each in party.searches])


def run():
    catalog, pairs, costs = shipped_catalog(), [], []
    for name, playthrough in real_runs(catalog):
        fights, (reply, parts) = fights_of(playthrough, catalog), search(playthrough)
        picked, is_kept = picked_chance(fights, reply), reply["news"] == ["Your party stays."]
        party = picked if is_kept else partys_chance(playthrough, catalog)
        costs.append(parts)
        pairs += [] if party is None else [(party, picked)]
        own = "over the cap" if party is None else "kept" if is_kept else f"{party:.3f}"
        title = f"{name} against {fights.foes[0].name}, in {sum(parts):,.0f} × bare (party {own})"
        yield Figure(title, picked, "clean wins")
    gains = [picked - party for party, picked in pairs if party < 0.8]
    least = min(picked - party for party, picked in pairs)
    yield Figure("the least gain over the party", least, "", at_least=0)
    title = f"the mean gain of the {len(gains)} whose party is under 0.8"
    yield Figure(title, statistics.mean(gains), "", at_least=0.15)
    yield Figure("the dearest search", max(map(sum, costs)), at_most=750_000)
    yield Figure("the dearest part", max(map(max, costs)), at_most=7_500)
