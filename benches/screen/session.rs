//! One program on a pty of 80×24.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};

/// Resetting the style and hiding the cursor are the last things that ratatui does in a frame.
const END_OF_FRAME: &[u8] = b"\x1b[0m\x1b[?25l";

pub struct Session {
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    /// When each frame had arrived whole.
    frames: Receiver<Instant>,
    pub first_frame: Duration,
}

impl Session {
    pub fn start(command_line: &[&str], home: &Path) -> Result<Session> {
        let pty = native_pty_system().openpty(PtySize::default())?;
        // A shell holds the program back until the clock starts. Forking this large process would
        // add the same time to both programs, and so flatter their ratio.
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", r#"printf '\033[0m\033[?25l'; read go; exec "$@""#, "sh"]);
        command.args(command_line);
        command.env("NINEKEY_HOME", home);
        command.env("TERM", "xterm-256color");
        command.env_remove("NO_COLOR");
        let (mut screen, (sender, frames)) = (pty.master.try_clone_reader()?, mpsc::channel());
        std::thread::spawn(move || {
            let (mut chunk, mut recent) = (vec![0; 1 << 16], Vec::new());
            while let Ok(length @ 1..) = screen.read(&mut chunk) {
                recent.extend(&chunk[..length]);
                while let Some(at) = memchr::memmem::find(&recent, END_OF_FRAME) {
                    let _ = sender.send(Instant::now());
                    recent.drain(..at + END_OF_FRAME.len());
                }
            }
        });
        let (child, keyboard) = (pty.slave.spawn_command(command)?, pty.master.take_writer()?);
        frames.recv()?;
        let mut session = Session { child, keyboard, frames, first_frame: Duration::ZERO };
        session.first_frame = session.press('\n')?;
        Ok(session)
    }

    /// The time from a key to its frame.
    pub fn press(&mut self, key: char) -> Result<Duration> {
        self.wait_for_quiet(Duration::from_millis(1));
        self.time(key.encode_utf8(&mut [0; 4]))
    }

    /// The time from sending the first byte to the next frame.
    pub fn time(&mut self, bytes: &str) -> Result<Duration> {
        let start = Instant::now();
        self.send(bytes)?;
        Ok(self.frames.recv()?.saturating_duration_since(start))
    }

    pub fn send(&mut self, bytes: &str) -> Result<()> {
        Ok(self.keyboard.write_all(bytes.as_bytes())?)
    }

    pub fn wait_for_quiet(&self, time: Duration) {
        while self.frames.recv_timeout(time).is_ok() {}
    }

    /// A field of the process's status that counts kibibytes.
    pub fn megabytes(&self, field: &str) -> Result<f64> {
        Ok(status_field(&self.folder()?, field)? as f64 * 1024.0 / 1e6)
    }

    pub fn folder(&self) -> Result<String> {
        Ok(format!("/proc/{}", self.child.process_id().context("the program has ended")?))
    }
}

pub fn status_field(folder: &str, name: &str) -> Result<u64> {
    let status = fs::read_to_string(format!("{folder}/status"))?;
    let value = status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next());
    Ok(value.context(name.to_owned())?.parse()?)
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
