//! What the phone remembers from one run to the next, and files opened on a real terminal.

use std::fs;
use std::path::Path;

use rustix::process::Signal;
use tempfile::tempdir;

use super::pty::{NINEKEY, Pty};

fn holds(home: &Path, file: &str, text: &str) -> bool {
    fs::read_to_string(home.join(file)).is_ok_and(|content| content.contains(text))
}

#[test]
fn the_draft_and_settings_survive_a_kill_and_finishing_clears_the_draft() {
    let home = tempdir().unwrap();
    let home = home.path();
    let mut phone = Pty::phone(home, &[]);
    phone.send("43556 96753").ctrl('l').send("/");
    phone.wait_until("the save", |_| holds(home, "settings.json", "t2005"));
    phone.signal(Signal::KILL).status();

    let mut phone = Pty::spawn(home, &[NINEKEY]);
    phone.wait_for("hello world").wait_for("T2005 ─ Русский");
    assert_eq!(phone.ctrl('d').status(), 0);
    assert!(!home.join("draft-1.json").exists());
}

#[test]
fn a_list_results_and_a_pack_of_the_first_version_still_open() {
    let home = tempdir().unwrap();
    let (home, sample) = (home.path(), concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases"));
    let sample = Path::new(sample).join("saved-v1-all");
    fs::create_dir(home.join("languages")).unwrap();
    for file in
        ["settings.json", "numbers.json", "contacts.csv", "practice.json", "languages/eo.pack"]
    {
        fs::copy(sample.join(file), home.join(file)).unwrap();
    }

    let mut phone = Pty::spawn(home, &[NINEKEY]);
    phone.wait_for("t9.txt, 5 words").wait_for("+7 (903) 1234567").wait_for("+44 20 7946 0123");
    phone.wait_for("2 matched, 1 unlisted").ctrl('l').ctrl('l').wait_for("2 aäbc");
    assert!(!phone.screen().contents().contains("Cy"));
    phone.ctrl('c').status();

    fs::write(home.join("phrases.txt"), "hello").unwrap();
    Pty::script(home, "$0 practice --lang en --text phrases.txt").wait_for("T9 36");
    // By weight alone the last word would be "cni", so the pack's model was read too.
    Pty::script(home, "$0 type --lang eo --mode smart 281841264").wait_for("Ĉu vi ami");
}

#[test]
fn an_option_overrides_a_setting_for_one_run() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("settings.json"), r#"{"version":1,"mode":"abc"}"#).unwrap();
    Pty::phone(home.path(), &["--mode", "t9"]).send("43556").wait_for("hello▏").ctrl('d').status();
    Pty::phone(home.path(), &[]).send("4433555").wait_for("─ ABC ─").wait_for("hel▏");
}

#[test]
fn the_last_press_is_saved_on_a_signal() {
    for signal in [Signal::TERM, Signal::HUP] {
        let home = tempdir().unwrap();
        Pty::phone(home.path(), &[]).send("43556").wait_for("hello▏").signal(signal).status();
        assert!(holds(home.path(), "draft-1.json", "hello"));
    }
}

#[test]
fn two_phones_at_once_keep_both_drafts_and_both_words() {
    let home = tempdir().unwrap();
    let start = || Pty::phone(home.path(), &["--mode", "abc"]);
    let mut phones = [start(), start()];
    for (phone, keys) in phones.iter_mut().zip(["99997721", "99997731"]) {
        assert_eq!(phone.send(keys).ctrl('c').status(), 130);
    }
    let mut phones = [start(), start()];
    phones[0].wait_for("zqd ▏").ctrl('n').wait_for("zqa");
    phones[1].wait_for("zqa");
}

#[test]
fn no_learn_neither_restores_nor_stores() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("draft-1.json"), r#"{"version":1,"text":"secret"}"#).unwrap();
    fs::write(home.path().join("words-en.json"), r#"{"version":1,"own":["zqzq"]}"#).unwrap();
    let mut phone = Pty::phone(home.path(), &["--no-learn"]);
    phone.send("9797").wait_for("zqzq▏").send("1///9999771").ctrl('c').status();
    assert!(!String::from_utf8_lossy(&phone.written).contains("secret"));
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 2);
    assert!(holds(home.path(), "draft-1.json", "secret"));
}

#[test]
fn trouble_with_saved_data_is_told_and_typing_goes_on() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("settings.json"), "{").unwrap();
    let mut phone = Pty::script(home.path(), "ulimit -f 0; exec \"$0\"");
    phone.wait_for("set aside").send("43556").wait_for("cannot save the draft");
    assert_eq!(phone.send(" 96753").wait_for("hello world").ctrl('d').status(), 0);
}

#[test]
fn a_dropped_file_opens_and_is_offered_again_next_time() {
    let home = tempdir().unwrap();
    let file = home.path().join("my words.txt");
    fs::write(&file, "zqzq 1\n").unwrap();
    let dropped = format!("'{}' ", file.display());
    let mut phone = Pty::phone(home.path(), &[]);
    phone.ctrl('o').paste(&dropped).send("\r").wait_for("Loaded 1 word");
    phone.send("9797").wait_for("zqzq").ctrl('d').status();
    Pty::phone(home.path(), &[]).ctrl('o').wait_for("  recent").send("\x1b[B\r").wait_for("Loaded");
}

#[test]
fn smart_revises_unless_an_option_or_the_saved_choice_says_no() {
    let home = tempdir().unwrap();
    // Taught so, the first word is "home" alone and "good" before "morning".
    fs::write(home.path().join("words.txt"), "home 3\ngood 2\nmorning 1\nrest 9000\n").unwrap();
    fs::write(home.path().join("lesson.txt"), "Home. Home. Good morning.\n".repeat(30)).unwrap();
    let learn = "$0 words learn --dict words.txt lesson.txt";
    assert_eq!(Pty::script(home.path(), learn).status(), 0);
    let start = |more: &[&str], keys: &str| {
        let mut phone = Pty::phone(
            home.path(),
            &[&["--new", "--mode", "smart", "--dict", "words.txt"], more].concat(),
        );
        phone.send(keys).send("46631").wait_for("Home ▏").send("66764641").wait_for("morning ▏");
        phone
    };
    let mut phone = start(&[], "");
    assert!(phone.wait_for("Good morning").screen().cell(1, 2).unwrap().inverse());
    phone.ctrl('y').wait_for("Home morning ▏");
    start(&["--no-revise"], "").wait_for("Home morning ▏");
    start(&[], "0995").wait_for("Home morning ▏").ctrl('c').status();
    assert!(holds(home.path(), "settings.json", r#""revise":false"#));
    start(&[], "").wait_for("Home morning ▏");
}

#[test]
fn the_second_language_and_the_view_come_back_until_they_are_changed() {
    let home = tempdir().unwrap();
    let start = |args: &[&str]| Pty::spawn(home.path(), &[&[NINEKEY], args].concat());
    assert_eq!(start(&["--also", "de"]).wait_for("en+de").ctrl('t').ctrl('d').status(), 0);

    let mut phone = start(&["--lang", "ru"]);
    phone.wait_for("Русский").ctrl('l').wait_for("en+de");
    assert!(!phone.screen().contents().contains("each mode"), "the view is `write`");
    assert_eq!(phone.ctrl('d').status(), 0);

    assert_eq!(start(&[]).wait_for("en+de").ctrl('d').status(), 0);
    assert_eq!(start(&["--also", "none"]).wait_for("English").ctrl('d').status(), 0);
    start(&[]).wait_for("English");
}

#[test]
fn the_config_chooses_the_modes_that_the_key_steps_through() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("config.toml"), "modes = ['smart', '123']").unwrap();
    let mut phone = Pty::spawn(home.path(), &[NINEKEY]);
    phone.wait_for("─ Smart ─").send("/").wait_for("─ 123 ─").send("/").wait_for("─ Smart ─");
}
