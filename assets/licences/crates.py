"""Writes `crates.txt`: the licences and notices of every crate that a build of ninekey may hold.

Run it after Cargo.lock has changed. It needs only Python and cargo.
"""

import argparse
import json
import re
import subprocess
import textwrap
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
OUTPUT = Path(__file__).with_name("crates.txt")

LICENCE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
CODE_SUFFIXES = {".rs", ".py", ".sh", ".toml", ".json", ".yml", ".html", ".spdx"}
NOT_BUILT = {"tests", "test", "benches", "examples", "testdata", "fuzz", ".github"}
APACHE_TERMS = re.compile(
    r"Apache License\s+Version 2\.0, January 2004.*?"
    r"(END OF TERMS AND CONDITIONS|any such warranty or additional liability\.)"
    r"(\s+END OF TERMS AND CONDITIONS)?(\s+APPENDIX.*?limitations under the License\.)?",
    re.DOTALL,
)
HEADING = """\
ninekey is built from Rust's standard library (copyright The Rust Project Contributors, MIT OR
Apache-2.0) and from the crates below. The list covers every feature and platform, so one binary
holds only a part of it. Their licences and notices follow the list, all but the text of the Apache
License 2.0, which is the same as ninekey's own.
"""


@dataclass(frozen=True)
class Crate:
    name: str
    licence: str
    authors: list[str]
    folder: Path

    def texts(self) -> list[str]:
        """The crate's own licence files, without the terms of the Apache License."""
        files = sorted(
            path
            for path in self.folder.rglob("*")
            if LICENCE_FILE.match(path.name) or path.parent.name.lower() == "licenses"
            if path.is_file() and path.suffix not in CODE_SUFFIXES
            if NOT_BUILT.isdisjoint(path.relative_to(self.folder).parts)
        )
        if not files:
            return self._standard_texts()
        texts = (APACHE_TERMS.sub("", path.read_text("utf-8", "replace")) for path in files)
        return [_tidied(text) for text in texts if text.strip()]

    def _standard_texts(self) -> list[str]:
        """For a crate that names its licence and ships no text."""
        choices = re.split(r" OR | ?/ ?", self.licence)
        if "Apache-2.0" in choices:
            return []
        if "MIT" not in choices:
            raise SystemExit(f"{self.name} ships no text of its licence, {self.licence}")
        terms = (ROOT / "LICENSE-MIT").read_text("utf-8")
        holders = ", ".join(self.authors) or f"the authors of {self.name}"
        return [f"Copyright (c) {holders}\n\n{terms[terms.index('Permission') :].strip()}"]


def _tidied(text: str) -> str:
    return "\n".join(line.rstrip() for line in text.splitlines()).strip("\n\ufeff")


def _cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked", "--all-features"]
    return subprocess.run(
        command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8"
    ).stdout


def _crates() -> list[Crate]:
    tree = _cargo("tree", "--target=all", "--edges=normal", "--prefix=none")
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()[1:]}
    crates = (
        Crate(
            f"{package['name']} v{package['version']}",
            package["license"] or "see its text",
            [re.sub(r"\s*<.*", "", author) for author in package["authors"]],
            Path(package["manifest_path"]).parent,
        )
        for package in json.loads(_cargo("metadata", "--format-version=1"))["packages"]
    )
    return sorted((crate for crate in crates if crate.name in linked), key=lambda c: c.name)


def _report(crates: list[Crate]) -> str:
    # Texts that differ only in their line breaks are printed once.
    texts: dict[str, str] = {}
    users: dict[str, dict[str, None]] = defaultdict(dict)
    for crate in crates:
        for text in crate.texts():
            words = " ".join(text.split())
            texts.setdefault(words, text)
            users[words][crate.name.split()[0]] = None
    parts = [HEADING, "".join(f"{crate.name}: {crate.licence}\n" for crate in crates)]
    for words, text in texts.items():
        names = textwrap.fill(f"## {', '.join(users[words])}", 100, break_on_hyphens=False)
        parts.append(f"{names}\n\n{text}\n")
    return "\n".join(parts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only fail if the file is out of date")
    is_check = parser.parse_args().check
    report = _report(_crates()).encode()
    if not is_check:
        OUTPUT.write_bytes(report)
    elif OUTPUT.read_bytes() != report:
        raise SystemExit("assets/licences/crates.txt is out of date: run assets/licences/crates.py")


if __name__ == "__main__":
    main()
