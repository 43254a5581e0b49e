//! What is known of the app's text field: its kind, and the text before its cursor.

use std::collections::VecDeque;

use crate::session::Commit;

/// How many characters before the cursor are kept.
const MAX_CONTEXT: usize = 256;
/// How many edits an app may lag behind and still have its reports recognised.
const MAX_UNCONFIRMED: usize = 32;

/// A field's purpose and hints, in the numbers of IBus.
#[derive(Clone, Copy, Default)]
pub(super) struct ContentType(pub u32, pub u32);

impl ContentType {
    /// A password, a PIN, or any text that the app hides.
    pub fn is_secret(self) -> bool {
        matches!(self.0, 8 | 9) || self.1 & 1 << 12 != 0
    }

    /// Digits, a number or a phone number.
    pub fn is_numeric(self) -> bool {
        matches!(self.0, 2..=4)
    }

    /// A web address, an e-mail address or a terminal.
    pub fn is_code(self) -> bool {
        matches!(self.0, 5 | 6 | 10)
    }

    /// A terminal counts, since it cannot tell when a program in it asks for a password.
    pub fn is_private(self) -> bool {
        self.0 == 10 || self.1 & 1 << 11 != 0
    }
}

/// The text before the cursor. An app reports it late, and only when it has changed.
#[derive(Default)]
pub(super) struct Surrounding {
    /// As last reported, with our edits since.
    pub text: String,
    /// The text after each of our edits that the app has not reported yet.
    unconfirmed: VecDeque<String>,
    /// Something other than our edits may have changed the text, or a selection is open.
    is_in_doubt: bool,
}

impl Surrounding {
    /// Whether the app has shown that its text is what we take it to be. Only then is it safe to
    /// delete: a field that is full, for one, drops what it is sent.
    pub fn is_confirmed(&self) -> bool {
        !self.is_in_doubt && self.unconfirmed.is_empty()
    }

    /// Holds until the next report. An empty text stays confirmed, since nothing can be lost.
    pub fn doubt(&mut self) {
        self.is_in_doubt = !self.text.is_empty();
    }

    /// Takes the app's report. Returns whether it is news, and not the echo of an edit of ours.
    pub fn report(&mut self, text: &str, cursor: usize, anchor: usize) -> bool {
        let start = cursor.min(anchor);
        let before: String =
            text.chars().take(start).skip(start.saturating_sub(MAX_CONTEXT)).collect();
        self.is_in_doubt = cursor != anchor;
        if let Some(echo) = self.unconfirmed.iter().position(|ours| end_alike(ours, &before)) {
            self.unconfirmed.drain(..=echo);
            return false;
        }
        self.unconfirmed.clear();
        self.text = before;
        true
    }

    /// Notes an edit of ours. The app may report its deletion and its insertion separately.
    pub fn edit(&mut self, Commit { delete, insert }: &Commit) {
        if !delete.is_empty() {
            self.text = self.text.strip_suffix(delete).unwrap_or_default().to_owned();
            self.unconfirmed.push_back(self.text.clone());
        }
        if !insert.is_empty() {
            self.text += insert;
            let start = self.text.char_indices().nth_back(MAX_CONTEXT).map_or(0, |(at, _)| at);
            self.text.drain(..start);
            self.unconfirmed.push_back(self.text.clone());
        }
        self.unconfirmed.drain(..self.unconfirmed.len().saturating_sub(MAX_UNCONFIRMED));
    }
}

/// Apps differ in how far back they report, so two texts are compared by their ends.
fn end_alike(a: &str, b: &str) -> bool {
    a.is_empty() == b.is_empty() && (a.ends_with(b) || b.ends_with(a))
}
