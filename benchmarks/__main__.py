"""Runs each module here that has a `run()`, or those named, and prints one table."""

import importlib
import pkgutil
import sys
from pathlib import Path

from benchmarks import harness


def main() -> int:
    harness.set_up()
    found = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])]
    modules = {
        name: importlib.import_module(f"benchmarks.{name}") for name in found if name[0] != "_"
    }
    runs = {name: module.run for name, module in modules.items() if hasattr(module, "run")}
    if unknown := set(sys.argv[1:]) - set(runs):
        sys.exit(f"No benchmark {', '.join(unknown)}; choose from {', '.join(runs)}.")
    print("| measure | result | target | holds |\n| --- | --- | --- | --- |")
    missed = 0
    usual = [name for name in runs if not hasattr(modules[name], "ONLY_WHEN_NAMED")]
    for name in sys.argv[1:] or usual:
        for figure in runs[name]():
            print(figure.row(), flush=True)
            missed += not figure.holds
    return 1 if missed else 0


sys.exit(main())
