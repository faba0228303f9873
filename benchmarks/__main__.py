"""Prints every benchmark, or the named ones, as Markdown."""

import argparse

from benchmarks import browser, building, classes, moves, pages, solver, start, steps, strength

BENCHMARKS = {
    "strength": lambda: strength.table(strength.PAIRINGS),
    "moves": moves.table,
    "solver": solver.table,
    "browser": browser.table,
    "start": start.table,
    "pages": pages.table,
    "steps": steps.table,
    "classes": classes.table,
    "building": building.table,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    names = parser.parse_args().names or list(BENCHMARKS)
    if unknown := set(names) - BENCHMARKS.keys():
        parser.error(f"there is no benchmark {unknown.pop()}")
    for name in names:
        print(f"\n## {name}\n", flush=True)
        for line in BENCHMARKS[name]():
            print(line, flush=True)
