//! The panel's state: a line to type in, and the list of results under it.

use tui_input::Input;

use super::autosave::ListAutosave;
use super::dialler;
use super::list::NumberList;
use crate::input::excerpt;
use crate::numbers::{Cleaner, Format, GuessCause, PatternSources, Patterns, Region, visible};
use crate::tui::kit::{Effect, Effects, Keymap, NumbersAction, Scroll};

/// How many rows are read between two looks at the keyboard: a millisecond's work or two.
const ROWS_A_TURN: usize = 4096;

/// What stands under the line being typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ListView {
    All,
    Invalid,
    Totals,
    /// The contacts that the line being typed finds.
    Found,
}

pub(crate) struct NumbersPanel {
    /// Where the patterns came from.
    pub(in crate::tui) sources: PatternSources,
    pub(super) list: NumberList,
    pub(super) input: Input,
    pub(super) view: ListView,
    /// A place in the view. With none, the keys go to the input.
    pub(super) selected: Option<usize>,
    /// The input holds a correction of the selected line.
    pub(super) is_correcting: bool,
    /// The places of the view that are on the screen.
    pub(super) scroll: Scroll,
    /// A turn at reading the list is waiting in the event queue.
    pub(super) is_reading: bool,
    pub(super) has_noted_foreign: bool,
    pub(super) has_just_dropped: bool,
    /// The rows of [`ListView::Found`], and the input and the list's state that they were found for.
    pub(super) found: Vec<usize>,
    pub(super) searched: (String, u64, usize),
    /// Under a filter or the totals, what is found is not kept.
    pub(super) has_all_found: bool,
    pub(super) autosave: ListAutosave,
}

impl NumbersPanel {
    pub(crate) fn new(sources: PatternSources, patterns: Patterns, region: Option<Region>) -> Self {
        NumbersPanel {
            sources,
            list: NumberList::new(Cleaner::new(patterns, region)),
            input: Input::default(),
            view: ListView::All,
            selected: None,
            is_correcting: false,
            scroll: Scroll::default(),
            is_reading: false,
            has_noted_foreign: false,
            has_just_dropped: false,
            found: Vec::new(),
            searched: Default::default(),
            has_all_found: false,
            autosave: ListAutosave::new(),
        }
    }

    pub(in crate::tui) fn is_empty(&self) -> bool {
        self.list.rows().is_empty()
    }

    pub(in crate::tui) fn len(&self) -> usize {
        self.list.rows().len()
    }

    pub(in crate::tui) fn region(&self) -> Option<Region> {
        self.list.cleaner().region
    }

    pub(in crate::tui) fn cleaner(&self) -> &Cleaner {
        self.list.cleaner()
    }

    pub(in crate::tui) fn scrolled(&mut self, scroll: Scroll) {
        self.scroll = scroll;
    }

    /// How many places the view has.
    pub(super) fn place_count(&self) -> usize {
        match self.view {
            ListView::All => self.list.rows().len(),
            ListView::Invalid => self.list.invalid().len(),
            ListView::Found => self.found.len(),
            ListView::Totals => self.list.totals().lines().len(),
        }
    }

    /// The row of the list at a place in the view.
    pub(super) fn row_at(&self, place: usize) -> Option<usize> {
        match self.view {
            ListView::All => (place < self.place_count()).then_some(place),
            ListView::Invalid => self.list.invalid().get(place).copied(),
            ListView::Found => self.found.get(place).copied(),
            ListView::Totals => None,
        }
    }

    pub(super) fn selected_row(&self) -> Option<usize> {
        self.row_at(self.selected?)
    }

    /// The own country of the row that is being corrected.
    pub(super) fn typed_country(&self) -> Option<Region> {
        self.list.rows()[self.selected_row().filter(|_| self.is_correcting)?]
            .contact()
            .context
            .region
    }

    /// Shows the contacts that the input finds, or the list again once it finds none.
    pub(super) fn search(&mut self) {
        let state = (self.input.value().to_owned(), self.list.version(), self.list.unread());
        if self.is_correcting || state == self.searched {
            return;
        }
        let (earlier, version, unread) = &self.searched;
        let is_narrower = (*version, *unread) == (state.1, state.2)
            && self.has_all_found
            && dialler::narrows(earlier, &state.0);
        self.found = if is_narrower {
            self.found.sort();
            self.list.search(self.found.iter().copied(), &state.0)
        } else {
            self.list.search(0..self.list.tally().total(), &state.0)
        };
        self.has_all_found = matches!(self.view, ListView::All | ListView::Found);
        let is_new = std::mem::replace(&mut self.searched, state).0 != self.input.value();
        match (self.found.is_empty(), self.view) {
            (true, ListView::Found) => self.show(ListView::All),
            (true, _) => {}
            (false, ListView::Found) if !is_new => self.select(self.selected),
            (false, ListView::All | ListView::Found) => self.show(ListView::Found),
            (false, _) => self.found.clear(),
        }
    }

    /// Gives up a correction that is under way.
    pub(super) fn select(&mut self, place: Option<usize>) {
        if std::mem::take(&mut self.is_correcting) {
            self.input.reset();
        }
        self.has_just_dropped = false;
        let place = place.filter(|_| self.view != ListView::Totals);
        self.selected =
            place.zip(self.place_count().checked_sub(1)).map(|(place, last)| place.min(last));
    }

    pub(super) fn show(&mut self, view: ListView) {
        (self.view, self.scroll.top) = (view, 0);
        self.select(None);
    }

    /// The results that are copied or saved, and how many they are: those that pass the filter.
    pub(super) fn export(&mut self, format: Format) -> (String, usize) {
        self.list.export(format, self.view == ListView::Invalid)
    }

    /// Matches with these patterns from now on, and reads the listed numbers again.
    pub(in crate::tui) fn use_patterns(
        &mut self,
        sources: PatternSources,
        patterns: Patterns,
        keys: &Keymap,
    ) -> Effects {
        self.sources = sources;
        (self.autosave.has_chosen_patterns, self.autosave.is_stale) = (true, true);
        self.list.set_cleaner(Cleaner::new(patterns, self.region()));
        self.read_again(Effects::new(), keys)
    }

    pub(super) fn use_region(&mut self, region: Option<Region>, keys: &Keymap) -> Effects {
        self.list.set_cleaner(Cleaner::new(self.list.cleaner().patterns.clone(), region));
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
        let mut effects = Effects::new();
        let guessed = self.list.read_on(ROWS_A_TURN);
        let is_foreign = |&row: &usize| {
            self.list.clean(&self.list.rows()[row]).is_ok_and(|number| {
                number.guess().is_some_and(|guess| guess.cause == GuessCause::Foreign)
            })
        };
        let foreign = guessed.filter(is_foreign).filter(|_| self.region().is_none());
        // A search of a long list is not repeated at each turn.
        if self.list.unread() == 0
            || self.view == ListView::Found && self.searched.1 != self.list.version()
        {
            self.search();
        }
        if self.list.unread() > 0 && !std::mem::replace(&mut self.is_reading, true) {
            effects.push(Effect::Later(vec![Effect::update(|panel: &mut Self, context| {
                panel.is_reading = false;
                panel.read_on(&context.keys)
            })]));
        }
        if let Some(row) = foreign
            && !std::mem::replace(&mut self.has_noted_foreign, true)
        {
            let input = excerpt(&visible(self.list.rows()[row].contact().input.trim()));
            let key = keys.label(NumbersAction::Region);
            effects.push(Effect::Warn(format!(
                "{input} has no + and is read as international. For local numbers, {key} sets the region"
            )));
        }
        effects
    }
}

impl Default for NumbersPanel {
    fn default() -> Self {
        Self::new(PatternSources::default(), Patterns::builtin(), None)
    }
}
