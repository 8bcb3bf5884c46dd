"""Reading a game's own file, at the largest size that is taken."""

import random
import struct
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from benchmarks.harness import Figure, times_bare
from dex.imports.game_file import MAX_FILE_BYTES, GameFileError, read_game_file
from tests.game_files import pointer, randomised_game_file
from tests.source_trees import zipped

_MEASURE = """
import re, sys
from pathlib import Path
from dex.imports.game_file import read_game_file
read_game_file(Path(sys.argv[1]).read_bytes())
print(re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1])
"""


def full_size() -> bytes:
    """The tables among noise, which has about as many pointers as a cartridge."""
    tables = randomised_game_file()
    return tables + random.Random(1).randbytes(MAX_FILE_BYTES - len(tables))


def dearest() -> Iterator[bytes]:
    """Real tables, and then as many pointers as are taken, each to what looks like a table."""
    tables, count = randomised_game_file(), 240_000
    for filler in (b"\0", b"\1\0", b"\xbb\xff", pointer(0x200), struct.pack("<2H", 20_001, 1)):
        start = len(tables) + 4 * count
        data = tables + b"".join(pointer(start + 4 * n) for n in range(count))
        yield (data + filler * (MAX_FILE_BYTES // len(filler)))[:MAX_FILE_BYTES]


def _read(data: bytes) -> None:
    with suppress(GameFileError):
        read_game_file(data)


def _megabytes(data: bytes) -> float:
    with tempfile.NamedTemporaryFile() as file:
        file.write(data)
        file.flush()
        return int(subprocess.check_output([sys.executable, "-c", _MEASURE, file.name])) / 1024


def run() -> Iterator[Figure]:
    game = full_size()
    read = times_bare([partial(read_game_file, game)], rounds=3)
    yield Figure("Reading a game's file of 32 MB", read, at_most=25_000)
    worst = max(times_bare([partial(_read, data)], rounds=1) for data in dearest())
    yield Figure("The same, made to be dear", worst, at_most=25_000)
    packed = zipped({"game.gba": game[: -(2**20)].ljust(MAX_FILE_BYTES, b"\0")})
    yield Figure("A process that reads it from a ZIP", _megabytes(packed), "MB", at_most=200)
