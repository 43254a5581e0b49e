//! Pulls numbers out of running text, and leaves dates, prices and card numbers alone.

pub(super) mod other_figures;

use std::ops::Range;

use other_figures::{has_telling_shape, is_other_figure, is_part_of_something, is_quantity};

use super::locate;
use super::locate::ending::{LOOKAHEAD, first_of_several, resolve_span, without_next_figure};
use super::locate::letters::with_letters;
use super::number::Number;
use super::reader::Reader;
use super::text::{
    ExtensionKind, MIN_DIGITS, Span, fold, fold_char, glued_after, is_date, links, range_in,
    starts_with_digit, with_extension,
};

/// The most words that one number is written in.
const MAX_WORDS: usize = 18;

type Found<'a> = Vec<(Range<usize>, Number<'a>)>;

pub(super) fn find<'a>(text: &str, reader: &Reader<'a>) -> Found<'a> {
    let (mut found, mut done) = (Vec::new(), 0);
    for link in links(text) {
        find_between_links(reader, text, done..link.range.start, &mut found);
        done = link.range.end;
        if !link.number.is_empty() {
            let number = locate::clean(&text[link.range.clone()], reader);
            found.extend(number.map(|number| (link.range, number)));
        }
    }
    find_between_links(reader, text, done..text.len(), &mut found);
    found
}

fn find_between_links<'a>(
    reader: &Reader<'a>,
    text: &str,
    part: Range<usize>,
    found: &mut Found<'a>,
) {
    let original = &text[part.clone()];
    let text = &*fold(original);
    // Turns places in the folded text back into places in the whole. They must come in order.
    let (mut rest, mut folded) = (original.chars(), 0);
    let mut unfold = |place| {
        while folded < place
            && let Some(c) = rest.next()
        {
            folded += fold_char(c).map_or(0, char::len_utf8);
        }
        part.end - rest.as_str().len()
    };
    let mut done = 0;
    while let Some(near) = Span::next_within(text, done, LOOKAHEAD) {
        // Only a slash or a trunk prefix shows that a row of figures is several numbers.
        let first = first_of_several(text, &near, reader)
            .filter(|first| text[first.end..].trim_start().starts_with(['/', '0', '(']))
            .filter(|first| accept(reader, text, *first, false).is_some());
        let whole = first.unwrap_or_else(|| Span::at(text, near.start));
        done = whole.end;
        let whole = without_outer_brackets(text, whole);
        let spelled =
            with_letters(text, &whole, reader).and_then(|span| accept(reader, text, span, false));
        let numbers = match spelled {
            Some(number) => vec![number],
            None if whole.written.digits.len() >= MIN_DIGITS => numbers_in(reader, text, &whole),
            None => continue,
        };
        for (span, number) in numbers {
            let range = unfold(span.start)..unfold(span.end);
            found.extend(reader.admit(number).map(|number| (range, number)));
            done = done.max(span.end);
        }
    }
}

/// A span may hold several numbers, or a number and other figures, with spaces between them.
fn numbers_in<'a>(reader: &Reader<'a>, text: &str, whole: &Span) -> Vec<(Span, Number<'a>)> {
    // A word that is only a dash or the like is left out.
    let is_figure = |word: &&str| word.contains(|c: char| c.is_ascii_digit() || "+(".contains(c));
    let words = text[whole.start..whole.end].split(' ').filter(is_figure);
    let words: Vec<Range<usize>> = words.map(|word| range_in(text, word)).collect();
    let (mut found, mut first, mut may_start) = (Vec::new(), 0, true);
    while let Some(word) = words.get(first) {
        let is_date = |word: &Range<usize>| is_date(&text[word.clone()]);
        // A number does not start in the middle of a row of figures, such as a card's.
        let stands_out = text[word.clone()].contains(['(', '-']) || word.len() >= MIN_DIGITS;
        // Just after a calling code, `01.23.45` is still a part of the number.
        let coded = if whole.written.plus && first == 0 { 3 } else { 0 };
        let figures = words[first..].iter().take(MAX_WORDS).enumerate();
        let most = figures.take_while(|(place, word)| *place < coded || !is_date(word)).count();
        let mut longest = None;
        for last in (first..first + most).rev().filter(|_| may_start || stands_out) {
            let span = Span::at(&text[..words[last].end], word.start);
            let shorter = without_next_figure(text, &span, reader);
            let cut_short = shorter.is_none() && last + 1 < words.len();
            longest = accept(reader, text, shorter.unwrap_or(span), cut_short).map(|n| (last, n));
            // Digits that touch a word may be the number's last ones, so it cannot end sooner.
            let is_glued =
                || glued_after(text, &span).is_some() && reader.resolve(&span.written).is_some();
            if longest.is_some() || is_glued() {
                break;
            }
        }
        may_start = longest.is_some() || is_date(word);
        first = longest.as_ref().map_or(first, |(last, _)| *last) + 1;
        found.extend(longest.map(|(_, number)| number));
    }
    found
}

/// The number at `bare`, if it is valid and nothing says that it is something else.
/// It is `cut_short` if more figures follow it.
fn accept<'a>(
    reader: &Reader<'a>,
    text: &str,
    bare: Span,
    cut_short: bool,
) -> Option<(Span, Number<'a>)> {
    if !bare.is_number(text) {
        return None;
    }
    // In running text, one comma before digits is no pause.
    let is_next_figure = text[bare.end..].strip_prefix([',', ';']).is_some_and(starts_with_digit);
    let extended = with_extension(text, bare, false);
    let is_dial_in = extended.written.extension.kind == ExtensionKind::DialIn;
    let span = if is_next_figure && !is_dial_in { bare } else { extended };
    let (span, number) = resolve_span(text, span, reader)?;
    let bare = if span.extension_length == 0 { span } else { bare };
    let is_plausible = !is_part_of_something(text, &span)
        && !is_quantity(text, &bare)
        && (span.written.plus
            || !is_other_figure(text, &bare, cut_short)
                && has_telling_shape(&bare, &number, reader.home));
    is_plausible.then_some((span, number))
}

/// In `Anna (+7 903 123 45 67)`, the brackets belong to the sentence.
fn without_outer_brackets(text: &str, span: Span) -> Span {
    match text[span.start..span.end].strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
        Some(inside) if !inside.contains(')') => Span::at(&text[..span.end - 1], span.start + 1),
        _ => span,
    }
}
