"""Compares `ninekey numbers` with the Python package `phonenumbers` on valid mobile numbers.

Usage: python compare.py PATH_TO_NINEKEY

Draws numbers from every operator range, and gives each to ninekey in international format and
as it is dialled in its own region. Fails if any E.164 form differs, or over 0.5% of operators.
"""

import json
import random
import subprocess
import sys
from collections import Counter, defaultdict

import phonenumbers
from phonenumbers import PhoneNumber, PhoneNumberFormat, carrier
from phonenumbers.carrierdata import CARRIER_DATA
from plans import CARRIED, draw, shapes_under, split
from rebuild import country_name

PER_RANGE = 5
LEAST_OPERATOR_AGREEMENT = 0.995


def numbers_by_region() -> dict[str, list[PhoneNumber]]:
    rng = random.Random(1)
    found: dict[str, list[PhoneNumber]] = defaultdict(list)
    for prefix in sorted(CARRIER_DATA):
        code, start = split(prefix)
        shapes = shapes_under(code, start, CARRIED)
        for _, shape in rng.choices(shapes, k=PER_RANGE) if shapes else []:
            number = phonenumbers.parse(f"+{code}{draw(start, shape, rng)}")
            if phonenumbers.is_valid_number(number):
                found[phonenumbers.region_code_for_number(number) or ""].append(number)
    return found


def ask(program: str, options: list[str], lines: list[str]) -> list[dict[str, str | None]]:
    command = [program, "numbers", "--format", "json", *options]
    done = subprocess.run(command, input="\n".join(lines), capture_output=True, encoding="utf-8")
    return [json.loads(line) for line in done.stdout.splitlines()]


def compare(program: str, national: bool, drawn: dict[str, list[PhoneNumber]]) -> bool:
    style = PhoneNumberFormat.NATIONAL if national else PhoneNumberFormat.INTERNATIONAL
    total = 0
    wrong: Counter[str] = Counter()
    for region, numbers in drawn.items():
        if national and region not in phonenumbers.SUPPORTED_REGIONS:
            continue
        lines = [phonenumbers.format_number(number, style) for number in numbers]
        answers = ask(program, ["--region", region] if national else [], lines)
        for line, answer in zip(lines, answers, strict=True):
            total += 1
            # In Gabon, two numbers can be dialled alike, so the text decides which is meant.
            number = phonenumbers.parse(line, region)
            expected = {
                "e164": phonenumbers.format_number(number, PhoneNumberFormat.E164),
                "operator": " ".join(carrier.name_for_number(number, "en").split()) or None,
                "country": country_name(region),
            }
            for field, value in expected.items():
                if answer[field] != value:
                    wrong[field] += 1
                    if wrong[field] <= 3:
                        print(f"  {answer['input']}: {answer[field]}, expected {value}")
    print(f"{total} numbers in {'national' if national else 'international'} format")
    for field in ("e164", "operator", "country"):
        print(f"  {field:8} agrees in {1 - wrong[field] / total:.3%} ({wrong[field]} differ)")
    return wrong["e164"] == 0 and 1 - wrong["operator"] / total >= LEAST_OPERATOR_AGREEMENT


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    drawn = numbers_by_region()
    passed = [compare(sys.argv[1], national, drawn) for national in (False, True)]
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
