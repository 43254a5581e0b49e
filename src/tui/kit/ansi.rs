//! Styles as the escape sequences that set them.

use super::buffer::{Buffer, Cell};
use super::style::Colour;
use super::text::width_of;

pub const RESET: &str = "\x1b[0m";

/// Sets the style of `cell`, whatever the style was before.
pub fn push_style(out: &mut String, cell: &Cell) {
    out.push_str("\x1b[0");
    for attribute in (1..8).filter(|attribute| cell.attributes >> attribute & 1 == 1) {
        push_parameters(out, &[attribute]);
    }
    push_colour(out, 38, cell.fg);
    push_colour(out, 48, cell.bg);
    out.push('m');
}

/// A row with its styles. It ends at its last character, so that a terminal that is made narrower
/// has little to wrap.
#[cfg_attr(not(unix), expect(dead_code, reason = "only `run` writes loose rows"))]
pub fn styled_row(buffer: &Buffer, row: &[Cell]) -> String {
    let end = row.iter().rposition(|cell| (cell.character, cell.bg) != (' ', Colour::DEFAULT));
    let (mut text, mut hidden) = (String::new(), 0);
    for run in row[..end.map_or(0, |last| last + 1)].chunk_by(Cell::has_style_of) {
        push_style(&mut text, &run[0]);
        for cell in run {
            if hidden == 0 {
                let start = text.len();
                buffer.push_symbol(cell, &mut text);
                hidden = width_of(&text[start..]).max(1);
            }
            hidden -= 1;
        }
    }
    text + RESET
}

/// Columns and rows count from 0.
pub fn push_position(out: &mut String, x: u16, y: u16) {
    out.push_str("\x1b[");
    push_number(out, y + 1);
    out.push(';');
    push_number(out, x + 1);
    out.push('H');
}

fn push_colour(out: &mut String, layer: u8, colour: Colour) {
    match colour.0 {
        [5, number, ..] => push_parameters(out, &[layer, 5, number]),
        [2, red, green, blue] => push_parameters(out, &[layer, 2, red, green, blue]),
        _ => {}
    }
}

fn push_parameters(out: &mut String, parameters: &[u8]) {
    for &parameter in parameters {
        out.push(';');
        push_number(out, parameter.into());
    }
}

/// Several times quicker than `write!`, and a frame holds hundreds of numbers.
fn push_number(out: &mut String, number: u16) {
    if number >= 10 {
        push_number(out, number / 10);
    }
    out.push(char::from(b'0' + (number % 10) as u8));
}
