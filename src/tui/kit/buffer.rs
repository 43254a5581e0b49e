//! The cells of one frame.

use super::rect::Rect;
use super::style::{Colour, Style};

#[derive(Clone, Copy, PartialEq)]
pub struct Cell {
    pub character: char,
    /// Which of the buffer's tails is joined to the character, counting from 1; or 0 for none.
    tail: u16,
    /// Terminals disagree on the width of joined characters, of emoji and of the scripts of Asia.
    pub has_doubtful_width: bool,
    pub fg: Colour,
    pub bg: Colour,
    pub(super) attributes: u8,
}

impl Cell {
    pub const BLANK: Cell = Cell {
        character: ' ',
        tail: 0,
        has_doubtful_width: false,
        fg: Colour::DEFAULT,
        bg: Colour::DEFAULT,
        attributes: 0,
    };

    /// For a character that takes one cell in any terminal.
    #[inline]
    pub(super) fn set(&mut self, character: char, style: Style) {
        (self.character, self.tail, self.has_doubtful_width) = (character, 0, false);
        self.set_style(style);
    }

    #[inline]
    fn set_style(&mut self, style: Style) {
        if style.is_opaque {
            (self.fg, self.bg, self.attributes) = (Colour::DEFAULT, Colour::DEFAULT, 0);
        }
        (self.fg, self.bg) = (style.fg.unwrap_or(self.fg), style.bg.unwrap_or(self.bg));
        self.attributes |= style.attributes;
    }

    #[inline]
    pub fn has_style_of(&self, other: &Cell) -> bool {
        (self.fg, self.bg, self.attributes) == (other.fg, other.bg, other.attributes)
    }
}

#[derive(Clone, Default)]
pub struct Buffer {
    /// It starts at 0, 0.
    pub area: Rect,
    cells: Vec<Cell>,
    /// The characters that follow the first in a cell: accents, or the rest of an emoji.
    pub tails: Vec<String>,
}

impl Buffer {
    pub fn empty(area: Rect) -> Buffer {
        let cells = vec![Cell::BLANK; usize::from(area.width) * usize::from(area.height)];
        Buffer { area, cells, tails: Vec::new() }
    }

    pub fn reset(&mut self) {
        self.cells.fill(Cell::BLANK);
        self.tails.clear();
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(self.area.width.max(1).into())
    }

    /// The cells of the top row of `area` that are in the buffer.
    #[inline]
    pub fn row_mut(&mut self, area: Rect) -> &mut [Cell] {
        let Rect { width, height, .. } = self.area;
        if area.is_empty() || area.x >= width || area.y >= height {
            return &mut [];
        }
        let start = usize::from(area.y) * usize::from(width) + usize::from(area.x);
        &mut self.cells[start..][..area.width.min(width - area.x).into()]
    }

    /// Puts one character, with any that join it, into a cell.
    pub fn set(&mut self, x: u16, y: u16, symbol: &str, style: Style) {
        let mut characters = symbol.chars();
        let (first, rest) = (characters.next().unwrap_or(' '), characters.as_str());
        let mut tail = 0;
        if !rest.is_empty() {
            self.tails.push(rest.into());
            tail = self.tails.len().try_into().unwrap_or(0);
        }
        if let [cell] = self.row_mut(Rect { x, y, width: 1, height: 1 }) {
            cell.set(first, style);
            let is_sure = matches!(first,
                '\0'..='\u{58f}' | '\u{1e00}'..='\u{22ff}' | '\u{2500}'..='\u{25fc}' | '✓' | '✗');
            (cell.tail, cell.has_doubtful_width) = (tail, !is_sure || tail > 0);
        }
    }

    pub fn set_style(&mut self, area: Rect, style: Style) {
        for row in area.rows() {
            self.row_mut(row).iter_mut().for_each(|cell| cell.set_style(style));
        }
    }

    /// Appends all the characters of one of this buffer's cells.
    #[inline]
    pub fn push_symbol(&self, cell: &Cell, text: &mut String) {
        text.push(cell.character);
        if cell.tail > 0 {
            text.push_str(&self.tails[usize::from(cell.tail) - 1]);
        }
    }
}
