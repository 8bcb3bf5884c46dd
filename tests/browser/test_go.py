import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def pick(page, field, typed, option):
    page.fill(f"#{field}", typed)
    page.get_by_role("option", name=re.compile(f"^{re.escape(option)}")).first.click()


def shields(page, side, count):
    page.check(f"[name={side}-shields][value='{count}']")


def test_set_up_a_battle_read_its_timeline_and_share_it(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("/go/")
    expect(page.locator("#verdict")).to_have_text("Azumarill wins")
    expect(page.locator("#advice")).to_contain_text("+104")

    pick(page, "a-species", "swamp", "Swampert (Shadow)")
    pick(page, "b-species", "skarm", "Skarmory")
    shields(page, "a", 0)
    shields(page, "b", 0)
    expect(page.locator("#verdict")).to_have_text("A tie: both faint")
    expect(page).to_have_url(re.compile("b-shields=0"))
    expect(page.locator("#a-charged1")).to_have_attribute("placeholder", "Auto: Hydro Cannon")

    pick(page, "b-charged1", "no m", "No move")
    pick(page, "b-charged2", "no m", "No move")
    pick(page, "a-fast", "mud s", "Mud Shot")
    expect(page).to_have_url(re.compile("a-fast=MUD_SHOT"))
    expect(page.locator("#verdict")).to_have_text("Swampert (Shadow) wins")

    page.locator(".hit").first.focus()
    page.keyboard.press("Tab")
    expect(page.locator(".hit:focus text")).to_be_visible()
    expect(page.locator(".hit:focus text")).to_contain_text("Turn 3 · Air Slash · 9 damage")
    expect(page.locator(".hit:focus text")).to_contain_text("Swampert (Shadow): 128 HP, 9 energy")
    page.click("#timeline-summary")
    expect(page.locator(".go-events tbody tr").last).to_contain_text("knock-out")

    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    friend = new_page(java_script_enabled=False)
    friend.goto(page.evaluate("navigator.clipboard.readText()"))
    expect(friend.locator("#a-rating")).to_have_text(page.inner_text("#a-rating"))
    expect(friend.locator("#b-charged2")).to_have_value("No move")

    page.get_by_role("link", name="Whole league").click()
    expect(page.locator("#a-fast")).to_have_value("Mud Shot")


def test_a_level_over_the_cap_is_marked_until_it_is_mended(page):
    page.goto("/go/battle/")
    page.fill("#a-level", "45")
    expect(page.locator("#a-level-error")).to_contain_text("the highest level that fits is 38")
    page.fill("#a-level", "20")
    expect(page.locator("#verdict")).to_have_text("Altaria wins")
    expect(page.locator("#a-level-error")).to_have_count(0)


@pytest.mark.parametrize("path", ["battle", "best-moves", "league", "ivs", "break-points"])
def test_each_page_is_accessible_and_fits_a_phone(new_page, violations, path):
    page = new_page(width=375, locale="es")
    page.goto(f"/go/{path}/")
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert violations(page) == []
