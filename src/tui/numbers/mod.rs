//! The numbers panel: a line to type in, and the list of results under it.

mod actions;
mod draw;
mod keys;
mod list;
mod region;
mod rows;
mod save;
mod totals;

use tui_input::Input;

use super::canvas::Scroll;
use crate::numbers::{Cleaner, Contact, Format, PatternSources, Patterns, Region};
pub(super) use keys::{KEYS, REGION_KEYS, SAVE_KEYS};
use list::NumberList;

/// What pop-ups and finished loads ask of the panel.
pub(super) enum NumbersRequest {
    /// Add these to the list, and scroll to them.
    List(Vec<Contact>),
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
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.list.rows().is_empty()
    }

    pub(super) fn region(&self) -> Option<Region> {
        self.list.cleaner().region
    }

    pub(super) fn scrolled(&mut self, scroll: Scroll) {
        self.scroll = scroll;
    }

    /// How many places the view has.
    fn len(&self) -> usize {
        match self.view {
            View::All => self.list.rows().len(),
            View::Invalid => self.list.invalid().len(),
            View::Totals => self.list.totals().lines().len(),
        }
    }

    /// The row of the list at a place in the view.
    fn row_at(&self, place: usize) -> Option<usize> {
        match self.view {
            View::All => (place < self.len()).then_some(place),
            View::Invalid => self.list.invalid().get(place).copied(),
            View::Totals => None,
        }
    }

    fn selected_row(&self) -> Option<usize> {
        self.row_at(self.selected?)
    }

    /// Gives up a correction that is under way.
    fn select(&mut self, place: Option<usize>) {
        if std::mem::take(&mut self.is_correcting) {
            self.input.reset();
        }
        let place = place.filter(|_| self.view != View::Totals);
        self.selected = place.zip(self.len().checked_sub(1)).map(|(place, last)| place.min(last));
    }

    fn show(&mut self, view: View) {
        (self.view, self.scroll.top) = (view, 0);
        self.select(None);
    }

    /// The results that are copied or saved, and how many they are: those that pass the filter.
    fn export(&self, format: Format) -> (String, usize) {
        self.list.export(format, self.view == View::Invalid)
    }
}

impl Default for NumbersPanel {
    fn default() -> Self {
        Self::new(PatternSources::default(), Patterns::builtin(), None)
    }
}
