"""My game follows the visitor from page to page, and so does GO's match-up."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_my_game_follows_me_through_lists_pages_and_tools(page):
    page.goto("/dex/")
    page.select_option("#my-game", "firered")
    page.wait_for_url("**/dex/?version=firered")
    page.get_by_role("link", name="Locations").click()
    expect(page.locator("#results")).to_contain_text("Viridian Forest")
    expect(page.locator("#results")).not_to_contain_text("Route 102")
    page.goto("/locations/hoenn-route-102/")
    expect(page.locator("#not-in-game")).to_contain_text("Not in FireRed")
    page.goto("/evs/")
    expect(page.locator("#version")).to_have_value("firered")
    expect(page.locator("#want_atk")).to_have_value("252")
    page.get_by_role("link", name="Breeding").click()
    expect(page.locator("#model")).to_have_value("firered-leafgreen")


def test_a_species_tab_changes_its_places_its_moves_and_its_links(page):
    page.goto("/dex/pikachu/?version=firered")
    expect(page.locator("#places")).to_contain_text("Viridian Forest")
    page.click("#tab-emerald")
    expect(page.locator("#moves")).to_contain_text("Rollout")
    expect(page.locator("#places")).not_to_contain_text("Viridian Forest")
    page.locator("#moves").get_by_role("link", name="Rollout").click()
    page.wait_for_url("**/moves/rollout/?version=emerald")


def test_all_versions_stay_on_show_across_a_link(page):
    page.goto("/dex/mareep/")
    page.select_option("#my-game", "firered")
    page.wait_for_url("**/?version=firered")
    page.click("#tab-all")
    page.locator("#places").get_by_role("link", name="Safari Zone").first.click()
    page.wait_for_url("**/locations/hoenn-safari-zone/?version=")
    expect(page.locator("main")).to_contain_text("Mareep")


def test_on_a_phone_the_prices_are_in_view(new_page):
    page = new_page(375, locale="es")
    page.goto("/items/")
    edge = page.locator("td.num").first.bounding_box()
    assert edge["x"] + edge["width"] <= 375


@pytest.mark.parametrize("width", [320, 375])
def test_on_a_phone_my_game_is_in_view_and_the_sections_take_one_row(new_page, width):
    page = new_page(width, locale="es")
    page.goto("/dex/")
    expect(page.locator("#my-game")).to_be_in_viewport(ratio=1)
    sections = page.locator(".top nav a")
    assert len({each.bounding_box()["y"] for each in sections.all()}) == 1
    expect(sections.last).to_be_in_viewport(ratio=0.95)


def test_the_headers_link_comes_back_to_my_go_match_up(page):
    page.goto("/go/battle/?a-species=mew&b-species=lapras")
    page.locator("#league").get_by_text("Ultra League").click()
    page.wait_for_url(re.compile("league=2500"))
    page.locator(".top nav").get_by_role("link", name="Pokédex").click()
    page.wait_for_url("**/dex/")
    page.get_by_role("link", name="GO", exact=True).click()
    expect(page.locator("#a-species")).to_have_value("Mew")
    assert "league=2500" in page.url
