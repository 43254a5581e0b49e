//! vCard 2.1, 3.0 (RFC 2426) and 4.0 (RFC 6350). A card is a row, and its numbers, names and
//! e-mail addresses are the cells.

use quoted_printable::ParseMode;

use super::row::{
    MAX_NAME_BYTES, PhoneCell, Property, Role, Row, StoredAs, TextKind, is_blank, push_words,
};
use super::unfold::{MAX_CARD_BYTES, MAX_CELLS, Unfolded, glued_card, is_begin, is_end, too_large};
use crate::input::{ByteLines, Encoding, Error};
use crate::numbers::{Region, RowDoubt};

/// The place of the country among the parts of an address.
const COUNTRY: usize = 6;
/// The properties that become cells.
const KEPT: [&str; 5] = ["TEL", "FN", "N", "ORG", "EMAIL"];
/// Where a card's name comes from, best first.
const NAMES: [&str; 3] = ["FN", "N", "ORG"];

#[derive(Default)]
pub(super) struct CardParser {
    unfolded: Unfolded,
    region: Option<Region>,
    /// The first line of the next card, with its number, if it was glued to the last card's end.
    glued: Option<(usize, Vec<u8>)>,
    /// Whether any value needed the file's encoding, for want of a `CHARSET`.
    pub uses_file_encoding: bool,
}

impl CardParser {
    pub fn new(region: Option<Region>) -> Self {
        Self { region, ..Self::default() }
    }

    /// Reads one card, or one line between cards. Returns false at the end of the file.
    pub fn read(&mut self, lines: &mut ByteLines, row: &mut Row) -> Result<bool, Error> {
        let (mut is_version_2, mut agent_follows, mut is_in_agent) = (false, false, false);
        let mut doubt = None;
        if let Some((line, bytes)) = self.glued.take() {
            (row.line, row.number, row.stored, row.role) = (line, line, bytes, Role::Contact);
        }
        while let Some(line) = lines.peek()? {
            let (begins, ends) = (is_begin(line.content()), is_end(line.content()));
            // The card before this one lacks its end.
            if begins && !row.stored.is_empty() && (is_in_agent || !agent_follows) {
                break;
            }
            let (number, start) = (line.number, row.stored.len());
            let next_card = glued_card(line.content()).map(|at| start + line.content.start + at);
            self.unfolded.read(lines, row, is_version_2)?;
            if row.stored.len() > MAX_CARD_BYTES || row.width() > MAX_CELLS {
                return Err(too_large(row));
            }
            self.glued = next_card.map(|at| (number, row.stored.split_off(at)));
            if self.glued.is_some() || start == 0 && (ends || self.unfolded.place.is_none()) {
                break;
            }
            row.role = Role::Contact;
            if ends && !is_in_agent {
                break;
            }
            is_in_agent = if begins { agent_follows } else { is_in_agent && !ends };
            let is = |name: &str| self.unfolded.is_called(name);
            agent_follows = is("AGENT");
            if is("VERSION") {
                is_version_2 = self.unfolded.value.trim_ascii().starts_with(b"2");
            } else if is("ADR") {
                // Of several addresses, one abroad counts.
                let is_at_home = doubt.is_none() || doubt == self.region.map(RowDoubt::Address);
                let charset = self.unfolded.charset().unwrap_or(lines.encoding());
                let parts = self.components(charset, number)?;
                if let Some(country) = parts.get(COUNTRY).filter(|_| is_at_home) {
                    let unknown = (!is_blank(country)).then_some(RowDoubt::UnknownCountry);
                    doubt = Region::from_cell(country).map(RowDoubt::Address).or(unknown).or(doubt);
                }
            } else if is("X-ABADR") && doubt.is_none() {
                // Apple gives an address's country as a code, even where its name is left out.
                let code = String::from_utf8_lossy(&self.unfolded.value);
                doubt = Region::from_cell(&code).map(RowDoubt::Address);
            } else if let Some(name) = KEPT.into_iter().find(|name| is(name)) {
                let property = Property {
                    name,
                    lines: start..row.stored.len(),
                    charset: self.charset(lines),
                    is_quoted_printable: self.unfolded.is_quoted_printable,
                    is_of_agent: is_in_agent,
                };
                self.add_cell(property, number, row)?;
            }
        }
        row.phones.iter_mut().for_each(|phone| phone.context.doubt = doubt);
        Ok(!row.stored.is_empty())
    }

    fn charset(&mut self, lines: &ByteLines) -> Encoding {
        // An editor that adds a byte order mark has converted the text and left the parameter.
        let is_stale = lines.has_mark && !self.unfolded.is_quoted_printable;
        self.unfolded.charset().filter(|_| !is_stale).unwrap_or_else(|| {
            self.uses_file_encoding |= !self.unfolded.value.is_ascii();
            lines.encoding()
        })
    }

    /// The parts of the current property's value.
    fn components(&self, charset: Encoding, line: usize) -> Result<Vec<String>, Error> {
        let mut bytes = self.unfolded.value.clone();
        if !self.unfolded.is_called("TEL") {
            // Quoted-printable takes three bytes for one.
            bytes.truncate(3 * MAX_NAME_BYTES);
        }
        // The decoder would drop any byte beyond ASCII, which some phones leave unescaped.
        if self.unfolded.is_quoted_printable && bytes.is_ascii() {
            let decoded = quoted_printable::decode(&bytes, ParseMode::Robust);
            bytes = decoded.map_err(|error| Error::invalid(error).at_line(line))?;
        }
        Ok(components(&charset.decode(&bytes)))
    }

    fn add_cell(&self, property: Property, line: usize, row: &mut Row) -> Result<(), Error> {
        let parts = self.components(property.charset, line)?;
        let value = match property.name {
            // The family name, the given name and the middle names, in that order.
            "N" => [1, 2, 0].map(|at| parts.get(at).map_or("", String::as_str)).join(" "),
            "ORG" => parts[0].clone(),
            _ => parts.join(";"),
        };
        if property.name == "TEL" && !is_blank(&value) {
            let is_fax = self.unfolded.has_parameter("FAX") && !self.unfolded.has_parameter("CELL");
            let phone = PhoneCell::new(row.width(), line, TextKind::DialString);
            row.phones.push(PhoneCell { is_fax, ..phone });
        }
        row.push_value(self.unfolded.place.clone().unwrap_or_default(), &value, StoredAs::Text);
        row.properties.push(property);
        Ok(())
    }
}

/// Writes the name of the card that `cell` belongs to.
pub(super) fn write_name(row: &Row, cell: usize, out: &mut String) {
    let is_of_agent = row.properties[cell].is_of_agent;
    for name in NAMES {
        for (cell, property) in row.properties.iter().enumerate() {
            if out.is_empty() && property.name == name && property.is_of_agent == is_of_agent {
                push_words(row.text(cell), out);
            }
        }
    }
}

/// A value that is a URI must stay one, as version 4.0 says with `VALUE=uri`.
pub(crate) fn is_tel_uri(value: &str) -> bool {
    value.trim_start().get(..4).is_some_and(|scheme| scheme.eq_ignore_ascii_case("tel:"))
}

/// Splits at semicolons, and undoes the escapes. There is always at least one part.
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
