import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_the_hp_bar_takes_over_from_one_hp_and_a_species_brings_its_level(page):
    page.goto("/catch/")
    page.check("#one_hp")
    expect(page.locator("#results")).to_contain_text("It has 1 of")
    page.fill("#hp_percent", "50")
    expect(page.locator("#one_hp")).not_to_be_checked()
    page.fill("#species", "Rayquaza")
    expect(page.locator("#level")).to_have_value("70")


def test_the_best_ball_is_on_a_phones_first_screen(new_page):
    page = new_page(width=375)
    page.goto("/catch/?species=relicanth")
    expect(page.locator("#best-ball")).to_be_in_viewport()
    expect(page.locator("#best-ball")).to_contain_text("Net Ball")


def test_a_new_foe_clears_the_speed_typed_for_the_last(page):
    page.goto("/flee/")
    page.fill("#foe_speed", "10")
    expect(page.locator("#chance")).to_have_text("100%")
    page.fill("#foe", "Wobbuffet")
    expect(page.locator("#foe_speed")).to_have_value("")
    expect(page.locator("#chance")).to_have_text("0%")
