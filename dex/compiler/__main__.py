import argparse
import csv
from pathlib import Path

from dex.assets import FIXTURES_DIR
from dex.catalog.shipped import shipped_catalog
from dex.compiler.facts import Facts
from dex.compiler.sets import compile_sets
from dex.compiler.slots import compile_slots
from dex.compiler.tables import compile_tables
from dex.shipped.fixture_files import Row, fixture_rows


def write_fixture(name: str, rows: list[Row]) -> None:
    path = FIXTURES_DIR / f"{name}.csv"
    path.parent.mkdir(exist_ok=True)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
    print(f"{name}: {len(rows)} rows")


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m dex.compiler", description="Compiles fixtures/ from the source tables."
    )
    parser.add_argument("facts", type=Path, help="the folder of source tables")
    parser.add_argument(
        "--wheels",
        type=Path,
        help="a folder with the wheels of localsets and frontierbrain3, to compile the sets too",
    )
    parser.add_argument(
        "--wild",
        type=Path,
        nargs="+",
        help="the pret project's wild_encounters.json of each game, for the slots' levels",
    )
    arguments = parser.parse_args()
    for name, rows in compile_tables(Facts(arguments.facts)).items():
        write_fixture(name, rows)
    if arguments.wild:
        write_fixture("encounter-slots", compile_slots(arguments.wild, fixture_rows("encounters")))
    if arguments.wheels:
        for name, rows in compile_sets(arguments.wheels, shipped_catalog()).items():
            write_fixture(name, rows)


if __name__ == "__main__":
    main()
