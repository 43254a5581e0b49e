"""Numbers the words of a list, for the models. Spellings of one word share a number."""

from collections.abc import Iterable

import numpy as np
import wordlist
from arrays import Floats, Ints
from corpora import Sentence, fold

TERMS = 36_000
"""Only this many of the heaviest words stand in n-grams, so that each takes two bytes."""


class Vocabulary:
    """Words in the order of their heaviest spellings, then `start` and `unknown`."""

    def __init__(self, language: str) -> None:
        self.number: dict[str, int] = {}
        self.spellings: list[str] = []
        weights = wordlist.read(language)
        for spelling in weights:
            if self.number.setdefault(fold(spelling), len(self.number)) == len(self.spellings):
                self.spellings.append(spelling)
        self.of_lines: Ints = np.array([self.number[fold(spelling)] for spelling in weights])
        self.start, self.unknown = len(self.number), len(self.number) + 1
        self.size = len(self.number) + 2
        totals = np.bincount(self.of_lines, list(weights.values()), self.size)
        self.prior: Floats = totals / totals.sum()

    def find(self, word: str) -> int:
        return self.number.get(fold(word), self.unknown)

    def triples(self, sentences: Iterable[Sentence]) -> Ints:
        """A row for each known word: the two words before it, and the word."""
        stream = [n for s in sentences for n in (self.start, self.start, *map(self.find, s))]
        rows = np.lib.stride_tricks.sliding_window_view(np.array(stream), 3)
        known: Ints = rows[rows[:, 2] < self.start]
        return known
