//! Numbers inside links (RFC 3966 `tel:`, SIP, messengers), and addresses that hold none.

use std::ops::Range;

use super::{range_in, starts_with_digit};
use crate::input::percent_decoded;

/// Schemes that a number follows.
pub(crate) const SCHEMES: &[&str] =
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
/// What follows the `@` in a WhatsApp id that is a phone number.
const WHATSAPP_PHONES: [&str; 2] = ["s.whatsapp.net", "c.us"];
/// The same for ids that only look like one. Any name with a dot in it is such a name too.
const WHATSAPP_OTHERS: [&str; 4] = ["lid", "broadcast", "newsletter", "bot"];

/// What limits how a number can be written in its place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wrapping {
    /// It follows a scheme such as `tel:`.
    Uri,
    /// It is in a messenger's link or id, where it may need no `+`.
    Messenger,
    /// The same for WhatsApp, whose ids may hold a number's old form.
    WhatsApp,
    /// It is an e-mail address or an account's id, and no number.
    Address,
}

pub(crate) struct Link {
    pub range: Range<usize>,
    /// The number as plain text. Empty for a link to anything else, whose digits mean nothing.
    pub number: String,
    /// Where the number stands, without its extension.
    pub digits: Range<usize>,
    pub wrapping: Wrapping,
}

/// The links in `text` that must be unwrapped. A plain `tel:+7903…` need not: it reads as a label
/// and a number.
pub(crate) fn links(text: &str) -> Vec<Link> {
    let mut found = Vec::new();
    let words = text.split(|c: char| c.is_whitespace() || matches!(c, '"' | '\'' | '<' | '>'));
    for word in words.filter(|word| word.contains([':', '/', '%', '@'])) {
        let start = range_in(text, word).start;
        let moved = |range: Range<usize>| start + range.start..start + range.end;
        for link in unwrap_link(word).map_or_else(|| addresses(word), |link| vec![link]) {
            found.push(Link { range: moved(link.range), digits: moved(link.digits), ..link });
        }
    }
    found
}

/// The link that `word` ends with.
fn unwrap_link(word: &str) -> Option<Link> {
    let lower = word.to_ascii_lowercase();
    let link = |start: usize, body: usize, number, wrapping| Link {
        range: start..word.len(),
        number,
        digits: body..body + encoded_length(&word[body..]),
        wrapping,
    };
    if let Some((at, scheme)) = SCHEMES.iter().find_map(|s| Some((lower.find(s)?, s))) {
        let after = &word[at + scheme.len()..];
        let is_encoded = after.contains(['%', '?', '@', '=']) || after.starts_with("//");
        let body = after.trim_start_matches('/');
        return is_encoded
            .then(|| link(at, word.len() - body.len(), uri_number(body), Wrapping::Uri));
    }
    if let Some(at) = ["://", "www.", ".me/"].iter().filter_map(|mark| lower.find(mark)).min() {
        let start = lower[..at].trim_end_matches(|c: char| c.is_ascii_alphabetic()).len();
        let mut known = MESSENGERS.iter().filter(|(host, _)| lower.contains(host));
        let body =
            known.find_map(|(_, mark)| Some(lower.find(mark)? + mark.len())).unwrap_or(word.len());
        let number = uri_number(&word[body..]);
        let digits = number.trim_start_matches([' ', '+']);
        let number = if starts_with_digit(digits) { format!("+{digits}") } else { String::new() };
        let is_whatsapp = lower.contains("wa.me/") || lower.contains("whatsapp");
        let wrapping = if is_whatsapp { Wrapping::WhatsApp } else { Wrapping::Messenger };
        return Some(link(start, body, number, wrapping));
    }
    lower.starts_with("%2b").then(|| link(0, 0, percent_decoded(word), Wrapping::Uri))
}

/// The length of the percent-encoded number that `body` begins with.
fn encoded_length(body: &str) -> usize {
    let (bytes, mut at, mut end) = (body.as_bytes(), 0, 0);
    loop {
        match bytes[at..] {
            [b'0'..=b'9', ..] => (at, end) = (at + 1, at + 1),
            [b'+' | b'-' | b'.' | b'(' | b')', ..] => at += 1,
            [b'%', b'2', b'0' | b'8' | b'9' | b'B' | b'b' | b'D' | b'd', ..] => at += 3,
            _ => return end,
        }
    }
}

/// The e-mail addresses and WhatsApp ids in `word`.
fn addresses(word: &str) -> Vec<Link> {
    let mut found: Vec<Link> = Vec::new();
    for (at, _) in word.match_indices('@') {
        let done = found.last().map_or(0, |last| last.range.end);
        let is_in_name = |c: char| c.is_ascii_alphanumeric() || ".-".contains(c);
        let host = word[at + 1..].split(|c| !is_in_name(c)).next().unwrap_or_default();
        let host = host.trim_end_matches('.').to_ascii_lowercase();
        let is_phone = WHATSAPP_PHONES.contains(&host.as_str());
        let is_whatsapp = is_phone || WHATSAPP_OTHERS.contains(&host.as_str());
        // The number of a device follows a colon.
        let is_in_user = |c: char| match is_whatsapp {
            true => c.is_ascii_digit() || ":+".contains(c),
            false => host.contains('.') && (is_in_name(c) || "_+".contains(c)),
        };
        let before = &word[done..at];
        let user = before[before.trim_end_matches(is_in_user).len()..].trim_start_matches(':');
        if user.is_empty() || user.starts_with('+') && !is_whatsapp {
            continue;
        }
        let (start, digits) = (at - user.len(), user.split(':').next().unwrap_or_default());
        let (number, wrapping) = match is_phone {
            true => (format!("+{}", digits.trim_start_matches('+')), Wrapping::WhatsApp),
            false => (String::new(), Wrapping::Address),
        };
        let range = start..at + 1 + host.len();
        found.push(Link { range, number, digits: start..start + digits.len(), wrapping });
    }
    found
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
