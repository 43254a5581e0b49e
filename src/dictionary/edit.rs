//! The words as their file gave them, and changes to a small dictionary, each of which indexes it
//! again.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::dictionary::Dictionary;
use super::index::words::WordId;
use super::list::{WordError, WordList};
use super::weight::Weight;
use super::word_set::{Origin, WordSet, sort_ids};
use crate::keypad::Key;

/// Indexing this many spellings again takes no longer than a frame.
pub(crate) const MAX_EDITED: usize = 5000;

/// A weight, or a sum of weights, in the unit of the dictionary's file. It displays exactly.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ExactWeight {
    /// Amounts of one dictionary compare and add up by this.
    pub(crate) units: u128,
    exponent: i32,
}

impl fmt::Display for ExactWeight {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shift = self.exponent.unsigned_abs() as usize;
        if self.units == 0 {
            return formatter.pad("0");
        }
        if self.exponent >= 0 {
            return formatter.pad(&format!("{}{}", self.units, "0".repeat(shift)));
        }
        let digits = format!("{:0>1$}", self.units, shift + 1);
        let (whole, fraction) = digits.split_at(digits.len() - shift);
        formatter.pad(format!("{whole}.{fraction}").trim_end_matches('0').trim_end_matches('.'))
    }
}

impl ExactWeight {
    /// Digits beyond the nineteenth are dropped, as they are when a file is read.
    fn to_weight(self) -> Weight {
        let ExactWeight { mut units, mut exponent } = self;
        while units > u64::MAX.into() || units > 0 && units % 10 == 0 {
            (units, exponent) = (units / 10, exponent + 1);
        }
        Weight::new(units as u64, exponent as i16)
    }
}

impl Dictionary {
    pub(crate) fn amount(&self, units: u128) -> ExactWeight {
        let exponent = if let Origin::Lists { unit, .. } = self.origin() { unit.0 } else { 0 };
        ExactWeight { units, exponent }
    }

    /// The loaded spellings that start with the keys, in the order of their keys. Hidden ones are
    /// among them, and the user's own are not.
    pub(crate) fn loaded_under(&self, keys: &[Key]) -> Range<WordId> {
        self.place(keys).branch.ids()
    }

    /// The same words without `old` and with `new`, which replaces any of the same spelling.
    pub(crate) fn edited(
        &self,
        old: Option<WordId>,
        new: Option<(&str, f64)>,
    ) -> Result<Dictionary, WordError> {
        let mut list = WordList::keeping_capitals(self.layout());
        if let Some((word, weight)) = new {
            list.push(word, Some(Weight::from_f64(weight)))?;
        }
        for id in self.loaded_under(&[]).filter(|&id| Some(id) != old) {
            let (word, weight) = (self.text(id), self.amount(self.weight(id)).to_weight());
            if new.is_none_or(|(new, _)| new != word) {
                list.push_marked(&word, Some(weight), self.is_blocked(id))?;
            }
        }
        Ok(Dictionary { words: WordSet::of_list(list, true), ..self.clone() })
    }

    /// Whether it came from [`Dictionary::edited`], and so from no file.
    pub(crate) fn is_edited(&self) -> bool {
        matches!(self.origin(), Origin::Lists { is_edited: true, .. })
    }

    /// Whether both are clones of one dictionary.
    pub(crate) fn is_same(&self, other: &Dictionary) -> bool {
        let personal = |dictionary: &Dictionary| dictionary.personal.as_ref().map(Arc::as_ptr);
        Arc::ptr_eq(&self.base, &other.base) && personal(self) == personal(other)
    }

    /// A word's weight after some steps up or down. A step is one, or the second digit of the
    /// heaviest weight where weights are large or not whole.
    pub(crate) fn stepped_weight(&self, id: WordId, steps: i8) -> f64 {
        let amounts = self.loaded_under(&[]).map(|id| self.amount(self.weight(id)));
        let heaviest =
            amounts.clone().map(|amount| amount.to_weight().to_f64()).fold(0.0, f64::max);
        let are_whole = amounts.into_iter().all(|amount| !amount.to_string().contains('.'));
        let step = 10f64.powf(heaviest.log10().floor() - 1.0);
        let step = if are_whole { step.max(1.0) } else { step };
        let stepped = self.amount(self.weight(id)).to_weight().to_f64() + f64::from(steps) * step;
        // A step down to nothing leaves a rounding error, which must not become a weight.
        if stepped < step * 1e-6 { 0.0 } else { stepped }
    }

    /// The loaded words as a dictionary file, heaviest first.
    pub(crate) fn to_text(&self) -> String {
        let mut ids: Vec<_> = self.loaded_under(&[]).collect();
        sort_ids(&mut ids, &|a, b| self.weight(b).cmp(&self.weight(a)));
        let line = |&id| format!("{}\t{}\n", self.text(id), self.amount(self.weight(id)));
        format!("word\tweight\n{}", ids.iter().map(line).collect::<String>())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::ReadOptions;
    use crate::keypad::Language;

    fn read(text: &str) -> Dictionary {
        let layout = Language::English.layout();
        Dictionary::from_bytes(text.as_bytes(), layout, &ReadOptions::default()).unwrap().0
    }

    #[test]
    fn amounts_display_as_the_file_wrote_them() {
        let cases = [(3, -1, "0.3"), (1500, -2, "15"), (5, -4, "0.0005"), (17, 3, "17000")];
        for (units, exponent, text) in cases.into_iter().chain([(0, 32767, "0"), (100, 0, "100")]) {
            assert_eq!(ExactWeight { units, exponent }.to_string(), text);
        }
    }

    #[test]
    fn a_changed_dictionary_reads_back_as_it_was_saved() {
        for (file, steps, saved) in [
            ("hell 3\nhello 4\nidea 8\n", 1, "idea\t8\nhello\t5\nhell\t3\n"),
            ("hello 0.01\nword 0.25\nNASA 0.125\n", -1, "word\t0.25\nNASA\t0.125\nhello\t0\n"),
            ("hello 900\ngood 20\n", -1, "hello\t890\ngood\t20\n"),
        ] {
            let dictionary = read(file);
            let id = dictionary.find("hello").unwrap();
            let edited =
                dictionary.edited(Some(id), Some(("hello", dictionary.stepped_weight(id, steps))));
            let text = edited.unwrap().to_text();
            assert_eq!(text, format!("word\tweight\n{saved}"));
            assert_eq!(read(&text).to_text(), text);
        }
    }
}
