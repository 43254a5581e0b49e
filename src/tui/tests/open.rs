//! The Ctrl-O picker, and what a load does to the running phone.

use std::fs;

use tempfile::TempDir;

use super::*;

const PATTERN: &str = "+875 (29) 1XXXXX - Atlantis MythCell\n";

pub(super) struct Folder(TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Folder {
        let folder = Folder(TempDir::new().unwrap());
        files.iter().for_each(|(name, content)| folder.write(name, content));
        folder
    }

    pub fn write(&self, name: &str, content: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }
}

impl Screen {
    pub(super) fn open(&mut self, path: &str) -> &mut Self {
        self.ctrl('o').paste(path).keys("\n")
    }
}

#[test]
#[cfg(unix)]
fn the_picker_lists_a_folder_and_says_what_a_file_is() {
    let files = [("atlantis.txt", PATTERN), ("Words.csv", "inn,1"), ("old/a", ""), (".hidden", "")];
    let folder = Folder::with(&files);
    let mut screen = Screen::new(80, 24);
    screen.open(&folder.path("Words.csv")).wait_for("Loaded");
    screen.ctrl('o').shows("recent").paste(&folder.path("")).key(KeyCode::Down).key(KeyCode::Down);
    // The window alone, and without the temporary folder's name, which differs from run to run.
    let text = screen.text();
    let rows = text.lines().skip(1).take(21).filter(|line| !line.contains("2/3"));
    let window: Vec<String> = rows.map(|row| row.chars().skip(5).take(70).collect()).collect();
    insta::assert_snapshot!("picker", window.join("\n"));
    for (width, height) in (1..30).flat_map(|height| [1, 5, 12, 40].map(|width| (width, height))) {
        screen.resize(width, height);
    }
}

#[test]
fn tab_completes_as_far_as_the_names_agree() {
    let folder = Folder::with(&[("lists/words-one.txt", "inn"), ("lists/words-two.txt", "imo")]);
    let mut screen = Screen::new(80, 24);
    screen.ctrl('o').paste(&folder.path("L")).key(KeyCode::Tab).key(KeyCode::Tab).shows("words-▏");
    screen.keys("t").key(KeyCode::Tab).shows("A dictionary");
    screen.keys("\n").wait_for("en: words-two.txt");
    assert_eq!(screen.keys("466").app.phone().text(), "imo");
}

#[test]
fn words_are_replaced_added_and_restored_under_the_pending_keys() {
    let folder = Folder::with(&[("a.txt", "imo 5"), ("b.txt", "hon 9")]);
    let mut screen = Screen::new(80, 24);
    screen.keys("466").open(&folder.path("a.txt")).wait_for("Loaded 1 word for en: a.txt");
    assert_eq!(screen.app.phone().text(), "imo");
    screen.ctrl('o').paste(&folder.path("b.txt")).ctrl('a');
    screen.wait_for("2 words for en: a.txt + b.txt");
    assert_eq!(screen.app.phone().text(), "hon");
    screen.ctrl('l').ctrl('l').keys("1466").ctrl('o').shows("a.txt + b.txt");
    screen.click("back to built-in").wait_for("for en: built-in");
    assert!(screen.app.phone().dictionary().contains("London"));
}

#[test]
fn patterns_are_told_from_words_and_the_listed_numbers_are_read_again() {
    let folder = Folder::with(&[("p.txt", PATTERN), ("c.csv", "Name,Phone\nAnn,+875 29 123456\n")]);
    let mut screen = Screen::new(120, 30);
    screen.open(&folder.path("c.csv")).wait_for("Listed 1 number").lacks("MythCell");
    screen.open(&folder.path("p.txt")).wait_for("MythCell");
    assert_eq!(screen.key(KeyCode::Tab).keys("43556").app.phone().text(), "hello");
    screen.ctrl('o').ctrl('p').wait_for("patterns: built-in").wait_for("invalid").lacks("MythCell");
}

#[test]
fn a_layout_file_adds_a_language() {
    let layout = include_str!("../../../assets/layouts/el.json");
    let folder = Folder::with(&[("el.json", layout), ("el.txt", "ναι\n")]);
    let mut screen = Screen::new(80, 24);
    screen.open(&folder.path("el.txt")).wait_for("Nothing changed");
    screen.open(&folder.path("el.json")).wait_for("κλμ").open(&folder.path("el.txt"));
    assert_eq!(screen.wait_for("Loaded 1 word").keys("624").app.phone().text(), "ναι");
}

#[test]
fn reloading_takes_the_edits_and_a_failure_changes_nothing() {
    let folder = Folder::with(&[("w.txt", "imo 5")]);
    let mut screen = Screen::new(80, 24);
    screen.ctrl('r').shows("No files").open(&folder.path("w.txt")).wait_for("Loaded").keys("466");
    folder.write("w.txt", "imo 5\nhon 9\nbad line");
    screen.ctrl('r').wait_for("w.txt: line 3 skipped");
    assert_eq!(screen.app.phone().text(), "hon");
    folder.write("w.txt", "");
    screen.ctrl('r').wait_for("Nothing changed");
    assert_eq!(screen.app.phone().text(), "hon");
}

#[test]
fn typing_goes_on_during_a_load_and_a_cancelled_one_is_dropped() {
    let folder = Folder::with(&[("w.txt", "imo 5")]);
    let mut screen = Screen::new(80, 24);
    // The result is not applied until the test takes it from the channel.
    screen.open(&folder.path("w.txt")).keys("43556").shows("Loading w.txt").shows("hello");
    let Ok(Event::Finished(finish)) = screen.events.recv() else { panic!("no result") };
    screen.key(KeyCode::Esc).shows("Cancelled");
    screen.app.apply(finish);
    assert_eq!(screen.app.phone().text(), "hello");
    assert!(screen.app.context.loading.is_none() && screen.app.context.settings.recent.is_empty());
}

#[test]
fn a_wrong_path_keeps_the_picker_open() {
    let folder = Folder::with(&[]);
    Screen::new(120, 24).open(&folder.path("none")).shows("no such file").shows("Open a file");
}

#[test]
fn a_contact_file_takes_the_focus_and_local_numbers_point_to_the_region() {
    let folder = Folder::with(&[("c.csv", "Name,Phone\nAnn,8 (916) 123-45-67\n")]);
    let mut screen = Screen::new(80, 24);
    screen.open(&folder.path("c.csv")).wait_for("Ctrl-L says where they are dialled");
    screen.ctrl('l').keys("russia\n").shows("+7 (916) 1234567  Ann  Russia MTS");
}

#[test]
fn a_sample_is_opened_from_the_picker_and_one_key_leads_back() {
    let mut screen = Screen::new(80, 24);
    screen.ctrl('o').click("sample:t9.txt").shows("Try 43556").keys("\n").wait_for("Loaded 5");
    screen.keys("43").shows("t9.txt, 5 words");
    assert_eq!(screen.app.phone().text(), "id");
    screen.ctrl('b').wait_for("built-in").wait_for("Loaded").keys("556").lacks("t9.txt");
    assert!(screen.app.phone().dictionary().word_count() > 10_000);
}
