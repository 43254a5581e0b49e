"""Reads PocketSphinx's English trigram model.

The file is a bit-packed trie that runs backwards: from a word to the word before it, then to
the word before that.
"""

import math
import struct
from dataclasses import dataclass
from functools import cache

import numpy as np
from arrays import Floats, Ints
from sources import POCKETSPHINX

MAGIC = b"Trie Language Model\x03"
LOG_BASE = math.log(1.0001)
LEVEL_BITS = 16


@dataclass(frozen=True)
class Order:
    """The n-grams of one length: a row of word numbers each, in reading order."""

    words: Ints
    probability: Floats
    backoff: Floats


@dataclass(frozen=True)
class Trigrams:
    """The whole model."""

    vocabulary: list[str]
    singles: Order
    pairs: Order
    triples: Order


class _PackedRows:
    """A table of unaligned bit fields, read one column after another."""

    def __init__(self, data: bytes, start: int, rows: int, row_bits: int) -> None:
        self.bytes = np.frombuffer(data, np.uint8)
        self.bit = start * 8 + np.arange(rows, dtype=np.int64) * row_bits

    def column(self, bits: int) -> Ints:
        window = np.zeros_like(self.bit)
        for byte in range(5):
            window |= self.bytes[(self.bit >> 3) + byte].astype(np.int64) << (8 * byte)
        values: Ints = (window >> (self.bit & 7)) & ((1 << bits) - 1)
        self.bit = self.bit + bits
        return values


def _table_bytes(rows: int, row_bits: int) -> int:
    return ((rows + 1) * row_bits + 7) // 8 + 8


def _plain(logs: Floats) -> Floats:
    return np.exp(logs.astype(np.float64) * LOG_BASE)


@cache
def read() -> Trigrams:
    data = POCKETSPHINX.file("pocketsphinx/model/en-us/en-us.lm.bin").read_bytes()
    if not data.startswith(MAGIC):
        raise SystemExit("en-us.lm.bin is not a PocketSphinx trigram trie")
    size, pair_slots, triple_slots = struct.unpack_from("<3I", data, len(MAGIC))
    word_bits, link_bits = size.bit_length(), triple_slots.bit_length()

    at = len(MAGIC) + 16
    levels = np.frombuffer(data, "<f4", 3 << LEVEL_BITS, at)
    pair_levels, backoff_levels, triple_levels = _plain(levels).reshape(3, -1)
    at += levels.nbytes

    records = np.frombuffer(data, [("p", "<f4"), ("backoff", "<f4"), ("link", "<u4")], size + 1, at)
    at += records.nbytes
    numbers = np.arange(size)
    singles = Order(numbers[:, None], _plain(records["p"][:-1]), _plain(records["backoff"][:-1]))

    # The header counts a few more rows than are stored, so the links give the true numbers.
    links: Ints = records["link"].astype(np.int64)
    last = np.repeat(numbers, links[1:] - links[:-1])
    row_bits = word_bits + 2 * LEVEL_BITS + link_bits
    rows = _PackedRows(data, at, len(last) + 1, row_bits)
    at += _table_bytes(pair_slots, row_bits)
    pair_words = np.column_stack([rows.column(word_bits)[:-1], last])
    backoff = backoff_levels[rows.column(LEVEL_BITS)[:-1]]
    pairs = Order(pair_words, pair_levels[rows.column(LEVEL_BITS)[:-1]], backoff)

    links = rows.column(link_bits)
    endings = np.repeat(pair_words, links[1:] - links[:-1], axis=0)
    row_bits = word_bits + LEVEL_BITS
    rows = _PackedRows(data, at, len(endings), row_bits)
    at += _table_bytes(triple_slots, row_bits)
    triple_words = np.column_stack([rows.column(word_bits), endings])
    triples = Order(triple_words, triple_levels[rows.column(LEVEL_BITS)], np.ones(len(endings)))

    return Trigrams(data[at + 4 :].decode().split("\0")[:size], singles, pairs, triples)
