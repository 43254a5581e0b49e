//! Weighs the numbers of a column or a list together.

use super::cleaner::Cleaner;
use super::context::{ListVerdict, LongCodes, MAX_LOCAL_DIGITS, MAX_SUBSCRIBER_DIGITS};
use super::locate::ending::MIN_DIGITS_IN_TWO;
use super::locate::{bare, spans};
use super::reader::Reader;
use super::region::Region;
use super::text::{Folded, MIN_DIGITS, WrittenNumber};

/// A list says nothing with fewer numbers that lack their prefix.
const MIN_VOTES: usize = 5;

/// The readings of a list's numbers so far.
///
/// ```
/// use ninekey::{Cleaner, ListEvidence, NumberContext, Patterns};
///
/// let cleaner = Cleaner::new(Patterns::builtin(), None);
/// let list = ["447400123456", "33612345678", "436641234567", "34612345678", "79031234567"];
/// assert!(cleaner.clean(list[0])?.is_guessed());
///
/// let mut evidence = ListEvidence::default();
/// list.iter().for_each(|cell| evidence.add(&cleaner, cell, None));
/// let context = NumberContext { list: evidence.verdict(), ..NumberContext::default() };
/// assert!(!cleaner.clean_with(list[0], context)?.is_guessed());
/// # Ok::<(), ninekey::Invalid>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct ListEvidence {
    /// The numbers that have a `+` and the region's calling code, and so no vote.
    cleaned: usize,
    votes: usize,
    national: usize,
    with_area_code: usize,
    international: usize,
    long_codes: LongCodes,
    local_lengths: u16,
}

impl ListEvidence {
    /// Counts the numbers of one cell or line. `region` is its row's own country.
    pub fn add(&mut self, cleaner: &Cleaner, text: &str, region: Option<Region>) {
        let reader = &cleaner.reader(region.into());
        if let Some(digits) = text.strip_prefix('+') {
            let is_at_home = reader.home.is_some_and(|home| digits.starts_with(home.plan().code));
            return self.cleaned += usize::from(is_at_home);
        } else if reader.home.is_some() && text.starts_with(['0', '(']) {
            return;
        } else if let Some(written) = bare(text).filter(|w| w.digits.len() < MIN_DIGITS_IN_TWO) {
            return self.vote(&written, reader);
        }
        let text = Folded::of(text).text;
        for span in spans(&text, reader).iter().flatten().filter(|span| span.is_number(&text)) {
            self.vote(&span.written, reader);
        }
    }

    fn vote(&mut self, written: &WrittenNumber, reader: &Reader<'_>) {
        // A number with its prefix has no say on those that lack one.
        let has_prefix = written.plus
            || written.digits.starts_with(if reader.home.is_some() { b"0" } else { b"00" });
        let length = written.digits.len();
        if has_prefix || length < MIN_DIGITS {
            return;
        }
        let valid = reader.valid_readings(written);
        let international = match valid.dialled {
            // America's trunk prefix is also its calling code.
            Some(number) if number.digits != written.digits => return,
            dialled => dialled.or(valid.international),
        };
        let is_at_home = international.is_some_and(|number| reader.is_at_home(&number));
        self.votes += 1;
        self.national += usize::from(valid.national.is_some() || is_at_home);
        self.with_area_code += usize::from(length > MAX_SUBSCRIBER_DIGITS);
        self.international += usize::from(international.is_some());
        match (international.map(|number| number.calling_code()), self.long_codes) {
            (None, _) => self.local_lengths |= 1u16.checked_shl(length as u32).unwrap_or(0),
            _ if length <= MAX_LOCAL_DIGITS => {}
            (Some(code), LongCodes::None) => self.long_codes = LongCodes::One(code),
            (Some(code), LongCodes::One(first)) if code == first => {}
            _ => self.long_codes = LongCodes::Several,
        }
    }

    /// What the numbers that were added say about each other.
    pub fn verdict(&self) -> ListVerdict {
        if self.votes < MIN_VOTES {
            return ListVerdict::default();
        }
        // Up to half of a country's local numbers are valid abroad by chance.
        let is_chance = 3 * self.international <= 2 * self.votes;
        ListVerdict {
            is_national: 10 * self.national >= 9 * self.votes,
            has_area_codes: 10 * self.with_area_code >= 8 * self.votes,
            is_international: 10 * self.international >= 9 * self.votes,
            is_remainder: 10 * self.international < 9 * (self.votes + self.cleaned),
            long_codes: self.long_codes,
            local_lengths: if is_chance { self.local_lengths } else { 0 },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::{NumberContext, Patterns, RowDoubt};

    fn cleaner(region: &str) -> Cleaner {
        Cleaner::new(Patterns::builtin(), region.parse().ok())
    }

    /// A sure number as E.164, a guess with `?` after it, and a refusal as `-`.
    fn read(cleaner: &Cleaner, input: &str, context: NumberContext) -> String {
        cleaner.clean_with(input, context).map_or("-".into(), |number| {
            number.e164() + if number.is_safe_to_write() { "" } else { "?" }
        })
    }

    #[test]
    fn a_list_bears_a_reading_out_or_speaks_against_it() {
        const MIXED: &str = "447400123456 33612345678 436641234567 34612345678 79031234567";
        const AMERICAN: &str = "2125550123 4155550123 3125550123 7025550123 2025550123";
        const GERMAN: &str = "3012345678 8912345678 4012345678 15123456789 7111234567";
        const MOSCOW: &str = "4951234567 4951234568 4951234569 4951234570 4951234571";
        let ten_with_code = "12125550123 ".repeat(10);
        for (region, others, input, result) in [
            ("", MIXED, "4792551234", "+4792551234"),
            ("DE", MIXED, "4915123456789", "+4915123456789"),
            ("DE", &[MIXED, "+4930123456"].join(" "), "33612345679", "+33612345679?"),
            ("US", MIXED, "4792551234", "+4792551234"),
            ("", "447400123456 33612345678 436641234567", "79031234567", "+79031234567?"),
            ("", AMERICAN, "4792551234", "-"),
            ("", AMERICAN, "447400123456", "+447400123456?"),
            ("US", AMERICAN, "4792551234", "+14792551234"),
            ("DE", GERMAN, "6131234567", "+496131234567"),
            ("DE", GERMAN, "4915123456789", "+4915123456789?"),
            ("DE", GERMAN, "30123456", "+4930123456"),
            ("DE", "234567 345678 7654321 891234 30123456", "456789", "+49456789?"),
            ("", MOSCOW, "4951234572", "+4951234572?"),
            ("RU", MOSCOW, "4951234572", "+74951234572?"),
            ("", &ten_with_code, "6462846699", "+6462846699?"),
            ("US", &ten_with_code, "6462846699", "+16462846699"),
            ("DE", &[MIXED; 2].join(" "), "7111234567", "+497111234567?"),
        ] {
            let (cleaner, mut evidence) = (cleaner(region), ListEvidence::default());
            others.split(' ').chain([input]).for_each(|cell| evidence.add(&cleaner, cell, None));
            let context = NumberContext { list: evidence.verdict(), ..NumberContext::default() };
            assert_eq!(read(&cleaner, input, context), result, "{input} in {region}: {others}");
        }
    }

    #[test]
    fn a_doubt_about_the_row_touches_only_numbers_that_need_the_region() {
        let address = |region: &str| Some(RowDoubt::Address(region.parse().unwrap()));
        for (region, doubt, input, result) in [
            ("DE", Some(RowDoubt::UnknownCountry), "0664 1234567", "+496641234567?"),
            ("DE", Some(RowDoubt::UnknownCountry), "0043 664 1234567", "+436641234567"),
            ("DE", address("FR"), "06 12 34 56 79", "+33612345679?"),
            ("DE", address("FR"), "+49 30 123456", "+4930123456"),
            ("DE", address("DE"), "030 123456", "+4930123456"),
            ("US", address("CA"), "(416) 555-0123", "+14165550123"),
            ("DE", RowDoubt::area_code("030"), "2345678", "+49302345678?"),
            ("US", RowDoubt::area_code("(212)"), "555-0123", "+12125550123?"),
        ] {
            let context = NumberContext { doubt, ..NumberContext::default() };
            assert_eq!(read(&cleaner(region), input, context), result, "{input} with {doubt:?}");
        }
    }
}
