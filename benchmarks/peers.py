"""Runs a Node script against a package from npm, installed into a scratch folder."""

import json
import os
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory


@cache
def _installed(package: str) -> TemporaryDirectory:
    folder = TemporaryDirectory(prefix="calcsite-peer-")
    command = ["npm", "install", "--silent", "--no-package-lock", "--prefix", folder.name, package]
    subprocess.run(command, check=True)
    return folder


def _keep_to_one_core() -> None:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})


def run_peer(package: str, script: str, job: object) -> dict:
    """Gives `job` to the script on its standard input, and reads its reply, both as JSON."""
    modules = Path(_installed(package).name) / "node_modules"
    done = subprocess.run(
        ["node", Path(__file__).with_name(script)],
        input=json.dumps(job),
        env={**os.environ, "NODE_PATH": str(modules)},
        preexec_fn=_keep_to_one_core,
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    return json.loads(done.stdout)
