//! Changes to a small dictionary, each of which indexes it again.

use std::cmp::Reverse;
use std::sync::Arc;

use super::dictionary::Dictionary;
use super::index::{WordError, WordId};
use super::list::WordList;
use super::weight::Weight;

/// Indexing this many spellings again takes no longer than a frame.
pub(crate) const MAX_EDITED: usize = 5000;

impl Dictionary {
    /// The same words without `old` and with `new`, which replaces any of the same spelling.
    pub(crate) fn edited(
        &self,
        old: Option<WordId>,
        new: Option<(&str, f64)>,
    ) -> Result<Dictionary, WordError> {
        let mut list = WordList::new(self.layout()).keeping_capitals();
        if let Some((word, weight)) = new {
            list.push(word, Some(Weight::from_f64(weight)))?;
        }
        for id in self.loaded_under(&[]).filter(|&id| Some(id) != old) {
            let word = self.text(id);
            if new.is_none_or(|(new, _)| new != word) {
                list.push_marked(&word, Some(self.exact_weight(id)), self.is_blocked(id))?;
            }
        }
        let words = Dictionary::from_lists(self.layout().clone(), None, vec![list]).words;
        Ok(Dictionary { words, is_edited: true, ..self.clone() })
    }

    /// Whether it came from [`Dictionary::edited`], and so from no file.
    pub(crate) fn is_edited(&self) -> bool {
        self.is_edited
    }

    /// Whether both are clones of one dictionary.
    pub(crate) fn is_same(&self, other: &Dictionary) -> bool {
        let personal = |dictionary: &Dictionary| dictionary.personal.as_ref().map(Arc::as_ptr);
        Arc::ptr_eq(&self.base, &other.base) && personal(self) == personal(other)
    }

    /// A word's weight after some steps up or down. A step is one, or the second digit of the
    /// heaviest weight where weights are large or not whole.
    pub(crate) fn stepped_weight(&self, id: WordId, steps: i8) -> f64 {
        let weights: Vec<_> =
            self.loaded_under(&[]).map(|id| self.exact_weight(id).to_f64()).collect();
        let heaviest = weights.iter().copied().fold(0.0, f64::max);
        let are_whole = self
            .loaded_under(&[])
            .all(|id| !self.amount(self.weight(id)).to_string().contains('.'));
        let step = 10f64.powf(heaviest.log10().floor() - 1.0);
        let step = if are_whole { step.max(1.0) } else { step };
        let stepped = weights[id] + f64::from(steps) * step;
        // A step down to nothing leaves a rounding error, which must not become a weight.
        if stepped < step * 1e-6 { 0.0 } else { stepped }
    }

    /// The loaded words as a dictionary file, heaviest first.
    pub(crate) fn to_text(&self) -> String {
        let mut ids: Vec<_> = self.loaded_under(&[]).collect();
        ids.sort_by_key(|&id| Reverse(self.weight(id)));
        let line = |id| format!("{}\t{}\n", self.text(id), self.amount(self.weight(id)));
        ["word\tweight\n".to_owned()].into_iter().chain(ids.into_iter().map(line)).collect()
    }

    /// Digits beyond the nineteenth are dropped, as they are when a file is read.
    fn exact_weight(&self, id: WordId) -> Weight {
        let (mut units, mut exponent) = (self.weight(id), self.base.weight_exponent);
        while units > u64::MAX.into() || units > 0 && units % 10 == 0 {
            (units, exponent) = (units / 10, exponent + 1);
        }
        Weight::new(units as u64, exponent as i16)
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
