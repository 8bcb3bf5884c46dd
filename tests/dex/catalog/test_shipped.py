import subprocess
import sys

import pytest

from dex.assets import ASSETS_DIR


@pytest.mark.parametrize(
    ("table", "text", "slug"),
    [
        ("moves", "Faint Attack", "feint-attack"),
        ("moves", "Hi Jump Kick", "high-jump-kick"),
        ("moves", "ViceGrip", "vise-grip"),
        ("moves", "SmellingSalt", "smelling-salts"),
        ("moves", "TERREMOTO", "earthquake"),
        ("items", "Parlyz Heal", "paralyze-heal"),
        ("items", "Leek", "stick"),
        ("items", "X Defense", "x-defend"),
        ("species", "Nidoran♀", "nidoran-f"),
        ("species", "フシギダネ", "bulbasaur"),
    ],
)
def test_other_spellings_are_found(catalog, table, text, slug):
    assert getattr(catalog, table).find(text).slug == slug


def test_descriptions_carry_the_things_own_numbers(catalog):
    assert catalog.moves["body-slam"].description_in("en") == (
        "Deals damage, with a 30% chance of paralysis."
    )
    assert "5%" in catalog.items["sea-incense"].description_in("en")
    assert "1,5" in catalog.items["great-ball"].description_in("es")
    assert catalog.items["thick-club"].description_in("en").endswith("Only for Cubone, Marowak.")
    assert catalog.items["tm26"].description_in("es") == "Enseña Terremoto."


def test_a_memo_is_built_once(catalog):
    assert catalog.memo("a test's key", object) is catalog.memo("a test's key", object)


def test_it_loads_without_django():
    script = (
        "import sys; from dex.catalog.shipped import shipped_catalog as s;"
        "assert s().trainers and s().learnsets and 'django' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], cwd=ASSETS_DIR, check=True)
