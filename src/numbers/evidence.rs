//! Weighs the numbers of a column or a list together.

use super::cleaner::Cleaner;
use super::context::{ListVerdict, Votes};
use super::locate;
use super::region::Region;
use super::text::span::MIN_DIGITS;

/// The readings of a list's numbers so far.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ListEvidence(Votes);

impl ListEvidence {
    /// Counts the numbers of one cell or line. `region` is its row's own country.
    pub fn add(&mut self, cleaner: &Cleaner, text: &str, region: Option<Region>) {
        let reader = &cleaner.reader(region.into());
        if text.starts_with('+') || reader.home.is_some() && text.starts_with(['0', '(']) {
            return;
        }
        locate::each_written(text, reader, |written| {
            // A number with its prefix has no say on those that lack one.
            let has_prefix = written.plus
                || written.digits.starts_with(if reader.home.is_some() { b"0" } else { b"00" });
            if has_prefix || written.digits.len() < MIN_DIGITS {
                return;
            }
            let valid = reader.valid_readings(written);
            let international = match valid.dialled {
                // America's trunk prefix is also its calling code.
                Some(number) if number.digits != written.digits => return,
                dialled => dialled.or(valid.international),
            };
            let is_national =
                valid.national.is_some() || international.is_some_and(|n| reader.is_at_home(&n));
            self.0.add(written.digits.len(), is_national, international.map(|n| n.calling_code()));
        });
    }

    pub fn verdict(&self) -> ListVerdict {
        self.0.verdict()
    }
}
