//! Dictionary files and saved data, through the real binary.

#![cfg(feature = "cli")]
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod check;
mod dictionaries;
#[cfg(unix)]
mod durability;
mod languages;
mod limits;
mod word_lists;
mod words;
mod writing;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

const NINEKEY: &str = env!("CARGO_BIN_EXE_ninekey");
const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases");

/// A working folder, with the saved data in `home` under it.
struct Desk(TempDir);

#[derive(Debug)]
struct Run {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Desk {
        Desk(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Desk {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, program: &str, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(args).current_dir(self.0.path()).env("NINEKEY_HOME", self.path("home"));
        command
    }

    fn run(&self, args: &[&str]) -> Run {
        Run::of(self.command(NINEKEY, args))
    }

    /// Runs a shell script in which `$0` is the program.
    #[cfg(unix)]
    fn script(&self, script: &str) -> Run {
        Run::of(self.command("sh", &["-c", script, NINEKEY]))
    }

    /// The output of a run that must succeed and warn of nothing.
    #[track_caller]
    fn out(&self, args: &[&str]) -> String {
        let run = self.run(args);
        assert_eq!((run.status, run.err.as_str()), (Some(0), ""), "{args:?}");
        run.out
    }
}

impl Run {
    fn of(mut command: Command) -> Run {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    #[track_caller]
    fn says(&self, status: i32, message: &str) -> &Run {
        assert!(self.status == Some(status) && self.err.contains(message), "{self:#?}");
        self
    }
}

/// A word for each number, in no dictionary.
fn made_up_word(number: usize) -> String {
    let letter = |digit: u8| char::from(digit - b'0' + b'a');
    format!("zq{}", number.to_string().bytes().map(letter).collect::<String>())
}
