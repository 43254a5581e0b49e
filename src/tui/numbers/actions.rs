//! What keys, clicks and pastes do in the numbers panel.

use crossterm::event::KeyEvent;
use tui_input::{Input, InputRequest};

use super::export::SaveDialog;
use super::list::MAX_ROWS;
use super::panel::{ListView, NumbersPanel};
use super::region::RegionPicker;
use crate::contacts::{Contact, ContactList};
use crate::input::{plural, printable};
use crate::numbers::{Format, looks_like_number, visible};
use crate::tui::kit::{
    Effect, Effects, Keymap, NumbersAction, Trigger, edit_line, open, tell, warn,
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
        let effects = self.carry_out(action, trigger, keys);
        self.search();
        effects
    }

    fn carry_out(&mut self, action: NumbersAction, trigger: Trigger, keys: &Keymap) -> Effects {
        let is_on_row = self.selected_row().is_some() && !self.is_correcting;
        let is_typing = !is_on_row && (self.is_correcting || !self.input.value().is_empty());
        match (action, trigger) {
            // While a line is typed, these keys edit it.
            (NumbersAction::Delete, Trigger::Key(key)) if !is_on_row => return self.type_key(key),
            // A found contact is selected in order to be taken, and not to be dropped.
            (NumbersAction::Delete, Trigger::Key(key)) if self.view == ListView::Found => {
                return self.type_key(key);
            }
            (NumbersAction::Jump { .. }, Trigger::Key(key)) if is_typing => {
                return self.type_key(key);
            }
            (NumbersAction::Enter, _) => return self.enter(keys),
            (NumbersAction::Step(rows), _) => self.step(rows.into()),
            (NumbersAction::Page(pages), _) => {
                self.step(isize::from(pages) * self.scroll.page as isize)
            }
            (NumbersAction::Jump { to_end }, _) => {
                self.select(Some(if to_end { usize::MAX } else { 0 }))
            }
            (NumbersAction::Select(place), _) => self.select(Some(place)),
            (NumbersAction::Back, _) if self.is_correcting => self.select(self.selected),
            (NumbersAction::Back, _) if self.selected.is_some() => self.select(None),
            (NumbersAction::Back | NumbersAction::Clear, _) if is_typing => self.input.reset(),
            (NumbersAction::Back, _) => self.toggle_view(ListView::All),
            (NumbersAction::Delete, _) => {
                self.selected_row().into_iter().for_each(|row| self.list.remove(row));
                self.select(self.selected);
                self.has_just_dropped = true;
            }
            (NumbersAction::Filter, _) => self.toggle_view(ListView::Invalid),
            (NumbersAction::Totals, _) => self.toggle_view(ListView::Totals),
            (NumbersAction::Next, _) => return self.next_doubt(keys),
            (NumbersAction::Accept, _) => return self.accept(keys),
            (NumbersAction::Send, _) => return self.send(),
            (NumbersAction::Clear, _) if self.view == ListView::Found => self.input.reset(),
            (NumbersAction::Clear, _) => {
                self.autosave.forget_missing();
                let count = self.list.remove_all(|_| true);
                self.show(ListView::All);
                return self.tell_removed(count, "line", keys);
            }
            (NumbersAction::DropDuplicates, _) => {
                let count = self.list.remove_duplicates();
                return self.tell_removed(count, "duplicate", keys);
            }
            (NumbersAction::Undo, _) => {
                let Some(count) = self.list.undo() else { return tell("Nothing to undo") };
                return self.read_again(tell(format!("Put {} back", plural(count, "line"))), keys);
            }
            (NumbersAction::Region, _) => return open(RegionPicker::default()),
            (NumbersAction::Copy | NumbersAction::Save | NumbersAction::Export, _)
                if self.list.rows().is_empty() =>
            {
                return tell("No numbers are listed yet");
            }
            (NumbersAction::Copy, _) => return self.copy(keys),
            (NumbersAction::Save, _) if self.list.sources().next().is_some() => {
                return self.write_back(keys);
            }
            (NumbersAction::Save | NumbersAction::Export, _) => {
                return open(SaveDialog::new(self.list.sources().last().cloned()));
            }
        }
        Effects::new()
    }

    /// Takes a key that no binding took.
    pub(in crate::tui) fn type_key(&mut self, key: KeyEvent) -> Effects {
        let changed = edit_line(&mut self.input, key);
        if changed && !self.is_correcting {
            self.selected = None;
        }
        self.search();
        Effects::new()
    }

    /// A part of a number joins the input. Anything else is listed.
    pub(in crate::tui) fn paste(&mut self, text: &str, keys: &Keymap) -> Effects {
        let is_typing = self.is_correcting || !self.input.value().is_empty();
        let line = if is_typing { text.trim_end_matches(['\r', '\n']) } else { text };
        let is_short = line.len() <= MAX_INPUT_BYTES && !line.contains(['\r', '\n']);
        if is_short && (is_typing || !self.holds_valid_number(line)) {
            printable(&visible(line))
                .chars()
                .for_each(|c| _ = self.input.handle(InputRequest::InsertChar(c)));
            self.selected = self.selected.filter(|_| self.is_correcting);
            self.search();
            return Effects::new();
        }
        match ContactList::parse(text, self.list.cleaner()) {
            Ok((contacts, _)) if self.list.rows().len() + contacts.len() > MAX_ROWS => warn(
                "Nothing was taken: the list would pass 1,000,000 numbers. `ninekey clean` has no limit",
            ),
            Ok((contacts, report)) => {
                let notes = Some(report.reworded(|hint| keys.advice(hint)).warnings().join("\n"))
                    .filter(|notes| !notes.is_empty());
                notes.map(Effect::Warn).into_iter().chain(self.add(contacts, keys)).collect()
            }
            Err(error) => {
                warn(format!("Nothing was taken from {}", error.reworded(|hint| keys.advice(hint))))
            }
        }
    }

    fn holds_valid_number(&self, line: &str) -> bool {
        let mut is_valid = false;
        self.list.cleaner().split(line, None, |piece| is_valid |= piece.result.is_ok());
        is_valid
    }

    fn add(&mut self, contacts: ContactList, keys: &Keymap) -> Effects {
        let first = self.list.rows().len();
        self.list.extend(contacts);
        self.select(None);
        if self.view != ListView::Totals {
            (self.view, self.scroll.top) = (ListView::All, first);
        }
        self.read_on(keys)
    }

    fn copy(&mut self, keys: &Keymap) -> Effects {
        let (text, save) = (self.export(Format::Pattern).0, keys.label(NumbersAction::Export));
        vec![Effect::Copy { text, other_way: format!("{save} saves a file") }]
    }

    fn enter(&mut self, keys: &Keymap) -> Effects {
        match self.selected_row() {
            Some(row) if self.is_correcting => {
                match self.input.value_and_reset().trim() {
                    "" => self.list.remove(row),
                    input => self.list.correct(row, input),
                }
                self.select(self.selected);
            }
            Some(_) if self.view == ListView::Found => return self.send(),
            None if self.view == ListView::Found && !looks_like_number(self.input.value()) => {
                self.select(Some(0))
            }
            Some(row) => {
                let input = visible(self.list.rows()[row].contact().input);
                self.input = Input::new(printable(input.trim()).into_owned());
                self.is_correcting = true;
            }
            None => {
                let input = self.input.value_and_reset();
                let parsed =
                    ContactList::parse(&input, self.list.cleaner()).map(|(contacts, _)| contacts);
                let contacts = parsed.ok().filter(|contacts| contacts.len() > 0);
                let as_typed = || {
                    [Contact { input: input.trim(), ..Contact::default() }].into_iter().collect()
                };
                if !input.trim().is_empty() {
                    return self.add(contacts.unwrap_or_else(as_typed), keys);
                }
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
}
