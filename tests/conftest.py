"""Fixtures for every test."""

import fcntl
import gc
import os
import shutil
import sqlite3
from contextlib import closing
from functools import partial

import pytest
from django.db import connection
from hypothesis import HealthCheck, settings

from battlecalc.engine.analysis import budget
from dex.catalog import live
from dex.catalog.shipped import shipped_catalog
from dex.packs.live import forget_catalogs
from dex.store.seeding import seed
from tests.frames import with_room_for_frames
from tests.reference import SHARED
from tests.server import Server

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """As in a server's worker, the garbage collector need not look again at what is imported."""
    gc.freeze()


def pytest_runtest_setup(item):
    if item.get_closest_marker("reference") and not (SHARED / "reference").is_dir():
        pytest.skip("the reference cases (../shared) are not here")
    item.runtest = partial(with_room_for_frames, item.runtest)


@pytest.fixture(scope="session")
def seeded_file(tmp_path_factory):
    """A migrated and seeded SQLite database to copy. It is made once, for all the run's workers."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    file = shared / "seeded.sqlite3"
    with (shared / "seeded.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not file.exists():
            folder = tmp_path_factory.mktemp("seeded")
            program = "from dex.store.seeding import require_seeded; require_seeded()"
            result = Server(folder).manage("shell", "--no-imports", "-c", program)
            assert result.returncode == 0, result.stderr
            (folder / "db.sqlite3").rename(file)
    return file


@pytest.fixture(scope="session")
def seeded_folder(seeded_file, tmp_path_factory):
    """Makes a data folder on which a server starts without migrating or seeding."""

    def make():
        folder = tmp_path_factory.mktemp("site")
        shutil.copy(seeded_file, folder / "db.sqlite3")
        return folder

    return make


@pytest.fixture(scope="session")
def django_db_setup(request, django_db_blocker):
    if connection.vendor != "sqlite":
        request.getfixturevalue("django_db_setup")
        with django_db_blocker.unblock():
            seed()
        return
    file = request.getfixturevalue("seeded_file")
    with django_db_blocker.unblock(), closing(sqlite3.connect(file)) as seeded:
        connection.close()
        connection.settings_dict["NAME"] = "file:tests?mode=memory&cache=shared"
        connection.ensure_connection()
        seeded.backup(connection.connection)


@pytest.fixture(autouse=True)
def _catalog_outlasts_edits(request):
    """A test's edits are rolled back, so the next test gets the catalog as it was before them."""
    if "db" not in request.fixturenames and not request.node.get_closest_marker("django_db"):
        yield
        return
    request.getfixturevalue("db")
    before = live.current_catalog()
    tables, memos, built = dict(vars(before)), dict(before._memos), dict(live._last_built)
    yield
    forget_catalogs()
    if live._cached is not before:
        before.__dict__, before._memos = tables, memos  # What it has read since may be edited.
        live._cached, live._last_built = before, built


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
