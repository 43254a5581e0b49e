//! The finished text, the words in it and what was learned from them. Every edit passes through
//! here, so that a word that is changed or erased is also unlearned.

use std::ops::Range;
use std::time::Duration;

use super::buffer::Motion;
use super::history::{Cause, Edit};
use super::learner::{Capitals, Learner};
use super::memory::Change;
use super::score::Score;
use super::text::Text;
use super::words::{EnteredWord, Source, Unsettled, Words};
use crate::dictionary::{ContextKeys, Dictionary, Learned, MAX_LETTERS};
use crate::engine::{Context, Revision, Slot};
use crate::keypad::{Case, Layout, is_in_word, is_joiner, tail, word_ending};

/// Stands for a word that is not known or may not be saved. It is a letter that no keypad has, so
/// Smart takes it for a word and starts no sentence after it.
pub(crate) const UNKNOWN: &str = "ʔ";

/// How many words before a word are counted with it.
const CONTEXT_WORDS: usize = 2;

/// How many spaces and marks may lie between the cursor and the word that it points at.
const MAX_GAP: usize = 8;

#[derive(Clone, Debug)]
pub(super) struct Document {
    text: Text,
    words: Words,
    learner: Learner,
    /// Of the settled words.
    score: Score,
    /// Some of the text was pasted, so nothing was learned from that part.
    has_pasted: bool,
}

/// A state that [`Document::rewind`] goes back to.
#[derive(Clone, Debug)]
pub(super) struct Checkpoint {
    edits: usize,
    unsettled: Unsettled,
}

/// A word that has been taken out of the text to be pending again.
#[derive(Clone, Debug)]
pub(super) struct Lifted {
    edits: usize,
    pub(super) text: String,
    pub(super) record: Option<EnteredWord>,
    /// It was opened or pasted, and not typed.
    pub(super) is_foreign: bool,
}

impl Document {
    pub(super) fn new(dictionary: Dictionary) -> Document {
        let (text, words, score) = Default::default();
        Document { text, words, learner: Learner::new(dictionary), score, has_pasted: false }
    }

    pub(super) fn text(&self) -> &Text {
        &self.text
    }

    pub(super) fn words(&self) -> &Words {
        &self.words
    }

    pub(super) fn learner(&self) -> &Learner {
        &self.learner
    }

    pub(super) fn learner_mut(&mut self) -> &mut Learner {
        &mut self.learner
    }

    /// Of all the words that were written.
    #[cfg(feature = "cli")]
    pub(super) fn score(&self) -> Score {
        let mut score = self.score;
        self.words.unsettled().iter().for_each(|word| score.add(&word.score));
        score
    }

    /// Starts afresh on a text, with the cursor at its end. This cannot be undone.
    pub(super) fn reset(&mut self, text: &str) {
        self.forget_words();
        self.text.reset(text);
        self.has_pasted = false;
    }

    pub(super) fn move_cursor(&mut self, motion: Motion) {
        self.close_step();
        self.text.go_to(self.text.target(motion));
    }

    /// Types text at the cursor.
    pub(super) fn put(&mut self, text: &str) {
        self.replace_end(0, text);
    }

    /// Types text in place of the last `length` bytes before the cursor.
    pub(super) fn replace_end(&mut self, length: usize, text: &str) {
        let cursor = self.text.cursor();
        self.replace(cursor - length..cursor, text, Cause::Typing);
    }

    pub(super) fn paste(&mut self, text: &str) {
        let cursor = self.text.cursor();
        self.replace(cursor..cursor, text, Cause::Command);
        self.has_pasted |= !text.is_empty();
    }

    /// Replaces a range, and leaves the cursor after the new text. Any word that this cuts into
    /// is unlearned.
    pub(super) fn replace(&mut self, range: Range<usize>, text: &str, cause: Cause) {
        if !(range.is_empty() && text.is_empty()) {
            self.break_words(&range, text.len());
            self.text.replace(range, text, cause);
        }
    }

    /// Types text in place of a range before the cursor, which keeps its place.
    pub(super) fn tidy(&mut self, range: Range<usize>, text: &str) {
        let cursor = self.text.cursor() + text.len() - range.len();
        self.replace(range, text, Cause::Typing);
        self.text.go_to(cursor);
    }

    /// Takes the capitals that nobody chose from the words since the last space.
    pub(super) fn lowercase_address(&mut self) {
        let (end, layout) = (self.text.cursor(), self.learner.dictionary().layout());
        let address = last_token(self.text.before());
        let mut edits = Vec::new();
        for (word, _) in self.words.within(end - address.len()..end) {
            let old = self.text.slice(word.range.clone());
            let is_chosen = word.chosen_case.is_some() || word.case == Case::Upper;
            let is_given = word.source == Source::Typed
                || word.source == Source::Spelled && word.case == Case::Lower;
            if !is_chosen && !is_given && old.contains(char::is_uppercase) {
                edits.push((word.range.clone(), layout.lowercase(&old)));
            }
        }
        edits.into_iter().rev().for_each(|(range, text)| self.tidy(range, &text));
    }

    /// Marks what was just typed as not the writer's own, so that nothing is learned from it.
    pub(super) fn disown(&mut self, range: Range<usize>) {
        self.text.set_typed(range, false);
    }

    /// Adds a word that was just put into the text to the unsettled ones.
    pub(super) fn add_word(&mut self, word: EnteredWord) {
        self.words.add_new(word);
    }

    /// Makes the word an own word, with any earlier part as in `o'neil` or `mp3`.
    pub(super) fn adopt(
        &mut self,
        word: &mut EnteredWord,
        capitals: impl FnOnce(&str) -> Capitals,
    ) {
        let before = self.text.ending_at(word.range.end);
        let whole = word_ending(&before);
        let start = word.range.end - whole.len();
        if self.learner.is_learning() && self.text.is_typed(start..word.range.end) {
            // The earlier parts were only steps on the way.
            let parts = self.words.within_mut(start..word.range.start.max(start));
            parts
                .filter(|part| part.source.is_literal())
                .for_each(|part| self.learner.unlearn(part));
            self.learner.adopt(word, whole, capitals(&before[..before.len() - whole.len()]));
        }
    }

    /// Settles and learns the oldest unsettled words.
    pub(super) fn settle_all_but(&mut self, kept: usize) {
        while let Some(word) = self.words.take_oldest(kept) {
            self.settle_word(word);
        }
    }

    pub(super) fn settle_word(&mut self, mut word: EnteredWord) {
        let (text, end) = (&self.text, word.range.end);
        let layout = self.learner.dictionary().layout().clone();
        self.score.add(&word.score);
        self.learner.count(&mut word, |start| typed_context(text, start, &layout));
        self.words.add_settled(word);
        // A word that is put in front of settled ones changes the phrases that they were counted in.
        for later in self.words.settled_mut(end..text.len()).iter_mut().take(CONTEXT_WORDS) {
            self.learner.recount(later, |start| typed_context(text, start, &layout));
        }
    }

    /// Settles the words and forgets how they were written, so that nothing unlearns them.
    pub(super) fn forget_words(&mut self) {
        self.settle_all_but(0);
        self.words.forget_settled(0);
    }

    /// After this, erasing the settled words in a range no longer unlearns them.
    pub(super) fn keep_learned(&mut self, range: Range<usize>) {
        self.words.settled_mut(range).iter_mut().for_each(|word| word.is_kept = true);
    }

    /// Forgets the first bytes of the text, and the settled words that no press can change.
    pub(super) fn forget_start(&mut self, length: usize) {
        let end = self.text.before().trim_end().len();
        let start = end - last_token(&self.text.before()[..end]).len();
        let kept = self.words.within(start..self.text.len()).filter(|word| word.1).count();
        self.words.forget_settled(kept.max(1));
        self.words.follow_edit(&(0..length), 0);
        self.text.drop_start(length);
    }

    /// Says once whether a word has been entered since Smart last read the unsettled ones.
    pub(super) fn take_new_word(&mut self) -> bool {
        self.words.take_news()
    }

    /// What Smart reads to revise: the settled text, and the unsettled words after it.
    pub(super) fn window(&self) -> (String, Vec<Slot>) {
        let (words, cursor) = (self.words.unsettled(), self.text.cursor());
        let start = |position: usize| words.get(position).map_or(cursor, |word| word.range.start);
        let slot = |(position, word): (usize, &EnteredWord)| Slot {
            keys: word.keys.clone(),
            word: self.text.slice(word.range.clone()).into_owned(),
            after: self
                .text
                .slice(word.range.end..start(position + 1).max(word.range.end))
                .into_owned(),
            is_fixed: word.source.is_fixed(),
        };
        (self.text.ending_at(start(0)).into_owned(), words.iter().enumerate().map(slot).collect())
    }

    /// Makes Smart's revisions as one step of undo, and returns where the changed words start.
    pub(super) fn revise(&mut self, mut revisions: Vec<Revision>, until: Duration) -> Vec<usize> {
        revisions.sort_by_key(|revision| std::cmp::Reverse(revision.position));
        let mut starts = Vec::<usize>::new();
        for Revision { position, word, is_correction } in revisions {
            let Some((range, text)) = self.rewritten(position, &word) else { continue };
            if starts.is_empty() {
                self.close_step();
            }
            // The words further right were revised first, and this edit moves them.
            starts.iter_mut().for_each(|start| *start = *start + text.len() - range.len());
            starts.insert(0, range.start);
            self.swap_word(
                range.clone(),
                &text,
                |old| old.replace(range, &text, Cause::Revision),
                |old| {
                    (old.spelling, old.is_correction, old.revised_until) =
                        (word, is_correction, Some(until))
                },
            );
        }
        starts
    }

    /// The word that the cursor touches, or else the last one before it on the line.
    pub(super) fn word_at_cursor(&self) -> Option<Range<usize>> {
        let (before, after) = (self.text.before(), self.text.after());
        let is_within = after.starts_with(is_in_word) || before.ends_with(is_in_word);
        let end = if is_within {
            let rest = after.chars().take(2 * MAX_LETTERS);
            let rest: String = rest.take_while(|&c| is_in_word(c) || is_joiner(c)).collect();
            before.len() + rest.trim_end_matches(is_joiner).len()
        } else {
            let line = before.char_indices().rev().take(MAX_GAP).take_while(|&(_, c)| c != '\n');
            line.filter(|&(_, c)| is_in_word(c)).map(|(at, c)| at + c.len_utf8()).next()?
        };
        // Where the phone wrote the word in parts, the part at the cursor is the one meant.
        let cursor = before.len().min(end - 1);
        let known = self.words.within(cursor..cursor + 1).next();
        let known =
            known.filter(|(word, _)| !word.source.is_literal() && word.source != Source::Ending);
        let start = end - word_ending(&self.text.ending_at(end)).len();
        Some(known.map_or(start..end, |(word, _)| word.range.clone()))
    }

    /// A word of a draft or a file has no record, though it may have been learned when it was
    /// written. It gets one if the counts hold it after the very words that it follows here.
    pub(super) fn recall(&mut self, range: Range<usize>, counts: &Learned) {
        let has_record = self.words.within(range.clone()).next().is_some();
        if has_record || self.has_pasted || !self.learner.is_learning() {
            return;
        }
        let context =
            Context::new(&self.text.ending_at(range.start), self.learner.dictionary().layout());
        let spelling = self.spelling_at(range.start, &self.text.slice(range.clone()));
        if ContextKeys::of(&context.words)
            .iter()
            .all(|key| counts.weight_after(key, &spelling) > 0.0)
        {
            self.text.set_typed(range.clone(), true);
            let unlearn = vec![Change::Unuse(context, spelling.clone())];
            self.words.add_settled(EnteredWord { range, spelling, unlearn, ..Default::default() });
        }
    }

    /// Takes a word out of the text and unlearns it.
    pub(super) fn lift(&mut self, range: Range<usize>) -> Lifted {
        let mut lifted = Lifted {
            edits: self.text.checkpoint(),
            text: self.text.slice(range.clone()).into_owned(),
            record: None,
            is_foreign: !self.text.is_typed(range.clone()),
        };
        for (mut word, is_settled) in self.words.follow_edit(&range, range.len()) {
            self.unlearn(&mut word, is_settled);
            lifted.record = Some(word).filter(|word| word.range == range);
        }
        self.replace(range, "", Cause::Lifting);
        lifted
    }

    /// Puts a lifted word back as if it had never left, but for its record.
    pub(super) fn put_back(&mut self, lifted: &Lifted) {
        self.take_back(lifted.edits);
        let cursor = self.text.cursor();
        self.text.set_typed(cursor.saturating_sub(lifted.text.len())..cursor, !lifted.is_foreign);
    }

    pub(super) fn checkpoint(&self) -> Checkpoint {
        Checkpoint { edits: self.text.checkpoint(), unsettled: self.words.snapshot() }
    }

    /// Takes back the edits since a checkpoint as if they had never been made. No word may have
    /// settled since.
    pub(super) fn rewind(&mut self, checkpoint: &Checkpoint) {
        self.take_back(checkpoint.edits);
        self.words.restore(checkpoint.unsettled.clone());
    }

    /// Nothing more joins the last step of undo.
    pub(super) fn close_step(&mut self) {
        self.text.history().close_step();
    }

    pub(super) fn clear_history(&mut self) {
        self.text.history().clear();
    }

    /// Makes a revision that is still marked the next step to be undone, if that can be done.
    pub(super) fn raise_revision(&mut self, now: Duration) -> bool {
        let mut words = self.words.within(0..self.text.cursor());
        let is_marked = words.any(|(word, _)| word.is_marked_as_revised(now));
        drop(words);
        is_marked && self.text.history().raise_revision()
    }

    /// Says whether there was a step to undo.
    pub(super) fn undo(&mut self) -> bool {
        self.text.history().undo().map(|edits| self.replay(edits)).is_some()
    }

    pub(super) fn can_redo(&mut self) -> bool {
        self.text.history().can_redo()
    }

    pub(super) fn redo(&mut self) -> bool {
        self.text.history().redo().map(|edits| self.replay(edits)).is_some()
    }

    fn take_back(&mut self, edits: usize) {
        for edit in self.text.history().rewind(edits) {
            self.replay_edit(&edit, |_| ());
        }
    }

    /// A revision that is undone or redone is the writer's choice from then on.
    fn replay(&mut self, edits: Vec<Edit>) {
        for edit in &edits {
            let spelling = match edit.cause {
                Cause::Revision => self.spelling_at(edit.at, edit.inserted.trim_end()),
                _ => String::new(),
            };
            let keys = self.learner.dictionary().layout().keys_of(&spelling);
            self.replay_edit(edit, |word| {
                word.is_correction = keys.as_ref() != Some(&word.keys);
                (word.spelling, word.source, word.revised_until) = (spelling, Source::Chosen, None);
            });
        }
        if edits.iter().any(|edit| edit.cause != Cause::Revision) {
            self.settle_all_but(0);
        }
    }

    /// `update` is for the word of a revision.
    fn replay_edit(&mut self, edit: &Edit, update: impl FnOnce(&mut EnteredWord)) {
        if edit.cause == Cause::Revision {
            self.swap_word(edit.removed_range(), &edit.inserted, |text| text.replay(edit), update);
        } else {
            self.break_words(&edit.removed_range(), edit.inserted.len());
            self.text.replay(edit);
        }
    }

    /// Has `edit` put another word in a range. The cursor keeps its place in the text, and the
    /// word its record.
    fn swap_word(
        &mut self,
        range: Range<usize>,
        inserted: &str,
        edit: impl FnOnce(&mut Text),
        update: impl FnOnce(&mut EnteredWord),
    ) {
        let cursor = self.text.cursor();
        let known = self.words.follow_edit(&range, inserted.len()).pop();
        edit(&mut self.text);
        if cursor > range.end {
            self.text.go_to(cursor + inserted.len() - range.len());
        }
        let Some((mut word, is_settled)) = known else { return };
        self.unlearn(&mut word, is_settled);
        word.range = range.start..range.start + inserted.trim_end().len();
        update(&mut word);
        if is_settled { self.settle_word(word) } else { self.words.add_unsettled(word) }
    }

    /// The edit that makes an unsettled word another, unless that changes nothing.
    fn rewritten(&self, position: usize, word: &str) -> Option<(Range<usize>, String)> {
        let (old, layout) = (&self.words.unsettled()[position], self.learner.dictionary().layout());
        let (mut range, mut text) = (old.range.clone(), layout.cased(old.case, word));
        // An elided word takes no space, so changing to or from one changes the space too.
        let rest = &self.text.before()[range.end..];
        match (layout.is_elided(&old.spelling), layout.is_elided(word)) {
            (false, true) if rest.starts_with(' ') => range.end += 1,
            (true, false) if !rest.starts_with(|c: char| !c.is_alphanumeric()) => text.push(' '),
            _ => {}
        }
        (self.text.before()[range.clone()] != text).then_some((range, text))
    }

    fn break_words(&mut self, range: &Range<usize>, length: usize) {
        for (mut word, is_settled) in self.words.follow_edit(range, length) {
            if !word.is_kept {
                self.unlearn(&mut word, is_settled);
            }
        }
    }

    fn unlearn(&mut self, word: &mut EnteredWord, is_settled: bool) {
        if is_settled {
            self.score.remove(&word.score);
        }
        self.learner.unlearn(word);
    }

    /// The dictionary's spelling of a word that stands at `start`.
    fn spelling_at(&self, start: usize, word: &str) -> String {
        let opens_sentence =
            self.learner.dictionary().layout().opens_sentence(&self.text.ending_at(start));
        let known = self.learner.dictionary().spelling_of(word, opens_sentence);
        known.unwrap_or_else(|| word.to_owned())
    }
}

fn last_token(text: &str) -> &str {
    tail(text).rsplit(char::is_whitespace).next().unwrap_or_default()
}

/// The context that a word at `start` is counted in. Counts are saved, so they may name no word
/// that came from a file, a paste or another program.
fn typed_context(text: &Text, start: usize, layout: &Layout) -> Context {
    let end = text.target(Motion::To(start));
    let before = text.ending_at(end);
    let before = tail(&before);
    let start = end - before.len();
    if text.is_typed(start..end) {
        return Context::new(before, layout);
    }
    let mut masked = String::new();
    for (at, c) in before.char_indices() {
        if !is_in_word(c) || text.is_typed(start + at..start + at + 1) {
            masked.push(c);
        } else if !masked.ends_with(UNKNOWN) {
            masked.push_str(UNKNOWN);
        }
    }
    Context::new(&masked, layout)
}
