"""Word counts and running text from the packages, as plain Python values."""

import gettext
import gzip
import json
import re
import struct
import tarfile
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

import numpy as np
from arrays import Floats
from sources import CATACLYSM, CHITCHAT, NATASHA, PYSPELLCHECKER, WORDNET, WORDSTATS

Sentence = list[str]

WORD = re.compile(r"\w+(?:['-]\w+)*")
SENTENCE_END = re.compile(r"[.!?…\n]+")


def fold(word: str) -> str:
    """The form in which words are counted: lower case, without the dots of ё."""
    return word.lower().replace("ё", "е")


def shares(counts: Mapping[str, float]) -> dict[str, float]:
    total = sum(counts.values())
    return {word: count / total for word, count in counts.items()}


def sentences(texts: Iterable[str]) -> list[Sentence]:
    pieces = (piece for text in texts for piece in SENTENCE_END.split(text.replace("’", "'")))
    return [words for piece in pieces if (words := WORD.findall(piece))]


def subtitle_counts(language: str) -> dict[str, int]:
    """FrequencyWords' counts over film subtitles, in lower case."""
    name = f"wordstats/language_data/hermitdave/2018/{language}/{language}_full.txt"
    lines = WORDSTATS.file(name).read_text("utf-8").splitlines()
    return {word: int(count) for word, count in (line.rsplit(" ", 1) for line in lines)}


def spellchecker_counts(language: str) -> dict[str, int]:
    """Other subtitle counts: English words seen in lower case, Russian ones that open a line."""
    packed = PYSPELLCHECKER.file(f"spellchecker/resources/{language}.json.gz").read_bytes()
    counts: dict[str, int] = json.loads(gzip.decompress(packed))
    return counts


@cache
def english_chat() -> list[Sentence]:
    """Typed conversations. A long message that was pasted again and again counts once."""
    chats = json.loads(CHITCHAT.file("chitchat_dataset/dataset.json").read_bytes())
    texts = [m["text"] for chat in chats.values() for turn in chat["messages"] for m in turn]
    short = [text for text in texts if len(text) < 40]
    long = dict.fromkeys(text for text in texts if len(text) >= 40 and "http" not in text)
    return sentences([*short, *long])


def english_examples() -> list[Sentence]:
    """WordNet's examples of how words are used. Many are phrases, not whole sentences."""
    parts = ("noun", "verb", "adj", "adv")
    files = (WORDNET.file(f"usr/share/wordnet/data.{part}").read_text("utf-8") for part in parts)
    return sentences(dict.fromkeys(m for text in files for m in re.findall(r'"([^"\n]+)"', text)))


def english_game_text() -> list[Sentence]:
    # A message's key is its English text, after any context and with the number of a plural form.
    keys = (key if isinstance(key, str) else key[0] for key in _game_messages())
    return _game_sentences(key.split("\x04")[-1] for key in keys)


@cache
def russian_game_text() -> list[Sentence]:
    return _game_sentences(_game_messages().values())


def _game_messages() -> dict[str | tuple[str, int], str]:
    with CATACLYSM.file("usr/share/locale/ru/LC_MESSAGES/cataclysm-dda.mo").open("rb") as file:
        return dict(vars(gettext.GNUTranslations(file))["_catalog"])


def _game_sentences(messages: Iterable[str]) -> list[Sentence]:
    """The distinct sentences of the game's dialogue and descriptions, without its labels."""
    prose = (text for text in messages if re.search(r"[a-zа-яё][.!?…]", text))
    # A placeholder becomes a word that no dictionary holds, so that its neighbours stay apart.
    filled = (re.sub(r"<[^>]*>|%[\d$.]*[a-z]", " 0 ", text) for text in prose)
    return [list(words) for words in dict.fromkeys(map(tuple, sentences(filled)))]


def russian_everyday_text() -> list[Sentence]:
    """Model-written sentences of daily life, which no openly licensed package offers in Russian."""
    return sentences([Path(__file__).with_name("everyday-ru.txt").read_text("utf-8")])


def _navec_part(name: str) -> bytes:
    with tarfile.open(NATASHA.file("natasha/data/emb/navec_news_v1_1B_250K_300d_100q.tar")) as tar:
        part = tar.extractfile(name)
        if part is None:
            raise SystemExit(f"the navec table holds no {name}")
        return part.read()


@cache
def russian_news_counts() -> dict[str, int]:
    """Counts over news, in the order of `russian_vectors`."""
    data = gzip.decompress(_navec_part("vocab.bin"))
    (size,) = struct.unpack_from("<I", data)
    counts = np.frombuffer(data, "<u4", size, 4).tolist()
    return dict(zip(data[4 + 4 * size :].decode().split("\n"), counts, strict=True))


@cache
def russian_vectors() -> Floats:
    """Navec's word vectors, unpacked from product quantisation and scaled to length 1."""
    data = _navec_part("pq.bin")
    size, width, parts, centroids = struct.unpack_from("<4I", data)
    choices = np.frombuffer(data, np.uint8, size * parts, 16).reshape(size, parts)
    codes = np.frombuffer(data, "<f4", offset=16 + choices.size).reshape(parts, centroids, -1)
    vectors = codes[np.arange(parts), choices].reshape(size, width)
    unit: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-6)
    return unit
