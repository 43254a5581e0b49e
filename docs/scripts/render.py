"""Draw a terminal's screen as a picture.

It needs the DejaVu Sans Mono font (Debian's fonts-dejavu-core).
"""

from functools import cache

import pyte
from PIL import Image, ImageDraw, ImageFont

FONT_SIZE, CELL_WIDTH, CELL_HEIGHT, MARGIN = 15, 9, 18, 12

# A terminal's own text and background.
Colours = tuple[str, str]
DARK, LIGHT = ("#d8dee9", "#14171c"), ("#1c1f24", "#ffffff")

# Terminals draw blocks themselves, since a font's leave seams. Each is made of rectangles,
# given as left, top, right and bottom in eighths of a cell.
UPPER, LOWER, LEFT, RIGHT = (0, 0, 8, 4), (0, 4, 8, 8), (0, 0, 4, 8), (4, 0, 8, 8)
BLOCKS = {
    "█": [UPPER, LOWER],
    "▀": [UPPER],
    "▄": [LOWER],
    "▌": [LEFT],
    "▐": [RIGHT],
    "▂": [(0, 6, 8, 8)],
    "▆": [(0, 2, 8, 8)],
    "▘": [(0, 0, 4, 4)],
    "▝": [(4, 0, 8, 4)],
    "▖": [(0, 4, 4, 8)],
    "▗": [(4, 4, 8, 8)],
    "▛": [UPPER, LEFT],
    "▜": [UPPER, RIGHT],
    "▙": [LOWER, LEFT],
    "▟": [LOWER, RIGHT],
}


@cache
def font(is_bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(f"DejaVuSansMono{'-Bold' if is_bold else ''}.ttf", FONT_SIZE)


def picture(screen: pyte.Screen, colours: Colours) -> Image.Image:
    size = (screen.columns * CELL_WIDTH + 2 * MARGIN, screen.lines * CELL_HEIGHT + 2 * MARGIN)
    corner = screen.buffer[screen.lines - 1][screen.columns - 1]
    image = Image.new("RGB", size, colours[1] if corner.bg == "default" else f"#{corner.bg}")
    draw = ImageDraw.Draw(image)
    for row in range(screen.lines):
        for column in range(screen.columns):
            cell = screen.buffer[row][column]
            ink = colours[0] if cell.fg == "default" else f"#{cell.fg}"
            paper = colours[1] if cell.bg == "default" else f"#{cell.bg}"
            if cell.reverse:
                ink, paper = paper, ink
            x, y = MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT
            fill(draw, x, y, (0, 0, 8, 8), paper)
            for part in BLOCKS.get(cell.data, []):
                fill(draw, x, y, part, ink)
            if cell.data not in BLOCKS:
                draw.text((x, y), cell.data, ink, font(cell.bold))
            if cell.underscore:
                draw.line((x, y + CELL_HEIGHT - 2, x + CELL_WIDTH - 1, y + CELL_HEIGHT - 2), ink)
    return image


def fill(draw: ImageDraw.ImageDraw, x: int, y: int, part: tuple[int, ...], colour: str) -> None:
    left, right = (x + CELL_WIDTH * eighths // 8 for eighths in part[::2])
    top, bottom = (y + CELL_HEIGHT * eighths // 8 for eighths in part[1::2])
    draw.rectangle((left, top, right - 1, bottom - 1), colour)
