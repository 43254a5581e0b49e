"""Adds words to English and Russian after their models were trained.

A model gives one number to all the spellings of a word, and they share its place in sentences by
their weights. So an added word is entered as one more spelling of a heavier word that is used in
the same places: `u` of `you`, and `Priya` of `Natasha`. Nothing else in the model changes.
"""

import gzip
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import corpora
import model_file
import numpy as np
import offensive
import wordlist
from english_words import plain
from layouts import abbreviations, displacement_test
from sources import DICTIONARIES, FAKER
from vocabulary import Vocabulary

LISTS = Path(__file__).with_name("added")
NAME_WEIGHTS = (20, 200)
"""The least and the greatest weight of a name from Faker."""
MIN_NAME_LETTERS = 4
"""Shorter names would crowd the keys of common words."""
ABBREVIATION_WEIGHT = 1000


@dataclass(frozen=True)
class Added:
    word: str
    weight: int
    like: str


def _listed(code: str) -> Iterator[Added]:
    text = (LISTS / f"{code}.txt").read_text("utf-8").replace("\n ", " ")
    for line in text.splitlines():
        if line and not line.startswith("#"):
            weight, like, *words = line.split()
            yield from (Added(word, int(weight), like) for word in words)


def _faker_names(known: set[str]) -> Iterator[Added]:
    """Faker's given names and surnames of all countries, if English subtitles have them too."""
    files = FAKER.file("faker/providers/person").glob("*/__init__.py")
    quoted = (re.findall(r'"(\w+)"', path.read_text("utf-8")) for path in files)
    names = {plain(name) for found in quoted for name in found if name.istitle()}
    counts = corpora.shares(corpora.subtitle_counts("en"))
    slurs = offensive.english_slur_forms()
    for name in sorted(names & counts.keys() - known - slurs):
        if name.isascii() and len(name) >= MIN_NAME_LETTERS and not offensive.OBSCENE.search(name):
            weight = np.clip(round(counts[name] * wordlist.PER, -1), *NAME_WEIGHTS)
            yield Added(name.capitalize(), int(weight), "Natasha")


def extended(code: str) -> tuple[dict[str, int], bytes]:
    """The word list with the added words, heaviest first, and the model that belongs to it."""
    weights, vocabulary = wordlist.read(code), Vocabulary(code)
    numbers = dict(zip(weights, vocabulary.of_lines.tolist(), strict=True))
    added = list(_listed(code))
    like = "etc" if code == "en" else "см"
    added += [Added(word, ABBREVIATION_WEIGHT, like) for word in abbreviations(code)]
    if code == "en":
        added += _faker_names({plain(word) for word in [*weights, *(new.word for new in added)]})
    displaces = displacement_test(code, corpora.shares(weights))
    for new in added:
        if new.word not in weights and not displaces(new.word, new.weight / wordlist.PER):
            if weights.get(new.like, 0) <= new.weight:
                raise SystemExit(f"{code}: `{new.word}` must be lighter than `{new.like}`")
            weights[new.word], numbers[new.word] = new.weight, numbers[new.like]
    words = sorted(weights, key=lambda word: (-weights[word], word))
    model = gzip.decompress((DICTIONARIES / code / "model.bin.gz").read_bytes())
    model = model_file.with_lines(model, np.array([numbers[word] for word in words]))
    return {word: weights[word] for word in words}, model
