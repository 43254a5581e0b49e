//! `ninekey clean` on text files.

use std::fs;

use crate::{run, run_in};

const EXPORT: &str = "\
Export,,,
id,Name,Phone,Country
1,\"Lee, Ann\",07400 123456,UK
2,Eva,\"030 1234567 x12, 0151 23456789 (privat)\",

3,=Bo,030 12,
4,Cy,,
5,Ann again,+447400123456,
6,Di,33612345678,US
";

/// Also checks that a second cleaning changes nothing.
fn cleaned(options: &str, file: &str) -> String {
    let command = format!("clean - {options}");
    let once = run(command.trim_end(), file);
    assert!(once.status < 2, "{}", once.err);
    let twice = run(command.trim_end(), once.out.clone());
    assert_eq!(twice.out, once.out, "a second cleaning with {options}");
    assert!(twice.err.lines().last().unwrap().starts_with("0 changed"), "{}", twice.err);
    once.out
}

#[test]
fn only_the_phones_change_and_the_run_ends_with_a_count() {
    let expected = EXPORT
        .replace("07400 123456", "+447400123456")
        .replace("030 1234567 x12, 0151 23456789", "+49301234567 ext. 12, +4915123456789")
        .replace(",336", ",+336");
    assert_eq!(cleaned("--region DE", EXPORT), expected);
    let done = run("clean - --region DE", EXPORT);
    assert_eq!(done.status, 1);
    assert!(done.err.contains("line 6: \"030 12\""), "{}", done.err);
    assert!(
        done.err.ends_with("4 changed, 1 unchanged, 1 invalid, 0 dropped rows\n"),
        "{}",
        done.err
    );
}

#[test]
fn every_form_keeps_the_extension() {
    for (form, written) in [
        ("e164", "+79031234567 ext. 12"),
        ("international", "+7 903 123-45-67 ext. 12"),
        ("national", "8 (903) 123-45-67 ext. 12"),
        ("pattern", "+7 (903) 1234567 ext. 12"),
        ("tel", "\"tel:+7-903-123-45-67;ext=12\""),
    ] {
        let out =
            cleaned(&format!("--region RU --as {form}"), "Name;Phone\nAnn;89031234567 доб. 12\n");
        assert_eq!(out, format!("Name;Phone\nAnn;{written}\n"));
        cleaned(&format!("--region DE --excel --add type,region,e164 --as {form}"), EXPORT);
    }
}

#[test]
fn a_foreign_number_keeps_its_code_in_the_national_form() {
    let out = cleaned("--region DE --as national", "+49301234567\n+442079460123\n");
    assert_eq!(out, "030 1234567\n+44 20 7946 0123\n");
}

#[test]
fn a_list_keeps_the_text_around_each_number() {
    let list =
        "1. Anna: 8 903 123-45-67 (work), 8 916 123-45-67\r\n\r\n  police 112\r\nwa.me/79031234567";
    let expected =
        "1. Anna: +79031234567 (work), +79161234567\r\n\r\n  police 112\r\nwa.me/79031234567";
    assert_eq!(cleaned("--region RU", list), expected);
    let figures = |first, second| format!("Eva {first}, order no. 30123456\nMax,{second},10115\n");
    let out = cleaned("--region DE", &figures("030 1234567", "0151 23456789"));
    assert_eq!(out, figures("+49301234567", "+4915123456789"));
}

#[test]
fn a_card_keeps_its_uris_and_dial_in_codes() {
    let card =
        |first, second| format!("BEGIN:VCARD\nTEL;VALUE=uri:{first}\nTEL:{second}\nEND:VCARD\n");
    let out =
        cleaned("--region US", &card("tel:2125550123;ext=7", "(212) 555-0123\\,\\,81234567890#"));
    assert_eq!(out, card("tel:+1-212-555-0123;ext=7", "+12125550123\\,\\,81234567890#"));
    let both = card("tel:+1-212-555-0123", "+12125550124");
    assert_eq!(cleaned("--unique", &both.repeat(2)), both);
}

#[test]
fn rows_are_filtered_and_columns_added() {
    let expected = "\
Export,,,
id,Name,Phone,Country,Phone region,Phone type
1,\"Lee, Ann\",+447400123456,UK,GB,mobile
2,Eva,\"+49301234567 ext. 12, +4915123456789 (privat)\",,\"DE; DE\",\"fixed; mobile\"

6,Di,+33612345678,US,FR,mobile
";
    assert_eq!(cleaned("--region DE --only mobile --unique --add region,type", EXPORT), expected);
    assert_eq!(cleaned("--only fixed", "+12133734200\n+447400123456\n"), "+12133734200\n");
}

#[test]
fn added_columns_line_up_in_rows_of_any_width() {
    let out = cleaned("--add region", "Phone,Name,Note\n+447400123456\n+447400123457,Bo,,\n");
    assert_eq!(out, "Phone,Name,Note,Phone region\n+447400123456,,,GB\n+447400123457,Bo,,GB,\n");
}

#[test]
fn an_added_column_never_overwrites_one_of_the_same_title() {
    let done = run("clean - --add type", "Phone,Phone type\n+447400123456,work\n+447400123457,\n");
    assert_eq!(done.out, "Phone,Phone type\n+447400123456,work\n+447400123457,mobile\n");
    assert!(done.err.contains("column \"Phone type\" has other values"), "{}", done.err);
}

#[test]
fn text_stays_text_in_a_spreadsheet() {
    let out = cleaned("--excel --add e164", "=A1,Phone\nAnn,'+44 7400 123456\n");
    assert_eq!(out, "=A1,Phone,Phone e164\nAnn,\"=\"\"+447400123456\"\"\",'+447400123456\n");
    let out = cleaned("--region DE", "Name,Phone\nEva,030 1234567 & SUM(A:A)\n");
    assert_eq!(out, "Name,Phone\nEva,'+49301234567 & SUM(A:A)\n");
}

#[test]
fn rejects_hold_the_invalid_and_the_guessed_with_their_rows() {
    let folder = tempfile::tempdir().unwrap();
    let done = run_in(
        folder.path(),
        "clean - --region DE -o out.csv --rejects look.csv --summary",
        EXPORT,
    );
    let rejects = fs::read_to_string(folder.path().join("look.csv")).unwrap();
    let lines: Vec<_> = rejects.lines().collect();
    assert_eq!((lines.len(), lines[0]), (3, "\u{feff}row,column,input,reason,id,Name,Country"));
    assert!(
        lines[1].starts_with("6,Phone,'030 12,") && lines[1].ends_with(",3,'=Bo,"),
        "{rejects}"
    );
    assert!(lines[2].starts_with("9,Phone,'33612345678,guessed as +33612345678"), "{rejects}");
    assert!(
        done.out.contains("  2  Germany\n") && done.out.ends_with("  4  mobile\n  1  fixed\n"),
        "{}",
        done.out
    );
}

#[test]
fn damaged_bytes_beside_a_number_stay() {
    let folder = tempfile::tempdir().unwrap();
    let line = |number: &str| ["Zoë Müller ".as_bytes(), b"\xff ", number.as_bytes()].concat();
    run_in(folder.path(), "clean - -o out", line("+44 7400 123456"));
    assert_eq!(fs::read(folder.path().join("out")).unwrap(), line("+447400123456"));
}

#[test]
fn a_failure_writes_nothing() {
    let (folder, broken) =
        (tempfile::tempdir().unwrap(), format!("{EXPORT}7,\"open,030 1234567,\n"));
    for (name, content) in [("in.csv", &*broken), ("good.csv", EXPORT), ("out.csv", "old")] {
        fs::write(folder.path().join(name), content).unwrap();
    }
    for (args, message) in [
        ("in.csv", "line 10: a quote opens"),
        ("in.csv -o out.csv --rejects look.csv", "line 10: a quote opens"),
        ("in.csv --in-place", "line 10: a quote opens"),
        ("good.csv -o ./good.csv", "-o names the input"),
        ("good.csv --rejects good.csv", "a file of its own"),
        ("good.csv -o new.csv --rejects new.csv", "a file of its own"),
        ("good.csv -o out.csv --rejects none/look.csv", "its folder does not exist"),
        ("good.csv -o out.xlsx", "the format of the input"),
    ] {
        let done = run_in(folder.path(), &format!("clean {args}"), "");
        assert_eq!((done.status, &*done.out), (2, ""), "{args}");
        assert!(done.err.contains(message), "{args}: {}", done.err);
    }
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!([read("in.csv"), read("good.csv"), read("out.csv")], [&*broken, EXPORT, "old"]);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
}

#[cfg(unix)]
#[test]
fn in_place_keeps_permissions_and_respects_a_read_only_file() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("list");
    for (mode, status, after) in [(0o640, 0, "+447400123456\n"), (0o444, 2, "+44 7400 123456\n")] {
        fs::write(&path, "+44 7400 123456\n").unwrap();
        fs::set_permissions(&path, PermissionsExt::from_mode(mode)).unwrap();
        assert_eq!(run_in(folder.path(), "clean list --in-place", "").status, status);
        assert_eq!(fs::read_to_string(&path).unwrap(), after);
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, mode);
    }
}

#[test]
fn an_endless_card_is_refused() {
    let done = run("numbers", format!("BEGIN:VCARD\n{}", "TEL:+447400123456\n".repeat(10_002)));
    assert!(
        done.status == 2 && done.err.contains("line 1: this card is over the limit"),
        "{}",
        done.err
    );
}
