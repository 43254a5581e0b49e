"""Record the real program on a pty, and write the README's animation.

    pip install -r docs/scripts/requirements.txt
    cargo build --release && python docs/scripts/record_demo.py

It needs the DejaVu Sans Mono font (Debian's fonts-dejavu-core).
"""

import argparse
import os
import pty
import select
import subprocess
import tempfile
import termios
from collections.abc import Iterator
from pathlib import Path

import pyte
from PIL import Image
from render import DARK, LIGHT, Colours, picture

ROOT = Path(__file__).resolve().parents[2]
COLUMNS, ROWS = 80, 24
NUMBERS = "tel:+49-151-12345678\r+7 812 123-45-67\r+91 70690 12345 (Asha)\r+7 903 12345\r"
QUIET_SECONDS = 0.06
CLEAR, OPEN, BUILT_IN, NEXT_THEME = "\x15", "\x0f", "\x02", "\x1d"
# The menu's page of views.
VIEWS = "093"

Step = tuple[str, int]


def taps(keys: str, milliseconds: int = 230) -> Iterator[Step]:
    return ((key, milliseconds) for key in keys)


def presses(program: Path, mode: str, text: str) -> str:
    command: list[str | Path] = [program, "keys", "--mode", mode, text]
    return "".join(subprocess.check_output(command, text=True).split())


def storyboard(program: Path) -> Iterator[Step]:
    """What is sent, and how long the frame after it stays; 0 leaves the frame out."""
    # The three engines on the same keys.
    yield from taps("*43556,1")
    yield from taps("466", 420)
    yield ("3", 1500)
    yield ("*", 900)
    # Why each chose its word, on a small dictionary.
    yield (f"{CLEAR}{OPEN}dictionaries/samples/t9.txt\r", 0)
    yield ("", 0)
    yield (f"{VIEWS}4", 0)
    yield from taps("4355", 1300)
    yield ("6", 1600)
    # Smart on the handset, which is picked from the keypad's menu.
    yield (f"{CLEAR}{OPEN}{BUILT_IN}", 0)
    yield ("", 0)
    yield (f"//{VIEWS}3", 1000)
    yield (NEXT_THEME, 900)
    yield from taps(presses(program, "smart", "Thanks for the help, see you later "), 380)
    yield ("", 1300)
    # The numbers panel.
    yield ("\t", 500)
    yield (f"\x1b[200~{NUMBERS}\x1b[201~", 1500)
    yield from taps("+79161234567", 190)
    yield ("\r", 3000)


def record(program: Path, colours: Colours) -> Iterator[tuple[Image.Image, int]]:
    screen = pyte.Screen(COLUMNS, ROWS)
    stream = pyte.ByteStream(screen)
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (ROWS, COLUMNS))
    with tempfile.TemporaryDirectory() as home:
        environment = {"NINEKEY_HOME": home, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
        phone = subprocess.Popen(
            [program],
            cwd=ROOT,
            stdin=theirs,
            stdout=theirs,
            env=environment,
            start_new_session=True,
        )
        try:
            select.select([ours], [], [])
            for keys, milliseconds in [("", 2500), *storyboard(program)]:
                os.write(ours, keys.encode())
                select.select([ours], [], [], 2 if keys else 0)
                # With no keys, it waits until the lit key has gone out.
                while select.select([ours], [], [], QUIET_SECONDS if keys else 0.5)[0]:
                    stream.feed(os.read(ours, 1 << 16))
                if milliseconds:
                    yield picture(screen, colours), milliseconds
        finally:
            phone.kill()
            phone.wait()


def main() -> None:
    parser = argparse.ArgumentParser(description="Record the README's animation.")
    parser.add_argument("--program", type=Path, default=ROOT / "target/release/ninekey")
    parser.add_argument("--output", type=Path, default=ROOT / "docs/demo.gif")
    parser.add_argument("--light", action="store_true", help="as on a light terminal")
    options = parser.parse_args()
    frames = list(record(options.program.resolve(), LIGHT if options.light else DARK))
    # One palette for all frames lets each store only what changed.
    width, height = frames[0][0].size
    sheet = Image.new("RGB", (width, height * len(frames)))
    for position, (image, _) in enumerate(frames):
        sheet.paste(image, (0, position * height))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = (
        image.quantize(palette=palette, dither=Image.Dither.NONE) for image, _ in frames
    )
    durations = [milliseconds for _, milliseconds in frames]
    first.save(options.output, save_all=True, append_images=rest, duration=durations, loop=0)


if __name__ == "__main__":
    main()
