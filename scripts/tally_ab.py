"""Sums up the JSON reports of many runs of `mazebench ab`, for scripts/calibrate-ab."""

import json
import statistics
import sys
from collections import Counter, defaultdict
from pathlib import Path


def main(paths: list[str]) -> None:
    alarms = 0
    verdicts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    ratios: defaultdict[str, list[float]] = defaultdict(list)
    for path in paths:
        report = json.loads(Path(path).read_text(encoding="utf-8"))
        alarms += not report["passed"]
        for row in report["rows"]:
            verdicts[row["solver"]][row["verdict"]] += 1
            if row["ratio"] is not None:
                ratios[row["solver"]].append(row["ratio"])
    print(f"  alarms in {alarms} of {len(paths)} runs")
    for solver, counts in verdicts.items():
        tally = ", ".join(f"{count} {verdict}" for verdict, count in counts.most_common())
        if values := ratios[solver]:
            middle = statistics.median(values)
            tally += f"; ratio {middle:.3f} ({min(values):.3f} to {max(values):.3f})"
        print(f"  {solver}: {tally}")


if __name__ == "__main__":
    main(sys.argv[1:])
