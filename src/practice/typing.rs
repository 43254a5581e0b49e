//! A session in which one phrase is being typed, and how its text compares with the phrase.

use crate::keypad::{Case, common_length};
use crate::phone::{Mode, Phone, Press};
use crate::session::{Reply, Session};

#[derive(Clone)]
pub(crate) struct Typing {
    pub session: Session,
    pub phrase: String,
    /// Smart gives the first word a capital by itself, which is no mistake of the typist's.
    gets_capital: bool,
}

impl Typing {
    pub(super) fn new(session: Session, phrase: &str) -> Typing {
        Typing { gets_capital: session.mode() == Mode::Smart, session, phrase: phrase.into() }
    }

    pub fn phone(&self) -> &Phone {
        self.session.phone()
    }

    pub(super) fn press(&mut self, press: Press) -> Reply {
        self.session.tap(press, self.phone().now())
    }

    /// What the phrase still lacks after the start that `text` has right, and what `text` has
    /// beyond that start.
    fn compare<'t>(&self, text: &'t str) -> (&str, &'t str) {
        let (mut wanted, mut typed) = (self.phrase.as_str(), text);
        if self.gets_capital
            && let Some(first) = wanted.chars().next()
            && let Some(rest) = typed.strip_prefix(&self.capital(first))
        {
            (wanted, typed) = (&wanted[first.len_utf8()..], rest);
        }
        let length = common_length(wanted, typed);
        (&wanted[length..], &typed[length..])
    }

    /// The same for the finished text, without the pending word.
    pub fn compare_finished(&self) -> (&str, &str) {
        self.compare(self.phone().around_cursor().0)
    }

    /// The characters of the phrase that stand in the finished text.
    pub fn entered(&self) -> usize {
        self.phrase.chars().count() - self.compare_finished().0.chars().count()
    }

    /// The rest of the phrase, in the case that is quickest to type.
    pub(super) fn rest(&self) -> String {
        let (rest, _) = self.compare_finished();
        let is_capital =
            self.gets_capital && rest == self.phrase && self.phone().case() != Case::Lower;
        match rest.chars().next().filter(|_| is_capital) {
            Some(first) => self.capital(first) + &rest[first.len_utf8()..],
            None => rest.to_owned(),
        }
    }

    /// The last word needs no key to end it, and may bring a space.
    pub(super) fn is_complete(&self) -> bool {
        matches!(self.compare(&self.phone().text()), ("", "" | " "))
    }

    fn capital(&self, letter: char) -> String {
        self.phone().dictionary().layout().cased(Case::Title, &letter.to_string())
    }
}
