//! Runs the real binary, away from the user's own files.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, thread};

use serde_json::Value;
use tempfile::TempDir;

/// The path of the binary.
pub const NINEKEY: &str = env!("CARGO_BIN_EXE_ninekey");

/// A command's arguments: a list, or one string that is split at spaces.
pub trait Args {
    /// The arguments one by one.
    fn list(&self) -> Vec<&str>;
}

impl Args for str {
    fn list(&self) -> Vec<&str> {
        self.split(' ').collect()
    }
}

impl Args for String {
    fn list(&self) -> Vec<&str> {
        self.as_str().list()
    }
}

impl Args for [&str] {
    fn list(&self) -> Vec<&str> {
        self.to_vec()
    }
}

impl Args for Vec<&str> {
    fn list(&self) -> Vec<&str> {
        self.clone()
    }
}

impl<const N: usize> Args for [&str; N] {
    fn list(&self) -> Vec<&str> {
        self.to_vec()
    }
}

/// A temporary working folder. The saved data is in `home` under it.
pub struct Sandbox(TempDir);

impl Default for Sandbox {
    fn default() -> Sandbox {
        Sandbox::new()
    }
}

impl Sandbox {
    /// An empty folder.
    pub fn new() -> Sandbox {
        Sandbox(TempDir::new().unwrap())
    }

    /// A folder that holds one file.
    pub fn with(name: &str, content: impl AsRef<[u8]>) -> Sandbox {
        let sandbox = Sandbox::new();
        sandbox.write(name, content);
        sandbox
    }

    /// The folder itself.
    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    /// The path of a file in the folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder().join(name)
    }

    /// Writes a file, and makes the folders that lead to it.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Sandbox {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    /// The text of a file.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// A call of any program in the folder, for a test that starts it by itself.
    pub fn command(&self, program: &str, args: &(impl Args + ?Sized)) -> Command {
        let mut command = Command::new(program);
        command.args(args.list()).current_dir(self.folder()).env("NINEKEY_HOME", self.path("home"));
        command
    }

    /// Runs ninekey with no input.
    pub fn run(&self, args: &(impl Args + ?Sized)) -> Run {
        self.feed(args, "")
    }

    /// Runs ninekey with this on its standard input.
    pub fn feed(&self, args: &(impl Args + ?Sized), input: impl Into<Vec<u8>>) -> Run {
        Run::of(&mut self.command(NINEKEY, args), input)
    }

    /// Runs a shell script in which `$0` is ninekey.
    #[cfg(unix)]
    pub fn script(&self, script: &str) -> Run {
        Run::of(&mut self.command("sh", &["-c", script, NINEKEY]), "")
    }

    /// The output of a run that must succeed and warn of nothing.
    #[track_caller]
    pub fn out(&self, args: &(impl Args + ?Sized)) -> String {
        let run = self.run(args);
        assert_eq!((run.status, run.err.as_str()), (0, ""), "{:?}", args.list());
        run.out
    }
}

/// Runs ninekey in an empty folder.
pub fn run(args: &(impl Args + ?Sized), input: impl Into<Vec<u8>>) -> Run {
    run_with(&[], args, input)
}

/// Runs ninekey in a new folder that holds `files`.
pub fn run_with(
    files: &[(&str, &[u8])],
    args: &(impl Args + ?Sized),
    input: impl Into<Vec<u8>>,
) -> Run {
    let sandbox = Sandbox::new();
    for (name, content) in files {
        sandbox.write(name, content);
    }
    sandbox.feed(args, input)
}

/// Runs ninekey in this folder, which is also the one for saved data.
pub fn run_in(folder: &Path, args: &(impl Args + ?Sized), input: impl Into<Vec<u8>>) -> Run {
    let mut command = Command::new(NINEKEY);
    Run::of(command.args(args.list()).current_dir(folder).env("NINEKEY_HOME", folder), input)
}

/// What a finished command did.
#[derive(Debug)]
pub struct Run {
    /// The exit status.
    pub status: i32,
    /// Standard output.
    pub out: String,
    /// Standard error.
    pub err: String,
}

impl Run {
    /// Runs a command to its end. Death by a signal fails the test.
    pub fn of(command: &mut Command, input: impl Into<Vec<u8>>) -> Run {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
        // A command that refuses its input need not read all of it.
        thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let status = output.status.code().unwrap_or_else(|| panic!("{command:?}: {output:?}"));
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { status, out: text(output.stdout), err: text(output.stderr) }
    }

    /// The output of a run that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 0, "{self:#?}");
        self.out
    }

    /// Checks the status, and that standard error holds the message.
    #[track_caller]
    pub fn says(&self, status: i32, message: &str) -> &Run {
        assert!(self.status == status && self.err.contains(message), "{message:?}: {self:#?}");
        self
    }

    /// Checks that the run failed with this message and printed nothing.
    #[track_caller]
    pub fn refuses(&self, message: &str) {
        assert_eq!(self.says(2, message).out, "");
    }

    /// Each line of the output, as JSON.
    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| line.parse().unwrap()).collect()
    }

    /// One field of each line of JSON, with `-` for null.
    pub fn column(&self, name: &str) -> Vec<String> {
        let field = |object: &Value| object.get(name).unwrap().as_str().unwrap_or("-").into();
        self.json().iter().map(field).collect()
    }
}
