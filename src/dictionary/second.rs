//! One dictionary for two languages on the same alphabet.

use std::sync::Arc;

use super::dictionary::Dictionary;
use super::index::Index;
use super::list::WordList;
use super::model::{MixedLanguage, Model};
use super::word_set::WordSet;

/// The part of a text that is taken to be in the second language.
const SECOND_PART: f32 = 0.15;
/// What the weights of both add up to.
const TOTAL_WEIGHT: f64 = 1e11;

impl Dictionary {
    /// These words and those of a second pack, on this layout, with how many it cannot type. A
    /// word that is harmless in this language stays so, even if the second one blocks it.
    pub(super) fn together_with(self, second: Dictionary) -> (Dictionary, usize) {
        let layout = self.layout().clone();
        let (mut list, mut untyped) = (WordList::new(&layout).keeping_capitals(), 0);
        let languages = [(self.clone(), 1.0 - SECOND_PART), (second, SECOND_PART)];
        for (is_second, (words, part)) in [false, true].into_iter().zip(&languages) {
            let scale = TOTAL_WEIGHT * f64::from(*part) * words.share(1);
            for id in words.all_under(words.root()) {
                let (text, is_blocked) = (words.text(id), words.is_blocked(id));
                if is_second && is_blocked && self.contains(&text) {
                    continue;
                }
                let is_blocked = is_blocked || is_second && self.is_slur_text(&text);
                let weight =
                    if is_blocked { 0 } else { (words.weight(id) as f64 * scale).ceil() as u64 };
                untyped +=
                    usize::from(list.push_marked(&text, Some(weight.into()), is_blocked).is_err());
            }
        }
        let words =
            WordSet::of_pack(layout.clone(), Index::build(list.into_table(), &layout, false));
        let languages = languages.map(|(Dictionary { words, model, .. }, part)| MixedLanguage {
            words,
            model,
            part,
        });
        let model = Some(Arc::new(Model::mixed(words.clone(), languages)));
        (Dictionary { words, model, ..self }, untyped)
    }
}
