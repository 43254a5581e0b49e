"""Real key events into real apps, under Xvfb. SCREENSHOTS names a folder for pictures of them."""

import http.server
import os
import shutil
import subprocess
import sys
import threading
import unittest
from pathlib import Path

from harness import Desktop, wait_until

BROWSERS = "BROWSERS" in os.environ

CODES = dict(zip("789456123", [79, 80, 81, 83, 84, 85, 87, 88, 89], strict=True))
CODES |= {"0": 90, ".": 91, "*": 63, "-": 82, "+": 86, "/": 106}

# Each step's keys, and how the finished text ends after them.
STEPS = [
    ("4 1", "I "),
    ("9455 1", "will "),
    ("2255 1", "call "),
    ("9 8 - 68 . 1", "you. "),
    ("733 1", "See "),
    ("968 1", "See you "),
    ("7666 0", "soon "),
    ("0 1 4", "soon!"),
    ("1", "soon! "),
]
# Only an app that reports its text lets "Me" be revised, and the space before the mark be removed.
REVISED = [("63 1", "Me "), ("268773 1", "Of course "), (". 1", "Of course. ")]
PARAGRAPH = "I will call you. See you soon! "

PAGE = b"""<body style="margin:0" oninput="send()" onload="a.focus(); send()">
<textarea id=a style="width:100%;height:70vh;font-size:20px"></textarea>
<input id=b style="width:100%;height:28vh;font-size:20px">
<script>let sent = Promise.resolve()
function send() {
  const body = a.value + '|' + b.value
  sent = sent.then(() => fetch('/', {method: 'POST', body}))
}</script>"""


class Apps(unittest.TestCase):
    def setUp(self):
        self.desktop = desktop = Desktop()
        self.addCleanup(desktop.close)
        self.texts = desktop.home / "texts"
        quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        screen = desktop.spawn("Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", **quiet)
        desktop.env["DISPLAY"] = ":" + screen.stdout.readline().strip()
        bus = desktop.spawn("dbus-daemon", "--session", "--print-address", **quiet)
        desktop.env["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        desktop.env |= {"GTK_IM_MODULE": "ibus", "NO_AT_BRIDGE": "1", "GSETTINGS_BACKEND": "memory"}
        shows_panel = "SCREENSHOTS" in os.environ
        desktop.start_daemon(panel="/usr/libexec/ibus-ui-gtk3" if shows_panel else "disable")
        if shows_panel:
            wait_until(desktop.has_engine)
        desktop.start_engine("--pause", "none")

    def xdotool(self, *args):
        subprocess.run(["xdotool", *map(str, args)], env=self.desktop.env, check=True)

    def press(self, keys):
        self.xdotool("key", "--delay", 30, *(CODES[key] for key in keys.replace(" ", "")))

    def wait_for(self, text):
        wait_until(lambda: text in self.texts.read_text(), lambda: (text, self.texts.read_text()))

    def photograph(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            command = ["import", "-pause", "2", "-window", "root", f"{folder}/{name}.png"]
            subprocess.run(command, env=self.desktop.env, check=True)

    def write_a_paragraph(self, app, *command, last_steps=()):
        self.desktop.spawn(*command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        wait_until(self.texts.exists)
        # With no window manager the focus follows the pointer, so no pop-up may open under it.
        self.xdotool("mousemove", 780, 400, "click", 1)
        wait_until(self.desktop.has_focused_field)
        self.desktop.call("SetGlobalEngine", "ninekey")
        for keys, end in [*STEPS, *last_steps]:
            self.press(keys)
            self.wait_for(f"{end}|")
        self.press("00")
        self.photograph(f"{app}-menu")
        self.press("- 4663")
        self.wait_for("Good|")
        self.photograph(f"{app}-word")
        self.xdotool("mousemove", 780, 585, "click", 1)
        self.press("4 1")
        self.wait_for("|I ")
        self.photograph(f"{app}-end")
        last_sentence = last_steps[-1][1] if last_steps else ""
        self.assertEqual(self.texts.read_text(), f"{PARAGRAPH}{last_sentence}Good|I ")

    def test_gtk(self):
        window = Path(__file__).with_name("window.py")
        self.write_a_paragraph(
            "gtk", sys.executable, str(window), str(self.texts), last_steps=REVISED
        )

    @unittest.skipUnless(BROWSERS and shutil.which("firefox-esr"), "needs BROWSERS=1 and Firefox")
    def test_firefox(self):
        profile = self.desktop.home / "profile"
        profile.mkdir()
        settings = ['"datareporting.policy.dataSubmissionEnabled", false']
        settings += ['"termsofuse.bypassNotification", true', '"network.dns.disabled", true']
        (profile / "user.js").write_text("".join(f"user_pref({pair});\n" for pair in settings))
        options = ["--profile", str(profile), "--kiosk", "--width", "800", "--height", "600"]
        self.write_a_paragraph("firefox", "firefox-esr", *options, self.serve_page())

    @unittest.skipUnless(BROWSERS and shutil.which("chromium"), "needs BROWSERS=1 and Chromium")
    def test_chromium(self):
        options = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"]
        options += ["--disable-background-networking", "--disable-component-update"]
        options += ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--test-type"]
        options += ["--window-position=0,0", "--window-size=800,600", "--gtk-version=3"]
        options += ["--no-sandbox"] * (os.geteuid() == 0)
        self.write_a_paragraph("chromium", "chromium", *options, f"--app={self.serve_page()}")

    def serve_page(self):
        texts = self.texts

        class Handler(http.server.BaseHTTPRequestHandler):
            def do_GET(self):
                self.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n" + PAGE)

            def do_POST(self):
                texts.write_bytes(self.rfile.read(int(self.headers["Content-Length"])))
                self.wfile.write(b"HTTP/1.0 204 No Content\r\n\r\n")

        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}/"
