//! Workbooks, read by `numbers` and `check` and written back by `clean`.

use std::fs;
use std::io::{Cursor, Read, Write};

use calamine::{Data, Reader, Xlsx};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::common::{Run, Sandbox, case, run};

const SHEET: &str = "xl/worksheets/sheet2.xml";

/// A cover sheet, then `Leads` with formulas and formats, then `Old` with one more number.
fn book(extension: &str) -> Vec<u8> {
    fs::read(case("contacts").join(format!("leads.{extension}"))).unwrap()
}

fn clean(options: &str, book: Vec<u8>) -> (Run, Vec<u8>) {
    let sandbox = Sandbox::new();
    let done = sandbox.feed(format!("clean - -o out.xlsx --region DE {options}").trim_end(), book);
    (done, fs::read(sandbox.path("out.xlsx")).unwrap_or_default())
}

fn parts(book: &[u8]) -> Vec<(String, String)> {
    let mut archive = ZipArchive::new(Cursor::new(book)).unwrap();
    let part = |index| {
        let (mut part, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        part.read_to_end(&mut bytes).unwrap();
        (part.name().unwrap().into_owned(), String::from_utf8_lossy(&bytes).into())
    };
    (0..ZipArchive::new(Cursor::new(book)).unwrap().len()).map(part).collect()
}

fn part(book: &[u8], name: &str) -> String {
    parts(book).into_iter().find(|(known, _)| known == name).unwrap().1
}

fn packed(parts: Vec<(String, String)>) -> Vec<u8> {
    let mut out = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        out.start_file(name, options).unwrap();
        out.write_all(text.as_bytes()).unwrap();
    }
    out.finish().unwrap().into_inner()
}

/// The sample with the first of each text replaced.
fn leads_with(changes: &[(&str, &str)]) -> Vec<u8> {
    let mut parts = parts(&book("xlsx"));
    for (old, new) in changes {
        let (_, text) = parts.iter_mut().find(|(_, text)| text.contains(old)).unwrap();
        *text = text.replacen(old, new, 1);
    }
    packed(parts)
}

/// A sheet's rows as another program reads them. Any cell that is no text names its type.
fn rows(book: &[u8], sheet: &str) -> Vec<String> {
    let cells = Xlsx::new(Cursor::new(book)).unwrap().worksheet_range(sheet).unwrap();
    let text = |cell: &Data| match cell {
        Data::String(_) | Data::Empty => cell.to_string(),
        Data::DateTime(time) => format!("Date({time})"),
        _ => format!("{cell:?}"),
    };
    cells.rows().map(|row| row.iter().map(text).collect::<Vec<_>>().join("|")).collect()
}

fn column(book: &[u8], sheet: &str, at: usize) -> Vec<String> {
    rows(book, sheet).iter().map(|row| row.split('|').nth(at).unwrap().into()).collect()
}

#[test]
fn every_kind_of_workbook_gives_its_numbers_and_becomes_csv() {
    for extension in ["xlsx", "xls", "ods"] {
        let done = run("numbers --region DE --format json", book(extension));
        let expected = ["+49301234567", "+4915123456789", "+4915123456789", "+447400123456"];
        assert_eq!(done.says(0, "sheet \"Old\" is not read").column("e164"), expected);
        assert_eq!(done.column("name")[0], "Eva");
        assert_eq!(run("numbers --format e164 --sheet old", book(extension)).out, "+33612345678\n");

        let sandbox = Sandbox::with("book", book(extension));
        sandbox.run("clean book --region DE --only fixed -o list.csv").says(1, "a new list");
        let expected = "Leads of the spring fair,,,,,\nId,Name,Phone,Amount,Double,Seen\n\
                        30123456,Eva,+49301234567,100,200,2024-03-01\n";
        assert_eq!(sandbox.read("list.csv"), expected, "{extension}");
        let checked = sandbox.run("check book").ok();
        assert!(
            checked.contains("\"Phone\" of sheet \"Leads\", with phones in \"Mobile\""),
            "{checked}"
        );
    }
}

/// All its phones are stored as numbers, and the first is valid in America without its plus.
#[test]
fn every_kind_of_workbook_keeps_the_plus_and_the_zero_of_a_format() {
    for extension in ["xlsx", "xls", "xlsb", "ods"] {
        let book = fs::read(case("contacts").join(format!("formats.{extension}"))).unwrap();
        let done = run("numbers --region US --format json", book);
        let shown = ["+4722123456", "2125550123", "+12125550124", "2125550125", "0212345678"];
        assert_eq!(done.column("input")[..5], shown, "{extension}");
        assert_eq!(done.column("input")[5], "06 12 34 56 78", "{extension}");
        assert_eq!(done.column("e164")[..2], ["+4722123456", "+12125550123"], "{extension}");
    }
}

#[test]
fn a_cell_that_is_partly_struck_out_is_not_rewritten() {
    let runs = "<r><rPr><b/><strike/></rPr><t>030 1234567</t></r><r><t>, 030 7654321</t></r>";
    for (runs, is_left) in
        [(runs, true), (&runs.replace("<strike/>", "<strike val=\"0\"/>"), false)]
    {
        let (done, out) =
            clean("", leads_with(&[("<t xml:space=\"preserve\">030 1234567</t>", runs)]));
        let cells = rows(&out, "Leads").concat();
        assert_eq!(cells.contains("030 1234567, 030 7654321"), is_left, "{cells}");
        assert_eq!(done.err.contains("partly struck out"), is_left, "{}", done.err);
        assert!(cells.contains("+4915123456789"), "{cells}");
    }
}

/// The rectangle round these cells would take 3 GB.
#[test]
fn one_far_cell_of_an_old_workbook_is_refused_before_its_sheet_is_filled_in() {
    let mut book = fs::read(case("contacts").join("formats.xls")).unwrap();
    let last_text = book.windows(4).rposition(|bytes| bytes == b"\xfd\x00\x0a\x00").unwrap();
    book[last_text + 4..][..4].copy_from_slice(&[0xff, 0xff, 0xdc, 0x05]);
    run("numbers", book).refuses("limit of 30,000,000 cells");
}

#[test]
fn an_xlsb_part_that_is_cut_short_is_refused() {
    let book = fs::read(case("contacts").join("formats.xlsb")).unwrap();
    for cut in ["xl/styles.bin", "xl/workbook.bin", "xl/worksheets/sheet1.bin"] {
        let mut archive = ZipArchive::new(Cursor::new(&book)).unwrap();
        let mut out = ZipWriter::new(Cursor::new(Vec::new()));
        for index in 0..archive.len() {
            let (mut part, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
            part.read_to_end(&mut bytes).unwrap();
            let name = part.name().unwrap();
            bytes.truncate(bytes.len() - usize::from(name == cut));
            out.start_file(name, SimpleFileOptions::default()).unwrap();
            out.write_all(&bytes).unwrap();
        }
        run("numbers", out.finish().unwrap().into_inner()).refuses("damaged or cut short");
    }
}

#[test]
fn a_cell_above_the_first_row_is_refused() {
    let sheet = r#"<sheetData><row r="0"><c r="B0"><v>1</v></c></row>"#;
    run("numbers", leads_with(&[("<sheetData>", sheet)])).refuses("damaged");
}

#[test]
fn text_stays_text_in_csv() {
    let sandbox = Sandbox::with(
        "book",
        leads_with(&[(">Eva<", ">=HYPERLINK(\"é\")<"), (">Bo<", ">-A1&amp;NOW()<")]),
    );
    sandbox.run("clean book --region DE -o list.tsv --excel");
    let list = sandbox.read("list.tsv");
    assert!(list.starts_with('\u{feff}') && list.contains("\t'-A1&NOW()\t"), "{list}");
    assert!(list.contains("\t\"'=HYPERLINK(\"\"é\"\")\"\t\"=\"\"+49301234567\"\"\"\t"), "{list}");
}

#[test]
fn phones_become_text_in_every_visible_sheet_and_all_else_stays() {
    let (done, written) = clean("--accept-guesses", book("xlsx"));
    done.says(0, "5 changed, 0 unchanged, 0 invalid, 0 dropped rows\n");
    let phones = [
        "",
        "Phone",
        "+49301234567",
        "+4915123456789",
        "+4915123456789",
        "n/a",
        "+447400123456",
        "",
    ];
    assert_eq!(column(&written, "Leads", 2), phones);
    assert_eq!(rows(&written, "Old"), ["Name|Mobile", "Luc|+33612345678"]);
    let recalculated =
        leads_with(&[("iterateDelta=\"0.0001\"", "iterateDelta=\"0.0001\" fullCalcOnLoad=\"1\"")]);
    for ((name, new), (_, old)) in parts(&written).iter().zip(parts(&recalculated)) {
        let phones = if name == SHEET { "r=\"C" } else { "r=\"B2" };
        let others = |xml: &str| -> String {
            xml.split("<c ").filter(|cell| !cell.starts_with(phones)).collect()
        };
        assert_eq!(others(new), others(&old), "{name}");
    }
    assert_eq!(clean("", written.clone()).1, written);

    let (done, written) = clean(
        "",
        leads_with(&[("sheetId=\"3\" state=\"visible\"", "sheetId=\"3\" state=\"hidden\"")]),
    );
    done.says(1, "hidden sheet \"Old\" is not read");
    assert_eq!(rows(&written, "Old")[1], "Luc|+33 6 12 34 56 78");
}

#[test]
fn another_sheet_needs_its_title_too() {
    let meters = leads_with(&[(">Mobile<", ">Meter<"), ("+33 6 12 34 56 78", "089 123456")]);
    let (done, written) = clean("", meters);
    done.says(1, "sheet \"Old\" is not read");
    assert_eq!(rows(&written, "Old")[1], "Luc|089 123456");
}

#[test]
fn rejects_name_their_sheets() {
    let sandbox = Sandbox::with("book", leads_with(&[("+33 6 12 34 56 78", "+33 6 12 34 56")]));
    sandbox
        .run("clean book --region DE -o out.xlsx --rejects look.csv")
        .says(1, "sheet \"Leads\": line 4");
    let rejects = sandbox.read("look.csv");
    assert!(rejects.contains("reason,Id,Name,Amount,Double,Seen\n4,Leads!Phone,"), "{rejects}");
    assert!(rejects.contains("\n2,Old!Mobile,") && rejects.ends_with(",,Luc,,,\n"), "{rejects}");
}

#[test]
fn a_number_whose_format_shows_its_plus_becomes_text() {
    let (_, written) = clean("", fs::read(case("numbers/plus-format-1.xlsx")).unwrap());
    assert_eq!(column(&written, "Sheet", 1), ["Phone", "+4722123456", "+12125550123"]);
}

#[test]
fn the_results_of_an_array_formula_are_left_alone() {
    let formula = "<f t=\"array\" ref=\"C4:C5\">X1:X2</f><v>4915123456789</v>";
    let (done, written) =
        clean("--accept-guesses", leads_with(&[("<v>4915123456789</v>", formula)]));
    done.says(0, "a formula is never replaced; the phones hold 2");
    assert_eq!(
        column(&written, "Leads", 2)[2..5],
        ["+49301234567", "Float(4915123456789.0)", "0151 23456789"]
    );
}

#[test]
fn added_columns_widen_the_table_and_its_filter() {
    let table = "<table ref=\"A2:F8\" totalsRowCount=\"1\"><autoFilter ref=\"A2:F7\"/>\
                 <tableColumns count=\"6\"><tableColumn id=\"9\" name=\"Seen\"/></tableColumns></table>";
    let links = "<Relationships><Relationship Id=\"t\" Type=\"a/table\" Target=\"../t.xml\"/></Relationships>";
    let mut parts = parts(&book("xlsx"));
    parts.retain(|(name, _)| name != "xl/worksheets/_rels/sheet2.xml.rels");
    let added = [("xl/t.xml", table), ("xl/worksheets/_rels/sheet2.xml.rels", links)];
    parts.extend(added.map(|(name, text)| (name.into(), text.into())));
    let (_, written) = clean("--add region,type", packed(parts));
    assert_eq!(column(&written, "Leads", 7)[1..4], ["Phone type", "fixed", ""]);
    assert_eq!(rows(&written, "Old")[1], "Luc|+33612345678|FR|mobile");
    let new = "<tableColumn id=\"10\" name=\"Phone region\"/><tableColumn id=\"11\" name=\"Phone type\"/></tableColumns>";
    let widened =
        table.replace(":F", ":H").replace("\"6\"", "\"8\"").replace("</tableColumns>", new);
    assert_eq!(
        part(&written, "xl/t.xml"),
        widened.replace("ref=\"A2:H8\" totalsRowCount=\"1\"", "totalsRowCount=\"1\" ref=\"A2:H8\"")
    );
    let sheet = part(&written, SHEET);
    assert!(
        sheet.contains("<dimension ref=\"A1:H8\"/>")
            && sheet.contains("<autoFilter ref=\"A2:H7\">")
    );
    assert!(part(&written, "xl/workbook.xml").contains(">Leads!$A$2:$H$7</definedName>"));
}

#[test]
fn a_filter_makes_a_new_list_with_nothing_of_the_dropped_rows() {
    let secret = (
        "<numFmts count=\"",
        "<numFmts><numFmt numFmtId=\"200\" formatCode=\"&quot;Eva&quot;0\"/></numFmts><numFmts count=\"",
    );
    let (done, written) =
        clean("--only mobile --unique --accept-guesses --add region", leads_with(&[secret]));
    done.says(0, "the result is a new list");
    let expected = [
        "Leads of the spring fair||||||",
        "Id|Name|Phone|Amount|Double|Seen|Phone region",
        "Float(30123457.0)|Max|+4915123456789|Float(101.0)|Float(202.0)|Date(45353)|DE",
        "Float(30123460.0)|Ann|+447400123456|Float(104.0)|Float(208.0)|Date(45356)|GB",
    ];
    assert_eq!(rows(&written, "Leads"), expected);
    assert_eq!(Xlsx::new(Cursor::new(&written)).unwrap().sheet_names(), ["Leads"]);
    let all: String = parts(&written).into_iter().map(|(_, text)| text).collect();
    for gone in ["Eva", "30123456", "Max again", "Luc", "Total", "</f>"] {
        assert!(!all.contains(gone), "{gone}");
    }
    assert!(
        all.contains("max=\"3\" min=\"3\" style=\"0\" width=\"24\"")
            && all.contains("r=\"C2\" s=\"2\"")
    );
    assert_eq!(clean("--only mobile --unique --add region", written.clone()).1, written);
}

#[test]
fn what_cannot_be_written_is_refused() {
    let with_macros = Sandbox::with("book.xlsm", book("xlsx"));
    with_macros.run("clean book.xlsm --in-place --unique").refuses("give -o OUT.xlsx");
    let mut huge = book("xlsx");
    // The unpacked size of the last part, in the archive's directory.
    let entry = huge.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    huge[entry + 24..entry + 28].copy_from_slice(&(600u32 << 20).to_le_bytes());
    let sheet = part(&book("xlsx"), SHEET);
    let runs = format!("<r><t>{}</t></r>", "a".repeat(600_000)).repeat(2);
    let spaces =
        part(&book("ods"), "content.xml").replace(">Eva<", "><text:s text:c=\"400000000\"/><");
    let repeated = "<table name=\"Leads\"><table-row number-rows-repeated=\"999999999\">\
                    <table-cell><p>a</p></table-cell></table-row></table>";
    for (book, message) in [
        (packed(vec![("content.xml".into(), repeated.into())]), "limit of 512 MiB when unpacked"),
        (book("ods"), "only .xlsx"),
        (book("xlsx")[..2000].to_vec(), "damaged"),
        (leads_with(&[(&sheet[sheet.find("<row r=\"5\"").unwrap()..], "")]), "damaged"),
        (leads_with(&[("<c r=\"B4\"", "<c r=\"A4\"")]), "line 4: the workbook is damaged"),
        (huge, "limit of 512 MiB when unpacked"),
        (
            leads_with(&[("<si>", &format!("<si>{runs}"))]),
            "a cell is longer than the limit of 1 MiB",
        ),
        (leads_with(&[("<v>101</v>", &format!("<is>{runs}</is>"))]), "line 4: a cell is longer"),
        (packed(vec![("content.xml".into(), spaces)]), "a cell is longer"),
    ] {
        let (done, written) = clean("--sheet Leads", book);
        done.refuses(message);
        assert!(written.is_empty());
    }
}
