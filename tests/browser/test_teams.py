import random
import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

TEAM = "Taillow\nLevel: 11\n- Peck\n\nMudkip\nLevel: 14\n- Water Gun\n"


def test_from_a_pasted_team_to_a_spread_that_survives_the_gym_leader(page):
    page.goto("/grid/")
    page.locator(".side-a summary").first.click()
    page.fill("#a-team", TEAM)
    page.click("#b-trainer")
    page.keyboard.type("roxanne ruby")
    page.get_by_role("option", name="Roxanne, Rustboro City").first.click()
    expect(page.locator(".grid .cell")).to_have_count(4)
    cell = page.locator(".grid .cell").first
    expect(cell).to_contain_text("faints")
    cell.click()

    expect(page.locator("#summary")).to_contain_text("Geodude Rock Throw vs. Lvl 11")
    expect(page.locator("#odds")).to_contain_text("OHKO")
    page.get_by_role("link", name="Solve to survive it").click()
    expect(page.locator(".goal .badge")).to_have_text("Met")
    page.click("#apply")
    expect(page.locator("#summary")).to_contain_text("Geodude Rock Throw vs. Lvl 11")
    expect(page.locator("#odds")).to_contain_text("2HKO")


def test_a_box_of_400_survives_reload_and_back(page, catalog):
    chance = random.Random(4)
    species, moves = list(catalog.species.values()), list(catalog.moves.values())
    box = "\n".join(
        f"No{place} ({chance.choice(species).name})\nLevel: {chance.randint(5, 99)}\n"
        + "".join(f"- {move.name}\n" for move in chance.sample(moves, 4))
        for place in range(1, 401)
    )
    page.goto("/box/")
    page.set_input_files(
        "#box-file", {"name": "box.txt", "mimeType": "text/plain", "buffer": box.encode()}
    )
    expect(page.locator("#box-count")).to_have_text("400")

    page.goto("/grid/")
    page.select_option("[data-box-team=a]", label="The whole box")
    page.click("#a-page-next")
    first = page.locator(".grid tbody th").first
    expect(first).to_contain_text("No25 ")
    page.reload()
    expect(first).to_contain_text("No25 ")
    page.locator(".grid .cell").first.click()
    expect(page.locator("#a-nickname")).to_have_value("No25")
    page.click("#b-species")
    page.keyboard.type("no400")
    page.get_by_role("option", name="No400").click()
    expect(page.locator("#b-nickname")).to_have_value("No400")
    page.go_back()
    expect(first).to_contain_text("No25 ")


def test_quick_taps_on_a_slow_network_lose_no_step_of_a_sequence(page):
    page.goto("/sequence/")
    held = []
    page.route(re.compile(r"/sequence/\?"), lambda route: held.append(route), times=1)
    page.get_by_role("button", name="+ Earthquake").click()
    page.get_by_role("button", name="+ Rock Slide").click()
    expect(page.locator("#remove-5")).to_be_visible()
    page.click("#remove-4")
    expect(page).to_have_url(re.compile("steps=1.3,1.4,1.1,1.2"))


def test_a_trainers_slug_picks_that_trainer_and_not_a_rematch(page):
    page.goto("/grid/")
    page.click("#b-trainer")
    expect(page.get_by_role("listbox")).to_be_visible()
    page.fill("#b-trainer", "emerald-flannery-1")
    page.keyboard.press("Tab")
    expect(page).to_have_url(re.compile("b-trainer=emerald-flannery-1"))
