import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.scripts import call, fill_storage

pytestmark = pytest.mark.slow

TEAM = "Taillow\nLevel: 11\n- Peck\n\nMudkip\nLevel: 14\n- Water Gun\n"
# What earlier releases left in a browser. tests/js/upgrade.test.js says how.
STORED = Path(__file__).parent.parent / "js/stored"
VERSION_1 = (STORED / "box-version-1.json").read_text(encoding="utf-8")
VERSION_2 = json.loads((STORED / "box-version-2-and-runs.json").read_text(encoding="utf-8"))


@pytest.fixture
def box(page):
    page.goto("/box/")
    return page


def add(page, paste):
    page.fill("#box-paste", paste)
    page.get_by_role("button", name="Add to the box").click()
    expect(page.get_by_role("button", name="Add to the box")).to_be_enabled()


def texts(page):
    return call(page, "roster", "fighters().map((set) => set.text)")


def test_a_box_of_version_1_opens_whole_and_keeps_its_friendship(box):
    box.evaluate("(text) => localStorage.setItem('calcsite.box', text)", VERSION_1)
    box.reload()
    expect(box.locator(".face h4")).to_contain_text(["Snorlax", "Mew"])
    expect(box.locator("#box-game")).to_have_value("emerald")
    box.get_by_role("link", name="Use it").first.click()
    expect(box.locator("#a-species")).to_have_value("Snorlax")
    expect(box.locator("#a-friendship")).to_have_value("255")
    expect(box.locator("#a-badge_atk")).to_be_checked()


def test_a_box_and_runs_of_the_last_release_open_in_a_full_storage(box):
    store = "(all) => { for (const key in all) localStorage[key] = JSON.stringify(all[key]) }"
    box.evaluate(store, VERSION_2)
    fill_storage(box)
    box.reload()
    names = ["Tyranitar", "Skarmory", "Mudkip", "Taillow", "Rita"]
    expect(box.locator(".face h4")).to_contain_text(names)
    box.get_by_role("button", name="Remove", exact=True).first.click()
    expect(box.locator("#box-count")).to_have_text("4")
    mudkip = VERSION_2["calcsite.box"]["sets"][0]["id"]
    box.goto(f"/calc/?b-species=mew#load-a={mudkip}")
    expect(box.locator("#a-move3")).to_have_value("Surf")
    box.goto("/run/")
    expect(box.locator("#run-choice option")).to_have_count(2)
    expect(box.locator("#match-ups")).to_contain_text("Surf")


def test_a_teams_button_opens_the_grid_with_that_team(box):
    add(box, f"Mew\n\n=== Rain & sun #1 ===\n{TEAM}")
    box.get_by_role("link", name="Match-up grid").last.click()
    expect(box.locator("#a-party .seat")).to_have_count(2)
    expect(box.locator("#results")).to_contain_text("Taillow")


def test_a_double_click_removes_one_set_which_can_be_had_back_after_a_reload(box):
    add(box, TEAM)
    expect(box.locator(".face")).to_have_count(2)
    box.get_by_role("button", name="Remove", exact=True).first.dblclick()
    expect(box.locator("#box-count")).to_have_text("1")
    box.get_by_role("button", name="Remove those shown").click()  # The question is dismissed.
    expect(box.locator("#box-count")).to_have_text("1")
    box.reload()
    box.get_by_text("Recently removed").click()
    box.get_by_role("button", name="Put back").click()
    with box.expect_download() as download:
        box.get_by_role("button", name="Download").click()
    assert download.value.path().read_text().count("Level:") == 2


def test_a_mended_paste_replaces_its_first_version_and_a_file_leaves_it_be(box):
    add(box, TEAM.replace("Peck", "Pekc"))
    expect(box.locator("#box-report")).to_contain_text("Line 3")
    file = {"name": "box.txt", "mimeType": "text/plain", "buffer": b"Mew\n- Surf"}
    box.set_input_files("#box-file", file)
    expect(box.locator("#box-count")).to_have_text("3")
    expect(box.locator("#box-paste")).to_have_value(TEAM.replace("Peck", "Pekc"))
    add(box, TEAM)
    expect(box.locator("#box-report")).to_contain_text("new version: 1")
    assert [len(texts(box)), "Peck" in texts(box)[0]] == [3, True]


def test_update_changes_its_own_set_and_not_a_twin_and_goes_with_the_species(box):
    add(box, f"=== One ===\n{TEAM}\n=== Two ===\n{TEAM}")
    box.get_by_role("link", name="Use it").nth(2).click()
    expect(box.locator("#a-species")).to_have_value("Taillow")
    box.fill("#a-level", "12")
    box.click("#a-update")
    expect(box.locator("#a-update")).to_have_text("Saved")
    assert ["Level: 12" in text for text in texts(box)] == [False, False, True, False]
    box.fill("#a-species", "Golem")
    expect(box.locator("#a-update")).to_be_hidden()


def test_save_keeps_overrides_and_says_when_nothing_was_saved(page):
    page.goto("/calc/?a-species=mew&a-stat_atk=123&a-base_def=5&a-move1=surf&a-move1_power=7")
    save = page.locator("#a-card").get_by_role("button", name="Save")
    page.context.set_offline(True)
    save.click()
    expect(page.locator("#a-card .notice")).to_contain_text("Not saved")
    page.context.set_offline(False)
    save.click()
    expect(page.locator("#a-update")).to_be_visible()
    page.goto("/box/")
    page.get_by_role("link", name="Face it").click()
    for name, value in {"stat_atk": "123", "base_def": "5", "move1_power": "7"}.items():
        expect(page.locator(f"#b-{name}")).to_have_value(value)


def test_a_new_party_reaches_a_calculator_that_is_open_in_another_tab(box):
    calculator = box.context.new_page()
    calculator.goto("/calc/?a-species=mew&b-trainer=emerald-roxanne-1")
    add(box, TEAM)
    box.get_by_role("button", name="Use as my party").click()
    expect(calculator.locator("#a-party .seat")).to_have_count(2)
    expect(calculator.locator("#summary")).to_contain_text("Taillow Peck vs. Lvl 12")


def test_on_a_phone_what_happened_is_said_on_the_screen(new_page, violations):
    page = new_page(width=375)
    page.goto("/box/")
    add(page, TEAM * 4)
    expect(page.locator("#box-report")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Remove", exact=True).last.click()
    expect(page.get_by_role("button", name="Undo")).to_be_in_viewport(ratio=1)
    assert violations(page) == []
