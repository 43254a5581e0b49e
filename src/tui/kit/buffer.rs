//! The cells of one frame.
//!
//! With ratatui's buffer, whose cells are strings, filling and comparing cells took more than half
//! of the instructions between a key and its frame.

use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub(crate) character: char,
    /// Which of the buffer's tails is joined to the character, counting from 1; or 0 for none.
    tail: u16,
    pub(crate) fg: Color,
    pub(crate) bg: Color,
    pub(crate) modifier: Modifier,
}

impl Cell {
    pub(crate) const BLANK: Cell = Cell {
        character: ' ',
        tail: 0,
        fg: Color::Reset,
        bg: Color::Reset,
        modifier: Modifier::empty(),
    };

    pub(crate) fn set(&mut self, character: char, style: Style) {
        (self.character, self.tail) = (character, 0);
        self.set_style(style);
    }

    /// What the style leaves open stays as it is.
    pub(crate) fn set_style(&mut self, style: Style) {
        (self.fg, self.bg) = (style.fg.unwrap_or(self.fg), style.bg.unwrap_or(self.bg));
        self.modifier = (self.modifier | style.add_modifier) - style.sub_modifier;
    }

    pub(crate) fn has_style_of(&self, other: &Cell) -> bool {
        (self.fg, self.bg, self.modifier) == (other.fg, other.bg, other.modifier)
    }

    pub(crate) fn has_tail(&self) -> bool {
        self.tail > 0
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Buffer {
    /// It starts at 0, 0.
    pub(crate) area: Rect,
    cells: Vec<Cell>,
    /// The characters that follow the first in a cell: accents, or the rest of an emoji.
    tails: Vec<String>,
}

impl Buffer {
    pub(crate) fn empty(area: Rect) -> Buffer {
        Buffer { area, cells: vec![Cell::BLANK; area.area() as usize], tails: Vec::new() }
    }

    pub(crate) fn reset(&mut self) {
        self.cells.fill(Cell::BLANK);
        self.tails.clear();
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(self.area.width.max(1).into())
    }

    /// The cells of the top row of `area` that are in the buffer.
    pub(crate) fn row_mut(&mut self, area: Rect) -> &mut [Cell] {
        let Rect { width, height, .. } = self.area;
        if area.is_empty() || area.x >= width || area.y >= height {
            return &mut [];
        }
        let start = usize::from(area.y) * usize::from(width) + usize::from(area.x);
        &mut self.cells[start..][..area.width.min(width - area.x).into()]
    }

    /// Puts one character, with any that join it, into a cell.
    pub(crate) fn set(&mut self, x: u16, y: u16, symbol: &str, style: Style) {
        let mut characters = symbol.chars();
        let (first, rest) = (characters.next().unwrap_or(' '), characters.as_str());
        let mut tail = 0;
        if !rest.is_empty() {
            self.tails.push(rest.into());
            tail = self.tails.len().try_into().unwrap_or(0);
        }
        if let [cell] = self.row_mut(Rect { x, y, width: 1, height: 1 }) {
            cell.set(first, style);
            cell.tail = tail;
        }
    }

    pub(crate) fn set_style(&mut self, area: Rect, style: Style) {
        for row in area.rows() {
            self.row_mut(row).iter_mut().for_each(|cell| cell.set_style(style));
        }
    }

    /// Appends all the characters of one of this buffer's cells.
    pub(crate) fn push_symbol(&self, cell: &Cell, text: &mut String) {
        text.push(cell.character);
        if cell.has_tail() {
            text.push_str(&self.tails[usize::from(cell.tail) - 1]);
        }
    }

    /// Whether equal cells of the two buffers show the same characters.
    pub(crate) fn has_tails_of(&self, other: &Buffer) -> bool {
        self.tails == other.tails
    }
}
