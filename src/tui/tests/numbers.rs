//! The numbers panel.

use crossterm::event::KeyCode;

use super::Screen;
use super::open::Folder;
use crate::store::{Saver, Store};

const LIST: &str = "+7 903 123 45 67\r+7 812 123-45-67\r\n+7 903 12345\n+7 (903) 123-45-67\n\
                    +44 20 7946 0123 x12\n+7 916 123 45 67\n(646) 284-6699\n";

/// Alone on the screen, at the size that it has at 80×24.
fn panel() -> Screen {
    let mut screen = Screen::new(43, 19);
    screen.key(KeyCode::Tab);
    screen
}

fn listed() -> Screen {
    let mut screen = panel();
    screen.paste(LIST);
    screen
}

#[test]
fn looks() {
    insta::assert_snapshot!("list", listed().keys("+792612").text());
    insta::assert_snapshot!("selected", listed().key(KeyCode::End).text());
    insta::assert_snapshot!("totals", listed().ctrl('t').text());
    insta::assert_snapshot!("region", listed().ctrl('l').keys("uni").text());
    let contacts = "Name,Phone\nAnn Lee,+79031234567\nBo,+7 903\n";
    insta::assert_snapshot!("names", panel().resize(70, 12).paste(contacts).text());
}

#[test]
fn names_appear_as_soon_as_they_are_certain() {
    let mut screen = panel();
    screen.keys("+7").shows("+7 (___) _______").lacks("Russia");
    screen.keys("9").shows("+7 (9__) _______  Russia ").lacks("MegaFon");
    screen.keys("16").shows("+7 (916) _______  Russia MTS");
    screen.keys("1234567").shows("✓ +7 (916) 1234567  Russia MTS");
    screen.keys("8").shows("✗ 1 digit too many");
    screen.ctrl('u').keys("+7 812 12").shows("+7 812 12_-__-__  Russia");
    // Most of 983 is one operator's, but 983 888 is another's.
    screen.ctrl('u').keys("+7 983 8").lacks("MTS").keys("1").shows("MTS");
    // The only pattern under +1 9 is Puerto Rico's, but the number may be unlisted.
    screen.ctrl('u').keys("+1 9").lacks("Puerto Rico");
}

#[test]
fn a_region_reads_the_list_again() {
    let mut screen = listed();
    screen.shows("2 invalid").ctrl('l').keys("us\n");
    screen.shows("─ US ─").shows("+1 646-284-6699").shows("1 invalid");
    screen.ctrl('l').keys("russia\n").keys("8903").shows("+7 (903) _______  Russia Beeline");
    screen.ctrl('l').keys("\n").lacks("─ RU ─");
}

#[test]
fn the_first_number_without_a_plus_brings_one_notice() {
    let mut screen = panel();
    screen.resize(120, 19).keys("79031234567\n").shows("Ctrl-L sets the region");
    screen.keys("79161234567\n").lacks("Ctrl-L sets the region");
}

#[test]
fn invalid_lines_are_corrected_or_deleted_one_after_another() {
    let mut screen = listed();
    screen.ctrl('f').lacks("Beeline").key(KeyCode::Down).keys("\n").shows("Correct: +7 903 12345");
    screen.keys("99\n").shows("1 of 1").key(KeyCode::Delete).shows("No invalid numbers");
    screen.key(KeyCode::Esc).shows("+7 (903) 1234599").shows("4 matched, 2 unlisted ");
    screen.ctrl('y').shows("(646) 284-6699");
    screen.key(KeyCode::Home).keys("\n9").key(KeyCode::Esc).lacks("Correct").shows("1 duplicate");
}

#[test]
fn duplicates_follow_every_change() {
    let mut screen = listed();
    screen.shows("= +7 (903) 1234567").click("✓ +7 (903)").key(KeyCode::Delete).lacks("duplicate");
    screen.ctrl('y').key(KeyCode::Esc).shows("1 duplicate");
    screen.ctrl('k').shows("Removed 1 duplicate").key(KeyCode::Esc).lacks("duplicate");
    screen.ctrl('u').shows("Removed 6 lines").ctrl('y').ctrl('y');
    screen.key(KeyCode::Esc).shows("1 duplicate");
}

#[test]
fn a_part_of_a_number_is_pasted_into_the_input() {
    panel().paste("\u{202a}+7 903").paste(" 123 45 67\n").shows("> +7 903 123 45 67▏");
    panel().paste("+79031234567").paste("+79161234567").shows("2 matched");
}

#[test]
fn a_long_list_is_read_between_keys() {
    let list: String = (0..10_000).map(|n| format!("+7903{n:07}\n")).collect();
    let mut screen = panel();
    screen.paste(&list).shows("Reading…").shows("+7 (903) 0000000");
    screen.key(KeyCode::End).shows("+7 (903) 0009999").key(KeyCode::Delete);
    screen.wait_for("9,999 matched").key(KeyCode::PageUp).shows("of 9,999");
}

#[test]
fn new_patterns_read_the_list_again() {
    let folder = Folder::with(&[("mine.txt", "+7 (903) XXXXX - Russia Short")]);
    let mut screen = listed();
    screen.open(&folder.path("mine.txt")).wait_for("mine.txt, 1 pattern").key(KeyCode::Esc);
    screen.shows("Russia Short").shows("1 matched, 5 unlisted");
}

#[test]
fn copying_and_saving_take_what_passes_the_filter() {
    let mut screen = listed();
    screen.ctrl('f').ctrl('x');
    assert_eq!(screen.app.clipboard.take().unwrap(), "? +7 903 12345\n? (646) 284-6699\n");

    let folder = Folder::with(&[("out.json", "old")]);
    screen.ctrl('f').ctrl('s').paste(&folder.path("out.json")).keys("\n").shows("exists");
    assert_eq!(folder.read("out.json"), "old");
    screen.keys("\n").shows("Saved 7 results");
    assert!(folder.read("out.json").starts_with("{\"input\":\"+7 903 123 45 67\""));
    screen.ctrl('s').paste(&folder.path("out.json/x")).keys("\n").shows("Not saved");
}

#[test]
fn no_size_is_too_small() {
    for keys in ["", "f", "t", "l", "s"] {
        let mut screen = listed();
        screen.keys("+7 9").key(KeyCode::Down);
        keys.chars().for_each(|key| _ = screen.ctrl(key));
        for (width, height) in (1..12).flat_map(|width| (1..16).map(move |height| (width, height)))
        {
            screen.resize(width, height);
        }
        screen.resize(80, 24).key(KeyCode::Esc).shows("2 invalid");
    }
}

const EXPORT: &str = "id;Name;Phone;Note\r\n1;Ann Lee;+7 903 123-45-67;\"a;b\"\r\n2;Bo;+7 903 12345;late\r\n\
                      3;John Roe;447400123456;\r\n4;Di;+7 000;keep\r\n5;Ed;+1 800 FLOWERS / +7 111 222 33 44;x\r\n";

const CRM: &str = "crm.csv";

/// A folder with this contact file, and a screen that has opened it.
fn opened(contacts: &str) -> (Folder, Screen) {
    let (folder, mut screen) = (Folder::with(&[(CRM, contacts)]), Screen::new(160, 30));
    screen.open(&folder.path(CRM)).wait_for("Listed");
    (folder, screen)
}

impl Folder {
    fn store(&self) -> Store {
        Store::at(self.path("home").into())
    }

    fn save(&self, screen: &mut Screen) {
        let saver = Saver::new(self.store());
        saver.save_numbers(screen.app.numbers.take_change().unwrap());
        assert_eq!(saver.flush(), [""; 0]);
    }

    /// The next start, on the numbers panel.
    fn restored(&self) -> Screen {
        let mut screen = Screen::new(160, 30);
        screen.app.apply(screen.app.numbers.restore(&self.store()));
        screen.key(KeyCode::Tab);
        screen
    }
}

#[test]
fn a_file_is_corrected_and_written_back_with_all_else_as_it_was() {
    let (folder, mut screen) = opened(&EXPORT.replace("+1 800 FLOWERS /", "+1 800 356 9377 /"));
    screen.ctrl('n').shows("4 to look at").shows("Line 3, Phone: 2 · Bo · late").keys("\n67\n");
    screen.ctrl('n').shows("? +44 (7400) 123456").shows("Guessed").ctrl('a');
    screen.shows("Line 5").ctrl('a').shows("Line 6").key(KeyCode::Delete);
    screen.ctrl('n').shows("No number needs a look").ctrl('s').shows("2 corrected, 1 dropped");
    let expected = (EXPORT.replace("903 12345;", "903 1234567;").replace(";4474", ";+4474"))
        .replace("FLOWERS / +7 111 222 33 44", "356 9377");
    assert_eq!(folder.read(CRM), expected);
    screen.ctrl('n').shows("No number needs a look");

    screen.ctrl('e').keys("\n").shows("Saved the whole file");
    let clean = folder.read("crm-clean.csv");
    assert!(clean.starts_with("id;Name;Phone;Note\r\n1;Ann Lee;+79031234567;\"a;b\"\r\n"));
    screen.ctrl('e').paste(&folder.path(CRM)).key(KeyCode::Down).key(KeyCode::Down);
    screen.keys("\n").shows("would lose its other content").key(KeyCode::Esc);

    // A change by another program is not overwritten, and the correction outlives it.
    screen.key(KeyCode::Home).keys("\n").ctrl('u').keys("+79161234567\n");
    folder.write(CRM, &expected.replace("1;Ann", "0;Al;+79030000000;\r\n1;Ann"));
    screen.ctrl('s').shows("it has changed");
    screen.open(&folder.path(CRM)).wait_for("Listed").ctrl('s').shows("1 corrected");
    assert!(folder.read(CRM).contains("+79030000000;\r\n1;Ann Lee;+79161234567;"));
}

#[test]
fn a_correction_stays_with_its_row_when_equal_numbers_have_no_name() {
    let [x, y] = ["x;+7 903 12345\n", "y;+7 903 12345\n"];
    let (folder, mut screen) = opened(&format!("Room;Phone\n{x}{y}"));
    screen.ctrl('n').keys("\n67\n");
    folder.write(CRM, &format!("Room;Phone\n{y}{x}"));
    screen.open(&folder.path(CRM)).wait_for("Listed").ctrl('s').shows("1 corrected");
    assert_eq!(folder.read(CRM), format!("Room;Phone\n{y}x;+7 903 1234567\n"));
}

#[test]
fn a_correction_that_was_saved_by_its_order_finds_its_number() {
    let (folder, mut screen) = opened("Room;Phone\nx;+7 903 12345\ny;+7 903 12345\n");
    folder.save(screen.ctrl('n').ctrl('n').keys("\n67\n"));
    let mut sum = flate2::Crc::new();
    sum.update(b"\n+7 903 12345");
    let mut saved: serde_json::Value = folder.read("home/numbers.json").parse().unwrap();
    saved["lists"][0]["parts"][0]["file"]["corrected"][0][0] =
        (1 << 32 | u64::from(sum.sum())).into();
    folder.write("home/numbers.json", &saved.to_string());
    folder.restored().wait_for("1234567").ctrl('s').shows("1 corrected");
    assert!(folder.read(CRM).ends_with("x;+7 903 12345\ny;+7 903 1234567\n"));
}

#[cfg(unix)]
#[test]
fn what_is_saved_from_a_private_file_is_private() {
    use std::os::unix::fs::PermissionsExt;
    let (folder, mut screen) = opened(EXPORT);
    std::fs::set_permissions(folder.path(CRM), PermissionsExt::from_mode(0o600)).unwrap();
    for name in ["whole.csv", "results.json"] {
        screen.ctrl('e').paste(&folder.path(name)).keys("\n").shows("Saved");
        let mode = std::fs::metadata(folder.path(name)).unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o600, "{name}");
    }
}

#[test]
fn a_shared_number_leaves_the_list_but_not_the_other_person_s_row() {
    let text = "Name,Phone,Mobile\nAnn,+442079460123,+44 20 7946 0123\nBo,+442079460123,\n";
    let (folder, mut first) = opened(text);
    folder.save(first.ctrl('k').shows("Removed 2 duplicates").lacks("Bo"));
    let mut next = folder.restored();
    next.wait_for("Ann").lacks("Bo").ctrl('s').shows("1 dropped");
    assert_eq!(folder.read(CRM), text.replace("+44 20 7946 0123", ""));
    next.ctrl('k').ctrl('y').key(KeyCode::End).key(KeyCode::Delete).ctrl('s');
    assert!(folder.read(CRM).ends_with("Bo,,\n"), "Del does drop it");
}

#[test]
fn a_guess_is_saved_only_once_it_is_accepted() {
    let (folder, mut screen) = opened("Name,Phone\nAnn,+44 7400 123456\nBo,4792551234\n");
    let saved = |screen: &mut Screen, name: &str, form: usize| {
        screen.ctrl('e');
        (0..form).for_each(|_| _ = screen.key(KeyCode::Down));
        screen.paste(&folder.path(name)).keys("\n").shows("Saved");
        folder.read(name)
    };
    assert_eq!(saved(&mut screen, "a.csv", 0), "Name,Phone\nAnn,+447400123456\nBo,4792551234\n");
    assert_eq!(saved(&mut screen, "b.txt", 4), "+447400123456\n? 4792551234\n");
    screen.ctrl('n').ctrl('a');
    assert_eq!(saved(&mut screen, "c.txt", 4), "+447400123456\n+4792551234\n");
}

#[test]
fn a_list_is_weighed_again_under_a_new_region() {
    let mut screen = panel();
    screen.paste("3012345678\n8912345678\n4012345678\n7111234567\n4792551234\n").shows("5 invalid");
    screen.ctrl('l').keys("DE\n").shows("5 unlisted").lacks("guessed");
}

#[test]
fn a_read_only_file_is_refused() {
    let (folder, mut screen) = opened(EXPORT);
    let mut rights = std::fs::metadata(folder.path(CRM)).unwrap().permissions();
    rights.set_readonly(true);
    std::fs::set_permissions(folder.path(CRM), rights).unwrap();
    screen.ctrl('n').key(KeyCode::Delete).ctrl('s').shows("read-only");
    listed().resize(160, 30).ctrl('s').paste(&folder.path(CRM)).keys("\n").shows("read-only");
    assert_eq!(folder.read(CRM), EXPORT);
}

#[test]
fn the_list_and_its_corrections_come_back() {
    let (folder, mut first) = opened(EXPORT);
    first.ctrl('n').keys("\n99\n").ctrl('n').key(KeyCode::Delete);
    folder.save(first.paste("Zoe +7 916 123 45 67"));
    folder.save(panel().paste("Yan +7 926 123 45 67"));
    let mut next = folder.restored();
    next.wait_for("Zoe").shows("Yan").shows("+7 (903) 1234599").lacks("John");
    assert!(next.app.numbers.take_change().is_none(), "an idle panel saves nothing");
    assert!(folder.store().read_only().numbers().lists.is_empty());
    folder.save(next.ctrl('u'));
    assert!(folder.store().numbers().lists.is_empty());
    assert_eq!(folder.read(CRM), EXPORT);
}

#[test]
fn a_line_with_a_name_and_two_numbers_becomes_two_entries() {
    let line = "Anna Lee: +7 903 123 45 67 / +7 916 123 45 67";
    for screen in [panel().paste(line), panel().keys(line).keys("\n")] {
        screen.shows("+7 (903) 1234567  Anna Lee").shows("+7 (916) 1234567  Anna Lee");
    }
}

#[test]
fn letters_are_offered_as_their_keys() {
    let mut screen = panel();
    screen.keys("+1 800 FLOWERS").shows("Ctrl-A reads the letters as +1");
    screen.ctrl('a').shows("toll free");
}

#[test]
fn the_dialler_finds_a_contact_and_sends_its_number() {
    let contacts = "Name,Phone\nAl Logo,+79035646000\nMary Johnson,+79161234567\nJohn Roe,+447400123456\nИван,+79261112233\n";
    let mut screen = panel();
    screen.paste(contacts).keys("4225").shows("1 found").shows("Иван").ctrl('u');
    screen.keys("5646").shows("3 found").lacks("Иван").keys("763").shows("1 found").ctrl('u');
    screen.keys("ив").shows("1 found").ctrl('u').keys("8926").shows("Иван").lacks("John").ctrl('u');
    screen.keys("5646\n\n");
    assert!(screen.app.phone().text().starts_with("+44 7400 123456"));
}

#[test]
fn a_search_follows_a_new_region() {
    let mut screen = panel();
    screen.paste("Name,Phone\nAnn,8 916 123-45-67\n").keys("791").lacks("found");
    screen.ctrl('l').keys("russia\n6").shows("1 found");
}

#[test]
fn a_search_key_by_key_finds_what_a_fresh_one_does() {
    let contacts = "Name,Phone\nAl Logo,+79035646000\nKay Johnson,+79161234567\nJohn Roe,+447400123456\nΑΣΑ,+79261112233\n";
    for (query, name) in
        [("56", "Roe"), ("5646", "Logo"), ("+7916", "Kay"), ("joh", "Kay"), ("ΑΣΑ", "MegaFon")]
    {
        let (mut narrowed, mut fresh) = (panel(), panel());
        narrowed.paste(contacts).keys(query).shows(name);
        // Deleting searches the whole list again.
        fresh.paste(contacts).keys(query).keys("0").key(KeyCode::Backspace);
        assert_eq!(narrowed.text(), fresh.text(), "{query}");
    }
}
