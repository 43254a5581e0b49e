//! Later words revise earlier ones, until those settle and are learned.

use std::time::Duration;

use super::composition::{EnteredWord, Source};
use super::history::{Cause, Edit};
use super::{Mode, Phone};
use crate::engine::{Revision, Slot, UNSETTLED_WORDS};

/// How long a revised word stays marked.
const MARKED_FOR: Duration = Duration::from_secs(3);

impl Phone {
    /// Lets Smart change its last few words when a later word or the end of the sentence speaks
    /// for another reading. It is off at first, since [`Phone::line`] is then no longer final.
    /// A word that was chosen or spelled is never changed, and the other modes never revise.
    pub fn set_revising(&mut self, is_revising: bool) {
        self.act(|phone| {
            phone.is_revising = is_revising;
            phone.settle_all_but(0);
        });
    }

    pub(crate) fn is_revising(&self) -> bool {
        self.is_revising
    }

    /// Enters the pending word if it is text, and makes every word final.
    pub fn settle(&mut self) {
        self.act(|phone| {
            if phone.pending_text().is_empty() {
                phone.drop_word();
            }
            phone.end_word();
            phone.settle_all_but(0);
        });
    }

    /// How many of the latest words stay unsettled.
    pub(super) fn window(&self) -> usize {
        if self.is_revising && self.mode == Mode::Smart { UNSETTLED_WORDS } else { 0 }
    }

    pub(super) fn settle_all_but(&mut self, kept: usize) {
        self.revise(false);
        while self.composition.unsettled.len() > kept {
            let word = self.composition.unsettled.remove(0);
            self.settle_word(word);
        }
    }

    pub(super) fn settle_word(&mut self, mut word: EnteredWord) {
        self.add_score(&word.score);
        self.learn(&mut word);
        let position = self.composition.add_settled(word);
        self.recount_after(position);
    }

    /// Asks Smart about the unsettled words, if there is new evidence.
    pub(super) fn revise(&mut self, has_ended: bool) {
        let has_evidence = std::mem::take(&mut self.composition.has_new_word) || has_ended;
        let is_asked = has_evidence && self.window() > 0;
        let Some(first) = self.composition.unsettled.first().filter(|_| is_asked) else { return };
        let slot = |word: &EnteredWord| Slot {
            keys: word.keys.clone(),
            word: word.spelling.clone(),
            is_pinned: word.source != Source::Predicted,
        };
        let window: Vec<_> = self.composition.unsettled.iter().map(slot).collect();
        let before = self.text.ending_at(first.range.start);
        let mut revisions = self.engines.smart.revise(&before, &window, has_ended);
        revisions.sort_by_key(|revision| std::cmp::Reverse(revision.position));
        if !revisions.is_empty() {
            self.history.close_step();
        }
        for revision in revisions {
            self.apply_revision(revision);
        }
    }

    fn apply_revision(&mut self, Revision { position, word, is_correction }: Revision) {
        let (old, layout) = (&self.composition.unsettled[position], self.dictionary.layout());
        let (mut range, mut inserted) = (old.range.clone(), layout.cased(old.case, &word));
        // An elided word takes no space, so changing to or from one changes the space too.
        let rest = &self.text.before()[range.end..];
        match (layout.is_elided(&old.spelling), layout.is_elided(&word)) {
            (false, true) if rest.starts_with(' ') => range.end += 1,
            (true, false) if !rest.starts_with(|c: char| !c.is_alphanumeric()) => {
                inserted.push(' ')
            }
            _ => {}
        }
        let removed = self.text.before()[range.clone()].to_owned();
        if removed == inserted {
            return;
        }
        let edit = Edit { at: range.start, removed, inserted, cause: Cause::Revision };
        let until = self.now.saturating_add(MARKED_FOR);
        self.swap_word(&edit, |written| {
            (written.spelling, written.is_correction) = (word, is_correction);
            written.revised_until = Some(until);
        });
        // The words further right were revised first, and this edit moves them.
        for start in &mut self.just_revised {
            *start = *start + edit.inserted.len() - edit.removed.len();
        }
        self.just_revised.insert(0, edit.at);
        self.marked_until = self.marked_until.max(until);
        self.history.record(edit);
    }

    /// When the last mark of a revised word goes, if one is still shown.
    pub(super) fn revised_until(&self) -> Option<Duration> {
        Some(self.marked_until).filter(|&until| self.now < until)
    }
}
