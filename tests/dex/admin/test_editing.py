"""Adding, changing and deleting through the admin's forms."""

import io
import re

import pytest
from django.contrib import admin
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from PIL import Image

from dex.catalog.live import current_catalog
from dex.models import (
    Ability,
    Fact,
    Item,
    Move,
    ReadySet,
    SaveNumber,
    Settings,
    Species,
    Trainer,
    Type,
)
from dex.presenters.differences import differences
from dex.sprites.uploads import uploaded_sprite
from tests.editing import admin_url, errors_in, form_values, inline_rows, save, submit

MODELS = [m for m in admin.site._registry if issubclass(m, Fact) and m._meta.app_label == "dex"]
MODELS.remove(SaveNumber)  # a stock site has no rows of it


def pk(model, slug):
    return model.objects.get(slug=slug).pk


def url_of(model, slug, page="change"):
    return admin_url(model.objects.get(slug=slug), page)


def test_no_migration_is_pending(db):
    call_command("makemigrations", "--check", "--dry-run", verbosity=0)


@pytest.mark.parametrize("model", MODELS)
def test_each_page_opens_without_the_hidden_type_or_anything_inline(editor, model):
    row = model.objects.first()
    urls = [admin_url(row), admin_url(row, "history")]
    if model is not Settings:
        urls += [admin_url(model) + "?q=ar", admin_url(model, "add")]
    for url in urls:
        response = editor.get(url, headers={"accept-language": "es"})
        assert response.status_code == 200, url
        page = response.content.decode()
        assert "???" not in page
        assert not re.search(r"<script(?![^>]* src=)|<style| style=| on[a-z]+=\"", page), url


@pytest.mark.parametrize("model", MODELS)
def test_saving_an_untouched_form_changes_nothing(editor, model):
    save(editor, admin_url(model.objects.last()))
    assert differences(current_catalog()) == []


def test_a_new_species_and_move_take_few_fields(editor):
    save(editor, admin_url(Move, "add"), name="Moon Blast", type=pk(Type, "psychic"), power=95)
    url = admin_url(Species, "add")
    learns = {"move": pk(Move, "moon-blast"), "method": "level", "level": 5}
    evolves = {"source": pk(Species, "eevee"), "method": "friendship"}
    values = form_values(editor.get(url))
    save(
        editor,
        url,
        name="Sylvéon",
        type1=pk(Type, "normal"),
        ability1=pk(Ability, "cute-charm"),
        **inline_rows(values, "learnset", learns),
        **inline_rows(values, "evolves_from", evolves),
    )
    catalog = current_catalog()
    assert (catalog.species["sylveon"].number, catalog.species["sylveon"].edited) == (387, True)
    assert [each.move for each in catalog.learnsets["sylveon"]] == ["moon-blast"]
    assert (catalog.evolutions[-1].source, catalog.evolutions[-1].target) == ("eevee", "sylveon")
    assert (catalog.moves["moon-blast"].number, catalog.moves["moon-blast"].category) == (
        355,
        "special",
    )


def test_a_new_type_comes_with_its_match_ups(editor):
    url = admin_url(Type, "add")
    values = form_values(editor.get(url))
    save(
        editor,
        url,
        name="Fairy",
        **inline_rows(values, "attacking", {"defending": pk(Type, "dragon"), "multiplier": "2.0"}),
        **inline_rows(values, "defending", {"attacking": pk(Type, "dragon"), "multiplier": "0.0"}),
    )
    chart = current_catalog().chart
    assert (chart.multiplier("fairy", ("dragon",)), chart.multiplier("dragon", ("fairy",))) == (
        2,
        0,
    )


def test_save_as_new_copies_the_learnset_under_a_new_slug_and_number(editor):
    save(editor, url_of(Species, "magikarp"), name="Megakarp", _saveasnew="1")
    catalog = current_catalog()
    assert (catalog.species["megakarp"].number, catalog.species["magikarp"].edited) == (387, False)
    assert catalog.species["megakarp"].name_in("es") == "Megakarp"
    assert [each.move for each in catalog.learnsets["megakarp"]] == ["splash", "tackle", "flail"]


@pytest.mark.parametrize(
    ("model", "slug", "changes", "cause"),
    [
        (Species, "ditto", {"hp": 0}, "from 1 to 255"),
        (Species, "ditto", {"catch_rate": 10**30}, "from 1 to 255"),
        (Species, "ditto", {"percent_female": "nan"}, "Enter a number"),
        (Species, "ditto", {"slug": "Big Ditto"}, "lower-case"),
        (Species, "ditto", {"slug": "mew"}, "already exists"),
        (Species, "ditto", {"slug": "", "name": "メタモン"}, "Give a slug"),
        (Move, "growl", {"power": 40}, "deals no damage"),
        (Move, "pound", {"power": 0}, "from 2 to 255"),
        (Move, "low-kick", {"power": 50}, "must be 1"),
        (Move, "pound", {"effect": "hit-burn"}, "needs a chance"),
        (Move, "pound", {"type": ""}, "needs a type"),
        (Move, "pound", {"accuracy": 101}, "from 1 to 100"),
        (Item, "shell-bell", {"amount": 0}, "needs an amount"),
        (Item, "charcoal", {"boosted_type": ""}, "type that it boosts"),
        (Item, "stick", {"holders": "Farfetch'd, Nobody"}, "no species named “Nobody”"),
        (Type, "fire", {"slug": "flame"}, "only its name can change"),
        (Type, "fire", {"colour": "red;}"}, "colour such as"),
        (ReadySet, "ditto-frontier-1", {"ivs": "32/0/0/0/0/0"}, "from 0 to 31"),
        (Trainer, "emerald-roxanne-1", {"team-1-slot": 1}, "repeats an earlier"),
    ],
)
def test_a_bad_value_is_refused_with_its_cause(editor, model, slug, changes, cause):
    assert cause in errors_in(submit(editor, url_of(model, slug), **changes))


def test_inline_rows_cannot_repeat_or_evolve_in_a_circle(editor):
    url = url_of(Species, "ditto")
    values = form_values(editor.get(url))
    twice = inline_rows(values, "learnset", *[{"move": pk(Move, "pound"), "method": "egg"}] * 2)
    assert "repeats" in errors_in(editor.post(url, values | twice))
    mew = pk(Species, "mew")
    circle = inline_rows(values, "evolves_from", {"source": mew, "method": "trade"})
    circle |= inline_rows(values, "evolves_into", {"target": mew, "method": "trade"})
    assert "circle" in errors_in(editor.post(url, values | circle))


def test_rows_are_edited_in_the_list_under_the_same_rules(editor):
    url = admin_url(Move) + "?q=Karate"
    assert "from 2 to 255" in errors_in(submit(editor, url, _save="1", **{"form-0-power": 0}))
    save(editor, url, _save="1", **{"form-0-power": 60})
    assert current_catalog().moves["karate-chop"].power == 60
    edited = editor.get(admin_url(Move) + "?edited=1").context["cl"].result_list
    assert [move.slug for move in edited] == ["karate-chop"]


def test_a_list_row_says_what_is_wrong_with_a_field_that_it_lacks(editor):
    Move.objects.filter(slug="karate-chop").update(type=None)
    response = submit(editor, admin_url(Move) + "?q=Karate", _save="1", **{"form-0-pp": 5})
    assert "Type: A move that deals damage needs a type" in errors_in(response)


def test_a_delete_says_what_goes_with_it_and_what_is_left_empty(editor):
    url = url_of(Move, "rock-tomb", "delete")
    page = editor.get(url).content.decode()
    assert "Nosepass: Rock Tomb (TM or HM)" in page
    assert "Items that stay, but with “teaches” left empty" in page
    assert "Leader Roxanne (emerald-roxanne-1): 3. Nosepass" in page
    assert editor.post(url, {"post": "yes"}).status_code == 302
    assert current_catalog().deleted["moves"] == {"rock-tomb": "Rock Tomb"}


@pytest.mark.parametrize(
    ("model", "slug", "cause"), [(Ability, "levitate", "Gengar"), (Type, "fire", "battle rules")]
)
def test_what_others_need_cannot_be_deleted(editor, model, slug, cause):
    assert cause in editor.post(url_of(model, slug, "delete"), {"post": "yes"}).content.decode()
    assert model.objects.filter(slug=slug).exists()


def test_view_on_site_leads_to_the_public_page(editor):
    assert 'href="/moves/pound/"' in editor.get(url_of(Move, "pound")).content.decode()


def test_an_editor_cannot_touch_accounts(editor):
    assert editor.get("/admin/auth/user/").status_code == 403
    assert editor.get("/admin/auth/group/add/").status_code == 403


def picture(size, kind="GIF"):
    content = io.BytesIO()
    Image.new("RGB", size, "red").save(content, kind)
    return SimpleUploadedFile("sprite.gif", content.getvalue())


def test_a_sprite_is_stored_as_a_small_png_and_can_be_removed(editor):
    url = url_of(Species, "ditto")
    save(editor, url, new_sprite=picture((512, 256)))
    assert current_catalog().species["ditto"].has_uploaded_sprite
    stored = Image.open(io.BytesIO(uploaded_sprite("ditto")))
    assert (stored.format, stored.size) == ("PNG", (256, 128))
    save(editor, url, remove_sprite="on")
    assert not current_catalog().species["ditto"].has_uploaded_sprite


def test_a_sprite_must_be_a_picture_of_a_sensible_size(editor):
    url, svg = url_of(Species, "ditto"), SimpleUploadedFile("a.png", b"<svg></svg>")
    assert "not a PNG" in errors_in(submit(editor, url, new_sprite=svg))
    assert "2,048 pixels" in errors_in(submit(editor, url, new_sprite=picture((3000, 1))))


def test_a_rename_reaches_the_languages_that_shared_the_name(editor):
    save(editor, url_of(Species, "metagross"), name="Megagross", slug="megagross")
    names = current_catalog().species["megagross"].names
    assert (names["es"], names["fr"]) == ("Megagross", "Métalosse")


def test_a_former_slug_cannot_be_given_to_another_row(editor):
    save(editor, url_of(Species, "metagross"), slug="megagross")
    assert "lead to Metagross" in errors_in(
        submit(editor, url_of(Species, "ditto"), slug="metagross")
    )
    save(editor, url_of(Species, "megagross"), slug="metagross")


def test_an_amount_that_would_change_nothing_is_refused(editor):
    assert "no amount" in errors_in(submit(editor, url_of(Item, "leftovers"), amount=8))
    save(editor, url_of(Item, "leftovers"), price=1)
    save(editor, url_of(Item, "sitrus-berry"), amount=50)


def test_the_history_shows_an_emptied_field_as_empty(editor):
    save(editor, url_of(Species, "gengar"), type2="")
    assert b"pk=None" not in editor.get(url_of(Species, "gengar", "history")).content
