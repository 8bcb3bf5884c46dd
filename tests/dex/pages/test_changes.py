"""The guide to what a game changes."""

import pytest

from dex.packs.overlay import pack_catalog
from dex.packs.pack import BattleSettings
from dex.pages.changes import views
from dex.shipped.fixture_files import fixture_rows
from tests.editing import load
from tests.packs import make_pack


def page_of(client, query=None):
    return " ".join(client.get("/changes/", query).text.split())


@pytest.fixture(scope="module")
def hack():
    species = [{"slug": row["slug"], "egg_cycles": "5"} for row in fixture_rows("species")[:30]]
    species[0] |= {"type2": "", "atk": "80"}
    tables = {
        "species": species,
        "moves": [
            {"slug": "pound", "effect": "hit-target-atk-down-1", "effect_chance": "10"},
            {"slug": "cut", "accuracy": "", "flags": "contact", "unknown_effect": "EFFECT_SNIP"},
        ],
        "type-chart": fixture_rows("type-chart")[1:],
        "evolutions": [{"from": "onix", "to": "steelix", "method": "level", "level": "30"}],
        "trainers": [{"slug": "emerald-roxanne-1"}],
    }
    settings = BattleSettings(physical_types=BattleSettings().physical_types | {"dark"})
    return pack_catalog(make_pack(tables=tables, settings=settings))


def test_a_packs_guide_puts_battles_first_and_is_in_a_players_words(client, hack, monkeypatch):
    monkeypatch.setattr(views, "catalog_for", lambda request: hack)
    page = page_of(client).partition("</nav> <section")[2]
    told = [
        "Its moves: <del>Special</del> → <strong>Physical</strong>",
        "Damage: <del>×½</del> → <strong>×1</strong>",
        "<del>Geodude 12, Geodude 12, Nosepass 15</del> → <strong>Mewtwo 14</strong>",
        "Type: <del>Grass/Poison</del> → <strong>Grass</strong>",
        "10% chance",
        "<strong>Never misses</strong>",
        "30 Pokémon",
        "Egg cycles: <strong>5</strong>",
    ]
    assert [each for each in told if each not in page] == []
    assert sorted(told, key=page.index) == told
    assert page.count("Egg cycles") == 1
    assert not any(key in page for key in ("hit-target", "EFFECT_", "editors only"))
    assert "<strong>Steelix (Level 30)</strong>" in page_of(client, {"q": "onix"})
    assert "Egg cycles: <del>20</del> → <strong>5</strong>" in page_of(client, {"q": "ivysaur"})
    section = page_of(client, {"table": "evolutions"})
    assert ("Dragonite" in section, "Mewtwo 14" in section) == (True, False)


def test_an_editors_changes_are_worded_alike_and_old_links_still_choose_a_table(client):
    load("moves", "slug,effect,effect_chance\npound,hit-burn,30\n")
    load("abilities", "slug,effect\nstench,levitate\n")
    load("learnsets", "species,move,method,level\nditto,pound,level,3\n")
    page = page_of(client)
    assert ("30% chance" in page, "hit-burn" in page) == (True, False)
    assert "Level: <strong>Pound 3</strong>" in page
    page = page_of(client, {"table": "abilities"})
    assert ("Stench" in page, "30% chance" in page) == (True, False)
