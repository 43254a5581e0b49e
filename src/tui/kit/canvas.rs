//! What panels draw on. Everything is clipped, so no size is too small.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use tui_input::Input;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::action::Action;
use super::buffer::{Buffer, Cell};
use super::keymap::{Keymap, Scope};
use super::theme::Theme;

/// The text cursor. It is drawn, so that it takes the theme's colour and never blinks.
pub(crate) const CARET: &str = "▏";

/// A title is not cut to fewer columns than these.
const MIN_CUT_TITLE: u16 = 8;

/// The four corners of a box, and its horizontal and vertical line.
pub(crate) type Lines = [&'static str; 6];

pub(crate) const ROUNDED: Lines = ["╭", "╮", "╰", "╯", "─", "│"];
pub(crate) const THICK: Lines = ["┏", "┓", "┗", "┛", "━", "┃"];
pub(crate) const DOUBLE: Lines = ["╔", "╗", "╚", "╝", "═", "║"];

pub(crate) struct Canvas<'a> {
    pub(crate) buffer: &'a mut Buffer,
    pub(crate) theme: Theme,
    pub(crate) keys: &'a Keymap,
    pub(crate) targets: Targets,
    pub(crate) places: Places,
}

/// How a frame scrolled the text and the lists. Their owners are told once it is drawn.
#[derive(Default)]
pub(crate) struct Places {
    pub(crate) text: Option<TextPlace>,
    pub(crate) lists: Vec<(Scope, Scroll)>,
}

/// Where the text was drawn, and how far it was scrolled.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TextPlace {
    pub(crate) area: Rect,
    /// The offset in the text of the first row on the screen.
    pub(crate) top: usize,
}

/// The part of a list that is on the screen.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Scroll {
    pub(crate) top: usize,
    /// How many entries there is room for.
    pub(crate) page: usize,
}

/// What the mouse does where, as of the last frame. Later entries lie on top.
#[derive(Default)]
pub(crate) struct Targets {
    clicks: Vec<(Rect, Action)>,
    wheels: Vec<(Rect, [Action; 2])>,
}

impl Targets {
    pub(crate) fn clear(&mut self) {
        self.clicks.clear();
        self.wheels.clear();
    }

    pub(crate) fn on_click(&mut self, area: Rect, action: Action) {
        self.clicks.push((area, action));
    }

    pub(crate) fn on_wheel(&mut self, area: Rect, up: Action, down: Action) {
        self.wheels.push((area, [up, down]));
    }

    pub(crate) fn click(&self, at: Position) -> Option<Action> {
        self.clicks.iter().rfind(|(area, _)| area.contains(at)).map(|&(_, action)| action)
    }

    pub(crate) fn wheel(&self, at: Position, is_down: bool) -> Option<Action> {
        let target = self.wheels.iter().rfind(|(area, _)| area.contains(at));
        target.map(|(_, actions)| actions[usize::from(is_down)])
    }
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(buffer: &'a mut Buffer, theme: Theme, keys: &'a Keymap) -> Canvas<'a> {
        Canvas { buffer, theme, keys, targets: Targets::default(), places: Places::default() }
    }

    /// Draws in the LCD's ink, and lights `area`.
    pub(crate) fn on_lcd(&mut self, area: Rect, draw: impl FnOnce(&mut Canvas)) {
        let theme = self.theme;
        self.theme = theme.on_lcd();
        draw(self);
        self.theme.fill_in(self.buffer, area);
        self.theme = theme;
    }

    /// Scrolls a list of `len` entries in `area` as little as it takes to show the selected one.
    pub(crate) fn scroll(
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
    pub(crate) fn put(&mut self, row: &mut Rect, text: &str, style: Style) -> Rect {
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
        Rect { height: 1, ..take_columns(row, used) }
    }

    /// Fills the top row of `area` with one character.
    pub(crate) fn fill(&mut self, area: Rect, symbol: &str, style: Style) {
        let character = symbol.chars().next().unwrap_or(' ');
        self.buffer.row_mut(area).iter_mut().for_each(|cell| cell.set(character, style));
    }

    pub(crate) fn cell(&mut self, x: u16, y: u16, symbol: &str, style: Style) {
        self.buffer.set(x, y, symbol, style);
    }

    /// Like [`Canvas::put`], at the right.
    pub(crate) fn put_right(&mut self, row: &mut Rect, text: &str, style: Style) -> Rect {
        let width = width_of(text).min(row.width);
        row.width -= width;
        self.put(&mut Rect { x: row.right(), width, ..*row }, text, style)
    }

    /// Like [`Canvas::put`], and ends in `…` if the text does not fit.
    pub(crate) fn put_cut(&mut self, row: &mut Rect, text: &str, style: Style) -> Rect {
        if width_of(text) <= row.width {
            return self.put(row, text, style);
        }
        let used = self.put(row, start_that_fits(text, row.width.saturating_sub(1)), style);
        self.put(row, "…", style);
        used
    }

    /// Marks a list's selected row, or indents another as far. Returns the style for its text.
    pub(crate) fn put_marker(&mut self, row: &mut Rect, is_selected: bool) -> Style {
        let (marker, style) =
            if is_selected { ("▸ ", self.theme.selected) } else { ("  ", Style::new()) };
        self.put(row, marker, style);
        style
    }

    pub(crate) fn put_centred(&mut self, mut row: Rect, text: &str, style: Style) {
        let margin = row.width.saturating_sub(width_of(text)) / 2;
        take_columns(&mut row, margin);
        self.put(&mut row, text, style);
    }

    /// Wraps text into `area`, and returns the rows that are left.
    pub(crate) fn paragraph(&mut self, mut area: Rect, text: &str, style: Style) -> Rect {
        for line in wrapped(text, area.width) {
            self.put(&mut take_rows(&mut area, 1), line, style);
        }
        area
    }

    /// The same, but a text that would be cut off is left out.
    pub(crate) fn whole_paragraph(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let fits = wrapped(text, area.width).nth(area.height.into()).is_none();
        if fits { self.paragraph(area, text, style) } else { area }
    }

    /// A line being edited, after a `>`.
    pub(crate) fn prompt(&mut self, mut row: Rect, input: &Input) {
        self.put(&mut row, "> ", self.theme.selected);
        self.input(row, input);
    }

    /// A line being edited, scrolled so that its cursor shows.
    pub(crate) fn input(&mut self, mut row: Rect, input: &Input) {
        let value = input.value();
        let cursor = value.char_indices().nth(input.cursor()).map_or(value.len(), |(at, _)| at);
        let before = end_that_fits(&value[..cursor], row.width.saturating_sub(1));
        self.put(&mut row, before, Style::new());
        self.put(&mut row, CARET, self.theme.accent);
        self.put(&mut row, &value[cursor..], Style::new());
    }

    pub(crate) fn clear(&mut self, area: Rect) {
        area.rows().for_each(|row| self.buffer.row_mut(row).fill(Cell::BLANK));
    }

    /// Draws a box along the edge of `area`.
    pub(crate) fn outline(&mut self, area: Rect, lines: Lines, style: Style) {
        let [top_left, top_right, bottom_left, bottom_right, horizontal, vertical] = lines;
        if area.width < 2 || area.height < 2 {
            return;
        }
        for row in area.rows() {
            if row.y == area.y {
                self.line(row, [top_left, horizontal, top_right], style);
            } else if row.bottom() == area.bottom() {
                self.line(row, [bottom_left, horizontal, bottom_right], style);
            } else {
                self.cell(row.x, row.y, vertical, style);
                self.cell(row.right() - 1, row.y, vertical, style);
            }
        }
    }

    /// A line across a panel that joins its sides.
    pub(crate) fn divider(&mut self, row: Rect, style: Style) {
        self.line(row, ["├", "─", "┤"], style);
    }

    pub(crate) fn line(&mut self, row: Rect, [left, middle, right]: [&str; 3], style: Style) {
        if !row.is_empty() {
            self.fill(row, middle, style);
            self.cell(row.right() - 1, row.y, right, style);
            self.cell(row.x, row.y, left, style);
        }
    }

    /// Draws a border with titles along its top. Returns the inside, less a column at each side.
    pub(crate) fn panel(&mut self, area: Rect, has_focus: bool, titles: &[Span]) -> Rect {
        self.outline(area, ROUNDED, self.theme.border(has_focus));
        let mut top = border_row(area, area.y);
        for title in titles {
            self.title(&mut top, &title.content, title.style);
        }
        area.inner(Margin::new(2, 1))
    }

    /// Sets ` text ` into a [`border_row`], and leaves a dash after it. A text that does not fit
    /// is cut, or left out where too little of it would show.
    pub(crate) fn title(&mut self, row: &mut Rect, text: &str, style: Style) -> Rect {
        if row.width < 2 + width_of(text).min(MIN_CUT_TITLE) {
            return Rect::ZERO;
        }
        let (start, style) = (row.x, Style::reset().patch(style));
        let mut inside = Rect { width: row.width - 1, ..*row };
        self.put(&mut inside, " ", style);
        self.put_cut(&mut inside, text, style);
        self.cell(inside.x, row.y, " ", style);
        let used = take_columns(row, inside.x + 1 - start);
        take_columns(row, 1);
        used
    }

    /// Like [`Canvas::title`], at the right. It is whole or left out.
    pub(crate) fn title_right(&mut self, row: &mut Rect, text: &str, style: Style) -> Rect {
        let width = width_of(text).saturating_add(2);
        if width > row.width {
            return Rect::ZERO;
        }
        let used = self.title(&mut Rect { x: row.right() - width, width, ..*row }, text, style);
        row.width = row.width.saturating_sub(width + 1);
        used
    }

    /// A bar in half cells. Any share above nothing shows.
    pub(crate) fn bar(&mut self, mut row: Rect, share: f64, style: Style) {
        let halves = (share.clamp(0.0, 1.0) * 2.0 * f64::from(row.width)).round() as u16;
        let halves = halves.max((share > 0.0).into());
        self.fill(take_columns(&mut row, halves / 2), "━", style);
        self.fill(take_columns(&mut row, halves % 2), "╸", style);
    }

    /// A panel of at most this size in the middle of `area`, over all that was drawn.
    pub(crate) fn popup(&mut self, area: Rect, (width, height): (u16, u16), title: &str) -> Rect {
        let (width, height) = (width.min(area.width), height.min(area.height));
        let (x, y) = (area.x + (area.width - width) / 2, area.y + (area.height - height) / 2);
        let popup = Rect::new(x, y, width, height);
        self.buffer.set_style(area, Style::reset().patch(self.theme.faint));
        // Slivers of the panels beside it would only be clutter.
        let is_sliver = x - area.x < 16;
        self.clear(if is_sliver { area } else { popup.outer(Margin::new(2, 0)) });
        self.panel(popup, true, &[Span::styled(title, self.theme.strong)])
    }
}

/// The part of a panel's horizontal line that can carry titles.
pub(crate) fn border_row(panel: Rect, y: u16) -> Rect {
    Rect { y, height: panel.height.min(1), ..panel }.inner(Margin::new(2, 0))
}

/// Cuts rows off the top of `area`.
pub(crate) fn take_rows(area: &mut Rect, rows: u16) -> Rect {
    let taken = Rect { height: rows.min(area.height), ..*area };
    (area.y, area.height) = (taken.bottom(), area.height - taken.height);
    taken
}

/// Cuts columns off the left of `area`.
pub(crate) fn take_columns(area: &mut Rect, columns: u16) -> Rect {
    let taken = Rect { width: columns.min(area.width), ..*area };
    (area.x, area.width) = (taken.right(), area.width - taken.width);
    taken
}

/// Whether `c` takes one cell in any terminal and joins no other such character. Text of these
/// needs none of the Unicode tables, which would take a tenth of a frame's time.
pub(crate) fn is_plain(c: char) -> bool {
    matches!(c,
        ' '..='~' | '\u{c0}'..='\u{24f}' | '\u{370}'..='\u{482}' // Latin, Greek and Cyrillic
        | '\u{2500}'..='\u{25fc}' // Lines, blocks and shapes
        | '…' | '‹' | '›' | '↑' | '↓' | '✓' | '✗' | '“' | '”')
}

pub(crate) fn width_of(text: &str) -> u16 {
    let plain = text.chars().try_fold(0, |width, c| is_plain(c).then_some(width + 1));
    plain.unwrap_or_else(|| text.width()).try_into().unwrap_or(u16::MAX)
}

fn first_overflow(chars: impl Iterator<Item = (usize, char)>, width: u16) -> Option<(usize, char)> {
    let mut used = 0;
    chars.into_iter().find(|(_, c)| {
        used += c.width().unwrap_or(0);
        used > width.into()
    })
}

pub(crate) fn start_that_fits(text: &str, width: u16) -> &str {
    first_overflow(text.char_indices(), width).map_or(text, |(at, _)| &text[..at])
}

pub(crate) fn end_that_fits(text: &str, width: u16) -> &str {
    let overflow = first_overflow(text.char_indices().rev(), width);
    overflow.map_or(text, |(at, c)| &text[at + c.len_utf8()..])
}

/// The length of the first row of `text`, with the line break or space that ends it. `None` if
/// all of it fits.
fn first_row(text: &str, width: u16) -> Option<usize> {
    let mut chars = text.char_indices().take_while(|&(_, c)| c != '\n');
    let Some((at, c)) = first_overflow(&mut chars, width) else {
        return text.find('\n').map(|at| at + 1);
    };
    Some(match text[..at].rfind(' ') {
        _ if c == ' ' || at == 0 => at + c.len_utf8(),
        Some(space) => space + 1,
        None => at,
    })
}

/// The rows of `text`, broken at spaces where it has them.
pub(crate) fn wrapped(text: &str, width: u16) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest?;
        let end = first_row(text, width);
        rest = end.map(|end| &text[end..]);
        Some(&text[..end.unwrap_or(text.len())])
    })
}
