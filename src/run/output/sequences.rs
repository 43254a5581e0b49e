//! Passes the program's output on, and follows what each sequence means for the strip.

use std::mem;

use super::cursor::Cursor;
use super::display::Display;
use super::modes::{ASK_FOR_BRACKETS, BRACKETED_PASTE};
use super::splitter::{Kind, Piece};
use crate::tty::kitty::ESC;

/// Switching between 80 and 132 columns clears the screen and resets the margins.
const WIDE_SCREEN: u16 = 3;
const ORIGIN: u16 = 6;
const WRAP: u16 = 7;
const SAVED_CURSOR: u16 = 1048;
/// The alternate screen with the cursor saved, and the two older forms without.
const ALTERNATE_SCREENS: [u16; 3] = [1049, 1047, 47];

impl Display {
    /// Takes in what the program wrote.
    pub fn show(&mut self, written: &[u8]) {
        let joined;
        let mut bytes = written;
        if !self.unfinished.is_empty() {
            joined = [&mem::take(&mut self.unfinished), written].concat();
            bytes = &joined;
        }
        loop {
            let was_amid = self.splitter.has_spilled;
            match self.splitter.next(&mut bytes) {
                None => break,
                Some(Piece::Text(mut text)) => {
                    if bytes.is_empty() {
                        let (whole, rest) = text.split_at(text.len() - unfinished_length(text));
                        (text, self.unfinished) = (whole, rest.to_vec());
                    }
                    self.pass_text(text);
                }
                Some(Piece::Sequence(kind, sequence)) => {
                    let from = self.cursor.position();
                    self.pass(&kind, &sequence);
                    self.prompt.jump(from, self.cursor.position());
                }
                Some(Piece::Part(part)) => {
                    // This is the last chance before a string that may never end.
                    if !was_amid {
                        self.draw_strip();
                    }
                    self.out.extend(part);
                }
            }
            if self.cursor.take_strayed() {
                self.emit(&format!("\x1b[{}d", self.size.program_rows()));
                self.drawn.clear();
            }
        }
    }

    /// Under its scrolling region a terminal does not scroll: a new line at the bottom is the same
    /// line again. Here it would be the strip's, so the way down is left out.
    fn pass_text(&mut self, text: &[u8]) {
        if !self.cursor.pen().draws_lines {
            self.prompt.write(text);
        }
        if !self.cursor.is_under_margin() {
            self.cursor.write(text);
            return self.out.extend_from_slice(text);
        }
        for character in text.chunk_by(|_, next| next & 0xc0 == 0x80) {
            self.cursor.write(character);
            match (self.cursor.take_strayed(), character) {
                (true, [b'\n' | 0x0b | 0x0c, ..]) => continue,
                (true, _) => self.out.push(b'\r'),
                (false, _) => {}
            }
            self.out.extend_from_slice(character);
        }
    }

    /// Hands a sequence on, changed only if it would reach the strip's rows.
    fn pass(&mut self, kind: &Kind, bytes: &[u8]) {
        self.modes.follow(kind, bytes);
        if !matches!(kind, Kind::Control { action: b'm' | b'b', .. } | Kind::Other) {
            self.cursor.last_character = None;
        }
        match *kind {
            Kind::Control { marker, ref numbers, action } => {
                // What stands before the last `ESC` is a sequence that this one cut short.
                let (cut_short, bytes) = bytes.split_at(memchr::memrchr(ESC, bytes).unwrap_or(0));
                self.out.extend_from_slice(cut_short);
                self.pass_control(marker, numbers, action, bytes);
            }
            Kind::Escape { marker: 0, action: b'c' } => self.pass_full_reset(bytes),
            Kind::Escape { marker, action } => {
                self.out.extend_from_slice(bytes);
                self.follow_escape(marker, action);
            }
            Kind::Other => self.out.extend_from_slice(bytes),
        }
    }

    fn pass_control(&mut self, marker: u8, numbers: &[u16], action: u8, bytes: &[u8]) {
        // A missing number and 0 both mean 1.
        let number = |at: usize| i32::from(numbers.get(at).copied().unwrap_or(0).max(1));
        let rows = i32::from(self.size.program_rows());
        match (marker, action) {
            (0, b'H' | b'f' | b'd') => {
                self.cursor.go_to_row(number(0) - 1);
                if action != b'd' {
                    self.cursor.go_to_column(number(1) - 1);
                }
                if number(0) > rows {
                    let column = if action == b'd' { "".into() } else { format!(";{}", number(1)) };
                    return self.emit(&format!("\x1b[{rows}{column}{}", char::from(action)));
                }
            }
            (0, b'r') => {
                let is_to_the_end = numbers.get(1).is_none_or(|&bottom| bottom == 0);
                let (top, bottom) =
                    (number(0), if is_to_the_end { rows } else { number(1).min(rows) });
                self.cursor.set_margins(top - 1, bottom - 1);
                return self.emit(&format!("\x1b[{top};{bottom}r"));
            }
            // Unlike the usual way down, this one does not stop at the margin.
            (0, b'e') => {
                self.cursor.move_down(number(0));
                return self.emit(&format!("\x1b[{}B", number(0)));
            }
            (0 | b'?', b'J') => match numbers.first() {
                Some(1 | 3) => {}
                // Some terminals move a cleared screen to the scrollback, where no strip belongs.
                erased if erased == Some(&2) || self.cursor.is_home() => {
                    self.erase_strip();
                    self.prompt.erase_screen();
                }
                _ => self.drawn.clear(),
            },
            (0 | b'?', b'K') if numbers == [2] || self.cursor.position().1 == 0 => {
                self.prompt.erase_row();
            }
            // A rectangle that is filled, erased, restyled or copied may reach past the margins.
            (b'$', b'r' | b't' | b'v' | b'x' | b'z' | b'{') => self.drawn.clear(),
            // A program that asks for a size wants it for itself.
            (0, b't') if matches!(numbers, [8, 1..=u16::MAX, ..]) => {
                let rows = numbers[1].saturating_add(self.size.strip_rows());
                let columns = numbers.get(2).map(|columns| format!(";{columns}"));
                return self.emit(&format!("\x1b[8;{rows}{}t", columns.unwrap_or_default()));
            }
            (b'?', b's') => self.modes.save_private(numbers),
            (b'?', b'r') => {
                self.out.extend_from_slice(bytes);
                for &mode in numbers {
                    if let Some(&is_on) = self.modes.saved.get(&mode) {
                        self.pass_private_modes(&[mode], is_on, &[]);
                    }
                }
                return self.emit(ASK_FOR_BRACKETS);
            }
            (b'?', b'h' | b'l') => return self.pass_private_modes(numbers, action == b'h', bytes),
            // A soft reset, by itself or with a change of the terminal's level.
            (b'!' | b'"', b'p') => {
                self.out.extend_from_slice(bytes);
                self.cursor.reset_settings();
                self.modes.reset_softly();
                return self.detour(&(self.margins() + ASK_FOR_BRACKETS));
            }
            // The program sees and changes its own flags only. Ours go back on top afterwards.
            (b'>' | b'<' | b'=' | b'?', b'u') => {
                self.lift_kitty_keys();
                self.modes.change_kitty_flags(marker, numbers);
            }
            (0, b'm') => self.cursor.pen().set_style(numbers, bytes),
            (0, b's') if self.modes.set_side_margins(bytes) => self.cursor.go_home(),
            (0, b's') if numbers.len() < 2 => self.cursor.save(),
            (0, b'u') => self.cursor.restore(),
            (0, _) => self.cursor.follow_motion(action, number(0)),
            _ => {}
        }
        self.out.extend_from_slice(bytes);
    }

    fn pass_private_modes(&mut self, modes: &[u16], is_on: bool, bytes: &[u8]) {
        let screen = modes.iter().copied().find(|mode| ALTERNATE_SCREENS.contains(mode));
        if screen.is_some() {
            self.erase_strip();
            self.lift_kitty_keys();
        }
        self.out.extend_from_slice(bytes);
        for &mode in modes {
            self.modes.set_private(mode, is_on);
            match mode {
                BRACKETED_PASTE if !is_on => self.emit(ASK_FOR_BRACKETS),
                WIDE_SCREEN => self.retake_screen(),
                WRAP => self.cursor.never_wraps = !is_on,
                SAVED_CURSOR if is_on => self.cursor.save(),
                SAVED_CURSOR => self.cursor.restore(),
                ORIGIN => {
                    self.cursor.counts_from_margin = is_on;
                    self.cursor.go_home();
                }
                _ => {}
            }
        }
        if let Some(mode) = screen {
            self.follow_screen(is_on.then_some(mode));
        }
    }

    fn follow_screen(&mut self, alternate: Option<u16>) {
        self.prompt.erase_screen();
        let earlier = mem::replace(&mut self.modes.alternate_screen, alternate);
        if earlier.is_none() && alternate.is_some() {
            let cursor = self.cursor.on_other_screen();
            self.main_cursor = Some(mem::replace(&mut self.cursor, cursor));
        } else if let Some(main) = self.main_cursor.take_if(|_| alternate.is_none()) {
            // Mode 1049 has used the main screen's slot for a saved cursor.
            self.cursor = if earlier == Some(1049) { main.on_other_screen() } else { main };
        }
        if alternate.is_none() && self.needs_room {
            self.make_room();
        } else {
            // Some terminals keep margins for each screen.
            self.detour(&self.margins());
        }
    }

    fn pass_full_reset(&mut self, bytes: &[u8]) {
        self.erase_strip();
        self.lift_kitty_keys();
        self.out.extend_from_slice(bytes);
        self.main_cursor = None;
        self.modes.reset();
        self.prompt.erase_screen();
        self.cursor = Cursor::new(self.size.columns, self.size.program_rows());
        self.cursor.go_to_row(0);
        self.emit(&(self.margins() + ASK_FOR_BRACKETS));
    }

    /// After a sequence that may have wiped the strip and reset the margins.
    fn retake_screen(&mut self) {
        self.drawn.clear();
        self.detour(&self.margins());
    }

    fn follow_escape(&mut self, marker: u8, action: u8) {
        match (marker, action) {
            (0, b'7') => self.cursor.save(),
            (0, b'8') => self.cursor.restore(),
            (0, b'D') => self.cursor.line_feed(),
            (0, b'E') => self.cursor.write(b"\r\n"),
            (0, b'M') => self.cursor.move_down(-1),
            // The test pattern fills the screen.
            (b'#', b'8') => {
                self.cursor.set_margins(0, self.size.program_rows().into());
                self.retake_screen();
            }
            (b'(', _) => self.cursor.pen().draws_lines = action == b'0',
            _ => {}
        }
    }
}

/// How many bytes at the end of `text` begin a character without finishing it.
fn unfinished_length(text: &[u8]) -> usize {
    let is_unfinished = |length: &usize| {
        let error = str::from_utf8(&text[text.len() - length..]).err();
        error.is_some_and(|error| error.valid_up_to() == 0 && error.error_len().is_none())
    };
    (1..=text.len().min(3)).find(is_unfinished).unwrap_or(0)
}
