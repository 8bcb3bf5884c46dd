"""Following a battle from the emulator's save state."""

import base64
from fnmatch import fnmatch

import pytest
from playwright.sync_api import expect

from tests.browser.test_run import PICK_OWN_FILE, WRITE_OWN_FILE, drop
from tests.chromium import QUIET, find_chromium
from tests.states import MINE, State, gym

pytestmark = pytest.mark.slow

NAME = "emerald.ss9"


def write_state(page, content):
    script = WRITE_OWN_FILE.replace("emerald.sav", NAME)
    page.evaluate(script, base64.b64encode(content).decode())


def follow(page, path):
    page.context.add_init_script(PICK_OWN_FILE.replace("emerald.sav", NAME))
    page.goto(path)
    write_state(page, State(MINE).png())
    page.click("#emulator summary")
    page.click("#emulator-choose")
    expect(page.locator("#emulator-state")).to_have_text(f"Following {NAME}")


def test_a_battle_is_followed_from_my_run_and_back_with_no_click(page, violations):
    follow(page, "/run/")
    script = page.request.get(page.get_attribute("#emulator a", "href"))
    assert "saveStateSlot" in script.text()
    write_state(page, gym().png())
    expect(page.locator("#advice .headline")).to_be_visible()
    expect(page.locator(".intents")).to_contain_text("Geodude")
    assert violations(page) == []
    visits = page.evaluate("history.length")

    write_state(page, gym().menu(0x0F).png())
    expect(page.locator("#run-report")).to_contain_text("middle of a turn")
    write_state(page, gym(out=(0, 1), turns=3).png())
    expect(page.locator(".intents")).to_contain_text("Nosepass")
    assert page.evaluate("history.length") == visits

    write_state(page, State(MINE, badges=1, beaten=["emerald-roxanne-1"], hours=1).png())
    page.wait_for_url("**/run/")
    expect(page.locator("#run-report")).to_contain_text("The battle is over")
    page.goto("/calc/")
    expect(page.locator("#a-species")).to_have_value("Marshtomp")
    expect(page.locator("#b-species")).to_have_value("Wingull")  # The rival is the next boss.


@pytest.fixture
def page_with_a_profile(browser, server, tmp_path):
    """A private window, which the other tests have, never takes a file's permission back."""
    options = {"executable_path": find_chromium(), "args": QUIET, "base_url": server.url}
    with browser.browser_type.launch_persistent_context(tmp_path / "profile", **options) as profile:
        yield profile.pages[0]


def test_a_file_on_the_disk_is_followed_from_page_to_page(page_with_a_profile, tmp_path):
    page, file = page_with_a_profile, tmp_path / NAME
    file.write_bytes(gym().png())
    page.goto("/plan/")
    browser = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(file)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        browser.send("Input.dispatchDragEvent", {"type": kind, "x": 300, "y": 300, "data": data})
    for turn, foe in enumerate(("Geodude", "Nosepass", "Geodude")):
        expect(page.locator(".intents")).to_contain_text(foe)
        expect(page.locator("#emulator-state")).to_have_text(f"Following {NAME}")
        file.write_bytes(gym(out=(0, turn + 1 & 1), turns=3 + turn).png())


def test_a_tab_that_is_on_something_else_is_only_told(page):
    follow(page, "/plan/")
    other = page.context.new_page()
    other.goto("/dex/")
    write_state(other, gym().png())
    expect(page.locator("#mid_battle")).not_to_have_value("")
    other.click("#report-battle")
    expect(other.locator(".intents")).to_contain_text("Geodude")


@pytest.mark.parametrize("slow", ["**/run/battle/*", "**/js/save-battle*.js"])
def test_the_planner_ends_on_the_latest_state_whichever_tab_has_read_it(page, slow):
    """Either the first state's reply is late, or the planner is between pages for the second."""
    follow(page, "/run/")
    page.goto("/dex/")
    other, planner = page.context.new_page(), page.context.new_page()
    other.goto("/dex/")
    planner.add_init_script("delete window.showOpenFilePicker")  # So it only listens.
    planner.goto("/plan/")
    held, opened = [], []
    planner.on("request", lambda each: each.is_navigation_request() and opened.append(each))
    page.context.route(slow, lambda route: route.continue_() if held else held.append(route))
    with page.context.expect_event("request", lambda each: fnmatch(each.url, slow)):
        write_state(page, gym().png())
    with page.context.expect_event("requestfinished", lambda each: "/run/battle/" in each.url):
        write_state(page, gym(out=(0, 1), turns=3).png())
    page.wait_for_timeout(500)
    held[0].continue_()
    held[0].request.response()
    page.wait_for_timeout(1000)
    expect(planner.locator(".intents")).to_contain_text("Nosepass")
    # Two tabs may read one writing at the same moment, so the count of pages can vary.
    assert "b-species=nosepass" in opened[-1].url


def test_a_dropped_state_opens_its_battle_on_any_page(page):
    page.goto("/dex/")
    drop(page, gym().faint(0).menu(0x16, 1).png())
    expect(page.locator("#next")).to_contain_text("Who comes in?")
