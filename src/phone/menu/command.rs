//! What the keypad asks of the program around it, and what that program is.

/// Who drives the keypad. The menu leaves out what its host cannot do, and the other choices
/// keep their places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Host {
    /// A program that shows the session's text, and has no commands of its own.
    #[default]
    Plain,
    /// ninekey's own screen.
    Screen,
    /// That screen, on a file.
    Editor,
    /// A terminal program, which keeps the text and is sent each word as it is entered.
    Program,
    /// An input method. The app in front keeps the text.
    Desktop,
    /// The typing trainer.
    Practice,
    /// A list of presses. There is no menu, so `0` is a space.
    Script,
}

impl Host {
    /// Whether the text lies outside the session, which then only sends changes to it.
    pub(crate) fn owns_text(self) -> bool {
        matches!(self, Host::Program | Host::Desktop)
    }

    pub(crate) fn is_screen(self) -> bool {
        matches!(self, Host::Screen | Host::Editor)
    }
}

/// What the keys beside the letter keys mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scheme {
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
    Find,
    FindNext,
    GoToLine,
    KeypadOff,
    /// Make the word or address before the cursor an own word.
    KeepWords,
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
