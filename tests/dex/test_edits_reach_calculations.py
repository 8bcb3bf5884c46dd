"""An edit, however it is made, shows in the very next calculation."""

import pytest

from dex.models import Item, Move, Settings, Species
from tests.editing import load

QUERY = {"a-species": "alakazam", "a-move1": "fire-punch", "b-species": "dragonite"}


@pytest.fixture
def rolls(api):
    return lambda **changes: api("calc", QUERY | changes)["a"]["moves"][0]["rolls"]


def test_an_imported_base_stat_gives_what_overriding_it_gives(rolls):
    before, overridden = rolls(), rolls(**{"a-base_spa": 200})
    load("species", "slug,spa\nalakazam,200\n")
    assert rolls() == overridden != before


def test_an_imported_power_gives_what_a_move_with_that_power_gives(rolls):
    before = rolls()
    load("moves", "slug,power\nfire-punch,95\n")
    assert rolls() == rolls(**{"a-move1": "flamethrower"}) != before


def test_a_new_move_behaves_by_its_effect(rolls):
    load("moves", "name,type,power,effect\nKaboom,normal,250,explosion\n")
    assert rolls(**{"a-move1": "kaboom"}) == rolls(**{"a-move1": "explosion"})


def test_a_new_type_needs_no_code(rolls):
    load("types", "name,category\nFairy,special\n")
    load("type-chart", "attacking,defending,multiplier\nFairy,Dragon,2\n")
    load("moves", "slug,type\nfire-punch,fairy\n")
    on_dratini = {"b-species": "dratini"}
    assert rolls(**on_dratini) == rolls(**on_dratini, **{"a-move1": "ice-punch"})


def test_the_setting_makes_a_move_physical_by_its_own_category(rolls):
    special = rolls()
    Settings.objects.update(split_by_move=True)
    assert rolls()[-1] < special[0]
    Move.objects.filter(slug="fire-punch").update(category="special")
    assert rolls() == special


def test_a_renamed_slug_keeps_its_place_in_the_breeding_rules(api):
    for model, slug in ((Species, "azurill"), (Item, "sea-incense")):
        row = model.objects.get(slug=slug)
        row.slug = f"new-{slug}"
        row.save()
    pair = {"a-species": "marill", "b-species": "ditto"}
    assert api("breed", pair)["hatches"] == ["marill"]
    assert api("breed", pair | {"a-item": "new-sea-incense"})["hatches"] == ["new-azurill"]
