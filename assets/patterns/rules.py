"""Turns libphonenumber's metadata into the lines of rules.txt, which build/rules compiles."""

import re
from collections.abc import Callable, Iterator

import phonenumbers
from phonenumbers import NumberFormat, PhoneMetadata, PhoneNumberDesc

HEADER = [
    "The world's numbering rules, in tab-separated fields. A code's main region comes first.",
    "region: ISO code, calling code, name. The lines below it are that region's.",
    "leading: under a shared calling code, how the region's numbers begin.",
    "exit: the exit code. trunk: the trunk prefix, and what replaces it if its last group matched.",
    "general, each type, short, emergency: the lengths and the expression of those numbers.",
    "national, international: leading digits, the groups, and how they are written.",
]

# Our name of each type, and libphonenumber's.
TYPES = {
    "general": "general_desc",
    "premium": "premium_rate",
    "toll_free": "toll_free",
    "shared_cost": "shared_cost",
    "voip": "voip",
    "personal": "personal_number",
    "pager": "pager",
    "uan": "uan",
    "voicemail": "voicemail",
    "fixed": "fixed_line",
    "mobile": "mobile",
}


def all_metadata() -> Iterator[PhoneMetadata]:
    for code, regions in sorted(phonenumbers.COUNTRY_CODE_TO_REGION_CODE.items()):
        for region in regions:
            metadata = PhoneMetadata.metadata_for_region_or_calling_code(code, region)
            assert metadata is not None
            yield metadata


def numbers(name: str, description: PhoneNumberDesc | None) -> Iterator[list[str]]:
    if description and description.national_number_pattern:
        lengths = ",".join(str(length) for length in description.possible_length)
        yield [name, lengths, description.national_number_pattern]


def grouping(name: str, form: NumberFormat) -> list[str]:
    template, trunk = form.format or "", form.national_prefix_formatting_rule
    if name == "national" and trunk:
        template = re.sub(r"(\\\d)", trunk, template, count=1)
    leading = form.leading_digits_pattern[-1] if form.leading_digits_pattern else ""
    return [name, leading, form.pattern or "", template]


def records(metadata: PhoneMetadata, name: str) -> Iterator[list[str]]:
    region, code = metadata.id, metadata.country_code or 0
    sharing = phonenumbers.COUNTRY_CODE_TO_REGION_CODE[code]
    yield ["region", region, str(code), name]
    if metadata.leading_digits and len(sharing) > 1:
        yield ["leading", metadata.leading_digits]
    if metadata.international_prefix:
        yield ["exit", metadata.international_prefix]
    if trunk := metadata.national_prefix_for_parsing:
        rewrite = metadata.national_prefix_transform_rule
        yield ["trunk", trunk, rewrite] if rewrite else ["trunk", trunk]
    for ours, theirs in TYPES.items():
        is_fixed_too = ours == "mobile" and metadata.same_mobile_and_fixed_line_pattern
        yield from numbers(ours, getattr(metadata, "fixed_line" if is_fixed_too else theirs))
    if short := PhoneMetadata.short_metadata_for_region(region):
        yield from numbers("short", short.short_code)
        yield from numbers("emergency", short.emergency)
    if region == sharing[0]:
        for form in metadata.number_format:
            yield grouping("national", form)
        for form in metadata.intl_number_format or metadata.number_format:
            yield grouping("international", form)


def lines(country_name: Callable[[str], str]) -> list[str]:
    return [
        "\t".join(record)
        for metadata in all_metadata()
        for record in records(metadata, country_name(metadata.id))
    ]
