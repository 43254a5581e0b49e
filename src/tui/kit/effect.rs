//! What a screen or a panel asks the application to do for it.

use super::action::Action;
use super::event::Exit;
use super::screen::Screen;
use crate::phone::Change;
use crate::practice::Run;
use crate::tui::edit::EditRequest;
use crate::tui::languages::{LanguageRequest, Words};
use crate::tui::numbers::NumbersRequest;
use crate::tui::open::{FinishedLoad, Loading};

/// They are carried out in order.
pub(crate) type Effects = Vec<Effect>;

pub(crate) enum Effect {
    /// Show a notice until the next key.
    Tell(String),
    Warn(String),
    /// Show what has gone wrong with saved data.
    ShowStoreNotices,
    /// Ask the terminal to copy. It never says whether it did, so the notice names another way.
    Copy {
        text: String,
        other_way: String,
    },
    /// Take this as if the terminal had pasted it.
    Paste(String),
    /// The same for what was copied last, since the system's clipboard gave nothing.
    PasteCopied,
    Edit(EditRequest),
    /// Store the text as it is now: as the draft, or as a file's unsaved typing.
    KeepText,
    /// The user's hand is on the keypad, so pop-ups must be worked from there.
    UseKeypad,
    Exit(Exit),
    /// Do this as if its key had been pressed.
    Act(Action),
    /// Carry these out after the keys that are waiting.
    Later(Effects),
    /// Run slow work on another thread, and then carry out what it returns.
    Job(Box<dyn FnOnce() -> Effects + Send>),
    /// Put a screen or a pop-up in front.
    Open(Box<dyn Screen>),
    /// Close the one in front.
    Close,
    /// Show the progress of a load that a job has begun.
    Loading(Loading),
    Loaded(FinishedLoad),
    /// Take these words, and type with them if their language is the current one or `switch` is set.
    UseWords {
        words: Words,
        switch: bool,
    },
    Language(LanguageRequest),
    /// Offer this file again in the picker.
    AddRecent(String),
    /// Start with these dictionaries next time, or with the built-in words if there are none.
    Remember {
        language: String,
        files: Vec<String>,
    },
    /// Keep the result of a phrase of practice.
    SaveRun(Run),
    /// Add, hide or forget a word.
    Change(Change),
    Numbers(NumbersRequest),
    /// Put this into the phone's text, and go there.
    Insert(String),
}

pub(crate) fn tell(text: impl Into<String>) -> Effects {
    vec![Effect::Tell(text.into())]
}

pub(crate) fn warn(text: impl Into<String>) -> Effects {
    vec![Effect::Warn(text.into())]
}

pub(crate) fn open(screen: impl Screen + 'static) -> Effects {
    vec![Effect::Open(Box::new(screen))]
}
