//! What follows a number as its extension: ` x136`, `;ext=12`, ` (доб. 100)`.

use crate::numbers::digits::Digits;

const MOST_DIGITS: usize = 9;
/// More after a bare pause are another number.
const MOST_DIGITS_AFTER_PAUSE: usize = 6;

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "x", "ex", "xt", "xtn", "ext", "extn", "extension", "extensión", "int", "interno", "intern",
    "anexo", "ramal", "poste", "dw", "durchwahl", "app", "tst", "toestel", "wew", "dahili",
    "д", "доб", "доп", "добавочный", "вн", "внутр", "внутренний", "дод", "х",
    "内线", "内線", "內線", "分机", "分機", "转", "轉", "내선", "داخلی", "تحويلة",
];

/// The extension that `after`, the folded text after a number, begins with, and its length there.
pub(crate) fn extension(after: &str) -> Option<(Digits, usize)> {
    let marked = after.trim_start_matches([' ', ',', ';', '-', '/', '(', '[']);
    let lead = &after[..after.len() - marked.len()];
    let (word, rest) =
        marked.split_at(marked.find(|c: char| !c.is_alphabetic()).unwrap_or(marked.len()));
    let is = |known: &str| word.chars().flat_map(char::to_lowercase).eq(known.chars());
    let is_pause = lead.is_empty() && (is("p") || is("w"));
    let (rest, most) = if is_pause || WORDS.iter().any(|known| is(known)) {
        (rest.trim_start_matches([' ', '.', ':', '=', '#', '№', '-']), MOST_DIGITS)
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
    let digits = Digits::of(text);
    let goes_on = tail.starts_with(char::is_alphanumeric)
        || word.is_empty()
            && tail.starts_with([' ', '.', '/', ':'])
            && tail[1..].starts_with(|c: char| c.is_ascii_digit() || c == '(');
    let tail = tail.strip_prefix('#').unwrap_or(tail);
    let tail = tail.strip_prefix([')', ']']).filter(|_| lead.contains(['(', '['])).unwrap_or(tail);
    ((1..=most).contains(&digits.len()) && !goes_on).then_some((digits, after.len() - tail.len()))
}
