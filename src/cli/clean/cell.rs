//! The numbers of one cell or line, and its new text.

use super::args::Args;
use crate::contacts::{ListFormat, PhoneCell, Row, is_tel_uri, may_run_as_formula};
use crate::numbers::{Cleaner, Notation, Number, Piece, Region, RowDoubt, visible};

/// The longest text that a formula of Excel may hold.
const MAX_FORMULA_TEXT: usize = 255;
/// A spreadsheet takes a cell that begins so for a formula.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// A number of the row that is being cleaned.
pub(super) struct Found<'c> {
    /// Its place among the row's phone cells.
    pub phone: usize,
    pub piece: Piece<'c>,
    /// It is valid, but a guess that is not accepted. So it is neither written nor compared.
    pub is_left_guess: bool,
    pub is_changed: bool,
}

impl<'c> Found<'c> {
    /// The number, if it is trusted: valid, and either sure or an accepted guess.
    #[inline]
    pub fn number(&self) -> Option<&Number<'c>> {
        self.piece.result.as_ref().ok().filter(|_| !self.is_left_guess)
    }

    /// As it stands in its row.
    pub fn input<'r>(&self, row: &'r Row) -> &'r str {
        &row.text(row.phones[self.phone].cell)[self.piece.input.clone()]
    }

    /// Why it needs a look, if it does.
    pub fn reason(&self) -> Option<String> {
        let verb = if self.is_left_guess { "left as a guess at" } else { "guessed as" };
        match &self.piece.result {
            Ok(number) => number.describe_guess().map(|guess| format!("{verb} {guess}")),
            Err(invalid) => Some(invalid.to_string()),
        }
    }
}

pub(super) struct Cell<'a> {
    pub args: &'a Args,
    pub cleaner: &'a Cleaner,
    /// Of the output.
    pub format: ListFormat,
    pub phone: &'a PhoneCell,
    pub text: &'a str,
}

impl Cell<'_> {
    /// Writes the text with its trusted numbers cleaned, and marks those that changed.
    pub fn write(&self, found: &mut [Found], out: &mut String) {
        let is_alone = self.is_alone(found);
        let is_uri = self.format == ListFormat::Cards && is_tel_uri(self.text);
        let wanted = if is_uri { Notation::Tel } else { self.args.notation };
        // Numbers that stand close may run together in one notation, and stay apart in another.
        let is_written = [wanted, Notation::E164].into_iter().any(|notation| {
            self.write_as(notation, is_alone, found, out);
            is_alone && notation != Notation::National || self.reads_back(out, found)
        });
        if !is_written {
            self.text.clone_into(out);
        } else if self.format == ListFormat::Csv
            || self.format == ListFormat::List && self.args.excel && is_alone
        {
            self.guard(is_alone, out);
        }
        let is_same = out == self.text;
        for found in found {
            found.is_changed = !is_same && (found.is_changed || is_alone || self.args.excel);
        }
    }

    /// Whether nothing stands beside the one number but spaces, invisible marks or a spreadsheet's
    /// guard. Those go, except in a plain list, whose text all stays.
    fn is_alone(&self, found: &[Found]) -> bool {
        let [Found { piece, .. }] = found else { return false };
        let is_filler = |text: &str| {
            text.is_empty()
                || visible(text)
                    .trim_matches(|c: char| c.is_whitespace() || "'\"=".contains(c))
                    .is_empty()
        };
        piece.range.len() == self.text.len()
            || self.format != ListFormat::List
                && is_filler(&self.text[..piece.range.start])
                && is_filler(&self.text[piece.range.end..])
    }

    fn write_as(&self, notation: Notation, is_alone: bool, found: &mut [Found], out: &mut String) {
        out.clear();
        let (text, mut done) = (self.text, 0);
        for found in found {
            let range = found.piece.range.clone();
            if !is_alone {
                *out += &text[done..range.start];
            }
            let start = out.len();
            match found.number() {
                // A foreign number would lose its country, or turn into a local one.
                Some(number) if notation == Notation::National && !self.is_local(number) => {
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

    fn region(&self) -> Option<Region> {
        self.phone.context.region.or(self.cleaner.region)
    }

    /// Without a region, any number is.
    fn is_local(&self, number: &Number) -> bool {
        let is_at_home = |region| number.is_local_to(region);
        self.region().is_none_or(is_at_home)
            && self.phone.context.doubt.is_none_or(
                |doubt| matches!(doubt, RowDoubt::Address(region) if is_at_home(region)),
            )
    }

    /// Whether a second cleaning would find the same numbers. Without a region, a national number
    /// cannot be read again, and need only not turn into another.
    fn reads_back(&self, written: &str, found: &[Found]) -> bool {
        let identity = |piece: &Piece| piece.result.as_ref().ok().map(|number| number.identity());
        let may_be_lost = self.args.notation == Notation::National && self.region().is_none();
        let (mut before, mut is_same) = (found.iter(), true);
        self.phone.split(self.cleaner, written, &mut |after| {
            let is_alike =
                before.next().is_some_and(|before| identity(&before.piece) == identity(&after));
            is_same &= is_alike
                || may_be_lost && !after.result.is_ok_and(|number| number.is_safe_to_write());
        });
        is_same && (may_be_lost || before.next().is_none())
    }

    /// Keeps a spreadsheet from taking the cell for a number or a formula.
    fn guard(&self, is_alone: bool, new: &mut String) {
        let needs_guard = self.args.excel && !new.starts_with(['\'', '=']);
        // The new plus must not turn the text after the number into a call.
        let became_formula =
            || !is_alone && !self.text.starts_with(FORMULA_STARTS) && may_run_as_formula(new);
        if needs_guard && new.len() <= MAX_FORMULA_TEXT && !new.contains(['\n', '\r', '"']) {
            new.insert_str(0, "=\"");
            new.push('"');
        } else if needs_guard || became_formula() {
            new.insert(0, '\'');
        }
    }
}
