//! What a key or a click asks for.

use crate::phone::{Mode, Motion, Press};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Phone(PhoneAction),
    Words(WordsAction),
    /// By lines, in the open pop-up.
    Scroll(i16),
    /// By pages, in the open pop-up.
    Page(i16),
    ClosePopup,
    Focus(Focus),
    Help,
    Suspend,
    Done,
    Quit,
}

/// The panel that gets the keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Focus {
    Phone,
    Numbers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PhoneAction {
    Press(Press),
    /// The character typed: a digit, a letter or a mark.
    Type,
    /// Enter the candidate at this position.
    Choose(usize),
    SetMode(Mode),
    Move(Motion),
    /// Move the cursor by screenfuls.
    Page(i16),
    /// Move the cursor by rows of the screen.
    Rows(i16),
    /// Move the cursor to where the mouse is.
    Point,
    DeleteForward,
    DeleteWord,
    Clear,
    Undo,
    Copy,
    NextLanguage,
    FlipKeypad,
    MyWords,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WordsAction {
    Add,
    Hide,
    Forget,
}
