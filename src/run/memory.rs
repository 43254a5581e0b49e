//! What is learned in front of a program, and what is not.
//!
//! A password prompt on the far side of `ssh` looks like any other text from here. So a spelled
//! word or a number is saved only on request, and so are the words counted next to one.

use std::io::{self, Write};
use std::path::Path;
use std::thread;

use crate::engine::{Context, word_ending};
use crate::input::Progress;
use crate::keypad::is_in_word;
use crate::phone::{Change, Controls, Phone, State};
use crate::store::{Saver, Store};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Learning {
    Nothing,
    /// Only which words of the dictionary were chosen.
    Choices,
    Everything,
}

pub(super) struct Memory {
    saver: Option<Saver>,
    learning: Learning,
    /// Where in the phone's text something was last spelled.
    secret_at: Option<usize>,
}

impl Memory {
    pub(super) fn new(
        store: Option<Store>,
        learning: Learning,
        phone: &mut Phone,
        controls: &Controls,
    ) -> Memory {
        let saver = store.map(Saver::new);
        if let Some(worker) = saver.clone() {
            // Without the thread, all is saved at the end.
            let _ = thread::Builder::new().name("saver".into()).spawn(move || worker.work(|| ()));
        }
        let mut memory = Memory { saver, learning, secret_at: None };
        phone.set_learning_spelled(learning == Learning::Everything);
        memory.load(phone);
        memory.guard(phone, controls);
        memory
    }

    /// Decides after each press whether the word that is entered next may be learned.
    pub(super) fn guard(&mut self, phone: &mut Phone, controls: &Controls) {
        let text = phone.around_cursor().0;
        if phone.state() == State::Spelling || !controls.mode(phone).is_predictive() {
            self.secret_at = Some(text.len());
        }
        // A word is counted with the two before it.
        let is_left_behind = |at: usize| {
            let after = text.get(at..).and_then(|rest| rest.split_once(' '));
            after.is_some_and(|(_, words)| Context::of(words).words.len() == 2)
        };
        self.secret_at =
            self.secret_at.map(|at| at.min(text.len())).filter(|&at| !is_left_behind(at));
        phone.set_learning(match self.learning {
            Learning::Nothing => false,
            Learning::Choices => self.secret_at.is_none(),
            Learning::Everything => true,
        });
    }

    /// For a phone whose text has been emptied.
    pub(super) fn start_anew(&mut self, phone: &mut Phone, controls: &Controls) {
        self.secret_at = None;
        self.guard(phone, controls);
    }

    pub(super) fn save(&self, phone: &mut Phone) {
        let changes = phone.take_changes();
        if let Some(saver) = &self.saver {
            saver.save_changes(phone.dictionary().layout().name(), changes);
        }
    }

    /// Makes the word before the cursor an own word, and says what came of it.
    pub(super) fn keep_word(&self, phone: &mut Phone) -> String {
        let word =
            word_ending(phone.around_cursor().0.trim_end_matches(|c| !is_in_word(c))).to_owned();
        if phone.dictionary().layout().keys_of(&word).is_none_or(|keys| keys.is_empty()) {
            return "No word of this keypad is before the cursor".into();
        }
        let notice = match self.learning {
            Learning::Nothing => format!("{word} is offered until the program ends"),
            _ => format!("{word} is one of your words now"),
        };
        phone.apply(Change::Add(word));
        notice
    }

    pub(super) fn switch_language(&self, phone: &mut Phone, code: &str) -> Result<(), String> {
        let catalog = self.saver.as_ref().map(|saver| saver.store().catalog()).unwrap_or_default();
        let loaded =
            catalog.sources(Path::new(code)).and_then(|words| words.load(&Progress::default()));
        let (dictionary, _) = loaded.map_err(|error| error.to_string())?;
        phone.finish();
        self.save(phone);
        self.saver.iter().for_each(|saver| drop(saver.flush()));
        phone.set_dictionary(dictionary);
        self.load(phone);
        Ok(())
    }

    fn load(&self, phone: &mut Phone) {
        let saved = |saver: &Saver| saver.store().memory(phone.dictionary().layout().name());
        let memory = self.saver.as_ref().map(saved).unwrap_or_default();
        phone.set_personal_words(memory.words);
        phone.swap_learned(memory.learned);
    }
}

/// What went wrong with saved data is told at the end, when the terminal is the shell's again.
impl Drop for Memory {
    fn drop(&mut self) {
        let Some(saver) = &self.saver else { return };
        saver.flush();
        for notice in saver.store().take_notices() {
            let _ = writeln!(io::stderr(), "ninekey: {notice}");
        }
    }
}
