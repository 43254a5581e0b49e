"""A private IBus daemon with ninekey on it, and a text field that uses IBus's client library.

It needs the system's Python, which has `gi`. NINEKEY names a binary with the `desktop` feature.
"""

import os
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gi

gi.require_version("IBus", "1.0")
from gi.repository import Gio, GLib, IBus  # noqa: E402

__all__ = ["KEYPAD", "NINEKEY", "UNLOCKED", "Desktop", "Field", "IBus", "wait_until"]

NINEKEY = str(Path(os.environ.get("NINEKEY", "target/debug/ninekey")).resolve())
# Only a failing test waits this long, in seconds.
TIMEOUT = 60

KEYPAD = {c: 0xFF80 + ord(c) for c in "0123456789*+-./"} | {"\n": IBus.KEY_KP_Enter}
UNLOCKED_NAMES = [
    "Insert",
    "End",
    "Down",
    "Next",
    "Left",
    "Begin",
    "Right",
    "Home",
    "Up",
    "Prior",
    "Delete",
]
UNLOCKED = KEYPAD | {
    c: getattr(IBus, f"KEY_KP_{name}")
    for c, name in zip("0123456789.", UNLOCKED_NAMES, strict=True)
}


def wait_until(is_so: Callable[[], object], what: Callable[[], object] = str) -> None:
    deadline = time.monotonic() + TIMEOUT
    while True:
        while GLib.MainContext.default().iteration(False):
            pass
        if is_so():
            return
        assert time.monotonic() < deadline, f"waited in vain: {what()}"
        time.sleep(0.01)


class Desktop:
    """A home folder and the processes that run in it."""

    def __init__(self) -> None:
        self.folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.home = Path(self.folder.name) / "home"
        self.home.mkdir()
        self.socket = Path(self.folder.name) / "bus"
        self.env = {
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "HOME": str(self.home),
            "NINEKEY_HOME": str(self.home / "ninekey"),
            "IBUS_ADDRESS": f"unix:path={self.socket}",
        }
        self.processes: list[subprocess.Popen[str]] = []

    def close(self) -> None:
        for process in reversed(self.processes):
            process.terminate()
            process.communicate()
        self.folder.cleanup()

    def spawn(self, *command: str, **options: Any) -> subprocess.Popen[str]:
        self.processes.append(subprocess.Popen(command, env=self.env, text=True, **options))
        return self.processes[-1]

    def ninekey(self, *args: str) -> subprocess.CompletedProcess[str]:
        command = [NINEKEY, *args]
        return subprocess.run(
            command, env=self.env, text=True, capture_output=True, timeout=TIMEOUT
        )

    def start_daemon(self, panel: str = "disable", cache: str = "none") -> None:
        self.socket.unlink(missing_ok=True)
        options = [f"--panel={panel}", f"--cache={cache}", f"--address={self.env['IBUS_ADDRESS']}"]
        options += ["--config=disable", "--emoji-extension=disable"]
        self.daemon = self.spawn("ibus-daemon", *options, stderr=subprocess.DEVNULL)
        wait_until(self.socket.exists)
        flags = Gio.DBusConnectionFlags
        self.bus = Gio.DBusConnection.new_for_address_sync(
            self.env["IBUS_ADDRESS"], flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION
        )

    def start_engine(self, *args: str) -> None:
        self.engine = self.spawn(NINEKEY, "desktop", *args, stderr=subprocess.PIPE)
        self.wait_for_message("serving IBus")

    def wait_for_message(self, message: str) -> None:
        assert self.engine.stderr and any(message in line for line in self.engine.stderr), message

    def call(self, method: str, *strings: str) -> Any:
        args = GLib.Variant(f"({'s' * len(strings)})", strings)
        name, path = IBus.SERVICE_IBUS, IBus.PATH_IBUS
        return self.bus.call_sync(name, path, name, method, args, None, 0, -1).unpack()

    def has_engine(self) -> bool:
        try:
            return bool(self.call("GetGlobalEngine"))
        except GLib.Error:
            return False

    def has_focused_field(self) -> bool:
        try:
            # The daemon's own stand-in for "no field" is the first context.
            return not self.call("CurrentInputContext")[0].endswith("_1")
        except GLib.Error:
            return False


class Field:
    """An app's text field. Its cursor is at the end of `text`."""

    def __init__(self, desktop: Desktop, text: str = "", reports_text: bool = True) -> None:
        self.text, self.reports_text, self.max_length = text, reports_text, 10**6
        self.preedit = self.caption = ""
        self.rows: list[str] = []
        self.properties: list[str] = []
        self.deletions = 0
        (path,) = desktop.call("CreateInputContext", "test")
        self.context = IBus.InputContext.new(path, desktop.bus, None)
        can = IBus.Capabilite
        shown = can.PREEDIT_TEXT | can.AUXILIARY_TEXT | can.LOOKUP_TABLE | can.PROPERTY | can.FOCUS
        self.context.set_capabilities(shown | (can.SURROUNDING_TEXT if reports_text else 0))
        for signal in [
            "commit-text",
            "delete-surrounding-text",
            "forward-key-event",
            "update-preedit-text",
            "update-auxiliary-text",
            "update-lookup-table",
            "register-properties",
        ]:
            self.context.connect(signal, getattr(self, signal.replace("-", "_")))

    def focus(self) -> "Field":
        self.context.focus_in()
        self.settle()
        return self

    def settle(self) -> None:
        """Returns when the engine has answered all that came before, and knows the text."""
        for _ in range(2):
            self.send(IBus.KEY_Shift_L)

    def report_text(self) -> None:
        if self.reports_text:
            text, cursor = IBus.Text.new_from_string(self.text), len(self.text)
            self.context.set_surrounding_text(text, cursor, cursor)

    def send(self, symbol: int, state: int = 0) -> bool:
        """Presses and releases a key as a toolkit does. Returns whether the engine took it."""
        self.report_text()
        is_taken = bool(self.context.process_key_event(symbol, 0, state))
        release = state | IBus.ModifierType.RELEASE_MASK
        assert self.context.process_key_event(symbol, 0, release) == is_taken
        wait_until(lambda: True)
        if not is_taken and not state:
            written = "\n" if symbol == IBus.KEY_KP_Enter else IBus.keyval_to_unicode(symbol)
            self.text += written.strip("\0")
        return is_taken

    def press(self, keys: str, symbols: dict[str, int] = KEYPAD) -> "Field":
        for key in keys.replace(" ", ""):
            self.send(symbols[key])
        return self

    def commit_text(self, _: Any, text: Any) -> None:
        self.text = (self.text + text.get_text())[: self.max_length]

    def delete_surrounding_text(self, _: Any, offset: int, count: int) -> None:
        self.deletions += 1
        self.text = self.text[:offset] + self.text[offset:][count:]

    def forward_key_event(self, _: Any, symbol: int, _code: int, state: int) -> None:
        if symbol == IBus.KEY_BackSpace and not state & IBus.ModifierType.RELEASE_MASK:
            self.text = self.text[:-1]

    def update_preedit_text(self, _: Any, text: Any, _cursor: int, is_visible: bool) -> None:
        self.preedit = text.get_text() if is_visible else ""

    def update_auxiliary_text(self, _: Any, text: Any, is_visible: bool) -> None:
        self.caption = text.get_text() if is_visible else ""

    def update_lookup_table(self, _: Any, table: Any, is_visible: bool) -> None:
        rows = range(table.get_number_of_candidates() if is_visible else 0)
        cells = [(table.get_label(row), table.get_candidate(row)) for row in rows]
        self.rows = [f"{label.get_text()} {text.get_text()}".strip() for label, text in cells]

    def register_properties(self, _: Any, properties: Any) -> None:
        entries = [properties.get(at) for at in range(2)]
        self.properties = [entry.get_label().get_text() for entry in entries if entry]
