"""Real servers and commands, on SQLite and on a PostgreSQL of their own."""

import os
import sys

import pytest

from tests.postgres import Cluster, find_programs


@pytest.fixture(scope="module")
def cluster():
    if not find_programs():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL is not installed.")
    with Cluster() as running:
        yield running


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def database(request):
    """The environment that chooses it."""
    if request.param == "sqlite":
        return {}
    return {"DATABASE_URL": request.getfixturevalue("cluster").url}


@pytest.fixture
def linux():
    if sys.platform != "linux":
        pytest.skip("It finds a server's workers in /proc.")
