//! Workbooks, read by `numbers` and `check` and written back by `clean`.

use std::fs;
use std::io::{Cursor, Read, Write};

use calamine::{Data, Reader, Xlsx};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::{Run, case, run, run_in};

const SHEET: &str = "xl/worksheets/sheet2.xml";

/// A cover sheet, then `Leads` with formulas and formats, then `Old` with one more number.
fn book(extension: &str) -> Vec<u8> {
    fs::read(case("contacts").join(format!("leads.{extension}"))).unwrap()
}

fn clean(options: &str, book: Vec<u8>) -> (Run, Vec<u8>) {
    let folder = tempfile::tempdir().unwrap();
    let done = run_in(
        folder.path(),
        format!("clean - -o out.xlsx --region DE {options}").trim_end(),
        book,
    );
    (done, fs::read(folder.path().join("out.xlsx")).unwrap_or_default())
}

fn parts(book: &[u8]) -> Vec<(String, String)> {
    let mut archive = ZipArchive::new(Cursor::new(book)).unwrap();
    let part = |index| {
        let (mut part, mut text) = (archive.by_index(index).unwrap(), String::new());
        part.read_to_string(&mut text).unwrap();
        (part.name().unwrap().into_owned(), text)
    };
    (0..ZipArchive::new(Cursor::new(book)).unwrap().len()).map(part).collect()
}

fn part(book: &[u8], name: &str) -> String {
    parts(book).into_iter().find(|(known, _)| known == name).unwrap().1
}

/// The sample with one change to the XML of `Leads`.
fn with_sheet(change: impl Fn(String) -> String) -> Vec<u8> {
    let mut out = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts(&book("xlsx")) {
        let text = if name == SHEET { change(text) } else { text };
        out.start_file(name, SimpleFileOptions::default()).unwrap();
        out.write_all(text.as_bytes()).unwrap();
    }
    out.finish().unwrap().into_inner()
}

fn column(book: &[u8], at: usize) -> Vec<String> {
    let cells = Xlsx::new(Cursor::new(book)).unwrap().worksheet_range("Leads").unwrap();
    let text = |cell: &Data| {
        if let Data::String(text) = cell { text.clone() } else { format!("{cell:?}") }
    };
    cells.rows().skip(1).map(|row| text(&row[at])).collect()
}

#[test]
fn every_kind_of_workbook_gives_its_numbers() {
    for extension in ["xlsx", "xls", "ods"] {
        let done = run("numbers --region DE --format json", book(extension));
        let expected = ["+49301234567", "+4915123456789", "+4915123456789", "-", "+447400123456"];
        assert_eq!(done.column("e164"), expected, "{extension}");
        assert_eq!(done.column("name")[0], "Eva");
        assert!(done.err.contains("sheet \"Old\" is not read"), "{}", done.err);
        assert_eq!(run("numbers --format e164 --sheet old", book(extension)).out, "+33612345678\n");
    }
    let checked = crate::run_with(&[("book", &book("xlsx"))], "check book", "");
    assert!(
        checked.out.contains("sheet \"Leads\" of a workbook, with phones in \"Phone\""),
        "{}",
        checked.out
    );
}

#[test]
fn phones_become_text_and_all_else_stays() {
    let (done, written) = clean("", book("xlsx"));
    assert!(
        done.err.ends_with("4 changed, 0 unchanged, 1 invalid, 0 dropped rows\n"),
        "{}",
        done.err
    );
    let phones = [
        "Phone",
        "+49301234567",
        "+4915123456789",
        "+4915123456789",
        "n/a",
        "+447400123456",
        "Empty",
    ];
    assert_eq!(column(&written, 2), phones);
    let without_phones = |book: &[u8]| {
        let cells = |text: &str| {
            let kept =
                text.split("<c ").map(|cell| cell.strip_prefix("r=\"C").map_or(cell, |_| ""));
            kept.collect::<String>()
        };
        parts(book).into_iter().map(|(name, text)| (name, cells(&text))).collect::<Vec<_>>()
    };
    assert_eq!(without_phones(&written), without_phones(&book("xlsx")));
    assert_eq!(clean("", written.clone()).1, written);
}

#[test]
fn formulas_follow_when_rows_are_dropped() {
    let (_, written) = clean("--only mobile --unique --add region", book("xlsx"));
    assert_eq!(column(&written, 1), ["Name", "Max", "Ann"]);
    assert_eq!(column(&written, 6), ["Phone region", "DE", "GB"]);
    let sheet = part(&written, SHEET);
    assert!(sheet.contains(">D3*2</f>") && sheet.contains(">D4*2</f>"), "{sheet}");
    assert!(part(&written, "xl/worksheets/sheet1.xml").contains("SUM(Leads!D3:D4)"));
    assert_eq!(clean("--only mobile --unique --add region", written.clone()).1, written);
}

#[test]
fn a_shared_formula_outlives_its_first_row() {
    let shared = with_sheet(|sheet| {
        let formula = |row| format!("<f aca=\"false\">D{row}*2</f>");
        let sheet = sheet.replace(&formula(3), "<f t=\"shared\" ref=\"E3:E7\" si=\"0\">D3*2</f>");
        (4..8).fold(sheet, |sheet, row| sheet.replace(&formula(row), "<f t=\"shared\" si=\"0\"/>"))
    });
    assert_eq!(part(&shared, SHEET).matches("shared").count(), 5);
    let sheet = part(&clean("--only mobile --unique", shared).1, SHEET);
    assert!(
        sheet.contains("<f>D3*2</f>") && sheet.contains("<f>D4*2</f>") && !sheet.contains("shared"),
        "{sheet}"
    );
}

#[test]
fn what_cannot_be_written_is_refused() {
    let mut huge = book("xlsx");
    // The unpacked size of the last part, in the archive's directory.
    let entry = huge.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    huge[entry + 24..entry + 28].copy_from_slice(&(600u32 << 20).to_le_bytes());
    for (book, message) in [
        (book("ods"), "only .xlsx"),
        (book("xlsx")[..2000].to_vec(), "damaged"),
        (with_sheet(|sheet| sheet[..sheet.len() / 2].into()), "damaged"),
        (huge, "limit of 512 MiB when unpacked"),
    ] {
        let (done, written) = clean("--sheet Leads", book);
        assert!(
            done.status == 2 && written.is_empty() && done.err.contains(message),
            "{}",
            done.err
        );
    }
}
