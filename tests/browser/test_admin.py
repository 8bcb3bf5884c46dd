"""The admin in Chromium, on a real server with two workers."""

import pytest
from playwright.sync_api import expect

from tests.browser.admin import add_species_with_a_new_move, delete_row, open_row

pytestmark = pytest.mark.slow


def top_roll(page, species, move):
    query = {"a-species": species, "a-move1": move, "b-species": "mew"}
    return page.request.get("/api/v1/calc", params=query).json()["a"]["moves"][0]["rolls"][-1]


def test_a_new_species_with_a_new_move_can_be_calculated_with(admin_page):
    page = admin_page
    add_species_with_a_new_move(
        page, "Glimmow", type_name="Water", ability="Static", move="Glitter Beam", power=95, level=1
    )

    assert top_roll(page, "glimmow", "glitter-beam") == top_roll(page, "glimmow", "surf")
    page.goto("/calc/?a-species=glimmow")
    expect(page.locator("#results")).to_contain_text("Glitter Beam")
    page.goto("/changes/")
    expect(page.get_by_role("link", name="Glimmow", exact=True).first).to_be_visible()

    delete_row(page, "species", "Glimmow")
    delete_row(page, "move", "Glitter Beam")


def test_an_import_is_previewed_confirmed_and_then_restored(admin_page, violations):
    page, before = admin_page, top_roll(admin_page, "mew", "egg-bomb")
    page.goto("/admin/dex/move/")
    page.get_by_role("link", name="Import").click()
    file = {"name": "moves.csv", "mimeType": "text/csv", "buffer": b"Slug;Power\negg-bomb;200,0\n"}
    page.set_input_files("[name=import_file]", file)
    page.get_by_role("button", name="Preview").click()
    expect(page.locator("#content")).to_contain_text("power: 100 → 200")
    assert violations(page) == []
    page.get_by_role("button", name="Confirm import").click()
    expect(page.locator(".messagelist .success")).to_be_visible()
    assert all(top_roll(page, "mew", "egg-bomb") > before for _ in range(6))

    page.goto("/changes/")
    assert violations(page) == []
    open_row(page, "move", "Egg Bomb")
    page.get_by_role("link", name="Restore the original").click()
    page.wait_for_url("**/admin/changes/*")
    assert violations(page) == []
    page.get_by_role("button", name="Restore the ticked rows").click()
    expect(page.locator(".messagelist .success")).to_be_visible()
    assert top_roll(page, "mew", "egg-bomb") == before


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 375)])
def test_its_pages_fit_and_have_no_violations(admin_page, violations, scheme, width):
    page = admin_page
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 900})
    for path in ("", "dex/species/?q=saur", "dex/species/129/change/", "dex/move/1/change/"):
        page.goto(f"/admin/{path}")
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        assert violations(page) == [], path
        assert page.evaluate("document.documentElement.scrollWidth") <= width, path


def test_enter_saves_what_was_typed_over_in_a_list(admin_page):
    page = admin_page
    page.goto("/admin/dex/species/?q=ditto")
    for hp in ("49", "48"):
        page.fill("[name=form-0-hp]", hp)
        page.keyboard.press("Enter")
        expect(page.locator(".messagelist")).to_contain_text("was changed successfully")
        page.reload()
        expect(page.locator("[name=form-0-hp]")).to_have_value(hp)
