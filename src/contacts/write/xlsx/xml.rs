//! XML as events with their places, so that all around a change can be copied as it is.

use std::borrow::Cow;
use std::ops::Range;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use crate::contacts::workbook::damaged;
use crate::input::Error;

pub(super) struct Scanner<'x> {
    reader: Reader<&'x [u8]>,
}

pub(super) enum Markup<'x> {
    /// An opening tag, and whether it closes itself.
    Open(BytesStart<'x>, bool),
    Close,
    Other,
}

impl<'x> Scanner<'x> {
    pub fn new(xml: &'x str) -> Self {
        Self { reader: Reader::from_str(xml) }
    }

    pub fn position(&self) -> usize {
        self.reader.buffer_position() as usize
    }

    pub fn next(&mut self) -> Result<Option<(Markup<'x>, Range<usize>)>, Error> {
        let start = self.position();
        let markup = match self.reader.read_event().map_err(damaged)? {
            Event::Start(tag) => Markup::Open(tag, false),
            Event::Empty(tag) => Markup::Open(tag, true),
            Event::End(_) => Markup::Close,
            Event::Eof => return Ok(None),
            _ => Markup::Other,
        };
        Ok(Some((markup, start..self.position())))
    }

    pub fn next_opening(&mut self) -> Result<Option<BytesStart<'x>>, Error> {
        while let Some((markup, _)) = self.next()? {
            if let Markup::Open(tag, _) = markup {
                return Ok(Some(tag));
            }
        }
        Ok(None)
    }

    /// Passes over the rest of an element that was just opened, and returns where its content is.
    pub fn finish(&mut self, tag: &BytesStart, is_closed: bool) -> Result<Range<usize>, Error> {
        if is_closed {
            return Ok(0..0);
        }
        let content = self.reader.read_to_end(tag.name()).map_err(damaged)?;
        Ok(content.start as usize..content.end as usize)
    }
}

/// By its name without any prefix.
pub(super) fn attribute<'t>(tag: &'t BytesStart, name: &str) -> Option<Cow<'t, str>> {
    let mut attributes = tag.attributes();
    let found = attributes
        .with_checks(false)
        .flatten()
        .find(|found| found.key.local_name().as_ref() == name)?;
    match found.value {
        Cow::Borrowed(value) => unescape(value).ok(),
        Cow::Owned(value) => Some(unescape(&value).ok()?.into_owned().into()),
    }
}

/// Writes an opening tag again. Each of `changes` sets an attribute, or removes it with `None`.
pub(super) fn write_tag(
    tag: &BytesStart,
    is_closed: bool,
    changes: &[(&str, Option<&str>)],
    out: &mut String,
) {
    out.extend(["<", tag.name().0]);
    for (name, value) in changes.iter().filter_map(|&(name, value)| Some((name, value?))) {
        out.extend([" ", name, "=\"", value, "\""]);
    }
    for kept in tag.attributes().with_checks(false).flatten() {
        if !changes.iter().any(|(name, _)| *name == kept.key.0) {
            let quote = if kept.value.contains('"') { "'" } else { "\"" };
            out.extend([" ", kept.key.0, "=", quote, &kept.value, quote]);
        }
    }
    out.push_str(if is_closed { "/>" } else { ">" });
}

/// `x:` of `x:row`, which some programs write.
pub(super) fn prefix<'t>(tag: &'t BytesStart) -> &'t str {
    let name = tag.name().0;
    &name[..name.find(':').map_or(0, |colon| colon + 1)]
}
