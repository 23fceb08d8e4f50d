"""Says how well runs agree. Usage: steadiness.py RESULTS RESULTS...

Each file is held against the next, row by row.
"""

import csv
import statistics
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

PROGRAM = Path(__file__).resolve().parent.parent / "build/bin/mazebench"


def times(path: str) -> dict[tuple[str, str], tuple[float, float]]:
    """Return the time and the spread of each timed row."""
    text = subprocess.check_output([PROGRAM, "report", path, "--format", "csv"], text=True)
    return {
        (row["workload"], row["solver"]): (float(row["time_ns"]), float(row["spread"]))
        for row in csv.DictReader(text.splitlines())
        if row["time_ns"]
    }


def main(paths: list[str]) -> None:
    gaps: list[float] = []
    spreads: list[float] = []
    covered = 0
    for first, second in pairwise(map(times, paths)):
        for row, (time, spread) in first.items():
            other, other_spread = second[row]
            gaps.append(2 * abs(time - other) / (time + other))
            spreads.append(spread)
            covered += abs(time - other) <= time * spread + other * other_spread
    print(
        f"{len(gaps)} gaps: median {statistics.median(gaps):.1%},"
        f" {covered / len(gaps):.0%} within the two spreads;"
        f" median spread {statistics.median(spreads):.1%}"
    )


if __name__ == "__main__":
    main(sys.argv[1:])
