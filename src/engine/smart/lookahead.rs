//! Asks a scorer, ahead of time, what Smart will ask it after the next press.

use std::sync::Arc;

use super::lattice::Slot;
use super::odds::Knowledge;
use super::sentence::revise;
use crate::engine::context::cased_after;
use crate::engine::scorer::Scorer;
use crate::keypad::is_in_word;

/// `text` stands before the pending keys, and `window` is the same as settled text and unsettled
/// words, if Smart revises. `shown` and `suggested` are what `1` and `+` would enter, as the
/// dictionary spells them. The likeliest presses come first, since the next one cuts this short.
pub(super) fn look_ahead(
    known: &Arc<Knowledge>,
    scorer: &dyn Scorer,
    text: &str,
    window: Option<(String, Vec<Slot>)>,
    [shown, suggested]: [Option<Slot>; 2],
) {
    let layout = known.dictionary.layout();
    // The text once a word is entered and the sentence revised.
    let text_after = |entered: Option<&Slot>, has_ended| {
        let (mut after, mut slots) =
            window.clone().unwrap_or_else(|| (text.to_owned(), Vec::new()));
        slots.extend(
            entered
                .map(|slot| Slot { word: cased_after(layout, text, &slot.word), ..slot.clone() }),
        );
        let revisions =
            window.as_ref().map(|_| revise(known, Some(scorer), (&after, &slots), has_ended));
        for (position, slot) in slots.into_iter().enumerate() {
            let revision =
                revisions.iter().flatten().find(|revision| revision.position == position);
            after +=
                &revision.map_or(slot.word, |revision| cased_after(layout, &after, &revision.word));
            after += &slot.after;
        }
        after
    };
    scorer.next_words(text);
    if shown.is_none() && text.ends_with(|c: char| !c.is_whitespace()) {
        scorer.next_words(&format!("{text} "));
    }
    // Letters right after letters go on with a word, and start none.
    if !text.ends_with(is_in_word) {
        for word in shown.iter().chain(&suggested) {
            scorer.next_words(&text_after(Some(word), false));
        }
        text_after(shown.as_ref(), true);
    }
}
