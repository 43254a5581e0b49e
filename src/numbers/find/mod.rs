//! Pulls numbers out of running text, and leaves dates, prices and card numbers alone.

mod context;

use std::ops::Range;

use context::{
    has_telling_shape, is_other_figure, is_part_of_something, is_quantity, starts_with_digit,
};

use super::clean::{FEWEST_DIGITS, Span, extension, fold, fold_char, is_date, links};
use super::cleaner::Cleaner;
use super::number::Number;

/// The most words that one number is written in.
const MOST_WORDS: usize = 18;

impl Cleaner {
    /// The valid numbers in running text, each with where it stands, in order.
    pub fn find(&self, text: &str) -> Vec<(Range<usize>, Number<'_>)> {
        let (mut found, mut done) = (Vec::new(), 0);
        for link in links(text) {
            self.find_between_links(text, done..link.range.start, &mut found);
            done = link.range.end;
            found.extend(self.clean(&link.number).map(|number| (link.range, number)));
        }
        self.find_between_links(text, done..text.len(), &mut found);
        found
    }

    fn find_between_links<'a>(
        &'a self,
        text: &str,
        part: Range<usize>,
        found: &mut Vec<(Range<usize>, Number<'a>)>,
    ) {
        let original = &text[part.clone()];
        let folded = fold(original);
        let mut places = Unfolder { original, at: 0, folded_at: 0 };
        let mut done = 0;
        while let Some(whole) = Span::next(&folded, done) {
            done = whole.end;
            let whole = without_outer_brackets(&folded, whole);
            if whole.written.digits.len() >= FEWEST_DIGITS {
                for (span, number) in self.numbers_in(&folded, &whole) {
                    let (start, end) = (places.unfold(span.start), places.unfold(span.end));
                    found.push((part.start + start..part.start + end, number));
                    done = done.max(span.end);
                }
            }
        }
    }

    /// A span may hold several numbers, or a number and other figures, with spaces between them.
    fn numbers_in(&self, text: &str, whole: &Span) -> Vec<(Span, Number<'_>)> {
        let words = words(text, whole);
        let (mut found, mut first, mut may_start) = (Vec::new(), 0, true);
        while let Some(word) = words.get(first) {
            let is_date = |word: &Range<usize>| is_date(&text[word.clone()]) && !whole.written.plus;
            // A number does not start in the middle of a row of figures, such as a card's.
            let stands_out = text[word.clone()].contains(['(', '-']) || word.len() >= FEWEST_DIGITS;
            let most = words[first..].iter().take(MOST_WORDS).take_while(|w| !is_date(w)).count();
            let longest =
                (first..first + most).rev().filter(|_| may_start || stands_out).find_map(|last| {
                    let span = Span::at(&text[..words[last].end], word.start);
                    Some((last, self.accept(text, span, last + 1 < words.len())?))
                });
            may_start = longest.is_some() || is_date(word);
            first = longest.as_ref().map_or(first, |(last, _)| *last) + 1;
            found.extend(longest.map(|(_, number)| number));
        }
        found
    }

    /// The number at `span`, if it is valid and nothing says that it is something else.
    /// It is `cut_short` if more figures follow it.
    fn accept(&self, text: &str, mut span: Span, cut_short: bool) -> Option<(Span, Number<'_>)> {
        if span.written.digits.len() < FEWEST_DIGITS {
            return None;
        }
        let bare = span;
        let after = &text[span.end..];
        // In running text, a comma before digits is no pause.
        let is_next_figure = after.strip_prefix([',', ';']).is_some_and(starts_with_digit);
        if let Some((digits, length)) = extension(after).filter(|_| !is_next_figure) {
            (span.written.extension, span.end) = (digits, span.end + length);
        }
        let number = self.resolve(&span.written)?;
        let is_plausible = !is_part_of_something(text, &span)
            && !is_quantity(text, &bare)
            && (span.written.plus
                || !is_other_figure(text, &bare, cut_short)
                    && has_telling_shape(&bare, &number, self.region));
        is_plausible.then_some((span, number))
    }
}

/// Turns places in a folded text back into places in the original. They must come in order.
struct Unfolder<'a> {
    original: &'a str,
    at: usize,
    folded_at: usize,
}

impl Unfolder<'_> {
    fn unfold(&mut self, place: usize) -> usize {
        for c in self.original[self.at..].chars() {
            if self.folded_at >= place {
                break;
            }
            self.at += c.len_utf8();
            self.folded_at += fold_char(c).map_or(0, char::len_utf8);
        }
        self.at
    }
}

/// In `Anna (+7 903 123 45 67)`, the brackets belong to the sentence.
fn without_outer_brackets(text: &str, span: Span) -> Span {
    match text[span.start..span.end].strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
        Some(inside) if !inside.contains(')') => Span::at(&text[..span.end - 1], span.start + 1),
        _ => span,
    }
}

/// The parts of `span` between spaces, without those that are only a dash or the like.
fn words(text: &str, span: &Span) -> Vec<Range<usize>> {
    let mut start = span.start;
    let words = text[span.start..span.end].split(' ').map(|word| {
        start += word.len() + 1;
        start - word.len() - 1..start - 1
    });
    words
        .filter(|word| {
            text[word.clone()].contains(|c: char| c.is_ascii_digit() || c == '+' || c == '(')
        })
        .collect()
}
