//! The list of all panels, screens and pop-ups.

use super::kit::keymap::{Keymap, Scope};
use super::{explain, languages, numbers, open, phone, popups, practice};

/// In the order of the help and of `ninekey config`.
const SCOPES: &[Scope] = &[
    phone::SCOPE,
    numbers::SCOPE,
    numbers::REGION,
    numbers::SAVE,
    popups::WORDS,
    languages::SCOPE,
    open::PICKER,
    explain::BROWSER,
    explain::PROMPT,
    practice::SCOPE,
    open::LOADING,
    popups::QUESTION,
    popups::MENU,
    popups::HELP,
];

impl Default for Keymap {
    fn default() -> Keymap {
        Keymap::new(SCOPES.iter().copied())
    }
}
