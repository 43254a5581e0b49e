//! The numbers panel: a line to type in, and the list of results under it.

mod actions;
mod detail;
mod dialler;
mod draw;
mod export;
mod files;
mod keeper;
mod keys;
mod lines;
mod list;
mod region;
mod review;
mod row;
mod source;
mod totals;

use tui_input::Input;

use crate::numbers::{Cleaner, Format, Output, PatternSources, Patterns, Region};
use crate::tui::kit::canvas::Scroll;
use keeper::{Keeper, Restored};
pub(super) use keys::{REGION, SAVE, SCOPE};
use list::NumberList;
pub(super) use source::OpenedFile;

/// What pop-ups and finished loads ask of the panel.
pub(super) enum NumbersRequest {
    /// List this file's numbers, and scroll to them.
    Open(OpenedFile),
    /// Write these bytes in place of the opened file at this path.
    Replace(std::path::PathBuf, Vec<u8>),
    Restore(Restored),
    /// Match with these patterns from now on, and read the listed numbers again.
    UsePatterns(PatternSources, Patterns),
    UseRegion(Option<Region>),
    /// Take another turn at reading a long list.
    ReadOn,
}

/// What stands under the line being typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum View {
    All,
    Invalid,
    Totals,
    /// The contacts that the line being typed finds.
    Found,
}

pub(crate) struct NumbersPanel {
    /// Where the patterns came from.
    pub(super) sources: PatternSources,
    list: NumberList,
    input: Input,
    view: View,
    /// A place in the view. With none, the keys go to the input.
    selected: Option<usize>,
    /// The input holds a correction of the selected line.
    is_correcting: bool,
    /// The places of the view that are on the screen.
    scroll: Scroll,
    /// A turn at reading the list is waiting in the event queue.
    is_reading: bool,
    has_noted_foreign: bool,
    has_just_dropped: bool,
    /// The rows of [`View::Found`], and the input and the list's state that they were found for.
    found: Vec<usize>,
    searched: (String, u64, usize),
    /// Under a filter or the totals, what is found is not kept.
    has_all_found: bool,
    keeper: Keeper,
}

impl NumbersPanel {
    pub(crate) fn new(sources: PatternSources, patterns: Patterns, region: Option<Region>) -> Self {
        NumbersPanel {
            sources,
            list: NumberList::new(Cleaner::new(patterns, region)),
            input: Input::default(),
            view: View::All,
            selected: None,
            is_correcting: false,
            scroll: Scroll::default(),
            is_reading: false,
            has_noted_foreign: false,
            has_just_dropped: false,
            found: Vec::new(),
            searched: Default::default(),
            has_all_found: false,
            keeper: Keeper::new(),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.list.rows().is_empty()
    }

    pub(super) fn len(&self) -> usize {
        self.list.rows().len()
    }

    pub(super) fn region(&self) -> Option<Region> {
        self.list.cleaner().region
    }

    pub(super) fn cleaner(&self) -> &Cleaner {
        self.list.cleaner()
    }

    pub(super) fn scrolled(&mut self, scroll: Scroll) {
        self.scroll = scroll;
    }

    /// How many places the view has.
    fn place_count(&self) -> usize {
        match self.view {
            View::All => self.list.rows().len(),
            View::Invalid => self.list.invalid().len(),
            View::Found => self.found.len(),
            View::Totals => self.list.totals().lines().len(),
        }
    }

    /// The row of the list at a place in the view.
    fn row_at(&self, place: usize) -> Option<usize> {
        match self.view {
            View::All => (place < self.place_count()).then_some(place),
            View::Invalid => self.list.invalid().get(place).copied(),
            View::Found => self.found.get(place).copied(),
            View::Totals => None,
        }
    }

    fn selected_row(&self) -> Option<usize> {
        self.row_at(self.selected?)
    }

    /// The own country of the row that is being corrected.
    fn typed_country(&self) -> Option<Region> {
        self.list.rows()[self.selected_row().filter(|_| self.is_correcting)?].contact.country
    }

    /// Shows the contacts that the input finds, or the list again once it finds none.
    fn search(&mut self) {
        let state = (self.input.value().to_owned(), self.list.version(), self.list.unread());
        if self.is_correcting || state == self.searched {
            return;
        }
        let (rows, (earlier, version, unread)) = (self.list.rows(), &self.searched);
        let is_narrower = (*version, *unread) == (state.1, state.2)
            && self.has_all_found
            && dialler::narrows(earlier, &state.0);
        self.found = if is_narrower {
            self.found.sort();
            dialler::search(rows, self.found.iter().copied(), &state.0)
        } else {
            dialler::search(rows, 0..self.list.tally().total(), &state.0)
        };
        self.has_all_found = matches!(self.view, View::All | View::Found);
        let is_new = std::mem::replace(&mut self.searched, state).0 != self.input.value();
        match (self.found.is_empty(), self.view) {
            (true, View::Found) => self.show(View::All),
            (true, _) => {}
            (false, View::Found) if !is_new => self.select(self.selected),
            (false, View::All | View::Found) => self.show(View::Found),
            (false, _) => self.found.clear(),
        }
    }

    /// Gives up a correction that is under way.
    fn select(&mut self, place: Option<usize>) {
        if std::mem::take(&mut self.is_correcting) {
            self.input.reset();
        }
        self.has_just_dropped = false;
        let place = place.filter(|_| self.view != View::Totals);
        self.selected =
            place.zip(self.place_count().checked_sub(1)).map(|(place, last)| place.min(last));
    }

    fn show(&mut self, view: View) {
        (self.view, self.scroll.top) = (view, 0);
        self.select(None);
    }

    /// The results that are copied or saved, and how many they are: those that pass the filter.
    fn export(&self, format: Format) -> (String, usize) {
        self.list.export(&Output::new(format, &[]), self.view == View::Invalid)
    }
}

impl Default for NumbersPanel {
    fn default() -> Self {
        Self::new(PatternSources::default(), Patterns::builtin(), None)
    }
}
