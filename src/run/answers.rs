//! The terminal's answers and reports, changed where they would tell the program of the strip.

use super::output::{BRACKETED_PASTE, Display, Size};
use crate::tty::kitty::ESC;
use crate::tty::numbers;

/// The number at the start of a string has no more digits.
const MAX_DIGITS: usize = 5;

/// What the program gets of a whole sequence. `None` is for one that a key or the mouse sent.
pub(super) fn read(sequence: &[u8], Display { modes, size, .. }: &Display) -> Option<Vec<u8>> {
    let [ESC, b'[', first, ..] = *sequence else { return None };
    let rows = u32::from(size.program_rows());
    let pixels = |height: u32| height / u32::from(size.rows) * rows;
    let instead = |changed: String| format!("\x1b[{changed}").into_bytes();
    Some(match (first, numbers::<5>(sequence), *sequence.last()?) {
        // Three bytes of any value follow in the oldest form of a click.
        (b'M', ..) => return None,
        // The size in pixels, in cells, and both after a resize. Many terminals give their own
        // size as the monitor's too.
        (_, [4, height, width, ..], b't') => instead(format!("4;{};{width}t", pixels(height))),
        (_, [kind @ (8 | 9), all, columns, ..], b't')
            if kind == 8 || all == u32::from(size.rows) =>
        {
            instead(format!("{kind};{};{columns}t", rows_left_of(all)))
        }
        (_, [48, all @ 1..=u32::MAX, columns, height, width], b't') => {
            let rows = rows_left_of(all);
            instead(format!("48;{rows};{columns};{};{width}t", height / all * rows))
        }
        // Pastes are bracketed for our sake, whatever the program has asked for.
        (b'?', [mode, 1, ..], b'y')
            if mode == u32::from(BRACKETED_PASTE) && !modes.brackets_pastes =>
        {
            instead(format!("?{mode};2$y"))
        }
        (b'<', [_, _, row, ..], b'M') if row > rows && !modes.reports_pixels() => Vec::new(),
        (b'?' | b'>' | b'=', ..) | (_, _, b'R' | b'n' | b't' | b'x' | b'y' | b'I' | b'O') => {
            sequence.into()
        }
        _ => return None,
    })
}

/// Whether the bytes start an answer in the form of a string, or `None` if more must come to tell.
/// Alt with `]`, `P` or `_` sends the same two bytes, so what follows them decides.
pub(super) fn starts_string(bytes: &[u8]) -> Option<bool> {
    let [ESC, kind @ (b']' | b'P' | b'_'), rest @ ..] = bytes else { return Some(false) };
    let digits = rest.iter().take(MAX_DIGITS).take_while(|byte| byte.is_ascii_digit()).count();
    Some(match (kind, digits) {
        (b'_', _) => *rest.first()? == b'G',
        (b']', 0) => b"Ll".contains(rest.first()?),
        (b']', _) => *rest.get(digits)? == b';',
        _ => b"$+!>=@".contains(rest.get(digits)?),
    })
}

fn rows_left_of(all: u32) -> u32 {
    Size { columns: 1, rows: all.try_into().unwrap_or(u16::MAX) }.program_rows().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_program_hears_only_of_its_own_part() {
        let display = Display::new(Size { columns: 80, rows: 24 });
        let answer = |sent: &str| read(sent.as_bytes(), &display);
        for (sent, passed) in [
            ("\x1b[8;24;80t", "\x1b[8;21;80t"),
            ("\x1b[9;24;80t", "\x1b[9;21;80t"),
            ("\x1b[4;480;800t", "\x1b[4;420;800t"),
            ("\x1b[48;30;100;600;1000t", "\x1b[48;27;100;540;1000t"),
            ("\x1b[?2004;1$y", "\x1b[?2004;2$y"),
            ("\x1b[<0;5;22M", ""),
        ] {
            assert_eq!(answer(sent), Some(passed.into()), "{sent:?}");
        }
        for same in ["\x1b[6;20;10t", "\x1b[9;60;200t", "\x1b[12;40R", "\x1b[4;2$y", "\x1b[I"] {
            assert_eq!(answer(same), Some(same.into()), "{same:?}");
        }
        assert_eq!([answer("\x1b[<0;5;21M"), answer("\x1b[M Rt")], [None, None]);
    }
}
