//! Reads a whole list into memory, a number at a time.

use std::ops::Range;
use std::path::Path;

use super::contact_list::{Contact, ContactList, MAX_ROW_CHARS, Place};
use super::options::ListOptions;
use super::reader::{ListFormat, ListReader};
use super::row::{PhoneCell, Row, TextKind};
use crate::input::{Encoding, Error, Report, grouped};
use crate::numbers::{Cleaner, GuessCause, Invalid, Number, Piece, RowDoubt, name_beside};

const MAX_CONTACTS: usize = 1_000_000;
const MAX_TEXT_BYTES: usize = 1 << 30;

impl ContactList {
    /// Reads a paste.
    pub fn parse(text: &str, cleaner: &Cleaner) -> Result<(Self, Report), Error> {
        let options = ListOptions {
            encoding: Some(Encoding::default()),
            ..ListOptions::new(cleaner.clone())
        };
        let mut reader =
            ListReader::new(Box::new(text.as_bytes()), Path::new("the paste"), &options)?;
        read_all(&mut reader, cleaner, false)
    }
}

/// The numbers of one cell or line as the panel lists them, each with its place in `text`.
/// A line's name is taken out of its numbers' inputs, while a cell's labels stay with them.
pub(super) fn contacts_in<'t>(
    text: &'t str,
    phone: &PhoneCell,
    cleaner: &Cleaner,
) -> Vec<(Range<usize>, Contact<'t>)> {
    let mut pieces: Vec<Piece> = Vec::new();
    phone.split(cleaner, text, &mut |piece| pieces.push(piece));
    let is_named =
        phone.kind == TextKind::Line && pieces.iter().any(|piece| piece.range != piece.input);
    let name = is_named.then(|| name_beside(text, &pieces)).flatten();
    let reading = |result: &Result<Number, Invalid>| {
        result.as_ref().ok().map(|number| (number.identity(), number.is_guessed()))
    };
    let contact = |piece: &Piece| {
        let mut context = phone.context;
        let guess = piece.result.as_ref().ok().and_then(Number::guess);
        if guess.is_some_and(|guess| guess.cause == GuessCause::AfterPause) {
            context.doubt = Some(RowDoubt::AfterPause);
        }
        // A number in a link, or one that a word beside it spoils, needs its surroundings.
        let alone = || cleaner.clean_with(&text[piece.range.clone()], context);
        let stands_alone = name.is_some() && reading(&alone()) == reading(&piece.result);
        let range = if stands_alone { piece.range.clone() } else { piece.input.clone() };
        let (input, is_dial_string) = (&text[range.clone()], phone.kind == TextKind::DialString);
        (range, Contact { input, name, context, is_dial_string, ..Contact::default() })
    };
    pieces.iter().map(contact).collect()
}

pub(super) fn read_all(
    reader: &mut ListReader,
    cleaner: &Cleaner,
    keeps_places: bool,
) -> Result<(ContactList, Report), Error> {
    let (mut list, mut row) = (ContactList::default(), Row::default());
    let (mut name, mut cells) = (String::new(), String::new());
    while reader.read(&mut row)? {
        for phone in &row.phones {
            let text = row.text(phone.cell);
            reader.write_name(&row, phone.cell, &mut name);
            write_other_cells(&row, phone.cell, &mut cells);
            for (_, contact) in contacts_in(&text, phone, cleaner) {
                let shown = match reader.format() {
                    ListFormat::List if contact.name.is_some() => text.trim(),
                    _ => &cells,
                };
                list.push(Contact {
                    name: contact.name.or(Some(&name)),
                    column: reader.titles().get(phone.cell).map(String::as_str),
                    place: keeps_places.then_some(Place {
                        line: phone.line,
                        row_line: row.line,
                        row: shown,
                    }),
                    ..contact
                });
            }
        }
        if list.len() > MAX_CONTACTS || list.text_bytes() > MAX_TEXT_BYTES {
            let most = grouped(MAX_CONTACTS);
            let cause = format!(
                "has more than the panel's limit of {most} numbers or 1 GiB of text; `ninekey clean` has no limit"
            );
            return Err(Error::too_large(cause).in_file(&reader.name));
        }
    }
    let report = Report { entries: list.len(), ..reader.finish()? };
    Ok((list, report))
}

fn write_other_cells(row: &Row, own: usize, out: &mut String) {
    out.clear();
    for cell in
        (0..row.width()).filter(|&cell| cell != own && !row.value(cell).trim_ascii().is_empty())
    {
        if out.len() > 2 * MAX_ROW_CHARS {
            break;
        }
        *out += if out.is_empty() { "" } else { " ·" };
        row.write_words(&[cell], out);
    }
}
