//! What was acknowledged is never lost, the user is told of trouble, and typing goes on.

use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;
use std::thread;
use std::time::{Duration, Instant};

use super::common::NINEKEY;
use super::*;

/// A word for each number, in no dictionary.
fn made_up_word(number: usize) -> String {
    let letter = |digit: u8| char::from(digit - b'0' + b'a');
    format!("zq{}", number.to_string().bytes().map(letter).collect::<String>())
}

fn own_words(sandbox: &Sandbox) -> Vec<String> {
    sandbox.out(&["words", "list"]).lines().map(str::to_owned).collect()
}

#[test]
fn a_dozen_writers_lose_nothing() {
    let sandbox = &Sandbox::new();
    thread::scope(|scope| {
        for writer in 0..12 {
            scope.spawn(move || {
                for word in (0..4).map(|turn| made_up_word(10 * writer + turn)) {
                    sandbox.out(&["words", "add", &word]);
                    sandbox.out(&["type", "--learn", "43556 1"]);
                }
            });
        }
    });
    assert_eq!(own_words(sandbox).len(), 48);
    assert!(sandbox.read("home/learned-en.json").contains(r#""hello":{"uses":48,"#));
}

#[test]
fn a_kill_at_any_moment_keeps_all_that_was_acknowledged() {
    const KILLS: u32 = 60;
    let sandbox = Sandbox::new();
    let mut acknowledged: Vec<_> = (1000..2000).map(made_up_word).collect();
    let add = |words: &[String]| {
        let mut command = sandbox.command(NINEKEY, &["words", "add"]);
        command.args(words).spawn().unwrap()
    };
    let start = Instant::now();
    assert!(add(&acknowledged).wait().unwrap().success());
    let lifetime = start.elapsed();
    for kill in 0..KILLS {
        let word = made_up_word(kill as usize);
        let mut writer = add(std::slice::from_ref(&word));
        // The moments sweep over a whole run.
        thread::sleep(lifetime * kill / KILLS);
        writer.kill().unwrap();
        if writer.wait().unwrap().success() {
            acknowledged.push(word);
        }
        let saved: std::collections::HashSet<_> = own_words(&sandbox).into_iter().collect();
        assert!(acknowledged.iter().all(|word| saved.contains(word)));
    }
}

#[test]
fn a_driven_phone_saves_without_waiting_for_its_end() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(NINEKEY, &["type", "--learn", "--mode", "abc"]);
    let mut phone = command.stdin(Stdio::piped()).spawn().unwrap();
    phone.stdin.as_ref().unwrap().write_all(b"9999 77 2 1").unwrap();
    let deadline = Instant::now() + Duration::from_secs(60);
    while own_words(&sandbox) != ["zqa"] {
        assert!(Instant::now() < deadline);
    }
    phone.kill().unwrap();
    phone.wait().unwrap();
}

#[test]
fn a_full_disk_keeps_the_old_file() {
    let sandbox = Sandbox::new();
    sandbox.out(&["words", "add", "zqa"]);
    sandbox.script("ulimit -f 0; exec \"$0\" words add zqb").says(2, "cannot save your words");
    let run = sandbox.script("ulimit -f 0; exec \"$0\" type --learn 43556");
    assert_eq!(run.says(0, "cannot save what was learned").out, "hello\n");
    assert_eq!(own_words(&sandbox), ["zqa"]);
    assert!(!sandbox.path("home/words-en.tmp").exists());
}

#[test]
fn a_folder_that_cannot_be_written_does_not_stop_typing() {
    let sandbox = Sandbox::new();
    // Permissions do not bind the superuser, but this does.
    sandbox.write("home", "a file");
    sandbox.run(&["words", "add", "zqa"]).says(2, "cannot save");
    assert_eq!(sandbox.run(&["type", "--learn", "43556"]).says(0, "cannot save").out, "hello\n");
}

#[test]
fn a_damaged_file_is_set_aside_whole() {
    let sandbox = Sandbox::new();
    let damages = [r#"{"version":1,"own":["zq"#, r#"{"version":1,"own":7}"#, ""];
    for (damage, aside) in damages.into_iter().zip(["damaged", "damaged-2", "damaged-3"]) {
        sandbox
            .write("home/words-en.json", damage)
            .run(&["words", "add", "zqa"])
            .says(0, "set aside");
        assert_eq!(sandbox.read(&format!("home/words-en.json.{aside}")), damage);
        assert_eq!(own_words(&sandbox), ["zqa"]);
    }
}

#[test]
fn a_newer_file_is_left_untouched() {
    let (sandbox, newer) = (Sandbox::new(), r#"{"version": 2, "own": {"any": "shape"}}"#);
    sandbox.write("home/words-en.json", newer).write("home/learned-en.json", newer);
    sandbox.run(&["words", "add", "zqa"]).says(2, "newer");
    assert_eq!(sandbox.run(&["type", "--learn", "43556"]).says(0, "newer").out, "hello\n");
    assert_eq!(
        [sandbox.read("home/words-en.json"), sandbox.read("home/learned-en.json")],
        [newer; 2]
    );
}

#[test]
fn saved_data_is_for_its_owner_alone() {
    let sandbox = Sandbox::new();
    sandbox.script("umask 0; exec \"$0\" type --learn --mode abc '9999 77 2 1'").says(0, "");
    let files = fs::read_dir(sandbox.path("home")).unwrap().map(|file| file.unwrap().path());
    let modes: Vec<_> = files
        .chain([sandbox.path("home")])
        .map(|path| path.metadata().unwrap().permissions().mode() & 0o777)
        .collect();
    assert_eq!(modes, [0o600, 0o600, 0o600, 0o600, 0o700]);
}
