//! Reads the system's clipboard, which terminals do not let a program ask for.

use std::io::Read;
use std::process::{Command, Stdio};

use crate::tui::kit::MAX_PASTE;

const POWERSHELL: &str = "[Console]::OutputEncoding = [Text.UTF8Encoding]::new(); \
                          [Console]::Out.Write((Get-Clipboard -Raw))";

/// The text from the first of the system's usual programs that gives any.
pub fn read() -> Option<String> {
    let is_set = |name| std::env::var_os(name).is_some();
    let readers: [(bool, &str, &[&str]); 5] = [
        (cfg!(windows), "powershell", &["-NoProfile", "-Command", POWERSHELL]),
        (cfg!(target_os = "macos"), "pbpaste", &[]),
        (is_set("WAYLAND_DISPLAY"), "wl-paste", &["--no-newline", "--type", "text"]),
        (is_set("DISPLAY"), "xclip", &["-out", "-selection", "clipboard"]),
        (is_set("DISPLAY"), "xsel", &["--output", "--clipboard"]),
    ];
    let mut usable = readers.into_iter().filter(|&(is_usable, ..)| is_usable);
    usable.find_map(|(_, program, args)| output_of(program, args))
}

fn output_of(program: &str, args: &[&str]) -> Option<String> {
    let mut command = Command::new(program);
    command.args(args).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
    let (mut child, mut bytes) = (command.spawn().ok()?, Vec::new());
    // One byte over the limit is enough for the paste to be refused.
    let read = child.stdout.take()?.take(MAX_PASTE as u64 + 1).read_to_end(&mut bytes);
    let _ = child.wait();
    (read.ok()? > 0).then(|| String::from_utf8_lossy(&bytes).into_owned())
}
