"""Rebuilds the built-in dictionaries. dictionaries/README.md says how to run it."""

import argparse

import english_model
import english_words
import russian_model
import russian_words

STEPS = {
    "en-words": english_words.build,
    "en-model": english_model.build,
    "ru-words": russian_words.build,
    "ru-model": russian_model.build,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("steps", nargs="*", help=f"any of {', '.join(STEPS)}; all by default")
    chosen = parser.parse_args().steps or list(STEPS)
    if unknown := set(chosen) - set(STEPS):
        parser.error(f"no such step: {', '.join(sorted(unknown))}")
    for name, step in STEPS.items():
        if name in chosen:
            step()


if __name__ == "__main__":
    main()
