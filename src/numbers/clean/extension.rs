//! What follows a number as its extension: ` x136`, `;ext=12`, ` (доб. 100)`.

use super::span::Span;
use crate::numbers::digits::DigitString;

const MOST_DIGITS: usize = 9;
/// After `ext`, and in the code of a conference call.
const MOST_DIGITS_IN_CODE: usize = 18;
/// More after a bare pause are another number.
const MOST_DIGITS_AFTER_PAUSE: usize = 6;

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "x", "ex", "xt", "xtn", "ext", "extn", "extension", "extensión", "int", "interno", "intern",
    "anexo", "ramal", "poste", "dw", "durchwahl", "app", "tst", "toestel", "wew", "dahili",
    "д", "доб", "доп", "добавочный", "вн", "внутр", "внутренний", "дод", "х",
    "内线", "内線", "內線", "分机", "分機", "转", "轉", "내선", "داخلی", "تحويلة",
];

/// The digits that are dialled once the call is answered.
#[derive(Clone, Copy, Default)]
pub(crate) struct Extension {
    pub digits: DigitString,
    /// It was written for a phone to dial by itself: `,,123456#`.
    pub is_dial_in: bool,
}

/// `span` with the extension that follows it in the folded `text`, if one does.
pub(crate) fn with_extension(text: &str, mut span: Span) -> Span {
    if let Some((extension, length)) = dial_in(text, &span).or_else(|| extension(&text[span.end..]))
    {
        span.written.extension = extension;
        (span.end, span.extension_length) = (span.end + length, length);
    }
    span
}

/// The code after two pauses or more, or before a closing `#`, and its length in the text.
fn dial_in(text: &str, span: &Span) -> Option<(Extension, usize)> {
    let after = &text[span.end..];
    let paused = after.trim_start_matches(' ').strip_prefix([',', ';'])?;
    let code = paused.trim_start_matches([',', ';', ' ']);
    let pauses = 1 + paused[..paused.len() - code.len()].matches([',', ';']).count();
    let run = code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
    let is_closed = run.starts_with('#');
    let rest =
        if is_closed { &run[1..] } else { code.trim_start_matches(|c: char| c.is_ascii_digit()) };
    let digits = DigitString::of(&code[..code.len() - rest.len()]);
    // In a row of a table, two commas are an empty cell, and another number may follow them.
    let number = &span.written.digits;
    let is_cell = || {
        text[..span.start].ends_with([',', ';'])
            || rest.trim_start().starts_with(|c: char| c.is_ascii_digit() || ",;-(".contains(c))
            || digits.len() == number.len() && digits.first() == number.first()
    };
    let is_code = is_closed || pauses > 1 && paused.starts_with(',') && !is_cell();
    (is_code && (1..=MOST_DIGITS_IN_CODE).contains(&digits.len()))
        .then_some((Extension { digits, is_dial_in: is_closed }, after.len() - rest.len()))
}

/// The extension that `after` begins with, and its length there.
fn extension(after: &str) -> Option<(Extension, usize)> {
    let marked = after.trim_start_matches([' ', ',', ';', '-', '/', '(', '[']);
    let lead = &after[..after.len() - marked.len()];
    let (word, rest) =
        marked.split_at(marked.find(|c: char| !c.is_alphabetic()).unwrap_or(marked.len()));
    let is = |known: &str| word.chars().flat_map(char::to_lowercase).eq(known.chars());
    let is_pause = lead.is_empty() && (is("p") || is("w"));
    let (rest, most) = if is_pause || WORDS.iter().any(|known| is(known)) {
        let most = if is("ext") || is_pause { MOST_DIGITS_IN_CODE } else { MOST_DIGITS };
        (rest.trim_start_matches([' ', '.', ':', '=', '#', '№', '-']), most)
    } else if let Some(rest) = marked.strip_prefix(['#', '~']) {
        (rest.trim_start(), MOST_DIGITS_AFTER_PAUSE)
    } else if word.is_empty() && !lead.is_empty() && lead.bytes().all(|b| matches!(b, b',' | b';'))
    {
        // A phone stores a pause as a comma, and a wait as a semicolon.
        (rest, MOST_DIGITS_AFTER_PAUSE)
    } else {
        return None;
    };
    let length = rest.find(|c: char| !c.is_ascii_digit() && c != '-').unwrap_or(rest.len());
    let (text, tail) = rest.split_at(rest[..length].trim_end_matches('-').len());
    let digits = DigitString::of(text);
    let goes_on = tail.starts_with(char::is_alphanumeric)
        || word.is_empty()
            && tail.starts_with([' ', '.', '/', ':'])
            && tail[1..].starts_with(|c: char| c.is_ascii_digit() || c == '(');
    let tail = tail.strip_prefix('#').unwrap_or(tail);
    let tail = tail.strip_prefix([')', ']']).filter(|_| lead.contains(['(', '['])).unwrap_or(tail);
    ((1..=most).contains(&digits.len()) && !goes_on)
        .then_some((Extension { digits, is_dial_in: false }, after.len() - tail.len()))
}
