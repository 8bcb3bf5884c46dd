"""What must hold of the shipped data."""

from collections import Counter, defaultdict

import pytest

from dex.compiler.facts import Facts
from dex.compiler.tables import compile_tables
from dex.shipped.effects import effects
from dex.shipped.fixture_files import fixture_rows
from dex.stats import MAX_TOTAL_EVS, Stats
from dex.vocabulary.slugs import slug_from
from dex.vocabulary.terms import area_name
from tests.reference import SHARED, needs_reference


def test_every_generation_3_table_is_complete(catalog):
    base_species = [each for each in catalog.species.values() if not each.form_of]
    assert [each.number for each in base_species] == list(range(1, 387))
    assert Counter(each.form_of for each in catalog.species.values() if each.form_of) == {
        "castform": 3,
        "deoxys": 3,
    }
    assert [move.number for move in catalog.moves.values()] == list(range(1, 355))
    assert (len(catalog.abilities), len(catalog.natures), len(catalog.types)) == (76, 25, 17)


def test_values_are_those_of_generation_3_not_later_ones(catalog):
    assert catalog.species["pikachu"].base_stats == Stats(35, 55, 30, 50, 40, 90)
    assert catalog.species["clefable"].types == ("normal",)
    assert (catalog.moves["thunderbolt"].power, catalog.moves["tackle"].accuracy) == (95, 95)
    assert catalog.chart.multiplier("dark", ("steel",)) == 0.5


def test_only_curse_has_no_type_and_the_hidden_type_is_nowhere(catalog):
    assert [move.slug for move in catalog.moves.values() if move.type is None] == ["curse"]
    assert "???" in [row["slug"] for row in fixture_rows("types")]
    assert catalog.types.find("???") is None


def test_the_chart_has_its_110_rows_in_the_cartridges_order(catalog):
    rows = [matchup for row in catalog.chart.rows.values() for _, matchup in row.values()]
    assert Counter(matchup.halves for matchup in rows) == {4: 46, 1: 57, 0: 7}
    on_gyarados = catalog.chart.matchups("ice", ("flying", "water"))
    assert [matchup.defending for matchup in on_gyarados] == ["water", "flying"]
    assert len(catalog.chart.physical_types) == 9


def test_natures_cover_each_pair_of_stats_once(catalog):
    pairs = Counter((each.raises, each.lowers) for each in catalog.natures.values())
    assert pairs.pop((None, None)) == 5
    assert (len(pairs), set(pairs.values())) == (20, {1})


@pytest.mark.parametrize("table", ["species", "moves", "abilities", "natures"])
def test_slugs_follow_from_names(catalog, table):
    assert [r.slug for r in getattr(catalog, table).values() if r.slug != slug_from(r.name)] == []


@pytest.mark.parametrize("table", ["moves", "abilities", "items"])
def test_everything_is_described_in_both_languages(catalog, table):
    for record in getattr(catalog, table).values():
        english, spanish = record.descriptions["en"], record.descriptions["es"]
        assert english != spanish
        assert "{" not in english + spanish
        assert not english.startswith("It does nothing in battle"), record.slug


def test_every_listed_effect_is_used(catalog):
    items = catalog.items.values()
    assert set(effects("moves")) == {move.effect for move in catalog.moves.values()}
    assert set(effects("abilities")) == {each.effect for each in catalog.abilities.values()}
    assert set(effects("held-items")) == {item.effect for item in items} - {""}
    assert set(effects("bag-items")) == {item.bag_effect for item in items} - {""}


def test_everything_has_a_spanish_name(catalog):
    tables = ("species", "moves", "abilities", "items", "natures", "types", "locations")
    assert [
        r.slug for t in tables for r in getattr(catalog, t).values() if "es" not in r.names
    ] == []
    assert all("es" in species.genera for species in catalog.species.values())
    assert all("es" in trainer.classes for trainer in catalog.trainers.values())


def test_each_type_has_an_item_that_boosts_it(catalog):
    boosters = [item for item in catalog.items.values() if item.effect == "type-power"]
    assert {item.boosted_type for item in boosters} == set(catalog.types)


def test_every_species_learns_something_by_level_1(catalog):
    assert [slug for slug, moves in catalog.learnsets.items() if moves[0].level != 1] == []


def test_a_form_has_its_base_species_moves_but_deoxys_own_level_moves(catalog):
    def moves(species, method):
        return [each.move for each in catalog.learnsets[species] if each.method == method]

    assert catalog.learnsets["castform-sunny"] == catalog.learnsets["castform"]
    assert moves("deoxys-speed", "machine") == moves("deoxys", "machine")
    assert "extreme-speed" in set(moves("deoxys-speed", "level")) - set(moves("deoxys", "level"))


def test_nothing_evolves_from_two_species(catalog):
    assert set(Counter(each.target for each in catalog.evolutions).values()) == {1}


def test_the_shares_of_fishing_and_surfing_encounters_add_up(catalog):
    totals = defaultdict(int)
    for each in catalog.encounters:
        if each.method in ("surf", "old-rod", "good-rod", "super-rod"):
            totals[each.version, each.location, each.area, each.method] += each.percent
    assert set(totals.values()) == {100}


def test_every_area_has_a_name(catalog):
    assert [
        each.area for each in catalog.encounters if each.area == area_name(each.area) != ""
    ] == []
    assert (area_name("b1f"), area_name("room-10")) == ("B1F", "Room 10")


def test_trainers_have_their_teams_in_order(catalog):
    roxanne = catalog.trainers["emerald-roxanne-1"]
    team = [(member.species, member.level) for member in roxanne.members]
    assert team == [("geodude", 12), ("geodude", 12), ("nosepass", 15)]
    assert (roxanne.class_in("es"), roxanne.bag) == ("Líder", ("potion", "potion"))
    assert all(1 <= len(trainer.members) <= 6 for trainer in catalog.trainers.values())


def test_sets_are_all_there_and_legal(catalog):
    assert Counter(each.source for each in catalog.sets.values()) == {
        "smogon": 746,
        "frontier": 918,
    }
    for each in catalog.sets.values():
        assert sum(each.build.evs) <= MAX_TOTAL_EVS or each.source == "frontier", each.slug
        assert each.build.ability in catalog.species[each.build.species].abilities, each.slug


def test_a_set_has_the_ivs_of_its_hidden_power(catalog):
    with_grass = catalog.sets["charmeleon-nu-special-attacker"].build
    assert "hidden-power" in with_grass.moves
    assert with_grass.ivs == Stats(31, 30, 31, 30, 31, 31)


@needs_reference
def test_the_fixtures_are_what_the_compiler_makes():
    for name, rows in compile_tables(Facts(SHARED / "facts")).items():
        assert fixture_rows(name) == rows, name
