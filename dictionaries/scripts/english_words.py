"""The English word list: weights from speech, chat and subtitles, spelling from SCOWL."""

import re
import unicodedata
from collections import Counter, defaultdict

import corpora
import offensive
import sphinx
import wordlist
from sources import SCOWL

SIZE = 106_000
SPEECH, CHAT, SUBTITLES = 0.4, 0.25, 0.35

COMMON_LEVEL = 60
"""SCOWL lists up to this size hold words that need no further proof."""
NAME_SHARE = 5e-8
"""The least share of a name that SCOWL lacks."""
SECOND_SPELLING = 0.15
"""The share of its uses that earns a word's rarer spelling (`Bill`, `bill`) a line."""

SHAPE = re.compile(r"[a-z]+(?:['-][a-z]+)*")
FILLER = re.compile(r"u+h+|u+m+|e+r+m*|m+|m+h+m+|h+m{3,}|a+h{2,}|o+h{2,}|.*(.)\1\1.*|(uh|um|mm)-.*")
NOT_WORDS = """
    im dont thats didnt doesnt isnt ive youre theyre whats havent wasnt wouldnt couldnt shouldnt
    arent theres hes shes youve youll ain don didn doesn isn wasn weren wouldn couldn shouldn aren
    hasn hadn mustn needn ll ve re de la le el en et da di du na ta th st nd rd em ya ing que
""".split()  # noqa: SIM905
CHAT_WORDS = """
    a I OK TV Mr Mrs Ms Dr pm vs etc lol haha hahaha omg btw idk tbh brb imo fyi asap thx pls
    gonna wanna gotta kinda sorta dunno lemme gimme y'all yeah yep yup nope hmm ugh aw oops yay
    wifi Wi-Fi emoji emojis selfie selfies app apps email emails e-mail online Covid Netflix
    WhatsApp TikTok YouTube Instagram Snapchat Spotify iPhone iPad Reddit Uber Don PhD ill
    ad ah am an as at ax be by do eh ex go ha he hi if in is it ma me my no of oh on or ow ox pa pi
    so to up us we yo ID UK US EU UN PC CD DJ AI LA DC Al Ed Jo
    I'd what'd where'd there'd when'd there'll what're who're c'mon else's uh um er hm hmmm ahh ohh
    heh hehe hahahaha aww woah meh argh alrighty uh-huh uh-oh bye-bye cuz bot dev donut donuts snuck
    momma aunty cyber sci-fi hip-hop e-mails non-stop backend frontend MacBook iPads iPhones iOS
    Xbox Gmail Photoshop Minecraft CPU IBM GPA HR PR OS VR NY Mt Jr Ali Zoe Eli Ana Ava Jen Kai Raj
""".split()  # noqa: SIM905
"""Everyday words that SCOWL lacks, and the only words of one or two letters."""


def plain(word: str) -> str:
    """Lower case without accents, as the sources count words."""
    return re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFD", word.lower()))


def _scowl() -> dict[str, dict[str, int]]:
    """For each plain word, its spellings and the smallest list that holds each."""
    spellings: dict[str, dict[str, int]] = defaultdict(dict)
    for path in sorted(SCOWL.file("usr/share/dict/scowl").iterdir()):
        name, level = path.name.split(".")
        dialect = name.split("-")[0]
        if dialect in ("english", "american", "british", "variant_1") and int(level) <= 80:
            for word in path.read_text("utf-8").split():
                known = spellings[plain(word)]
                known[word] = min(int(level), known.get(word, 100))
    return spellings


class _Speller:
    """Decides whether a counted string is a word, and how people write it."""

    def __init__(self, speech: dict[str, float], subtitles: dict[str, int]) -> None:
        self.scowl = _scowl()
        self.speech = speech
        self.listed: dict[str, list[str]] = defaultdict(list)
        for word in CHAT_WORDS:
            self.listed[plain(word)].append(word)
        self.subtitles = subtitles
        self.lower_case = corpora.spellchecker_counts("en")
        self.lower_case_scale = subtitles["of"] / self.lower_case["of"]
        self.mid_sentence = Counter(w for words in corpora.english_chat() for w in words[1:])

    def spellings(self, word: str, sources: int, share: float) -> dict[str, float]:
        """The word's spellings with their shares; none if it is junk."""
        if word in self.listed:
            return self._split(word, self.listed[word])
        if len(word) < 3 or word in NOT_WORDS or FILLER.fullmatch(word):
            return {}
        if "-" in word:
            return self._compound(word) if share > 3e-8 else {}
        known = self.scowl.get(word, {})
        level = min(known.values(), default=100)
        if not known:
            return {word.capitalize(): 1.0} if self._is_name(word, share) else {}
        if not self._proven(word, level, sources, share):
            return {}
        usual = [form for form in known if known[form] <= max(level, COMMON_LEVEL)]
        return self._split(word, sorted(usual, key=lambda form: (known[form], form.isascii())))

    def _is_name(self, word: str, share: float) -> bool:
        """What both edited sources hold and SCOWL lacks is a name, unless chat shows otherwise."""
        is_shaped = len(word) > 3 and word.isalpha() and re.search("[aeiouy]", word) is not None
        is_clipped = word.endswith("in") and f"{word}g" in self.scowl
        is_lower_case = self.mid_sentence[word] > 2 * self.mid_sentence[word.capitalize()] + 1
        is_coarse = offensive.OBSCENE.search(word) is not None
        is_common = word in self.speech and word in self.subtitles and share > NAME_SHARE
        return is_shaped and is_common and not (is_clipped or is_lower_case or is_coarse)

    @staticmethod
    def _proven(word: str, level: int, sources: int, share: float) -> bool:
        if word.endswith("'s"):
            return level <= 70 and share > 1e-7 and len(word) > 3
        # Most short strings are an abbreviation of something, and they crowd the keys.
        if len(word) == 3 or not re.search("[aeiouy]", word):
            return level <= 35 and share > 1e-7 or level <= 70 and sources == 3 and share > 1e-6
        if level <= COMMON_LEVEL:
            return True
        return level <= 80 and (sources >= 2 or level <= 70 and sources == 1 and len(word) > 5)

    def _compound(self, word: str) -> dict[str, float]:
        parts = word.split("-")
        stammer = parts[1].startswith(parts[0]) or len(parts[0]) == 1 and parts[0] not in "tuvx"
        levels = [self.scowl.get(part, {}).get(part, 100) for part in parts]
        # A compound that speech also holds may stand beside its spelling as one word.
        is_doubled = word.replace("-", "") in self.scowl and word not in self.speech
        if stammer or len(parts[-1]) < 2 or max(levels) > 40 or is_doubled:
            return {}
        return {word.capitalize() if len(parts[0]) == 1 else word: 1.0}

    def _split(self, word: str, forms: list[str]) -> dict[str, float]:
        lower = next((form for form in forms if form.islower()), None)
        capitals = [form for form in forms if not form.islower()]
        if not capitals:
            return {forms[0]: 1.0}
        capital = max(capitals, key=lambda form: (self.mid_sentence[form], form.istitle()))
        if lower is None:
            return {capital: 1.0}
        # Subtitles give a first guess, which is too high for words that open sentences.
        seen_lower = self.lower_case.get(word, 0) * self.lower_case_scale
        guess = max(0.0, 1 - 1.5 * seen_lower / self.subtitles.get(word, 1))
        # People leave out half of the capitals when they chat.
        capitalised, uses = self.mid_sentence[capital], self.mid_sentence[lower]
        share = min(0.97, (2 * capitalised + 10 * guess) / (capitalised + uses + 10))
        if share < SECOND_SPELLING:
            return {lower: 1.0}
        if share > 1 - SECOND_SPELLING and self.scowl[word].get(lower, 100) > 35:
            return {capital: 1.0}
        return {lower: 1 - share, capital: share}


def build() -> None:
    model = sphinx.read()
    speech = dict(zip(model.vocabulary, model.singles.probability.tolist(), strict=True))
    speech = corpora.shares({word: p for word, p in speech.items() if SHAPE.fullmatch(word)})
    chat = corpora.shares(Counter(w.lower() for words in corpora.english_chat() for w in words))
    subtitle_counts = corpora.subtitle_counts("en")
    subtitles = corpora.shares(subtitle_counts)
    speller = _Speller(speech, subtitle_counts)

    shares: dict[str, float] = {}
    for word in sorted({*speech, *chat, *subtitles, *speller.scowl, *speller.listed}):
        if not SHAPE.fullmatch(word):
            continue
        share = SPEECH * speech.get(word, 0) + CHAT * chat.get(word, 0)
        # The subtitle counts cut words at apostrophes, so `won` holds `won't` too.
        if "'" in word or f"{word}'t" in speech:
            share /= SPEECH + CHAT
        else:
            share += SUBTITLES * subtitles.get(word, 0)
        if offensive.OBSCENE.search(word):
            share *= offensive.OBSCENE_DISCOUNT
        sources = sum(word in source for source in (speech, chat, subtitles))
        # Among words that no source counts, those of SCOWL's smaller lists are the commoner.
        floor = 1e-7 / min(speller.scowl.get(word, {}).values(), default=10)
        for spelling, part in speller.spellings(word, sources, share).items():
            shares[spelling] = (share + floor) * part

    kept = sorted(shares, key=lambda word: (-shares[word], len(word), word))[:SIZE]
    wordlist.write("en", {word: shares[word] for word in kept}, offensive.english_slur_forms())
