import re
from html import unescape
from urllib.parse import parse_qsl, urlsplit

import pytest

from battlecalc.pages.fight_form.team_paste import packed
from battlecalc.pages.plan.form import PlanForm
from dex.web.query import Client
from tests.battlecalc.pages.plan.test_views import LIVE, offered, text_of
from tests.plans import DUSTOX, GYM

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
