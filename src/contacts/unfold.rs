//! One property of a vCard, joined from the lines that it is folded over.

use std::ops::Range;

use super::row::Row;
use crate::input::{ByteLines, Encoding, Error, grouped};

/// A card is held whole, with its photos.
pub(super) const MAX_CARD_BYTES: usize = 32 << 20;
pub(super) const MAX_CELLS: usize = 10_000;
const END: &[u8] = b"END:VCARD";

#[derive(Default)]
pub(super) struct Unfolded {
    /// `item1.TEL;type=CELL`.
    head: Vec<u8>,
    pub value: Vec<u8>,
    /// Where the value stands in the row, with its folds. `None` until the colon is found.
    pub place: Option<Range<usize>>,
    /// A parameter in quotes may hold a colon.
    is_in_quotes: bool,
    pub is_quoted_printable: bool,
}

pub(super) fn is_begin(line: &[u8]) -> bool {
    line.trim_ascii().eq_ignore_ascii_case(b"BEGIN:VCARD")
}

pub(super) fn is_end(line: &[u8]) -> bool {
    line.trim_ascii().eq_ignore_ascii_case(END) || glued_card(line).is_some()
}

/// Where the next card begins in a line that ends one. Joining files that lack their last line
/// break leaves `END:VCARDBEGIN:VCARD`.
pub(super) fn glued_card(line: &[u8]) -> Option<usize> {
    let (end, rest) = line.split_at_checked(END.len())?;
    let begins = || is_begin(rest.strip_prefix("\u{feff}".as_bytes()).unwrap_or(rest));
    (end.eq_ignore_ascii_case(END) && begins()).then_some(END.len())
}

pub(super) fn too_large(row: &Row) -> Error {
    let (bytes, cells) = (MAX_CARD_BYTES >> 20, grouped(MAX_CELLS));
    let cause = format!("this card is over the limit of {bytes} MiB or {cells} numbers and names");
    Error::too_large(cause).at_line(row.line)
}

impl Unfolded {
    /// Adds the next property's lines to `row`. Version 2.1 folds at a space and keeps it, while
    /// later versions add a space of their own.
    pub fn read(
        &mut self,
        lines: &mut ByteLines,
        row: &mut Row,
        is_version_2: bool,
    ) -> Result<(), Error> {
        self.head.clear();
        self.value.clear();
        (self.place, self.is_in_quotes, self.is_quoted_printable) = (None, false, false);
        let mut indent = 0;
        while let Some(line) = lines.next_line()? {
            let content = row.push_line(&line);
            self.append(&row.stored, content.start + indent..content.end);
            if row.stored.len() > MAX_CARD_BYTES {
                return Err(too_large(row));
            }
            // RFC 2045 allows padding after the `=` of a soft break.
            let has_soft_break =
                self.is_quoted_printable && line.content().trim_ascii_end().ends_with(b"=");
            if has_soft_break {
                self.value.truncate(self.value.trim_ascii_end().len().saturating_sub(1));
            }
            // A card is answered at its end, without waiting for the next line.
            if is_end(line.content()) {
                break;
            }
            let Some(next) = lines.peek()?.map(|line| line.content()) else { break };
            let is_indented = matches!(next, [b' ' | b'\t', ..]);
            let goes_on = is_indented || has_soft_break && !self.would_swallow(next);
            if !goes_on || is_begin(next) || is_end(next) {
                break;
            }
            indent = usize::from(
                is_indented && (self.is_quoted_printable || !is_version_2 || self.place.is_none()),
            );
        }
        Ok(())
    }

    /// Some phones end a name with a soft break and nothing after it. Only a note may really go
    /// on with what looks like a `TEL`.
    fn would_swallow(&self, next: &[u8]) -> bool {
        let is_tel = next.contains(&b':') && name_of(next).eq_ignore_ascii_case(b"TEL");
        is_tel && !self.is_called("NOTE")
    }

    fn append(&mut self, stored: &[u8], mut piece: Range<usize>) {
        if self.place.is_none() {
            let bytes = &stored[piece.clone()];
            let colon = bytes.iter().position(|&byte| {
                self.is_in_quotes ^= byte == b'"';
                byte == b':' && !self.is_in_quotes
            });
            self.head.extend(&bytes[..colon.unwrap_or(bytes.len())]);
            let Some(colon) = colon else { return };
            piece.start += colon + 1;
            self.is_quoted_printable = self.has_parameter("QUOTED-PRINTABLE");
        }
        self.value.extend(&stored[piece.clone()]);
        self.place.get_or_insert(piece.clone()).end = piece.end;
    }

    /// By its value alone, since 2.1 allows that without `TYPE=` or `ENCODING=`.
    pub fn has_parameter(&self, value: &str) -> bool {
        let mut words = self.head.split(|byte| matches!(byte, b';' | b'=' | b',' | b'"'));
        words.any(|word| word.trim_ascii().eq_ignore_ascii_case(value.as_bytes()))
    }

    /// A line without a colon is no property, and has no name.
    pub fn is_called(&self, name: &str) -> bool {
        self.place.is_some() && name_of(&self.head).eq_ignore_ascii_case(name.as_bytes())
    }

    pub fn charset(&self) -> Option<Encoding> {
        let head = String::from_utf8_lossy(&self.head);
        let mut parameters = head.split(';').filter_map(|parameter| parameter.split_once('='));
        let (_, label) =
            parameters.find(|(name, _)| name.trim().eq_ignore_ascii_case("CHARSET"))?;
        label.trim_matches([' ', '"']).parse().ok()
    }
}

/// Apple puts a group before the name, to join a property with its label: `item1.TEL`.
fn name_of(property: &[u8]) -> &[u8] {
    let grouped = property.split(|byte| matches!(byte, b';' | b':')).next().unwrap_or_default();
    grouped.rsplit(|&byte| byte == b'.').next().unwrap_or_default().trim_ascii()
}
