//! `ninekey run`. All but `programs` need only a POSIX shell.

mod ending;
mod keys;
mod programs;
mod screen;
mod secrets;

use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use crate::pty::{NINEKEY, Pty};

const TOGGLE: &str = "\x1d";

/// `ninekey run` with these options in front of a shell script, once that has printed `ready`.
/// The mode is T9 unless they name another.
fn script(home: &Path, options: &[&str], script: &str) -> Pty {
    let mode = if options.contains(&"--mode") { &[][..] } else { &["--mode", "t9"] };
    let command = [&[NINEKEY, "run"], mode, options, &["--", "sh", "-c", script]].concat();
    let mut pty = Pty::spawn(home, &command);
    pty.wait_for("ready");
    pty
}

/// A program that writes every byte that it gets to a file.
struct Recorder {
    pty: Pty,
    home: TempDir,
    expected: String,
}

impl Recorder {
    /// The program first prints `setup`, as `printf` reads it.
    fn start(options: &[&str], setup: &str) -> Recorder {
        Recorder::start_in(tempdir().unwrap(), options, setup)
    }

    fn start_in(home: TempDir, options: &[&str], setup: &str) -> Recorder {
        let record =
            format!("stty raw -echo; : > got; tty > tty; printf '{setup}ready'; cat >> got");
        Recorder { pty: script(home.path(), options, &record), home, expected: String::new() }
    }

    /// Sends keys, and waits until the program has got exactly `bytes` more.
    #[track_caller]
    fn gives(&mut self, keys: &str, bytes: &str) -> &mut Self {
        self.expected += bytes;
        self.pty.send(keys).wait_until(&self.expected, |_| {
            let got = fs::read(self.home.path().join("got")).unwrap();
            let is_on_its_way = self.expected.as_bytes().starts_with(&got);
            assert!(is_on_its_way, "{keys:?} gave {:?}", String::from_utf8_lossy(&got));
            got.len() == self.expected.len()
        });
        self
    }
}

fn rows(pty: &Pty) -> Vec<String> {
    pty.screen().rows(0, u16::MAX).map(|row| row.trim_end().to_owned()).collect()
}

fn has_written(pty: &Pty, bytes: &str) -> bool {
    memchr::memmem::find(&pty.written, bytes.as_bytes()).is_some()
}
