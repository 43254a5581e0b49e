//! What each fuzz target does. `--cfg fuzzing` compiles this into the library, so that it reaches
//! the private parsers. Besides never panicking, each must keep the promises asserted here.

#![allow(missing_docs, clippy::unwrap_used)]

#[path = "../src/cli/judge"]
mod judges {
    mod lines;
    mod numbers;
    mod words;

    pub fn answer_all(text: &str) {
        for answer in [words::t9, words::t2005, numbers::answer] {
            let mut lines = lines::Lines::new(text);
            if let Err(error) = answer(&mut lines).and_then(|_| lines.finish()) {
                super::assert_printable(&error.to_string());
            }
        }
    }
}
#[path = "../src/cli/presses.rs"]
mod presses;

use std::io::{self, Read, Write};
use std::sync::LazyLock;
use std::time::Duration;

use crate::contacts::{self, Entry, ListOptions, ListReader, Shape, Sink};
use crate::dictionary::{Catalog, Learned};
use crate::input::{ByteLines, Text};
use crate::numbers::{self, Format};
use crate::{
    Cleaner, Dictionary, Error, Host, KeyOrigin, Language, Layout, Mode, Options, Patterns, Phone,
    Progress, ReadOptions, Report, Session,
};

pub const TARGETS: &[(&str, fn(&[u8]))] = &[
    ("bytes", bytes),
    ("dictionary", dictionary),
    ("pack", pack),
    ("patterns", patterns),
    ("numbers", numbers),
    ("contacts", contacts),
    ("workbook", workbook),
    ("other-workbooks", other_workbooks),
    ("judge", judge),
    ("presses", presses),
    ("session", session),
    ("saved", saved),
    ("screen", crate::tui::edit::fuzz::check),
    ("terminal", crate::run::fuzz::check),
    ("model", crate::model::fuzz::check),
];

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
    let mut reader = ByteLines::new(Box::new(source), "input".as_ref(), None)?;
    let mut lines = Vec::new();
    while let Some((_, text)) = reader.next_text()? {
        lines.extend(text.lines().map(str::to_owned));
    }
    Ok(lines)
}

/// Gzip, encodings and line endings, whole and streamed; layouts.
fn bytes(bytes: &[u8]) {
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
    Layout::recognises(&text.content);
    if let Some(layout) = checked(Layout::parse(text)) {
        Dictionary::from_words(layout, [("a", 1), ("é", 2), ("я", 3)]);
    }
}

/// Every dictionary format.
fn dictionary(bytes: &[u8]) {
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
fn pack(bytes: &[u8]) {
    crate::dictionary::pack_damage::survives(bytes);
}

/// Every pattern format, and matching against what was read.
fn patterns(bytes: &[u8]) {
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
fn numbers(bytes: &[u8]) {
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
fn contacts(bytes: &[u8]) {
    let Ok(mut reader) = ByteLines::new(Box::new(bytes), "input".as_ref(), None) else { return };
    if bytes.len().is_multiple_of(7) {
        contacts::is_number_list(&reader.next_text().ok().flatten().unwrap_or_default().1);
    }
    // A text file that is written back with no changes is the same file.
    if let Some(written) = rewritten(bytes, Shape::Same, None) {
        assert!(written == bytes || bytes.starts_with(b"\x1f\x8b") || bytes.starts_with(b"PK"));
    }
    rewritten(bytes, Shape::Same, Some("+447400123456"));
    let options = ListOptions::new(cleaner(bytes));
    let reader = ListReader::new(Box::new(bytes), "input".as_ref(), &options);
    let read = reader.and_then(|reader| reader.read_entries(&mut Writer(&options.cleaner)));
    checked(read.map(|report| ((), report)));
}

/// The file with `number` in each phone cell.
fn rewritten(file: &[u8], shape: Shape, number: Option<&str>) -> Option<Vec<u8>> {
    let (options, mut written) = (ListOptions::new(cleaner(file)), Vec::new());
    let mut reader = ListReader::new(Box::new(file), "input".as_ref(), &options).ok()?;
    let rewriting = contacts::rewrite(&mut reader, shape, &mut written, &mut |_, row, changes| {
        for (phone, number) in row.phones.iter().zip(number.iter().cycle()) {
            changes.replace(phone.cell, number);
        }
        Ok(())
    });
    rewriting.ok().map(|()| written)
}

/// A workbook's sheet, styles and shared strings, with `|` between them.
fn workbook(bytes: &[u8]) {
    const PARTS: [&str; 3] = ["worksheet", "styles", "sharedStrings"];
    let link = |kind: &str, target: &str| {
        let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        format!(r#"<Relationship Id="{kind}" Type="{kinds}/{kind}" Target="{target}.xml"/>"#)
    };
    let links = |links: String| format!("<Relationships>{links}</Relationships>");
    let mut zip = zip::ZipWriter::new(io::Cursor::new(Vec::new()));
    let mut add = |name: &str, content: &[u8]| {
        let options = zip::write::SimpleFileOptions::default();
        zip.start_file(name, options.compression_method(zip::CompressionMethod::Stored)).unwrap();
        zip.write_all(content).unwrap();
    };
    add("[Content_Types].xml", b"<Types></Types>");
    add("_rels/.rels", links(link("officeDocument", "xl/workbook")).as_bytes());
    add(
        "xl/_rels/workbook.xml.rels",
        links(PARTS.map(|part| link(part, part)).concat()).as_bytes(),
    );
    let book = r#"<workbook><sheets><sheet name="A" r:id="worksheet"/></sheets></workbook>"#;
    add("xl/workbook.xml", book.as_bytes());
    for (part, content) in PARTS.iter().zip(bytes.split(|&byte| byte == b'|')) {
        add(&format!("xl/{part}.xml"), content);
    }
    let file = zip.finish().unwrap().into_inner();
    for shape in [Shape::Same, Shape::NewWorkbook, Shape::Csv(b',')] {
        rewritten(&file, shape, Some("+447400123456"));
    }
}

/// Damages a sample of `.xls`, `.xlsb` or `.ods`. Each three bytes are a place and its new value.
fn other_workbooks(bytes: &[u8]) {
    const SAMPLES: [&[u8]; 3] = [
        include_bytes!("../tests/cases/contacts/formats.xls"),
        include_bytes!("../tests/cases/contacts/formats.xlsb"),
        include_bytes!("../tests/cases/contacts/formats.ods"),
    ];
    let Some(([sample, part], changes)) = bytes.split_first_chunk() else { return };
    let damaged = |mut content: Vec<u8>| {
        for &[high, low, value] in changes.as_chunks().0.iter().take(8) {
            let at = usize::from(u16::from_be_bytes([high, low])) % content.len().max(1);
            content.get_mut(at).into_iter().for_each(|byte| *byte = value);
        }
        content
    };
    let sample = SAMPLES[usize::from(*sample) % SAMPLES.len()];
    let Ok(mut parts) = zip::ZipArchive::new(io::Cursor::new(sample)) else {
        rewritten(&damaged(sample.into()), Shape::Csv(b','), None);
        return;
    };
    let mut zip = zip::ZipWriter::new(io::Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    let chosen = usize::from(*part) % parts.len();
    for index in 0..parts.len() {
        let (mut file, mut content) = (parts.by_index(index).unwrap(), Vec::new());
        if index != chosen {
            zip.raw_copy_file(file).unwrap();
            continue;
        }
        file.read_to_end(&mut content).unwrap();
        zip.start_file(file.name().unwrap(), stored).unwrap();
        zip.write_all(&damaged(content)).unwrap();
    }
    rewritten(&zip.finish().unwrap().into_inner(), Shape::Csv(b','), None);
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
                // Without its trunk 0, a number that only a user's pattern knows no longer fits it.
                let lost_zero = number.kind().is_none() && number.formatted().contains("(0");
                if !(lost_zero && again.is_err()) {
                    assert_eq!(again.ok(), Some(number.e164()), "{:?}", entry.input);
                }
            }
            Err(reason) => assert_printable(&reason.to_string()),
        }
    }

    fn pause(&mut self) -> Result<(), Error> {
        Ok(())
    }
}

/// The three contest formats.
fn judge(bytes: &[u8]) {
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
fn presses(bytes: &[u8]) {
    let mut phone = Phone::new(Dictionary::builtin(Language::ALL[bytes.len() % 2]));
    type_on(&mut phone, &bytes[..bytes.len().min(200)]);
}

/// Saved counts, as an editor or a failing disk may leave them.
fn saved(bytes: &[u8]) {
    let Ok(learned) = serde_json::from_slice::<Learned>(bytes) else { return };
    let mut phone = Phone::new(Dictionary::builtin(Language::English));
    phone.set_mode(Mode::Smart);
    phone.swap_learned(learned);
    type_on(&mut phone, b"7331 9681 4663*1--+");
    let json = serde_json::to_string(&phone.swap_learned(Learned::default())).unwrap();
    let again: Learned = serde_json::from_str(&json).unwrap();
    assert_eq!(serde_json::to_string(&again).unwrap(), json);
}

/// Keys for a session in each language and host. A host's text must end with what a commit deletes.
fn session(bytes: &[u8]) {
    static LANGUAGES: LazyLock<Vec<Dictionary>> = LazyLock::new(|| {
        let open = |code| Catalog::default().language(code).unwrap().unwrap();
        ["en", "de", "fr", "es", "tr"]
            .map(|code| open(code).load(&Progress::default()).unwrap().0)
            .into()
    });
    let Some(([language, host], keys)) = bytes.split_first_chunk() else { return };
    let host = [Host::Screen, Host::Editor, Host::Program, Host::Desktop][usize::from(host % 4)];
    let options = Options { host, mode: Mode::Smart, is_learning: true, ..Options::default() };
    let dictionary = LANGUAGES[usize::from(*language) % LANGUAGES.len()].clone();
    let (mut session, mut text) = (Session::new(dictionary, options), String::new());
    for (count, key) in String::from_utf8_lossy(keys).chars().take(80).enumerate() {
        let now = Duration::from_millis(400 * count as u64);
        match key {
            '\x01' | '\x02' => session.set_can_delete(key == '\x01'),
            '\x03' => session.set_text_before(Some(&text)),
            '\x04' => session.commit(),
            '\n' | ' '.. => _ = session.key(key, KeyOrigin::Keypad, now),
            _ => session.cancel(),
        }
        let commit = session.take_commit();
        text = text.strip_suffix(&commit.delete).unwrap().to_owned() + &commit.insert;
        session.view();
    }
}
