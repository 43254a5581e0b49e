//! The places that have keys of their own.

use crossterm::event::KeyCode;

use super::Chord::{Char, Ctrl, Key};
use super::{Binding, bind};
use crate::tui::action::Action;
use crate::tui::{explain, languages, numbers, open, phone, popups, practice};

/// Declares each scope once: its name in `config.toml`, its title in the help, and its keys.
macro_rules! scopes {
    ($($scope:ident: $name:literal, $title:literal, $keys:expr;)*) => {
        /// Where a binding holds.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(in crate::tui) enum Scope { $($scope),* }

        impl Scope {
            pub(in crate::tui) const ALL: &[Scope] = &[$(Scope::$scope),*];

            pub(in crate::tui) fn name(self) -> &'static str {
                match self { $(Scope::$scope => $name),* }
            }

            pub(in crate::tui) fn title(self) -> &'static str {
                match self { $(Scope::$scope => $title),* }
            }

            pub(super) fn defaults(self) -> &'static [Binding] {
                match self { $(Scope::$scope => $keys),* }
            }
        }
    };
}

scopes! {
    Phone: "phone", "Phone", phone::KEYS;
    Numbers: "numbers", "Numbers", numbers::KEYS;
    Region: "region", "Region", numbers::REGION_KEYS;
    Save: "save", "Saving numbers", numbers::SAVE_KEYS;
    Words: "words", "My words", popups::WORDS_KEYS;
    Languages: "languages", "Languages", languages::KEYS;
    Open: "open", "Opening a file", open::KEYS;
    Browser: "dictionary", "The dictionary", explain::BROWSER_KEYS;
    Prompt: "dictionary-prompt", "Changing the dictionary", explain::PROMPT_KEYS;
    Practice: "practice", "Practice", practice::KEYS;
    Loading: "loading", "While a file loads", open::LOADING_KEYS;
    Question: "question", "A question", popups::QUESTION_KEYS;
    Menu: "menu", "The menu of a pop-up or the numbers panel", popups::MENU_KEYS;
    Help: "help", "Help", popups::HELP_KEYS;
    Everywhere: "everywhere", "Everywhere", EVERYWHERE;
}

#[rustfmt::skip]
const EVERYWHERE: &[Binding] = &[
    bind("open", &[Ctrl('o')], Action::OpenFile, "open", "Open a dictionary, pattern, layout or contact file"),
    bind("reload", &[Ctrl('r')], Action::Reload, "", "Read the files in use again"),
    bind("menu", &[Char('*')], Action::Menu, "", "Outside the phone: all that can be done here, picked by digit"),
    bind("view", &[Ctrl('t'), Key(KeyCode::F(2))], Action::NextView, "view", "The next view"),
    bind("theme", &[Ctrl(']'), Key(KeyCode::F(3))], Action::NextTheme, "theme", "The next theme"),
    bind("paste", &[Ctrl('v')], Action::Paste, "", "Paste the clipboard, or else what was copied here last"),
    bind("redraw", &[Key(KeyCode::F(5)), Ctrl('\\')], Action::Redraw, "", "Draw the screen afresh"),
    bind("builtin", &[Ctrl('b')], Action::UseBuiltin, "", "Go back to the built-in words and patterns"),
    bind("help", &[Ctrl('g'), Key(KeyCode::F(1))], Action::Help, "help", "This help"),
    bind("done", &[Ctrl('d')], Action::Done, "done", "Finish: print the text and clear the draft, or save the file"),
    bind("quit", &[Ctrl('c')], Action::Quit, "", "Quit. The draft or the unsaved typing comes back next time"),
    bind("suspend", &[Ctrl('z')], Action::Suspend, "", "Suspend"),
];
