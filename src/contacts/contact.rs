//! A whole list in memory, a number at a time.

use std::ops::Range;
use std::path::Path;

use super::options::ListOptions;
use super::reader::{ListFormat, ListReader};
use super::row::{PhoneCell, Row};
use crate::input::{Encoding, Error, Report, grouped};
use crate::numbers::{Cleaner, Piece, Region, name_beside};

const MAX_CONTACTS: usize = 1_000_000;
/// How much of a name or a row is kept with each of its numbers.
const MAX_NAME_CHARS: usize = 100;
const MAX_ROW_CHARS: usize = 160;

/// One number of a list, valid or not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Contact {
    pub input: Box<str>,
    pub name: Option<Box<str>>,
    /// The row's own country, which wins over the cleaner's region.
    pub country: Option<Region>,
    /// Only a number from a file has one.
    pub place: Option<Place>,
}

/// Where a number stands in its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    /// How many numbers stand before it.
    pub index: usize,
    pub line: usize,
    pub column: Option<Box<str>>,
    /// The start of the row's other cells, or of the line, to be shown.
    pub row: Box<str>,
}

impl Contact {
    /// Reads a paste.
    pub fn parse(text: &str, cleaner: &Cleaner) -> Result<(Vec<Self>, Report), Error> {
        let options = ListOptions {
            encoding: Some(Encoding::default()),
            ..ListOptions::new(cleaner.clone())
        };
        let mut reader =
            ListReader::new(Box::new(text.as_bytes()), Path::new("the paste"), &options)?;
        read_all(&mut reader, cleaner, false)
    }
}

/// The numbers of one cell or line, as the panel lists them.
pub(super) struct Listed {
    /// What stands for each number in the text.
    pub inputs: Vec<Range<usize>>,
    name: Option<Box<str>>,
}

impl Listed {
    /// A line's name is taken out of its numbers' inputs, while a cell's labels stay with them.
    pub fn of(text: &str, phone: &PhoneCell, format: ListFormat, cleaner: &Cleaner) -> Self {
        let mut pieces: Vec<Piece> = Vec::new();
        phone.split(cleaner, text, &mut |piece| pieces.push(piece));
        let is_named =
            format == ListFormat::List && pieces.iter().any(|piece| piece.range != piece.input);
        let name = is_named.then(|| name_beside(text, &pieces)).flatten();
        let input = |piece: &Piece| {
            // A number in a link, or one that a word beside it spoils, needs its surroundings.
            let identity = |result: Result<&crate::numbers::Number, _>| {
                result.ok().map(|number| number.identity())
            };
            let alone = || cleaner.clean_with(&text[piece.range.clone()], phone.context);
            let stands_alone =
                name.is_some() && identity(alone().as_ref()) == identity(piece.result.as_ref());
            if stands_alone { piece.range.clone() } else { piece.input.clone() }
        };
        Self {
            inputs: pieces.iter().map(input).collect(),
            name: name.map(|name| start_of(name, MAX_NAME_CHARS)),
        }
    }
}

pub(super) fn read_all(
    reader: &mut ListReader,
    cleaner: &Cleaner,
    keeps_places: bool,
) -> Result<(Vec<Contact>, Report), Error> {
    let (mut contacts, mut row, mut name) = (Vec::new(), Row::default(), String::new());
    while reader.read(&mut row)? {
        for phone in &row.phones {
            let text = row.text(phone.cell);
            let listed = Listed::of(&text, phone, reader.format(), cleaner);
            reader.write_name(&row, phone.cell, &mut name);
            let name =
                listed.name.or_else(|| (!name.is_empty()).then(|| start_of(&name, MAX_NAME_CHARS)));
            let place = keeps_places.then(|| Place {
                index: 0,
                line: phone.line,
                column: reader
                    .titles()
                    .get(phone.cell)
                    .map(|title| start_of(title, MAX_NAME_CHARS)),
                row: match reader.format() {
                    ListFormat::List if name.is_none() => Box::default(),
                    ListFormat::List => start_of(text.trim(), MAX_ROW_CHARS),
                    _ => other_cells(&row, phone.cell),
                },
            });
            for input in listed.inputs {
                let place = place.clone().map(|place| Place { index: contacts.len(), ..place });
                contacts.push(Contact {
                    input: text[input].into(),
                    name: name.clone(),
                    country: phone.context.region,
                    place,
                });
            }
        }
        if contacts.len() > MAX_CONTACTS {
            let most = grouped(MAX_CONTACTS);
            let cause = format!(
                "has more than the panel's limit of {most} numbers; `ninekey clean` has no limit"
            );
            return Err(Error::too_large(cause).in_file(&reader.name));
        }
    }
    let report = Report { entries: contacts.len(), ..reader.finish()? };
    Ok((contacts, report))
}

fn start_of(text: &str, chars: usize) -> Box<str> {
    text[..text.char_indices().nth(chars).map_or(text.len(), |(end, _)| end)].into()
}

fn other_cells(row: &Row, own: usize) -> Box<str> {
    let mut cells = String::new();
    for cell in
        (0..row.width()).filter(|&cell| cell != own && !row.value(cell).trim_ascii().is_empty())
    {
        if cells.len() > 2 * MAX_ROW_CHARS {
            break;
        }
        cells += if cells.is_empty() { "" } else { " ·" };
        row.write_words(&[cell], &mut cells);
    }
    start_of(&cells, MAX_ROW_CHARS)
}
