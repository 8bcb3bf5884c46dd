import re

import pytest
from playwright.sync_api import expect

from tests.browser.admin import add_species_with_a_new_move, delete_row

pytestmark = pytest.mark.slow

PAGES = [
    *("/dex/?type=dragon&min_atk=50", "/dex/flygon/", "/compare/?species1=mew&species2=gengar"),
    *("/moves/?type=ghost", "/moves/dig/", "/abilities/?q=s", "/abilities/levitate/"),
    *("/items/?q=ball", "/items/moon-stone/", "/natures/", "/natures/bold/", "/types/ghost/"),
    *("/types/?type1=water&move1=ice", "/locations/?q=cave", "/locations/mt-moon/"),
    *("/trainers/?q=roxanne", "/trainers/emerald-roxanne-1/", "/search/?q=pika", "/dex/pikchu/"),
    "/api/",
]


@pytest.mark.parametrize(("theme", "width"), [("light", 1280), ("dark", 375)])
def test_every_kind_of_page_is_accessible_and_fits(new_page, violations, theme, width):
    page, faults = new_page(width, color_scheme=theme), {}
    for path in PAGES:
        page.goto(path)
        overflow = page.evaluate("document.documentElement.scrollWidth > innerWidth")
        faults[path] = violations(page) + ["too wide"] * overflow
    assert {path: found for path, found in faults.items() if found} == {}


def test_the_list_filters_and_sorts_in_place(page):
    page.goto("/dex/")
    page.locator("#q").press_sequentially("charm")
    expect(page.locator("#results td.name")).to_have_text(["Charmander", "Charmeleon"])
    expect(page.locator("#q")).to_be_focused()
    page.click("#by-spe")
    expect(page.locator("#results td.name")).to_have_text(["Charmeleon", "Charmander"])
    expect(page).to_have_url(re.compile(r"/dex/\?q=charm&sort=spe$"))
    page.reload()
    expect(page.locator("#results td.name")).to_have_text(["Charmeleon", "Charmander"])


def test_the_list_works_without_javascript(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("/dex/")
    page.fill("#move", "spore")
    page.press("#move", "Enter")
    page.click("#by-atk")
    expect(page.locator("#results td.name").first).to_have_text("Breloom")


def test_the_search_box_suggests_and_follows_the_keyboard(page, violations):
    page.goto("/natures/")
    page.locator("#site-search").press_sequentially("terremotp")
    expect(page.locator("#site-suggestions li").first).to_contain_text("Earthquake")
    page.wait_for_load_state("networkidle")
    assert violations(page) == []
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_contain_text("Earthquake")


def test_a_games_tab_changes_the_learnset_and_the_address(page):
    page.goto("/dex/pikachu/")
    page.click("#tab-firered")
    expect(page.locator("#moves")).not_to_contain_text("Rollout")
    expect(page).to_have_url(re.compile("version=firered"))
    page.click("#tab-all")
    expect(page.locator("#moves")).to_contain_text("Rollout")
    expect(page).to_have_title(re.compile("^Pikachu"))


def test_the_chart_draws_the_row_and_column_under_the_pointer(page):
    page.goto("/types/")
    square = page.locator(".type-chart tbody td").nth(40)
    square.hover()
    size = "(td, [part, side]) => parseFloat(getComputedStyle(td, part)[side])"
    table = page.locator(".type-chart").bounding_box()
    assert square.evaluate(size, ["::before", "width"]) > table["width"]
    assert square.evaluate(size, ["::after", "height"]) > table["height"]


def test_an_admins_new_species_and_move_can_be_found_browsed_and_calculated_with(admin_page):
    page = admin_page
    add_species_with_a_new_move(
        page, "Embrolt", type_name="Fire", ability="Blaze", move="Cinder Lash", power=70, level=7
    )

    page.goto("/dex/?move=cinder-lash")
    expect(page.locator("#results td.name")).to_have_text(["Embrolt Edited"])
    page.fill("#site-search", "embrlot")
    page.get_by_role("option", name="Embrolt").click()
    page.locator("#moves").get_by_role("link", name="Cinder Lash").click()
    expect(page.locator("#learners")).to_contain_text("Embrolt")
    page.get_by_role("link", name="Open in the calculator").click()
    expect(page.locator("#a-species")).to_have_value("Embrolt")
    expect(page.locator("#results")).to_contain_text("Cinder Lash")

    delete_row(page, "species", "Embrolt")
    delete_row(page, "move", "Cinder Lash")
    page.goto("/dex/embrolt/")
    expect(page.locator("h1")).to_have_text("Embrolt was deleted from this site.")
