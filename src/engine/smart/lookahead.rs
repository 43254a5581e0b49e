//! Asks a scorer, ahead of time, what Smart will ask it after the next press.

use std::sync::Arc;

use super::cache::Cache;
use super::odds::Sources;
use super::sentence::{self, Slot};
use crate::dictionary::{Dictionary, Learned};
use crate::engine::context::cased_after;
use crate::engine::scorer::Scorer;
use crate::keypad::is_in_word;

/// All that it needs of Smart and of the text, so that it can run on another thread.
pub(super) struct Snapshot {
    pub(super) dictionary: Dictionary,
    pub(super) learned: Arc<Learned>,
    pub(super) cache: Cache,
    pub(super) is_correcting: bool,
    /// The text before the pending keys.
    pub(super) text: String,
    /// The same as settled text and unsettled words, if Smart revises.
    pub(super) window: Option<(String, Vec<Slot>)>,
    /// What `1` would enter, and what `+` would, as the dictionary spells them.
    pub(super) shown: Option<Slot>,
    pub(super) suggested: Option<Slot>,
}

impl Snapshot {
    /// The likeliest presses come first, since the next one cuts this short.
    pub(super) fn look_ahead(&self, scorer: &dyn Scorer) {
        scorer.next_words(&self.text);
        if self.shown.is_none() && self.text.ends_with(|c: char| !c.is_whitespace()) {
            scorer.next_words(&format!("{} ", self.text));
        }
        // Letters right after letters go on with a word, and start none.
        if self.text.ends_with(is_in_word) {
            return;
        }
        for word in [&self.shown, &self.suggested].into_iter().flatten() {
            scorer.next_words(&self.text_after(scorer, Some(word), false));
        }
        self.text_after(scorer, self.shown.as_ref(), true);
    }

    /// The text once a word is entered and the sentence revised.
    fn text_after(&self, scorer: &dyn Scorer, entered: Option<&Slot>, has_ended: bool) -> String {
        let Snapshot { dictionary, learned, cache, is_correcting, .. } = self;
        let layout = dictionary.layout();
        let (mut text, mut window) =
            self.window.clone().unwrap_or_else(|| (self.text.clone(), Vec::new()));
        let cased = |slot: &Slot| Slot {
            word: cased_after(layout, &self.text, &slot.word),
            ..slot.clone()
        };
        window.extend(entered.map(cased));
        let sources = Sources {
            dictionary,
            learned,
            cache,
            is_correcting: *is_correcting,
            scorer: Some(scorer),
        };
        let revisions =
            self.window.as_ref().map(|_| sentence::revise(sources, &text, &window, has_ended));
        for (position, Slot { word, after, .. }) in window.into_iter().enumerate() {
            let revision =
                revisions.iter().flatten().find(|revision| revision.position == position);
            text += &revision.map_or(word, |revision| cased_after(layout, &text, &revision.word));
            text += &after;
        }
        text
    }
}
