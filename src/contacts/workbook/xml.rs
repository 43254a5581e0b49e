//! XML as tags with their places, so that all around a change can be copied as it is.

use std::borrow::Cow;
use std::ops::Range;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::limits::{MAX_CELL_BYTES, damaged, too_long};
use crate::input::Error;

pub(crate) struct Scanner<'x> {
    xml: &'x str,
    reader: Reader<&'x [u8]>,
    /// Where the last closing tag starts.
    pub closing: usize,
}

/// An opening tag.
pub(crate) struct Tag<'x> {
    start: BytesStart<'x>,
    /// It closes itself, as `<c/>` does.
    pub is_empty: bool,
    pub place: Range<usize>,
}

pub(super) enum Markup<'x> {
    Open(Tag<'x>),
    Text(Cow<'x, str>),
    Close,
    End,
}

impl<'x> Scanner<'x> {
    pub fn new(xml: &'x str) -> Self {
        Self { xml, reader: Reader::from_str(xml), closing: 0 }
    }

    pub fn position(&self) -> usize {
        self.reader.buffer_position() as usize
    }

    pub(super) fn next(&mut self) -> Result<Markup<'x>, Error> {
        let from = self.position();
        let event = self.reader.read_event().map_err(damaged)?;
        let place = from..self.position();
        let raw = self.xml.get(place.clone()).unwrap_or_default();
        Ok(match event {
            Event::Start(start) => Markup::Open(Tag { start, is_empty: false, place }),
            Event::Empty(start) => Markup::Open(Tag { start, is_empty: true, place }),
            Event::End(_) => {
                self.closing = from;
                Markup::Close
            }
            Event::Text(_) => Markup::Text(raw.into()),
            Event::GeneralRef(_) => Markup::Text(unescape(raw).map_err(damaged)?),
            Event::CData(text) => Markup::Text(text.into_inner()),
            Event::Eof => Markup::End,
            _ => Markup::Text("".into()),
        })
    }

    /// The next opening tag at any depth.
    pub fn next_tag(&mut self) -> Result<Option<Tag<'x>>, Error> {
        loop {
            match self.next()? {
                Markup::Open(tag) => return Ok(Some(tag)),
                Markup::End => return Ok(None),
                _ => {}
            }
        }
    }

    /// The next child of `parent`. The caller has read the one before it to its end.
    pub fn child(&mut self, parent: &Tag) -> Result<Option<Tag<'x>>, Error> {
        if parent.is_empty {
            return Ok(None);
        }
        loop {
            match self.next()? {
                Markup::Open(tag) => return Ok(Some(tag)),
                Markup::Text(_) => {}
                Markup::Close => return Ok(None),
                Markup::End => return Err(cut_short()),
            }
        }
    }

    /// Passes over the rest of an element that was just opened.
    pub fn skip(&mut self, tag: &Tag) -> Result<(), Error> {
        if !tag.is_empty {
            self.closing = self.reader.read_to_end(tag.start.name()).map_err(damaged)?.end as usize;
        }
        Ok(())
    }

    /// Reads an element that was just opened, and adds its own text to a cell's `value`.
    pub fn text(&mut self, tag: &Tag, value: &mut String) -> Result<(), Error> {
        if tag.is_empty {
            return Ok(());
        }
        loop {
            match self.next()? {
                Markup::Text(text) if value.len() + text.len() > MAX_CELL_BYTES => {
                    return Err(too_long("a cell", MAX_CELL_BYTES));
                }
                Markup::Text(text) => value.push_str(&text),
                Markup::Open(inner) => self.skip(&inner)?,
                Markup::Close => return Ok(()),
                Markup::End => return Err(cut_short()),
            }
        }
    }
}

pub(super) fn cut_short() -> Error {
    damaged("a part ends too early")
}

impl Tag<'_> {
    /// Without its prefix.
    pub fn name(&self) -> &str {
        &self.start.name().0[self.prefix().len()..]
    }

    /// `x:` of `x:row`, which some programs write.
    pub fn prefix(&self) -> &str {
        let name = self.start.name().0;
        &name[..name.bytes().position(|byte| byte == b':').map_or(0, |colon| colon + 1)]
    }

    /// Each with its whole name, and its value as it is written.
    pub fn attributes(&self) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
        let mut attributes = self.start.attributes();
        attributes.with_checks(false);
        attributes.flatten().map(|found| (found.key.0, found.value))
    }

    /// By its name without any prefix.
    pub fn attribute(&self, name: &str) -> Option<Cow<'_, str>> {
        let is_wanted =
            |key: &str| key.strip_suffix(name).is_some_and(|p| p.is_empty() || p.ends_with(':'));
        match self.attributes().find(|(key, _)| is_wanted(key))?.1 {
            Cow::Borrowed(value) => unescape(value).ok(),
            Cow::Owned(value) => Some(unescape(&value).ok()?.into_owned().into()),
        }
    }

    pub fn number(&self, attribute: &str) -> Option<usize> {
        self.attribute(attribute)?.parse::<u32>().ok().map(|number| number as usize)
    }
}
