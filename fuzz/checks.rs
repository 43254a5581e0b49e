//! What each fuzz target does. `--cfg fuzzing` compiles this into the library, so that it reaches
//! the private parsers. Besides never panicking, each must keep the promises asserted here.

#![allow(missing_docs, clippy::unwrap_used)]

#[path = "../src/cli/judge"]
mod judges {
    mod lines;
    mod numbers;
    mod t2005;
    mod t9;

    pub fn answer_all(text: &str) {
        for answer in [t9::answer, t2005::answer, numbers::answer] {
            let mut lines = lines::Lines::new(text);
            if let Err(error) = answer(&mut lines).and_then(|_| lines.finish()) {
                super::assert_printable(&error.to_string());
            }
        }
    }
}
#[allow(dead_code, reason = "only its parser is fuzzed")]
#[path = "../src/tui/kit/paths.rs"]
mod paths;
#[path = "../src/cli/presses.rs"]
mod presses;

use std::io::{self, Read};

use crate::contacts::{Entry, Sink};
use crate::dictionary::Learned;
use crate::input::{LineReader, Text};
use crate::numbers::{self, Format};
use crate::{
    Cleaner, Dictionary, Error, Language, Layout, Mode, Patterns, Phone, Progress, ReadOptions,
    Report,
};

fn assert_printable(message: &str) {
    assert!(!message.contains(char::is_control), "{message:?}");
}

fn checked<T>(read: Result<(T, Report), Error>) -> Option<T> {
    let (content, report) = read.inspect_err(|error| assert_printable(&error.to_string())).ok()?;
    report.warnings().iter().for_each(|warning| assert_printable(warning));
    Some(content)
}

fn text(bytes: &[u8]) -> Option<Text> {
    Text::from_bytes(bytes, &ReadOptions::default()).ok()
}

/// Gives a few bytes a read, as a slow pipe does.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(1 + self.0.len() % 7);
        self.0.read(&mut buffer[..most])
    }
}

fn lines(source: impl Read) -> Result<Vec<String>, Error> {
    let (mut reader, mut lines) = (LineReader::new(source, "input", None)?, Vec::new());
    while let Some((_, line)) = reader.next_line()? {
        lines.push(line.to_owned());
    }
    Ok(lines)
}

/// Gzip, encodings and line endings, whole and streamed; layouts; dropped paths.
pub fn bytes(bytes: &[u8]) {
    let streamed = [lines(bytes), lines(Trickle(bytes))];
    let Some(text) = text(bytes) else { return };
    assert!(!text.content.contains('\r'));
    let is_plain = bytes.iter().all(|byte| matches!(byte, b' '..=b'~' | b'\n' | b'\r'));
    for lines in streamed.into_iter().flatten().filter(|_| is_plain) {
        let filled = |line: &&str| !line.is_empty();
        assert!(
            lines.iter().map(String::as_str).filter(filled).eq(text.content.lines().filter(filled))
        );
    }
    paths::undress(&text.content);
    Layout::recognises(&text.content);
    if let Some(layout) = checked(Layout::parse(text)) {
        Dictionary::from_words(layout, [("a", 1), ("é", 2), ("я", 3)]);
    }
}

/// Every dictionary format.
pub fn dictionary(bytes: &[u8]) {
    let layout = Language::ALL[bytes.len() % 2].layout();
    let Some(words) = checked(Dictionary::from_bytes(bytes, layout, &ReadOptions::default()))
    else {
        return;
    };
    assert!(words.word_count() > 0);
    for word in words.all_under(words.root()).map(|id| words.text(id)) {
        assert_printable(&word);
        assert!(words.contains(&word), "{word:?}");
    }
}

/// Language packs, past their checksum and their compression.
pub fn pack(bytes: &[u8]) {
    crate::dictionary::pack_damage::survives(bytes);
}

/// Every pattern format, and matching against what was read.
pub fn patterns(bytes: &[u8]) {
    let Some(text) = text(bytes) else { return };
    numbers::is_pattern_file(&text.content);
    let content = text.content.clone();
    let _ = numbers::check_patterns(text, &Progress::default());
    let Some(patterns) = checked(Patterns::from_bytes(bytes, &ReadOptions::default())) else {
        return;
    };
    let cleaner = Cleaner::new(patterns, None);
    for line in content.lines().take(4) {
        let digits: String = line.replace('X', "5").chars().filter(char::is_ascii_digit).collect();
        Writer(&cleaner).take(Entry { line: 1, input: &digits, ..Entry::default() });
    }
}

fn cleaner(bytes: &[u8]) -> Cleaner {
    let region = [None, Some("RU"), Some("US"), Some("AR"), Some("IT")][bytes.len() % 5];
    Cleaner::new(Patterns::builtin(), region.map(|code| code.parse().unwrap()))
}

/// Cleaning, previewing and finding numbers, and each output format.
pub fn numbers(bytes: &[u8]) {
    let (cleaner, input) = (cleaner(bytes), &*String::from_utf8_lossy(bytes));
    Writer(&cleaner).take(Entry { line: 1, input, name: Some(input), ..Entry::default() });
    cleaner.preview(input, None);
    cleaner.explain(input, None);
    cleaner
        .split(input, None, |piece| piece.write(input, numbers::Notation::Tel, &mut String::new()));
    for (place, _) in cleaner.find(input) {
        assert!(input.get(place).is_some());
    }
}

/// Lists of numbers, CSV and vCard.
pub fn contacts(bytes: &[u8]) {
    let Ok(mut reader) = LineReader::new(bytes, "input", None) else { return };
    if bytes.len().is_multiple_of(7) {
        numbers::is_number_list(reader.peek().unwrap_or(""));
    }
    let options = numbers::ListOptions::new(cleaner(bytes));
    let open = || numbers::ListReader::new(Box::new(bytes), "input".as_ref(), &options);
    // A file that is written back with no changes is the same file.
    let mut written = Vec::new();
    if let Ok(mut reader) = open()
        && numbers::rewrite(&mut reader, &mut written, &mut |_, _, _| Ok(())).is_ok()
    {
        assert!(reader.is_gzip() || written == bytes);
    }
    let read = open().and_then(|reader| reader.read_entries(&mut Writer(&options.cleaner)));
    checked(read.map(|report| ((), report)));
}

struct Writer<'a>(&'a Cleaner);

impl Sink for Writer<'_> {
    fn take(&mut self, entry: Entry<'_>) {
        let result = self.0.clean(entry.input);
        for format in [Format::Pattern, Format::E164, Format::Json, Format::Csv] {
            let mut out = String::new();
            let Entry { input, name, line, .. } = entry;
            let record = numbers::Record { input, name, line, ..numbers::Record::default() };
            numbers::Output::new(format, &[]).write(&record, &result, &mut out);
            assert_printable(out.trim_end_matches(['\r', '\n']));
        }
        match result {
            // A clean number is its own cleaning.
            Ok(number) => {
                let again = self.0.clean(&number.e164()).map(|again| again.e164());
                assert_eq!(again.ok(), Some(number.e164()), "{:?}", entry.input);
            }
            Err(reason) => assert_printable(&reason.to_string()),
        }
    }

    fn pause(&mut self) -> Result<(), Error> {
        Ok(())
    }
}

/// The three contest formats.
pub fn judge(bytes: &[u8]) {
    text(bytes).into_iter().for_each(|text| judges::answer_all(&text.content));
}

/// Makes the presses up to the first stray character, and asks all that a screen would.
fn type_on(phone: &mut Phone, keys: &[u8]) {
    phone.set_learning(true);
    for press in presses::Presses::new(Box::new(keys), "input") {
        match press {
            Ok((_, press)) => _ = phone.press(press),
            Err(error) => return assert_printable(&error.to_string()),
        }
        assert!(phone.selection() <= phone.candidate_count());
        let words = phone.candidates(0..3).into_iter().map(|candidate| candidate.text);
        words.chain(phone.suggestion()).for_each(|word| assert_printable(&word));
        assert!(phone.text().contains(phone.line()));
    }
}

/// The input of `type`, on a phone that learns.
pub fn presses(bytes: &[u8]) {
    let mut phone = Phone::new(Dictionary::builtin(Language::ALL[bytes.len() % 2]));
    type_on(&mut phone, &bytes[..bytes.len().min(200)]);
}

/// Saved counts, as an editor or a failing disk may leave them.
pub fn saved(bytes: &[u8]) {
    let Ok(learned) = serde_json::from_slice::<Learned>(bytes) else { return };
    let mut phone = Phone::new(Dictionary::builtin(Language::English));
    phone.set_mode(Mode::Smart);
    phone.swap_learned(learned);
    type_on(&mut phone, b"7331 9681 4663*1--+");
    let json = serde_json::to_string(&phone.swap_learned(Learned::default())).unwrap();
    let again: Learned = serde_json::from_str(&json).unwrap();
    assert_eq!(serde_json::to_string(&again).unwrap(), json);
}
