import random

from playwright.sync_api import expect

TEAM = "Taillow\nLevel: 11\n- Peck\n\nMudkip\nLevel: 14\n- Water Gun\n"


def test_from_a_pasted_team_to_a_spread_that_survives_the_gym_leader(page):
    page.goto("/grid/")
    page.fill("#a-team", TEAM)
    page.click("#b-trainer")
    page.keyboard.type("roxanne rs")
    page.get_by_role("option", name="Roxanne (RS)").click()
    expect(page.locator(".grid .cell")).to_have_count(4)
    cell = page.locator(".grid .cell").first
    expect(cell).to_contain_text("OHKO")
    cell.click()

    expect(page.locator("#summary")).to_contain_text("Geodude Rock Throw vs. Lvl 11")
    expect(page.locator("#odds")).to_contain_text("OHKO")
    page.get_by_role("link", name="Solve to survive it").click()
    expect(page.locator(".goal .badge")).to_have_text("Met")
    page.click("#apply")
    expect(page.locator("#summary")).to_contain_text("Geodude Rock Throw vs. Lvl 11")
    expect(page.locator("#odds")).to_contain_text("2HKO")


def test_the_box_keeps_typed_stats_and_the_runs_badges(page):
    page.goto("/calc/")
    page.fill("#a-stat_atk", "123")
    page.locator(".side-a").get_by_role("button", name="Save").click()
    expect(page.locator("[data-box-load=b] option")).to_have_count(2)
    page.goto("/box/")
    page.get_by_label("Attack badge").check()
    page.get_by_role("link", name="Load as B").click()
    expect(page.locator("#b-species")).to_have_value("Salamence")
    expect(page.locator("#b-stat_atk")).to_have_value("123")
    expect(page.locator("#b-badge_atk")).to_be_checked()


def test_a_removed_set_can_be_brought_back_and_a_bad_paste_stays(page):
    page.goto("/box/")
    page.fill("#box-paste", TEAM + "\nGarchomp\n- Dig")
    page.get_by_role("button", name="Add to the box").click()
    expect(page.locator("#box-report")).to_contain_text("Line 9")
    expect(page.locator("#box-paste")).not_to_be_empty()
    page.get_by_role("button", name="Remove those shown").click()
    page.get_by_role("button", name="Undo").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert download.value.path().read_text().count("Level:") == 2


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
    page.select_option("[data-box-load=b]", "399")
    expect(page.locator("#b-nickname")).to_have_value("No400")
    page.go_back()
    expect(first).to_contain_text("No25 ")


def test_a_sequence_is_built_with_its_buttons(page):
    page.goto("/sequence/")
    page.get_by_role("button", name="+ Earthquake").click()
    expect(page.locator("#steps")).to_have_value("1.3,1.4,1.2,1.1")
    expect(page.locator("#total")).to_have_text("99.6%")
    page.click("#remove-4")
    expect(page.locator("#total")).to_have_text("14.9%")


def test_a_trainers_pokemon_are_one_click_apart(page):
    page.goto("/calc/?b-trainer=emerald-roxanne-1")
    page.get_by_label("Nosepass 15").check()
    expect(page.locator("#b-item")).to_have_value("Oran Berry")
    page.click("#a-set")
    expect(page.get_by_role("listbox").get_by_role("option").first).to_contain_text("Salamence")


def test_a_set_from_the_box_can_be_saved_over_itself(page):
    page.goto("/calc/")
    page.locator(".side-a").get_by_role("button", name="Save").click()
    page.select_option("[data-box-load=b]", "0")
    expect(page.locator("#b-species")).to_have_value("Salamence")
    page.fill("#b-level", "51")
    page.click("#b-update")
    expect(page.locator("[data-box-load=b] option")).to_have_text(
        ["Load from my box", "Salamence · 51"]
    )
