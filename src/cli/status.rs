//! How a command ends.

/// How a command that could do its work ended.
pub(super) enum Status {
    Done,
    /// A number was invalid, nothing was found, or lines were skipped.
    Flawed,
    /// The status that a shell would report: of Ctrl-C, a signal, or the program behind `run`.
    Interrupted(u8),
}

/// A wrong call or an unusable input.
pub(super) const FAILED: u8 = 2;
