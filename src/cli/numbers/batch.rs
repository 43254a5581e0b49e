//! Entries of one file that wait to be cleaned together.

use crate::contacts::{Entry, TextKind};
use crate::numbers::NumberContext;

#[derive(Default)]
pub(super) struct Batch {
    /// `list.txt: `, or nothing for standard input.
    pub place: String,
    /// What is said of the file after these entries.
    pub warnings: Vec<String>,
    text: String,
    entries: Vec<PackedEntry>,
}

struct PackedEntry {
    line: usize,
    /// Where in `text` the input, the name and the column end. Each starts where the last ended.
    ends: [usize; 3],
    kind: Option<TextKind>,
    context: NumberContext,
}

impl Batch {
    pub fn push(&mut self, entry: Entry) {
        let ends = [Some(entry.input), entry.name, entry.column].map(|part| {
            self.text.extend(part);
            self.text.len()
        });
        let Entry { line, kind, context, .. } = entry;
        self.entries.push(PackedEntry { line, ends, kind, context });
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.warnings.is_empty()
    }

    pub fn text_bytes(&self) -> usize {
        self.text.len()
    }

    /// Leaves an empty batch for the same file, with room for as much again.
    pub fn take(&mut self) -> Batch {
        let next = Batch {
            place: self.place.clone(),
            warnings: Vec::new(),
            text: String::with_capacity(self.text.len()),
            entries: Vec::with_capacity(self.entries.len()),
        };
        std::mem::replace(self, next)
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        let optional = |start, end| (start < end).then(|| &self.text[start..end]);
        self.entries.iter().scan(0, move |start, entry| {
            let PackedEntry { line, ends: [input_end, name_end, end], kind, context } = *entry;
            let input = &self.text[std::mem::replace(start, end)..input_end];
            let (name, column) = (optional(input_end, name_end), optional(name_end, end));
            Some(Entry { line, input, kind, name, column, context })
        })
    }
}
