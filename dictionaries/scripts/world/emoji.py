"""The emoji, their groups, and their names in each language."""

import json

from sources import DICTIONARIES

from . import packages

# Model-chosen: the emoji that messages use most. The rest follow in Unicode's order.
FAVOURITES = """
    🙂 😂 😊 😉 😍 😘 😢 🤔 😎 🤣 😭 🥰 😅 😁 😀 🙁 😮 😡 ❤️ 💕 💔 👍 🙏 👋 👏
    👌 💪 👎 🤞 👀 🤷 🤦 🙌 🐶 🐱 🌹 🌸 🍀 🐻 🦊 🐦 🌳 ☕ 🎂 🍕 🍺 🍷 🥂 🍎 🍫
    🍔 🔥 ☀️ ⭐ 🏠 🚗 ✈️ 🌧️ 🌙 🌈 🎉 🎁 ✨ 🎈 🎄 ⚽ 🏆 🎮 🎯 📞 📷 🎵 💡 📅 📎
    💰 📚 ✉️ ✅ ❌ ❓ ❗ ⚠️ ➡️ ✔️ ➕ ♻️
""".split()  # noqa: SIM905


def _groups() -> dict[str, str]:
    """Each emoji's group, most used first. Skin tones and the flags of countries are left out."""
    path = packages.UNICODE_DATA.file("usr/share/unicode/emoji/emoji-test.txt")
    groups, group = {}, ""
    for line in path.read_text("utf-8").splitlines():
        if line.startswith("# group: "):
            group = line.removeprefix("# group: ")
        elif "; fully-qualified" in line and "skin tone" not in line and "flag:" not in line:
            groups[line.split("# ")[1].split()[0]] = group
    return {emoji: groups[emoji] for emoji in [*FAVOURITES, *groups]}


def write_groups() -> None:
    lines = (f"{group}\t{emoji}\n" for emoji, group in _groups().items())
    (DICTIONARIES / "emoji.txt").write_text("".join(lines), "utf-8")


def names(code: str) -> list[str]:
    """Lines of `emoji<TAB>name<TAB>keyword|keyword`."""
    path = packages.CLDR_EMOJI.file(f"package/annotations/{code}/annotations.json")
    known = json.loads(path.read_bytes())["annotations"]["annotations"]
    lines = []
    for emoji in _groups():
        if "tts" in (found := known.get(emoji.replace("\ufe0f", ""), {})):
            name = found["tts"][0]
            keywords = (word for word in found.get("default", []) if word not in name.split())
            lines.append(f"{emoji}\t{name}\t{'|'.join(keywords)}")
    return lines
