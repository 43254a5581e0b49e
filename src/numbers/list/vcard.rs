//! vCard 2.1, 3.0 (RFC 2426) and 4.0 (RFC 6350): each `TEL`, with the card's name.

use encoding_rs::{Encoding, WINDOWS_1252};

use super::cell::take_cell;
use super::{Entry, Sink};
use crate::input::hex_decoded;

/// The rest of a longer property is dropped. Only pictures and sounds are that long.
const MOST_PROPERTY_BYTES: usize = 64 << 10;
/// In 2.1, a card may hold its agent's. More than that are cards whose ends are missing.
const MOST_NESTED: usize = 2;

#[derive(Default)]
pub(super) struct Cards {
    /// The cards that have begun, innermost last.
    open: Vec<Card>,
    /// The current property, unfolded so far, and its first line.
    property: String,
    line: usize,
    /// Its value is quoted-printable, where a line that ends in `=` goes on in the next.
    is_encoded: bool,
}

#[derive(Default)]
struct Card {
    /// From `FN`, `N` and `ORG`, in the order in which they are preferred.
    names: [String; 3],
    /// A name may follow its numbers, so they wait for the end of the card.
    numbers: Vec<(usize, String)>,
    is_version_2: bool,
    agent_follows: bool,
}

pub(super) fn is_begin(line: &str) -> bool {
    line.trim().eq_ignore_ascii_case("BEGIN:VCARD")
}

fn is_end(line: &str) -> bool {
    line.trim().eq_ignore_ascii_case("END:VCARD")
}

impl Cards {
    pub fn feed(&mut self, line: usize, text: &str, sink: &mut impl Sink) {
        let is_boundary = is_begin(text) || is_end(text);
        if !is_boundary && self.is_encoded && self.property.trim_end().ends_with('=') {
            // RFC 2045 allows padding after the `=`.
            self.property.truncate(self.property.trim_end().len() - 1);
            self.append(text);
        } else if let Some(rest) = text.strip_prefix([' ', '\t']).filter(|_| !is_boundary) {
            // 2.1 folds at a space and keeps it. Later versions add a space of their own.
            let keeps_space = self.open.last().is_some_and(|card| card.is_version_2);
            self.append(if keeps_space && !self.is_encoded { text } else { rest });
        } else {
            self.take_property();
            if is_begin(text) {
                let is_agent = self.open.last().is_some_and(|card| card.agent_follows);
                if !is_agent || self.open.len() >= MOST_NESTED {
                    self.end_card(sink);
                }
                self.open.push(Card::default());
            } else if is_end(text) {
                self.end_card(sink);
            } else {
                self.line = line;
                self.append(text);
                self.is_encoded = split(text).is_some_and(|(head, _)| is_quoted_printable(head));
            }
        }
    }

    /// Returns the form in words.
    pub fn finish(mut self, sink: &mut impl Sink) -> String {
        self.take_property();
        (0..self.open.len()).for_each(|_| self.end_card(sink));
        "contacts in vCard".into()
    }

    fn append(&mut self, text: &str) {
        if self.property.len() < MOST_PROPERTY_BYTES {
            self.property.push_str(text);
        }
    }

    fn take_property(&mut self) {
        if let Some((head, value)) = split(&self.property) {
            if self.open.is_empty() {
                self.open.push(Card::default());
            }
            if let Some(card) = self.open.last_mut() {
                card.set(self.line, head, value);
            }
        }
        self.property.clear();
        self.is_encoded = false;
    }

    fn end_card(&mut self, sink: &mut impl Sink) {
        let Some(card) = self.open.pop() else { return };
        let name = card.names.iter().map(String::as_str).find(|name| !name.is_empty());
        for (line, input) in &card.numbers {
            take_cell(Entry { line: *line, input, name }, sink);
        }
    }
}

impl Card {
    fn set(&mut self, line: usize, head: &str, value: &str) {
        // Apple groups a property with its label: `item1.TEL`.
        let name = head.split(';').next().and_then(|name| name.rsplit('.').next());
        let name = name.unwrap_or_default().trim().to_ascii_uppercase();
        let parts = || components(&decoded(head, value));
        let joined = |parts: &[String], order: &[usize]| {
            let parts = order.iter().filter_map(|&at| parts.get(at));
            parts.flat_map(|part| part.split_whitespace()).collect::<Vec<_>>().join(" ")
        };
        self.agent_follows = name == "AGENT";
        match name.as_str() {
            "VERSION" => self.is_version_2 = value.trim().starts_with('2'),
            "TEL" => self.numbers.push((line, parts().join(";"))),
            "FN" if self.names[0].is_empty() => self.names[0] = joined(&[parts().join(";")], &[0]),
            // Family name, given name, middle names.
            "N" => self.names[1] = joined(&parts(), &[1, 2, 0]),
            "ORG" => self.names[2] = joined(&parts(), &[0]),
            _ => {}
        }
    }
}

/// The name with its parameters, and the value. A quoted parameter may hold a colon.
fn split(property: &str) -> Option<(&str, &str)> {
    let mut quoted = false;
    property.split_once(|c| {
        quoted ^= c == '"';
        c == ':' && !quoted
    })
}

/// 2.1 allows the value without `ENCODING=`.
fn is_quoted_printable(head: &str) -> bool {
    head.split([';', '=']).any(|word| word.trim().eq_ignore_ascii_case("QUOTED-PRINTABLE"))
}

fn decoded(head: &str, value: &str) -> String {
    if !is_quoted_printable(head) {
        return value.to_owned();
    }
    let bytes = hex_decoded(value.trim_end_matches('='), b'=');
    let mut parameters = head.split(';').filter_map(|parameter| parameter.split_once('='));
    let charset = parameters.find(|(name, _)| name.eq_ignore_ascii_case("CHARSET"));
    match charset.and_then(|(_, label)| Encoding::for_label(label.trim_matches('"').as_bytes())) {
        Some(encoding) => encoding.decode(&bytes).0.into_owned(),
        None => String::from_utf8(bytes)
            .unwrap_or_else(|error| WINDOWS_1252.decode(error.as_bytes()).0.into_owned()),
    }
}

/// Splits at semicolons, and undoes the escapes.
fn components(value: &str) -> Vec<String> {
    let (mut parts, mut part, mut chars) = (Vec::new(), String::new(), value.chars());
    while let Some(c) = chars.next() {
        match c {
            ';' => parts.push(std::mem::take(&mut part)),
            '\\' => {
                part.extend(chars.next().map(|c| if matches!(c, 'n' | 'N') { '\n' } else { c }))
            }
            _ => part.push(c),
        }
    }
    parts.push(part);
    parts
}
