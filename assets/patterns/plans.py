"""Answers which valid numbers begin with a prefix, from libphonenumber's regular expressions."""

import random
import re
from collections.abc import Iterator
from functools import cache

import phonenumbers
from phonenumbers import PhoneMetadata

DIGITS = "0123456789"
# The kinds of number for which libphonenumber names an operator.
CARRIED = ("mobile", "pager")
OTHERS = ("fixed_line", "voip", "personal_number", "uan", "toll_free", "voicemail")
TOKEN = re.compile(r"\(\?:|\\d|\[[^]]*]|\{[^}]*}|.")

# The digits allowed at each place. A numbering rule is a finite set of shapes.
Shape = tuple[str, ...]


def expand(tokens: Iterator[str]) -> list[Shape]:
    """Multiplies out an expression, up to its closing bracket."""
    done: list[Shape] = []
    before: list[Shape] = [()]
    last: list[Shape] = [()]
    for token in tokens:
        if token == ")":
            break
        if token == "?" or token.startswith("{"):
            bounds = [0, 1] if token == "?" else [int(n) for n in token[1:-1].split(",")]
            last = [s for n in range(bounds[0], bounds[-1] + 1) for s in repeated(last, n)]
            continue
        before = joined(before, last)
        if token == "|":
            done += before
            before, last = [()], [()]
        elif token == "(?:":
            last = expand(tokens)
        else:
            last = [("".join(d for d in DIGITS if re.fullmatch(token, d)),)]
    return done + joined(before, last)


def joined(heads: list[Shape], tails: list[Shape]) -> list[Shape]:
    return [head + tail for head in heads for tail in tails]


def repeated(shapes: list[Shape], times: int) -> list[Shape]:
    return joined(shapes, repeated(shapes, times - 1)) if times else [()]


def split(prefix: str) -> tuple[int, str]:
    """The calling code and the rest."""
    codes = phonenumbers.COUNTRY_CODE_TO_REGION_CODE
    end = next(n for n in (1, 2, 3) if int(prefix[:n]) in codes)
    return int(prefix[:end]), prefix[end:]


@cache
def shapes_under(code: int, start: str, kinds: tuple[str, ...]) -> list[tuple[str, Shape]]:
    """The shapes that begin with `start`, each with its region, the code's main region first."""
    if start:
        at = len(start) - 1
        wider = shapes_under(code, start[:-1], kinds)
        return [(region, s) for region, s in wider if len(s) > at and start[at] in s[at]]
    found: list[tuple[str, Shape]] = []
    for region in phonenumbers.COUNTRY_CODE_TO_REGION_CODE[code]:
        metadata = PhoneMetadata.metadata_for_region_or_calling_code(code, region)
        for kind in kinds:
            if rule := getattr(getattr(metadata, kind), "national_number_pattern", None):
                found += [(region, shape) for shape in expand(iter(TOKEN.findall(rule)))]
    return found


def draw(start: str, shape: Shape, rng: random.Random) -> str:
    """A national number of that shape."""
    return start + "".join(rng.choice(digits) for digits in shape[len(start) :])
