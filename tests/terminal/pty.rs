//! The real binary on a pseudo-terminal. Tests wait for what they expect, never for time.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::{TempDir, tempdir};

pub use crate::common::NINEKEY;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// Every byte that the program has written so far.
    pub written: Vec<u8>,
    own_home: Option<TempDir>,
}

impl Pty {
    /// The phone at 80×24, once it has drawn. `home` is its working folder and holds its saved data.
    pub fn phone(home: &Path, args: &[&str]) -> Pty {
        let mut pty = Pty::spawn(home, &[&[NINEKEY], args].concat());
        pty.wait_for("wxyz");
        pty
    }

    /// The phone in a new home folder.
    pub fn new_phone(args: &[&str]) -> Pty {
        let home = tempdir().unwrap();
        let mut pty = Pty::phone(home.path(), args);
        pty.own_home = Some(home);
        pty
    }

    /// A shell script in which `$0` is the program.
    pub fn script(home: &Path, script: &str) -> Pty {
        Pty::spawn(home, &["sh", "-c", script, NINEKEY])
    }

    pub fn spawn(home: &Path, command_line: &[&str]) -> Pty {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let mut command = CommandBuilder::from_argv(command_line.iter().map(Into::into).collect());
        command.cwd(home);
        command.env("NINEKEY_HOME", home);
        command.env("TERM", "xterm-256color");
        ["NO_COLOR", "DISPLAY", "WAYLAND_DISPLAY"].iter().for_each(|name| command.env_remove(name));
        let child = pair.slave.spawn_command(command).unwrap();

        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        let (keyboard, parser) =
            (pair.master.take_writer().unwrap(), vt100::Parser::new(24, 80, 0));
        Pty {
            master: pair.master,
            keyboard,
            child,
            output,
            parser,
            written: Vec::new(),
            own_home: None,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn ctrl(&mut self, letter: char) -> &mut Self {
        self.send(&char::from(letter as u8 & 0x1f).to_string())
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(&format!("\x1b[200~{text}\x1b[201~"))
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.parser.screen_mut().set_size(height, width);
        self.master.resize(size(width, height)).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.pid() as i32).unwrap(), signal).unwrap();
        self
    }

    /// How often the program has written this.
    pub fn count(&self, text: &str) -> usize {
        memchr::memmem::find_iter(&self.written, text).count()
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |pty| pty.screen().contents().contains(text))
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut is_so: impl FnMut(&mut Pty) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !is_so(self) {
            assert!(Instant::now() < deadline, "never saw {what:?}:\n{}", self.screen().contents());
            // Some conditions, such as a stopped process, come without any output.
            if let Ok(bytes) = self.output.recv_timeout(Duration::from_millis(5)) {
                self.take_in(&bytes);
            }
        }
        self
    }

    /// Waits for the end of the program and of its output.
    #[track_caller]
    pub fn status(&mut self) -> u32 {
        self.wait_until("the end", |pty| pty.child.try_wait().unwrap().is_some());
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.take_in(&bytes);
        }
        self.child.wait().unwrap().exit_code()
    }

    /// Whether all that the phone turns on is off.
    pub fn is_restored(&self) -> bool {
        let screen = self.screen();
        let modes = format!("{:?}", self.master.get_termios().unwrap().local_flags);
        modes.contains("ICANON")
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }

    fn take_in(&mut self, bytes: &[u8]) {
        self.parser.process(bytes);
        self.written.extend(bytes);
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}

/// The text of all the saved files.
pub fn saved_data(home: &Path) -> String {
    let files = fs::read_dir(home).unwrap().map(|entry| entry.unwrap().path());
    let saved = files.filter(|file| file.extension().is_some_and(|extension| extension == "json"));
    saved.map(|file| fs::read_to_string(file).unwrap()).collect()
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}
