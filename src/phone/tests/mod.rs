//! The phone behind its menu, driven as the screen drives it.

mod editing;
mod menu;
mod planner;
mod revising;

use super::{Change, Command, Host, KeypadMenu, Mode, Phone, Press, Reply, Scheme};
use crate::dictionary::Dictionary;
use crate::keypad::Language;

#[derive(Clone)]
struct Writer {
    phone: Phone,
    controls: KeypadMenu,
    commands: Vec<Command>,
}

impl Writer {
    /// A writer in T9 with a few words.
    fn new() -> Writer {
        let words = [
            ("see", 90),
            ("below", 20),
            ("quoted", 20),
            ("anna", 20),
            ("example", 20),
            ("com", 20),
            ("cafe", 20),
            ("bring", 20),
            ("a", 90),
            ("boat", 30),
            ("coat", 20),
            ("today", 20),
            ("water", 20),
            ("Canister", 20),
            ("second", 20),
        ];
        Writer::with(Dictionary::from_words(Language::English.layout(), words), Mode::T9)
    }

    fn english(mode: Mode) -> Writer {
        Writer::with(Dictionary::builtin(Language::English), mode)
    }

    fn with(dictionary: Dictionary, mode: Mode) -> Writer {
        let mut phone = Phone::new(dictionary);
        phone.set_mode(mode);
        phone.set_undoable(true);
        phone.set_learning(true);
        phone.set_revising(true);
        Writer {
            phone,
            controls: KeypadMenu::new(Host::Screen, Scheme::Standard),
            commands: Vec::new(),
        }
    }

    /// Spaces only make the presses readable.
    fn keys(&mut self, keys: &str) -> &mut Writer {
        for press in keys.chars().filter_map(Press::from_char) {
            if let Reply::Command(command) = self.controls.press(&mut self.phone, press) {
                self.commands.push(command);
            }
        }
        self
    }

    fn does<T>(&mut self, action: impl FnOnce(&mut Phone) -> T) -> &mut Writer {
        action(&mut self.phone);
        self
    }

    /// Compares the text, with `|` at the cursor unless that is at the end.
    #[track_caller]
    fn has(&mut self, expected: &str) -> &mut Writer {
        let (before, after) = self.phone.around_cursor();
        let cursor = if after.is_empty() { "" } else { "|" };
        assert_eq!([before, &self.phone.pending_text(), cursor, after].concat(), expected);
        self
    }

    /// The uses that were counted and not taken back, as `context > word`, sorted.
    fn learned(&self) -> Vec<String> {
        let mut uses = Vec::new();
        for change in &self.phone.clone().take_changes() {
            let (Change::Use(context, word) | Change::Unuse(context, word)) = change else {
                continue;
            };
            let name = format!("{} > {word}", context.words.join(" "));
            match change {
                Change::Use(..) => uses.push(name),
                _ => drop(uses.remove(uses.iter().position(|used| *used == name).unwrap())),
            }
        }
        uses.sort();
        uses
    }
}
