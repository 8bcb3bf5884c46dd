import json
import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def refused_then_mended(page, field, bad, message, good):
    page.fill(f"#{field}", bad)
    expect(page.locator(f"#{field}-error")).to_contain_text(message)
    page.fill(f"#{field}", good)
    expect(page.locator(f"#{field}-error")).to_have_count(0)


def test_catching_with_a_pokemon_from_my_box(page):
    box = {
        "version": 1,
        "sets": [{"text": "Breloom\nLevel: 40\n- False Swipe\n- Sky Uppercut\n", "team": ""}],
    }
    page.add_init_script(f"localStorage.setItem('calcsite.box', {json.dumps(json.dumps(box))})")
    page.goto("/catch/?species=absol")
    page.select_option("[data-box-load]", index=1)
    expect(page.locator("#a-level")).to_have_value("40")
    expect(page.locator("#risks tr", has_text="False Swipe")).to_contain_text("Safe")
    expect(page.locator("#risks tr", has_text="Sky Uppercut")).to_contain_text("90.0%")

    page.select_option("#ball", "ultra-ball")
    page.select_option("#status", "sleep")
    refused_then_mended(page, "hp_percent", "140", "from 0 to 100", "1")
    expect(page.locator("#chance")).to_have_text("50.3%")

    page.check("[name=rules][value=limbo]")
    expect(page.locator("#balls")).to_contain_text("Dusk Ball")
    page.fill("#circle", "0")
    expect(page.locator("#circle-error")).to_be_visible()
    page.check("[name=rules][value=cartridge]")
    expect(page.locator("#notices")).to_be_empty()
    page.reload()
    expect(page.locator("#chance")).to_have_text("50.3%")
    expect(page.locator("#a-move2")).to_have_value("Sky Uppercut")


def test_fleeing(page):
    page.goto("/flee/?foe=zubat")
    page.fill("#foe_speed", "100")
    refused_then_mended(page, "speed", "fast", "whole number", "50")
    expect(page.locator("#chance")).to_have_text("25.0%")
    page.check("#trapped")
    expect(page.locator("#reason")).to_contain_text("cannot flee")


def test_stats_under_two_rule_sets(page):
    page.goto("/stats/?species=salamence")
    page.select_option("#nature", "adamant")
    refused_then_mended(page, "ev_atk", "300", "from 0 to 255", "255")
    expect(page.locator("#layers")).to_contain_text("405")
    expect(page.locator("#ev-use")).to_contain_text("3 EVs add nothing")
    page.fill("#iv_atk", "40")
    expect(page.locator("#iv_atk-error")).to_be_visible()
    page.check("[name=rules][value=reloaded]")
    expect(page.locator("#layers")).to_contain_text("321")
    expect(page.locator("#notices")).to_be_empty()
    expect(page.locator("#nature")).to_be_hidden()


def test_finding_ivs_and_sending_them_to_the_calculator(page):
    page.goto("/ivs/")
    page.select_option("#nature", "hardy")
    expect(page.locator("#problems")).to_contain_text("every stat fits with Adamant")
    page.select_option("#nature", "adamant")
    page.get_by_text("Reading 2").click()
    page.fill("#stat2_def", "199")
    refused_then_mended(page, "level2", "", "Enter the level", "100")
    page.get_by_role("link", name="Send to the calculator").click()
    expect(page.locator("#a-iv_def")).to_have_value("14")
    expect(page.locator("#a-move1")).not_to_have_value("")


def test_ev_training(page):
    page.goto("/evs/")
    refused_then_mended(page, "want_spe", "255", "the games allow 510", "0")
    page.check("#macho_brace")
    expect(page.locator("#plan-atk")).to_contain_text("10 × Protein")
    expect(page.locator("#plan-atk tr", has_text="Shuppet").first).to_contain_text("76")
    expect(page.locator("#plan-spe")).to_have_count(0)


def test_breeding(page):
    page.goto("/breed/?a-species=azumarill")
    expect(page.locator("#hatches")).to_contain_text("Marill")
    refused_then_mended(page, "want_atk", "32", "from 0 to 31", "31")
    expect(page.locator("#chance")).to_have_text("51.6%")
    page.fill("#b-species", "Mewtwo")
    page.keyboard.press("Tab")
    expect(page.locator("#hatches")).to_contain_text("They cannot breed")


def test_finding_ntvs_and_feeding_vitamins(page):
    page.goto("/ntvs/")
    expect(page.locator("#found tr", has_text="Speed")).to_contain_text("8–9")
    page.check("[name=event][value=vitamin]")
    page.select_option("#vitamin", "atk")
    refused_then_mended(page, "count", "0", "whole number", "3")
    expect(page.locator("#outlook tr", has_text="Attack")).to_contain_text("5 100%")
    expect(page).to_have_url(re.compile("event=vitamin"))


@pytest.mark.parametrize("path", ["catch", "flee", "stats", "ivs", "evs", "breed", "ntvs"])
def test_each_tool_is_accessible_on_a_phone_in_spanish(new_page, violations, path):
    page = new_page(width=375, locale="es")
    page.goto(f"/{path}/")
    for fold in page.locator("details:not([open]) > summary").element_handles():
        fold.click()
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
