import re

from playwright.sync_api import expect

TEAM = "Swampert\nLevel: 22\n- Water Gun\n- Tackle\n\nTaillow\nLevel: 14\n- Wing Attack\n"
DUEL = "a-species=mew&a-move1=slam&b-species=mew&b-move1=slam"


def choose(page, button):
    step = page.input_value("[name=step]")
    button.click()
    expect(page.locator(f"[name=step][value='{step}']")).to_have_count(0)


def start(page, fields):
    page.goto("/play/")
    for name, text in fields.items():
        page.fill(f"#{name}", text)
    page.get_by_role("button", name="Start the battle").click()
    expect(page.locator("#next")).to_have_text("Your move")


def test_a_battle_is_played_to_its_end_across_a_restart(page, server, violations):
    start(page, {"a-team": TEAM})
    first = page.locator(".choices button:enabled").first
    expect(first).to_contain_text(re.compile(r"Water Gun.*\d+–\d+ HP.*KO in", re.S))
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
    page.fill("#b-species", "Zubat")
    expect(page.locator(".line-up").first).to_contain_text(hp)


def test_a_wild_pokemon_is_caught_and_a_second_tab_cannot_throw_again(new_page, violations):
    page, other_tab = new_page(375), new_page()
    start(page, {"a-team": "Shuckle\n- Splash", "b-species": "Caterpie", "bag": "Great Ball 99"})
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

    page.get_by_role("link", name="Make it a team battle").click()
    page.fill("#b-trainer", "emerald-roxanne-1")
    expect(page.locator("#odds")).to_contain_text("Nosepass")


def test_a_long_run_shows_its_progress_and_can_be_stopped_and_resumed(page):
    page.goto(f"/battle/?{DUEL}&runs=100000")
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_role("button", name="Go on")).to_be_visible()
    done = page.get_attribute("#odds progress", "value")
    page.wait_for_timeout(600)
    assert 0 < int(done) == int(page.get_attribute("#odds progress", "value")) < 100_000
    page.get_by_role("button", name="Go on").click()
    expect(page.locator("#odds progress")).not_to_have_attribute("value", done)
