//! What all panels and screens share.

use std::time::Duration;

use super::action::Focus;
use super::keymap::Keymap;
use super::loading::Loading;
use super::press_log::PressLog;
use crate::keypad::Key;
use crate::phone::Phone;
use crate::session::{Languages, Session};
use crate::store::{Autosave, Settings};

/// Actions may change it. Drawing only reads it.
pub struct ScreenContext {
    pub session: Session,
    pub autosave: Autosave,
    /// The settings that were saved at the start, with the screen's own changes since.
    pub settings: Settings,
    pub keys: Keymap,
    pub press_log: PressLog,
    pub loading: Option<Loading>,
    /// The panel that gets the keys when no screen lies in front.
    pub focus: Focus,
    /// In the frame being drawn, a screen or a pop-up lies in front of the panels.
    pub is_covered: bool,
    pub last_search: String,
    pub now: Duration,
}

impl ScreenContext {
    pub fn phone(&self) -> &Phone {
        self.session.phone()
    }

    pub fn languages(&self) -> &Languages {
        self.session.languages()
    }

    pub fn has_focus(&self, panel: Focus) -> bool {
        !self.is_covered && self.focus == panel
    }

    /// Saves the values that `change` holds, and leaves the others as they are.
    pub fn save_settings(&mut self, change: &Settings) {
        self.settings.merge(change);
        if let Some(saver) = self.autosave.saver() {
            saver.save_settings(change);
        }
    }

    /// The digit to type for a place in a list of nine, and a space.
    pub fn digit_for(&self, position: usize) -> String {
        format!("{} ", self.session.orientation().translate(Key::ALL[1 + position % 9]))
    }
}
