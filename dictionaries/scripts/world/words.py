"""Mixes subtitles and text into one weighted list of words."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from corpora import shares
from layouts import abbreviations, displacement_test

from . import forms, mending, text
from .counts import spoken_shares
from .judge import Judge, built_in_shares
from .languages import Language

MAX_WORDS = 100_000
MAX_INFLECTED_WORDS = 170_000
"""More would make a pack slow to open."""
INFLECTED = {"cs", "de", "et", "fi", "hr", "hu", "lt", "lv", "pl", "sk", "sl", "tr", "uk"}
NEGATING = {"cs", "lt", "lv", "sk"}
TEXT_SHARE = 0.1
EVERYDAY_SHARE = 0.1
EVERYDAY_REPEATS = 4
"""The model-written text is the closest to what people type, so it counts several times."""
TEXTING_SHARE = 1e-5
COMPUTER_SHARE = 1e-6
ABBREVIATION_SHARE = 2e-6
STUTTER = re.compile(r"(.)\1\1\1|^(\w\w?)-\2")


@dataclass
class Prepared:
    shares: dict[str, float]
    sentences: list[str]


def prepare(language: Language) -> Prepared:
    spoken = spoken_shares(language)
    if language.code == "uk":
        spoken = _without_russian(spoken)
    everyday, book = text.everyday(language), text.book(language)
    packaged = [s for s in text.packaged(language) if _is_translated(language, s, spoken)]
    sentences = [*packaged, *everyday * EVERYDAY_REPEATS]
    in_text, in_everyday, in_book = (_counts(language, s) for s in (packaged, everyday, [book]))

    # A book's heroes are not common words.
    length = in_book.total()
    in_book &= Counter({word: round(3 * spoken.get(word, 0) * length) + 1 for word in in_book})
    mixed = _mixed(language, spoken, in_text + in_book, in_everyday)
    most = MAX_INFLECTED_WORDS if language.code in INFLECTED else MAX_WORDS
    judge = Judge(language, in_text, in_everyday, sentences)
    found = mending.spelled(language, judge.spell(_heaviest(mixed, most * 5 // 4)), judge.hunspell)
    displaces = displacement_test(language.code, found)
    for word, share in _added(language).items():
        if not displaces(word, share):
            found[word] = max(found.get(word, 0), share)
    found = _heaviest(found, most)
    if language.code in NEGATING:
        negated = forms.negated(found).items()
        found |= {w: s for w, s in negated if not judge.hunspell or judge.hunspell.accepts(w)}
    if language.code in INFLECTED and judge.hunspell and (room := most - len(found)) > 0:
        guesses = filter(judge.hunspell.accepts, forms.likeliest(found, 2 * room))
        rare = list(found.values())[len(found) * 3 // 4]
        # Few distinct weights pack far better than many.
        found |= {w: rare / 2 ** (1 + at // 20_000) for at, w in enumerate(islice(guesses, room))}
    return Prepared(shares(_heaviest(found, most)), [*sentences, book])


def _added(language: Language) -> dict[str, float]:
    """The least shares of words that people type and films do not say."""
    lines = (Path(__file__).parents[1] / "added" / "world.txt").read_text("utf-8").splitlines()
    listed = {code: words for code, *words in map(str.split, lines)}
    added = dict.fromkeys(listed["latin"], COMPUTER_SHARE)
    added |= dict.fromkeys(abbreviations(language.code), ABBREVIATION_SHARE)
    added |= dict.fromkeys(listed[language.code], TEXTING_SHARE)
    return {
        word: share for word, share in added.items() if language.can_write(language.lower(word))
    }


def _mixed(
    language: Language, spoken: dict[str, float], written: Counter[str], everyday: Counter[str]
) -> dict[str, float]:
    # The Ukrainian subtitles are few, and its text is good.
    text_share = 0.5 if language.code == "uk" else TEXT_SHARE
    mixed = defaultdict(float, {word: (1 - text_share) * share for word, share in spoken.items()})
    # A small text says little, and least of a word that it holds once or twice.
    parts = [(written, text_share / (written.total() + 50_000))]
    parts.append((everyday, EVERYDAY_SHARE / everyday.total()))
    for counts, share_of_use in parts:
        for word, count in counts.items():
            mixed[word] += share_of_use * count**2 / (count + 2)

    # Words that films use far more than any text does, such as `oh`, lose some more.
    total = written.total() + EVERYDAY_REPEATS * everyday.total()
    for word, share in mixed.items():
        if (uses := written[word] + EVERYDAY_REPEATS * everyday[word]) or share * total > 0.5:
            mixed[word] *= ((uses + 3) / (share * total + 3)) ** 0.2
    return {word: share for word, share in mixed.items() if not STUTTER.search(word)}


def _heaviest(found: dict[str, float], count: int) -> dict[str, float]:
    return dict(sorted(found.items(), key=lambda item: (-item[1], item[0]))[:count])


def _without_russian(spoken: dict[str, float]) -> dict[str, float]:
    """Takes out as much Russian as the word `что`, which is not Ukrainian, gives away."""
    russian = built_in_shares()
    part = spoken["что"] / russian["что"]
    return shares({w: max(s - part * russian.get(w, 0), s / 10) for w, s in spoken.items()})


def _counts(language: Language, sentences: list[str]) -> Counter[str]:
    words = (word for sentence in sentences for word in language.words_of(language.lower(sentence)))
    return Counter({w: count for w, count in Counter(words).items() if language.can_write(w)})


def _is_translated(language: Language, sentence: str, spoken: dict[str, float]) -> bool:
    """The packages leave some passages in English."""
    words, english = language.words_of(language.lower(sentence)), built_in_shares()
    is_english = (
        english.get(w, 0) > max(15 * spoken.get(w, 0), 2e-6) for w in words if w.isascii()
    )
    return len(words) > 1 and sum(is_english) < 0.3 * len(words)
