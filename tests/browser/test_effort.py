"""What the common tasks cost, counted in the clicks and keys that reach the page."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

TEAM = (
    "Swampert\nLevel: 36\n- Surf\n- Ice Beam\n- Take Down\n- Mud Shot\n\nSwellow\nLevel: 33\n- Peck"
)
WINONA = "/calc/?" + urlencode({"a-team": TEAM, "b-trainer": "emerald-winona-1", "b-slot": 5})
_COUNT = """for (const type of ["pointerdown", "keydown"]) {
  const count = () => (sessionStorage[type] = Number(sessionStorage[type] ?? 0) + 1);
  addEventListener(type, count, true);
}"""


@pytest.fixture
def page(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.set_viewport_size({"width": 1280, "height": 800})
    page.add_init_script(_COUNT)
    return page


@pytest.fixture
def fight(page):
    page.goto(WINONA)
    return page


def spent(page):
    """The clicks and the keys since it was last asked."""
    taken = "(type) => [Number(sessionStorage[type] ?? 0), (sessionStorage[type] = 0)][0]"
    return page.evaluate(taken, "pointerdown"), page.evaluate(taken, "keydown")


def summary(page):
    return expect(page.locator("#summary"))


def test_another_of_mine_comes_in_with_one_click_or_key_and_keeps_its_hp(fight):
    fight.fill("#a-hp", "40")
    spent(fight)
    fight.get_by_role("button", name="Swellow").click()
    summary(fight).to_contain_text("Swellow")
    assert spent(fight) == (1, 0)
    fight.keyboard.press("1")
    expect(fight.locator("#a-hp")).to_have_value("40")
    assert spent(fight) == (0, 1)


def test_the_next_trainer_is_one_key_and_undo_goes_back(fight):
    fight.keyboard.press("n")
    expect(fight.locator("#b-trainer")).not_to_have_value(re.compile("Winona"))
    assert spent(fight) == (0, 1)
    fight.keyboard.press("z")
    expect(fight.locator("#b-species")).to_have_value("Altaria")


def test_the_same_fight_is_one_click_away_and_is_there_on_the_next_visit(fight):
    fight.fill("#a-hp", "40")
    expect(fight).to_have_url(re.compile("a-hp=40"))
    spent(fight)
    fight.get_by_role("link", name="Match-up grid").click()
    expect(fight.locator(".grid .cell")).to_have_count(10)
    expect(fight.locator(".grid tbody th").first).to_contain_text("31%")
    assert spent(fight) == (1, 0)
    later = fight.context.new_page()
    later.goto("/")
    expect(later.locator("#a-hp")).to_have_value("40")
    expect(later.locator("#b-species")).to_have_value("Altaria")
    later.get_by_role("button", name="Start over").click()
    expect(later.locator("#a-species")).to_have_value("Salamence")


def test_attack_it_in_the_pokedex_uses_my_party(fight):
    fight.goto("/dex/absol/")
    fight.get_by_role("link", name="Attack it").click()
    summary(fight).to_contain_text(re.compile("Swampert .* Lvl 36 .* Absol"))
    expect(fight.locator("#a-party .seat")).to_have_count(2)


def test_two_ou_sets_in_sand_and_their_line_copied_take_no_click_and_14_keys(page):
    page.goto("/calc/")
    for keys, name in (("atyra", "Tyranitar"), ("bswam", "Swampert")):
        page.keyboard.type(keys)
        page.keyboard.press("Enter")
        summary(page).to_contain_text(name)
    page.keyboard.press("c")
    expect(page.locator(".set-name")).to_contain_text(["OU ", "OU "])
    expect(page.get_by_label("Sand", exact=True)).to_be_checked()
    assert page.evaluate("navigator.clipboard.readText()") == page.inner_text("#summary")
    clicks, keys = spent(page)
    assert clicks == 0
    assert keys <= 14


def test_the_picker_remembers_my_format(page):
    def first_for(text):
        page.keyboard.type(f"a{text}")
        expect(page.locator("#picker-option-0")).to_contain_text(text[:4], ignore_case=True)
        first = page.inner_text("#picker-option-0 span:not(.sprite)")
        page.keyboard.press("Enter")
        return first

    page.goto("/calc/")
    assert first_for("meta band") == "Metagross (OU Choice Band)"
    assert "Frontier" in first_for("tyranitar frontier")
    page.reload()
    assert "Frontier" in first_for("metagross")


def test_the_foe_is_at_75_percent_in_one_click_and_two_keys(fight):
    fight.click("#b-hp_percent")
    fight.keyboard.type("75", delay=60)
    expect(fight.locator(".direction.side-a")).to_contain_text("76 / 102 HP")
    assert spent(fight) == (1, 2)


def test_hidden_power_grass_takes_one_control_which_closes_on_enter(fight):
    fight.click("#a-move4")
    fight.keyboard.type("hp gra")
    fight.keyboard.press("Enter")
    expect(fight.locator("#a-caption")).to_contain_text("Hidden Power Grass 70")
    expect(fight.get_by_role("listbox")).to_have_count(0)
    expect(fight.locator("#a-move4")).to_have_value("Hidden Power Grass")


def test_the_first_screen_has_both_sides_and_all_eight_results(fight, violations):
    names = ("hp", "stage_spe", "reflect", "light_screen", "spikes", "party")
    for part in [f"#{side}-{name}" for side in "ab" for name in names] + ["#show-a1", "#show-b4"]:
        expect(fight.locator(part)).to_be_in_viewport(ratio=1)
    fight.keyboard.press("?")
    expect(fight.locator("#keys")).to_be_visible()
    assert violations(fight) == []
