"""A running site's backup, restored under another running site on the other database."""

import gzip

import pytest

from tests.hosting.using import POUND, begin_battle, get, power_of_pound, take_turn
from tests.server import Server

pytestmark = pytest.mark.slow


def run(server, *command):
    result = server.manage(*command)
    assert result.returncode == 0, result.stderr


def test_a_site_moves_to_postgresql_and_back(cluster, seeded_folder, tmp_path_factory):
    files, one, other = tmp_path_factory.mktemp("files"), seeded_folder(), seeded_folder()
    with Server(one, 1) as sqlite, Server(other, 1, DATABASE_URL=cluster.url) as postgresql:
        sqlite.add_admin()
        sqlite.log_in().set_power(POUND, 77)
        battle = take_turn(sqlite, begin_battle(sqlite))
        run(sqlite, "backup", files / "first")
        run(postgresql, "restore", files / "first")
        run(postgresql, "backup", files / "again")
        first, again = (gzip.decompress((files / name).read_bytes()) for name in ("first", "again"))
        assert first == again

        assert power_of_pound(postgresql) == 77
        postgresql.log_in().set_power(POUND, 78)
        battles = [take_turn(postgresql, battle), begin_battle(postgresql)]
        run(postgresql, "backup", files / "second")
        run(sqlite, "restore", files / "second")
        assert power_of_pound(sqlite) == 78
        assert [get(sqlite, f"play/{each['key']}") for each in battles] == battles
