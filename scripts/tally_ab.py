"""Sums up the JSON reports of many runs of `mazebench ab`, for scripts/calibrate-ab.

Usage: tally_ab.py RIGHT-VERDICT REPORT...

A run's verdict is that of its worst row, or "passed".
"""

import json
import statistics
import sys
from collections import Counter
from pathlib import Path

WORST_FIRST = ["failed", "missing", "slower", "worse", "inconclusive", "fixed"]


def main(right: str, paths: list[str]) -> None:
    runs = [json.loads(Path(path).read_text(encoding="utf-8"))["rows"] for path in paths]
    verdicts = Counter(
        next((name for name in WORST_FIRST if any(row["verdict"] == name for row in run)), "passed")
        for run in runs
    )
    parts = [f"{right} in {verdicts.pop(right, 0)} of {len(runs)}"]
    parts += [f"{name} in {count}" for name, count in verdicts.items()]
    if rows := [row for run in runs for row in run if row["ratio"] is not None]:
        ratios = [row["ratio"] for row in rows]
        parts.append(f"ratio {min(ratios):.3f} to {max(ratios):.3f}")
        parts.append(f"{statistics.median(row['rounds'] for row in rows):.0f} samples")
    print("; ".join(parts))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
