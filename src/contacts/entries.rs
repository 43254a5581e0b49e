//! A contact file as a stream of the cells and lines that hold its numbers.

use super::reader::{ListReader, Source};
use super::row::{TextKind, phones};
use super::text_format::TextFormat;
use super::verdicts::weigh_lines;
use crate::input::{Error, Report};
use crate::numbers::{ListEvidence, NumberContext};

/// Some lines of a plain list, or a cell that may hold several numbers.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Entry<'a> {
    pub line: usize,
    pub input: &'a str,
    /// `None` for whole lines of a plain list, each of which is read as exactly one number.
    pub kind: Option<TextKind>,
    /// Whose it is, in a contact file.
    pub name: Option<&'a str>,
    /// The title of its column.
    pub column: Option<&'a str>,
    pub context: NumberContext,
}

/// Takes the entries of a list as they are read.
pub(crate) trait Sink {
    fn take(&mut self, entry: Entry<'_>);

    /// All that has arrived is taken, and the reader may have to wait for more.
    fn pause(&mut self) -> Result<(), Error>;
}

impl ListReader<'_> {
    /// Gives each entry to `sink`, in the order of the file.
    pub fn read_entries(mut self, sink: &mut impl Sink) -> Result<Report, Error> {
        // Decoding many lines at once is faster than making a row of each.
        if let Source::Text(lines, TextFormat::List) = &mut self.source {
            let (mut evidence, mut context) = (ListEvidence::default(), NumberContext::default());
            while let Some((line, ref input)) = lines.next_text()? {
                context.list = weigh_lines(input, &mut evidence, &self.options.cleaner);
                sink.take(Entry { line, input, context, ..Entry::default() });
                sink.pause()?;
            }
            return self.finish();
        }
        let (mut rows, mut name) = (Vec::new(), String::new());
        while self.read(&mut rows)? {
            for (row, phone) in phones(&rows) {
                self.write_name(row, phone.cell, &mut name);
                sink.take(Entry {
                    line: phone.line,
                    input: row.text(phone.cell),
                    kind: Some(phone.kind),
                    name: Some(name.as_str()).filter(|name| !name.is_empty()),
                    column: self.tables[row.table].titles.get(phone.cell).map(String::as_str),
                    context: phone.context,
                });
            }
            sink.pause()?;
        }
        self.finish()
    }
}
