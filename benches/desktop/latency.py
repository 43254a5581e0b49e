"""Times a key through ninekey's engine and through IBus's own, which does nothing with the keypad.

cargo build --release --features desktop
NINEKEY=target/release/ninekey PYTHONPATH=tests/desktop /usr/bin/python3 benches/desktop/latency.py
"""

import statistics
import subprocess
import time
from pathlib import Path

from harness import KEYPAD, NINEKEY, Desktop, Field, IBus, wait_until

ENGINES = ["xkb:us::eng", "ninekey"]
ROUNDS = 5


def presses(desktop: Desktop) -> str:
    text = Path("tests/smart/everyday-en.txt").read_text().splitlines()[0]
    keys = subprocess.check_output([NINEKEY, "keys", "--mode", "t9", text], env=desktop.env)
    return "".join(key for key in keys.decode() if key in "123456789.")


def time_keys(field: Field, keys: str) -> list[float]:
    """Milliseconds from sending each key to its reply, which comes after all its signals."""
    times = []
    for key in keys:
        field.report_text()
        start = time.perf_counter()
        field.context.process_key_event(KEYPAD[key], 0, 0)
        times.append(1000 * (time.perf_counter() - start))
        field.context.process_key_event(KEYPAD[key], 0, IBus.ModifierType.RELEASE_MASK)
        wait_until(lambda: True)
    return times


def main() -> None:
    desktop = Desktop()
    try:
        desktop.start_daemon()
        desktop.start_engine()
        keys, field = presses(desktop), Field(desktop)
        # As on a desktop, the table goes to the panel and not to the app.
        can = IBus.Capabilite
        field.context.set_capabilities(can.PREEDIT_TEXT | can.FOCUS | can.SURROUNDING_TEXT)
        field.focus()
        times: dict[str, list[float]] = {engine: [] for engine in ENGINES}
        for engine in ENGINES * ROUNDS:
            desktop.call("SetGlobalEngine", engine)
            field.settle()
            times[engine] += time_keys(field, keys)
        assert len(field.text.split()) > ROUNDS, "nothing was typed"
        for engine, taken in times.items():
            median, slow = statistics.median(taken), statistics.quantiles(taken, n=100)[-1]
            print(f"{engine:12} {len(taken)} keys: median {median:.2f} ms, 99% {slow:.2f} ms")
    finally:
        desktop.close()


if __name__ == "__main__":
    main()
