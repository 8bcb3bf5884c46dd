"""Steps in the admin, as an editor takes them."""

from playwright.sync_api import expect


def pick(page, field, text):
    """Chooses in an autocomplete."""
    page.click(f"#id_{field} + .select2")
    page.fill(".select2-search__field", text)
    page.get_by_role("option", name=text, exact=True).click()


def save(page):
    page.locator("input[name=_save]").first.click()
    expect(page.locator(".messagelist .success")).to_be_visible()


def open_row(page, table, name):
    page.goto(f"/admin/dex/{table}/?q={name}")
    page.locator("#result_list").get_by_role("link", name=name, exact=True).click()


def add_species_with_a_new_move(page, species, *, type_name, ability, move, power, level):
    page.goto("/admin/dex/move/add/")
    page.fill("#id_name", move)
    page.select_option("#id_type", label=type_name)
    page.fill("#id_power", str(power))
    save(page)
    page.goto("/admin/dex/species/add/")
    page.fill("#id_name", species)
    page.select_option("#id_type1", label=type_name)
    pick(page, "ability1", ability)
    page.click("#learnset-group summary")
    page.click("#learnset-group .add-row a")
    pick(page, "learnset-0-move", move)
    page.fill("#id_learnset-0-level", str(level))
    save(page)


def delete_row(page, table, name):
    open_row(page, table, name)
    page.locator(".deletelink").first.click()
    page.click("#content [type=submit]")
    expect(page.locator(".messagelist .success")).to_contain_text("deleted")
