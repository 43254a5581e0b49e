//! Keeps a text that the host owns in step with the phone's copy of it.

use super::menu::KeypadMenu;
use crate::keypad::{common_length, last_bytes};
use crate::phone::{Phone, UNKNOWN};

/// How many bytes of the host's text are taken. No press reads or changes more.
const MAX_CONTEXT: usize = 1024;

/// A change to the host's text at its cursor: first delete, then insert.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Commit {
    /// The text right before the cursor that is to go.
    pub delete: String,
    /// The text to put there. Enter is a line feed.
    pub insert: String,
}

impl Commit {
    /// Whether it changes nothing.
    pub fn is_empty(&self) -> bool {
        self.delete.is_empty() && self.insert.is_empty()
    }

    /// Adds a later change. What it deletes of this one's insertion is never sent.
    fn append(&mut self, delete: &str, insert: &str) {
        let unsent = delete.len().min(self.insert.len());
        self.insert.truncate(self.insert.len() - unsent);
        self.delete.insert_str(0, &delete[..delete.len() - unsent]);
        self.insert.push_str(insert);
    }
}

/// The host's text before its cursor, as far as it is known.
#[derive(Clone, Debug, Default)]
pub(super) struct Field {
    /// The phone's text as the host has it, once it has applied `commit`.
    sent: String,
    /// So many bytes at its start are only a guess.
    pub(super) guessed: usize,
    /// The text from this offset on is kept back, since the next press may take it away.
    held_from: Option<usize>,
    pub(super) can_delete: bool,
    pub(super) commit: Commit,
}

impl Field {
    pub(super) fn new(can_delete: bool) -> Field {
        Field { can_delete, ..Field::default() }
    }

    /// The finished text that the host has not been sent.
    pub(super) fn unsent<'a>(&self, phone: &'a Phone) -> &'a str {
        let text = phone.before();
        &text[common_length(&self.sent, text)..]
    }

    pub(super) fn drop_unsent(&mut self, phone: &mut Phone) {
        self.held_from = None;
        if phone.before() != self.sent {
            phone.set_text(&self.sent);
        }
    }

    /// Whether the character before the phone's cursor may be deleted.
    pub(super) fn can_erase(&self, phone: &Phone) -> bool {
        phone.before().len() > self.fixed_length() || !self.unsent(phone).is_empty()
    }

    /// Takes the host's word for what stands before its cursor.
    pub(super) fn set_text(&mut self, phone: &mut Phone, text: Option<&str>) {
        match text.map(|text| last_bytes(text, MAX_CONTEXT)) {
            Some(text) if self.guessed == 0 && text == last_bytes(&self.sent, MAX_CONTEXT) => {}
            Some(text) => self.start_after(phone, text, 0),
            None => self.start_after(phone, UNKNOWN, UNKNOWN.len()),
        }
    }

    /// Follows a character that went to the host as it is. It may be a command or a secret, so
    /// only what it means for spaces and capitals is kept.
    pub(super) fn follow(&mut self, phone: &mut Phone, c: char) {
        let guess = match c {
            '\n' => String::new(),
            ' ' if self.sent.ends_with(['.', '?', '!']) => format!("{UNKNOWN}. "),
            ' ' => format!("{UNKNOWN} "),
            '.' | '?' | '!' => format!("{UNKNOWN}{c}"),
            _ => UNKNOWN.to_owned(),
        };
        self.start_after(phone, &guess, guess.len());
    }

    /// Commits what the phone's text has lost and gained. Returns false if the phone changed text
    /// that must stay, in which case that change is taken back.
    pub(super) fn catch_up(&mut self, phone: &mut Phone, menu: &KeypadMenu) -> bool {
        // Where nothing can be deleted, the text waits that `0 0` and the menu may still change.
        match menu.may_change_from(phone) {
            Some(_) if self.can_delete => {}
            Some(offset) => self.held_from = Some(offset.max(self.sent.len())),
            None if menu.is_open() => {}
            None => self.held_from = None,
        }
        // A mark that a repeat would still change waits, and so does the loss of a space before it.
        let mut text = phone.before_open_mark();
        if phone.open_mark().is_some() && self.sent.strip_suffix(' ') == Some(text) {
            return true;
        }
        text = self.held_from.and_then(|offset| text.get(..offset)).unwrap_or(text);
        let (same, fixed) = (common_length(&self.sent, text), self.fixed_length());
        // A mark goes after a space that it cannot replace.
        let is_allowed = self.sent.get(same..fixed).is_none_or(|lost| lost.trim().is_empty());
        if is_allowed {
            let kept = same.max(fixed);
            self.commit.append(&self.sent[kept..], &text[same..]);
            self.sent.replace_range(kept.., &text[same..]);
        }
        if same < fixed {
            self.held_from = None;
            phone.set_text(&self.sent);
        } else if self.sent.len() > 16 * MAX_CONTEXT && self.unsent(phone).is_empty() {
            let dropped = phone.forget_start();
            self.sent.drain(..dropped);
            self.guessed = self.guessed.saturating_sub(dropped);
        }
        is_allowed
    }

    /// How many bytes at the start of the text must not be deleted.
    fn fixed_length(&self) -> usize {
        if self.can_delete { self.guessed } else { self.sent.len() }
    }

    /// What was still kept back stays after the new text.
    fn start_after(&mut self, phone: &mut Phone, text: &str, guessed: usize) {
        if text != self.sent {
            phone.set_text(&[text, self.unsent(phone)].concat());
            self.held_from = self.held_from.map(|_| text.len());
            text.clone_into(&mut self.sent);
        }
        self.guessed = guessed;
    }
}
