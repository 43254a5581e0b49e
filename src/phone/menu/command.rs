//! What the keypad asks of the program around it, and what that program is.

/// Who drives the keypad. The menu leaves out what its host cannot do, and the other choices
/// keep their places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Host {
    /// The phone's own screen.
    Screen,
    /// Another program, which is sent each word as it is entered.
    Program,
    /// The typing trainer.
    Practice,
}

/// What the keys beside the letter keys mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Scheme {
    /// `1` is the space and `/` the mode.
    #[default]
    Standard,
    /// An old phone's: `1` is punctuation, `0` the space, and `#` or `/` the case.
    Handset,
}

impl Scheme {
    pub(crate) const ALL: [Scheme; 2] = [Scheme::Standard, Scheme::Handset];

    pub(crate) fn name(self) -> &'static str {
        ["standard", "handset"][self as usize]
    }

    pub(crate) fn from_name(name: &str) -> Option<Scheme> {
        Scheme::ALL.into_iter().find(|scheme| scheme.name().eq_ignore_ascii_case(name))
    }
}

/// What came of a press.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Ignored,
    Done,
    /// Nothing was done, for this reason.
    Tell(&'static str),
    Command(Command),
}

impl Reply {
    pub(super) fn of(had_effect: bool) -> Reply {
        if had_effect { Reply::Done } else { Reply::Ignored }
    }

    pub(super) fn or_tell(had_effect: bool, reason: &'static str) -> Reply {
        if had_effect { Reply::Done } else { Reply::Tell(reason) }
    }
}

/// A choice of the menu that only the host can carry out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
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
    FlipKeypad,
    ToggleRevising,
    Redraw,
    NextTheme,
    Practice,
    BrowseWords,
    /// The view's name in `--view`.
    View(&'static str),
    /// The language's code.
    Language(String),
    PickLanguage,
    /// Move the cursor down by rows, or up. Only the host knows how the text is wrapped.
    Rows(i16),
    Pages(i16),
    KeypadOff,
    /// Save the words that were spelled into a program.
    KeepWords,
    Send(ProgramKey),
}

/// A key that programs need and the keypad lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ProgramKey {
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
