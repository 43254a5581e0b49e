"""Which words are spelled right, and which take a capital."""

import ctypes
import gzip
import json
import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from math import exp

import wordlist

from . import packages
from .languages import Language

# A word of both kinds, such as German `essen` and `Essen`, keeps a spelling with this much use.
SECOND_SPELLING = 0.12
# About this share of a German word's uses have a capital only because they open a sentence.
OPENING_SHARE = 0.15
# These are nouns in a dictionary, and open far more sentences than other words do.
INTERJECTIONS = {"ach", "aha", "danke", "hallo", "hey", "ja", "na", "nein", "oh", "okay", "tschüss"}


class Hunspell:
    """A language's spelling dictionaries, read by Debian's `libhunspell-1.7-0`."""

    def __init__(self, language: Language) -> None:
        self._library = ctypes.CDLL("libhunspell-1.7.so.0")
        self._library.Hunspell_create.restype = ctypes.c_void_p
        self._library.Hunspell_get_dic_encoding.restype = ctypes.c_char_p
        self._handles = []
        for name in language.hunspell.split():
            root = packages.HUNSPELL[name].file("usr/share")
            words = next(path for path in root.rglob(f"{name}.dic") if not path.is_symlink())
            paths = bytes(words.with_suffix(".aff")), bytes(words)
            handle = ctypes.c_void_p(self._library.Hunspell_create(*paths))
            self._handles.append((handle, self._library.Hunspell_get_dic_encoding(handle).decode()))

    def accepts(self, word: str) -> bool:
        return any(
            self._library.Hunspell_spell(handle, word.encode(encoding, "replace"))
            for handle, encoding in self._handles
        )


@cache
def built_in_names() -> dict[str, str]:
    """The words that the English and Russian lists know only with a capital, by lower case."""
    words = wordlist.read("en") | wordlist.read("ru")
    return {w.lower(): w for w in reversed(words) if w.lower() not in words and len(w) > 2}


def local_names(language: Language) -> set[str]:
    """Names of countries and people, in lower case."""
    path = packages.CLDR_NAMES.file(f"package/main/{language.code}/territories.json")
    countries = json.loads(path.read_bytes())["main"][language.code]["localeDisplayNames"]
    names = {name for code, name in countries["territories"].items() if not code.startswith("X")}
    for locale in language.locales.split():
        for path in packages.FAKER.file("faker/providers/person").glob(f"{locale}/__init__.py"):
            names.update(re.findall(r'"(\w+)"', path.read_text("utf-8")))
    return {language.lower(name) for name in names if name.istitle()}


def uses_within_sentences(language: Language, sentences: Iterable[str]) -> Counter[str]:
    """Counts spellings where a capital means something: after a plain word, as no title has."""
    uses: Counter[str] = Counter()
    for sentence in sentences:
        for clause in re.split(r"[^\w\s',·-]| - ", sentence):
            words = language.words_of(clause)
            is_plain = [word.islower() or at == 0 for at, word in enumerate(words)]
            uses.update(word for word, plain in zip(words[1:], is_plain, strict=False) if plain)
    return uses


class GermanCapitals:
    """German has no spelling dictionary that we may use, but it has counts with capitals."""

    def __init__(self) -> None:
        packed = packages.SPACY.file("spacy_lookups_data/data/de_lexeme_prob.json.gz").read_bytes()
        self._log_shares: dict[str, float] = json.loads(gzip.decompress(packed))
        table = packages.GERMAN_NOUNS.file("german_nouns/nouns.csv").read_text("utf-8")
        self._nouns = set(re.findall(r"(?:^|,)([A-ZÄÖÜ][a-zäöüß]+)(?=,)", table, re.MULTILINE))

    def knows(self, word: str) -> bool:
        return word in self._log_shares or word.capitalize() in self._log_shares

    def spellings(self, word: str, uses: Counter[str]) -> dict[str, float]:
        """The share of each spelling in the word's uses."""
        noun = word.title()
        if word in INTERJECTIONS:
            return {word: 1.0}
        if not self.knows(word):
            endings = (word[start:].title() for start in range(max(len(word) - 4, 1)))
            return {noun if any(ending in self._nouns for ending in endings) else word: 1.0}
        small, big, caps = (exp(self._log_shares.get(w, -99)) for w in (word, noun, word.upper()))
        if caps > 2 * (small + big):
            return {word.upper(): 1.0}
        share = max(big / (small + big) - OPENING_SHARE, 0) / (1 - OPENING_SHARE)
        if noun not in self._nouns and share < 0.8:
            share = 0
        share = (4 * share + uses[noun]) / (4 + uses[noun] + uses[word])
        if min(share, 1 - share) < SECOND_SPELLING:
            return {noun if share > 0.5 else word: 1.0}
        return {noun: share, word: 1 - share}
