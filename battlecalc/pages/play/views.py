"""Play: setting a battle up, playing it, and watching it."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.cache import patch_vary_headers
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from battlecalc import labels
from battlecalc.engine.battle.state import Outcome
from battlecalc.pages.battle.form import double_battle_warning
from battlecalc.pages.play.form import Bag, ChoiceForm, PlayForm
from battlecalc.stored_battles.options import move_outlooks, other_options
from battlecalc.stored_battles.standing import standing
from battlecalc.stored_battles.store import Played
from battlecalc.stored_battles.timeline import SIDES, Timeline
from battlecalc.stored_battles.words import computer_name
from dex.web.api import Refused
from dex.web.language import active_language
from dex.web.live import computes_only, is_live_request, live_page
from dex.web.query import query_string


@computes_only
def start(request: HttpRequest) -> HttpResponse:
    return live_page(request, PlayForm.for_page(request), "play/start", _line_up)


# These two change what is stored, but act for no session: whoever has a battle's key may play it.
@csrf_exempt
@require_POST
def begin(request: HttpRequest) -> HttpResponse:
    form, status = PlayForm.for_api(request), 400
    if form.is_valid():
        try:
            return HttpResponseRedirect(reverse("played", args=[form.begin().row.play_key]))
        except Refused as refusal:
            form.add_error(_("New battle"), refusal.message)
            status = refusal.status
    request.path = reverse("play")  # where the form that comes back must send its changes
    response = live_page(request, form, "play/start", _line_up)
    response.status_code = status
    return response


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
        response = render(request, "play/_scene.html", context)
    else:
        response = render(request, "play/played.html", context, status=status)
    patch_vary_headers(response, ["HX-Request"])
    return response


@require_safe
def watch(request: HttpRequest, key: str) -> HttpResponse:
    battle = _found(watch_key=key)
    if is_live_request(request) and request.GET.get("seen") == str(battle.row.step):
        return HttpResponse(status=204)
    template = "play/_scene.html" if is_live_request(request) else "play/played.html"
    return render(request, template, _scene(battle) | {"watching": True})


def _found(**key: str) -> Played:
    if played := Played.find(**key):
        return played
    raise Http404


def _take_choice(played: Played, form: ChoiceForm) -> tuple[str, int]:
    """Why it was refused, if it was, and the status for that."""
    if not form.is_valid():
        return " ".join(f"{form.label(name)}: {why[0]}" for name, why in form.errors.items()), 400
    try:
        form.play_in(played)
    except Refused as refusal:
        return refusal.message, refusal.status
    return "", 200


def _line_up(form: PlayForm) -> dict[str, Any]:
    battle = form.setup().battle(form.seed)
    return {
        "own": zip(standing(battle, 0).team, battle.sides[0].team, strict=True),
        "foes": zip(standing(battle, 1).team, battle.sides[1].team, strict=True),
        "foe_name": form.details().foe_names.get(active_language()),
        "tier": computer_name(form.foe.played_by),
        "foe_bag": Bag("").shown(dict(form.foe.bag), form.catalog),
    }


def _scene(played: Played) -> dict[str, Any]:
    battle, details = played.battle, played.details
    timeline, tier = Timeline(battle), battle.sides[1].played_by
    standings = [standing(battle, number) for number in (0, 1)]
    foe_name = details.foe_names.get(active_language()) or timeline.side_names[1]
    if battle.arena.wild:
        foe_name = _("wild %(name)s") % {"name": foe_name}
    return {
        "battle": battle,
        "battle_catalog": battle.arena.catalog,
        "row": played.row,
        "foe_name": foe_name,
        "rules_name": labels.RULE_NAMES[battle.arena.rules.slug],
        "tier": computer_name(tier),
        "weather": battle.weather and labels.WEATHERS[battle.weather],
        "double_warning": double_battle_warning() if details.double else "",
        "corners": [
            {"side": side, "standing": now, "out": now.team[now.active - 1], "member": own}
            for side, now, own in zip(SIDES, standings, battle.battlers, strict=True)
        ],
        "timeline": timeline,
        "latest": timeline.rows(details.latest),
    }


def _controls(played: Played) -> dict[str, Any]:
    battle, options = played.battle, other_options(played)
    side = battle.sides[0]
    left = {slug: count for slug, count in side.bag.items() if count}
    onward = {
        "rules": battle.arena.rules.slug,
        "after": played.row.play_key,
        "bag": Bag("").link_text(left) or None,
    }
    return {
        "moves": move_outlooks(played, 0),
        "foe_moves": move_outlooks(played, 1),
        "switches": [
            (each, side.team[(each.member or 0) - 1]) for each in options if each.kind == "switch"
        ],
        "items": [each for each in options if each.kind != "switch"],
        "own_hp": battle.battlers[0].max_hp,
        "foe_hp": battle.battlers[1].max_hp,
        "can_go_on": battle.outcome not in (None, Outcome.B) and not side.is_beaten(),
        "again_link": played.details.link,
        "onward_link": query_string(onward),
    }
