"""Installs a wheel, and the last commit from git, each afresh, and uses the site that it serves."""

import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
PIP = ("-m", "pip", "--quiet", "--disable-pip-version-check")
PAGES = ("/calc/", "/dex/mew/", "/battle/", "/play/", "/go/", "/api/", "/admin/login/")


def fetch(url, **headers):
    with urllib.request.urlopen(urllib.request.Request(url, headers=headers), timeout=60) as reply:
        return reply.read().decode()


def wait_for(url, server):
    deadline = time.monotonic() + 180
    while server.poll() is None and time.monotonic() < deadline:
        try:
            return fetch(f"{url}/healthz")
        except OSError:
            time.sleep(0.2)
    sys.exit("The installed site did not start.")


def use(url):
    files = set()
    for page in PAGES:
        files |= set(re.findall(r'(?:href|src)="(/static/[^"]+)', fetch(url + page)))
    assert len(files) > 5
    assert all(fetch(url + file) for file in files)
    assert "Calculadora" in fetch(f"{url}/calc/", **{"Accept-Language": "es"})
    reply = json.loads(fetch(f"{url}/api/v1/calc?a-species=mew&a-move1=seismic-toss&b-species=mew"))
    assert reply["a"]["moves"][0]["rolls"] == [100] * 16


def check(requirement, folder):
    print(f"Installing {requirement}", flush=True)
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    python, calcsite = folder / "venv/bin/python", folder / "venv/bin/calcsite"
    pins = ("--constraint", CHECKOUT / "requirements.lock")
    subprocess.run([python, *PIP, "install", *pins, requirement], check=True)
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    outside = {"cwd": folder, "env": {"PATH": os.defpath, "CALCSITE_DATA_DIR": folder / "data"}}
    start = time.monotonic()
    with subprocess.Popen([calcsite, "serve", "--bind", address], **outside) as server:
        try:
            wait_for(f"http://{address}", server)
            print(f"It answered after {time.monotonic() - start:.1f} s", flush=True)
            use(f"http://{address}")
            subprocess.run([calcsite, "backup", "backup.gz"], check=True, **outside)
        finally:
            server.terminate()


def main():
    with tempfile.TemporaryDirectory(prefix="calcsite-install-") as scratch:
        build = [sys.executable, *PIP, "wheel", "--no-deps", "--wheel-dir", scratch, CHECKOUT]
        subprocess.run(build, check=True)
        check(next(Path(scratch).glob("*.whl")), Path(scratch) / "wheel")
        check(f"git+{CHECKOUT.as_uri()}", Path(scratch) / "git")


if __name__ == "__main__":
    main()
