//! Undoes all that we turn on in the terminal, on every way out.

use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};
use std::{panic, process, thread};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{execute, queue};

use crate::tty::Device;

/// The terminal while it needs restoring, and whether it has our key flags. Global, because a panic
/// or a signal can come anywhere.
static TAKEN: Mutex<Option<(Device, bool)>> = Mutex::new(None);

/// The status with which Rust ends a program that panicked.
const PANICKED: i32 = 101;

/// Makes the keypad send digits. A program that crashed may have left it sending other codes.
const NUMERIC_KEYPAD: &[u8] = b"\x1b>";

/// Buttons and wheel alone: crossterm's command also reports motion, which would wake us up.
const REPORT_CLICKS: &[u8] = b"\x1b[?1000h\x1b[?1006h";

/// Takes back our flags of the kitty keyboard protocol.
const POP_KEY_FLAGS: &[u8] = b"\x1b[<u";

/// A panic on another thread ends the process too, since the terminal is no longer ours.
pub(super) fn restore_on_panic() {
    let (report, owner) = (panic::take_hook(), thread::current().id());
    panic::set_hook(Box::new(move |info| {
        restore();
        report(info);
        if thread::current().id() != owner {
            process::exit(PANICKED);
        }
    }));
}

/// `key_flags` are those of the kitty keyboard protocol. Other terminals ignore the request.
pub(super) fn enter(key_flags: Option<u16>) -> io::Result<()> {
    let taken = (Device::open()?, key_flags.is_some());
    *TAKEN.lock().unwrap_or_else(PoisonError::into_inner) = Some(taken);
    crossterm::terminal::enable_raw_mode()?;
    let mut out = io::BufWriter::new(Device::open()?);
    // Without wrapping, a character that is wider than expected cannot spill into the next row.
    queue!(out, EnterAlternateScreen, Hide, DisableLineWrap)?;
    if cfg!(unix) {
        out.write_all(NUMERIC_KEYPAD)?;
    }
    // The old Windows console has no bracketed paste, and the phone works without it.
    let _ = queue!(out, EnableBracketedPaste);
    if cfg!(unix) {
        out.write_all(REPORT_CLICKS)?
    } else {
        queue!(out, EnableMouseCapture)?
    }
    if let Some(flags) = key_flags {
        write!(out, "\x1b[>{flags}u")?;
    }
    out.flush()
}

/// Errors are ignored, since the terminal may be gone.
pub(super) fn restore() {
    let taken = TAKEN.lock().unwrap_or_else(PoisonError::into_inner).take();
    let Some((device, has_key_flags)) = taken else { return };
    let mut out = io::BufWriter::new(device);
    if has_key_flags {
        let _ = out.write_all(POP_KEY_FLAGS);
    }
    let _ = queue!(out, DisableMouseCapture);
    let _ = queue!(out, DisableBracketedPaste);
    let _ = crossterm::terminal::disable_raw_mode();
    let _ =
        execute!(out, SetAttribute(Attribute::Reset), EnableLineWrap, LeaveAlternateScreen, Show);
}

#[cfg(all(test, unix))]
mod tests {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    const IS_CHILD: &str = "NINEKEY_TEST_PANIC";

    /// Runs itself again on a pty, since nothing makes the real program panic.
    #[test]
    fn a_panic_on_any_thread_restores_the_terminal_first() {
        if std::env::var_os(IS_CHILD).is_some() {
            restore_on_panic();
            enter(None).unwrap();
            let _ = thread::spawn(|| panic!("on purpose")).join();
            return;
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_on_any_thread_restores_the_terminal_first"]);
        command.env(IS_CHILD, "1");
        command.env("TERM", "xterm");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut parser = vt100::Parser::default();
        let _ = io::copy(&mut pair.master.try_clone_reader().unwrap(), &mut parser);

        assert_eq!(child.wait().unwrap().exit_code(), PANICKED as u32);
        let screen = parser.screen();
        assert!(screen.contents().contains("on purpose"));
        assert!(!screen.alternate_screen() && !screen.bracketed_paste() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }
}
