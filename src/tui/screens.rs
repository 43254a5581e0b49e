//! The list of all panels, screens and pop-ups. A new one needs a line here, and no other.

use super::{edit, explain, kit, languages, numbers, open, phone, popups, practice, words};
use crate::tui::kit::{Keymap, ScreenKind};

/// In the order of the help and of `ninekey config`.
pub(super) const SCREENS: &[ScreenKind] = &[
    ScreenKind::new(phone::SCOPE),
    ScreenKind::new(numbers::SCOPE),
    ScreenKind::new(numbers::REGION),
    ScreenKind::new(numbers::SAVE),
    edit::FIND,
    edit::GO_TO_LINE,
    words::SCREEN,
    languages::SCREEN,
    open::SCREEN,
    explain::BROWSER_SCREEN,
    ScreenKind::new(explain::PROMPT),
    practice::SCREEN,
    ScreenKind::new(kit::loading::SCOPE),
    ScreenKind::new(popups::QUESTION),
    ScreenKind::new(popups::MENU),
    ScreenKind::new(popups::HELP),
];

impl Default for Keymap {
    fn default() -> Keymap {
        let mut keymap = Keymap::new(SCREENS.iter().map(|screen| screen.scope));
        for (from, key, _) in SCREENS.iter().filter_map(|screen| screen.opener.as_ref()) {
            keymap.add(*from, key.clone());
        }
        keymap
    }
}
