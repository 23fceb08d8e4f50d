"""Checks that includes point one way, and that the system's headers stay in harness/system/.

Usage: layers.py [ROOT]
"""

import re
import sys
from pathlib import Path

HARNESS = "text system verify files workloads programs results run reports gates check grade cli"
# A folder may include only itself and those before it.
ORDER = ["algorithms", "generators", *(f"harness/{name}" for name in HARNESS.split()), "viewer"]
SYSTEM = "harness/system"
NATIVE = (f"{SYSTEM}/posix/", f"{SYSTEM}/windows/")
# A header of C's style belongs to the system, unless it is a library's or the project's.
SYSTEM_HEADER = re.compile(
    r"<(csignal|(?!fmt/|benchmark/|gtest/|stb|utf8|gif_lib|zip|yaml-cpp/|emscripten/)[\w/]+\.h)>"
)


def layer_of(path: str) -> str | None:
    return next((layer for layer in ORDER if path.startswith(layer + "/")), None)


def faults(path: str, text: str) -> list[str]:
    """Return what is wrong with one source file, given by its path from the root.

    >>> faults("harness/run/a.cpp", '#include "harness/verify/b.hpp"')
    []
    >>> faults("harness/verify/a.cpp", '#include "harness/run/b.hpp"')
    ['harness/verify/a.cpp: harness/verify may not include "harness/run/b.hpp"']
    >>> faults("harness/system/a.hpp", "#include <unistd.h>")
    ['harness/system/a.hpp: only posix/ and windows/ may include <unistd.h>']
    >>> faults("harness/system/windows/a.hpp", "#include <windows.h>")
    []
    >>> faults("harness/run/a.cpp", '#include "harness/system/native.hpp"')
    ['harness/run/a.cpp: harness/run may not include "harness/system/native.hpp"']
    >>> faults("harness/a.cpp", "")
    ['harness/a.cpp: lies in no known folder']
    """
    layer = layer_of(path)
    if layer is None:
        return [] if path.startswith("harness/include/") else [f"{path}: lies in no known folder"]
    found = []
    for header in re.findall(r'^\s*#\s*include\s*([<"].*?[>"])', text, re.MULTILINE):
        other = layer_of(header[1:]) if header.startswith('"') else None
        is_private = layer != SYSTEM and header[1:].startswith((*NATIVE, f"{SYSTEM}/native."))
        if is_private or (other is not None and ORDER.index(other) > ORDER.index(layer)):
            found.append(f"{path}: {layer} may not include {header}")
        if SYSTEM_HEADER.fullmatch(header) and not path.startswith(NATIVE):
            found.append(f"{path}: only posix/ and windows/ may include {header}")
    return found


def main() -> int:
    root = Path(sys.argv[1] if len(sys.argv) > 1 else ".")
    found = [
        fault
        for top in ("algorithms", "generators", "harness", "viewer")
        for file in sorted((root / top).rglob("*.[ch]pp"))
        for fault in faults(file.relative_to(root).as_posix(), file.read_text(encoding="utf-8"))
    ]
    print(*found, sep="\n", end="\n" if found else "")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
