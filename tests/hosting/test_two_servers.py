"""Two `calcsite serve` on one database, and what happens to them."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from tests.editing import form_values
from tests.hosting.using import POUND, begin_battle, get, power_of_pound, take_turn
from tests.server import MANAGE, Server

pytestmark = pytest.mark.slow

# An import that stops with its rows written and its transaction open.
STALLED_IMPORT = """
import sys
from dex.spreadsheets import importing
from tests.editing import load

def write_and_stall(*arguments, write=importing.write):
    write(*arguments)
    print("written", flush=True)
    sys.stdin.read()

importing.write = write_and_stall
load("moves", "slug,power\\npound,5\\nember,5\\n")
"""


@pytest.fixture(scope="module")
def pair(database, tmp_path_factory):
    """Started together on an empty database. On PostgreSQL they share nothing else."""
    folder = tmp_path_factory.mktemp("first")
    folders = (folder, tmp_path_factory.mktemp("second") if database else folder)
    servers = [Server(each, workers=1, **database) for each in folders]
    for server in servers:
        server.launch()
    try:
        for server in servers:
            server.wait_until_up()
        servers[0].add_admin()
        yield servers
    finally:
        for server in servers:
            server.stop()


def test_started_together_they_seed_once_and_say_what_they_do(pair):
    logs = "".join(server.log.read_text() for server in pair)
    assert logs.count("Seeded species") == 1
    assert logs.count("createsuperuser") == logs.count("Serving on http://127.0.0.1:") == 2
    assert "Traceback" not in logs


def test_each_sees_the_others_edits_at_once(pair):
    for power, (editor, reader) in enumerate((pair, pair[::-1]), 50):
        tag = requests.get(f"{reader.url}/calc/").headers["ETag"]
        editor.log_in().set_power(POUND, power)
        assert power_of_pound(reader) == power
        assert (
            requests.get(f"{reader.url}/calc/", headers={"If-None-Match": tag}).status_code == 200
        )
    assert len({requests.get(f"{each.url}/calc/").headers["ETag"] for each in pair}) == 1


def test_a_battle_goes_on_at_either(pair):
    battle = begin_battle(pair[0])
    for server in (*pair[::-1], *pair):
        battle = take_turn(server, battle)
    assert get(pair[0], f"play/{battle['key']}")["step"] == 4


def test_a_large_file_is_imported_or_refused_as_a_small_one_is(pair):
    admin, padding = pair[0].log_in(), (" " * 1000 + "\n") * 1100
    assert admin.preview_import("move", f"slug,power\npound,33\n{padding}")().status_code == 302
    assert power_of_pound(pair[1]) == 33
    page = f"{admin.url}/admin/dex/move/import/"
    files = {"import_file": ("a.csv", f"slug,power\npound,much\n{padding}")}
    refusal = admin.post(page, form_values(admin.get(page)), files=files).text
    assert "Row 2, column power: “much” is not a whole number." in refusal


def test_a_killed_import_leaves_nothing_and_holds_no_lock(pair):
    server = pair[0]
    command = [sys.executable, MANAGE, "shell", "--no-imports", "-c", STALLED_IMPORT]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=server.environment, **pipes) as importer:
        assert importer.stdout.readline() == b"written\n"
        assert get(server, "moves/ember")["power"] == 40
        importer.kill()
    server.log_in().set_power(POUND, 60)
    assert (power_of_pound(server), get(server, "moves/ember")["power"]) == (60, 40)


def test_a_server_killed_among_turns_loses_none_and_starts_again(pair, linux):
    server = pair[0]
    battles = [begin_battle(server) for _ in range(4)]

    def play(place):
        while True:
            battles[place] = take_turn(server, battles[place])
            if place == 0 and battles[place]["step"] == 5:
                server.kill()

    with ThreadPoolExecutor() as players:
        ends = [players.submit(play, place) for place in range(4)]
    assert all(isinstance(end.exception(), requests.RequestException) for end in ends)
    server.start()
    for told in battles:
        stored = get(server, f"play/{told['key']}")
        assert stored["step"] - told["step"] in (0, 1)
        assert stored["timeline"][: len(told["timeline"])] == told["timeline"]
        assert take_turn(server, stored)["step"] == stored["step"] + 1


def test_they_outlive_a_restart_of_postgresql(pair, database, request):
    if not database:
        pytest.skip("SQLite has no server.")
    cluster, power = request.getfixturevalue("cluster"), power_of_pound(pair[1])
    cluster.stop()
    try:
        for path in ("/healthz", "/calc/", "/play/"):
            assert requests.get(pair[0].url + path).status_code == 503
    finally:
        cluster.start()
    assert [power_of_pound(server) for server in pair * 10] == [power] * 20
