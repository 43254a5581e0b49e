//! The numbers of a list, packed so that a million of them take little memory.

use rustc_hash::FxHashMap;

use super::row::TextKind;
use super::verdicts::BLOCK_ROWS;
use crate::numbers::{
    Cleaner, Invalid, ListEvidence, ListVerdict, Notation, Number, NumberContext,
};

/// How much of a name or a row is kept with each of its numbers.
const MAX_NAME_CHARS: usize = 100;
pub(super) const MAX_ROW_CHARS: usize = 160;

/// One number of a list, valid or not.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Contact<'a> {
    pub input: &'a str,
    pub name: Option<&'a str>,
    pub context: NumberContext,
    /// It is from a card, where a comma is always a pause.
    pub is_dial_string: bool,
    pub column: Option<&'a str>,
    /// Only a number from a file has one.
    pub place: Option<Place<'a>>,
}

/// Where a number stands in its file.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place<'a> {
    pub line: usize,
    /// The first line of its row or card.
    pub row_line: usize,
    /// The start of the row's other cells, or of the line, to be shown.
    pub row: &'a str,
}

impl Contact<'_> {
    pub fn clean<'c>(&self, cleaner: &'c Cleaner) -> Result<Number<'c>, Invalid> {
        let mut results = Vec::new();
        if self.is_dial_string && self.input.contains([',', ';']) {
            cleaner.split_dial_string(self.input, self.context, |piece| results.push(piece.result));
        }
        let only = results.pop().filter(|_| results.is_empty());
        only.unwrap_or_else(|| cleaner.clean_with(self.input, self.context))
    }

    /// The input with its label, and with its number as E.164 if that is sure or `takes_guess`.
    pub fn in_e164(&self, cleaner: &Cleaner, takes_guess: bool) -> String {
        let (text, mut clean, mut done) = (self.input, String::new(), 0);
        let kind = if self.is_dial_string { TextKind::DialString } else { TextKind::Cell };
        kind.split(cleaner, text, self.context, &mut |piece| {
            if takes_guess || piece.result.as_ref().is_ok_and(Number::is_safe_to_write) {
                clean += &text[done..piece.range.start];
                piece.write(text, Notation::E164, &mut clean);
                done = piece.range.end;
            }
        });
        clean + &text[done..]
    }
}

#[derive(Default)]
pub(crate) struct ContactList {
    /// Each contact's input, its row, and its name unless the row holds that.
    text: String,
    contacts: Vec<PackedContact>,
    columns: Vec<Box<str>>,
    /// The different contexts, each with whether its numbers are dial strings.
    contexts: Vec<(NumberContext, bool)>,
    context_places: FxHashMap<(NumberContext, bool), u32>,
}

struct PackedContact {
    start: u32,
    input_length: u32,
    /// Both are 0 without a place.
    line: u32,
    row_line: u32,
    context: u32,
    row_length: u16,
    /// Counted from the end of the input.
    name_start: u16,
    name_length: u16,
    /// Beyond the list of columns if it has none.
    column: u16,
}

impl ContactList {
    pub fn len(&self) -> usize {
        self.contacts.len()
    }

    /// It must stay under 4 GiB.
    pub(super) fn text_bytes(&self) -> usize {
        self.text.len()
    }

    /// Only the starts of a very long name and row are kept.
    pub fn push(&mut self, contact: Contact<'_>) {
        let row = start_of(contact.place.map_or("", |place| place.row), MAX_ROW_CHARS);
        let name = start_of(contact.name.unwrap_or_default(), MAX_NAME_CHARS);
        let (start, name_start) = (self.text.len(), row.find(name));
        self.text.extend([contact.input, row, if name_start.is_none() { name } else { "" }]);
        let column = contact.column.map(|title| start_of(title, MAX_NAME_CHARS)).map(|title| {
            self.columns.iter().position(|known| **known == *title).unwrap_or_else(|| {
                self.columns.push(title.into());
                self.columns.len() - 1
            })
        });
        let key = (contact.context, contact.is_dial_string);
        let context = *self.context_places.entry(key).or_insert_with(|| {
            self.contexts.push(key);
            self.contexts.len() as u32 - 1
        });
        self.contacts.push(PackedContact {
            start: start as u32,
            input_length: contact.input.len() as u32,
            line: contact.place.map_or(0, |place| place.line as u32),
            row_line: contact.place.map_or(0, |place| place.row_line as u32),
            context,
            row_length: row.len() as u16,
            name_start: name_start.unwrap_or(row.len()) as u16,
            name_length: name.len() as u16,
            column: column.and_then(|column| column.try_into().ok()).unwrap_or(u16::MAX),
        });
    }

    pub fn get(&self, index: usize) -> Contact<'_> {
        let packed = &self.contacts[index];
        let (input, rest) =
            self.text[packed.start as usize..].split_at(packed.input_length as usize);
        let name = &rest[packed.name_start.into()..][..packed.name_length.into()];
        let (context, is_dial_string) = self.contexts[packed.context as usize];
        Contact {
            input,
            name: Some(name).filter(|name| !name.is_empty()),
            context,
            is_dial_string,
            column: self.columns.get(usize::from(packed.column)).map(|title| &**title),
            place: (packed.line > 0).then(|| Place {
                line: packed.line as usize,
                row_line: packed.row_line as usize,
                row: &rest[..packed.row_length.into()],
            }),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Contact<'_>> {
        (0..self.len()).map(|index| self.get(index))
    }

    /// The verdict of each contact in the block round `index`, and where that block starts. It
    /// depends on the cleaner's region, which may have changed since the list was read.
    pub fn weigh(&self, index: usize, cleaner: &Cleaner) -> (usize, Vec<ListVerdict>) {
        let start = index - index % BLOCK_ROWS;
        let end = self.len().min(start + BLOCK_ROWS);
        let mut columns = FxHashMap::<u16, ListEvidence>::default();
        // The last block is filled up from the one before it.
        for at in end.saturating_sub(BLOCK_ROWS)..end {
            let Contact { input, context, .. } = self.get(at);
            let evidence = columns.entry(self.contacts[at].column).or_default();
            evidence.add(cleaner, input, context.region);
        }
        let verdicts = self.contacts[start..end].iter().map(|one| columns[&one.column].verdict());
        (start, verdicts.collect())
    }
}

impl<'a> FromIterator<Contact<'a>> for ContactList {
    fn from_iter<I: IntoIterator<Item = Contact<'a>>>(contacts: I) -> Self {
        let mut list = Self::default();
        contacts.into_iter().for_each(|contact| list.push(contact));
        list
    }
}

fn start_of(text: &str, chars: usize) -> &str {
    let long = Some(text).filter(|text| text.len() > chars);
    long.and_then(|text| text.char_indices().nth(chars)).map_or(text, |(end, _)| &text[..end])
}
