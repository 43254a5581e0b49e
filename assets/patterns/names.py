"""The other names of each region, for country-names.txt: CLDR's, through the package Babel."""

from collections import Counter
from collections.abc import Callable

import phonenumbers
from babel import Locale
from babel.core import get_global

LANGUAGES = (
    "en ar bg ca cs da de el es fi fr he hr hu id it ja ko lt lv nb nl pl pt pt_PT ro ru sk sl sv "
    "tr uk vi zh zh_Hant"
)

# Everyday and official names that CLDR's main list lacks.
ALSO = {
    "AE": ["UAE", "ОАЭ"],
    "BO": ["Bolivia, Plurinational State of"],
    "BN": ["Brunei Darussalam"],
    "CD": ["Democratic Republic of the Congo", "Congo, Democratic Republic of the", "DRC"],
    "CG": ["Republic of the Congo"],
    "CI": ["Ivory Coast"],
    "CN": ["People's Republic of China", "PRC"],
    "CV": ["Cabo Verde"],
    "CZ": ["Czech Republic", "Česká republika", "Tschechische Republik"],
    "GB": ["UK", "U.K.", "Great Britain", "Britain", "England", "Scotland", "Wales"]
    + ["Northern Ireland", "United Kingdom of Great Britain and Northern Ireland"]
    + ["Großbritannien", "Англия"],
    "HK": ["Hong Kong SAR"],
    "IE": ["Republic of Ireland"],
    "IR": ["Iran, Islamic Republic of"],
    "KR": ["Korea", "Republic of Korea", "Korea, Republic of", "Korea, South"],
    "LA": ["Lao People's Democratic Republic"],
    "MD": ["Moldova, Republic of", "Republic of Moldova"],
    "MK": ["Macedonia"],
    "MM": ["Burma"],
    "MO": ["Macau"],
    "NL": ["Holland"],
    "PS": ["Palestine", "Palestine, State of"],
    "RU": ["Russian Federation", "РФ", "Российская Федерация"],
    "SK": ["Slovak Republic"],
    "SY": ["Syrian Arab Republic"],
    "SZ": ["Swaziland"],
    "TR": ["Turkey"],
    "TW": ["Taiwan, Province of China"],
    "TZ": ["Tanzania, United Republic of"],
    "US": ["United States of America", "U.S.", "U.S.A.", "США"],
    "VE": ["Venezuela, Bolivarian Republic of"],
}


def lines(country_name: Callable[[str], str]) -> list[str]:
    regions = sorted(phonenumbers.SUPPORTED_REGIONS)
    names = {region: {country_name(region), *ALSO.get(region, [])} for region in regions}
    for alias, meant in get_global("territory_aliases").items():
        if len(alias) == 3 and alias.isalpha() and len(meant) == 1 and meant[0] in names:
            names[meant[0]].add(alias)
    for language in LANGUAGES.split():
        known = Locale.parse(language).territories
        for region in regions:
            names[region].update([known[region]] if region in known else [])
    # A name that means two regions in two languages tells nothing, unless one of them is English.
    uses = Counter(name for region in regions for name in names[region])
    return [
        "\t".join([region, *sorted(n for n in own if uses[n] == 1 or n == country_name(region))])
        for region, own in names.items()
    ]
