"""Two editors in two browsers, on each database: an edit is never lost or misplaced."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.admin import delete_row, open_row, pick, save
from tests.postgres import Cluster, find_programs
from tests.server import Server

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def editors(request, browser, seeded_folder):
    with ExitStack() as stack:
        environment = {}
        if request.param == "postgresql":
            if not find_programs():
                pytest.skip("PostgreSQL is not installed")
            environment["DATABASE_URL"] = stack.enter_context(Cluster()).url
        server = stack.enter_context(Server(seeded_folder(), 1, **environment))
        name, password = server.add_admin()
        pages = []
        for _editor in range(2):
            page = stack.enter_context(browser.new_context(base_url=server.url)).new_page()
            page.goto("/admin/")
            page.fill("#id_username", name)
            page.fill("#id_password", password)
            page.click("[type=submit]")
            page.wait_for_url("**/admin/")
            pages.append(page)
        yield pages


def row(page, name):
    return page.locator(
        "#result_list tbody tr", has=page.get_by_role("link", name=name, exact=True)
    )


def power(page, name):
    return row(page, name).locator("[name$=-power]")


def try_to_save(page):
    page.locator("input[name=_save]").first.click()
    expect(page.locator(".errornote")).to_be_visible()


def open_learnset(page, species):
    open_row(page, "species", species)
    page.click("#learnset-group summary")


def learned(page, move):
    return page.locator(
        "#learnset-group tr.form-row", has=page.locator(f"option:text-is('{move}')")
    )


def test_inputs_stay_with_their_rows_when_the_order_changes(editors):
    a, b = editors
    for page in editors:
        page.goto("/admin/dex/move/?o=-5")
    power(a, "Explosion").fill("120")
    save(a)
    power(b, "Explosion").fill("180")
    try_to_save(b)
    expect(row(b, "Explosion")).to_contain_text("somebody else changed this to “120”")
    power(b, "Self-Destruct").fill("130")
    save(b)
    b.goto("/admin/dex/move/?q=explosion")
    expect(power(b, "Explosion")).to_have_value("180")
    expect(power(b, "Self-Destruct")).to_have_value("130")


def test_a_list_is_saved_without_the_row_that_was_deleted(editors):
    a, b = editors
    b.goto("/admin/dex/move/")
    delete_row(a, "move", "Comet Punch")
    power(b, "Mega Punch").fill("81")
    save(b)
    expect(b.locator(".messagelist .warning")).to_contain_text("Comet Punch")
    expect(power(b, "Mega Punch")).to_have_value("81")
    expect(power(b, "Pay Day")).to_have_value("40")


def test_a_row_that_both_add_is_an_error_on_that_row_alone(editors):
    a, b = editors
    for page in editors:
        open_learnset(page, "Magikarp")
        page.click("#learnset-group .add-row a")
        pick(page, "learnset-3-move", "Surf")
        page.select_option("#id_learnset-3-method", "machine")
    save(a)
    b.fill("#id_speed", "123")
    try_to_save(b)
    expect(b.locator("#learnset-group .errorlist")).to_contain_text("somebody else added this row")
    expect(b.locator("#id_speed")).to_have_value("123")
    learned(b, "Surf").locator(".inline-deletelink").click()
    save(b)
    open_learnset(a, "Magikarp")
    expect(a.locator("#id_speed")).to_have_value("123")
    expect(learned(a, "Surf")).to_have_count(1)


def test_changing_a_row_that_was_deleted_is_a_conflict(editors):
    a, b = editors
    for page in editors:
        open_learnset(page, "Caterpie")
    learned(a, "Tackle").locator("[name$=-DELETE]").check()
    save(a)
    learned(b, "Tackle").locator("[name$=-level]").fill("7")
    try_to_save(b)
    expect(b.locator("#learnset-group .errorlist")).to_contain_text("somebody else deleted")
    save(b)
    open_learnset(a, "Caterpie")
    expect(learned(a, "Tackle").locator("[name$=-level]")).to_have_value("7")


def test_a_restored_move_comes_back_as_editors_taught_it(editors):
    a, b = editors
    open_learnset(a, "Ditto")
    a.click("#learnset-group .add-row a")
    pick(a, "learnset-1-move", "Kinesis")
    a.fill("#id_learnset-1-level", "9")
    save(a)
    delete_row(b, "move", "Kinesis")
    b.goto("/admin/changes/")
    b.click("[name=_all]")
    expect(b.locator("#content")).to_contain_text("left alone")
    b.click("[name=_all]")
    expect(b.locator(".messagelist .success")).to_contain_text("Restored")
    open_learnset(a, "Ditto")
    expect(learned(a, "Kinesis").locator("[name$=-level]")).to_have_value("9")
