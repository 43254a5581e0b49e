//! The phone itself: its text, its candidates and its keypad.

mod actions;
mod candidates;
mod commands;
mod faces;
mod inline;
mod keypad;
mod keys;
mod layout;
mod menu;
mod panel;
mod paste;
mod text;
mod wrap;

use std::time::Duration;

use super::explain::Tape;
use crate::keypad::{Key, Orientation};
use crate::phone::{Controls, Phone, Press};
pub(super) use actions::num_lock_hint;
pub(crate) use faces::Faces;
pub(super) use faces::label_of;
pub(crate) use inline::draw as draw_inline_candidates;
pub(super) use keys::{HANDSET_KEYS, KEYS};
pub(super) use layout::TextPlace;
pub(super) use menu::presses_of;
pub(super) use panel::draw_line;

/// How long a pressed key stays lit.
const GLOW: Duration = Duration::from_millis(220);

pub(super) struct PhonePanel {
    pub(super) phone: Phone,
    pub(super) controls: Controls,
    pub(super) orientation: Orientation,
    pub(super) tape: Tape,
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
            tape: Tape::default(),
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

/// At most `count` characters for the keys, which can pile up without end.
pub(crate) fn last_keys(keys: &[Key], count: usize) -> String {
    let digits = |keys: &[Key]| keys.iter().map(|key| key.to_char()).collect::<String>();
    if keys.len() <= count {
        digits(keys)
    } else {
        format!("…{}", digits(&keys[keys.len() + 1 - count..]))
    }
}
