"""Fixtures for every test."""

import pytest
from hypothesis import HealthCheck, settings

from battlecalc.engine.analysis import budget
from dex.catalog.shipped import shipped_catalog
from dex.store.seeding import seed
from tests.reference import SHARED

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_runtest_setup(item):
    if item.get_closest_marker("reference") and not (SHARED / "reference").is_dir():
        pytest.skip("the reference cases (../shared) are not here")


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        seed()


@pytest.fixture(scope="session")
def catalog():
    """The original games' data, with no database."""
    return shipped_catalog()


@pytest.fixture
def client(client, db):
    """Every page reads the seeded database."""
    return client


@pytest.fixture
def api(client):
    """GETs an API route, and returns the reply of a call that must succeed."""

    def get(route, query=None):
        response = client.get(f"/api/v1/{route}", query)
        assert response.status_code == 200, response.content.decode()
        return response.json()

    return get


@pytest.fixture
def little_work(monkeypatch):
    """For a test that asks many times for what takes seconds, and does not read the answers."""
    for limit in filter(str.isupper, dir(budget)):
        monkeypatch.setattr(budget, limit, 30)
