"""Holds the docs against the programs. Usage: check_docs.py BIN links|flags|run [PAGE]

`run` runs a page's `sh` blocks in order, in one empty folder. Each command must exit with 0, unless
its line ends in a comment that says "exits with 1". Commands that need a screen, a checkout or much
time stand in `console` blocks.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
FLAG = re.compile(r"(?<![\w-])--[a-z][a-z-]*[a-z]")


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links():
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                yield f"{page.name}: nothing is at {path}#{anchor}"


def flags():
    def help_of(*command):
        return subprocess.check_output([*command, "--help"], text=True)

    commands = re.findall(r"^  ([a-z]+)  ", help_of("mazebench"), re.MULTILINE)
    commands.remove("worker")  # only `ab` starts it
    offered = {flag for name in commands for flag in FLAG.findall(help_of("mazebench", name))}
    assert "--solver" in offered, "the help was not understood"
    documented = set(FLAG.findall("".join(page.read_text(encoding="utf-8") for page in PAGES)))
    sources = (file.read_text(encoding="utf-8") for file in ROOT.glob("tests/**/*.cpp"))
    tested = set(FLAG.findall("".join(sources)))
    yield from (f"{flag} is in no page" for flag in sorted(offered - documented))
    yield from (f"{flag} is in no test" for flag in sorted(offered - tested))


def run(page):
    text = Path(page).read_text(encoding="utf-8")
    script = "".join(re.findall(r"^```sh\n(.*?)^```", text, re.MULTILINE | re.DOTALL))
    if not script:
        sys.exit(77)
    expecting = r'code=0; \1 || code=$?; test "$code" = \2'
    script = re.sub(r"^([^#\n]*\S) +#.*exits with (\d).*", expecting, script, flags=re.MULTILINE)
    with tempfile.TemporaryDirectory() as folder:
        shell = ["bash", "-euxo", "pipefail", "-c", script]
        ran = subprocess.run(shell, cwd=folder, stdin=subprocess.DEVNULL, check=False)
    if ran.returncode != 0:
        yield f"{page}: the last command above failed"


if __name__ == "__main__":
    _, programs, check, *arguments = sys.argv
    os.environ["PATH"] = programs + os.pathsep + os.environ["PATH"]
    faults = list({"links": links, "flags": flags, "run": run}[check](*arguments))
    sys.exit("\n".join(faults) or None)
