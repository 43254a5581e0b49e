"""A GTK window with a text view and an entry, whose texts it keeps in a file."""

import sys
from pathlib import Path

import gi

gi.require_version("Gtk", "3.0")
from gi.repository import Gtk  # noqa: E402

view, entry = Gtk.TextView(wrap_mode=Gtk.WrapMode.WORD, margin=12), Gtk.Entry()
buffer = view.get_buffer()


preedit = [""]


def save(*_: object) -> None:
    """Like a browser's value, the view's text includes its preedit text."""
    draft = Path(sys.argv[1] + ".new")
    draft.write_text(f"{buffer.props.text}{preedit[0]}|{entry.get_text()}")
    draft.replace(sys.argv[1])


def note_preedit(_: object, text: str) -> None:
    preedit[0] = text
    save()


box = Gtk.Box(orientation=Gtk.Orientation.VERTICAL)
box.pack_start(view, True, True, 0)
box.pack_start(entry, False, False, 0)
window = Gtk.Window(child=box, default_width=800, default_height=600)
buffer.connect("changed", save)
view.connect("preedit-changed", note_preedit)
entry.connect("changed", save)
window.connect("map-event", save)
window.show_all()
Gtk.main()
