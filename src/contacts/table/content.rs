//! What a cell looks like: a phone number, or one of the other things that are written in digits.

use crate::numbers::{Cleaner, Number, NumberType, Region};
use crate::numbers::{fold, is_date};

/// Nothing shorter tells a phone number from any other.
pub(super) const MIN_DIGITS: usize = 7;
/// Fewer digits in one run are an id as often as a phone number.
const MIN_BARE_DIGITS: usize = 9;
/// Postcodes of the United States, Brazil, Japan and Portugal, and American and Brazilian tax ids.
const OTHER_SHAPES: [&str; 7] = [
    "00000-0000",
    "00000-000",
    "000-0000",
    "0000-000",
    "000-00-0000",
    "00-0000000",
    "000.000.000-00",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    /// It begins with `+` and a calling code.
    International,
    /// A valid number, written as it is dialled: `030 1234567`.
    Dialled,
    /// Bare digits that are a valid mobile number, or a valid one with its trunk prefix.
    Likely,
    /// Bare digits that are a valid number of any other type, as many ids are.
    Possible,
    /// Not valid as it is read, but grouped like a local number.
    Local,
    /// Digits that could be anything.
    Digits,
    /// Text with a valid number in it.
    Mention,
    /// An amount, a postcode or a code with letters.
    Figure,
    Date,
    /// Too few digits to tell.
    Text,
}

pub(super) const KINDS_OF_CONTENT: usize = Content::Text as usize + 1;

pub(super) fn digit_count(text: &str) -> usize {
    text.chars().filter(|c| c.is_numeric()).count()
}

impl Content {
    pub fn of(cell: &str, cleaner: &Cleaner, country: Option<Region>) -> Self {
        if digit_count(cell) < MIN_DIGITS {
            return if is_date(cell) { Self::Date } else { Self::Text };
        }
        let folded = fold(cell);
        let cell = folded.trim_matches([' ', '\t', '\'', '"', '=']);
        if cell.split([' ', 'T']).next().is_some_and(is_date) {
            return Self::Date;
        }
        if is_figure(cell) {
            return Self::Figure;
        }
        let (mut first, mut covered) = (None, 0);
        cleaner.split(cell, country, |piece| {
            covered += piece.range.len();
            first.get_or_insert((&cell[piece.range], piece.result.ok()));
        });
        // A short label such as `Tel.` or `(work)` leaves the cell a number, and a note does not.
        let is_note =
            cell.contains('\t') && cell.contains(',') && cell.contains(char::is_alphabetic);
        let is_number = 3 * covered >= 2 * cell.len() && !is_note;
        match first {
            Some((written, number)) if is_number && !is_code(cell, written) => {
                Self::of_number(written, number)
            }
            _ if cleaner.find_in(cell, country).is_empty() => Self::Figure,
            _ => Self::Mention,
        }
    }

    fn of_number(written: &str, number: Option<Number>) -> Self {
        let digits = digits_of(written);
        let is_grouped = digits.len() < written.len();
        let has_plus =
            written.trim_start_matches(|c: char| c != '+' && !c.is_ascii_digit()).starts_with('+');
        if has_plus && (number.is_some() || digits.len() > MIN_BARE_DIGITS) {
            return Self::International;
        }
        let has_prefix = written.starts_with(['0', '(']);
        let Some(number) = number else {
            let is_local = is_grouped && has_prefix && !written.contains(char::is_alphabetic);
            return if is_local { Self::Local } else { Self::Digits };
        };
        let digits = digits.strip_suffix(number.extension().unwrap_or("")).unwrap_or(&digits);
        let is_dialled =
            digits == digits_of(&number.national()) || digits.ends_with(&number.e164()[1..]);
        // Seconds and milliseconds since 1970 look like German and Chinese mobiles.
        let is_timestamp = matches!(digits.len(), 10 | 13) && digits.starts_with('1');
        let is_mobile = number.kind().is_some_and(|kind| NumberType::Mobile.includes(kind));
        if is_dialled && (is_grouped || has_prefix && is_mobile) {
            Self::Dialled
        } else if digits.len() < MIN_BARE_DIGITS || is_timestamp {
            Self::Digits
        } else if is_mobile || is_dialled && has_prefix {
            Self::Likely
        } else {
            Self::Possible
        }
    }
}

fn digits_of(text: &str) -> String {
    text.chars().filter(char::is_ascii_digit).collect()
}

/// `INV-0301234567` and `AB 0301234567` are codes, whatever their digits could be.
fn is_code(cell: &str, written: &str) -> bool {
    let label = cell.split(written).next().unwrap_or_default();
    let has_capitals = label.bytes().filter(u8::is_ascii_uppercase).count() >= 2;
    label.ends_with(['-', '_', '#']) || has_capitals && !label.contains([':', '.'])
}

/// An amount, an address on the internet, or one of `OTHER_SHAPES`.
fn is_figure(cell: &str) -> bool {
    let shape = cell.replace(|c: char| c.is_ascii_digit(), "0");
    let groups = |mark| shape.trim_start_matches('+').split(mark).collect::<Vec<_>>();
    let is_thousands = |mark| {
        let groups = groups(mark);
        groups.len() > 1 && groups[0].len() <= 3 && groups[1..].iter().all(|group| *group == "000")
    };
    // French numbers end in two digits after a dot as well, but they have four dots.
    let has_cents = [",00", ".00"]
        .iter()
        .any(|cents| shape.strip_suffix(cents).is_some_and(|whole| !whole.contains(&cents[..1])));
    let is_address = groups('.').len() == 4 && groups('.').iter().all(|group| group.len() <= 3);
    OTHER_SHAPES.contains(&shape.as_str())
        || shape.starts_with('-')
        || shape.contains(['$', '€', '£', '¥', '₽', '%']) && !shape.contains(':')
        || has_cents
        || !cell.starts_with(['0', '+']) && (is_thousands(',') || is_thousands('.') || is_address)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::Patterns;

    #[test]
    fn other_figures_are_no_phones_even_in_germany_where_most_digits_are_valid() {
        let cleaner = Cleaner::new(Patterns::builtin(), "DE".parse().ok());
        for (content, cells) in [
            (Content::International, "+44 7400 123456|'+4930123456|tel:+49-30-123456"),
            (Content::Dialled, "030 1234567|015123456789|030 1234567 x12|0049 30 1234567"),
            (Content::Likely, "4915123456789|0301234567"),
            (Content::Possible, "301234567|2024-000123"),
            (Content::Digits, "30123456|1700000000"),
            (
                Content::Figure,
                "02134-1234|1,234,567|+1234567.89|3.012.345,67|192.168.10.12|INV-0301234567",
            ),
            (Content::Date, "2024-01-15 10:30:00|03.08.2024|2024-01-15T10:30:00Z"),
            (Content::Mention, "Office, 2nd floor, call 030 1234567 after six"),
        ] {
            for cell in cells.split('|') {
                assert_eq!(Content::of(cell, &cleaner, None), content, "{cell}");
            }
        }
    }
}
