//! Going through the numbers that need a look, and sending a number to the text.

use super::panel::{ListView, NumbersPanel};
use crate::contacts::Contact;
use crate::input::grouped;
use crate::numbers::{Notation, Number};
use crate::tui::kit::{Effect, Effects, Keymap, NumbersAction, tell};

impl NumbersPanel {
    /// Selects the next row that is invalid or guessed, and not accepted.
    pub(super) fn next_doubt(&mut self, keys: &Keymap) -> Effects {
        self.list.read_on(usize::MAX);
        // After a drop, the selection already stands on the row that followed.
        let skipped = usize::from(!std::mem::take(&mut self.has_just_dropped));
        let start = self.selected_row().map_or(0, |row| row + skipped);
        let rows = self.list.rows();
        let Some(next) = (start..rows.len()).chain(0..start).find(|&at| rows[at].needs_look) else {
            let save = keys.label(NumbersAction::Save);
            return tell(format!("No number needs a look. {save} saves"));
        };
        self.show(ListView::All);
        self.select(Some(next));
        let [correct, accept, drop] =
            [NumbersAction::Enter, NumbersAction::Accept, NumbersAction::Delete]
                .map(|action| keys.label(action));
        let count = grouped(self.list.doubts());
        tell(format!("{count} to look at. {correct} corrects, {accept} accepts, {drop} drops"))
    }

    /// Takes the reading that is offered: a guess, or the keys of the letters. An invalid number
    /// stays as it is.
    pub(super) fn accept(&mut self, keys: &Keymap) -> Effects {
        let reader = self.list.cleaner().clone().letters(true);
        if let Some(row) = self.selected_row().filter(|_| !self.is_correcting) {
            let contact = self.list.rows()[row].contact();
            if !self.list.rows()[row].needs_look {
                return tell("That number needs no look");
            }
            match contact.clean(&reader) {
                Ok(_) => self.list.correct(row, &contact.in_e164(&reader, true)),
                Err(_) => self.list.accept(row),
            }
            return self.next_doubt(keys);
        }
        let typed = Contact {
            input: self.input.value(),
            context: self.typed_country().into(),
            ..Contact::default()
        };
        self.input = typed.in_e164(&reader, true).into();
        Effects::new()
    }

    /// The selected number, or else the first that was found, or else the one that is typed.
    fn number_at_hand(&self) -> Option<Number<'_>> {
        let row = self.selected_row().or(self.found.first().copied());
        match row {
            Some(row) => self.list.clean(&self.list.rows()[row]).ok(),
            None => self.list.cleaner().clean(self.input.value()).ok(),
        }
    }

    pub(super) fn send(&mut self) -> Effects {
        let Some(number) = self.number_at_hand() else {
            return tell("Find or select a valid number first");
        };
        let mut text = String::new();
        number.write_as(Notation::International, &mut text);
        self.select(None);
        self.input.reset();
        vec![Effect::Insert(text)]
    }
}
