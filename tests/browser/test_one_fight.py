"""The fight from page to page and from tab to tab: its history, and the roster that it follows."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

TEAM = "Swampert\nLevel: 36\n- Surf\n\nSwellow\nLevel: 33\n- Peck\n\nAbsol\nLevel: 30\n- Bite"
WINONA = urlencode({"a-team": TEAM, "b-trainer": "emerald-winona-1"})


def open_tab(page, name):
    page.locator("nav").get_by_role("link", name=name, exact=True).click()


def shows_out(page, name):
    expect(page.locator("#a-party .seat.out")).to_have_attribute("title", re.compile(name))


def test_a_faint_goes_along_to_the_next_page(page):
    page.goto(f"/calc/?{WINONA}")
    page.locator("#a-card").get_by_role("button", name="Fainted").click()
    expect(page.locator("#undo")).to_be_enabled()
    open_tab(page, "Match-up grid")
    expect(page.locator(".grid tbody tr")).to_have_count(2)


def test_undo_and_redo_take_one_step_on_every_page(page):
    page.goto(f"/calc/?{WINONA}")
    page.click("#a-hp")
    page.keyboard.type("40", delay=150)
    expect(page).to_have_url(re.compile("a-hp=40"))
    page.get_by_role("link", name="Solve to survive it").click()
    page.get_by_role("link", name="Apply that level").click()
    expect(page.locator("#a-level")).not_to_have_value("36")
    page.click("#undo")
    expect(page.locator("#a-level")).to_have_value("36")
    expect(page.locator("#a-hp")).to_have_value("40")

    open_tab(page, "Match-up grid")
    page.click("#a-seat2")
    shows_out(page, "Swellow")
    page.click("#undo")
    shows_out(page, "Swampert, Lvl 36, 31%")
    page.click("#redo")
    shows_out(page, "Swellow")
    open_tab(page, "Damage")
    page.click("#undo")
    shows_out(page, "Swampert, Lvl 36, 31%")
    expect(page.locator("#undo")).to_be_enabled()
    page.keyboard.press("z")
    shows_out(page, "Swampert, Lvl 36, 100%")
    expect(page.locator("#undo")).to_be_disabled()


def test_a_fight_follows_the_box_in_this_tab_and_in_another(page):
    page.goto("/calc/?b-trainer=emerald-tate-and-liza-1")
    box = page.context.new_page()
    box.goto("/box/")
    box.fill("#box-paste", f"=== Run ===\n\n{TEAM}")
    box.locator("#box-import button[type=submit], #box-import button:not([type])").first.click()
    box.locator("[data-choose]").click()
    shows_out(page, "Swampert")

    page.goto("/dex/absol/")
    box.locator("[name=badge_atk]").check()
    box.locator("[data-remove]").last.click()
    box.locator("[data-edit]").first.click()
    editor = box.locator("#box-teams form:visible")
    editor.locator("textarea").fill("Swampert\nLevel: 40\n- Surf")
    editor.locator("button").first.click()
    expect(editor).to_have_count(0)
    open_tab(page, "Calculator")
    shows_out(page, "Swampert, Lvl 40")
    expect(page.locator("#a-party .seat")).to_have_count(2)
    expect(page.locator("#a-badge_atk")).to_be_checked()

    box.get_by_role("link", name="Match-up grid").last.click()
    expect(box.locator("#doubles")).to_be_checked()
    expect(box.locator(".grid .cell")).to_have_count(8)


@pytest.mark.parametrize(("path", "picker"), [("/calc/", "#b-species"), ("/grid/", "#b-trainer")])
def test_both_pickers_choose_the_same_trainer_and_give_the_keys_back(page, path, picker):
    page.goto(f"{path}?" + urlencode({"a-team": TEAM, "b-trainer": "emerald-roxanne-1"}))
    page.click(picker)
    page.keyboard.type("winona", delay=20)
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("b-trainer=emerald-winona-1"))
    page.keyboard.press("2")
    shows_out(page, "Swellow")


def test_the_rule_set_and_its_options_outlast_a_tool_and_starting_over(page):
    page.goto(f"/calc/?{WINONA}&rules=reloaded&difficulty=hard")
    page.goto("/ivs/?species=mew&level=50&stat_hp=170")
    page.get_by_role("link", name="Send to the calculator").click()
    shows_out(page, "Mew")
    expect(page.locator("#a-party .seat:not(.vacant)")).to_have_count(4)
    page.click("#new-fight")
    shows_out(page, "Salamence")
    expect(page.locator("[name=difficulty]:checked")).to_have_value("hard")
    expect(page.locator("form.live")).to_have_attribute("data-rule-set", "reloaded")
    page.click("#undo")
    shows_out(page, "Mew")
