"""Mends what the subtitles of single languages get wrong. The lists here are model-written."""

import re
from collections import defaultdict

from .languages import Language
from .spelling import Hunspell

Shares = dict[str, float]

RIGHT_SPELLINGS = {
    # The subtitles' tokeniser cuts at an apostrophe, and text recognition mistakes `I` for `l`.
    "fr": "quelqu'=quelqu'un",
    "it": """
        e'=è po=po' pò=po' ln=in ll=il ii=il ia=la ie=le lnvece=invece lnsomma=insomma sí=sì nè=né
        sè=sé dò=do be=beh bè=beh bé=beh perchè=perché finchè=finché poichè=poiché affinchè=affinché
        benchè=benché purchè=purché nonchè=nonché anzichè=anziché
    """,
    "lt": "lr=ir lš=iš lki=iki",
    "mk": "ке=ќе бидејки=бидејќи сеуште=уште",
}

LAZY_SPELLINGS = {"it": 1.0, "ro": 0.2}
"""How often the subtitles write a word without its accents, for each time with them."""
MIN_BARE_PART = 0.02

FILM_WORDS = {"lt": ["tania", "nana", "saša", "kuzia", "keite", "marinė", "it", "los"]}
"""Heroes of a few long series, and bits of English, that the other rules take for common words."""

LOST_WORDS = {"mk": {"сѐ": 1.5e-3, "нѐ": 7e-4, "ѝ": 5e-4}}
"""Estimated shares of common words that the ranked lists lack."""

TURKISH_FRAGMENTS = """
    in ın un ün nin nın nun nün ye yi yı yu yü na ni nı nu nü la le yla yle dan den tan ten ta te
    nda nde ndan nden daki deki taki teki dı di du dü tı ti tu tü dır dir dür tır tir im ım um üm
    yim yım sin sın sun sün si sı li lı lu lü ler lar leri ları me
""".split()  # noqa: SIM905
"""Endings that follow a name's apostrophe, which the ranked lists count as words."""
FRAGMENT_SHARE = 4e-6
"""What is left to an ending that is also a word, such as `un`, flour."""
DUTCH_PLURAL_PART = 0.05
DUTCH_SHORT_FORMS = {"zo'n": 5e-4, "m'n": 4e-4, "z'n": 4e-4}


def right_spellings(language: Language) -> dict[str, str]:
    pairs = (pair.partition("=") for pair in RIGHT_SPELLINGS.get(language.code, "").split())
    return {wrong: right for wrong, _, right in pairs}


def with_accents(language: Language, shares: Shares) -> Shares:
    """Gives the lazy spellings' share to the accented words.

    A dictionary cannot do this where the lazy spelling is a word too, as Romanian `sa` is.
    """
    lazy = LAZY_SPELLINGS.get(language.code)
    if not lazy:
        return shares
    twins: dict[str, list[str]] = defaultdict(list)
    for word in shares:
        if (bare := language.without_accents(word)) != word and bare in shares:
            twins[bare].append(word)
    mended = dict(shares)
    for bare, words in twins.items():
        accented = sum(shares[word] for word in words)
        # Italian's short pairs, such as `e` and `è`, are both common, and are mixed up less.
        rate = min(lazy, 0.3) if len(bare) < 3 else lazy
        moved = rate * accented
        if shares[bare] < 1.5 * moved:
            # The rate varies from word to word by about this much.
            moved = (1 - MIN_BARE_PART) * shares[bare]
        mended[bare] -= moved
        for word in words:
            mended[word] += moved * shares[word] / accented
    return mended


def spelled(language: Language, found: Shares, hunspell: Hunspell | None) -> Shares:
    """Mends a list whose spelling and capitals are settled."""
    found = defaultdict(float, found)
    for word, share in LOST_WORDS.get(language.code, {}).items():
        found[word] = max(found[word], share)
    for word in FILM_WORDS.get(language.code, []):
        found.pop(word, None)
    mend = {"fr": _join_ligatures, "nl": _add_apostrophes, "tr": _drop_fragments}.get(language.code)
    if mend and hunspell:
        mend(language, found, hunspell)
    return dict(found)


def _join_ligatures(_: Language, found: Shares, hunspell: Hunspell) -> None:
    """`coeur` is `cœur`, which the layout finds on the same keys."""
    for word in list(found):
        joined = word.replace("oe", "œ").replace("ae", "æ").replace("Oe", "Œ")
        if joined != word and hunspell.accepts(joined) and not hunspell.accepts(word):
            found[joined] += found.pop(word)


def _add_apostrophes(_: Language, found: Shares, hunspell: Hunspell) -> None:
    """The subtitles' tokeniser cuts plurals such as `auto's` in two."""
    for word in [word for word in found if len(word) > 2 and word[-1] in "aiouy"]:
        plural = f"{word}'s"
        if word.islower() and hunspell.accepts(plural):
            misspelled = 0 if hunspell.accepts(f"{word}s") else found.pop(f"{word}s", 0)
            found[plural] = max(found[plural], found[word] * DUTCH_PLURAL_PART) + misspelled
    for word, share in DUTCH_SHORT_FORMS.items():
        found[word] = max(found[word], share)


def _drop_fragments(language: Language, found: Shares, hunspell: Hunspell) -> None:
    """The program joins a name to its endings, so `istanbulda` is only a misspelled name."""
    for word in found.keys() & TURKISH_FRAGMENTS:
        share = found.pop(word)
        if hunspell.accepts(word):
            found[word] = min(share, FRAGMENT_SHARE)
    names = {language.lower(word): word for word in found if word[0].isupper()}
    endings = ["", "a", "e", "ı", "i", "u", "ü", "ya", "da", "de", *TURKISH_FRAGMENTS]
    for word in [word for word in found if word.islower()]:
        # A capital İ that was typed as I comes out as ı in lower case.
        dotted = re.sub("^ı", "i", word)
        stems = (dotted.removesuffix(ending) for ending in endings if dotted.endswith(ending))
        name = next((names[stem] for stem in stems if len(stem) > 3 and stem in names), None)
        twin = name or (dotted if dotted != word and dotted in found else None)
        if twin and not hunspell.accepts(word):
            share = found.pop(word)
            found[twin] += share
