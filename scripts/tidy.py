"""Runs clang-tidy on source files, a folder at a time. Usage: tidy.py BUILD FILE...

Most of clang-tidy's time goes on library headers, so the files of a folder that are compiled alike
are joined and read once. Their text is joined, not included, since some checks look only at the
main file. Only a finding in a single file counts, so two files may use one private name.
"""

import json
import os
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

Flags = tuple[str, ...]


def batches(build: Path, files: list[Path]) -> list[tuple[Flags, list[Path]]]:
    """Group the files by folder, target and compiler flags, with the most text first."""
    commands = json.loads((build / "compile_commands.json").read_text())
    words_for = {Path(each["file"]).resolve(): shlex.split(each["command"]) for each in commands}
    groups: dict[tuple[Path, Path, Flags], list[Path]] = defaultdict(list)
    for file in files:
        if file not in words_for:
            sys.exit(f"{file} is in no target of {build}, so it cannot be checked")
        _compiler, *flags, _dash_o, output, _dash_c, _source = words_for[file]
        groups[file.parent, Path(output).parent, tuple(flags)].append(file)
    found = [(flags, group) for (_, _, flags), group in groups.items()]
    return sorted(found, key=lambda batch: -sum(file.stat().st_size for file in batch[1]))


def joined(files: list[Path]) -> str:
    """Return the files' text, less the #include lines that an earlier file had."""
    lines: list[str] = []
    for file in files:
        included = {line for line in lines if line.startswith("#include")}
        lines += [line for line in file.read_text().splitlines() if line not in included]
    return "\n".join(lines) + "\n"


def findings(file: Path, flags: Flags, *options: str) -> str:
    """Return what clang-tidy reports, or nothing if the file is clean."""
    command = ["clang-tidy-22", "--quiet", *options, str(file), "--", *flags]
    ran = subprocess.run(command, capture_output=True, text=True, check=False)
    if ran.returncode == 0:
        return ""
    return ran.stdout or f"{file}: clang-tidy ended with {ran.returncode}\n{ran.stderr}"


def findings_together(files: list[Path], flags: Flags) -> str:
    """Check the joined text as if it lay beside the files, with their headers and settings."""
    name = files[0].with_name("(joined).cpp")
    with tempfile.TemporaryDirectory() as scratch:
        text, overlay = Path(scratch, "text"), Path(scratch, "overlay")
        text.write_text(joined(files))
        root = {"type": "file", "name": str(name), "external-contents": str(text)}
        overlay.write_text(json.dumps({"version": 0, "use-external-names": False, "roots": [root]}))
        return findings(name, flags, f"--vfsoverlay={overlay}")


def narrowed_findings(files: list[Path], flags: Flags) -> str:
    """Return the findings of single files, halving the list for as long as it is not clean."""
    if len(files) == 1:
        return findings(files[0], flags)
    together = findings_together(files, flags)
    if not together:
        return ""
    half = len(files) // 2
    apart = narrowed_findings(files[:half], flags) + narrowed_findings(files[half:], flags)
    if not apart:
        print("Slower, as files clash when joined:", together.splitlines()[0], flush=True)
    return apart


def is_clean(batch: tuple[Flags, list[Path]]) -> bool:
    flags, files = batch
    found = narrowed_findings(files, flags)
    print(found, end="", flush=True)
    return not found


def main() -> int:
    build, *files = (Path(argument).resolve() for argument in sys.argv[1:])
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(is_clean, batches(build, files)))) else 1


if __name__ == "__main__":
    sys.exit(main())
