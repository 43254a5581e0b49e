"""A small neural network that says how much two words favour a third, seen together or not.

Every word has one vector as context and one as the word predicted. Both come from its features
(grammar, ending, meaning), plus a part of its own if it is common. The network learns only the
lift over a word's frequency in the training text, so that text's subjects leave the word list's
weights alone.
"""

from dataclasses import dataclass

import numpy as np
from arrays import Floats, Ints

WIDTH = 32
HIDDEN = 192
BATCH = 512
NEGATIVES = 256
CLUSTERS = 4096
LEVELS = 40
"""A stored vector's numbers are whole, and span about this many levels each way."""
PROBES = 256
PROBE_CANDIDATES = 5000


@dataclass(frozen=True)
class Training:
    """How long and how gently to train."""

    epochs: float
    own_vectors: int
    """This many of the commonest words get a learned part beside their features."""
    dropout: float
    decay: float
    rate: float = 4e-3


@dataclass(frozen=True)
class Network:
    """`rows` gives each word its row of `vectors`: the context half, then the predicted half."""

    rows: Ints
    vectors: Floats
    first: Floats
    """The last row is the bias, here and in `second`."""
    second: Floats

    def states(self, contexts: Ints) -> Floats:
        inputs = self.vectors[self.rows[contexts], :WIDTH].reshape(len(contexts), -1)
        hidden = np.maximum(inputs @ self.first[:-1] + self.first[-1], 0)
        states: Floats = hidden @ self.second[:-1] + self.second[-1]
        return states

    def probability(self, triples: Ints, prior: Floats) -> Floats:
        probed = self.vectors[self.rows[probes(prior)], WIDTH:]
        parts = []
        for part in np.array_split(triples, len(triples) // 20_000 + 1):
            states = self.states(part[:, :2])
            scores = (states * self.vectors[self.rows[part[:, 2]], WIDTH:]).sum(axis=1)
            parts.append(np.exp(scores) / np.exp(states @ probed.T).mean(axis=1))
        probability: Floats = np.concatenate(parts) * prior[triples[:, 2]]
        return probability


def probes(prior: Floats) -> Ints:
    """Words drawn evenly by weight. Their mean lift stands in for that of all words."""
    return np.searchsorted(np.cumsum(prior), (np.arange(PROBES) + 0.5) / PROBES)


def fitted_probes(network: Network, prior: Floats, contexts: Ints) -> Ints:
    """Words whose mean lift is near that of all words in each of the contexts.

    An even draw misses the many rare words that a context favours together, such as first-person
    verbs after `я не`, and the probabilities there add up to several times one. So each probe is
    the word that best makes up for the error of those before it.
    """
    states, predicted = network.states(contexts), network.vectors[:, WIDTH:].astype(np.float32)
    states = states.astype(np.float32)
    weights = np.bincount(network.rows, prior, len(predicted)).astype(np.float32)
    means = np.concatenate([np.exp(part @ predicted.T) @ weights for part in np.split(states, 20)])
    random = np.random.default_rng(0)
    chances = prior**0.7 / (prior**0.7).sum()
    candidates = random.choice(len(prior), PROBE_CANDIDATES, replace=False, p=chances)
    parts = np.exp(predicted[network.rows[candidates]] @ states.T) / means / PROBES
    sizes = (parts * parts).sum(axis=1)

    chosen = np.zeros(PROBES, np.int64)
    error = np.zeros(len(states), np.float32)
    for step in range(2 * PROBES):
        # The second round chooses each probe again, given all the others.
        at = step % PROBES
        error -= 1 / PROBES if step < PROBES else parts[chosen[at]]
        chosen[at] = (sizes + 2 * (parts @ error)).argmin()
        error += parts[chosen[at]]
    fitted: Ints = candidates[chosen]
    return fitted


class _Adam:
    """A table of weights. Rows that a step does not touch cost nothing."""

    def __init__(self, values: Floats, decay: float) -> None:
        self.values, self.decay = values.astype(np.float32), decay
        self.mean, self.square = np.zeros_like(self.values), np.zeros_like(self.values)

    def step(self, gradient: Floats, rate: float, rows: Ints | slice = slice(None)) -> None:
        mean = self.mean[rows] = 0.9 * self.mean[rows] + 0.1 * gradient
        square = self.square[rows] = 0.99 * self.square[rows] + 0.01 * gradient * gradient
        change = mean / (np.sqrt(square) + 1e-3) + self.decay * self.values[rows]
        self.values[rows] -= rate * change


def _with_bias(values: Floats) -> Floats:
    return np.concatenate([values, np.ones((len(values), 1), np.float32)], axis=1)


def _sums_by_row(rows: Ints, values: Floats, count: int) -> Floats:
    cells = (rows[:, None] * WIDTH + np.arange(WIDTH)).ravel()
    return np.bincount(cells, values.ravel(), count * WIDTH).reshape(count, -1).astype(np.float32)


class _Trainer:
    def __init__(self, features: Floats, training: Training) -> None:
        self.features, self.training = features, training
        self.random = np.random.default_rng(0)
        normal, decay = self.random.normal, training.decay
        self.mix = _Adam(normal(0, 0.1, (features.shape[1], 2 * WIDTH)), decay)
        self.own = _Adam(np.zeros((training.own_vectors, 2 * WIDTH)), decay)
        self.first = _Adam(normal(0, WIDTH**-0.5, (2 * WIDTH + 1, HIDDEN)), decay)
        self.second = _Adam(normal(0, 0.3 * HIDDEN**-0.5, (HIDDEN + 1, WIDTH)), decay)

    def vectors(self, words: Ints) -> Floats:
        vectors: Floats = self.features[words] @ self.mix.values
        common = words < self.training.own_vectors
        vectors[common] += self.own.values[words[common]]
        return vectors

    def step(self, batch: Ints, negatives: Ints, rate: float) -> None:
        """One step of sampled softmax: each word against others from the same text."""
        words, row = np.unique(np.concatenate([*batch.T, negatives]), return_inverse=True)
        vectors = self.vectors(words)
        context_rows, predicted_rows = row[: 2 * BATCH].reshape(2, -1).T, row[2 * BATCH :]
        keep = 1 - self.training.dropout
        mask = (self.random.random((BATCH, 2 * WIDTH), np.float32) < keep) / np.float32(keep)
        inputs = _with_bias(vectors[context_rows, :WIDTH].reshape(BATCH, -1) * mask)
        hidden = _with_bias(np.maximum(inputs @ self.first.values, 0))
        states = hidden @ self.second.values
        right, wrong = np.split(vectors[predicted_rows, WIDTH:], [BATCH])

        scores = states @ wrong.T - (states * right).sum(axis=1, keepdims=True)
        blame = np.exp(np.clip(scores, -30, 30))
        blame /= 1 + blame.sum(axis=1, keepdims=True)
        miss = blame.sum(axis=1, keepdims=True)
        by_state = blame @ wrong - miss * right
        by_hidden = by_state @ self.second.values[:-1].T * (hidden[:, :-1] > 0)
        by_input = by_hidden @ self.first.values[:-1].T * mask
        by_predicted = np.concatenate([-miss * states, blame.T @ states])
        by_vector = np.concatenate(
            [
                _sums_by_row(context_rows.ravel(), by_input, len(words)),
                _sums_by_row(predicted_rows, by_predicted, len(words)),
            ],
            axis=1,
        )

        self.second.step(hidden.T @ by_state, rate)
        self.first.step(inputs.T @ by_hidden, rate)
        self.mix.step(self.features[words].T @ by_vector, rate)
        common = words < self.training.own_vectors
        self.own.step(by_vector[common], 2 * rate, words[common])


def train(triples: Ints, features: Floats, training: Training) -> Network:
    trainer = _Trainer(features, training)
    rounds = [trainer.random.permutation(len(triples)) for _ in range(int(training.epochs) + 1)]
    order, steps = np.concatenate(rounds), int(training.epochs * len(triples) / BATCH)
    for step in range(steps):
        negatives = triples[trainer.random.integers(len(triples), size=NEGATIVES), 2]
        rate = training.rate * min(1.0, (step + 1) / 100) * (1 - step / steps)
        trainer.step(triples[order[step * BATCH :][:BATCH]], negatives, rate)
    words = np.arange(len(features))
    vectors = np.concatenate([trainer.vectors(part) for part in np.array_split(words, 50)])
    return Network(words, vectors, trainer.first.values, trainer.second.values)


def _nearest(vectors: Floats, centres: Floats) -> Ints:
    lengths = (centres * centres).sum(axis=1) / 2
    parts = np.array_split(vectors, len(vectors) // 10_000 + 1)
    return np.concatenate([(part @ centres.T - lengths).argmax(axis=1) for part in parts])


def compact(network: Network, common: int) -> Network:
    """Rounds the vectors, and lets all but the `common` first words share those of clusters.

    The rows are then the common words, the clusters, the sentence boundary and the unknown word.
    """
    rare = network.vectors[common:-2]
    random = np.random.default_rng(0)
    sample = rare[(random.random(16 * CLUSTERS) ** 2 * len(rare)).astype(np.int64)]
    centres = sample[:CLUSTERS].copy()
    for _ in range(10):
        cluster = _nearest(sample, centres)
        sums = centres.copy()
        np.add.at(sums, cluster, sample)
        centres = (sums / (1 + np.bincount(cluster, minlength=CLUSTERS)[:, None])).astype(
            np.float32
        )

    vectors = np.concatenate([network.vectors[:common], centres, network.vectors[-2:]])
    special = len(vectors) - np.array([2, 1])
    rows = np.concatenate([np.arange(common), common + _nearest(rare, centres), special])
    # Only differences between predicted words matter, so their mean can go.
    vectors[:, WIDTH:] -= vectors[:, WIDTH:].mean(axis=0)
    context_step, predicted_step = (8 * half.std() / LEVELS for half in np.split(vectors, 2, 1))
    steps = np.repeat([context_step, predicted_step], WIDTH)
    first = np.concatenate([network.first[:-1] * context_step, network.first[-1:]])
    whole = np.rint(vectors / steps).clip(-127, 127)
    return Network(rows, whole, first, network.second * predicted_step)
