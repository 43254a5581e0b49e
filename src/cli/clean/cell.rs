//! The new text of one cell or line.

use super::found::Found;
use crate::contacts::{ListFormat, PhoneCell, is_tel_uri, may_run_as_formula};
use crate::numbers::{Cleaner, Notation, Number, Piece, RowDoubt, visible};

/// The longest text that a formula of Excel may hold.
const MAX_FORMULA_TEXT: usize = 255;
/// A spreadsheet takes a cell that begins so for a formula.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

pub(super) struct CellWriter<'c> {
    pub cleaner: &'c Cleaner,
    pub notation: Notation,
    /// Of the output.
    pub format: ListFormat,
    pub is_for_excel: bool,
}

impl CellWriter<'_> {
    /// Writes `text` with its trusted numbers cleaned, and marks those that changed. Returns false,
    /// with no text, if it has none.
    pub fn write(
        &self,
        text: &str,
        phone: &PhoneCell,
        found: &mut [Found],
        out: &mut String,
    ) -> bool {
        if found.iter().all(|found| found.number().is_none()) {
            return false;
        }
        let is_alone = self.is_alone(text, found);
        let is_uri = self.format == ListFormat::Cards && is_tel_uri(text);
        let wanted = if is_uri { Notation::Tel } else { self.notation };
        // Numbers that stand close may run together in one notation, and stay apart in another.
        let is_written = [wanted, Notation::E164].into_iter().any(|notation| {
            self.write_as(notation, text, is_alone, phone, found, out);
            is_alone && notation != Notation::National || self.reads_back(out, phone, found)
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
        true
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
        phone: &PhoneCell,
        found: &mut [Found],
        out: &mut String,
    ) {
        out.clear();
        let mut done = 0;
        for found in found {
            let range = found.piece.range.clone();
            if !is_alone {
                *out += &text[done..range.start];
            }
            let start = out.len();
            match found.number() {
                // A foreign number would lose its country, or turn into a local one.
                Some(number) if notation == Notation::National && !self.is_local(number, phone) => {
                    found.piece.write(text, Notation::International, out);
                }
                Some(_) => found.piece.write(text, notation, out),
                None => *out += &text[range.clone()],
            }
            found.is_changed = out[start..] != text[range.clone()];
            done = range.end;
        }
        if !is_alone {
            *out += &text[done..];
        }
    }

    /// Without a region, any number is.
    fn is_local(&self, number: &Number, phone: &PhoneCell) -> bool {
        let is_at_home = |region| number.is_local_to(region);
        phone.context.region.or(self.cleaner.region).is_none_or(is_at_home)
            && phone.context.doubt.is_none_or(
                |doubt| matches!(doubt, RowDoubt::Address(region) if is_at_home(region)),
            )
    }

    /// Whether a second cleaning would find the same numbers. Without a region, a national number
    /// cannot be read again, and need only not turn into another.
    fn reads_back(&self, written: &str, phone: &PhoneCell, found: &[Found]) -> bool {
        let identity = |piece: &Piece| piece.result.as_ref().ok().map(|number| number.identity());
        let may_be_lost = self.notation == Notation::National
            && phone.context.region.or(self.cleaner.region).is_none();
        let (mut before, mut is_same) = (found.iter(), true);
        phone.split(self.cleaner, written, &mut |after| {
            let is_alike =
                before.next().is_some_and(|before| identity(&before.piece) == identity(&after));
            is_same &= is_alike
                || may_be_lost && !after.result.is_ok_and(|number| number.is_safe_to_write());
        });
        is_same && (may_be_lost || before.next().is_none())
    }

    /// Keeps a spreadsheet from taking the cell for a number or a formula.
    fn guard(&self, old: &str, is_alone: bool, new: &mut String) {
        let is_guarded = new.starts_with(['\'', '=']);
        let fits_formula = new.len() <= MAX_FORMULA_TEXT && !new.contains(['\n', '\r', '"']);
        // The new plus must not turn the text after the number into a call.
        let became_formula =
            || !is_alone && !old.starts_with(FORMULA_STARTS) && may_run_as_formula(new);
        if self.is_for_excel && !is_guarded && fits_formula {
            new.insert_str(0, "=\"");
            new.push('"');
        } else if self.is_for_excel && !is_guarded || became_formula() {
            new.insert(0, '\'');
        }
    }
}
