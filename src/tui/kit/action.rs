//! What a key or a click asks for.

use clap::ValueEnum;
use crossterm::event::KeyEvent;

use crate::keypad::Key;
use crate::phone::{Mode, Motion, Press};
use crate::practice::Lesson;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Phone(PhoneAction),
    Numbers(NumbersAction),
    Words(WordsAction),
    Open(OpenAction),
    Browser(BrowserAction),
    Practice(PracticeAction),
    /// Open the screen whose scope has this name.
    Show(&'static str),
    /// By lines, in the open pop-up.
    Scroll(i16),
    /// By pages, in the open pop-up.
    Page(i16),
    /// Take what the open pop-up has selected.
    Confirm,
    /// The entry at this position of the open pop-up's list.
    Pick(usize),
    /// Becomes the `Pick` that the typed digit stands for.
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
pub enum Trigger {
    Key(KeyEvent),
    /// A column and a row.
    Mouse(u16, u16),
    Effect,
}

impl Trigger {
    pub fn character(self) -> Option<char> {
        match self {
            Trigger::Key(key) => key.code.as_char(),
            _ => None,
        }
    }
}

impl From<PhoneAction> for Action {
    fn from(action: PhoneAction) -> Action {
        Action::Phone(action)
    }
}

impl From<Press> for Action {
    fn from(press: Press) -> Action {
        Action::Phone(PhoneAction::Press(press))
    }
}

impl From<NumbersAction> for Action {
    fn from(action: NumbersAction) -> Action {
        Action::Numbers(action)
    }
}

/// The panel that gets the keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Phone,
    Numbers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhoneAction {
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
    ToggleKeypad,
    Copy,
    NextLanguage,
    FlipKeypad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumbersAction {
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
pub enum WordsAction {
    Add,
    Hide,
    Forget,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenAction {
    Complete,
    Add,
    BuiltinWords,
    BuiltinPatterns,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrowserAction {
    /// Add the key that was typed to those explained.
    AddKey,
    RemoveKey,
    ClearKeys,
    /// Make the selected word a step heavier, or lighter.
    Weigh(i8),
    /// Select the word with this id.
    Select(usize),
    Add,
    Delete,
    Save,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PracticeAction {
    Next,
    Again,
    /// Go this far along the lessons, or the modes.
    StepLesson(isize),
    StepMode(isize),
    SetLesson(Lesson),
    SetMode(Mode),
    ToggleGuide,
    Leave,
}

impl From<PracticeAction> for Action {
    fn from(action: PracticeAction) -> Action {
        Action::Practice(action)
    }
}

/// A view only places the parts. Their state and keys are the same in every view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum View {
    /// The keypad and the text, with the engines and the numbers panel beside them
    #[default]
    #[value(name = "phone", alias = "default")]
    Default,
    /// The text across the whole width, over a strip of candidates and a small keypad
    Write,
    /// A phone with a body, an LCD and twelve keys
    Handset,
    /// Why each engine reads the keys as it does, live at every press
    Explain,
}

impl View {
    /// Its name in `--view` and in the settings.
    pub fn name(self) -> &'static str {
        ["phone", "write", "handset", "explain"][self as usize]
    }

    pub fn next(self) -> View {
        View::value_variants().get(self as usize + 1).copied().unwrap_or_default()
    }
}

/// How the phone ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// The text is to be printed.
    Done,
    /// The file has been saved.
    Saved,
    /// The draft is kept, and the process ends with this status.
    Quit(u8),
}

impl Exit {
    /// As a shell reports SIGINT and SIGHUP.
    pub const INTERRUPTED: Exit = Exit::Quit(130);
    pub const HUNG_UP: Exit = Exit::Quit(129);

    pub fn status(self) -> u8 {
        match self {
            Exit::Done | Exit::Saved => 0,
            Exit::Quit(status) => status,
        }
    }
}
