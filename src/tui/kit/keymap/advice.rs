//! The hints of errors, in the screen's terms.

use super::Keymap;
use crate::input::Hint;
use crate::tui::kit::action::{Action, NumbersAction};

impl Keymap {
    /// What to do about a hint here. The screen never advises a flag.
    pub(crate) fn advice(&self, hint: &Hint) -> Option<String> {
        let open = self.label(Action::OpenFile);
        Some(match hint {
            Hint::Language(Some(name)) => {
                let key = self.label(Action::PickLanguage);
                format!("they fit {name}, and {key} lists the languages")
            }
            Hint::Language(None) => format!("{open} opens a layout file for it"),
            Hint::Dictionary => format!("{open} opens a dictionary"),
            Hint::OtherEncoding => "if it looks wrong, save it as UTF-8".into(),
            Hint::Utf16 => "if it is text, save it as UTF-8".into(),
            Hint::Region => format!("{} sets the region", self.label(NumbersAction::Region)),
            Hint::Letters => {
                format!("{} reads the letters as keys", self.label(NumbersAction::Accept))
            }
            Hint::Find | Hint::NotStrict => return None,
            Hint::Column => "a column with the title Phone is always read".into(),
            Hint::Sheet => "save it as a file of its own to open it".into(),
        })
    }
}
