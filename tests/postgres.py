"""A real PostgreSQL on a scratch cluster.

`python -m tests.postgres COMMAND…` runs a command with `DATABASE_URL` set to one.
"""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from pathlib import Path


def find_programs():
    """The folder of PostgreSQL's server programs, which Debian keeps off the PATH."""
    found = shutil.which("pg_ctl") or max(
        Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=""
    )
    return Path(found).resolve().parent if found else None


class Cluster:
    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="calcsite-postgres-"))
        self.user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        if self.user:
            shutil.chown(self.folder, self.user)
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.url = f"postgres://calcsite@127.0.0.1:{self.port}/postgres"

    def _run(self, program, *arguments):
        command = [find_programs() / program, "-D", self.folder / "data", *arguments]
        subprocess.run(
            command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL
        )

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder} -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "-l", self.folder / "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "-m", "fast")

    def __enter__(self):
        self._run(
            "initdb", "-U", "calcsite", "-A", "trust", "-E", "UTF8", "--locale=C.UTF-8", "--no-sync"
        )
        self.start()
        return self

    def __exit__(self, *details):
        self.stop()
        shutil.rmtree(self.folder)


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the cluster is stopped
    with Cluster() as cluster:
        status = subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": cluster.url})
    sys.exit(status)
