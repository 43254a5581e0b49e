"""Inflected forms that the sources lack, guessed by analogy and confirmed by a spelling dictionary.

If most stems that take one ending also take another, a stem that was seen with the first probably
has the second too.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np

SEEDS = 50_000
ENDINGS = 900
MAX_ENDING = 7
MIN_STEM = 3


def likeliest(shares: dict[str, float], count: int) -> Iterator[str]:
    """About `count` forms that `shares` lacks, the likeliest first. `shares` is heaviest first."""
    by_stem: dict[str, dict[str, float]] = defaultdict(dict)
    for word in [word for word in shares if word.islower() and word.isalpha()][:SEEDS]:
        for cut in range(max(MIN_STEM, len(word) - MAX_ENDING), len(word) + 1):
            by_stem[word[:cut]][word[cut:]] = shares[word]
    # A stem is where words part: its endings start with different letters.
    stems = [stem for stem, found in by_stem.items() if len({end[:1] for end in found}) > 1]
    uses = Counter(ending for stem in stems for ending in by_stem[stem])
    endings = [ending for ending, _ in uses.most_common(ENDINGS)]
    column = {ending: at for at, ending in enumerate(endings)}

    weights = np.zeros((len(stems), len(endings)), np.float32)
    for row, stem in enumerate(stems):
        for ending in by_stem[stem].keys() & column.keys():
            weights[row, column[ending]] = by_stem[stem][ending]
    seen = (weights > 0).astype(np.float32)
    together = seen.T @ seen
    follows = together / (together.diagonal()[:, None] + 20)
    scores = np.sqrt(weights) @ follows**2 * (1 - seen)

    best = np.argpartition(-scores, count, axis=None)[:count]
    best = best[np.lexsort((best, -scores.flat[best]))]
    forms = (stems[at // len(endings)] + endings[at % len(endings)] for at in best.tolist())
    return (form for form in dict.fromkeys(forms) if form not in shares)


def negated(shares: dict[str, float]) -> dict[str, float]:
    """Verbs with the prefix `ne`, where that is missing. A verb is told by its last letters: most
    common words that end in them have such a form."""
    words = [word for word in shares if word.islower() and len(word) > 3][:SEEDS]
    plain = [word for word in words if not word.startswith("ne")]
    common = plain[: SEEDS // 5]
    endings = Counter(word[-3:] for word in common)
    negatable = Counter(word[-3:] for word in common if f"ne{word}" in shares)
    verbs = (word for word in plain if negatable[word[-3:]] > 1 + 0.3 * endings[word[-3:]])
    return {f"ne{verb}": shares[verb] * 0.04 for verb in verbs if f"ne{verb}" not in shares}
