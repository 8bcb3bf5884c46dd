"""What a host is told when something is set up wrongly, and the documented set-up."""

import re
import socket

import pytest

from tests.server import MANAGE, Server, free_port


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
