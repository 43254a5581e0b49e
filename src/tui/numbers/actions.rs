//! What keys, clicks and pastes do in the numbers panel.

use crossterm::event::KeyEvent;

use super::export::SaveDialog;
use super::list::{MAX_ROWS, TOO_MANY};
use super::panel::{ListView, NumbersPanel};
use super::region::RegionPicker;
use super::row::NumberRow;
use crate::contacts::{Contact, ContactList};
use crate::input::{grouped, plural, printable};
use crate::numbers::{Format, Notation, looks_like_number, visible};
use crate::tui::kit::{
    Effect, Effects, Keymap, NumbersAction, Trigger, edit_line, insert_text, open, tell, warn,
};

/// A longer paste is not a part of a number, so it goes to the list.
const MAX_INPUT_BYTES: usize = 200;

impl NumbersPanel {
    pub(in crate::tui) fn act(
        &mut self,
        action: NumbersAction,
        trigger: Trigger,
        keys: &Keymap,
    ) -> Effects {
        let is_on_row = self.selected_row().is_some() && !self.is_correcting;
        let is_typing = !is_on_row && (self.is_correcting || !self.input.value().is_empty());
        // While a line is typed, these keys edit it.
        let edits_line = match action {
            // A found contact is selected in order to be taken, and not to be dropped.
            NumbersAction::Delete => !is_on_row || self.view == ListView::Found,
            NumbersAction::Jump { .. } => is_typing,
            _ => false,
        };
        let effects = match trigger {
            Trigger::Key(key) if edits_line => self.type_key(key),
            _ => self.carry_out(action, is_typing, keys),
        };
        self.search();
        effects
    }

    fn carry_out(&mut self, action: NumbersAction, is_typing: bool, keys: &Keymap) -> Effects {
        match action {
            NumbersAction::Enter => return self.enter(keys),
            NumbersAction::Step(rows) => self.step(rows.into()),
            NumbersAction::Page(pages) => self.step(isize::from(pages) * self.scroll.page as isize),
            NumbersAction::Jump { to_end } => {
                self.select(Some(if to_end { usize::MAX } else { 0 }))
            }
            NumbersAction::Select(place) => self.select(Some(place)),
            NumbersAction::Back if self.is_correcting => self.select(self.selected),
            NumbersAction::Back if self.selected.is_some() => self.select(None),
            NumbersAction::Back | NumbersAction::Clear if is_typing => self.input.reset(),
            NumbersAction::Back => self.show(ListView::All),
            NumbersAction::Delete => {
                if let Some((index, _)) = self.selected_row() {
                    self.list.remove(index);
                }
                self.select(self.selected);
                self.has_just_dropped = true;
            }
            NumbersAction::Filter => self.toggle_view(ListView::Invalid),
            NumbersAction::Totals => self.toggle_view(ListView::Totals),
            NumbersAction::Next => return self.next_doubt(keys),
            NumbersAction::Accept => return self.accept(keys),
            NumbersAction::Send => return self.send(),
            NumbersAction::Clear if self.view == ListView::Found => self.input.reset(),
            NumbersAction::Clear => {
                let forgotten = std::mem::take(&mut self.autosave.missing);
                self.list.version += u64::from(!forgotten.is_empty());
                let count = self.list.remove_all(|_| true);
                self.show(ListView::All);
                return self.tell_removed(count, "line", keys);
            }
            NumbersAction::DropDuplicates => {
                let count = self.list.remove_duplicates();
                return self.tell_removed(count, "duplicate", keys);
            }
            NumbersAction::Undo => {
                let Some(count) = self.list.undo() else { return tell("Nothing to undo") };
                return self.read_again(tell(format!("Put {} back", plural(count, "line"))), keys);
            }
            NumbersAction::Region => return open(RegionPicker::default()),
            NumbersAction::Copy | NumbersAction::Save | NumbersAction::Export
                if self.is_empty() =>
            {
                return tell("No numbers are listed yet");
            }
            NumbersAction::Copy => {
                let other_way = format!("{} saves a file", keys.label(NumbersAction::Export));
                return vec![Effect::Copy { text: self.export(Format::Pattern).0, other_way }];
            }
            NumbersAction::Save if self.list.sources().next().is_some() => {
                return self.write_back(keys);
            }
            NumbersAction::Save | NumbersAction::Export => {
                return open(SaveDialog::new(self.list.sources().last()));
            }
        }
        Effects::new()
    }

    /// Takes a key that no binding took.
    pub(in crate::tui) fn type_key(&mut self, key: KeyEvent) -> Effects {
        if edit_line(&mut self.input, key) && !self.is_correcting {
            self.selected = None;
        }
        self.search();
        Effects::new()
    }

    /// A part of a number joins the input. Anything else is listed.
    pub(in crate::tui) fn paste(&mut self, text: &str, keys: &Keymap) -> Effects {
        let is_typing = self.is_correcting || !self.input.value().is_empty();
        let line = if is_typing { text.trim_end_matches(['\r', '\n']) } else { text };
        let mut is_part = line.len() <= MAX_INPUT_BYTES && !line.contains(['\r', '\n']);
        if is_part && !is_typing {
            self.cleaner().split(line, None, |piece| is_part &= piece.result.is_err());
        }
        if is_part {
            insert_text(&mut self.input, &printable(&visible(line)));
            self.selected = self.selected.filter(|_| self.is_correcting);
            self.search();
            return Effects::new();
        }
        let advice = |hint: &_| keys.advice(hint);
        match ContactList::parse(text, self.cleaner()) {
            Ok((contacts, _)) if self.len() + contacts.len() > MAX_ROWS => {
                warn(format!("Nothing was taken: {TOO_MANY}"))
            }
            Ok((contacts, report)) => {
                let notes = report.reworded(advice).warnings().join("\n");
                let warning = (!notes.is_empty()).then_some(Effect::Warn(notes));
                warning.into_iter().chain(self.add(contacts, keys)).collect()
            }
            Err(error) => warn(format!("Nothing was taken from {}", error.reworded(advice))),
        }
    }

    fn add(&mut self, contacts: ContactList, keys: &Keymap) -> Effects {
        self.select(None);
        if self.view != ListView::Totals {
            (self.view, self.scroll.top) = (ListView::All, self.len());
        }
        self.list.rows.extend(NumberRow::all_of(contacts, None));
        self.list.version += 1;
        self.read_on(keys)
    }

    fn enter(&mut self, keys: &Keymap) -> Effects {
        match self.selected_row() {
            Some((index, _)) if self.is_correcting => {
                match self.input.value_and_reset().trim() {
                    "" => self.list.remove(index),
                    input => self.list.correct(index, input),
                }
                self.select(self.selected);
            }
            Some(_) if self.view == ListView::Found => return self.send(),
            Some((_, row)) => {
                let input = printable(visible(row.contact().input).trim()).into_owned();
                (self.input, self.is_correcting) = (input.into(), true);
            }
            None if self.view == ListView::Found && !looks_like_number(self.input.value()) => {
                self.select(Some(0))
            }
            None if self.input.value().trim().is_empty() => self.input.reset(),
            None => {
                let input = self.input.value_and_reset();
                let as_typed = Contact { input: input.trim(), ..Contact::default() };
                return match ContactList::parse(&input, self.cleaner()) {
                    Ok((contacts, _)) if contacts.len() > 0 => self.add(contacts, keys),
                    _ => self.add([as_typed].into_iter().collect(), keys),
                };
            }
        }
        Effects::new()
    }

    fn step(&mut self, rows: isize) {
        let (top, last_row) = (self.scroll.top, self.scroll.page.saturating_sub(1));
        match self.selected {
            _ if self.view == ListView::Totals => self.scroll.top = top.saturating_add_signed(rows),
            Some(place) => self.select(Some(place.saturating_add_signed(rows))),
            // The first step picks a row that is on the screen.
            None => self.select(Some(top + if rows < 0 { last_row } else { 0 })),
        }
    }

    fn toggle_view(&mut self, view: ListView) {
        self.show(if self.view == view { ListView::All } else { view });
    }

    fn tell_removed(&mut self, count: usize, noun: &str, keys: &Keymap) -> Effects {
        let undo = keys.label(NumbersAction::Undo);
        let notice = match count {
            0 => format!("No {noun}s to remove"),
            _ => format!("Removed {}. {undo} undoes that", plural(count, noun)),
        };
        self.read_again(tell(notice), keys)
    }

    /// Selects the next row that is invalid or guessed, and not accepted.
    fn next_doubt(&mut self, keys: &Keymap) -> Effects {
        self.list.read_on(usize::MAX);
        // After a drop, the selection already stands on the row that followed.
        let skipped = usize::from(!std::mem::take(&mut self.has_just_dropped));
        let start = self.selected_row().map_or(0, |(index, _)| index + skipped);
        let rows = &self.list.rows;
        let mut doubts = (start..rows.len()).chain(0..start).filter(|&at| rows[at].needs_look);
        let Some(next) = doubts.next() else {
            let save = keys.label(NumbersAction::Save);
            return tell(format!("No number needs a look. {save} saves"));
        };
        let count = grouped(1 + doubts.count());
        self.show(ListView::All);
        self.select(Some(next));
        let actions = [NumbersAction::Enter, NumbersAction::Accept, NumbersAction::Delete];
        let [correct, accept, drop] = actions.map(|action| keys.label(action));
        tell(format!("{count} to look at. {correct} corrects, {accept} accepts, {drop} drops"))
    }

    /// Takes the reading that is offered: a guess, or the keys of the letters. An invalid number
    /// stays as it is.
    fn accept(&mut self, keys: &Keymap) -> Effects {
        let reader = self.cleaner().clone().letters(true);
        let Some((index, row)) = self.selected_row().filter(|_| !self.is_correcting) else {
            let (input, context) = (self.input.value(), self.typed_country().into());
            self.input =
                Contact { input, context, ..Contact::default() }.in_e164(&reader, true).into();
            return Effects::new();
        };
        match row.contact().clean(&reader) {
            _ if !row.needs_look => return tell("That number needs no look"),
            Ok(_) => self.list.correct(index, &row.contact().in_e164(&reader, true)),
            Err(_) => self.list.change(index, &|row| row.is_accepted = true),
        }
        self.next_doubt(keys)
    }

    /// Sends the selected number, or else the first that was found, or else the one that is typed.
    fn send(&mut self) -> Effects {
        let number = match (self.selected_row(), self.found.first()) {
            (Some((index, _)), _) | (_, Some(&index)) => self.list.clean(&self.list.rows[index]),
            _ => self.cleaner().clean(self.input.value()),
        };
        let Ok(number) = number else { return tell("Find or select a valid number first") };
        let mut text = String::new();
        number.write_as(Notation::International, &mut text);
        self.select(None);
        self.input.reset();
        vec![Effect::Insert(text)]
    }
}
