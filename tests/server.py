"""A real `calcsite serve` on a scratch folder, for browser tests and benchmarks."""

import os
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

import requests

from tests.editing import form_values

MANAGE = Path(__file__).resolve().parent.parent / "manage.py"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def _parent_in(stat):
    try:
        return int(stat.read_text().rpartition(")")[2].split()[1])
    except OSError:
        return None


def children_of(pid):
    listed = Path("/proc").glob("[0-9]*/stat")
    return [int(stat.parent.name) for stat in listed if _parent_in(stat) == pid]


class Admin(requests.Session):
    """Someone logged in to the admin over HTTP."""

    def __init__(self, url, name, password):
        super().__init__()
        self.url, self.trust_env = url, False
        self.submit("/admin/login/?next=/admin/", username=name, password=password)

    def submit(self, path, **changes):
        values = form_values(self.get(self.url + path)) | changes
        response = self.post(self.url + path, values, allow_redirects=False)
        assert response.status_code == 302, response.text

    def set_power(self, move_id, power):
        self.submit(f"/admin/dex/move/{move_id}/change/", power=power)

    def preview_import(self, model, content):
        """Returns a function that confirms it."""
        base = f"{self.url}/admin/dex/{model}"
        values = form_values(self.get(f"{base}/import/"))
        preview = self.post(f"{base}/import/", values, files={"import_file": ("a.csv", content)})
        return lambda: self.post(
            f"{base}/process_import/", form_values(preview), allow_redirects=False
        )


class Server:
    def __init__(self, data_dir, workers=2, **environment):
        self.address = f"127.0.0.1:{free_port()}"
        self.url = f"http://{self.address}"
        self.workers = workers
        self.log = Path(data_dir) / f"server-{self.address.rpartition(':')[2]}.log"
        own = ("DJANGO_SETTINGS_MODULE", "DATABASE_URL")
        inherited = {name: value for name, value in os.environ.items() if name not in own}
        self.environment = {**inherited, "CALCSITE_DATA_DIR": str(data_dir), **environment}
        self.process = None

    def launch(self):
        command = ["serve", "--bind", self.address, "--workers", str(self.workers)]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, MANAGE, *command],
                env=self.environment,
                cwd=MANAGE.parent,
                stdout=log,
                stderr=log,
            )

    def wait_until_up(self, seconds=180):
        deadline = time.monotonic() + seconds
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                with urllib.request.urlopen(f"{self.url}/healthz", timeout=20):
                    return
            except OSError:
                time.sleep(0.1)
        self.stop()
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def start(self):
        self.launch()
        self.wait_until_up()
        return self

    def stop(self):
        # SIGINT, since on SIGTERM gunicorn waits for a browser's idle connections.
        self.process.send_signal(signal.SIGINT)
        self.process.wait(60)

    def worker_pids(self):
        return children_of(self.process.pid)

    def kill(self):
        """As `kill -9` on all its processes. Linux only."""
        for pid in (self.process.pid, *self.worker_pids()):
            os.kill(pid, signal.SIGKILL)
        self.process.wait(60)

    def restart(self):
        self.stop()
        self.start()

    def manage(self, *arguments, **environment):
        return subprocess.run(
            [sys.executable, MANAGE, *arguments],
            env=self.environment | environment,
            capture_output=True,
            text=True,
            check=False,
        )

    def add_admin(self, name="owner", password="a-long-test-password"):
        command = [
            "createsuperuser",
            "--noinput",
            f"--username={name}",
            "--email=owner@example.com",
        ]
        result = self.manage(*command, DJANGO_SUPERUSER_PASSWORD=password)
        assert result.returncode == 0, result.stderr
        return name, password

    def log_in(self, name="owner", password="a-long-test-password"):
        return Admin(self.url, name, password)

    def __enter__(self):
        return self.start()

    def __exit__(self, *details):
        self.stop()
