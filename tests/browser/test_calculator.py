import re

import pytest
from playwright.sync_api import expect

PAGES = [
    "/calc/",
    "/grid/",
    "/versus/",
    "/speed/",
    "/weaknesses/",
    "/sequence/",
    "/solve/",
    "/reverse/",
    "/box/",
]


@pytest.fixture
def calc(page):
    page.goto("/calc/")
    page.check("#show-a2")
    summary(page).to_contain_text("Rock Slide")
    page.check("#show-a1")  # Chosen by hand, it stays chosen when another becomes stronger.
    return page


def summary(page):
    return expect(page.locator("#summary"))


def choose_rules(page, name):
    page.locator(".menu summary").click()
    page.get_by_label(name, exact=True).check()
    page.keyboard.press("Escape")


def test_each_kind_of_field_updates_the_results(calc):
    calc.fill("#a-level", "50")
    summary(calc).to_contain_text("Lvl 50 252+ Atk")
    calc.select_option("#a-nature", "modest")
    summary(calc).to_contain_text("252- Atk")
    calc.check("#b-intimidate")
    summary(calc).to_contain_text("Intimidate Metagross")
    calc.fill("#a-stat_atk", "200")
    summary(calc).to_contain_text("Atk 200")
    calc.press("#a-stage_atk", "ArrowDown")
    summary(calc).to_contain_text("-2 Atk 200")
    choose_rules(calc, "Limbo")
    summary(calc).to_contain_text("[Limbo]")
    calc.check("#show-b1")
    summary(calc).to_contain_text("Meteor Mash")
    expect(calc.locator("#show-b1")).to_be_focused()
    expect(calc.locator("#a-stat_spe")).to_have_attribute("placeholder", "152")


def test_the_address_catches_up_with_a_typed_number_at_a_pause_or_the_next_action(calc):
    calc.press("#a-level", "ArrowDown")
    expect(calc).to_have_url(re.compile("a-level=99"))
    calc.evaluate("() => { updated = new Promise((r) => addEventListener('live:updated', r)) }")
    calc.keyboard.press("ArrowDown")
    calc.evaluate("updated.then(() => document.querySelector('#swap').focus())")
    assert "a-level=98" in calc.get_attribute("#swap", "href")


def test_a_picker_forgives_spelling_and_a_species_brings_its_own(calc):
    calc.fill("#a-level", "42")
    calc.click("#a-species")
    calc.keyboard.type("FARFÉTCHD", delay=10)
    calc.keyboard.press("Enter")
    summary(calc).to_contain_text("Farfetch")
    expect(calc.locator("#a-ability")).to_have_value("Keen Eye")
    expect(calc.locator("#a-level")).to_have_value("42")
    calc.click("#a-ability")
    expect(calc.get_by_role("listbox").locator(".first")).to_have_text(["Inner Focus", "Keen Eye"])
    calc.keyboard.press("Escape")
    calc.click("#a-move1")
    calc.keyboard.type("fl")
    expect(calc.get_by_role("listbox").get_by_role("option").first).to_contain_text(
        re.compile("Fly|Flail")
    )
    expect(calc.locator("#notices")).to_be_empty()


def test_fast_typing_with_a_slow_reply_ends_on_the_right_answer(calc):
    held = []
    calc.route(re.compile(r"a-ev_atk=1&"), lambda route: held.append(route))
    calc.fill("#a-ev_atk", "")
    calc.keyboard.type("1")
    while not held:
        calc.wait_for_timeout(20)
    calc.keyboard.type("28")
    summary(calc).to_contain_text("128+ Atk")
    held[0].continue_()
    calc.wait_for_timeout(200)
    summary(calc).to_contain_text("128+ Atk")
    expect(calc.locator("#a-ev_atk")).to_be_focused()
    expect(calc.locator("#a-ev_atk")).to_have_value("128")


def test_reload_and_back_keep_the_calculation(calc):
    calc.fill("#b-species", "Skarmory")
    summary(calc).to_contain_text("Skarmory")
    calc.reload()
    summary(calc).to_contain_text("Skarmory")
    calc.get_by_role("link", name="Swap sides").click()
    expect(calc.locator("#a-species")).to_have_value("Skarmory")
    calc.go_back()
    expect(calc.locator("#b-species")).to_have_value("Skarmory")


def test_a_change_of_language_keeps_the_calculation(calc):
    calc.fill("#a-level", "33")
    summary(calc).to_contain_text("Lvl 33")
    calc.get_by_role("button", name="Español").click()
    summary(calc).to_contain_text("Nv. 33")
    expect(calc.locator("#a-move1")).to_have_value("Terremoto")


def test_a_bad_value_is_marked_at_its_field_and_the_results_say_they_are_stale(calc):
    calc.fill("#a-ev_atk", "2x")
    expect(calc.locator("#a-ev_atk-error")).to_contain_text("from 0 to 255")
    expect(calc.locator("#a-ev_atk")).to_have_value("2x")
    expect(calc.locator("#results")).to_have_class("stale")
    expect(calc.locator(".detail h2 a")).to_have_js_property("inert", True)
    choose_rules(calc, "Reloaded")
    expect(calc.locator("#a-ev_atk")).to_be_hidden()
    expect(calc.locator("#notices")).to_be_empty()
    expect(calc.locator("#a-riv_atk")).to_be_visible()


def test_a_lost_connection_is_said_and_can_be_retried(calc):
    calc.context.set_offline(True)
    calc.fill("#a-level", "7")
    expect(calc.locator("#notices")).to_contain_text("out of date")
    calc.context.set_offline(False)
    calc.get_by_role("button", name="Try again").click()
    summary(calc).to_contain_text("Lvl 7")


def test_a_folded_group_shows_what_is_set_in_it(calc):
    fold = calc.locator(".side-b summary", has_text="Boosts")
    fold.click()
    calc.check("#b-identified")
    summary(calc).to_contain_text("Foresight")
    fold.click()
    expect(fold).to_contain_text("Foresight")


def test_it_works_without_javascript(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("/calc/")
    page.fill("#b-species", "blissey")
    page.get_by_role("button", name="Calculate").click()
    summary(page).to_contain_text("Blissey")
    expect(page.locator("#b-ability")).to_have_value("Natural Cure")
    page.fill("#b-trainer", "emerald-roxanne-1")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Nosepass").click()
    summary(page).to_contain_text("Nosepass")
    page.get_by_role("link", name="Match-up grid").click()
    expect(page.locator(".grid .cell")).to_have_count(3)


def test_on_a_phone_a_tap_picks_and_the_result_stays_in_view(new_page):
    page = new_page(width=375, has_touch=True)
    page.goto("/calc/")
    expect(page.get_by_role("button", name="Calculate")).to_have_count(0)
    page.tap("#b-species")
    page.keyboard.type("geng")
    page.get_by_role("option", name="Gengar Ghost").tap()
    expect(page.locator("#b-ability")).to_have_value("Levitate")
    page.locator("#b-spikes").scroll_into_view_if_needed()
    for part in (".ticker .side-a", ".ticker .side-b", "#a-party", "#b-party"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    page.context.set_offline(True)
    page.fill("#b-spikes", "1")
    expect(page.get_by_role("button", name="Try again")).to_be_in_viewport()


@pytest.mark.parametrize(("width", "theme"), [(1280, "light"), (375, "dark")])
@pytest.mark.slow
def test_the_pages_fit_and_pass_axe(new_page, violations, width, theme):
    page = new_page(width=width, color_scheme=theme)
    for path in PAGES:
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth") <= width, path
        assert violations(page) == [], path


@pytest.mark.slow
def test_an_admins_edit_changes_the_next_result(calc, admin_page):
    def set_power(power):
        admin_page.goto("/admin/dex/move/?q=earthquake")
        admin_page.locator("#result_list tbody a", has_text="Earthquake").click()
        admin_page.fill("#id_power", power)
        admin_page.click("[name=_save]")
        expect(admin_page.locator(".messagelist .success")).to_be_visible()

    set_power("50")
    try:
        for level in ("98", "99", "100"):  # enough to reach both workers
            calc.fill("#b-level", level)
            expect(calc.locator(".steps")).to_contain_text("607 × 50 ×")
    finally:
        set_power("100")
