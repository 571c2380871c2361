#!/usr/bin/env python3
"""Fails if the modules of a crate import each other in a circle: its files, or the parts of any of its folders."""

import graphlib
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

Module = tuple[str, ...]
Imports = dict[Module, set[Module]]

COMMENT_OR_STRING = re.compile(r'//.*|r(#+)"[\s\S]*?"\1|\br"[^"]*"|\'(?:\\.|[^\\\'])\'|"(?:\\[\s\S]|[^"\\])*"')
USE = re.compile(r"\buse\s+([^;]+);")
PATH = re.compile(r"\b\w+(?:::\w+)+")
# It stands last in a file, and may use anything.
UNIT_TESTS = re.compile(r"#\[cfg\(test\)\]\s*mod \w+ \{[\s\S]*")


def module_of(file: Path, source: Path) -> Module:
    parts = file.relative_to(source).with_suffix("").parts
    return parts[:-1] if parts[-1] in ("mod", "lib") else parts


def paths_in_use(tree: str) -> Iterator[Module]:
    """Each path of a `use`, with its braces multiplied out."""
    prefixes: list[Module] = [()]
    path: Module = ()
    for token in re.findall(r"\w+|[{},*]", re.sub(r"\s+as\s+\w+", "", tree) + ","):
        if token == "{":
            prefixes.append(prefixes[-1] + path)
            path = ()
        elif token in ",}":
            if path:
                yield prefixes[-1] + path
            if token == "}":
                prefixes.pop()
            path = ()
        else:
            path += (token,)


def resolve(path: Module, importer: Module, modules: set[Module]) -> Module | None:
    """The module of this crate that a path leads into, if it does."""
    if path[0] not in ("crate", "super", "self") and importer + path[:1] not in modules:
        return None
    target = importer
    for name in path:
        if name == "crate":
            target = ()
        elif name == "super":
            target = target[:-1]
        elif target + (name,) in modules:
            target += (name,)
        elif name != "self":
            break
    return target


def imports_of(source: Path) -> Imports:
    files = {module_of(file, source): file for file in source.rglob("*.rs")}
    imports: Imports = defaultdict(set)
    for module, file in files.items():
        code = UNIT_TESTS.sub("", COMMENT_OR_STRING.sub("", file.read_text()))
        paths = [path for tree in USE.findall(code) for path in paths_in_use(tree)]
        paths += [tuple(path.split("::")) for path in PATH.findall(USE.sub("", code))]
        for path in paths:
            target = resolve(path, module, set(files))
            if target is not None and target != module:
                imports[module].add(target)
    return imports


def between_siblings(imports: Imports) -> Imports:
    """The same imports, each between the two neighbouring files or folders that it starts and ends in."""
    lifted: Imports = defaultdict(set)
    for importer, targets in imports.items():
        for target in targets:
            for depth, (ours, theirs) in enumerate(zip(importer, target, strict=False), start=1):
                if ours != theirs:
                    lifted[importer[:depth]].add(target[:depth])
                    break
    return lifted


def circle_in(imports: Imports) -> list[Module]:
    try:
        graphlib.TopologicalSorter(imports).prepare()
    except graphlib.CycleError as error:
        return list(reversed(error.args[1]))
    return []


def main() -> int:
    status = 0
    for source in map(Path, sys.argv[1:]):
        imports = imports_of(source)
        circle = circle_in(imports) or circle_in(between_siblings(imports))
        if circle:
            names = ("::".join(("crate", *module)) for module in circle)
            print(f"{source}: a circle of imports: {' -> '.join(names)}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
