//! Types into the program: keeps what it has been sent in step with the phone's text.

use std::mem;
use std::time::Duration;

use unicode_segmentation::UnicodeSegmentation;

use super::input::{Input, Role, bytes_of_key};
use super::memory::Memory;
use super::output::Modes;
use crate::keypad::Orientation;
use crate::phone::{Command, Controls, Motion, Phone, Press, Reply, State};

/// Stands in the phone's text for all that other keys have done, so that the phone knows that
/// there is text before the cursor, and can learn nothing of it. It is a letter that no keypad
/// has, so Smart takes it for a word and does not start a sentence after it.
const UNKNOWN: &str = "ʔ";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Duty {
    On,
    Off,
    Password,
}

pub(super) struct Typist {
    pub(super) phone: Phone,
    pub(super) controls: Controls,
    pub(super) orientation: Orientation,
    /// What the last press had to say.
    pub(super) notice: Option<String>,
    /// Something that the strip shows may have changed.
    pub(super) has_news: bool,
    memory: Memory,
    is_on: bool,
    is_at_password: bool,
    /// The phone's text as the program has it. It starts anew after every other key.
    sent: String,
    /// So many of its bytes were typed by other keys, and only Backspace may erase them.
    foreign: usize,
}

impl Typist {
    pub(super) fn new(
        phone: Phone,
        controls: Controls,
        orientation: Orientation,
        memory: Memory,
    ) -> Typist {
        Typist {
            phone,
            controls,
            orientation,
            notice: None,
            has_news: true,
            memory,
            is_on: true,
            is_at_password: false,
            sent: String::new(),
            foreign: 0,
        }
    }

    pub(super) fn duty(&self) -> Duty {
        match (self.is_at_password, self.is_on) {
            (true, _) => Duty::Password,
            (false, true) => Duty::On,
            (false, false) => Duty::Off,
        }
    }

    pub(super) fn takes_keypad(&self) -> bool {
        self.duty() == Duty::On
    }

    pub(super) fn next_wake(&self) -> Option<Duration> {
        self.phone.open_until()
    }

    /// A word that was begun before the prompt is dropped: it is no part of the password.
    pub(super) fn set_password(&mut self, is_asked: bool) {
        if mem::replace(&mut self.is_at_password, is_asked) != is_asked {
            self.controls.close();
            self.phone.press(Press::Escape);
            self.start_after("");
            self.has_news = true;
        }
    }

    /// Returns the bytes for the program. `erase` is its Backspace.
    pub(super) fn take(
        &mut self,
        inputs: Vec<Input>,
        now: Duration,
        modes: &Modes,
        erase: u8,
    ) -> Vec<u8> {
        let mut out = Vec::new();
        let was_open = self.phone.open_until();
        self.phone.set_time(now);
        self.has_news |= was_open != self.phone.open_until();
        self.catch_up(erase, &mut out);
        for Input { role, bytes } in inputs {
            match (self.duty(), role) {
                (Duty::On | Duty::Off, Role::Toggle) => {
                    self.end_word(erase, &mut out);
                    self.toggle();
                }
                (Duty::On, Role::Keypad(press)) => self.press(press, modes, erase, &mut out),
                (Duty::On | Duty::Off, Role::Typed) | (Duty::Off, Role::Keypad(_)) => {
                    self.end_word(erase, &mut out);
                    self.follow(&bytes);
                    out.extend(bytes);
                }
                (Duty::On, Role::Reply) if !self.controls.is_open() => {
                    self.end_word(erase, &mut out);
                    out.extend(bytes);
                }
                _ => out.extend(bytes),
            }
        }
        self.memory.save(&mut self.phone);
        out
    }

    /// Makes what was learned final. A word that was never entered is not learned.
    pub(super) fn finish(&mut self) {
        self.phone.press(Press::Escape);
        self.phone.finish();
        self.memory.save(&mut self.phone);
    }

    fn press(&mut self, press: Press, modes: &Modes, erase: u8, out: &mut Vec<u8>) {
        let press = match press {
            Press::Digit(key) => Press::Digit(self.orientation.translate(key)),
            press => press,
        };
        (self.notice, self.has_news) = (None, true);
        if press == Press::Back {
            self.foreign = 0;
        }
        let reply = self.controls.press(&mut self.phone, press);
        self.memory.guard(&mut self.phone, &self.controls);
        self.catch_up(erase, out);
        match reply {
            Reply::Tell(notice) => self.notice = Some(notice.into()),
            Reply::Command(Command::Send(key)) => {
                let bytes = bytes_of_key(key, modes, erase);
                self.follow(&bytes);
                out.extend(bytes);
            }
            Reply::Command(Command::KeypadOff) => self.toggle(),
            Reply::Command(Command::KeepWords) => {
                self.notice = Some(self.memory.keep_word(&mut self.phone))
            }
            Reply::Command(Command::Language(code)) => {
                self.notice = self.memory.switch_language(&mut self.phone, &code).err();
            }
            _ => {}
        }
    }

    fn toggle(&mut self) {
        (self.is_on, self.has_news) = (!self.is_on, true);
        self.controls.close();
    }

    fn end_word(&mut self, erase: u8, out: &mut Vec<u8>) {
        let is_busy = self.phone.state() != State::Idle || self.phone.open_mark().is_some();
        let has_hint = self.controls.is_open() || self.controls.hint(&self.phone).is_some();
        self.has_news |= self.notice.take().is_some() || is_busy || has_hint;
        self.controls.close();
        self.phone.finish();
        self.catch_up(erase, out);
    }

    /// Guesses from a key that passes through where the program's cursor is now.
    fn follow(&mut self, key: &[u8]) {
        const CTRL_C: u8 = 3;
        const CTRL_U: u8 = 21;
        match key.last() {
            Some(b'\r' | b'\n' | &CTRL_C | &CTRL_U) => self.start_after(""),
            Some(b' ') if key.len() == 1 && self.sent.ends_with(['.', '?', '!']) => {
                self.start_after(". ")
            }
            Some(b' ') => self.start_after(&[UNKNOWN, " "].concat()),
            _ => self.start_after(UNKNOWN),
        }
    }

    fn start_after(&mut self, text: &str) {
        if self.phone.around_cursor().0 != text {
            self.phone.open(text);
            self.phone.move_cursor(Motion::End);
            self.memory.start_anew(&mut self.phone, &self.controls);
            self.has_news = true;
        }
        (self.sent, self.foreign) = (text.into(), text.len());
    }

    /// Sends what the text has gained, after a Backspace for each character that it has lost.
    /// A mark that a repeat would still change is held back, with the loss of the space before it.
    fn catch_up(&mut self, erase: u8, out: &mut Vec<u8>) {
        let mut text = self.phone.around_cursor().0;
        if self.phone.open_mark().is_some() {
            text = &text[..text.char_indices().next_back().map_or(0, |(at, _)| at)];
            if !text.starts_with(&self.sent) {
                return;
            }
        }
        let same = self.sent.bytes().zip(text.bytes()).take_while(|(a, b)| a == b).count();
        let same = (0..=same).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
        let lost = self.sent[same.max(self.foreign)..].graphemes(true).count();
        out.extend(std::iter::repeat_n(erase, lost));
        out.extend(text[same..].bytes().map(|byte| if byte == b'\n' { b'\r' } else { byte }));
        self.foreign = self.foreign.min(same);
        self.sent.replace_range(same.., &text[same..]);
    }
}
