//! The new text of one cell or line.

use crate::contacts::{ListFormat, is_tel_uri};
use crate::numbers::{Cleaner, Notation, Piece, Region, visible};

/// The longest text that a formula of Excel may hold.
const LONGEST_FORMULA_TEXT: usize = 255;
/// A spreadsheet takes a cell that begins so for a formula.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

pub(super) struct CellWriter<'c> {
    pub cleaner: &'c Cleaner,
    pub notation: Notation,
    pub format: ListFormat,
    pub is_for_excel: bool,
}

/// A number of a row.
pub(super) struct Found<'c> {
    /// Its place among the row's phone cells.
    pub phone: usize,
    pub piece: Piece<'c>,
    pub is_changed: bool,
}

impl CellWriter<'_> {
    /// Writes `text` with its numbers cleaned, and marks those that changed.
    pub fn write(
        &self,
        text: &str,
        country: Option<Region>,
        found: &mut [Found],
        out: &mut String,
    ) {
        out.clear();
        if found.iter().all(|found| found.piece.result.is_err()) {
            return out.push_str(text);
        }
        let is_alone = self.is_alone(text, found);
        let is_uri = self.format == ListFormat::Cards && is_tel_uri(text);
        let wanted = if is_uri { Notation::Tel } else { self.notation };
        // Numbers that stand close may run together in one notation, and stay apart in another.
        let is_written = [wanted, Notation::E164].into_iter().any(|notation| {
            self.write_as(notation, text, is_alone, country, found, out);
            is_alone && notation != Notation::National || self.reads_back(out, country, found)
        });
        if !is_written {
            text.clone_into(out);
        } else if self.format == ListFormat::Csv
            || self.format == ListFormat::List && self.is_for_excel && is_alone
        {
            self.guard(text, is_alone, out);
        }
        let is_same = out == text;
        for found in found {
            found.is_changed = !is_same && (found.is_changed || is_alone || self.is_for_excel);
        }
    }

    /// Whether nothing stands beside the one number but spaces, invisible marks or a spreadsheet's
    /// guard. Those go, except in a plain list, whose text all stays.
    fn is_alone(&self, text: &str, found: &[Found]) -> bool {
        let [Found { piece, .. }] = found else { return false };
        let is_filler = |text: &str| {
            text.is_empty()
                || visible(text)
                    .trim_matches(|c: char| c.is_whitespace() || "'\"=".contains(c))
                    .is_empty()
        };
        piece.range.len() == text.len()
            || self.format != ListFormat::List
                && is_filler(&text[..piece.range.start])
                && is_filler(&text[piece.range.end..])
    }

    fn write_as(
        &self,
        notation: Notation,
        text: &str,
        is_alone: bool,
        country: Option<Region>,
        found: &mut [Found],
        out: &mut String,
    ) {
        out.clear();
        let mut done = 0;
        for Found { piece, is_changed, .. } in found {
            if !is_alone {
                *out += &text[done..piece.range.start];
            }
            // A foreign number would lose its country, or turn into a local one.
            let is_foreign =
                |region| piece.result.as_ref().is_ok_and(|number| !number.is_local_to(region));
            let keeps_code = notation == Notation::National
                && country.or(self.cleaner.region).is_some_and(is_foreign);
            let start = out.len();
            piece.write(text, if keeps_code { Notation::International } else { notation }, out);
            if matches!(self.format, ListFormat::List | ListFormat::Cards) {
                keep_pause(&text[piece.range.clone()], start, out);
            }
            *is_changed = out[start..] != text[piece.range.clone()];
            done = piece.range.end;
        }
        if !is_alone {
            *out += &text[done..];
        }
    }

    /// Whether a second cleaning would find the same numbers. Without a region, a national number
    /// cannot be read again, and need only not turn into another.
    fn reads_back(&self, written: &str, country: Option<Region>, found: &[Found]) -> bool {
        let identity = |piece: &Piece| piece.result.as_ref().ok().map(|number| number.identity());
        let may_be_lost =
            self.notation == Notation::National && country.or(self.cleaner.region).is_none();
        let (mut before, mut is_same) = (found.iter(), true);
        self.format.split(self.cleaner, written, country, |after| {
            let is_alike =
                before.next().is_some_and(|before| identity(&before.piece) == identity(&after));
            is_same &= is_alike || may_be_lost && after.result.is_err();
        });
        is_same && (may_be_lost || before.next().is_none())
    }

    /// Keeps a spreadsheet from taking the cell for a number or a formula.
    fn guard(&self, old: &str, is_alone: bool, new: &mut String) {
        let is_guarded = new.starts_with(['\'', '=']);
        let fits_formula = new.len() <= LONGEST_FORMULA_TEXT && !new.contains(['\n', '\r', '"']);
        // The new plus must not turn the text after the number into a call.
        let calls = || {
            new.contains(['|', '!'])
                || new
                    .as_bytes()
                    .windows(2)
                    .any(|pair| pair[0].is_ascii_alphabetic() && pair[1] == b'(')
        };
        let became_formula = || {
            !is_alone
                && new.starts_with(FORMULA_STARTS)
                && !old.starts_with(FORMULA_STARTS)
                && calls()
        };
        if self.is_for_excel && !is_guarded && fits_formula {
            new.insert_str(0, "=\"");
            new.push('"');
        } else if self.is_for_excel && !is_guarded || became_formula() {
            new.insert(0, '\'');
        }
    }
}

/// In a card, `,12` is a pause that the phone dials, and in a line it may be the next field.
/// So it stays in place of the ` ext. 12` that was written to `out` after `start`.
fn keep_pause(original: &str, start: usize, out: &mut String) {
    let before_digits = original.trim_end_matches(|c: char| c.is_ascii_digit());
    let number = before_digits.trim_end_matches([',', ';']);
    if number.len() < before_digits.len()
        && let Some(extension) = out[start..].find(" ext. ")
    {
        out.replace_range(start + extension.., &original[number.len()..]);
    }
}
