//! Draws the text.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::layout::{Layout, Piece};
use crate::phone::{Mark, Phone};
use crate::tui::kit::{Canvas, PhoneAction, Style, TextPlace, Theme, cells, is_plain};

/// Returns an arrow that points to the rows that are out of sight, if there are any.
pub(super) fn draw(
    canvas: &mut Canvas,
    phone: &Phone,
    place: TextPlace,
    highlight: Option<&Range<usize>>,
    has_focus: bool,
) -> Option<&'static str> {
    let (area, layout) = (place.area, Layout::of(phone, place));
    let mut pieces = layout.pieces.iter().peekable();
    for (line, row) in area.rows().zip(layout.visible()) {
        for cell in cells(&layout.text[row.clone()]) {
            while pieces.next_if(|(range, _)| range.end <= row.start + cell.at).is_some() {}
            let piece = pieces.peek().map_or(Piece::Plain, |(_, piece)| *piece);
            if cell.width > 0 && cell.column + cell.width <= line.width {
                let is_found = |found: &Range<usize>| {
                    piece != Piece::Caret && found.contains(&layout.in_text(row.start + cell.at))
                };
                let style = match highlight.is_some_and(is_found) {
                    true => canvas.theme.selected.reversed(),
                    false => style_of(piece, &canvas.theme, has_focus),
                };
                canvas.cell(line.x + cell.column, line.y, symbol(cell.text), style);
            }
        }
    }
    canvas.on_click(area, PhoneAction::Point);
    canvas.on_wheel(area, PhoneAction::Rows(-1), PhoneAction::Rows(1));
    canvas.places.text = Some(layout.place());
    layout.overflow()
}

/// A control or invisible character stays in the text, but never reaches the terminal.
fn symbol(text: &str) -> &str {
    match text {
        _ if text.chars().all(is_plain) => text,
        "\t" => " ",
        _ if text.contains(char::is_control) || text.width() == 0 => "▯",
        _ => text,
    }
}

fn style_of(piece: Piece, theme: &Theme, has_focus: bool) -> Style {
    match piece {
        Piece::Plain | Piece::Marked(Mark::Unsettled) => Style::new(),
        Piece::Marked(Mark::Revised) => theme.good.reversed(),
        Piece::Marked(Mark::Correction) => theme.warning.underlined(),
        Piece::Marked(Mark::Completed) => theme.good.patch(theme.strong),
        Piece::Pending => theme.pending,
        Piece::Warning => theme.warning,
        Piece::Caret => theme.border(has_focus),
        Piece::Ghost => theme.faint.italic(),
    }
}
