//! What follows a number as its extension: ` x136`, `;ext=12`, ` (доб. 100)`, or pauses and keys.

use super::is_one_of;
use super::span::Span;
use super::written::{Extension, ExtensionKind};
use crate::numbers::digits::DigitString;

const MAX_DIGITS: usize = 9;
/// After `ext`, and in the code of a conference call.
const MAX_DIGITS_IN_CODE: usize = 18;
/// More digits after one comma are another number.
const MAX_DIGITS_AFTER_PAUSE: usize = 6;
/// A phone stores a pause as `,` or `p`, and a wait for the user as `;` or `w`.
const PAUSE_MARKS: [char; 4] = [',', ';', 'p', 'w'];

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "x", "ex", "xt", "xtn", "ext", "extn", "extension", "extensión", "int", "interno", "intern",
    "anexo", "ramal", "poste", "dw", "durchwahl", "app", "tst", "toestel", "wew", "dahili",
    "д", "доб", "доп", "добавочный", "вн", "внутр", "внутренний", "дод", "х",
    "内线", "内線", "內線", "分机", "分機", "转", "轉", "내선", "داخلی", "تحويلة",
];

/// `span` with the extension that follows it in the folded `text`, if one does.
pub(crate) fn with_extension(text: &str, mut span: Span, is_dial_string: bool) -> Span {
    let found = pauses(text, &span, is_dial_string).or_else(|| labelled(&text[span.end..]));
    if let Some((extension, length)) = found {
        span.written.extension = extension;
        (span.end, span.extension_length) = (span.end + length, length);
    }
    span
}

/// The pauses after `span` with the keys that they dial, and their length in the text.
fn pauses(text: &str, span: &Span, is_dial_string: bool) -> Option<(Extension, usize)> {
    let mut extension = Extension { kind: ExtensionKind::Pause, ..Extension::default() };
    let mut rest = &text[span.end..];
    while let Some((marks, keys, after)) = next_pause(rest) {
        let (digits, is_closed) = (DigitString::of(keys), keys.ends_with('#'));
        // In a row of a table, two commas are an empty cell, and another number may follow them.
        let number = &span.written.digits;
        let is_cell = || {
            text[..span.start].ends_with([',', ';'])
                || after
                    .trim_start()
                    .starts_with(|c: char| c.is_ascii_digit() || ",;-(".contains(c))
                || digits.len() == number.len() && digits.first() == number.first()
        };
        let is_dialled = match marks {
            _ if marks.contains(char::is_alphabetic) => !marks.contains(' '),
            _ if is_closed || marks.contains(",,") && !is_cell() => true,
            // One or two digits may be the end of another number: `123-45-67, 68`.
            _ if marks.contains(' ') => after.is_empty() && (3..=5).contains(&digits.len()),
            _ => is_dial_string || digits.len() <= MAX_DIGITS_AFTER_PAUSE,
        };
        let goes_on = after.starts_with(char::is_alphanumeric) && next_pause(after).is_none()
            || !is_closed && !is_dial_string && continues_figure(after);
        if !is_dialled || goes_on {
            break;
        }
        // What follows the first `#` is a passcode, which tells no two calls apart.
        if extension.kind == ExtensionKind::Pause {
            let room = MAX_DIGITS_IN_CODE - extension.digits.len();
            extension.digits.push_run(&digits[..digits.len().min(room)]);
        }
        if is_closed {
            extension.kind = ExtensionKind::DialIn;
        }
        rest = after;
    }
    let length = text.len() - rest.len() - span.end;
    (length > 0).then_some((extension, length))
}

/// The pause marks that `text` begins with, the keys after them, and the rest.
fn next_pause(text: &str) -> Option<(&str, &str, &str)> {
    let is_mark = |c: char| c == ' ' || PAUSE_MARKS.contains(&c.to_ascii_lowercase());
    let (marks, rest) = text.split_at(text.find(|c| !is_mark(c))?);
    // Only a code that ends in `#` may have spaces in it.
    let closed = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
    let after = if closed.starts_with('#') { closed } else { rest };
    let after = after.trim_start_matches(|c: char| c.is_ascii_digit() || c == '*' || c == '#');
    let keys = &rest[..rest.len() - after.len()];
    (!marks.trim().is_empty() && !keys.is_empty()).then_some((marks, keys, after))
}

fn continues_figure(text: &str) -> bool {
    let rest = text.strip_prefix([' ', '.', '/', ':', '-']);
    rest.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit() || c == '('))
}

/// The extension that `after` begins with, after a word or `#`, and its length there.
fn labelled(after: &str) -> Option<(Extension, usize)> {
    let marked = after.trim_start_matches([' ', ',', ';', '-', '/', '(', '[']);
    let lead = &after[..after.len() - marked.len()];
    let (word, rest) =
        marked.split_at(marked.find(|c: char| !c.is_alphabetic()).unwrap_or(marked.len()));
    let (rest, most) = if !word.is_empty() && is_one_of(word, WORDS) {
        let most = if word.eq_ignore_ascii_case("ext") { MAX_DIGITS_IN_CODE } else { MAX_DIGITS };
        (rest.trim_start_matches([' ', '.', ':', '=', '#', '№', '-']), most)
    } else {
        (marked.strip_prefix('#')?.trim_start(), MAX_DIGITS_AFTER_PAUSE)
    };
    let length = rest.find(|c: char| !c.is_ascii_digit() && c != '-').unwrap_or(rest.len());
    let (text, tail) = rest.split_at(rest[..length].trim_end_matches('-').len());
    // Russians write 1234 as `12-34`, while `x101-105` is a range, of which the first counts.
    let is_range =
        |(from, to): &(&str, &str)| word.is_ascii() && from.len() == to.len() && from < to;
    let digits =
        DigitString::of(text.split_once('-').filter(is_range).map_or(text, |range| range.0));
    let kind = if text.contains('-') { ExtensionKind::Dashed } else { ExtensionKind::Labelled };
    let goes_on =
        tail.starts_with(char::is_alphanumeric) || word.is_empty() && continues_figure(tail);
    let tail = tail.strip_prefix('#').unwrap_or(tail);
    let tail = tail.strip_prefix([')', ']']).filter(|_| lead.contains(['(', '['])).unwrap_or(tail);
    ((1..=most).contains(&digits.len()) && !goes_on)
        .then_some((Extension { digits, kind }, after.len() - tail.len()))
}
