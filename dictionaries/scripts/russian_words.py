"""The Russian word list: weights from subtitles and news, forms and capitals from OpenCorpora."""

import re
from collections import Counter, defaultdict

import corpora
import morphology
import numpy as np
import offensive
import wordlist
from corpora import fold
from morphology import Reading

SIZE = 310_000
SUBTITLES, NEWS, GAME = 0.8, 0.17, 0.03
NAME_DISCOUNT = 0.5
"""Films and news name their people far more often than anyone else would."""
INFLECTED = 0.03
"""The share of a lemma's uses that is spread over all its forms, seen or not."""
SECOND_SPELLING = 0.15
"""The share of its uses that earns a word's rarer spelling (`все`, `всё`) a line."""

SHAPE = re.compile(r"[а-яё]+(?:-[а-яё]+)*")
FILLER = re.compile(r".*(.)\1\1.*|(.{1,2})-\2.*|[мэ]+|.(-.)+")
SHORT_WORDS = """
    а б в ж и к о с у я ад ай ах аж бы во вы да до ее ей ем еж же за из ил им их ко ли ль мы на не
    ни но ну об ой ок он от ох по со та те то ту ты уж ум ус ух фу ха хм че эй эх юг яд ел ам ас
    уф ща рф тв см км кг
""".split()  # noqa: SIM905
"""The only words of one or two letters: the rest are initials and fragments."""
CHAT_WORDS = """
    ага ахаха блин ватсап видос вайфай го инстаграм лайк лайки лайков лол норм окей ок плиз пост
    прив репост селфи смс спс ссылка телеграм угу фотка фотки фотку фоток чат чё щас ютуб
""".split()  # noqa: SIM905
CHAT_WORD_SHARE = 3e-6
"""The least share of a word that people type more often than films or news use it."""
RARE_FORMS = frozenset({"Arch", "Infr", "Abbr", "V-ey", "V-oy", "V-ej", "V-be", "V-bi", "Cmp2"})
INFLECTING = frozenset(
    """
    NOUN ADJF ADJS COMP VERB INFN PRTF PRTS GRND sing plur nomn gent datv accs ablt loct voct gen2
    loc2 1per 2per 3per past pres futr impr masc femn neut actv pssv Supr perf impf anim
    """.split()  # noqa: SIM905
)


def _listed(word: str) -> list[Reading]:
    return [r for r in morphology.readings(word) if r.listed and not r.tags & morphology.MISSPELT]


def _name_scores(words: list[str]) -> dict[str, float]:
    """How like a name each word of the news is, by a linear fit to the dictionary's names."""
    news = list(corpora.russian_news_counts())
    vectors = corpora.russian_vectors()
    row = {word: index for index, word in enumerate(news)}
    kinds = {row[w]: {r.proper for r in _listed(w)} for w in words if w in row}
    labels = {index: float(*kind) for index, kind in kinds.items() if len(kind) == 1}
    known = vectors[list(labels)].astype(np.float64)
    fit = np.linalg.solve(known.T @ known, known.T @ (np.array(list(labels.values())) - 0.5))
    return dict(zip(news, (vectors @ fit + 0.5).tolist(), strict=True))


def _written(reading: Reading) -> str:
    if not reading.proper:
        return reading.spelling
    if "Abbr" in reading.tags:
        return reading.spelling.upper()
    return reading.spelling.title().replace("-На-", "-на-")


def _spellings(word: str, named: bool, dotted: dict[str, int]) -> dict[str, float]:
    """The spellings of a word that the dictionary holds, with their shares."""
    parts: dict[str, float] = defaultdict(float)
    named = named and not any("ADVB" in reading.tags for reading in _listed(word))
    for reading in _listed(word):
        # Almost any noun is also somebody's surname.
        doubt = 0.001 if reading.proper and not named else 1.0
        # Half of all writers leave out the dots, so each ё seen stands for two.
        with_dots = min(0.95, 2 * dotted.get(reading.spelling, 0) / dotted.get(word, 1) + 0.05)
        dots = with_dots if "ё" in reading.spelling else 0.5
        parts[_written(reading)] += reading.likelihood * doubt * dots
    least = SECOND_SPELLING * sum(parts.values())
    kept = {form: part for form, part in parts.items() if part >= min(least, max(parts.values()))}
    return corpora.shares(kept)


def _inflected(shares: dict[str, float]) -> dict[str, float]:
    """What each form's share would be if every lemma used its cases and tenses as others do."""
    lemmas: dict[str, float] = defaultdict(float)
    slots: dict[frozenset[str], float] = defaultdict(float)
    for word, share in shares.items():
        for reading in _listed(word):
            if not reading.proper:
                lemmas[reading.lemma] += share * reading.likelihood
                # The root keeps the few commonest words from deciding for all.
                slots[reading.tags & INFLECTING] += share**0.5 * reading.likelihood
    expected: dict[str, float] = defaultdict(float)
    for lemma, share in lemmas.items():
        if share < 1e-7:
            continue
        forms = [
            (fold(form), slots[tags & INFLECTING] ** 1.5)
            for form, tags in morphology.inflections(lemma)
            if not tags & (RARE_FORMS | morphology.MISSPELT | morphology.PROPER)
        ]
        total = sum(part for _, part in forms) or 1.0
        for form, part in forms:
            expected[form] += min(share, 1e-4) * part / total
    return expected


def _folded_shares(counts: dict[str, int]) -> dict[str, float]:
    folded: dict[str, float] = defaultdict(float)
    for word, count in counts.items():
        if SHAPE.fullmatch(word):
            folded[fold(word)] += count
    return corpora.shares(folded)


def _slur_forms() -> set[str]:
    forms = {form for slur in offensive.RUSSIAN_SLURS for form, _ in morphology.inflections(slur)}
    # The dictionary lacks the coarsest, and its guess at their endings may be wrong.
    endings = ["", "а", "у", "ом", "е", "ы", "и", "ов", "ам", "ами", "ах"]
    nouns = [slur for slur in offensive.RUSSIAN_SLURS if slur[-1] in "дкнрсч"]
    forms |= {*offensive.RUSSIAN_SLURS, *(noun + ending for noun in nouns for ending in endings)}
    return forms | {fold(form) for form in forms}


def build() -> None:
    subtitle_counts = corpora.subtitle_counts("ru")
    subtitles = _folded_shares(subtitle_counts)
    news = _folded_shares(corpora.russian_news_counts())
    # An agency's name and its jargon are not everyday words, however often it prints them.
    news = {word: min(share, 10 * subtitles.get(word, 0) + 1e-5) for word, share in news.items()}
    game = _folded_shares(Counter(w.lower() for s in corpora.russian_game_text() for w in s))
    counted = {
        word: SUBTITLES * subtitles.get(word, 0)
        + NEWS * news.get(word, 0)
        + GAME * game.get(word, 0)
        for word in sorted({*subtitles, *news, *game})
    }
    chat_words = {fold(word): word for word in CHAT_WORDS}
    for word in chat_words:
        counted[word] = max(counted.get(word, 0), CHAT_WORD_SHARE)
    name_scores = _name_scores(list(counted))
    inflected = _inflected(counted)

    shares: dict[str, float] = {}
    for word in sorted({*counted, *inflected}):
        share = counted.get(word, 0) + INFLECTED * inflected.get(word, 0)
        junk = word not in SHORT_WORDS if len(word) < 3 else FILLER.fullmatch(word)
        if share < 1e-9 or not SHAPE.fullmatch(word) or junk and word not in chat_words:
            continue
        if offensive.OBSCENE.search(word):
            share *= offensive.OBSCENE_DISCOUNT
        name_score = name_scores.get(word, 0.0)
        if word in chat_words:
            spellings = {chat_words[word]: 1.0}
        elif _listed(word):
            spellings = _spellings(word, name_score > 0.5 and share < 3e-4, subtitle_counts)
        elif word in subtitles and word in name_scores and len(word) > 3 and share > 1e-7:
            # Newer than the dictionary, and found in two independent sources.
            name = word.title() if re.search("[аеиоуыэюя]", word) else word.upper()
            spellings = {name if name_score > 0.45 else word: 1.0}
        else:
            continue
        for form, part in spellings.items():
            shares[form] = share * part * (1 if form.islower() else NAME_DISCOUNT)

    kept = sorted(shares, key=lambda word: (-shares[word], word))[:SIZE]
    wordlist.write("ru", {word: shares[word] for word in kept}, _slur_forms())
