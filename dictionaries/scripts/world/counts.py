"""How often each word is said: shares over subtitles, in lower case."""

import gzip
import json
import struct
from collections import defaultdict
from collections.abc import Iterable

from corpora import shares

from . import mending, packages
from .languages import Language


def spoken_shares(language: Language) -> dict[str, float]:
    code = language.code
    path = f"wordstats/language_data/hermitdave/2018/{code}/{code}_full.txt"
    if not packages.SUBTITLES.package.file(path).exists():
        return _estimated_shares(language)
    lines = packages.SUBTITLES.file(path).read_text("utf-8").splitlines()
    rows = (line.rsplit(" ", 1) for line in lines)
    return _tidied(language, ((word, float(count)) for word, count in rows))


def _tidied(language: Language, rows: Iterable[tuple[str, float]]) -> dict[str, float]:
    counts: dict[str, float] = defaultdict(float)
    right_spellings = mending.right_spellings(language)
    for word, count in rows:
        word = right_spellings.get(word) or language.tidy(word)
        # The ranked lists have lost the apostrophe of an elided word.
        if language.code == "ca" and f"{word}'" in language.elisions:
            word += "'"
        if language.can_write(word):
            counts[word] += count
    return mending.with_accents(language, shares(counts))


def _by_rank(words: list[str]) -> dict[str, float]:
    """Zipf's law, with the steeper tail that the counted subtitle lists show."""
    share = (0.1 / (rank + 2.5) / (1 + rank / 25_000) ** 0.8 for rank in range(len(words)))
    return dict(zip(words, share, strict=True))


def _turkish_news_shares() -> dict[str, float]:
    """Zemberek's unigram model: a header, a table of log shares, a row a word, then the words."""
    data = packages.ZEMBEREK.file("zemberek/resources/lm-unigram.slm").read_bytes()
    (table_size,) = struct.unpack_from(">i", data, 24)
    log_shares = struct.unpack_from(f">{table_size}d", data, 28)
    at = 28 + 8 * table_size
    count, check_bytes, rank_bytes, spare_bytes = struct.unpack_from(">4i", data, at)
    row_bytes = check_bytes + rank_bytes + spare_bytes
    starts = range(at + 16 + check_bytes, at + 16 + count * row_bytes, row_bytes)
    at += 16 + count * row_bytes + 4
    found = {}
    for start in starts:
        end = at + 2 + int.from_bytes(data[at : at + 2])
        rank = int.from_bytes(data[start : start + rank_bytes])
        found[data[at + 2 : end].decode(errors="replace")] = 10 ** log_shares[rank]
        at = end
    return found


def _estimated_shares(language: Language) -> dict[str, float]:
    """The long list lacks words that read as two shorter ones, so other lists fill its gaps."""
    packed = packages.WORDNINJA.file(f"wordninja/{language.code}_words.txt.gz").read_bytes()
    found = _by_rank(gzip.decompress(packed).decode().split())
    fillers = []
    common = f"package/build/resources/{language.english_name}.txt"
    if packages.COMMON_WORDS.package.file(common).exists():
        words = packages.COMMON_WORDS.file(common).read_text("utf-8").lower().split()
        fillers.append(_by_rank(words))
    if language.code == "cs":
        words = json.loads(packages.ZXCVBN_CS.file("package/src/commonWords.json").read_bytes())
        # It is meant for guessing passwords, and so repeats each word without its accents.
        stripped = {bare for word in words if (bare := language.without_accents(word)) != word}
        fillers.append(_by_rank([word for word in words if word not in stripped]))
    if language.code == "fi":
        words = json.loads(packages.ZXCVBN_FI.file("package/src/commonWords.json").read_bytes())
        fillers.append(_by_rank(words))
        words = json.loads(packages.ZXCVBN_FI.file("package/src/wikipedia.json").read_bytes())
        fillers.append({word: min(share, 5e-7) for word, share in _by_rank(words).items()})
    if language.code == "tr":
        fillers.append(
            {word: min(share * 0.3, 1e-6) for word, share in _turkish_news_shares().items()}
        )
    for filler in fillers:
        found = filler | found
    return _tidied(language, found.items())
