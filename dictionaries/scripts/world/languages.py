"""What each language is called in the sources, and how its words are written."""

import json
import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property

from layouts import layout_file

WORD = re.compile(r"\w+(?:['·-]\w+)*")


@dataclass(frozen=True)
class Language:
    code: str
    english_name: str
    one_letter_words: str
    """Subtitles are full of stray letters, so the real one-letter words are listed."""
    locales: str
    """Its locales in the games and in Faker, where they are more than its code."""
    hunspell: str = ""
    respellings: str = ""
    """Pairs of letters: a wrong one that old encodings left in the sources, and the right one."""
    clipped: tuple[str, ...] = ()
    """Words that end in an apostrophe and lean on no other."""

    @cached_property
    def letters(self) -> str:
        layout = json.loads(layout_file(self.code).read_bytes())
        return "".join([*layout["keys"].values(), *layout.get("ligatures", {})])

    @cached_property
    def elisions(self) -> frozenset[str]:
        return frozenset(json.loads(layout_file(self.code).read_bytes()).get("elisions", []))

    @cached_property
    def _writable(self) -> re.Pattern[str]:
        letters = f"[{self.letters}]+"
        return re.compile(f"{letters}(?:['-]{letters}|(?<=l)·{letters})*")

    def can_write(self, word: str) -> bool:
        head, mark, tail = word.partition("'")
        if head + mark in self.elisions or word in self.clipped:
            return not tail
        return len(word) < 30 and bool(self._writable.fullmatch(word))

    @cached_property
    def _bare_letters(self) -> dict[int, str]:
        return {ord(letter): unicodedata.normalize("NFD", letter)[0] for letter in self.letters}

    def without_accents(self, word: str) -> str:
        return word.translate(self._bare_letters)

    def tidy(self, text: str) -> str:
        text = unicodedata.normalize("NFC", text).replace("’", "'").replace("ʼ", "'")
        for at in range(0, len(self.respellings), 2):
            text = text.replace(self.respellings[at], self.respellings[at + 1])
        # Lower case that was made without Turkish rules leaves the dot of İ behind.
        return text.replace("\u00ad", "").replace("i\u0307", "i")

    def lower(self, word: str) -> str:
        return (word.replace("I", "ı").replace("İ", "i") if self.code == "tr" else word).lower()

    def capitalised(self, word: str) -> str:
        if self.code == "nl" and word.startswith("ij"):
            return "IJ" + word[2:]
        return ("İ" if self.code == "tr" and word[0] == "i" else word[0].upper()) + word[1:]

    def words_of(self, sentence: str) -> list[str]:
        """An elided word such as the `l'` of `l'ami` is a word of its own."""
        if not self.elisions or "'" not in sentence:
            return WORD.findall(sentence)
        words = []
        for word in WORD.findall(sentence):
            head, mark, tail = word.partition("'")
            words += [head + mark, tail] if head.lower() + mark in self.elisions else [word]
        return [f"{word}'" if f"{word}'" in self.clipped else word for word in words]


LANGUAGES = {
    language.code: language
    for language in [
        Language("bg", "bulgarian", "авеийосуя", "bg_BG"),
        Language("ca", "catalan", "aio", "", "ca"),
        Language("cs", "czech", "aikosuvz", "cs_CZ"),
        Language("da", "danish", "iøå", "da_DK", "da_DK"),
        Language("de", "german", "", "de_DE"),
        Language("el", "greek", "ηήο", "el_GR", "el_GR", "µμ"),
        Language("es", "spanish", "aeouy", "es_ES", "es_ES"),
        Language("et", "estonian", "", "et_EE", "et_EE"),
        Language("fi", "finnish", "", "fi_FI"),
        Language("fr", "french", "aày", "fr_FR", "fr"),
        Language("hr", "croatian", "aikosu", "hr_HR", "hr_HR", "èčæćðđ"),
        Language("hu", "hungarian", "aeős", "hu_HU", "hu_HU", "õőûűôő"),
        Language("id", "indonesian", "", "id_ID", "id_ID"),
        Language("it", "italian", "aeèio", "it_IT", clipped=("po'",)),
        Language("lt", "lithuanian", "įo", "lt_LT", "lt_LT"),
        Language("lv", "latvian", "", "lv_LV", "lv_LV"),
        Language("mk", "macedonian", "аеиѝ", "", respellings="èѐìѝ"),
        Language("nl", "dutch", "u", "nl_NL", "nl"),
        Language("no", "norwegian", "iå", "nb no_NO"),
        Language("pl", "polish", "aiouwz", "pl_PL", "pl_PL"),
        Language("pt", "portuguese", "aàeéo", "pt_BR pt_PT", "pt_BR pt_PT"),
        Language("ro", "romanian", "aeo", "ro_RO", "ro_RO", "şșţțŞȘŢȚãăºșþț"),
        Language("sk", "slovak", "aikosuvz", "sk_SK", "sk_SK"),
        Language("sl", "slovenian", "akosvz", "sl_SI", "sl_SI", "èč"),
        Language("sv", "swedish", "iö", "sv_SE", "sv_SE"),
        Language("tr", "turkish", "o", "tr_TR", "tr_TR", "ýıþşðğ"),
        Language("uk", "ukrainian", "абвєжзійоуя", "uk_UA", "uk_UA"),
    ]
}
