//! How the terminal's rows are divided.

/// The whole terminal, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::run) struct Size {
    pub(in crate::run) columns: u16,
    pub(in crate::run) rows: u16,
}

impl Size {
    /// A scrolling region needs two rows.
    pub(in crate::run) fn strip_rows(self) -> u16 {
        match self.rows {
            ..3 => 0,
            3..12 => 1,
            _ => 3,
        }
    }

    pub(in crate::run) fn program_rows(self) -> u16 {
        self.rows - self.strip_rows()
    }
}
