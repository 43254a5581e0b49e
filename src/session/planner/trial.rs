//! A copy of the session that has written a start of the text.

use crate::phone::{MARKS, Mode, Phone, Press, State};
use crate::session::options::{Host, Scheme};
use crate::session::typing::Session;

/// Some presses, and how many bytes of the text they should add.
pub(super) struct Way {
    pub(super) presses: String,
    pub(super) length: usize,
}

impl Way {
    pub(super) fn cost(&self) -> usize {
        self.presses.bytes().filter(|&press| press != b' ').count()
    }

    pub(super) fn after(mut self, first: &str) -> Way {
        self.presses.insert_str(0, first);
        self
    }
}

#[derive(Clone)]
pub(super) struct Trial {
    session: Session,
    /// The mode that the text is to be typed in.
    pub(super) home: Mode,
    /// How many bytes have been dropped from the start of the phone's text.
    dropped: usize,
    /// The last word brought a space that the text does not have.
    pub(super) has_spare_space: bool,
    pub(super) last_press: Option<char>,
    /// How many bytes of the text it has written, and in how many presses.
    pub(super) place: usize,
    pub(super) cost: usize,
    /// The search's record of the last presses.
    pub(super) step: Option<usize>,
}

impl Trial {
    pub(super) fn first(session: &Session) -> Trial {
        let mut session = session.clone();
        let is_learning = session.host() == Host::Script && session.phone.is_learning();
        let phone = &mut session.phone;
        // These only make copies dear.
        phone.set_learning(is_learning);
        (phone.keeps_history, phone.keeps_score) = (false, false);
        let (home, place) = (phone.mode(), phone.before().len());
        let (dropped, has_spare_space, last_press, cost, step) = Default::default();
        Trial { session, home, dropped, has_spare_space, last_press, place, cost, step }
    }

    pub(super) fn phone(&self) -> &Phone {
        self.session.phone()
    }

    pub(super) fn phone_mut(&mut self) -> &mut Phone {
        self.session.phone_mut()
    }

    /// A copy that has made more presses. It learns nothing, since that would copy all the counts.
    pub(super) fn after(&self, presses: &str) -> Trial {
        let mut next = self.clone();
        next.phone_mut().set_learning(false);
        next.press(presses);
        next
    }

    /// The trial after these presses, if they leave it with this text. One that learns makes them
    /// itself once they are known to work, and is of no more use.
    pub(super) fn attempt(&mut self, presses: &str, text: &str) -> Option<Trial> {
        let mut next = self.after(presses);
        next.has_written(text).then_some(())?;
        if self.phone().is_learning() {
            *next.phone_mut() = Phone::new(self.phone().dictionary().clone());
            std::mem::swap(self, &mut next);
            next.press(presses);
            next.session.take_changes();
            next.has_written(text).then_some(())?;
        }
        next.dropped += next.phone_mut().forget_start();
        Some(next)
    }

    /// Whether the same presses would do about the same on both.
    pub(super) fn is_like(&self, other: &Trial) -> bool {
        let state = |trial: &Trial| {
            let phone = trial.phone();
            let word = (phone.state(), phone.has_caps_lock(), phone.open_mark().is_some());
            (word, trial.session.mode(), trial.has_spare_space)
        };
        state(self) == state(other)
    }

    pub(super) fn is_script(&self) -> bool {
        self.session.host() == Host::Script
    }

    /// Digit keys write digits.
    pub(super) fn has_digits(&self) -> bool {
        self.session.mode() == Mode::Digits && self.phone().state() == State::Idle
    }

    pub(super) fn space_key(&self) -> &'static str {
        match self.session.scheme() {
            _ if self.is_script() => " 1",
            _ if self.has_digits() => "+",
            Scheme::Standard => "1",
            Scheme::Handset => "0",
        }
    }

    pub(super) fn case_key(&self) -> &'static str {
        match self.session.scheme() {
            Scheme::Standard => "*",
            Scheme::Handset => "/",
        }
    }

    /// The presses that open the menu and leave no space that the text does not have.
    pub(super) fn menu(&self) -> &'static str {
        let is_idle = self.phone().state() == State::Idle && !self.has_spare_space;
        // A handset's space is `0`, and another `0` would take it back.
        if self.has_digits() || is_idle && self.session.scheme() == Scheme::Handset {
            "*"
        } else if is_idle && self.phone().is_at_word_start() {
            "0"
        } else {
            "00"
        }
    }

    /// The presses that make all words final: a change of mode and back, or a run of no digits.
    pub(super) fn settling(&self) -> String {
        match self.is_script() {
            true => format!("{} /#", self.closing().trim_end_matches(" /#")),
            false if self.has_digits() => String::new(),
            false => format!("{}5/", self.menu()),
        }
    }

    /// In a script, the presses that end a word and leave no space: a mark, taken back. Where a
    /// full stop could revise a word, a change of mode comes first.
    pub(super) fn closing(&self) -> &'static str {
        let may_revise = self.session.is_revising() && self.phone().mode() == Mode::Smart;
        match (self.has_spare_space, self.phone().pending().is_empty()) {
            (false, true) => "",
            _ if !may_revise => " .-",
            (true, _) => " /# .-",
            (false, _) => " /#",
        }
    }

    /// The presses after which the phone shows just the text.
    pub(super) fn ending(&self) -> &'static str {
        let hides_word =
            !self.phone().pending().is_empty() && self.phone().pending_text().is_empty();
        match hides_word || self.has_spare_space {
            true if self.is_script() => self.closing(),
            true => "00-",
            false => "",
        }
    }

    fn press(&mut self, presses: &str) {
        for (key, press) in presses.chars().filter_map(|key| Some((key, Press::from_char(key)?))) {
            self.session.tap(press, self.phone().now());
            (self.has_spare_space, self.last_press) = (false, Some(key));
        }
    }

    /// Whether the phone holds this text, perhaps with a spare space, and would still hold it
    /// once its pending word is entered and its mark is final.
    fn has_written(&mut self, text: &str) -> bool {
        let (phone, mut entered) = (self.phone(), None);
        if !phone.pending().is_empty() || phone.open_mark().is_some_and(|at| MARKS[at] == '@') {
            let entered = entered.insert(phone.clone());
            entered.set_learning(false);
            entered.enter_word();
        }
        let spare = entered.as_ref().unwrap_or(phone).before().strip_prefix(&text[self.dropped..]);
        let (is_exact, has_spare_space) = (spare == Some(""), spare == Some(" "));
        self.has_spare_space = has_spare_space;
        let can_remove = self.is_script() || self.session.menu.follows_unasked_space();
        !self.session.is_menu_open() && (is_exact || has_spare_space && can_remove)
    }
}
