"""Fails if files under src import each other in a circle. Tests are left out.

A name counts as imported from the file that defines it, however many modules pass it on.
"""

import graphlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

Module = tuple[str, ...]

USE = re.compile(r"^\s*(pub\S* )?use ([^;]+);", re.MULTILINE)
PATH = re.compile(r"\b[a-z_0-9]+(?:::\w+)+")


def read_modules() -> dict[Module, tuple[Path, str]]:
    modules = {}
    for file in Path("src").rglob("*.rs"):
        parts = file.with_suffix("").parts[1:]
        if not any(part.endswith("tests") for part in parts) and parts != ("main",):
            code = re.split(r"#\[cfg\(.*test.*\)\]\nmod \w+ \{", file.read_text())[0]
            module = parts[:-1] if parts[-1] in ("mod", "lib") else parts
            modules[module] = file, re.sub(r"//.*|\(in [\w:]+\)", "", code)
    return modules


def expand(tree: str) -> Iterator[tuple[str, list[str]]]:
    """Each name that a `use` brings in, with its path."""
    path: list[str] = []
    depths = [0]
    for alias, token in re.findall(r"\bas (\w+)|(\w+|[{},*])", tree + ","):
        if token == "{":
            depths.append(len(path))
        elif alias or token in ",}":
            if len(path) > depths[-1]:
                named = path[:-1] if path[-1] == "self" else path
                yield alias or named[-1], named
            if token == "}":
                depths.pop()
            path = path[: depths[-1]]
        else:
            path = [*path, token]


MODULES = read_modules()
NAMES = {
    module: dict(name for _, tree in USE.findall(code) for name in expand(tree))
    for module, (_, code) in MODULES.items()
}


def resolve(module: Module, path: list[str]) -> Module:
    """The module that defines what `path` names. For another crate's, it is `module` itself."""
    for name in path:
        if name in ("crate", "super", "self"):
            module = {"crate": (), "super": module[:-1], "self": module}[name]
        elif (*module, name) in MODULES:
            module = (*module, name)
        elif (target := NAMES[module].get(name)) and target[0] != name:
            module = resolve(module, target)
            if name[0].isupper():
                break
        else:
            break
    return module


def imports(module: Module) -> set[Path]:
    code = MODULES[module][1]
    paths = [path for public, tree in USE.findall(code) if not public for _, path in expand(tree)]
    paths += [path.split("::") for path in PATH.findall(USE.sub("", code))]
    return {MODULES[found][0] for path in paths if (found := resolve(module, path)) != module}


def main() -> None:
    graph = {file: imports(module) for module, (file, _) in MODULES.items()}
    circles = []
    while True:
        try:
            graphlib.TopologicalSorter(graph).prepare()
            break
        except graphlib.CycleError as error:
            circle = error.args[1]
            circles.append("import circle: " + " -> ".join(map(str, reversed(circle))))
            graph[circle[1]].remove(circle[0])
    sys.exit("\n".join(circles) or None)


if __name__ == "__main__":
    main()
