"""My run's pages, and the calls that its scripts make. See `static/js/runs.js`."""

import re
from copy import deepcopy
from secrets import token_hex
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from battlecalc import labels
from battlecalc.formats.roster import NextBoss
from battlecalc.pages.run.battles import BattleSummary, Query, battle_queries, battle_summary
from battlecalc.pages.run.next_fight import NextFight
from battlecalc.pages.run.searches import chance_part, team_part
from battlecalc.pages.run.wording import news_of, team_name
from battlecalc.pages.save_upload import uploaded_save
from battlecalc.playthrough.actions import AnyAction
from battlecalc.playthrough.actions.run import Look, OlderSave
from battlecalc.playthrough.itinerary import AFTER_THE_LEAGUE
from battlecalc.playthrough.met import met_in
from battlecalc.playthrough.model import Playthrough
from battlecalc.playthrough.owned import OwnedPokemon, name_of, owned_pokemon
from battlecalc.playthrough.places import locations_of, place_of, places
from battlecalc.playthrough.progress import StoryProgress
from battlecalc.playthrough.saves import summary_of
from battlecalc.playthrough.situation import situation_of
from battlecalc.playthrough.stock import counts_today
from battlecalc.presenters.progress import Parts
from dex.catalog import Catalog
from dex.games.game_filter import game_filter
from dex.games.relations import method_rank
from dex.games.story import PlayerChoices
from dex.games.teachers import tutors_in
from dex.packs import ids
from dex.packs.overlay import name_of_pack, pack_of
from dex.packs.store import published_names
from dex.translation import gettext as _
from dex.web.api import Refused, error_reply, json_reply
from dex.web.costs import Cost, body_length, costs
from dex.web.labels import GENDERS
from dex.web.links import PACK
from dex.web.packs import find_catalog, missing_pack_message, notes_of, under
from dex.web.params import Invalid
from dex.web.request import catalog_for
from dex.web.spoilers import can_spoil, subject_key

_MAX_STEP_BYTES = 2**20
# msgspec has no class of error for this.
_TOO_LONG = re.compile(r"Expected `\w+` of length <= (?P<most>\d+) - at `\$\.run\.(?P<part>.+)`")


class RunRequest(msgspec.Struct):
    playthrough: Playthrough = msgspec.field(name="run")
    # Each Pokémon's id in the roster, by its key. A fight follows the roster by those.
    ids: dict[str, Annotated[str, msgspec.Meta(pattern=r"^\w{1,20}$")]] = {}

    def give_ids(self) -> None:
        keys = (each.key for each in self.playthrough.pokemon)
        self.ids = {key: self.ids.get(key) or token_hex(7) for key in keys}


class StepRequest(RunRequest):
    action: AnyAction = msgspec.field(default_factory=Look)
    page: Literal["fight", "places"] | None = None  # None if nothing is to be drawn
    view: Annotated[dict[str, str], msgspec.Meta(max_length=100)] = {}


class SearchRequest(RunRequest):
    goal: Literal["team", "chance"] = "team"
    boss: str = ""  # Empty for the next one.
    progress: str = ""  # As the last part gave it.


class BattleRequest(RunRequest, kw_only=True):
    battle: BattleSummary
    last: Query = ""


R = TypeVar("R", bound=RunRequest)


@costs(Cost.LIGHT)
@require_safe
def run_page(request: HttpRequest, page: str) -> HttpResponse:
    catalog = catalog_for(request)
    pack, named = pack_of(catalog), request.GET.get(PACK, "").strip()[: ids.MAX_ID_LENGTH]
    context = {"page": page, "catalog": catalog, "notes": notes_of(pack) if pack else []}
    return render(request, "run/run.jinja", context | {"missing_pack": "" if pack else named})


@costs(Cost.OWN_RUN)
@csrf_exempt
@require_POST
def read(request: HttpRequest) -> HttpResponse:
    """A save file, as the `SaveSummary` that a step can take, or else as its `battle`."""
    try:
        save, catalog = uploaded_save(request), catalog_for(request)
    except Refused as refusal:
        return error_reply({refusal.name: [refusal.message]})
    if save.battle:
        return json_reply({"battle": battle_summary(save, save.battle, catalog)})
    return json_reply(summary_of(save, catalog))


@costs(Cost.OWN_RUN)
@csrf_exempt
@require_POST
def battle(request: HttpRequest) -> HttpResponse:
    """The queries that open a save state's battle. It changes nothing."""
    try:
        asked, catalog = _parse(request, BattleRequest), catalog_for(request)
        queries = battle_queries(asked.battle, asked.last, asked.playthrough, asked.ids, catalog)
    except Invalid as error:
        return error_reply({"run": [str(error)]})
    return json_reply(queries)


@costs(Cost.OWN_RUN)
@csrf_exempt
@require_POST
def step(request: HttpRequest) -> HttpResponse:
    """The playthrough after an action, what to say of it, what the box gets, and a page of it."""
    try:
        asked = _parse(request, StepRequest)
    except Invalid as error:
        return error_reply({"run": [str(error)]})
    catalog = find_catalog(request, asked.playthrough.pack)
    if catalog is None:
        return _step_without_its_pack(asked)
    with under(catalog, request):
        return _step(asked, catalog)


def _step_without_its_pack(asked: StepRequest) -> HttpResponse:
    """The run can be opened, and so downloaded, but nothing of it is read or changed."""
    playthrough, message = asked.playthrough, missing_pack_message(asked.playthrough.pack)
    if not isinstance(asked.action, Look):
        return error_reply({PACK: [message]})
    context = {"playthrough": playthrough, "message": message}
    return json_reply(
        {
            "run": playthrough,
            "news": [],
            "box": {"sets": [], "party": "", "badges": [], "game": ""},
            "playthrough": PlayerChoices(),
            "met": [],
            "html": render_to_string("run/missing_pack.jinja", context),
        }
    )


def _step(asked: StepRequest, catalog: Catalog) -> HttpResponse:
    before = deepcopy(asked.playthrough)
    try:
        warnings = asked.action.apply(asked.playthrough, catalog) or []
    except OlderSave as question:
        return error_reply({"older_save": [str(question)]})
    except Invalid as error:
        return error_reply({"run": [str(error)]})
    playthrough, progress = asked.playthrough, StoryProgress(asked.playthrough, catalog)
    playthrough.pack_name = name_of_pack(catalog)
    if catalog.pack_id:
        playthrough.version = progress.version.slug
    has_met = can_spoil(catalog) and not playthrough.is_example
    asked.give_ids()
    return json_reply(
        {
            "run": playthrough,
            "news": [*warnings, *news_of(asked.action, before, playthrough, catalog)],
            "box": _box(playthrough, progress) | {"ids": asked.ids},
            "playthrough": progress.player_choices,
            "met": list(map(subject_key, met_in(playthrough, progress))) if has_met else [],
        }
        | (_drawn(asked, progress) if asked.page else {"html": None})
    )


@costs(Cost.SIMULATION)
@csrf_exempt
@require_POST
def search(request: HttpRequest) -> HttpResponse:
    """The next part of a search. It changes nothing: the script keeps the team by a step."""
    try:
        asked = _parse(request, SearchRequest)
        catalog = find_catalog(request, asked.playthrough.pack)
        if catalog is None:
            return error_reply({PACK: [missing_pack_message(asked.playthrough.pack)]})
        with under(catalog, request):
            return _search(asked, catalog)
    except Invalid as error:
        return error_reply({"run": [str(error)]})


def _search(asked: SearchRequest, catalog: Catalog) -> HttpResponse:
    asked.give_ids()
    playthrough, progress = asked.playthrough, StoryProgress(asked.playthrough, catalog)
    owned = owned_pokemon(playthrough, catalog)
    situation = situation_of(playthrough, progress, owned, asked.boss)
    inputs = (catalog.revision, msgspec.json.encode(playthrough), asked.boss, asked.goal)
    parts = Parts({"progress": asked.progress}, *inputs)
    next_part = team_part if asked.goal == "team" else chance_part
    return json_reply(next_part(NextFight(playthrough, situation, asked.ids, {}), parts))


def _parse(request: HttpRequest, kind: type[R]) -> R:
    if body_length(request) > _MAX_STEP_BYTES:
        raise Invalid(_("A run can be at most 1 MB."))
    try:
        return msgspec.json.decode(request.read(_MAX_STEP_BYTES), type=kind, strict=False)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        if too_long := _TOO_LONG.fullmatch(str(error)):
            raise Invalid(_over_the_limit(**too_long.groupdict())) from None
        message = _("This is not a run of this site, or it is damaged: %(cause)s")
        raise Invalid(message % {"cause": str(error)[:200]}) from None


def _over_the_limit(part: str, most: str) -> str:
    if part == "pokemon":
        return _("A run can have at most %(most)s Pokémon.") % {"most": most}
    message = _("This run is over a limit: “%(part)s” can have a length of at most %(most)s.")
    return message % {"part": part, "most": most}


def _box(playthrough: Playthrough, progress: StoryProgress) -> dict[str, Any]:
    """What the playthrough puts in My box: those that can fight, in their teams, and its badges."""
    sets = [
        {
            "key": each.key,
            "text": each.text,
            "team": team_name(each.box, playthrough),
            "hp": each.hp,
            "status": each.status,
        }
        for each in playthrough.pokemon
        if not (each.egg or playthrough.is_dead(each))
    ]
    party = team_name(None, playthrough)
    boss, badges = progress.next_boss, frozenset(progress.badges)
    return {
        "sets": sets,
        "party": party,
        "badges": progress.boosts,
        "game": progress.game.slug,
        "hack": playthrough.hack,
        "boss": boss and NextBoss(boss.slug, progress.style, badges, progress.own_cap),
    }


def _drawn(asked: StepRequest, progress: StoryProgress) -> dict[str, str | None]:
    """The page, and where its menu's link to the planner leads."""
    playthrough, view, catalog = asked.playthrough, asked.view, progress.catalog
    owned = owned_pokemon(playthrough, catalog)
    situation = situation_of(playthrough, progress, owned, view.get("boss", ""))
    fight = NextFight(playthrough, situation, asked.ids, view)
    links = fight.links(fight.foe)
    context: dict[str, Any] = {
        "catalog": catalog,
        "playthrough": playthrough,
        "view": view,
        "progress": progress,
        "roster": {each.catch.key: each for each in owned},
        "locations": locations_of(
            playthrough, progress, catalog, game_filter(catalog, progress.version.slug).places()
        ),
        "name_of": lambda each: name_of(each.catch, each.pokemon),
        "counts_today": lambda counts: counts_today(counts, catalog),
        "tutors": tutors_in(catalog, progress.game.slug),
        "statuses": labels.STATUSES,
        "styles": labels.BATTLE_STYLES,
        "genders": GENDERS,
        "editing": next((each for each in owned if each.catch.key == view.get("edit")), None),
        "links": links,
        "takes_packs": settings.VISITORS_PACKS,
        "other_games": _other_games(catalog),
        "sides_of": lambda foe: [foe, catalog.trainers.get(foe.partner or "")] if foe else [],
    }
    if asked.page == "fight":
        context |= fight.context()
    else:
        split = AFTER_THE_LEAGUE if view.get("later") else progress.split
        context |= _encounters(playthrough, progress, owned, split)
    html = render_to_string(f"run/{asked.page}.jinja", context)
    return {"html": html, "plan": links.plan if links else None}


def _other_games(catalog: Catalog) -> dict[str, str]:
    """The names of the packs that a run can move to, by id. The site's own games have none."""
    games = {"": _("The site’s own games")} | published_names(catalog)
    own = ids.key_of(catalog.pack_id)
    return {key: name for key, name in games.items() if key != own}


def _encounters(
    playthrough: Playthrough, progress: StoryProgress, owned: list[OwnedPokemon], split: int
) -> dict[str, Any]:
    listed, catalog = places(playthrough, progress, owned, split), progress.catalog
    for place in listed:
        place.tables.sort(
            key=lambda table: (table.split > progress.split, method_rank(table.method))
        )
    hatched = [each for each in owned if not each.catch.egg]
    return {
        "places": listed,
        "elsewhere": [each for each in hatched if not place_of(each, catalog)],
        "eggs": len(owned) - len(hatched),
        "alive": sum(each.is_in_party for each in hatched),
        "boxed": sum(each.can_fight and not each.is_in_party for each in hatched),
        "dead": sum(each.is_dead for each in hatched),
    }
