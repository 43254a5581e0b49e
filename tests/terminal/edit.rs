//! `ninekey edit`, `--new` and `config.toml` on a real terminal.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::PathBuf;

use rustix::process::Signal;
use tempfile::{TempDir, tempdir};

use crate::common::{Run, run_in};
use crate::pty::{NINEKEY, Pty, saved_data};

/// A home folder with the file `a.txt` in it.
struct Home(TempDir);

impl Home {
    fn with(content: impl AsRef<[u8]>) -> Home {
        let home = Home(tempdir().unwrap());
        home.write("a.txt", content);
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn edit(&self, name: &str) -> Pty {
        self.edit_with(&["--mode", "t9", name])
    }

    fn edit_with(&self, args: &[&str]) -> Pty {
        let mut pty = Pty::spawn(self.0.path(), &[&[NINEKEY, "edit"], args].concat());
        pty.wait_for("╯");
        pty
    }

    fn run(&self, args: &[&str]) -> Run {
        run_in(self.0.path(), args, "")
    }
}

#[test]
fn only_what_was_typed_changes() {
    let rest = "one\t \r\n\ttwo \x1b[31m\r\r\nthree\nlast";
    let home = Home::with(format!("\u{feff}{rest}"));
    fs::set_permissions(home.path("a.txt"), Permissions::from_mode(0o751)).unwrap();
    symlink("a.txt", home.path("link")).unwrap();
    let mut editor = home.edit("link");
    editor.wait_for("▏one").wait_for("two ▯[31m").send("43556\r").wait_for("link ●");
    assert_eq!(editor.ctrl('d').status(), 0);
    assert_eq!(editor.screen().contents(), "");
    assert_eq!(home.read("a.txt"), format!("\u{feff}hello\r\n{rest}"));
    assert!(home.path("link").is_symlink());
    assert_eq!(home.path("a.txt").metadata().unwrap().permissions().mode() & 0o777, 0o751);
}

#[test]
fn a_new_file_is_made_only_by_saving_and_the_keypad_can_save_and_finish() {
    let home = Home::with("");
    assert_eq!(home.edit("new.txt").ctrl('d').status(), 0);
    assert!(!home.path("new.txt").exists());
    let mut editor = home.edit("new.txt");
    editor.send("435561095").wait_for("Saved new.txt");
    assert_eq!(home.read("new.txt"), "hello ");
    assert_eq!(editor.send("967530096").status(), 0);
    assert_eq!(home.read("new.txt"), "hello world");
}

#[test]
fn unsaved_typing_is_offered_back_until_it_is_saved_or_discarded() {
    let home = Home::with("old\n");
    assert_eq!(home.edit("a.txt").send("435561").ctrl('c').status(), 130);
    assert_eq!(home.read("a.txt"), "old\n");
    // Neither another file nor leaving without an answer uses it up.
    assert!(!home.edit("b.txt").wait_for("wxyz").screen().contents().contains("Unsaved"));
    assert_eq!(home.edit("a.txt").wait_for("“hello”").ctrl('d').status(), 0);
    let mut editor = home.edit("./a.txt");
    editor.send("\r967531").wait_for("hello world ▏old").signal(Signal::HUP).status();

    home.write("a.txt", "newer\n");
    assert_eq!(home.edit("a.txt").wait_for("has changed since").send("1").ctrl('d').status(), 0);
    assert_eq!(home.read("a.txt"), "hello world newer\n");
    home.edit("a.txt").send("8431").wait_for("the ▏hello").ctrl('c').status();
    home.edit("a.txt").wait_for("3 Discard it").send("32\r").ctrl('c').status();
    home.edit("a.txt").send("8431").wait_for("│ the ▏hello");
}

#[test]
fn no_stray_press_or_word_loses_unsaved_typing() {
    for stray in ["1", "2", "3", "\r", "228 ", "3228\r", "33\r", "32"] {
        let home = Home::with("old\n");
        home.edit("a.txt").send("435561").ctrl('c').status();
        home.edit("a.txt").wait_for("“hello”").send(stray).ctrl('c').status();
        assert!(saved_data(home.0.path()).contains(r#""text":"hello "#), "{stray:?}");
    }
}

#[test]
fn leaving_takes_two_presses_if_nothing_keeps_the_typing() {
    let home = Home::with("old\n");
    let mut editor = home.edit_with(&["--no-learn", "a.txt"]);
    editor.send("435561").ctrl('c').wait_for("This typing is kept nowhere");
    assert_eq!(editor.ctrl('c').status(), 130);
}

#[test]
fn two_editors_of_one_file_keep_both_typings() {
    let home = Home::with("old\n");
    let [mut first, mut second] = [home.edit("a.txt"), home.edit("a.txt")];
    first.send("435561").ctrl('c').status();
    second.send("967531").ctrl('c').status();
    let mut third = home.edit("a.txt");
    third.wait_for("Restore it").send("11").ctrl('d').status();
    let text = home.read("a.txt");
    assert!(["world hello old\n", "hello world old\n"].contains(&&*text), "{text}");

    let [mut first, mut second] = [home.edit("a.txt"), home.edit("a.txt")];
    first.send("8431").ctrl('d').status();
    second.send("\x1b[1;5F96753").ctrl('d').wait_for("4 Keep both").send("4").status();
    assert_eq!(home.read("a.txt"), format!("the {text}world"));
    let names = fs::read_dir(home.0.path()).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(names.filter(|name| name.to_string_lossy().starts_with("unsaved")).count(), 0);
}

#[test]
fn a_keyboard_and_a_paste_type_themselves_and_only_typing_is_learned() {
    let home = Home::with("confidential salary\n");
    let mut editor = home.edit_with(&["+", "a.txt"]);
    editor.wait_for("Smart").paste("43556\r").send("## a-b/c 12\r").wait_for("keypad off");
    editor.send("\x1d435561").ctrl('d').status();
    assert_eq!(home.read("a.txt"), "confidential salary\n43556\n## a-b/c 12\nHello ");
    let saved = saved_data(home.0.path());
    assert!(saved.contains("hello") && !saved.contains("salary"), "{saved}");
}

#[test]
fn lines_and_text_are_found_from_the_keyboard_and_the_keypad() {
    let home = Home::with("one\ngood two\nthree\nat Home\n");
    let mut editor = home.edit_with(&["+3:2", "a.txt"]);
    editor.wait_for("t▏hree").wait_for("Ln 3, Col 2");
    editor.ctrl('f').send("TWO").wait_for("good ▏two").send("x").wait_for("not found");
    editor.send("\x7f\r\x1f1\r").wait_for("Ln 1, Col 1");
    editor.send("09964663").wait_for("▏good").send("+").wait_for("at ▏Home");
    editor.send("\r0997").wait_for("Ln 2, Col 1").send("\r09983.3\r").wait_for("th▏ree");
    assert_eq!(editor.ctrl('d').status(), 0);
    assert_eq!(home.read("a.txt"), "one\ngood two\nthree\nat Home\n");
}

#[test]
fn a_file_that_changed_meanwhile_is_not_overwritten_unasked() {
    for (answer, file) in [("2", "a.txt.mine"), ("3", "a.txt")] {
        let home = Home::with("old");
        fs::set_permissions(home.path("a.txt"), Permissions::from_mode(0o600)).unwrap();
        let mut editor = home.edit("a.txt");
        home.write("a.txt", "new");
        editor.send("435561").ctrl('d').wait_for("has changed on disk").ctrl('d').send("\r");
        editor.wait_for("hello ▏old").ctrl('s').wait_for("Overwrite");
        assert_eq!(home.read("a.txt"), "new");
        editor.send(answer).wait_for(&format!("Saved {file}"));
        assert_eq!(home.read(file), "hello old");
        let [theirs, side] = if answer == "2" { ["a.txt", file] } else { ["a.txt.theirs"; 2] };
        assert_eq!(home.read(theirs), "new");
        assert_eq!(home.path(side).metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
}

#[test]
fn a_read_only_file_stays_and_so_does_the_typing() {
    let home = Home::with("old");
    fs::set_permissions(home.path("a.txt"), Permissions::from_mode(0o444)).unwrap();
    let mut editor = home.edit("a.txt");
    editor.wait_for("a.txt is read-only").send("435561").ctrl('d').wait_for("was not saved");
    assert_eq!(editor.send("3").status(), 130);
    assert_eq!(home.read("a.txt"), "old");
    home.edit("a.txt").wait_for("“hello”");
}

#[test]
fn what_cannot_be_edited_is_refused_with_its_cause() {
    let home = Home::with(b"fine\ncaf\xe9\n");
    home.write("wide.txt", b"\xff\xfeh\0");
    for (args, cause) in [
        (&["edit", "a.txt"][..], "a.txt: line 2: is not UTF-8"),
        (&["edit", "wide.txt"], "UTF-16"),
        (&["edit", "."], "is a folder"),
        (&["edit", "none/a.txt"], "its folder does not exist"),
        (&["edit", "+3"], "give a file after +3"),
        (&["edit", "a.txt", "wide.txt"], "edit takes one file"),
        (&["a.txt"], "ninekey edit a.txt"),
        (&["--mode", "smart", "new.md"], "ninekey edit new.md"),
    ] {
        let Run { status, err: errors, .. } = home.run(args);
        assert!(status == 2 && errors.contains(cause), "{args:?}: {errors}");
    }
}

#[test]
fn edit_and_new_leave_the_draft_alone() {
    let (home, draft) = (Home::with(""), r#"{"version":1,"text":"my draft"}"#);
    home.write("draft-1.json", draft);
    for (args, key) in
        [(&["edit", "--mode", "t9", "a.txt"][..], 'd'), (&["--new"], 'd'), (&["--new"], 'c')]
    {
        Pty::phone(home.0.path(), args).send("43556").wait_for("│ hello▏").ctrl(key).status();
    }
    assert_eq!(home.read("draft-1.json"), draft);
    assert!(!home.path("draft-2.json").exists());
}

#[test]
fn a_megabyte_is_edited_at_both_ends() {
    for separator in ["\n", " "] {
        let text: String = (0..100_000).map(|n| format!("word{n:05}{separator}")).collect();
        let home = Home::with(&text);
        let mut editor = home.edit("a.txt");
        editor.send("435561\x1b[1;5F").wait_for("word99999").send("96753").ctrl('d').status();
        assert!(home.read("a.txt") == format!("hello {text}world"));
    }
}

#[test]
fn the_example_config_works_and_is_never_rewritten() {
    let home = Home::with("");
    let Run { status, out: example, .. } = home.run(&["config"]);
    assert_eq!(
        (status, example.lines().next()),
        (0, Some(&*format!("# {}", home.path("config.toml").display())))
    );
    let config =
        example.replace("\"standard\"\n", "\"handset\"\n").replace("\"1s\"\n", "\"none\"\n");
    let config = format!("\u{feff}{config}done = \"f10\"\n").replace('\n', "\r\n");
    home.write("config.toml", &config);
    let mut phone = Pty::phone(home.0.path(), &[]);
    assert_eq!(phone.wait_for("F10 finish").send("#435560967531\x1b[21~").status(), 0);
    assert_eq!(phone.screen().contents(), "Hello world.");
    assert_eq!(home.read("config.toml"), config);

    home.write("config.toml", "\n\nscheme = 5\n");
    for args in [&["config"][..], &[]] {
        let Run { status, err: errors, .. } = home.run(args);
        assert!(status == 2 && errors.contains("config.toml: line 3: "), "{errors}");
    }
}
