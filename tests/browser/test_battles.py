import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.plans import DUSTOX

pytestmark = pytest.mark.slow

TEAM = "Swampert\nLevel: 22\n- Water Gun\n- Tackle\n\nTaillow\nLevel: 14\n- Wing Attack\n"
DUEL = "a-species=mew&a-move1=slam&b-species=mew&b-move1=slam"


def choose(page, button):
    step = page.input_value("[name=step]")
    button.click()
    expect(page.locator(f"[name=step][value='{step}']")).to_have_count(0)


def pick_trainer(page, slug):
    page.fill("#b-trainer", slug)
    page.locator("#b-trainer").blur()


def start(page, fields):
    page.goto("/play/")
    page.get_by_text("Paste a team, and badges").first.click()
    for name, text in fields.items():
        with page.expect_response(lambda response: "/play/" in response.url):
            page.fill(f"#{name}", text)
    page.get_by_role("button", name="Start the battle").click()
    expect(page.locator("#next")).to_have_text("Your move")


def test_a_battle_is_played_to_its_end_across_a_restart(page, server, violations):
    start(page, {"a-team": TEAM})
    first = page.locator(".choices button:enabled").first
    expect(first).to_contain_text(re.compile(r"Water Gun.*\d+–\d+ HP.*Mine faints", re.S))
    assert violations(page) == []
    first.dblclick(delay=150)
    expect(page.locator("#latest-title")).to_have_text("Turn 1")
    so_far = page.inner_text(".log")

    server.restart()
    page.reload()
    assert page.inner_text(".log") == so_far
    while page.locator(".choices").count():
        choose(page, first)
    expect(page.locator("#next")).to_have_text("Victory")
    assert violations(page) == []

    hp = page.inner_text(".corner.side-a .hp").removesuffix(" HP")
    page.get_by_role("link", name="Go on with this team").click()
    expect(page.locator("#notices")).to_be_empty()
    page.fill("#wild", "Zubat")
    expect(page.locator("#results")).to_contain_text("Wild Pokémon")
    expect(page.locator(".line-up").first).to_contain_text(hp)
    pick_trainer(page, "emerald-brawly-1")
    expect(page.locator("#results")).to_contain_text("Leader Brawly")
    expect(page.locator("#wild")).to_have_value("")


def test_a_wild_pokemon_is_caught_and_a_second_tab_cannot_throw_again(new_page, violations):
    page, other_tab = new_page(375), new_page()
    start(page, {"a-team": "Shuckle\n- Splash", "wild": "Caterpie", "bag": "Great Ball 99"})
    other_tab.goto(page.url)
    while page.locator(".choices").count():
        choose(page, page.get_by_role("button", name="Great Ball"))
    expect(page.locator("#next")).to_have_text("Caught!")

    other_tab.get_by_role("button", name="Great Ball").click()
    expect(other_tab.get_by_role("alert")).to_contain_text("already played")
    other_tab.get_by_role("link", name="Replay link").click()
    expect(other_tab.locator(".log")).to_contain_text("Caterpie is caught.")
    assert violations(other_tab) == []


def test_the_odds_follow_the_inputs_and_open_a_typical_loss(page, violations):
    page.goto(f"/battle/?{DUEL}&runs=600")
    expect(page.locator("#odds")).to_contain_text("600 runs")
    assert violations(page) == []
    page.fill("#runs", "700")
    expect(page.locator("#odds")).to_contain_text("700 runs")
    page.get_by_role("link", name="Open a typical battle: Mew (B) wins").click()
    expect(page.locator("#one-title")).to_contain_text(re.compile(r"Run \d+:\s+Mew \(B\) wins"))

    pick_trainer(page, "emerald-roxanne-1")
    expect(page.locator("#odds")).to_contain_text("Nosepass")


def test_a_long_run_shows_its_progress_and_can_be_stopped_and_resumed(page):
    page.goto(f"/battle/?{DUEL}&runs=100000")
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_role("button", name="Go on")).to_be_visible()
    done = page.get_attribute("#odds progress", "value")
    page.wait_for_timeout(600)
    assert 0 < float(done) == float(page.get_attribute("#odds progress", "value")) < 1
    page.get_by_role("button", name="Go on").click()
    expect(page.locator("#odds progress")).not_to_have_attribute("value", done)


def test_advice_is_off_until_asked_for_and_then_stays_on(new_page, violations):
    page = new_page(375)
    start(page, {"a-team": TEAM})
    expect(page.locator("#advice table")).to_have_count(0)
    page.get_by_role("button", name="Advise me").click()
    expect(page.locator("#advice .headline")).to_have_text("Water Gun")
    assert violations(page) == []
    choose(page, page.locator(".choices button").last)
    expect(page.locator("#latest")).to_be_in_viewport()
    expect(page.locator("#advice > table")).to_have_count(1)
    page.get_by_role("button", name="Hide").click()
    page.reload()
    expect(page.get_by_role("button", name="Advise me")).to_be_visible()


def test_a_fight_is_planned_turn_by_turn_and_shared(new_page, violations):
    page, other_tab = new_page(), new_page(375)
    page.goto("/plan/?" + urlencode({"a-team": TEAM, "b-trainer": "emerald-wattson-1"}))
    page.get_by_role("button", name=re.compile("^Tackle")).dblclick(delay=150)
    expect(page.locator("#next")).to_have_text("What did Voltorb do?")
    assert violations(page) == []
    page.get_by_role("button", name=re.compile("^Rollout")).click()
    expect(page.locator("#latest-title")).to_contain_text("Turn 1")
    page.fill("[name=fix0_hp]", "7")
    expect(page.locator(".corner.side-a .hp")).to_contain_text("7/")
    expect(page.locator(".choices .risky").first).to_contain_text("Mine faints")

    page.get_by_label("The whole fight").check()
    page.get_by_text("Write the first turns myself").click()
    page.get_by_role("button", name="Switch to Taillow").click()
    expect(page.locator(".line li")).to_have_count(1)
    other_tab.goto(page.url)
    expect(other_tab.locator(".line li")).to_contain_text("Switch to Taillow")
    assert violations(other_tab) == []
    other_tab.get_by_role("button", name="Follow it turn by turn").click()
    expect(other_tab.locator(".corner.side-a .hp")).to_contain_text("7/")

    page.get_by_label("Turn by turn").check()
    page.get_by_role("button", name="Back a turn").click()
    expect(page.locator("#latest-title")).to_contain_text("The battle begins")


def test_a_plan_is_found_changed_shared_and_followed(new_page, violations):
    page, other_tab = new_page(), new_page(375)
    page.goto("/plan/?" + urlencode(DUSTOX))
    page.get_by_role("button", name="Find a plan").click()
    expect(page.locator(".answers")).to_contain_text("Protect to dodge", timeout=30_000)
    expect(page.locator("#search progress")).to_have_count(0, timeout=30_000)
    expect(page.locator("#search .headline")).to_contain_text(">99")

    other_tab.goto(page.url)
    expect(other_tab.locator(".answers")).to_contain_text("Protect to dodge")
    other_tab.get_by_role("button", name="Change: Slaking").click()
    other_tab.get_by_role("group", name="Protect").get_by_role("button", name="never").click()
    expect(other_tab.locator("#search .headline")).not_to_contain_text(">")
    expect(other_tab.locator("#search progress")).to_have_count(0, timeout=30_000)
    expect(other_tab.locator(".peek")).to_have_text(other_tab.inner_text("#search .headline"))
    assert violations(other_tab) == []

    page.get_by_role("link", name="Calculator", exact=True).click()
    page.get_by_role("link", name="Battle", exact=True).click()
    page.get_by_role("link", name="Plan the fight").click()
    expect(page.get_by_role("button", name="See the plan")).to_be_visible()
    page.get_by_role("button", name="Advise me").click()
    expect(page.locator("#advice .headline")).to_have_text("Protect")
    expect(page.locator("#advice")).to_contain_text("As planned")


def test_another_trainer_starts_the_plan_afresh(page):
    fight = {"a-team": TEAM, "b-trainer": "emerald-wattson-1", "steps": "move:1"}
    page.goto("/plan/?" + urlencode(fight))
    page.get_by_text("The two parties").click()
    pick_trainer(page, "emerald-flannery-1")
    expect(page.locator("#next")).to_have_text("Your move")


def test_a_part_that_a_busy_server_refuses_is_asked_for_again(page):
    page.route("**/battle/odds/more/", lambda route: route.fulfill(status=503), times=1)
    page.goto(f"/battle/?{DUEL}&runs=20")
    expect(page.locator("#odds")).to_contain_text("20 runs")
    expect(page.locator("#notices")).to_be_empty()
