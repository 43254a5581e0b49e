//! A text without its links, HTML entities and unusual characters, and the way back to the original.

use std::borrow::Cow;
use std::ops::Range;

use super::fold::{fold_char, is_folded};
use super::links::{Link, links};

const ENTITIES: &[(&str, char)] = &[
    ("nbsp", ' '),
    ("thinsp", ' '),
    ("ndash", '-'),
    ("mdash", '-'),
    ("shy", '\u{ad}'),
    ("plus", '+'),
];

/// In bytes, with its `&` and `;`.
const MAX_ENTITY_BYTES: usize = 10;

/// A stretch of the folded text, and the stretch of the original that it stands for.
struct Change {
    folded: Range<usize>,
    original: Range<usize>,
}

#[derive(Default)]
pub(crate) struct Folded<'a> {
    pub text: Cow<'a, str>,
    /// In order.
    changes: Vec<Change>,
    /// In order, with their ranges in the original.
    pub links: Vec<Link>,
}

impl<'a> Folded<'a> {
    /// Each link is replaced by a label and its number.
    pub fn of(original: &'a str) -> Self {
        let links = links(original);
        if links.is_empty() && is_folded(original) && !original.contains('&') {
            return Self { text: original.into(), ..Self::default() };
        }
        let (mut folded, mut done) = (Self::default(), 0);
        for link in &links {
            folded.push_text(original, done..link.range.start);
            let number = "link: ".chars().chain(link.number.chars().filter_map(fold_char));
            folded.push_change(number, link.range.clone());
            done = link.range.end;
        }
        folded.push_text(original, done..original.len());
        Self { links, ..folded }
    }

    fn push_text(&mut self, original: &str, Range { mut start, end }: Range<usize>) {
        while let Some(first) = original[start..end].chars().next() {
            let (c, length) = entity(&original[start..end]).unwrap_or((first, first.len_utf8()));
            match fold_char(c) {
                Some(plain) if plain.len_utf8() == length => self.text.to_mut().push(plain),
                plain => self.push_change(plain.into_iter(), start..start + length),
            }
            start += length;
        }
    }

    fn push_change(&mut self, characters: impl Iterator<Item = char>, original: Range<usize>) {
        let start = self.text.len();
        self.text.to_mut().extend(characters);
        self.changes.push(Change { folded: start..self.text.len(), original });
    }

    /// Where the character that starts at `place` started in the original.
    pub fn original_start(&self, place: usize) -> usize {
        match self.changes[..self.changes.partition_point(|c| c.folded.start <= place)].last() {
            Some(change) if place < change.folded.end => change.original.start,
            Some(change) => change.original.end + (place - change.folded.end),
            None => place,
        }
    }

    /// Where the character that ends at `place` ended in the original.
    #[cfg(feature = "cli")]
    pub fn original_end(&self, place: usize) -> usize {
        match self.changes[..self.changes.partition_point(|c| c.folded.start < place)].last() {
            Some(change) => change.original.end + place.saturating_sub(change.folded.end),
            None => place,
        }
    }

    /// The link that the character at `place` came from.
    pub fn link_at(&self, place: usize) -> Option<&Link> {
        let start = self.original_start(place);
        let link = self.links.get(self.links.partition_point(|link| link.range.end <= start))?;
        link.range.contains(&start).then_some(link)
    }
}

/// The character of the HTML entity that `text` begins with, and the entity's length.
fn entity(text: &str) -> Option<(char, usize)> {
    let end =
        text.strip_prefix('&')?.bytes().take(MAX_ENTITY_BYTES).position(|byte| byte == b';')?;
    let name = &text[1..end + 1];
    let c = match name.strip_prefix('#') {
        None => ENTITIES.iter().find(|(known, _)| *known == name)?.1,
        Some(number) => {
            let (digits, radix) =
                number.strip_prefix(['x', 'X']).map_or((number, 10), |hex| (hex, 16));
            char::from_u32(u32::from_str_radix(digits, radix).ok()?)?
        }
    };
    Some((c, end + 2))
}

/// Whether `text` holds digits that are meant as a phone number, valid or not.
#[cfg(feature = "cli")]
pub(crate) fn looks_like_number(text: &str) -> bool {
    let text = Folded::of(text).text;
    super::span::Span::all(&text, 0).any(|span| span.is_number(&text))
}
