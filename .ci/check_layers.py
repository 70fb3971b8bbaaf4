#!/usr/bin/python3
"""Checks that the includes of the C files named point one way: between the layers of src/,
and between its files: a.c may not include b.h if b.c or b.h includes a.h."""
import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

CORE = {"disk", "rules", "analysis", "text", "setup", "engine", "teach"}
# What each layer may include, apart from itself, GLib and the C library.
ALLOWED: dict[str, set[str]] = {
    "disk": set(),
    "rules": set(),
    "analysis": {"rules"},
    "text": {"rules", "analysis"},
    "setup": {"rules", "analysis", "text"},
    "engine": {"rules", "analysis"},
    "teach": {"rules", "analysis", "text", "engine"},
    "model": CORE | {"GObject"},
    "draw": CORE - {"engine"} | {"GObject", "cairo"},
    "cli": CORE | {"model", "draw", "GObject", "cairo"},
    "app": CORE | {"model", "draw", "GObject", "cairo", "GTK"},
}
LIBRARIES = {
    "GObject": ("glib-object.h", "gobject/", "gio/"),
    "cairo": ("cairo", "pango/", "librsvg/", "gdk-pixbuf/"),
    "GTK": ("gtk/", "gdk/", "gsk/", "graphene", "adwaita.h"),
}
INCLUDE = re.compile(r'\s*#\s*include\s*["<]([^">]+)')


def owner(header: str) -> str | None:
    """The layer or library that a header belongs to. A path through ".." hides that."""
    folder = header.split("/")[0]
    if folder in ALLOWED or folder == "..":
        return folder
    return next((name for name, starts in LIBRARIES.items() if header.startswith(starts)), None)


def includes(path: Path) -> Iterator[tuple[int, str]]:
    """Each header that a file includes, with the number of the line."""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if match := INCLUDE.match(line):
            yield number, match[1]


def module(path: Path) -> Path:
    """What a source file, its header and its private header have in common."""
    return path.with_name(path.stem.removesuffix("-private"))


@cache
def modules_used(name: Path) -> set[Path]:
    paths = (Path(f"{name}{ending}") for ending in (".c", ".h", "-private.h"))
    return {module(Path("src", header))
            for path in paths if path.exists() for _, header in includes(path)}


def findings(path: Path) -> Iterator[str]:
    layer = path.parts[1]
    for number, header in includes(path):
        other = module(Path("src", header))
        if owner(header) not in ALLOWED[layer] | {None, layer}:
            yield f"{path}:{number}: {layer} may not include {header}"
        elif other != module(path) and module(path) in modules_used(other):
            yield f"{path}:{number}: {module(path).name} and {other.name} include each other"


def main() -> int:
    paths = [path for path in map(Path, sys.argv[1:]) if path.parts[0] == "src"]
    found = [finding for path in paths for finding in findings(path)]
    for finding in found:
        print(finding)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
