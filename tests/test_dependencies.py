"""What the source imports is what `pyproject.toml` declares."""

import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import grimp

ROOT = Path(__file__).resolve().parent.parent
OURS = ("calcsite", "dex", "battlecalc")


def names_of(requirements):
    return {re.match(r"[\w.-]+", each)[0].lower().replace("_", "-") for each in requirements}


def declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return names_of(project["dependencies"])


def test_every_package_that_the_source_imports_is_declared():
    graph = grimp.build_graph(
        *OURS, include_external_packages=True, exclude_type_checking_imports=True, cache_dir=None
    )
    imported = {name.partition(".")[0] for name in graph.modules}
    third_party = imported - {*OURS, *sys.stdlib_module_names}
    providers = packages_distributions()
    assert "django" in third_party
    assert {name for name in third_party if not names_of(providers[name]) & declared()} == set()


def test_every_declared_package_is_locked():
    for lock in ("requirements.lock", "requirements-dev.lock"):
        assert declared() <= names_of((ROOT / lock).read_text().splitlines())
