//! What panels draw on. Everything is clipped, so no size is too small.

use std::ops::Range;

use crossterm::event::{MouseButton, MouseEventKind};
use tui_input::Input;
use unicode_segmentation::UnicodeSegmentation;

use super::action::Action;
use super::buffer::{Buffer, Cell};
use super::keymap::Keymap;
use super::rect::Rect;
use super::scope::Scope;
use super::style::Style;
use super::text::{end_that_fits, is_plain, start_that_fits, width_of, wrapped};
use super::theme::Theme;

/// The text cursor. It is drawn, so that it takes the theme's colour and never blinks.
pub const CARET: &str = "▏";

/// A title is not cut to fewer columns than these.
const MIN_CUT_TITLE: u16 = 8;

/// The four corners of a box, and its horizontal and vertical line.
pub type Lines = [&'static str; 6];

pub const ROUNDED: Lines = ["╭", "╮", "╰", "╯", "─", "│"];
pub const THICK: Lines = ["┏", "┓", "┗", "┛", "━", "┃"];
pub const DOUBLE: Lines = ["╔", "╗", "╚", "╝", "═", "║"];

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub keys: &'a Keymap,
    pub places: Places,
}

/// Where a frame put things. The owners of the text and the lists are told once it is drawn.
#[derive(Default)]
pub struct Places {
    /// What the mouse does where. Later entries lie on top.
    pub targets: Vec<(Rect, MouseEventKind, Action)>,
    pub text: Option<TextPlace>,
    pub lists: Vec<(Scope, Scroll)>,
}

/// Where the text was drawn, and how far it was scrolled.
#[derive(Clone, Copy, Default)]
pub struct TextPlace {
    pub area: Rect,
    /// The offset in the text of the first row on the screen.
    pub top: usize,
}

/// The part of a list that is on the screen.
#[derive(Clone, Copy, Default)]
pub struct Scroll {
    pub top: usize,
    /// How many entries there is room for.
    pub page: usize,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: Theme, keys: &'a Keymap) -> Canvas<'a> {
        Canvas { buffer, theme, keys, places: Places::default() }
    }

    pub fn on_click(&mut self, area: Rect, action: impl Into<Action>) {
        self.places.targets.push((area, MouseEventKind::Down(MouseButton::Left), action.into()));
    }

    pub fn on_wheel(&mut self, area: Rect, up: impl Into<Action>, down: impl Into<Action>) {
        self.places.targets.push((area, MouseEventKind::ScrollUp, up.into()));
        self.places.targets.push((area, MouseEventKind::ScrollDown, down.into()));
    }

    /// Draws in the LCD's ink, and lights `area`.
    pub fn on_lcd(&mut self, area: Rect, draw: impl FnOnce(&mut Canvas)) {
        let theme = self.theme;
        self.theme = theme.on_lcd();
        draw(self);
        self.theme.fill_in(self.buffer, area);
        self.theme = theme;
    }

    /// Scrolls a list of `len` entries in `area` as little as it takes to show the selected one.
    pub fn scroll(
        &mut self,
        owner: Scope,
        area: Rect,
        was: Scroll,
        len: usize,
        selected: Option<usize>,
    ) -> Scroll {
        let page = usize::from(area.height.max(1));
        let top = selected.map_or(was.top, |at| was.top.clamp((at + 1).saturating_sub(page), at));
        let scroll = Scroll { top: top.min(len.saturating_sub(page)), page };
        self.places.lists.push((owner, scroll));
        scroll
    }

    /// Writes at the left of `row`, and leaves in `row` what is still free. Returns the cells used.
    pub fn put(&mut self, row: &mut Rect, text: &str, style: Style) -> Rect {
        let cells = self.buffer.row_mut(*row);
        let (room, mut used) = (cells.len() as u16, 0);
        if room == 0 {
            return Rect::ZERO;
        } else if text.chars().all(is_plain) {
            for (cell, c) in cells.iter_mut().zip(text.chars()) {
                cell.set(c, style);
                used += 1;
            }
        } else {
            for symbol in text.graphemes(true).filter(|symbol| !symbol.contains(char::is_control)) {
                let width = width_of(symbol);
                if width > room - used {
                    break;
                } else if width > 0 {
                    self.cell(row.x + used, row.y, symbol, style);
                    self.clear(Rect::new(row.x + used + 1, row.y, width - 1, 1));
                    used += width;
                }
            }
        }
        Rect { height: 1, ..row.take_columns(used) }
    }

    /// Fills the top row of `area` with one character that [`is_plain`].
    #[inline]
    pub fn fill(&mut self, area: Rect, symbol: &str, style: Style) {
        let character = symbol.chars().next().unwrap_or(' ');
        self.buffer.row_mut(area).iter_mut().for_each(|cell| cell.set(character, style));
    }

    pub fn cell(&mut self, x: u16, y: u16, symbol: &str, style: Style) {
        self.buffer.set(x, y, symbol, style);
    }

    /// Like [`Canvas::put`], at the right.
    pub fn put_right(&mut self, row: &mut Rect, text: &str, style: Style) -> Rect {
        let width = width_of(text).min(row.width);
        row.width -= width;
        self.put(&mut Rect { x: row.right(), width, ..*row }, text, style)
    }

    /// Like [`Canvas::put`], and ends in `…` if the text does not fit.
    pub fn put_cut(&mut self, row: &mut Rect, text: &str, style: Style) -> Rect {
        if width_of(text) <= row.width {
            return self.put(row, text, style);
        }
        let used = self.put(row, start_that_fits(text, row.width.saturating_sub(1)), style);
        self.put(row, "…", style);
        used
    }

    /// Marks a list's selected row, or indents another as far. Returns the style for its text.
    pub fn put_marker(&mut self, row: &mut Rect, is_selected: bool) -> Style {
        let (marker, style) =
            if is_selected { ("▸ ", self.theme.selected) } else { ("  ", Style::new()) };
        self.put(row, marker, style);
        style
    }

    /// Gives these places of a list a row each, with its marker, that a click picks. Returns what
    /// is left of each row, its place, and the style for its text.
    pub fn list(
        &mut self,
        area: Rect,
        places: Range<usize>,
        selected: Option<usize>,
    ) -> Vec<(Rect, usize, Style)> {
        let start_row = |(mut row, place)| {
            self.on_click(row, Action::Pick(place));
            let style = self.put_marker(&mut row, selected == Some(place));
            (row, place, style)
        };
        area.rows().zip(places).map(start_row).collect()
    }

    pub fn put_centred(&mut self, mut row: Rect, text: &str, style: Style) {
        row.take_columns(row.width.saturating_sub(width_of(text)) / 2);
        self.put(&mut row, text, style);
    }

    /// Wraps text into `area`, and returns the rows that are left.
    pub fn paragraph(&mut self, mut area: Rect, text: &str, style: Style) -> Rect {
        for line in wrapped(text, area.width) {
            self.put(&mut area.take_rows(1), line, style);
        }
        area
    }

    /// The same, but a text that would be cut off is left out.
    pub fn whole_paragraph(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let fits = wrapped(text, area.width).nth(area.height.into()).is_none();
        if fits { self.paragraph(area, text, style) } else { area }
    }

    /// A line being edited, after a `>`.
    pub fn prompt(&mut self, mut row: Rect, input: &Input) {
        self.put(&mut row, "> ", self.theme.selected);
        self.input(row, input);
    }

    /// A line being edited, scrolled so that its cursor shows.
    pub fn input(&mut self, mut row: Rect, input: &Input) {
        let value = input.value();
        let cursor = value.char_indices().nth(input.cursor()).map_or(value.len(), |(at, _)| at);
        let before = end_that_fits(&value[..cursor], row.width.saturating_sub(1));
        self.put(&mut row, before, Style::new());
        self.put(&mut row, CARET, self.theme.accent);
        self.put(&mut row, &value[cursor..], Style::new());
    }

    pub fn clear(&mut self, area: Rect) {
        area.rows().for_each(|row| self.buffer.row_mut(row).fill(Cell::BLANK));
    }

    /// Draws a box along the edge of `area`.
    pub fn outline(&mut self, area: Rect, lines: Lines, style: Style) {
        let [top_left, top_right, bottom_left, bottom_right, horizontal, vertical] = lines;
        if area.width < 2 || area.height < 2 {
            return;
        }
        self.line(area.row(area.y), [top_left, horizontal, top_right], style);
        self.line(area.row(area.bottom() - 1), [bottom_left, horizontal, bottom_right], style);
        for y in area.y + 1..area.bottom() - 1 {
            self.fill(Rect::new(area.x, y, 1, 1), vertical, style);
            self.fill(Rect::new(area.right() - 1, y, 1, 1), vertical, style);
        }
    }

    /// A line across a panel that joins its sides.
    pub fn divider(&mut self, row: Rect, style: Style) {
        self.line(row, ["├", "─", "┤"], style);
    }

    pub fn line(&mut self, row: Rect, [left, middle, right]: [&str; 3], style: Style) {
        if !row.is_empty() {
            self.fill(row, middle, style);
            self.fill(Rect { x: row.right() - 1, width: 1, ..row }, right, style);
            self.fill(Rect { width: 1, ..row }, left, style);
        }
    }

    /// Draws a border with a title, or `""`. Returns the inside, less a column at each side.
    pub fn panel(&mut self, area: Rect, has_focus: bool, title: &str) -> Rect {
        self.outline(area, ROUNDED, self.theme.border(has_focus));
        if !title.is_empty() {
            self.title(&mut area.border_row(area.y), title, self.theme.strong);
        }
        area.inner(2, 1)
    }

    /// Sets ` text ` into a [`Rect::border_row`], and leaves a dash after it. A text that does not fit
    /// is cut, or left out where too little of it would show.
    pub fn title(&mut self, row: &mut Rect, text: &str, style: Style) -> Rect {
        if row.width < 2 + width_of(text).min(MIN_CUT_TITLE) {
            return Rect::ZERO;
        }
        let (start, style) = (row.x, Style { is_opaque: true, ..style });
        let mut inside = Rect { width: row.width - 1, ..*row };
        self.put(&mut inside, " ", style);
        self.put_cut(&mut inside, text, style);
        self.cell(inside.x, row.y, " ", style);
        let used = row.take_columns(inside.x + 1 - start);
        row.take_columns(1);
        used
    }

    /// Like [`Canvas::title`], at the right. It is whole or left out.
    pub fn title_right(&mut self, row: &mut Rect, text: &str, style: Style) -> Rect {
        let width = width_of(text).saturating_add(2);
        if width > row.width {
            return Rect::ZERO;
        }
        let used = self.title(&mut Rect { x: row.right() - width, width, ..*row }, text, style);
        row.width = row.width.saturating_sub(width + 1);
        used
    }

    /// A bar in half cells. Any share above nothing shows.
    pub fn bar(&mut self, mut row: Rect, share: f64, style: Style) {
        let halves = (share.clamp(0.0, 1.0) * 2.0 * f64::from(row.width)).round() as u16;
        let halves = halves.max((share > 0.0).into());
        self.fill(row.take_columns(halves / 2), "━", style);
        self.fill(row.take_columns(halves % 2), "╸", style);
    }

    /// A panel of at most this size in the middle of `area`, over all that was drawn.
    pub fn popup(&mut self, area: Rect, (width, height): (u16, u16), title: &str) -> Rect {
        let (width, height) = (width.min(area.width), height.min(area.height));
        let (x, y) = (area.x + (area.width - width) / 2, area.y + (area.height - height) / 2);
        let popup = Rect::new(x, y, width, height);
        self.buffer.set_style(area, Style { is_opaque: true, ..self.theme.faint });
        // Slivers of the panels beside it would only be clutter.
        let is_sliver = x - area.x < 16;
        self.clear(if is_sliver { area } else { popup.outer(2, 0) });
        self.panel(popup, true, title)
    }
}
