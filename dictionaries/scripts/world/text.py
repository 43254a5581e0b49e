"""Running text in each language, as distinct sentences."""

import gettext
import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from . import packages
from .languages import Language

# A placeholder or a label becomes a number, which is no word and keeps its neighbours apart.
PLACEHOLDER = re.compile(r"<[^>]*>|%[\d$.]*[a-z]|\{[^}]*\}|\[[^]]*\]")
SENTENCE_END = re.compile(r"(?<=[.!?…:;])\s+|\n|\\n")
PROSE = re.compile(r"[^\W\d][.!?…;]")
# docs/language-data.md names these books. The Bulgarian, Catalan, Greek and Turkish tables come
# from books or translations that are, or may be, still in copyright.
MALIIT_LANGUAGES = ["de", "es", "fr", "hr", "it", "pl", "pt", "ro", "sl"]


def everyday(language: Language) -> list[str]:
    """Model-written sentences of daily life, which the packages hardly have."""
    path = Path(__file__).with_name("everyday") / f"{language.code}.txt"
    return SENTENCE_END.split(path.read_text("utf-8").strip())


def packaged(language: Language) -> list[str]:
    readers = [_cataclysm, _flare, _renpy, _gnome_help, _chatterbot, _ua_gec]
    passages = (text for read in readers for text in read(language) if PROSE.search(text))
    plain = (language.tidy(PLACEHOLDER.sub(" 0 ", text)) for text in passages)
    return list(dict.fromkeys(s.strip() for text in plain for s in SENTENCE_END.split(text)))


def book(language: Language) -> str:
    """A text with exactly the word triples of Maliit's table, which was counted from one book.

    Each triple is a step from its first two words to its last two, and the book is a walk that
    takes every step once. Hierholzer's algorithm finds such a walk.
    """
    if language.code not in MALIIT_LANGUAGES:
        return ""
    folder = "usr/lib/x86_64-linux-gnu/maliit/keyboard2/languages"
    path = packages.MALIIT.file(f"{folder}/{language.code}/database_{language.code}.db")
    steps: dict[tuple[str, str], list[str]] = defaultdict(list)
    with closing(sqlite3.connect(path)) as table:
        for a, b, c, count in table.execute("select word_2, word_1, word, count from _3_gram"):
            steps[a, b] += [c] * count
    stack, walk = [next(iter(steps))], []
    while stack:
        if following := steps[stack[-1]]:
            stack.append((stack[-1][1], following.pop()))
        else:
            walk.append(stack.pop()[1])
    # The table has no punctuation, so `l'ami` stands there as `l` and `ami`.
    words = (f"{w}'" if f"{w}'" in language.elisions else f"{w} " for w in reversed(walk))
    return language.lower(language.tidy("".join(words)))


def _files(source: packages.Source, pattern: str, names: list[str]) -> Iterator[Path]:
    for name in names:
        for path in sorted(source.package.file("").glob(pattern.format(name))):
            yield source.file("") / path


def _locales(language: Language) -> list[str]:
    return [language.code, *language.locales.split()]


def _cataclysm(language: Language) -> Iterator[str]:
    for path in _files(packages.CATACLYSM, "usr/share/locale/{}/*/*.mo", _locales(language)):
        with path.open("rb") as file:
            messages: dict[object, str] = vars(gettext.GNUTranslations(file))["_catalog"]
        yield from (text for original, text in messages.items() if original not in ("", text))


def _flare(language: Language) -> Iterator[str]:
    for path in _files(packages.FLARE, "usr/share/**/languages/*.{}.po", _locales(language)):
        joined = path.read_text("utf-8").replace('"\n"', "")
        yield from re.findall(r'^msgid ".+"\nmsgstr "(.+)"$', joined, re.MULTILINE)


def _renpy(language: Language) -> Iterator[str]:
    for path in _files(packages.RENPY, "usr/share/**/tl/{}/*.rpy", [language.english_name]):
        yield from re.findall(r'^ +(?!old )(?:\w+ )*"(.+)"$', path.read_text("utf-8"), re.MULTILINE)


def _gnome_help(language: Language) -> Iterator[str]:
    for path in _files(packages.GNOME_HELP, "usr/share/help/{}/*/*.page", _locales(language)):
        page = re.sub(r"<(gui|key|app|cmd|file|sys)\b.*?</\1>", "0", path.read_text("utf-8"))
        for paragraph in re.findall(r"<p>(.*?)</p>", page, re.DOTALL):
            yield " ".join(re.sub(r"<[^>]*>", "", paragraph).split())


def _chatterbot(language: Language) -> Iterator[str]:
    for path in _files(packages.CHATTERBOT, "*/data/{}/*.yml", [language.english_name]):
        yield from re.findall(r"^[- ] - (.+)$", path.read_text("utf-8"), re.MULTILINE)


def _ua_gec(language: Language) -> Iterator[str]:
    names = ["target"] if language.code == "uk" else []
    for path in _files(packages.UA_GEC, "ua_gec/data/gec-fluency/*/{}/*.txt", names):
        yield path.read_text("utf-8")
