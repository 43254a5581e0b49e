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
        .replace("030 1234567 x12, 0151 23456789", "+49301234567 ext. 12, +4915123456789");
    assert_eq!(cleaned("--region DE", EXPORT), expected);
    let done = run("clean - --region DE", EXPORT);
    assert_eq!(done.status, 1);
    assert!(done.err.contains("line 6: \"030 12\""), "{}", done.err);
    assert!(
        done.err
            .ends_with("3 changed, 1 unchanged, 1 invalid, 1 guessed and left, 0 dropped rows\n"),
        "{}",
        done.err
    );
}

#[test]
fn digits_that_may_be_something_else_are_left_and_listed() {
    for (region, text, cause) in [
        ("DE", "Phone\n030 123456 / 654321\n", "another figure"),
        ("DE", "Phone\n+49 30/123456/654321\n", "another figure"),
        ("DE", "Phone\n+49 171 1234567 (2)\n", "another figure"),
        ("DE", "Phone\n+49 171 1234567 2. Handy\n", "another figure"),
        ("DE", "Hotline 01805 123456 14 Cent/Min.\n", "another figure"),
        ("DE", "Hotline 01805 123456 0,14 €/min\n", "another figure"),
        ("DE", "Ruf 030 1234567 3 mal an\n", "another figure"),
        ("IT", "Phone\n+39 06 1234567 2° piano\n", "another figure"),
        ("DE", "Phone\n030 123456 - 654321\n", "another figure"),
        ("DE", "Phone\n+49 30 123456 654321\n", "another figure"),
        ("DE", "Phone\n030 123456 9.00\n", "another figure"),
        ("DE", "Phone\n030 123456 100 €\n", "another figure"),
        ("ID", "Phone\n021-5551234-5\n", "another figure"),
        ("ID", "Phone\n+62 274 512345-46\n", "another figure"),
        ("IT", "Phone\n055/212345/46\n", "another figure"),
        ("DE", "Phone\n+49 49 171 1234567\n", "+491711234567 (Germany) or"),
        ("DE", "Phone\n049 221 123456\n", "+49221123456 (Germany) or"),
        ("RU", "Phone\n+8 (495) 123-45-67\n", "+74951234567 (Russia) or"),
        ("US", "Phone\n+(646) 284-6699\n", "+16462846699 (United States) or"),
        ("US", "Phone\n+479-255-1234\n", "+14792551234 (United States) or"),
        (
            "DE",
            "Phone,Reiseziel\n0171 1234567,Österreich\n0172 1234567,Österreich\n",
            "would settle it",
        ),
        (
            "DE",
            "BEGIN:VCARD\nTEL:0664 1234567\nitem1.ADR:;;;Wien;;;\nitem1.X-ABADR:at\nEND:VCARD\n",
            "address",
        ),
        ("KR", "Phone\n2345-6789\n", "lack its area code"),
        ("SE", "Phone\n545 123 45\n", "lack its area code"),
        ("AT", "Phone\n0664 1234 xxx\n", "masked"),
        ("DE", "Phone\n030 1234**\n", "masked"),
        ("DE", "Phone\n030 12345…\n", "cut off"),
        ("DE", "Phone\n234567\n", "lack its area code"),
        ("DE", "Phone\n89 12 34\n", "lack its area code"),
        ("AT", "Phone\n6621234\n", "lack its area code"),
        ("US", "Country,Phone\nDE,(917) 555-0188\n", "or +19175550188"),
        (
            "DE",
            "Name,Kundennr,Phone\nLee, Ann,0301234567,0171 1234567\nBo,0301234568,\n",
            "more cells",
        ),
    ] {
        let done = run(format!("clean - --region {region}").as_str(), text);
        assert_eq!((&*done.out, done.status), (text, 1), "{}", done.err);
        assert!(done.err.contains("left as a guess") && done.err.contains(cause), "{}", done.err);
    }
}

#[test]
fn numbers_that_only_look_so_are_cleaned() {
    for (region, text, clean) in [
        ("DE", "030/1234/5678", "+493012345678"),
        ("DE", "030 123456-0 Zentrale", "+49301234560 Zentrale"),
        ("DE", "030 1234567*", "+49301234567*"),
        ("DE", "**030 1234567**", "**+49301234567**"),
        ("DE", "030 1234567 • privat", "+49301234567 • privat"),
        ("DE", "089 12345 0 Zentrale", "+4989123450 Zentrale"),
        ("DE", "089 12345 67 Fax 089 12345 68", "+49891234567 Fax +49891234568"),
        ("DE", "089 123456 12 M 0171 1234567", "+498912345612 M +491711234567"),
        ("DE", "+4179 123 45 67", "+41791234567"),
        ("JP", "0078-222226-596740", "+810078222226596740"),
        ("CH", "041 412 34 56", "+41414123456"),
        ("KR", "02-234-5678~9", "02-234-5678~9"),
        ("DE", "030 1234567 / 7654321", "+49301234567 / 7654321"),
        ("BE", "22345678", "+3222345678"),
        ("US", "212 555 0123...", "+12125550123..."),
        ("US", "415 555 2671 x101-105", "+14155552671 x101-105"),
        ("RU", "8 495 123-45-67 доб. 12-34", "+74951234567 доб. 12-34"),
    ] {
        let out = cleaned(&format!("--region {region}"), &format!("Phone\n{text}\n"));
        assert_eq!(out, format!("Phone\n{clean}\n"));
    }
    let extensions =
        run("numbers --format json", "+14155552671 x101-105\n+74951234567 доб. 12-34\n");
    assert_eq!(extensions.column("extension"), ["101", "1234"]);
}

#[test]
fn a_phone_before_the_comma_too_many_is_cleaned() {
    let file = "Name,Phone,Note\nA,0171 1234567,called, no answer\nB,0172 1234567,\n";
    assert!(cleaned("--region DE", file).contains("A,+491711234567,called"));
}

#[test]
fn figures_after_a_number_make_its_row_differ() {
    let file = "Nome,Telefone\nA,3123-4567 r. 12\nB,3123-4567 r. 13\nC,3123-4567 ram 13\n";
    let out = cleaned("--region BR --unique", &file.replace(",3123", ",(11) 3123"));
    assert_eq!(out, "Nome,Telefone\nA,+551131234567 r. 12\nB,+551131234567 r. 13\n");
}

#[test]
fn accounts_and_company_numbers_stay() {
    for (region, text, other) in [
        (
            "ID",
            "Nama,No HP,No Rek\nA,0812-3456-7890,0213456789\nB,0813-3456-7890,0223456781\nC,,0274456789\n",
            "0213456789",
        ),
        ("FI", "Y-tunnus,Puh\n0194099-3,040 1234567\n0201256-6,040 1234568\n", "0194099-3"),
        ("IT", "Partita IVA 01114601006\n", " 01114601006"),
        ("SE", "Personnr 070123-4567\n", "070123-4567"),
    ] {
        assert!(cleaned(&format!("--region {region}"), text).contains(other), "{text}");
    }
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
    assert!(
        lines[2].starts_with("9,Phone,'33612345678,left as a guess at +33612345678"),
        "{rejects}"
    );
    assert!(
        done.out.contains("  2  Germany\n") && done.out.ends_with("  3  mobile\n  1  fixed\n"),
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
fn a_guess_is_left_and_listed_until_it_is_accepted() {
    let file = "Name,Phone\nAnn,447400123456\nBo,n/a\nCy,-\n";
    let left = run("clean - --add region,guessed", file);
    left.says(1, "line 2: \"447400123456\": left as a guess at +447400123456");
    assert_eq!(
        left.out,
        "Name,Phone,Phone region,Phone guessed\nAnn,447400123456,,true\nBo,n/a,,\nCy,-,,\n"
    );
    assert_eq!(run("clean - --accept-guesses", file).ok(), file.replace(",44", ",+44"));
    assert_eq!(run("clean - --only mobile", file).out, "Name,Phone\n");
    let twice = "+447400123456\n447400123456\n";
    assert_eq!(run("clean - --unique", twice).out, twice);
    assert_eq!(cleaned("", "+44 7400 123456 / 447400123457\n"), "+447400123456 / 447400123457\n");
}

#[test]
fn what_the_row_says_makes_a_guess() {
    let card = |lines| format!("BEGIN:VCARD\nTEL:0664 1234567\n{lines}\nEND:VCARD\n");
    for (file, reading) in [
        ("Land,Telefon\nOestrreich,0664 1234567\n".into(), "+496641234567"),
        ("Telefon,Ortsvorwahl\n2345678,30\n".into(), "+49302345678"),
        ("Area code,Phone,Fax area code,Fax\n030,,089,2345678\n".into(), "+49892345678"),
        (card("ADR:;;;;;;Deutschland\nitem1.ADR;TYPE=work:;;;Wien;;;Österreich"), "+436641234567"),
        (card("ADR;QUOTED-PRINTABLE:;;;;;;=C3=96sterreich\nADR:;;;;;;DE"), "+436641234567"),
    ] {
        let done = run("clean - --region DE", file.clone());
        assert_eq!(done.says(1, &format!("left as a guess at {reading}")).out, file);
    }
    for file in [
        "Land,Telefon\nn/a,0664 1234567\n".into(),
        "country_id,Telefon\n43,0664 1234567\n".into(),
        "Vorwahl,Telefon,Mobil\n030,,0664 1234567\n".into(),
        "Liebe Eva,\nruf mich an: 0664 1234567.\n".into(),
        "Vorwahl,Telefon\n+49,0664 1234567\n".into(),
        card("ADR:;;Weg 1;Bonn;;;\nADR:;;;;;;Germany"),
    ] {
        let expected = file.replace("0664 1234567", "+496641234567");
        assert_eq!(run("clean - --region DE", file).ok(), expected);
    }
}

#[test]
fn beside_a_titled_column_another_needs_its_plus() {
    let file = "Mobil,Durchwahl,Zweit,Konto privat,Zähler\n\
                0151 23456789,030 123456,+49 30 123457,030 123458,089 123456\n\
                ,,030 123459,,\n";
    let mut expected =
        file.replace("0151 23456789,030 123456,+49 30 ", "+4915123456789,+4930123456,+4930");
    let done = run("clean - --region DE", file);
    assert_eq!(done.says(0, "\"Zweit\" is not read where it has no +").out, expected);
    expected = file.replace("089 123456", "+4989123456");
    assert_eq!(cleaned("--region DE --column Zähler", file), expected);
    let late = format!("Phone,Meter\n{}030 123456,089 123456\n", "030 123456,\n".repeat(1001));
    assert!(run("clean - --region DE", late).ok().ends_with("+4930123456,089 123456\n"));
}

#[test]
fn a_column_of_text_keeps_its_other_figures() {
    let note = |phone| format!("Name,Notes\nEva,IBAN DE89 3704 0044 0532 0130 00 Tel. {phone}\n");
    assert_eq!(cleaned("--region DE --column Notes", &note("030 123456")), note("+4930123456"));
}

#[test]
fn a_fax_is_no_mobile_however_it_is_labelled() {
    let card =
        |kind, number| format!("BEGIN:VCARD\nTEL;TYPE=\"work,{kind}\":{number}\nEND:VCARD\n");
    for (head, fax, mobile) in [
        ("Name,Telefax,Cell\n", "A,+12125550123,\n", "B,,+12125550124\n"),
        ("Phone 1 - Label,Phone 1 - Value\n", "Work Fax,+12125550123\n", "Mobile,+12125550124\n"),
        ("Phone,Type\n", "+12125550123,fax\n", "+12125550124,cell\n"),
        ("", "Fax: +12125550123\n+12125550123 (fax)\n", "Halifax +12125550124 Fax +12125550123\n"),
        ("", &card("fax", "+12125550123"), &card("cell", "+12125550124")),
    ] {
        assert_eq!(
            cleaned("--only mobile", &[head, fax, mobile].concat()),
            [head, mobile].concat()
        );
    }
}

#[test]
fn only_the_same_extension_repeats_a_row() {
    let rows = "Phone,Durchwahl\n+4930123456,12\n+4930123456,\n+4930123456,13\n";
    assert_eq!(cleaned("--unique", &format!("{rows}+4930123456, 12\n+4930123456,-\n")), rows);
}

#[test]
fn glued_cards_are_kept_and_dropped_one_by_one() {
    let card = |number| format!("BEGIN:VCARD\r\nTEL:{number}\r\nEND:VCARD");
    let [mobile, fixed] = ["+447400123456", "+442079460123"].map(card);
    let file = format!("{fixed}{mobile}\u{feff}{fixed}\r\n{mobile}");
    assert_eq!(cleaned("", &file), file);
    assert_eq!(cleaned("--only mobile", &file), format!("{mobile}\r\n{mobile}"));
}

#[test]
fn a_page_that_is_called_a_workbook_is_refused() {
    let table = "<TABLE><tr><td>020 7946 0123</td></tr>";
    for (file, what) in [
        (crate::utf16(&format!("\n<!DOCTYPE html>\n{table}")), "an HTML table"),
        (table.repeat(40_000).into_bytes(), "an HTML table"),
        ("<?xml version=\"1.0\"?>\n<Workbook>\n<Table>".into(), "an XML spreadsheet"),
    ] {
        for command in ["clean", "numbers", "check"] {
            crate::run_with(&[("list.xls", &file)], &[command, "list.xls"], "").refuses(what);
        }
    }
}

#[test]
fn check_takes_the_region_and_the_column() {
    let file = b"Name,Telefon,Zweit\nEva,030 123456,089 12\nMax,4915123456789,089 123456\n";
    for (options, column, counts) in [
        ("", "Telefon", "2, of which 0 valid without --region, 1 guessed and 1 invalid"),
        (
            " --region DE --column zweit",
            "Zweit",
            "2, of which 1 valid in DE, 0 guessed and 1 invalid",
        ),
    ] {
        let out = crate::run_with(&[("list", file)], &format!("check list{options}"), "").ok();
        assert!(
            out.contains(&format!("phones in \"{column}\"\n")) && out.contains(counts),
            "{out}"
        );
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
