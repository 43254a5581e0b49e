"""Writes and reads `words.txt.gz` and `shunned.txt`."""

import gzip
from collections.abc import Iterable, Mapping
from pathlib import Path

from sources import DICTIONARIES

PER = 1e9
"""A weight is a count per this many words."""


def write_packed(path: Path, data: bytes) -> None:
    path.write_bytes(gzip.compress(data, mtime=0))
    print(f"{path.relative_to(DICTIONARIES)}: {path.stat().st_size:,} bytes")


def _weight(share: float) -> int:
    # The counts do not support more digits, and long runs of equal weights pack far better.
    count = max(share * PER, 1.0)
    digits = 3 if count >= 10_000 else 2 if count >= 100 else 1
    return round(float(f"{count:.{digits}g}"))


def write(language: str, shares: Mapping[str, float], shunned: Iterable[str]) -> None:
    total = sum(shares.values())
    rows = sorted((-_weight(share / total), word) for word, share in shares.items())
    text = "".join(f"{word}\t{-weight}\n" for weight, word in rows)
    write_packed(DICTIONARIES / language / "words.txt.gz", text.encode())
    slurs = "".join(f"{word}\n" for word in sorted(set(shunned)))
    (DICTIONARIES / language / "shunned.txt").write_text(slurs, "utf-8")


def read(language: str) -> dict[str, int]:
    """The words and their weights, heaviest first."""
    text = gzip.decompress((DICTIONARIES / language / "words.txt.gz").read_bytes()).decode()
    return {word: int(weight) for word, weight in (line.split("\t") for line in text.splitlines())}
