"""Numbers the words of a list, for the models. Spellings of one word share a number."""

from collections.abc import Iterable

import numpy as np
import wordlist
from arrays import Flags, Floats, Ints
from corpora import Sentence, fold

TERMS = 36_000
"""Only this many of the heaviest words stand in n-grams, so that each takes two bytes."""
END_PERCENT = 11
"""How much of a text is the ends of its sentences, if each end counts as a word."""


class Vocabulary:
    """Words in the order of their heaviest spellings, then `start` and `unknown`.

    `start` is the boundary of a sentence: its start as context, and its end as the word predicted.
    """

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
        self.prior: Floats = totals / totals.sum() * (1 - END_PERCENT / 100)
        self.prior[self.start] = END_PERCENT / 100

    def find(self, word: str) -> int:
        return self.number.get(fold(word), self.unknown)

    def triples(self, sentences: Iterable[Sentence]) -> Ints:
        """A row for each known word and each end: the two words before it, and the word."""
        stream = [n for s in sentences for n in (self.start, self.start, *map(self.find, s))]
        rows = np.lib.stride_tricks.sliding_window_view(np.array([*stream, self.start]), 3)
        known: Ints = rows[self.can_follow(rows)]
        return known

    def can_follow(self, rows: Ints) -> Flags:
        """Whether each row closes with a known word, or with the end of a sentence that has one."""
        is_end = (rows[:, -1] == self.start) & (rows[:, -2] != self.start)
        flags: Flags = (rows[:, -1] < self.start) | is_end
        return flags
