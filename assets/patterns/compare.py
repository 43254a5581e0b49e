"""Compares `ninekey numbers` with the Python package `phonenumbers`.

Usage: python compare.py PATH_TO_NINEKEY | --tests

It draws numbers of every type of every region, near misses of them, and mobiles from every
operator's range. It fails if any field agrees in under 99.99% of a set, or if mistyped local
numbers turn foreign too often. With --tests it writes a sample of the answers for `cargo test`.
"""

import json
import random
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

import phonenumbers
from phonenumbers import PhoneNumber, PhoneNumberFormat, PhoneNumberType, carrier
from phonenumbers.carrierdata import CARRIER_DATA
from plans import CARRIED, DIGITS, draw, shapes_under, split
from rebuild import country_name
from rules import TYPES

PER_TYPE = 50
TYPOS = 4000
LEAST_AGREEMENT = 0.9999
MOST_TURNED_FOREIGN = 0.005
LEAST_FOREIGN_READ = 0.97
SAMPLE = Path(__file__).parents[2] / "tests/cases/libphonenumber.tsv"
TYPE_NAMES = {
    PhoneNumberType.FIXED_LINE: "fixed",
    PhoneNumberType.MOBILE: "mobile",
    PhoneNumberType.FIXED_LINE_OR_MOBILE: "fixed_or_mobile",
    PhoneNumberType.TOLL_FREE: "toll_free",
    PhoneNumberType.PREMIUM_RATE: "premium",
    PhoneNumberType.SHARED_COST: "shared_cost",
    PhoneNumberType.VOIP: "voip",
    PhoneNumberType.PERSONAL_NUMBER: "personal",
    PhoneNumberType.PAGER: "pager",
    PhoneNumberType.UAN: "uan",
    PhoneNumberType.VOICEMAIL: "voicemail",
}
FIELDS = ("e164", "type", "region", "national", "international")

Answer = dict[str, object]
# What is given to ninekey, the region that it is given with, and the fields that should come back.
Case = tuple[str, str | None, Answer]


def e164(number: PhoneNumber) -> str:
    return phonenumbers.format_number(number, PhoneNumberFormat.E164)


def parsed(text: str, region: str | None = None) -> PhoneNumber | None:
    """The valid number that phonenumbers reads."""
    try:
        number = phonenumbers.parse(text, region)
    except phonenumbers.NumberParseException:
        return None
    return number if phonenumbers.is_valid_number(number) else None


def meant(code: int, national: str) -> PhoneNumber | None:
    """The valid number with these very digits, or without a trunk prefix that cannot be its own.

    Where `parse` drops or adds any other digits, ninekey refuses the number on purpose.
    """
    zeros = len(national) - len(national.lstrip("0"))
    number = PhoneNumber(code, int(national), None, zeros > 0, zeros or None)
    if phonenumbers.is_valid_number(number):
        return number
    return parsed(f"+{code}{national}") if zeros or (code, national[0]) == (1, "1") else None


def expected(number: PhoneNumber | None) -> Answer:
    """The fields as phonenumbers has them. All are None for an invalid number."""
    if number is None:
        return dict.fromkeys(FIELDS)
    return {
        "e164": e164(number),
        "type": TYPE_NAMES[phonenumbers.number_type(number)],
        "region": phonenumbers.region_code_for_number(number),
        "national": phonenumbers.format_number(number, PhoneNumberFormat.NATIONAL),
        "international": phonenumbers.format_number(number, PhoneNumberFormat.INTERNATIONAL),
    }


def of_every_type(count: int, rng: random.Random) -> Iterator[tuple[int, str]]:
    for code, regions in sorted(phonenumbers.COUNTRY_CODE_TO_REGION_CODE.items()):
        for kind in list(TYPES.values())[1:]:
            for region in regions:
                shapes = [s for r, s in shapes_under(code, "", (kind,)) if r == region]
                for shape in rng.choices(shapes, k=count) if shapes else []:
                    yield code, draw("", shape, rng)


def near_miss(national: str, rng: random.Random) -> str:
    """With one digit left out, added or changed."""
    at, digit = rng.randrange(len(national)), rng.choice(DIGITS)
    head, tail = national[:at], national[at + 1 :]
    return rng.choice([head + tail, head + digit + national[at:], head + digit + tail])


def international(numbers: Iterable[tuple[int, str]]) -> list[Case]:
    return [
        (f"+{code}{national}", None, expected(meant(code, national))) for code, national in numbers
    ]


def at_home(cases: list[Case]) -> Iterator[Case]:
    for _, _, answer in cases:
        text, region = str(answer["national"]), str(answer["region"])
        if region in phonenumbers.SUPPORTED_REGIONS:
            # In a few regions two numbers are written alike, so the text decides which is meant.
            read = parsed(text, region)
            yield (
                text,
                region,
                answer if read is None or e164(read) == answer["e164"] else expected(read),
            )


def operators(rng: random.Random) -> Iterator[Case]:
    for prefix in sorted(CARRIER_DATA):
        code, start = split(prefix)
        if shapes := shapes_under(code, start, CARRIED):
            number = phonenumbers.parse(f"+{code}{draw(start, rng.choice(shapes)[1], rng)}")
            if phonenumbers.is_valid_number(number):
                name = " ".join(carrier.name_for_number(number, "en").split()) or None
                country = country_name(phonenumbers.region_code_for_number(number) or "")
                yield e164(number), None, {"operator": name, "country": country}


def ask(program: str, region: str | None, lines: list[str]) -> list[Answer]:
    command = [program, "numbers", "--format", "json", *(["--region", region] if region else [])]
    done = subprocess.run(command, input="\n".join(lines), capture_output=True, encoding="utf-8")
    return [json.loads(line) for line in done.stdout.splitlines()]


def compare(program: str, title: str, cases: list[Case]) -> bool:
    by_region: dict[str | None, list[Case]] = defaultdict(list)
    for case in cases:
        by_region[case[1]].append(case)
    wrong: Counter[str] = Counter()
    for region, group in by_region.items():
        answers = ask(program, region, [text for text, _, _ in group])
        for (text, _, fields), answer in zip(group, answers, strict=True):
            differing = [field for field, value in fields.items() if answer[field] != value]
            wrong.update(differing)
            if differing and wrong[field := differing[0]] <= 20:
                print(f"    {text} ({region}): {answer[field]}, expected {fields[field]}")
    print(f"{title}: {len(cases)}")
    for field in cases[0][2]:
        print(f"  {field:14}{1 - wrong[field] / len(cases):.4%} ({wrong[field]} differ)")
    return all(1 - count / len(cases) >= LEAST_AGREEMENT for count in wrong.values())


def typos(region: str, rng: random.Random) -> list[str]:
    """Landlines and mobiles as they are written at home, each with a digit left out."""
    code = phonenumbers.country_code_for_region(region)
    shapes = [s for r, s in shapes_under(code, "", ("fixed_line", "mobile")) if r == region]
    mistyped = []
    for shape in rng.choices(shapes, k=TYPOS):
        number = phonenumbers.parse(f"+{code}{draw('', shape, rng)}")
        text = phonenumbers.format_number(number, PhoneNumberFormat.NATIONAL)
        if rng.random() < 0.5:
            text = phonenumbers.format_number(number, PhoneNumberFormat.INTERNATIONAL)
            text = text.removeprefix(f"+{code} ")
        at = rng.choice([at for at, character in enumerate(text) if character in DIGITS])
        mistyped.append(text[:at] + text[at + 1 :])
    return mistyped


def bare(text: str) -> str:
    return "".join(filter(str.isdigit, text))


def guesses(program: str, region: str, mobiles: list[Answer], rng: random.Random) -> bool:
    home = f"+{phonenumbers.country_code_for_region(region)}"
    foreign = [m for m in mobiles if not str(m["e164"]).startswith(home)]
    mistyped, passed = typos(region, rng), True
    for style, restyle in (("grouped", str), ("bare", bare)):
        answers = ask(program, region, [restyle(text) for text in mistyped])
        turned = sum(not str(a["e164"] or home).startswith(home) for a in answers) / len(answers)
        answers = ask(program, region, [restyle(str(m["international"])[1:]) for m in foreign])
        pairs = zip(answers, foreign, strict=True)
        read = sum(a["e164"] == m["e164"] for a, m in pairs) / len(foreign)
        print(f"{region}, {style}: {turned:.2%} of {len(mistyped)} typos turn foreign;", end=" ")
        print(f"{read:.2%} of {len(foreign)} foreign mobiles are read")
        passed &= turned <= MOST_TURNED_FOREIGN and read >= LEAST_FOREIGN_READ
    return passed


def write_sample(rng: random.Random) -> None:
    numbers = list(of_every_type(1, rng))
    cases = international(numbers + [(code, near_miss(n, rng)) for code, n in numbers])
    rows = [[text, *(str(answer[field] or "-") for field in FIELDS)] for text, _, answer in cases]
    header = (
        f"# By assets/patterns/compare.py --tests, from phonenumbers {phonenumbers.__version__}"
    )
    SAMPLE.write_text("\n".join([header, *("\t".join(row) for row in rows), ""]), newline="\n")


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    program, rng = sys.argv[1], random.Random(1)
    if "--tests" in sys.argv:
        return write_sample(rng)
    numbers = list(of_every_type(PER_TYPE, rng))
    valid = international(numbers)
    misses = international((code, near_miss(national, rng)) for code, national in numbers)
    repaired = sum(answer["e164"] is None and bool(parsed(text)) for text, _, answer in misses)
    print(f"Near misses that only `parse` makes valid, by changing their digits: {repaired}")
    mobiles = [a for _, _, a in valid if a["type"] == "mobile" and len(str(a["e164"])) > 12]
    passed = [
        compare(program, "Every type of every region", valid),
        compare(program, "The same as written at home", list(at_home(valid))),
        compare(program, "Near misses", misses),
        compare(program, "Every operator's range", list(operators(rng))),
        *(guesses(program, region, mobiles, rng) for region in ("RU", "US", "FR")),
    ]
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
