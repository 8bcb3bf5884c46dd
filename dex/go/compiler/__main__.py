import argparse
from pathlib import Path

from dex.compiler.__main__ import write_fixture
from dex.compiler.facts import Facts
from dex.go.compiler.tables import compile_tables


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m dex.go.compiler", description="Compiles fixtures/go/ from source tables."
    )
    parser.add_argument("facts", type=Path, help="the folder of source tables")
    parser.add_argument("gamemaster", type=Path, help="PvPoke's gamemaster.json")
    arguments = parser.parse_args()
    gamemaster = arguments.gamemaster.read_bytes()
    for name, rows in compile_tables(Facts(arguments.facts), gamemaster).items():
        write_fixture(name, rows)


if __name__ == "__main__":
    main()
