//! Where every reader puts its words: limits, progress, skipped lines and the final verdict.

use std::fmt;

use super::lines::Lines;
use super::number::WeightError;
use super::order::{Order, OrderWatch};
use crate::dictionary::list::{WordError, WordList};
use crate::dictionary::weight::Weight;
use crate::input::{Error, Hint, Progress, Report, excerpt, grouped, plural};
use crate::keypad::{Key, Language, Layout};

pub(crate) const MAX_WORDS: usize = 5_000_000;
/// Far more than any word of 100 letters takes. A longer one is refused unread.
const MAX_WORD_BYTES: usize = 4096;
/// How many lines pass between looks at the cancel flag.
const LINES_PER_STEP: usize = 4096;
/// How many words of another alphabet are kept, to find the layout that types them.
const MAX_FOREIGN_SAMPLE: usize = 50;
/// From this many bad lines on, a file that is nine parts in ten bad is not a dictionary.
const MIN_BAD_LINES: usize = 20;

pub(super) struct Collector<'a> {
    pub layout: &'a Layout,
    pub report: Report,
    list: WordList,
    progress: &'a Progress,
    line_count: usize,
    /// How many of the words came with a weight, and the line of the last.
    weighted: usize,
    weighted_line: usize,
    order: OrderWatch,
    foreign: usize,
    foreign_sample: Vec<String>,
}

impl<'a> Collector<'a> {
    pub fn new(layout: &'a Layout, report: Report, progress: &'a Progress, text: &str) -> Self {
        Self {
            layout,
            report,
            list: WordList::new(layout),
            progress,
            line_count: memchr::memchr_iter(b'\n', text.as_bytes()).count(),
            weighted: 0,
            weighted_line: 0,
            order: OrderWatch::default(),
            foreign: 0,
            foreign_sample: Vec::new(),
        }
    }

    /// Refuses a list of a word a line that is over the limit, before it takes time and memory.
    pub fn check_length(lines: &Lines<'_>) -> Result<(), Error> {
        if lines.exceed(MAX_WORDS) { Err(too_many_words()) } else { Ok(()) }
    }

    /// Adds a word, or reports why its line is skipped.
    pub fn add(&mut self, line: usize, word: &str, weight: Option<Weight>) -> Result<(), Error> {
        self.push(line, word, weight, false)
    }

    /// Adds a word that can be typed but is never suggested. It weighs nothing, so that it leads
    /// no prefix.
    pub fn add_blocked(&mut self, line: usize, word: &str) -> Result<(), Error> {
        self.push(line, word, Some(0.into()), true)
    }

    /// For a format whose words someone typed as they meant them. Call it before adding any.
    pub fn keep_capitals(&mut self) {
        self.list = WordList::keeping_capitals(self.layout);
    }

    fn push(
        &mut self,
        line: usize,
        word: &str,
        weight: Option<Weight>,
        is_blocked: bool,
    ) -> Result<(), Error> {
        let pushed = match word.len() {
            ..=MAX_WORD_BYTES => self.list.push_marked(word, weight, is_blocked),
            _ => Err(WordError::TooLong),
        };
        if let Err(cause) = pushed {
            let quoted = Quoted(word);
            return match cause {
                WordError::NoKey(' ') => {
                    self.skip(line, format_args!("{quoted} is more than one word"))
                }
                WordError::NoKey(c) => {
                    self.foreign += usize::from(c.is_alphabetic());
                    if c.is_alphabetic() && self.foreign <= MAX_FOREIGN_SAMPLE {
                        self.foreign_sample.push(word.to_owned());
                    }
                    self.skip(line, format_args!("in {quoted}, {cause}"))
                }
                _ => self.skip(line, cause),
            };
        }
        if weight.is_some() {
            (self.weighted, self.weighted_line) = (self.weighted + 1, line);
        }
        if !self.has_weights() {
            self.order.see(word, self.layout);
        }
        self.count(line)
    }

    pub fn skip(&mut self, line: usize, cause: impl fmt::Display) -> Result<(), Error> {
        self.report.skip(line, cause);
        self.count(line)
    }

    pub fn skip_weight(
        &mut self,
        line: usize,
        cell: &str,
        fault: WeightError,
    ) -> Result<(), Error> {
        self.skip(line, format_args!("the weight {} {fault}", Quoted(cell)))
    }

    pub fn has_weights(&self) -> bool {
        self.weighted > 0
    }

    fn count(&self, line: usize) -> Result<(), Error> {
        match self.list.len() + self.report.skipped {
            seen if seen > MAX_WORDS => Err(too_many_words()),
            seen if seen % LINES_PER_STEP == 0 => self.progress.advance(line, self.line_count),
            _ => Ok(()),
        }
    }

    /// Weighs a list that has no weights, and refuses one that is of no use.
    pub fn finish(mut self, format: &str) -> Result<(WordList, Report), Error> {
        self.progress.advance(1, 1)?;
        self.check_usable()?;
        self.report.entries = self.list.len();
        // One `route 66` would otherwise undo a ranked list unnoticed.
        if self.has_weights() && 2 * self.weighted < self.list.len() {
            let (some, all) = (grouped(self.weighted), grouped(self.list.len()));
            let line = self.weighted_line;
            self.report.note(format_args!(
                "a weight for only {some} of {all} words, as on line {line}; the rest get the least"
            ));
        }
        self.report.format = match self.order.order() {
            _ if self.has_weights() => format.to_owned(),
            Order::Ranked => {
                for (rank, weight) in (1..).zip(&mut self.list.weights) {
                    *weight = Some(Weight::from_f64(1.0 / f64::from(rank)));
                }
                format!("{format}, commonest first (weight 1/rank)")
            }
            order => {
                if order == Order::NearlySorted {
                    self.report.note("nearly in alphabetical order, so all words weigh the same");
                }
                format!("{format}, sorted (all weights 1)")
            }
        };
        Ok((self.list, self.report))
    }

    fn check_usable(&mut self) -> Result<(), Error> {
        let (taken, skipped) = (self.list.len(), self.report.skipped);
        let is_useless = taken == 0 || (skipped >= MIN_BAD_LINES && skipped >= 9 * taken);
        if 10 * self.foreign > taken + skipped {
            let (name, example) = (self.layout.name(), excerpt(&self.foreign_sample[0]));
            let fitting = Layout::best_for(&self.foreign_sample);
            let hint = Hint::Language(fitting.map(|layout| layout.name().to_owned()));
            let alphabet = format!("in another alphabet than layout {name} ({example})");
            if is_useless && 2 * self.foreign >= skipped {
                return Err(
                    Error::invalid(format_args!("its words are {alphabet}")).with_hint(hint)
                );
            }
            self.report
                .note_with_hint(format_args!("{} {alphabet}", plural(self.foreign, "word")), hint);
        }
        match self.report.first_skipped.first() {
            _ if !is_useless => Ok(()),
            None => Err(Error::invalid("holds no words")),
            Some(first) => {
                let usable = if taken == 0 { "no" } else { "hardly any" };
                let cause = format!("{}; {usable} line is a dictionary entry", first.cause);
                Err(Error::invalid(cause).at_line(first.line))
            }
        }
    }
}

impl Layout {
    /// The shipped layout that types the most of these words, if that is at least half. Among
    /// equals it is the one that lists most of their letters, and then the one with the fewest.
    pub(crate) fn best_for(words: &[String]) -> Option<Layout> {
        let misfit = |layout: &Layout| {
            let spelled =
                words.iter().map(|w| layout.encode(&layout.lowercase(w), &mut Vec::new()));
            let untyped = spelled.clone().filter(Result::is_err).count();
            let folded = spelled.filter(|is_plain| *is_plain == Ok(false)).count();
            let is_other = Language::from_code(layout.name()).is_none();
            (untyped, folded, is_other, layout.letter_range(Key::LETTERS[7]).end)
        };
        Layout::shipped().min_by_key(misfit).filter(|best| 2 * misfit(best).0 <= words.len())
    }
}

pub(crate) fn too_many_words() -> Error {
    Error::too_large(format_args!("holds more than the limit of {} words", grouped(MAX_WORDS)))
}

/// An excerpt that is made only if it is shown: millions of lines may be skipped.
struct Quoted<'a>(&'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&excerpt(self.0))
    }
}
