"""Decides how each word is spelled, and which words are junk."""

from collections import Counter, defaultdict
from functools import cache

import wordlist
from corpora import shares

from . import spelling
from .languages import Language

DOUBTFUL = 0.15
"""What a word keeps of its weight when it may be slang, a name or a misspelling."""
COMMONEST_NAME = 3e-5
"""A word that is said more often than this is taken for a name only with more evidence."""


@cache
def built_in_shares() -> dict[str, float]:
    """The shares of English and Russian words, with which subtitles are mixed."""
    lists = (shares(wordlist.read(code)) for code in ("ru", "en"))
    return {word: share for found in lists for word, share in found.items()}


class Judge:
    def __init__(
        self, language: Language, in_text: Counter[str], trusted: Counter[str], sentences: list[str]
    ) -> None:
        self._language, self._in_text, self._trusted = language, in_text, trusted
        self._uses = spelling.uses_within_sentences(language, sentences)
        self._names = spelling.local_names(language)
        self.hunspell = spelling.Hunspell(language) if language.hunspell else None
        self._german = spelling.GermanCapitals() if language.code == "de" else None

    def spell(self, mixed: dict[str, float]) -> dict[str, float]:
        """Takes words in lower case, heaviest first, and gives their spellings."""
        bare = self._language.without_accents
        accented = {bare(word): word for word in reversed(mixed) if bare(word) != word}
        found: dict[str, float] = defaultdict(float)
        doubted = []
        for word, share in mixed.items():
            if len(word) == 1 and word not in self._language.one_letter_words:
                found[word] = min(share, 1e-6)
            elif word in accented and self._lacks_accents(word, accented[word], mixed):
                doubted.append(word)
            elif spellings := self._sure_spellings(word, share):
                for spelled, part in spellings.items():
                    found[spelled] += share * part
            else:
                doubted.append(word)
        sure = {bare(self._language.lower(word)): word for word in reversed(found)}
        for word in doubted:
            share = mixed[word]
            if name := self._name(word, share):
                found[name] += share * DOUBTFUL
            elif twin := sure.get(bare(word)):
                found[twin] += share
            elif not self._is_stray(word, share):
                found[word] += share * DOUBTFUL
        return found

    def _lacks_accents(self, word: str, twin: str, mixed: dict[str, float]) -> bool:
        """Whether a word is only a lazy spelling of its twin, where no dictionary can tell."""
        if self.hunspell or word in self._trusted:
            return False
        uses, twin_uses = self._in_text[word], self._in_text[twin] + self._trusted[twin]
        if twin_uses >= 10:
            return uses < 0.04 * twin_uses and (mixed[twin] > 20 * mixed[word] or not self._german)
        return uses == 0 and mixed[twin] > (30 if self._german else 5) * mixed[word]

    def _sure_spellings(self, word: str, share: float) -> dict[str, float]:
        """The share of each spelling in a word's uses, or nothing if it may be junk."""
        capitalised, uses = self._language.capitalised(word), self._uses
        is_trusted = word in self._trusted or word in self._language.elisions
        is_name_in_text = uses[capitalised] > 2 + 8 * uses[word]
        if self.hunspell:
            if self.hunspell.accepts(word):
                return {is_name_in_text and self._name(word, share) or word: 1.0}
            if not self._is_russian(word) and self.hunspell.accepts(capitalised):
                if share < 3 * COMMONEST_NAME or is_name_in_text or self._name(word, share):
                    return {capitalised: 1.0}
                if not is_trusted and self._is_common_foreign(word, share):
                    return {}
                if is_trusted or uses[word] > uses[capitalised] or share > 10 * COMMONEST_NAME:
                    return {word: 1.0}
                # No name is this common outside the films that it stars in.
                return {capitalised: COMMONEST_NAME / share}
            if not is_trusted:
                return {}
        elif not is_trusted and self._in_text[word] < 3 and self._is_common_foreign(word, share):
            return {}
        elif self._german:
            return self._german.spellings(word, uses)
        elif not uses[word] and (name := self._name(word, share)):
            return {name: 1.0}
        return {capitalised if is_name_in_text else word: 1.0}

    def _name(self, word: str, share: float) -> str:
        """The word with its capitals, if it is known as a name and is no commoner than one."""
        name = spelling.built_in_names().get(word, "")
        if name and share < 10 * built_in_shares()[name]:
            return name
        is_local = word in self._names and share < COMMONEST_NAME
        return self._language.capitalised(word) if is_local else ""

    def _is_common_foreign(self, word: str, share: float) -> bool:
        """A rarer foreign word is as likely a loan, such as `Student`."""
        # Macedonian shares many words with Russian, and its subtitles hold no Russian.
        if self._language.code == "mk" and not word.isascii():
            return False
        return built_in_shares().get(word, 0) > max(40 * share, 2e-5)

    def _is_russian(self, word: str) -> bool:
        """The Ukrainian subtitles are partly in Russian."""
        return self._language.code == "uk" and word in built_in_shares()

    def _is_stray(self, word: str, share: float) -> bool:
        if self._language.code == "uk":
            return self._is_russian(word) or not self._in_text[word]
        return len(word) < 3 and share < 1e-4 or self._is_common_foreign(word, share)
