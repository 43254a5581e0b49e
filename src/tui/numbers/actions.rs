//! What keys, clicks and pastes do in the numbers panel.

use crossterm::event::{Event, KeyEvent};
use tui_input::backend::crossterm::EventHandler;
use tui_input::{Input, InputRequest};

use super::View;
use super::region::RegionPicker;
use super::save::SaveDialog;
use crate::input::{Progress, excerpt, plural, printable};
use crate::numbers::{Cleaner, Contact, Format, PatternSources, Patterns, Region, visible};
use crate::tui::action::NumbersAction;
use crate::tui::app::App;
use crate::tui::update::Trigger;

/// How many rows are read between two looks at the keyboard: a millisecond's work or two.
const ROWS_A_TURN: usize = 4096;
/// A longer paste is not a part of a number, so it goes to the list.
const MOST_INPUT_BYTES: usize = 200;
/// Terminals drop a longer copy, or hang on it.
const MOST_COPY_BYTES: usize = 1 << 20;

impl App {
    pub(in crate::tui) fn act_on_numbers(&mut self, action: NumbersAction, trigger: Trigger) {
        let panel = &mut self.numbers;
        let is_on_row = panel.selected_row().is_some() && !panel.is_correcting;
        let is_typing = !is_on_row && (panel.is_correcting || !panel.input.value().is_empty());
        match (action, trigger) {
            // While a line is typed, these keys edit it.
            (NumbersAction::Delete, Trigger::Key(key)) if !is_on_row => self.type_in_numbers(key),
            (NumbersAction::Jump { .. }, Trigger::Key(key)) if is_typing => {
                self.type_in_numbers(key)
            }
            (NumbersAction::Enter, _) => self.enter_number(),
            (NumbersAction::Step(rows), _) => self.step_in_numbers(rows.into()),
            (NumbersAction::Page(pages), _) => {
                let rows = isize::from(pages) * panel.page as isize;
                self.step_in_numbers(rows);
            }
            (NumbersAction::Jump { to_end }, _) => {
                panel.select(Some(if to_end { usize::MAX } else { 0 }))
            }
            (NumbersAction::Select(place), _) => panel.select(Some(place)),
            (NumbersAction::Back, _) if panel.is_correcting => panel.select(panel.selected),
            (NumbersAction::Back, _) if panel.selected.is_some() => panel.select(None),
            (NumbersAction::Back, _) if is_typing => panel.input.reset(),
            (NumbersAction::Back, _) => self.toggle_view(View::All),
            (NumbersAction::Delete, _) => {
                panel.selected_row().into_iter().for_each(|row| panel.list.remove(row));
                panel.select(panel.selected);
            }
            (NumbersAction::Filter, _) => self.toggle_view(View::Invalid),
            (NumbersAction::Totals, _) => self.toggle_view(View::Totals),
            (NumbersAction::Clear, _) if is_typing => panel.input.reset(),
            (NumbersAction::Clear, _) => {
                let count = panel.list.remove_all(|_| true);
                panel.show(View::All);
                self.tell_removed(count, "line");
            }
            (NumbersAction::DropDuplicates, _) => {
                panel.list.read_on(usize::MAX);
                let count = panel.list.remove_all(|row| row.is_duplicate);
                self.tell_removed(count, "duplicate");
            }
            (NumbersAction::Undo, _) => match panel.list.undo() {
                Some(count) => {
                    self.tell(format!("Put {} back", plural(count, "line")));
                    self.read_numbers_again();
                }
                None => self.tell("Nothing to undo"),
            },
            (NumbersAction::Region, _) => self.popup = Some(Box::new(RegionPicker::default())),
            (NumbersAction::Copy | NumbersAction::Save, _) if panel.list.rows().is_empty() => {
                self.tell("No numbers are listed yet");
            }
            (NumbersAction::Copy, _) => match panel.export(Format::Pattern).0 {
                text if text.len() > MOST_COPY_BYTES => {
                    self.warn("That is too much for a terminal to copy. ^S saves it")
                }
                text => self.copy(text, "^S saves a file"),
            },
            (NumbersAction::Save, _) => self.popup = Some(Box::new(SaveDialog::default())),
        }
    }

    /// A key that no binding took.
    pub(in crate::tui) fn type_in_numbers(&mut self, key: KeyEvent) {
        let panel = &mut self.numbers;
        let changed = panel.input.handle_event(&Event::Key(key));
        if changed.is_some_and(|changed| changed.value) && !panel.is_correcting {
            panel.selected = None;
        }
    }

    /// A part of a number joins the input. Anything else is listed.
    pub(in crate::tui) fn paste_in_numbers(&mut self, text: &str) {
        let panel = &mut self.numbers;
        let is_typing = panel.is_correcting || !panel.input.value().is_empty();
        let line = if is_typing { text.trim_end_matches(['\r', '\n']) } else { text };
        let is_short = line.len() <= MOST_INPUT_BYTES && !line.contains(['\r', '\n']);
        if is_short && (is_typing || panel.list.cleaner().clean(line).is_err()) {
            printable(&visible(line))
                .chars()
                .for_each(|c| _ = panel.input.handle(InputRequest::InsertChar(c)));
            panel.selected = panel.selected.filter(|_| panel.is_correcting);
            return;
        }
        match Contact::parse(text, "the paste".as_ref(), &Progress::default()) {
            Ok((contacts, report)) => {
                if !report.notes.is_empty() {
                    self.warn(report.warnings().join("\n"));
                }
                self.list_contacts(contacts);
            }
            Err(error) => self.warn(format!("Nothing was taken from {error}")),
        }
    }

    /// Adds numbers to the list, and scrolls to them.
    pub(in crate::tui) fn list_contacts(&mut self, contacts: Vec<Contact>) {
        let panel = &mut self.numbers;
        let first = panel.list.rows().len();
        panel.list.extend(contacts);
        panel.select(None);
        if panel.view != View::Totals {
            (panel.view, panel.top) = (View::All, first);
        }
        self.read_numbers();
    }

    /// Matches with these patterns from now on, and reads the listed numbers again.
    pub(in crate::tui) fn use_patterns(&mut self, sources: PatternSources, patterns: Patterns) {
        self.numbers.sources = sources;
        self.numbers.list.set_cleaner(Cleaner::new(patterns, self.numbers.region()));
        self.read_numbers_again();
    }

    pub(super) fn use_region(&mut self, region: Option<Region>) {
        let list = &mut self.numbers.list;
        list.set_cleaner(Cleaner::new(list.cleaner().patterns.clone(), region));
        self.read_numbers_again();
    }

    fn enter_number(&mut self) {
        let panel = &mut self.numbers;
        match panel.selected_row() {
            Some(row) if panel.is_correcting => {
                match panel.input.value_and_reset().trim() {
                    "" => panel.list.remove(row),
                    input => panel.list.correct(row, input),
                }
                panel.select(panel.selected);
            }
            Some(row) => {
                let input = visible(&panel.list.rows()[row].contact.input);
                panel.input = Input::new(printable(input.trim()).into_owned());
                panel.is_correcting = true;
            }
            None => {
                let input = panel.input.value_and_reset();
                if !input.trim().is_empty() {
                    self.list_contacts(vec![Contact { input: input.trim().into(), name: None }]);
                }
            }
        }
    }

    fn step_in_numbers(&mut self, rows: isize) {
        let panel = &mut self.numbers;
        match panel.selected {
            _ if panel.view == View::Totals => panel.top = panel.top.saturating_add_signed(rows),
            Some(place) => panel.select(Some(place.saturating_add_signed(rows))),
            // The first step picks a row that is on the screen.
            None => panel.select(Some(panel.top + if rows < 0 { panel.page - 1 } else { 0 })),
        }
    }

    fn toggle_view(&mut self, view: View) {
        self.numbers.show(if self.numbers.view == view { View::All } else { view });
    }

    fn tell_removed(&mut self, count: usize, noun: &str) {
        match count {
            0 => self.tell(format!("No {noun}s to remove")),
            _ => self.tell(format!("Removed {}. ^Y undoes that", plural(count, noun))),
        }
        self.read_numbers_again();
    }

    /// After a change that may have moved the rows of the view.
    fn read_numbers_again(&mut self) {
        self.read_numbers();
        self.numbers.select(self.numbers.selected);
    }

    /// Reads some of the unread rows, and queues a turn for the rest behind any waiting keys.
    fn read_numbers(&mut self) {
        let panel = &mut self.numbers;
        let foreign = panel.list.read_on(ROWS_A_TURN);
        if panel.list.unread() > 0 && !std::mem::replace(&mut panel.is_reading, true) {
            self.jobs.post(|app| {
                app.numbers.is_reading = false;
                app.read_numbers();
            });
        }
        if let Some(row) = foreign
            && !std::mem::replace(&mut panel.has_noted_foreign, true)
        {
            let input = excerpt(&visible(panel.list.rows()[row].contact.input.trim()));
            self.warn(format!(
                "{input} has no + and is read as international. For local numbers, ^L or --region says where they are dialled"
            ));
        }
    }
}
