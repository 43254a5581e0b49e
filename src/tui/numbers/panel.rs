//! The panel's state: a line to type in, and the list of results under it.

use std::mem;

use super::dialler;
use super::list::NumberList;
use super::row::NumberRow;
use crate::input::excerpt;
use crate::numbers::{Cleaner, GuessCause, PatternSources, Patterns, Region, visible};
use crate::store::SavedFile;
use crate::tui::kit::{Effect, Effects, Input, Keymap, NumbersAction, Scroll};

/// How many rows are read between two looks at the keyboard: a millisecond's work or two.
const ROWS_A_TURN: usize = 4096;

/// What stands under the line being typed.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum ListView {
    #[default]
    All,
    Invalid,
    Totals,
    /// The contacts that the line being typed finds.
    Found,
}

#[derive(Default)]
pub(crate) struct NumbersPanel {
    /// Where the patterns came from.
    pub(in crate::tui) sources: PatternSources,
    /// The places of the view that are on the screen.
    pub(super) scroll: Scroll,
    pub(super) list: NumberList,
    pub(super) input: Input,
    pub(super) view: ListView,
    /// A place in the view. With none, the keys go to the input.
    pub(super) selected: Option<usize>,
    /// The input holds a correction of the selected line.
    pub(super) is_correcting: bool,
    /// A turn at reading the list is waiting in the event queue.
    is_reading: bool,
    pub(super) has_noted_foreign: bool,
    pub(super) has_just_dropped: bool,
    /// The rows of [`ListView::Found`], and the input and the list's state that they were found for.
    pub(super) found: Vec<usize>,
    searched: (String, u64, usize),
    /// Under a filter or the totals, nothing is searched.
    has_all_found: bool,
    pub(super) autosave: ListAutosave,
}

/// What the panel must remember in order to save its list.
#[derive(Default)]
pub(super) struct ListAutosave {
    /// Identifies this process's list in `numbers.json`.
    pub id: String,
    /// The ids of the saved lists that have become a part of it.
    pub taken: Vec<String>,
    /// Files that could not be opened. Their corrections wait until they can.
    pub missing: Vec<SavedFile>,
    /// The list's version when it was last saved.
    pub saved_version: u64,
    /// The patterns were chosen on the screen, and not by an option for this run alone.
    pub has_chosen_patterns: bool,
}

impl NumbersPanel {
    pub(crate) fn new(sources: PatternSources, patterns: Patterns, region: Option<Region>) -> Self {
        let started = std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let mut panel = NumbersPanel { sources, ..NumbersPanel::default() };
        panel.list.cleaner = Cleaner::new(patterns, region);
        panel.autosave.id = format!("{started:x}-{}", std::process::id());
        panel
    }

    pub(in crate::tui) fn is_empty(&self) -> bool {
        self.list.rows.is_empty()
    }

    pub(in crate::tui) fn len(&self) -> usize {
        self.list.rows.len()
    }

    pub(in crate::tui) fn region(&self) -> Option<Region> {
        self.list.cleaner.region
    }

    pub(in crate::tui) fn cleaner(&self) -> &Cleaner {
        &self.list.cleaner
    }

    pub(in crate::tui) fn scrolled(&mut self, scroll: Scroll) {
        self.scroll = scroll;
    }

    /// How many places the view has.
    pub(super) fn place_count(&self) -> usize {
        match self.view {
            ListView::All => self.len(),
            ListView::Invalid => self.list.counts.invalid.len(),
            ListView::Found => self.found.len(),
            ListView::Totals => self.list.counts.totals.lines().len(),
        }
    }

    /// The row at a place in the view, with its index in the list.
    pub(super) fn row_at(&self, place: usize) -> Option<(usize, &NumberRow)> {
        let index = match self.view {
            ListView::All => place,
            ListView::Invalid => *self.list.counts.invalid.get(place)?,
            ListView::Found => *self.found.get(place)?,
            ListView::Totals => return None,
        };
        Some((index, self.list.rows.get(index)?))
    }

    pub(super) fn selected_row(&self) -> Option<(usize, &NumberRow)> {
        self.row_at(self.selected?)
    }

    /// The own country of the row that is being corrected.
    pub(super) fn typed_country(&self) -> Option<Region> {
        self.selected_row().filter(|_| self.is_correcting)?.1.contact().context.region
    }

    /// Shows the contacts that the input finds, or the list again once it finds none.
    pub(super) fn search(&mut self) {
        let (list, query) = (&self.list, self.input.value());
        let state = (query.to_owned(), list.version, list.unread());
        if self.is_correcting || state == self.searched {
            return;
        }
        let (earlier, version, unread) = mem::replace(&mut self.searched, state);
        let is_narrower = (version, unread) == (list.version, list.unread())
            && self.has_all_found
            && dialler::narrows(&earlier, query);
        self.has_all_found = matches!(self.view, ListView::All | ListView::Found);
        let (rows, texts) = (&list.rows, &list.counts.search_texts);
        self.found = if !self.has_all_found {
            Vec::new()
        } else if is_narrower {
            self.found.sort();
            dialler::search(rows, texts, self.found.iter().copied(), query)
        } else {
            dialler::search(rows, texts, 0..list.read(), query)
        };
        match self.view {
            ListView::Found if self.found.is_empty() => self.show(ListView::All),
            _ if self.found.is_empty() => {}
            ListView::Found if earlier == query => self.select(self.selected),
            _ => self.show(ListView::Found),
        }
    }

    /// Gives up a correction that is under way.
    pub(super) fn select(&mut self, place: Option<usize>) {
        if mem::take(&mut self.is_correcting) {
            self.input.reset();
        }
        self.has_just_dropped = false;
        let place = place.filter(|_| self.view != ListView::Totals);
        self.selected = place.and_then(|place| Some(place.min(self.place_count().checked_sub(1)?)));
    }

    pub(super) fn show(&mut self, view: ListView) {
        (self.view, self.scroll.top) = (view, 0);
        self.select(None);
    }

    /// Matches with these patterns from now on, and reads the listed numbers again.
    pub(in crate::tui) fn use_patterns(
        &mut self,
        sources: PatternSources,
        patterns: Patterns,
        keys: &Keymap,
    ) -> Effects {
        (self.sources, self.autosave.has_chosen_patterns) = (sources, true);
        self.list.set_cleaner(Cleaner::new(patterns, self.region()));
        self.read_again(Effects::new(), keys)
    }

    /// After a change that may have moved the rows of the view. Adds to the change's own effects.
    pub(super) fn read_again(&mut self, mut effects: Effects, keys: &Keymap) -> Effects {
        effects.extend(self.read_on(keys));
        self.select(self.selected);
        effects
    }

    /// Reads some of the unread rows, and queues a turn for the rest behind any waiting keys.
    pub(super) fn read_on(&mut self, keys: &Keymap) -> Effects {
        let (guessed, mut effects) = (self.list.read_on(ROWS_A_TURN), Effects::new());
        // A search of a long list is not repeated at each turn.
        let is_outdated = self.view == ListView::Found && self.searched.1 != self.list.version;
        if self.list.unread() == 0 || is_outdated {
            self.search();
        }
        if self.list.unread() > 0 && !mem::replace(&mut self.is_reading, true) {
            effects.push(Effect::Later(vec![Effect::update(|panel: &mut Self, context| {
                panel.is_reading = false;
                panel.read_on(&context.keys)
            })]));
        }
        if let Some(contact) = guessed.map(|index| self.list.rows[index].contact())
            && let Ok(number) = contact.clean(&self.list.cleaner)
            && number.guess().is_some_and(|guess| guess.cause == GuessCause::Foreign)
            && self.region().is_none()
            && !mem::replace(&mut self.has_noted_foreign, true)
        {
            let input = excerpt(&visible(contact.input.trim()));
            let key = keys.label(NumbersAction::Region);
            effects.push(Effect::Warn(format!(
                "{input} has no + and is read as international. For local numbers, {key} sets the region"
            )));
        }
        effects
    }
}
