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
#[non_exhaustive]
pub enum Command {
    /// Copy the text.
    Copy,
    /// Paste what was copied.
    Paste,
    /// Save the text.
    Save,
    /// End the writing, and hand the text over.
    Finish,
    /// Leave the program.
    Quit,
    /// Show the help.
    Help,
    /// List the user's own words.
    OwnWords,
    /// Go to the phone numbers.
    Numbers,
    /// Open a file.
    Open,
    /// Read the opened files again.
    Reload,
    /// Go back to the built-in words.
    BuiltinWords,
    /// Draw the screen afresh.
    Redraw,
    /// Change to the next theme.
    NextTheme,
    /// Start the typing trainer.
    Practice,
    /// Browse the dictionary.
    BrowseWords,
    /// The view's name in `--view`.
    View(&'static str),
    /// List all the languages.
    PickLanguage,
    /// Move the cursor down by rows, or up. Only the host knows how the text is wrapped.
    Rows(i16),
    /// Move the cursor down by pages, or up.
    Pages(i16),
    /// Ask what to search for.
    Find,
    /// Go to the next match.
    FindNext,
    /// Ask for a line to go to.
    GoToLine,
    /// Send a key to the program in front.
    Send(ProgramKey),
}

/// A key that programs need and the keypad lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgramKey {
    /// Esc
    Escape,
    /// Tab
    Tab,
    /// Backspace
    Backspace,
    /// Delete
    Delete,
    /// ↑
    Up,
    /// ↓
    Down,
    /// ←
    Left,
    /// →
    Right,
    /// Home
    Home,
    /// End
    End,
    /// Page Up
    PageUp,
    /// Page Down
    PageDown,
    /// What goes a word back.
    WordLeft,
    /// What goes a word on.
    WordRight,
    /// Ctrl with a lower-case Latin letter.
    Ctrl(char),
}
