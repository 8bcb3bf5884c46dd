"""Reads an uploaded game, in a process of its own if it is large. No Django.

A worker that read it itself would hold the file, stall its other requests, and stay larger.
"""

import pickle
import shutil
import subprocess
import sys
from typing import Protocol

from dex.imports.any_game import read_game
from dex.imports.game_file import read_game_file
from dex.packs.pack import Pack
from dex.spreadsheets.problems import ImportRefused
from dex.translation import active_language, use_language

LARGE_FILE_BYTES = 2**20

_CHILD = "from dex.imports import uploads; uploads.read_from_stdin()"


class Stream(Protocol):
    def read(self, size: int = ..., /) -> bytes: ...


def read_upload(file: Stream, size: int, name: str = "") -> Pack:
    """Raises `ImportRefused`. Only an admin gives a `name`, and may then give a source tree."""
    if size < LARGE_FILE_BYTES:
        return _read(file.read(size), name)
    command = [sys.executable, "-P", "-c", _CHILD]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        assert child.stdin
        pickle.dump((name, active_language()), child.stdin)
        shutil.copyfileobj(file, child.stdin)
        reply: Pack | ImportRefused = pickle.loads(child.communicate()[0])
    if isinstance(reply, ImportRefused):
        raise reply
    return reply


def _read(content: bytes, name: str) -> Pack:
    return read_game(content, name) if name else read_game_file(content)


def read_from_stdin() -> None:
    """The child's side of `read_upload`."""
    name, language = pickle.load(sys.stdin.buffer)
    reply: Pack | ImportRefused
    with use_language(language):
        try:
            reply = _read(sys.stdin.buffer.read(), name)
        except ImportRefused as refusal:
            reply = refusal
    pickle.dump(reply, sys.stdout.buffer)
