//! What a key or a click asks for.

use crossterm::event::KeyEvent;
use ratatui::layout::Position;

use super::explain::BrowserAction;
use super::practice::PracticeAction;
use super::views::View;
use crate::keypad::Key;
use crate::phone::{Mode, Motion, Press};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Phone(PhoneAction),
    Numbers(NumbersAction),
    Words(WordsAction),
    Open(OpenAction),
    Browser(BrowserAction),
    Practice(PracticeAction),
    /// Open the dictionary browser.
    Browse,
    StartPractice,
    /// By lines, in the open pop-up.
    Scroll(i16),
    /// By pages, in the open pop-up.
    Page(i16),
    /// Take what the open pop-up has selected.
    Confirm,
    /// The entry at this position of the open pop-up's list.
    Pick(usize),
    /// The entry that the typed digit stands for.
    PickByDigit,
    ClosePopup,
    /// List what can be done here, to be picked by digit.
    Menu,
    View(View),
    NextView,
    NextTheme,
    Redraw,
    Paste,
    Save,
    Focus(Focus),
    /// Open the list of all languages.
    PickLanguage,
    /// Add the selected language to the chosen ones, or drop it.
    KeepLanguage,
    OpenFile,
    Reload,
    /// Go back to the built-in words and patterns.
    UseBuiltin,
    CancelLoad,
    Help,
    Suspend,
    Done,
    Quit,
}

/// What an action came from, for those that need the character or the place.
#[derive(Clone, Copy)]
pub(super) enum Trigger {
    Key(KeyEvent),
    Mouse(Position),
    Effect,
}

impl From<PhoneAction> for Action {
    fn from(action: PhoneAction) -> Action {
        Action::Phone(action)
    }
}

impl From<NumbersAction> for Action {
    fn from(action: NumbersAction) -> Action {
        Action::Numbers(action)
    }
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
    /// A digit of the PC, which presses the key that the orientation gives it.
    Digit(Key),
    /// Step through the candidates, or with none move the cursor by rows.
    Arrow(i16),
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
    Redo,
    PickAgain,
    ToggleRevising,
    ToggleVerbatim,
    Copy,
    NextLanguage,
    FlipKeypad,
    MyWords,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NumbersAction {
    /// List what is typed, or correct the selected line.
    Enter,
    /// Move the selection by rows.
    Step(i16),
    /// Move the selection by screenfuls.
    Page(i16),
    Jump {
        to_end: bool,
    },
    /// Select the line at this position of the view.
    Select(usize),
    Back,
    Delete,
    DropDuplicates,
    Clear,
    Undo,
    Filter,
    Totals,
    Region,
    Copy,
    Save,
    Export,
    /// Select the next number that needs a look.
    Next,
    Accept,
    /// Put a number into the phone's text.
    Send,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WordsAction {
    Add,
    Hide,
    Forget,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OpenAction {
    Complete,
    Add,
    BuiltinWords,
    BuiltinPatterns,
}
