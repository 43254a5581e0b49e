//! Runs the binary with a home folder of its own.

use std::process::Output;

use assert_cmd::cargo::cargo_bin_cmd;
use tempfile::TempDir;

pub struct Program(TempDir);

impl Program {
    pub fn new() -> Program {
        Program(TempDir::new().unwrap())
    }

    /// Writes a file into the folder that commands run in.
    pub fn with_file(self, name: &str, content: &str) -> Program {
        std::fs::write(self.0.path().join(name), content).unwrap();
        self
    }

    /// `arguments` are split at spaces.
    pub fn run(&self, arguments: &str, input: &str) -> Output {
        let mut command = cargo_bin_cmd!("ninekey");
        command.current_dir(self.0.path()).env("NINEKEY_HOME", self.0.path().join("home"));
        command.args(arguments.split(' ')).write_stdin(input).output().unwrap()
    }

    /// The standard output of a command that must succeed.
    pub fn prints(&self, arguments: &str, input: &str) -> String {
        let output = self.run(arguments, input);
        assert!(output.status.success(), "{arguments} on {input:?}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }
}
