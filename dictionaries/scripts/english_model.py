"""The English model: trigrams from speech, chat and edited text, over a network trained on all."""

from collections import Counter

import corpora
import gpt
import model_file
import network
import ngrams
import numpy as np
import sphinx
from arrays import Floats, Ints
from ngrams import Evidence, Layer
from vocabulary import Vocabulary

ENTRIES = 1_100_000
VECTORS = 18_000
TRAINING = network.Training(epochs=1, own_vectors=12_000, dropout=0.0, decay=0.01)
SPOKEN_WORDS = 9_000_000
"""How much text is drawn from the speech model for the network to learn from."""
EDITED_REPEATS = 3
ENDINGS = 60
MEANING = 128
"""How many principal components of the word vectors are used."""

SPEECH_TRUST, CHAT_TRUST, EDITED_TRUST = (1.0, 2.5), (0.45, 0.35), (0.3, 0.3)
"""What each source's odds are multiplied by: for pairs, and for triples."""
NETWORK_SHARE = 0.45


def _speech_numbers(vocabulary: Vocabulary) -> Ints:
    words, boundaries = sphinx.read().vocabulary, ("<s>", "</s>")
    return np.array([vocabulary.start if w in boundaries else vocabulary.find(w) for w in words])


def speech_evidence(vocabulary: Vocabulary) -> tuple[Evidence, Evidence]:
    """What each of the speech model's entries adds to what backing off would give."""
    model, numbers = sphinx.read(), _speech_numbers(vocabulary)
    singles, pairs, triples = model.singles, model.pairs, model.triples
    order = np.argsort(ngrams.pack(pairs.words))
    keys = ngrams.pack(pairs.words)[order]

    before, word = pairs.words.T
    pair_odds = pairs.probability / singles.backoff[before] - singles.probability[word]
    backoff = ngrams.look_up(keys, pairs.backoff[order], ngrams.pack(triples.words[:, :2]), 1.0)
    shorter = ngrams.look_up(keys, pairs.probability[order], ngrams.pack(triples.words[:, 1:]), 0.0)
    triple_odds = triples.probability / backoff - shorter

    def evidence(words: Ints, odds: Floats) -> Evidence:
        rows = numbers[words]
        spans_sentences = (words[:, :-1] == model.vocabulary.index("</s>")).any(axis=1)
        kept = (odds > 0) & vocabulary.can_follow(rows) & ~spans_sentences
        return Evidence(ngrams.pack(rows[kept]), odds[kept])

    return evidence(pairs.words, pair_odds), evidence(triples.words, triple_odds)


def spoken_text(vocabulary: Vocabulary, speech: tuple[Evidence, Evidence]) -> Ints:
    """Triples from sentences that the speech model makes up, in runs of 24 words."""
    random = np.random.default_rng(0)
    layers = [Layer.pooled(n, [evidence], vocabulary) for n, evidence in enumerate(speech, 2)]
    rows = np.full((SPOKEN_WORDS // 24, 3), vocabulary.start)
    text = []
    for _ in range(24):
        word = np.searchsorted(np.cumsum(vocabulary.prior), random.random(len(rows)) * 0.999999)
        for layer in layers:
            context = ngrams.pack(rows[:, 4 - layer.length :])
            bounds = np.concatenate([[0], np.cumsum(layer.extra)])
            first, end = (np.searchsorted(layer.keys, context + n << ngrams.BITS) for n in (0, 1))
            entry = np.searchsorted(bounds, bounds[first] + random.random(len(rows)), "right") - 1
            drawn = layer.keys[entry.clip(max=len(layer.keys) - 1)] & ((1 << ngrams.BITS) - 1)
            word = np.where(entry < end, drawn, word)
        rows = np.column_stack([rows[:, 1:], word])
        text.append(rows[vocabulary.can_follow(rows)])
        rows[word == vocabulary.start] = vocabulary.start
    return np.concatenate(text)


def features(vocabulary: Vocabulary) -> Floats:
    """For each word: its common endings, capital and hyphen, how rare it is, and its vector."""
    words = vocabulary.spellings
    endings = Counter(word[-n:] for word in words[:30_000] for n in (1, 2, 3, 4) if len(word) > n)
    column = {ending: index for index, (ending, _) in enumerate(endings.most_common(ENDINGS))}
    table = np.zeros((vocabulary.size, ENDINGS + 6), np.float32)
    for number, word in enumerate(words):
        table[number, [column[word[-n:]] for n in (1, 2, 3, 4) if word[-n:] in column]] = 0.5
        table[number, ENDINGS:-2] = word[0].isupper(), "-" in word, np.log10(number + 1) / 4, 1
    table[-2:, -2:] = np.eye(2)
    meanings = np.pad(2 * gpt.word_vectors(words, MEANING), ((0, 2), (0, 0)))
    return np.concatenate([table, meanings], axis=1)


def edited_text(vocabulary: Vocabulary) -> Ints:
    """Triples from written English, which knows the things that speech and chat seldom name."""
    examples = vocabulary.triples(corpora.english_examples())
    # A phrase does not start and end as a sentence does.
    inner = examples[(examples[:, 1:] != vocabulary.start).all(axis=1)]
    return np.concatenate([inner, vocabulary.triples(corpora.english_game_text())])


def build() -> None:
    vocabulary = Vocabulary("en")
    speech = speech_evidence(vocabulary)
    chat = vocabulary.triples(corpora.english_chat())
    edited = edited_text(vocabulary)
    text = np.concatenate([chat, *[edited] * EDITED_REPEATS, spoken_text(vocabulary, speech)])
    net = network.compact(network.train(text, features(vocabulary), TRAINING), VECTORS)
    sources = [
        (speech, SPEECH_TRUST),
        (ngrams.counted(chat, vocabulary), CHAT_TRUST),
        (ngrams.counted(edited, vocabulary), EDITED_TRUST),
    ]
    layers = ngrams.merged(sources, vocabulary, net, ENTRIES)
    model_file.write("en", vocabulary, net, NETWORK_SHARE, layers)
