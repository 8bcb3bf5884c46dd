"""History, the list of changes, and restoring the original."""

import re

import pytest

from dex.catalog.live import current_catalog
from dex.models import Item, LearnedMove, Matchup, Move, Species, TeamMember, Type
from dex.presenters.differences import differences
from dex.store.restoring import restore
from dex.store.tables import table_of
from tests.editing import admin_url, form_values, load, save

CHANGES = "/admin/changes/"


def versions(client, row):
    """The addresses of its versions, newest first."""
    page = client.get(admin_url(row, "history"))
    assert page.status_code == 200
    return re.findall(r'href="([^"]+/history/\d+/)"', page.content.decode())


def restore_everything(client):
    preview = client.post(CHANGES, {"_all": "1"})
    return client.post(CHANGES, form_values(preview) | {"_all": "1"})


def listed():
    return [(each.kind, each.title) for each in differences(current_catalog())]


def test_the_first_edit_can_be_reverted_and_names_its_editor(editor):
    pound = Move.objects.get(slug="pound")
    save(editor, admin_url(pound), power=99)
    assert pound.history.first().history_user.username == "ana"
    save(editor, versions(editor, pound)[-1])
    assert current_catalog().moves["pound"].power == 40
    assert listed() == []


def test_someone_who_may_only_look_cannot_revert_or_restore(editor, log_in):
    pound = Move.objects.get(slug="pound")
    save(editor, admin_url(pound), power=99)
    url, viewer = versions(editor, pound)[-1], log_in("bea", "view_move")
    assert viewer.get(admin_url(pound)).status_code == 200
    assert viewer.post(url, form_values(editor.get(url))).status_code == 403
    assert viewer.post(CHANGES, {"_all": "1"}).status_code == 403
    restore_everything(log_in("cai", "change_item"))
    assert current_catalog().moves["pound"].power == 99


def test_the_history_of_a_row_outlives_what_it_referred_to(editor):
    learned = LearnedMove.objects.filter(species__slug="ditto").get()
    Species.objects.filter(slug="ditto").delete()
    (last,) = versions(editor, learned)
    assert editor.get(last).status_code == 200


def test_an_added_thing_can_be_brought_back_after_it_was_deleted(editor):
    load("moves", "name,type,power\nZap,electric,33\n")
    load("learnsets", "species,move,method,level\nditto,zap,level,3\n")
    zap = Move.objects.get(slug="zap")
    editor.post(admin_url(zap, "delete"), {"post": "yes"})
    assert admin_url(zap, "history") in editor.get(CHANGES).content.decode()
    save(editor, versions(editor, zap)[0])
    assert current_catalog().moves["zap"].power == 33
    assert "zap" in [each.move for each in current_catalog().learnsets["ditto"]]


def test_the_public_page_says_when_nothing_differs(client):
    assert "Nothing has been changed" in client.get("/changes/").content.decode()


@pytest.mark.parametrize(
    ("language", "words"),
    [
        (
            "en",
            ["Pound", "Power: <del>40</del>", "<strong>Fire</strong>", "Normal · Rock", "Deleted"],
        ),
        (
            "es",
            ["Destructor", "Potencia: <del>40</del>", "<strong>Fuego</strong>", "Normal · Roca"],
        ),
    ],
)
def test_the_public_page_lists_each_difference(client, language, words):
    load("moves", "slug,power,type\npound,50,fire\n")
    load("types", "name\n<b>Fairy\n")
    Matchup.objects.first().delete()
    response = client.get("/changes/?page=x", headers={"accept-language": language})
    page = response.content.decode()
    assert [
        word for word in [*words, 'href="/moves/pound/"', "&lt;b&gt;"] if word not in page
    ] == []
    assert not response.cookies


def test_one_things_page_restores_it_with_its_parts_and_nothing_else(editor):
    ditto = Species.objects.get(slug="ditto")
    ditto.slug, ditto.hp = "blob", 1
    ditto.save()
    load("learnsets", "species,move,method,level\nblob,pound,level,3\n", replace=True)
    load("moves", "slug,power\npound,50\n")
    url = re.search(r'href="(/admin/changes/[^"]+)"', editor.get(admin_url(ditto)).content.decode())
    save(editor, url[1].replace("&amp;", "&"))
    assert listed() == [("changed", "Pound")]
    assert current_catalog().species.find("blob").slug == "ditto"


@pytest.mark.parametrize(
    ("model", "slug"), [(Species, "onix"), (Move, "block"), (Item, "oran-berry")]
)
def test_a_deleted_thing_comes_back_with_all_that_went_with_it(db, model, slug):
    model.objects.filter(slug=slug).delete()
    assert len(listed()) > 5
    assert restore([(table_of(model), slug)]) == []
    assert listed() == []
    assert slug not in current_catalog().deleted[model.table]


def test_a_row_brings_back_what_it_refers_to(db):
    Species.objects.filter(slug="ditto").delete()
    restore([(table_of(LearnedMove), "ditto / transform / level / 1")])
    assert listed() == []


def test_restoring_everything_undoes_swaps_but_keeps_added_things(editor):
    team = TeamMember.objects.filter(trainer__slug="emerald-roxanne-1")
    for old, new in ((1, 4), (3, 1), (4, 3)):
        team.filter(slot=old).update(slot=new)
    Type(name="Fairy").save()
    restore_everything(editor)
    assert listed() == [("added", "Fairy")]


def test_restoring_everything_asks_first_and_leaves_what_was_added(editor):
    load("types", "name\nFairy\n")
    load("type-chart", "attacking,defending,multiplier\ndragon,fairy,0\n")
    load("species", "name,type1,ability1\nSylveon,fairy,cute-charm\n")
    load("learnsets", "species,move,method,level\nsylveon,pound,level,1\n")
    added = listed()
    load("moves", "slug,power\npound,50\n")
    preview = editor.post(CHANGES, {"_all": "1"})
    assert "1 row goes back" in preview.text
    assert "4 added rows are left alone" in preview.text
    load("moves", "slug,power\ncut,60\n")
    again = editor.post(CHANGES, form_values(preview) | {"_all": "1"})
    assert "2 rows go back" in again.text
    done = editor.post(CHANGES, form_values(again) | {"_all": "1"}, follow=True)
    assert "Restored 2 rows." in done.text
    assert listed() == added


def test_a_restored_move_brings_back_what_editors_did_with_it(editor):
    load("learnsets", "species,move,method,level\nditto,block,level,3\nmew,block,level,4\n")
    load("trainers", "slug,slot,move4\nemerald-calvin-1,1,block\n")
    LearnedMove.objects.filter(species__slug="nosepass", move__slug="block").update(level=2)
    LearnedMove.objects.filter(species__slug="mew", move__slug="block").delete()
    edits = listed()
    for _again in range(2):
        editor.post(admin_url(Move.objects.get(slug="block"), "delete"), {"post": "yes"})
        editor.post(CHANGES, {"row": "moves:block"})
        assert listed() == edits


def test_restoring_says_when_another_row_has_taken_the_slug(editor):
    Move.objects.filter(slug="pound").update(slug="old-pound")
    load("moves", "slug,name,type,power\npound,Pound,fire,10\n")
    response = editor.post(CHANGES, {"row": "moves:pound"}, follow=True)
    assert "Another row now has the place of pound" in response.content.decode()
