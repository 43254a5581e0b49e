//! Which columns of a table are read, and in which country.

use crate::{Run, run};

fn e164(options: &str, file: &str) -> Run {
    run(format!("numbers --format e164 {options}").trim_end(), file)
}

#[test]
fn ids_postcodes_dates_and_amounts_are_not_phones_whatever_their_titles() {
    let rows = "30123456,02134-1234,03.08.2024,\"3.012.345,67\",1700000000,030 1234567\n\
                89123457,04109-5678,04.09.2024,\"8.912.345,00\",1710500000,089 1234567\n\
                40123458,06511-4321,05.10.2024,\"4.012.345,10\",1720900000,040 1234567\n";
    for header in ["Kundennummer,PLZ,Datum,Betrag,Created,Telefon\n", "a,b,c,d,e,f\n"] {
        let done = e164("--region DE", &format!("{header}{rows}"));
        assert_eq!(done.out, "+49301234567\n+49891234567\n+49401234567\n", "{header}");
        assert!(!done.err.contains("not read"), "{}", done.err);
    }
}

#[test]
fn a_table_without_titles_or_without_phones_invents_none() {
    let done =
        e164("--region DE", "30123456,Eva,030 1234567,10115\n89123457,Max,089 1234567,80331\n");
    assert_eq!(done.out, "+49301234567\n+49891234567\n");
    let done = e164("--region DE", "id,name\n30123456,Eva\n");
    assert_eq!((done.status, &*done.out), (2, ""));
    assert!(done.err.contains("--column"), "{}", done.err);
}

#[test]
fn bare_digits_need_a_telling_title_or_several_rows() {
    let file = "Phone,Work,Customer,Zweit\n+4930123456,301234567,0891234567,0891234567\n,,0891234568,0403456789\n,,0891234569,0697654321\n";
    let done = run("numbers --region DE --format json", file);
    assert_eq!(done.column("column"), ["Phone", "Work", "Zweit", "Zweit", "Zweit"]);
    assert!(done.err.contains("column \"Customer\" is not read"), "{}", done.err);
}

#[test]
fn a_single_column_is_a_table_too() {
    let done = e164("", "Phone\n\"+447400123456,\n+447400123457\"\n+447400123458, +447400123459\n");
    assert_eq!(done.out, "+447400123456\n+447400123457\n+447400123458\n+447400123459\n");
}

#[test]
fn a_note_that_is_mostly_numbers_is_still_a_note() {
    for title in ["Notes", "Info"] {
        let file = format!(
            "Phone,{title}\n+447400123456,\"Office, +44 20 7946 0124\nHome, +44 20 7946 0125\"\n"
        );
        let done = e164("", &file);
        assert!(done.out == "+447400123456\n" && done.err.contains("is not read"), "{}", done.out);
    }
}

#[test]
fn a_consent_under_a_phone_word_is_not_read() {
    let done = e164("", "Name,Phone,SMS,Phone verified\nAnn,+447400123456,yes,2024-01-15\n");
    assert_eq!((done.status, &*done.out, &*done.err), (0, "+447400123456\n", ""));
}

#[test]
fn a_column_with_numbers_that_is_not_read_brings_a_notice_and_can_be_named() {
    let file = "Name,Phone,Notes\nAnn,+447400123456,in the evenings call +44 20 7946 0123\n";
    let done = e164("", file);
    assert_eq!(done.out, "+447400123456\n");
    assert!(done.err.contains("column \"Notes\" is not read"), "{}", done.err);
    let both = e164("--column notes --column 2", file);
    assert_eq!((&*both.out, &*both.err), ("+447400123456\n+442079460123\n", ""));
    let wrong = e164("--column Mobile", file);
    assert!(
        wrong.status == 2 && wrong.err.contains("\"Name\", \"Phone\", \"Notes\""),
        "{}",
        wrong.err
    );
}

#[test]
fn a_column_that_is_empty_for_thousands_of_rows_is_still_read() {
    let rows = "Ann,+447400123456,,\n".repeat(3000);
    let file = format!(
        "Name,Phone,Zweit,Notes\n{rows}Bo,,+447400123457,or else try +44 20 7946 0123 at work\n"
    );
    let done = e164("", &file);
    assert!(done.out.ends_with("+447400123456\n+447400123457\n"));
    assert!(done.err.contains("column \"Notes\" is not read"), "{}", done.err);
}

#[test]
fn the_rows_country_wins_over_the_region_and_a_plus_over_both() {
    let expected = "+447400123456\n+33612345678\n+49301234567\n+12133734200\n";
    for (title, [uk, france], option) in [
        ("Country", ["United Kingdom", "fr"], ""),
        ("Land", ["GBR", "Frankreich"], ""),
        ("Dial code", ["+44", "33"], ""),
        ("Market", ["GB", "FR"], ""),
        ("Country/Area", ["GB", "FR"], ""),
        ("State", ["GB", "FR"], "--country-column State"),
    ] {
        let file = format!(
            "{title},Phone\n{uk},07400 123456\n{france},06 12 34 56 78\n,030 1234567\n{uk},+1 213 373 4200\n"
        );
        assert_eq!(e164(&format!("--region DE {option}"), &file).out, expected, "{title}");
    }
}

#[test]
fn states_and_languages_are_not_countries() {
    for title in ["State", "Language", "St"] {
        let done =
            e164("--region US", &format!("{title},Phone\nDE,302 555 0123\nIN,317 555 0123\n"));
        assert_eq!(done.out, "+13025550123\n+13175550123\n", "{title}");
    }
}

#[test]
fn each_phone_column_has_its_own_country() {
    let file = "Home Country,Business Country,Business Phone,Home Phone\nUK,France,01 42 68 53 00,020 7946 0123\n";
    assert_eq!(e164("", file).out, "+33142685300\n+442079460123\n");
}

#[test]
fn the_country_of_someone_else_s_address_makes_no_number_sure() {
    let guessed = |file| run("numbers --region DE --format json --fields e164,guessed", file).out;
    let expected = |e164, is_guessed| format!("{{\"e164\":\"{e164}\",\"guessed\":{is_guessed}}}\n");
    for (file, e164, is_guessed) in [
        ("Company Country,Country,Phone\nAT,DE,0171 1234567\n", "+491711234567", false),
        ("Work Country,Home Country,Mobile\nAT,DE,0171 1234567\n", "+491711234567", true),
        ("Work Country,Home Country,Mobile\nAT,,0664 1234567\n", "+436641234567", false),
        ("Work Country,Home Country,Home Phone\nAT,,0664 1234567\n", "+436641234567", true),
        ("Work Country,Home Country,Home Phone\nDE,,030 1234567\n", "+49301234567", false),
        ("Country,Phone\nIndia,9175550188\n", "+919175550188", false),
    ] {
        assert_eq!(guessed(file), expected(e164, is_guessed), "{file}");
    }
}

#[test]
fn one_country_in_every_row_is_the_first_reading_if_it_is_spelled_out() {
    let file = |cell| format!("Staat,Telefon\n{cell},0664 1234567\n{cell},0664 1234568\n");
    assert_eq!(e164("--region DE", &file("Österreich")).out, "+436641234567\n+436641234568\n");
    assert_eq!(e164("--region DE", &file("IT")).out, "+496641234567\n+496641234568\n");
}

#[test]
fn an_unknown_country_brings_a_notice() {
    let done = e164("--region DE", "Country,Phone\nDE,030 1234567\nNarnia,089 1234567\n");
    assert!(done.err.contains("line 3: \"Narnia\" is no known country"), "{}", done.err);
}

#[test]
fn json_says_where_a_number_stood() {
    let done = run(
        "numbers --format json --fields line,column",
        "Notes,Home,Mobile\n\"a\nb\",,+447400123456\n,+442079460123,\n",
    );
    assert_eq!(done.out, "{\"line\":2,\"column\":\"Mobile\"}\n{\"line\":4,\"column\":\"Home\"}\n");
}
