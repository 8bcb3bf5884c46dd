import re
from html import unescape
from urllib.parse import parse_qsl, urlsplit

import pytest

from battlecalc.pages.fight_form.team_paste import packed
from battlecalc.pages.plan.form import PlanForm
from battlecalc.pages.play.form import PlayForm
from dex.web.query import Client
from tests.battlecalc.pages.plan.test_views import LIVE, offered, text_of
from tests.plans import DUSTOX, GYM, team

VIEW = {"view": "plan"}
STALL = DUSTOX | VIEW | {"a-plan": "p1_l1_f4.1-3-4"}


def progress_of(response):
    found = re.search(r'"progress": "([^"]+)"', unescape(response.content.decode()))
    return found and found[1]


def link_of(response, text):
    return unescape(re.search(rf'href="([^"]+)">{text}<', response.content.decode())[1])


def test_the_search_goes_in_parts_can_be_stopped_and_keeps_its_plan_in_the_address(client):
    page = client.get("/plan/", GYM | VIEW)
    assert "Looking for a better plan" in text_of(page)
    part = client.post("/plan/search/", GYM | VIEW | {"progress": progress_of(page)}, **LIVE)
    assert "Lead with Mudkip" in text_of(part)
    address = unescape(re.search('data-address="([^"]+)"', part.content.decode())[1])
    linked = dict(parse_qsl(urlsplit(address).query))
    stop = linked | {"progress": progress_of(part), "stop": 1}
    assert "Go on" in text_of(client.post("/plan/search/", stop, **LIVE))
    assert client.post("/plan/search/", stop | {"items": 1}, **LIVE).status_code == 204
    shared = text_of(client.get("/plan/", linked))
    assert "Lead with Mudkip" in shared
    assert "Looking for" not in shared


def test_a_search_that_began_from_a_packed_link_goes_on_from_the_form(client):
    text = GYM["a-team"].strip() + "\n"
    page = client.get("/plan/", GYM | VIEW | {"a-team": packed(text)})
    sent = GYM | VIEW | {"a-team": text, "progress": progress_of(page), "stop": 1}
    assert client.post("/plan/search/", sent, **LIVE).status_code == 200


def test_a_plan_reads_in_both_languages(client):
    words = (
        "Dustox uses Protect to dodge the turns on which the foe acts; Toxic until it takes hold"
    )
    assert words in text_of(client.get("/plan/", STALL))
    assert "Dustox usa Protección" in text_of(
        client.get("/plan/", STALL, HTTP_ACCEPT_LANGUAGE="es")
    )


def test_every_button_of_the_editor_gives_a_plan_that_opens(client, catalog):
    fight = GYM | VIEW | {"edit": "3", "bag": "X Attack", "items": "1"}
    plans = offered(client.get("/plan/", fight | {"a-plan": "p1_l2_f3.o1-2u2.2-2u1"}), "a-plan")
    assert {"p1_l2", "p1_l2_f3.o1-2u4.2-2u1", "p1_l2_f3.2-2u1", "p1_l2_k1_f3.o1-2u2.2-2u1"} < {
        *plans
    }
    for plan in plans:
        form = PlanForm(fight | {"a-plan": plan}, catalog, Client.PAGE)
        assert (form.errors, form.warnings) == ({}, [])


def test_the_figure_follows_a_changed_step(client):
    assert "Nobody lost: >" in text_of(client.get("/plan/", STALL))
    assert "Nobody lost: >" not in text_of(client.get("/plan/", STALL | {"a-plan": "p1_l1_f4.1-4"}))


def test_the_typical_loss_can_be_watched_and_the_plan_goes_on_to_play(client):
    page = client.get("/plan/", GYM | VIEW | {"a-plan": "p1_l1_f1.1s"})
    assert "The likeliest way to lose someone: Taillow falls to" in text_of(page)
    watched = text_of(client.get(link_of(page, "Watch such a fight")))
    assert "My side: A plan." in watched
    assert "Taillow faints." in watched
    begun = client.post(
        "/play/new/", dict(parse_qsl(urlsplit(link_of(page, "Play it yourself")).query))
    )
    assert "Leave the plan" in text_of(client.post(f"{begun['Location']}advice/", **LIVE))


def test_following_a_plan_opens_on_its_lead(catalog):
    form = PlanForm(GYM | {"a-plan": "p1_l2"}, catalog, Client.PAGE)
    assert (form.journal.battle.battlers[0].place, form.fight.a.out) == (1, 1)


@pytest.mark.parametrize(
    ("change", "plan"),
    [({"b-trainer": "emerald-brawly-1"}, "p1_k1"), ({"items": "1"}, "p1_l1_k1_f1.1")],
)
def test_a_plan_lasts_as_long_as_its_foe_and_the_marks_outlast_it(catalog, change, plan):
    before = PlanForm(GYM | {"a-plan": "p1_l1_f1.1", "a-precious": "1"}, catalog, Client.PAGE)
    sent = before.link_params() | {"snapshot": before.next_snapshot()} | change
    assert PlanForm(sent, catalog, Client.FRAGMENT).link_params()["a-plan"] == plan


def test_a_plan_that_no_longer_fits_is_put_aside_with_a_word(client):
    assert "Taillow has no move 4" in text_of(client.get("/plan/", GYM | {"a-plan": "p1_f1.1-4"}))


def test_looking_for_a_better_plan_goes_on_when_its_lead_is_not_the_forms(client):
    sent = GYM | VIEW | {"a-plan": "p1_l2"}
    first = client.post("/plan/search/", sent | {"improve": 1}, **LIVE)
    stop = sent | {"progress": progress_of(first), "stop": 1}
    assert "Lead with Mudkip" in text_of(client.post("/plan/search/", stop, **LIVE))


@pytest.mark.parametrize(
    ("panel", "sent"), [("advice", {}), ("search", {"progress": "of other inputs"})]
)
def test_without_javascript_the_whole_fight_is_shown_whatever_was_pressed(client, panel, sent):
    assert "Lead with Dustox" in text_of(client.post(f"/plan/{panel}/", STALL | sent))


def test_play_keeps_the_bag_that_the_plan_does_not_count_on(client):
    page = client.get("/plan/", STALL | {"bag": "potion:2"})
    assert "bag=" in link_of(page, "Play it yourself")
    assert "bag=" not in link_of(page, "Simulate")


@pytest.mark.parametrize("make", [PlanForm, PlayForm])
def test_the_marks_outlast_a_plan_that_no_longer_fits(catalog, make):
    form = make(GYM | {"a-plan": "p1_k2_f1.3"}, catalog, Client.PAGE)
    assert (form.errors, form.link_params()["a-plan"]) == ({}, "p1_k2")


@pytest.mark.parametrize(
    ("change", "untold"),
    [
        ({"a-fainted": "1", "a-plan": "p1_f1.1-2u2.2"}, "Taillow uses"),
        ({"a-fainted": "1", "a-plan": "p1_f1.o1.2.d1"}, "Switch between"),
        ({"bag": "X Attack", "a-plan": "p1_f1.2-1x1"}, "X Attack until"),
    ],
)
def test_the_words_leave_out_what_cannot_be_played(client, change, untold):
    text = text_of(client.get("/plan/", GYM | VIEW | change))
    assert "Mudkip uses Water Gun" in text
    assert untold not in text


def test_a_foe_that_has_transformed_can_be_drained_of_a_copied_move(client):
    fight = {
        "a-team": team(14, ("Taillow", "Growl, Wing Attack"), ("Mudkip", "Water Gun")),
        "b-team": team(14, ("Ditto", "Transform")),
        "steps": "move:1,move:1,luck:0",
    }
    page = client.get("/plan/", fight | VIEW | {"edit": 1, "a-plan": "p1_f1.o1.2.d2"})
    assert "Switch between Taillow and Mudkip until Wing Attack has no PP" in text_of(page)


def test_the_advice_judges_the_first_turn_that_was_written(client):
    advice = client.post("/plan/advice/", GYM | {"a-line": "2", "a-plan": "p1_l1_f1.2"}, **LIVE)
    assert re.search("Growl As planned|The plan says Growl", text_of(advice))


@pytest.mark.parametrize(("view", "button"), [("steps", "find-plan"), ("plan", "follow")])
def test_without_javascript_a_button_wins_over_the_view_that_is_ticked(client, view, button):
    page = client.get("/plan/", STALL | {"view": view}).content.decode()
    pressed = dict([re.search(rf'id="{button}"\s+name="(\w+)"\s+value="(\w+)"', page).groups()])
    after = client.post("/plan/", pressed | STALL | {"view": view})
    assert f'id="{button}"' not in after.content.decode()


def test_a_foe_that_no_run_reaches_is_not_called_safe(client):
    hopeless = GYM | VIEW | {"a-team": team(2, ("Magikarp", "Splash")), "a-plan": "p1_l1"}
    assert "No loss in any run" not in text_of(client.get("/plan/", hopeless))


def test_a_lead_that_leaves_at_once_is_told_to(client):
    text = text_of(client.get("/plan/", GYM | VIEW | {"a-plan": "p1_l1_f1.2"}))
    assert text.count("Meet it with Taillow, and switch at once to Mudkip.") == 1
