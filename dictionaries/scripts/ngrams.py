"""Word pairs and triples as corrections to a shorter context's estimate.

    P(word | context) = extra(context, word) + rest(context) * P(word | shorter context)

A source gives its evidence as odds against that shorter estimate. Odds from several sources add
up as counts would, so a source has no say in a context that it never saw.
"""

from dataclasses import dataclass

import numpy as np
from arrays import Flags, Floats, Ints
from network import Network
from vocabulary import TERMS, Vocabulary

BITS = 20
"""The room for one word's number in a packed n-gram."""
LEAST_REST = 1e-3


def pack(rows: Ints) -> Ints:
    keys = np.zeros(len(rows), np.int64)
    for column in rows.T:
        keys = keys << BITS | column
    return keys


def unpack(keys: Ints, length: int) -> Ints:
    shifts = BITS * np.arange(length - 1, -1, -1)
    return keys[:, None] >> shifts & ((1 << BITS) - 1)


def look_up(keys: Ints, values: Floats, wanted: Ints, missing: float) -> Floats:
    at = np.searchsorted(keys, wanted).clip(max=len(keys) - 1)
    return np.where(keys[at] == wanted, values[at], missing)


@dataclass(frozen=True)
class Evidence:
    """Packed n-grams of one length, and their odds."""

    keys: Ints
    odds: Floats

    def times(self, trust: float) -> "Evidence":
        return Evidence(self.keys, self.odds * trust)


def _discounted(keys: Ints, counts: Ints) -> Evidence:
    """Modified Kneser-Ney: what is taken off each count goes to the shorter context."""
    n = np.bincount(counts, minlength=5)
    base = n[1] / (n[1] + 2 * n[2])
    discounts = np.array([0, *(k - (k + 1) * base * n[k + 1] / n[k] for k in (1, 2, 3))])
    # A small text can make the estimate for a higher count fall, even below zero.
    taken = np.maximum.accumulate(discounts)[counts.clip(max=3)]
    context = np.unique(keys >> BITS, return_inverse=True)[1]
    return Evidence(keys, (counts - taken) / np.bincount(context, taken)[context])


def counted(triples: Ints, vocabulary: Vocabulary) -> tuple[Evidence, Evidence]:
    """The evidence of a text about pairs, and about triples."""
    keys, counts = np.unique(pack(triples), return_counts=True)
    rows = unpack(keys, 3)
    # A pair counts once for each word that it follows, except where none can come before it.
    opens = rows[:, 1] == vocabulary.start
    pair_keys, pair = np.unique(pack(rows[:, 1:]), return_inverse=True)
    pair_counts = np.bincount(pair, np.where(opens, counts, 1)).astype(np.int64)
    return _discounted(pair_keys, pair_counts), _discounted(keys[~opens], counts[~opens])


class Layer:
    """The n-grams of one length, with `extra` for each and `rest` for each context."""

    def __init__(self, length: int, keys: Ints, extra: Floats) -> None:
        self.length, self.keys, self.extra = length, keys, extra
        self.contexts, context, self.sizes = np.unique(
            keys >> BITS, return_inverse=True, return_counts=True
        )
        self.rest: Floats = (1 - np.bincount(context, extra).astype(np.float64)).clip(
            min=LEAST_REST
        )

    @staticmethod
    def pooled(length: int, sources: list[Evidence], vocabulary: Vocabulary) -> "Layer":
        keys, entry = np.unique(np.concatenate([s.keys for s in sources]), return_inverse=True)
        odds = np.bincount(entry, np.concatenate([s.odds for s in sources]))
        context = np.unique(keys >> BITS, return_inverse=True)[1]
        extra = odds / (1 + np.bincount(context, odds))[context]
        rows = unpack(keys, length)
        kept = ((rows < TERMS) | (rows == vocabulary.start)).all(axis=1) & (extra > 0)
        return Layer(length, keys[kept], extra[kept])

    def rows(self) -> Ints:
        return unpack(self.keys, self.length)

    def probability(self, rows: Ints, shorter: Floats) -> Floats:
        keys = pack(rows[:, -self.length :])
        rest = look_up(self.contexts, self.rest, keys >> BITS, 1.0)
        return look_up(self.keys, self.extra, keys, 0.0) + rest * shorter

    def losses(self, shorter: Floats, context_share: Floats) -> Floats:
        """The relative entropy that the model would gain without each entry."""
        fallback = np.repeat(self.rest, self.sizes) * shorter
        with_entry, without = self.extra + fallback, fallback + self.extra * shorter
        gain = with_entry * np.log(with_entry / without) - (with_entry - without)
        losses: Floats = context_share * gain
        return losses

    def keeping(self, kept: Flags, before: Floats, after: Floats) -> "Layer":
        """Only some entries, each as likely as it was, while the shorter estimate changes."""
        target = (self.extra + np.repeat(self.rest, self.sizes) * before)[kept]
        keys, shorter = self.keys[kept], after[kept]
        context = np.unique(keys >> BITS, return_inverse=True)[1]
        left, room = (
            1 - np.bincount(context, part).astype(np.float64) for part in (target, shorter)
        )
        rest = left.clip(min=LEAST_REST) / room.clip(min=LEAST_REST)
        extra = target - rest.clip(max=1)[context] * shorter
        return Layer(self.length, keys[extra > 0], extra[extra > 0])


def merged(
    sources: list[tuple[tuple[Evidence, Evidence], tuple[float, float]]],
    vocabulary: Vocabulary,
    net: Network,
    size: int,
) -> tuple[Layer, Layer]:
    """Pools sources, each with its trust, and keeps the `size` entries that add most to `net`."""
    pairs, triples = (
        Layer.pooled(n + 2, [odds[n].times(trust[n]) for odds, trust in sources], vocabulary)
        for n in range(2)
    )
    prior = vocabulary.prior

    rows = pairs.rows()
    earlier = np.where(rows[:, 0] == vocabulary.start, vocabulary.start, vocabulary.unknown)
    under_pairs = net.probability(np.column_stack([earlier, rows]), prior)
    pair_losses = pairs.losses(under_pairs, prior[rows[:, 0]])

    rows = triples.rows()
    context_share = prior[rows[:, 0]] * pairs.probability(rows[:, :2], prior[rows[:, 1]])
    by_network = net.probability(rows, prior)
    under_triples = pairs.probability(rows, by_network)
    triple_losses = triples.losses(under_triples, context_share)

    losses = np.sort(np.concatenate([pair_losses, triple_losses]))
    least = float(losses[-min(size, len(losses))])
    pairs = pairs.keeping(pair_losses >= least, under_pairs, under_pairs)
    now_under = pairs.probability(rows, by_network)
    return pairs, triples.keeping(triple_losses >= least, under_triples, now_under)
