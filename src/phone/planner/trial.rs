//! A copy of the phone that has written a start of the text.

use crate::phone::{KeypadMenu, Mode, Phone, Press, Scheme, State};

#[derive(Clone)]
pub(super) struct Trial {
    pub(super) phone: Phone,
    controls: KeypadMenu,
    /// How many bytes have been dropped from the start of the phone's text.
    dropped: usize,
    /// The last word brought a space that the text does not have.
    has_spare_space: bool,
    pub(super) cost: usize,
    /// The planner's record of the last presses.
    pub(super) step: Option<usize>,
}

impl Trial {
    pub(super) fn first(phone: &Phone, controls: &KeypadMenu) -> Trial {
        let (mut phone, controls) = (phone.clone(), controls.clone());
        phone.set_learning(false);
        phone.set_undoable(false);
        phone.set_scoring(false);
        phone.take_changes();
        Trial { phone, controls, dropped: 0, has_spare_space: false, cost: 0, step: None }
    }

    /// A copy that has made more presses.
    pub(super) fn after(&self, presses: &str) -> Trial {
        let mut next = self.clone();
        for press in presses.chars().filter_map(Press::from_char) {
            next.controls.press(&mut next.phone, press);
            next.has_spare_space = false;
        }
        next
    }

    /// Whether the phone holds this text, perhaps with a spare space, and would still hold it
    /// once its pending word is entered.
    pub(super) fn has_written(&mut self, text: &str) -> bool {
        let mut entered = None;
        if !self.phone.pending().is_empty() {
            entered.insert(self.phone.clone()).enter_word();
        }
        let written = entered.as_ref().unwrap_or(&self.phone).around_cursor().0;
        let spare = written.strip_prefix(&text[self.dropped..]);
        self.has_spare_space = spare == Some(" ");
        !self.controls.is_open()
            && (spare == Some("") || self.has_spare_space && self.controls.follows_unasked_space())
    }

    pub(super) fn shrink(&mut self) {
        self.dropped += self.phone.forget_start();
    }

    /// Whether the same presses would do about the same on both.
    pub(super) fn is_like(&self, other: &Trial) -> bool {
        let state = |Trial { phone, controls, has_spare_space, .. }: &Trial| {
            let word = (phone.state(), phone.has_caps_lock(), phone.open_mark().is_some());
            (word, controls.mode(phone), *has_spare_space)
        };
        state(self) == state(other)
    }

    pub(super) fn has_spare_space(&self) -> bool {
        self.has_spare_space
    }

    /// Digit keys write digits.
    pub(super) fn has_digits(&self) -> bool {
        self.controls.mode(&self.phone) == Mode::Digits && self.phone.state() == State::Idle
    }

    pub(super) fn space_key(&self) -> &'static str {
        match self.controls.scheme() {
            _ if self.has_digits() => "+",
            Scheme::Standard => "1",
            Scheme::Handset => "0",
        }
    }

    pub(super) fn case_key(&self) -> &'static str {
        match self.controls.scheme() {
            Scheme::Standard => "*",
            Scheme::Handset => "/",
        }
    }

    /// The presses that open the menu and leave no space that the text does not have.
    pub(super) fn menu(&self) -> &'static str {
        let is_idle = self.phone.state() == State::Idle && !self.has_spare_space;
        // A handset's space is `0`, and another `0` would take it back.
        if self.has_digits() || is_idle && self.controls.scheme() == Scheme::Handset {
            "*"
        } else if is_idle && self.phone.is_at_word_start() {
            "0"
        } else {
            "00"
        }
    }

    /// The presses that make all words final. Starting a run of digits does, so one is started
    /// and left.
    pub(super) fn settling(&self) -> String {
        if self.has_digits() { String::new() } else { format!("{}5/", self.menu()) }
    }

    /// The presses after which the phone shows just the text.
    pub(super) fn ending(&self) -> String {
        let hides_word = !self.phone.pending().is_empty() && self.phone.pending_text().is_empty();
        if hides_word || self.has_spare_space { "00-" } else { "" }.to_owned()
    }
}
