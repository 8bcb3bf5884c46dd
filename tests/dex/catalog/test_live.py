from dataclasses import fields, is_dataclass

import pytest
from django.db import transaction

from dex.catalog.live import current_catalog
from dex.models import Item, LearnedMove, Matchup, Move, Settings, Species, TeamMember

pytestmark = pytest.mark.django_db

TABLES = (
    *("species", "moves", "abilities", "items", "natures", "types", "chart", "split_by_move"),
    *("learnsets", "evolutions", "encounters", "locations", "wild_items", "trainers", "sets"),
    "item_places",
)


def plain(value):
    """Records compare by identity, so compare what they hold, in order."""
    if is_dataclass(value):
        return [plain(getattr(value, field.name)) for field in fields(value)]
    if isinstance(value, dict):
        return [(key, plain(each)) for key, each in value.items()]
    return [plain(each) for each in value] if isinstance(value, tuple) else value


@pytest.mark.parametrize("table", TABLES)
def test_a_seeded_database_gives_the_shipped_catalog(catalog, table):
    assert plain(getattr(current_catalog(), table)) == plain(getattr(catalog, table))


def test_an_unchanged_catalog_costs_one_query(django_assert_num_queries):
    first = current_catalog()
    with django_assert_num_queries(1):
        assert current_catalog() is first


def test_an_edit_reloads_only_the_small_tables(django_assert_max_num_queries):
    Species.objects.filter(slug="mew").update(attack=1)
    with django_assert_max_num_queries(20) as queries:
        current_catalog()
    assert not [query for query in queries if "learnedmove" in query["sql"]]


@pytest.mark.parametrize(
    "write",
    [
        lambda: Move.objects.get(slug="pound").save(),
        lambda: Move.objects.filter(slug="pound").update(power=41),
        lambda: Move.objects.bulk_update([Move.objects.get(slug="pound")], ["power"]),
        lambda: Move.objects.bulk_create(
            [Move(slug="new", name="New", number=999, category="status")]
        ),
        lambda: LearnedMove.objects.first().delete(),
        lambda: Matchup.objects.filter(multiplier=0).delete(),
    ],
)
def test_every_kind_of_write_makes_a_new_catalog(write):
    before = current_catalog()
    write()
    assert current_catalog().revision != before.revision


def test_learnsets_are_kept_across_an_edit_unless_it_touches_them():
    before = current_catalog().learnsets
    Species.objects.filter(slug="mew").update(attack=1)
    assert current_catalog().learnsets is before
    for old, new in (("ditto", "x"), ("unown", "ditto"), ("x", "unown")):
        Species.objects.filter(slug=old).update(slug=new)
    assert current_catalog().learnsets["unown"][0].move == "transform"
    LearnedMove.objects.filter(species__slug="unown").update(level=9)
    assert current_catalog().learnsets["unown"][0].level == 9


def test_a_rolled_back_edit_leaves_no_trace():
    before = current_catalog()
    vars(before).pop("evolutions", None)
    with transaction.atomic():
        Species.objects.filter(slug="ivysaur").delete()
        assert before.evolutions[0].source != "bulbasaur"  # read late, from the wrong revision
        transaction.set_rollback(True)
    assert current_catalog().evolutions[0].source == "bulbasaur"


def test_only_what_differs_is_marked_as_edited():
    Move.objects.filter(slug="ember").update(effect_chance=30)
    moves = current_catalog().moves
    assert [move.slug for move in moves.values() if move.edited] == ["ember"]
    assert "30%" in moves["ember"].description_in("en")
    Move.objects.filter(slug="ember").update(effect_chance=10)
    assert not current_catalog().moves["ember"].edited


def test_a_renamed_slug_keeps_working_and_marks_nothing_else():
    pikachu = Species.objects.get(slug="pikachu")
    for slug in ("sparky", "zappy"):
        pikachu.slug = slug
        pikachu.save()
    catalog = current_catalog()
    assert catalog.species.former_slugs.items() >= {("pikachu", "zappy"), ("sparky", "zappy")}
    assert catalog.items["light-ball"].holders == {"zappy"}
    assert not any(each.edited for each in catalog.learnsets["zappy"] + catalog.evolutions)


def test_deleted_things_are_remembered_and_their_item_works_for_nobody_else():
    Species.objects.filter(slug="pikachu").delete()
    Item.objects.filter(slug="leftovers").delete()
    catalog = current_catalog()
    assert catalog.deleted["species"] == {"pikachu": "Pikachu"}
    assert catalog.deleted["items"] == {"leftovers": "Leftovers"}
    assert catalog.items["light-ball"].holders == {"pikachu"}


def test_a_trainer_who_lost_a_pokemon_is_edited():
    TeamMember.objects.filter(trainer__slug="emerald-roxanne-1", slot=3).delete()
    edited = [trainer.slug for trainer in current_catalog().trainers.values() if trainer.edited]
    assert edited == ["emerald-roxanne-1"]


def test_the_category_setting_reaches_the_catalog():
    Settings.objects.update(split_by_move=True)
    assert current_catalog().split_by_move
