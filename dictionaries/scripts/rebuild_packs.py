"""Rebuilds the language packs. dictionaries/README.md says how to run it."""

import argparse
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

import added_words
from layouts import layout_file
from sources import CACHE, DICTIONARIES
from wordlist import PER
from world import emoji, packages, slurs, words
from world.languages import LANGUAGES, Language

TRAINED = ["en", "ru"]
"""`rebuild.py` makes the words and models of these."""
OWN_WORK = "Everyday sentences, texting words and the list of slurs: model-written for ninekey."
LICENCE = (
    "The pack holds words and statistics, and none of the sources' text. As an adaptation of them "
    f"it is under CC BY-SA 4.0, {packages.LINKS['CC BY-SA 4.0']}"
)


def write_lines(path: Path, lines: Iterable[str]) -> None:
    path.write_text("".join(f"{line}\n" for line in lines), "utf-8")


def prepare_trained(code: str, folder: Path) -> None:
    weights, model = added_words.extended(code)
    write_lines(folder / "words.txt", (f"{word}\t{weight}" for word, weight in weights.items()))
    (folder / "model.bin").write_bytes(model)
    for name in ("shunned.txt", "credits.txt", "emoji.txt.gz"):
        shutil.copy(DICTIONARIES / code / name, folder)


def prepare(language: Language, folder: Path) -> None:
    prepared = words.prepare(language)
    weights = (f"{word}\t{max(round(share * PER), 1)}" for word, share in prepared.shares.items())
    write_lines(folder / "words.txt", weights)
    write_lines(folder / "shunned.txt", slurs.among(language, prepared.shares))
    write_lines(folder / "text.txt", prepared.sentences)
    write_lines(folder / "emoji.txt", emoji.names(language.code))
    write_lines(folder / "credits.txt", [*packages.take_credits(), OWN_WORK, LICENCE])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", help="the languages; all by default")
    parser.add_argument(
        "--ninekey", type=Path, help="the program; without it, inputs are only made"
    )
    arguments = parser.parse_args()
    if unknown := set(arguments.codes) - {*TRAINED, *LANGUAGES}:
        parser.error(f"no such language: {', '.join(sorted(unknown))}")
    emoji.write_groups()
    for code in arguments.codes or [*TRAINED, *LANGUAGES]:
        folder = CACHE / "inputs" / code
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copy(layout_file(code), folder / "layout.json")
        if code in TRAINED:
            prepare_trained(code, folder)
        else:
            prepare(LANGUAGES[code], folder)
        print(folder, flush=True)
        if arguments.ninekey:
            pack = DICTIONARIES / "packs" / f"{code}.pack"
            subprocess.run(
                [arguments.ninekey, "languages", "build", folder, "-o", pack], check=True
            )


if __name__ == "__main__":
    main()
