"""Writes `model.bin.gz`, which `src/dictionary/model/trained.rs` reads.

The file is a series of lists. A list is its length and its whole numbers, all as LEB128. Words are
numbered as in `Vocabulary`. The lists, in order:

1. For each line of the word list: 0 if it brings a new word, else 1 + its word's number.
2. For each word past those with a vector of their own: its cluster.
3. The vectors, zigzag-coded: see `network.compact`.
4. and 5. The network's two layers, as the bits of 32-bit floats.
6. The probe words: see `network.fitted_probes`. The end of a sentence may be among them.
7. Two percentages: of each probability, what comes from the network alone; and of a text, what is
   the ends of its sentences.
8. to 13. The pairs. For each context: its two words (two lists, see `_layer`), its number of
   entries and the cost of its `rest`. For each entry: the step from the last word, and its cost.
14. to 19. The triples, in the same way.
"""

import network
import ngrams
import numpy as np
import wordlist
from arrays import Floats, Ints
from sources import DICTIONARIES
from vocabulary import END_PERCENT, TERMS, Vocabulary

FITTED_CONTEXTS = 8000
STEPS_PER_BIT = 4
"""A probability is stored as its cost: -log2 of it, in steps of this size."""


def _list(values: Ints) -> bytes:
    numbers = np.concatenate([[values.size], values.ravel()]).astype(np.int64)
    groups = numbers[:, None] >> 7 * np.arange(6)
    is_used = groups > 0
    goes_on = np.roll(is_used, -1, axis=1)
    goes_on[:, -1], is_used[:, 0] = False, True
    return bytes((groups & 0x7F | goes_on << 7)[is_used].astype(np.uint8).tobytes())


def _costs(probabilities: Floats) -> Ints:
    costs: Ints = np.rint(-np.log2(probabilities) * STEPS_PER_BIT).clip(0, 255).astype(np.int64)
    return costs


def _steps(values: Ints, groups: Ints) -> Ints:
    """Each value less the one before it in its group."""
    return np.where(np.diff(groups, prepend=-1) == 0, np.diff(values, prepend=0), values)


def _layer(layer: ngrams.Layer) -> list[Ints]:
    # A sentence's boundary is word `TERMS` here. The earlier word of a pair's context is 0.
    earlier, last = ngrams.unpack(layer.contexts, 2).clip(max=TERMS).T
    words = _steps(layer.rows()[:, -1].clip(max=TERMS), layer.keys >> ngrams.BITS)
    contexts = [np.diff(earlier, prepend=0), _steps(last, earlier)]
    return [*contexts, layer.sizes, _costs(layer.rest), words, _costs(layer.extra)]


def _usual_contexts(vocabulary: Vocabulary, pairs: ngrams.Layer) -> Ints:
    """Pairs of words, the commoner ones more often, and the start of a sentence."""
    rows = pairs.rows()
    chances = (vocabulary.prior[rows[:, 0]] * pairs.extra) ** 0.8 * (rows[:, 1] != vocabulary.start)
    drawn = np.random.default_rng(0).choice(len(rows), FITTED_CONTEXTS, p=chances / chances.sum())
    contexts: Ints = rows[drawn]
    contexts[:20] = vocabulary.start
    return contexts


def _repeats(words_of_lines: Ints) -> Ints:
    is_new = np.diff(np.maximum.accumulate(words_of_lines), prepend=-1) > 0
    return np.where(is_new, 0, words_of_lines + 1)


def with_lines(model: bytes, words_of_lines: Ints) -> bytes:
    """The model with another first list, for a word list that has gained spellings."""
    ends = np.flatnonzero(np.frombuffer(model, np.uint8) < 0x80)
    length = sum((byte & 0x7F) << 7 * at for at, byte in enumerate(model[: ends[0] + 1]))
    return _list(_repeats(words_of_lines)) + model[ends[length] + 1 :]


def write(
    language: str,
    vocabulary: Vocabulary,
    net: network.Network,
    network_share: float,
    layers: tuple[ngrams.Layer, ngrams.Layer],
) -> None:
    common = len(net.vectors) - network.CLUSTERS - 2
    vectors = net.vectors.astype(np.int64)
    lists = [
        _repeats(vocabulary.of_lines),
        net.rows[common:-2] - common,
        vectors << 1 ^ vectors >> 63,
        net.first.astype(np.float32).view(np.uint32),
        net.second.astype(np.float32).view(np.uint32),
        network.fitted_probes(net, vocabulary.prior, _usual_contexts(vocabulary, layers[0])),
        np.array([round(100 * network_share), END_PERCENT]),
        *(values for layer in layers for values in _layer(layer)),
    ]
    wordlist.write_packed(DICTIONARIES / language / "model.bin.gz", b"".join(map(_list, lists)))
