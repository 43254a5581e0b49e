"""Rebuilds world.txt, rules.txt and country-names.txt from the packages `phonenumbers` and Babel.

Run `pip install -r requirements.txt`, then `python rebuild.py`.
"""

import random
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import babel
import names
import phonenumbers
import rules
from phonenumbers import PhoneNumber, PhoneNumberFormat, geocoder
from phonenumbers.carrierdata import CARRIER_DATA
from plans import CARRIED, DIGITS, OTHERS, Shape, draw, shapes_under, split

HERE = Path(__file__).parent
MOST_DIGITS = 15
UNGROUPED_OPERATOR_CODE = 3

# libphonenumber names no operator for most of these. Russia's numbering registry (April 2026)
# gives MTS at least 99% of 910-919 and 987, and at least 89% of the others.
SUPPLEMENT = {f"7{code}": "MTS" for code in [*range(910, 920), 981, 982, 983, *range(985, 990)]}

# Names that the package lacks, or has in an unusual form.
NAMES = {
    "001": "International",
    "AC": "Ascension Island",
    "BQ": "Caribbean Netherlands",
    "CD": "DR Congo",
    "SX": "Sint Maarten",
    "TA": "Tristan da Cunha",
    "XK": "Kosovo",
}


def country_name(region: str) -> str:
    name = NAMES.get(region) or geocoder._region_display_name(region, "en")  # type: ignore[attr-defined,unused-ignore]
    return re.sub(r" (And|Of|The)\b", lambda word: word[0].lower(), name)


def operators() -> dict[str, str]:
    named = {prefix: names["en"] for prefix, names in CARRIER_DATA.items() if names.get("en")}
    return SUPPLEMENT | {prefix: " ".join(name.split()) for prefix, name in named.items()}


def operator_code_length(code: int, national: str) -> int:
    """The length of the first group in the number's international format."""
    zeros = len(national) - len(national.lstrip("0"))
    number = PhoneNumber(code, int(national), None, zeros > 0, zeros)
    text = phonenumbers.format_number(number, PhoneNumberFormat.INTERNATIONAL)
    groups = re.findall(r"\d+", text)[1:]
    return len(groups[0]) if len(groups) > 1 else UNGROUPED_OPERATOR_CODE


def covers(wide: Shape, narrow: Shape, start: str) -> bool:
    return all(set(n) <= set(w) for w, n in list(zip(wide, narrow, strict=True))[len(start) :])


def ranges(
    code: int, start: str, length: int, kinds: tuple[str, ...], listed: dict[str, str], above: str
) -> Iterator[tuple[str, str, Shape]]:
    """The range under `start`, and the parts of it that lie in another country."""
    shapes = [(r, s) for r, s in shapes_under(code, start, kinds) if len(s) == length]
    if not shapes:
        return
    region, shape = shapes[0]
    if region != above:
        yield start, region, shape
    own = [s for r, s in shapes if r == region]
    if all(any(covers(wide, s, start) for wide in own) for r, s in shapes if r != region):
        return
    for digit in DIGITS:
        if f"{code}{start}{digit}" not in listed:
            yield from ranges(code, start + digit, length, kinds, listed, region)


def patterns(prefix: str, listed: dict[str, str]) -> Iterator[str]:
    code, start = split(prefix)
    kinds = CARRIED if shapes_under(code, start, CARRIED) else OTHERS
    lengths = {len(shape) for _, shape in shapes_under(code, start, kinds)}
    for length in sorted(n for n in lengths if len(str(code)) + n <= MOST_DIGITS):
        for fixed, region, shape in ranges(code, start, length, kinds, listed, ""):
            end = operator_code_length(code, draw(fixed, shape, random.Random(0)))
            mask = fixed.ljust(length, "X")
            name = country_name(region)
            country = f'"{name}"' if " " in name else name
            yield f"+{code} ({mask[:end]}) {mask[end:]} - {country} {listed[prefix]}"


def write(name: str, header: list[str], lines: list[str]) -> None:
    text = "".join(f"{line}\n" for line in [*(f"# {line}" for line in header), *lines])
    (HERE / name).write_text(text, encoding="utf-8", newline="\n")
    print(f"{name}: {len(lines)} lines", file=sys.stderr)


def main() -> None:
    source = f"Made by rebuild.py from phonenumbers {phonenumbers.__version__}; see CREDITS.md."
    listed = operators()
    by_prefix = [list(patterns(prefix, listed)) for prefix in sorted(listed)]
    unused = by_prefix.count([])
    print(f"{len(listed)} prefixes, {unused} with no valid number", file=sys.stderr)
    lines = [line for group in by_prefix for line in group]
    write("world.txt", ["The world's mobile operators.", source], lines)
    write("rules.txt", [*rules.HEADER, source], rules.lines(country_name))
    source = f"Made by rebuild.py from Babel {babel.__version__}; see CREDITS.md."
    header = ["Each region's ISO code and its other names, separated by tabs.", source]
    write("country-names.txt", header, names.lines(country_name))


if __name__ == "__main__":
    main()
