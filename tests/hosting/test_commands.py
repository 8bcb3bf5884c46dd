"""What a host is told when something is set up wrongly, and the documented set-up."""

import re
import resource
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest

from calcsite import error_messages
from tests.server import MANAGE, Server, free_port

pytestmark = pytest.mark.slow


def test_the_documented_production_set_up_passes_djangos_checks(tmp_path):
    manual = (MANAGE.parent / "docs" / "hosting.md").read_text()
    documented = dict(re.findall(r"^Environment=(\w+)=(\S+)$", manual, re.MULTILINE))
    site = Server(tmp_path, **documented | {"CALCSITE_DATA_DIR": str(tmp_path)})
    result = site.manage("check", "--deploy", "--fail-level=WARNING")
    assert "no issues (0 silenced)" in result.stdout, result.stderr


def test_a_port_that_is_taken_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = f"127.0.0.1:{taken.getsockname()[1]}"
        result = Server(tmp_path).manage("serve", "--bind", address)
    assert result.returncode == 1
    assert f"Cannot listen on {address}" in result.stderr


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        (
            "DATABASE_URL",
            "postgres://me:secret@127.0.0.1:{port}/site",
            "database site on 127.0.0.1",
        ),
        ("DATABASE_URL", "sqlite:///{folder}/missing/db", "Cannot use the database"),
        ("DATABASE_URL", "secret nonsense", "DATABASE_URL must be like"),
        ("CALCSITE_PROXIES", "nginx", "CALCSITE_PROXIES is 'nginx'"),
    ],
)
def test_a_wrong_setting_is_explained_without_a_traceback(tmp_path, name, value, message):
    site = Server(tmp_path, **{name: value.format(port=free_port(), folder=tmp_path)})
    result = site.manage("serve", "--bind", site.address)
    assert result.returncode == 1
    assert message in result.stderr
    assert not re.search("Traceback|secret", result.stderr)


def is_one_line(result):
    return result.returncode == 1 and len(result.stderr.splitlines()) == 1


@pytest.mark.parametrize("command", [["seed"], ["clearsessions"], ["export_dex", "moves", "a.csv"]])
def test_a_stopped_postgresql_is_one_line_in_any_command(tmp_path, command):
    site = Server(tmp_path, DATABASE_URL=f"postgres://me:secret@127.0.0.1:{free_port()}/site")
    result = site.manage(*command)
    assert is_one_line(result), result.stderr
    assert "Connection refused" in result.stderr


@pytest.mark.parametrize("has_key", [False, True])
def test_a_data_folder_that_takes_no_more_is_one_line(tmp_path, has_key):
    site = Server(tmp_path, **{"CALCSITE_SECRET_KEY": "a key"} if has_key else {})
    result = subprocess.run(
        [sys.executable, "-B", MANAGE, "migrate"],
        env=site.environment,
        capture_output=True,
        text=True,
        check=False,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
    )
    assert is_one_line(result), result.stderr
    assert str(tmp_path) in result.stderr


def test_sqlites_vague_errors_are_traced_to_the_folder(monkeypatch, tmp_path):
    settings = {"NAME": str(tmp_path / "db.sqlite3"), "HOST": ""}
    connection = SimpleNamespace(vendor="sqlite", settings_dict=settings)
    monkeypatch.setattr(error_messages, "connection", connection)
    monkeypatch.setattr(error_messages.os, "access", lambda *arguments: False)
    assert "its folder is read-only" in error_messages.database_error_message(
        Exception("unable to open")
    )
    monkeypatch.setattr(error_messages.shutil, "disk_usage", lambda folder: SimpleNamespace(free=0))
    assert "its disk is full" in error_messages.database_error_message(Exception("disk I/O error"))


def test_an_ascii_locale_stops_no_command(tmp_path):
    site = Server(tmp_path, LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    assert "Pok?dex" in site.manage("import_dex", "--help").stdout


def test_an_existing_data_folder_and_database_become_their_owners_alone(tmp_path):
    database = tmp_path / "db.sqlite3"
    database.touch()
    database.chmod(0o644)
    tmp_path.chmod(0o755)
    for folder in (tmp_path, tmp_path / "new"):
        assert Server(folder).manage("version").returncode == 0
        assert folder.stat().st_mode & 0o777 == 0o700
        assert (folder / database.name).stat().st_mode & 0o777 == 0o600
