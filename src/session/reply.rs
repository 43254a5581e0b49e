//! What a press comes to, and what the menu asks of its host.

/// What came of a press.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// It had no effect.
    Ignored,
    /// It had its effect.
    Done,
    /// The user should be told this.
    Tell(String),
    /// The key is not the keypad's. The host applies the commit, and then lets the key through.
    PassThrough,
    /// The host should carry this out.
    Command(Command),
}

impl Reply {
    pub(crate) fn of(had_effect: bool) -> Reply {
        if had_effect { Reply::Done } else { Reply::Ignored }
    }

    pub(super) fn or_tell(had_effect: bool, reason: &'static str) -> Reply {
        if had_effect { Reply::Done } else { Reply::Tell(reason.into()) }
    }
}

/// A choice of the menu that only the host can carry out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Command {
    Copy,
    Paste,
    Save,
    Finish,
    Quit,
    Help,
    OwnWords,
    Numbers,
    Open,
    Reload,
    BuiltinWords,
    Redraw,
    NextTheme,
    Practice,
    BrowseWords,
    /// The view's name in `--view`.
    View(&'static str),
    PickLanguage,
    /// Move the cursor down by rows, or up. Only the host knows how the text is wrapped.
    Rows(i16),
    Pages(i16),
    Find,
    FindNext,
    GoToLine,
    Send(ProgramKey),
}

/// A key that programs need and the keypad lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum ProgramKey {
    Escape,
    Tab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    WordLeft,
    WordRight,
    /// Ctrl with a lower-case Latin letter.
    Ctrl(char),
}
