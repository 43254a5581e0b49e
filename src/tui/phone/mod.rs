//! The phone itself: its text, its candidates and its keypad.

mod actions;
mod candidates;
mod commands;
mod keypad;
mod keys;
mod layout;
mod menu;
mod panel;
mod paste;
mod text;
mod wrap;

use std::time::Duration;

use crossterm::event::KeyEvent;

use crate::keypad::{Key, Orientation};
use crate::phone::{Controls, Page, Phone, Press, Scheme};
use crate::tui::kit::action::{PhoneAction, Trigger};
use crate::tui::kit::canvas::TextPlace;
use crate::tui::kit::key_labels::KeyLabels;
use crate::tui::kit::keymap::Keymap;
use crate::tui::kit::press_log::PressLog;
pub(super) use actions::num_lock_hint;
pub(crate) use keys::SCOPE;
pub(super) use menu::presses_of;
pub(super) use panel::draw_line;

/// How long a pressed key stays lit.
const GLOW: Duration = Duration::from_millis(220);

pub(super) struct PhonePanel {
    pub(super) phone: Phone,
    pub(super) controls: Controls,
    pub(super) orientation: Orientation,
    pub(super) press_log: PressLog,
    /// What the text is called, if it is a file.
    pub(super) title: Option<String>,
    /// Keys type themselves instead of pressing the phone's.
    is_verbatim: bool,
    /// The column that moving by rows keeps to, through shorter rows too. It holds for one version
    /// of the text and one place of the cursor.
    column: Option<(u16, (u64, usize))>,
    /// Where the last frame put the text.
    place: TextPlace,
    /// The key just pressed, and when it goes dark.
    lit: Option<(Press, Duration)>,
    now: Duration,
}

impl PhonePanel {
    pub(super) fn new(phone: Phone, controls: Controls, orientation: Orientation) -> PhonePanel {
        PhonePanel {
            phone,
            controls,
            orientation,
            title: None,
            is_verbatim: false,
            column: None,
            place: TextPlace::default(),
            lit: None,
            press_log: PressLog::default(),
            now: Duration::ZERO,
        }
    }

    pub(super) fn set_time(&mut self, now: Duration) {
        self.now = now;
        self.phone.set_time(now);
        self.lit = self.lit.filter(|&(_, until)| now < until);
    }

    pub(super) fn next_wake(&self) -> Option<Duration> {
        self.phone.open_until().into_iter().chain(self.lit.map(|(_, until)| until)).min()
    }

    pub(super) fn placed(&mut self, place: TextPlace) {
        self.place = place;
    }

    /// The key that is down.
    pub(super) fn lit(&self) -> Option<Press> {
        self.lit.map(|(press, _)| press)
    }

    fn light(&mut self, press: Press) {
        self.lit = Some((press, self.now + GLOW));
    }
}

impl PhonePanel {
    /// The open page of the menu.
    pub(super) fn page(&self) -> Option<Page> {
        self.controls.page(&self.phone)
    }

    pub(super) fn labels(&self) -> KeyLabels {
        KeyLabels::new(&self.phone, &self.controls)
    }

    /// The key that ends a word, as it is labelled.
    pub(super) fn space_key(&self, keys: &Keymap) -> String {
        let key = if self.controls.scheme() == Scheme::Handset { Key::ALL[0] } else { Key::SPACE };
        keys.label(PhoneAction::Digit(key))
    }

    /// The place in a list of nine that a typed digit picks.
    pub(super) fn choice_of(&self, trigger: Trigger) -> Option<usize> {
        let Trigger::Key(KeyEvent { code, .. }) = trigger else { return None };
        let key = self.orientation.translate(Key::from_char(code.as_char()?)?);
        Key::ALL[1..].iter().position(|&known| known == key)
    }

    /// The digit to type for a place in a list of nine.
    pub(super) fn key_of_choice(&self, position: usize) -> Key {
        self.orientation.translate(Key::ALL[1 + position % 9])
    }
}
