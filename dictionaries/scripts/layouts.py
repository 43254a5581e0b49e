"""What the scripts need of `assets/layouts`."""

import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path

from sources import DICTIONARIES

COMMON_SHARE = 2e-5
"""A word that is this common keeps its place in T2005 from any added word that is much rarer."""
MUCH_RARER = 200


def layout_file(code: str) -> Path:
    return DICTIONARIES.parent / "assets" / "layouts" / f"{code}.json"


def abbreviations(code: str) -> list[str]:
    """The words in a language's abbreviations and titles. A single letter needs no entry."""
    punctuation = json.loads(layout_file(code).read_bytes()).get("punctuation", {})
    listed = " ".join(punctuation.get(kind, "") for kind in ("abbreviations", "titles"))
    return re.findall(r"[^\W\d]{2,}", listed)


def displacement_test(code: str, shares: Mapping[str, float]) -> Callable[[str, float], bool]:
    """Tells whether a new word, with its share, would take the place of a common one in T2005.

    T2005 enters the alphabetically first word on the keys whatever its weight, so adding `gm`
    would cost it `go`.
    """
    keys = json.loads(layout_file(code).read_bytes())["keys"]
    digits = {letter: digit for digit, letters in keys.items() for letter in letters}
    places = {letter: place for place, letter in enumerate(digits)}

    def on_keys(word: str) -> tuple[str, list[int]]:
        letters = [letter for letter in word.lower() if letter in digits]
        return "".join(digits[c] for c in letters), [places[c] for c in letters]

    first: dict[str, tuple[list[int], float]] = {}
    for word, share in shares.items():
        pressed, order = on_keys(word)
        first[pressed] = min(first.get(pressed, (order, -share)), (order, -share))

    def displaces(word: str, share: float) -> bool:
        pressed, order = on_keys(word)
        first_order, negated_share = first.get(pressed, (order, 0.0))
        return order < first_order and -negated_share > max(COMMON_SHARE, MUCH_RARER * share)

    return displaces
