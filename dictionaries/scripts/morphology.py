"""Russian inflection and grammatical tags, from OpenCorpora's dictionary through pymorphy3."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import pymorphy3  # type: ignore[import-untyped]

PROPER = frozenset({"Name", "Surn", "Patr", "Geox", "Orgn", "Trad"})
MISSPELT = frozenset({"Erro", "Dist", "Init"})


@dataclass(frozen=True, slots=True)
class Reading:
    """One way to understand a written form."""

    spelling: str
    lemma: str
    tags: frozenset[str]
    likelihood: float
    listed: bool
    """The dictionary holds it; otherwise it is a guess from the ending."""

    @property
    def proper(self) -> bool:
        return bool(self.tags & PROPER)


@cache
def _analyser() -> Any:  # noqa: ANN401 (pymorphy3 has no type hints)
    return pymorphy3.MorphAnalyzer()


@cache
def readings(word: str) -> list[Reading]:
    """The likeliest first. An е in `word` may be read as ё."""
    return [
        Reading(parse.word, parse.normal_form, parse.tag.grammemes, parse.score, parse.is_known)
        for parse in _analyser().parse(word)
    ]


def inflections(lemma: str) -> list[tuple[str, frozenset[str]]]:
    """Every form of the words whose dictionary form is `lemma`, with its tags."""
    parses = [parse for parse in _analyser().parse(lemma) if parse.word == parse.normal_form]
    return [(form.word, form.tag.grammemes) for parse in parses for form in parse.lexeme]
