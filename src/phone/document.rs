//! The finished text, the words in it and what was learned from them. Every edit passes through
//! here, so that a word that is changed or erased is also unlearned.

use std::ops::Range;
use std::time::Duration;

use super::case::case_of;
use super::history::{Cause, Edit, History};
use super::learner::{Capitals, Learner};
use super::memory::Change;
use super::mode::Mode;
use super::text::{Motion, Text};
use super::words::{EnteredWord, Score, Source, Words};
use crate::dictionary::{ContextKeys, Dictionary, Learned, MAX_LETTERS};
use crate::engine::{Context, Revision, Slot, Smart};
use crate::keypad::{
    Case, Layout, MarkSource, Punctuation, WordStart, is_in_word, is_joiner, last_token,
    smiley_start, tail, word_ending,
};

/// Stands for a word that is not known or may not be saved. It is a letter that no keypad has, so
/// Smart takes it for a word and starts no sentence after it.
pub(crate) const UNKNOWN: &str = "ʔ";

/// How many words before a word are counted with it.
const CONTEXT_WORDS: usize = 2;

/// How many spaces and marks may lie between the cursor and the word that it points at.
const MAX_GAP: usize = 8;

/// How far the phone tidies what is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Style {
    /// A line starts with a capital, as any sentence does.
    pub(crate) has_line_capitals: bool,
    /// Marks take the language's forms and spaces.
    pub(crate) has_local_marks: bool,
    /// In a command line no slip is corrected, and nothing gets a capital or an apostrophe unasked.
    pub(crate) is_prose: bool,
    /// Text that is already written may be tidied when what follows shows what it is.
    pub(crate) may_rewrite: bool,
}

impl Style {
    pub(crate) const PROSE: Style =
        Style { has_line_capitals: true, has_local_marks: true, is_prose: true, may_rewrite: true };
}

#[derive(Clone, Debug)]
pub(super) struct Document {
    text: Text,
    words: Words,
    pub(super) history: History,
    pub(super) learner: Learner,
    pub(super) style: Style,
    /// Of the settled words.
    pub(super) score: Score,
    /// A word has been entered since Smart last read the unsettled ones.
    pub(super) has_new_word: bool,
    /// The offset at which the next word is the second half of a compound.
    pub(super) joint: Option<usize>,
    /// Where a colon or semicolon last took the place of a space.
    pub(super) lost_space: Option<usize>,
    /// Some of the text was pasted, so nothing was learned from that part.
    has_pasted: bool,
}

/// A state that [`Document::rewind`] goes back to.
#[derive(Clone, Debug)]
pub(super) struct Checkpoint {
    edits: usize,
    unsettled: Vec<EnteredWord>,
    has_new_word: bool,
}

/// A word that has been taken out of the text to be pending again.
#[derive(Clone, Debug)]
pub(super) struct Lifted {
    edits: usize,
    pub(super) text: String,
    pub(super) record: Option<EnteredWord>,
    /// It was opened or pasted, and not typed.
    is_foreign: bool,
    /// It was picked from the cursor, and returns if nothing replaces it.
    pub(super) is_picked: bool,
}

impl Document {
    pub(super) fn new(dictionary: Dictionary) -> Document {
        Document {
            text: Text::default(),
            words: Words::default(),
            history: History::default(),
            learner: Learner::new(dictionary),
            style: Style::PROSE,
            score: Score::default(),
            has_new_word: false,
            joint: None,
            lost_space: None,
            has_pasted: false,
        }
    }

    pub(super) fn text(&self) -> &Text {
        &self.text
    }

    pub(super) fn words(&self) -> &Words {
        &self.words
    }

    pub(super) fn layout(&self) -> &Layout {
        self.learner.dictionary().layout()
    }

    // What the text at the cursor calls for

    /// The case that the mode gives the word after `before`, unless the writer asks for another.
    pub(super) fn automatic_case(&self, mode: Mode, before: &str) -> Case {
        let line = || tail(before).rsplit('\n').next().unwrap_or_default();
        let wants_capital = mode == Mode::Smart
            && self.style.is_prose
            && self.layout().word_start(before).takes_capital()
            && (self.style.has_line_capitals || line().contains(is_in_word));
        if wants_capital { Case::Title } else { Case::Lower }
    }

    /// A word of the dictionary as it would be written at the cursor.
    pub(super) fn cased(&self, word: &str, case: Case, chosen: Option<Case>) -> String {
        let (layout, case) = (self.layout(), self.case_for(word, case, chosen, self.text.before()));
        if self.is_joining() && case == Case::Lower {
            let head = word_ending(self.text.before());
            layout.joined(head, word).chars().skip(head.chars().count()).collect()
        } else if !self.style.is_prose && !self.learner.is_given(word) {
            layout.cased(case, &layout.lowercase(word).replace(['\'', '’'], ""))
        } else if word.contains(char::is_uppercase) && self.is_in_address() {
            layout.cased(case, &layout.lowercase(word))
        } else {
            layout.cased(case, word)
        }
    }

    /// The word and apostrophe before the cursor, if the next letters end that word: `it'`, but
    /// not the elided `l'`, which a whole word follows.
    pub(super) fn word_to_end(&self) -> Option<&str> {
        let (before, layout) = (self.text.before(), self.layout());
        let stem = before.strip_suffix(['\'', '’']).filter(|stem| stem.ends_with(is_in_word))?;
        let word = &before[stem.len() - word_ending(stem).len()..];
        (!self.is_joining() && !layout.is_elided(&layout.lowercase(word))).then_some(word)
    }

    /// The cursor stands right after an entered word such as `l'`.
    pub(super) fn follows_elision(&self) -> bool {
        let word = self.words.ending_at(self.text.cursor());
        word.is_some_and(|word| self.layout().is_elided(&word.spelling))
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
        let known = known.filter(|word| !word.source.is_literal() && word.source != Source::Ending);
        let start = end - word_ending(&self.text.ending_at(end)).len();
        Some(known.map_or(start..end, |word| word.range.clone()))
    }

    /// The capital that comes by itself after a title is only for a name.
    fn case_for(&self, word: &str, case: Case, chosen: Option<Case>, before: &str) -> Case {
        let is_automatic = case == Case::Title && chosen.is_none();
        if is_automatic && self.layout().is_no_name(word, before) { Case::Lower } else { case }
    }

    fn is_joining(&self) -> bool {
        self.joint == Some(self.text.cursor())
    }

    fn is_in_address(&self) -> bool {
        let before = self.text.before();
        !before.ends_with(' ') && self.layout().word_start(before) == WordStart::Address
    }

    // Edits

    /// Starts afresh on a text, with the cursor at its end. This cannot be undone.
    pub(super) fn reset(&mut self, text: &str) {
        self.forget_words();
        self.text.reset(text);
        self.history.clear();
        (self.joint, self.lost_space, self.has_pasted) = (None, None, false);
    }

    pub(super) fn move_cursor(&mut self, motion: Motion) {
        self.history.close_step();
        self.text.go_to(self.text.target(motion));
    }

    /// Types text at the cursor.
    pub(super) fn put(&mut self, text: &str) {
        self.replace_end(0, text, Cause::Typing);
    }

    /// Its lines end as the text's do, and of the other control characters only tabs stay, since
    /// the rest could command a terminal.
    pub(super) fn paste(&mut self, text: &str) {
        // Terminals paste a line break as CR, LF or both.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut text = text.replace('\n', self.text.line_break());
        text.retain(|c| matches!(c, '\n' | '\r' | '\t') || !c.is_control());
        self.replace_end(0, &text, Cause::Command);
        self.has_pasted |= !text.is_empty();
    }

    /// Removes the text from the cursor to where a motion leads, and says whether there was any.
    pub(super) fn erase(&mut self, motion: Motion, cause: Cause) -> bool {
        let (cursor, target) = (self.text.cursor(), self.text.target(motion));
        self.joint = None;
        self.replace(cursor.min(target)..cursor.max(target), "", cause);
        cursor != target
    }

    /// Empties the text. All but its last word stay learned: clearing a message is no regret.
    pub(super) fn clear(&mut self) {
        self.keep_learned(0..self.text.target(Motion::WordLeft));
        self.keep_learned(self.text.cursor()..self.text.len());
        self.replace(0..self.text.len(), "", Cause::Command);
    }

    /// Puts text in place of the last `length` bytes before the cursor.
    pub(super) fn replace_end(&mut self, length: usize, text: &str, cause: Cause) {
        let cursor = self.text.cursor();
        self.replace(cursor - length..cursor, text, cause);
    }

    /// Types text in place of a range before the cursor, which keeps its place.
    fn tidy(&mut self, range: Range<usize>, text: &str) {
        let cursor = self.text.cursor() + text.len() - range.len();
        self.replace(range, text, Cause::Typing);
        self.text.go_to(cursor);
    }

    /// Replaces a range, logs that for undo, and leaves the cursor after the new text.
    fn replace(&mut self, range: Range<usize>, text: &str, cause: Cause) {
        if !(range.is_empty() && text.is_empty()) {
            let (at, removed) = (range.start, self.splice(range, text, cause == Cause::Typing));
            self.history.record(Edit { at, removed, inserted: text.to_owned(), cause });
        }
    }

    /// Unlearns any word that the edit cuts into, and returns the old text.
    fn splice(&mut self, range: Range<usize>, text: &str, is_typed: bool) -> String {
        for mut word in self.words.follow_edit(&range, text.len()) {
            if !word.is_kept {
                self.unlearn(&mut word);
            }
        }
        self.text.replace(range, text, is_typed)
    }

    /// Marks text as not the writer's own, so that nothing is learned from it.
    pub(super) fn disown(&mut self, range: Range<usize>) {
        self.text.set_typed(range, false);
    }

    /// Forgets the first bytes of the text, and the settled words that no press can change.
    pub(super) fn forget_start(&mut self, length: usize) {
        let before = self.text.before().trim_end();
        let start = before.len() - last_token(tail(before)).len();
        let kept = self.words.within(start..self.text.len()).filter(|word| word.is_settled).count();
        self.words.forget_settled(kept.max(1));
        self.words.follow_edit(&(0..length), 0);
        self.text.drop_start(length);
        for offset in [&mut self.joint, &mut self.lost_space] {
            *offset = offset.and_then(|at| at.checked_sub(length));
        }
    }

    // Marks

    /// Returns how many bytes it wrote. In 123 a mark is itself in every language.
    pub(super) fn write_mark(&mut self, mark: char, source: MarkSource, mode: Mode) -> usize {
        let is_local = self.style.has_local_marks && mode != Mode::Digits;
        let punctuation = match is_local && source != MarkSource::Exact {
            true => self.layout().punctuation(),
            false => &Punctuation::default(),
        };
        let (removed, written) = punctuation.place_mark(self.text.before(), mark, source);
        if removed > 0 && matches!(mark, ':' | ';') {
            self.lost_space = Some(self.text.cursor() - removed);
        }
        self.replace_end(removed, &written, Cause::Typing);
        self.space_smiley();
        written.len()
    }

    /// Gives a smiley back the space that its eyes took away.
    fn space_smiley(&mut self) {
        if let Some(start) = self.lost_space.filter(|_| self.style.may_rewrite)
            && smiley_start(self.text.before()) == Some(start)
        {
            self.tidy(start..start, " ");
        }
    }

    /// Takes the capitals that nobody chose from the words since the last space.
    pub(super) fn lowercase_address(&mut self) {
        let (end, mut edits) = (self.text.cursor(), Vec::new());
        for word in self.words.within(end - last_token(tail(self.text.before())).len()..end) {
            let old = self.text.slice(word.range.clone());
            let is_chosen = word.chosen_case.is_some() || word.case == Case::Upper;
            let is_given = word.source == Source::Typed
                || word.source == Source::Spelled && word.case == Case::Lower;
            if !is_chosen && !is_given && old.contains(char::is_uppercase) {
                edits.push((word.range.clone(), self.layout().lowercase(&old)));
            }
        }
        edits.into_iter().rev().for_each(|(range, text)| self.tidy(range, &text));
    }

    // Words

    /// Writes a word at the cursor, in its case. `old` is the word that it was reopened from.
    pub(super) fn write(&mut self, mut word: EnteredWord, old: Option<Lifted>, mode: Mode) {
        let (is_literal, is_joined) = (word.source.is_literal(), self.is_joining());
        let text = match is_literal {
            true => word.spelling.clone(),
            false => self.cased(&word.spelling, word.case, word.chosen_case),
        };
        self.joint = None;
        if is_joined && !is_literal {
            self.recase_head(&word.spelling);
        }
        let is_picked = old.as_ref().is_some_and(|old| old.is_picked);
        word.is_settled = is_joined || is_picked || self.is_in_address();
        self.put(&text);
        self.space_smiley();
        word.range = self.text.cursor() - text.len()..self.text.cursor();
        // Taking up a word of a file does not make it the writer's own.
        let foreign = old.filter(|old| old.is_foreign);
        if foreign.is_some_and(|old| is_literal || old.text.to_lowercase() == text.to_lowercase()) {
            return self.disown(word.range);
        }
        let is_letter = word.source == Source::Chosen && word.spelling.chars().count() == 1;
        if is_literal || is_joined || is_letter && word_ending(self.text.before()) == text {
            self.adopt(&mut word, mode);
        }
        self.has_new_word |= !word.is_settled;
        self.add_word(word);
    }

    /// In some languages the second half decides whether a compound has a capital.
    fn recase_head(&mut self, tail: &str) {
        let head = word_ending(self.text.before());
        let joined = self.layout().joined(head, tail);
        let recased: String = joined.chars().take(head.chars().count()).collect();
        if recased != head {
            let range = self.text.cursor() - head.len()..self.text.cursor();
            let is_typed = self.text.is_typed(range.clone());
            self.tidy(range.clone(), &recased);
            self.text.set_typed(range.start..self.text.cursor(), is_typed);
        }
    }

    /// Gives the word at the cursor the next of `word`, `Word` and `WORD`. Says whether there is
    /// a word that has them.
    pub(super) fn change_case(&mut self, mode: Mode) -> bool {
        let Some(range) = self.word_at_cursor() else { return false };
        let (old, cursor) = (self.text.slice(range.clone()).into_owned(), self.text.cursor());
        let later = Case::ALL.into_iter().cycle().skip(case_of(&old) as usize + 1).take(3);
        let small = self.layout().lowercase(&old);
        let mut forms = later.map(|case| (case, self.layout().cased(case, &small)));
        let Some((case, new)) = forms.find(|(_, form)| *form != old) else { return false };
        self.history.close_step();
        let lifted = self.lift(range.clone());
        self.put(&new);
        let new_range = range.start..self.text.cursor();
        if lifted.is_foreign {
            self.disown(new_range);
        } else if let Some(mut word) = lifted.record {
            (word.range, word.case, word.chosen_case) = (new_range, case, Some(case));
            self.learn_again(word, mode);
        }
        let cursor = if cursor < range.end { cursor } else { cursor + new.len() - old.len() };
        self.move_cursor(Motion::To(cursor));
        true
    }

    /// Takes a word out of the text and unlearns it.
    pub(super) fn lift(&mut self, range: Range<usize>) -> Lifted {
        let mut lifted = Lifted {
            edits: self.history.checkpoint(),
            text: self.text.slice(range.clone()).into_owned(),
            record: None,
            is_foreign: !self.text.is_typed(range.clone()),
            is_picked: false,
        };
        for mut word in self.words.follow_edit(&range, range.len()) {
            self.unlearn(&mut word);
            lifted.record = Some(word).filter(|word| word.range == range);
        }
        self.replace(range, "", Cause::Lifting);
        lifted
    }

    /// Puts a lifted word back as if it had never left. Only a picked one is learned again.
    pub(super) fn put_back(&mut self, lifted: Lifted, mode: Mode) {
        let edits = self.history.rewind(lifted.edits);
        self.replay(&edits);
        let cursor = self.text.cursor();
        self.text.set_typed(cursor.saturating_sub(lifted.text.len())..cursor, !lifted.is_foreign);
        if let Some(word) = lifted.record.filter(|_| lifted.is_picked) {
            self.learn_again(word, mode);
        }
    }

    // Learning

    /// Settles and learns the oldest unsettled words.
    pub(super) fn settle_all_but(&mut self, kept: usize) {
        while let Some(word) = self.words.take_oldest(kept) {
            self.add_word(EnteredWord { is_settled: true, ..word });
        }
    }

    /// Settles the words and forgets how they were written, so that nothing unlearns them.
    pub(super) fn forget_words(&mut self) {
        self.settle_all_but(0);
        self.words.forget_settled(0);
    }

    /// After this, erasing the words in a range no longer unlearns them.
    pub(super) fn keep_learned(&mut self, range: Range<usize>) {
        self.words.within_mut(range).for_each(|word| word.is_kept = true);
    }

    /// A word of a draft or a file has no record, though it may have been learned when it was
    /// written. It gets one if the counts hold it after the very words that it follows here.
    pub(super) fn recall(&mut self, range: Range<usize>, counts: &Learned) {
        let has_record = self.words.within(range.clone()).next().is_some();
        if has_record || self.has_pasted || !self.learner.is_learning {
            return;
        }
        let context = Context::new(&self.text.ending_at(range.start), self.layout());
        let spelling = self.spelling_at(range.start, &self.text.slice(range.clone()));
        let keys = ContextKeys::of(&context.words);
        if keys.iter().all(|key| counts.weight_after(key, &spelling) > 0.0) {
            self.text.set_typed(range.clone(), true);
            let unlearn = vec![Change::Unuse(context, spelling.clone())];
            let word = EnteredWord::new(spelling, Source::Predicted);
            self.words.add(EnteredWord { range, unlearn, is_settled: true, ..word });
        }
    }

    /// Records a word of the text, and counts it if it is settled.
    fn add_word(&mut self, mut word: EnteredWord) {
        if word.is_settled {
            let context_at = |start, layout: &Layout| typed_context(&self.text, start, layout);
            self.score.add(&word.score);
            self.learner.count(&mut word, &context_at);
            // A word that is put in front of settled ones changes the phrases that they count in.
            let later = self.words.within_mut(word.range.end..self.text.len());
            for later in later.filter(|later| later.is_settled).take(CONTEXT_WORDS) {
                self.learner.recount(later, &context_at);
            }
        }
        self.words.add(word);
    }

    fn learn_again(&mut self, mut word: EnteredWord, mode: Mode) {
        if word.source.is_literal() {
            self.adopt(&mut word, mode);
        }
        self.add_word(EnteredWord { is_settled: true, ..word });
    }

    /// Makes the word an own word, with any earlier part as in `o'neil` or `mp3`.
    fn adopt(&mut self, word: &mut EnteredWord, mode: Mode) {
        let text = self.text.ending_at(word.range.end);
        let (before, whole) = text.split_at(text.len() - word_ending(&text).len());
        let start = word.range.end - whole.len();
        if !self.learner.is_learning || !self.text.is_typed(start..word.range.end) {
            return;
        }
        // The earlier parts were only steps on the way.
        let parts = self.words.within_mut(start..word.range.start.max(start));
        parts.filter(|part| part.source.is_literal()).for_each(|part| self.learner.unlearn(part));
        let is_asked = word.chosen_case.is_some() || word.case == Case::Upper;
        let capitals = match word.source {
            Source::Typed => Capitals::Incidental,
            _ if !is_asked && self.automatic_case(mode, before) == Case::Title => {
                Capitals::Automatic
            }
            Source::Spelled if mode.is_predictive() && !self.layout().opens_sentence(before) => {
                Capitals::Deliberate
            }
            _ => Capitals::Incidental,
        };
        self.learner.adopt(word, whole, capitals);
    }

    fn unlearn(&mut self, word: &mut EnteredWord) {
        if word.is_settled {
            self.score.remove(&word.score);
        }
        self.learner.unlearn(word);
    }

    /// The dictionary's spelling of a word that stands at `start`.
    fn spelling_at(&self, start: usize, word: &str) -> String {
        let opens_sentence = self.layout().opens_sentence(&self.text.ending_at(start));
        let known = self.learner.dictionary().spelling_of(word, opens_sentence);
        known.unwrap_or_else(|| word.to_owned())
    }

    // Revising

    /// What Smart reads to revise: the settled text, and the unsettled words after it.
    pub(super) fn window(&self) -> (String, Vec<Slot>) {
        let (words, cursor) = (self.words.unsettled(), self.text.cursor());
        let start = |position: usize| words.get(position).map_or(cursor, |word| word.range.start);
        let text = |range| self.text.slice(range).into_owned();
        let slot = |(position, word): (usize, &EnteredWord)| Slot {
            keys: word.keys.clone(),
            word: text(word.range.clone()),
            after: text(word.range.end..start(position + 1).max(word.range.end)),
            is_fixed: word.source.is_fixed(),
        };
        (self.text.ending_at(start(0)).into_owned(), words.iter().enumerate().map(slot).collect())
    }

    /// Makes Smart's revisions as one step of undo, and returns where the changed words start.
    pub(super) fn revise(&mut self, smart: &Smart, has_ended: bool, until: Duration) -> Vec<usize> {
        let (before, slots) = self.window();
        let revisions: Vec<Revision> = smart.revise(&before, &slots, has_ended);
        let mut starts = Vec::new();
        for position in (0..slots.len()).rev() {
            let Some(new) = revisions.iter().find(|new| new.position == position) else { continue };
            let Some(edit) = self.revision(position, &new.word) else { continue };
            if starts.is_empty() {
                self.history.close_step();
            }
            // The words further right were revised first, and this edit moves them.
            starts.iter_mut().for_each(|at| *at = *at + edit.inserted.len() - edit.removed.len());
            starts.insert(0, edit.at);
            if let Some(mut word) = self.swap_word(&edit) {
                (word.spelling, word.is_correction) = (new.word.clone(), new.is_correction);
                word.marked_until = until;
                self.add_word(word);
            }
            self.history.record(edit);
        }
        starts
    }

    /// The edit that makes an unsettled word another, unless that changes nothing.
    fn revision(&self, position: usize, word: &str) -> Option<Edit> {
        let (old, layout) = (&self.words.unsettled()[position], self.layout());
        let (Range { start: at, mut end }, before) = (old.range.clone(), self.text.before());
        let case = self.case_for(word, old.case, old.chosen_case, &before[..at]);
        let mut inserted = layout.cased(case, word);
        // An elided word takes no space, so changing to or from one changes the space too.
        let is_touched = before[end..].chars().next().is_none_or(char::is_alphanumeric);
        match (layout.is_elided(&old.spelling), layout.is_elided(word)) {
            (false, true) if before[end..].starts_with(' ') => end += 1,
            (true, false) if is_touched => inserted.push(' '),
            _ => {}
        }
        let removed = before[at..end].to_owned();
        (removed != inserted).then_some(Edit { at, removed, inserted, cause: Cause::Revision })
    }

    /// Makes a revision, and takes out its word's record. The cursor keeps its place in the text.
    fn swap_word(&mut self, edit: &Edit) -> Option<EnteredWord> {
        let (cursor, range, length) = (self.text.cursor(), edit.range(), edit.inserted.len());
        let word = self.words.follow_edit(&range, length).pop();
        self.text.replace(range.clone(), &edit.inserted, true);
        if cursor > range.end {
            self.text.go_to(cursor + length - range.len());
        }
        let mut word = word?;
        self.unlearn(&mut word);
        word.range = edit.at..edit.at + edit.inserted.trim_end().len();
        Some(word)
    }

    // Undo

    pub(super) fn checkpoint(&self) -> Checkpoint {
        let (edits, unsettled) = (self.history.checkpoint(), self.words.unsettled().to_vec());
        Checkpoint { edits, unsettled, has_new_word: self.has_new_word }
    }

    /// Takes back the edits since a checkpoint as if they had never been made. No word may have
    /// settled since.
    pub(super) fn rewind(&mut self, checkpoint: &Checkpoint) {
        let edits = self.history.rewind(checkpoint.edits);
        self.replay(&edits);
        self.words.set_unsettled(checkpoint.unsettled.clone());
        self.has_new_word = checkpoint.has_new_word;
    }

    /// Makes a revision that is still marked the next step to be undone, if that can be done.
    pub(super) fn raise_revision(&mut self, now: Duration) -> bool {
        let is_marked =
            self.words.within(0..self.text.cursor()).any(|word| now < word.marked_until);
        is_marked && self.history.raise_revision()
    }

    /// Undoes or redoes a step, and says whether there was one.
    pub(super) fn take_step(&mut self, step: fn(&mut History) -> Option<Vec<Edit>>) -> bool {
        self.joint = None;
        let Some(edits) = step(&mut self.history) else { return false };
        self.replay(&edits);
        if edits.iter().any(|edit| edit.cause != Cause::Revision) {
            self.settle_all_but(0);
        }
        true
    }

    /// A revision that is undone or redone is the writer's choice from then on.
    fn replay(&mut self, edits: &[Edit]) {
        for edit in edits {
            if edit.cause != Cause::Revision {
                self.splice(edit.range(), &edit.inserted, false);
            } else if let Some(mut word) = self.swap_word(edit) {
                word.spelling = self.spelling_at(edit.at, edit.inserted.trim_end());
                let keys = self.layout().keys_of(&word.spelling);
                word.is_correction = keys.as_ref() != Some(&word.keys);
                (word.source, word.marked_until) = (Source::Chosen, Duration::ZERO);
                self.add_word(word);
            }
        }
    }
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
