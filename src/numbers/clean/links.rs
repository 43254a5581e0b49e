//! Numbers inside links (RFC 3966 `tel:`, SIP, messengers), and what web pages do to text.

use std::borrow::Cow;
use std::ops::Range;

use crate::input::percent_decoded;

/// Schemes that a number follows.
const SCHEMES: &[&str] =
    &["tel:", "callto:", "sms:", "smsto:", "fax:", "sip:", "sips:", "skype:", "facetime:"];
/// In a messenger's link, what the number follows. It is international, with or without a `+`.
const MESSENGERS: &[(&str, &str)] = &[
    ("wa.me/", "wa.me/"),
    ("whatsapp", "phone="),
    ("viber:", "number="),
    ("tg:", "phone="),
    ("t.me/", "t.me/+"),
    ("signal.me/", "#p/"),
];
const ENTITIES: &[(&str, &str)] =
    &[("nbsp", " "), ("thinsp", " "), ("ndash", "-"), ("mdash", "-"), ("shy", ""), ("plus", "+")];

pub(crate) struct Link {
    pub range: Range<usize>,
    /// The number as plain text. Empty for a link to anything else, whose digits mean nothing.
    pub number: String,
}

/// The links in `text` that must be unwrapped. A plain `tel:+7903…` need not: it reads as a label
/// and a number.
pub(crate) fn links(text: &str) -> impl Iterator<Item = Link> {
    let words = text.split(|c: char| c.is_whitespace() || matches!(c, '"' | '\'' | '<' | '>'));
    words.filter(|word| word.contains([':', '/', '%'])).filter_map(move |word| {
        let (offset, number) = unwrap_link(word)?;
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        Some(Link { range: start + offset..start + word.len(), number })
    })
}

/// Where in `word` a link starts, and its number.
fn unwrap_link(word: &str) -> Option<(usize, String)> {
    let lower = word.to_ascii_lowercase();
    let after = |mark: &str| lower.find(mark).map(|at| &word[at + mark.len()..]);
    let address = ["://", "www.", ".me/"].iter().filter_map(|mark| lower.find(mark)).min();
    let address =
        address.map(|at| lower[..at].trim_end_matches(|c: char| c.is_ascii_alphabetic()).len());
    if let Some((at, scheme)) = SCHEMES.iter().find_map(|s| Some((lower.find(s)?, s))) {
        let body = &word[at + scheme.len()..];
        let is_encoded = body.contains(['%', '?', '@', '=']) || body.starts_with("//");
        return is_encoded.then(|| (at, uri_number(body.trim_start_matches('/'))));
    }
    if let Some(at) = address {
        let mut bodies = MESSENGERS.iter().filter(|(host, _)| lower.contains(host));
        let body = bodies.find_map(|(_, mark)| after(mark)).map(uri_number).unwrap_or_default();
        let digits = body.trim_start_matches([' ', '+']);
        let is_number = digits.starts_with(|c: char| c.is_ascii_digit());
        return Some((at, if is_number { format!("+{digits}") } else { String::new() }));
    }
    lower.starts_with("%2b").then(|| (0, percent_decoded(word)))
}

/// `7042;phone-context=+1-555;ext=2?body=…` as `+1-555 7042 ext. 2`.
fn uri_number(body: &str) -> String {
    let body = percent_decoded(body.split(['?', '&', '@', '/']).next().unwrap_or_default());
    let mut parts = body.split(';');
    let mut number = parts.next().unwrap_or_default().to_owned();
    for (name, value) in parts.filter_map(|parameter| parameter.split_once('=')) {
        if name.eq_ignore_ascii_case("ext") {
            number = format!("{number} ext. {value}");
        } else if name.eq_ignore_ascii_case("phone-context")
            && value.starts_with('+')
            && !number.starts_with('+')
        {
            number = format!("{value} {number}");
        }
    }
    number
}

/// `text` with each link replaced by its number, and each HTML entity by its character.
pub(super) fn unwrapped(text: &str) -> Cow<'_, str> {
    if !text.contains([':', '/', '%', '&']) {
        return text.into();
    }
    let (mut plain, mut done) = (String::new(), 0);
    for Link { range, number } in links(text) {
        push_without_entities(&text[done..range.start], &mut plain);
        plain.extend(["link: ", &number]);
        done = range.end;
    }
    push_without_entities(&text[done..], &mut plain);
    plain.into()
}

fn push_without_entities(text: &str, out: &mut String) {
    let mut pieces = text.split('&');
    out.extend(pieces.next());
    for piece in pieces {
        let decoded = piece.split_once(';').and_then(|(name, rest)| Some((entity(name)?, rest)));
        match decoded {
            Some((character, rest)) => out.extend([&character, rest]),
            None => out.extend(["&", piece]),
        }
    }
}

fn entity(name: &str) -> Option<String> {
    let Some(number) = name.strip_prefix('#') else {
        return ENTITIES.iter().find(|(known, _)| *known == name).map(|(_, text)| (*text).into());
    };
    let (digits, radix) = number.strip_prefix(['x', 'X']).map_or((number, 10), |hex| (hex, 16));
    char::from_u32(u32::from_str_radix(digits, radix).ok()?).map(String::from)
}
