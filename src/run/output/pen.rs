//! The colours and character set with which the program is writing.

/// More different settings than this are not in force at once.
const MAX_STYLES: usize = 16;

#[derive(Clone, Default)]
pub(super) struct Pen {
    /// The sequences since the last reset, each at the place of its latest use.
    styles: Vec<Vec<u8>>,
    /// `ESC ( 0`: letters stand for box lines.
    pub(super) draws_lines: bool,
    /// The second character set is selected.
    pub(super) is_shifted: bool,
}

impl Pen {
    pub(super) fn set_style(&mut self, numbers: &[u16], sequence: &[u8]) {
        if numbers.first().is_none_or(|&first| first == 0) {
            self.styles.clear();
        }
        self.styles.retain(|style| style != sequence);
        if self.styles.len() == MAX_STYLES {
            self.styles.remove(0);
        }
        self.styles.push(sequence.to_vec());
    }

    /// Leads from this pen to plain text.
    pub(super) fn undo(&self) -> String {
        let lines = if self.draws_lines { "\x1b(B" } else { "" };
        ["\x1b[m", lines, if self.is_shifted { "\x0f" } else { "" }].concat()
    }

    /// Leads from plain text to this pen.
    pub(super) fn redo(&self) -> String {
        let lines = if self.draws_lines { "\x1b(0" } else { "" };
        let styles = self.styles.concat();
        [&*String::from_utf8_lossy(&styles), lines, if self.is_shifted { "\x0e" } else { "" }]
            .concat()
    }
}
