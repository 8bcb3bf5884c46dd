"""What a visitor sees, and keeps, when the server is busy or away."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

DUEL = "a-species=mew&a-move1=splash&a-move2=pound&b-species=ditto&b-move1=splash"


def refuse_once(page, address):
    page.route(re.compile(address), lambda route: route.fulfill(status=503), times=1)


@pytest.mark.parametrize("is_busy", [True, False])
def test_the_planner_sends_a_refused_click_again(page, is_busy):
    page.goto(f"/plan/?{DUEL}")
    if is_busy:
        refuse_once(page, "/plan/")
    else:
        page.route(re.compile("/plan/"), lambda route: route.abort(), times=1)
    page.locator(".choices button", has_text="Pound").click()
    if is_busy:
        expect(page.locator("#waiting")).to_contain_text("busy")
    else:
        page.get_by_role("button", name="Try again").click()
    expect(page.locator("#steps")).to_have_value(re.compile("^move:2"))
    expect(page.locator("#waiting")).to_be_empty()
    expect(page.locator("#notices")).to_be_empty()


def test_a_refused_move_is_played_and_refused_advice_comes(page):
    page.goto(f"/play/?{DUEL}")
    page.locator("[data-leaves]").first.click()
    page.wait_for_selector("#advice-start")
    refuse_once(page, "/play/")
    page.locator(".choices button", has_text="Pound").click()
    expect(page.locator("#waiting")).to_contain_text("busy")
    page.evaluate("document.activeElement.blur()")
    expect(page.locator("#latest")).to_contain_text("Pound")

    refuse_once(page, "/advice/")
    page.click("#advice-start")
    expect(page.locator("#waiting")).to_contain_text("busy")
    expect(page.locator("#advice .headline")).to_be_visible()


def test_my_run_lists_the_stored_runs_while_it_waits(page):
    page.goto("/run/")
    page.click("#run-new")
    expect(page.locator("#run-choice option")).to_have_count(1)
    page.route("**/run/step/", lambda route: route.fulfill(status=503))
    page.reload()
    expect(page.locator("#waiting")).to_contain_text("busy")
    expect(page.locator("#run-choice option")).to_have_count(1)
    page.unroute("**/run/step/")
    expect(page.locator("#run-body")).not_to_be_empty()
    expect(page.locator("#waiting")).to_be_empty()


def test_a_long_fight_can_be_corrected(page):

    page.goto(f"/plan/?{DUEL}&steps=" + ",".join(["stage:0:atk:1"] * 560))
    page.fill(".gauge .number", "77")
    expect(page.locator("#steps")).to_have_value(re.compile("hp:0:77$"))
