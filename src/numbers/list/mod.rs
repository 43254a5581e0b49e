//! Lists of numbers: plain lines, CSV and vCard, told apart by their first lines and streamed.

mod cell;
mod columns;
mod contact;
mod table;
mod vcard;

use columns::Header;
pub(crate) use contact::Contact;
use table::Table;
use vcard::Cards;

use super::clean::{Span, fold};
use crate::input::{Error, ErrorKind, LineReader, Report};

/// How many lines with something on them decide the form.
const HEAD_LINES: usize = 30;

/// One number of a list, as it was written.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry<'a> {
    pub line: usize,
    pub input: &'a str,
    /// Whose it is, in a contact file.
    pub name: Option<&'a str>,
}

/// Takes the entries of a list as they are read.
pub(crate) trait Sink {
    fn take(&mut self, entry: Entry<'_>);

    /// All that has arrived is taken, and the reader is about to wait for more.
    fn pause(&mut self) -> Result<(), Error>;
}

enum Form {
    Lines,
    Table(Box<Table>),
    Cards(Cards),
}

impl Form {
    /// The form, and how many of the lines are a title and a header.
    fn of(head: &[&str]) -> (Self, usize) {
        if head.iter().any(|line| vcard::is_begin(line)) {
            return (Self::Cards(Cards::default()), 0);
        }
        match Header::find(head) {
            Some((index, header)) if header.width == 1 => (Self::Lines, index + 1),
            Some((index, header)) => (Self::Table(Box::new(Table::new(header))), index + 1),
            None => (Self::Lines, 0),
        }
    }

    fn feed(&mut self, line: usize, text: &str, sink: &mut impl Sink) -> Result<(), Error> {
        match self {
            Self::Lines if text.trim_start().is_empty() => {}
            Self::Lines => sink.take(Entry { line, input: text, name: None }),
            Self::Table(table) => table.feed(line, text, sink)?,
            Self::Cards(cards) => cards.feed(line, text, sink),
        }
        Ok(())
    }
}

/// Gives each number of a list to `sink`. When a person is `typing` the lines, the first one alone
/// decides the form, so that it is answered at once.
pub(crate) fn read_list(
    reader: &mut LineReader<'_>,
    typing: bool,
    sink: &mut impl Sink,
) -> Result<Report, Error> {
    let (head, refusal) = read_head(reader, typing);
    let (mut form, skipped) =
        Form::of(&head.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>());
    let file = reader.report().file.clone();
    let named = |error: Error| error.in_any_file(file.as_ref());
    // A photo in a card may be one very long line.
    let is_cards = matches!(form, Form::Cards(_));
    let is_harmless = |error: &Error| is_cards && error.kind() == ErrorKind::TooLarge;
    for (line, text) in &head[skipped..] {
        form.feed(*line, text, sink).map_err(named)?;
    }
    if let Some(error) = refusal.filter(|error| !is_harmless(error)) {
        return Err(error);
    }
    loop {
        if !reader.has_line() {
            sink.pause()?;
        }
        match reader.next_line() {
            Ok(Some((line, text))) => form.feed(line, text, sink).map_err(named)?,
            Ok(None) => break,
            Err(error) if is_harmless(&error) => {}
            Err(error) => return Err(error),
        }
    }
    let mut report = reader.report().clone();
    report.format = match form {
        Form::Lines => {
            if let Some((line, _)) = head[..skipped].last() {
                report.note(format_args!("line {line} is taken as a header"));
            }
            "numbers, one a line".into()
        }
        Form::Table(table) => table.finish(&mut report).map_err(named)?,
        Form::Cards(cards) => cards.finish(sink),
    };
    Ok(report)
}

/// The first lines, and the error that ended them, if any. It waits for more only while they may
/// all be a title and a header.
fn read_head(reader: &mut LineReader<'_>, typing: bool) -> (Vec<(usize, String)>, Option<Error>) {
    let (mut head, mut filled, mut decided) = (Vec::<(usize, String)>::new(), 0, false);
    while filled < HEAD_LINES && (!decided || reader.has_line()) {
        match reader.next_line() {
            Ok(Some((line, text))) if !text.trim().is_empty() => {
                filled += 1;
                let is_wordy = text.contains(|c: char| c.is_alphabetic() || c == ',' || c == ';');
                decided |= typing || !is_wordy || holds_number(text) || vcard::is_begin(text);
                head.push((line, text.to_owned()));
            }
            Ok(Some(_)) => {}
            Ok(None) => break,
            Err(error) => return (head, Some(error)),
        }
    }
    (head, None)
}

fn holds_number(text: &str) -> bool {
    let text = fold(text);
    Span::all(&text).any(|span| span.is_number(&text))
}

/// Whether `text` is a contact file or a list of numbers, and not a dictionary.
pub(crate) fn is_number_list(text: &str) -> bool {
    let head: Vec<&str> =
        text.lines().filter(|line| !line.trim().is_empty()).take(HEAD_LINES).collect();
    // A word with its weight has digits too, but neither a plus nor dashes or brackets.
    let is_phone = |line: &str| {
        let line = fold(line);
        Span::all(&line).filter(|span| span.is_number(&line)).any(|span| {
            line[span.start..span.end].contains(['+', '-', '('])
                || !line.contains(char::is_alphabetic)
        })
    };
    head.iter().any(|line| vcard::is_begin(line))
        || Header::find(&head).is_some_and(|(at, header)| {
            header.is_named && head[at..].iter().any(|l| holds_number(l))
        })
        || 2 * head.iter().filter(|line| is_phone(line)).count() > head.len()
}
