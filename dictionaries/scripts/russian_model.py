"""The Russian model: a network that knows agreement and government, under counted phrases."""

import corpora
import model_file
import morphology
import network
import ngrams
import numpy as np
from arrays import Floats
from ngrams import Evidence
from vocabulary import Vocabulary

ENTRIES = 100_000
VECTORS = 13_000
TRAINING = network.Training(epochs=4, own_vectors=3000, dropout=0.1, decay=0.07, rate=6e-3)
EVERYDAY_REPEATS = 3
PERSONAL = {"я", "ты", "мы", "мне", "меня", "тебе", "тебя", "нам", "нас"}
"""A sentence of the game with one of these is dialogue, and counts twice for the network."""

GAME_TRUST, EVERYDAY_TRUST, OPENINGS_TRUST = (0.55, 0.6), (1.3, 0.6), (50.0, 0.0)
"""What each source's odds are multiplied by: for pairs, and for triples."""
NETWORK_SHARE = 0.5

GRAMMEMES = """
    NOUN ADJF ADJS COMP VERB INFN PRTF PRTS GRND NUMR ADVB NPRO PRED PREP CONJ PRCL INTJ anim inan
    masc femn neut sing plur nomn gent datv accs ablt loct gen2 loc2 voct perf impf tran intr 1per
    2per 3per pres past futr impr incl actv pssv Name Surn Patr Geox Orgn Abbr Fixd Apro Anum Qual
    Ques Prnt Impe Af-p Sgtm Pltm Dmns Poss
""".split()  # noqa: SIM905
CASES = ["nomn", "gent", "datv", "accs", "ablt", "loct"]
GENDERS = ["masc", "femn", "neut", "plur"]
TRAITS = [
    *({grammeme} for grammeme in GRAMMEMES),
    *({kind, case, g} for kind in ("NOUN", "ADJF") for case in CASES for g in GENDERS),
    *({"NPRO", case} for case in CASES),
    *({"VERB", person, n} for person in ("1per", "2per", "3per", "impr") for n in ("sing", "plur")),
    *({kind, gender} for kind in ("past", "ADJS", "PRTS") for gender in GENDERS),
]
"""A word has a trait as far as its readings have all of the trait's tags."""
MEANING = 96
"""How many principal components of the word vectors are used."""


def features(vocabulary: Vocabulary) -> Floats:
    """For each word: its grammatical traits, its vector from the news, and that of its lemma."""
    vectors = corpora.russian_vectors()
    news = {corpora.fold(word): row for row, word in enumerate(corpora.russian_news_counts())}
    used = vectors[[news[word] for word in list(vocabulary.number)[:30_000] if word in news]]
    used, mean = used - used.mean(axis=0), used.mean(axis=0)
    axes = np.linalg.eigh((used.T @ used).astype(np.float64))[1][:, -MEANING:]
    meanings = (vectors - mean) @ (2 * axes).astype(np.float32)

    by_tags: dict[frozenset[str], Floats] = {}
    table = np.zeros((vocabulary.size, len(TRAITS) + 2 * MEANING + 4), np.float32)
    for number, word in enumerate(vocabulary.number):
        traits, own, lemma, other = np.split(
            table[number], np.cumsum([len(TRAITS), MEANING, MEANING])
        )
        readings = morphology.readings(word)
        for reading in readings:
            if reading.tags not in by_tags:
                by_tags[reading.tags] = np.array([t <= reading.tags for t in TRAITS], np.float32)
            traits += reading.likelihood * by_tags[reading.tags]
        # The root lets a less likely reading still show.
        traits[:] = np.sqrt(traits) / 2
        for part, form in (own, word), (lemma, corpora.fold(readings[0].lemma)):
            if form in news:
                part[:] = meanings[news[form]]
        other[:2] = word.endswith(("ся", "сь")), np.log10(number + 1) / 4
    table[-2:, -2:] = np.eye(2)
    return table


def openings(vocabulary: Vocabulary) -> tuple[Evidence, Evidence]:
    """Which words open a line of subtitles. It says nothing about triples."""
    shares = corpora.shares(corpora.spellchecker_counts("ru"))
    # The source leaves out these prepositions, which open lines about as often as they occur.
    shares |= {word: vocabulary.prior[vocabulary.find(word)] for word in "вск"}
    rows = np.array([(vocabulary.start, vocabulary.find(word)) for word in shares])
    pairs = Evidence(ngrams.pack(rows), np.array(list(shares.values())))
    return pairs, Evidence(np.zeros(0, np.int64), np.zeros(0))


def build() -> None:
    vocabulary = Vocabulary("ru")
    game = vocabulary.triples(corpora.russian_game_text())
    everyday = vocabulary.triples(corpora.russian_everyday_text())
    dialogue = (s for s in corpora.russian_game_text() if PERSONAL & set(map(corpora.fold, s)))
    text = np.concatenate([game, vocabulary.triples(dialogue), *[everyday] * EVERYDAY_REPEATS])
    net = network.compact(network.train(text, features(vocabulary), TRAINING), VECTORS)
    sources = [
        (ngrams.counted(game, vocabulary), GAME_TRUST),
        (ngrams.counted(everyday, vocabulary), EVERYDAY_TRUST),
        (openings(vocabulary), OPENINGS_TRUST),
    ]
    layers = ngrams.merged(sources, vocabulary, net, ENTRIES)
    model_file.write("ru", vocabulary, net, NETWORK_SHARE, layers)
