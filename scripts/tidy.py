"""Runs clang-tidy on source files, a target at a time. Usage: tidy.py BUILD FILE...

Most of clang-tidy's time goes on library headers, so the files of a target that are compiled alike
are joined and read once. Their text is joined, not included, since some checks look only at the
main file.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

Flags = tuple[str, ...]


def batches(build: Path, files: list[Path]) -> list[tuple[Flags, list[Path]]]:
    """Group the files by target and compiler flags, with the most text first."""
    commands = json.loads((build / "compile_commands.json").read_text())
    words_for = {Path(each["file"]).resolve(): shlex.split(each["command"]) for each in commands}
    groups: dict[tuple[str, Flags], list[Path]] = defaultdict(list)
    for file in files:
        if file not in words_for:
            sys.exit(f"{file} is in no target of {build}, so it cannot be checked")
        _compiler, *flags, _dash_o, output, _dash_c, _source = words_for[file]
        groups[output.partition(".dir/")[0], tuple(flags)].append(file)
    found = [(flags, group) for (_, flags), group in groups.items()]
    return sorted(found, key=lambda batch: -sum(file.stat().st_size for file in batch[1]))


def joined(files: list[Path]) -> list[tuple[str, str]]:
    """Return each line with its place, less the #include lines that an earlier file had."""
    lines: list[tuple[str, str]] = []
    for file in files:
        included = {line for line, _ in lines if line.startswith("#include")}
        numbered = enumerate(file.read_text().splitlines(), 1)
        lines += [(line, f"{file}:{number}") for number, line in numbered if line not in included]
    return lines


def is_clean(batch: tuple[Flags, list[Path]]) -> bool:
    """Check the joined text as if it lay beside the files, with their headers and settings."""
    flags, files = batch
    name, lines = files[0].with_name("joined.cpp"), joined(files)
    with tempfile.TemporaryDirectory() as scratch:
        text, overlay = Path(scratch, "text"), Path(scratch, "overlay")
        text.write_text("".join(line + "\n" for line, _ in lines))
        root = {"type": "file", "name": str(name), "external-contents": str(text)}
        overlay.write_text(json.dumps({"version": 0, "use-external-names": False, "roots": [root]}))
        command = ["clang-tidy-22", "--quiet", f"--vfsoverlay={overlay}", str(name), "--", *flags]
        ran = subprocess.run(command, capture_output=True, text=True, check=False)
    if ran.returncode != 0:
        found = ran.stdout or f"{name.parent}: clang-tidy ended with {ran.returncode}\n{ran.stderr}"
        print(re.sub(r"\S*/joined\.cpp:(\d+)", lambda at: lines[int(at[1]) - 1][1], found), flush=True)
    return ran.returncode == 0


def main() -> int:
    build, *files = (Path(argument).resolve() for argument in sys.argv[1:])
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(is_clean, batches(build, files)))) else 1


if __name__ == "__main__":
    sys.exit(main())
