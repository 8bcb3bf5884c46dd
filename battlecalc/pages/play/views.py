"""Play: setting a battle up, playing it, and watching it."""

from typing import Any
from urllib.parse import parse_qsl

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.cache import patch_vary_headers
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe
from msgspec.structs import replace

from battlecalc import labels
from battlecalc.engine.analysis.simulate import human_position
from battlecalc.engine.battle.state import Outcome
from battlecalc.engine.policies.plan import NO_PLAN, Plan
from battlecalc.engine.policies.plan_text import read_plan
from battlecalc.fight.circumstances import Hack
from battlecalc.pages.fight_form.battle_params import Bag, stacks_of
from battlecalc.pages.fight_form.inputs import HACK_WARNINGS
from battlecalc.pages.fight_form.page import fight_page
from battlecalc.pages.play.form import ChoiceForm, PlayForm
from battlecalc.presenters.narration import computer_name
from battlecalc.presenters.options import Decision
from battlecalc.presenters.progress import Parts
from battlecalc.presenters.ranking import advice_part
from battlecalc.presenters.scene import scene
from battlecalc.presenters.standing import standing
from battlecalc.presenters.timeline import Timeline
from battlecalc.presenters.uncounted import uncounted_sentences
from battlecalc.storage.store import PlayedBattle
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.api import Refused
from dex.web.costs import Cost, costs
from dex.web.links import PACK, RULE_SETTINGS, link_to
from dex.web.live import MAX_LINK_LENGTH, computes_only
from dex.web.packs import find_catalog, under
from dex.web.query import Client, request_data
from dex.web.request import catalog_for, is_live_request

# What belongs to the run, and so goes on with its team.
_OF_THE_RUN = (
    PACK,
    *RULE_SETTINGS,
    "circle",
    "mark",
    "quicksilver",
    "bosses",
    "starter",
    "version",
    "player",
    "experience",
    "style",
    "badges",
    "hack",
)


@costs(Cost.HEAVY)
@computes_only
def start(request: HttpRequest) -> HttpResponse:
    return fight_page(request, PlayForm.for_page(request), "play/start", _line_up)


# These two change what is stored, but act for no session: whoever has a battle's key may play it.
@costs(Cost.HEAVY)
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def begin(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return HttpResponseRedirect(link_to(reverse("play")))
    form, status = PlayForm.to_begin(request, Client.FRAGMENT), 400
    if form.is_valid():
        try:
            return HttpResponseRedirect(reverse("played", args=[form.begin().row.play_key]))
        except Refused as refusal:
            form.add_error(_("New battle"), refusal.message)
            status = refusal.status
    # The form that comes back sends its changes there, and returns there in another language.
    request.path = reverse("play")
    request.META["QUERY_STRING"] = link if len(link := form.link()) <= MAX_LINK_LENGTH else ""
    page_form = PlayForm.for_page(request)
    page_form.errors = form.errors
    response = fight_page(request, page_form, "play/start", _line_up)
    response.status_code = status
    return response


@costs(Cost.HEAVY)
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def played(request: HttpRequest, key: str) -> HttpResponse:
    battle, refusal, status = _found(play_key=key), "", 200
    if request.method == "POST":
        refusal, status = _take_choice(battle, ChoiceForm.for_api(request))
        if refusal:
            battle = _found(play_key=key)
        elif not is_live_request(request):
            return HttpResponseRedirect(request.path)
    context = _scene(battle) | _controls(battle) | {"refusal": refusal}
    if is_live_request(request):  # htmx swaps only a 200
        response = _render(request, battle, "play/scene.jinja", context)
    else:
        response = _render(request, battle, "play/played.jinja", context, status)
    patch_vary_headers(response, ["HX-Request"])
    return response


@costs(Cost.SIMULATION)
@computes_only
def advice(request: HttpRequest, key: str) -> HttpResponse:
    """The next part of the search. Without JavaScript, its first part on the battle's page."""
    battle, sent = _found(play_key=key), request_data(request)
    position, with_items, part = human_position(battle.battle), bool(sent.get("items")), None
    if position is not None:
        parts = Parts(sent, "advice", key, battle.row.step, with_items)
        part = advice_part(battle.battle, position, _plan_of(battle), parts, with_items=with_items)
    panel = {"panel": "advice", "address": request.path, "part": part}
    if not is_live_request(request):
        context = _scene(battle) | _controls(battle) | panel
        return _render(request, battle, "play/played.jinja", context)
    return render(request, "scene/ranking.jinja", panel) if part else HttpResponse(status=204)


@costs(Cost.HEAVY)
@require_safe
def watch(request: HttpRequest, key: str) -> HttpResponse:
    battle = _found(watch_key=key)
    if is_live_request(request) and request.GET.get("seen") == str(battle.row.step):
        return HttpResponse(status=204)
    template = "play/scene.jinja" if is_live_request(request) else "play/played.jinja"
    return _render(request, battle, template, _scene(battle) | {"watching": True})


def _render(
    request: HttpRequest,
    played: PlayedBattle,
    template: str,
    context: dict[str, Any],
    status: int = 200,
) -> HttpResponse:
    """Under the battle's own pack. If that is gone, the battle still has all that it needs."""
    pack_id = played.details.pack
    catalog = find_catalog(request, pack_id)
    context |= {"has_own_game": True, "missing_pack": "" if catalog else pack_id}
    with under(catalog or catalog_for(request), request):
        return render(request, template, context, status=status)


def _found(**key: str) -> PlayedBattle:
    if played := PlayedBattle.find(**key):
        return played
    raise Http404


def _plan_of(played: PlayedBattle) -> Plan:
    """The one that the battle was begun with. Its first turns are not for advice."""
    text = dict(parse_qsl(played.details.link)).get("a-plan")
    return replace(read_plan(text), first_turns=None) if text else NO_PLAN


def _hack_warning(played: PlayedBattle) -> str:
    hack = dict(parse_qsl(played.details.link)).get("hack")
    return str(HACK_WARNINGS[Hack(hack)]) if hack in list(Hack) else ""


def _take_choice(played: PlayedBattle, form: ChoiceForm) -> tuple[str, int]:
    """Why it was refused, if it was, and the status for that."""
    if not form.is_valid():
        return " ".join(f"{form.label(name)}: {why[0]}" for name, why in form.errors.items()), 400
    try:
        form.play_in(played)
    except Refused as refusal:
        return refusal.message, refusal.status
    return "", 200


def _line_up(form: PlayForm) -> dict[str, Any]:
    battle, foe = form.setup.battle(form.seed), form.setup.teams[1]
    mine, theirs = (
        list(zip(standing(battle, number).team, side.team, strict=True))
        for number, side in enumerate(battle.sides)
    )
    return {
        "own": mine,
        "foes": theirs if form.is_ready else [],
        "is_double": battle.arena.doubles,
        "foe_name": form.details().foe_names.get(active_language()),
        "computer": computer_name(foe.played_by),
        "foe_bag": Bag("").shown(stacks_of(dict(foe.bag)), form.catalog),
    }


def _scene(played: PlayedBattle) -> dict[str, Any]:
    battle, details = played.battle, played.details
    timeline = Timeline(battle)
    foe_name = details.foe_names.get(active_language()) or timeline.side_names[1]
    if battle.arena.wild:
        foe_name = _("wild %(name)s") % {"name": foe_name}
    return scene(battle) | {
        "row": played.row,
        "foe_name": foe_name,
        "rules_name": labels.RULE_NAMES[battle.arena.rules.slug],
        "computer": computer_name(battle.sides[1].played_by),
        "hack_warning": _hack_warning(played),
        "was_double": details.double,
        "timeline": timeline,
        "latest": timeline.rows(details.latest),
        "new_link": link_to(reverse("play"), {PACK: details.pack or None}),
        "watching": False,
        "refusal": "",
        "part": None,
    }


def _controls(played: PlayedBattle) -> dict[str, Any]:
    battle, side = played.battle, played.battle.sides[0]
    return {
        "decision": Decision(battle),
        "uncounted": uncounted_sentences(played.details.uncounted),
        "can_go_on": battle.outcome not in (None, Outcome.B) and not side.is_beaten(),
        "again_link": played.details.link,
        "onward_link": _onward_link(played),
    }


def _onward_link(played: PlayedBattle) -> str:
    """After a trainer, it opens on the next one of the story."""
    began_with = dict(parse_qsl(played.details.link))
    onward = {name: began_with.get(name) for name in _OF_THE_RUN}
    onward["after"] = played.row.play_key
    onward["bag"] = Bag("").link_text(stacks_of(played.battle.sides[0].bag)) or None
    if "b-trainer" in began_with and not played.battle.arena.wild:
        onward |= {"b-trainer": began_with["b-trainer"], "b-do": "next"}
    return link_to("/play/", onward)
